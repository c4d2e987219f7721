# dominokit: compiled
"""Turns at trains: whose are open, marks, first turns, and the doubles that must be covered."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.core._bits import BIT, HIGH, LOW
from dominokit.core._events import Event, TrainMarked, TrainUnmarked
from dominokit.core._seats import NOBODY
from dominokit.layout._counting import DOUBLE, PLAIN
from dominokit.layout._position import IN_CHAIN, OUT, LayoutPosition
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scorer import InPlayScorer
from dominokit.layout._table import NOT_LONE, Arm, Table, TableBuilder
from dominokit.layout._turn import Turns


@final
class TrainTurn:
    """Whose turn it is at a table of trains.

    Attributes:
        seat: The seat to move.
        confined: A bit for each seat that is still confined to its first turn.
        again: The mover is carrying on a chain, or making the free move that a double earned.
        first_out: The first seat to have gone out, or `NOBODY`.
    """

    def __init__(self, seat: int, confined: int, again: bool = False, first_out: int = NOBODY) -> None:
        self.seat: Final = seat
        self.confined: Final = confined
        self.again: Final = again
        self.first_out: Final = first_out


@final
class TrainTable(Table):
    """A table of trains, as it lies for the seat to move. End `n` is seat `n`'s, and the last is everybody's.

    Attributes:
        marks: A bit for each marked train.
        uncovered: The ends whose doubles need cover, in the order that they were laid.
    """

    __slots__ = ("marks", "turn", "uncovered")

    def __init__(
        self, arms: tuple[Arm, ...], marks: int, uncovered: tuple[int, ...], turn: TrainTurn, lone: int = NOT_LONE
    ) -> None:
        mover, owed = turn.seat, 0
        if turn.confined >> mover & 1:
            open_arms: tuple[Arm, ...] = (arms[mover],)
        elif len(uncovered) > 0 and not turn.again:
            open_arms, owed = (arms[uncovered[0]],), 1 << uncovered[0]
        else:
            open_arms = (arms[mover], arms[-1])
            if marks & ~(1 << mover):
                allowed = marks | 1 << mover | 1 << len(arms) - 1
                open_arms = tuple([arm for arm in arms if allowed >> arm.id & 1])
        super().__init__(arms, open_arms, owed, 0, lone)
        self.marks: Final = marks
        self.uncovered: Final = uncovered
        self.turn: Final = turn


@final
class TrainTurns(Turns):
    """Turns at a table whose shape has `train_rules`."""

    def __init__(self, rules: LayoutRules, builder: TableBuilder, scorer: InPlayScorer, drawable: int) -> None:
        super().__init__(rules, builder, scorer, drawable)
        trains = builder.growth.trains
        assert trains is not None
        self._confined: Final[int] = 0 if trains.first_turn == "any" else (1 << rules.players) - 1
        self._chains: Final[bool] = trains.first_turn == "chain"
        self._doubles_are_free: Final[bool] = trains.doubles == "free"
        self._plain_turns: Final[list[TrainTurn]] = [TrainTurn(seat, 0) for seat in range(rules.players)]

    @override
    def centred(self, tile: int, leader: int) -> Table:
        table = super().centred(tile, leader)
        return TrainTable(table.arms, 0, (), TrainTurn(leader, self._confined), table.count)

    @override
    def grow(self, position: LayoutPosition, arm: Arm, tile: int, played: int) -> Table:
        seat, table, hand = position.seat, position.table, position.tiles_received[position.seat]
        goes_out = position.playable == BIT[tile] and hand & played == hand
        if not isinstance(table, TrainTable):  # Whoever lays the centre takes the first turn, unless that put it out.
            table = as_trains(self.centred(tile, seat))
            return TrainTable(table.arms, 0, (), self._turn_after(table.turn, True), table.count) if goes_out else table
        end, is_double, turn = arm.id, HIGH[tile] == LOW[tile], table.turn
        ends = [other for other in table.arms]  # noqa: C416 (it compiles to a faster copy than `list`)
        ends[end] = self.builder.arm(end, arm.outer[tile], DOUBLE if is_double else PLAIN)
        if self.builder.locks:
            self.builder.set_locks(ends, played)
        marks = table.marks & ~(1 << seat) if end == seat else table.marks
        uncovered = table.uncovered
        if len(uncovered) > 0 or is_double:
            uncovered = self.still_uncovered(uncovered, ends, end, played)
        if self._chains and turn.confined and not goes_out:
            turn = TrainTurn(seat, turn.confined, True, turn.first_out)
        elif is_double and end in uncovered and not goes_out:
            turn = TrainTurn(seat, turn.confined, self._doubles_are_free)
        else:
            turn = self._turn_after(turn, goes_out)
        return TrainTable(tuple(ends), marks, uncovered, turn)

    def still_uncovered(self, uncovered: tuple[int, ...], arms: list[Arm], end: int, played: int) -> tuple[int, ...]:
        """List the ends whose doubles need cover once a tile is laid on `end`, in the order that they were laid."""
        doubles = [other for other in uncovered if other != end] + [end] * (arms[end].kind == DOUBLE)
        return tuple([other for other in doubles if not self.builder.has_run_out(arms[other].pip, played)])

    def _turn_after(self, turn: TrainTurn, goes_out: bool) -> TrainTurn:
        seat, first_out = turn.seat, turn.seat if goes_out and turn.first_out == NOBODY else turn.first_out
        if not turn.confined and first_out == NOBODY:
            return self._plain_turns[(seat + 1) % self.players]
        return TrainTurn((seat + 1) % self.players, turn.confined & ~(1 << seat), False, first_out)

    @override
    def table_after_pass(self, position: LayoutPosition) -> Table:
        table = position.table
        if not isinstance(table, TrainTable):
            return table
        marks = table.marks if position.phase is IN_CHAIN else table.marks | 1 << position.seat
        lone = table.count if table.lone else NOT_LONE
        return TrainTable(table.arms, marks, table.uncovered, self._turn_after(table.turn, False), lone)

    @override
    def after_tile(self, after: LayoutPosition, seat: int) -> LayoutPosition:
        turn = as_trains(after.table).turn
        if turn.first_out != NOBODY and not (self._chains and turn.confined):
            return after.with_turn(NOBODY, OUT[turn.first_out])
        if turn.again and turn.confined:
            return after.with_turn(seat, IN_CHAIN, after.held(seat) & after.table.tiles)
        if after.first_turns and turn.seat != seat:
            after.first_turns &= ~(1 << seat)
        return self.start_turn(after, turn.seat)

    @override
    def next_turn(self, after: LayoutPosition, seat: int) -> LayoutPosition:
        return self.after_tile(after, seat)

    @override
    def unblocking_tiles(self, table: Table) -> int:
        if self._chains and as_trains(table).turn.confined:
            return self.builder.tiles  # No hand is blocked before the first turns are over.
        if table.owed:
            return table.tiles
        tiles = 0
        for arm in table.arms:
            tiles |= arm.takes
        return tiles

    @override
    def longest_hand(self, plays: int) -> int:
        # A first round of passes may be needed to open the trains.
        return super().longest_hand(plays) + plays * self.players + (self.players if self._confined else 0)

    @override
    def marks(self, table: Table) -> int:
        return table.marks if isinstance(table, TrainTable) else 0

    @override
    def key(self, table: Table) -> int:
        if not isinstance(table, TrainTable):
            return 0
        key, turn = 0, table.turn
        for end in table.uncovered:
            key = key << 4 | end + 1
        key = (key << 8 | table.marks) << 8 | turn.confined
        return ((key << 4 | turn.first_out + 1) << 3 | turn.seat) << 1 | turn.again

    @override
    def events(self, before: LayoutPosition, after: LayoutPosition) -> list[Event]:
        was, now = self.marks(before.table), self.marks(after.table)
        return [] if was == now else [TrainMarked(before.seat) if now > was else TrainUnmarked(before.seat)]


def as_trains(table: Table) -> TrainTable:
    """Return a table that is known to be one of trains."""
    assert isinstance(table, TrainTable)
    return table
