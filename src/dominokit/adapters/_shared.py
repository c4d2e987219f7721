"""What every adapter needs: its packages, a game's action ids and engine, and a way past hands with no move."""

import importlib
from collections.abc import Iterable
from typing import Any, Final

from dominokit.core._checks import as_whole
from dominokit.core._engine import Engine
from dominokit.core._errors import InvalidRules
from dominokit.core._game import BaseGame, engine_behind
from dominokit.core._protocol import Game
from dominokit.core._refusals import openly, require_game
from dominokit.core.text._wording import shown

MOST_DEALS: Final = 1000  # in a row that give an agent nothing to do, before the game is given up


def require(user: str, extra: str, distribution: str = "", module: str = "numpy") -> None:
    """Import NumPy and a host's `module`, or raise `ModuleNotFoundError` with the commands that install them."""
    try:
        importlib.import_module(module)
        importlib.import_module("numpy")
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"dominokit.adapters.{user} needs {error.name or module}, which is not installed; run: pip install "
            f'{f"{distribution} numpy".strip()} (or, in a checkout of dominokit: pip install ".[{extra}]")',
            name=error.name,
        ) from None


def required_engine(game: Game, need: str) -> Engine[Any, Any]:
    """Return a game's engine, or refuse a game of which nothing is known but the `Game` protocol."""
    if not isinstance(game, BaseGame):
        raise InvalidRules(
            f"{need} needs bounds on a hand that the Game protocol does not give, so it cannot take {game.name}; "
            "build the game on LayoutGame or TrickGame, or use the PettingZoo adapter with its defaults",
            code="no_bounds",
        )
    engine: Engine[Any, Any] = engine_behind(game)
    return engine


class Actions:
    """Turns a game's moves into ids, which are indexes into `game.all_moves`, and back."""

    def __init__(self, game: Game) -> None:
        require_game(game, "an adapter")
        self.moves: tuple[object, ...] = game.all_moves
        self.id_of = {move: action for action, move in enumerate(self.moves)}

    def ids(self, moves: Iterable[object]) -> list[int]:
        """Return the ids of some moves, ascending."""
        return sorted([self.id_of[move] for move in moves])

    def move(self, action: object) -> object:
        """Return the move with an id, or raise `IllegalMove`."""
        number = action if type(action) is int else as_whole(action)
        if number is None or not 0 <= number < len(self.moves):
            message = f"an action is an index into game.all_moves, 0 to {len(self.moves) - 1}, not {shown(action)}"
            raise openly(message, action, "not_a_move")
        return self.moves[number]
