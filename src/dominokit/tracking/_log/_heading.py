"""The heading of a log: the lines in square brackets that say what is known before the first deal."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Final

import attrs

from dominokit.core._checks import checked_names, checked_tags
from dominokit.core._errors import DominoError, InvalidNotation, InvalidRecord
from dominokit.core._protocol import Game
from dominokit.core._results import Standing
from dominokit.core._seats import SPECTATOR, Viewer
from dominokit.core._shuffle import checked_seed
from dominokit.core.text._wording import shown
from dominokit.match._door import Position, game_text, read_game_text, read_json, read_standing
from dominokit.tracking._log._statements import LineParser
from dominokit.tracking._log._text import Line, quoted, unescaped

_QUOTED: Final = r""""(?:[^"\\]|\\.)*+"|[“„”][^“”]*+[”“]|'[^']*+'|[‘’][^‘’]*+’"""
_BARE_NAME: Final = r"[^\W\d][\w-]*"
_BEGINS: Final = re.compile(rf"""\[\s*(?:{_BARE_NAME}[\s:=]*|"(?:[^"\\]|\\.)*+"\s+)["'“„”‘’]""")
_ENTRY: Final = re.compile(rf"\[\s*({_BARE_NAME}|{_QUOTED})[\s:=]*((?:(?:{_QUOTED})[\s,]*)+)\][\s,;]*(?:#.*)?")
_NOBODY: Final = "spectator"
_OWN_NAMES: Final = ("game", "position", "names", "viewer", "seed", "standing")  # Each is read after those it needs.


@attrs.frozen
class LogHeading:
    """What is known of a match before its first deal.

    Attributes:
        viewer: Whose tiles a tracker knows. It is `None` unless the log says that it is a tracker's.
    """

    game: Game
    names: tuple[str, ...] | None = None
    viewer: Viewer | None = None
    tags: Mapping[str, str] = attrs.field(factory=dict)
    seed: int | None = None
    standing: Standing | None = None
    position: Position | None = None

    @property
    def me(self) -> Viewer:
        """The seat whose tiles are known, or `SPECTATOR`."""
        return SPECTATOR if self.viewer is None else self.viewer

    def parser(self) -> LineParser:
        """Make the reader of the lines under this heading."""
        return LineParser(self.game, self.names, self.me)

    def lines(self) -> Iterator[str]:
        """Write the heading."""
        yield _entry("Game", game_text(self.game))
        if self.names:
            yield _entry("Names", *self.names)
        for name, text in sorted(self.tags.items()):
            is_plain = re.fullmatch(_BARE_NAME, name) and name.casefold() not in _OWN_NAMES
            yield _entry(name if is_plain else quoted(name), text)
        if self.viewer is not None:
            label = _NOBODY if self.viewer is SPECTATOR else self.parser().label(self.viewer)
            yield _entry(
                "Viewer", f"<seat {self.viewer}>" if self.viewer is not SPECTATOR and label == _NOBODY else label
            )
        if self.seed is not None:
            yield _entry("Seed", str(self.seed))
        if self.position is not None:
            yield _entry("Position", str(self.position))
        elif self.standing is not None and self.standing != Standing((0,) * self.game.players):
            yield _entry("Standing", *_standing_texts(self.standing))


def _entry(name: str, *texts: str) -> str:
    return f"[{name} {' '.join(map(quoted, texts))}]"


def _standing_texts(standing: Standing) -> list[str]:
    facts: dict[str, object] = {"hands_played": standing.hands_played or None, "leader": standing.leader}
    facts |= {"carried": standing.carried or None, **{f"memory.{name}": kept for name, kept in standing.memory.items()}}
    settings = [f"{name}={json.dumps(fact)}" for name, fact in facts.items() if fact is not None]
    return [" ".join(map(str, standing.scores)), *settings]


def heading_name(line: Line) -> str | None:
    """Return the name in a line of a heading, or `None` for any other line."""
    if not _BEGINS.match(line.text):
        return None
    entry = _ENTRY.fullmatch(line.text)
    name = entry[1] if entry else line.text
    return name.casefold() if name.casefold() in _OWN_NAMES else name


def read_heading(lines: Sequence[Line], game: Game | None) -> LogHeading:
    """Read a heading, which may have no lines. The `game` serves if it names none, or names just that one."""
    own: dict[str, tuple[Line, list[str]]] = {}
    tags: dict[str, str] = {}
    for line in lines:
        with line.blamed():
            name, is_own, texts = _read_entry(line.text)
            if name in (own if is_own else tags):
                raise InvalidNotation(f"the heading gives {shown(name)} twice; keep one", code="repeated_key", key=name)
            if is_own:
                own[name] = line, texts
            else:
                tags[name] = texts[0]
                checked_tags(tags)
    heading = None if game is None else LogHeading(game)
    for name in sorted(own, key=_OWN_NAMES.index):
        line, texts = own[name]
        with line.blamed():
            heading = _with_entry(heading, name, texts)
    if heading is None and lines:
        raise lines[0].fault(_no_game())
    if heading is None:
        why = (
            "this is neither a record nor a log that names its game; begin it with a line such as "
            "[Game \"all-fives\"], and put '#' before any title above that"
        )
        raise InvalidRecord(why, code="no_game")
    return attrs.evolve(heading, tags=tags)


def _no_game() -> InvalidRecord:
    why = 'a heading begins a match, so it must name its game with a line such as [Game "all-fives"]'
    return InvalidRecord(why, code="no_game")


def _read_entry(text: str) -> tuple[str, bool, list[str]]:
    """Return a line's name, whether that is one of the log's own and not a tag's, and its texts."""
    entry = _ENTRY.fullmatch(text)
    if entry is None:
        why = r'a heading is written [Event "Club night"], one to a line, with \" for a quotation mark in its text'
        raise InvalidNotation(why, code="unreadable_line", text=text)
    name, texts = entry[1], [unescaped(found[1:-1]) for found in re.findall(_QUOTED, entry[2])]
    is_own = name.casefold() in _OWN_NAMES
    name = name.casefold() if is_own else name if re.fullmatch(_BARE_NAME, name) else unescaped(name[1:-1])
    if len(texts) > 1 and not (is_own and name in ("names", "standing")):
        why = rf"{shown(name)} takes one text; write \" for a quotation mark in it"
        raise InvalidNotation(why, code="unreadable_line", text=text)
    return name, is_own, texts


def _with_entry(heading: LogHeading | None, name: str, texts: list[str]) -> LogHeading:
    text = texts[0]
    if name == "game":
        # A program's own game need not be registered if it is given.
        return heading if heading and game_text(heading.game) == text else LogHeading(read_game_text(text))
    if name == "position":
        position = Position.parse(text, heading.game if heading else None)
        return LogHeading(position.game, position=position)
    if heading is None:
        raise _no_game()
    if name == "names":
        names = [each.strip() for each in text.split(",")] if len(texts) == 1 < heading.game.players else texts
        return attrs.evolve(heading, names=checked_names(names, heading.game.players))
    if name == "viewer":
        return attrs.evolve(heading, viewer=_viewer(text, heading))
    if name == "seed":
        if not re.fullmatch(r"-?[0-9]{1,200}", text.strip()):
            raise InvalidNotation(f"the seed must be a whole number, not {shown(text)}", code="wrong_type", what="seed")
        return attrs.evolve(heading, seed=checked_seed(int(text)))
    if heading.position is not None:
        raise DominoError("a position has its own scores, so leave the standing out", code="repeated_key", key=name)
    return attrs.evolve(heading, standing=_standing(texts, heading.game))


def _viewer(text: str, heading: LogHeading) -> Viewer:
    seat = None if text == _NOBODY else heading.parser().seat_called(text)
    if seat is None and text.lower() != _NOBODY:
        why = f'the viewer must be a player\'s name, a seat such as "seat 0", or "spectator", not {shown(text)}'
        raise InvalidNotation(why, code="unknown_player", name=text)
    return SPECTATOR if seat is None else seat


def _standing(texts: list[str], game: Game) -> Standing:
    scores, *settings = texts
    if not re.fullmatch(r"(?:[\s,]*-?[0-9]{1,16}\b)+\s*", scores) or not all("=" in each for each in settings):
        why = 'a standing is written [Standing "85 90" "hands_played=3" "leader=1"], with the scores first'
        raise InvalidNotation(why, code="unreadable_line", text=scores)
    memory: dict[str, Any] = {}
    data: dict[str, Any] = {"scores": [int(score) for score in re.findall(r"-?[0-9]+", scores)], "memory": memory}
    for setting in settings:
        name, _, value = setting.rpartition("=")
        place = memory if name.startswith("memory.") else data
        place[name.removeprefix("memory.")] = read_json(value)
    standing = read_standing(data)
    game.deal(0, standing)  # It refuses a standing that does not suit the game.
    return standing
