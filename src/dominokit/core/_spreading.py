# dominokit: compiled
"""Spreading unseen tiles uniformly over the places that may hold them."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import BIT, indexes_of, tile_count
from dominokit.core._chance import Chance, impossible_view
from dominokit.core._guessing import guess_spread

# Counting is sure to finish, but its cost multiplies with each place. Past this many steps, guessing goes first.
_QUICK_TO_COUNT: Final = 600


def spread_evenly(tiles: int, allowed: list[int], sizes: list[int], wanted: int, chance: Chance) -> list[int]:
    """Share out all the tiles, `sizes[n]` of `allowed[n]` to place `n`, every way being equally likely.

    The last place is the boneyard. If `wanted` is not empty, one of its tiles at least goes elsewhere.
    """
    # Places that allow the same tiles are one place until the end, which keeps the count small.
    masks: list[int] = []
    room: list[int] = []
    merged: list[int] = []
    for place in range(len(allowed)):
        mask = allowed[place] & tiles if sizes[place] else 0
        apart = wanted != 0 and place == len(allowed) - 1
        at = len(masks) if apart or mask not in masks else masks.index(mask)
        if at == len(masks):
            masks.append(mask)
            room.append(0)
        room[at] += sizes[place]
        merged.append(at)
    ways = _Ways(tiles, masks, room, wanted)
    pools = guess_spread(tiles, masks, room, wanted, chance) if ways.steps() > _QUICK_TO_COUNT else []
    if not pools:
        pools = ways.choose(chance)
    shares: list[int] = []
    for place in range(len(allowed)):
        at = merged[place]
        share = pools[at] if room[at] == sizes[place] else chance.some(pools[at], sizes[place])
        pools[at] ^= share
        room[at] -= sizes[place]
        shares.append(share)
    return shares


@final
class _Ways:
    """Counts the ways to seat tiles in numbered slots, and so picks one of them uniformly.

    Tiles that may go anywhere come last and fill what is left, in equally many ways whatever came
    before, so only the restricted tiles are counted.
    """

    def __init__(self, tiles: int, allowed: list[int], room: list[int], wanted: int) -> None:
        free = tiles & ~wanted
        strides: list[int] = []
        stride = 1
        for place in range(len(room)):
            if room[place]:
                free &= allowed[place]
            strides.append(stride)
            stride *= room[place] + 1
        if sum(room) != tile_count(tiles):
            raise impossible_view()
        order = indexes_of(tiles & wanted) + indexes_of(tiles & ~wanted & ~free)
        self.free: Final[int] = free
        self.order: Final[list[int]] = order
        self.places: Final[list[list[int]]] = [
            [place for place in range(len(room)) if allowed[place] & BIT[tile]] for tile in order
        ]
        self.room: Final[list[int]] = list(room)
        self.strides: Final[list[int]] = strides
        self.wanted: Final[int] = tile_count(tiles & wanted) if wanted else -1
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
        if depth == self.wanted and self.last_room - room[-1] == depth:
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
        shares = [0] * len(room)
        key = 0
        if self.wanted == 0:
            raise impossible_view()
        for depth in range(len(self.order)):
            places = self.places[depth]
            place = places[chance.weighted([self.through(depth, key, other) for other in places])]
            shares[place] |= BIT[self.order[depth]]
            room[place] -= 1
            key += self.strides[place]
        rest = chance.shuffled(self.free)
        for place in range(len(room)):
            for _ in range(room[place]):
                shares[place] |= BIT[rest.pop()]
        return shares
