# dominokit: compiled
"""Following a policy to the end of a hand."""

from __future__ import annotations

from time import perf_counter
from typing import Any, Final

from dominokit.bots._greedy._policy import Policy
from dominokit.bots._search._allowance import OutOfTime

_CLOCK: Final[Any] = perf_counter


def finish(policy: Policy, state: Any, deadline: float | None) -> Any:
    """Play to the end of the hand, or raise `OutOfTime`."""
    legal_moves, apply = policy.legal_moves, policy.apply
    while True:
        if deadline is not None and _CLOCK() > deadline:
            raise OutOfTime
        moves: tuple[Any, ...] = legal_moves(state)
        if not moves:
            return state
        state = apply(state, policy.choose(state, moves))
