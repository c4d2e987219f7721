"""Saying why a move is refused in a game of tricks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import get_args

from dominokit.core._bits import bit_of, index_of, tiles_of
from dominokit.core._errors import IllegalMove
from dominokit.core._moves import Bid, Discard, Draw, Pass, Play, Plunge, Splash, TrickMove, Trump
from dominokit.core._refusals import Cause, hand_over, not_a_move, refused, with_choices
from dominokit.core.text._wording import phrase
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, PLAYING, TrickPosition
from dominokit.tricks._suits import lead_of
from dominokit.tricks._turn import Turns
from dominokit.tricks.parts._contract import NearestTo


def refusal(turns: Turns, position: TrickPosition, move: object, legal: Sequence[TrickMove]) -> IllegalMove:
    """Explain a move that is not legal."""
    if not legal:
        return hand_over(move)
    if type(move) not in get_args(TrickMove) or not _is_of_this_game(turns, move):
        return not_a_move(move, legal)
    reason, why, details = _CAUSES.get(position.phase, _after_auction)(turns, position, move)
    error = refused(move, reason, why, legal, **details)
    if position.phase not in (PLAYING, DISCARDING) and reason != "too_few_doubles":
        if position.phase == BIDDING:  # Whether a plunge is open to the mover would tell of its doubles.
            legal = turns.auctioneer.open_to_all(position.auction, position.seat)
        error.public = with_choices(why, legal)
    return error


def _is_of_this_game(turns: Turns, move: object) -> bool:
    if isinstance(move, Plunge | Splash):
        return turns.auctioneer.call_for(move) is not None
    return turns.rules.widow or not isinstance(move, Draw | Discard)


def _in_auction(turns: Turns, position: TrickPosition, move: object) -> Cause:
    last, ladder = position.auction.bid, turns.rules.auction.bids
    if isinstance(move, Pass):
        return "must_bid", phrase("everybody else has passed, so the last seat must bid"), {}
    if call := turns.auctioneer.call_for(move):
        if not call.bid_over(last):
            why = phrase(
                "a {call} stands as {points}, which does not beat the bid of {last}",
                call=str(move),
                points=call.stands_as[-1],
                last=last,
            )
            return "bid_too_low", why, {"points": call.stands_as[-1], "bid": last}
        return (
            "too_few_doubles",
            phrase("a {call} needs {doubles} doubles or more", call=str(move), doubles=call.doubles),
            {"doubles": call.doubles},
        )
    if not isinstance(move, Bid):
        return "must_bid_or_pass", phrase("the auction is not over"), {}
    if move.points not in ladder:
        return "no_such_bid", phrase("{points} is not a bid in this game", points=move.points), {"points": move.points}
    if move.points <= last:
        return (
            "bid_too_low",
            phrase("{points} does not beat the bid of {last}", points=move.points, last=last),
            {"points": move.points, "bid": last},
        )
    over = [bid for bid, offers in turns.auctioneer.offers.items() if bid and move in offers]
    if len(over) != 1:
        return (
            "bid_too_high",
            phrase("{points} may not be bid now", points=move.points),
            {"points": move.points, "over": None},
        )
    return (
        "bid_too_high",
        phrase("{points} may be bid only over {last}", points=move.points, last=over[0]),
        {"points": move.points, "over": over[0]},
    )


def _after_auction(turns: Turns, position: TrickPosition, move: object) -> Cause:
    if position.phase == DRAWING:
        return "must_draw", phrase("the bidder must take the widow first"), {}
    by_partner = position.auction.declarer != position.auction.bidder
    if not isinstance(move, Trump):
        who = phrase("the bidder's partner") if by_partner else phrase("the bidder")
        return "must_name_trump", phrase("the auction is over, and {who} must name trumps", who=who), {}
    contract = turns.rules.contract_named(move.suit)
    if contract is None:
        why = phrase("{move} is not played in this game", move=move)
    elif by_partner:
        why = phrase("{contract} cannot follow a plunge or splash", contract=move.suit)
    else:
        why = phrase("{contract} needs a bid of {bid} or more", contract=move.suit, bid=contract.least_bid)
    return "no_such_trump", why, {"suit": move.suit}


def _in_discarding(turns: Turns, position: TrickPosition, move: object) -> Cause:
    if not isinstance(move, Discard) or move.tile is None:
        return "must_discard", phrase("one of your tiles must be discarded first"), {}
    if position.held(position.seat) & bit_of(move.tile):
        return (
            "must_keep",
            phrase("{tile} must stay in play, so it cannot be discarded", tile=move.tile),
            {"tile": move.tile},
        )
    return "not_in_hand", phrase("you do not hold {tile}", tile=move.tile), {"tile": move.tile}


def _in_play(turns: Turns, position: TrickPosition, move: object) -> Cause:
    if not isinstance(move, Play):
        return "must_play", phrase("trumps are named, so a tile must be laid"), {}
    tile, hand, terms = move.tile, position.held(position.seat), position.terms()
    if move.end is not None or move.showing is not None:
        return (
            "no_such_end",
            phrase("{game} has no ends, so write {tile} alone", game=turns.rules.title, tile=tile),
            {"end": move.end, "ends": ()},
        )
    if not hand & bit_of(tile):
        return "not_in_hand", phrase("you do not hold {tile}", tile=tile), {"tile": tile}
    suits, contract = terms.suits, terms.contract
    obligation = suits.obligation(hand, position.trick, not position.played)
    if obligation == "lead_trump":
        return "must_lead_trump", phrase("the first lead must be a trump"), {"trump": suits.name}
    if obligation == "precedence":
        first = tiles_of(position.playable)[0]
        if type(contract) is NearestTo:
            why = phrase("{first} is nearer to {pips} pips than {tile}", first=first, pips=contract.pips, tile=tile)
            return "must_be_nearest", why, {"tile": tile, "pips": contract.pips}
        return (
            "must_lay_first",
            phrase("{first} must be laid before {tile}", first=first, tile=tile),
            {"tile": tile, "trump": suits.name},
        )
    lead = lead_of(position.trick)
    led, name = suits.led_as(lead), suits.name_led(lead)
    why = phrase("{tile} does not follow {name}", tile=tile, name=name)
    if led in (tile.high, tile.low) and suits.trumps & bit_of(tile):
        why = phrase("{tile} is a trump, so it cannot follow {name}", tile=tile, name=name)
    elif led in (tile.high, tile.low) and suits.led_as(index_of(tile)) == "doubles":
        why = phrase("{tile} is in the suit of doubles, so it cannot follow {name}", tile=tile, name=name)
    return "must_follow", why, {"tile": tile, "led": led, "trump": suits.name}


_CAUSES = {BIDDING: _in_auction, DISCARDING: _in_discarding, PLAYING: _in_play}
