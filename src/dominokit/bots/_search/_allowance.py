"""What the search may spend on one move.

This module stays uncompiled, so that every simulation passes through code that notices Ctrl-C.
"""

from __future__ import annotations

import math
from time import perf_counter


class OutOfTime(Exception):
    """The clock ran out in the middle of a simulation."""


class Allowance:
    """A number of simulations, or else a time by the clock."""

    def __init__(self, iterations: int, seconds: float | None) -> None:
        self._started = perf_counter()
        self._seconds = seconds
        self.iterations = iterations if seconds is None else math.inf
        self.deadline = None if seconds is None else self._started + seconds
        self.used = 0

    def spent(self) -> float:
        """Return the share that is gone."""
        return (
            self.used / self.iterations if self._seconds is None else (perf_counter() - self._started) / self._seconds
        )

    def seconds_left(self) -> float | None:
        """Return the time left, or `None` if there is no clock. Raise `OutOfTime` if it has run out."""
        if self.deadline is None:
            return None
        left = self.deadline - perf_counter()
        if left <= 0:
            raise OutOfTime
        return left
