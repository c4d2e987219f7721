"""Saying a message in a player's language. The English is in the source, and a gettext catalogue has the rest."""

from __future__ import annotations

import gettext
import os
import re
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Final, TypeAlias, get_args

from dominokit.core._errors import DominoError
from dominokit.core._moves import (
    AnyMove,
    Bid,
    Claim,
    Clear,
    Discard,
    Draw,
    Pass,
    Play,
    Plunge,
    Remove,
    Splash,
    Trump,
    Waive,
)
from dominokit.core.text._wording import SEAT, Phrase, escaped, listed, shown

Language: TypeAlias = str | os.PathLike[str] | gettext.NullTranslations
"""A language: one of `LANGUAGES`, the path of a `.mo` catalogue, or a loaded catalogue."""

LANGUAGES: Final = ("en", "es")
"""The languages that are built in."""

_ENGLISH: Final = gettext.NullTranslations()
_MOVES: Final = frozenset(get_args(AnyMove))


def catalogue_for(language: object) -> gettext.NullTranslations:
    """Return the catalogue that a `language` argument stands for."""
    if isinstance(language, gettext.NullTranslations):
        return language
    if isinstance(language, os.PathLike) or (isinstance(language, str) and language.endswith(".mo")):
        return _read_catalogue(language)
    tag = re.split("[-_.]", language.strip().lower())[0] if isinstance(language, str) else None
    if tag not in LANGUAGES:
        raise DominoError(
            f"there is no language {shown(language)}; give {listed(map(repr, LANGUAGES))}, "
            "or a catalogue of your own as a .mo file or a gettext.GNUTranslations",
            code="unknown_language",
            language=language,
            choices=LANGUAGES,
        )
    return _ENGLISH if tag == "en" else _built_in_catalogue(tag)


@cache
def _built_in_catalogue(tag: str) -> gettext.NullTranslations:
    from importlib.resources import files

    with files("dominokit").joinpath("locale", tag, "LC_MESSAGES", "dominokit.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _read_catalogue(path: str | os.PathLike[str]) -> gettext.NullTranslations:
    try:
        with open(path, "rb") as file:
            return gettext.GNUTranslations(file)
    except (OSError, ValueError, LookupError, struct.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise DominoError(
            f"cannot read {shown(os.fspath(path))} as a .mo file, which msgfmt makes from a .po file: {escaped(cause)}",
            code="invalid_catalogue",
        ) from error


class Words:
    """The messages in one language, for one table.

    A message is English text with `{fields}`, written as a literal so that it can be collected for translators.

    Attributes:
        names: What the seats are called. A seat without a name goes by its number.
        you: The seat that is spoken to, and so is not named.
    """

    def __init__(
        self,
        language: Language = _ENGLISH,
        names: Sequence[str | None] | None = None,
        you: int | None = None,
        *,
        escape_names: bool = True,
    ) -> None:
        if names is not None and (isinstance(names, str) or not hasattr(names, "__getitem__")):
            raise names_needed(names)
        self.catalogue = catalogue_for(language)
        self.names = names
        self.you = you
        self._escape_names = escape_names

    def look_up(self, text: str) -> str:
        """Translate text that has no fields and may be a user's own, such as a game's title."""
        return text and self.catalogue.gettext(text)

    def say(self, message: str, /, **fields: object) -> str:
        """Translate a message and fill in its fields."""
        return self._filled(self.look_up(message), fields)

    def say_as(self, context: str, message: str, /, **fields: object) -> str:
        """Translate a message whose English has more than one meaning."""
        return self._filled(self.catalogue.pgettext(context, message), fields)

    def count(self, one: str, many: str, n: int, /, **fields: object) -> str:
        """Say the form of a message that goes with the number `n`, which is also a field."""
        return self._filled(self.catalogue.ngettext(one, many, abs(n)), {"n": n, **fields})

    def by(self, seat: int, named: str, to_you: str, /, **fields: object) -> str:
        """Say a sentence about a seat, whose field is `name`, or its other form if the seat is spoken to."""
        return self._about((seat,), self.look_up(to_you if seat == self.you else named), fields)

    def by_side(self, seats: Sequence[int], one: str, many: str, to_you: str, /, **fields: object) -> str:
        """Say a sentence about any number of seats, as `by` does about one."""
        alone = len(seats) == 1 and seats[0] == self.you
        template = self.look_up(to_you) if alone else self.catalogue.ngettext(one, many, len(seats) or 1)
        return self._about(seats, template, fields)

    def _about(self, seats: Sequence[int], template: str, fields: dict[str, object]) -> str:
        return self._filled(template, {"name": self.seats(seats, capital=template.startswith("{name}")), **fields})

    def _filled(self, template: str, fields: dict[str, object]) -> str:
        worded = {name: value if type(value) in (str, int) else self.of(value) for name, value in fields.items()}
        try:
            return template.format_map(worded)
        except (LookupError, ValueError, AttributeError, TypeError):
            known = listed([f"{{{name}}}" for name in fields], "and") or "none"
            raise DominoError(
                f"the catalogue's message {shown(template)} cannot be filled in; its fields are {known}",
                code="invalid_catalogue",
            ) from None

    def of(self, value: object) -> str:
        """Put a phrase or a move into this language. Anything else is written as it is."""
        if isinstance(value, Phrase):
            if value.message == SEAT and isinstance(seat := value.fields["seat"], int):
                return self.name_of(seat) or self.say(SEAT, seat=seat)
            if value.plural is None:
                return self.say(value.message, **value.fields)
            return self.count(value.message, value.plural, value.number, **value.fields)
        return self.move(value) if type(value) in _MOVES else str(value)

    def all_of(self, items: Iterable[object], most: int = 12) -> str:
        """Join items as in "a, b and c"."""
        return self.of(listed(items, "and", most))

    def any_of(self, items: Iterable[object], most: int = 12) -> str:
        """Join items as in "a, b or c"."""
        return self.of(listed(items, "or", most))

    def name_of(self, seat: int) -> str | None:
        """Return a seat's own name, if it has one."""
        try:
            name = None if self.names is None else self.names[seat]
        except LookupError:
            message = f"names must have a name for each seat, but {shown(self.names)} has too few"
            raise DominoError(message, code="invalid_names") from None
        return escaped(name) if name is not None and self._escape_names else name

    def seat(self, seat: int, capital: bool = False) -> str:
        """Write "seat 1", "Ann" or "you". A person's name is never given a capital."""
        if seat != self.you and (name := self.name_of(seat)) is not None:
            return name
        label = self.say("you") if seat == self.you else self.say(SEAT, seat=seat)
        return capitalised(label) if capital else label

    def seats(self, seats: Sequence[int], capital: bool = False) -> str:
        """Write "seats 0 and 2", "Ann and Cy", "you and Cy" or "nobody"."""
        if len(seats) == 1:
            return self.seat(seats[0], capital)
        if self.you in seats or any(self.name_of(seat) is not None for seat in seats):
            ordered = sorted(seats, key=lambda seat: seat != self.you)
            return self.all_of([self.seat(seat, capital and not at) for at, seat in enumerate(ordered)])
        label = self.say("seats {seats}", seats=self.all_of(seats)) if seats else self.say("nobody")
        return capitalised(label) if capital else label

    def error(self, error: DominoError, public: bool = False) -> str:
        """Say what an error does. One that was not made from a phrase is translated only if it has no fields."""
        text = error.public if public else error.args[0] if len(error.args) == 1 else str(error)
        return self.of(text) if isinstance(text, Phrase) else self.look_up(str(text))

    def move(self, move: object) -> str:
        """Write a move as it is typed. In English that is `str(move)`."""
        match move:
            case Play(tile, end, int(showing)):
                return self.say_as("move", "{play} showing {pip}", play=Play(tile, end), pip=showing)
            case Draw():
                return self.say_as("move", "draw")
            case Pass():
                return self.say_as("move", "pass")
            case Claim(points):
                return self.say_as("move", "claim {points}", points=points)
            case Waive():
                return self.say_as("move", "waive")
            case Bid(points):
                return self.say_as("move", "bid {points}", points=points)
            case Plunge():
                return self.say_as("move", "plunge")
            case Splash():
                return self.say_as("move", "splash")
            case Discard(None):
                return self.say_as("move", "discard")
            case Discard(tile):
                return self.say_as("move", "discard {tile}", tile=tile)
            case Trump("doubles"):
                return self.say_as("move", "trump doubles")
            case Trump("none"):
                return self.say_as("move", "trump none")
            case Trump(suit):
                return self.say_as("move", "trump {suit}", suit=suit)
            case Remove(tile):
                return self.say_as("move", "remove {tile}", tile=tile)
            case Clear(tile):
                return self.say_as("move", "clear {tile}", tile=tile)
        return str(move)


def names_needed(given: object) -> DominoError:
    """Refuse what is no list of names."""
    return DominoError(f"names must be a list with a name for each seat, not {shown(given)}", code="invalid_names")


def capitalised(text: str) -> str:
    """Give text a capital, after any opening mark such as "¡", and leave the rest as it is."""
    at = len(text) - len(text.lstrip("¡¿"))
    return text[:at] + text[at : at + 1].upper() + text[at + 1 :]
