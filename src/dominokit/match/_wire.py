"""The wire format: views, moves, events and results as plain JSON data."""

from __future__ import annotations

import types
from functools import cache
from typing import Any, Final, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import attrs

from dominokit.core import _events
from dominokit.core._errors import DominoError, InvalidRecord
from dominokit.core._events import Event
from dominokit.core._moves import AnyMove
from dominokit.core._protocol import Game
from dominokit.core._results import HandResult, Standing
from dominokit.core._seats import SPECTATOR, Spectator
from dominokit.core._tiles import Tile
from dominokit.core._wording import shown, suggestion
from dominokit.layout._view import End, LayoutView, Placement
from dominokit.match._json import fields
from dominokit.match._record import game_data, read_game
from dominokit.solitaire._view import SolitaireView
from dominokit.tricks._view import Trick, TrickView

_EVENTS: Final = [kind for kind in vars(_events).values() if attrs.has(kind) and issubclass(kind, Event)]
_VIEWS: Final = (LayoutView, TrickView, SolitaireView)
KINDS: Final[dict[str, Any]] = {
    kind.__name__: kind for kind in (*get_args(AnyMove), *_EVENTS, *_VIEWS, End, Placement, Trick, HandResult, Standing)
}
_GAME_CLASSES: Final = dict.fromkeys(("LayoutGame", "TrickGame", "SolitaireGame"), Game)


@cache
def field_types(kind: type) -> dict[str, Any]:
    """Return the type of each field that is sent. A view's move type is left as a `TypeVar`."""
    hints = get_type_hints(kind, localns=_GAME_CLASSES)
    return {field.name: hints[field.name] for field in attrs.fields(kind) if field.init}


def to_data(value: object) -> Any:
    """Return plain JSON data for a view, move, event or result, or for a sequence of them.

    A value becomes an object with its class's name as `"type"`, and its fields. Moves and events also
    get their `"text"`. A tile becomes `"6-4"`.

    Raises:
        InvalidRecord: The value is something else, such as a state or a match, which hold secrets.
    """
    kind = type(value)
    if value is None or kind in (int, str, bool):
        return value
    if kind is Tile or value is SPECTATOR:
        return str(value)
    if isinstance(value, tuple | list):
        return [to_data(item) for item in value]
    if KINDS.get(kind.__name__) is not kind:
        raise InvalidRecord(f"to_data takes dominokit's views, moves, events and results, not a {kind.__name__}")
    data: dict[str, Any] = {"type": kind.__name__}
    for name, hint in field_types(kind).items():
        data[name] = (game_data if hint is Game else to_data)(getattr(value, name))
    if isinstance(value, AnyMove | Event):
        data["text"] = str(value)
    return data


def from_data(data: object) -> Any:
    """Read back what `to_data` gave. A list gives a tuple.

    Raises:
        InvalidRecord: Naming the first thing that is wrong.
    """
    if isinstance(data, list):
        return tuple(_read_any(item, f"item {at}") for at, item in enumerate(data))
    return _read_any(data, "the data")


def _read_any(data: object, where: str) -> Any:
    if data is None:
        return None
    if isinstance(data, str):
        return _read(data, Tile, where)
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str):
        raise InvalidRecord(f'{where} must be an object with a "type", as to_data gives, not {shown(data)}')
    if name not in KINDS:
        raise InvalidRecord(f"{where} has the unknown type {shown(name)}{suggestion(name, KINDS)}")
    return _read_value(data, KINDS[name], name)


def _read_value(data: object, kind: Any, where: str) -> Any:
    hints = field_types(kind)
    defaulted = [field.name for field in attrs.fields(kind) if field.init and field.default is not attrs.NOTHING]
    given = fields(data, where, [name for name in hints if name not in defaulted], ["type", "text", *defaulted])
    values = {name: _read(given[name], hint, f"{where}.{name}") for name, hint in hints.items() if name in given}
    try:
        return kind(**values)
    except DominoError as error:
        raise InvalidRecord(f"{where}: {error}") from error


def _read(data: Any, hint: Any, where: str) -> Any:
    if hint is Game:
        return read_game(data)
    choices = _members(hint)
    hint = next((member for member in choices if _fits(data, member)), None)
    if hint is None:
        raise InvalidRecord(f"{where} cannot be {shown(data)}")
    if get_origin(hint) is tuple:
        members = get_args(hint)
        hints = members[:1] * len(data) if members[-1] is ... else members
        return tuple(_read(item, hints[at], f"{where}[{at}]") for at, item in enumerate(data))
    if hint is Tile:
        try:
            return Tile.parse(data)
        except DominoError as error:
            raise InvalidRecord(f"{where}: {error}") from error
    if hint is Spectator:
        return SPECTATOR
    return _read_value(data, hint, where) if isinstance(data, dict) else data


def _members(hint: Any) -> tuple[Any, ...]:
    if isinstance(hint, TypeVar):
        return get_args(AnyMove)
    return get_args(hint) if get_origin(hint) in (Union, types.UnionType) else (hint,)


def _fits(data: object, hint: Any) -> bool:
    if get_origin(hint) is tuple:
        return isinstance(data, list) and (get_args(hint)[-1] is ... or len(data) == len(get_args(hint)))
    if get_origin(hint) is Literal:
        return isinstance(data, str) and data in get_args(hint)
    if hint is Tile:
        return isinstance(data, str)
    if hint is Spectator:
        return data == str(SPECTATOR)
    if isinstance(data, dict):
        return hint in KINDS.values() and data.get("type") == hint.__name__
    return type(data) is hint
