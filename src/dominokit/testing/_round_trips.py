"""The invariants of a game's description, and of writing things down and reading them back."""

from __future__ import annotations

import json
import pickle
from typing import Final

from dominokit.core._errors import DominoError
from dominokit.core._protocol import Game
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import listed
from dominokit.games._door import is_made_by_name, make_game
from dominokit.match._door import Match
from dominokit.testing._trial import Fault, Trial, expect

_MEMBERS: Final = [name for name in vars(Game) if not name.startswith("_")]


def description(game: Game) -> None:
    """The game has every member of the protocol, and its attributes are well formed."""
    if missing := [name for name in _MEMBERS if not hasattr(game, name)]:
        raise Fault(f"the game has no {listed(missing, most=len(_MEMBERS))}, and every member of Game is required")
    for name, kind in (("name", str), ("players", int), ("low_wins", bool), ("sides", tuple), ("all_moves", tuple)):
        if not isinstance(getattr(game, name), kind):
            raise Fault(f"{name} should be a {kind.__name__}, not {getattr(game, name)!r}")
    seats = sorted(seat for side in game.sides for seat in side)
    expect("the list of seats in sides", seats, list(range(game.players)))
    if not game.tiles or not all(isinstance(tile, Tile) for tile in game.tiles):
        raise Fault(f"tiles should hold Tile values, not {game.tiles!r}")
    expect("tiles", game.tiles, tuple(sorted(set(game.tiles))))
    if not len(game.all_moves) == len(set(game.all_moves)) == len(set(map(str, game.all_moves))):
        raise Fault("all_moves holds a move twice, or two moves with the same text")


def rebuilding(game: Game) -> None:
    """The game is a value: a pickle gives it back, and so do its name and options once it is registered."""
    copy = pickle.loads(pickle.dumps(game))
    if copy != game or hash(copy) != hash(game):
        raise Fault("a pickled copy of the game is not equal to it, or hashes differently; make it a frozen value")
    options = json.loads(json.dumps(dict(game.options), allow_nan=False))
    if is_made_by_name(game):
        expect(f"make_game({game.name!r}, **options)", make_game(game.name, **options), game)


_NONSENSE = "no such move"


def notation(trial: Trial) -> None:
    """A legal move's text names that move, and nonsense is refused with a `DominoError`."""
    game, state = trial.game, trial.state
    for move in game.legal_moves(state):
        expect(f"parse_move(state, {str(move)!r})", game.parse_move(state, str(move)), move)
    try:
        move = game.parse_move(state, _NONSENSE)
    except DominoError:
        return
    raise Fault(f"parse_move(state, {_NONSENSE!r}) returns {move!r}, but should raise a DominoError")


def pickling(trial: Trial) -> None:
    """States, views, moves, events and results are hashable, and come back equal from a pickle."""
    game, state = trial.game, trial.state
    values = {
        "state": state,
        "view": game.view(state, trial.rng.choice(trial.viewers)),
        "tuple of legal moves": game.legal_moves(state),
        "tuple of events": game.step(trial.states[-2], trial.moves[-1])[1] if trial.moves else (),
        "result": game.result(state),
    }
    for what, value in values.items():
        copy = pickle.loads(pickle.dumps(value))
        if copy != value or hash(copy) != hash(value):
            raise Fault(f"a pickled copy of the {what} is not equal to it, or hashes differently")


def records(trial: Trial) -> None:
    """`Match` plays the hand, and its record loads as the same match if the game is registered."""
    match = Match.start(trial.game, trial.seed, standing=trial.standing)
    for move in trial.moves:
        match = match.play(move)
    if match.state != trial.state:
        raise Fault("a Match with the same seed and moves reaches another state")
    if is_made_by_name(trial.game):
        loaded = Match.from_json(match.to_json())
        if loaded != match or loaded.state != match.state:
            raise Fault("the record of this hand loads as a different match")
