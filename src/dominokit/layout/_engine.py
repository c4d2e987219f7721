# dominokit: compiled
"""The course of a layout hand: the deal, whose turn it is, what is legal and when it ends."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final, final

from dominokit.core._bits import BIT, DOUBLES, HIGH, LOW, nth_tile, tile_count, union_of
from dominokit.core._dealing import (
    checked_standing,
    choose_leader,
    holder_of,
    make_deal,
    match_over,
    read_deal,
    share_out,
)
from dominokit.core._deals import Deal
from dominokit.core._errors import InvalidDeal
from dominokit.core._moves import DRAW, PASS, WAIVE, Claim, Draw, LayoutMove, Pass, Play, Waive, plays_on
from dominokit.core._refusals import foreign
from dominokit.core._results import Standing
from dominokit.core._seats import Sides, make_sides
from dominokit.core._shuffle import Dice
from dominokit.core._tiles import TILES
from dominokit.layout._drawing import DrawOne, NoDrawing
from dominokit.layout._goals import Target
from dominokit.layout._openers import best_opener
from dominokit.layout._openings import DescendingDouble, HighestDouble, centre_double
from dominokit.layout._part import checked_amount
from dominokit.layout._refusals import refusal
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scoring import Fives, Laid, NoPoints
from dominokit.layout._shapes import highest_count
from dominokit.layout._state import BLOCKED, CLAIMING, DREW, OUT, TARGET, TURN, LayoutState, Setup
from dominokit.layout._table import DOUBLE_SHOWING, ENDS_MATCH, Arm, Grower, Table

_PLAY: Final[Any] = Play
_DRAW: Final = DRAW
_PASS: Final = PASS
_WAIVE: Final = WAIVE
_ONLY_DRAW: Final[tuple[LayoutMove, ...]] = (DRAW,)
_ONLY_PASS: Final[tuple[LayoutMove, ...]] = (PASS,)


@final
class LayoutEngine:
    """Plays any `LayoutRules`. Its fields are those rules' parts, worked out once."""

    def __init__(self, rules: LayoutRules) -> None:
        opening, drawing, goal = rules.opening, rules.drawing, rules.goal
        growth = rules.shape._growth(rules.players, rules.max_pip)
        grower = Grower(growth, rules.max_pip)
        sides = make_sides(rules.players, rules.partners)
        self.rules: Final = rules
        self.maker: Final[Any] = engine_for
        self.players: Final[int] = rules.players
        self.hand_size: Final[int] = rules.hand_size
        self.max_pip: Final[int] = rules.max_pip
        self.sides: Final[Sides] = sides
        self.side_count: Final[int] = len(sides)
        self.low_wins: Final[bool] = rules.settlement.low_wins
        self.grower: Final[Grower] = grower
        self.trains: Final[bool] = growth.trains

        sets_out = isinstance(opening, DescendingDouble)
        self.sets_out: Final[bool] = sets_out
        self.by_double: Final[bool] = isinstance(opening, HighestDouble)
        self.always_by_double: Final[bool] = isinstance(opening, HighestDouble) and opening.next_leader is None
        self.needs_double: Final[bool] = isinstance(opening, HighestDouble) and opening.redeal

        undealt = grower.size - int(sets_out) - rules.players * rules.hand_size
        self.drawable: Final[int] = 0 if isinstance(drawing, NoDrawing) else undealt - drawing.reserve
        self.after_draw: Final[int] = DREW if isinstance(drawing, DrawOne) else TURN

        claims = isinstance(rules.scoring, Fives) and rules.scoring.claims
        amounts = range(5, highest_count(growth, rules.max_pip) + 1, 5)
        self.scores_in_play: Final[bool] = not isinstance(rules.scoring, NoPoints)
        self.claims: Final[bool] = claims
        self.claim_moves: Final[tuple[LayoutMove, ...]] = (*[Claim(n) for n in amounts], WAIVE) if claims else ()
        self._points_of: Final[dict[int, int]] = {}

        self.stop_at: Final[int] = goal.points if isinstance(goal, Target) and goal.finish == "at_once" else 0
        self.ceiling: Final[int] = goal.points if isinstance(goal, Target) and goal.exact else 0
        settlement: Any = rules.settlement
        self.costs: Final[list[int]] = [
            checked_amount(settlement.cost(tile), settlement, "cost") for tile in TILES[: grower.size]
        ]
        self.lowest_hand: Final[bool] = rules.block_winner == "lowest_hand"
        self.lightest_tile: Final[bool] = rules.block_tie == "lightest_tile"

        self._whole_set: Final[bytes] = bytes(range(grower.size))
        self._no_points: Final[tuple[int, ...]] = (0,) * len(sides)
        self._new_match: Final[Standing] = Standing((0,) * rules.players)
        self._all_moves: tuple[LayoutMove, ...] = ()

    def all_moves(self) -> tuple[LayoutMove, ...]:
        """List openings, each end's plays, draw, pass, the claims and waive."""
        if not self._all_moves:
            size = self.grower.size
            moves: list[LayoutMove] = [] if self.sets_out else list(plays_on(None, size))
            for end in range(self.grower.growth.most_ends):
                moves += plays_on(end, size)
            moves += _ONLY_DRAW + _ONLY_PASS if self.drawable else _ONLY_PASS
            self._all_moves = tuple(moves) + self.claim_moves
        return self._all_moves

    # The deal

    def centre(self, standing: Standing) -> int:
        """Return the double that is set out, or -1."""
        return centre_double(self.max_pip, standing.hands_played)._index if self.sets_out else -1

    def tiles_decide(self, standing: Standing) -> bool:
        """Say whether this hand opens with the highest double."""
        return self.always_by_double or (self.by_double and standing.leader is None)

    def deal(self, seed: object, given: object) -> Deal:
        """Shuffle, share out, and then settle the leader."""
        standing = self._new_match if given is None else checked_standing(given, self.players, self.side_count)
        dice = Dice(b"deal", seed, standing.hands_played)
        centre = self.centre(standing)
        tiles = self._whole_set if centre < 0 else self._whole_set[:centre] + self._whole_set[centre + 1 :]
        by_tiles = self.tiles_decide(standing)
        while True:
            order = dice.shuffled(tiles)
            hands = share_out(order, self.players, self.hand_size)
            if not (by_tiles and self.needs_double) or union_of(hands) & DOUBLES:
                break
        leader = holder_of(hands, best_opener(union_of(hands))) if by_tiles else standing.leader
        boneyard = bytes(order[self.players * self.hand_size :])
        return make_deal(hands, boneyard, dice.lot(self.players) if leader is None else leader)

    def start(self, deal: object, given: object) -> LayoutState:
        """Check a deal and a standing, and begin the hand."""
        standing = self._new_match if given is None else self._unfinished(given)
        centre = self.centre(standing)
        set_out = 0 if centre < 0 else BIT[centre]
        hands, boneyard, named = read_deal(deal, self.players, self.hand_size, self.max_pip, set_out)
        opener = -1
        if self.tiles_decide(standing):
            if self.needs_double and not union_of(hands) & DOUBLES:
                raise InvalidDeal("no hand holds a double, and this game opens with one; deal a double to somebody")
            opener = best_opener(union_of(hands))
        holder = -1 if opener < 0 else holder_of(hands, opener)
        leader = choose_leader(holder, named, standing, "holds the tile that must open")
        return self.begin(Setup(self, hands, boneyard, leader, standing, centre), opener)

    def _unfinished(self, given: object) -> Standing:
        standing = checked_standing(given, self.players, self.side_count)
        won = self.rules.goal._winners(standing.scores, standing.hands_played, self.sides, self.low_wins)
        if standing.winners is not None or won is not None or 0 < self.stop_at <= max(standing.scores):
            raise match_over()
        return standing

    def begin(self, setup: Setup, opener: int) -> LayoutState:
        """Make the first state. `opener` is the tile that must open, or -1."""
        table, played, hands, seat = self.grower.empty, 0, setup.hands, setup.leader
        if setup.centre >= 0:
            played = BIT[setup.centre]
            table = self.grower.grow(table, table.arms[0], setup.centre, played)
            return self._turn(setup, None, None, table, played, hands, 0, 0, self._no_points, seat, TURN)
        playable = hands[seat] if opener < 0 else BIT[opener]
        return LayoutState(setup, None, None, table, played, hands, 0, 0, self._no_points, seat, TURN, playable)

    # What is legal

    def own(self, state: object) -> LayoutState:
        """Return a state if it was played by these rules."""
        if isinstance(state, LayoutState) and (state._setup.engine is self or state._setup.engine.rules == self.rules):
            return state
        raise foreign(state, "state")

    def mover(self, given: object) -> int:
        """Return the seat to move, or -1."""
        state = given if isinstance(given, LayoutState) and given._setup.engine is self else self.own(given)
        return state._seat

    def arms_for(self, table: Table, seat: int, marks: int) -> tuple[Arm, ...]:
        """List the arms on which a seat may lay."""
        if not self.trains or table.owed:
            return table.open
        allowed = marks | 1 << seat | 1 << self.players
        return tuple([arm for arm in table.arms if allowed >> arm.id & 1])

    def may_draw(self, state: LayoutState) -> bool:
        """Say whether a mover that cannot lay draws rather than passes."""
        return state._phase == TURN and state._drawn < self.drawable

    def legal_moves(self, given: object) -> tuple[LayoutMove, ...]:
        """List the legal moves, end by end."""
        state = given if isinstance(given, LayoutState) and given._setup.engine is self else self.own(given)
        playable = state._playable
        if not playable:
            if state._phase >= CLAIMING:
                return self.claim_moves
            if state._phase < 0:
                return ()
            return _ONLY_DRAW if self.may_draw(state) else _ONLY_PASS
        moves: list[LayoutMove] = []
        for arm in self.arms_for(state._table, state._seat, state._marks) if self.trains else state._table.open:
            fitting = playable & arm.tiles
            while fitting:
                bit = fitting & -fitting
                moves.append(arm.plays[bit.bit_length() - 1])
                fitting ^= bit
        return tuple(moves)

    def apply(self, given: object, move: Any) -> LayoutState:
        """Make a move if it is legal."""
        state = given if isinstance(given, LayoutState) and given._setup.engine is self else self.own(given)
        if type(move) is _PLAY:
            code: int = move._code
            tile = code & 255
            if state._playable >> tile & 1:
                end = (code >> 8) - 1
                for arm in self.arms_for(state._table, state._seat, state._marks) if self.trains else state._table.open:
                    if arm.id == end and arm.tiles >> tile & 1:
                        return self.lay(state, arm, tile)
        elif state._phase >= CLAIMING:
            if type(move) is Waive:
                return self.claim(state, _WAIVE, 0)
            if type(move) is Claim and move.points % 5 == 0 and 0 < move.points < 5 * len(self.claim_moves):
                return self.claim(state, move, move.points)
        elif state._phase >= 0 and not state._playable:
            if type(move) is (Draw if self.may_draw(state) else Pass):
                return self.forced(state)
        raise refusal(state, move, self.legal_moves(state))

    def playout(self, given: object, seed: object) -> LayoutState:
        """Make uniformly random moves to the end of the hand."""
        state = self.own(given)
        dice = Dice(b"playout", seed, 0)
        while state._phase >= 0:
            playable = state._playable
            if playable:
                arms = self.arms_for(state._table, state._seat, state._marks) if self.trains else state._table.open
                choices = 0
                for arm in arms:
                    choices += tile_count(playable & arm.tiles)
                choice: int = dice.below(choices) if choices > 1 else 0
                for arm in arms:
                    fitting = playable & arm.tiles
                    count = tile_count(fitting)
                    if choice < count:
                        state = self.lay(state, arm, nth_tile(fitting, choice))
                        break
                    choice -= count
            elif state._phase >= CLAIMING:
                state = self.apply(state, self.claim_moves[dice.below(len(self.claim_moves))])
            else:
                state = self.forced(state)
        return state

    # What a move does. These trust their caller.

    def lay(self, state: LayoutState, arm: Arm, tile: int) -> LayoutState:
        """Lay a tile on an arm."""
        setup, hands, seat, points, marks = state._setup, state._hands, state._seat, state._points, state._marks
        move = arm.plays[tile]
        played = state._played | BIT[tile]
        table = self.grower.grow(state._table, arm, tile, played)
        if marks and arm.id == seat:
            marks &= ~(1 << seat)
        if self.scores_in_play:
            if self.claims:
                phase = CLAIMING + seat
                return LayoutState(
                    setup, state, move, table, played, hands, state._drawn, marks, points, seat, phase, 0
                )
            made = self.points_for(table, HIGH[tile] == LOW[tile], not hands[seat] & ~played)
            if made:
                points = self._credit(state, made)
                if self._reached(state, points):
                    return self._ended(state, move, table, played, marks, points, TARGET)
        return self._after_tile(state, move, table, played, marks, points, seat)

    def claim(self, state: LayoutState, move: LayoutMove, amount: int) -> LayoutState:
        """Claim an amount, or 0 to waive."""
        table, played, marks, points = state._table, state._played, state._marks, state._points
        layer = state._phase - CLAIMING
        if amount and amount == table.count:
            points = self._credit(state, self.points_for(table, False, False))
            if self._reached(state, points):
                return self._ended(state, move, table, played, marks, points, TARGET)
        else:
            seat = (state._seat + 1) % self.players
            while seat != layer and seat % self.side_count == layer % self.side_count:
                seat = (seat + 1) % self.players
            if seat != layer:
                hands, drawn, phase = state._hands, state._drawn, state._phase
                return LayoutState(
                    state._setup, state, move, table, played, hands, drawn, marks, points, seat, phase, 0
                )
        return self._after_tile(state, move, table, played, marks, points, layer)

    def forced(self, state: LayoutState) -> LayoutState:
        """Draw or pass, for a mover that cannot lay."""
        setup, hands, drawn, marks, seat = state._setup, state._hands, state._drawn, state._marks, state._seat
        move: LayoutMove = _PASS
        phase = TURN
        if self.may_draw(state):
            grown = list(hands)
            grown[seat] |= BIT[setup.boneyard[drawn]]
            move, hands, drawn, phase = _DRAW, tuple(grown), drawn + 1, self.after_draw
        else:
            if self.trains:
                marks |= 1 << seat
            seat = (seat + 1) % self.players
        return self._turn(
            setup, state, move, state._table, state._played, hands, drawn, marks, state._points, seat, phase
        )

    def _after_tile(
        self,
        state: LayoutState,
        move: object,
        table: Table,
        played: int,
        marks: int,
        points: tuple[int, ...],
        seat: int,
    ) -> LayoutState:
        hands = state._hands
        if not hands[seat] & ~played:
            return self._ended(state, move, table, played, marks, points, OUT)
        if not (self.trains and table.owed):
            seat = seat + 1 if seat + 1 < self.players else 0
        return self._turn(state._setup, state, move, table, played, hands, state._drawn, marks, points, seat, TURN)

    def _turn(
        self,
        setup: Setup,
        parent: LayoutState | None,
        move: object,
        table: Table,
        played: int,
        hands: tuple[int, ...],
        drawn: int,
        marks: int,
        points: tuple[int, ...],
        seat: int,
        phase: int,
    ) -> LayoutState:
        """Give a seat the turn, unless the hand is blocked."""
        fitting = table.tiles & ~played
        playable = hands[seat] & fitting
        if not playable:
            if drawn == self.drawable and not union_of(hands) & fitting:
                seat, phase = -1, BLOCKED
        elif self.trains:
            reach = 0
            for arm in self.arms_for(table, seat, marks):
                reach |= arm.tiles
            playable &= reach
        return LayoutState(setup, parent, move, table, played, hands, drawn, marks, points, seat, phase, playable)

    def _ended(
        self, state: LayoutState, move: object, table: Table, played: int, marks: int, points: tuple[int, ...], how: int
    ) -> LayoutState:
        return LayoutState(
            state._setup, state, move, table, played, state._hands, state._drawn, marks, points, -1, how, 0
        )

    # Points in play

    def points_for(self, table: Table, is_double: bool, goes_out: bool) -> int:
        """Return what the play that made this table scores."""
        key = table.look << 2 | (2 if is_double else 0) | (1 if goes_out else 0)
        points = self._points_of.get(key, -1)
        if points < 0:
            laid = Laid(
                count=table.count,
                is_double=is_double,
                is_opening=table.lone,
                goes_out=goes_out,
                ends_match=table.look & ENDS_MATCH != 0,
                double_showing=table.look & DOUBLE_SHOWING != 0,
            )
            scoring: Any = self.rules.scoring
            points = self._points_of[key] = checked_amount(scoring.points(laid), scoring, "points")
        return points

    def allowed(self, total: int, points: int) -> int:
        """Return the points that a side on `total` may add: none if they would pass an exact target."""
        return 0 if self.ceiling and total + points > self.ceiling else points

    def _credit(self, state: LayoutState, made: int) -> tuple[int, ...]:
        side = state._seat % self.side_count
        points = list(state._points)
        points[side] += self.allowed(state._setup.standing.scores[side] + points[side], made)
        return tuple(points)

    def _reached(self, state: LayoutState, points: tuple[int, ...]) -> bool:
        side = state._seat % self.side_count
        return 0 < self.stop_at <= state._setup.standing.scores[side] + points[side]


_shared: Final[Any] = lru_cache(maxsize=64)(LayoutEngine)


def engine_for(rules: LayoutRules) -> LayoutEngine:
    """Return an engine for the rules. Equal rules share one, so rebuilding a game is cheap."""
    engine: LayoutEngine = _shared(rules)
    return engine
