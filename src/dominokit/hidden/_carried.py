# dominokit: compiled
"""Each seat's possible tiles, carried from move to move of a hand whose every tile the caller knows."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.core._engine import BasePosition
from dominokit.core._moves import Discard
from dominokit.hidden._evidence import Evidence, possible_by_seat

_FACE_DOWN: Final = Discard(None)


@final
class PossibleTiles:
    """Follows what the whole table has seen, and adds a seat's own tiles only when asked about that seat."""

    def __init__(self, evidence: Evidence[Any]) -> None:
        """Take the spectator's evidence at the start of the hand."""
        self._evidence: Final = evidence
        self._followed: BasePosition | None = None

    def follow(self, position: BasePosition) -> None:
        """Take in the moves that led to a position, since the last one that was followed."""
        moves: list[object] = []
        step: Any = position
        while step is not self._followed and step.parent is not None:
            moves.append(step.move)
            step = step.parent
        for move in reversed(moves):
            self._evidence.follow(_FACE_DOWN if isinstance(move, Discard) else move, 0)
        self._followed = position

    def seen_by(self, position: BasePosition, seat: int) -> list[int]:
        """Return, as masks, the `possible_tiles` of the view that a seat or `NOBODY` has of the last position."""
        evidence = self._evidence.copy()
        evidence.add_own_tiles(position, seat)
        return possible_by_seat(evidence.cases(), evidence.tiles.players)
