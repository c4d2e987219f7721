"""What one call of a solver may spend.

This module must stay uncompiled. Compiled code never looks for signals, so Ctrl-C is noticed, and
other threads get their turn, only because a search comes here every so often.
"""

from __future__ import annotations

import math
import time
from numbers import Real
from typing import Final

from dominokit.core._checks import whole
from dominokit.core._errors import DominoError
from dominokit.core.text._wording import shown

TABLE_MB: Final = 256

_NUMBERS: Final = (int, float, Real)  # The last is slow to test, and takes in NumPy's.
_EXCEEDED: Final = "the position was not solved within {}; allow more, or solve later in the hand"
_MOST_NODES: Final = 10**18
_MOST_MB: Final = 2**20
_NODES_BETWEEN_CHECKS: Final = 1024
_NODES_BETWEEN_CLOCKS: Final = 64


class BudgetExceeded(DominoError):
    """A solver used up its `nodes` or `seconds` before it had the answer.

    Example:
        >>> game = Partnership()
        >>> try:
        ...     solve(game, game.start(game.deal(1)), nodes=10)
        ... except BudgetExceeded as error:
        ...     print(error)
        the position was not solved within nodes=10; allow more, or solve later in the hand
    """


class Budget:
    """Checks a caller's limits, and hands out nodes a batch at a time."""

    __slots__ = ("_deadline", "_granted", "_nodes", "_seconds", "table_bytes")

    def __init__(self, nodes: int | None = None, seconds: float | None = None, table_mb: float = TABLE_MB) -> None:
        self._nodes = None if nodes is None else whole(nodes, "nodes", 1, _MOST_NODES, DominoError)
        self._seconds = seconds
        self._deadline = None if seconds is None else time.perf_counter() + checked_amount(seconds, "seconds")
        self._granted = 0
        self.table_bytes = int(min(checked_amount(table_mb, "table_mb"), _MOST_MB) * 1_000_000)

    def grant(self) -> int:
        """Return how many more nodes may be searched before asking again, or raise `BudgetExceeded`."""
        batch = _NODES_BETWEEN_CHECKS
        if self._deadline is not None:
            if time.perf_counter() >= self._deadline:
                raise BudgetExceeded(_EXCEEDED.format(f"seconds={self._seconds}"))
            batch = _NODES_BETWEEN_CLOCKS
        if self._nodes is not None:
            if self._granted == self._nodes:
                raise BudgetExceeded(_EXCEEDED.format(f"nodes={self._nodes}"))
            batch = min(batch, self._nodes - self._granted)
        self._granted += batch
        return batch


def checked_amount(value: float, what: str, most: float = math.inf) -> float:
    """Return a limit that need not be whole, or refuse it."""
    if isinstance(value, bool) or not isinstance(value, _NUMBERS) or not 0 < value <= most:
        ceiling, details = (f" and at most {most:,}", {"maximum": most}) if most < math.inf else ("", {})
        message = f"{what} must be a number above 0{ceiling}, not {shown(value)}"
        raise DominoError(message, code="out_of_range", what=what, value=value, minimum=0, **details)
    return float(value) if value < _MOST_NODES else math.inf
