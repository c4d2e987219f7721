# dominokit: compiled
"""What the rules of thumb for every game have in common."""

from __future__ import annotations

from typing import Any


class Policy:
    """Judges moves one at a time. It is given full states, but reads only what the mover may know.

    Merits are whole numbers, so that the compiled and uncompiled builds cannot round differently.
    """

    def __init__(self, rules: Any) -> None:
        """`rules` is a game or its engine."""
        self.legal_moves: Any = rules.legal_moves
        self.apply: Any = rules.apply

    def merits(self, state: Any, moves: tuple[Any, ...]) -> list[int]:
        """Say how good each of these legal moves looks. Higher is better."""
        raise NotImplementedError

    def choose(self, state: Any, moves: tuple[Any, ...]) -> Any:
        """Return the first of the moves that look best."""
        if len(moves) == 1:
            return moves[0]
        merits = self.merits(state, moves)
        best = 0
        for at in range(1, len(merits)):
            if merits[at] > merits[best]:
                best = at
        return moves[best]

    def ranked(self, state: Any, moves: tuple[Any, ...]) -> list[Any]:
        """List the moves, best first."""
        merits = self.merits(state, moves)
        return [moves[at] for _, at in sorted([(-merits[at], at) for at in range(len(moves))])]
