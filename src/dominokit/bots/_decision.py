"""The search for one move, as far as it is the same in every game, and the chance in the match that it maximises."""

from __future__ import annotations

import math
from collections.abc import Hashable
from contextlib import suppress
from functools import cached_property
from random import Random
from time import perf_counter
from typing import Any, Final, Generic, TypeVar

import attrs
from typing_extensions import override

from dominokit.bots._policy import LOGIT_SCALE, MAX_CACHED_HANDS, OutOfTime, Policy, best_of
from dominokit.bots._successive_halving import Estimate, MoveBudget, race
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._protocol import Game, View
from dominokit.core._results import HandResult
from dominokit.solving._door import BudgetExceeded, SolverBudget, search_for

S = TypeVar("S")
P = TypeVar("P", bound=BasePosition)
M = TypeVar("M")

_LOGISTIC: Final = 1.7  # makes the logistic curve close to the normal one
_SOLVER_NODES: Final = 2_000  # that the solver may spend on a position
_ITERATIONS_TO_SOLVE: Final = 8  # the iterations that a solved simulation counts for
_MAX_DEAL_WEIGHT: Final = 8.0  # the most that one deal may count for
_DEALS_A_MERIT: Final = 2.0  # the handicap for each `LOGIT_SCALE` by which a move looks worse
_MOST_SHORTFALL: Final = 8 * LOGIT_SCALE  # beyond which a move's handicap stops growing, and it may be left out
_MOVES_NOTICED: Final = 3
_EASY_TEMPERATURE: Final = 5 * LOGIT_SCALE  # the shortfall that makes an easy bot's move e times less likely


class Outlook:
    """One seat's prospects, taking every side to be as good as the next.

    Args:
        game: The game.
        seat: Whose prospects.
        swing: How far one hand usually moves the scores apart.
        target: The total that ends the match, if that is known.
        rounds: The hands in the match, if that is known.
    """

    def __init__(self, game: Game, seat: int, swing: float, target: int = 0, rounds: int = 0) -> None:
        self._seat, self._swing, self._target, self._rounds = seat, swing, target, rounds
        self._sign = -1 if game.low_wins else 1
        self._sides = game.sides
        self._rivals = [side[0] for side in game.sides if seat not in side]

    def chance(self, scores: tuple[int, ...], hands_played: int, winners: tuple[int, ...] | None) -> float:
        """Estimate the seat's share of the win, from a standing's fields. It is exact once the match is over."""
        if winners is not None:
            return 1 / sum(side[0] in winners for side in self._sides) if self._seat in winners else 0.0
        own = scores[self._seat]
        slope = self._sign * _LOGISTIC / (self._swing * math.sqrt(self._hands_left(scores, hands_played)))
        # Alone, the only rival is a score of nothing.
        odds = 0.0
        for score in [scores[rival] for rival in self._rivals] or [0]:
            odds += math.exp(min(slope * (score - own), 500.0))
        return 1 / (1 + odds)

    def _hands_left(self, scores: tuple[int, ...], hands_played: int) -> float:
        if self._rounds:
            return max(self._rounds - hands_played, 1)
        if not self._target:
            return 1
        rival = max(scores[rival] for rival in self._rivals)
        return max((2 * self._target - scores[self._seat] - rival) / self._swing - 1, 1)


class Decision(Generic[S, M]):
    """One seat's choice of a move. Each kind of game fills in what it knows.

    Attributes:
        state: One deal that agrees with the view.
        policy: Orders the moves at first, and plays the simulations out.
        solves: Whether the solver plays them instead.
        most_deals: How many deals are worth trying.
        moves_an_iteration: A simulation of more moves than this counts for more than one.
    """

    policy: Policy[Any, M]

    def __init__(self, view: View[M], rng: Random, budget: MoveBudget) -> None:
        assert view.to_move is not None
        self.view, self.seat, self.moves = view, view.to_move, tuple(view.legal_moves)
        self.game: Game[Any, M, Any] = view.game
        self.rng, self.budget = rng, budget
        self.solves = False
        self.most_deals = math.inf
        self.moves_an_iteration = 16
        self._guesses, self._likelihoods = 0, 0.0
        self._worths: dict[tuple[int, ...], float] = {}
        started = perf_counter()
        self.state = self.sample()
        self._sampling_time = perf_counter() - started

    def sample(self) -> S:
        """Choose a deal that agrees with the view."""
        state: S = self.game.sample(self.view, self.rng)
        return state

    def merits(self) -> list[int]:
        """Say how good each legal move looks by itself."""
        return self.policy.merits(self.state, self.moves)

    def greedy_move(self) -> M:
        """Return the move that looks best without any search."""
        return self.moves[best_of(self.merits())]

    def easy_move(self) -> M:
        """Return one of the few moves that look best, the likelier the better it looks."""
        noticed = list(self.shortfalls().items())[:_MOVES_NOTICED]
        return self.rng.choices(noticed, [math.exp(-shortfall / _EASY_TEMPERATURE) for _, shortfall in noticed])[0][0]

    def best_move(self) -> M:
        """Search the moves that have a fair hope of being the best, and return the one that is."""
        shortfalls = self.shortfalls()
        if not self.solves:
            hopeful = [move for move, shortfall in shortfalls.items() if self.has_hope(move, shortfall)]
            shortfalls = {move: shortfalls[move] for move in hopeful}
        return next(iter(shortfalls)) if len(shortfalls) == 1 else self._race(shortfalls)[0].move

    def estimates(self) -> list[Estimate[M]]:
        """Estimate every legal move, best first."""
        alike: dict[Hashable, list[M]] = {}
        for _, move in self._by_merit:
            alike.setdefault(self.effect(move), []).append(move)
        ranked = self._race(self.shortfalls())
        return [attrs.evolve(each, move=move) for each in ranked for move in alike[self.effect(each.move)]]

    @cached_property
    def _by_merit(self) -> list[tuple[int, M]]:
        return sorted(zip(self.merits(), self.moves, strict=True), key=lambda pair: -pair[0])

    def shortfalls(self) -> dict[M, int]:
        """List one move for each effect, best-looking first, with how far its merit is short of the best."""
        best = self._by_merit[0][0]
        distinct: dict[Hashable, tuple[M, int]] = {}
        for merit, move in self._by_merit:
            distinct.setdefault(self.effect(move), (move, best - merit))
        return dict(distinct.values())

    def has_hope(self, move: M, shortfall: int) -> bool:
        """Say whether a move whose merit is so far short of the best is worth searching."""
        return shortfall <= _MOST_SHORTFALL

    def _race(self, shortfalls: dict[M, int]) -> list[Estimate[M]]:
        rivals = {move: self.handicap(move, shortfall) for move, shortfall in shortfalls.items()}
        return race(rivals, self.deal, self.worth, self.budget, self.chance_now(), most_deals=self.most_deals)

    def handicap(self, move: M, shortfall: int) -> float:
        """Return the handicap of a move whose merit is so far short of the best."""
        return _DEALS_A_MERIT * min(shortfall, _MOST_SHORTFALL) / LOGIT_SCALE

    def effect(self, move: M) -> Hashable:
        """Return something that is equal for moves that come to the same thing, so that only one is tried."""
        return move

    @cached_property
    def outlook(self) -> Outlook:
        """The seat's prospects."""
        return self.make_outlook()

    def make_outlook(self) -> Outlook:
        """Say what is known of how the match is won."""
        return Outlook(self.game, self.seat, swing=max(len(self.game.tiles), 1))

    def chance_now(self) -> float:
        """Estimate from the scores alone."""
        return self.outlook.chance(self.view.standing.scores, self.view.standing.hands_played, None)

    def guess(self) -> tuple[S, float]:
        """Sample a state, and give the chance that the others would have moved as they did in it."""
        return self.sample(), 1.0

    def deal(self) -> tuple[S, float]:
        """Choose a state to simulate, and say how much it should count.

        Guesses cost less than simulations. So of those that are no likelier than most, only a fair share is kept.
        """
        while True:
            left = self.budget.seconds_left()
            if left is not None and left < self._sampling_time:
                raise OutOfTime  # Sampling cannot be interrupted.
            state, likelihood = self.guess()
            self._guesses += 1
            self._likelihoods += likelihood
            weight = likelihood * self._guesses / self._likelihoods
            if weight >= 1 or self.rng.random() < weight:
                return state, min(max(weight, 1.0), _MAX_DEAL_WEIGHT)

    def worth(self, state: S, move: M) -> float:
        """Make a move, play the hand out, and return the chance in the match that it leaves."""
        raise NotImplementedError

    def appraise(self, result: HandResult) -> float:
        """Say what a finished hand is worth."""
        return self.outlook.chance(result.standing.scores, result.standing.hands_played, result.standing.winners)


class EngineDecision(Decision[P, M]):
    """A decision that is searched on an engine's own positions."""

    def __init__(self, engine: Engine[P, M], view: View[M], rng: Random, budget: MoveBudget) -> None:
        self.engine = engine
        super().__init__(view, rng, budget)

    @override
    def sample(self) -> P:
        return self.engine.position_of(super().sample())

    @override
    def worth(self, state: P, move: M) -> float:
        position, policy, budget = self.engine.apply(state, move), self.policy, self.budget
        before = policy.moves_made
        end = policy.finish(self._solved(position) if self.solves else position, budget.deadline)
        simulated = max((policy.moves_made - before) / self.moves_an_iteration, 1)
        budget.used += _ITERATIONS_TO_SOLVE if self.solves else simulated
        score = self.engine.score(end)
        worth = self._worths.get(score)
        if worth is None:
            worth = self.appraise_end(end, score)
            if len(self._worths) < MAX_CACHED_HANDS:
                self._worths[score] = worth
        return worth

    def appraise_end(self, end: P, score: tuple[int, ...]) -> float:
        """Say what the last position of a hand, which has this score, is worth."""
        return self.appraise(self.engine.result(end, score))

    def _solved(self, position: P) -> P:
        """Make the solver's moves to the end of the hand, or as far as a position that is too much for it."""
        engine = self.engine
        with suppress(BudgetExceeded):
            while moves := engine.legal_moves(position):
                if len(moves) == 1:
                    position = engine.apply(position, moves[0])
                else:
                    limits = SolverBudget(_SOLVER_NODES, self.budget.seconds_left())
                    position = search_for(engine, position, limits).best(position)[1]
        return position
