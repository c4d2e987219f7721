# dominokit: compiled
"""What a player of a layout game remembers of the other seats."""

from __future__ import annotations

from typing import Final, final

from dominokit.bots._layout._scoring_plays import ScoringPlays
from dominokit.bots._policy import CERTAIN, ZERO, chance_of_none
from dominokit.core._bits import BIT, lowest_tile, tile_count
from dominokit.core._moves import DRAW, PASS
from dominokit.core._native import i64
from dominokit.layout._door import LayoutPosition

_DRAW: Final = DRAW
_PASS: Final = PASS


@final
class PlayMemory:
    """What a player remembers of the hand up to a position. It is a good guess, and not a proof.

    Attributes:
        lacks: By seat, the tiles that it seems not to hold, since it passed, drew, or made less than they would have.
        numbers_shown: By seat, a bit for each number that it has left showing.
    """

    def __init__(self, position: LayoutPosition, lacks: list[int], numbers_shown: list[int]) -> None:
        self.position = position
        self.lacks: Final = lacks
        self.numbers_shown: Final = numbers_shown

    def copy(self) -> PlayMemory:
        """Return a memory that stays as this one is now."""
        return PlayMemory(self.position, self.lacks.copy(), self.numbers_shown.copy())

    def follow(self, position: LayoutPosition, wanted: ScoringPlays | None) -> None:
        """Take in the move that leads to the next position, and any points that a player would have `wanted`."""
        before, move, lacks, numbers_shown = self.position, position.move, self.lacks, self.numbers_shown
        seat, self.position = before.seat, position
        if position.played != before.played:
            ends, were = position.table.arms, before.table.arms
            for end in range(min(len(ends), len(were)) if before.played else len(ends)):
                if not before.played or ends[end].pip != were[end].pip:
                    numbers_shown[seat] = numbers_shown[seat] | BIT[ends[end].pip]
            if wanted is not None:
                tile = lowest_tile(position.played ^ before.played)
                lacks[seat] = lacks[seat] | wanted.passed_over(before, position.table, tile)
        elif before.played and (move is _DRAW or move is _PASS):
            # A tile that was drawn and kept may be anything that did not fit.
            known = 0 if before.move is _DRAW else lacks[seat]
            lacks[seat] = known | before.table.tiles if move in before.phase.forced else 0


@final
class Neighbour:
    """What the mover knows of another seat."""

    def __init__(self) -> None:
        self.held: i64 = 0
        self.possible = 0
        self.among: i64 = 0
        self.numbers_shown: i64 = 0

    def read(self, memory: PlayMemory, seat: int, unseen: int) -> None:
        """Look at a seat."""
        self.held = tile_count(memory.position.held(seat))
        self.possible = unseen & ~memory.lacks[seat]
        self.among = tile_count(self.possible)
        self.numbers_shown = memory.numbers_shown[seat]

    def chance_of_none(self, tiles: int) -> i64:
        """Return the chance that it holds none of these tiles."""
        return chance_of_none(self.held, tile_count(tiles & self.possible), self.among) if self.held else ZERO

    def fitting(self, tiles: int) -> i64:
        """Return the chance that any one tile of its hand is among these."""
        return CERTAIN * tile_count(tiles & self.possible) // self.among if self.among else ZERO
