# dominokit: compiled
"""A two-sided layout game's settlement, remembered between searches."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final, final

from dominokit.layout._engine import LayoutEngine
from dominokit.layout._outcome import settle
from dominokit.layout._settlement import Award, FixedBonus, NoAward, Penalties

_MOST_REMEMBERED: Final = 20_000
_WIDEST_SPAN: Final = 600  # The double-nine set has 495 pips.


def lead_of(engine: LayoutEngine, own: int, other: int) -> int:
    """Return how far a side is ahead, given its points and the other side's."""
    return other - own if engine.low_wins else own - other


@final
class Payouts:
    """Asks the settlement how far a side comes out ahead, given the cost of its `own` tiles and the `other` side's.

    Attributes:
        has_limits: Whether `most` may be used. It needs a settlement in which no side gains by the other's
            holding less, which is known only of the built-in ones, and costs small enough to tabulate.
    """

    def __init__(self, engine: LayoutEngine) -> None:
        span = sum(engine.costs) + 1
        has_limits = type(engine.rules.settlement) in (Award, FixedBonus, NoAward, Penalties) and span <= _WIDEST_SPAN
        self.has_limits: Final[bool] = has_limits
        self._engine: Final = engine
        self._span: Final[int] = span
        self._leads: Final[dict[int, int]] = {}
        self._limits: Final[list[int]] = [-1] * (span * span if has_limits else 0)

    def lead(self, side: int, own: int, other: int, winner: int) -> int:
        """Return a side's lead when the hand ends so. `winner` is a side, or -1."""
        key = ((2 * winner + 2 + side) * self._span + own) * self._span + other
        lead = self._leads.get(key)
        if lead is None:
            if len(self._leads) >= _MOST_REMEMBERED:
                self._leads.clear()
            lead = self._leads[key] = self._settled(side, own, other, winner)
        return lead

    def most(self, own: int, other: int) -> int:
        """Return the greatest lead that a side can end with, when its tiles and the other's cost no more than now."""
        at = own * self._span + other
        most = self._limits[at]
        if most < 0:
            most = self._limits[at] = max(self._settled(0, 0, other, 0), self._settled(0, own, other, 0))
        return most

    def _settled(self, side: int, own: int, other: int, winner: int) -> int:
        points = settle(self._engine, [other, own] if side else [own, other], winner)
        return lead_of(self._engine, points[side], points[1 - side])


_shared: Final[Any] = lru_cache(maxsize=8)(Payouts)


def payouts_for(engine: LayoutEngine) -> Payouts:
    """Return an engine's payouts."""
    payouts: Payouts = _shared(engine)
    return payouts
