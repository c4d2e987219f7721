# dominokit: compiled
"""Rules of thumb for layout games: score, shed weight and doubles, and keep a way to go on."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.bots._greedy._policy import Policy
from dominokit.core._bits import BIT, HIGH, LOW, PIPS, tile_count
from dominokit.core._moves import Claim
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._outcome import settle
from dominokit.layout._state import CLAIMING, LayoutState
from dominokit.layout._table import Arm

# Merits, in pips shed.
_HAND: Final = 60  # scoring as much as a won hand is worth
_DOUBLE: Final = 6  # being rid of a tile that fits only one number
_FOLLOWER: Final = 3  # each tile still held that fits the number left showing
_OWN_TRAIN: Final = 12  # being able to lay on one's own train next turn
_UNMARK: Final = 12  # closing one's own train to the others


def hand_stake(engine: LayoutEngine) -> int:
    """Return the points that usually change hands at the settlement, found by settling a typical hand."""
    left = 2 * engine.max_pip * engine.players // engine.side_count
    points = settle(engine, [0] + [left] * (engine.side_count - 1), 0)
    return max(max(points) - min(points), 1)


def arm_of(state: LayoutState, move: Any) -> Arm:
    """Return the arm that a legal play covers."""
    end = move.end
    return state._table.arms[0 if end is None else end]


@final
class LayoutPolicy(Policy):
    """Plays any `LayoutRules`, weighing points against pips as its settlement does."""

    def __init__(self, engine: LayoutEngine) -> None:
        super().__init__(engine)
        self.engine: Final = engine
        self.point: Final[int] = max(_HAND // hand_stake(engine), 1) * (-1 if engine.low_wins else 1)

    def merits(self, state: Any, moves: tuple[Any, ...]) -> list[int]:
        """Judge plays or claims. A draw or pass is never a choice."""
        now: LayoutState = state
        if now._phase >= CLAIMING:
            count = now._table.count
            return [(self.point if move.points == count else -1) if type(move) is Claim else 0 for move in moves]
        if not now._playable:
            return [0]
        hand = now._held(now._seat)
        return [self._merit(now, arm_of(now, move), move.tile._index, hand) for move in moves]

    def _merit(self, state: LayoutState, arm: Arm, tile: int, hand: int) -> int:
        engine, seat = self.engine, state._seat
        suits = engine.grower.suits
        rest = hand ^ BIT[tile]
        is_double = HIGH[tile] == LOW[tile]
        outer = HIGH[tile] if arm.id < 0 else PIPS[tile] - arm.pip
        showing = suits[outer] | suits[LOW[tile]] if arm.id < 0 else suits[outer]
        merit = engine.costs[tile] + _FOLLOWER * tile_count(rest & showing) + (_DOUBLE if is_double else 0)
        if engine.scores_in_play:
            table = engine.grower.grow(state._table, arm, tile, state._played | BIT[tile])
            side = seat % engine.side_count
            total = state._setup.standing.scores[side] + state._points[side] if engine.ceiling else 0
            merit += self.point * engine.allowed(total, engine.points_for(table, is_double, not rest))
        if engine.trains:
            if rest & (showing if arm.id == seat else state._table.arms[seat].tiles):
                merit += _OWN_TRAIN
            if arm.id == seat and state._marks >> seat & 1:
                merit += _UNMARK
        return merit
