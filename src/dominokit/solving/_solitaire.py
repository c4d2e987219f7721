# dominokit: compiled
"""The search for Solitaire, whose only choices are among the matches in the row."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.core._bits import BIT, indexes_of, lowest_tile
from dominokit.solitaire._door import NOTHING, REMOVE_OR_CLEAR, SolitaireEngine, SolitairePosition, match_at
from dominokit.solving._budget import Budget
from dominokit.solving._search import PositionTable, Search

_WON: Final = 0


@final
class SolitaireSearch(Search[SolitairePosition]):
    """Depth-first search over the engine's own positions, unless matches may wait: then see `final_lengths`."""

    def __init__(self, engine: SolitaireEngine, budget: Budget) -> None:
        super().__init__(budget)
        self._engine: Final = engine
        self._memory: Final = PositionTable(budget.table_bytes, engine.size + 8, engine.size)

    @override
    def probe(self, position: SolitairePosition, need: int) -> int:
        if need > _WON:
            return _WON
        if self._engine.must_remove:
            return self._value(position)
        lengths = final_lengths(position.row + position.stock(), self)
        return max([self._worth(left) for left in indexes_of(lengths)])

    @override
    def successors(self, position: SolitairePosition) -> list[SolitairePosition]:
        engine = self._engine
        if engine.may_draw(position):
            return [engine.draw(position)]  # A match outlasts a draw, so drawing first loses nothing.
        cleared = [engine.take(position, tile, True) for tile in indexes_of(position.clearable)]
        return cleared + [engine.take(position, tile, False) for tile in indexes_of(position.removable)]

    def _worth(self, left: int) -> int:
        return _WON if left in self._engine.winning_lengths else -max(left, 1)

    def _value(self, position: SolitairePosition) -> int:
        self.spend()
        positions = self.successors(position)
        while len(positions) == 1:
            position = positions[0]
            positions = self.successors(position)
        if not positions:
            return self._worth(len(position.row))
        key = 0
        for tile in position.row:
            key |= BIT[tile]
        key = position.turned << self._engine.size | key
        shelf = self._memory.shelves[len(position.setup.boneyard) - position.turned + len(position.row)]
        best = shelf.get(key)
        if best is None:
            best = -self._engine.size
            for after in positions:
                best = max(best, self._value(after))
                if best == _WON:
                    break
            self._memory.put(shelf, key, best)
        return best


def final_lengths(row: bytes, search: SolitaireSearch) -> int:
    """Return a mask of the lengths at which the row can be left with no match. The work is charged to `search`."""
    edge = len(row) + 1
    meets = _meetings(row, search)
    # For two neighbours that stay, the mask of how many tiles can stay after the first of them.
    staying: list[dict[int, int]] = [{} for _ in range(edge)]
    for first in range(edge - 1, -1, -1):
        for second in meets[first]:
            search.spend()
            lengths = 1 if second == edge else 0
            for third in meets[second]:
                if _match(row, first, second, third) == NOTHING:
                    lengths |= staying[second][third] << 1
            staying[first][second] = lengths
    lengths = 0
    for some in staying[0].values():
        lengths |= some
    return lengths


def _meetings(row: bytes, search: SolitaireSearch) -> list[list[int]]:
    """For each place, list the later places that can become its neighbour."""
    edge = len(row) + 1
    meets: list[list[int]] = [[] for _ in range(edge + 1)]
    masks = [0] * (edge + 1)  # `meets` again
    beyond = [0] * (edge + 1)  # the places that can come next once this one is cleared with two later ones
    for first in range(edge - 1, -1, -1):
        waiting = 1 << first + 1
        while waiting:
            search.spend()
            second = lowest_tile(waiting)
            masks[first] |= 1 << second
            waiting = waiting ^ 1 << second | beyond[second]
            for third in meets[second]:
                match = _match(row, first, second, third)
                if match != NOTHING:
                    waiting |= 1 << third
                if match == REMOVE_OR_CLEAR:
                    beyond[first] |= masks[third]
        meets[first] = indexes_of(masks[first])
    return meets


def _match(row: bytes, first: int, second: int, third: int) -> int:
    if first == 0 or third > len(row):
        return NOTHING
    return match_at(bytes([row[first - 1], row[second - 1], row[third - 1]]), 1)
