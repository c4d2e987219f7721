# dominokit: compiled
"""The layout engine: it puts a game's parts to work, and lets only legal moves through to them."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, Final, final

from typing_extensions import override

from dominokit.core._bits import BIT, index_of, indexes_of, play_code, play_code_object, tile_count
from dominokit.core._caches import keep
from dominokit.core._dealing import DealPlan
from dominokit.core._engine import Engine, Setup
from dominokit.core._moments import Field, Moment
from dominokit.core._moves import DRAW, PASS, LayoutMove, Play
from dominokit.core._native import i64
from dominokit.core._part import guarantees_of, overrides
from dominokit.core._results import HandResult, Standing
from dominokit.core._seats import NOBODY, make_sides
from dominokit.core._shuffle import SeededStream
from dominokit.layout._claims import Claims, claiming_phases
from dominokit.layout._counting import SPINNER, counts_of
from dominokit.layout._moments import Moments
from dominokit.layout._outcome import Settler
from dominokit.layout._position import MUST_LAY, MUST_PASS, PHASE_BITS, TARGET, LastPlay, LayoutPosition, LayoutState
from dominokit.layout._refusals import refusal
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scorer import InPlayScorer
from dominokit.layout._table import NO_FIT, Arm, Table, TableBuilder, builder_for
from dominokit.layout._trains import TrainTurns
from dominokit.layout._turn import Turns
from dominokit.layout.parts._goal import MatchTerms
from dominokit.layout.parts._scoring import Scoring
from dominokit.layout.parts._settlement import Settlement

_PLAY: Final = Play
_DRAW: Final = DRAW
_PASS: Final = PASS
ARM_BITS: Final = 8
RECENT_BITS: Final = 27
DRAWING_BITS: Final = 16
_MOST_PLANS: Final = 256


@final
class LayoutEngine(Engine[LayoutPosition, LayoutMove]):
    """Plays any `LayoutRules`.

    Attributes:
        builder: The shape and the matching.
        scorer: The scoring.
        turns: The opening and the drawing, and whose turn it is.
        claims: What happens between a tile and the next turn, where points are claimed.
        settler: The settlement and the goal.
        terms: What the match is played to.
    """

    def __init__(self, rules: LayoutRules) -> None:
        players, settlement = rules.players, rules.settlement
        sides = make_sides(players, rules.partners)
        super().__init__(
            rules,
            rules._tiles(),
            sides,
            low_wins=bool(settlement.low_wins),
            may_owe=not guarantees_of(settlement, Settlement).never_negative,
            carries=bool(settlement.carries_stake()),
            memory_checks=[part.check_memory for part in rules._parts()],
        )
        first_plan, growth = rules._plan(self.new_match), rules._growth()
        counts, highest_count = counts_of(rules.scoring, rules.max_pip), growth.highest_count(rules.max_pip)
        if overrides(rules.scoring, Scoring, "end_count", "opening_count"):
            highest_count = max(growth.most_ends * max([max(row) for row in counts.ends]), max(counts.lone))
        builder = builder_for(growth, rules.matching, counts, rules._tiles(), rules.max_pip)
        drawable = rules._drawable(tile_count(first_plan.stock) - players * rules.hand_size)
        claim_phases = claiming_phases(rules.scoring, players, highest_count)
        scorer = InPlayScorer(rules, len(sides), claim_phases)
        turns: Turns = (TrainTurns if growth.trains else Turns)(rules, builder, scorer, drawable)
        self.rules: Final = rules
        self.builder: Final[TableBuilder] = builder
        self.scorer: Final[InPlayScorer] = scorer
        self.turns: Final[Turns] = turns
        self.claims: Final[Claims] = Claims(turns, len(sides))
        self.settler: Final[Settler] = Settler(rules, sides, scorer)
        self.terms: Final[MatchTerms] = rules.goal.match_terms()
        self._moments: Final[Moments] = Moments(self, turns, self.settler)
        self._reads_past: Final[bool] = scorer.watches or self.settler.reads_last_play
        self._highest_count: Final[int] = highest_count
        self._first_plan: Final[DealPlan] = first_plan
        self._plans: Final[dict[Standing, DealPlan]] = {}
        self._all_moves: tuple[LayoutMove, ...] = ()

    @override
    def all_moves(self) -> tuple[LayoutMove, ...]:
        if not self._all_moves:
            moves: list[LayoutMove] = []
            if self._first_plan.centre < 0:
                moves += [self.builder.empty.arms[0].plays[tile] for tile in indexes_of(self.builder.tiles)]
            moves += self.builder.plays()
            moves += [DRAW, PASS] if self.turns.drawable else [PASS]
            moves += self.scorer.claim_phases[0].calls if self.scorer.claim_phases else ()
            self._all_moves = tuple(moves)
        return self._all_moves

    # The deal

    @override
    def plan(self, standing: Standing) -> DealPlan:
        if standing is self.new_match:
            return self._first_plan
        plan = self._plans.get(standing)
        if plan is None:
            plan = keep(self._plans, standing, self.rules._plan(standing, self._first_plan), _MOST_PLANS)
        return plan

    @override
    def is_finished(self, standing: Standing) -> bool:
        return self.settler.winners_at(standing) is not None or 0 < self.scorer.stop_at <= max(standing.scores)

    @override
    def begin(self, hands: tuple[int, ...], boneyard: bytes, leader: int, standing: Standing) -> LayoutPosition:
        return self.turns.begin(Setup(self, hands, boneyard, leader, standing), self.plan(standing))

    # Positions with no past

    @override
    def moment_fields(self) -> tuple[Field[Any], ...]:
        return self._moments.fields

    @override
    def moment_of(self, position: LayoutPosition) -> Moment:
        return self._moments.of(position)

    @override
    def checked_moment(self, moment: Moment) -> Moment:
        return self._moments.checked(moment)

    @override
    def begin_at(self, moment: Moment, hands: tuple[int, ...], boneyard: bytes) -> LayoutPosition:
        return self._moments.begin(moment, hands, boneyard)

    # What is legal

    @override
    def state_of(self, position: LayoutPosition) -> LayoutState:
        return LayoutState(position)

    @override
    def mover(self, position: LayoutPosition) -> int:
        return position.seat

    @override
    def legal_moves(self, position: LayoutPosition) -> tuple[LayoutMove, ...]:
        playable = position.playable
        if not playable:
            return position.phase.calls
        moves: tuple[LayoutMove, ...] = ()  # There are seldom more than three, so a list would cost more.
        for arm in position.table.open:
            fitting = playable & arm.tiles
            while fitting:
                last = fitting.bit_length() - 1
                if fitting == BIT[last]:  # As it mostly is. With a large set, this saves making three numbers.
                    moves += arm.alone[last]
                    break
                bit = fitting & -fitting
                moves += arm.alone[bit.bit_length() - 1]
                fitting ^= bit
        return moves if position.phase is MUST_LAY else moves + position.phase.calls

    @override
    def apply(self, position: LayoutPosition, move: object) -> LayoutPosition:
        if type(move) is _PLAY:
            code: int = play_code(move)
            tile, end = code & 255, code >> 8
            if position.playable & BIT[tile]:
                for arm in position.table.open:
                    if arm.code == end and arm.outer[tile] != NO_FIT:
                        return self.turns.lay(position, arm, tile)
        else:
            for call in position.phase.calls:
                if call is move:
                    return self.call(position, call)
            for call in position.phase.calls:
                if type(call) is type(move) and call == move:
                    return self.call(position, call)
        raise refusal(self.rules, self.turns, position, move, self.legal_moves(position))

    def call(self, position: LayoutPosition, call: object, in_place: bool = False) -> LayoutPosition:
        """Make one of the phase's own `calls`."""
        if call is _DRAW:
            return self.turns.draw(position, in_place)
        return self.turns.pass_turn(position, in_place) if call is _PASS else self.claims.call(position, call)

    @override
    def playout(self, position: LayoutPosition, seed: object) -> LayoutPosition:
        return self._play_out(position, SeededStream(b"playout", seed, 0), False)

    @override
    def playout_end(self, position: LayoutPosition, seed: object) -> LayoutPosition:
        if self._reads_past:
            return self.playout(position, seed)
        own = position.supposing(position.tiles_received, position.seat, position.phase, position.playable)
        return self._play_out(own, SeededStream(b"playout", seed, 0), True)

    def _play_out(self, position: LayoutPosition, stream: SeededStream, in_place: bool) -> LayoutPosition:
        turns = self.turns
        while position.seat != NOBODY:
            playable, arms, phase = position.playable, position.table.open, position.phase
            if phase is MUST_PASS:
                position = turns.pass_turn(position, in_place)
                continue
            plays: i64 = 0
            if playable:
                for arm in arms:
                    plays += tile_count(playable & arm.tiles)
            choices: i64 = plays + len(phase.calls)
            choice: i64 = 0
            if choices > 1:
                choice = stream.below(choices)
            if choice >= plays:
                position = self.call(position, phase.calls[choice - plays], in_place)
                continue
            for arm in arms:
                fitting = playable & arm.tiles
                while fitting and choice:
                    fitting &= fitting - 1
                    choice -= 1
                if fitting:
                    position = turns.lay(position, arm, (fitting & -fitting).bit_length() - 1, in_place)
                    break
        return position

    # The outcome

    @override
    def score(self, position: LayoutPosition) -> tuple[int, ...]:
        return self.settler.score(position)

    @override
    def result(self, position: LayoutPosition, points: tuple[int, ...]) -> HandResult:
        return self.settler.result(position, points)

    # What solvers, bots and adapters ask

    def arm_of(self, position: LayoutPosition, play: Play) -> Arm | None:
        """Return the open arm that a play fits, whether or not the mover holds its tile."""
        code: int = play_code(play)
        for arm in position.table.open:
            if arm.code == code >> 8 and arm.tiles >> (code & 255) & 1:
                return arm
        return None

    def with_standing(self, position: LayoutPosition, standing: Standing) -> LayoutPosition:
        """Return the same position and past under other totals. It ends there if they win at once."""
        made = position.with_standing(standing)
        totals = self.scorer.totals(made)
        if made.seat != NOBODY and 0 < self.scorer.stop_at <= max(totals):
            return made.with_turn(NOBODY, TARGET[totals.index(max(totals))])
        return made

    def distinct_calls(self, position: LayoutPosition) -> tuple[LayoutMove, ...]:
        """List the legal moves that lay no tile, with one for each set that comes to the same."""
        calls = position.phase.calls
        return self.claims.distinct(position) if calls and position.phase.seat != NOBODY else calls

    def reads_totals(self) -> bool:
        """Say whether the points already made can change later points, other than by reaching a target."""
        return self.scorer.scores and (self.scorer.watches or self.scorer.first_score > 0 or not self.settler.by_costs)

    def recent_key(self, position: LayoutPosition) -> int:
        """Number what the rules can still ask about the last tile and the passes since, in `RECENT_BITS`."""
        # Where nothing can come between the last tile and the end of the hand, the settlement sees only a later tile.
        waits = position.drawable > 0 or len(self.scorer.claim_phases) > 0 or self.builder.growth.owned > 0
        if not (self.scorer.watches or (self.settler.reads_last_play and (waits or position.seat == NOBODY))):
            return 0
        last = LastPlay(position)
        if last.play is None:
            return last.passes << 22
        tile: int = index_of(last.play.tile)
        end = last.play.end
        covered, outer = (0, 0) if end is None else (last.table.arms[end].pip + 1, position.table.arms[end].pip)
        return last.passes << 22 | outer << 17 | covered << 12 | last.seat + 1 << 8 | tile

    def drawing_key(self, position: LayoutPosition) -> int:
        """Number what the drawing part can still ask about the turns so far, in `DRAWING_BITS`."""
        return position.first_turns << 8 | (position.turn_draws if _DRAW in position.phase.calls else 0)

    def arm_key(self, table: Table, arm: Arm) -> int:
        """Number an end, above 0 and in `ARM_BITS`. What lies at its tip matters only if it counts or can branch."""
        kind = arm.kind if self.scorer.scores or arm.kind == SPINNER else 0
        return arm.pip + 1 << 3 | kind << 1 | (table.owed >> arm.id & 1 if table.owed else 0)

    @override
    def position_key(self, position: LayoutPosition) -> Hashable:
        setup, table, played = position.setup, position.table, position.played
        key = self.turns.key(table)
        if self._reads_past:
            key = key << RECENT_BITS | self.recent_key(position)
            key = key << 4 | position.last_to_lay(self.settler.lead_winners) + 1
        if self.turns.drawing.has_memory:
            key = key << DRAWING_BITS | self.drawing_key(position)
        for arm in table.arms:
            key = key << ARM_BITS | self.arm_key(table, arm)
        key = ((key << 8 | len(table.arms)) << 4 | setup.leader) << PHASE_BITS | position.phase.number
        key = (key << 4 | position.phase.seat + 1) << 4 | position.seat + 1
        held = tuple([hand & ~played for hand in position.tiles_received])
        to_draw = setup.boneyard[position.drawn : position.drawn + position.drawable] if position.drawable else b""
        return key, played, held, to_draw, position.points, position.phase.name, setup.standing

    @override
    def view_key(self, position: LayoutPosition, seat: int) -> Hashable:
        last = position
        setup, parent = position.setup, position.parent
        seen: list[object] = []
        while parent is not None:
            move = position.move
            if position.played != parent.played:
                seen.append(play_code_object(move))
            elif move is _DRAW and parent.seat == seat:
                seen.append(-1 - setup.boneyard[parent.drawn])
            else:
                seen.append("pass" if move is _PASS else "draw" if move is _DRAW else str(move))
            position, parent = parent, parent.parent
        shown = last.tiles_received if last.seat == NOBODY else 0 if seat == NOBODY else last.tiles_received[seat]
        start = None if setup.start is None else position.setup.start_seen_by(seat)
        return tuple(seen), shown, seat, last.seat, setup.leader, setup.standing, start

    @override
    def longest_hand(self) -> int:
        plays = self.players * self.rules.hand_size + self.turns.drawable
        return self.turns.longest_hand(plays) + (plays * self.players if self.scorer.claim_phases else 0)

    @override
    def payoff_range(self) -> tuple[int, int]:
        # No side's lead over the others can be more than one side can score.
        scorer = self.scorer
        best = scorer.highest_worth(self._highest_count)
        in_play = best * self.builder.size
        if scorer.stop_at and not self.may_owe:
            in_play = min(in_play, scorer.stop_at + best)
        most = max(in_play + self.settler.widest_settlement(), 1)
        return -most, most
