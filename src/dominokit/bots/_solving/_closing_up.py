# dominokit: compiled
"""How far a whole row of Solitaire can be closed up, found span by span with no search.

Whatever happens between two tiles that both stay is independent of the rest of the row. Places count from 1,
with an edge that matches nothing at 0 and another after the last tile. Sets of places are masks.
"""

from __future__ import annotations

from dominokit.bots._solving._search import Search
from dominokit.core._bits import indexes_of, lowest_tile
from dominokit.solitaire._row import NOTHING, REMOVE_OR_CLEAR, match_at


def final_lengths(row: bytes, search: Search) -> int:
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


def _meetings(row: bytes, search: Search) -> list[list[int]]:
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
