# dominokit: compiled
"""The course of an auction: what may be said, who speaks next, and who then names trumps."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import DOUBLES, tile_count
from dominokit.core._moves import PASS, Bid, TrickMove
from dominokit.core._native import i64
from dominokit.core._part import ask
from dominokit.core._seats import NOBODY
from dominokit.tricks.parts._auction import Auction, DoublesCall

_BID: Final = Bid
_PASS: Final = PASS
_NOBODY: Final[i64] = NOBODY


@final
class AuctionState:
    """An auction so far.

    Attributes:
        bid: The highest bid, or 0.
        bidder: Who made it, or `NOBODY`.
        declarer: Who names trumps and leads if that bid stands.
        done: A bit for each seat that will not speak again.
        before: The auction before the last call, or `None` where the hand began. `seat` made that call, the `move`.
    """

    __slots__ = ("before", "bid", "bidder", "declarer", "done", "move", "seat")

    def __init__(self, before: AuctionState | None, seat: i64, move: object) -> None:
        """Start as the auction before the call. The maker then fills in what the call changes."""
        self.before: Final = before
        self.seat: Final[i64] = seat
        self.move: Final = move
        self.bid: i64 = 0
        self.bidder: i64 = _NOBODY
        self.declarer: i64 = _NOBODY
        self.done: i64 = 0
        if before is not None:
            self.bid, self.bidder, self.declarer, self.done = before.bid, before.bidder, before.declarer, before.done


NO_BID: Final = AuctionState(None, NOBODY, None)


@final
class Auctioneer:
    """Runs the auctions of one game."""

    def __init__(self, rules: Auction, players: int) -> None:
        bids = [Bid(points) for points in rules.bids]
        offers: dict[int, tuple[TrickMove, ...]] = {}
        for last in [0, *rules.bids]:
            offers[last] = (PASS, *[bid for bid in bids if bid.points > last and ask(rules.may_bid, bid.points, last)])
        self.bids: Final[tuple[TrickMove, ...]] = tuple(bids)
        self.offers: Final = offers  # by the bid that stands
        self._calls: Final[tuple[DoublesCall, ...]] = rules.calls
        self._players: Final[i64] = players
        self._one_round: Final[bool] = rules.one_round
        self._forced: Final[bool] = rules.forced

    def open_to_all(self, auction: AuctionState, seat: i64) -> tuple[TrickMove, ...]:
        """List what a seat may say whatever it holds."""
        offers = self.offers[auction.bid]
        must_bid = self._forced and not auction.bid and self.next_speaker(auction, seat) == _NOBODY
        return offers[1:] if must_bid else offers

    def open_to(self, auction: AuctionState, seat: i64, hand: int) -> tuple[TrickMove, ...]:
        """List what a seat with these tiles may say."""
        moves = self.open_to_all(auction, seat) if self._forced else self.offers[auction.bid]
        for call in self._calls:
            if tile_count(hand & DOUBLES) >= call.doubles and call.bid_over(auction.bid):
                moves = (*moves, call.move)
        return moves

    def call_for(self, move: object) -> DoublesCall | None:
        """Return the rule of a plunge or splash, if this game has it."""
        for call in self._calls:
            if type(call.move) is type(move):
                return call
        return None

    def after(self, auction: AuctionState, seat: i64, move: object) -> AuctionState:
        """Return the auction once a seat has said something that is open to it."""
        after = AuctionState(auction, seat, move)
        if move is _PASS or self._one_round:
            after.done |= 1 << seat
        if type(move) is _BID:
            after.bid, after.bidder, after.declarer = move.points, seat, seat
        elif move is not _PASS:
            call = self.call_for(move)
            assert call is not None
            after.bid, after.bidder, after.declarer = call.bid_over(auction.bid) or 0, seat, partner_of(seat)
        return after

    def next_speaker(self, auction: AuctionState, seat: i64) -> i64:
        """Return who speaks after a seat, or `NOBODY` if the auction is over."""
        can_be_raised = len(self.offers[auction.bid]) > 1
        other = (seat + 1) % self._players
        while other != seat and can_be_raised:
            if other != auction.bidder and not auction.done >> other & 1:
                return other
            other = (other + 1) % self._players
        return _NOBODY


def partner_of(seat: i64) -> i64:
    """Return the seat opposite, at a table of four."""
    return (seat + 2) % 4
