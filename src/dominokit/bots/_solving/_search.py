# dominokit: compiled
"""What every solver shares: it closes in on a value by asking "is it at least this?"."""

from __future__ import annotations

from typing import Any, Final

from dominokit.bots._solving._budget import Budget
from dominokit.core._native import i64


class Search:
    """A search of one hand. Its values are for the side that was to move when it was made.

    The answer to a `need` is a bound on the value: a lower bound if it is `need` or more, and an upper
    bound if it is less. Every function here that takes a `need` answers in that way.
    """

    def __init__(self, budget: Budget) -> None:
        self._budget: Final = budget
        self._nodes_in_hand: i64 = 0

    def probe(self, state: Any, need: int) -> int:
        """Answer a need for the first state, or for one that follows it."""
        raise NotImplementedError

    def successors(self, state: Any) -> list[Any]:
        """List the states after a move, the most promising first. A move no better than one listed may be left out."""
        raise NotImplementedError

    def aim(self, low: int | None, high: int | None) -> int:
        """Choose the next need: above `low` and not above `high`, of which either may be unknown."""
        if low is None:
            return 1 if high is None else high
        return low + 1

    def spend(self) -> None:
        """Charge one node to the budget."""
        if not self._nodes_in_hand:
            self._nodes_in_hand = self._budget.grant()
        self._nodes_in_hand -= 1

    def best(self, state: Any) -> tuple[int, Any]:
        """Return the value of the first state, and a move that achieves it."""
        value, after = self._highest(self.successors(state))
        return value, after._move

    def value(self, state: Any) -> int:
        """Return the value of a state."""
        return self._highest([state])[0]

    def _highest(self, states: list[Any]) -> tuple[int, Any]:
        low: int | None = None
        high: int | None = None
        while low is None or high is None or low < high:
            need = self.aim(low, high)
            bounds: list[int] = []
            for state in states:
                bound = self.probe(state, need)
                if bound >= need:
                    # Those that fell short are worse than this one, so they are not asked again.
                    low, states = bound, states[len(bounds) :]
                    break
                bounds.append(bound)
            else:
                high = max(bounds)
        return low, states[0]
