"""Reading tiles as people type them."""

import re
import unicodedata

from dominokit.core._errors import InvalidNotation
from dominokit.core._limits import MAX_PIP, MAX_TEXT
from dominokit.core._wording import shown

_COUNTING = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
NUMBER_WORDS = {word: n for n, word in enumerate([*_COUNTING.split(), "sixteen", "seventeen", "eighteen"])}
NUMBER_WORDS.update(blank=0, nought=0, ace=1, deuce=2, trey=3, tray=3)

_LOOKALIKES = {"−": "-", "ー": "-", "⁃": "-", "˗": "-", "─": "-", "¦": "|", "│": "|", "∣": "|", "⁄": "/", "∕": "/"}
_LOOKALIKES.update({"∶": ":", "、": ",", "،": ",", "。": ".", "【": "[", "】": "]"})
_FIRST_PICTURES = (0x1F031, 0x1F063)  # Unicode's 49 lying and 49 standing dominoes

_HALF = r"(?:\d{1,2}(?!\d)|[a-z]+(?![a-z]))"
_JOIN = r" ?(?:-+|[:|/]) ?"
_TILE = (
    rf"double(?: ?- ?| )?(?P<double>{_HALF})"
    rf"|(?P<a>{_HALF}){_JOIN}(?P<b>{_HALF})"
    rf"|[\[(] ?(?P<c>{_HALF})(?: ?, ?| )(?P<d>{_HALF}) ?[\])]"
    rf"|(?P<e>\d(?!\d)|[a-z]+) (?!double)(?P<f>\d(?!\d)|[a-z]+(?![a-z]))(?!{_JOIN})"
    rf"|(?P<g>\d)(?P<h>\d)(?!\d)"
)
_BETWEEN = r"(?:[ ,;\])'\"]|\band\b)*"


def tidy(text: object, what: str) -> str:
    """Bring typed text to lower-case ASCII digits, dashes and single spaces; lines end in `;`."""
    if not isinstance(text, str):
        raise InvalidNotation(f"{what} must be given as text, not {shown(text)}")
    if len(text) > MAX_TEXT:
        raise InvalidNotation(f"the text is {len(text):,} characters long; the limit is {MAX_TEXT:,}")
    if not text.isascii():
        text = "".join(map(_plain, unicodedata.normalize("NFKC", text)))
    lines = (" ".join(line.split()) for line in text.casefold().splitlines())
    return ";".join(filter(None, lines)).strip(" .!'\"`")


def _plain(character: str) -> str:
    for first in _FIRST_PICTURES:
        if 0 <= ord(character) - first < 49:
            return " {}-{} ".format(*divmod(ord(character) - first, 7))
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.digit(character))
    by_category = {"Pd": "-", "Cf": "", "Mn": "", "Me": "", "Pi": "'", "Pf": "'"}
    return by_category.get(category, _LOOKALIKES.get(character, character))


def read_number(word: str) -> int | None:
    """Return the number that tidy digits or a word such as `trey` stand for."""
    return int(word) if word.isascii() and word.isdigit() and len(word) < 7 else NUMBER_WORDS.get(word)


def _pair(halves: list[str], text: str) -> tuple[int, int]:
    a, b = read_number(halves[0]), read_number(halves[-1])
    if a is None or b is None:
        raise _unreadable(text)
    if max(a, b) > MAX_PIP:
        raise InvalidNotation(f"{a}-{b} is not a tile: the largest set is double-{MAX_PIP}")
    return a, b


def _unreadable(text: str) -> InvalidNotation:
    return InvalidNotation(f"cannot read {shown(text)} as a tile; write its two numbers, such as 6-4 or 12-10")


def _scan(text: str) -> list[tuple[int, int]]:
    tile, between = re.compile(_TILE), re.compile(_BETWEEN)
    found: list[tuple[int, int]] = []
    at = 0
    while True:
        gap = between.match(text, at)
        at = gap.end() if gap else at
        if at == len(text):
            return found
        match = tile.match(text, at)
        if match:
            found.append(_pair([half for half in match.groups() if half], match[0]))
            at = match.end()
        elif text[at] in "[(":
            at += 1
        else:
            start = text.rfind(" ", 0, at + 1) + 1
            raise _unreadable(text[start:].split(" ", 1)[0])


def read_tiles(text: object) -> list[tuple[int, int]]:
    """Return the two numbers of each tile in the text."""
    clean = tidy(text, "tiles")
    if re.fullmatch(r"1[0-8][ ,]+1[0-8]", clean):
        a, b = clean[:2], clean[-2:]
        raise InvalidNotation(f"{shown(text)} could be one tile or two; write {a}-{b}, or 1-{a[1]} 1-{b[1]}")
    return _scan(clean)


def read_tile(text: object) -> tuple[int, int]:
    """Return the two numbers of the one tile in the text."""
    clean = tidy(text, "a tile")
    apart = re.fullmatch(r"(\d{1,2})(?: ?, ?| )(\d{1,2})", clean)
    if apart and max(map(int, apart.groups())) <= MAX_PIP:
        return int(apart[1]), int(apart[2])
    found = _scan(clean)
    if len(found) > 1:
        raise InvalidNotation(f"{shown(text)} names {len(found)} tiles; give one, such as 6-4")
    if not found:
        raise _unreadable(str(text))
    return found[0]
