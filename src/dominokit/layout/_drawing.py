"""What a seat does when it cannot lay a tile."""

from typing import TypeAlias

import attrs

from dominokit.core._options import Reserve
from dominokit.layout._part import Part


@attrs.frozen
class NoDrawing(Part):
    """It passes. Undealt tiles are never used."""


@attrs.frozen
class UntilPlayable(Part):
    """It draws, one tile a move, until it can lay; with nothing left to draw it passes.

    Attributes:
        reserve: Tiles at the bottom of the boneyard that are never drawn.
    """

    reserve: Reserve = 0


@attrs.frozen
class DrawOne(Part):
    """It draws one tile, lays it if it can, and otherwise passes.

    Attributes:
        reserve: Tiles at the bottom of the boneyard that are never drawn.
    """

    reserve: Reserve = 0


Drawing: TypeAlias = NoDrawing | UntilPlayable | DrawOne
