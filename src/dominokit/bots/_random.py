"""The bot that plays at random."""

from __future__ import annotations

import random
from typing import TypeVar

from dominokit.bots._bot import choices_in
from dominokit.core._protocol import View
from dominokit.core._shuffle import checked_seed

M = TypeVar("M")


class RandomBot:
    """Picks any legal move, each as likely as the next. The same seed makes the same choices."""

    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(None if seed is None else checked_seed(seed))

    def __call__(self, view: View[M]) -> M:
        """Choose a move."""
        moves = choices_in(view)
        return moves[int(self._rng.random() * len(moves))]

    def __repr__(self) -> str:
        return "RandomBot()"
