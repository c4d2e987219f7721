"""Other people's text, made safe to show and cut to size."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Sequence
from typing import Final

from dominokit.core._checks import items
from dominokit.core._errors import DominoError
from dominokit.core.text._language import Words
from dominokit.core.text._wording import shown

_MOST_CHARACTERS: Final = 64
_JOINERS: Final = "\u200c\u200d"  # Persian, the Indic scripts and emoji need these two.
_EMOJI_STYLE: Final = "\ufe0f"  # It makes the character before it wide.
_LEFT_TO_RIGHT: Final = "\u200e"
_UNPRINTABLE: Final = "\ufffd"

# What Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS: Final = str.maketrans("ØøŁłĐđıÐð‘’“”–—", "OoLlDdiDd''\"\"--") | str.maketrans(
    {"ß": "ss", "Æ": "AE", "æ": "ae", "Œ": "OE", "œ": "oe", "Þ": "Th", "þ": "th", "¡": "", "¿": ""}
)


def columns(text: str) -> int:
    """Count the terminal columns that text takes."""
    return len(text) if text.isascii() else sum(map(_columns_of, text))


def _columns_of(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return int(character == _EMOJI_STYLE)
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def printable(text: str, ascii: bool = False) -> str:
    """Put text on one line, with nothing in it that a terminal would obey or an XML parser refuse."""
    text = unicodedata.normalize("NFC", " ".join(text.split())[:_MOST_CHARACTERS])
    kept = [c for c in text if c in _JOINERS or unicodedata.category(c) != "Cf"]
    safe = "".join(c if c.isprintable() or c in _JOINERS else _UNPRINTABLE for c in kept)
    return (in_ascii(safe) if ascii else safe).strip()


def in_ascii(text: str) -> str:
    """Take the accents off letters, and put "?" for whatever else ASCII lacks."""
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFKD", text.translate(_PLAIN_LETTERS))
    plain = "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Me", "Cf"))
    return plain.encode("ascii", "replace").decode()


def clipped(text: str, room: float, measure: Callable[[str], float] = columns, ellipsis: str = "…") -> str:
    """Cut text to fit."""
    if measure(text) <= room:
        return text
    ending = ellipsis + _LEFT_TO_RIGHT * (_LEFT_TO_RIGHT in text)
    while text and measure(text + ending) > room:
        text = text[:-1]
    return text.rstrip() + ending


def seat_names(names: Sequence[str | None] | None, players: int, words: Words, ascii: bool = False) -> list[str]:
    """Return a printable name for each seat. One that is missing, or has nothing left to read, is "Seat n"."""
    given = (None,) * players if names is None else items(names, "names", DominoError)
    if len(given) != players or isinstance(names, set | frozenset):
        raise DominoError(
            f"names must list one name or None for each of {players} seats, in order, not {shown(names)}",
            code="invalid_names",
            players=players,
        )
    found = []
    for seat, name in enumerate(given):
        if name is not None and not isinstance(name, str):
            raise DominoError(
                f"seat {seat}'s name must be a string or None, not {shown(name)}", code="invalid_names", seat=seat
            )
        text = printable(name or "", ascii)
        lost = ascii and not text.strip("? ") and text != name
        # Left to itself, a right-to-left name would turn round the figures that follow it.
        text += _LEFT_TO_RIGHT * any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
        found.append(words.seat(seat, capital=True) if lost or not columns(text) else text)
    return found
