# dominokit: compiled
"""A policy judges the moves of one position by themselves. `GreedyBot` follows it, and so do the simulations."""

from __future__ import annotations

from collections.abc import Callable
from math import comb, exp
from time import perf_counter
from typing import Final, Generic, TypeVar, final

from dominokit.bots._weights import BIAS, packed_weights
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._native import i64

S = TypeVar("S", bound=BasePosition)
M = TypeVar("M")

NIL: Final[i64] = 0  # for the other side of an `if`-`else` from an `i64`
SURE: Final = 256  # Chances, and all other features, are in 256ths.
ONE: Final = 64 * SURE  # the merit that makes a move e times as likely as another
NEVER: Final = -1 << 40  # the merit of a move that the policy does not consider
MOST_HANDS: Final = 10_000  # for which any one thing is remembered

# Other players are taken to choose less sharply than the policy, and now and then to choose at random.
_BLUR: Final = 1.5 * ONE
_WHIM: Final = 0.15

_MISSES: Final = bytearray(64 << 9)  # each chance and 1, or 0 until it is needed
_CLOCK: Final[Callable[[], float]] = perf_counter


class OutOfTime(Exception):
    """The clock ran out in the middle of a simulation."""


@final
class Sheet:
    """Adds up the weighted features of one move after another. Every move must note them in the same order.

    Attributes:
        rows: For fitting: if it is a list, it gains the features of each move that is judged, by name.
    """

    def __init__(self, name: str, table: str) -> None:
        self.name: Final = name
        self.table: Final = table
        self.rows: list[dict[str, int]] | None = None
        self._weights: Final[bytes] = packed_weights(name, table)
        self._is_kept = False
        self._at: i64 = 0
        self._total: i64 = 0

    def begin(self) -> None:
        """Start on a move."""
        self._at = self._total = 0
        self._is_kept = self.rows is not None
        if self.rows is not None:
            self.rows.append({})

    def share(self, feature: str, value: i64) -> None:
        """Note a feature that is in 256ths."""
        at = self._at
        self._at = at + 2
        high: i64 = self._weights[at]
        low: i64 = self._weights[at + 1]
        self._total += ((high << 8 | low) - BIAS) * value
        if self._is_kept:
            self._keep(feature, value)

    def count(self, feature: str, value: i64) -> None:
        """Note a feature that is a whole number."""
        self.share(feature, value * SURE)

    def flag(self, feature: str, holds: bool) -> None:
        """Note whether something is so."""
        self.count(feature, holds)

    def merit(self) -> i64:
        """Return what the move's features add up to."""
        return self._total

    def _keep(self, feature: str, value: int) -> None:
        if self.rows is not None:
            self.rows[-1][feature] = value


class Policy(Generic[S, M]):
    """Judges the moves of one engine. It is given full positions, but reads only what the mover may know.

    Merits are whole numbers, so that the compiled and uncompiled builds cannot round differently.

    Attributes:
        moves_made: How many moves it has simulated.
    """

    def __init__(self, rules: Engine[S, M]) -> None:
        self._rules: Final = rules
        self.moves_made = 0

    def merits(self, position: S, moves: tuple[M, ...]) -> list[int]:
        """Say how good each of these legal moves looks. Higher is better."""
        raise NotImplementedError

    def advance(self, position: S) -> S | None:
        """Make the first of the moves that look best, or return `None` if the hand is over."""
        moves = self._rules.legal_moves(position)
        if len(moves) == 0:
            return None
        return self._rules.apply(position, moves[0 if len(moves) == 1 else best_of(self.merits(position, moves))])

    def finish(self, position: S, deadline: float | None = None) -> S:
        """Play to the end of the hand, or raise `OutOfTime`."""
        while True:
            if deadline is not None and self.moves_made & 7 == 0 and _CLOCK() > deadline:
                raise OutOfTime
            after = self.advance(position)
            if after is None:
                return position
            position = after
            self.moves_made += 1


def best_of(merits: list[int]) -> int:
    """Return the place of the first of the highest merits."""
    best = 0
    for at in range(1, len(merits)):
        if merits[at] > merits[best]:
            best = at
    return best


def chance_of_choice(merits: list[int], chosen: int) -> float:
    """Return the chance that another player, with moves of these merits, would make the one at `chosen`."""
    top = merits[best_of(merits)]
    total = 0.0
    for merit in merits:
        total += exp(float(merit - top) / _BLUR)
    return exp(float(merits[chosen] - top) / _BLUR) / (total / (1.0 - _WHIM)) + _WHIM / float(len(merits))


def misses(held: i64, wanted: i64, among: i64) -> i64:
    """Return the chance that a seat, holding `held` tiles from `among` so many, has none of `wanted` of those."""
    if not held or not wanted:
        return SURE
    if among > 63:
        wanted, among = (wanted * 63 + among - 1) // among, 63
    if wanted > 31:
        wanted = 31
    if held > 15:
        held = 15
    at = among << 9 | wanted << 4 | held
    chance: i64 = _MISSES[at]
    if not chance:
        chance = _MISSES[at] = _misses(at & 15, at >> 4 & 31, at >> 9) + 1
    return chance - 1


def _misses(held: int, wanted: int, among: int) -> int:
    held = min(held, among)
    return SURE * comb(among - wanted, held) // comb(among, held)
