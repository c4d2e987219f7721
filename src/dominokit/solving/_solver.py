"""One position, the search that suits it and its goal, and the lines of best play that the search finds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Final, Generic, Literal, NamedTuple, TypeAlias, TypeVar, get_args

import attrs

from dominokit.core._engine import Engine
from dominokit.core._seats import NOBODY
from dominokit.layout._door import LayoutEngine
from dominokit.match._door import sendable
from dominokit.solitaire._door import SolitaireEngine
from dominokit.solving._budget import Budget
from dominokit.solving._contracts import ContractSearch
from dominokit.solving._every_seat import EverySeatSearch
from dominokit.solving._layouts import MATCH_WORTH, LayoutSearch
from dominokit.solving._plain_lines import LineSearch, is_plain_line
from dominokit.solving._search import Search, match_outcome
from dominokit.solving._solitaire import SolitaireSearch
from dominokit.solving._trick_points import TrickSearch, is_plain_contract
from dominokit.tricks._door import TrickEngine

M_co = TypeVar("M_co", covariant=True)

SolverGoal: TypeAlias = Literal["hand", "match"]
GOALS: Final[tuple[SolverGoal, ...]] = get_args(SolverGoal)


@sendable
@attrs.frozen
class Solution(Generic[M_co]):
    """What best play on both sides comes to.

    Attributes:
        value: What the whole hand is worth to the mover's side, points already made included. Higher is better.
        move: A legal move that achieves it.
        wins_match: With `goal="match"`, whether the mover is among the winners of the match after best play. It is
            `None` if the match goes on, and with `goal="hand"`.

    Example:
        >>> game = Block(hand_size=2, opening="any")
        >>> state = game.start(Deal.parse(["2-1 3-2", "6-5 4-3"], leader=0))
        >>> solution = solve(game, state, goal="match")
        >>> print(solution.value, solution.move, solution.wins_match)
        18 2-1 None
    """

    value: int
    move: M_co
    wins_match: bool | None = None


class Verdict(NamedTuple):
    """One move's `solution`, and with `goal="match"` the `match_outcome` and the length of best play after it."""

    solution: Solution[Any]
    match_outcome: int = 0
    later_moves: int = 0


def _hand_search(engine: Engine[Any, Any], position: Any, budget: Budget) -> Search[Any]:
    """Make the search for a hand's points. Common rules have a faster, specialised one."""
    if isinstance(engine, TrickEngine):
        return (TrickSearch if is_plain_contract(position.terms()) else ContractSearch)(engine, position, budget)
    if isinstance(engine, LayoutEngine):
        return (LineSearch if is_plain_line(engine, position) else LayoutSearch)(engine, position, budget)
    assert isinstance(engine, SolitaireEngine)
    return SolitaireSearch(engine, budget)


class Solver:
    """Answers questions about a position that the solvers take. One budget covers them all.

    Attributes:
        for_hand: The search for the hand's points, which gives every `value` its meaning.
    """

    def __init__(self, engine: Engine[Any, Any], position: Any, goal: SolverGoal, budget: Budget) -> None:
        self._engine, self._position, self._goal = engine, position, goal
        self._seat = engine.mover(position)
        self.for_hand = _hand_search(engine, position, budget)
        self._search: Search[Any] | EverySeatSearch = self.for_hand
        if goal == "match" and not self.for_hand.points_decide_match(position):
            if isinstance(engine, LayoutEngine):
                self._search = LayoutSearch(engine, position, budget, for_match=True)
            else:
                self._search = EverySeatSearch(engine, self.for_hand, budget)

    def after_best_move(self) -> Any:
        """Return the position after a best move."""
        return self._search.best(self._position)[1]

    def line(self) -> list[Any]:
        """List the position after each move of best play, to the end of the hand."""
        after = self.after_best_move()
        return [after, *self._line_from(after)]

    def solution(self) -> Solution[Any]:
        """Solve the position."""
        value, after = self._search.best(self._position)
        return Solution(value, after.move) if self._goal == "hand" else self._verdict(after).solution

    def verdicts(self) -> list[Verdict]:
        """Solve each legal move, best first. Equals stay in the order of the legal moves."""
        engine, position = self._engine, self._position
        verdicts = [self._verdict(engine.apply(position, move)) for move in engine.legal_moves(position)]
        return sorted(verdicts, key=lambda each: (-each.match_outcome, -each.solution.value))

    def match_outcomes(self, moves: Iterable[Any]) -> Iterator[tuple[Any, int]]:
        """Yield some moves, each with the `match_outcome` of best play after it, which is quicker than its value."""
        search = self._search
        for after in (self._engine.apply(self._position, move) for move in moves):
            if isinstance(search, LayoutSearch):
                won, not_lost = MATCH_WORTH // 2, -MATCH_WORTH // 2
                yield after.move, 1 if search.probe(after, won) >= won else -(search.probe(after, not_lost) < not_lost)
            else:
                yield after.move, self._verdict(after).match_outcome

    def _verdict(self, after: Any) -> Verdict:
        """Solve the move that led to a position."""
        if self._goal == "hand":
            return Verdict(Solution(self.for_hand.value(after), after.move))
        engine, (*line, end) = self._engine, (after, *self._line_from(after))
        winners = engine.result(end, engine.score(end)).standing.winners
        solution = Solution(self.for_hand.value(end), after.move, None if winners is None else self._seat in winners)
        return Verdict(solution, match_outcome(winners, self._seat, engine.sides), len(line))

    def _line_from(self, position: Any) -> Iterator[Any]:
        search = self._search
        value = search.value(position)
        while self._engine.mover(position) != NOBODY:
            position = search.keeping(position, value)
            yield position
