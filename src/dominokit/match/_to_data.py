# dominokit: compiled
"""Writing the wire format."""

from __future__ import annotations

from typing import Any, Final, final

import attrs

from dominokit.core._bits import index_of
from dominokit.core._caches import keep
from dominokit.core._checks import MAX_NESTING
from dominokit.core._errors import DominoError, IllegalMove, InvalidDeal, InvalidNotation, InvalidRecord, InvalidRules
from dominokit.core._events import Event
from dominokit.core._game import BaseGame
from dominokit.core._moves import AnyMove
from dominokit.core._protocol import Game
from dominokit.core._seats import SPECTATOR
from dominokit.core._tiles import TILES, Tile
from dominokit.match._json import check_depth
from dominokit.match._positions import Position
from dominokit.match._record import game_data

ERRORS: Final[dict[str, type[DominoError]]] = {
    kind.__name__: kind
    for kind in (IllegalMove, InvalidRules, InvalidDeal, InvalidNotation, InvalidRecord, DominoError)
}
# These are sent only where they say something, so that a client of an earlier version sees the data that it knows.
SPARSE: Final[dict[str, object]] = {
    "showing": None,
    "call": None,
    "carried": 0,
    "cause": None,
    "chosen": False,
    "locked": False,
    "memory": {},
    "names": None,
    "resigned": None,
    "start": None,
    "terms": (),
}

_TILE: Final = Tile
_TILE_TEXTS: Final = tuple([str(tile) for tile in TILES])
_MOST_KEPT: Final = 20_000


@final
class Form:
    """How the values of one class are written.

    Attributes:
        always: The fields that are always sent.
        sparse: Those that are sent only if they lack their value in `SPARSE`.
        recurs: The engines give the same few objects again and again, so their data is worth keeping.
    """

    def __init__(self, kind: Any, recurs: bool) -> None:
        sent = [field.name for field in attrs.fields(kind) if field.init]
        self.name: Final[str] = kind.__name__
        self.always: Final[list[str]] = [name for name in sent if name not in SPARSE]
        self.sparse: Final[list[str]] = [name for name in sent if name in SPARSE]
        self.has_text: Final[bool] = issubclass(kind, Event) or issubclass(kind, AnyMove)
        self.recurs: Final = recurs


FORMS: Final[dict[type, Form]] = {}
# By `id`, since hashing a value costs more than writing it. The values are held too, so no id is used again.
_kept_data: Final[dict[int, tuple[object, dict[str, object]]]] = {}


def written(value: object, depth: int) -> object:
    """Return the data of a value that lies within so many others."""
    kind: Any = type(value)
    if kind is int or value is None or kind is str or kind is bool or kind is float:
        return value
    if kind is _TILE:
        return _TILE_TEXTS[index_of(value)]  # type: ignore[arg-type]
    if depth >= MAX_NESTING:
        check_depth(depth + 1, "the data")
    if isinstance(value, tuple):
        return [written(item, depth + 1) for item in value]
    form = FORMS.get(kind)
    if form is None:
        return _of_other(value, depth)
    if not form.recurs:
        return _of_fields(form, value, depth)
    kept = _kept_data.get(id(value))
    if kept is not None:
        return kept[1].copy()
    data = _of_fields(form, value, depth)
    if {list, dict}.isdisjoint(map(type, data.values())):  # A copy must share nothing.
        keep(_kept_data, id(value), (value, data.copy()), _MOST_KEPT)
    return data


def _of_fields(form: Form, value: object, depth: int) -> dict[str, object]:
    data: dict[str, object] = {"type": form.name}
    for name in form.always:
        data[name] = written(getattr(value, name), depth + 1)
    for name in form.sparse:
        field = getattr(value, name)
        if field is SPARSE[name] or field == SPARSE[name]:
            continue
        if isinstance(field, dict):
            data[name] = {key: written(item, depth + 2) for key, item in field.items()}
        else:
            data[name] = written(field, depth + 1)
    if form.has_text:
        data["text"] = str(value)
    return data


def _of_other(value: Any, depth: int) -> object:
    if isinstance(value, BaseGame):
        return game_data(value)  # type: ignore[arg-type]
    if value is SPECTATOR or isinstance(value, Position):
        return str(value)
    if isinstance(value, list):
        return [written(item, depth + 1) for item in value]
    for name, error in ERRORS.items():
        if isinstance(value, error):
            said = {"code": value.code, "details": value.details, "public": value.public, "text": str(value)}
            return {"type": name, **said}
    if isinstance(value, Game) and not isinstance(value, type):
        return game_data(value)
    message = f"to_data takes dominokit's views, moves, events, results and errors, not the type {type(value).__name__}"
    raise InvalidRecord(message, code="wrong_type", what="the value")
