"""The search for layout games."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property
from random import Random
from typing import Final

from typing_extensions import override

from dominokit.bots._decision import EngineDecision
from dominokit.bots._layout._ends_policy import EndsPolicy
from dominokit.bots._layout._guessing import LayoutGuesser
from dominokit.bots._layout._policy import LayoutPolicy
from dominokit.bots._layout._train_policy import TrainPolicy
from dominokit.bots._outlook import Outlook
from dominokit.bots._successive_halving import MoveBudget
from dominokit.core._chance import Chance
from dominokit.core._moves import LayoutMove, Play
from dominokit.core._seats import NOBODY
from dominokit.layout._door import LayoutEngine, LayoutPosition, LayoutView
from dominokit.solving._door import match_outcome

_TILES_TO_SOLVE: Final = 8  # tiles still to be laid, from which the solver takes over
_TILES_TO_GO_OUT: Final = 3  # with more, no certain win by going out is looked for
_SCORES_IN_REACH: Final = 3  # usual scores from the target, within which a certain win by points is looked for
_QUICK_TO_DEAL: Final = 6  # With a larger set, guessing a deal takes as long as simulating it.
_TRUST_IN_CHAINS: Final = 4  # A hand of trains is so long that a few simulations are mostly luck.


def layout_policy(engine: LayoutEngine, takes_wins: bool = True) -> LayoutPolicy:
    """Make the policy that suits a game's shape. It is fitted without `takes_wins`, to learn about the hand."""
    return TrainPolicy(engine) if engine.builder.growth.owned else EndsPolicy(engine, takes_wins)


class LayoutDecision(EngineDecision[LayoutPosition, LayoutMove]):
    """Searches any `LayoutRules`."""

    engine: LayoutEngine
    view: LayoutView
    policy: LayoutPolicy

    def __init__(self, engine: LayoutEngine, view: LayoutView, rng: Random, budget: MoveBudget) -> None:
        super().__init__(engine, view, rng, budget)
        self.policy = layout_policy(engine)
        self.scores_tell_all = engine.settler.by_totals
        self._is_trains = isinstance(self.policy, TrainPolicy)
        if engine.scorer.watches or not engine.settler.by_costs:
            self.moves_an_iteration = 5  # A part is told of each move, or of the whole hand.
        elif self._is_trains or engine.builder.growth.spinners:
            self.moves_an_iteration = 7  # Each may plan a chain, or has many tables to try.
        # The solver plays as if every tile were seen, which is far from the truth while some are face down.
        self.solves = not view.boneyard_size and sum(view.hand_sizes) <= _TILES_TO_SOLVE and engine.side_count == 2
        if self.solves and engine.players == 2:  # Nothing is hidden.
            self.most_deals = 1

    @cached_property
    @override
    def outlook(self) -> Outlook:
        engine = self.engine
        target, swing = engine.terms.target or engine.terms.limit or 0, 1.5 * self.policy.scale.stake
        in_play = min(target / 8, 2 * engine.rules.max_pip) if engine.scorer.scores else 0
        return Outlook(self.game, self.seat, swing + in_play, target=target, rounds=engine.terms.hands or 0)

    @override
    def appraise_end(self, end: LayoutPosition) -> float:
        """Ask for the totals and the winners alone, since a whole result takes as long as the simulation."""
        scores, winners = self.engine.settler.match_after(end)
        return self.outlook.chance(scores, self.view.standing.hands_played + 1, winners)

    @override
    def turn(self, state: LayoutPosition) -> tuple[int, tuple[LayoutMove, ...]]:
        return state.seat, self.engine.legal_moves(state) if state.playable else self.engine.distinct_calls(state)

    @override
    def may_end_match(self) -> bool:
        terms = self.engine.terms
        return bool(terms.target or terms.limit) or self.view.standing.hands_played + 1 >= (terms.hands or 0)

    @override
    def is_win_near(self) -> bool:
        """A few moves can win only by points that stop the match, or by ending the hand."""
        stop_at, view = self.engine.scorer.stop_at, self.view
        if len(view.hand) > _TILES_TO_GO_OUT:
            return 0 < stop_at <= view.scores[self.seat] + _SCORES_IN_REACH * self.policy.scale.scoring.score
        return super().is_win_near()

    @override
    def is_match_won(self, state: LayoutPosition) -> bool | None:
        if state.seat != NOBODY:
            return None
        return match_outcome(self.engine.settler.match_after(state)[1], self.seat, self.engine.sides) > 0

    @override
    def is_won_in_the_open(self, state: LayoutPosition) -> bool:
        return state.phase.name == "target"

    @cached_property
    def _guesser(self) -> LayoutGuesser:
        return LayoutGuesser(self.policy, self.view, self.state, Chance(self.rng))

    @override
    def guess(self) -> tuple[LayoutPosition, float]:
        if self.engine.rules.max_pip > _QUICK_TO_DEAL:
            self.budget.used += 1
        return self._guesser.guess() if self.view.placements else super().guess()

    @override
    def best_move(self) -> LayoutMove:
        """Search for the best move. A claim needs only counting."""
        return self.greedy_move() if self.view.claiming else super().best_move()

    @override
    def handicap(self, move: LayoutMove, shortfall: int) -> float:
        return super().handicap(move, shortfall) * (_TRUST_IN_CHAINS if self._is_trains else 1)

    @override
    def has_hope(self, move: LayoutMove, shortfall: int) -> bool:
        """Say whether a move is worth searching. Only trains have so many plays that it pays to leave some out."""
        return not self._is_trains or not isinstance(move, Play) or super().has_hope(move, shortfall)

    @override
    def effect(self, move: LayoutMove) -> Hashable:
        """Ends that look the same are interchangeable unless they are trains, and a wrong claim is a waiver."""
        if not isinstance(move, Play):
            return self.engine.claims.is_right(self.state, move) if self.view.claiming else move
        arm = self.engine.arm_of(self.state, move)
        return move if arm is None or self._is_trains else (move.tile, move.showing, arm.pip, arm.kind)
