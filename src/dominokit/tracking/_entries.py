"""What a tracker is told: one entry for each step, and the things seen in it."""

from __future__ import annotations

from typing import Any, Literal, NamedTuple

from dominokit.core._bits import tiles_of
from dominokit.core._moves import AnyMove
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import counted, seat_name
from dominokit.hidden._door import Evidence
from dominokit.match._door import Position


class Note(NamedTuple):
    """One thing seen: a move, with the tile that it drew if that was seen; or else a seat's `tiles`, or its `pips`."""

    seat: int
    move: AnyMove | None
    tiles: int = 0
    pips: int | None = None

    def add_to(self, evidence: Evidence[Any], infer: bool = True) -> None:
        """Add it to the evidence. Without `infer`, it shows nothing but a tile laid."""
        if self.move is not None:
            evidence.follow(self.move, self.tiles if infer else 0, infer)
        elif infer and self.pips is not None:
            evidence.tiles.call_pips(self.seat, self.pips)
        elif infer:
            evidence.tiles.place(self.seat, self.tiles)


class Entry(NamedTuple):
    """One step of a tracker. A hand begins with a `"deal"`, a `"misdeal"` or a `"position"`.

    Attributes:
        kind: A `"late_pass"` follows a block, and is dropped.
        seat: Whom it is about, or who leads the hand that it begins.
        notes: What it showed. A move comes after any passes that it implied, and a deal shows the tracker's own tiles.
        points: The pips that were called, or the points of an adjustment.
        reason: Why the total was adjusted.
        position: Where the hand was taken up.
        comment: The remark on a move. Only `Tracker._entries` fills it in.
    """

    kind: Literal["deal", "misdeal", "position", "move", "late_pass", "reveal", "pips", "adjust", "resign"]
    seat: int = 0
    notes: tuple[Note, ...] = ()
    points: int = 0
    reason: str = ""
    position: Position | None = None
    comment: str | None = None

    @property
    def move(self) -> AnyMove | None:
        """The move that was made, if one was."""
        return self.notes[-1].move if self.notes else None

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The tiles that were dealt, drawn or shown."""
        return tiles_of(self.notes[-1].tiles) if self.notes else ()

    @property
    def said(self) -> str:
        """The move with the tile that it drew, or the tiles shown, as text that a tracker reads."""
        return " ".join(map(str, self.tiles if self.move is None else (self.move, *self.tiles)))

    def text(self, names: tuple[str, ...] | None = None) -> str:
        """Write it in a few words. Without names, that is how a step is saved."""
        who = seat_name(self.seat, names)
        texts = {
            "move": f"{who}: {self.said}",
            "late_pass": "pass",
            "reveal": f"{who} holds {self.said}".rstrip(),
            "pips": f"{who} has {counted(self.points, 'pip')}",
            "adjust": f"adjust {who} {self.points:+}: {self.reason}",
            "resign": f"{who} resigns",
            "misdeal": "misdeal",
        }
        return texts.get(self.kind, f"the next hand, led by {who}")
