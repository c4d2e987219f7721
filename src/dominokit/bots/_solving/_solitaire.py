# dominokit: compiled
"""The search for Solitaire."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.bots._solving._budget import Budget
from dominokit.bots._solving._memory import Memory
from dominokit.bots._solving._search import Search
from dominokit.core._bits import BIT, indexes_of
from dominokit.solitaire._state import SolitaireState


@final
class SolitaireSearch(Search):
    """Depth-first search over the engine's own states."""

    def __init__(self, state: SolitaireState, budget: Budget) -> None:
        super().__init__(budget)
        engine = state._setup.engine
        self._engine: Final = engine
        self._memory: Final = Memory(budget.table_bytes, engine.size + 8, engine.size + 1)

    def successors(self, state: Any) -> list[Any]:
        engine = self._engine
        if engine.may_draw(state._turned, state._removable != 0):
            return [engine.draw(state)]
        cleared = [engine.take(state, tile, True) for tile in indexes_of(state._clearable)]
        return cleared + [engine.take(state, tile, False) for tile in indexes_of(state._removable)]

    def probe(self, state: Any, need: int) -> int:
        return self._value(state)

    def _value(self, state: SolitaireState) -> int:
        self.fuel -= 1
        if self.fuel < 0:
            self.refuel()
        states = self.successors(state)
        while len(states) == 1:
            state = states[0]
            states = self.successors(state)
        if not states:
            left = len(state._row)
            return 0 if self._engine.rules.wins(left) else -max(left, 1)
        key = 0
        for tile in state._row:
            key |= BIT[tile]
        key = key << 8 | state._turned
        shelf = self._memory.shelves[self._engine.size - state._turned + len(state._row)]
        best = shelf.get(key, 1)
        if best > 0:
            best = -self._engine.size
            for after in states:
                best = max(best, self._value(after))
                if not best:
                    break
            self._memory.reserve()
            shelf[key] = best
        return best
