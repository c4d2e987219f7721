# dominokit: compiled
"""Sharing out tiles when pips have been called: filling slots so that some groups of them have known sums."""

from __future__ import annotations

import math
from random import Random
from typing import Final, NamedTuple, final

from dominokit.core._bits import BIT, PIPS, indexes_of, lowest_tile, pips_in
from dominokit.core._chance import Chance
from dominokit.hidden._places import Places

_FIRST_STEPS: Final = 200  # Each fresh start may take half as many again.
_MOST_STEPS: Final = 60_000  # to find a deal
_MOST_STEPS_A_TILE: Final = 2_000  # to find whether a seat can hold one tile


class Total(NamedTuple):
    """A seat's slots before number `end`, but for those of its earlier totals, add up to `pips`."""

    seat: int
    end: int
    pips: int


@final
class _Group:
    """Slots whose pips have a known sum.

    Attributes:
        count, pips: How many are still empty, and what those must add up to.
        sums: By tile in the order of search, and by count, a bit for each sum that it and later tiles can make.
        mean: By tile, the mean pips of it and the later tiles that the group allows.
    """

    def __init__(self, order: list[int], allowed: int, count: int, pips: int) -> None:
        sums, mean, seen, total = [[1] + [0] * count], [0.0], 0, 0
        for tile in reversed(order):
            later = sums[-1]
            if allowed & BIT[tile]:
                later = [1] + [later[size + 1] | later[size] << PIPS[tile] for size in range(count)]
                seen, total = seen + 1, total + PIPS[tile]
            sums.append(later)
            mean.append(total / max(seen, 1))
        self.count = count
        self.pips = pips
        self.sums: Final[list[list[int]]] = sums[::-1]
        self.mean: Final[list[float]] = mean[::-1]

    def can_fill(self, depth: int) -> bool:
        """Say whether the tiles from this one on could fill it, if no other group wanted them."""
        return self.pips >= 0 and self.sums[depth][self.count] >> self.pips & 1 == 1


@final
class _Bin:
    """The slots of one group that allow the same tiles. `supply` counts those, from each tile of the search on."""

    def __init__(self, order: list[int], allowed: int, group: _Group) -> None:
        supply = [0]
        for tile in reversed(order):
            supply.append(supply[-1] + (allowed >> tile & 1))
        self.allowed: Final = allowed
        self.group: Final = group
        self.supply: Final[list[int]] = supply[::-1]
        self.slots: Final[list[int]] = []
        self.room = 0

    def change(self, tile: int, count: int) -> None:
        """Put a tile in, with a `count` of 1, or take it out again with -1."""
        self.room -= count
        self.group.count -= count
        self.group.pips -= count * PIPS[tile]


@final
class TotalSearch:
    """Gives out the tiles, heaviest first, and goes back when a sum is out of reach.

    Some orders of trying waste all their time on one early mistake, so it starts afresh now and then. The choices are
    random but the same every time.
    """

    def __init__(self, places: Places, totals: tuple[Total, ...]) -> None:
        place_of = [place for place in range(len(places.sizes)) for _ in range(places.sizes[place])]
        slots, seats = [places.allowed[place] for place in place_of], [places.seats[place] for place in place_of]
        groups = [_total_of(seats[slot], seats[:slot].count(seats[slot]), totals) for slot in range(len(slots))]
        sums = [total.pips for total in totals]
        order = sorted(indexes_of(places.tiles), key=PIPS.__getitem__, reverse=True)
        self._places: Final = places
        self._place_of: Final[list[int]] = place_of
        # One slot stands for all those of its place and group.
        self._distinct: Final[list[int]] = list({(place_of[at], groups[at]): at for at in range(len(slots))}.values())
        self._order: Final[list[int]] = order
        self._groups: Final[list[_Group]] = []
        self._bins: Final[list[_Bin]] = []
        # The slots that have no total are one more group, with the pips that are left.
        for number, pips in enumerate([*sums, pips_in(places.tiles) - sum(sums)]):
            own, allowed = [slot for slot in range(len(slots)) if groups[slot] == number], 0
            for slot in own:
                allowed |= slots[slot]
            self._groups.append(_Group(order, allowed, len(own), pips))
            bins = {mask: _Bin(order, mask, self._groups[-1]) for mask in dict.fromkeys([slots[slot] for slot in own])}
            for slot in own:
                bins[slots[slot]].slots.append(slot)
                bins[slots[slot]].room += 1
            self._bins.extend(bins.values())
        self._chance: Final = Chance(Random(0))
        self._filling: Final[list[int]] = [0] * len(slots)
        self._dead_ends: set[tuple[int, ...]] = set()
        self._steps = 0
        self._given = 0
        self._gave_up = False  # The last search ran out of steps, and so proved nothing.

    def fill(self) -> list[int] | None:
        """Do as `Places.fill` does. `None` may also mean that the search gave up."""
        places, filling = self._places, self._find(_MOST_STEPS)
        if filling is not None and places.wanted and not places.wanted & ~places.shares(filling)[-1]:
            for slot in self._distinct:
                place = self._place_of[slot]
                for tile in indexes_of(places.allowed[place] & places.wanted if place < len(places.sizes) - 1 else 0):
                    filling = self._find_with(tile, slot, _MOST_STEPS_A_TILE)
                    if filling is not None:
                        return filling[: len(places.slots())]
            return None
        return None if filling is None else filling[: len(places.slots())]

    def possible(self) -> list[int] | None:
        """Do as `Places.possible` does. A tile counts as possible if the search for it gave up."""
        places, filling = self._places, self._find(_MOST_STEPS)
        candidates = places.possible()
        if filling is None or candidates is None:
            return None
        # Tiles of equal pips that may go to the same places can change places with each other.
        kinds = [(PIPS[tile], tuple([mask & BIT[tile] != 0 for mask in places.allowed])) for tile in self._order]
        twins = {
            tile: sum([BIT[self._order[at]] for at in range(len(kinds)) if kinds[at] == kind])
            for tile, kind in zip(self._order, kinds, strict=True)
        }
        found = [0] * len(places.sizes)
        self._mark(found, filling, twins)
        for slot in self._distinct:
            place = self._place_of[slot]
            untried = candidates[place] & ~found[place]
            while untried:
                tile = lowest_tile(untried)
                self._mark(found, self._find_with(tile, slot, _MOST_STEPS_A_TILE) or [], twins)
                if self._gave_up:
                    found[place] |= twins[tile]
                untried &= ~found[place] & ~twins[tile]
        return found

    def _mark(self, found: list[int], filling: list[int], twins: dict[int, int]) -> None:
        for slot in range(len(filling)):
            found[self._place_of[slot]] |= twins[filling[slot]]

    def _find(self, most_steps: int) -> list[int] | None:
        """Return a tile for each slot, or `None` if no way was found."""
        self._dead_ends, steps, spent = set(), _FIRST_STEPS, 0
        while spent < most_steps:
            self._steps, self._gave_up = steps, False
            if self._place(0):
                return list(self._filling)
            if not self._gave_up:
                break
            steps, spent = steps * 3 // 2, spent + steps
        return None

    def _find_with(self, tile: int, slot: int, most_steps: int) -> list[int] | None:
        """Do as `_find`, with a tile in a slot that allows it."""
        chosen = next(each for each in self._bins if slot in each.slots)
        chosen.slots.remove(slot)
        chosen.slots.append(slot)  # A bin is filled from its last slot.
        chosen.change(tile, 1)
        self._filling[slot], self._given = tile, BIT[tile]
        filling = self._find(most_steps)
        chosen.change(tile, -1)
        self._given = 0
        return filling

    def _place(self, depth: int) -> bool:
        if not all(group.can_fill(depth) for group in self._groups):
            return False
        if depth == len(self._order):
            return True
        tile = self._order[depth]
        if self._given == BIT[tile]:
            return self._place(depth + 1)
        key = tuple([each.room for each in self._bins] + [group.pips for group in self._groups])
        if key in self._dead_ends:
            return False
        self._steps -= 1
        for chosen in self._options(depth):
            if self._steps < 0:
                break
            chosen.change(tile, 1)
            self._filling[chosen.slots[chosen.room]] = tile
            found = self._place(depth + 1)
            chosen.change(tile, -1)
            if found:
                return True
        self._gave_up = self._steps < 0
        if not self._gave_up:
            self._dead_ends.add(key)
        return False

    def _options(self, depth: int) -> list[_Bin]:
        """List where a tile may go. A bin short of tiles, or whose group needs heavy ones, tends to be first."""
        ranked: list[tuple[float, int]] = []
        for at in range(len(self._bins)):
            each = self._bins[at]
            if each.room > each.supply[depth]:
                return []
            if each.room and each.allowed & BIT[self._order[depth]]:
                heaviness = (each.group.pips / each.group.count + 0.5) / (each.group.mean[depth] + 0.5)
                weight = each.room / (each.supply[depth] - each.room + 0.01) * heaviness**4
                ranked.append((-math.log(1.0 - self._chance.fraction()) / weight, at))
        return [self._bins[at] for _, at in sorted(ranked)]


def _total_of(seat: int, slot: int, totals: tuple[Total, ...]) -> int:
    """Return the index of the total in which a seat's slot counts, or the index after the last."""
    for at in range(len(totals)):
        if totals[at].seat == seat and slot < totals[at].end:
            return at
    return len(totals)
