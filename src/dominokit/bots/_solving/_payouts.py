# dominokit: compiled
"""A two-sided layout game's settlement, remembered between searches."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final, final

from dominokit.layout._engine import LayoutEngine
from dominokit.layout._outcome import settle
from dominokit.layout._settlement import Award, FixedBonus, NoAward, Penalties

_MOST_REMEMBERED: Final = 20_000


def lead_of(engine: LayoutEngine, own: int, other: int) -> int:
    """Return how far a side is ahead, given its points and the other side's."""
    return other - own if engine.low_wins else own - other


@final
class Payouts:
    """Asks the settlement how far a side comes out ahead, given the cost of its `own` tiles and the `other` side's.

    Attributes:
        has_limits: Whether `most` holds. It does if no side gains by the other's holding less, which is
            known only of the built-in settlements.
    """

    def __init__(self, engine: LayoutEngine) -> None:
        self.has_limits: Final[bool] = type(engine.rules.settlement) in (Award, FixedBonus, NoAward, Penalties)
        self._engine: Final = engine
        self._span: Final[int] = sum(engine.costs) + 1
        self._leads: Final[dict[int, int]] = {}
        self._limits: Final[dict[int, int]] = {}

    def lead(self, side: int, own: int, other: int, winner: int) -> int:
        """Return a side's lead when the hand ends so. `winner` is a side, or -1."""
        key = (own * self._span + other) << 3 | (winner + 1) << 1 | side
        lead = self._leads.get(key)
        if lead is None:
            points = settle(self._engine, [other, own] if side else [own, other], winner)
            lead = lead_of(self._engine, points[side], points[1 - side])
            _remember(self._leads, key, lead)
        return lead

    def most(self, side: int, own: int, other: int) -> int:
        """Return the greatest lead that a side can end with, when its tiles and the other's cost no more than now."""
        key = own * self._span + other
        most = self._limits.get(key)
        if most is None:
            most = max(self.lead(side, 0, other, side), self.lead(side, own, other, side))
            _remember(self._limits, key, most)
        return most


def _remember(known: dict[int, int], key: int, value: int) -> None:
    if len(known) >= _MOST_REMEMBERED:
        known.clear()
    known[key] = value


_shared: Final[Any] = lru_cache(maxsize=8)(Payouts)


def payouts_for(engine: LayoutEngine) -> Payouts:
    """Return an engine's payouts."""
    payouts: Payouts = _shared(engine)
    return payouts
