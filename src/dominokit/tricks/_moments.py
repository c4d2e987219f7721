"""A hand of tricks as a moment with no past: its fields, what they must agree on, and the position that they give."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, Final

import attrs

from dominokit.core._bits import index_of, mask_of, tile_count, tiles_at, tiles_of
from dominokit.core._engine import Setup
from dominokit.core._errors import DominoError, InvalidNotation
from dominokit.core._moments import (
    PLAYED,
    Field,
    Moment,
    flag_field,
    impossible,
    numbers_field,
    read_count,
    seats_field,
    spaced,
    tiles_field,
    unreadable,
)
from dominokit.core._moves import PASS, Bid, Suit, Trump
from dominokit.core._seats import NOBODY
from dominokit.core._tiles import TILES, Tile
from dominokit.core.text._notation import read_move
from dominokit.core.text._wording import counted, listed, shown
from dominokit.tricks._auction import AuctionState, partner_of
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, NAMING, OVER, TrickPosition
from dominokit.tricks._suits import taken_by, taken_word, with_tile
from dominokit.tricks._terms import Terms
from dominokit.tricks._turn import Turns


def _read_bid(text: str) -> tuple[int, int] | None:
    said = re.fullmatch(r"(.+?)[ ,]*by (?:seat)? ?(\w+)", text)
    try:
        bid = said and read_move(f"bid {said[1]}", "bid", (PASS,))
    except InvalidNotation:
        bid = None
    if not said or not isinstance(bid, Bid):
        raise unreadable(f"give the bid and its seat, as in 'bid 31 by 0', not {shown(text)}", text)
    return bid.points, read_count(said[2])


BID: Final[Field[tuple[int, int] | None]] = Field(
    "bid", None, _read_bid, lambda bid: "{} by {}".format(*bid or ()), seats=lambda bid: bid[1:] if bid else ()
)
CALLED: Final = flag_field("called")  # The bid is a plunge or splash, so the bidder's partner names trumps.
STILL_BIDDING: Final = flag_field("bidding")  # That partner is to move, but only to speak in the auction.
PASSED: Final = seats_field("passed")  # Where each seat speaks once, the leader and the turn say who has.
DISCARDED: Final = flag_field("discarded")  # The widow has been exchanged, and trumps are still to be named.
TRUMP: Final[Field[Suit | None]] = Field("trump", None, str, str)  # Only the game can say what its text means.
TAKEN: Final = numbers_field("taken")
TRICK: Final = tiles_field("trick")

FIELDS: Final[tuple[Field[Any], ...]] = (BID, CALLED, STILL_BIDDING, PASSED, DISCARDED, TRUMP, TAKEN, TRICK, PLAYED)


def moment_of(turns: Turns, position: TrickPosition) -> Moment:
    """Return all that a position's future depends on."""
    rules, setup, auction, terms = turns.rules, position.setup, position.auction, position.agreed
    seats, is_bidding = range(rules.players), position.phase == BIDDING
    trick = tuple(TILES[tile] for _, tile in position.trick_plays())
    taken = tuple(taken_by(position.taken, seat) for seat in seats)
    passed = auction.done if is_bidding and not rules.auction.one_round else 0
    return Moment(
        standing=setup.standing,
        hands=tuple(tiles_of(position.held(seat)) for seat in seats),
        boneyard=tiles_at(setup.boneyard),
        turn=None if position.phase == OVER else position.seat,
        leader=setup.leader,
        own={
            BID: (auction.bid, auction.bidder) if auction.bid else None,
            CALLED: auction.declarer != auction.bidder,
            STILL_BIDDING: is_bidding and position.seat == auction.declarer,
            PASSED: tuple(seat for seat in seats if passed >> seat & 1),
            DISCARDED: rules.widow and position.phase == NAMING,
            TRUMP: None if terms is None else terms.contract.name,
            TAKEN: taken if any(taken) else (),
            TRICK: trick,
            PLAYED: tiles_of(position.played & ~mask_of(trick)),
        },
    )


def begin_at(turns: Turns, setup: Setup, moment: Moment) -> TrickPosition:
    """Make the first position of a checked moment."""
    auction, terms, trick = _auction_in(turns, moment), _terms_in(turns, moment), moment.get(TRICK)
    position = TrickPosition(setup, None, None, auction, terms)
    if terms is not None:
        position.played = mask_of((*moment.get(PLAYED), *trick))
        position.taken = _taken_in(terms, moment)
        if moment.turn is not None:
            for seat, tile in zip(terms.seats_before(moment.turn, len(trick)), trick, strict=True):
                position.trick = with_tile(terms.suits, position.trick, seat, index_of(tile))
            position.start_turn(moment.turn, terms.suits.required(position.trick, not position.played))
    elif moment.turn is not None:
        position.seat, position.phase = moment.turn, _phase_before_play(turns, moment)
    return position


def discarder(turns: Turns, moment: Moment) -> int | None:
    """Return the seat that has put a tile in the boneyard, and so knows it."""
    bid = moment.get(BID)
    return bid[1] if bid and turns.rules.widow and (moment.get(DISCARDED) or moment.get(TRUMP) is not None) else None


def _auction_in(turns: Turns, moment: Moment) -> AuctionState:
    auction = AuctionState(None, NOBODY, None)
    auction.bid, auction.bidder = moment.get(BID) or (0, NOBODY)
    auction.declarer = partner_of(auction.bidder) if moment.get(CALLED) else auction.bidder
    done = _spoken(turns, moment) if turns.rules.auction.one_round else moment.get(PASSED)
    auction.done = sum(1 << seat for seat in done)
    return auction


def _spoken(turns: Turns, moment: Moment) -> Sequence[int]:
    """List the seats from the first speaker up to the mover."""
    players, leader = turns.rules.players, moment.leader
    return [(leader + step) % players for step in range(((moment.turn or 0) - leader) % players)]


def _terms_in(turns: Turns, moment: Moment) -> Terms | None:
    name = moment.get(TRUMP)
    if name is None:
        return None
    return turns.terms(_auction_in(turns, moment), turns.trumps[turns.trumps.index(Trump(name))])


def _taken_in(terms: Terms, moment: Moment) -> int:
    return taken_word(moment.get(TAKEN), len(moment.get(PLAYED)) // terms.trick_size)


def _phase_before_play(turns: Turns, moment: Moment) -> int:
    if moment.turn != _auction_in(turns, moment).declarer or moment.get(STILL_BIDDING):
        return BIDDING
    if not turns.rules.widow or moment.get(DISCARDED):
        return NAMING
    return DISCARDING if len(moment.hands[moment.turn or 0]) > turns.rules.tricks else DRAWING


def checked_moment(turns: Turns, moment: Moment) -> Moment:
    """Return a moment in its one form, or refuse it."""
    _check_bid(turns, moment)
    if moment.get(TRUMP) is None:
        moment = _checked_before_play(turns, moment)
    else:
        moment = moment.with_own({TRUMP: _checked_trump(turns, moment), PASSED: (), DISCARDED: False})
        moment = _checked_in_play(turns, moment)
    _check_boneyard(turns, moment)
    return moment


def _check_bid(turns: Turns, moment: Moment) -> None:
    auction, bid = turns.rules.auction, moment.get(BID)
    if moment.get(DISCARDED) and not turns.rules.widow:
        raise impossible(DISCARDED, "this game has no widow")
    if bid is None:
        for field in FIELDS:
            if field in (TRUMP, CALLED, DISCARDED) and moment.get(field) != field.usual:
                raise impossible(BID, f"it is needed beside {field.name}, as in 'bid {auction.bids[0]} by 0'")
    elif bid[0] not in auction.bids:
        raise impossible(BID, f"{bid[0]} is not a bid in this game; it has {listed(auction.bids, 'and', most=20)}")
    elif moment.get(CALLED) and not any(bid[0] in call.stands_as for call in auction.calls):
        raise impossible(CALLED, f"no plunge or splash stands as {bid[0]} in this game")


def _checked_before_play(turns: Turns, moment: Moment) -> Moment:
    rules, auction, turn = turns.rules, _auction_in(turns, moment), moment.turn
    phase = OVER if turn is None else _phase_before_play(turns, moment)
    if moment.get(TRICK) or any(moment.get(TAKEN)) or (auction.bid and phase == OVER):
        raise impossible(TRUMP, "it must be named before any tile is laid")
    sizes = [rules.tricks + (phase == DISCARDING and seat == turn) for seat in range(rules.players)]
    _check_sizes(moment, sizes, "trumps are not named")
    if phase == OVER and rules.auction.forced:
        raise impossible("turn", "the hand cannot be over with no bid, since the last seat may not pass")
    if phase == BIDDING:
        _check_auction(turns, moment, auction)
    passed = moment.get(PASSED) if phase == BIDDING and not rules.auction.one_round else ()
    return moment.with_own({PASSED: passed, STILL_BIDDING: phase == BIDDING and turn == auction.declarer, TAKEN: ()})


def _check_auction(turns: Turns, moment: Moment, auction: AuctionState) -> None:
    turn, passed = moment.turn, moment.get(PASSED)
    if moment.get(DISCARDED) or len(turns.auctioneer.offers[auction.bid]) == 1:
        raise impossible("turn", f"the auction is over, so it is seat {auction.declarer}'s turn")
    if turn == auction.bidder:
        raise impossible("turn", f"seat {turn} has the high bid, so it cannot be next to speak")
    if turn in passed or auction.bidder in passed:
        raise impossible(PASSED, "neither the high bidder nor the seat to speak can have passed")
    if turns.rules.auction.one_round:
        for seat in (*passed, *([auction.bidder] if auction.bid else [])):
            if seat not in _spoken(turns, moment):
                why = f"each seat speaks once, from seat {moment.leader}, so seat {seat} comes after seat {turn}"
                raise impossible("leader", f"{why}; give the seat that spoke first")


def _checked_trump(turns: Turns, moment: Moment) -> Suit:
    text, auction = str(moment.get(TRUMP)), _auction_in(turns, moment)
    words = [contract.name for contract in turns.rules.contracts if isinstance(contract.name, str)]
    try:
        move = read_move(f"trump {text}", "trump", turns.trumps, contracts=words)
    except DominoError:
        move = None
    if not isinstance(move, Trump):
        names = listed([contract.name for contract in turns.rules.contracts], most=20)
        message = f"trump: cannot read {shown(text)}; give {names}"
        raise InvalidNotation(message, code="unreadable_field", field="trump", text=text)
    if move not in turns.trumps:
        raise impossible(TRUMP, f"{move} is not played in this game")
    if move not in turns.nameable(auction):
        after = "a plunge or splash" if moment.get(CALLED) else f"a bid of {auction.bid}"
        raise impossible(TRUMP, f"{move.suit} cannot be named after {after}")
    return move.suit


def _checked_in_play(turns: Turns, moment: Moment) -> Moment:
    rules, terms, trick, turn = turns.rules, _terms_in(turns, moment), moment.get(TRICK), moment.turn
    assert terms is not None
    if moment.get(STILL_BIDDING):
        raise impossible(STILL_BIDDING, "trumps are named, so the auction is over")
    if len(trick) >= terms.trick_size:
        raise impossible(TRICK, f"{terms.trick_size} tiles finish a trick; add its points to taken, and leave it out")
    if turn is None and trick:
        raise impossible("turn", "the hand cannot be over while a trick is open")
    if turn is not None and turn == terms.sitting_out:
        raise impossible("turn", f"seat {turn} sits out, as the bidder's partner")
    next_seat = terms.bidder if turn is None else turn
    left, laid = len(moment.hands[next_seat]), terms.seats_before(next_seat, len(trick))
    if left > rules.tricks or (trick and not left):
        least = "a tile to lay, and " * bool(trick)
        raise impossible("hands", f"seat {next_seat} must hold {least}at most {rules.tricks} tiles, not {left}")
    sizes = [rules.tricks if seat == terms.sitting_out else left - (seat in laid) for seat in range(rules.players)]
    _check_sizes(moment, sizes, f"seat {next_seat} holds {left} and the trick has {counted(len(trick), 'tile')}")
    _check_boneyard(turns, moment)
    moment = moment.with_own({TAKEN: _checked_taken(turns, terms, moment)})
    is_over = terms.is_over(_taken_in(terms, moment))
    if is_over and trick:
        raise impossible(TAKEN, "these points would have ended the hand before this trick")
    if turn is None and not is_over:
        raise impossible("turn", "the hand is not over; give the seat to move")
    return attrs.evolve(moment, turn=None) if is_over else moment


def _check_sizes(moment: Moment, sizes: Sequence[int], since: str) -> None:
    for seat, (hand, size) in enumerate(zip(moment.hands, sizes, strict=True)):
        if len(hand) != size:
            why = f"{since}, so seat {seat} must hold {counted(size, 'tile')}, not {len(hand)}"
            raise impossible("hands", why, "wrong_hand_size", seat=seat, found=len(hand), expected=size)


def _checked_taken(turns: Turns, terms: Terms, moment: Moment) -> tuple[int, ...]:
    rules, played = turns.rules, moment.get(PLAYED)
    taken = moment.get(TAKEN) or (0,) * rules.players
    if len(taken) not in (rules.players, len(rules.sides)) or min(taken) < 0:
        raise impossible(TAKEN, f"give a number, 0 or more, for each of the {rules.players} seats")
    taken += (0,) * (rules.players - len(taken))
    tricks, count = len(played) // terms.trick_size, terms.suits.count_in(mask_of(played))
    if sum(taken) != tricks + count:
        source = f"{counted(tricks, 'finished trick')}{f' and {count} in counting tiles' * bool(count)}"
        why = f"the points add up to {sum(taken)}, but they must make {tricks + count}, for {source}"
        raise impossible(TAKEN, why, found=sum(taken), expected=tricks + count)
    if terms.sitting_out is not None and taken[terms.sitting_out]:
        raise impossible(TAKEN, f"seat {terms.sitting_out} sits out, so it has taken nothing")
    counters = tiles_of(mask_of(played) & terms.suits.counters)
    if not _can_be_taken(taken, counters, terms.trick_size):
        source = f"{counted(tricks, 'finished trick')}, with {listed(counters, 'and')} in them"
        raise impossible(TAKEN, f"no sharing of {source}, gives {spaced(moment.get(TAKEN))}", tiles=counters)
    return taken if any(taken) else ()


def _can_be_taken(taken: Sequence[int], counters: Sequence[Tile], trick_size: int) -> bool:
    """Say whether the counters can be shared out so that the rest of each seat's points are tricks that hold them."""
    # Were all its points tricks, a seat would have room for so many tiles. A counter fills one place, and each of its
    # pips is a trick fewer.
    ways = {tuple(sorted(points * trick_size for points in taken))}
    for size in sorted((1 + tile.pips * trick_size for tile in counters), reverse=True):
        ways = {
            tuple(sorted((*rooms[:at], room - size, *rooms[at + 1 :])))
            for rooms in ways
            for at, room in enumerate(rooms)
            if room >= size
        }
    return bool(ways)


def _check_boneyard(turns: Turns, moment: Moment) -> None:
    """Check that as many tiles lie face down as were not dealt, and that none of them has to be in play."""
    rules, found = turns.rules, len(moment.boneyard)
    is_drawn = any(len(hand) > rules.tricks for hand in moment.hands)
    size = len(rules.tiles) - rules.players * rules.tricks - is_drawn
    if found != size:
        field = "played" if None in moment.boneyard and moment.get(PLAYED) else "boneyard"
        raise impossible(field, f"{counted(size, 'tile')} must be left face down, not {found}")
    if asleep := tiles_of(mask_of(filter(None, moment.boneyard)) & turns.never_out):
        raise impossible("boneyard", f"{listed(asleep, 'and')} must be in play", "must_be_dealt", tiles=asleep)
    unplaced = turns.never_out & ~moment.named
    if tile_count(unplaced) > sum(hand.count(None) for hand in moment.hands):
        why = f"{listed(tiles_of(unplaced), 'and')} must be in play, and there are too few unknown tiles for that"
        raise impossible("hands", why, "must_be_dealt", tiles=tiles_of(unplaced))
