"""Saying why a move is refused in a game of tricks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import get_args

from dominokit.core._bits import BIT, bit_of, tiles_of
from dominokit.core._errors import IllegalMove
from dominokit.core._moves import Bid, Discard, Draw, Pass, Play, Plunge, Splash, TrickMove, Trump
from dominokit.core._refusals import Cause, choices, hand_over, not_a_move, refused
from dominokit.tricks._auction import stands_as
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, PLAYING, TrickPosition
from dominokit.tricks._suits import lead_of
from dominokit.tricks._turn import Turns


def refusal(turns: Turns, position: TrickPosition, move: object, legal: Sequence[TrickMove]) -> IllegalMove:
    """Explain a move that is not legal."""
    if not legal:
        return hand_over(move)
    if type(move) not in get_args(TrickMove) or not _is_of_this_game(turns, move):
        return not_a_move(move, legal)
    if position.phase in (PLAYING, DISCARDING):
        reason, why, details = _in_play(turns, position, move) if position.phase == PLAYING else _in_discarding(move)
        return refused(move, reason, why, legal, **details)
    reason, why, details = (
        _in_auction(turns, position, move) if position.phase == BIDDING else _after_it(turns, position, move)
    )
    error = refused(move, reason, why, legal, **details)
    if reason != "too_few_doubles":
        # Whether a plunge is open to the mover would tell of its doubles.
        open_to_all = (
            turns.auctioneer.open_to_all(position.auction, position.seat) if position.phase == BIDDING else legal
        )
        error.public = f"{why}; {choices(open_to_all)}"
    return error


def _is_of_this_game(turns: Turns, move: object) -> bool:
    if isinstance(move, Plunge | Splash):
        return turns.auctioneer.call_for(move) is not None
    return turns.rules.widow or not isinstance(move, Draw | Discard)


def _in_auction(turns: Turns, position: TrickPosition, move: object) -> Cause:
    last, ladder = position.auction.bid, turns.rules.auction.bids
    if isinstance(move, Pass):
        return "must_bid", "everybody else has passed, so the last seat must bid", {}
    if call := turns.auctioneer.call_for(move):
        if not stands_as(call, last):
            why = f"a {move} stands as {call.stands_as[-1]}, which does not beat the bid of {last}"
            return "bid_too_low", why, {"points": call.stands_as[-1], "bid": last}
        return "too_few_doubles", f"a {move} needs {call.doubles} doubles or more", {"doubles": call.doubles}
    if not isinstance(move, Bid):
        return "must_bid_or_pass", "the auction is not over", {}
    if move.points not in ladder:
        return "no_such_bid", f"{move.points} is not a bid in this game", {"points": move.points}
    if move.points <= last:
        return "bid_too_low", f"{move.points} does not beat the bid of {last}", {"points": move.points, "bid": last}
    before = ladder[ladder.index(move.points) - 1]
    return "bid_too_high", f"{move.points} may be bid only over {before}", {"points": move.points, "over": before}


def _after_it(turns: Turns, position: TrickPosition, move: object) -> Cause:
    if position.phase == DRAWING:
        return "must_draw", "the bidder must take the widow first", {}
    by_partner = position.auction.declarer != position.auction.bidder
    if not isinstance(move, Trump):
        who = "the bidder's partner" if by_partner else "the bidder"
        return "must_name_trump", f"the auction is over, and {who} must name trumps", {}
    why = f"{move} is not played in this game"
    for declaration in turns.rules.declarations:
        if declaration.suit == move.suit:
            need = (
                "cannot follow a plunge or splash" if by_partner else f"needs a bid of {declaration.least_bid} or more"
            )
            why = f"{move.suit} {need}"
    return "no_such_trump", why, {"suit": move.suit}


def _in_discarding(move: object) -> Cause:
    if isinstance(move, Discard) and move.tile is not None:
        return "not_in_hand", f"you do not hold {move.tile}", {"tile": move.tile}
    return "must_discard", "one of your tiles must be discarded first", {}


def _in_play(turns: Turns, position: TrickPosition, move: object) -> Cause:
    if not isinstance(move, Play):
        return "must_play", "trumps are named, so a tile must be laid", {}
    tile, contract = move.tile, position.terms()
    suits, nearest = contract.suits, contract.declaration.nearest_to
    if move.end is not None or move.showing is not None:
        return "no_such_end", f"{turns.rules.title} has no ends, so write {tile} alone", {"end": move.end, "ends": ()}
    if not position.held(position.seat) & bit_of(tile):
        return "not_in_hand", f"you do not hold {tile}", {"tile": tile}
    if nearest is not None:
        why = f"{tiles_of(position.playable)[0]} is nearer to {nearest} pips than {tile}"
        return "must_be_nearest", why, {"tile": tile, "pips": nearest}
    if not position.trick:
        return "must_lead_trump", "the first lead must be a trump", {"trump": suits.named}
    lead = lead_of(position.trick)
    led, is_trump = suits.led_as(lead), bool(suits.trumps & BIT[lead])
    name = suits.name_led(lead)
    why = f"{tile} does not follow {name}"
    if not is_trump and led in (tile.high, tile.low):
        why = f"{tile} is {'a trump' if suits.trumps else 'in the suit of doubles'}, so it cannot follow {name}"
    return "must_follow", why, {"tile": tile, "led": led, "trump": suits.named}
