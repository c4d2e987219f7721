# dominokit: compiled
"""The search for any contract, over the engine's own positions."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.core._bits import indexes_of
from dominokit.core._native import i64
from dominokit.solving._budget import Budget
from dominokit.solving._search import Search, WordTable
from dominokit.tricks._door import FIELD, FIELD_BITS, OVER, TrickEngine, TrickPosition, winner_of, with_tile

SEAT_BITS: Final = 3
KNOWN: Final = 1 << 12  # above the two fields that hold an entry's bounds, so that an entry is never 0


class TwoSidedSearch(Search[TrickPosition]):
    """A search of tricks, with the bidders against everybody else.

    The value is the points that our side ends with; but where the aim is to take none, it is 1 for a win.
    """

    def __init__(self, engine: TrickEngine, position: TrickPosition, budget: Budget) -> None:
        super().__init__(budget)
        terms = position.terms()
        self._engine: Final = engine
        self._turns: Final = engine.turns
        self._terms: Final = terms
        self._for_bidders: Final[bool] = terms.is_bidders(position.seat)
        self._by_points: Final[bool] = terms.most > 0

    @override
    def is_ours(self, seat: int) -> bool:
        return self._terms.is_bidders(seat) == self._for_bidders

    @override
    def points_decide_match(self, position: TrickPosition) -> bool:
        engine = self._engine
        return (engine.side_count == 2 and engine.more_is_better) or not engine.may_end_match(position)

    @override
    def hand_outcome(self, value: int) -> int:
        needed, all_points = int(self._terms.needed), int(self._terms.all_points)
        if not self._by_points:
            return value
        return int(value >= needed if self._for_bidders else all_points - value < needed)


@final
class ContractSearch(TwoSidedSearch):
    """Alpha-beta with a null window. It remembers the position at the start of each trick."""

    def __init__(self, engine: TrickEngine, position: TrickPosition, budget: Budget) -> None:
        super().__init__(engine, position, budget)
        self._memory: Final = WordTable(budget.table_bytes, len(self._terms.suits.suit) + FIELD_BITS + SEAT_BITS)

    @override
    def successors(self, position: TrickPosition) -> list[TrickPosition]:
        return [self._turns.lay(position, tile) for tile in self._in_order(position)]

    @override
    def aim(self, low: int | None, high: int | None) -> int:
        top: int = self._terms.all_points if self._by_points else 1
        return ((-1 if low is None else low) + (top + 1 if high is None else high) + 1) // 2

    @override
    def probe(self, position: TrickPosition, need: int) -> int:
        return self._bound(position, need)

    def _bound(self, position: TrickPosition, need: i64) -> i64:
        if position.trick:
            return self._searched(position, need)
        terms, taken = self._terms, position.taken
        low: i64 = 0
        high: i64 = 1
        if self._by_points:
            low = terms.points_of(taken, self._for_bidders)
            high = terms.all_points - terms.points_of(taken, not self._for_bidders)
        if position.phase == OVER:
            return low if self._by_points else int(terms.is_made(taken) == self._for_bidders)
        unlaid: int = terms.suits.tiles ^ position.played  # With the largest set, the key is more than a word.
        points_and_seat: int = low << SEAT_BITS | position.seat
        key = unlaid << FIELD_BITS + SEAT_BITS | points_and_seat
        entry: i64 = self._memory.get(key)
        if entry:
            low, high = entry >> FIELD_BITS & FIELD, entry & FIELD
        if need <= low or need > high:
            return low if need <= low else high
        bound = self._searched(position, need)
        self._memory.put(key, KNOWN | (bound << FIELD_BITS | high if bound >= need else low << FIELD_BITS | bound))
        return bound

    def _searched(self, position: TrickPosition, need: i64) -> i64:
        self.spend()
        ours = self._terms.is_bidders(position.seat) == self._for_bidders
        best: i64 = 0 if ours else self._terms.all_points
        for tile in self._in_order(position):
            bound = self._bound(self._turns.lay(position, tile), need)
            if (bound >= need) == ours:
                return bound
            if (bound > best) == ours:
                best = bound
        return best

    def _in_order(self, position: TrickPosition) -> list[int]:
        """List the mover's tiles. Where points are wanted, those that keep the trick for its side come first."""
        tiles = indexes_of(position.playable)
        if len(tiles) == 1 or not self._by_points:
            return tiles
        terms, seat = self._terms, position.seat
        suits, live = terms.suits, terms.suits.tiles & ~position.played & ~position.playable
        ranked: list[tuple[int, int]] = []
        for tile in tiles:
            keeps = suits.beaters(tile, tile) & live == 0
            if position.trick:
                winner = winner_of(with_tile(suits, position.trick, seat, tile))
                keeps = terms.is_bidders(winner) == terms.is_bidders(seat)
            count = suits.count[tile]
            ranked.append((-1 - count if keeps else count, tile))
        ranked.sort()
        return [tile for _, tile in ranked]
