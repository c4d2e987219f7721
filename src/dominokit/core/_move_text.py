"""Reading moves as people type them. Each engine then matches the reading to a legal move."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from dominokit.core._errors import InvalidNotation
from dominokit.core._moves import DRAW, PASS, WAIVE, AnyMove, Bid, Claim, Clear, Play, Remove, Suit, Trump
from dominokit.core._refusals import choices, hand_over
from dominokit.core._tile_text import read_number, tidy
from dominokit.core._tiles import Tile
from dominokit.core._wording import shown

Expecting = Literal["tile", "bid", "trump", "claim"]


class PlayOn(NamedTuple):
    """A tile for the end that shows a number, or for a train: "own", "mexican" or a seat's."""

    tile: Tile
    pip: int | None = None
    train: int | str | None = None


_WORDS: dict[str, AnyMove] = {"draw": DRAW, "pass": PASS, "knock": PASS, "waive": WAIVE, "no claim": WAIVE}
_SUIT_WORDS: dict[str, Suit] = {"doubles": "doubles", "double": "doubles", "none": "none", "no": "none"}
_SUIT_WORDS.update(dict.fromkeys(("follow me", "follow-me", "no trump", "no trumps", "no-trump"), "none"))
_SUIT_WORDS.update(dict.fromkeys(("notrump", "no-trumps"), "none"))
_SUIT_WORDS.update(dict.fromkeys(("nello", "nel-o", "nell-o", "nelo"), "nello"))
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "eighty": 80}
_MARK = 42


def read_move(text: object, expecting: Expecting, legal: Sequence[object]) -> AnyMove | PlayOn:
    """Read a move. `expecting` settles what a bare number is: `31` may be a bid or a tile."""
    if not legal:
        raise hand_over(text)
    clean = tidy(text, "a move")
    try:
        return _read(clean, expecting)
    except InvalidNotation:
        raise InvalidNotation(f"cannot read {shown(text)} as a move; {choices(legal)}") from None


def _read(text: str, expecting: Expecting) -> AnyMove | PlayOn:
    if text in _WORDS:
        return WAIVE if expecting == "claim" and _WORDS[text] == PASS else _WORDS[text]
    said = re.fullmatch(r"(bid|claim|muggins|trumps?|remove|clear|play|lay)(?![a-z])[ :,!]*(.*)", text)
    verb, rest = said.groups() if said else ("", text)
    if verb in ("remove", "clear"):
        return (Remove if verb == "remove" else Clear)(Tile.parse(rest))
    if verb in ("play", "lay"):
        return _read_play(rest)
    kind = {"muggins": "claim", "trumps": "trump", "": expecting}.get(verb, verb)
    marks = re.fullmatch(r"(\w+?) ?marks?", rest)
    number = _read_points(marks[1] if marks else rest)
    if number is not None and (marks or kind == "bid"):
        return Bid(min(number, 999) * _MARK if marks else number)
    if number is not None and kind == "claim":
        return Claim(number)
    suit = _read_suit(rest, kind == "trump")
    if suit is not None and verb in ("", "trump", "trumps"):
        return Trump(suit)
    return _read_play(text)


def _read_points(text: str) -> int | None:
    tens, _, units = text.replace("-", " ").partition(" ")
    if tens not in _TENS:
        return 1 if text == "a" else read_number(text)
    extra = read_number(units or "0")
    return _TENS[tens] + extra if extra is not None and extra < 10 else None


def _read_suit(text: str, expected: bool) -> Suit | None:
    if text not in _SUIT_WORDS:
        text = re.sub(r" (?:are )?trumps?$", "", text)
    if text in _SUIT_WORDS:
        return _SUIT_WORDS[text]
    for ending in ("s", "es", "'s", "" if expected else "s"):
        number = read_number(text.removesuffix(ending)) if text.endswith(ending) else None
        if number is not None:
            return number
    return None


def _read_play(text: str) -> Play | PlayOn:
    aimed = re.fullmatch(r"(.+?)(?:@ ?|(?<![a-z])(?:at|on|to) (?:the )?end ?)(\d{1,6})", text)
    if aimed:
        return Play(Tile.parse(aimed[1]), int(aimed[2]))
    placed = re.fullmatch(r"(.+?)(?<![a-z])(?:onto|on|to)(?: the| an?)?(?: |(?=\d))(.+)", text)
    if not placed:
        return Play(Tile.parse(text))
    tile, where = Tile.parse(placed[1]), placed[2]
    if where.removesuffix(" train") in ("my", "mine", "own", "my own", "mexican"):
        return PlayOn(tile, train="mexican" if where.startswith("mexican") else "own")
    train = re.fullmatch(r"(?:train|seat) ?(\d)", where)
    if train:
        return PlayOn(tile, train=int(train[1]))
    pip = _read_suit(where, expected=True)
    if not isinstance(pip, int):
        raise InvalidNotation(where)
    return PlayOn(tile, pip=pip)
