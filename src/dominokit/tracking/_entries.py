"""What a tracker is told: one entry for each step, and the things seen in it."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from dominokit.core._bits import tiles_of
from dominokit.core._moves import AnyMove
from dominokit.core._tiles import Tile
from dominokit.hidden._door import Evidence


class Note(NamedTuple):
    """One thing seen: a move, with the tile that it drew if that was seen, or with no move a seat's `tiles`."""

    seat: int
    move: AnyMove | None
    tiles: int = 0

    def add_to(self, evidence: Evidence[Any], infer: bool = True) -> None:
        """Add it to the evidence. Without `infer`, it shows nothing but a tile laid."""
        if self.move is not None:
            evidence.follow(self.move, self.tiles if infer else 0, infer)
        elif infer:
            evidence.tiles.place(self.seat, self.tiles)


class Entry(NamedTuple):
    """One step of a tracker.

    Attributes:
        kind: A `"late_pass"` follows a block, and is dropped.
        seat: Who moved or showed tiles, or in a deal who leads.
        notes: What it showed. A move comes after any passes that it implied, and a deal shows the tracker's own tiles.
    """

    kind: Literal["deal", "move", "late_pass", "reveal"]
    seat: int = 0
    notes: tuple[Note, ...] = ()

    @property
    def move(self) -> AnyMove | None:
        """The move that was made, if one was."""
        return self.notes[-1].move if self.notes else None

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles that were dealt, drawn or shown."""
        return tiles_of(self.notes[-1].tiles) if self.notes else ()
