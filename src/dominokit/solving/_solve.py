"""The questions that a solver answers, and which search takes a position."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import attrs

from dominokit.core._engine import Engine
from dominokit.core._errors import DominoError
from dominokit.core._game import BaseGame, engine_behind, engine_of, overridden_rules
from dominokit.core._protocol import Game
from dominokit.core.text._wording import shown
from dominokit.layout._door import LayoutEngine, LayoutState
from dominokit.solitaire._door import SolitaireEngine
from dominokit.solving._budget import TABLE_MB, Budget, BudgetExceeded
from dominokit.solving._contracts import ContractSearch
from dominokit.solving._layouts import LayoutSearch
from dominokit.solving._plain_lines import LineSearch, is_plain_line
from dominokit.solving._search import Search
from dominokit.solving._solitaire import SolitaireSearch
from dominokit.solving._trick_points import TrickSearch, is_plain_contract
from dominokit.tricks._door import PLAYING, TrickEngine, TrickState

S = TypeVar("S")
M = TypeVar("M")
T = TypeVar("T")
M_co = TypeVar("M_co", covariant=True)


@attrs.frozen
class Solution(Generic[M_co]):
    """What best play on both sides comes to.

    Attributes:
        value: What the whole hand is worth to the mover's side, points already made included. Higher is better.
        move: A legal move that achieves it.
    """

    value: int
    move: M_co


def solve(
    game: Game[S, M, Any],
    state: S,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    table_mb: float = TABLE_MB,
) -> Solution[M]:
    """Find the exact value of a position and a best move, with every tile seen, the boneyard's order included.

    The value depends on the game:

    - In 42 and Moon, once trumps are named, it is the trick points that the mover's side ends with. Without
      partners, the defenders are one side. In nello it is 1 if the mover's side wins, and otherwise 0.
    - In a layout game with two sides, it is the mover's side's points for the hand less the other
      side's, negated where low wins.
    - In Solitaire it is 0 for a win, and otherwise minus the tiles left (at least one).

    Args:
        game: Texas 42, Moon, Solitaire, or a layout game with two sides.
        state: Any state of that game with a move to make.
        nodes: The most positions to search. Whether they suffice is the same on every machine and build.
        seconds: The most time to take, by the clock.
        table_mb: The most megabytes to spend on remembering positions. Less is slower, and still exact.

    Raises:
        BudgetExceeded: `nodes` or `seconds` ran out.
        DominoError: The position is not one of those above.
    """
    value, after = _ask(game, state, Budget(nodes, seconds, table_mb), Search.best)
    return Solution(value, after.move)


def move_values(
    game: Game[S, M, Any],
    state: S,
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    table_mb: float = TABLE_MB,
) -> dict[M, int]:
    """Find what each legal move is worth to the mover's side, if best play follows it.

    The moves are in the order of `legal_moves`, and the highest value is that of `solve`. The
    arguments and errors are those of `solve`, and one budget covers all the moves.
    """

    def values(search: Search[Any], position: Any) -> dict[M, int]:
        return {move: search.value(position.setup.engine.apply(position, move)) for move in game.legal_moves(state)}

    return _ask(game, state, Budget(nodes, seconds, table_mb), values)


def _ask(game: Any, state: object, budget: Budget, question: Callable[[Search[Any], Any], T]) -> T:
    if objection := _objection(game, state):
        raise DominoError(objection, code="not_solvable")
    engine = engine_behind(game)
    position = engine.position_of(state)
    try:
        return question(search_for(engine, position, budget), position)
    except BudgetExceeded as error:
        # The traceback would keep the table alive while the caller tries again, or holds on to the error.
        raise error.with_traceback(None) from None


def hand_outcome(game: Game, state: object, value: int) -> int:
    """Reduce the value of a state to how the hand comes out for the mover's side. Higher is better."""
    return _ask(game, state, Budget(), lambda search, _: search.hand_outcome(value))


def covers(game: Game, state: object) -> bool:
    """Say whether the solvers take a position."""
    return not _objection(game, state)


def search_for(engine: Engine[Any, Any], position: Any, budget: Budget) -> Search[Any]:
    """Make the search for a position that the solvers take. Common rules have a faster, specialised one."""
    if isinstance(engine, TrickEngine):
        return (TrickSearch if is_plain_contract(position.terms()) else ContractSearch)(engine, position, budget)
    if isinstance(engine, LayoutEngine):
        return (LineSearch if is_plain_line(engine, position) else LayoutSearch)(engine, position, budget)
    assert isinstance(engine, SolitaireEngine)
    return SolitaireSearch(engine, budget)


def _objection(game: object, state: object) -> str:
    if not isinstance(game, BaseGame):
        return f"the solver takes a game such as Texas42(), Solitaire() or any LayoutGame, not {shown(game)}"
    if engine_of(game) is None:
        rule = overridden_rules(game)[0]
        return f"{type(game).__name__} overrides {rule}, but the solver follows only options and parts"
    if engine_behind(game).mover_in(state) < 0:
        return "the hand is over, so there is nothing to solve; game.result(state) says how it came out"
    if isinstance(state, TrickState) and engine_behind(game).position_of(state).phase != PLAYING:
        return f"{game.name} can be solved only once trumps are named; play the auction and name trumps first"
    if isinstance(state, LayoutState) and len(game.sides) != 2:
        advice = "use two players, or partners where the game has them"
        return f"a layout game can be solved only with two sides, and this {game.name} has {len(game.sides)}; {advice}"
    return ""
