# dominokit: compiled
"""The chance that each seat holds each tile, when every deal that agrees counts the same."""

from __future__ import annotations

import math
from typing import Final

from dominokit.core._bits import BIT, indexes_of, tile_count
from dominokit.hidden._model import HiddenTiles
from dominokit.hidden._places import Places
from dominokit.hidden._uniform_deals import Ways

_MOST_STEPS: Final = 2_000_000
_MOST_STEPS_AFTER_DRAWS: Final = 5_000
_BALANCING_ROUNDS: Final = 200
_UNCOUNTED: Final = -1e300  # Such a case is the only one, or else a deal of a large set that all but never comes up.


def odds_by_seat(cases: list[HiddenTiles]) -> list[dict[int, float]]:
    """Return the chance that each seat holds each tile, over all the deals of some cases that do not overlap."""
    weights: list[float] = []
    chances: list[list[tuple[int, dict[int, float]]]] = []
    for tiles in cases:
        held = [(seat, dict.fromkeys(indexes_of(tiles.held[seat]), 1.0)) for seat in range(tiles.players)]
        for places in tiles.sharings():
            possible = places.possible()
            if possible is not None:
                narrowed = Places(places.tiles, possible, places.sizes, places.seats, places.wanted)
                weight, odds = _odds_by_place(narrowed, _MOST_STEPS_AFTER_DRAWS if tiles.draws else _MOST_STEPS)
                weights.append(weight)
                chances.append([*zip(places.seats, odds, strict=True), *held])
    shares = [math.exp(weight - max(weights)) for weight in weights]
    total = math.fsum(shares)
    found: list[dict[int, float]] = [{} for _ in range(cases[0].players + 1)]
    for share, by_seat in zip(shares, chances, strict=True):
        for seat, by_tile in by_seat:
            for tile, chance in by_tile.items():
                found[seat][tile] = found[seat].get(tile, 0.0) + share / total * chance
    return found[:-1]


def _odds_by_place(places: Places, most_steps: int) -> tuple[float, list[dict[int, float]]]:
    """Return the logarithm of the number of ways, and by place the chance of each tile.

    If counting could take more than `most_steps`, or outgrows a float, the chances are estimates.
    """
    merged, went_to = places.merged()
    ways, room = Ways(merged), merged.sizes
    count = math.inf if _steps(ways, room) > most_steps else ways.count(0, 0)
    if math.isinf(count):
        weight, pooled = _UNCOUNTED, _balanced(merged.tiles, merged.allowed, room)
    else:
        weight = math.log(count) + math.lgamma(tile_count(ways.free) + 1)
        for size in places.sizes:
            weight -= math.lgamma(size + 1)
        pooled = _counted(ways, room)
    return weight, [
        {tile: chance * places.sizes[place] / room[at] for tile, chance in pooled[at].items()}
        for place, at in enumerate(went_to)
    ]


def _steps(ways: Ways, room: list[int]) -> int:
    """Bound the states that counting visits: at each tile, the ways to have filled all places but the largest."""
    states = 1
    for size in sorted(room)[:-1]:
        states *= size + 1
    return min(ways.steps(), states * len(ways.order))


def _counted(ways: Ways, room: list[int]) -> list[dict[int, float]]:
    """Seat the tiles in turn, following the chance of every way in which the places may have filled."""
    odds: list[dict[int, float]] = [{} for _ in room]
    reached = {0: 1.0}
    for depth in range(len(ways.order)):
        tile = ways.order[depth]
        after: dict[int, float] = {}
        for key, chance in reached.items():
            for place in range(len(room)):
                ways.room[place] = room[place] - key // ways.strides[place] % (room[place] + 1)
            total = ways.count(depth, key)
            for place in ways.places[depth]:
                through = ways.through(depth, key, place)
                if through > 0.0:
                    step, then = chance * through / total, key + ways.strides[place]
                    odds[place][tile] = odds[place].get(tile, 0.0) + step
                    after[then] = after.get(then, 0.0) + step
        reached = after
    free = indexes_of(ways.free)
    for place in range(len(room)):
        left = 0.0
        for key, chance in reached.items():
            left += chance * (room[place] - key // ways.strides[place] % (room[place] + 1))
        for tile in free if left > 0.0 else []:
            odds[place][tile] = left / len(free)
    return odds


def _balanced(tiles: int, allowed: list[int], room: list[int]) -> list[dict[int, float]]:
    """Estimate the chances by scaling, in turn, each tile's to add up to 1 and each place's to its room."""
    order = indexes_of(tiles)
    homes = [[place for place in range(len(room)) if allowed[place] & BIT[tile]] for tile in order]
    pulls = [float(size) for size in room]
    odds: list[dict[int, float]] = [{} for _ in room]
    for _ in range(_BALANCING_ROUNDS):
        filled = [0.0] * len(room)
        for at in range(len(order)):
            total = 0.0
            for place in homes[at]:
                total += pulls[place]
            for place in homes[at]:
                odds[place][order[at]] = pulls[place] / total
                filled[place] += pulls[place] / total
        pulls = [pulls[place] * room[place] / filled[place] if room[place] else 0.0 for place in range(len(room))]
    return odds
