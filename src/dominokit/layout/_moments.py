"""A layout position as a `Moment`: writing one down, checking one, and beginning a hand from one."""

from functools import lru_cache
from typing import Any, Final

import attrs

from dominokit.core._bits import (
    BIT,
    DOUBLES,
    NO_TILE,
    bit_of,
    index_of,
    lowest_tile,
    mask_of,
    tiles_at,
    tiles_of,
    union_of,
)
from dominokit.core._dealing import DealPlan
from dominokit.core._engine import Engine, Setup
from dominokit.core._moments import (
    POINTS,
    Field,
    Moment,
    flag_field,
    impossible,
    number_field,
    plays_field,
    read_count,
    seat_field,
    seats_field,
)
from dominokit.core._moves import PASS, LayoutMove, Play
from dominokit.core._seats import NOBODY
from dominokit.core._tiles import TILES
from dominokit.core.text._wording import listed
from dominokit.layout._outcome import Settler
from dominokit.layout._position import (
    ALL_PASSED_LEAD,
    BLOCKED,
    MUST_LAY,
    MUST_PASS,
    OUT,
    REPLACING,
    TARGET,
    LastPlay,
    LayoutPosition,
    SetupWithPast,
)
from dominokit.layout._table import NOT_LONE, Arm, Table
from dominokit.layout._trains import TrainTable, TrainTurn, TrainTurns
from dominokit.layout._turn import Turns

TABLE: Final = plays_field("table")
MARKED: Final = seats_field("marked")
FIRST_TURN: Final = seats_field("first_turn")  # the seats whose first turn is not over
AGAIN: Final = flag_field("again")  # the seat that laid the last tile carries on a chain, or has a free move
DRAWN: Final = Field("drawn", 0, lambda text: read_count(text or "1"), str)  # by the mover, in this turn
REPLACE: Final = flag_field("replace")  # the mover owes the draw that replaces its last tile
CLAIM: Final = seat_field("claim")  # the seat whose tile is being claimed for
PASSES: Final = number_field("passes")  # forced ones, since the last tile
# These three are left out where going round the table, or the empty hands, would give the same seat.
LAST: Final = seat_field("last")  # who laid the last tile
LEAD: Final = seat_field("lead")  # who laid the last tile that `Opening.wins_lead`
WINNER: Final = seat_field("winner")  # who went out first, or reached the target

_OF_THE_LAST_TILE: Final[tuple[Field[Any], ...]] = (AGAIN, REPLACE, CLAIM, LAST, LEAD)
_MOST_PASSES: Final = 1_000


class Moments:
    """The moments of one game. Each has only the fields that its rules can read."""

    def __init__(self, engine: Engine[LayoutPosition, LayoutMove], turns: Turns, settler: Settler) -> None:
        scorer, drawing, trains = turns.scorer, turns.drawing, turns.builder.growth.trains
        self._engine, self._turns, self._settler, self._trains = engine, turns, settler, trains
        self._confines = trains is not None and trains.first_turn != "any"
        self._chains = trains is not None and trains.first_turn == "chain"
        self._frees = trains is not None and trains.doubles == "free"
        pauses = bool(scorer.claim_phases or drawing.replaced or drawing.replaced_openers)
        is_read: dict[Field[Any], object] = {
            TABLE: True,
            MARKED: trains,
            FIRST_TURN: self._confines or drawing.heeds_first_turn,
            AGAIN: self._chains or self._frees or (trains and pauses),
            DRAWN: drawing.most_draws,
            REPLACE: drawing.replaced or drawing.replaced_openers,
            CLAIM: scorer.claim_phases,
            PASSES: scorer.watches or turns.limits_openers,
            LAST: scorer.watches or settler.reads_last_play,
            LEAD: settler.lead_winners,
            WINNER: True,
            POINTS: scorer.scores,
        }
        self.fields = tuple(field for field, read in is_read.items() if read)

    # From a position

    def of(self, position: LayoutPosition) -> Moment:
        """Return all that a position's future depends on."""
        setup, phase, table, last = position.setup, position.phase, position.table, LastPlay(position)
        is_over, first_turns = position.seat == NOBODY, position.first_turns
        is_claiming = phase.seat != NOBODY and not is_over
        own: dict[Field[Any], Any] = {
            TABLE: self._plays(position),
            DRAWN: position.turn_draws,
            REPLACE: phase is REPLACING,
            CLAIM: phase.seat if is_claiming else None,
            POINTS: self._turns.scorer.by_seat(position.points) if any(position.points) else (),
        }
        if phase is ALL_PASSED_LEAD:
            own[PASSES] = self._engine.players
        elif not is_over and self._turns.scorer.watches:
            own[PASSES] = last.passes
        winner = phase.seat if is_over else NOBODY
        if isinstance(table, TrainTable):
            own[MARKED] = self._seats_in(table.marks)
            first_turns = table.turn.confined if self._confines else first_turns
            winner = winner if is_over else table.turn.first_out
            is_paused = is_claiming or phase is REPLACING
            own[AGAIN] = not is_over and (table.turn.seat == last.seat if is_paused else table.turn.again)
        own[FIRST_TURN] = self._seats_in(first_turns) if position.played and not is_over else ()
        moment = Moment(
            standing=setup.standing,
            hands=tuple(tiles_of(position.held(seat)) for seat in range(self._engine.players)),
            boneyard=tiles_at(setup.boneyard[position.drawn :]),
            turn=None if is_over else position.seat,
            leader=setup.leader,
            own={field: value for field, value in own.items() if field in self.fields},
        )
        lead = position.last_to_lay(self._settler.lead_winners)
        for field, seat in ((WINNER, winner), (LAST, last.seat), (LEAD, lead)):
            if field in self.fields and seat not in (NOBODY, self._seat(moment, field)):
                moment = moment.with_own({field: seat})
        return moment

    def _seats_in(self, bits: int) -> tuple[int, ...]:
        return tuple(seat for seat in range(self._engine.players) if bits >> seat & 1)

    def _plays(self, position: LayoutPosition) -> tuple[Play, ...]:
        """List the tiles on the table in the order laid, each with its end only if a reader needs that."""
        plays: list[Play] = []
        table, played, last_end = self._turns.builder.empty, 0, None
        for step in position.path_with_past():
            if step.played != played:
                play = step.move if isinstance(step.move, Play) else Play(TILES[lowest_tile(step.played)])
                # Every train is named where it is taken up, since its number is its owner's.
                usual = last_end if self._trains else _usual_end(table, play, last_end)
                plays.append(Play(play.tile, None if play.end == usual else play.end, play.showing))
                table, played, last_end = step.table, step.played, play.end
        return tuple(plays)

    def _seat(self, moment: Moment, field: Field[int | None]) -> int:
        """Return the seat that `WINNER`, `LAST` or `LEAD` names, or else the one that it is taken to be."""
        players, said = self._engine.players, moment.get(field)
        if said is not None:
            return said
        if field is WINNER:
            return next(iter(self._at_target(moment) or self._out(moment)), NOBODY)
        if field is LEAD:
            later = [self._settler.lead_winners & bit_of(play.tile) != 0 for play in reversed(moment.get(TABLE))]
            return (self._seat(moment, LAST) - later.index(True)) % players if any(later) else NOBODY
        if moment.turn is None:
            return max(self._seat(moment, WINNER), 0)
        if (layer := moment.get(CLAIM)) is not None:
            return layer
        if moment.get(REPLACE) or moment.get(AGAIN):
            return moment.turn
        return (moment.turn - 1 - moment.get(PASSES)) % players

    def _at_target(self, moment: Moment) -> list[int]:
        totals = enumerate(zip(moment.standing.scores, moment.get(POINTS), strict=False))
        return [seat for seat, (had, made) in totals if 0 < self._turns.scorer.stop_at <= had + made]

    def _out(self, moment: Moment) -> list[int]:
        holding = tuple(int(bool(hand)) for hand in moment.hands)
        return [seat for seat in range(self._engine.players) if self._turns.is_out(holding, seat, 0)]

    # To a position

    def begin(self, moment: Moment, hands: tuple[int, ...], boneyard: bytes) -> LayoutPosition:
        """Make the first position of a checked moment, with these tiles in place of its own."""
        turns, (past, table, winner) = self._turns, _worked_out(self, moment)
        setup = SetupWithPast(Setup(self._engine, hands, boneyard, moment.leader, moment.standing, moment), past)
        first = LayoutPosition(setup, None, None, table, past.played)
        first.points = moment.get(POINTS)[: self._engine.side_count] or first.points
        first.drawable = self._drawable(moment)
        first.turn_draws = min(moment.get(DRAWN), turns.drawing.most_draws) if past.played else 0
        if turns.drawing.heeds_first_turn:
            first.first_turns = _bits(moment.get(FIRST_TURN)) if past.played else (1 << turns.players) - 1
        if winner != NOBODY and self._at_target(moment):
            return first.with_turn(NOBODY, TARGET[winner])
        if moment.turn is None:
            return first.with_turn(NOBODY, BLOCKED if winner == NOBODY else OUT[winner])
        if (layer := moment.get(CLAIM)) is not None:
            return first.with_turn(moment.turn, turns.scorer.claim_phases[layer])
        if moment.get(REPLACE):
            return first.with_turn(moment.turn, REPLACING)
        if not past.played and self._all_passed_lead(moment):
            return first.with_turn(moment.turn, ALL_PASSED_LEAD, hands[moment.turn])
        if not past.played:
            return turns.start_lead(first, moment.turn, self._engine.plan(moment.standing))
        if self._trains:
            return turns.after_tile(first, moment.turn)
        return turns.start_turn(first, moment.turn) if winner == NOBODY else first.with_turn(NOBODY, OUT[winner])

    def _drawable(self, moment: Moment) -> int:
        """Count the tiles that can be drawn. As many stay face down as in a hand that was dealt."""
        plan, drawable = self._engine.plan(moment.standing), self._turns.drawable
        kept = plan.stock.bit_count() - plan.players * plan.hand_size - drawable
        return max(len(moment.boneyard) - kept, 0) if drawable else 0

    def _all_passed_lead(self, moment: Moment) -> bool:
        return moment.get(PASSES) >= self._engine.players and not self._engine.plan(moment.standing).opener_mask

    def _past(self, moment: Moment) -> LayoutPosition:
        """Lay the table, and make the passes since, as seats would that took turns. No hand is filled in."""
        builder, plays = self._turns.builder, moment.get(TABLE)
        setup = Setup(self._engine, (0,) * self._engine.players, b"", moment.leader, moment.standing)
        seats = [(self._seat(moment, LAST) - later) % self._engine.players for later in reversed(range(len(plays)))]
        if leads := [at for at, play in enumerate(plays) if self._settler.lead_winners & bit_of(play.tile)]:
            seats[leads[-1]] = self._seat(moment, LEAD)
        past, last_end = LayoutPosition(setup, None, None, builder.empty, 0), None
        for play, seat in zip(plays, seats, strict=True):
            arm, tile = self._arm_for(past.table, play, last_end), index_of(play.tile)
            played, last_end = past.played | BIT[tile], arm.plays[tile].end
            table = builder.grow(past.table, arm, tile, played)
            if tile == self._engine.plan(moment.standing).centre:
                past = LayoutPosition(setup, None, None, table, played)
            else:
                past = LayoutPosition(setup, past.with_turn(seat, MUST_LAY), arm.plays[tile], table, played)
        for _ in range(moment.get(PASSES)):
            past = LayoutPosition(setup, past.with_turn(NOBODY, MUST_PASS), PASS, past.table, past.played)
        return past.with_turn(NOBODY, MUST_LAY)

    def _arm_for(self, table: Table, play: Play, last_end: int | None) -> Arm:
        """Find where a tile of `TABLE` lies, or say why it cannot."""
        tile, bit, builder = play.tile, bit_of(play.tile), self._turns.builder
        if table is builder.empty:
            if play != Play(tile):
                raise impossible(TABLE, f"{tile} is the first tile, so it takes no end and no 'showing'", tile=tile)
            return table.arms[0]
        end = _usual_end(table, play, last_end) if play.end is None else play.end
        if end is not None and end >= len(table.arms):
            why = f"there is no end {end} for {tile}: the ends are 0 to {len(table.arms) - 1} by then"
            raise impossible(TABLE, why, tile=tile)
        ways = [arm for arm in table.open if arm.id == end and arm.tiles & bit]
        for arm in ways:
            if play.showing in (arm.plays[index_of(tile)].showing, arm.outer[index_of(tile)]):
                return arm
        asked = [arm for arm in table.arms if play.end in (None, arm.id)]
        matched = [arm for arm in asked if builder.fitting[arm.pip] & bit]
        if ways:
            why = f"must say what it shows, as in {listed(arm.plays[index_of(tile)] for arm in ways)}"
        elif not matched:
            shown = listed(sorted({arm.pip for arm in asked}), "and")
            why = f"joins no end: they show {shown}" if play.end is None else f"does not join the {shown} at end {end}"
        elif matched[0] in table.open:
            why = f"cannot come before {listed(tiles_of(builder.keys[matched[0].pip]))}, which unlocks its end"
        else:
            owed = table.owed_ends()
            why = f"cannot be laid yet, since end{'s' * (len(owed) > 1)} {listed(owed, 'and')} must be covered first"
        raise impossible(TABLE, f"{tile} {why}", tile=tile)

    def _train_table(self, moment: Moment, past: LayoutPosition, turns: TrainTurns) -> TrainTable:
        uncovered: tuple[int, ...] = ()
        for step in past.path():
            if isinstance(step.move, Play) and step.move.end is not None:
                uncovered = turns.still_uncovered(uncovered, list(step.table.arms), step.move.end, step.played)
        seat, again, layer = moment.turn or 0, moment.get(AGAIN), moment.get(CLAIM)
        confined = _bits(moment.get(FIRST_TURN)) if self._confines else 0
        moves_freely = bool(self._chains and confined) or (self._frees and bool(uncovered))
        if layer is not None or moment.get(REPLACE):
            seat = ((seat if layer is None else layer) + (not again)) % turns.players
        elif again and not (moves_freely and not past.table.lone):
            raise impossible(AGAIN, "nobody is in a chain, or has the free move that an uncovered double earns")
        first_out = NOBODY if self._at_target(moment) else self._seat(moment, WINNER)
        turn = TrainTurn(seat, confined, again and moves_freely and not past.table.lone, first_out)
        lone = past.table.count if past.table.lone else NOT_LONE
        return TrainTable(past.table.arms, _bits(moment.get(MARKED)), uncovered, turn, lone)

    # Checking

    def checked(self, moment: Moment) -> Moment:
        """Return a moment in its one form, or refuse it."""
        self._check_opening(moment)
        self._check_fields(moment)
        unknown = self._turns.builder.tiles & ~moment.named
        hands = tuple(moment.known(seat) | (0 if all(hand) else unknown) for seat, hand in enumerate(moment.hands))
        first = self.begin(moment, hands, bytes(len(moment.boneyard)))
        if moment.turn is None and first.phase is BLOCKED:
            self._check_blocked(moment, first)
        if isinstance(first.table, TrainTable) and first.seat != NOBODY:
            self._check_first_turns(moment, first.table.turn)
        return attrs.evolve(self.of(first), hands=moment.hands, boneyard=moment.boneyard)

    def _check_opening(self, moment: Moment) -> None:
        plan, plays, turn = self._engine.plan(moment.standing), moment.get(TABLE), moment.turn
        if plan.centre != NO_TILE and (not plays or plays[0].tile != TILES[plan.centre]):
            hand = moment.standing.hands_played + 1
            raise impossible(TABLE, f"in hand {hand} it begins with the centre double, {TILES[plan.centre]}")
        if plays:
            if not plays[0].tile.is_double and (self._trains or self._opens_with_a_cross(plan)):
                arms = "trains" if self._trains else "the arms"
                raise impossible(TABLE, f"{arms} start from a double, not from {plays[0].tile}; give that double first")
            return
        if turn is None or not all(moment.hands):
            raise impossible(TABLE, "no tile has been laid, so every seat must hold some and the hand is not over")
        if plan.opener_mask:
            best = plan.best_opener(mask_of(tile for hand in moment.hands for tile in hand if tile))
            could_be_hidden = not all(moment.hands[turn]) and plan.better_openers(best) & ~moment.named
            if best != NO_TILE and TILES[best] not in moment.hands[turn] and not could_be_hidden:
                raise impossible("turn", f"seat {turn} cannot lead while another holds {TILES[best]}, which opens")
            if best == NO_TILE and not (plan.draws_for_opener or could_be_hidden):
                raise impossible(
                    "hands", f"seat {turn} must hold the tile that opens: {listed(tiles_at(plan.openers))}"
                )

    def _opens_with_a_cross(self, plan: DealPlan) -> bool:
        """Say whether only a double can open, and makes more ends than a line has."""
        only_doubles = plan.opener_mask != 0 and not plan.opener_mask & ~DOUBLES
        return only_doubles and len(self._turns.centred(plan.openers[0], 0).arms) > 2

    def _check_fields(self, moment: Moment) -> None:
        plays, turn, layer, sides = moment.get(TABLE), moment.turn, moment.get(CLAIM), self._engine.side_count
        was_laid = len(plays) > (self._engine.plan(moment.standing).centre != NO_TILE)
        for field in _OF_THE_LAST_TILE:
            if moment.get(field) != field.usual and not was_laid:
                raise impossible(field, "no seat has laid a tile yet")
        if moment.get(MARKED) and not plays:
            raise impossible(MARKED, "there are no trains yet")
        if moment.get(PASSES) > _MOST_PASSES:
            raise impossible(PASSES, f"there can be at most {_MOST_PASSES:,}")
        if layer is not None and turn not in (None, layer) and (turn or 0) % sides == layer % sides:
            raise impossible(CLAIM, f"seat {turn} cannot claim for its partner's tile")
        if moment.get(REPLACE) and (layer is not None or not self._drawable(moment) or not moment.hands[turn or 0]):
            raise impossible(REPLACE, "it needs a tile to draw, a mover that is not out, and no claim")
        at_target = self._at_target(moment)
        if len({seat % sides for seat in at_target}) > 1:
            raise impossible("scores", "only one side can have reached the target in mid-hand")
        if moment.get(WINNER) not in (None, *(at_target or self._out(moment))):
            raise impossible(WINNER, f"seat {moment.get(WINNER)} has neither gone out nor reached the target")
        out = {seat % sides for seat in self._out(moment)}
        if len(out) > 1 and not self._chains:
            raise impossible("hands", "the hand ends when one side is out, so only one can have no tiles")
        if layer is not None and out - {layer % sides} and not self._chains:
            raise impossible(CLAIM, "the hand would have ended when another seat went out")

    def _check_blocked(self, moment: Moment, first: LayoutPosition) -> None:
        held = union_of(tuple(map(moment.known, range(self._engine.players))))
        if fitting := held & self._turns.unblocking_tiles(first.table):
            raise impossible("turn", f"the hand is not over, since {TILES[lowest_tile(fitting)]} can be laid")
        if first.drawable:
            raise impossible("turn", "the hand is not over, since nobody is out and there are tiles to draw")

    def _check_first_turns(self, moment: Moment, turn: TrainTurn) -> None:
        coming = [(turn.seat + later) % self._engine.players for later in range(turn.confined.bit_count())]
        if _bits(coming) != turn.confined or not all(moment.hands[seat] for seat in coming):
            raise impossible(FIRST_TURN, f"they go round in order from seat {turn.seat}, among seats that hold tiles")


@lru_cache(maxsize=64)
def _worked_out(moments: Moments, moment: Moment) -> tuple[LayoutPosition, Table, int]:
    """Return a moment's past, table and winner, which every sample of it shares."""
    past, turns = moments._past(moment), moments._turns
    table = moments._train_table(moment, past, turns) if isinstance(turns, TrainTurns) and past.played else past.table
    return past, table, moments._seat(moment, WINNER)


def _usual_end(table: Table, play: Play, last_end: int | None) -> int | None:
    """Return where a tile goes if its end is left out: on the arm last laid on, or else the lowest that it fits."""
    ends = [arm.plays[index_of(play.tile)].end for arm in table.open if arm.tiles & bit_of(play.tile)]
    return last_end if last_end in ends else next(iter(ends), None)


def _bits(seats: tuple[int, ...] | list[int]) -> int:
    return sum(1 << seat for seat in seats)
