# dominokit: compiled
"""The row, as the bytes of its tiles' indexes, and what may be taken from it."""

from __future__ import annotations

from typing import Final

from dominokit.core._tiles import TILES

FIRST_TILES: Final = 3

# What the middle tile of three allows.
NOTHING: Final = 0
REMOVE: Final = 1
REMOVE_OR_CLEAR: Final = 2

_NUMBERS: Final = tuple([1 << tile.high | 1 << tile.low for tile in TILES])


def match_at(row: bytes, at: int) -> int:
    """Say what a place allows: removing if its neighbours share a number, and clearing if it has that number too."""
    if at < 1 or at + 1 >= len(row):
        return NOTHING
    shared = _NUMBERS[row[at - 1]] & _NUMBERS[row[at + 1]]
    if not shared:
        return NOTHING
    return REMOVE_OR_CLEAR if shared & _NUMBERS[row[at]] else REMOVE


def taken_from(row: bytes, at: int, clear: bool) -> bytes:
    """Close up the row without one place, or without it and its neighbours."""
    return row[: at - 1] + row[at + 2 :] if clear else row[:at] + row[at + 1 :]
