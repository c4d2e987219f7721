# dominokit: compiled
"""The auction: what may be bid, who speaks next, and the contract that comes of it."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._native import i64
from dominokit.tricks._rules import TrickRules
from dominokit.tricks._suits import ALL_POINTS, Suits

LOWEST_BID: Final = 30


def bid_ladder(rules: TrickRules) -> list[int]:
    """List every bid, ascending."""
    above = [84, 126, 168, 210] if rules.scoring == "marks" else [84, 168]
    return [*range(LOWEST_BID, ALL_POINTS + 1), *above]


def bids_over(rules: TrickRules, last: int) -> list[int]:
    """List the bids allowed over the last one, or over 0 for none. The big ones go up a step at a time."""
    free = 84 if rules.scoring == "marks" else ALL_POINTS
    ladder = bid_ladder(rules)
    return [bid for at, bid in enumerate(ladder) if bid > last and (bid <= free or ladder[at - 1] == last)]


@final
class Contract:
    """The auction so far, and then what it settled."""

    __slots__ = ("bid", "bidder", "done", "idle", "suits")

    def __init__(self, bid: i64, bidder: i64, done: i64, suits: Suits | None, idle: i64) -> None:
        self.bid: Final[i64] = bid  # or 0
        self.bidder: Final[i64] = bidder  # or -1
        self.done: Final[i64] = done  # a bit for each seat that will not speak again
        self.suits: Final = suits  # once trumps are named
        self.idle: Final[i64] = idle  # the seat that sits out a nello, or -1


NO_BID: Final = Contract(0, -1, 0, None, -1)


def next_speaker(contract: Contract, seat: i64, players: i64) -> i64:
    """Return who speaks after a seat, or -1 if nobody but the high bidder is left."""
    other = seat + 1 if seat + 1 < players else 0
    while other != seat:
        if other != contract.bidder and not contract.done >> other & 1:
            return other
        other = other + 1 if other + 1 < players else 0
    return -1
