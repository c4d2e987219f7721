# dominokit: compiled
"""Reading the play of 42: a deal is likelier if the other seats' tiles explain what they laid."""

from __future__ import annotations

from typing import Any, Final

from dominokit.bots._greedy._policy import Policy
from dominokit.core._moves import Play

_PLAY: Final[Any] = Play
_PLAYS: Final = 8  # weighing more leaves too few deals that count
_WHIM: Final = 50  # the percentage of their plays that other seats are taken to make at random


def plausibility(policy: Policy, state: Any, seat: int) -> float:
    """Return the chance that the other seats, holding these tiles, would have made their last few plays."""
    chance, plays = 1.0, _PLAYS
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
