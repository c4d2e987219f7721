"""The search for one move, as far as it is the same in every game."""

from __future__ import annotations

import math
from collections.abc import Hashable
from random import Random
from time import perf_counter
from typing import Any, Final

from dominokit.bots._greedy._bot import policy_for
from dominokit.bots._search._allowance import Allowance, OutOfTime
from dominokit.bots._search._endings import finish_exactly
from dominokit.bots._search._outlook import Outlook
from dominokit.bots._search._race import CAUTION, race
from dominokit.bots._search._rollouts import finish
from dominokit.core._results import HandResult

_EXACT_COST: Final = 8  # the iterations that a solved simulation counts for
_MOST_REMEMBERED: Final = 10_000


class Decision:
    """Tries the moves of one view on sampled deals. Each kind of game fills in what it knows.

    Attributes:
        policy: Orders the moves at first, and plays the simulations out.
        nodes: What the solver may spend on a position, or 0 to do without it.
        most_deals: How many deals are worth trying.
    """

    outlook: Outlook

    def __init__(self, view: Any, rng: Random, allowance: Allowance) -> None:
        self.view, self.game, self.rng, self.allowance = view, view.game, rng, allowance
        self.policy = policy_for(self.game)
        self.nodes = 0
        self.most_deals = math.inf
        self._worths: dict[tuple[int, ...], float] = {}
        started = perf_counter()
        self.state = self.game.sample(view, rng)
        self._sampling_time = perf_counter() - started

    def best_move(self) -> Any:
        """Return the move that `ranking` would put first."""
        return self.ranking()[0][0]

    def ranking(self) -> list[tuple[Any, float]]:
        """List every legal move with its estimate, best first."""
        opinion = self.opinion()
        alike: dict[Hashable, list[Any]] = {}
        for move in opinion:
            alike.setdefault(self.effect(move), []).append(move)
        rivals = {tuple(moves): opinion[moves[0]] for moves in alike.values()}
        ranked = race(rivals, self.deal, self._worth, self.allowance, self.chance_now(), most_deals=self.most_deals)
        return [(move, estimate) for moves, estimate in ranked for move in moves]

    def opinion(self) -> dict[Any, float]:
        """List the legal moves in order of promise, each with the proof needed to put it first: see `race`."""
        return dict.fromkeys(self.policy.ranked(self.state, tuple(self.view.legal_moves)), CAUTION)

    def effect(self, move: Hashable) -> Hashable:
        """Return something that is equal for moves that come to the same thing, so that only one is tried."""
        return move

    def chance_now(self) -> float:
        """Estimate from the scores alone."""
        return self.outlook.chance(self.view.standing)

    def deal(self) -> tuple[Any, float]:
        """Sample a state, and say how much it should count."""
        left = self.allowance.seconds_left()
        if left is not None and left < self._sampling_time:
            raise OutOfTime  # Sampling cannot be interrupted.
        return self.game.sample(self.view, self.rng), 1.0

    def _worth(self, state: Any, alike: tuple[Any, ...]) -> float:
        return self.simulate(self.policy.apply(state, alike[0]))

    def simulate(self, state: Any) -> float:
        """Play a hand out, and return the chance in the match that it leaves."""
        self.allowance.used += _EXACT_COST if self.nodes else 1
        if self.nodes:
            state = finish_exactly(self.game, self.policy, state, self.nodes, self.allowance)
        end = finish(self.policy, state, self.allowance.deadline)
        score = self.game.score(end)
        worth = self._worths.get(score)
        if worth is None:
            worth = self.appraise(self.game.result(end))
            if len(self._worths) < _MOST_REMEMBERED:
                self._worths[score] = worth
        return worth

    def appraise(self, result: HandResult) -> float:
        """Say what a finished hand is worth."""
        return self.outlook.chance(result.standing)
