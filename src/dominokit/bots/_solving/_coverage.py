"""Which search solves a position, and why some have none."""

from __future__ import annotations

from typing import Any

from dominokit.bots._solving._budget import Budget
from dominokit.bots._solving._layout import LayoutSearch
from dominokit.bots._solving._nello import NelloSearch
from dominokit.bots._solving._search import Search
from dominokit.bots._solving._solitaire import SolitaireSearch
from dominokit.bots._solving._tricks import TrickSearch
from dominokit.core._errors import DominoError
from dominokit.core._game import BaseGame
from dominokit.core._protocol import Game
from dominokit.core._wording import shown
from dominokit.layout._state import LayoutState
from dominokit.tricks._state import PLAYING, TrickState


def covers(game: Game[Any, Any, Any], state: object) -> bool:
    """Say whether the solvers take a position."""
    return not _objection(game, state)


def search_for(game: Game[Any, Any, Any], state: Any, budget: Budget) -> Search:
    """Make the search for a position, or say why there is none."""
    if objection := _objection(game, state):
        raise DominoError(objection)
    if isinstance(state, TrickState):
        return TrickSearch(state, budget) if state._contract.idle < 0 else NelloSearch(state, budget)
    return LayoutSearch(state, budget) if isinstance(state, LayoutState) else SolitaireSearch(state, budget)


def _objection(game: object, state: object) -> str:
    if not isinstance(game, BaseGame):
        return f"the solver takes a game such as Texas42(), Solitaire() or any LayoutGame, not {shown(game)}"
    if game._engine.mover(state) < 0:
        return "the hand is over, so there is nothing to solve; game.result(state) says how it came out"
    if isinstance(state, TrickState) and state._phase != PLAYING:
        return f"{game.name} can be solved only once trumps are named; play the auction and name trumps first"
    if isinstance(state, LayoutState) and len(game.sides) != 2:
        return (
            f"a layout game can be solved only with two sides, and this {game.name} has {len(game.sides)}; "
            "use two players, or partners where the game has them"
        )
    return ""
