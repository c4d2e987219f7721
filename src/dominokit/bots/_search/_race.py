"""Sharing simulations among rival moves.

Every rival is tried on the same deals, so the luck of the deal cancels out. Each is measured against
the favourite, the move that the rules of thumb would make, which stands unless it is beaten by more
than the noise. The worse half of the others drop out at each stage.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Final, Generic, TypeVar

from dominokit.bots._search._allowance import Allowance, OutOfTime

T = TypeVar("T")

CAUTION: Final = 0.8  # the standard errors by which a challenger must usually lead
_SETTLED: Final = 3.5  # standard errors that end the doubt
_DEALS_BETWEEN_TESTS: Final = 16
_DEALS_TO_CALL_LEVEL: Final = 64
_FEWEST_TRIES: Final = 6  # a small allowance is kept for as many rivals as can have this many each


class _Challenger(Generic[T]):
    """A rival's weighted gains over the favourite."""

    __slots__ = ("caution", "gain", "rival", "squares", "weight")

    def __init__(self, rival: T, caution: float) -> None:
        self.rival, self.caution = rival, caution
        self.weight = self.gain = self.squares = 0.0

    def lead(self, errors: float = 0.0) -> float:
        """Return the mean gain, less so many standard errors."""
        return (self.gain - errors * math.sqrt(self.squares)) / self.weight if self.weight else 0.0


def race(
    rivals: Mapping[T, float],
    deal: Callable[[], tuple[Any, float]],
    worth: Callable[[Any, T], float],
    allowance: Allowance,
    unknown: float,
    until: float = 1.0,
    most_deals: float = math.inf,
) -> list[tuple[T, float]]:
    """Rank rivals, best first, each with its estimate.

    Args:
        rivals: What to try, the favourite first and then in order of promise, each with the standard
            errors by which it must lead the favourite.
        deal: Gives a sampled state, and how much it should count.
        worth: Simulates one rival on one state.
        allowance: What may be spent.
        unknown: The estimate to give if there is no time to try anything.
        until: The share of the allowance at which to stop.
        most_deals: How many deals are worth trying, if few are possible.
    """
    favourite, *others = rivals
    everyone = [_Challenger(rival, rivals[rival]) for rival in others]
    begun = allowance.spent()
    width = int(min(len(everyone), max((until - begun) * allowance.iterations / _FEWEST_TRIES, 1)))
    running, dropped = everyone[:width], everyone[width:]
    stages, stage, deals = max(width - 1, 0).bit_length() + 1, 1, 0
    total = weights = 0.0
    with suppress(OutOfTime):
        while deals < most_deals and (spent := allowance.spent()) < until:
            state, weight = deal()
            base = worth(state, favourite)
            gains = [weight * (worth(state, challenger.rival) - base) for challenger in running]
            total, weights, deals = total + weight * base, weights + weight, deals + 1
            for challenger, gain in zip(running, gains, strict=True):
                challenger.weight += weight
                challenger.gain += gain
                challenger.squares += gain * gain
            if stage < stages and spent - begun >= (until - begun) * stage / stages:
                running.sort(key=lambda challenger: -challenger.lead(challenger.caution - CAUTION))
                keep, stage = -(-width >> stage), stage + 1
                running, dropped = running[:keep], running[keep:] + dropped
            if everyone and deals % _DEALS_BETWEEN_TESTS == 0:
                dropped = [challenger for challenger in running if challenger.lead(-_SETTLED) < 0] + dropped
                running = [challenger for challenger in running if challenger.lead(-_SETTLED) >= 0]
                if _is_settled(running, deals):
                    break
    return _ranking(favourite, total / weights if weights else unknown, running, dropped)


def _is_settled(running: list[_Challenger[T]], deals: int) -> bool:
    if len(running) == 1 and running[0].lead(_SETTLED) > 0:
        return True
    return not running or (deals >= _DEALS_TO_CALL_LEVEL and not any(challenger.squares for challenger in running))


def _ranking(
    favourite: T, base: float, running: list[_Challenger[T]], dropped: list[_Challenger[T]]
) -> list[tuple[T, float]]:
    """Put the winner first. A loser that had better luck, on fewer deals or within the noise, is shown level."""
    winner = max(running, key=lambda challenger: challenger.lead(challenger.caution), default=None)
    if winner is not None and winner.lead(winner.caution) <= 0:
        winner = None
    best = base if winner is None else base + winner.lead()
    ranked = [(favourite, base)] if winner is None else [(winner.rival, best), (favourite, base)]
    ranked += [
        (other.rival, min(base + other.lead(), best))
        for other in running + dropped
        if other.weight and other is not winner
    ]
    ranked.sort(key=lambda entry: -entry[1])
    ranked += [(other.rival, ranked[-1][1]) for other in running + dropped if not other.weight]
    return [(rival, min(max(estimate, 0.0), 1.0)) for rival, estimate in ranked]
