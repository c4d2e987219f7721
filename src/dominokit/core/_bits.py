# dominokit: compiled
"""Sets of tiles as bit masks. A tile's bit is its place in the ascending set."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final

from dominokit.core._checks import MAX_PIP
from dominokit.core._moves import Play
from dominokit.core._native import i64
from dominokit.core._tiles import TILES, Tile, set_size, weight

COMPILED: Final = not __file__.endswith((".py", ".pyc"))
NO_TILE: Final = -1  # in place of a tile's index

_TILES: Final = TILES
# Compiled, arithmetic on one machine word is quicker than a call to `bit_count`. Uncompiled it never is.
_WORD_BELOW: Final[int] = 1 << 60 if COMPILED else 0
# No two bits of a word leave the same remainder by this, which is quicker to find than a place.
BIT_MODULUS: Final = 67
_INDEXES: Final = bytes(
    [next((at for at in range(63) if (1 << at) % BIT_MODULUS == left), 0) for left in range(BIT_MODULUS)]
)
BIT: Final = tuple([1 << index for index in range(len(TILES))])
HIGH: Final = bytes([tile.high for tile in TILES])
LOW: Final = bytes([tile.low for tile in TILES])
PIPS: Final = bytes([tile.pips for tile in TILES])
_PIPS: Final[list[int]] = list(PIPS)
LIGHTEST_FIRST: Final = bytes([tile._index for tile in sorted(TILES, key=weight)])


def index_of(tile: Tile) -> int:
    """Return a tile's place in the ascending set."""
    return tile._index


def bit_of(tile: Tile) -> int:
    """Return the mask that holds one tile."""
    return BIT[tile._index]


def play_code(play: Play) -> int:
    """Return a play as one number: its tile's index in the low byte and, above that, its `end_code`."""
    return play._code


def play_code_object(play: Any) -> object:
    """Return a play's `play_code` as the object that it already is. Typed as an `int`, mypyc would make it again."""
    return play._code


def mask_of(tiles: Iterable[Tile]) -> int:
    """Return the mask that holds these tiles."""
    mask = 0
    for tile in tiles:
        mask |= BIT[tile._index]
    return mask


DOUBLES: Final = mask_of([tile for tile in TILES if tile.is_double])
_SUITS: Final = tuple([mask_of([t for t in TILES if pip in (t.high, t.low)]) for pip in range(MAX_PIP + 1)])


def set_mask(max_pip: int) -> int:
    """Return the mask of a whole set."""
    return (1 << set_size(max_pip)) - 1


def suit_mask(pip: int, max_pip: int) -> int:
    """Return the tiles of a set that carry a number."""
    return _SUITS[pip] & set_mask(max_pip)


def lowest_tile(mask: int) -> int:
    """Return the index of the first tile in a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def index_of_bit(bit: i64) -> i64:
    """Return the index of a single tile whose bit fits a machine word."""
    return _INDEXES[bit % BIT_MODULUS]


def tile_count(mask: int) -> int:
    """Count the tiles in a mask."""
    if mask >= _WORD_BELOW:
        return mask.bit_count()
    return word_count(mask)


def word_count(mask: i64) -> i64:
    """Count the tiles in a mask that fits a machine word, by adding up its bits in pairs, fours and eights."""
    mask -= mask >> 1 & 0x1555555555555555
    mask = (mask & 0x3333333333333333) + (mask >> 2 & 0x3333333333333333)
    mask = mask + (mask >> 4) & 0x0F0F0F0F0F0F0F0F
    mask += mask >> 8
    mask += mask >> 16
    return mask + (mask >> 32) & 127


if not COMPILED:
    globals()["word_count"] = int.bit_count  # Uncompiled, nothing is quicker.


def nth_tile(mask: int, n: int) -> int:
    """Return the index of the tile that has `n` tiles before it in a mask."""
    while n:
        mask &= mask - 1
        n -= 1
    return (mask & -mask).bit_length() - 1


def indexes_of(mask: int) -> list[int]:
    """List the indexes of a mask's tiles, ascending."""
    found: list[int] = []
    while mask:
        bit = mask & -mask
        found.append(bit.bit_length() - 1)
        mask ^= bit
    return found


def tiles_of(mask: int) -> tuple[Tile, ...]:
    """List a mask's tiles, ascending."""
    found: list[Tile] = []
    while mask:
        bit = mask & -mask
        found.append(_TILES[bit.bit_length() - 1])
        mask ^= bit
    return tuple(found)


def tiles_at(indexes: bytes) -> tuple[Tile, ...]:
    """List the tiles with these indexes, in their order."""
    return tuple([_TILES[indexes[at]] for at in range(len(indexes))])


def pips_in(mask: int) -> int:
    """Add up the pips of a mask's tiles."""
    return total_of(_PIPS, mask)


def total_of(values: list[int], mask: int) -> int:
    """Add up the values of a mask's tiles."""
    total = 0
    while mask:
        total += values[lowest_tile(mask)]
        mask &= mask - 1
    return total


def union_of(hands: tuple[int, ...]) -> int:
    """Return the tiles that are in any of these masks."""
    tiles = 0
    for hand in hands:
        tiles |= hand
    return tiles
