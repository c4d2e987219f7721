"""Random play to the end of a hand."""

from __future__ import annotations

from typing import Any, TypeVar

from dominokit.core._game import BaseGame
from dominokit.core._protocol import Game
from dominokit.core._refusals import require_game
from dominokit.core._shuffle import Dice

S = TypeVar("S")


def playout(game: Game[S, Any, Any], state: S, seed: int) -> S:
    """Make uniformly random moves to the end of the hand. The same seed makes the same moves."""
    if isinstance(game, BaseGame):
        end: S = game._engine.playout(state, seed)
        return end
    require_game(game, "playout")
    dice = Dice(b"playout", seed, 0)
    while moves := game.legal_moves(state):
        state = game.apply(state, moves[dice.below(len(moves))])
    return state
