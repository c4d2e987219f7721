# dominokit: compiled
"""Ranking tiles for the highest-double opening."""

from __future__ import annotations

from typing import Final

from dominokit.core._bits import BIT, DOUBLES, LIGHTEST_FIRST

# Best first: the doubles from the top, then the other tiles from the heaviest.
OPENERS: Final = bytes(sorted(reversed(LIGHTEST_FIRST), key=lambda tile: not BIT[tile] & DOUBLES))


def best_opener(tiles: int) -> int:
    """Return the highest double in a mask, or with no double its heaviest tile."""
    if tiles & DOUBLES:
        return (tiles & DOUBLES).bit_length() - 1
    at = 0
    while not tiles & BIT[OPENERS[at]]:
        at += 1
    return OPENERS[at]


def _worse_openers() -> list[int]:
    worse = [0] * len(OPENERS)
    so_far = 0
    for tile in OPENERS[::-1]:
        worse[tile] = so_far
        so_far |= BIT[tile]
    return worse


WORSE_OPENERS: Final = _worse_openers()
