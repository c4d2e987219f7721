"""Where the pips go on half a tile."""

from __future__ import annotations

from functools import cache
from typing import Final

# Each pattern is for an upright tile, row by row. A row's pips are spread over the whole width.
_PATTERNS: Final = (
    "",
    "... .o. ...",
    "..o ... o..",
    "..o .o. o..",
    "o.o ... o.o",
    "o.o .o. o.o",
    "o.o o.o o.o",
    "o.o ooo o.o",
    "ooo o.o ooo",
    "ooo ooo ooo",
    "ooo o.o o.o ooo",
    "ooo ... o.o .o. o.o ... ooo",
    "ooo ooo ooo ooo",
    "o.o.o .o.o. o.o.o .o.o. o.o.o",
    "oooo o.oo oo.o oooo",
    "ooo ooo ooo ooo ooo",
    "oooo oooo oooo oooo",
    "o.o.o.o .o.o.o. .o.o.o. .o.o.o. o.o.o.o",
    "o.o.o.o .o.o.o. o.o.o.o .o.o.o. o.o.o.o",
)


@cache
def pip_centres(number: int) -> tuple[complex, ...]:
    """List a number's pips on an upright tile, from the middle of a half whose side is 1."""
    rows = _PATTERNS[number].split()
    span = 0.5 if number <= 6 else 0.52 if number <= 9 else 0.58
    return tuple(
        complex(across / (len(row) - 1) - 0.5, down / (len(rows) - 1) - 0.5) * span
        for down, row in enumerate(rows)
        for across, mark in enumerate(row)
        if mark == "o"
    )


def pip_radius(number: int) -> float:
    """Size a number's pips so that they stay apart."""
    return 0.09 if number <= 6 else 0.082 if number <= 9 else 0.07 if number <= 14 or number == 16 else 0.058
