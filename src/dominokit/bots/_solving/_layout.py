# dominokit: compiled
"""The search for layout games with two sides."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.bots._solving._budget import Budget
from dominokit.bots._solving._memory import Memory
from dominokit.bots._solving._search import Search
from dominokit.layout._outcome import score
from dominokit.layout._state import LayoutState


@final
class LayoutSearch(Search):
    """Alpha-beta with a null window, over the engine's own states."""

    def __init__(self, state: LayoutState, budget: Budget) -> None:
        super().__init__(budget)
        self._engine: Final = state._setup.engine
        self._side: Final[int] = state._seat % 2
        self._known: Final[dict[Any, tuple[int, int]]] = {}
        self._memory: Final = Memory(budget.table_bytes, 60, 1)

    def successors(self, state: Any) -> list[Any]:
        return [self._engine.apply(state, move) for move in self._engine.legal_moves(state)]

    def probe(self, state: Any, need: int) -> int:
        if state._seat < 0:
            points = score(state)
            lead = points[self._side] - points[1 - self._side]
            return -lead if self._engine.low_wins else lead
        self.fuel -= 1
        if self.fuel < 0:
            self.refuel()
        table = state._table
        key = (table.arms, table.owed, state._played, state._hands, state._marks, state._points)
        known = self._known.get((key, state._seat, state._phase))
        if known is not None and known[0] == need:
            return known[1]
        ours = state._seat % 2 == self._side
        bounds: list[int] = []
        for after in self.successors(state):
            bounds.append(self.probe(after, need))
            if (bounds[-1] >= need) == ours:
                break
        bound = max(bounds) if ours else min(bounds)
        if len(self._known) > 100_000:
            self._known.clear()
        self._known[key, state._seat, state._phase] = need, bound
        return bound
