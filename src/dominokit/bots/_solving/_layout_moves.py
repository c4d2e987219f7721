# dominokit: compiled
"""Which moves of a layout game are worth searching, and in what order."""

from __future__ import annotations

from typing import Any, Final

from dominokit.bots._solving._layout_keys import Keys
from dominokit.core._bits import BIT, HIGH, LOW, tile_count
from dominokit.layout._state import CLAIMING, LayoutState

# In points.
_ENDS_THE_HAND: Final = 1000
_DOUBLE: Final = 2
_EACH_ANSWER: Final = 4
_NO_ANSWER: Final = 6


def successors(state: LayoutState, keys: Keys) -> list[LayoutState]:
    """List the states after each move that differs from the rest, the most promising first."""
    engine, table = state._setup.engine, state._table
    if not state._playable:
        return _after_claims(state) if state._phase >= CLAIMING else [engine.forced(state)]
    states: list[LayoutState] = []
    merits: list[int] = []
    names: list[int] = []
    for arm in engine.arms_for(table, state._seat, state._marks):
        fitting = state._playable & arm.tiles
        if fitting and not engine.trains:
            name = keys.of_arm(table, arm)
            if name in names:
                continue
            names.append(name)
        while fitting:
            tile = fitting.bit_length() - 1
            fitting ^= BIT[tile]
            after = engine.lay(state, arm, tile)
            merit, at = _merit(state, tile, after), len(states)
            while at and merits[at - 1] < merit:
                at -= 1
            states.insert(at, after)
            merits.insert(at, merit)
    return states


def _after_claims(state: LayoutState) -> list[LayoutState]:
    """A wrong claim is as good as waiving. Waiving can beat the right claim, which might end the hand too soon."""
    engine, count = state._setup.engine, state._table.count
    waived = engine.claim(state, engine.claim_moves[-1], 0)
    for at in range(len(engine.claim_moves) - 1):
        claim: Any = engine.claim_moves[at]
        if claim.points == count:
            return [engine.claim(state, claim, count), waived]
    return [waived]


def _merit(state: LayoutState, tile: int, after: LayoutState) -> int:
    """Guess how soon to try a play. Leaving few answers makes a small tree, whether or not the play is best."""
    engine, seat = state._setup.engine, state._seat
    if after._seat < 0:
        return _ENDS_THE_HAND
    if engine.claims:
        points = engine.points_for(after._table, False, False)
    else:
        points = after._points[seat & 1] - state._points[seat & 1]
    answers = tile_count(after._table.tiles & after._held((seat + 1) % engine.players))
    return points + (_DOUBLE if HIGH[tile] == LOW[tile] else 0) - (_EACH_ANSWER * answers or _NO_ANSWER)
