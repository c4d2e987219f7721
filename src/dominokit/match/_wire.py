"""The wire format: views, moves, events and results as plain JSON data."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cache, reduce
from operator import or_
from typing import Any, Final, Literal, TypeVar, get_args, get_origin, get_type_hints

import attrs

from dominokit.core._errors import (
    LARGEST_NUMBER,
    DominoError,
    IllegalMove,
    InvalidRecord,
    detailed,
)
from dominokit.core._events import AnyEvent, Event
from dominokit.core._game import BaseGame, BaseView
from dominokit.core._moves import AnyMove
from dominokit.core._options import members
from dominokit.core._protocol import Game, View
from dominokit.core._results import HandResult, Standing
from dominokit.core._seats import SPECTATOR, Spectator
from dominokit.core._tiles import Tile
from dominokit.core._view_validation import checked_view
from dominokit.core.text._wording import listed, shown, suggestion
from dominokit.layout import LayoutGame
from dominokit.layout._door import End, LayoutView, Placement
from dominokit.match._json import check_depth, fields, reading, wrong_type
from dominokit.match._match import Step
from dominokit.match._positions import Position
from dominokit.match._pydantic import add_hooks
from dominokit.match._record import read_game
from dominokit.match._to_data import ERRORS, FORMS, Form, written
from dominokit.solitaire._door import SolitaireGame, SolitaireView
from dominokit.tricks._door import Trick, TrickGame, TrickView

ClassT = TypeVar("ClassT", bound=type)

KINDS: Final[dict[str, type]] = {}  # the `sendable` classes, by name
GAME_KINDS: Final = (LayoutGame, TrickGame, SolitaireGame)
_TYPE_WORDS: Final[dict[Any, str]] = {
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    str: "text",
    type(None): "null",
    Tile: "a tile such as '6-4'",
    Spectator: "'spectator'",
}


def sendable(kind: ClassT) -> ClassT:
    """Let the wire format, and so pydantic, take the values of an attrs class. Its type variables stand for moves."""
    KINDS[kind.__name__] = kind
    FORMS[kind] = Form(kind, recurs=issubclass(kind, AnyMove | End | Placement))
    add_hooks(kind, kind.__name__, from_data, to_data)
    return kind


@cache
def field_types(kind: type) -> dict[str, Any]:
    """Return the type of each field that is sent."""
    hints = get_type_hints(kind, localns={game.__name__: game for game in GAME_KINDS})
    if issubclass(kind, BaseView):
        (moves,) = get_args(vars(kind)["__orig_bases__"][0])
        hints = {name: hint[moves] if name in ("history", "legal_moves") else hint for name, hint in hints.items()}
    hints = {name: _with_moves(hint) for name, hint in hints.items()}
    return {name: hints[name] for name in (*FORMS[kind].always, *FORMS[kind].sparse)}


def _with_moves(hint: Any) -> Any:
    """Put any move in place of a type variable, and a generic class in place of its alias, as `Step` for `Step[M]`."""
    each = [AnyMove if isinstance(one, TypeVar) else one for one in members(hint)]
    return reduce(or_, [origin if (origin := get_origin(one)) in KINDS.values() else one for one in each])


def to_data(value: object) -> Any:
    """Return plain JSON data for a view, move, event, result or error, or for a list or tuple of them.

    A value becomes an object with its class's name as `"type"`, and its fields. Moves and events also
    get their `"text"`. A tile becomes `"6-4"`. An error gives its `code`, `details`, `text` and `public`,
    of which all but the last are for the mover alone. It also takes a `Step`, a game, a `Position` (which
    becomes its text), and what the solvers, the bots and `review` give.

    Args:
        value: What to write. Nothing is hidden here, so give a seat only its own view and events.

    Raises:
        InvalidRecord: The value is something else, such as a state or a match, which hold secrets.

    Example:
        >>> to_data(Play(Tile(6, 4), end=1))
        {'type': 'Play', 'tile': '6-4', 'end': 1, 'text': '6-4@1'}
    """
    return written(value, 0)


def from_data(data: object) -> Any:
    """Read back what `to_data` gave. A list gives a tuple.

    Every field's type is checked, and that some deal could give a view.

    Args:
        data: What `json.loads` gives. `"text"`, and any field that has a default, may be left out.

    Raises:
        InvalidRecord: Naming the first thing that is wrong.

    Example:
        >>> from_data({"type": "Play", "tile": "6-4", "end": 1})
        Play(tile=Tile(6, 4), end=1)
    """
    return _read_any(data, "data", 0)


def _read_any(data: object, where: str, depth: int) -> object:
    if isinstance(data, list):
        check_depth(depth + 1, "the data")
        return tuple(_read_any(item, f"{where}[{at}]", depth + 1) for at, item in enumerate(data))
    # A number stands only in a list, as the seat does in a `(seat, move)` pair.
    if data is None or (depth and isinstance(data, int)):
        return _read(data, int | None, where)
    if isinstance(data, str) and not data.lstrip().startswith("{"):
        if ";" not in data:
            return _read(data, Spectator | Tile, where)
        with reading(where):
            return Position.parse(data)
    if isinstance(data, dict) and "name" in data and "type" not in data:
        return read_game(data, saved=False)
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str):
        hint = "; json.loads reads JSON text" if isinstance(data, str | bytes) else ""
        message = f'{where} must be an object with a "type", as to_data gives, not {shown(data)}{hint}'
        raise InvalidRecord(message, code="wrong_type", what=where)
    if name in ERRORS:
        return _read_error(data, ERRORS[name], where if depth else name)
    if name not in KINDS:
        message = f"{where} has the unknown type {shown(name)}{suggestion(name, KINDS)}"
        raise InvalidRecord(message, code="unknown_type", what=where, type=name)
    return _read_value(data, KINDS[name], where if depth else name)


def _read_error(data: object, kind: type[DominoError], where: str) -> DominoError:
    given = fields(data, where, ("code", "details", "public", "text"), ("type",))
    code, public, text = (str(_read(given[name], str, f"{where}.{name}")) for name in ("code", "public", "text"))
    details = given["details"]
    if not isinstance(details, dict) or not all(isinstance(name, str) for name in details):
        raise wrong_type(f"{where}.details", "an object", details)
    error = IllegalMove(text, None, code) if kind is IllegalMove else kind(text, code=code)
    error.public = public
    return detailed(error, **details)


def _read_value(data: object, kind: type, where: str) -> object:
    hints = field_types(kind)
    defaulted = [field.name for field in attrs.fields(kind) if field.init and field.default is not attrs.NOTHING]
    given = fields(data, where, [name for name in hints if name not in defaulted], ["type", "text", *defaulted])
    values = {name: _read(given[name], hint, f"{where}.{name}") for name, hint in hints.items() if name in given}
    with reading(where):
        return checked_view(kind(**values))


def _read(data: Any, hint: Any, where: str) -> object:
    if hint in GAME_KINDS:
        game = read_game(data)
        if not isinstance(game, hint):
            message = f"{where} cannot be {shown(data['name'])}, which has another kind of view"
            raise InvalidRecord(message, code="wrong_type", what=where)
        return game
    choices = members(hint)
    hint = next((member for member in choices if _fits(data, member)), None)
    if hint is None:
        raise wrong_type(where, listed(map(_described, choices)), data)
    if get_origin(hint) is tuple:
        items = get_args(hint)
        hints = items[:1] * len(data) if items[-1] is ... else items
        return tuple(_read(item, hints[at], f"{where}[{at}]") for at, item in enumerate(data))
    if get_origin(hint) is Mapping:
        return {key: _read(item, get_args(hint)[1], f"{where}[{shown(key)}]") for key, item in data.items()}
    if hint is float:
        return float(data)
    if hint is Tile:
        with reading(where):
            return Tile.parse(data)
    if hint is Spectator:
        return SPECTATOR
    return _read_value(data, hint, where) if isinstance(data, dict) else data


def _fits(data: object, hint: Any) -> bool:
    if get_origin(hint) is tuple:
        return isinstance(data, list) and (get_args(hint)[-1] is ... or len(data) == len(get_args(hint)))
    if get_origin(hint) is Literal:
        return isinstance(data, str) and data in get_args(hint)
    if hint is Spectator:
        return isinstance(data, str) and data == str(SPECTATOR)
    if hint is int:
        return type(data) is int and abs(data) <= LARGEST_NUMBER
    if hint is float:
        return (type(data) is float and math.isfinite(data)) or _fits(data, int)
    if get_origin(hint) is Mapping:
        return isinstance(data, dict)
    if isinstance(data, dict):
        return hint in KINDS.values() and data.get("type") == hint.__name__
    return type(data) is (str if hint is Tile else hint) and hint not in KINDS.values()


def _described(hint: Any) -> str:
    if get_origin(hint) is tuple:
        return "a list" if get_args(hint)[-1] is ... else f"a list of {len(get_args(hint))}"
    if get_origin(hint) is Literal:
        return ", ".join(map(repr, get_args(hint)))
    if get_origin(hint) is Mapping:
        return "an object"
    return _TYPE_WORDS.get(hint, f"an object of type {hint.__name__}")


for _kind in (*get_args(AnyMove), *get_args(AnyEvent), LayoutView, TrickView, SolitaireView):
    sendable(_kind)
for _kind in (End, Placement, Trick, HandResult, Standing, Step):
    sendable(_kind)
add_hooks(Tile, "Tile", Tile.parse, str)
add_hooks(Position, "Position", Position.parse, str)
add_hooks(BaseGame, "Game", from_data, to_data, inherited=True)
for _kind in (Game, View, Event):
    add_hooks(_kind, _kind.__name__, from_data, to_data)
