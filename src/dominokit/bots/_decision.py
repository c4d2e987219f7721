"""The search for one move, as far as it is the same in every game."""

from __future__ import annotations

import math
from collections.abc import Callable, Container, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from random import Random
from time import perf_counter
from typing import Any, Final, Generic, TypeVar

import attrs
from typing_extensions import override

from dominokit.bots._certain_wins import WinFinder
from dominokit.bots._outlook import Outlook
from dominokit.bots._policy import LOGIT_SCALE, OutOfTime, Policy
from dominokit.bots._successive_halving import Estimate, MoveBudget, race
from dominokit.core._caches import keep
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._protocol import Game, View
from dominokit.core._results import HandResult
from dominokit.core._seats import NOBODY
from dominokit.solving._door import BudgetExceeded, Solver, SolverBudget, covers, match_outcome

S = TypeVar("S")
P = TypeVar("P", bound=BasePosition)
M = TypeVar("M")

_SOLVER_NODES: Final = 2_000  # that the solver may spend on a position
_OPEN_ENDING_NODES: Final = 20_000  # for the match's outcome, when nothing is hidden
_TILES_TO_INFER: Final = 16  # With more in the hands, a seat hardly ever knows where they all are.
_ITERATIONS_TO_SOLVE: Final = 8  # the iterations that a solved simulation counts for
_MAX_DEAL_WEIGHT: Final = 8.0  # the most that one deal may count for
_DEALS_A_MERIT: Final = 2.0  # the handicap for each `LOGIT_SCALE` by which a move looks worse
_MOST_SHORTFALL: Final = 8 * LOGIT_SCALE  # beyond which a move's handicap stops growing, and it may be left out
_MOVES_NOTICED: Final = 3
_EASY_TEMPERATURE: Final = 5 * LOGIT_SCALE  # the shortfall that makes an easy bot's move e times less likely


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
        self.game: Game[S, M, Any] = view.game
        self.rng, self.budget = rng, budget
        self.solves = False
        self.most_deals = math.inf
        self.moves_an_iteration = 16
        self._guesses, self._likelihoods = 0, 0.0
        started = perf_counter()
        self.state = self.sample(rng)
        self._sampling_time = perf_counter() - started

    # The rules, through the `Game` protocol

    def sample(self, rng: Random) -> S:
        """Choose a deal that agrees with the view."""
        return self.game.sample(self.view, rng)

    def after(self, state: S, move: M) -> S:
        """Make a move."""
        return self.game.apply(state, move)

    def turn(self, state: S) -> tuple[int, tuple[M, ...]]:
        """Return the seat to move in an unfinished hand, and its moves."""
        return self.game.to_move(state), tuple(self.game.legal_moves(state))

    def result(self, state: S) -> HandResult | None:
        """Return how the hand came out, or `None` until it is over."""
        return self.game.result(state)

    def key_of(self, state: S) -> Hashable:
        """Return something that is equal only for states with the same future."""
        return id(state)

    # Choosing

    def merits(self) -> list[int]:
        """Say how good each legal move looks by itself."""
        return self.policy.merits(self.state, self.moves)

    def greedy_move(self) -> M:
        """Return a certain win, or else the move that looks best without any search."""
        return next(iter(self._open_choices()))

    def easy_move(self) -> M:
        """Return a certain win, or else one of the few moves that look best, the likelier the better it looks."""
        noticed = list(self._open_choices().items())[:_MOVES_NOTICED]
        return self.rng.choices(noticed, [math.exp(-shortfall / _EASY_TEMPERATURE) for _, shortfall in noticed])[0][0]

    def best_move(self) -> M:
        """Return a certain win, or else search the moves that have a fair hope of being the best."""
        choices = self._open_choices()
        if not self.solves:
            choices = {move: each for move, each in choices.items() if self.has_hope(move, each)} or choices
        return next(iter(choices)) if len(choices) == 1 else self._race(choices)[0].move

    def estimates(self) -> list[Estimate[M]]:
        """Estimate every legal move, best first."""
        alike: dict[Hashable, list[M]] = {}
        for _, move in self._by_merit:
            alike.setdefault(self.effect(move), []).append(move)
        certain = self.certainties.values()
        doubtful = self.shortfalls(without=self.certainties)
        ranked = [each for each in certain if each.chance] + (self._race(doubtful) if doubtful else [])
        ranked += [each for each in certain if not each.chance]
        return [attrs.evolve(each, move=move) for each in ranked for move in alike[self.effect(each.move)]]

    def _open_choices(self) -> dict[M, int]:
        """Give the `shortfalls` of the first certain win alone, or else of the moves that are not certain to lose."""
        losses = []
        for found in self._find_certainties():
            if found.chance:
                return {found.move: 0}
            losses.append(self.effect(found.move))
        return self.shortfalls(without=losses) or self.shortfalls()

    @cached_property
    def _by_merit(self) -> list[tuple[int, M]]:
        return sorted(zip(self.merits(), self.moves, strict=True), key=lambda pair: -pair[0])

    @cached_property
    def _distinct(self) -> dict[Hashable, tuple[M, int]]:
        distinct: dict[Hashable, tuple[M, int]] = {}
        for merit, move in self._by_merit:
            distinct.setdefault(self.effect(move), (move, merit))
        return distinct

    def shortfalls(self, without: Container[Hashable] = ()) -> dict[M, int]:
        """List one move for each effect but some, best-looking first, with how far its merit is short of the best."""
        kept = [each for effect, each in self._distinct.items() if effect not in without]
        return {move: kept[0][1] - merit for move, merit in kept}

    # What is certain about the match

    @cached_property
    def certainties(self) -> dict[Hashable, Estimate[M]]:
        """By effect, the moves that are certain to win the match, quickest first, or to lose it."""
        return {self.effect(found.move): found for found in self._find_certainties()}

    def _find_certainties(self) -> Iterator[Estimate[M]]:
        if not self.may_end_match():
            return
        finder, moves = WinFinder(self), [move for move, _ in self._distinct.values()]
        with suppress(OutOfTime):
            searches: list[Callable[[Sequence[M]], Iterator[Estimate[M]]]]
            searches = [finder.at_once, partial(self.solved_certainties, finder)]
            for search in [*searches, finder.by_force] if self.is_win_near() else searches:
                for found in search(tuple(moves)):
                    moves.remove(found.move)
                    yield found

    def solved_certainties(self, finder: WinFinder[S, M], moves: Sequence[M]) -> Iterator[Estimate[M]]:
        """Yield those of the moves that the solver proves to win or lose the match, if nothing is hidden."""
        return iter(())

    def may_end_match(self) -> bool:
        """Return `False` if the match is sure to go on after this hand, so that nothing about it can be certain."""
        return True

    def is_win_near(self) -> bool:
        """Say whether it is worth looking some moves ahead for a certain win."""
        return self.outlook.is_win_near(self.view.scores, self.view.standing.hands_played)

    def is_match_won(self, state: S) -> bool | None:
        """Say whether the seat's side wins the match in this hand, alone; or return `None` while that is open."""
        result = self.result(state)
        return None if result is None else match_outcome(result.standing.winners, self.seat, self.game.sides) > 0

    def is_won_in_the_open(self, state: S) -> bool:
        """Say whether a match was won by something that no hidden tile could change."""
        return False

    # Searching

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
        """The seat's prospects, from what is known of how the match is won."""
        return Outlook(self.game, self.seat, swing=max(len(self.game.tiles), 1))

    def chance_now(self) -> float:
        """Estimate from the scores alone."""
        return self.outlook.chance(self.view.standing.scores, self.view.standing.hands_played, None)

    def guess(self) -> tuple[S, float]:
        """Sample a state, and give the chance that the others would have moved as they did in it."""
        return self.sample(self.rng), 1.0

    def check_time_to_sample(self) -> None:
        """Raise `OutOfTime` if the clock leaves too little for another deal, since sampling cannot be interrupted."""
        left = self.budget.seconds_left()
        if left is not None and left < self._sampling_time:
            raise OutOfTime

    def deal(self) -> tuple[S, float]:
        """Choose a state to simulate, and say how much it should count.

        Guesses cost less than simulations. So of those that are no likelier than most, only a fair share is kept.
        """
        while True:
            self.check_time_to_sample()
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
    """A decision that is searched on an engine's own positions.

    Attributes:
        scores_tell_all: Whether two hands that end with the same score leave the match the same.
    """

    scores_tell_all = True

    def __init__(self, engine: Engine[P, M], view: View[M], rng: Random, budget: MoveBudget) -> None:
        self.engine = engine
        self._worths: dict[Hashable, float] = {}
        super().__init__(view, rng, budget)

    @override
    def sample(self, rng: Random) -> P:
        return self.engine.position_of(self.game.sample(self.view, rng))

    @override
    def after(self, state: P, move: M) -> P:
        return self.engine.apply(state, move)

    @override
    def turn(self, state: P) -> tuple[int, tuple[M, ...]]:
        return self.engine.mover(state), self.engine.legal_moves(state)

    @override
    def result(self, state: P) -> HandResult | None:
        engine = self.engine
        return engine.result(state, engine.score(state)) if engine.mover(state) == NOBODY else None

    @override
    def key_of(self, state: P) -> Hashable:
        return self.engine.position_key(state)

    @override
    def solved_certainties(self, finder: WinFinder[P, M], moves: Sequence[M]) -> Iterator[Estimate[M]]:
        engine, view = self.engine, self.view
        is_plainly_open = engine.players == 2 and not view.boneyard_size
        if engine.side_count != 2 or not (is_plainly_open or self.is_end_near()):
            return
        if covers(self.game, engine.state_of(self.state)) and (is_plainly_open or finder.is_only_one_deal()):
            limits = SolverBudget(_OPEN_ENDING_NODES, self.budget.seconds_left())
            with suppress(BudgetExceeded):
                for move, outcome in Solver(engine, self.state, "match", limits).match_outcomes(moves):
                    if outcome:
                        yield Estimate(move, float(outcome > 0), 0.0)

    def is_end_near(self) -> bool:
        """Say whether it is late in a hand that could well end the match, whoever wins it."""
        highest = (max(self.view.scores),) * self.engine.players
        is_late = sum(self.view.hand_sizes) <= _TILES_TO_INFER
        return is_late and (self.is_win_near() or self.outlook.is_win_near(highest, self.view.standing.hands_played))

    @override
    def worth(self, state: P, move: M) -> float:
        position, policy, budget = self.engine.apply(state, move), self.policy, self.budget
        before = policy.moves_made
        end = policy.finish(self._solved(position) if self.solves else position, budget.deadline)
        simulated = max((policy.moves_made - before) / self.moves_an_iteration, 1)
        budget.used += _ITERATIONS_TO_SOLVE if self.solves else simulated
        if not self.scores_tell_all:
            return self.appraise_end(end)
        key = self.score_key(end)
        worth = self._worths.get(key)
        return keep(self._worths, key, self.appraise_end(end)) if worth is None else worth

    def score_key(self, position: P) -> Hashable:
        """Return something that is equal only for finished hands with the same score."""
        return self.engine.score(position)

    def appraise_end(self, end: P) -> float:
        """Say what the last position of a hand is worth."""
        return self.appraise(self.engine.result(end, self.engine.score(end)))

    def _solved(self, position: P) -> P:
        """Make the solver's moves to the end of the hand, or as far as a position that is too much for it."""
        engine = self.engine
        with suppress(BudgetExceeded):
            while moves := engine.legal_moves(position):
                if len(moves) == 1:
                    position = engine.apply(position, moves[0])
                else:
                    limits = SolverBudget(_SOLVER_NODES, self.budget.seconds_left())
                    position = Solver(engine, position, "match", limits).after_best_move()
        return position
