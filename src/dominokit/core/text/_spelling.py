"""Reading numbers and tiles as people type them, whichever keyboard they came from."""

import re
import unicodedata

from dominokit.core._checks import MAX_PIP, MAX_TEXT
from dominokit.core._errors import InvalidNotation
from dominokit.core.text._wording import phrase, shown

_COUNTING = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis "
    "diecisiete dieciocho diecinueve",
)
_NUMBERS = {word: number for words in _COUNTING for number, word in enumerate(words.split())}
_NUMBERS.update(blank=0, nought=0, blanca=0, blanco=0, ace=1, pito=1, deuce=2, trey=3, tray=3)
_MOST_DIGITS = 6

_ALIKE = {"-": "−ー⁃˗─━➖", "|": "¦│┃∣ǀ", "/": "⁄∕", ":": "∶꞉", ",": "、،", ".": "。", "[": "【", "]": "】", "'": "ʼ„"}
_ALIKE["x"] = "×✕"
_PLAIN_OF = {character: plain for plain, alike in _ALIKE.items() for character in alike}
# Dashes, quotation marks, and then what is invisible or only decorates the character before it.
_PLAIN_OF_CATEGORY = {"Pd": "-", "Pi": "'", "Pf": "'", "Cf": "", "Mn": "", "Me": ""}
_FIRST_PICTURES = (0x1F031, 0x1F063)  # Unicode's 49 lying and 49 standing dominoes


def tidy(text: object, what: str) -> str:
    """Bring typed text to lower case, with ASCII digits and dashes, single spaces and `;` between lines."""
    if not isinstance(text, str):
        raise InvalidNotation(f"{what} must be given as text, not {shown(text)}", code="wrong_type", what=what)
    if len(text) > MAX_TEXT:
        raise InvalidNotation(
            f"the text is {len(text):,} characters long; the limit is {MAX_TEXT:,}",
            code="too_large",
            what="characters",
            maximum=MAX_TEXT,
        )
    if not text.isascii():
        # One character at a time, because normalising a long run of accents is quadratic.
        text = "".join(_plain(part) for character in text for part in unicodedata.normalize("NFKD", character))
    lines = (" ".join(line.split()) for line in text.casefold().splitlines())
    return ";".join(filter(None, lines)).strip(" .!¡'\"`")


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


_AS_WRITTEN = {f"{high}-{low}": (high, low) for high in range(MAX_PIP + 1) for low in range(high + 1)}

_WORD = r"[a-z]+(?![a-z])"
_HALF = rf"(\d\d?(?!\d)|{_WORD})"
_PIP = rf"([01]?\d(?!\d)|{_WORD})"  # so that [64, 55] is two tiles
_POINT = r"(?:\.0*)?"  # only in brackets, since "6.0 5.0" may be two tiles
_DOUBLE = r"(?:double|doble|mula de)"
_DIGIT = rf"(\d(?!\d)|{_WORD})"
_JOIN = r" ?(?:-+|[:|/*_]|x(?![a-z])) ?"
_FILLER = r"\b(?:and|the|an?|y|el|la)\b"
_FORMS = (
    rf"{_DOUBLE}(?: ?- ?| )?(\d\d?(?:'?s)?(?!\d)|{_WORD})",  # double six
    rf"{_HALF}[ -]doble\b",  # seis doble
    rf"{_HALF}{_JOIN}{_HALF}",  # 6-4
    rf"(?:tile)?[\[({{] ?(?!{_DOUBLE}|{_FILLER}){_PIP}{_POINT}(?: ?, ?| )(?!doble){_PIP}{_POINT} ?[\])}}]",  # (6, 4)
    rf"{_DIGIT} (?!double){_DIGIT}(?!{_JOIN})",  # six four
    r"(\d)(\d)(?![\d:|/-])",  # 64
)
_TOKEN = "|".join((_FILLER, *_FORMS, r"[ ,;&\[\](){}<>'\"]"))  # a tile, or what may stand between two


def read_tiles(text: object) -> list[tuple[int, int]]:
    """Return the two numbers of each tile in the text."""
    if isinstance(text, str) and len(text) <= MAX_TEXT:
        words = text.split()
        if all(word in _AS_WRITTEN for word in words):
            return [_AS_WRITTEN[word] for word in words]
    clean = tidy(text, "tiles")
    if re.fullmatch(r"1[0-8][ ,]+1[0-8]", clean):
        a, b = clean[:2], clean[-2:]
        raise InvalidNotation(
            phrase(
                "{text} could be one tile or two; write {one}, or {two}",
                text=shown(text),
                one=f"{a}-{b}",
                two=f"1-{a[1]} 1-{b[1]}",
            ),
            code="ambiguous_tiles",
            text=text,
        )
    return _scan(clean)


def read_tile(text: object) -> tuple[int, int]:
    """Return the two numbers of the one tile in the text."""
    if isinstance(text, str) and text in _AS_WRITTEN:
        return _AS_WRITTEN[text]
    clean = tidy(text, "a tile")
    apart = re.fullmatch(rf"{_PIP}(?: ?, ?| ){_PIP}", clean)
    found = [_pair(apart)] if apart and None not in map(read_number, apart.groups()) else _scan(clean)
    if len(found) > 1:
        raise InvalidNotation(
            phrase("{text} names {count} tiles; give one, such as 6-4", text=shown(text), count=len(found)),
            code="not_one_tile",
            text=text,
            tiles=found,
        )
    if not found:
        raise _unreadable(text)
    return found[0]


def _scan(text: str) -> list[tuple[int, int]]:
    tokens = re.compile(_TOKEN)
    found: list[tuple[int, int]] = []
    at = 0
    while at < len(text):
        token = tokens.match(text, at)
        if token is None:
            raise _unreadable(re.split("[ ;]", text[:at])[-1] + re.split("[ ;]", text[at:])[0])
        if token.lastindex:
            found.append(_pair(token))
        at = token.end()
    return found


def _pair(token: re.Match[str]) -> tuple[int, int]:
    halves = [half for half in token.groups() if half]
    a, b = map(read_number, halves) if len(halves) == 2 else [read_pip(halves[0])] * 2
    if a is None or b is None:
        raise _unreadable(token[0])
    if max(a, b) > MAX_PIP:
        raise InvalidNotation(
            phrase("{text} is not a tile: the largest set is double-{pip}", text=f"{a}-{b}", pip=MAX_PIP),
            code="not_a_tile",
            text=f"{a}-{b}",
        )
    return a, b


def _unreadable(text: object) -> InvalidNotation:
    return InvalidNotation(
        phrase("cannot read {text} as a tile; write its two numbers, such as 6-4 or 12-10", text=shown(text)),
        code="not_a_tile",
        text=text,
    )
