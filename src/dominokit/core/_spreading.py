# dominokit: compiled
"""Spreading unseen tiles at random over the places that may hold them."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.core._bits import BIT, indexes_of, nth_tile, tile_count
from dominokit.core._errors import DominoError


def impossible_view() -> DominoError:
    """Refuse to sample a view that no real hand gives."""
    return DominoError("no deal agrees with this view; sample the views that game.view returns, unchanged")


@final
class Chance:
    """Choices made from a caller's generator."""

    __slots__ = ("_random",)

    def __init__(self, rng: Any) -> None:
        self._random: Final[Any] = rng.random

    def fraction(self) -> float:
        """Choose from 0 up to 1."""
        value: float = self._random()
        return value

    def below(self, n: int) -> int:
        """Choose from 0 to `n - 1`."""
        return int(self.fraction() * n)

    def weighted(self, weights: list[float]) -> int:
        """Choose an index in proportion to its weight."""
        total = 0.0
        for weight in weights:
            total += weight
        if total <= 0.0:
            raise impossible_view()
        left = self.fraction() * total
        chosen = 0
        for at in range(len(weights)):
            if weights[at] > 0.0:
                chosen = at
                left -= weights[at]
                if left < 0.0:
                    break
        return chosen

    def shuffled(self, tiles: int) -> list[int]:
        """List a mask's tiles in random order."""
        order = indexes_of(tiles)
        for place in range(len(order) - 1, 0, -1):
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return order

    def some(self, tiles: int, count: int) -> int:
        """Choose `count` of a mask's tiles."""
        pool = indexes_of(tiles)
        if count > len(pool):
            raise impossible_view()
        chosen = 0
        for _ in range(count):
            at = self.below(len(pool))
            chosen |= BIT[pool[at]]
            pool[at] = pool[-1]
            pool.pop()
        return chosen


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
    pools = _Ways(tiles, masks, room, wanted).choose(chance)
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


def fill_slots(tiles: int, slots: list[int], wanted: int, chance: Chance) -> list[int]:
    """Give each slot a different tile that it allows, at random. Every way can come up, but not equally often.

    If `wanted` is not empty, one of its tiles at least is used.
    """
    filling = _Filling(tiles, slots, chance)
    for _, slot in sorted([(tile_count(slots[at] & tiles), at) for at in range(len(slots))]):
        filling.tried = 0
        if not filling.fill(slot):
            raise impossible_view()
    if wanted and not wanted & tiles & ~filling.free:
        takers = [slot for slot in range(len(slots)) if slots[slot] & wanted & tiles]
        if not takers:
            raise impossible_view()
        slot = takers[chance.below(len(takers))]
        filling.held[slot] = chance.some(slots[slot] & wanted & tiles, 1).bit_length() - 1
    return filling.held


@final
class _Filling:
    """A matching of slots to tiles, grown by moving other slots on when one finds nothing free."""

    def __init__(self, tiles: int, slots: list[int], chance: Chance) -> None:
        self.slots: Final = slots
        self.chance: Final = chance
        self.held: Final[list[int]] = [-1] * len(slots)
        self.free = tiles
        self.tried = 0

    def fill(self, slot: int) -> bool:
        options = self.slots[slot] & self.free
        if options:
            tile = nth_tile(options, self.chance.below(tile_count(options)))
            self.free ^= BIT[tile]
            self.held[slot] = tile
            return True
        for other in range(len(self.slots)):
            tile = self.held[other]
            if tile >= 0 and self.slots[slot] & ~self.tried & BIT[tile]:
                self.tried |= BIT[tile]
                if self.fill(other):
                    self.held[slot] = tile
                    return True
        return False
