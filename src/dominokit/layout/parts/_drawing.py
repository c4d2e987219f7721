"""When a seat draws from the boneyard."""

from typing import ClassVar, TypeAlias

import attrs

from dominokit.core._options import Reserve
from dominokit.core._part import Part


@attrs.frozen
class NoDrawing(Part):
    """A seat that cannot lay passes. Undealt tiles are never used."""

    _once_a_turn: ClassVar[bool] = False
    _at_will: ClassVar[bool] = False

    def _drawable(self, undealt: int) -> int:
        return 0


@attrs.frozen
class _Drawing(Part):
    reserve: Reserve = 0

    _once_a_turn: ClassVar[bool] = False
    _at_will: ClassVar[bool] = False

    def _drawable(self, undealt: int) -> int:
        return undealt - self.reserve


@attrs.frozen
class UntilPlayable(_Drawing):
    """A seat that cannot lay draws, one tile a move, until it can; with nothing left to draw it passes.

    Attributes:
        reserve: Tiles at the bottom of the boneyard that are never drawn.
    """


@attrs.frozen
class DrawOne(_Drawing):
    """A seat that cannot lay draws one tile, lays it if it can, and otherwise passes.

    Attributes:
        reserve: Tiles at the bottom of the boneyard that are never drawn.
    """

    _once_a_turn: ClassVar[bool] = True


@attrs.frozen
class DrawAtWill(_Drawing):
    """As `UntilPlayable`, but once the first tile is down a seat may also draw when it could lay.

    Attributes:
        reserve: Tiles at the bottom of the boneyard that are never drawn.
    """

    _at_will: ClassVar[bool] = True


Drawing: TypeAlias = NoDrawing | UntilPlayable | DrawOne | DrawAtWill
