"""Bringing typed text to one plain form, whichever keyboard it came from."""

import unicodedata

from dominokit.core._errors import InvalidNotation
from dominokit.core._limits import MAX_TEXT
from dominokit.core._wording import shown

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_NUMBERS = {word: number for number, word in enumerate([*_COUNTING.split(), "seventeen", "eighteen"])}
_NUMBERS.update(blank=0, nought=0, ace=1, deuce=2, trey=3, tray=3)
_MOST_DIGITS = 6

_ALIKE = {"-": "−ー⁃˗─━➖", "|": "¦│┃∣ǀ", "/": "⁄∕", ":": "∶꞉", ",": "、،", ".": "。", "[": "【", "]": "】", "'": "ʼ„"}
_PLAIN_OF = {character: plain for plain, alike in _ALIKE.items() for character in alike}
# Dashes, quotation marks, and then what is invisible or only decorates the character before it.
_PLAIN_OF_CATEGORY = {"Pd": "-", "Pi": "'", "Pf": "'", "Cf": "", "Mn": "", "Me": ""}
_FIRST_PICTURES = (0x1F031, 0x1F063)  # Unicode's 49 lying and 49 standing dominoes


def tidy(text: object, what: str) -> str:
    """Bring typed text to lower case, with ASCII digits and dashes, single spaces and `;` between lines."""
    if not isinstance(text, str):
        raise InvalidNotation(f"{what} must be given as text, not {shown(text)}")
    if len(text) > MAX_TEXT:
        raise InvalidNotation(f"the text is {len(text):,} characters long; the limit is {MAX_TEXT:,}")
    if not text.isascii():
        # One character at a time, because normalising a long run of accents is quadratic.
        text = "".join(_plain(part) for character in text for part in unicodedata.normalize("NFKD", character))
    lines = (" ".join(line.split()) for line in text.casefold().splitlines())
    return ";".join(filter(None, lines)).strip(" .!'\"`")


def _plain(character: str) -> str:
    for first in _FIRST_PICTURES:
        if 0 <= ord(character) - first < 49:
            return " {}-{} ".format(*divmod(ord(character) - first, 7))
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    return _PLAIN_OF_CATEGORY.get(category, _PLAIN_OF.get(character, character))


def read_number(word: str) -> int | None:
    """Return the number that tidy digits or a word such as `trey` stand for."""
    return int(word) if word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS else _NUMBERS.get(word)


def read_plural(word: str) -> int | None:
    """Return the number in a tidy word such as `treys`, `sixes` or `6's`."""
    numbers = (read_number(word.removesuffix(ending)) for ending in ("s", "es", "'s") if word.endswith(ending))
    return next((number for number in numbers if number is not None), None)


def read_pip(word: str) -> int | None:
    """Return the number in a tidy word, singular or plural."""
    number = read_number(word)
    return read_plural(word) if number is None else number
