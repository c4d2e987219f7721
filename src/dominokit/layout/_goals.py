"""When a match is won."""

from typing import Literal, TypeAlias

import attrs

from dominokit.core._errors import InvalidRules
from dominokit.core._options import RoundCount, TargetPoints
from dominokit.core._results import sole_leader
from dominokit.core._seats import Sides
from dominokit.layout._part import Part

Finish: TypeAlias = Literal["at_once", "end_of_hand"]


@attrs.frozen
class Target(Part):
    """The first side to reach `points` wins.

    Attributes:
        points: The target.
        finish: Win in mid-hand if need be; or play the hand out, and play on while the top is shared.
        exact: Points that would take a side past the target are not added at all.
        love: A side on 0 that scores while another has points resets every total, as in six-love.
    """

    points: TargetPoints = 100
    finish: Finish = "at_once"
    exact: bool = False
    love: bool = False

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.exact and self.finish != "at_once":
            raise InvalidRules("two sides level on an exact target could never be parted; use finish='at_once'")

    def _winners(self, scores: tuple[int, ...], hands: int, sides: Sides, low_wins: bool) -> tuple[int, ...] | None:
        return sole_leader(scores, sides, self.points)

    def _resets(self, before: tuple[int, ...], points: tuple[int, ...]) -> bool:
        return self.love and any(before) and any(won and not had for had, won in zip(before, points, strict=True))


@attrs.frozen
class Rounds(Part):
    """The best total after `hands` hands wins, and level sides share the win."""

    hands: RoundCount

    def _winners(self, scores: tuple[int, ...], hands: int, sides: Sides, low_wins: bool) -> tuple[int, ...] | None:
        if hands < self.hands:
            return None
        best = min(scores) if low_wins else max(scores)
        return tuple(seat for seat, score in enumerate(scores) if score == best)

    def _resets(self, before: tuple[int, ...], points: tuple[int, ...]) -> bool:
        return False


Goal: TypeAlias = Target | Rounds
