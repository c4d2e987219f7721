# dominokit: compiled
"""The search for any contract, over the engine's own positions."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.core._bits import indexes_of
from dominokit.core._native import i64
from dominokit.solving._budget import Budget
from dominokit.solving._search import Search, WordMemory
from dominokit.tricks._door import TrickEngine, TrickPosition, winner_of, with_tile

_KNOWN: Final = 1 << 12  # above an entry's two bounds, so that it is never 0


@final
class ContractSearch(Search[TrickPosition]):
    """Alpha-beta with a null window. It remembers the position at the start of each trick.

    The value is the points that our side ends with; but where the aim is to take none, it is 1 for a win.
    """

    def __init__(self, engine: TrickEngine, position: TrickPosition, budget: Budget) -> None:
        super().__init__(budget)
        contract = position.terms()
        self._turns: Final = engine.turns
        self._contract: Final = contract
        self._for_bidders: Final[bool] = contract.is_bidders(position.seat)
        self._by_points: Final[bool] = contract.most > 0
        self._memory: Final = WordMemory(budget.table_bytes, len(contract.suits.suit) + 9)

    @override
    def successors(self, position: TrickPosition) -> list[TrickPosition]:
        return [self._turns.lay(position, tile) for tile in self._in_order(position)]

    @override
    def aim(self, low: int | None, high: int | None) -> int:
        top: int = self._contract.all_points if self._by_points else 1
        return ((-1 if low is None else low) + (top + 1 if high is None else high) + 1) // 2

    @override
    def probe(self, position: TrickPosition, need: int) -> int:
        return self._bound(position, need)

    def _bound(self, position: TrickPosition, need: i64) -> i64:
        if position.trick:
            return self._searched(position, need)
        contract, taken = self._contract, position.taken
        low: i64 = 0
        high: i64 = 1
        if self._by_points:
            low = contract.points_of(taken, self._for_bidders)
            high = contract.all_points - contract.points_of(taken, not self._for_bidders)
        if position.seat < 0:
            return low if self._by_points else int(contract.is_made(taken) == self._for_bidders)
        key = (contract.suits.tiles ^ position.played) << 9 | low << 3 | position.seat
        entry: i64 = self._memory.get(key)
        if entry:
            low, high = entry >> 6 & 63, entry & 63
        if need <= low or need > high:
            return low if need <= low else high
        bound = self._searched(position, need)
        self._memory.put(key, _KNOWN | (bound << 6 | high if bound >= need else low << 6 | bound))
        return bound

    def _searched(self, position: TrickPosition, need: i64) -> i64:
        self.spend()
        ours = self._contract.is_bidders(position.seat) == self._for_bidders
        best: i64 = 0 if ours else self._contract.all_points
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
        contract, seat = self._contract, position.seat
        suits, live = contract.suits, contract.suits.tiles & ~position.played & ~position.playable
        ranked: list[int] = []
        for tile in tiles:
            keeps = suits.beaters(tile, tile) & live == 0
            if position.trick:
                winner = winner_of(with_tile(suits, position.trick, seat, tile))
                keeps = contract.is_bidders(winner) == contract.is_bidders(seat)
            count = suits.count[tile]
            ranked.append((16 - count if keeps else 32 + count) << 6 | tile)
        ranked.sort()
        return [rank & 63 for rank in ranked]
