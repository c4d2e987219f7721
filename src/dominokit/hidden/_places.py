# dominokit: compiled
"""Sharing unseen tiles among the places that may hold them: finding one way, and what is possible in any."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Final, final

from dominokit.core._bits import BIT, lowest_tile, nth_tile, tile_count
from dominokit.core._chance import Chance

FIRST_CHOICE: Final = Chance(SimpleNamespace(random=float))  # always 0.0, for choices that cannot change an answer
_FEW_PLACES: Final = 5  # With no more, it is quicker to try every group of them than to match tiles to slots.
_EMPTY: Final = -1  # a slot that has no tile yet


@final
class Places:
    """Tiles to be shared out. A place is some hidden tiles of one seat that are alike, and each of those is a slot.

    Attributes:
        tiles: The tiles.
        allowed: By place, the tiles that may be there. The last place is the boneyard.
        sizes: By place, how many are there.
        seats: By place, whose it is. The boneyard's is the number of seats.
        wanted: Unless it is empty, one of these at least is not in the boneyard.
    """

    def __init__(self, tiles: int, allowed: list[int], sizes: list[int], seats: list[int], wanted: int) -> None:
        self.tiles: Final = tiles
        self.allowed: Final = allowed
        self.sizes: Final = sizes
        self.seats: Final = seats
        self.wanted: Final = wanted

    def slots(self) -> list[int]:
        """List the place of each slot. A boneyard that takes anything needs none: it has what is left."""
        count = len(self.sizes) - int(self.allowed[-1] == self.tiles)
        return [place for place in range(count) for _ in range(self.sizes[place])]

    def is_roomy(self) -> bool:
        """Say whether no tile is wanted, and the places could choose in turn without any running out of tiles."""
        needed = 0
        for count, size in sorted([(tile_count(self.allowed[at]), self.sizes[at]) for at in range(len(self.sizes))]):
            needed += size
            if count < needed:
                return False
        return not self.wanted

    def fill(self, chance: Chance) -> list[int] | None:
        """Choose a tile for each slot, or return `None` if there is no way. Every way can come up, but not evenly."""
        slots = [self.allowed[place] for place in self.slots()]
        filling = _Filling(self.tiles, slots, chance)
        if not filling.complete():
            return None
        if self.wanted and not self.wanted & ~filling.free:
            takers = [slot for slot in range(len(slots)) if slots[slot] & self.wanted]
            if not takers:
                return None
            slot = takers[chance.below(len(takers))]
            filling.held[slot] = lowest_tile(chance.some(slots[slot] & self.wanted, 1))
        return filling.held

    def shares(self, filling: list[int]) -> list[int]:
        """Return each place's tiles, given each slot's."""
        shares, places = [0] * len(self.sizes), self.slots()
        for slot in range(len(places)):
            shares[places[slot]] |= BIT[filling[slot]]
        shares[-1] |= self.tiles & ~sum(shares)
        return shares

    def possible(self) -> list[int] | None:
        """Return the tiles that each place has in some way of sharing, or `None` if there is no way."""
        allowed = self.allowed
        if self.wanted:
            # With two slots that can take a wanted tile, either is free to take any other.
            takers = [at for at in range(len(allowed) - 1) if allowed[at] & self.wanted and self.sizes[at]]
            if len(takers) == 1 and self.sizes[takers[0]] == 1:
                allowed = allowed[:]
                allowed[takers[0]] &= self.wanted
        possible = self._by_groups(allowed) if len(allowed) <= _FEW_PLACES else self._by_matching(allowed)
        if possible is not None and allowed[-1] == self.tiles:
            possible[-1] = self.tiles
        return possible

    def _by_groups(self, allowed: list[int]) -> list[int] | None:
        """Try each group of places: one that allows just as many tiles as it holds leaves none of them to the rest."""
        possible = [allowed[at] if self.sizes[at] else 0 for at in range(len(allowed))]
        return possible if self._narrow(possible, allowed, 0, 0, 0) else None

    def _narrow(self, possible: list[int], allowed: list[int], group: int, tiles: int, needed: int) -> bool:
        """Try the groups that add later places to this one, and say whether each allows enough tiles.

        `group` has a bit for each of its places, which together allow `tiles` and hold `needed` of them.
        """
        for place in range(group.bit_length(), len(allowed)):
            if self.sizes[place]:
                larger, shared, size = group | 1 << place, tiles | allowed[place], needed + self.sizes[place]
                spare = tile_count(shared) - size
                for other in range(0 if spare else len(allowed)):
                    if not larger >> other & 1:
                        possible[other] = possible[other] & ~shared
                if spare < 0 or not self._narrow(possible, allowed, larger, shared, size):
                    return False
        return True

    def _by_matching(self, allowed: list[int]) -> list[int] | None:
        places = self.slots()
        filling = _Filling(self.tiles, [allowed[place] for place in places], FIRST_CHOICE)
        if not filling.complete():
            return None
        possible = [0] * len(self.sizes)
        for place, tiles in zip(places, filling.alternatives(), strict=True):
            possible[place] = possible[place] | tiles
        return possible

    def merged(self) -> tuple[Places, list[int]]:
        """Join places that allow the same tiles, whoever's they are, to keep a count small. Say where each went."""
        masks: list[int] = []
        sizes: list[int] = []
        went_to: list[int] = []
        for place in range(len(self.sizes)):
            mask = self.allowed[place] if self.sizes[place] else 0
            apart = self.wanted != 0 and place == len(self.sizes) - 1
            at = len(masks) if apart or mask not in masks else masks.index(mask)
            if at == len(masks):
                masks.append(mask)
                sizes.append(0)
            sizes[at] += self.sizes[place]
            went_to.append(at)
        return Places(self.tiles, masks, sizes, [], self.wanted), went_to


@final
class _Filling:
    """A matching of slots to tiles, grown by moving other slots on when one finds nothing free."""

    def __init__(self, tiles: int, slots: list[int], chance: Chance) -> None:
        self.slots: Final = slots
        self.chance: Final = chance
        self.held: Final[list[int]] = [_EMPTY] * len(slots)
        self.free = tiles
        self.tried = 0

    def complete(self) -> bool:
        """Fill every slot, the choosiest first, and say whether that could be done."""
        for _, slot in sorted([(tile_count(self.slots[at]), at) for at in range(len(self.slots))]):
            self.tried = 0
            if not self._fill(slot):
                return False
        return True

    def _fill(self, slot: int) -> bool:
        options = self.slots[slot] & self.free
        if options:
            tile = nth_tile(options, self.chance.below(tile_count(options)))
            self.free ^= BIT[tile]
            self.held[slot] = tile
            return True
        for other in range(len(self.slots)):
            tile = self.held[other]
            if tile != _EMPTY and self.slots[slot] & ~self.tried & BIT[tile]:
                self.tried |= BIT[tile]
                if self._fill(other):
                    self.held[slot] = tile
                    return True
        return False

    def alternatives(self) -> list[int]:
        """Return the tiles that each slot has in some complete matching.

        A slot can take another's tile if that one can take a third's, and so on, until one takes the tile that was
        given up or a tile that no slot has.
        """
        slots, held, reach = self.slots, self.held, list(self.slots)
        for through in range(len(slots)):
            bit, further = BIT[held[through]], reach[through]
            for at in range(len(slots)):
                if reach[at] & bit:
                    reach[at] = reach[at] | further  # Compiled, `|=` would box both.
        possible: list[int] = []
        for at in range(len(slots)):
            freed, ends = self.free, self.free | BIT[held[at]]
            for other in range(len(slots)):
                if reach[other] & ends:
                    freed |= BIT[held[other]]
            possible.append(slots[at] & freed)
        return possible
