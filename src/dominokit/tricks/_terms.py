# dominokit: compiled
"""The terms of the play: who leads, who sits out, how the tiles rank, when the hand stops, and what makes the bid."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._native import i64
from dominokit.tricks._auction import AuctionState, partner_of
from dominokit.tricks._rules import TrickRules
from dominokit.tricks._suits import Suits, taken_by, tricks_done
from dominokit.tricks.parts._contract import Contract


@final
class Terms:
    """What comes of the winning bid and the contract that was named.

    Attributes:
        contract: What was named.
        suits: How the tiles follow and rank under it.
        leader: Who named it, and leads the first trick.
        sitting_out: The seat that lays no tiles, or `None`.
        trick_size: How many tiles make a trick.
        after: By seat, who lays next to a trick.
        needed: The least points with which the bidders make the bid.
        most: The most with which they do.
        stops_early: Whether the hand ends as soon as it `is_decided`.
    """

    def __init__(self, rules: TrickRules, auction: AuctionState, contract: Contract, suits: Suits) -> None:
        players, all_points, aim = rules.players, rules.all_points, contract.aim
        bidder: int = auction.bidder
        bid: int = auction.bid
        sitting_out: int | None = int(partner_of(bidder)) if contract.partner_sits_out else None
        playing = [seat for seat in range(players) if seat != sitting_out]
        self.contract: Final = contract
        self.suits: Final = suits
        self.bid: Final[int] = bid
        self.bidder: Final[int] = bidder
        self.leader: Final[i64] = auction.declarer
        self.sitting_out: Final[int | None] = sitting_out
        self.trick_size: Final[i64] = len(playing)
        self.after: Final[bytes] = bytes(
            [next((other for other in playing if other > seat), playing[0]) for seat in range(players)]
        )
        self.all_points: Final[i64] = all_points
        self.needed: Final[i64] = rules.points_needed(bid, contract)
        self.most: Final[i64] = 0 if aim == "no_trick" else all_points
        self.for_stake_alone: Final[bool] = aim != "bid"
        self.stops_early: Final[bool] = aim != "bid" or not rules.plays_out
        self._bidders: Final[i64] = sum([1 << seat for side in rules.sides if bidder in side for seat in side])
        self._players: Final[i64] = players
        self.tricks: Final[i64] = rules.tricks

    def is_bidders(self, seat: i64) -> bool:
        """Say whether a seat is on the bidder's side."""
        return self._bidders >> seat & 1 == 1

    def seats_before(self, seat: int, count: int) -> list[int]:
        """List in order the seats that have laid to a trick, if a seat is next after so many."""
        circle = [seat]
        while len(circle) < self.trick_size:
            circle.append(self.after[circle[-1]])
        return circle[len(circle) - count :]

    def points_of(self, taken: i64, bidders: bool) -> i64:
        """Add up the trick points of the bidder's side, or of everybody else."""
        points: i64 = 0
        for seat in range(self._players):
            if self.is_bidders(seat) == bidders:
                points += taken_by(taken, seat)
        return points

    def is_made(self, taken: i64) -> bool:
        """Say whether the bid of a hand that has ended was made."""
        return self.needed <= self.points_of(taken, True) <= self.most

    def is_decided(self, taken: i64) -> bool:
        """Say whether the bid is made or set, whoever takes the other tricks."""
        least, most = self.points_of(taken, True), self.all_points - self.points_of(taken, False)
        return least > self.most or most < self.needed or (least >= self.needed and most <= self.most)

    def is_over(self, taken: i64) -> bool:
        """Say whether the hand ends once this has been taken."""
        return tricks_done(taken) == self.tricks or (self.stops_early and self.is_decided(taken))
