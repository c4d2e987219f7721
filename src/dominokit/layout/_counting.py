# dominokit: compiled
"""What can lie at the tip of an arm, and what a `Scoring` part counts it for."""

from __future__ import annotations

from typing import Final, NamedTuple

from dominokit.core._part import ask, checked_amount, wrong_part
from dominokit.core._tiles import TILES, set_size
from dominokit.layout.parts._scoring import Scoring, Tip, TipKind

PLAIN: Final = 0  # half a tile
DOUBLE: Final = 1
SPINNER: Final = 2  # a double whose tips open when this side is covered
BARE: Final = 3  # a side of a double with more than two
KINDS: Final = 4

_KIND_NAMES: Final[tuple[TipKind, ...]] = ("half", "double", "spinner", "bare")
_MOST_COUNTED: Final = 100


class Counts(NamedTuple):
    """What adds to the count."""

    ends: tuple[tuple[int, ...], ...]  # by kind of tip, then number
    lone: tuple[int, ...]  # by the tile that lies alone


def tip_of(pip: int, kind: int) -> Tip:
    """Describe an end to a scoring part."""
    return Tip(pip, _KIND_NAMES[kind])


def counts_of(scoring: Scoring, max_pip: int) -> Counts:
    """Ask a scoring part about every end, and every opening tile."""
    tips = [[tip_of(pip, kind) for pip in range(max_pip + 1)] for kind in range(KINDS)]
    ends = tuple([tuple([_count(scoring, "end_count", tip) for tip in row]) for row in tips])
    return Counts(ends, tuple([_count(scoring, "opening_count", tile) for tile in TILES[: set_size(max_pip)]]))


def _count(scoring: Scoring, method: str, argument: object) -> int:
    count = checked_amount(ask(getattr(scoring, method), argument), scoring, method)
    if count > _MOST_COUNTED:
        raise wrong_part(scoring, f".{method} must give at most {_MOST_COUNTED}, not {count}")
    return count
