# dominokit: compiled
"""The search for the trick points of 42."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.bots._solving._budget import Budget
from dominokit.bots._solving._memory import Memory
from dominokit.bots._solving._search import Search
from dominokit.core._bits import indexes_of, tile_count, union_of
from dominokit.core._native import i64
from dominokit.tricks._rules import TRICKS
from dominokit.tricks._state import TrickState
from dominokit.tricks._suits import ALL_POINTS
from dominokit.tricks._trick import lead_of, taken_by, tiles_in, winner_of, with_tile, worth_of


@final
class TrickSearch(Search):
    """Alpha-beta with a null window, which remembers the position at the start of each trick."""

    def __init__(self, state: TrickState, budget: Budget) -> None:
        super().__init__(budget)
        engine, contract = state._setup.engine, state._contract
        assert contract.suits is not None
        bidding = [(seat - contract.bidder) % engine.side_count == 0 for seat in range(engine.players)]
        self.engine: Final = engine
        self.players: Final[i64] = engine.players
        self.suits: Final = contract.suits
        self.hands: Final = state._setup.hands
        self.ours: Final = [side == bidding[state._seat] for side in bidding]
        self.memory: Final = Memory(budget.table_bytes, 60, TRICKS + 1)

    def successors(self, state: Any) -> list[Any]:
        return [self.engine.lay(state, tile) for tile in indexes_of(state._playable)]

    def aim(self, low: int | None, high: int | None) -> int:
        return ((-1 if low is None else low) + (ALL_POINTS + 1 if high is None else high) + 1) // 2

    def probe(self, state: Any, need: int) -> int:
        taken: i64 = 0
        left: i64 = ALL_POINTS
        for seat in range(self.players):
            left -= taken_by(state._taken, seat)
            taken += taken_by(state._taken, seat) if self.ours[seat] else 0
        if state._seat < 0:
            return taken
        live = union_of(self.hands) & ~state._played
        tricks = tile_count(live & self.hands[state._seat])
        return need if self.lay(live, state._seat, state._trick, need - taken, left, tricks) else need - 1

    def lead(self, live: i64, seat: i64, need: i64, left: i64, tricks: i64) -> bool:
        if need <= 0 or need > left:
            return need <= 0
        shelf = self.memory.shelves[tricks]
        key = live << 3 | seat
        entry: i64 = shelf.get(key, 63)
        if need <= entry >> 6 or need > entry & 63:
            return need <= entry >> 6
        found = self.lay(live, seat, 0, need, left, tricks)
        if key not in shelf:
            self.memory.reserve()
        shelf[key] = need << 6 | entry & 63 if found else entry & ~63 | need - 1
        return found

    def lay(self, live: i64, seat: i64, trick: i64, need: i64, left: i64, tricks: i64) -> bool:
        self.fuel -= 1
        if self.fuel < 0:
            self.refuel()
        hand: i64 = self.hands[seat]
        choices = self.suits.answers(hand & live, lead_of(trick)) if trick else hand & live
        ours = self.ours[seat]
        while choices:
            tile: i64 = int(choices).bit_length() - 1
            choices ^= 1 << tile
            after = with_tile(self.suits, trick, seat, tile)
            if tiles_in(after) < self.players:
                found = self.lay(live ^ 1 << tile, (seat + 1) % self.players, after, need, left, tricks)
            else:
                taker, worth = winner_of(after), worth_of(after)
                rest = need - worth if self.ours[taker] else need
                found = self.lead(live ^ 1 << tile, taker, rest, left - worth, tricks - 1)
            if found == ours:
                return found
        return not ours
