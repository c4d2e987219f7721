# dominokit: compiled
"""A quicker search for the plainest layouts, such as Partnership's and Block's."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Final, final

import attrs
from typing_extensions import override

from dominokit.core._bits import PIPS, index_of_bit, union_of, word_count
from dominokit.core._checks import MAX_TARGET
from dominokit.core._native import i64
from dominokit.core._seats import NOBODY
from dominokit.layout import (
    Award,
    DrawAtWill,
    DrawOne,
    FixedBonus,
    LayoutRules,
    Line,
    NoAward,
    NoDrawing,
    Penalties,
    Rounds,
    SixLove,
    Target,
    UntilPlayable,
)
from dominokit.layout._door import Keys, LayoutEngine, LayoutPosition
from dominokit.solving._budget import Budget
from dominokit.solving._layouts import lead_of, successors
from dominokit.solving._search import Search, WordTable

_LARGEST_SET: Final = 9  # whose masks leave room for the turn in one machine word
_TURN_BITS: Final = 6  # an end's number (4) and the seat (2)
_TOO_FEW_TO_REMEMBER: Final = 14  # With so few tiles left, searching again is quicker than looking up.

# The low bits of an entry, which say what kind of bound it is.
_AT_MOST: Final = 1
_AT_LEAST: Final = 2

# The rules that this search knows. Any other must be at its default, and the drawing is checked by its class.
_ANY_VALUE: Final = ("players", "hand_size", "opening", "drawing", "goal", "partners", "settlement", "redeal_doubles")
_KNOWN_DRAWING: Final = (NoDrawing, UntilPlayable, DrawOne, DrawAtWill)  # With nothing to draw, a stuck seat passes.
_KNOWN: Final[dict[str, tuple[object, ...]]] = {
    "shape": (Line(),),
    "max_pip": tuple(range(_LARGEST_SET + 1)),
    "block_winner": ("team_total", "lowest_hand"),
    "block_tie": ("nobody", "lightest_tile", "leader"),
}


def is_plain_line(engine: LayoutEngine, position: LayoutPosition) -> bool:
    """Say whether there are two ends, a small set, nothing left to draw, and no points but for the pips left."""
    return not position.drawable and _has_plain_rules(engine)


@lru_cache(maxsize=64)
def _has_plain_rules(engine: LayoutEngine) -> bool:
    rules = engine.rules
    others = [field for field in attrs.fields(LayoutRules) if field.name not in _ANY_VALUE]
    return (
        type(rules.drawing) in _KNOWN_DRAWING
        and all(getattr(rules, field.name) in _KNOWN.get(field.name, (field.default,)) for field in others)
        and engine.settler.by_costs
        and not engine.scorer.ceiling
        and sum(engine.settler.costs) <= MAX_TARGET
    )


@final
class _LineSeat:
    """One place in the ring of seats, with every tile that it has had."""

    def __init__(self, number: i64, hand: i64) -> None:
        self.number: Final[i64] = number
        self.hand: Final[i64] = hand
        self.before: i64 = 0  # the hand of the seat before it
        self.next: _LineSeat = self


@final
class LineSearch(Search[LayoutPosition]):
    """Alpha-beta with a null window, on masks. It makes no positions.

    Throughout, `live` is the tiles still held, which cost `own` to the mover's side and `other` to the other. The
    ends show `a` and `b`.
    """

    def __init__(self, engine: LayoutEngine, position: LayoutPosition, budget: Budget) -> None:
        super().__init__(budget)
        costs = engine.settler.costs
        costs_are_pips = costs == list(PIPS[: len(costs)])
        seats = [_LineSeat(number, hand) for number, hand in enumerate(position.tiles_received)]
        for number in range(len(seats)):
            seats[number - 1].next, seats[number].before = seats[number], seats[number - 1].hand
        self._engine: Final = engine
        self._fitting: Final[list[int]] = engine.builder.fitting
        self._pips: Final[bytes] = PIPS
        self._costs: Final = costs
        self._totals_decide: Final[bool] = engine.rules.block_winner == "team_total" and costs_are_pips
        self._payouts: Final = _shared_payouts(engine)
        self._side: Final[int] = position.seat & 1
        self._leader: Final[int] = position.setup.leader
        self._seats: Final = seats
        self._memory: Final = WordTable(budget.table_bytes, engine.builder.size + _TURN_BITS)

    @override
    def successors(self, position: LayoutPosition) -> list[LayoutPosition]:
        return successors(self._engine, position, Keys(self._engine, position))

    @override
    def probe(self, position: LayoutPosition, need: int) -> int:
        engine, side = self._engine, self._side
        if position.seat == NOBODY:
            points = engine.settler.score(position)
            return lead_of(engine, points[side], points[1 - side])
        if not position.played:  # The opening tile may be prescribed.
            bounds = [self.probe(after, need) for after in self.successors(position)]
            return max(bounds) if position.seat & 1 == side else min(bounds)
        left = [0, 0]
        for number in range(engine.players):
            left[number & 1] += engine.settler.cost_of(position.held(number))
        live, seat, mover = (
            union_of(position.tiles_received) & ~position.played,
            self._seats[position.seat],
            position.seat & 1,
        )
        a, b = position.table.arms[0].pip, position.table.arms[1].pip
        bound: int = self._bound(live, seat, a, b, left[mover], left[1 - mover], need if mover == side else 1 - need)
        return bound if mover == side else -bound

    @override
    def points_decide_match(self, position: LayoutPosition) -> bool:
        """Only the winner scores, or else only the difference counts, under the parts that are known here."""
        return self._payouts.has_limits and type(self._engine.rules.goal) in (Target, SixLove, Rounds)

    def _bound(self, live: i64, seat: _LineSeat, a: i64, b: i64, own: i64, other: i64, need: i64) -> i64:
        """Answer the need of a seat's side."""
        self.spend()
        payouts = self._payouts
        fits_a: i64 = live & self._fitting[a]
        fits_b: i64 = live & self._fitting[b]
        if not fits_a | fits_b:
            return payouts.lead(seat.number & 1, own, other, self._block_winner(live, seat.number & 1, own, other))
        sign: i64 = 1
        while not seat.hand & (fits_a | fits_b):
            seat, own, other, need, sign = seat.next, other, own, 1 - need, -sign
        hand, side = live & seat.hand, seat.number & 1
        if not hand & hand - 1:
            cost: i64 = self._costs[index_of_bit(hand)]
            return sign * payouts.lead(side, own - cost, other, side)
        if payouts.has_limits:
            limit = payouts.most(own, other) if need > 0 else -payouts.most(other, own)
            if (limit < need) == (need > 0):
                return sign * limit

        on_a: i64 = hand & fits_a
        on_b: i64 = 0 if a == b else hand & fits_b
        if not _several(on_a, on_b):
            tile = index_of_bit(on_a | on_b)
            pips: i64 = self._pips[tile]
            cost = self._costs[tile]
            a, b = (pips - a, b) if on_a else (a, pips - b)
            return -sign * self._bound(live ^ 1 << tile, seat.next, a, b, other, own - cost, 1 - need)

        # Numbers pair off along a line, so the tiles played and one end tell the other end.
        key = live << _TURN_BITS | (a if a < b else b) << 2 | seat.number
        is_deep = word_count(live) > _TOO_FEW_TO_REMEMBER
        entry: i64 = self._memory.get(key) if is_deep else 0
        if entry and (entry >> 2 >= need) == (entry & 3 == _AT_LEAST):
            return sign * (entry >> 2)
        best: i64 = 0
        tried = False
        while on_a | on_b:
            play = self._next_play(live, seat, a, b, on_a, on_b)
            tile = play >> 1
            pips, cost = self._pips[tile], self._costs[tile]
            rest, left = live ^ 1 << tile, own - cost
            if play & 1:
                on_b ^= 1 << tile
                bound = -self._bound(rest, seat.next, a, pips - b, other, left, 1 - need)
            else:
                on_a ^= 1 << tile
                bound = -self._bound(rest, seat.next, pips - a, b, other, left, 1 - need)
            if bound > best or not tried:
                best, tried = bound, True
                if best >= need:
                    break
        if is_deep:
            self._memory.put(key, best * 4 + (_AT_LEAST if best >= need else _AT_MOST))
        return sign * best

    def _block_winner(self, live: i64, side: i64, own: i64, other: i64) -> i64:
        if self._totals_decide and own != other:
            return side if own < other else 1 - side
        return self._engine.settler.block_winner([live & seat.hand for seat in self._seats], self._leader, NOBODY)

    def _next_play(self, live: i64, seat: _LineSeat, a: i64, b: i64, on_a: i64, on_b: i64) -> i64:
        """Pick the play that leaves the other side the fewest answers, as `tile << 1 | end`.

        It is often the best, and the quickest to test.
        """
        fewest: i64 = 1000
        play: i64 = 0
        for end in range(2):
            plays: i64 = on_b if end else on_a
            covered: i64 = b if end else a
            kept: i64 = self._fitting[a if end else b]
            while plays:
                tile = index_of_bit(plays & -plays)
                plays &= plays - 1
                pips: i64 = self._pips[tile]
                reach: i64 = live & ~(1 << tile) & (kept | self._fitting[pips - covered])
                answers = 7 * (word_count(reach & seat.next.hand) or 1) + 3 * word_count(reach & seat.before)
                if answers < fewest:
                    fewest, play = answers, tile << 1 | end
        return play


def _several(on_first: i64, on_second: i64) -> bool:
    tiles = on_first | on_second
    return tiles & tiles - 1 | on_first & on_second != 0


_REMEMBERED_BYTES: Final = 3_000_000
_NOT_ASKED: Final = -1


@final
class Payouts:
    """Asks the settlement how far a side comes out ahead, given the cost of its `own` tiles and the `other` side's.

    Attributes:
        has_limits: Whether `most` may be used. It needs a settlement in which no side gains by the other's
            holding less, which is known only of the built-in ones.
    """

    def __init__(self, engine: LayoutEngine) -> None:
        span = sum(engine.settler.costs) + 1
        settlement = engine.rules.settlement
        self.has_limits: Final[bool] = type(settlement) in (Award, FixedBonus, NoAward, Penalties)
        self._own_counts: Final[bool] = isinstance(settlement, Award) and settlement.pips == "all"
        self._engine: Final = engine
        self._span: Final[i64] = span
        self._leads: Final = WordTable(_REMEMBERED_BYTES, (6 * span * span).bit_length())
        self._limits: Final[list[int]] = [_NOT_ASKED] * span

    def lead(self, side: i64, own: i64, other: i64, winner: i64) -> i64:
        """Return a side's lead when the hand ends so. `winner` is a side, or `NOBODY`."""
        key = ((2 * winner + 2 + side) * self._span + own) * self._span + other + 1
        entry: i64 = self._leads.get(key)
        if not entry:
            entry = 2 * self._settled(side, own, other, winner) + 1
            self._leads.put(key, entry)
        return entry >> 1

    def most(self, own: i64, other: i64) -> i64:
        """Return the greatest lead that a side can end with, when its tiles and the other's cost no more than now."""
        pips = own + other if self._own_counts else other
        most: i64 = self._limits[pips]
        if most == _NOT_ASKED:
            most = self._settled(0, 0, pips, 0)
            self._limits[pips] = most
        return most

    def _settled(self, side: int, own: int, other: int, winner: int) -> int:
        points = self._engine.settler.settle([other, own] if side else [own, other], winner)
        return lead_of(self._engine, points[side], points[1 - side])


_shared_payouts: Final[Callable[[LayoutEngine], Payouts]] = lru_cache(maxsize=8)(Payouts)
