"""The record of a match. Every released version of this format must keep loading."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain
from typing import Any, Final, NamedTuple

import attrs

from dominokit.core._checks import checked_comment, checked_names, checked_tags
from dominokit.core._deals import Deal
from dominokit.core._errors import LARGEST_NUMBER, InvalidRecord, InvalidRules
from dominokit.core._protocol import Game
from dominokit.core._results import Standing
from dominokit.core._shuffle import checked_seed
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import shown
from dominokit.games._door import BUILT_IN, build_game, find_game, is_later_built_in
from dominokit.match._json import (
    MOST_DIGITS,
    array,
    check_size,
    fields,
    floats_to_ints,
    options_json,
    read_json,
    reading,
    wrong_type,
)
from dominokit.match._positions import Position, fields_text, moment_in, read_position

FORMAT: Final = "dominokit-match"
TRACKER_FORMAT: Final = "dominokit-tracker"
VERSION: Final = 3

# The options that came after format 2, each with the value that plays as before. It is left unwritten, so that
# earlier versions still open the record. So these defaults can never change.
_LATER_OPTIONS: Final = {"spinner_rule": "first_laid", "blank_out": False}


class HandRecord(NamedTuple):
    """One hand: how it began, its moves as values or as text, and each comment after its move's number, from 1."""

    start: Deal | Position
    moves: tuple[object, ...]
    comments: tuple[tuple[int, str], ...]


class Heading(NamedTuple):
    """What is known of a match before its first deal."""

    seed: int
    standing: Standing
    names: tuple[str, ...] | None
    tags: tuple[tuple[str, str], ...]


class Record(NamedTuple):
    """All that it takes to replay a match."""

    game: Game
    heading: Heading
    hands: Iterable[HandRecord]
    resigned: int | None


def game_data(game: Game) -> dict[str, object]:
    """Name a game with its options, so that a later change of default cannot change it.

    A program may have its own game under a name that was built in later, so the built-in one says that it is.
    """
    options = dict(game.options)
    if is_later_built_in(game):
        return {"name": game.name, "options": options, "built_in": True}
    for name, usual in _later_options(type(game)):
        if options.get(name) == usual:
            del options[name]
    return {"name": game.name, "options": options}


@lru_cache(maxsize=256)
def _later_options(kind: type) -> list[tuple[str, object]]:
    """List the `_LATER_OPTIONS` that a class has from a built-in game, with their defaults unchanged."""
    ours = {name for base in kind.__mro__ if base in BUILT_IN.values() for name in attrs.fields_dict(base)}
    return [
        (name, usual)
        for name, usual in _LATER_OPTIONS.items()
        if name in ours and attrs.fields_dict(kind)[name].default == usual
    ]


def read_game(data: object, *, saved: bool = True) -> Game:
    """Rebuild a game from `game_data`.

    A game that was not `saved`, but is being chosen now, is found by any name that `make_game` takes.
    """
    game = fields(data, "the game", ("name", "options") if saved else ("name",), ("options", "built_in"))
    name, options, built_in = game["name"], game.get("options", {}), game.get("built_in", False)
    if not isinstance(options, dict) or not all(isinstance(option, str) for option in options):
        raise wrong_type("the game's options", "an object", options)
    if not isinstance(built_in, bool):
        raise wrong_type("the game's built_in", "true or false", built_in)
    among: Any = "built_in" if built_in else "released" if saved else "all"
    with contextlib.suppress(InvalidRules):  # As they are written, since a user's game may take a float.
        return build_game(name, options, among)
    with reading("the game"):
        find_game(name, "built_in" if built_in else "all")
        try:
            find_game(name, among)
        except InvalidRules:
            message = f"{shown(name)} is saved as a program's own game, so register_game it before loading"
            message += '; if the built-in game of that name is meant, add "built_in": true beside the name'
            raise InvalidRules(message, code="unknown_game", name=name) from None
        return build_game(name, floats_to_ints(options), among)


def standing_data(standing: Standing) -> dict[str, object]:
    """Write a standing, leaving out an empty memory."""
    return attrs.asdict(standing, filter=lambda field, value: field.name != "memory" or bool(value))


def write_record(record: Record) -> str:
    """Return a record's JSON in the oldest format that can hold it, with a line for each deal and each hand's moves."""
    options_json(record.game.options)
    seed, standing, names, tags = record.heading
    hands = [_hand_data(hand) for hand in record.hands]
    is_new = standing.memory or any(hand.keys() != {"deal", "moves"} for hand in hands)
    heading = {
        "format": FORMAT,
        "version": VERSION if is_new else 2,
        "game": game_data(record.game),
        "names": names,
        "tags": dict(tags),
        "seed": str(seed),
        **({} if "position" in hands[0] else {"standing": standing_data(standing)}),
    }
    played = ",\n".join(f"    {{\n{_lines(hand, 6)}\n    }}" for hand in hands)
    text = f'{{\n{_lines(heading, 2)},\n  "hands": [\n{played}\n  ],\n  "resigned": {json.dumps(record.resigned)}\n}}\n'
    check_size(text)
    return text


def _lines(data: Mapping[str, object], indent: int) -> str:
    return ",\n".join(f'{" " * indent}"{key}": {json.dumps(value)}' for key, value in data.items())


def _hand_data(hand: HandRecord) -> dict[str, object]:
    start = hand.start
    return {
        **({"deal": _deal_data(start)} if isinstance(start, Deal) else {"position": fields_text(start)}),
        "moves": [*map(str, hand.moves)],
        **({"comments": dict(hand.comments)} if hand.comments else {}),
    }


def _deal_data(deal: Deal) -> dict[str, object]:
    boneyard = None if deal.boneyard is None else _spaced(deal.boneyard)
    return {"hands": [_spaced(hand) for hand in deal.hands], "boneyard": boneyard, "leader": deal.leader}


def _spaced(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def read_record(text: object, max_size: int | None = None) -> Record:
    """Read a record's JSON. Each hand is read as it is replayed, so that the first fault is the one named."""
    data = read_json(text, max_size=max_size)
    check_format(data, FORMAT, VERSION)
    # `log` is where `dominokit track` keeps what was really seen at the table.
    optional = ("standing", "names", "tags", "resigned", "log")
    fields(data, "the record", ("format", "version", "game", "seed", "hands"), optional)
    game = read_game(data["game"])
    seed = _read_seed(floats_to_ints(data["seed"]))
    standing = Standing((0,) * game.players) if data.get("standing") is None else read_standing(data["standing"])
    with reading("the names"):
        names = checked_names(data.get("names"), game.players)
    with reading("the tags"):
        tags = checked_tags(data.get("tags"))
    hands = array(data["hands"], "the hands")
    if not hands:
        raise InvalidRecord("the record has no hands; it needs at least the first deal", code="no_hands")
    first = _read_hand(hands[0], "hand 1", game)
    if isinstance(first.start, Position):
        if data.get("standing") is not None and standing != moment_in(first.start).standing:
            raise InvalidRecord("the standing differs from that of hand 1's position; leave it out", code="refused")
        standing = moment_in(first.start).standing
    played = chain([first], (_read_hand(hand, f"hand {number}") for number, hand in enumerate(hands[1:], 2)))
    return Record(game, Heading(seed, standing, names, tags), played, floats_to_ints(data.get("resigned")))


def check_format(data: object, name: str, newest: int) -> None:
    """Refuse data that is not in a version of the named format which this dominokit reads."""
    if not isinstance(data, dict) or data.get("format") != name:
        message = f'this is not a dominokit record, which is a JSON object with "format": "{name}"'
        if isinstance(data, dict) and data.get("format") == TRACKER_FORMAT:
            message = "this is a tracker's record, not a match's; open it with Tracker.from_json, or track --resume"
        raise InvalidRecord(message, code="not_a_record")
    version = floats_to_ints(data.get("version"))
    if type(version) is not int or version < 1:
        raise wrong_type("the record's version", "a whole number from 1", version)
    if version > newest:
        message = f"the record is in format version {shown(version)}, which is newer than this dominokit reads"
        message += f" ({newest}); upgrade dominokit to open it"
        raise InvalidRecord(message, code="newer_version", version=version, maximum=newest)


def _read_seed(seed: object) -> int:
    if type(seed) is int and abs(seed) <= LARGEST_NUMBER:
        return seed
    if not isinstance(seed, str) or not re.fullmatch(rf"-?[0-9]{{1,{MOST_DIGITS}}}", seed):
        raise wrong_type("the seed", 'a whole number in quotes, such as "7"', seed)
    with reading("the seed"):
        return checked_seed(int(seed))


def read_standing(data: object) -> Standing:
    """Read a standing, of which only the scores need be given."""
    given = fields(data, "the standing", ("scores",), ("hands_played", "leader", "winners", "carried", "memory"))
    with reading("the standing"):
        return Standing(**floats_to_ints(given))


def _read_hand(data: object, where: str, game: Game | None = None) -> HandRecord:
    """Read a hand. Only the first, which is given the `game`, may begin from a position."""
    start: Deal | Position
    if game is not None and isinstance(data, dict) and "position" in data:
        hand = fields(data, where, ("position", "moves"), ("comments",))
        with reading(f"{where}'s position"):
            start = read_position(game, hand["position"])
    else:
        hand = fields(data, where, ("deal", "moves"), ("comments",))
        given = fields(hand["deal"], f"{where}'s deal", ("hands",), ("boneyard", "leader"))
        with reading(f"{where}'s deal"):
            start = Deal.parse(**floats_to_ints(given))
    moves = array(hand["moves"], f"{where}'s moves")
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise wrong_type(f"{where}, move {number}", "text", move)
    return HandRecord(start, tuple(moves), _read_comments(hand.get("comments", {}), where, len(moves)))


def _read_comments(data: object, where: str, moves: int) -> tuple[tuple[int, str], ...]:
    if not isinstance(data, dict):
        raise wrong_type(f"{where}'s comments", "an object from a move's number to text", data)
    comments = []
    for number, text in data.items():
        if not re.fullmatch("[1-9][0-9]{0,8}", number) or int(number) > moves:
            raise wrong_type(f"the move that a comment of {where} is on", f"a number from 1 to {moves}", number)
        with reading(f"{where}, move {number}"):
            comments.append((int(number), checked_comment(text) or ""))
    return tuple(comments)
