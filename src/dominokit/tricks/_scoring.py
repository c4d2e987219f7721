# dominokit: compiled
"""What a bid is worth, made or set."""

from __future__ import annotations

from dominokit.tricks._rules import TrickRules
from dominokit.tricks._suits import ALL_POINTS


def points_needed(bid: int) -> int:
    """Return the trick points that make a bid other than nello."""
    return min(bid, ALL_POINTS)


def side_points(rules: TrickRules, bid: int, nello: bool, bidders: int, made: bool, taken: list[int]) -> list[int]:
    """Return each side's match points. `bidders` is the bidder's side, and `taken` is by side."""
    marks = rules.scoring == "marks"
    stake = max(1, bid // ALL_POINTS) if marks else bid
    stake_alone = marks or nello or bid > ALL_POINTS
    if made and not stake_alone:
        return taken
    if made:
        return [stake if side == bidders else 0 for side in range(len(taken))]
    return [0 if side == bidders else stake if stake_alone else stake + taken[side] for side in range(len(taken))]
