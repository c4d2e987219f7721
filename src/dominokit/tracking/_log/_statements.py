"""What a line of a log says, as far as that can be told without looking at the table."""

from __future__ import annotations

import contextlib
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Final, Literal, NamedTuple

from dominokit.core._errors import InvalidNotation
from dominokit.core._moves import WAIVE, Claim
from dominokit.core._protocol import Game
from dominokit.core._seats import Viewer
from dominokit.core._tiles import Tile, parse_tiles
from dominokit.core.text._notation import is_a_move, trains_by_seat
from dominokit.core.text._spelling import read_number, tidy
from dominokit.core.text._wording import escaped, joined, listed, phrase, phrase_count, seat_name, shown, suggestion
from dominokit.tracking._log._text import check_decoded, plain_words, split_comments, unescaped

_NEW_HAND: Final = re.compile(r"[-=*_ \[]*(?:(?:(?:next|new) )?(?:hand|round|deal|mano) ?\d{0,16})?[-=*_:,; \]]*|next")
_BLOCK: Final = re.compile(r"(?:(?:the )?(?:game|hand) (?:is )?)?(?:block(?:ed)?|tranque|tranca|trancado|cierre)")
_MISDEAL: Final = re.compile(r"mis-?deal|re-?deal|mal reparto")
_BONEYARD: Final = re.compile(r"(?:the )?(?:boneyard|widow|stock|pozo)(?: is| holds)?[ :,;]+(.+)")
_HOLDS: Final = re.compile(
    r"(?:'s )?(?P<verb>holds?|held|has|have|had|shows?|showed|hand|tiles|tiene|tengo"
    r"|(?:(?:is|was|am) )?(?:left with|(?P<dealt>dealt)))(?![a-z])[ :,;]*(?P<what>.+?)(?P<left> left)?"
)
_SAYS_TILES: Final = ("hold", "holds", "held", "hand", "tiles")
_TOTAL: Final = re.compile(r"(?:a total of )?(\d{1,4}|[a-z]+) ?(?:pips?|points?|pts?|dots?|spots?|puntos?|tantos?)")
_TILE_COUNT: Final = re.compile(r"(\d\d?|[a-z]+) (?:tiles?|fichas?)")
_IS_OUT: Final = re.compile(
    r"(?:(?:is|am|goes|went) )?out|domino(?:e?s)?|(?:holds?|has|have) (?:nothing|none|no tiles)|no tiene nada"
)
_TO_MOVE: Final = re.compile(r"(?:(?:is|am) )?to (?:move|play)|(?:go|goes|went) first|(?:lead|start|begin)s?|sale")
_RESIGNS: Final = re.compile(r"resign(?:s|ed)?|(?:gives?|gave) up|concedes?|se rinde|me rindo")
_DRAWS: Final = re.compile(r"(?:draws?|drew|roba) (?:(twice)|([1-9]\d?|[a-z]+)( tiles?| times| fichas)?)")
_FIGURE: Final = re.compile(r"\(?(0|[1-9]\d{0,3})(?:(?<=\d\d)\.0)?\)?(?=$|[ ,;])")
_POINTS: Final = re.compile(
    r"\(?(?:(?:\+|= ?|(?:for|scores?|scored|scoring|anota) )(\d{1,4})(?: ?(?:points?|pts?|puntos?))?"
    r"|(\d{1,4}) ?(?:points?|pts?|puntos?))\)?(?=$|[ ,;.])"
)
_CORRECTION: Final = re.compile(
    r"correct:? (?:hand (\d{1,16})[ ,]+)?(?:(\d\d?[-|/:]\d\d?)|(?:move |#)?(\d{1,4})\b(?![-|/]))"
    r"[ :,]*(?:(?:to|is|was|with|a|por|->|=) )?(.+)"
)
_SPREADSHEET_DATE: Final = re.compile(r"\d\d?-(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b|\d\d?/\d\d?/\d{4}")
_NUMBERING: Final = re.compile(r"^(?:(?:\d{1,4}[.)]|[-*•]) |[,;]+ ?)")
_ROW_NUMBER: Final = re.compile(r"^\d{1,4}(?:[,; ]|: ) ?")
_BETWEEN: Final = re.compile(r"(?:[ ,;.:]|(?:and|then)\b)*")
_AFTER_A_NAME: Final = r"(?:[.!]?(?: ?(?:->|[:,;>=])| -| |$) ?|(?='s ))"
_MOST_WORDS: Final = 12  # in one move
_MOST_AMBIGUITIES: Final = 6  # in one line, since each doubles the work

# These keep their letter case, so they are read from the line as it was typed.
_EXACT_MOVE: Final = re.compile(r'(.+?): move "((?:[^"\\]|\\.)*+)"')
_WORD_AND_TEXT: Final = re.compile(r"[/:]?([a-z]+)(?:[\s:]+(.*))?", re.IGNORECASE | re.DOTALL)
_SIGNED: Final = re.compile(
    r"(?<=[\s:,;])(\+|[-−–])?(\d{1,16})\b(?![-−–%]|[.,:/|]\d)(?: ?(?:points?|pts?|puntos?)\b)?[\s:,;]*"
)
_NAME: Final = re.compile(r'"([^"]+)"|(\S+)')

_reads_as_a_move: Final = lru_cache(maxsize=4096)(is_a_move)  # The same few moves fill most logs.

_USAGE: Final = {
    "adjust": "adjust {name} -10 played out of turn",
    "comment": "comment a fine block",
    "correct": "correct 3 to 6-4",
    "names": "names Ann Bob",
    "pips": "pips {name} 10",
    "resign": "resign {name}",
    "tag": "tag Event Club night",
}


class Statement(NamedTuple):
    """One thing that a line says. Its `kind` decides which of the other fields count.

    Attributes:
        text: A move, a comment, or the reason for an adjustment.
        tiles: `None` for a boneyard that is in ascending order.
        number: Pips, points, or the number in its hand of a move to correct.
        words: Names, or a tag's name.
        hand: The hand of a move to correct, unless it is the last.
        inherits_seat: A move with no name of its own, after a move that had one.
    """

    kind: Literal[
        "move", "points", "comment", "holds", "dealt", "pips", "tile_count", "boneyard", "to_move", "new_hand",
        "blocked", "misdeal", "adjust", "correct", "resign", "names", "tag",
    ]  # fmt: skip
    seat: int | None = None
    text: str = ""
    tiles: tuple[Tile, ...] | None = ()
    number: int = 0
    words: tuple[str, ...] = ()
    hand: int | None = None
    inherits_seat: bool = False


class Ambiguity(NamedTuple):
    """A bare figure, with what it might say under each wording that would say only that."""

    figure: str
    meanings: dict[str, list[Statement]]


class _UnknownName(Exception):
    """A move follows this tidy word, which is no player's name."""


class LineParser:
    """Reads the lines of one match, whose players it knows by name."""

    def __init__(self, game: Game, names: tuple[str, ...] | None, me: Viewer) -> None:
        self._game, self._names = game, names
        self._plain_names = [plain_words(name) for name in names or ()]
        seats, uses = range(game.players), Counter(self._plain_names)
        self._seats = {f"{word} {seat}": seat for seat in seats for word in ("seat", "asiento", "jugador")}
        if isinstance(me, int):
            self._seats |= dict.fromkeys(("i", "me", "yo"), me)
        self._seats |= {name: seat for seat, name in enumerate(self._plain_names) if name and uses[name] == 1}
        self._seats |= {f"<seat {seat}>": seat for seat in seats}
        # No name can hide the form in angle brackets, which is why a writer falls back on it.
        called = sorted(self._seats, key=lambda name: (not re.fullmatch(r"<seat \d>", name), -len(name)))
        anybody = "|".join(map(re.escape, called))
        self._named = re.compile(rf"({anybody}){_AFTER_A_NAME}(.*)")
        holds = re.sub(r"\(\?P<\w+>", "(?:", _HOLDS.pattern)
        self._next_hand_shown = re.compile(rf"(?:[;,.]|\band\b) ?(?=(?:{anybody})[ :]+{holds})")

    def seat_called(self, name: str) -> int | None:
        """Return the seat that a name, or a word such as "seat 1", stands for."""
        return self._seats.get(plain_words(name))

    def label(self, seat: int) -> str:
        """Return the plainest word that stands for a seat."""
        labels = [*(self._names or ())[seat : seat + 1], seat_name(seat, None), f"<seat {seat}>"]
        return next(label for label in labels if escaped(label) == label and self.seat_called(label) == seat)

    def parse(self, line: str) -> list[Statement | Ambiguity]:
        """List what a line says, in order."""
        found: list[Statement | Ambiguity] = []
        for text, comment in split_comments(line):
            if (adjustment := self._adjustment(text.strip(), comment)) is not None:
                found.append(adjustment)
                if adjustment.text is comment:
                    continue
            elif text.strip():
                try:
                    found += self._typed_exactly(text.strip()) or self._sentence(plain_words(text))
                except _UnknownName as unknown:
                    raise self._nobody_called(unknown.args[0], text) from None
            if comment is not None:
                found.append(Statement("comment", text=comment))
        return found

    # Lines whose letter case is kept

    def _adjustment(self, text: str, comment: str | None) -> Statement | None:
        """Read "adjust Bob -10 reason". A reason that the line could not hold as it is stands in braces."""
        said = _WORD_AND_TEXT.fullmatch(text)
        if not said or said[1].lower() != "adjust":
            return None
        rest = said[2] or ""
        for points in _SIGNED.finditer(rest[:200]):
            seat = self.seat_called(rest[: points.start()].strip(" :,;\t"))
            if seat is not None:
                check_decoded(rest)
                reason = rest[points.end() :] or ("ruling" if comment is None else comment)
                return Statement(
                    "adjust", seat, reason, number=int(points[2]) * (1 if points[1] in (None, "+") else -1)
                )
        return None

    def _typed_exactly(self, text: str) -> list[Statement]:
        exact = _EXACT_MOVE.fullmatch(text)
        if exact and (seat := self.seat_called(exact[1])) is not None:
            return [Statement("move", seat, unescaped(exact[2]))]
        said = _WORD_AND_TEXT.fullmatch(text)
        word, rest = (said[1].lower(), said[2]) if said else ("", None)
        if not rest or word not in ("comment", "names", "tag") or self._subject(plain_words(text))[0] is not None:
            return []
        check_decoded(rest)
        if word == "comment":
            return [Statement("comment", text=rest)]
        if word == "tag":
            name, _, value = rest.partition(" ")
            return [Statement("tag", text=value.strip().strip('"'), words=(name.rstrip(":"),))]
        names = rest.split(",") if "," in rest else [one or other for one, other in _NAME.findall(rest)]
        return [Statement("names", words=tuple(name.strip() for name in names))]

    # All other lines

    def _sentence(self, text: str) -> list[Statement | Ambiguity]:
        text = _NUMBERING.sub("", text).rstrip(",; ")
        if self._subject(text)[0] is None:
            unnumbered = _ROW_NUMBER.sub("", text)
            if not is_a_move(text[: len(text) - len(unnumbered)].strip(",; ")) or re.match(r"\d[,; ]", text):
                text = unnumbered if self._subject(unnumbered)[0] is not None else text
        if _NEW_HAND.fullmatch(text):
            return [Statement("new_hand")] if re.search("[a-z]", text) else []
        if _BLOCK.fullmatch(text):
            return [Statement("blocked")]
        if _MISDEAL.fullmatch(text):
            return [Statement("misdeal")]
        if self._subject(text)[0] is None and (found := self._about_the_table(text)):
            return [found]
        return [each for part in self._next_hand_shown.split(text) for each in self._about_a_seat(part.strip())]

    def _about_the_table(self, text: str) -> Statement | None:
        if boneyard := _BONEYARD.fullmatch(text):
            if boneyard[1] in ("in order", "empty"):
                return Statement("boneyard", tiles=() if boneyard[1] == "empty" else None)
            with contextlib.suppress(InvalidNotation):  # "The widow" may be a move too.
                return Statement("boneyard", tiles=parse_tiles(boneyard[1]))
        if fix := _CORRECTION.fullmatch(text):
            hand, tiles = int(fix[1]) if fix[1] else None, parse_tiles(fix[2] or "")
            seat, move = self._subject(fix[4])
            if not move or (seat is not None and not self._first_move(move)):  # It may only look like a name.
                seat, move = None, fix[4]
            move = trains_by_seat(move, self._plain_names)
            return Statement("correct", seat, move, tiles, number=int(fix[3] or 0), hand=hand)
        word, _, rest = text.partition(" ")
        seat, rest = self._subject(rest)
        if word == "pips" and seat is not None and (total := read_number(rest)) is not None:
            return Statement("pips", seat, number=total)
        if word == "resign" and not rest and (seat is not None or "me" in self._seats):
            return Statement("resign", self._seats["me"] if seat is None else seat)
        return None

    def _about_a_seat(self, text: str) -> list[Statement | Ambiguity]:
        seat, rest = self._subject(text)
        if seat is not None:
            if _IS_OUT.fullmatch(rest):
                return [Statement("holds", seat)]
            if _TO_MOVE.fullmatch(rest):
                return [Statement("to_move", seat)]
            if _RESIGNS.fullmatch(rest):
                return [Statement("resign", seat)]
            if (holds := _HOLDS.fullmatch(rest)) and not _is_a_past_move(rest):
                return [self._held(seat, holds)]
            if (total := _TOTAL.fullmatch(rest)) and re.search("pip|dot|spot", rest) and total[1].isdigit():
                return [Statement("pips", seat, number=int(total[1]))]
            if not self._first_move(rest) and (noted := _POINTS.fullmatch(rest)):
                return [Statement("points", seat, number=int(noted[1] or noted[2]))]
        return list(self._moves(text))

    def _held(self, seat: int, holds: re.Match[str]) -> Statement | Ambiguity:
        """Read what a seat has. A bare figure may be a tile, a total of pips, or how many tiles are left."""
        what, who = holds["what"], self.label(seat)
        total = _TOTAL.fullmatch(what)
        if total and (pips := read_number(total[1])) is not None:
            called = Statement("pips", seat, number=pips)
            if WAIVE not in self._game.all_moves or not is_a_move(holds[0]):
                return called
            claim = Statement("move", seat, str(Claim(pips)))  # Where points are claimed, it is a way to say that too.
            return Ambiguity(what, {_has_pips(who, pips): [called], f"{who}: {claim.text}": [claim]})
        if (count := _TILE_COUNT.fullmatch(what)) and (tiles := read_number(count[1])) is not None:
            return Statement("tile_count", seat, number=tiles)
        figure = None if holds["dealt"] or re.match(r"0\d", what) else read_number(what)
        tile = _compact_tile(what)
        if figure is None or (tile and holds["verb"] in _SAYS_TILES):
            return Statement("dealt" if holds["dealt"] else "holds", seat, tiles=parse_tiles(what))
        meanings = {}
        if tile:
            meanings[phrase("{name} holds {tiles}", name=who, tiles=tile)] = [Statement("holds", seat, tiles=(tile,))]
        meanings[_has_pips(who, figure)] = [Statement("pips", seat, number=figure)]
        if holds["left"]:
            as_count = phrase_count("{name} has {n} tile", "{name} has {n} tiles", figure, name=who)
            meanings[as_count] = [Statement("tile_count", seat, number=figure)]
        return Ambiguity(what, meanings)

    def _subject(self, text: str) -> tuple[int | None, str]:
        """Split off the name with which some text begins."""
        named = self._named.fullmatch(text)
        return (self._seats[named[1]], named[2]) if named else (None, text)

    # Moves

    def _moves(self, text: str) -> Iterator[Statement | Ambiguity]:
        """Split a line into moves, and the points noted after them."""
        # Where tiles are written as two digits all along a line, none of them is a note of points.
        is_compact = len(re.findall(r"(?<![^ ,;])\d\d(?![^ ,;@])", text)) > 2 and not re.search(r"\d[-|/:]\d", text)
        seat: int | None = None
        ambiguities, last = 0, ""
        while text:
            named, rest = self._subject(text)
            move = self._first_move(rest) if named is not None else None
            if move is None:  # It may only look like a name, as in "trey blank".
                named, rest, move = None, text, self._first_move(text)
            seat = seat if named is None else named
            said = Statement("move", seat, move or "", inherits_seat=seat is not None and named is None)
            noted = None
            if last and named is None and not is_compact and ambiguities < _MOST_AMBIGUITIES:
                noted = _POINTS.match(rest) or _FIGURE.match(rest)
            if noted and noted.end() >= len(move or ""):
                points = Statement("points", number=int(noted[1] or noted[2]))
                tile = _compact_tile(str(points.number)) or points.number
                meanings = {f"{last}, {tile}": [said]} if move and noted.re is _FIGURE else {}
                meanings[f"{last} +{points.number}"] = [points]
                found: list[Statement | Ambiguity] = [Ambiguity(noted[0], meanings)]
                move, last = noted[0], ""
            elif move is None:
                raise self._unreadable(text, begins_line=not last)
            else:
                found, last = self._repeated(said), move
            ambiguities += isinstance(found[0], Ambiguity)
            yield from found
            text = _BETWEEN.sub("", rest[len(move) :], count=1)

    def _first_move(self, text: str) -> str | None:
        """Return the longest run of words with which some text begins that reads as a move."""
        for word in reversed([*re.finditer(r"[^ ,;]+", text[: _MOST_WORDS * 20])][:_MOST_WORDS]):
            move = text[: word.end()].rstrip(".")
            if word[0] == "and":  # It may stand between tiles, but here it begins the next move.
                continue
            if (
                _times_drawn(move)
                or _reads_as_a_move(trains_by_seat(move, self._plain_names))
                or move in self._own_moves
            ):
                return move
        return None

    @cached_property
    def _own_moves(self) -> set[str]:
        """The text of each move of this game, which may be a user's own and have others than ours."""
        return {tidy(str(move), "a move") for move in self._game.all_moves}

    def _repeated(self, said: Statement) -> list[Statement | Ambiguity]:
        """Spell out "draws 3". Two digits may be the tile that was drawn instead."""
        times = _times_drawn(said.text)
        if not times:
            return [said._replace(text=trains_by_seat(said.text, self._plain_names))]
        first = said._replace(text="draw")
        draws = [first, *[first._replace(inherits_seat=said.seat is not None)] * (times - 1)]
        figure = said.text.rpartition(" ")[2]
        if tile := _compact_tile(figure):
            who = [] if said.seat is None else [self.label(said.seat)]
            as_tile, as_count = phrase("draws {tile}", tile=tile), phrase("draws {count} tiles", count=times)
            return [Ambiguity(figure, {joined([*who, as_tile], " "): [said], joined([*who, as_count], " "): draws})]
        return [*draws]

    def _unreadable(self, text: str, begins_line: bool) -> Exception:
        check_decoded(text)
        seat, rest = self._subject(text)
        who = self.label(seat or 0)
        if seat is None and (usage := _USAGE.get(text.partition(" ")[0])):
            why = phrase("write it as in {example}", example=shown(usage.format(name=who)))
            return InvalidNotation(why, code="unreadable_line", text=text)
        if re.fullmatch(r"\[[a-z]+ .*", text):
            why = phrase("a heading's text goes in double quotes, as in {example}", example='[Event "Club night"]')
            return InvalidNotation(why, code="unreadable_line", text=text)
        if _SPREADSHEET_DATE.match(rest):
            why = phrase(
                "{text} looks like a tile that a spreadsheet took for a date; write it as 6|4", text=shown(rest)
            )
            return InvalidNotation(why, code="unreadable_line", text=text)
        name, *after = re.split(r"[:;,] ?| (?=\w)" if begins_line else ": ?", text, maxsplit=1)
        if seat is None and after and (self._begins_with_a_move(after[0]) or _HOLDS.fullmatch(after[0])):
            return _UnknownName(name)
        why = phrase(
            "cannot read {text} as a move; write a line such as '6-4', '{name}: 6-4 left', '{name} passes' "
            "or '{name} holds 3-2 0-0'",
            text=shown(rest or text),
            name=who,
        )
        return InvalidNotation(why, code="unreadable_move", text=rest or text)

    def _nobody_called(self, plain_name: str, line: str) -> InvalidNotation:
        typed = (word.strip('"') for word in re.split(r"[\s:;,]+", line) if plain_words(word) == plain_name)
        name = next(typed, plain_name)
        near = suggestion(plain_name, self._plain_names)
        if self._names:
            players = listed([seat_name(seat, self._names) for seat in range(self._game.players)], "and")
            why = phrase(
                "nobody is called {name}{near}; the players are {players}",
                name=shown(name),
                near=near,
                players=players,
            )
        else:
            why = phrase(
                "nobody is called {name}; list the players with --names, or in a heading such as {example}",
                name=shown(name),
                example='[Names "Ann" "Bob"]',
            )
        return InvalidNotation(why, code="unknown_player", name=name)

    def _begins_with_a_move(self, text: str) -> bool:
        """Tell the move after an unknown name from the end of a title, such as "All Fives" or "Table 3"."""
        move = self._first_move(text)
        return move is not None and not re.fullmatch(r"\d|[a-z]+s", move.removesuffix("passes").removesuffix("pass"))


def _is_a_past_move(text: str) -> bool:
    """Tell "has played 3-1 left" from "has 3-1 left", "has 3" and "has 3 points"."""
    what = text.partition(" ")[2].removesuffix(" left")
    with contextlib.suppress(InvalidNotation):
        parse_tiles(what)
        return False
    return read_number(what) is None and not _TOTAL.fullmatch(what) and is_a_move(text)


def _has_pips(name: str, pips: int) -> str:
    return phrase_count("{name} has {n} pip", "{name} has {n} pips", pips, name=name)


def _compact_tile(figure: str) -> Tile | None:
    return Tile(int(figure[0]), int(figure[1])) if re.fullmatch("[0-9]{2}", figure) else None


def _times_drawn(move: str) -> int | None:
    draws = _DRAWS.fullmatch(move)
    return None if not draws else 2 if draws[1] else read_number(draws[2])
