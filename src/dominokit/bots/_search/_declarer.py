# dominokit: compiled
"""Simulating an auction of 42 with one's own trumps already in mind."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.bots._greedy._policy import Policy
from dominokit.bots._greedy._tricks import TrickPolicy
from dominokit.tricks._state import NAMING, TrickState


@final
class Declarer(Policy):
    """The usual policy, except that one seat names the first of its `trumps` that is allowed."""

    def __init__(self, usual: TrickPolicy, seat: int) -> None:
        super().__init__(usual.engine)
        self.usual: Final = usual
        self.seat: Final = seat
        self.trumps: list[Any] = []

    def merits(self, state: Any, moves: tuple[Any, ...]) -> list[int]:
        """Judge moves as usual, or trumps by their place in the list."""
        now: TrickState = state
        if now._phase != NAMING or now._seat != self.seat:
            return self.usual.merits(now, moves)
        return [-self.trumps.index(move.suit) if move.suit in self.trumps else -len(self.trumps) for move in moves]
