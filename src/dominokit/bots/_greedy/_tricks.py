# dominokit: compiled
"""Rules of thumb for a whole hand of 42."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.bots._greedy._bidding import strength, strength_needed
from dominokit.bots._greedy._policy import Policy
from dominokit.bots._greedy._ranks import Ranks
from dominokit.bots._greedy._trick_play import Turn
from dominokit.core._moves import Bid, Trump
from dominokit.core._native import i64
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._state import BIDDING, NAMING, TrickState
from dominokit.tricks._suits import ALL_POINTS

_OVER_PARTNER: Final = 200  # the further strength needed to take the bid from a partner


@final
class TrickPolicy(Policy):
    """Plays any `TrickRules`. It makes the lowest bid it can, when that is at least an even chance."""

    def __init__(self, engine: TrickEngine) -> None:
        super().__init__(engine)
        self.engine: Final = engine
        self.trumps: Final[list[Any]] = [move.suit for move in engine.all_moves() if isinstance(move, Trump)]
        self._ranks: Final[dict[Any, Ranks]] = {}

    def ranks(self, named: Any) -> Ranks:
        """Return the order of the tiles under one naming of trumps."""
        ranks = self._ranks.get(named)
        if ranks is None:
            ranks = self._ranks[named] = Ranks(self.engine.suits(named))
        return ranks

    def strength(self, hand: i64, named: Any) -> i64:
        """Value a hand under one naming of trumps."""
        return strength(self.engine, self.ranks(named), hand)

    def best_trump(self, hand: i64, bid: i64) -> Any:
        """Return what a hand would best name after winning with a bid."""
        best: Any = None
        most: i64 = 0
        for named in self.trumps:
            if named != "nello" or bid >= ALL_POINTS:
                value = self.strength(hand, named)
                if best is None or value > most:
                    best, most = named, value
        return best

    def merits(self, state: Any, moves: tuple[Any, ...]) -> list[int]:
        """Judge calls, trumps or tiles."""
        now: TrickState = state
        if now._phase == BIDDING:
            return self._calls(now, moves)
        if now._phase == NAMING:
            return [self.strength(now._held(now._seat), move.suit) for move in moves]
        suits = now._contract.suits
        assert suits is not None
        turn = Turn(now, self.ranks(suits.named))
        if now._contract.idle >= 0:
            return [turn.ducking(move.tile._index) for move in moves]
        if now._trick:
            return [turn.following(move.tile._index) for move in moves]
        return [turn.leading(move.tile._index) for move in moves]

    def _calls(self, state: TrickState, moves: tuple[Any, ...]) -> list[int]:
        hand, bidder, sides = state._held(state._seat), state._contract.bidder, self.engine.side_count
        low = self.strength(hand, self.best_trump(hand, 0))
        high = max(low, self.strength(hand, "nello")) if self.engine.rules.nello else low
        margin = _OVER_PARTNER if bidder >= 0 and bidder % sides == state._seat % sides else 0
        merits: list[int] = []
        for move in moves:
            if type(move) is Bid:
                bid: i64 = move.points
                merits.append((high if bid >= ALL_POINTS else low) - strength_needed(bid) - margin)
            else:
                merits.append(0)
        return merits
