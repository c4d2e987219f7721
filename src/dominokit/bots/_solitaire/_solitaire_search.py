"""The search for Solitaire."""

from __future__ import annotations

from random import Random
from typing import Final

import attrs
from typing_extensions import override

from dominokit.bots._decision import EngineDecision
from dominokit.bots._solitaire._policy import SolitairePolicy
from dominokit.bots._successive_halving import Estimate, MoveBudget
from dominokit.core._moves import DRAW, SolitaireMove
from dominokit.core._protocol import View
from dominokit.core._results import HandResult
from dominokit.solitaire._door import SolitaireEngine, SolitairePosition

_NEAR_MISS: Final = 0.05  # a loss is worth this over the tiles left, so that a lost game still ends well
_STOCK_TO_LOOK_AHEAD: Final = 8  # With more, a few choices cannot be counted on to win in every order of the stock.


class SolitaireDecision(EngineDecision[SolitairePosition, SolitaireMove]):
    """Searches any `SolitaireRules`."""

    def __init__(self, engine: SolitaireEngine, view: View[SolitaireMove], rng: Random, budget: MoveBudget) -> None:
        super().__init__(engine, view, rng, budget)
        self.policy = SolitairePolicy(engine)
        if view.boneyard_size <= 1:  # Nothing is hidden.
            self.solves, self.most_deals = True, 1

    @override
    def best_move(self) -> SolitaireMove:
        return DRAW if DRAW in self.moves else super().best_move()

    @override
    def estimates(self) -> list[Estimate[SolitaireMove]]:
        """Estimate every legal move. A draw is never worse: it spoils no match, and shows a tile."""
        ranked = super().estimates()
        if DRAW not in self.moves:
            return ranked
        return [attrs.evolve(ranked[0], move=DRAW)] + [each for each in ranked if each.move != DRAW]

    @override
    def is_win_near(self) -> bool:
        return self.view.boneyard_size <= _STOCK_TO_LOOK_AHEAD

    @override
    def chance_now(self) -> float:
        return 0.0

    @override
    def appraise(self, result: HandResult) -> float:
        return 1.0 if result.winners else _NEAR_MISS / max(result.points[0], 1)
