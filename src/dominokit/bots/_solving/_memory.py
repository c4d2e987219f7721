# dominokit: compiled
"""The table in which a search remembers positions."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._native import i64

# The most that an entry takes besides its key's digits: two int objects, and a slot in a dict that
# is in the middle of growing, when its old and new arrays both exist.
_ENTRY_BYTES: Final = 160
_BITS_TO_A_BYTE: Final = 7


@final
class Memory:
    """Maps positions to what is known of them, both as ints, within a bound on its size.

    It starts empty, so a small search pays nothing for a large bound. Positions are shelved by how much
    play is left in them. When there is no room, those nearest the end go first, being the cheapest to redo.
    """

    def __init__(self, size: int, key_bits: int, shelves: int) -> None:
        capacity: i64 = size // (_ENTRY_BYTES + key_bits // _BITS_TO_A_BYTE) + 1
        self.shelves: Final[list[dict[int, int]]] = [{} for _ in range(shelves)]
        self._capacity: Final[i64] = capacity
        self._room: i64 = capacity

    def reserve(self) -> None:
        """Make room for one entry. Call it just before putting a new key on a shelf."""
        if not self._room:
            for shelf in self.shelves:
                self._room += len(shelf)
                shelf.clear()
                if 2 * self._room >= self._capacity:
                    break
        self._room -= 1
