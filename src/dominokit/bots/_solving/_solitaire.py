# dominokit: compiled
"""The search for Solitaire, whose only choices are among the matches in the row."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.bots._solving._budget import Budget
from dominokit.bots._solving._closing_up import final_lengths
from dominokit.bots._solving._memory import Memory
from dominokit.bots._solving._search import Search
from dominokit.core._bits import BIT, indexes_of
from dominokit.solitaire._state import SolitaireState

_WON: Final = 0


@final
class SolitaireSearch(Search):
    """Depth-first search over the engine's own states, unless matches may wait: then see `final_lengths`."""

    def __init__(self, state: SolitaireState, budget: Budget) -> None:
        super().__init__(budget)
        engine = state._setup.engine
        self._engine: Final = engine
        self._memory: Final = Memory(budget.table_bytes, engine.size + 8, engine.size)

    def successors(self, state: Any) -> list[Any]:
        return self._successors(state)

    def probe(self, state: Any, need: int) -> int:
        if need > _WON:
            return _WON
        if self._engine.must_remove:
            return self._value(state)
        lengths = final_lengths(state._row + state._setup.stock[state._turned :], self)
        return max([self._worth(left) for left in indexes_of(lengths)])

    def _successors(self, state: SolitaireState) -> list[SolitaireState]:
        engine = self._engine
        if engine.may_draw(state._turned, state._removable != 0):
            return [engine.draw(state)]  # A match outlasts a draw, so drawing first loses nothing.
        cleared = [engine.take(state, tile, True) for tile in indexes_of(state._clearable)]
        return cleared + [engine.take(state, tile, False) for tile in indexes_of(state._removable)]

    def _worth(self, left: int) -> int:
        return _WON if self._engine.rules.wins(left) else -max(left, 1)

    def _value(self, state: SolitaireState) -> int:
        self.spend()
        states = self._successors(state)
        while len(states) == 1:
            state = states[0]
            states = self._successors(state)
        if not states:
            return self._worth(len(state._row))
        key = 0
        for tile in state._row:
            key |= BIT[tile]
        key = state._turned << self._engine.size | key
        shelf = self._memory.shelves[self._engine.size - state._turned + len(state._row)]
        best = shelf.get(key)
        if best is None:
            best = -self._engine.size
            for after in states:
                best = max(best, self._value(after))
                if best == _WON:
                    break
            self._memory.put(shelf, key, best)
        return best
