# dominokit: compiled
"""Sharing out unseen tiles so that every way is equally likely: by counting the ways, or else by trial."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import Final, final

from dominokit.core._bits import BIT, indexes_of, tile_count
from dominokit.core._chance import Chance, impossible_view
from dominokit.hidden._places import Places

# Counting is sure to finish, but its cost multiplies with each place. Past this many steps, trial goes first.
_QUICK_TO_COUNT: Final = 600
_SLOW_TO_COUNT: Final = 40_000
_NO_DEPTH: Final = -1


@final
class UniformDealer:
    """Shares out the tiles of some `Places` as often as it is asked. What it counts for one deal serves the next."""

    def __init__(self, places: Places) -> None:
        merged, went_to = places.merged()
        ways = Ways(merged)
        self._sizes: Final = places.sizes
        self._merged: Final[Places] = merged
        self._went_to: Final[list[int]] = went_to
        self._ways: Final[Ways] = ways
        self._steps: Final[int] = ways.steps()

    def choose(self, chance: Chance) -> list[int]:
        """Return each place's tiles."""
        pools, room, sizes = self._pools(chance), list(self._merged.sizes), self._sizes
        shares: list[int] = []
        for place in range(len(sizes)):
            at = self._went_to[place]
            share = pools[at] if room[at] == sizes[place] else chance.some(pools[at], sizes[place])
            pools[at], room[at] = pools[at] ^ share, room[at] - sizes[place]
            shares.append(share)
        return shares

    def _pools(self, chance: Chance) -> list[int]:
        if self._steps > _QUICK_TO_COUNT:
            pools = deal_by_trial(self._merged, chance)
            if pools:
                return pools
            # This refuses a case that has no deal at all, and is the answer in one that no real hand comes near.
            filling = self._merged.fill(chance)
            if filling is None:
                raise impossible_view()
            if self._steps > _SLOW_TO_COUNT:
                return self._merged.shares(filling)
        return self._ways.choose(chance)


def count_ways(places: Places) -> float:
    """Count the ways among which a `UniformDealer` chooses when nothing is wanted."""
    return _count_ways(places.tiles, tuple(places.allowed), tuple(places.sizes))


@lru_cache(maxsize=256)
def _count_ways(tiles: int, allowed: tuple[int, ...], sizes: tuple[int, ...]) -> float:
    ways = Ways(Places(tiles, list(allowed), list(sizes), [], 0))
    count = ways.count(0, 0) * math.factorial(tile_count(ways.free))
    for size in sizes:
        count /= math.factorial(size)
    return count


@final
class Ways:
    """Counts the ways to seat tiles in numbered slots, and so picks one of them uniformly.

    Tiles that may go anywhere come last and fill what is left, in equally many ways whatever came
    before, so only the restricted tiles are counted. A `key` numbers how full each place is.
    """

    def __init__(self, places: Places) -> None:
        tiles, allowed, room, wanted = places.tiles, places.allowed, places.sizes, places.wanted
        free = tiles & ~wanted
        strides: list[int] = []
        stride = 1
        for place in range(len(room)):
            if room[place]:
                free &= allowed[place]
            strides.append(stride)
            stride *= room[place] + 1
        order = indexes_of(wanted) + indexes_of(tiles & ~wanted & ~free)
        self.free: Final[int] = free
        self.order: Final[list[int]] = order
        self.places: Final[list[list[int]]] = [
            [place for place in range(len(room)) if allowed[place] & BIT[tile]] for tile in order
        ]
        self.room: Final[list[int]] = list(room)
        self.strides: Final[list[int]] = strides
        self.after_wanted: Final[int] = tile_count(wanted) if wanted else _NO_DEPTH
        self.last_room: Final[int] = room[-1]
        self.known: Final[dict[int, float]] = {}

    def steps(self) -> int:
        """Bound the number of part-filled states that counting visits."""
        paths = 1
        for places in self.places:
            paths *= len(places)
        return min(paths, self.strides[-1] * (self.last_room + 1))

    def count(self, depth: int, key: int) -> float:
        room = self.room
        if depth == self.after_wanted and self.last_room - room[-1] == depth:
            return 0.0
        if depth == len(self.order):
            return 1.0
        known = self.known.get(key)
        if known is not None:
            return known
        ways = 0.0
        for place in self.places[depth]:
            ways += self.through(depth, key, place)
        self.known[key] = ways
        return ways

    def through(self, depth: int, key: int, place: int) -> float:
        slots = self.room[place]
        if not slots:
            return 0.0
        self.room[place] = slots - 1
        ways = self.count(depth + 1, key + self.strides[place])
        self.room[place] = slots
        return ways * slots

    def choose(self, chance: Chance) -> list[int]:
        room = self.room
        before, shares, key = list(room), [0] * len(room), 0
        for depth in range(len(self.order)):
            places = self.places[depth]
            place = places[chance.weighted([self.through(depth, key, other) for other in places])]
            shares[place], room[place] = shares[place] | BIT[self.order[depth]], room[place] - 1
            key += self.strides[place]
        rest = chance.shuffled(self.free)
        left = len(rest)
        for place in range(len(room)):
            share = shares[place]
            for _ in range(room[place]):
                left -= 1
                share |= BIT[rest[left]]
            shares[place], room[place] = share, before[place]
        return shares


_TRIES: Final = 2000
_BALANCING_ROUNDS: Final = 4


def deal_by_trial(places: Places, chance: Chance) -> list[int]:
    """Return each place's tiles, every way being equally likely, or nothing if every try fails."""
    steps = _steps(places.tiles, places.allowed, places.sizes)
    for _ in range(_TRIES if steps else 0):
        shares = _attempt(steps, list(places.sizes), chance)
        if shares and (not places.wanted or places.wanted & ~shares[-1]):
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
