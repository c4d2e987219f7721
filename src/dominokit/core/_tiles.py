"""Tiles and sets of them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, TypeAlias

import attrs

from dominokit.core._checks import MAX_PIP, Refusal, items, whole
from dominokit.core._errors import InvalidNotation
from dominokit.core.text._spelling import read_tile, read_tiles
from dominokit.core.text._wording import shown


@attrs.frozen(init=False, repr=False, order=True)
class Tile:
    """A domino, made from its two numbers in either order. Tiles sort by their high number, and then their low one.

    Attributes:
        high: The larger number.
        low: The smaller number.

    Raises:
        InvalidNotation: A number is not a whole one from 0 to 18.

    Example:
        >>> tile = Tile(4, 6)
        >>> str(tile), tile.pips, tile == Tile.parse("six-four")
        ('6-4', 10, True)
    """

    high: int
    low: int
    # Its place in any set that holds it, and so its bit in a mask.
    _index: int = attrs.field(init=False, eq=False, order=False)

    def __init__(self, a: int, b: int) -> None:
        low, high = sorted(whole(half, "a tile's number", 0, MAX_PIP, InvalidNotation) for half in (a, b))
        object.__setattr__(self, "high", high)
        object.__setattr__(self, "low", low)
        object.__setattr__(self, "_index", high * (high + 1) // 2 + low)

    @property
    def pips(self) -> int:
        """Both numbers added up."""
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        """Whether both halves show one number."""
        return self.high == self.low

    @staticmethod
    def parse(text: str) -> Tile:
        """Read one tile as people write it: `6-4`, `[4|6]`, `64`, `six-four`, `double six`."""
        return tile_of(*read_tile(text))

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    def __repr__(self) -> str:
        return f"Tile({self.high}, {self.low})"

    def __reduce__(self) -> tuple[type[Tile], tuple[int, int]]:
        return Tile, (self.high, self.low)


TILES: Final = tuple(Tile(high, low) for high in range(MAX_PIP + 1) for low in range(high + 1))


def set_size(max_pip: int) -> int:
    """Count the tiles in a set."""
    return (max_pip + 1) * (max_pip + 2) // 2


def tile_of(a: int, b: int) -> Tile:
    """Return the shared tile with two numbers that are known to be in range."""
    return TILES[set_size(max(a, b) - 1) + min(a, b)]


def weight(tile: Tile) -> tuple[int, int]:
    """Order tiles from light to heavy: by pips, then by high end."""
    return tile.pips, tile.high


def parse_tiles(text: str) -> tuple[Tile, ...]:
    """Read tiles separated by spaces, commas or lines, or run together as `[0|6][6|6]`.

    Args:
        text: The tiles, each in any form that `Tile.parse` reads.

    Raises:
        InvalidNotation: Some of the text is no tile, or could be read in two ways.

    Example:
        >>> parse_tiles("6-4, double five")
        (Tile(6, 4), Tile(5, 5))
    """
    return tuple(tile_of(a, b) for a, b in read_tiles(text))


# Tiles as a program may hold them: one text for all, or for each a `Tile`, its text or its two numbers.
Tiles: TypeAlias = str | Iterable[Tile | str | Iterable[float]]


def as_tiles(value: object, what: str, error: Refusal) -> tuple[Tile, ...]:
    """Read tiles in any of the forms of `Tiles`, or refuse them as `what`."""
    try:
        if isinstance(value, str):
            return parse_tiles(value)
        return tuple([tile if type(tile) is Tile else _as_tile(tile) for tile in items(value, what, error)])
    except InvalidNotation as fault:
        raise error(f"in {what}, {fault}") from None


def _as_tile(value: object) -> Tile:
    if isinstance(value, str):
        return Tile.parse(value)
    match items(value, "a tile", InvalidNotation) if isinstance(value, Iterable) else ():
        case a, b:
            return Tile(*(int(half) if isinstance(half, float) and half.is_integer() else half for half in (a, b)))
    message = f"{shown(value)} is not a tile; give Tile(6, 4), '6-4' or (6, 4)"
    raise InvalidNotation(message, code="not_a_tile", text=value)
