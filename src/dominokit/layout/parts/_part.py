"""What every layout part can do: remember something from one hand to the next."""

from typing import Literal

import attrs

from dominokit.core._memory import MemoryEntries
from dominokit.core._part import Part
from dominokit.core._results import Standing
from dominokit.core._tiles import Tile


@attrs.frozen(kw_only=True)
class Outcome:
    """How a hand came out, as far as the table knows without seeing the tiles that are left.

    Attributes:
        ending: `"out"`, `"blocked"` or `"target"`.
        winner: The seat that went out, won the block or reached the target, or `None`.
        sides: The seats of each side.
        leader: The seat that moved first.
        last_seat: The seat that laid the last tile, or `None` if no seat laid one.
        last_tile: That tile.
        lead_won_by: The last seat to have laid a tile that `Opening.wins_lead`, or `None`.
        blocked_ends: The numbers that the ends show, ascending, if the hand is blocked.
        points: What each seat earned in the hand.
        standing: The match before this hand.
        totals: Each seat's match total after it.

    Example:
        >>> @attrs.frozen
        ... class BlockerLeads(Opening):
        ...     def leader_from(self, outcome):
        ...         return outcome.last_seat if outcome.ending == "blocked" else outcome.winner
    """

    ending: Literal["out", "blocked", "target"]
    winner: int | None
    sides: tuple[tuple[int, ...], ...]
    leader: int
    last_seat: int | None
    last_tile: Tile | None
    lead_won_by: int | None
    blocked_ends: tuple[int, ...]
    points: tuple[int, ...]
    standing: Standing
    totals: tuple[int, ...]


class LayoutPart(Part):
    """The base of the seven kinds of layout part."""

    __slots__ = ()

    def memory_after(self, outcome: Outcome) -> MemoryEntries:
        """Return what to write in `Standing.memory` when a hand ends. Entries that are not named stay as they are."""
        return {}

    def check_memory(self, standing: Standing) -> None:
        """Refuse a standing whose memory this part could not read, before its hand begins. `recall` does that."""
