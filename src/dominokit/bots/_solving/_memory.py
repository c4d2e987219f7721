# dominokit: compiled
"""The table in which a search remembers positions."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._native import i64

# The most that an entry takes besides its key's digits: two int objects, and a slot in a dict that
# is in the middle of growing, when its old and new arrays both exist.
_ENTRY_BYTES: Final = 160
_BITS_TO_A_BYTE: Final = 7


def scattered(key: i64) -> i64:
    """Mix a key's high bits into its low ones, which a dict looks at first. No two keys give one result."""
    return key ^ key >> 9 ^ key >> 21


@final
class Memory:
    """Maps positions to what is known of them, both as ints, within a bound on its size.

    It starts empty, so a small search pays nothing for a large bound. Positions are shelved by how much
    play is left in them. When there is no room, those nearest the end go first, being the cheapest to redo.
    """

    def __init__(self, size: int, key_bits: int, most_left: int) -> None:
        capacity = size // (_ENTRY_BYTES + key_bits // _BITS_TO_A_BYTE) + 1
        self.shelves: Final[list[dict[int, int]]] = [{} for _ in range(most_left + 1)]
        self._capacity: Final[int] = capacity
        self._room: int = capacity

    def put(self, shelf: dict[int, int], key: int, entry: int) -> None:
        """Remember a position, on one of the `shelves`."""
        if not self._room:
            self._make_room()
        self._room -= 1
        shelf[key] = entry

    def _make_room(self) -> None:
        room = self._capacity - sum([len(shelf) for shelf in self.shelves])
        for shelf in self.shelves:
            if 4 * room >= self._capacity:
                break
            room += len(shelf)
            shelf.clear()
        self._room = room
