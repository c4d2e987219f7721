# dominokit: compiled
"""The row, as the bytes of its tiles' indexes: what may be taken from it, and the position that holds it."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import BIT, index_of
from dominokit.core._engine import BasePosition, Setup, State
from dominokit.core._moves import Clear, Draw, Remove
from dominokit.core._refusals import Cause
from dominokit.core._tiles import TILES
from dominokit.core.text._wording import phrase

FIRST_TILES: Final = 3

# What the middle tile of three allows.
NOTHING: Final = 0
REMOVE: Final = 1
REMOVE_OR_CLEAR: Final = 2

NUMBERS: Final = tuple([1 << tile.high | 1 << tile.low for tile in TILES])  # by tile, a bit for each of its numbers


@final
class SolitaireState(State):
    """One moment of a game of Solitaire. It is opaque: read it through its game.

    Example:
        >>> game = Solitaire()
        >>> state = game.start(game.deal(1))
        >>> len(game.view(state, 0).row)
        3
    """

    __slots__ = ()


@final
class SolitairePosition(BasePosition):
    """What a `SolitaireState` holds.

    Attributes:
        setup: Its boneyard is the stock.
        row: The indexes of the tiles, left to right.
        turned: How many tiles have left the stock.
        removable: The tiles that may be removed. Those that may be cleared too are `clearable`.
    """

    __slots__ = ("clearable", "parent", "removable", "row", "turned")

    def __init__(self, setup: Setup, parent: SolitairePosition | None, move: object, row: bytes, turned: int) -> None:
        self.setup = setup
        self.parent: Final = parent
        self.move = move
        self.row: Final = row
        self.turned: Final = turned
        self.removable: int = 0 if parent is None else parent.removable
        self.clearable: int = 0 if parent is None else parent.clearable

    def find_matches(self, start: int, stop: int) -> None:
        """Finish making a position, by looking again at the places in the row whose neighbours are new."""
        row = self.row
        for at in range(max(start, 0), min(stop, len(row))):
            bit, match = BIT[row[at]], match_at(row, at)
            self.removable = self.removable & ~bit if match == NOTHING else self.removable | bit
            self.clearable = self.clearable | bit if match == REMOVE_OR_CLEAR else self.clearable & ~bit

    def stock(self) -> bytes:
        """Return the tiles that are still face down, the next first."""
        return self.setup.boneyard[self.turned :]

    def is_over(self) -> bool:
        """Say whether there is nothing left to take or to turn up."""
        return not self.removable and self.turned == len(self.setup.boneyard)


def match_at(row: bytes, at: int) -> int:
    """Say what a place allows: removing if its neighbours share a number, and clearing if it has that number too."""
    if at < 1 or at + 1 >= len(row):
        return NOTHING
    shared = NUMBERS[row[at - 1]] & NUMBERS[row[at + 1]]
    if not shared:
        return NOTHING
    return REMOVE_OR_CLEAR if shared & NUMBERS[row[at]] else REMOVE


def why_not(position: SolitairePosition, move: Draw | Remove | Clear) -> Cause:
    """Explain a move that is not legal. Nothing here is secret."""
    if isinstance(move, Draw):
        if position.turned == len(position.setup.boneyard):
            return "cannot_draw", phrase("the stock is empty"), {}
        return "must_remove", phrase("there is a match, and it must be taken first"), {}
    row, tile = position.row, move.tile
    at = row.find(index_of(tile))
    if at < 0:
        return "not_in_row", phrase("{tile} is not in the row", tile=tile), {"tile": tile}
    if at in (0, len(row) - 1):
        return (
            "no_match",
            phrase("{tile} is at an end of the row, not between two tiles", tile=tile),
            {"tile": tile, "neighbours": ()},
        )
    left, right = TILES[row[at - 1]], TILES[row[at + 1]]
    why = phrase("no number is on all of {left}, {tile} and {right}", left=left, tile=tile, right=right)
    if match_at(row, at) == NOTHING:
        why = phrase("{left} and {right} share no number", left=left, right=right)
    return "no_match", why, {"tile": tile, "neighbours": (left, right)}
