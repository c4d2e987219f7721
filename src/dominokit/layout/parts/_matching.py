"""Which tiles go on an end, and what the end then shows."""

from typing import ClassVar, TypeAlias

import attrs

from dominokit.core._part import Part
from dominokit.core._tiles import Tile


@attrs.frozen
class Alike(Part):
    """Touching halves show the same number."""

    _doubles_lie_across: ClassVar[bool] = True

    def _leaves(self, tile: Tile, pip: int, max_pip: int) -> tuple[int, ...]:
        """List what an end that shows `pip` can show once the tile is on it: nothing, if it does not fit."""
        return (tile.pips - pip,) if pip in (tile.high, tile.low) else ()

    def _wanted(self, pip: int, max_pip: int) -> str:
        """Say what an end takes, after "it shows 4"."""
        return ""


@attrs.frozen
class AddUp(Part):
    """Touching halves add up to one more than the set's highest number, as in Matador.

    The matadors, 0-0 and the tiles whose pips make that sum, go on any end and either way round.
    """

    _doubles_lie_across: ClassVar[bool] = False

    def _leaves(self, tile: Tile, pip: int, max_pip: int) -> tuple[int, ...]:
        if tile.pips in (0, max_pip + 1):
            return (tile.high,) if tile.is_double else (tile.high, tile.low)
        touching = max_pip + 1 - pip
        return (tile.pips - touching,) if touching in (tile.high, tile.low) else ()

    def _wanted(self, pip: int, max_pip: int) -> str:
        return f" and takes a {max_pip + 1 - pip} or a matador" if pip else " and takes only a matador"


Matching: TypeAlias = Alike | AddUp
