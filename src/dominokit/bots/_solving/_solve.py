"""The questions that a solver answers."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import attrs

from dominokit.bots._solving._budget import TABLE_MB, Budget, BudgetExceeded
from dominokit.bots._solving._coverage import search_for
from dominokit.bots._solving._search import Search
from dominokit.core._protocol import Game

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

    - In 42, once trumps are named, it is the trick points that the mover's side ends with. Without
      partners, the defenders are one side. In nello it is 1 if the mover's side wins, and otherwise 0.
    - In a layout game with two sides, it is the mover's side's points for the hand less the other
      side's, negated where low wins.
    - In Solitaire it is 0 for a win, and otherwise minus the tiles left (at least one).

    Args:
        game: Texas 42, Solitaire, or a layout game with two sides.
        state: Any state of that game with a move to make.
        nodes: The most positions to search. Whether they suffice is the same on every machine and build.
        seconds: The most time to take, by the clock.
        table_mb: The most megabytes to spend on remembering positions. Less is slower, and still exact.

    Raises:
        BudgetExceeded: `nodes` or `seconds` ran out.
        DominoError: The position is not one of those above.
    """
    return Solution(*_ask(game, state, Budget(nodes, seconds, table_mb), lambda search: search.best(state)))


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

    def values(search: Search) -> dict[M, int]:
        return {move: search.value(game.apply(state, move)) for move in game.legal_moves(state)}

    return _ask(game, state, Budget(nodes, seconds, table_mb), values)


def _ask(game: Game[Any, Any, Any], state: object, budget: Budget, question: Callable[[Search], T]) -> T:
    try:
        return question(search_for(game, state, budget))
    except BudgetExceeded as error:
        # The traceback would keep the table alive while the caller tries again, or holds on to the error.
        raise error.with_traceback(None) from None
