"""Sharing a budget of simulations among rival moves.

Every rival is tried on the same deals, so the luck of the deal cancels out. Each is measured against the favourite,
the move that the policy would make, and starts as far behind it as the policy thinks it is. The worse half of the
others drop out at each stage.

This module stays uncompiled, so that every simulation passes through code that notices Ctrl-C.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import perf_counter
from typing import Final, Generic, TypeVar

import attrs

from dominokit.bots._policy import OutOfTime
from dominokit.match._door import sendable

S = TypeVar("S")
T = TypeVar("T")
M_co = TypeVar("M_co", covariant=True)

_SETTLED: Final = 3.5  # standard errors that end the doubt
_DEALS_BETWEEN_TESTS: Final = 16
_DEALS_TO_CALL_LEVEL: Final = 96
_FEWEST_TRIES: Final = 6  # a small budget is kept for as many rivals as can have this many each
_SURPRISE: Final = 0.25  # A few deals can agree by luck, so a margin allows for one more that is this far out.


@sendable
@attrs.frozen
class Estimate(Generic[M_co]):
    """What the search makes of one move.

    Attributes:
        move: The move.
        chance: A rough chance, from 0 to 1, that the mover's side goes on to win the match.
        margin: The 95% margin of error that the luck of the simulations puts on `chance`. It is 1 for a move that
            there was no time to try. It does not cover the search's own faults of judgement.

    Example:
        >>> match = Match.start(AllFives(hand_size=2, target=10), deal=Deal.parse(["5-5 6-1", "4-2 3-3"], leader=0))
        >>> best = SearchBot(seed=1, iterations=20).estimate_moves(match.view(0))[0]
        >>> print(best.move, best.chance, best.margin)
        5-5 1.0 0.0
    """

    move: M_co
    chance: float
    margin: float


class MoveBudget:
    """What may be spent on one move: a number of simulations, or else a time by the clock."""

    def __init__(self, iterations: int, seconds: float | None) -> None:
        self._started = perf_counter()
        self._seconds = seconds
        self.iterations = iterations if seconds is None else math.inf
        self.deadline = None if seconds is None else self._started + seconds
        self.used = 0.0

    def spent(self) -> float:
        """Return the share that is gone."""
        return (
            self.used / self.iterations if self._seconds is None else (perf_counter() - self._started) / self._seconds
        )

    def seconds_left(self) -> float | None:
        """Return the time left, or `None` if there is no clock. Raise `OutOfTime` if it has run out."""
        if self.deadline is None:
            return None
        left = self.deadline - perf_counter()
        if left <= 0:
            raise OutOfTime
        return left


class _Candidate(Generic[T]):
    """A rival's weighted results, and its gains over the favourite."""

    __slots__ = ("gain", "gain_squares", "handicap", "rival", "squares", "total", "weight", "weight_squares")

    def __init__(self, rival: T, handicap: float) -> None:
        self.rival, self.handicap = rival, handicap
        self.weight = self.weight_squares = self.total = self.squares = self.gain = self.gain_squares = 0.0

    def add(self, weight: float, worth: float, base: float) -> None:
        gain = weight * (worth - base)
        self.weight += weight
        self.weight_squares += weight * weight
        self.total += weight * worth
        self.squares += weight * worth * worth
        self.gain += gain
        self.gain_squares += gain * gain

    def lead(self, errors: float = 0.0) -> float:
        """Return the mean gain, less so many standard errors."""
        return (self.gain - errors * math.sqrt(self.gain_squares)) / self.weight if self.weight else 0.0

    def promise(self, ordinary: float) -> float:
        """Return the mean gain after the handicap, which counts for less as the deals add up."""
        if not self.weight:
            return 0.0
        difference = min(math.sqrt(self.gain_squares / self.weight_squares), ordinary)
        return (self.gain - self.handicap * difference * self.weight_squares / self.weight) / self.weight

    def margin(self) -> float:
        if not self.weight:
            return 1.0
        deals, mean = self.weight * self.weight / self.weight_squares, self.total / self.weight
        variance = max(self.squares / self.weight - mean * mean, 0.0) + _SURPRISE * _SURPRISE / deals
        return min(1.96 * math.sqrt(variance / deals), 1.0)


def race(
    rivals: Mapping[T, float],
    deal: Callable[[], tuple[S, float]],
    worth: Callable[[S, T], float],
    budget: MoveBudget,
    unknown: float,
    most_deals: float = math.inf,
) -> list[Estimate[T]]:
    """Rank rivals, best first.

    Args:
        rivals: What to try, the favourite first and then in order of promise. Each has a handicap: by how many
            deals of an ordinary difference it starts behind the favourite.
        deal: Gives a sampled state, and how much it should count.
        worth: Simulates one rival on one state.
        budget: What may be spent.
        unknown: The estimate to give if there is no time to try anything.
        most_deals: How many deals there are, if few are possible.
    """
    favourite, *others = [_Candidate(rival, handicap) for rival, handicap in rivals.items()]
    begun = budget.spent()
    width = int(min(len(others), max((1 - begun) * budget.iterations / _FEWEST_TRIES, 1)))
    running, dropped = others[:width], others[width:]
    stages, stage, deals = max(width - 1, 0).bit_length() + 1, 1, 0
    with suppress(OutOfTime):
        while deals < most_deals and (spent := budget.spent()) < 1:
            state, weight = deal()
            base = worth(state, favourite.rival)
            worths = [worth(state, each.rival) for each in running]
            favourite.add(weight, base, base)
            for each, value in zip(running, worths, strict=True):
                each.add(weight, value, base)
            deals += 1
            if stage < stages and spent - begun >= (1 - begun) * stage / stages:
                running = _by_promise(running)
                keep, stage = -(-width >> stage), stage + 1
                running, dropped = running[:keep], running[keep:] + dropped
            if others and deals % _DEALS_BETWEEN_TESTS == 0:
                dropped = [each for each in running if each.lead(-_SETTLED) < 0] + dropped
                running = [each for each in running if each.lead(-_SETTLED) >= 0]
                if _is_settled(running, deals):
                    break
    return _ranking(favourite, running, dropped, unknown, is_exact=deals >= most_deals)


def _by_promise(candidates: list[_Candidate[T]]) -> list[_Candidate[T]]:
    squares = [each.gain_squares / each.weight_squares for each in candidates if each.weight]
    ordinary = math.sqrt(2 * math.fsum(squares) / max(len(squares), 1))
    return sorted(candidates, key=lambda each: -each.promise(ordinary))


def _is_settled(running: list[_Candidate[T]], deals: int) -> bool:
    if len(running) == 1 and running[0].lead(_SETTLED) > 0 and running[0].promise(math.inf) > 0:
        return True
    return not running or (deals >= _DEALS_TO_CALL_LEVEL and not any(each.gain_squares for each in running))


def _ranking(
    favourite: _Candidate[T], running: list[_Candidate[T]], dropped: list[_Candidate[T]], unknown: float, is_exact: bool
) -> list[Estimate[T]]:
    """Put the winner first. A loser that had better luck, on fewer deals or within its handicap, is shown level."""
    winner = max([favourite, *running], key=_Candidate.lead) if is_exact else _by_promise([favourite, *running])[0]
    base = favourite.total / favourite.weight if favourite.weight else unknown
    losers = [each for each in (favourite, *running, *dropped) if each is not winner]
    ranked = [(winner, base + winner.lead())]
    ranked += [(each, base + min(each.lead(), winner.lead())) for each in losers if each.weight]
    ranked.sort(key=lambda entry: -entry[1])
    ranked += [(each, ranked[-1][1]) for each in losers if not each.weight]
    return [
        Estimate(each.rival, min(max(round(chance, 12), 0.0), 1.0), 0.0 if is_exact and each.weight else each.margin())
        for each, chance in ranked
    ]
