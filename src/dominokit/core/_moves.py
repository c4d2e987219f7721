"""The moves of every game. A move holds no seat and no secret."""

from __future__ import annotations

from functools import cache
from typing import Any, Final, Literal, TypeAlias, get_args

import attrs

from dominokit.core._checks import whole
from dominokit.core._errors import IllegalMove
from dominokit.core._tiles import TILES, Tile
from dominokit.core._wording import listed, shown

SuitWord: TypeAlias = Literal["doubles", "none", "nello"]
Suit: TypeAlias = int | SuitWord

_LARGEST: Final = 999_999


def _malformed(message: str) -> IllegalMove:
    return IllegalMove(message, None, "not_a_move", "That is not a move")


def _tile(value: Tile) -> Tile:
    if type(value) is not Tile:
        raise _malformed(f"a move needs a Tile, not {shown(value)}; use Tile(6, 4) or Tile.parse('6-4')")
    return value


def _end(value: int | None) -> int | None:
    return None if value is None else whole(value, "an end's id", -_LARGEST, _LARGEST, _malformed)


def _points(value: int) -> int:
    return whole(value, "points", -_LARGEST, _LARGEST, _malformed)


def _suit(value: Suit) -> Suit:
    if not isinstance(value, str):
        return whole(value, "a trump suit", -_LARGEST, _LARGEST, _malformed)
    if value not in get_args(SuitWord):
        raise _malformed(f"trumps must be a number, {listed(map(repr, get_args(SuitWord)))}, not {shown(value)}")
    return value


@attrs.frozen
class Play:
    """Lay a tile: on the end with id `end`, or with no end to open a layout or play to a trick."""

    tile: Tile = attrs.field(converter=_tile)
    end: int | None = attrs.field(default=None, converter=_end)
    # The tile's index in the low byte and, above it, the end plus one: what the engines read.
    _code: int = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        slot = 0 if self.end is None else self.end + 1 if self.end >= 0 else _LARGEST
        object.__setattr__(self, "_code", slot << 8 | self.tile._index)

    def __str__(self) -> str:
        return str(self.tile) if self.end is None else f"{self.tile}@{self.end}"

    def __reduce__(self) -> tuple[Any, ...]:
        return Play, (self.tile, self.end)


@attrs.frozen
class Draw:
    """Take the next tile of the boneyard, or turn up the next tile in Solitaire."""

    def __str__(self) -> str:
        return "draw"


@attrs.frozen
class Pass:
    """Let the turn go by, in play or in an auction."""

    def __str__(self) -> str:
        return "pass"


@attrs.frozen
class Claim:
    """Say what the count is, in Muggins."""

    points: int = attrs.field(converter=_points)

    def __str__(self) -> str:
        return f"claim {self.points}"


@attrs.frozen
class Waive:
    """Claim nothing, in Muggins."""

    def __str__(self) -> str:
        return "waive"


@attrs.frozen
class Bid:
    """Bid in Texas 42. Marks are written as points: two marks is `Bid(84)`."""

    points: int = attrs.field(converter=_points)

    def __str__(self) -> str:
        return f"bid {self.points}"


@attrs.frozen
class Trump:
    """Name trumps in Texas 42: a number, `"doubles"`, `"none"` or `"nello"`."""

    suit: Suit = attrs.field(converter=_suit)

    def __str__(self) -> str:
        return f"trump {self.suit}"


@attrs.frozen
class Remove:
    """Take a tile from between two that share a number, in Solitaire."""

    tile: Tile = attrs.field(converter=_tile)

    def __str__(self) -> str:
        return f"remove {self.tile}"


@attrs.frozen
class Clear:
    """Take a tile and both its neighbours when one number is on all three, in Solitaire."""

    tile: Tile = attrs.field(converter=_tile)

    def __str__(self) -> str:
        return f"clear {self.tile}"


LayoutMove: TypeAlias = Play | Draw | Pass | Claim | Waive
TrickMove: TypeAlias = Play | Pass | Bid | Trump
SolitaireMove: TypeAlias = Draw | Remove | Clear
AnyMove: TypeAlias = LayoutMove | TrickMove | SolitaireMove

DRAW: Final = Draw()
PASS: Final = Pass()
WAIVE: Final = Waive()


@cache
def plays_on(end: int | None, set_size: int) -> tuple[Play, ...]:
    """Return the play of each tile of a set on one end, by tile index. They are made once."""
    return tuple(Play(tile, end) for tile in TILES[:set_size])
