# dominokit: compiled
"""The position of a layout hand, and its phases."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._checks import MAX_PLAYERS
from dominokit.core._engine import BasePosition, Setup, State
from dominokit.core._moves import DRAW, PASS, LayoutMove, Play
from dominokit.layout._table import Table


@final
class Phase:
    """What the mover may do besides laying a tile, or how the hand ended.

    Attributes:
        name: `"playing"` or `"claiming"`, which is all that the table can see; or the ending.
        number: Tells the phases of a hand in progress apart, in keys. It is below 16.
        calls: The moves that lay no tile.
        forced: The call is made for want of a tile, and so shows that the mover has none to lay.
        seat: Who laid the tile that is being claimed for, or who won by going out or reaching the target.
    """

    __slots__ = ("calls", "forced", "name", "number", "seat")

    def __init__(
        self, name: str, number: int, calls: tuple[LayoutMove, ...] = (), forced: bool = False, seat: int = -1
    ) -> None:
        self.name: Final = name
        self.number: Final = number
        self.calls: Final = calls
        self.forced: Final = forced
        self.seat: Final = seat


MUST_LAY: Final = Phase("playing", 0)
MUST_DRAW: Final = Phase("playing", 1, (DRAW,), forced=True)
MUST_PASS: Final = Phase("playing", 2, (PASS,), forced=True)
MAY_DRAW: Final = Phase("playing", 3, (DRAW,))
MAY_PASS: Final = Phase("playing", 4, (PASS,))
DRAWING_FOR_OPENER: Final = Phase("playing", 5, (DRAW,), forced=True)
FIRST_SPARE_NUMBER: Final = 6

BLOCKED: Final = Phase("blocked", 0)
OUT: Final = tuple([Phase("out", 0, seat=seat) for seat in range(MAX_PLAYERS)])
TARGET: Final = tuple([Phase("target", 0, seat=seat) for seat in range(MAX_PLAYERS)])


@final
class LayoutState(State):
    """One moment of a layout hand. It is opaque: read it through its game."""

    __slots__ = ()


@final
class LayoutPosition(BasePosition):
    """What a `LayoutState` holds."""

    __slots__ = (
        "drawn",
        "parent",
        "phase",
        "playable",
        "played",
        "points",
        "seat",
        "table",
        "tiles_received",
    )

    def __init__(
        self,
        setup: Setup,
        parent: LayoutPosition | None,
        move: object,
        table: Table,
        played: int,
        hands: tuple[int, ...],
        drawn: int,
        points: tuple[int, ...],
        seat: int,
        phase: Phase,
        playable: int,
    ) -> None:
        self.setup = setup
        self.parent: Final = parent
        self.move = move
        self.table: Final = table
        self.played: Final = played
        self.tiles_received: Final = hands  # every tile that each seat has had, played or not
        self.drawn: Final = drawn
        self.points: Final = points  # made in play, by side
        self.seat: Final = seat  # to move, or -1
        self.phase: Final = phase
        self.playable: Final = playable  # the tiles that the mover can lay

    def held(self, seat: int) -> int:
        return self.tiles_received[seat] & ~self.played

    def supposing(self, hands: tuple[int, ...], seat: int, phase: Phase, playable: int) -> LayoutPosition:
        """Return the same table and past, with other hands and another turn."""
        setup, parent, move, table, played = self.setup, self.parent, self.move, self.table, self.played
        return LayoutPosition(setup, parent, move, table, played, hands, self.drawn, self.points, seat, phase, playable)

    def path(self) -> list[LayoutPosition]:
        """List the positions from the first to this one."""
        path: list[LayoutPosition] = []
        position: LayoutPosition | None = self
        while position is not None:
            path.append(position)
            position = position.parent
        path.reverse()
        return path


@final
class LastPlay:
    """The last tile that a seat laid before a position, and the forced passes since.

    Attributes:
        seat: Who laid it, or -1 if no seat has laid one.
        play: The move, or `None`.
        table: The table that it was laid on.
    """

    def __init__(self, position: LayoutPosition) -> None:
        passes = 0
        parent = position.parent
        while parent is not None and parent.played == position.played:
            if position.move is PASS and parent.phase is not MAY_PASS:
                passes += 1
            position, parent = parent, parent.parent
        move = position.move
        self.passes: Final[int] = passes
        self.seat: Final[int] = -1 if parent is None else parent.seat
        self.play: Final[Play | None] = move if isinstance(move, Play) else None
        self.table: Final[Table] = position.table if parent is None else parent.table

    def ends_before(self) -> tuple[int, ...]:
        """List the numbers that the ends showed before the tile, ascending."""
        return tuple(sorted([arm.pip for arm in self.table.arms if arm.id >= 0]))
