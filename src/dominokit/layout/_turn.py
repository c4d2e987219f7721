# dominokit: compiled
"""The course of a layout hand: what a move does, whose turn it is next, and when the hand ends."""

from __future__ import annotations

from typing import Final

from dominokit.core._bits import BIT, union_of
from dominokit.core._dealing import DealPlan
from dominokit.core._engine import Setup
from dominokit.core._events import Event
from dominokit.core._moves import DRAW, PASS
from dominokit.layout._position import (
    BLOCKED,
    DRAWING_FOR_OPENER,
    MAY_DRAW,
    MAY_PASS,
    MUST_DRAW,
    MUST_LAY,
    MUST_PASS,
    OUT,
    TARGET,
    LayoutPosition,
    Phase,
)
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scorer import NO_TILE, InPlayScorer
from dominokit.layout._table import Arm, Table, TableBuilder

_DRAW: Final = DRAW
_PASS: Final = PASS


class Turns:
    """Turns that go round the table, one tile each. Every method trusts that its move is legal.

    Attributes:
        drawable: How many tiles can be drawn in a hand.
        claim_phases: By seat, the phase that follows its tile before the turn goes on, if the rules have one.
    """

    def __init__(
        self,
        rules: LayoutRules,
        builder: TableBuilder,
        scorer: InPlayScorer,
        drawable: int,
        claim_phases: tuple[Phase, ...],
    ) -> None:
        self.builder: Final = builder
        self.scorer: Final = scorer
        self.drawable: Final = drawable
        self.claim_phases: Final = claim_phases
        self.players: Final[int] = rules.players
        self._scores: Final[bool] = scorer.scores
        self._draws_once: Final[bool] = rules.drawing._once_a_turn
        self._draws_at_will: Final[bool] = rules.drawing._at_will
        self._leader_may_pass: Final[bool] = rules.opening._leader_may_pass()
        self._partners_play_on: Final[bool] = rules.partners_play_on
        self._no_points: Final[tuple[int, ...]] = (0,) * (2 if rules.partners else rules.players)

    def begin(self, setup: Setup, plan: DealPlan) -> LayoutPosition:
        """Make the first position."""
        table, hands, seat, points = self.builder.empty, setup.hands, setup.leader, self._no_points
        if plan.centre >= 0:
            table = self.centred(plan.centre, seat)
            return self.start_turn(setup, None, None, table, BIT[plan.centre], hands, 0, points, seat)
        playable, phase = hands[seat], MAY_PASS if self._leader_may_pass else MUST_LAY
        if plan.opener_mask:
            opener = plan.best_opener(playable)
            playable, phase = (0, DRAWING_FOR_OPENER) if opener < 0 else (BIT[opener], MUST_LAY)
        return LayoutPosition(setup, None, None, table, 0, hands, 0, points, seat, phase, playable)

    def centred(self, tile: int, leader: int) -> Table:
        """Return the table on which a double is set out."""
        return self.builder.grow(self.builder.empty, self.builder.empty.arms[0], tile, BIT[tile])

    def grow(self, position: LayoutPosition, arm: Arm, tile: int, played: int) -> Table:
        """Return the table after the mover's tile. `played` includes it."""
        return self.builder.grow(position.table, arm, tile, played)

    def lay(self, position: LayoutPosition, arm: Arm, tile: int) -> LayoutPosition:
        """Lay a tile on an arm."""
        seat, points, move = position.seat, position.points, arm.plays[tile]
        played = position.played | BIT[tile]
        table = self.grow(position, arm, tile, played)
        if self._scores:
            goes_out = not position.tiles_received[seat] & ~played and self.is_out(
                position.tiles_received, played, seat
            )
            points = self.scorer.after_move(position, table, tile, goes_out)
            winner = -1 if points is position.points else self.scorer.at_target(position, points)
            if winner >= 0:
                return paused(position, move, table, played, points, -1, TARGET[winner])
            if self.claim_phases:
                return paused(position, move, table, played, points, seat, self.claim_phases[seat])
        return self.after_tile(position, move, table, played, points, seat)

    def is_out(self, hands: tuple[int, ...], played: int, seat: int) -> bool:
        """Say whether a seat has gone out, and its partner too where both must."""
        return not hands[seat] & ~played and not (self._partners_play_on and hands[seat ^ 2] & ~played)

    def after_tile(
        self, position: LayoutPosition, move: object, table: Table, played: int, points: tuple[int, ...], seat: int
    ) -> LayoutPosition:
        """Go on from the turn of the seat that laid the last tile."""
        hands = position.tiles_received
        if not hands[seat] & ~played and self.is_out(hands, played, seat):
            return paused(position, move, table, played, points, -1, OUT[seat])
        seat = seat + 1 if seat + 1 < self.players else 0
        return self.start_turn(position.setup, position, move, table, played, hands, position.drawn, points, seat)

    def draw(self, position: LayoutPosition) -> LayoutPosition:
        """Draw the next tile."""
        setup, seat, table, points = position.setup, position.seat, position.table, position.points
        bit, drawn = BIT[setup.boneyard[position.drawn]], position.drawn + 1
        grown = list(position.tiles_received)
        grown[seat] |= bit
        hands = tuple(grown)
        if position.phase is not DRAWING_FOR_OPENER:
            return self.start_turn(setup, position, _DRAW, table, position.played, hands, drawn, points, seat)
        if bit & setup.engine.plan(setup.standing).opener_mask:
            return LayoutPosition(setup, position, _DRAW, table, 0, hands, drawn, points, seat, MUST_LAY, bit)
        seat = (seat + 1) % self.players
        return LayoutPosition(setup, position, _DRAW, table, 0, hands, drawn, points, seat, DRAWING_FOR_OPENER, 0)

    def pass_turn(self, position: LayoutPosition) -> LayoutPosition:
        """Pass. Before the first tile, that leaves the opening to the leader's partner."""
        table, points = position.table, position.points
        if not position.played:
            hands, partner = position.tiles_received, position.seat ^ 2
            return LayoutPosition(
                position.setup, position, _PASS, table, 0, hands, 0, points, partner, MUST_LAY, hands[partner]
            )
        if self._scores and self.scorer.watches and position.phase is not MAY_PASS:
            points = self.scorer.after_move(position, table, NO_TILE, False)
            winner = self.scorer.at_target(position, points)
            if winner >= 0:
                return paused(position, _PASS, table, position.played, points, -1, TARGET[winner])
        return self.after_pass(position, points)

    def after_pass(self, position: LayoutPosition, points: tuple[int, ...]) -> LayoutPosition:
        """Go on from the turn of a seat that passed."""
        seat = (position.seat + 1) % self.players
        return self.start_turn(
            position.setup,
            position,
            _PASS,
            position.table,
            position.played,
            position.tiles_received,
            position.drawn,
            points,
            seat,
        )

    def start_turn(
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
    ) -> LayoutPosition:
        """Give a seat the turn, unless the hand is blocked. A seat that is out is skipped."""
        fitting = hands[seat] & table.tiles
        playable, phase = fitting ^ fitting & played, MUST_LAY  # With a large set, `& ~played` is slower.
        if not playable:
            if self._partners_play_on and not hands[seat] & ~played:
                return self.start_turn(
                    setup, parent, move, table, played, hands, drawn, points, (seat + 1) % self.players
                )
            if drawn < self.drawable or union_of(hands) & self.unblocking_tiles(table) & ~played:
                phase = self.when_stuck(move, drawn)
            else:
                seat, phase = -1, BLOCKED
        if self._draws_at_will and drawn < self.drawable:
            phase = MAY_DRAW
        return LayoutPosition(setup, parent, move, table, played, hands, drawn, points, seat, phase, playable)

    def when_stuck(self, last_move: object, drawn: int) -> Phase:
        """Return the phase of a mover that cannot lay."""
        return MUST_DRAW if drawn < self.drawable and not (self._draws_once and last_move is _DRAW) else MUST_PASS

    def unblocking_tiles(self, table: Table) -> int:
        """Return the tiles of which somebody must hold one, once nothing can be drawn, or the hand is blocked."""
        return table.tiles

    def longest_hand(self, plays: int) -> int:
        """Bound the moves in a hand of so many tiles, apart from any interludes."""
        return plays * self.players + 2 * self.drawable + int(self._leader_may_pass)

    def marks(self, table: Table) -> int:
        """Return a bit for each end whose owner has opened it to the others."""
        return 0

    def key(self, table: Table) -> int:
        """Number whatever the turns remember besides the ends."""
        return 0

    def events(self, before: LayoutPosition, after: LayoutPosition) -> list[Event]:
        """List what else a move did."""
        return []


def paused(
    position: LayoutPosition, move: object, table: Table, played: int, points: tuple[int, ...], seat: int, phase: Phase
) -> LayoutPosition:
    """Make a position in which no tile can be laid: the end of the hand, or an claim_phases."""
    return LayoutPosition(
        position.setup, position, move, table, played, position.tiles_received, position.drawn, points, seat, phase, 0
    )
