"""A moment of a hand as plain data, with no past: what a `Position` holds, and what an engine can begin from.

The fields that every game has are attributes. Each engine declares its own as `Field`s, which know their text.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from typing import Any, Final, Generic, TypeAlias, TypeVar

import attrs

from dominokit.core._bits import index_of, mask_of, tiles_at, tiles_of
from dominokit.core._errors import InvalidDeal, InvalidNotation
from dominokit.core._moves import Play
from dominokit.core._results import Standing
from dominokit.core._tiles import Tile, parse_tiles
from dominokit.core.text._spelling import read_number
from dominokit.core.text._wording import shown

T = TypeVar("T")

Pile: TypeAlias = tuple[Tile | None, ...]
"""Tiles in a hand or the boneyard, with `None` for each that is unknown."""

NOTHING: Final = "-"  # the text of an empty pile or list, and of no seat


@attrs.frozen(eq=False)
class Field(Generic[T]):
    """One of an engine's own fields. Its value is hashable, and known to the whole table.

    Attributes:
        name: The word that begins it in a position's text.
        usual: The value for which it is left out.
        read: Reads the tidy text after the name, or raises `InvalidNotation`.
        write: Writes that text.
        tiles: Lists the tiles that lie here and so nowhere else, if it is a place for tiles.
        seats: Lists the seats that a value names, to be checked against the game.
    """

    name: str
    usual: T
    read: Callable[[str], T]
    write: Callable[[T], str]
    tiles: Callable[[T], Iterable[Tile]] | None = attrs.field(default=None, kw_only=True)
    seats: Callable[[T], Iterable[int]] | None = attrs.field(default=None, kw_only=True)


_OwnValues: TypeAlias = tuple[tuple[str, Any], ...]


def _own(values: Mapping[Field[Any], Any] | _OwnValues) -> _OwnValues:
    if isinstance(values, Mapping):
        values = tuple([(field.name, value) for field, value in values.items() if value != field.usual])
    return tuple(sorted(values, key=lambda pair: pair[0]))


@attrs.frozen(kw_only=True, cache_hash=True)
class Moment:
    """A moment of a hand, in which some tiles may be unknown.

    Attributes:
        standing: The match before this hand.
        hands: Each seat's known tiles, ascending, and then its unknown ones.
        boneyard: Every tile that lies face down, next drawn first.
        turn: The seat to move, or `None` if the hand is over.
        leader: The seat that moved first in this hand.
        own: The engine's own fields that lack their usual values. Give a mapping from `Field`s.
    """

    standing: Standing
    hands: tuple[Pile, ...]
    boneyard: Pile
    turn: int | None
    leader: int
    own: _OwnValues = attrs.field(default=(), converter=_own)

    def get(self, field: Field[T]) -> T:
        """Return the value of one of the engine's own fields."""
        return next((value for name, value in self.own if name == field.name), field.usual)

    def with_own(self, values: Mapping[Field[Any], Any]) -> Moment:
        """Return the moment with other values in some of the engine's own fields."""
        changed = {field.name for field in values}
        return attrs.evolve(self, own=(*(pair for pair in self.own if pair[0] not in changed), *_own(values)))

    def known(self, seat: int) -> int:
        """Return the mask of a seat's known tiles."""
        return mask_of(filter(None, self.hands[seat]))

    @property
    def named(self) -> int:
        """The mask of every tile whose place is given."""
        own = [item for _, value in self.own if isinstance(value, tuple) for item in value]
        tiles = [item.tile if isinstance(item, Play) else item for item in chain(own, self.boneyard, *self.hands)]
        return mask_of([tile for tile in tiles if isinstance(tile, Tile)])

    @property
    def is_complete(self) -> bool:
        """Whether every tile is known."""
        return all(chain(self.boneyard, *self.hands))

    def masks(self) -> tuple[tuple[int, ...], bytes]:
        """Return a complete moment's hands and boneyard as an engine takes them."""
        boneyard = bytes([index_of(tile) for tile in self.boneyard if tile])
        return tuple(map(self.known, range(len(self.hands)))), boneyard

    def holding(self, hands: Sequence[int], boneyard: bytes) -> Moment:
        """Return the moment with these masks as its hands, and these indexes as its boneyard."""
        return attrs.evolve(self, hands=tuple(map(tiles_of, hands)), boneyard=tiles_at(boneyard))

    def showing_only(self, seats: Iterable[int]) -> Moment:
        """Return the moment with the boneyard and all other hands unknown."""
        open_hands = set(seats)
        hands = [hand if seat in open_hands else (None,) * len(hand) for seat, hand in enumerate(self.hands)]
        return attrs.evolve(self, hands=tuple(hands), boneyard=(None,) * len(self.boneyard))


def impossible(field: Field[Any] | str, why: str, code: str = "impossible_position", **details: object) -> InvalidDeal:
    """Refuse a position that no table could be in, naming the field at fault."""
    name = field if isinstance(field, str) else field.name
    return InvalidDeal(f"{name}: {why}", code=code, field=name, **details)


def unreadable(why: str, text: str) -> InvalidNotation:
    """Refuse the text of a field. Its name is added by whoever asked for it to be read."""
    return InvalidNotation(why, code="unreadable_field", text=text)


def spaced(items: Iterable[object]) -> str:
    """Write a list of tiles, plays or numbers, with `?` for an unknown tile."""
    return " ".join(["?" if item is None else str(item) for item in items]) or NOTHING


def read_numbers(text: str) -> tuple[int, ...]:
    """Read whole numbers, which may be negative, with spaces, commas, slashes or a dash between them."""
    numbers = []
    apart = "" if text == NOTHING else re.sub(r"(?<=[0-9])(?:-| - )(?=[0-9])", " ", text)
    for word in re.findall(r"[^ ,/()\[\]]+", apart):
        number = int(word) if re.fullmatch(r"[+-]?[0-9]{1,16}", word) else read_number(word)
        if number is None:
            raise unreadable(f"cannot read {shown(word)} as a whole number", word)
        numbers.append(number)
    return tuple(numbers)


def read_count(text: str) -> int:
    """Read one whole number that is not negative."""
    numbers = read_numbers(text)
    if len(numbers) != 1 or numbers[0] < 0:
        raise unreadable(f"give one whole number, 0 or more, not {shown(text)}", text)
    return numbers[0]


def read_seat(text: str) -> int | None:
    """Read a seat's number, or `-` for nobody."""
    return None if text in (NOTHING, "nobody", "none") else read_count(text.removeprefix("seat"))


def write_seat(seat: int | None) -> str:
    """Write a seat's number, or `-` for nobody."""
    return NOTHING if seat is None else str(seat)


def read_pile(text: str) -> Pile:
    """Read tiles, of which each `?` or `?-?` is unknown."""
    if text.strip() == NOTHING:
        return ()
    return tuple(tile for run in re.split(r"\?(?:[-|:]\?)?", text) for tile in (None, *parse_tiles(run)))[1:]


def _read_tiles(text: str) -> tuple[Tile, ...]:
    if "?" in text:
        raise unreadable("these tiles are face up, so none can be a ?", text)
    return tuple(filter(None, read_pile(text)))


def _read_plays(text: str) -> tuple[Play, ...]:
    plays: list[Play] = []
    runs = re.split(r"(@|showing) ?([0-9]{1,6})(?![0-9])", text)
    for run, word, number in zip(runs[::3], [*runs[1::3], ""], [*runs[2::3], "0"], strict=True):
        if re.search(r"@|\b(left|right)\b", run):
            raise unreadable("an end is given by its number, as in 6-4@1", text)
        plays += map(Play, _read_tiles(run))
        if word:
            said = "end" if word == "@" else "showing"
            if not plays or getattr(plays[-1], said) is not None:
                raise unreadable(f"{word} must follow a tile, and only once, as in 6-4@1", text)
            plays[-1] = attrs.evolve(plays[-1], **{said: int(number)})  # type: ignore[arg-type]
    return tuple(plays)


def _read_flag(text: str) -> bool:
    if text not in ("", "yes", "true", "no", "false"):
        raise unreadable(f"it takes no value, but is followed by {shown(text)}", text)
    return text not in ("no", "false")


def tiles_field(name: str) -> Field[tuple[Tile, ...]]:
    """Declare a place for face-up tiles, in order."""
    return Field(name, (), _read_tiles, spaced, tiles=tuple)


def plays_field(name: str) -> Field[tuple[Play, ...]]:
    """Declare a place for face-up tiles, each of which may say its end and its way round."""
    return Field(name, (), _read_plays, spaced, tiles=lambda plays: [play.tile for play in plays])


def seat_field(name: str) -> Field[int | None]:
    """Declare a field that names a seat, or usually nobody."""
    return Field(name, None, read_seat, write_seat, seats=lambda seat: () if seat is None else (seat,))


def seats_field(name: str) -> Field[tuple[int, ...]]:
    """Declare a field that names some seats, ascending."""
    return Field(name, (), lambda text: tuple(sorted(set(read_numbers(text)))), spaced, seats=tuple)


def number_field(name: str) -> Field[int]:
    """Declare a count, which is usually 0."""
    return Field(name, 0, read_count, str)


def numbers_field(name: str) -> Field[tuple[int, ...]]:
    """Declare a list of whole numbers."""
    return Field(name, (), read_numbers, spaced)


def flag_field(name: str) -> Field[bool]:
    """Declare a field that is written as its name alone."""
    return Field(name, False, _read_flag, lambda _: "")


PLAYED: Final = tiles_field("played")
"""The tiles that are out of play, ascending. An engine that lists this field gets it filled in."""

POINTS: Final = numbers_field("points")
"""By seat, the points made in play in this hand, which the text's `scores` include. It is `()` if there are none."""
