"""Why a move is refused in Solitaire. Nothing here is secret."""

from __future__ import annotations

from collections.abc import Sequence

from dominokit.core._errors import IllegalMove
from dominokit.core._moves import Clear, Draw, Remove, SolitaireMove
from dominokit.core._refusals import choices, hand_over, not_a_move, openly
from dominokit.core._tiles import TILES
from dominokit.solitaire._row import NOTHING, match_at
from dominokit.solitaire._state import SolitaireState


def refusal(state: SolitaireState, move: object, legal: Sequence[SolitaireMove]) -> IllegalMove:
    """Explain a move that is not legal."""
    if not legal:
        return hand_over(move)
    if not isinstance(move, SolitaireMove) or type(move) not in (Draw, Remove, Clear):
        return not_a_move(move, legal)
    reason, why = _cause(state, move)
    return openly(f"{why}; {choices(legal)}", move, reason)


def _cause(state: SolitaireState, move: SolitaireMove) -> tuple[str, str]:
    if isinstance(move, Draw):
        if state._turned == len(state._setup.stock):
            return "cannot_draw", "the stock is empty"
        return "must_remove", "there is a match, and it must be taken first"
    row = state._row
    at = row.find(move.tile._index)
    if at < 0:
        return "not_in_row", f"{move.tile} is not in the row"
    if at in (0, len(row) - 1):
        return "no_match", f"{move.tile} is at an end of the row, not between two tiles"
    left, right = TILES[row[at - 1]], TILES[row[at + 1]]
    if match_at(row, at) == NOTHING:
        return "no_match", f"{left} and {right} share no number"
    return "no_match", f"no number is on all of {left}, {move.tile} and {right}"
