"""Pieces of the sentences in errors and events."""

import re
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, Self

_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2
_HARMLESS = "\u200c\u200d\xa0"  # the joiners and the no-break space, which are part of real names


class Phrase(str):
    """English text that remembers its message and fields, so that `Words` can say it in another language.

    Joining one to other text gives a plain string. To keep it, make it a field of another phrase.
    """

    message: str
    fields: Mapping[str, object]
    plural: str | None
    number: int

    def __new__(cls, message: str, fields: Mapping[str, object], plural: str | None = None, number: int = 1) -> Self:
        made = super().__new__(cls, (message if plural is None or abs(number) == 1 else plural).format(**fields))
        made.message, made.fields, made.plural, made.number = message, fields, plural, number
        return made

    def __reduce__(self) -> tuple[object, ...]:
        return Phrase, (self.message, self.fields, self.plural, self.number)


def phrase(message: str, /, **fields: object) -> str:
    """Fill in a message that a player may read in another language."""
    return Phrase(message, fields)


def phrase_count(one: str, many: str, n: int, /, **fields: object) -> str:
    """Make the phrase that goes with the number `n`, which is also a field."""
    return Phrase(one, {"n": n, **fields}, many, n)


def message(text: str) -> str:
    """Mark a constant as a message for translators."""
    return text


SEAT: Final = message("seat {seat}")


def shown(value: object) -> str:
    """Quote a caller's value: short, on one line, and with control characters escaped."""
    try:
        text = _SHORT.repr(value)
    except ValueError:
        return "a number too long to show"
    return escaped(text)


def escaped(text: object) -> str:
    """Write out the characters that would break a line or that a terminal would obey."""
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in str(text))


def joined(items: Iterable[object], between: str = ", ") -> str:
    """Join items, and keep any phrases among them."""
    fields = {f"item{at}": item for at, item in enumerate(items)}
    return Phrase(between.join(f"{{{name}}}" for name in fields), fields)


def listed(items: Iterable[object], last: str = "or", most: int = 12) -> str:
    """Join items as in "a, b or c". `last` is "or" or "and"."""
    found = list(items)
    if len(found) > most:
        found[most - 1 :] = [phrase("{n} more", n=len(found) - most + 1)]
    if len(found) < 2:
        return joined(found)
    template = message("{others} and {last}") if last == "and" else message("{others} or {last}")
    return phrase(template, others=joined(found[:-1]), last=found[-1])


def counted(number: int, noun: str) -> str:
    """Write "1 tile" or "3 tiles"."""
    return f"{number} {noun}{'' if number == 1 else 's'}"


def seat_name(seat: int, names: Sequence[str] | None) -> str:
    """Write "seat 1", or its name if the seats have names."""
    return escaped(names[seat]) if names else phrase(SEAT, seat=seat)


def suggestion(word: object, choices: Iterable[str]) -> str:
    """Return " (did you mean …?)" for the nearest choice that the word could be a slip for, or else nothing."""
    import difflib

    typed = word[:60].lower() if isinstance(word, str) else ""
    near = (choice for choice in difflib.get_close_matches(typed, list(choices)) if _is_slip_for(typed, choice))
    return next((phrase(" (did you mean {choice}?)", choice=repr(choice)) for choice in near), "")


def _is_slip_for(typed: str, choice: str) -> bool:
    """Say whether every word of a name is only misspelt or cut short. Opposites differ by more, or by a whole word."""
    mine, theirs = (re.findall(r"[^\W_]+", name.lower()) for name in (typed, choice))
    if len(mine) != len(theirs):
        return _one_letter_apart("".join(mine), "".join(theirs))
    return all(one[:3] == other[:3] or _one_letter_apart(one, other) for one, other in zip(mine, theirs, strict=True))


def _one_letter_apart(one: str, other: str) -> bool:
    mine, theirs = ({word[:at] + word[at + 1 :] for at in range(len(word) + 1)} for word in (one, other))
    return not mine.isdisjoint(theirs)


_SUITS: Final = (
    *(phrase("blanks"), phrase("ones"), phrase("twos"), phrase("threes"), phrase("fours")),
    *(phrase("fives"), phrase("sixes"), phrase("sevens"), phrase("eights"), phrase("nines")),
)
_CONTRACTS: Final = {"doubles": phrase("doubles"), "none": phrase("no trumps"), "sevens": _SUITS[7]}


def suit_name(pip: int) -> str:
    """Name the tiles that carry a number: "sixes"."""
    return _SUITS[pip] if 0 <= pip < len(_SUITS) else phrase("{pip}s", pip=pip)


def trump_name(suit: int | str) -> str:
    """Name a suit, or a contract without trumps."""
    return suit_name(suit) if isinstance(suit, int) else _CONTRACTS.get(suit, suit)
