# dominokit: compiled
"""A policy judges the moves of one position by themselves. `GreedyBot` follows it, and so do the simulations."""

from __future__ import annotations

from collections.abc import Callable
from math import comb, exp
from time import perf_counter
from typing import Final, Generic, TypeVar, final

from dominokit.bots._weights import weights_of
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._native import i64

S = TypeVar("S", bound=BasePosition)
M = TypeVar("M")

ZERO: Final[i64] = 0  # for the other side of an `if`-`else` from an `i64`
CERTAIN: Final = 256  # Chances, and all other features, are in 256ths.
LOGIT_SCALE: Final = 64 * CERTAIN  # the merit that makes a move e times as likely as another
RULED_OUT: Final = -1 << 40  # the merit of a move that the policy does not consider

# Other players are taken to choose less sharply than the policy, and now and then to choose at random.
_OTHERS_TEMPERATURE: Final = 1.5 * LOGIT_SCALE
_RANDOM_MOVE_RATE: Final = 0.15

_MOST_AMONG: Final[i64] = 63
_MOST_WANTED: Final[i64] = 31
_MOST_HELD: Final[i64] = 15
_CHANCES_OF_NONE: Final = bytearray(64 * 32 * 16)  # each chance plus 1, or 0 until it is needed
_CLOCK: Final[Callable[[], float]] = perf_counter


class OutOfTime(Exception):
    """The clock ran out in the middle of a simulation."""


@final
class Weight:
    """A feature's weight, linked to that of the `next` feature. Compiled, a link is quicker to read than a list."""

    def __init__(self, value: i64) -> None:
        self.value: Final[i64] = value
        self.next: Weight | None = None


@final
class FeatureSum:
    """Adds up the weighted features of one move after another.

    The first move's features are looked up by name. Later moves reuse those weights, and so must note the same
    features in the same order.

    Attributes:
        rows: For fitting: if it is a list, it gains the features of each move that is judged, by name.
    """

    def __init__(self, name: str, table: str) -> None:
        self.name: Final = name
        self.table: Final = table
        self.rows: list[dict[str, int]] | None = None
        self._by_name: Final[dict[str, int]] = weights_of(name, table)
        self._before_first: Final[Weight] = Weight(0)
        self._latest: Weight = self._before_first
        self._total: i64 = 0

    def begin(self) -> None:
        """Start on a move."""
        self._latest = self._before_first
        self._total = 0
        if self.rows is not None:
            self.rows.append({})
            self._before_first.next = None

    def share(self, feature: str, value: i64) -> None:
        """Note a feature that is in 256ths."""
        weight = self._latest.next
        if weight is None:
            weight = self._look_up(feature, value)
        self._latest = weight
        self._total += weight.value * value

    def count(self, feature: str, value: i64) -> None:
        """Note a feature that is a whole number."""
        self.share(feature, value * CERTAIN)

    def flag(self, feature: str, holds: bool) -> None:
        """Note whether something is so."""
        self.count(feature, holds)

    def merit(self) -> i64:
        """Return what the move's features add up to."""
        return self._total

    def _look_up(self, feature: str, value: i64) -> Weight:
        if self.rows is not None:
            self.rows[-1][feature] = value
        weight = Weight(self._by_name.get(feature, 0))
        self._latest.next = weight
        return weight


class Policy(Generic[S, M]):
    """Judges the moves of one engine. It is given full positions, but reads only what the mover may know.

    Merits are whole numbers, so that the compiled and uncompiled builds cannot round differently.

    Attributes:
        moves_made: How many moves it has simulated.
    """

    def __init__(self, engine: Engine[S, M]) -> None:
        self._engine: Final = engine
        self.moves_made = 0

    def merits(self, position: S, moves: tuple[M, ...]) -> list[int]:
        """Say how good each of these legal moves looks. Higher is better."""
        raise NotImplementedError

    def advance(self, position: S) -> S | None:
        """Make the first of the moves that look best, or return `None` if the hand is over."""
        moves = self._engine.legal_moves(position)
        if len(moves) == 0:
            return None
        return self._engine.apply(position, moves[0 if len(moves) == 1 else best_of(self.merits(position, moves))])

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
        total += exp(float(merit - top) / _OTHERS_TEMPERATURE)
    odds = exp(float(merits[chosen] - top) / _OTHERS_TEMPERATURE)
    return odds / (total / (1.0 - _RANDOM_MOVE_RATE)) + _RANDOM_MOVE_RATE / float(len(merits))


def chance_of_none(held: i64, wanted: i64, among: i64) -> i64:
    """Return the chance that a seat, holding `held` tiles from `among` so many, has none of `wanted` of those."""
    if not held or not wanted:
        return CERTAIN
    if among > _MOST_AMONG:
        wanted, among = (wanted * _MOST_AMONG + among - 1) // among, _MOST_AMONG
    wanted, held = min(wanted, _MOST_WANTED), min(held, _MOST_HELD)
    at = (among * (_MOST_WANTED + 1) + wanted) * (_MOST_HELD + 1) + held
    chance: i64 = _CHANCES_OF_NONE[at]
    if not chance:
        chance = _CHANCES_OF_NONE[at] = _chance_of_none(held, wanted, among) + 1
    return chance - 1


def _chance_of_none(held: int, wanted: int, among: int) -> int:
    held = min(held, among)
    return CERTAIN * comb(among - wanted, held) // comb(among, held)
