# dominokit: compiled
"""What every solver shares: it closes in on a value by asking "is it at least this?"."""

from __future__ import annotations

from typing import Any, Final

from dominokit.bots._solving._budget import Budget
from dominokit.core._native import i64


class Search:
    """A search of one hand. Every value is for the side that was to move when the search was made."""

    def __init__(self, budget: Budget) -> None:
        self._budget: Final = budget
        self.fuel: i64 = 0

    def probe(self, state: Any, need: int) -> int:
        """Bound a state's value: from below if the answer is `need` or more, and from above if it is less."""
        raise NotImplementedError

    def successors(self, state: Any) -> list[Any]:
        """List the states after a move, the most promising first. Moves no better than a listed one may be left out."""
        raise NotImplementedError

    def aim(self, low: int | None, high: int | None) -> int:
        """Choose what to ask next: more than `low` and no more than `high`, of which either may be unknown."""
        if low is None:
            return 0 if high is None else high
        return low + 1 if high is None else (low + high + 1) // 2

    def refuel(self) -> None:
        """Get more nodes. A search takes 1 from `fuel` for each node, and calls this when it falls below 0."""
        granted: i64 = self._budget.grant()
        self.fuel += granted

    def best(self, state: Any) -> tuple[int, Any]:
        """Return the value of the first state, and a move that achieves it."""
        states = self.successors(state)
        value = self._highest(states)
        return value, states[0]._move

    def values(self, states: list[Any]) -> list[int]:
        """Return the value of each state."""
        return [self._highest([state]) for state in states]

    def _highest(self, states: list[Any]) -> int:
        """Return the highest value among some states, and put one that has it first."""
        low: int | None = None
        high: int | None = None
        while low is None or high is None or low < high:
            need = self.aim(low, high)
            bounds: list[int] = []
            for at in range(len(states)):
                bound = self.probe(states[at], need)
                if bound >= need:
                    low = bound
                    states[:] = states[at:]  # The ones before it are worse.
                    break
                bounds.append(bound)
            else:
                high = max(bounds)
        return low
