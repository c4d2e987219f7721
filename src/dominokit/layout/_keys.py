# dominokit: compiled
"""What makes two positions of one deal, or two ends, the same for the rest of a hand."""

from __future__ import annotations

from typing import Final, final

from dominokit.layout._engine import ARM_BITS, DRAWING_BITS, RECENT_BITS, LayoutEngine
from dominokit.layout._position import PHASE_BITS, LayoutPosition
from dominokit.layout._table import Arm, Table

_TURN_BITS: Final = 8 + PHASE_BITS + 3  # the tiles drawn, the phase and the seat
_POINTS_BITS: Final = 48
_MOST_TURNS_BITS: Final = 60


@final
class Keys:
    """Names the positions that can follow one position. Short of a target, those with one name play on alike.

    It is a looser name than the engine's `position_key`, for a search: it leaves out what cannot change after
    that position, the order of ends that are alike, and whatever these rules never read.

    Attributes:
        ends_are_alike: Whether two ends that look the same are interchangeable.
        bits: About how long a name is.
    """

    def __init__(self, engine: LayoutEngine, first: LayoutPosition) -> None:
        size, growth = engine.builder.size, engine.builder.growth
        draws = first.drawable > 0  # if not, who holds a tile is settled
        tile_bits = size * engine.players if draws else size
        recent, points = engine.scorer.watches or engine.settler.reads_last_play, engine.reads_totals()
        more_bits = (RECENT_BITS if recent else 0) + (2 * _POINTS_BITS if points else 0)
        more_bits += DRAWING_BITS if engine.turns.drawing.has_memory else 0
        self._engine: Final = engine
        self._drawing: Final[bool] = engine.turns.drawing.has_memory
        self._size: Final[int] = size
        self._draws: Final[bool] = draws
        self._recent: Final[bool] = recent
        self._points: Final[bool] = points
        self._tile_bits: Final[int] = tile_bits
        self.ends_are_alike: Final[bool] = not growth.owned
        self.bits: Final[int] = (
            tile_bits + growth.most_ends * ARM_BITS + _TURN_BITS + more_bits + (_MOST_TURNS_BITS if growth.owned else 0)
        )

    def of_arm(self, table: Table, arm: Arm) -> int:
        """Name an end, with a number above 0."""
        return self._engine.arm_key(table, arm)

    def of_position(self, position: LayoutPosition) -> int:
        """Name a position. The tiles played also tell how many spinners may come, and whether a tile lies alone."""
        table = position.table
        arms = table.arms
        if len(arms) == 2:
            first, second = self.of_arm(table, arms[0]), self.of_arm(table, arms[1])
            key = first << ARM_BITS | second if first < second else second << ARM_BITS | first
        else:
            names = [self.of_arm(table, arm) for arm in arms]
            if self.ends_are_alike:
                names.sort()
            key = self._engine.turns.key(table)
            for name in names:
                key = key << ARM_BITS | name
        key = key << _TURN_BITS | (position.drawn << PHASE_BITS | position.phase.number) << 3 | position.seat
        if self._drawing:
            key = key << DRAWING_BITS | self._engine.drawing_key(position)
        if self._recent:
            key = key << RECENT_BITS | self._engine.recent_key(position)
        if self._points:
            key = (key << _POINTS_BITS | position.points[0]) << _POINTS_BITS | position.points[1]
        # The tiles go in the low bits, which a dict looks at first, and are joined last to keep the numbers small.
        tiles = position.played
        if self._draws:
            for seat in range(1, len(position.tiles_received)):  # Seat 0 holds the rest.
                tiles = tiles << self._size | position.held(seat)
        return key << self._tile_bits | tiles
