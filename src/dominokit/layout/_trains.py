# dominokit: compiled
"""Turns at trains: whose are open, marks, first turns, and the doubles that must be covered."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.core._bits import BIT, HIGH, LOW
from dominokit.core._engine import Setup
from dominokit.core._events import Event, TrainMarked, TrainUnmarked
from dominokit.core._moves import PASS
from dominokit.core._refusals import Cause
from dominokit.layout._position import MAY_PASS, OUT, LayoutPosition, Phase
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scorer import InPlayScorer
from dominokit.layout._table import DOUBLE, PLAIN, Arm, Table, TableBuilder
from dominokit.layout._turn import Turns, paused
from dominokit.layout.parts._shape import Trains

_PASS: Final = PASS


@final
class TrainTable(Table):
    """A table of trains, as it lies for the seat to move. End `n` is seat `n`'s, and the last is everybody's.

    Attributes:
        marks: A bit for each marked train.
        uncovered: The ends whose doubles need cover, in the order that they were laid.
        firsts: A bit for each seat that is still confined to its first turn.
        mover: The seat to move.
        again: The mover is carrying on a chain, or making the free move that a double earned.
        first_out: The first seat to have gone out, or -1.
    """

    __slots__ = ("again", "first_out", "firsts", "marks", "mover", "uncovered")

    def __init__(
        self,
        arms: tuple[Arm, ...],
        marks: int,
        uncovered: tuple[int, ...],
        firsts: int,
        mover: int,
        again: bool,
        first_out: int,
        lone: int,
    ) -> None:
        owed = 0
        if firsts >> mover & 1:
            open_arms: tuple[Arm, ...] = (arms[mover],)
        elif len(uncovered) > 0 and not again:
            open_arms, owed = (arms[uncovered[0]],), 1 << uncovered[0]
        else:
            open_arms = (arms[mover], arms[-1])
            if marks & ~(1 << mover):
                allowed = marks | 1 << mover | 1 << len(arms) - 1
                open_arms = tuple([arm for arm in arms if allowed >> arm.id & 1])
        super().__init__(arms, open_arms, owed, 0, lone)
        self.marks: Final = marks
        self.uncovered: Final = uncovered
        self.firsts: Final = firsts
        self.mover: Final = mover
        self.again: Final = again
        self.first_out: Final = first_out


@final
class TrainTurns(Turns):
    """Turns at a table of `Trains`."""

    def __init__(
        self,
        rules: LayoutRules,
        builder: TableBuilder,
        scorer: InPlayScorer,
        drawable: int,
        claim_phases: tuple[Phase, ...],
    ) -> None:
        super().__init__(rules, builder, scorer, drawable, claim_phases)
        trains = rules.shape
        assert isinstance(trains, Trains)
        self._confined: Final[int] = 0 if trains.first_turn == "any" else (1 << rules.players) - 1
        self._chains: Final[bool] = trains.first_turn == "chain"
        self._doubles_are_free: Final[bool] = trains.doubles == "free"

    @override
    def centred(self, tile: int, leader: int) -> Table:
        return TrainTable(super().centred(tile, leader).arms, 0, (), self._confined, leader, False, -1, tile)

    @override
    def grow(self, position: LayoutPosition, arm: Arm, tile: int, played: int) -> Table:
        seat, trains = position.seat, position.table
        goes_out = (
            position.playable == BIT[tile] and position.tiles_received[seat] & played == position.tiles_received[seat]
        )
        if not isinstance(
            trains, TrainTable
        ):  # The seat that lays the centre takes the first turn, unless that put it out.
            trains = _train_table(self.centred(tile, seat))
            return self._next_turn(trains, trains.arms, 0, (), seat, tile) if goes_out else trains
        end, is_double = arm.id, HIGH[tile] == LOW[tile]
        ends = [other for other in trains.arms]  # noqa: C416 (it compiles to a faster copy than `list`)
        ends[end] = self.builder.arm(end, arm.outer[tile], DOUBLE if is_double else PLAIN)
        arms = tuple(ends)
        marks = trains.marks & ~(1 << seat) if end == seat else trains.marks
        uncovered = trains.uncovered
        if len(uncovered) > 0 or is_double:
            doubles = [other for other in uncovered if other != end] + [end] * is_double
            uncovered = tuple([other for other in doubles if not self.builder.has_run_out(arms[other].pip, played)])
        if goes_out:
            return self._next_turn(trains, arms, marks, uncovered, seat, -1)
        if self._chains and trains.firsts:
            return TrainTable(arms, marks, uncovered, trains.firsts, seat, True, trains.first_out, -1)
        if is_double and end in uncovered:
            return TrainTable(arms, marks, uncovered, trains.firsts, seat, self._doubles_are_free, -1, -1)
        return self._next_turn(trains, arms, marks, uncovered, -1, -1)

    def _next_turn(
        self, trains: TrainTable, arms: tuple[Arm, ...], marks: int, uncovered: tuple[int, ...], out: int, lone: int
    ) -> TrainTable:
        """End the mover's turn. `out` is the mover if it has gone out, and otherwise -1."""
        seat, first_out = trains.mover, out if trains.first_out < 0 else trains.first_out
        return TrainTable(
            arms, marks, uncovered, trains.firsts & ~(1 << seat), (seat + 1) % self.players, False, first_out, lone
        )

    @override
    def after_tile(
        self, position: LayoutPosition, move: object, table: Table, played: int, points: tuple[int, ...], seat: int
    ) -> LayoutPosition:
        trains = _train_table(table)
        if trains.first_out >= 0 and not (self._chains and trains.firsts):
            return paused(position, move, trains, played, points, -1, OUT[trains.first_out])
        setup: Setup = position.setup
        hands, seat = position.tiles_received, trains.mover
        if trains.again and trains.firsts:
            playable = hands[seat] & trains.tiles & ~played
            return LayoutPosition(
                setup, position, move, trains, played, hands, position.drawn, points, seat, MAY_PASS, playable
            )
        return self.start_turn(setup, position, move, trains, played, hands, position.drawn, points, seat)

    @override
    def after_pass(self, position: LayoutPosition, points: tuple[int, ...]) -> LayoutPosition:
        trains, played = _train_table(position.table), position.played
        marks = trains.marks if position.phase is MAY_PASS else trains.marks | 1 << trains.mover
        after = self._next_turn(
            trains, trains.arms, marks, trains.uncovered, -1, played.bit_length() - 1 if trains.lone else -1
        )
        return self.after_tile(position, _PASS, after, played, points, after.mover)

    @override
    def unblocking_tiles(self, table: Table) -> int:
        if self._chains and _train_table(table).firsts:
            return BIT[self.builder.size - 1] * 2 - 1  # No hand is blocked before the first turns are over.
        if table.owed:
            return table.tiles
        tiles = 0
        for arm in table.arms:
            tiles |= arm.tiles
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
        key = 0
        for end in table.uncovered:
            key = key << 4 | end + 1
        return (
            key << 24
            | table.marks << 16
            | table.firsts << 8
            | table.first_out + 1 << 4
            | table.mover << 1
            | table.again
        )

    @override
    def events(self, before: LayoutPosition, after: LayoutPosition) -> list[Event]:
        was, now = self.marks(before.table), self.marks(after.table)
        return [] if was == now else [TrainMarked(before.seat) if now > was else TrainUnmarked(before.seat)]


def _train_table(table: Table) -> TrainTable:
    assert isinstance(table, TrainTable)
    return table


def why_closed(table: Table, end: int) -> Cause:
    """Say why the mover may not lay on a train."""
    trains = _train_table(table)
    if trains.firsts >> trains.mover & 1:
        return "first_turn", "in your first turn you may lay only on your own train", {"end": end}
    return "train_closed", f"seat {end}'s train is not marked, so only that seat may lay on it", {"end": end}
