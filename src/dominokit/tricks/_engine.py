# dominokit: compiled
"""The trick engine: it lets only legal moves through to the turns, and settles the hands."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Final, final

from typing_extensions import override

from dominokit.core._bits import code_of, index_of, mask_of, nth_tile, tile_count, tiles_of
from dominokit.core._dealing import DealPlan
from dominokit.core._engine import Engine, Setup
from dominokit.core._moves import DRAW, PASS, Play, TrickMove
from dominokit.core._native import i64
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import make_sides
from dominokit.core._shuffle import SeededStream
from dominokit.tricks._position import BIDDING, DISCARDING, PLAYED, PLAYING, TrickPosition, TrickState
from dominokit.tricks._refusals import refusal
from dominokit.tricks._rules import BidderStakes, TrickRules
from dominokit.tricks._suits import taken_by
from dominokit.tricks._turn import Turns

_PLAY: Final = Play


@final
class TrickEngine(Engine[TrickPosition, TrickMove]):
    """Plays any `TrickRules`."""

    def __init__(self, rules: TrickRules) -> None:
        tiles, first = mask_of(rules.tiles), rules.auction.first_bidder
        sides = make_sides(rules.players, rules.partners)
        super().__init__(rules, tiles, sides, False, isinstance(rules.stakes, BidderStakes))
        turns = Turns(rules)
        moves: list[TrickMove] = [turns.plays[index_of(tile)] for tile in rules.tiles]
        moves += [PASS, *turns.auctioneer.bids, *[call.move for call in rules.auction.calls], *turns.trumps]
        if rules.widow:
            moves += [DRAW, *[turns.discards[index_of(tile)] for tile in rules.tiles]]
        self.rules: Final = rules
        self.turns: Final[Turns] = turns
        self._plays: Final[tuple[Play, ...]] = turns.plays
        self._all_moves: Final[tuple[TrickMove, ...]] = tuple(moves)
        self._names: Final[dict[int, str]] = {id(move): str(move) for move in moves}
        self._plan: Final[DealPlan] = DealPlan(
            tiles,
            rules.players,
            rules.tricks,
            openers=b"" if first is None else bytes([index_of(first)]),
            always_dealt=mask_of(rules.counters) | mask_of(rules.always_dealt),
        )

    def __reduce__(self) -> tuple[object, ...]:
        return engine_for, (self.rules,)

    @override
    def all_moves(self) -> tuple[TrickMove, ...]:
        return self._all_moves

    # The deal

    @override
    def plan(self, standing: Standing) -> DealPlan:
        return self._plan

    @override
    def is_finished(self, standing: Standing) -> bool:
        return self.rules.goal.winners(standing.scores, self.sides) is not None

    @override
    def begin(self, hands: tuple[int, ...], boneyard: bytes, leader: int, standing: Standing) -> TrickPosition:
        return self.turns.begin(Setup(self, hands, boneyard, leader, standing))

    # What is legal

    @override
    def state_of(self, position: TrickPosition) -> TrickState:
        return TrickState(position)

    @override
    def mover(self, position: TrickPosition) -> int:
        return position.seat

    @override
    def legal_moves(self, position: TrickPosition) -> tuple[TrickMove, ...]:
        playable: int = position.playable
        if not playable:
            return self.turns.non_play_moves(position)
        moves: list[TrickMove] = []
        while playable:
            bit = playable & -playable
            moves.append(self._plays[bit.bit_length() - 1])
            playable ^= bit
        return tuple(moves)

    @override
    def apply(self, position: TrickPosition, move: object) -> TrickPosition:
        if type(move) is _PLAY:
            code: i64 = code_of(move)
            if code < 63 and position.playable >> code & 1:
                return self.turns.lay(position, code)
        else:
            non_play_moves = self.turns.non_play_moves(position)
            for saying in non_play_moves:
                if saying is move:
                    return self.turns.say(position, saying)
            for saying in non_play_moves:
                if type(saying) is type(move) and saying == move:
                    return self.turns.say(position, saying)
        raise refusal(self.turns, position, move, self.legal_moves(position))

    @override
    def playout(self, position: TrickPosition, seed: object) -> TrickPosition:
        turns = self.turns
        stream = SeededStream(b"playout", seed, 0)
        while position.phase > PLAYING:
            non_play_moves = turns.non_play_moves(position)
            position = turns.say(position, non_play_moves[stream.below(len(non_play_moves))])
        while position.phase == PLAYING:
            playable: int = position.playable
            if playable & playable - 1:
                position = turns.lay(position, nth_tile(playable, stream.below(tile_count(playable))))
            else:
                position = turns.lay(position, playable.bit_length() - 1)
        return position

    # The outcome

    def taken_by_side(self, position: TrickPosition) -> list[int]:
        """Add up each side's trick points."""
        taken = [0] * self.side_count
        for seat in range(self.players):
            points: int = taken_by(position.taken, seat)
            taken[seat % self.side_count] += points
        return taken

    @override
    def score(self, position: TrickPosition) -> tuple[int, ...]:
        """Return each seat's match points, which are 0 until the hand is played."""
        if position.phase != PLAYED:
            return self.new_match.scores
        contract, sides = position.terms(), self.side_count
        made, taken = contract.is_made(position.taken), self.taken_by_side(position)
        points = self.rules.stakes.points(contract.bid, contract.for_stake_alone, contract.bidder % sides, made, taken)
        return tuple(points) * (self.players // sides)

    @override
    def result(self, position: TrickPosition, points: tuple[int, ...]) -> HandResult:
        """Settle a finished hand, given its `score`. The bidders win it if the bid is made, and the rest if not."""
        setup, contract, seats = position.setup, position.contract, range(self.players)
        made = contract is not None and contract.is_made(position.taken)
        winners = () if contract is None else tuple([seat for seat in seats if contract.is_bidders(seat) == made])
        scores = totals(setup.standing, points)
        after = Standing(
            scores,
            setup.standing.hands_played + 1,
            None if self._plan.opener_mask else (setup.leader + 1) % self.players,
            self.rules.goal.winners(scores, self.sides, winners if made else ()),
        )
        remaining = tuple([tiles_of(position.held(seat)) for seat in seats])
        return HandResult("passed_out" if contract is None else "played", winners, points, remaining, after)

    # What solvers, bots and adapters ask

    @override
    def position_key(self, position: TrickPosition) -> Hashable:
        setup, auction, contract = position.setup, position.auction, position.contract
        # Who has dropped out matters only while the auction goes on, and a side's points only as one figure.
        turn: int = auction.bid << 12 | auction.bidder + 1 << 9 | auction.declarer + 1 << 6 | position.seat + 1 << 3
        turn = turn | position.phase + 2
        turn = turn << 32 | position.trick
        terms = contract.suits.named if contract is not None else auction.done if position.phase == BIDDING else None
        held = tuple([position.held(seat) for seat in range(self.players)])
        widow = setup.boneyard if self.rules.widow and contract is None else b""
        return turn, terms, held, tuple(self.taken_by_side(position)), widow, setup.leader, setup.standing

    @override
    def view_key(self, position: TrickPosition, seat: int) -> Hashable:
        last = position
        parent = position.parent
        seen: list[object] = []
        while parent is not None:
            if parent.phase == PLAYING:
                laid: int = position.played ^ parent.played
                seen.append(laid.bit_length())
            elif parent.phase == DISCARDING:
                seen.append(position.setup.boneyard if parent.seat == seat else None)
            else:
                seen.append(self._names.get(id(position.move)) or str(position.move))
            position, parent = parent, parent.parent
        setup, dealt = last.setup, 0 if seat < 0 else position.setup.hands[seat]
        shown = setup.hands if last.seat < 0 else 0 if seat < 0 else setup.hands[seat]
        return tuple(seen), dealt, shown, seat, setup.leader, setup.standing

    @override
    def longest_hand(self) -> int:
        rules = self.rules
        return len(rules.auction.bids) + self.players + 2 * int(rules.widow) + 1 + self.players * rules.tricks

    @override
    def payoff_range(self) -> tuple[int, int]:
        most = self.rules.stakes.widest_lead(self.rules.auction.bids[-1])
        return -most, most


_shared: Final[Callable[[TrickRules], TrickEngine]] = lru_cache(maxsize=64)(TrickEngine)


def engine_for(rules: TrickRules) -> TrickEngine:
    """Return an engine for the rules. Equal rules share one, so rebuilding a game is cheap."""
    return _shared(rules)
