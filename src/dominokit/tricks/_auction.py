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
    """

    __slots__ = ("bid", "bidder", "declarer", "done")

    def __init__(self, bid: i64, bidder: i64, declarer: i64, done: i64) -> None:
        self.bid: Final[i64] = bid
        self.bidder: Final[i64] = bidder
        self.declarer: Final[i64] = declarer
        self.done: Final[i64] = done


NO_BID: Final = AuctionState(0, NOBODY, NOBODY, 0)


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
        if move is _PASS:
            return AuctionState(auction.bid, auction.bidder, auction.declarer, auction.done | 1 << seat)
        done = auction.done | 1 << seat if self._one_round else auction.done
        if type(move) is _BID:
            return AuctionState(move.points, seat, seat, done)
        call = self.call_for(move)
        assert call is not None
        return AuctionState(call.bid_over(auction.bid) or 0, seat, partner_of(seat), done)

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
