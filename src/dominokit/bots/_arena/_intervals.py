"""A 95% interval for a win rate, from matches that come in groups with the same deals."""

from collections.abc import Sequence
from math import fsum, sqrt
from typing import Final

_Z: Final = 1.959963984540054
# A few groups can agree by luck, so an interval narrows as though this many more had shown no link at all.
_CAUTION: Final = 10


def interval(groups: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Return Wilson's interval, for as many independent matches as these are worth.

    Each group holds one bot's share of the win in each match that was played from one seed.
    """
    matches = sum(map(len, groups))
    if not matches:
        return 0.0, 1.0
    rate = fsum(map(fsum, groups)) / matches
    pull = _Z**2 * _design_effect(groups, matches, rate) / matches
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return (centre - reach if rate > 0 else 0.0), (centre + reach if rate < 1 else 1.0)


def _design_effect(groups: Sequence[Sequence[float]], matches: int, rate: float) -> float:
    """Compare the spread between groups with that of independent matches, each won or lost outright."""
    if not 0 < rate < 1:
        return matches / len(groups)  # The matches of every group agreed, so each group counts as one.
    spread = fsum((fsum(group) - rate * len(group)) ** 2 for group in groups)
    seen = spread / (matches * rate * (1 - rate))
    return max(seen, (seen * len(groups) + _CAUTION) / (len(groups) + _CAUTION))
