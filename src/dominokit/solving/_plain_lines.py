# dominokit: compiled
"""A quicker search for the plainest layouts, such as Partnership's and Block's."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Final, final

import attrs
from typing_extensions import override

from dominokit.core._bits import HIGH, LOW, PIPS, index_of_bit, union_of, word_count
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
_MOST_COST: Final = 600  # of a whole set, so that the payouts can be kept in lists
_NUMBER_SHIFT: Final = 56  # An end is the mask of the tiles that fit it, with its number above them.
_TURN_BITS: Final = 6  # an end's number (4) and the seat (2)
_TOO_FEW_TO_REMEMBER: Final = 14  # With so few tiles left, searching again is quicker than looking up.

_LOWEST: Final = -1 << 56  # below any lead
_KINDS_OF_ENDING: Final = 6  # for each of two sides: either side wins, or nobody does

# The low bits of an entry, which say what kind of bound it is.
_AT_MOST: Final = 1
_AT_LEAST: Final = 2

# What makes a play worth trying late. Few answers make a small tree, whether or not the play is best.
_EACH_NEXT_ANSWER: Final = 32
_EACH_LATER_ANSWER: Final = 8
_NO_ANSWER: Final = 26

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
        and sum(engine.settler.costs) <= _MOST_COST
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
class _LineTile:
    """A tile's `cost`, and the bits of an end that `change` when it is laid there, whichever half touches."""

    def __init__(self, cost: i64, change: i64) -> None:
        self.cost: Final[i64] = cost
        self.change: Final[i64] = change


@final
class LineSearch(Search[LayoutPosition]):
    """Alpha-beta with a null window, on masks. It makes no positions.

    Throughout, `live` is the tiles still held, which cost `own` to the mover's side and `other` to the other. The
    ends are `a` and `b`.
    """

    def __init__(self, engine: LayoutEngine, position: LayoutPosition, budget: Budget) -> None:
        super().__init__(budget)
        seats = [_LineSeat(number, hand) for number, hand in enumerate(position.tiles_received)]
        for number in range(len(seats)):
            seats[number - 1].next, seats[number].before = seats[number], seats[number - 1].hand
        self._engine: Final = engine
        self._rules: Final = _line_rules(engine)
        self._tiles: Final[list[_LineTile]] = _line_rules(engine).tiles
        self._least_to_win: i64 = 0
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
        live, mover = union_of(position.tiles_received) & ~position.played, position.seat & 1
        seat, ends, arms = self._seats[position.seat], self._rules.ends, position.table.arms
        a, b = ends[arms[0].pip], ends[arms[1].pip]
        self._least_to_win = self._rules.least_for(max(need, 1 - need))
        bound: int = self._bound(live, seat, a, b, left[mover], left[1 - mover], need if mover == side else 1 - need)
        return bound if mover == side else -bound

    @override
    def points_decide_match(self, position: LayoutPosition) -> bool:
        """Only the winner scores, or else only the difference counts, under the parts that are known here."""
        return self._rules.has_limits and type(self._engine.rules.goal) in (Target, SixLove, Rounds)

    def _bound(self, live: i64, seat: _LineSeat, a: i64, b: i64, own: i64, other: i64, need: i64) -> i64:
        """Answer the need of a seat's side. Forced moves are made here, up to the next choice."""
        rules = self._rules
        sign: i64 = 1
        while True:
            self.spend()
            fitting: i64 = live & (a | b)
            if not fitting:
                side = seat.number & 1
                return sign * rules.lead(side, own, other, self._block_winner(live, side, own, other))
            while not seat.hand & fitting:
                seat, own, other, need, sign = seat.next, other, own, 1 - need, -sign
            hand, plays = seat.hand & live, seat.hand & fitting
            if not hand & hand - 1:
                side = seat.number & 1
                return sign * rules.lead(side, own - self._tiles[index_of_bit(hand)].cost, other, side)
            # One side needs to win by some margin, which it cannot once too few pips are left to score.
            at_stake = own + other if rules.own_counts else other if need > 0 else own
            if at_stake < self._least_to_win:
                return sign * rules.most(at_stake) if need > 0 else -sign * rules.most(at_stake)
            if plays & plays - 1 or (plays & a & b and a != b):
                return sign * self._choose(live, seat, a, b, own, other, need)
            tile = self._tiles[index_of_bit(plays)]
            if plays & a:
                a ^= tile.change
            else:
                b ^= tile.change
            live, seat, own, other, need, sign = live ^ plays, seat.next, other, own - tile.cost, 1 - need, -sign

    def _choose(self, live: i64, seat: _LineSeat, a: i64, b: i64, own: i64, other: i64, need: i64) -> i64:
        """Answer the need of a seat that has a choice."""
        # Numbers pair off along a line, so the tiles played and one end tell the other end.
        key = live << _TURN_BITS | (a if a < b else b) >> _NUMBER_SHIFT << 2 | seat.number
        is_deep = word_count(live) > _TOO_FEW_TO_REMEMBER
        if is_deep:
            entry: i64 = self._memory.get(key)
            if entry and (entry >> 2 >= need) == (entry & 3 == _AT_LEAST):
                return entry >> 2
        on_a: i64 = seat.hand & live & a
        on_b: i64 = 0
        if a != b:
            on_b = seat.hand & live & b
        best: i64 = _LOWEST
        while on_a | on_b and best < need:
            bit, on_first = on_a | on_b, on_b == 0
            if bit & bit - 1 or on_a & on_b:
                play = self._next_play(live, seat, a, b, on_a, on_b, need)
                bit, on_first = play >> 1, play & 1 == 0
            tile = self._tiles[index_of_bit(bit)]
            if on_first:
                on_a ^= bit
                bound = -self._bound(live ^ bit, seat.next, a ^ tile.change, b, other, own - tile.cost, 1 - need)
            else:
                on_b ^= bit
                bound = -self._bound(live ^ bit, seat.next, a, b ^ tile.change, other, own - tile.cost, 1 - need)
            if bound > best:
                best = bound
        if is_deep:
            self._memory.put(key, best * 4 + (_AT_LEAST if best >= need else _AT_MOST))
        return best

    def _block_winner(self, live: i64, side: i64, own: i64, other: i64) -> i64:
        if self._rules.totals_decide and own != other:
            return side if own < other else 1 - side
        return self._engine.settler.block_winner([live & seat.hand for seat in self._seats], self._leader, NOBODY)

    def _next_play(self, live: i64, seat: _LineSeat, a: i64, b: i64, on_a: i64, on_b: i64, need: i64) -> i64:
        """Pick the play that leaves the other side the fewest answers, as `bit << 1 | end`.

        A side that needs only to lose by little prefers to shed a costly tile.
        """
        next_hand, later_hand = live & seat.next.hand, live & seat.before
        least: i64 = -_LOWEST
        play: i64 = 0
        while on_a | on_b:
            if on_a:
                bit = on_a & -on_a
                tile = self._tiles[index_of_bit(bit)]
                on_a, reach, this = on_a ^ bit, a ^ tile.change | b, bit << 1
            else:
                bit = on_b & -on_b
                tile = self._tiles[index_of_bit(bit)]
                on_b, reach, this = on_b ^ bit, b ^ tile.change | a, bit << 1 | 1
            answers = word_count(reach & next_hand)
            against = _EACH_NEXT_ANSWER * answers + _EACH_LATER_ANSWER * word_count(reach & later_hand)
            if not answers:
                against += _NO_ANSWER
            if need <= 0:
                against -= tile.cost
            if against < least:
                least, play = against, this
        return play


@final
class LineRules:
    """What the search needs of one game, with the settlement's answers remembered.

    Attributes:
        ends: By number, the end that shows it.
        totals_decide: The side whose tiles cost less wins a block.
        has_limits: No side gains by the other's holding less, which is known only of the built-in settlements.
        own_counts: The winners score their own pips too.
    """

    def __init__(self, engine: LayoutEngine) -> None:
        costs, settlement = engine.settler.costs, engine.rules.settlement
        ends = [pip << _NUMBER_SHIFT | tiles for pip, tiles in enumerate(engine.builder.fitting)]
        by_pips, span = costs == list(PIPS[: len(costs)]), sum(costs) + 1
        self.ends: Final[list[int]] = ends
        self.tiles: Final = [_LineTile(costs[at], ends[HIGH[at]] ^ ends[LOW[at]]) for at in range(len(costs))]
        self.totals_decide: Final[bool] = by_pips and engine.rules.block_winner == "team_total"
        self.has_limits: Final[bool] = type(settlement) in (Award, FixedBonus, NoAward, Penalties)
        self.own_counts: Final[bool] = isinstance(settlement, Award) and settlement.pips == "all"
        self._engine: Final = engine
        self._span: Final[i64] = span
        self._leads: Final[list[list[int]]] = [[] for _ in range(_KINDS_OF_ENDING * span)]

    def lead(self, side: i64, own: i64, other: i64, winner: i64) -> i64:
        """Return a side's lead if the hand ends with its tiles costing `own`. `winner` is a side, or `NOBODY`."""
        row = self._leads[(2 * winner + 2 + side) * self._span + own]
        if other >= len(row):
            row.extend([_LOWEST] * (other + 1 - len(row)))
        lead: i64 = row[other]
        if lead == _LOWEST:
            points = self._engine.settler.settle([other, own] if side else [own, other], winner)
            lead = row[other] = lead_of(self._engine, points[side], points[1 - side])
        return lead

    def most(self, at_stake: i64) -> i64:
        """Return the greatest lead that a side can end with, when the tiles that it could score cost so much."""
        return self.lead(0, 0, at_stake, 0)

    def least_for(self, lead: int) -> int:
        """Return the least that must be at stake for a side to end with such a lead, or 0 if that is not known."""
        low = 0
        high: int = self._span if self.has_limits else 0
        while low < high:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if self.most(middle) < lead else (low, middle)
        return low


_line_rules: Final[Callable[[LayoutEngine], LineRules]] = lru_cache(maxsize=8)(LineRules)
