# dominokit: compiled
"""A uniform spread of tiles by trial, for when there are too many ways to count.

The method is Huber and Law's for sampling matchings. A bound on the ways that are left steers each tile to a
place, and the slack in that bound is the chance of starting again, so every spread that is completed is
exactly as likely as any other.
"""

from __future__ import annotations

import math
from typing import Final, final

from dominokit.core._bits import BIT, indexes_of
from dominokit.core._chance import Chance

_TRIES: Final = 2000
_BALANCING_ROUNDS: Final = 4


def guess_spread(tiles: int, allowed: list[int], room: list[int], wanted: int, chance: Chance) -> list[int]:
    """Return each place's tiles, on the terms of `spread_evenly`, or nothing if every try fails."""
    steps = _steps(tiles, allowed, room)
    for _ in range(_TRIES if steps else 0):
        shares = _attempt(steps, list(room), chance)
        if shares and (not wanted or wanted & tiles & ~shares[-1]):
            return shares
    return []


@final
class _Option:
    """A place that a tile may go to."""

    __slots__ = ("place", "pull", "shrink")

    def __init__(self, place: int, pull: float, shrink: float) -> None:
        self.place: Final = place
        self.pull: Final = pull  # how strongly each empty slot draws the tile
        self.shrink: Final = shrink  # the logarithm of what each slot's bound is multiplied by once it is gone


def _attempt(steps: list[tuple[int, list[_Option]]], room: list[int], chance: Chance) -> list[int]:
    chosen: list[int] = []
    for _, options in steps:
        shrink = 0.0
        for option in options:
            shrink += option.shrink * room[option.place]
        left = chance.fraction() * math.exp(-shrink)
        for option in options:
            left -= option.pull * room[option.place]
            if left < 0.0:
                room[option.place] -= 1
                chosen.append(option.place)
                break
        if left >= 0.0:
            return []
    shares = [0] * len(room)
    for at in range(len(steps)):
        shares[chosen[at]] |= BIT[steps[at][0]]
    return shares


def _steps(tiles: int, allowed: list[int], room: list[int]) -> list[tuple[int, list[_Option]]]:
    """List each tile with its options, or nothing if some tile or place has none."""
    places = [place for place in range(len(room)) if room[place]]
    order = indexes_of(tiles)
    homes = [[place for place in places if allowed[place] & BIT[tile]] for tile in order]
    if not all(homes) or not all(allowed[place] for place in places):
        return []
    weights = _balanced(homes, room)
    heaviest = [0.0] * len(room)
    for at in range(len(order)):
        for place in homes[at]:
            heaviest[place] = max(heaviest[place], weights[at])
    # From the last step back, so that `supply` is what each place can still get after a tile.
    supply = [0.0] * len(room)
    steps: list[tuple[int, list[_Option]]] = []
    for weight, at in sorted([(weights[at], at) for at in range(len(order))]):
        options: list[_Option] = []
        for place in homes[at]:
            share, after = weight / heaviest[place], _bound(supply[place])
            supply[place] += share
            options.append(_Option(place, share / after, math.log(after / _bound(supply[place]))))
        steps.append((order[at], options))
    steps.reverse()
    return steps


def _balanced(homes: list[list[int]], room: list[int]) -> list[float]:
    """Weigh the tiles so that those with few homes are in more demand. Any weights are exact; these fail less."""
    supply = [1.0] * len(room)
    weights: list[float] = []
    for _ in range(_BALANCING_ROUNDS):
        weights, total = [], [0.0] * len(room)
        for places in homes:
            demand = 0.0
            for place in places:
                demand += room[place] / supply[place]
            weights.append(1.0 / demand)
            for place in places:
                total[place] += 1.0 / demand
        supply = total
    return weights


def _bound(supply: float) -> float:
    """Return one slot's factor in the bound on the number of ways."""
    if supply < 1.0:
        return (1.0 + (math.e - 1.0) * supply) / math.e
    return (supply + 0.5 * math.log(supply) + math.e - 1.0) / math.e
