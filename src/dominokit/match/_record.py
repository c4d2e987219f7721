"""The record of a match. Every released version of this format must keep loading."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterable
from typing import Final, NamedTuple

import attrs

from dominokit.core._checks import checked_names, checked_tags
from dominokit.core._deals import Deal
from dominokit.core._errors import LARGEST_NUMBER, InvalidRecord, InvalidRules
from dominokit.core._protocol import Game
from dominokit.core._results import Standing
from dominokit.core._shuffle import checked_seed
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import shown
from dominokit.games._door import build_game
from dominokit.match._json import MOST_DIGITS, array, check_size, fields, made_whole, read_json, reading, wrong_type

FORMAT: Final = "dominokit-match"
VERSION: Final = 2

_HAND: Final = '    {\n      "deal": %s,\n      "moves": %s\n    }'


class HandRecord(NamedTuple):
    """One hand: its deal, and its moves as values or as text."""

    deal: Deal
    moves: tuple[object, ...]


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
    """Name a game with every option, so that a later change of default cannot change it."""
    return {"name": game.name, "options": dict(game.options)}


def read_game(data: object) -> Game:
    """Rebuild a game from `game_data`."""
    game = fields(data, "the game", ("name", "options"))
    options = game["options"]
    if not isinstance(options, dict) or not all(isinstance(name, str) for name in options):
        raise wrong_type("the game's options", "an object", options)
    with contextlib.suppress(InvalidRules):  # As they are written, since a user's game may take a float.
        return build_game(game["name"], options)
    with reading("the game"):
        return build_game(game["name"], made_whole(options))


def write_record(record: Record) -> str:
    """Return a record's JSON, with a line for each deal and for each hand's moves."""
    import json

    try:
        game = json.dumps(game_data(record.game), allow_nan=False)
    except (TypeError, ValueError) as error:
        message = f"the game's options must be plain JSON values to be saved: {error}"
        raise InvalidRecord(message, code="wrong_type", what="the game's options") from None
    hands = ",\n".join(
        _HAND % (json.dumps(_deal_data(deal)), json.dumps([*map(str, moves)])) for deal, moves in record.hands
    )
    seed, standing, names, tags = record.heading
    lines = {
        "format": json.dumps(FORMAT),
        "version": VERSION,
        "game": game,
        "names": json.dumps(names),
        "tags": json.dumps(dict(tags)),
        "seed": f'"{seed}"',
        "standing": json.dumps(attrs.asdict(standing)),
        "hands": f"[\n{hands}\n  ]",
        "resigned": json.dumps(record.resigned),
    }
    text = "{\n" + ",\n".join(f'  "{key}": {value}' for key, value in lines.items()) + "\n}\n"
    check_size(text)
    return text


def _deal_data(deal: Deal) -> dict[str, object]:
    boneyard = None if deal.boneyard is None else _spaced(deal.boneyard)
    return {"hands": [_spaced(hand) for hand in deal.hands], "boneyard": boneyard, "leader": deal.leader}


def _spaced(tiles: Iterable[Tile]) -> str:
    return " ".join(map(str, tiles))


def read_record(text: object, max_size: int | None = None) -> Record:
    """Read a record's JSON. Each hand is read as it is replayed, so that the first fault is the one named."""
    data = read_json(text, max_size=max_size)
    check_format(data, FORMAT, VERSION)
    fields(
        data, "the record", ("format", "version", "game", "seed", "hands"), ("standing", "names", "tags", "resigned")
    )
    game = read_game(data["game"])
    seed = _read_seed(made_whole(data["seed"]))
    standing = Standing((0,) * game.players) if data.get("standing") is None else read_standing(data["standing"])
    with reading("the names"):
        names = checked_names(data.get("names"), game.players)
    with reading("the tags"):
        tags = checked_tags(data.get("tags"))
    hands = array(data["hands"], "the hands")
    if not hands:
        raise InvalidRecord("the record has no hands; it needs at least the first deal", code="no_hands")
    played = (_read_hand(hand, f"hand {number}") for number, hand in enumerate(hands, 1))
    return Record(game, Heading(seed, standing, names, tags), played, made_whole(data.get("resigned")))


def check_format(data: object, name: str, newest: int) -> None:
    """Refuse data that is not in a version of the named format which this dominokit reads."""
    if not isinstance(data, dict) or data.get("format") != name:
        message = f'this is not a dominokit record, which is a JSON object with "format": "{name}"'
        raise InvalidRecord(message, code="not_a_record")
    version = made_whole(data.get("version"))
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
    given = fields(data, "the standing", ("scores",), ("hands_played", "leader", "winners", "carried"))
    with reading("the standing"):
        return Standing(**made_whole(given))


def _read_hand(data: object, where: str) -> HandRecord:
    hand = fields(data, where, ("deal", "moves"))
    given = fields(hand["deal"], f"{where}'s deal", ("hands",), ("boneyard", "leader"))
    with reading(f"{where}'s deal"):
        deal = Deal.parse(**made_whole(given))
    moves = array(hand["moves"], f"{where}'s moves")
    for number, move in enumerate(moves, 1):
        if not isinstance(move, str):
            raise wrong_type(f"{where}, move {number}", "text", move)
    return HandRecord(deal, tuple(moves))
