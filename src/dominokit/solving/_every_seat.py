"""The search for the match where a hand's points do not decide it, as among three sides that each want to win."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, Final, NamedTuple

from dominokit.core._caches import keep
from dominokit.core._engine import Engine
from dominokit.core._seats import NOBODY
from dominokit.solving._budget import Budget
from dominokit.solving._search import Search, match_outcome

_ENTRY_BYTES: Final = 600  # a position's key, its place in a dict, and its ending


class _Ending(NamedTuple):
    match_winners: tuple[int, ...] | None
    value: int


class EverySeatSearch:
    """Every seat plays first for its own side's match, and then for the hand's value as `for_hand` counts it.

    What is bad for one seat need not be good for the next, so no line can be cut off. It has the methods of `Search`
    that a `Solver` needs.
    """

    def __init__(self, engine: Engine[Any, Any], for_hand: Search[Any], budget: Budget) -> None:
        self._engine, self._for_hand = engine, for_hand
        self._capacity = budget.table_bytes // _ENTRY_BYTES + 1
        self._endings: dict[Hashable, _Ending] = {}

    def best(self, position: Any) -> tuple[int, Any]:
        """Return the hand's value after best play, and the position after the mover's best move."""
        ending, after = self._choice(position)
        return ending.value, after

    def value(self, position: Any) -> int:
        """Return the hand's value after best play."""
        return self._ending(position).value

    def keeping(self, position: Any, value: int) -> Any:
        """Return the position after the mover's best move."""
        return self._choice(position)[1]

    def _choice(self, position: Any) -> tuple[_Ending, Any]:
        self._for_hand.spend()
        engine, seat = self._engine, self._engine.mover(position)
        sign = 1 if self._for_hand.is_ours(seat) else -1
        afters = [engine.apply(position, move) for move in engine.legal_moves(position)]
        return max(
            [(self._ending(after), after) for after in afters],
            key=lambda each: (match_outcome(each[0].match_winners, seat, engine.sides), sign * each[0].value),
        )

    def _ending(self, position: Any) -> _Ending:
        engine, key = self._engine, self._engine.position_key(position)
        ending = self._endings.get(key)
        if ending is None:
            if engine.mover(position) == NOBODY:
                winners = engine.result(position, engine.score(position)).standing.winners
                ending = _Ending(winners, self._for_hand.value(position))
            else:
                ending = self._choice(position)[0]
            keep(self._endings, key, ending, self._capacity)
        return ending
