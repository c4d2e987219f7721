"""Which search solves a position, and why some have none."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final

from dominokit.bots._solving._budget import Budget
from dominokit.bots._solving._layout import LayoutSearch
from dominokit.bots._solving._line import LineSearch, is_plain_line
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

_RULE_METHODS: Final = ("is_over", "to_move", "legal_moves", "apply", "score", "result")


def covers(game: Game[Any, Any, Any], state: object) -> bool:
    """Say whether the solvers take a position."""
    return not _objection(game, state)


def search_for(game: Game[Any, Any, Any], state: Any, budget: Budget) -> Search:
    """Make the search for a position, or say why there is none."""
    if objection := _objection(game, state):
        raise DominoError(objection)
    if isinstance(state, TrickState):
        return TrickSearch(state, budget) if state._contract.idle < 0 else NelloSearch(state, budget)
    if isinstance(state, LayoutState):
        return LineSearch(state, budget) if is_plain_line(state) else LayoutSearch(state, budget)
    return SolitaireSearch(state, budget)


def _objection(game: object, state: object) -> str:
    if not isinstance(game, BaseGame):
        return f"the solver takes a game such as Texas42(), Solitaire() or any LayoutGame, not {shown(game)}"
    kind: type = type(game)
    if overridden := _overridden(kind):
        return f"{kind.__name__} overrides {overridden}, but the solver follows only a game's options and parts"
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


@lru_cache(maxsize=64)
def _overridden(cls: type) -> str:
    """Name a rule that a class states outside its engine, where a search would not see it."""
    for name in _RULE_METHODS:
        if not getattr(cls, name).__module__.startswith("dominokit."):
            return name
    return ""
