# dominokit: compiled
"""What a player of a layout game remembers of the other seats."""

from __future__ import annotations

from typing import Final, final

from dominokit.bots._layout._openings import Openings
from dominokit.bots._policy import NIL, SURE, misses
from dominokit.core._bits import BIT, lowest_tile, tile_count
from dominokit.core._moves import DRAW, PASS
from dominokit.core._native import i64
from dominokit.layout._state import LayoutState

_DRAW: Final = DRAW
_PASS: Final = PASS


@final
class Memory:
    """What a player remembers of the hand up to a state. It is a good guess, where `Evidence` is a proof.

    Attributes:
        lacks: By seat, the tiles that it seems not to hold, since it passed, drew, or made less than they would have.
        put_up: By seat, a bit for each number that it has left showing.
    """

    def __init__(self, state: LayoutState, lacks: list[int], put_up: list[int]) -> None:
        self.state = state
        self.lacks: Final = lacks
        self.put_up: Final = put_up

    def copy(self) -> Memory:
        """Return a memory that stays as this one is now."""
        return Memory(self.state, self.lacks.copy(), self.put_up.copy())

    def follow(self, state: LayoutState, wanted: Openings | None) -> None:
        """Take in the move that led from this state to the next, and any points that a player would have `wanted`."""
        before, move, lacks, put_up = self.state, state._move, self.lacks, self.put_up
        seat, self.state = before._seat, state
        if state._played != before._played:
            ends, were = state._table.arms, before._table.arms
            for end in range(min(len(ends), len(were)) if before._played else len(ends)):
                if not before._played or ends[end].pip != were[end].pip:
                    put_up[seat] = put_up[seat] | BIT[ends[end].pip]
            setup = state._setup
            if wanted is not None and (before._played or not setup.engine.plan(setup.standing).opener_mask):
                tile = lowest_tile(state._played ^ before._played)
                lacks[seat] = lacks[seat] | wanted.passed_over(before._table, state._table, tile)
        elif before._played and (move is _DRAW or move is _PASS):
            # A tile that was drawn and kept may be anything that did not fit.
            known = 0 if before._move is _DRAW else lacks[seat]
            lacks[seat] = known | before._table.tiles if before._phase.forced else 0


@final
class Neighbour:
    """What the mover knows of another seat."""

    def __init__(self) -> None:
        self.held: i64 = 0
        self.possible = 0
        self.among: i64 = 0
        self.put_up: i64 = 0

    def read(self, memory: Memory, seat: int, unseen: int) -> None:
        """Look at a seat."""
        self.held = tile_count(memory.state._held(seat))
        self.possible = unseen & ~memory.lacks[seat]
        self.among = tile_count(self.possible)
        self.put_up = memory.put_up[seat]

    def misses(self, tiles: int) -> i64:
        """Return the chance that it holds none of these tiles."""
        return misses(self.held, tile_count(tiles & self.possible), self.among) if self.held else NIL

    def fitting(self, tiles: int) -> i64:
        """Return the chance that any one tile of its hand is among these."""
        return SURE * tile_count(tiles & self.possible) // self.among if self.among else NIL
