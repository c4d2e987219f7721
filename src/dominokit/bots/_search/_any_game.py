"""The search for any `Game`, through the protocol alone."""

from __future__ import annotations

from random import Random
from typing import Any

from dominokit.bots._search._allowance import Allowance
from dominokit.bots._search._decision import Decision
from dominokit.bots._search._outlook import Outlook


class AnyGameDecision(Decision):
    """Plays hands out at random. It cannot know how the match is won until a result says so."""

    def __init__(self, view: Any, rng: Random, allowance: Allowance) -> None:
        super().__init__(view, rng, allowance)
        self.outlook = Outlook(self.game, view.seat, swing=max(len(self.game.tiles), 1))
        self._luck = 0.0

    def deal(self) -> tuple[Any, float]:
        """Sample a state, and fix the luck that every move is to meet on this deal."""
        self._luck = self.rng.random()
        return super().deal()

    def simulate(self, state: Any) -> float:
        """Play a hand out, and return the chance in the match that it leaves."""
        game, dice = self.game, Random(self._luck)
        self.allowance.used += 1
        while moves := game.legal_moves(state):
            self.allowance.seconds_left()
            state = game.apply(state, moves[int(dice.random() * len(moves))])
        return self.appraise(game.result(state))
