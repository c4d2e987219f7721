"""The moves of every game. A move holds no seat, and only a discard holds a secret."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, Final, Literal, TypeAlias, get_args

import attrs

from dominokit.core._checks import whole
from dominokit.core._errors import IllegalMove
from dominokit.core._tiles import TILES, Tile
from dominokit.core.text._spelling import read_pip
from dominokit.core.text._wording import listed, phrase, shown

SuitWord: TypeAlias = Literal["doubles", "none", "nello", "sevens"]
Suit: TypeAlias = int | SuitWord | str
"""What may be named as trumps: a number, one of four words, or the name of a variant's contract."""
CONTRACT_NAME: Final = re.compile(r"(?=.{1,24}$)[a-z]+(?:-[a-z]+)*")

_LARGEST: Final = 999_999

# Which way round a play says that its tile lies.
NO_SHOWING: Final = 0
HIGH_SHOWING: Final = 1
LOW_SHOWING: Final = 2
_NEITHER_SHOWING: Final = 3


def end_code(end: int | None, way: int) -> int:
    """Number an end together with the way round that a tile lies on it."""
    return way << 20 | (0 if end is None else end + 1 if end >= 0 else _LARGEST)


def _malformed(why: str) -> IllegalMove:
    return IllegalMove(why, None, "not_a_move", phrase("That is not a move"))


def _tile(value: Tile) -> Tile:
    if type(value) is not Tile:
        raise _malformed(f"a move needs a Tile, not {shown(value)}; use Tile(6, 4) or Tile.parse('6-4')")
    return value


def _end(value: int | None) -> int | None:
    return None if value is None else whole(value, "an end's id", -_LARGEST, _LARGEST, _malformed)


def _showing(value: int | None) -> int | None:
    return None if value is None else whole(value, "showing", -_LARGEST, _LARGEST, _malformed)


def _secret_tile(value: Tile | None) -> Tile | None:
    return None if value is None else _tile(value)


def _points(value: int) -> int:
    return whole(value, "points", -_LARGEST, _LARGEST, _malformed)


def _suit(value: Suit) -> Suit:
    if not isinstance(value, str):
        return whole(value, "a trump suit", -_LARGEST, _LARGEST, _malformed)
    words = get_args(SuitWord)
    if value not in words and (not CONTRACT_NAME.fullmatch(value) or read_pip(value) is not None):
        allowed = listed(["a number", *map(repr, words), "the name of a contract"])
        raise _malformed(f"trumps must be {allowed}, not {shown(value)}")
    return value


@attrs.frozen(repr=False)
class Play:
    """Lay a tile on the layout, or play it to a trick.

    Attributes:
        tile: The tile.
        end: The id of the end that it goes on, as in `view.ends`. It is `None` for the first tile, and in tricks.
        showing: The number that it leaves at the end, if it may lie either way round, as a matador may. Else `None`.

    Example:
        >>> str(Play(Tile(6, 4), end=1))
        '6-4@1'
    """

    tile: Tile = attrs.field(converter=_tile)
    end: int | None = attrs.field(default=None, converter=_end)
    showing: int | None = attrs.field(default=None, converter=_showing)
    # The tile's index in the low byte and, above it, the `end_code`: what the engines read.
    _code: int = attrs.field(init=False, eq=False, repr=False)

    def __attrs_post_init__(self) -> None:
        ways = {self.tile.low: LOW_SHOWING, self.tile.high: HIGH_SHOWING, None: NO_SHOWING}
        end = end_code(self.end, ways.get(self.showing, _NEITHER_SHOWING))
        object.__setattr__(self, "_code", end << 8 | self.tile._index)

    def __str__(self) -> str:
        text = str(self.tile) if self.end is None else f"{self.tile}@{self.end}"
        return text if self.showing is None else f"{text} showing {self.showing}"

    def __repr__(self) -> str:
        showing = "" if self.showing is None else f", showing={self.showing}"
        return f"Play(tile={self.tile!r}, end={self.end}{showing})"

    def __reduce__(self) -> tuple[Any, ...]:
        return Play, (self.tile, self.end, self.showing)


@attrs.frozen
class Draw:
    """Take the next tile of the boneyard or the widow in Moon, or turn up the next tile in Solitaire.

    Example:
        >>> match = Match.from_position("draw; table 6-6; hands 1-0 / 2-0")
        >>> match.legal_moves
        (Draw(),)
    """

    def __str__(self) -> str:
        return "draw"


@attrs.frozen
class Pass:
    """Let the turn go by, in play or in an auction.

    Example:
        >>> match = Match.from_position("block; table 6-6; hands 1-0 / 6-0")
        >>> match.play(Pass()).to_move
        1
    """

    def __str__(self) -> str:
        return "pass"


@attrs.frozen
class Claim:
    """Say what the count is, in Muggins.

    Attributes:
        points: The sum of the open ends. Only the right sum scores.

    Example:
        >>> match = Match.start(Muggins(hand_size=2), deal=Deal(["6-4 1-0", "2-0 3-0"], leader=0)).play("6-4")
        >>> match.play(Claim(10)).scores
        (10, 0)
    """

    points: int = attrs.field(converter=_points)

    def __str__(self) -> str:
        return f"claim {self.points}"


@attrs.frozen
class Waive:
    """Claim nothing, in Muggins.

    Example:
        >>> match = Match.start(Muggins(hand_size=2), deal=Deal(["6-4 1-0", "2-0 3-0"], leader=0)).play("6-4")
        >>> match.play(Waive()).play(Claim(10)).scores  # The opponent takes what was missed.
        (0, 10)
    """

    def __str__(self) -> str:
        return "waive"


@attrs.frozen
class Bid:
    """Bid in Texas 42 or Moon. Marks are written as points: two marks is `Bid(84)`.

    Attributes:
        points: What the bidder's side promises to take: trick points in 42, and tricks in Moon.

    Example:
        >>> Match.start(Texas42(), seed=1).play(Bid(30)).view(0).bid
        30
    """

    points: int = attrs.field(converter=_points)

    def __str__(self) -> str:
        return f"bid {self.points}"


@attrs.frozen
class Plunge:
    """Bid four marks or more on four doubles, in Texas 42. The caller's partner names trumps and leads.

    Example:
        >>> Plunge() in make_game("texas-42-family").all_moves
        True
    """

    def __str__(self) -> str:
        return "plunge"


@attrs.frozen
class Splash:
    """Bid three marks on three doubles, in Texas 42. The caller's partner names trumps and leads.

    Example:
        >>> Splash() in make_game("texas-42-family").all_moves
        True
    """

    def __str__(self) -> str:
        return "splash"


@attrs.frozen
class Discard:
    """Put a tile back face down, in Moon. The other seats see it as `Discard(None)`.

    Attributes:
        tile: The tile, or `None` for a viewer who may not see it.

    Example:
        >>> match = Match.start(Moon(), seed=1).play("bid 21").play("draw")
        >>> match.play(match.legal_moves[0]).view(SPECTATOR).history[-1][1]
        Discard(tile=None)
    """

    tile: Tile | None = attrs.field(converter=_secret_tile)

    def __str__(self) -> str:
        return "discard" if self.tile is None else f"discard {self.tile}"


@attrs.frozen
class Trump:
    """Name trumps, or a special contract, after winning the auction.

    Attributes:
        suit: A number, `"doubles"`, `"none"`, `"nello"`, `"sevens"`, or the name of a variant's contract.

    Example:
        >>> match = Match.start(Texas42(), seed=1).play("bid 30").play("pass").play("pass").play("pass")
        >>> match.play(Trump("doubles")).view(0).trump
        'doubles'
    """

    suit: Suit = attrs.field(converter=_suit)

    def __str__(self) -> str:
        return f"trump {self.suit}"


@attrs.frozen
class Remove:
    """Take a tile from between two that share a number, in Solitaire.

    Attributes:
        tile: The middle tile of the three.

    Example:
        >>> match = Match.from_position("solitaire; row 3-3 1-1 5-3; boneyard 6-6")
        >>> match.play(Remove(Tile(1, 1))).view(0).row
        (Tile(3, 3), Tile(5, 3))
    """

    tile: Tile = attrs.field(converter=_tile)

    def __str__(self) -> str:
        return f"remove {self.tile}"


@attrs.frozen
class Clear:
    """Take a tile and both its neighbours when one number is on all three, in Solitaire.

    Attributes:
        tile: The middle tile of the three.

    Example:
        >>> match = Match.from_position("solitaire; row 3-3 3-1 5-3; boneyard 6-6")
        >>> match.play(Clear(Tile(3, 1))).view(0).row
        ()
    """

    tile: Tile = attrs.field(converter=_tile)

    def __str__(self) -> str:
        return f"clear {self.tile}"


LayoutMove: TypeAlias = Play | Draw | Pass | Claim | Waive
"""A move in a game where tiles are laid end to end."""
TrickMove: TypeAlias = Play | Pass | Bid | Trump | Plunge | Splash | Draw | Discard
"""A move in a game of tricks, such as Texas 42 or Moon."""
SolitaireMove: TypeAlias = Draw | Remove | Clear
"""A move in Solitaire."""
AnyMove: TypeAlias = LayoutMove | TrickMove | SolitaireMove
"""A move in any game."""

DRAW: Final = Draw()
PASS: Final = Pass()
WAIVE: Final = Waive()


@cache
def plays_on(end: int | None, set_size: int, way: int) -> tuple[Play, ...]:
    """Return the play of each tile of a set on one end, by tile index. They are made once."""
    return tuple(Play(tile, end, (None, tile.high, tile.low)[way]) for tile in TILES[:set_size])
