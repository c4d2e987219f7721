"""The search for Solitaire."""

from __future__ import annotations

from random import Random
from typing import Final

from dominokit.bots._search._allowance import Allowance
from dominokit.bots._search._decision import Decision
from dominokit.core._results import HandResult
from dominokit.solitaire._view import SolitaireView

_ENDING: Final = 1  # tiles in the stock, from which the solver takes over
_NODES: Final = 2_000
_NEAR_MISS: Final = 0.05  # a loss is worth this over the tiles left, so that a lost game still ends well


class SolitaireDecision(Decision):
    """Searches any `SolitaireRules`."""

    def __init__(self, view: SolitaireView, rng: Random, allowance: Allowance) -> None:
        super().__init__(view, rng, allowance)
        if view.boneyard_size <= _ENDING:
            self.nodes = _NODES

    def chance_now(self) -> float:
        """With nothing tried there is nothing to go on."""
        return 0.0

    def appraise(self, result: HandResult) -> float:
        """Say what a finished game is worth."""
        return 1.0 if result.winners else _NEAR_MISS / max(result.points[0], 1)
