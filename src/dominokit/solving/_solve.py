"""The questions that the solvers answer, and the positions that they refuse."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from dominokit.core._errors import DominoError
from dominokit.core._game import BaseGame, engine_behind, engine_of, overridden_rules
from dominokit.core._protocol import Game
from dominokit.core._seats import NOBODY
from dominokit.core.text._wording import listed, shown, suggestion
from dominokit.layout._door import LayoutState
from dominokit.solving._budget import TABLE_MB, Budget, BudgetExceeded
from dominokit.solving._solver import GOALS, Solution, Solver, SolverGoal
from dominokit.tricks._door import PLAYING, TrickState

S = TypeVar("S")
M = TypeVar("M")
T = TypeVar("T")


def solve(
    game: Game[S, M, Any],
    state: S,
    goal: SolverGoal = "hand",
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
        goal: `"hand"` plays for that value alone. With `"match"`, winning the match in this hand beats any value, and
            losing it is worse than any.
        nodes: The most positions to search. Whether they suffice is the same on every machine and build.
        seconds: The most time to take, by the clock.
        table_mb: The most megabytes to spend on remembering positions. Less is slower, and still exact.

    Raises:
        BudgetExceeded: `nodes` or `seconds` ran out.
        DominoError: The position is not one of those above.

    Example:
        >>> game = Block(hand_size=2, opening="any")
        >>> state = game.start(Deal.parse(["2-1 3-2", "6-5 4-3"], leader=0))
        >>> solution = solve(game, state)
        >>> print(solution.value, solution.move)
        18 2-1
    """
    return _ask(game, state, goal, Budget(nodes, seconds, table_mb), Solver.solution)


def best_line(
    game: Game[S, M, Any],
    state: S,
    goal: SolverGoal = "hand",
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    table_mb: float = TABLE_MB,
) -> tuple[M, ...]:
    """List the moves of best play by every seat, forced ones included, to the end of the hand.

    The line begins with the move that `solve` gives, and ends on its value. One budget covers the whole line.
    `game`, `state`, `goal`, `nodes`, `seconds` and `table_mb` are as in `solve`, and so are the errors.

    Example:
        >>> game = Block(hand_size=2, opening="any")
        >>> state = game.start(Deal.parse(["2-1 3-2", "6-5 4-3"], leader=0))
        >>> print(*best_line(game, state), sep=", ")
        2-1, pass, 3-2@0
    """
    return tuple(after.move for after in _ask(game, state, goal, Budget(nodes, seconds, table_mb), Solver.line))


def move_values(
    game: Game[S, M, Any],
    state: S,
    goal: SolverGoal = "hand",
    *,
    nodes: int | None = None,
    seconds: float | None = None,
    table_mb: float = TABLE_MB,
) -> dict[M, int]:
    """Find what each legal move is worth to the mover's side, if best play follows it.

    The moves are in the order of `legal_moves`. With `goal="hand"` the highest value is that of `solve`; with
    `"match"` a lower one may be what wins the match. One budget covers all the moves.
    `game`, `state`, `goal`, `nodes`, `seconds` and `table_mb` are as in `solve`, and so are the errors.

    Example:
        >>> game = Block(hand_size=2, opening="any")
        >>> state = game.start(Deal.parse(["2-1 3-2", "6-5 4-3"], leader=0))
        >>> {str(move): value for move, value in move_values(game, state).items()}
        {'2-1': 18, '3-2': 11}
    """
    verdicts = _ask(game, state, goal, Budget(nodes, seconds, table_mb), Solver.verdicts)
    values = {each.solution.move: each.solution.value for each in verdicts}
    return {move: values[move] for move in game.legal_moves(state)}


def move_solutions(
    game: Game[S, M, Any], state: S, goal: SolverGoal, nodes: int | None = None, seconds: float | None = None
) -> list[Solution[M]]:
    """Solve each legal move, best first."""
    return [each.solution for each in _ask(game, state, goal, Budget(nodes, seconds), Solver.verdicts)]


def _ask(game: Any, state: object, goal: SolverGoal, budget: Budget, question: Callable[[Solver], T]) -> T:
    if not isinstance(goal, str) or goal not in GOALS:
        message = f"goal must be {listed(map(repr, GOALS))}, not {shown(goal)}{suggestion(goal, GOALS)}"
        raise DominoError(message, code="invalid_option", option="goal", value=goal)
    if objection := _objection(game, state):
        raise DominoError(objection, code="not_solvable")
    engine = engine_behind(game)
    try:
        return question(Solver(engine, engine.position_of(state), goal, budget))
    except BudgetExceeded as error:
        # The traceback would keep the table alive while the caller tries again, or holds on to the error.
        raise error.with_traceback(None) from None


def covers(game: Game, state: object) -> bool:
    """Say whether the solvers take a `state` of a `game`."""
    return not _objection(game, state)


def _objection(game: object, state: object) -> str:
    if not isinstance(game, BaseGame):
        return f"the solver takes a game such as Texas42(), Solitaire() or any LayoutGame, not {shown(game)}"
    if engine_of(game) is None:
        rule = overridden_rules(game)[0]
        return f"{type(game).__name__} overrides {rule}, but the solver follows only options and parts"
    if engine_behind(game).mover_in(state) == NOBODY:
        return "the hand is over, so there is nothing to solve; game.result(state) says how it came out"
    if isinstance(state, TrickState) and engine_behind(game).position_of(state).phase != PLAYING:
        return f"{game.name} can be solved only once trumps are named; play the auction and name trumps first"
    if isinstance(state, LayoutState) and len(game.sides) != 2:
        advice = "use two players, or partners where the game has them"
        return f"a layout game can be solved only with two sides, and this {game.name} has {len(game.sides)}; {advice}"
    return ""
