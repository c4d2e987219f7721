# dominokit: compiled
"""The trick engine: it lets only legal moves through to the turns, and settles the hands."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, Final, final

import attrs
from typing_extensions import override

from dominokit.core._bits import index_of, index_of_bit, mask_of, play_code, tiles_of, word_count
from dominokit.core._dealing import DealPlan
from dominokit.core._engine import Engine, Setup
from dominokit.core._moments import Field, Moment
from dominokit.core._moves import DRAW, PASS, Play, TrickMove
from dominokit.core._native import i64
from dominokit.core._part import overrides
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import NOBODY
from dominokit.core._shuffle import SeededStream
from dominokit.tricks import _moments
from dominokit.tricks._auction import NO_BID
from dominokit.tricks._position import BIDDING, DISCARDING, OVER, PLAYING, TrickPosition, TrickState
from dominokit.tricks._refusals import refusal
from dominokit.tricks._rules import TrickRules
from dominokit.tricks._settling import match_points, widest_lead, with_memory, with_winners
from dominokit.tricks._suits import FIELD, FIELD_BITS, taken_by, trick_key, with_points
from dominokit.tricks._turn import Turns
from dominokit.tricks.parts._part import PlayedHand, TrickPart
from dominokit.tricks.parts._stakes import BidderStakes, MarkStakes, PointStakes, TrickGoal

_PLAY: Final = Play


@final
class TrickEngine(Engine[TrickPosition, TrickMove]):
    """Plays any `TrickRules`.

    Attributes:
        more_is_better: The stakes and the goal are known to reward a side for each point that helps its aim.
    """

    def __init__(self, rules: TrickRules) -> None:
        tiles, first = mask_of(rules.tiles), rules.auction.first_bidder
        checks = [part.check_memory for part in rules._parts()]
        super().__init__(rules, tiles, rules.sides, may_owe=rules.stakes.may_owe, memory_checks=checks)
        turns = Turns(rules)
        moves: list[TrickMove] = [turns.plays[index_of(tile)] for tile in rules.tiles]
        moves += [PASS, *turns.auctioneer.bids, *[call.move for call in rules.auction.calls], *turns.trumps]
        if rules.widow:
            moves += [DRAW, *[turns.discards[index_of(tile)] for tile in rules.tiles]]
        self.rules: Final = rules
        self.turns: Final[Turns] = turns
        self.more_is_better: Final[bool] = (
            type(rules.stakes) in (PointStakes, MarkStakes, BidderStakes)
            and type(rules.goal) is TrickGoal
            and (rules.plays_out or rules.stakes.in_marks)
        )
        self._in_marks: Final[bool] = bool(rules.stakes.in_marks)
        self._alone: Final[list[tuple[TrickMove, ...]]] = [(play,) for play in turns.plays]
        self._all_moves: Final[tuple[TrickMove, ...]] = tuple(moves)
        self._remembering: Final = [part for part in rules._parts() if overrides(part, TrickPart, "memory_after")]
        self._plan: Final[DealPlan] = DealPlan(
            tiles,
            rules.players,
            rules.tricks,
            openers=b"" if first is None else bytes([index_of(first)]),
            always_dealt=turns.never_out,
        )

    @override
    def all_moves(self) -> tuple[TrickMove, ...]:
        return self._all_moves

    # The deal

    @override
    def plan(self, standing: Standing) -> DealPlan:
        return self._plan

    @override
    def is_finished(self, standing: Standing) -> bool:
        return with_winners(self.rules.goal, self.sides, standing, ()).winners is not None

    @override
    def begin(self, hands: tuple[int, ...], boneyard: bytes, leader: int, standing: Standing) -> TrickPosition:
        return self.turns.begin(Setup(self, hands, boneyard, leader, standing))

    @override
    def moment_fields(self) -> tuple[Field[Any], ...]:
        return _moments.FIELDS

    @override
    def moment_of(self, position: TrickPosition) -> Moment:
        return _moments.moment_of(self.turns, position)

    @override
    def checked_moment(self, moment: Moment) -> Moment:
        return _moments.checked_moment(self.turns, moment)

    @override
    def begin_at(self, moment: Moment, hands: tuple[int, ...], boneyard: bytes) -> TrickPosition:
        setup = Setup(self, hands, boneyard, moment.leader, moment.standing, moment)
        return _moments.begin_at(self.turns, setup, moment)

    @override
    def moment_seen_by(self, moment: Moment, seat: int) -> Moment:
        seen = super().moment_seen_by(moment, seat)
        return attrs.evolve(seen, boneyard=moment.boneyard) if seat == _moments.discarder(self.turns, moment) else seen

    def with_standing(self, position: TrickPosition, standing: Standing) -> TrickPosition:
        """Return the same position, with the same past, in a match that stands otherwise."""
        moved: TrickPosition | None = None
        for step in position.path():
            old = step.setup
            start = None if old.start is None else attrs.evolve(old.start, standing=standing)
            moved = step.with_setup(Setup(self, old.hands, old.boneyard, old.leader, standing, start), moved)
        assert moved is not None
        return moved

    # What is legal

    @override
    def state_of(self, position: TrickPosition) -> TrickState:
        return TrickState(position)

    @override
    def mover(self, position: TrickPosition) -> int:
        return position.seat

    @override
    def legal_moves(self, position: TrickPosition) -> tuple[TrickMove, ...]:
        tiles = position.playable
        if not tiles:
            return self.turns.non_play_moves(position)
        moves: tuple[TrickMove, ...] = ()  # There are seldom more than three, so a list would cost more.
        while tiles:
            bit = tiles & -tiles
            moves += self._alone[index_of_bit(bit)]
            tiles ^= bit
        return moves

    @override
    def apply(self, position: TrickPosition, move: object) -> TrickPosition:
        if type(move) is _PLAY:
            code: i64 = play_code(move)
            if code < FIELD and position.playable >> code & 1:
                return self.turns.lay(position, code)
        else:
            moves = self.turns.non_play_moves(position)
            for legal in moves:
                if legal is move:
                    return self.turns.say(position, legal)
            for legal in moves:
                if type(legal) is type(move) and legal == move:
                    return self.turns.say(position, legal)
        raise refusal(self.turns, position, move, self.legal_moves(position))

    @override
    def playout(self, position: TrickPosition, seed: object) -> TrickPosition:
        return self._played_at_random(position, seed, False)

    @override
    def playout_end(self, position: TrickPosition, seed: object) -> TrickPosition:
        return self._played_at_random(position, seed, True)

    def _played_at_random(self, position: TrickPosition, seed: object, in_place: bool) -> TrickPosition:
        turns, stream = self.turns, SeededStream(b"playout", seed, 0)
        if in_place:
            position = position.with_setup(position.setup, None)
        while position.phase != PLAYING and position.phase != OVER:
            moves = turns.non_play_moves(position)
            position = turns.say(position, moves[stream.below(len(moves))], in_place)
        if in_place:
            position.auction = NO_BID  # The terms say all that the rest of the hand needs, and keep no calls alive.
        while position.phase == PLAYING:
            tiles = position.playable
            if tiles & tiles - 1:
                skipped = stream.below(word_count(tiles))
                while skipped:
                    tiles &= tiles - 1
                    skipped -= 1
            position = turns.lay(position, index_of_bit(tiles & -tiles), in_place)
        return position

    # The outcome

    def taken_by_side(self, position: TrickPosition) -> tuple[int, ...]:
        """Add up each side's trick points."""
        taken = [0] * self.side_count
        for seat in range(self.players):
            points: int = taken_by(position.taken, seat)
            taken[seat % self.side_count] += points
        return tuple(taken)

    def played_hand(self, position: TrickPosition) -> PlayedHand:
        """Describe a hand that has been played, for the stakes."""
        terms = position.terms()
        return PlayedHand(
            bid=terms.bid,
            contract=terms.contract.name,
            aim=terms.contract.aim,
            bidders=terms.bidder % self.side_count,
            made=terms.is_made(position.taken),
            taken=self.taken_by_side(position),
            all_points=terms.all_points,
            standing=position.setup.standing,
        )

    @override
    def score(self, position: TrickPosition) -> tuple[int, ...]:
        if position.phase != OVER or position.agreed is None:
            return self.new_match.scores
        if position.points is None:
            by_side = match_points(self.rules.stakes, self.played_hand(position))
            position.points = by_side * (self.players // self.side_count)
        return position.points

    @override
    def result(self, position: TrickPosition, points: tuple[int, ...]) -> HandResult:
        """The bidders win the hand if the bid is made, and the rest if not."""
        setup, terms, seats = position.setup, position.agreed, range(self.players)
        made = terms is not None and terms.is_made(position.taken)
        winners = () if terms is None else tuple([seat for seat in seats if terms.is_bidders(seat) == made])
        leader = None if self._plan.opener_mask else (setup.leader + 1) % self.players
        before = setup.standing
        after = Standing(totals(before, points), before.hands_played + 1, leader, memory=before.memory)
        if self._remembering:
            after = with_memory(self._remembering, after, None if terms is None else self.played_hand(position))
        after = with_winners(self.rules.goal, self.sides, after, winners if made else ())
        remaining = tuple([tiles_of(position.held(seat)) for seat in seats])
        return HandResult("passed_out" if terms is None else "played", winners, points, remaining, after)

    # What solvers, bots and adapters ask

    def stakes_key(self, position: TrickPosition) -> Hashable:
        """With `more_is_better`, name all that the stakes go by, which is quicker than asking them.

        The hand need not be finished.
        """
        terms, taken = position.agreed, position.taken
        if terms is None:
            return None
        if self._in_marks:
            return terms.bid, terms.bidder, terms.is_made(taken) if terms.is_decided(taken) else None
        return terms, self.taken_by_side(position)

    def extreme_standings(self, position: TrickPosition) -> list[Standing]:
        """For each side, return how the match would stand if it took every point that is left.

        With `more_is_better`, every other end of the hand lies between these.
        """
        terms, standings = position.terms(), []
        left = terms.all_points - terms.points_of(position.taken, True) - terms.points_of(position.taken, False)
        for side in range(self.side_count):
            end = self.turns.cut_short(position)
            end.taken = with_points(position.taken, side, left)
            standings.append(self.result(end, self.score(end)).standing)
        return standings

    def may_end_match(self, position: TrickPosition) -> bool:
        """Say whether some end of a hand, whose trumps are named, might end the match."""
        goal = self.rules.goal
        if not self.more_is_better:
            return True
        scores = [score for standing in self.extreme_standings(position) for score in standing.scores]
        return max(scores) >= goal.target or (goal.bust > 0 and min(scores) <= -goal.bust)

    @override
    def position_key(self, position: TrickPosition) -> Hashable:
        setup, auction, terms = position.setup, position.auction, position.agreed
        # Who has dropped out matters only while the auction goes on, and a side's points only as one figure.
        named = terms.suits.name if terms is not None else auction.done if position.phase == BIDDING else None
        bid = (auction.bid << FIELD_BITS | auction.bidder & FIELD) << FIELD_BITS | auction.declarer & FIELD
        turn = (trick_key(position.trick) << FIELD_BITS | position.seat & FIELD) << FIELD_BITS | position.phase
        taken: i64 = 0
        held: list[int] = []
        for seat in range(self.players):
            taken = with_points(taken, seat % self.side_count, taken_by(position.taken, seat))
            held.append(position.held(seat))
        widow = setup.boneyard if terms is None and self.rules.widow else b""
        return bid, turn, named, tuple(held), taken, widow, setup.leader, setup.standing

    @override
    def view_key(self, position: TrickPosition, seat: int) -> Hashable:
        last = position
        parent = position.parent
        seen: list[object] = [position.trick]
        while parent is not None:
            auction = position.auction
            if parent.phase == PLAYING:
                if not position.trick:  # The trick before its last tile holds the order of the others.
                    seen.append((parent.trick, position.played))
            elif parent.phase == BIDDING:
                seen.append(auction.bid if auction.declarer == auction.bidder else str(position.move))
            elif parent.phase == DISCARDING:
                seen.append(position.setup.boneyard if parent.seat == seat else None)
            else:
                seen.append(None if position.agreed is None else position.agreed.suits.name)
            position, parent = parent, parent.parent
        setup, dealt = last.setup, 0 if seat == NOBODY else position.setup.hands[seat]
        shown = setup.hands if last.phase == OVER else 0 if seat == NOBODY else setup.hands[seat]
        return tuple(seen), position.setup.start_seen_by(seat), dealt, shown, seat, setup.leader, setup.standing

    @override
    def longest_hand(self) -> int:
        rules = self.rules
        return len(rules.auction.bids) + self.players + 2 * int(rules.widow) + 1 + self.players * rules.tricks

    @override
    def payoff_range(self) -> tuple[int, int]:
        most = widest_lead(self.rules)
        return -most, most
