# dominokit: compiled
"""The position of a layout hand, and its phases."""

from __future__ import annotations

from typing import Final, TypeAlias, final

import attrs

from dominokit.core._checks import MAX_PLAYERS
from dominokit.core._engine import BasePosition, Setup, State
from dominokit.core._moves import DRAW, PASS, LayoutMove, Play
from dominokit.core._results import Standing
from dominokit.core._seats import NOBODY
from dominokit.layout._table import Table

PHASE_BITS: Final = 5

Credits: TypeAlias = tuple[tuple[int, int, str], ...]
"""Points that were granted, each as a seat, how many, and the reason."""


@final
class Phase:
    """What the mover may do besides laying a tile, or how the hand ended.

    Attributes:
        name: `"playing"` or `"claiming"`, which is all that the table can see; or the ending.
        number: Tells the phases of a hand in progress apart, in keys. It fits `PHASE_BITS`.
        calls: The moves that lay no tile.
        forced: Those of them that are made for want of a tile, and so show that the mover has none to lay.
        may_pass: Passing is a choice.
        seat: Who laid the tile that is being claimed for, or who won by going out or reaching the target.
    """

    __slots__ = ("calls", "forced", "may_pass", "name", "number", "seat")

    def __init__(
        self,
        name: str,
        number: int,
        calls: tuple[LayoutMove, ...] = (),
        forced: tuple[LayoutMove, ...] = (),
        seat: int = NOBODY,
    ) -> None:
        self.name: Final = name
        self.number: Final = number
        self.calls: Final = calls
        self.forced: Final = forced
        self.may_pass: Final[bool] = PASS in calls and PASS not in forced
        self.seat: Final = seat


# The phases that depend on whether the mover can lay.
MUST_LAY: Final = Phase("playing", 0)
MUST_PASS: Final = Phase("playing", 1, (PASS,), (PASS,))
TURN_PHASES: Final = (
    MUST_LAY,
    MUST_PASS,
    Phase("playing", 2, (PASS,)),
    Phase("playing", 3, (DRAW,)),
    Phase("playing", 4, (DRAW,), (DRAW,)),
    Phase("playing", 5, (DRAW, PASS)),
    Phase("playing", 6, (DRAW, PASS), (DRAW,)),
    Phase("playing", 7, (DRAW, PASS), (PASS,)),
    Phase("playing", 8, (DRAW, PASS), (DRAW, PASS)),
)

DRAWING_FOR_OPENER: Final = Phase("playing", 9, (DRAW,), (DRAW,))
MAY_PASS_LEAD: Final = Phase("playing", 10, (PASS,))
IN_CHAIN: Final = Phase("playing", 11, (PASS,))
REPLACING: Final = Phase("playing", 12, (DRAW,))
ALL_PASSED_LEAD: Final = Phase("playing", 13)  # Nobody held an allowed opener, so any tile opens.
FIRST_CLAIM_NUMBER: Final = 14

BLOCKED: Final = Phase("blocked", 0)
OUT: Final = tuple([Phase("out", 0, seat=seat) for seat in range(MAX_PLAYERS)])
TARGET: Final = tuple([Phase("target", 0, seat=seat) for seat in range(MAX_PLAYERS)])


@final
class LayoutState(State):
    """One moment of a layout hand. It is opaque: read it through its game.

    Example:
        >>> game = Block()
        >>> state = game.start(game.deal(1))
        >>> game.view(state, SPECTATOR).hand_sizes
        (7, 7)
    """

    __slots__ = ()


@final
class LayoutPosition(BasePosition):
    """What a `LayoutState` holds. It starts as a copy of its parent; `Turns` then fills in what changed, and the turn.

    Attributes:
        played: The tiles on the table.
        tiles_received: By seat, every tile that it has had, played or not.
        drawn: How many tiles have been drawn.
        drawable: How many can still be drawn.
        points: By side, the points made in play.
        first_turns: A bit for each seat whose first turn is not over, if the drawing part heeds that.
        turn_draws: The mover's draws in this turn, as far as the drawing part counts them.
        credits: What the move that led here scored.
        worked_out: What is kept once it has been asked for: the `PublicPast`, or at the end the settlement's `Credits`.
        seat: The seat to move, or `NOBODY`.
        playable: The tiles that the mover can lay.
    """

    __slots__ = (
        "credits",
        "drawable",
        "drawn",
        "first_turns",
        "parent",
        "phase",
        "playable",
        "played",
        "points",
        "seat",
        "table",
        "tiles_received",
        "turn_draws",
        "worked_out",
    )

    seat: int
    phase: Phase
    playable: int

    def __init__(self, setup: Setup, parent: LayoutPosition | None, move: object, table: Table, played: int) -> None:
        self.setup = setup
        self.move = move
        self.parent: Final = parent
        self.table = table
        self.played = played
        if parent is None:
            self.tiles_received: tuple[int, ...] = setup.hands
            self.drawn: int = 0
            self.drawable: int = 0
            self.points: tuple[int, ...] = (0,) * setup.engine.side_count
            self.first_turns: int = 0
        else:
            self.tiles_received = parent.tiles_received
            self.drawn = parent.drawn
            self.drawable = parent.drawable
            self.points = parent.points
            self.first_turns = parent.first_turns
        self.turn_draws: int = 0
        self.credits: Credits = ()
        self.worked_out: object = None

    def begin_next(self) -> LayoutPosition:
        """Turn into the start of the position that follows, but for its `move`. Nobody else may have seen this one."""
        if self.turn_draws or self.credits:
            self.turn_draws, self.credits = 0, ()
        return self

    def with_turn(self, seat: int, phase: Phase, playable: int = 0) -> LayoutPosition:
        """Finish a position that has just been begun, by saying who may do what."""
        self.seat, self.phase, self.playable = seat, phase, playable
        return self

    def supposing(self, hands: tuple[int, ...], seat: int, phase: Phase, playable: int) -> LayoutPosition:
        """Return the same table and past, with other hands and another turn."""
        return self._copy(self.setup, self.parent, hands).with_turn(seat, phase, playable)

    def with_other_deal(self, dealt: tuple[int, ...], boneyard: bytes, hands: tuple[int, ...]) -> LayoutPosition:
        """Return the same table, past and turn in a deal that gives the mover the same tiles."""
        setup = _changed(self.setup, dealt, boneyard, self.setup.standing)
        return self._copy(setup, self.parent, hands).with_turn(self.seat, self.phase, self.playable)

    def with_standing(self, standing: Standing) -> LayoutPosition:
        """Return the same position and past under another standing."""
        setup = _changed(self.setup, self.setup.hands, self.setup.boneyard, standing)
        made: LayoutPosition | None = None
        for step in self.path():
            made = step._copy(setup, made, step.tiles_received).with_turn(step.seat, step.phase, step.playable)
        assert made is not None
        return made

    def _copy(self, setup: Setup, parent: LayoutPosition | None, hands: tuple[int, ...]) -> LayoutPosition:
        other = LayoutPosition(setup, parent, self.move, self.table, self.played)
        other.tiles_received, other.points, other.credits = hands, self.points, self.credits
        other.drawn, other.drawable = self.drawn, self.drawable
        other.first_turns, other.turn_draws = self.first_turns, self.turn_draws
        return other

    def held(self, seat: int) -> int:
        """Return the tiles that a seat holds."""
        return self.tiles_received[seat] & ~self.played

    def earlier(self) -> LayoutPosition | None:
        """Return the parent; or, where the hand began from a moment, the end of the past that stands in for one."""
        if self.parent is not None:
            return self.parent
        return self.setup.past if isinstance(self.setup, SetupWithPast) else None

    def last_to_lay(self, tiles: int) -> int:
        """Return the last seat to have laid one of these tiles, or `NOBODY`."""
        position, parent = self, self.earlier()
        while parent is not None and position.played & tiles:
            if (position.played ^ parent.played) & tiles:
                return parent.seat
            position, parent = parent, parent.earlier()
        return NOBODY

    def path(self) -> list[LayoutPosition]:
        """List the positions from the first to this one."""
        path: list[LayoutPosition] = []
        position: LayoutPosition | None = self
        while position is not None:
            path.append(position)
            position = position.parent
        path.reverse()
        return path

    def path_with_past(self) -> list[LayoutPosition]:
        """List the positions from an empty table, or a centre double, to this one."""
        return self.setup.past.path() + self.path() if isinstance(self.setup, SetupWithPast) else self.path()


@final
class SetupWithPast(Setup):
    """The setup of a hand that began from a moment.

    Attributes:
        past: The end of a chain of positions, without hands, in which the moment's table is laid.
    """

    __slots__ = ("past",)

    def __init__(self, setup: Setup, past: LayoutPosition) -> None:
        super().__init__(setup.engine, setup.hands, setup.boneyard, setup.leader, setup.standing, setup.start)
        self.past: Final = past


def _changed(setup: Setup, hands: tuple[int, ...], boneyard: bytes, standing: Standing) -> Setup:
    start = setup.start
    if start is not None and standing is not setup.standing:
        start = attrs.evolve(start, standing=standing)
    made = Setup(setup.engine, hands, boneyard, setup.leader, standing, start)
    return SetupWithPast(made, setup.past) if isinstance(setup, SetupWithPast) else made


@final
class LastPlay:
    """The last tile that a seat laid before a position, and the forced passes since.

    Attributes:
        seat: Who laid it, or `NOBODY`.
        play: The move, or `None`.
        table: The table that it was laid on.
    """

    def __init__(self, position: LayoutPosition) -> None:
        passes = 0
        parent = position.earlier()
        while parent is not None and parent.played == position.played:
            if position.move is PASS and not parent.phase.may_pass:
                passes += 1
            position, parent = parent, parent.earlier()
        move = position.move
        self.passes: Final[int] = passes
        self.seat: Final[int] = NOBODY if parent is None else parent.seat
        self.play: Final[Play | None] = move if isinstance(move, Play) else None
        self.table: Final[Table] = position.table if parent is None else parent.table
