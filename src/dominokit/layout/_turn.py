# dominokit: compiled
"""The course of a layout hand: what a move does, whose turn it is next, and when the hand ends."""

from __future__ import annotations

from typing import Final

from dominokit.core._bits import BIT, NO_TILE, tiles_of, union_of
from dominokit.core._caches import keep
from dominokit.core._dealing import DealPlan
from dominokit.core._engine import Setup
from dominokit.core._events import Event
from dominokit.core._moves import DRAW, PASS
from dominokit.core._part import overrides
from dominokit.core._results import Standing
from dominokit.core._seats import NOBODY
from dominokit.layout._draws import DrawingTable
from dominokit.layout._position import (
    ALL_PASSED_LEAD,
    BLOCKED,
    DRAWING_FOR_OPENER,
    MAY_PASS_LEAD,
    MUST_LAY,
    MUST_PASS,
    OUT,
    REPLACING,
    TURN_PHASES,
    LayoutPosition,
    Phase,
)
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scorer import InPlayScorer
from dominokit.layout._table import Arm, Table, TableBuilder
from dominokit.layout.parts._opening import Opening

_DRAW: Final = DRAW
_PASS: Final = PASS
_MOST_STANDINGS: Final = 256


class Turns:
    """Turns that go round the table, one tile each. Every method trusts that its move is legal.

    Those that take an `after` fill in a position that has just been begun, and return it. A move that is made
    `in_place` changes its position, and so leaves no past: that is for playouts under rules that read none.

    Attributes:
        drawable: How many tiles can be drawn in a hand that is dealt.
        limits_openers: Whether a leader may have to pass for want of a tile that may open.
    """

    def __init__(self, rules: LayoutRules, builder: TableBuilder, scorer: InPlayScorer, drawable: int) -> None:
        drawing = DrawingTable(rules.drawing, drawable, tiles_of(builder.tiles))
        self.builder: Final = builder
        self.scorer: Final = scorer
        self.drawing: Final[DrawingTable] = drawing
        self.drawable: Final = drawable
        self.players: Final[int] = rules.players
        self._scores: Final[bool] = scorer.scores
        self._is_line: Final[bool] = builder.is_line
        self._must_lay: Final[bool] = drawing.must_lay
        self._pauses: Final[bool] = len(scorer.claim_phases) > 0 or drawing.replaced | drawing.replaced_openers != 0
        self._leader_may_pass: Final[bool] = bool(rules.opening.leader_may_pass())
        self._rules: Final = rules
        self.limits_openers: Final[bool] = overrides(rules.opening, Opening, "allowed_openers")
        self._allowed_openers: Final[dict[Standing, int]] = {}
        self._partners_play_on: Final[bool] = rules.partners_play_on

    # Before the first move

    def begin(self, setup: Setup, plan: DealPlan) -> LayoutPosition:
        """Make the first position."""
        seat, set_out = setup.leader, plan.centre != NO_TILE
        table = self.centred(plan.centre, seat) if set_out else self.builder.empty
        first = LayoutPosition(setup, None, None, table, BIT[plan.centre] if set_out else 0)
        first.drawable = self.drawable
        if self.drawing.heeds_first_turn:
            first.first_turns = (1 << self.players) - 1
        if set_out:
            return self.start_turn(first, seat)
        return self.start_lead(first, seat, plan)

    def start_lead(self, after: LayoutPosition, seat: int, plan: DealPlan) -> LayoutPosition:
        """Give a seat the turn at an empty table."""
        hand = after.tiles_received[seat]
        if plan.opener_mask:
            opener = plan.best_opener(hand)
            if opener == NO_TILE:
                return after.with_turn(seat, DRAWING_FOR_OPENER)
            return after.with_turn(seat, MUST_LAY, BIT[opener])
        if self.limits_openers:
            allowed = self.allowed_openers(after.setup.standing)
            if allowed != self.builder.tiles:
                return after.with_turn(seat, MUST_LAY if hand & allowed else MUST_PASS, hand & allowed)
        may_pass = self._leader_may_pass and seat == after.setup.leader
        return after.with_turn(seat, MAY_PASS_LEAD if may_pass else MUST_LAY, hand)

    def allowed_openers(self, standing: Standing) -> int:
        """Return the tiles that a leader may choose from, in a hand that has no openers."""
        if not self.limits_openers:
            return self.builder.tiles
        known = self._allowed_openers.get(standing)
        return known or keep(self._allowed_openers, standing, self._rules._allowed_openers(standing), _MOST_STANDINGS)

    def centred(self, tile: int, leader: int) -> Table:
        """Return the table on which a double is set out."""
        return self.builder.grow(self.builder.empty, self.builder.empty.arms[0], tile, BIT[tile])

    # The moves

    def grow(self, position: LayoutPosition, arm: Arm, tile: int, played: int) -> Table:
        """Return the table after the mover's tile. `played` includes it."""
        return self.builder.grow(position.table, arm, tile, played)

    def lay(self, position: LayoutPosition, arm: Arm, tile: int, in_place: bool = False) -> LayoutPosition:
        """Lay a tile on an arm."""
        seat, played = position.seat, position.played | BIT[tile]
        table = position.table.after[arm.offset + tile] if self._is_line else None
        if table is None:
            table = self.grow(position, arm, tile, played)
        if in_place:
            after = position.begin_next()
            after.table, after.played = table, played
        else:
            after = LayoutPosition(position.setup, position, arm.plays[tile], table, played)
        if self._scores:
            goes_out = not after.tiles_received[seat] & ~played and self.is_out(after.tiles_received, seat, played)
            if self.scorer.score_move(after, seat, tile, goes_out):
                return after
        if self._pauses:
            replaced = self.drawing.replaced_openers if table.lone else self.drawing.replaced
            if replaced & BIT[tile] and after.drawable and after.held(seat):
                return after.with_turn(seat, REPLACING)
            return self._open_claims(after, seat)
        return self.after_tile(after, seat)

    def _open_claims(self, after: LayoutPosition, seat: int) -> LayoutPosition:
        phases = self.scorer.claim_phases
        return after.with_turn(seat, phases[seat]) if phases else self.after_tile(after, seat)

    def draw(self, position: LayoutPosition, in_place: bool = False) -> LayoutPosition:
        """Draw the next tile."""
        setup, seat, phase, turn_draws = position.setup, position.seat, position.phase, position.turn_draws
        bit, hands = BIT[setup.boneyard[position.drawn]], list(position.tiles_received)
        hands[seat] |= bit
        after = (
            position.begin_next()
            if in_place
            else LayoutPosition(setup, position, _DRAW, position.table, position.played)
        )
        after.tiles_received, after.drawn, after.drawable = tuple(hands), after.drawn + 1, after.drawable - 1
        if phase is REPLACING:
            return self._open_claims(after, seat)
        if phase is DRAWING_FOR_OPENER:
            if bit & setup.engine.plan(setup.standing).opener_mask:
                return after.with_turn(seat, MUST_LAY, bit)
            return after.with_turn((seat + 1) % self.players, DRAWING_FOR_OPENER)
        if self.drawing.most_draws:
            after.turn_draws = min(turn_draws + 1, self.drawing.most_draws)
        return self.start_turn(after, seat)

    def pass_turn(self, position: LayoutPosition, in_place: bool = False) -> LayoutPosition:
        """Pass. Before the first tile, that leaves the opening to the leader's partner or to the next seat."""
        setup, seat, phase, table = position.setup, position.seat, position.phase, self.table_after_pass(position)
        if in_place:
            after = position.begin_next()
            after.table = table
        else:
            after = LayoutPosition(setup, position, _PASS, table, position.played)
        if not after.played:
            seat = seat ^ 2 if phase is MAY_PASS_LEAD else (seat + 1) % self.players
            if seat == setup.leader:
                return after.with_turn(seat, ALL_PASSED_LEAD, after.tiles_received[seat])
            return self.start_lead(after, seat, setup.engine.plan(setup.standing))
        is_scored = self._scores and self.scorer.watches and not phase.may_pass
        if is_scored and self.scorer.score_move(after, seat, NO_TILE, False):
            return after
        return self.next_turn(after, seat)

    def table_after_pass(self, position: LayoutPosition) -> Table:
        """Return the table once the mover has passed."""
        return position.table

    def repeat(self, position: LayoutPosition, step: LayoutPosition) -> LayoutPosition:
        """Lay the tile that led to `step`, which is an ordinary turn in another deal of this hand."""
        after = LayoutPosition(position.setup, position, step.move, step.table, step.played)
        after.points, after.credits, after.first_turns = step.points, step.credits, step.first_turns
        return self.start_turn(after, step.seat)

    # Whose turn it is

    def is_out(self, hands: tuple[int, ...], seat: int, played: int) -> bool:
        """Say whether a seat has gone out once these tiles are down, and its partner too where both must."""
        return not hands[seat] & ~played and not (self._partners_play_on and hands[seat ^ 2] & ~played)

    def after_tile(self, after: LayoutPosition, seat: int) -> LayoutPosition:
        """Go on from the turn of the seat that laid the last tile."""
        if not after.tiles_received[seat] & ~after.played and self.is_out(after.tiles_received, seat, after.played):
            return after.with_turn(NOBODY, OUT[seat])
        if after.first_turns:
            return self.next_turn(after, seat)
        return self.start_turn(after, seat + 1 if seat + 1 < self.players else 0)

    def next_turn(self, after: LayoutPosition, seat: int) -> LayoutPosition:
        """End a seat's turn."""
        if after.first_turns:
            after.first_turns &= ~(1 << seat)
        return self.start_turn(after, seat + 1 if seat + 1 < self.players else 0)

    def start_turn(self, after: LayoutPosition, seat: int) -> LayoutPosition:
        """Give a seat the turn, unless the hand is blocked. A seat that is out is skipped."""
        hands, played = after.tiles_received, after.played
        fitting = hands[seat] & after.table.tiles
        playable = fitting ^ fitting & played  # With a large set, `& ~played` is slower.
        if playable:
            after.phase = MUST_LAY if self._must_lay else self.drawing.phase(after, seat, True)
            after.seat, after.playable = seat, playable
        elif self._partners_play_on and not hands[seat] & ~played:
            return self.start_turn(after, (seat + 1) % self.players)
        elif after.drawable or union_of(hands) & self.unblocking_tiles(after.table) & ~played:
            after.seat, after.phase, after.playable = seat, self.drawing.phase(after, seat, False), 0
        else:
            after.with_turn(NOBODY, BLOCKED)
        return after

    # What others ask

    def layable(self, position: LayoutPosition) -> int:
        """Return the tiles that the mover could lay if it held them."""
        if position.phase.name != "playing" or position.phase is REPLACING:
            return 0
        if position.played:
            return position.table.tiles & ~position.played
        if position.phase is ALL_PASSED_LEAD:
            return self.builder.tiles
        standing = position.setup.standing
        return position.setup.engine.plan(standing).opener_mask or self.allowed_openers(standing)

    def opener_is_prescribed(self, position: LayoutPosition) -> bool:
        """Say whether the table is empty and the rules, not the leader, choose the tile that opens."""
        return not position.played and position.setup.engine.plan(position.setup.standing).opener_mask != 0

    def phase_for(self, position: LayoutPosition, can_lay: bool) -> Phase:
        """Return the phase that the mover would be in if it could lay, or if it could not."""
        if position.phase not in TURN_PHASES:
            return position.phase
        if position.played:
            return self.drawing.phase(position, position.seat, can_lay)
        has_duty = not self.opener_is_prescribed(position) and self.layable(position) != self.builder.tiles
        return MUST_PASS if has_duty and not can_lay else MUST_LAY

    def unblocking_tiles(self, table: Table) -> int:
        """Return the tiles of which somebody must hold one, once nothing can be drawn, or the hand is blocked."""
        return table.tiles

    def longest_hand(self, plays: int) -> int:
        """Bound the moves in a hand of so many tiles, apart from any claims."""
        first_passes = self.players * (int(self.drawing.heeds_first_turn) + int(self.limits_openers))
        return plays * self.players + 2 * self.drawable + int(self._leader_may_pass) + first_passes

    def marks(self, table: Table) -> int:
        """Return a bit for each end whose owner has opened it to the others."""
        return 0

    def key(self, table: Table) -> int:
        """Number whatever the turns remember besides the ends."""
        return 0

    def events(self, before: LayoutPosition, after: LayoutPosition) -> list[Event]:
        """List what else a move did."""
        return []
