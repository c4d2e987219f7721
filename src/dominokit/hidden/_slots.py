# dominokit: compiled
"""Choosing hidden tiles when drawing has given each one its own possibilities."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import BIT, nth_tile, tile_count
from dominokit.core._chance import Chance, impossible_view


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


def possible_in_slots(tiles: int, slots: list[int], filled: list[int]) -> list[int]:
    """Return the tiles that each slot has in some way of filling them all, given one way.

    A slot can take another's tile if that one can take a third's, and so on, until one takes the tile that was given
    up or a tile that no slot has.
    """
    spare = tiles
    for tile in filled:
        spare ^= BIT[tile]
    reach = [slots[at] & tiles for at in range(len(slots))]
    for through in range(len(slots)):
        bit, further = BIT[filled[through]], reach[through]
        for at in range(len(slots)):
            if reach[at] & bit:
                reach[at] = reach[at] | further  # Compiled, `|=` would box both.
    possible: list[int] = []
    for at in range(len(slots)):
        freed, ends = spare, spare | BIT[filled[at]]
        for other in range(len(slots)):
            if reach[other] & ends:
                freed |= BIT[filled[other]]
        possible.append(slots[at] & freed)
    return possible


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
