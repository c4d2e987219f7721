"""Views that no game made: from the network, or built or changed by a caller.

Engines, bots and pictures trust every field of a view. So one from outside is first put to the engine: a deal is
found that agrees with it, and the view of that deal must be the same. A game's own views are marked, and pay nothing.
"""

from __future__ import annotations

import contextlib
from operator import ge
from random import Random
from typing import Any, Final, TypeVar

import attrs

from dominokit.core._chance import Chance
from dominokit.core._checks import MAX_NESTING, MAX_STANDING, as_whole, checked_names
from dominokit.core._engine import Engine
from dominokit.core._errors import DominoError
from dominokit.core._moment_text import start_of
from dominokit.core._moves import AnyMove
from dominokit.core._results import HandResult, Standing
from dominokit.core._seats import NOBODY, SPECTATOR
from dominokit.core._tiles import Tile

ViewT = TypeVar("ViewT")

# What a host may say for itself once play has stopped: at a resignation, or while hands are yet to be shown.
_OUTCOME: Final = ("to_move", "result", "scores", "phase")


class Checkable:
    """A view of a built-in engine. Its mark is no field, so a copy or an `attrs.evolve` of it is unmarked."""

    __slots__ = ("_checked",)  # `True`, or the checked form of this view


def trusted(view: ViewT) -> ViewT:
    """Mark a view that was built from a real state."""
    object.__setattr__(view, "_checked", True)
    return view


def checked_view(view: ViewT) -> ViewT:
    """Return a view in the form that engines read, with tuples and plain numbers. An outside game's is left alone.

    Raises:
        DominoError: No deal could give it. The code is `"impossible_view"`.
    """
    checked: Any = getattr(view, "_checked", None) if isinstance(view, Checkable) else True
    if checked is None:
        checked = trusted(_verified(view))
        with contextlib.suppress(TypeError):  # It holds a list, so it may yet change.
            hash(view)
            object.__setattr__(view, "_checked", checked)
    return view if checked is True else checked


def _require(holds: object, field: str) -> None:
    if not holds:
        message = f"no deal agrees with this view, given its {field}; use the views that a game gives, unchanged"
        raise DominoError(message, code="impossible_view", field=field)


def _verified(view: Any) -> Any:
    game = view.game
    _require(isinstance(view, getattr(game, "_view_kind", ())), "game")
    fields = [field for field in attrs.fields(game._view_kind) if field.name != "game"]
    view = attrs.evolve(view, **{field.name: _plain(getattr(view, field.name), field.name) for field in fields})
    _check_inputs(view, game._engine)
    _check_start(view, game._engine)
    real = game.view(game._sample(view, Chance(Random(0))), view.seat)

    result = view.result
    shown = result and result.ending != "resigned" and all(map(ge, map(len, result.remaining), real.hand_sizes))
    exact = not game._overrides and (view.to_move is not None or shown)
    if result and real.result:  # A resignation between hands changes the standing.
        real = attrs.evolve(real, result=attrs.evolve(real.result, standing=result.standing))
    found = {"names": checked_names(view.names, game.players), "resigned": view.resigned}
    for field in fields:
        given, true = getattr(view, field.name), getattr(real, field.name)
        if field.name == "legal_moves":  # A host may offer fewer.
            _require(all(move in true for move in given) and (view.to_move is not None or not given), field.name)
        elif field.name not in found and (exact or field.name not in _OUTCOME):
            _require(given == true or given == _default(field, view), field.name)
            found[field.name] = true
    _require(view.to_move is not None or getattr(view, "phase", "over") == "over", "phase")
    return attrs.evolve(view, **found)


def _default(field: attrs.Attribute[Any], view: object) -> object:
    """Return what stands in a field that was left out, as the data of an earlier version leaves out newer ones."""
    default: Any = field.default
    return default.factory(view) if hasattr(default, "takes_self") else default


def _plain(value: Any, field: str, depth: int = 0) -> Any:
    """Turn lists and arrays into tuples, and NumPy's numbers into Python's."""
    _require(depth < MAX_NESTING, field)
    if value is None or value is SPECTATOR or isinstance(value, str | Tile | Standing | AnyMove):
        return value
    if attrs.has(type(value)):
        parts = attrs.fields_dict(type(value))
        _require(all(part.init and part.alias == name for name, part in parts.items()), field)
        return attrs.evolve(value, **{name: _plain(getattr(value, name), field, depth + 1) for name in parts})
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return tuple([_plain(item, field, depth + 1) for item in value])
    _require(isinstance(value, bool) or as_whole(value) is not None, field)
    return value if isinstance(value, bool) else as_whole(value)


def _check_start(view: Any, engine: Engine[Any, Any]) -> None:
    """Check that a view which began in mid-hand shows just what its seat saw there."""
    try:
        start = start_of(view) if isinstance(view.start, str) else None
    except DominoError:
        start = None
    if view.start is not None:
        seat = NOBODY if view.seat is SPECTATOR else view.seat
        _require(start and start.standing == view.standing and engine.moment_seen_by(start, seat) == start, "start")
        _require(start and (seat == NOBODY or all(start.hands[seat])), "start")


def _check_inputs(view: Any, engine: Engine[Any, Any]) -> None:
    """Check what a sampler reads, and what is not always compared with the engine's own."""
    players, tiles = engine.players, set(engine.tiles)

    def seats(value: object) -> bool:
        return isinstance(value, tuple) and all(type(seat) is int and 0 <= seat < players for seat in value)

    def totals(value: object) -> bool:
        in_range = isinstance(value, tuple) and all(type(n) is int and abs(n) <= 2 * MAX_STANDING for n in value)
        return in_range and len(value) == players  # type: ignore[arg-type]

    def pile(value: object) -> bool:
        return isinstance(value, tuple) and len(tiles.intersection(value)) == len(value)

    def is_move(move: object) -> bool:
        return isinstance(move, AnyMove) and (getattr(move, "tile", None) or engine.tiles[0]) in tiles

    def is_turn(entry: object) -> bool:
        return isinstance(entry, tuple) and len(entry) == 2 and seats(entry[:1]) and is_move(entry[1])

    _require(view.seat is SPECTATOR or seats((view.seat,)), "seat")
    _require(view.to_move is None or (seats((view.to_move,)) and view.result is None), "to_move")
    _require(view.resigned is None or (seats((view.resigned,)) and view.result is not None), "resigned")
    _require(seats((getattr(view, "leader", 0),)), "leader")
    _require(totals(view.scores), "scores")
    for name in ("hand", "draws", "turned"):
        _require(pile(getattr(view, name, ())), name)
    _require(isinstance(view.history, tuple) and all(map(is_turn, view.history)), "history")
    _require(isinstance(view.legal_moves, tuple) and all(map(is_move, view.legal_moves)), "legal_moves")
    _require(len(set(view.legal_moves)) == len(view.legal_moves), "legal_moves")
    _require(isinstance(view.standing, Standing), "standing")
    try:
        engine.playable_standing(None if view.standing == engine.new_match else view.standing)
    except DominoError:
        _require(False, "standing")
    if (result := view.result) is not None:
        _require(isinstance(result, HandResult) and isinstance(result.ending, str), "result")
        _require(seats(result.winners) and totals(result.points) and isinstance(result.standing, Standing), "result")
        _require(totals(result.standing.scores) and seats(result.standing.winners or ()), "result")
        _require(isinstance(result.remaining, tuple) and len(result.remaining) == players, "result")
        _require(all(map(pile, result.remaining)), "result")
