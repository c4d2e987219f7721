# dominokit: compiled
"""What makes two layout positions, or two ends, the same for the rest of a hand."""

from __future__ import annotations

from typing import Final, final

from dominokit.layout._state import LayoutState
from dominokit.layout._table import SPINNER, Arm, Table

_ARM_BITS: Final = 8
_TURN_BITS: Final = 17  # the tiles drawn (8), the marks (4), the phase (3) and the seat (2)


@final
class Keys:
    """Names the positions that can follow one state. Short of a target, those with one name play on alike.

    A name leaves out the points made, what cannot change after that state, and what its rules ignore.
    """

    def __init__(self, first: LayoutState) -> None:
        engine = first._setup.engine
        size, ends = engine.grower.size, engine.grower.growth.most_ends
        self._size: Final[int] = size
        self._trains: Final[bool] = engine.trains
        self._counts: Final[bool] = engine.scores_in_play
        self._draws: Final[bool] = first._drawn < engine.drawable  # if not, who holds a tile is settled
        self._tile_bits: Final[int] = size * engine.players if self._draws else size
        self.bits: Final[int] = self._tile_bits + ends * _ARM_BITS + _TURN_BITS

    def of_arm(self, table: Table, arm: Arm) -> int:
        """Name an end, with a number above 0. Ends with one name are interchangeable, unless they are trains."""
        kind = arm.kind if self._counts or arm.kind == SPINNER else 0
        owed = table.owed >> arm.id & 1 if table.owed else 0
        return (arm.pip + 1) << 3 | kind << 1 | owed

    def of_state(self, state: LayoutState) -> int:
        """Name a position. The tiles played also tell how many spinners may come, and whether a tile lies alone."""
        table = state._table
        arms = table.arms
        if len(arms) == 2:
            first, second = self.of_arm(table, arms[0]), self.of_arm(table, arms[1])
            key = first << _ARM_BITS | second if first < second else second << _ARM_BITS | first
        else:
            names = [self.of_arm(table, arm) for arm in arms]
            if not self._trains:
                names.sort()
            key = 0
            for name in names:
                key = key << _ARM_BITS | name
        key = key << _TURN_BITS | state._drawn << 9 | state._marks << 5 | state._phase << 2 | state._seat
        # The tiles go in the low bits, which a dict looks at first, and are joined last to keep the numbers small.
        tiles = state._played
        if self._draws:
            for seat in range(1, len(state._hands)):  # Seat 0 holds the rest.
                tiles = tiles << self._size | state._held(seat)
        return key << self._tile_bits | tiles
