# dominokit: compiled
"""Following a policy: forwards to the end of a hand, and backwards to see how well it explains the play."""

from __future__ import annotations

from time import perf_counter
from typing import Any, Final

from dominokit.bots._greedy._policy import Policy
from dominokit.bots._search._allowance import OutOfTime
from dominokit.core._moves import Play

_CLOCK: Final[Any] = perf_counter
_PLAY: Final[Any] = Play
_WHIM: Final = 50  # the percentage of their plays that other seats are taken to make at random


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


def plausibility(policy: Policy, state: Any, seat: int, plays: int) -> float:
    """Return the chance that the other seats, holding these tiles, would have made their last few plays."""
    chance = 1.0
    while plays and state._parent is not None:
        move, state = state._move, state._parent
        if type(move) is _PLAY and state._seat != seat:
            plays -= 1
            moves: tuple[Any, ...] = policy.legal_moves(state)
            if len(moves) > 1:
                merits = policy.merits(state, moves)
                top = max(merits)
                level, made = 0, 0
                for at in range(len(moves)):
                    if merits[at] == top:
                        level += 1
                        made += 1 if moves[at] is move else 0
                chance *= (_WHIM * level + (100 - _WHIM) * made * len(moves)) / (100 * level * len(moves))
    return chance
