"""Reviewing a match: what each choice cost by what its seat could see, and by hindsight."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from random import Random
from typing import Any, Final, Generic, Literal

import attrs
from typing_extensions import TypeVar

from dominokit.bots._door import Decision, MoveBudget, decision_for
from dominokit.core._checks import whole
from dominokit.core._errors import DominoError
from dominokit.core._game import engine_behind
from dominokit.core._shuffle import checked_seed
from dominokit.core.text._wording import shown
from dominokit.match._door import Match, sendable
from dominokit.solving._door import BudgetExceeded, Solver, SolverBudget, covers
from dominokit.tracking._door import TrackedMove, Tracker, tracked_moves
from dominokit.tricks._door import TrickView

M = TypeVar("M", default=Any)
M_co = TypeVar("M_co", covariant=True, default=Any)

# A mistake costs at least this, after its margin. Without a floor, luck alone would flag one in 40 even choices.
_SLIGHT: Final = {"match": 0.01, "bid": 0.03}
_ERRORS_IN_MARGIN: Final = 1.96
_SETTLED: Final = 3.5  # standard errors from the floor, at which more deals would not change the verdict
_HOPELESS: Final = 2.5  # standard errors behind, at which a rival is dropped
_DEALS_BETWEEN_TESTS: Final = 100
_SURPRISE: Final = 0.5  # Deals can agree by luck, so a margin allows for one more that is this far out.
_MATCH_NODES_SHARE: Final = 10  # The search for the match is slower, so with three sides it gets a tenth of the nodes.
_MOST: Final = 10**9


@sendable
@attrs.frozen
class Hindsight(Generic[M_co]):
    """A choice with every tile seen, and best play after it. It is exact, but the seat could not have known it.

    Attributes:
        best: A best move, for the match first and then for the hand. It is the one that was made, if that was as good
            as any. Moves that win the match are all as good, but one that wins it at once is named first.
        cost: How much less the move that was made is worth, in the units of `solve`, or 0.
        changed_result: It turned a won hand into one that is not won, or a level one into a lost one. In 42 and
            Moon, it let a bid be set that could be made, or the reverse. It is also true with `changed_match`.
        changed_match: It gave up a won match, or lost one that could have been kept open.

    Example:
        >>> match = Match.start(AllFives(hand_size=2, target=10), deal=Deal.parse(["5-5 6-1", "4-2 3-3"], leader=0))
        >>> (choice,) = review(match.play("6-1"), iterations=10)
        >>> print(choice.hindsight.best)
        5-5
    """

    best: M_co
    cost: int
    changed_result: bool
    changed_match: bool = False


@sendable
@attrs.frozen
class Choice(Generic[M_co]):
    """A move that was not forced, judged from what its seat could see.

    Attributes:
        ply: `match.at(ply)` is where it was made.
        hand: The number of the hand, from 1.
        seat: Who made it.
        move: The move.
        better: The best move that the simulations found. It is `move` if none did better.
        cost: How much chance `move` gave up against `better`, from 0 to 1.
        margin: The 95% margin of error on `cost`, from the luck of the simulations.
        measure: The chance is that of winning the `"match"` or, once the auction of 42 or Moon is over, of making
            or setting the `"bid"`.
        is_mistake: The cost is clear of its margin, by 0.01 of a match or 0.03 of a bid.
        hindsight: The exact verdict, or `None` where the solver does not reach.

    Example:
        >>> match = Match.start(AllFives(hand_size=2, target=10), deal=Deal.parse(["5-5 6-1", "4-2 3-3"], leader=0))
        >>> (choice,) = review(match.play("6-1"), iterations=50)
        >>> print(choice.move, choice.better, choice.is_mistake)
        6-1 5-5 True
    """

    ply: int
    hand: int
    seat: int
    move: M_co
    better: M_co
    cost: float
    margin: float
    measure: Literal["match", "bid"]
    is_mistake: bool
    hindsight: Hindsight[M_co] | None


def review(
    match: Match[Any, M, Any] | Tracker,
    seat: int | None = None,
    *,
    seed: int = 0,
    iterations: int = 1000,
    nodes: int = 200_000,
    progress: Callable[[int, int], object] | None = None,
) -> tuple[Choice[M], ...]:
    """Judge each choice of a match, finished or not, in order. It shows the seats' tiles, so it is for afterwards.

    The other moves are played out beside the one that was made, on `SearchBot`'s guesses at the hidden tiles. The best
    of them is then measured on fresh deals, so that the cost owes nothing to the luck that made it look best.

    Args:
        match: Any game's match, or a `Tracker`. Of a tracker or the match that it made, only the choices of seats
            whose tiles are known are judged, and there is hindsight only where all tiles are.
        seat: Whose choices to judge. By default, everybody's.
        seed: Decides the simulations. A choice gets the same verdict whichever others are judged.
        iterations: The hands to simulate in finding the better move, and the most deals on which to measure it.
        nodes: The most positions that hindsight may search for one choice. 0 does without it.
        progress: Called with the number of choices judged so far, and how many there are.

    Raises:
        DominoError: An argument is of the wrong kind, or out of range.

    Example:
        >>> match = Match.start(AllFives(hand_size=2, target=10), deal=Deal.parse(["5-5 6-1", "4-2 3-3"], leader=0))
        >>> [str(choice.better) for choice in review(match.play("6-1"), iterations=50)]
        ['5-5']
    """
    if not isinstance(match, Match | Tracker):
        message = f"review takes a Match, such as Match.load(path), or a Tracker, not {shown(match)}"
        raise DominoError(message, code="wrong_type", what="match")
    if not (progress is None or callable(progress)):
        raise DominoError(f"progress must be a function, not {shown(progress)}", code="wrong_type", what="progress")
    seats = range(match.game.players)
    wanted = seats if seat is None else [whole(seat, "the seat to review", 0, seats[-1], DominoError)]
    seed, nodes = checked_seed(seed), whole(nodes, "nodes", 0, _MOST, DominoError)
    iterations = whole(iterations, "iterations", 1, _MOST, DominoError)

    game = match.game
    known = [each for each in tracked_moves(match) if each.is_known and each.step.seat in wanted]
    turns = [each for each in known if len(game.legal_moves(each.state)) > 1]
    choices: list[Choice[M]] = []
    for turn in turns:
        if progress:
            progress(len(choices), len(turns))
        choices.append(_judged(game, turn, Random(f"{seed} {turn.step.ply}"), iterations, nodes))
    if progress:
        progress(len(choices), len(turns))
    return tuple(choices)


def _judged(game: Any, turn: TrackedMove, rng: Random, iterations: int, nodes: int) -> Choice[Any]:
    step, view = attrs.evolve(turn.step, move=turn.move), game.view(turn.state, turn.step.seat)
    decision = decision_for(view, rng, MoveBudget(iterations, None))
    measure: Literal["match", "bid"] = "bid" if isinstance(view, TrickView) and view.phase != "bidding" else "match"
    if measure == "bid":
        decision.appraise = lambda result: float(step.seat in result.winners)  # type: ignore[method-assign]
    better, cost, margin = step.move, 0.0, 0.0
    others = {decision.effect(move): move for move in reversed(view.legal_moves)}
    del others[decision.effect(step.move)]
    wins = [each.move for each in decision.certainties.values() if each.chance]
    if others and decision.effect(step.move) not in map(decision.effect, wins):
        rival = _best_rival(_Trial(decision, step.move, wins[:1] or others.values()), _SLIGHT[measure], iterations)
        gain, error = _measured(_Trial(decision, step.move, [rival]), _SLIGHT[measure], iterations)
        margin = min(_ERRORS_IN_MARGIN * error, 1.0)
        if gain > 0:
            better, cost = rival, gain
    return Choice(
        ply=step.ply,
        hand=view.standing.hands_played + 1,
        seat=step.seat,
        move=step.move,
        better=better,
        cost=cost,
        margin=margin,
        measure=measure,
        is_mistake=cost - margin > _SLIGHT[measure],
        hindsight=_hindsight(game, turn.state, step.move, nodes) if turn.all_known else None,
    )


class _Trial(Generic[M]):
    """Rivals played out beside the move that was made, all on the same deals, so that the luck of a deal cancels."""

    def __init__(self, decision: Decision[Any, M], made: M, rivals: Iterable[M]) -> None:
        self._decision, self._made = decision, made
        self.weights: list[float] = []
        self.gains: dict[M, list[float]] = {rival: [] for rival in rivals}

    def run(self, deals: int) -> dict[M, tuple[float, float]]:
        """Try more deals, and return each rival's mean gain so far with its standard error."""
        for _ in range(min(deals, _DEALS_BETWEEN_TESTS)):
            state, weight = self._decision.deal()
            base = self._worth(state, self._made)
            self.weights.append(weight)
            for rival, gains in self.gains.items():
                gains.append(self._worth(state, rival) - base)
        return {rival: self._mean_and_error(gains) for rival, gains in self.gains.items()}

    def _worth(self, state: object, move: M) -> float:
        certain = self._decision.certainties.get(self._decision.effect(move))
        return 1.0 if certain and certain.chance else self._decision.worth(state, move)

    def _mean_and_error(self, gains: list[float]) -> tuple[float, float]:
        total, trials = math.fsum(self.weights), list(zip(self.weights, gains, strict=True))
        mean = math.fsum(weight * gain for weight, gain in trials) / total
        squares = math.fsum((weight * (gain - mean)) ** 2 for weight, gain in trials)
        return mean, math.sqrt(squares + (_SURPRISE * max(self.weights)) ** 2) / total


def _best_rival(trial: _Trial[M], slight: float, hands: int) -> M:
    """Drop the rivals that cannot be the best, or more than slightly better, until one is left or the hands run out."""
    while len(trial.gains) > 1:
        deals = min(max(hands // (2 * len(trial.gains)), 1), _DEALS_BETWEEN_TESTS)
        found = trial.run(deals)
        hands -= deals * len(found)
        best = max(found, key=found.__getitem__)
        for rival, (gain, error) in found.items():
            if rival != best and (hands <= 0 or gain + _HOPELESS * error < max(slight, found[best][0])):
                del trial.gains[rival]
    return next(iter(trial.gains))


def _measured(trial: _Trial[M], slight: float, most_deals: int) -> tuple[float, float]:
    """Try one rival until it is plain whether its gain is more than slight."""
    while True:
        ((gain, error),) = trial.run(most_deals - len(trial.weights)).values()
        if len(trial.weights) >= most_deals or abs(gain - slight) > _SETTLED * error:
            return gain, error


def _hindsight(game: Any, state: object, made: M, nodes: int) -> Hindsight[M] | None:
    if not nodes or not covers(game, state):
        return None
    engine = engine_behind(game)
    position = engine.position_of(state)
    try:
        solver = Solver(engine, position, "hand", SolverBudget(nodes))
        verdicts = solver.verdicts()
    except BudgetExceeded:
        return None
    with suppress(BudgetExceeded):
        share = -(-nodes // _MATCH_NODES_SHARE) if engine.side_count > 2 else nodes
        verdicts = Solver(engine, position, "match", SolverBudget(share)).verdicts()
    own = next(each for each in verdicts if each.solution.move == made)
    best = verdicts[0]
    if best.match_outcome > 0:
        wins = [each for each in (own, *verdicts) if each.match_outcome > 0]
        best = next((each for each in wins if not each.later_moves), wins[0])
    elif (own.match_outcome, own.solution.value) == (best.match_outcome, best.solution.value):
        best = own
    if own.match_outcome > 0:
        return Hindsight(best.solution.move, 0, False)
    value, own_value = best.solution.value, own.solution.value
    changed_match = best.match_outcome > own.match_outcome
    changed_hand = solver.for_hand.hand_outcome(value) > solver.for_hand.hand_outcome(own_value)
    return Hindsight(best.solution.move, max(value - own_value, 0), changed_hand or changed_match, changed_match)
