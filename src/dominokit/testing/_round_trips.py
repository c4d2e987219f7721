"""The invariants of writing things down and reading them back."""

from __future__ import annotations

import pickle

from dominokit.core._errors import DominoError
from dominokit.games._registry import game_names
from dominokit.match._match import Match
from dominokit.testing._faults import Fault, expect
from dominokit.testing._trial import Trial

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
    if trial.game.name in game_names():
        loaded = Match.from_json(match.to_json())
        if loaded != match or loaded.state != match.state:
            raise Fault("the record of this hand loads as a different match")
