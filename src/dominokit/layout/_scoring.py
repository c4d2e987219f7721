"""Points made in play."""

from typing import Literal

import attrs

from dominokit.layout._part import Part


@attrs.frozen(kw_only=True)
class Laid:
    """The table just after a tile is laid, as a `Scoring` part sees it.

    Attributes:
        count: The sum of the open ends. A double at a tip counts both halves, and a lone tile its pips.
        is_double: The tile is a double.
        is_opening: It is the only tile on the table.
        goes_out: It was the seat's last tile.
        ends_match: Every end shows the same number.
        double_showing: A double, this one or another, lies at an end.
    """

    count: int
    is_double: bool
    is_opening: bool
    goes_out: bool
    ends_match: bool
    double_showing: bool


class Scoring(Part):
    """The base of the parts that score plays. Subclass it, as a frozen attrs class, for a rule of your own."""

    __slots__ = ()

    def points(self, laid: Laid) -> int:
        """Return what a play scores, 0 or more. Answers are remembered, so depend on `laid` alone."""
        raise NotImplementedError


@attrs.frozen
class NoPoints(Scoring):
    """Nothing is scored until the hand ends."""

    def points(self, laid: Laid) -> int:
        return 0


@attrs.frozen
class Fives(Scoring):
    """A count that is a multiple of five scores.

    Attributes:
        divisor: The count is divided by this.
        claims: The points must be claimed, and an opponent may steal them, as in Muggins.
    """

    divisor: Literal[1, 5] = 1
    claims: bool = False

    def points(self, laid: Laid) -> int:
        return 0 if laid.count % 5 else laid.count // self.divisor


@attrs.frozen
class FivesAndThreesCount(Scoring):
    """A point for each five and each three that divides the count, and one more for going out."""

    def points(self, laid: Laid) -> int:
        return sum(laid.count // n for n in (5, 3) if laid.count % n == 0) + laid.goes_out


@attrs.frozen
class MatchingEnds(Scoring):
    """Making the ends match scores 2, or 3 with a later double, as in Bergen.

    Attributes:
        triple_header: With `"either"`, matching a double that already lies at an end scores 3 too.
    """

    triple_header: Literal["double_laid", "either"] = "double_laid"

    def points(self, laid: Laid) -> int:
        if not laid.ends_match:
            return 0
        triple = laid.double_showing if self.triple_header == "either" else laid.is_double
        return 3 if triple and not laid.is_opening else 2
