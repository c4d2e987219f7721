"""Points settled when a hand ends."""

from typing import Annotated, ClassVar, Literal, TypeAlias

import attrs

from dominokit.core._options import Points, Span
from dominokit.core._tiles import Tile
from dominokit.layout._part import Part

AwardKind: TypeAlias = Literal["difference", "opponents", "all"]


class Settlement(Part):
    """The base of the parts that settle a hand. Subclass it, as a frozen attrs class, for a rule of your own."""

    __slots__ = ()

    low_wins: ClassVar[bool] = False
    """Whether points count against a side."""

    def cost(self, tile: Tile) -> int:
        """Return what a tile left in a hand counts for."""
        return tile.pips

    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        """Return each side's points, given the cost of each side's tiles and the index of the winning side."""
        raise NotImplementedError


def _to_winner(points: int, sides: int, winner: int | None) -> tuple[int, ...]:
    return tuple([points if side == winner else 0 for side in range(sides)])


@attrs.frozen
class Award(Settlement):
    """The winning side scores pips left in the hands.

    Attributes:
        pips: The other sides' pips less its own, the other sides' pips, or every pip left.
        round_to: The figure is rounded to the nearest multiple of this, halves up.
        divisor: It is then divided by this, rounding down.
    """

    pips: AwardKind = "difference"
    round_to: Annotated[int, Span(1, 100)] = 1
    divisor: Annotated[int, Span(1, 100)] = 1

    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        own = 0 if winner is None else left[winner]
        others = sum(left) - own
        figure = {"difference": max(others - own, 0), "opponents": others, "all": others + own}[self.pips]
        rounded = (figure + self.round_to // 2) // self.round_to * self.round_to
        return _to_winner(rounded // self.divisor, len(left), winner)


@attrs.frozen
class FixedBonus(Settlement):
    """The winning side scores `bonus`, whatever is left."""

    bonus: Points = 1

    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        return _to_winner(self.bonus, len(left), winner)


@attrs.frozen
class NoAward(Settlement):
    """Nothing is scored at the end."""

    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        return (0,) * len(left)


@attrs.frozen
class Penalties(Settlement):
    """Every side adds the pips it has left to its own score, and the lowest total is best.

    Attributes:
        double_blank: What a left-over 0-0 costs.
    """

    low_wins: ClassVar[bool] = True
    double_blank: Points = 0

    def cost(self, tile: Tile) -> int:
        return tile.pips or self.double_blank

    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        return left
