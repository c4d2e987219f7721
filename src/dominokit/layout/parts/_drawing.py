"""When a seat draws from the boneyard."""

import attrs
from typing_extensions import override

from dominokit.core._moves import Draw, Pass
from dominokit.core._options import Reserve
from dominokit.core._tiles import Tile
from dominokit.layout.parts._part import LayoutPart


@attrs.frozen(kw_only=True)
class DrawingTurn:
    """A turn, as `Drawing.choices` sees it.

    Attributes:
        can_lay: The seat holds a tile that it may lay.
        can_draw: There is a tile left to draw.
        draws: How many tiles the seat has drawn since its turn began, or since it last laid one.
        is_first_turn: It is the seat's first turn of the hand.

    Example:
        >>> turn = DrawingTurn(can_lay=False, can_draw=True, draws=0, is_first_turn=False)
        >>> DrawOne().choices(turn)
        frozenset({Draw()})
    """

    can_lay: bool
    can_draw: bool
    draws: int
    is_first_turn: bool


class Drawing(LayoutPart):
    """The base of the parts that say when to draw. Subclass it, as a frozen attrs class, and define `choices`.

    Example:
        >>> @attrs.frozen
        ... class TwoDraws(Drawing):
        ...     def choices(self, turn):
        ...         return frozenset() if turn.can_lay else frozenset({Draw() if turn.draws < 2 else Pass()})
    """

    __slots__ = ()

    def choices(self, turn: DrawingTurn) -> frozenset[Draw | Pass]:
        """Return what a seat may do besides laying a tile. A seat that is left with no move at all passes.

        `Draw()` is dropped when nothing can be drawn. Whatever a seat that can lay may do, one that cannot may do too.
        So that every hand ends, a seat that could lay or draw may pass only in its first turn or after a draw.
        """
        raise NotImplementedError

    def drawable(self, undealt: int) -> int:
        """Return how many of the undealt tiles can be drawn."""
        return undealt

    def draws_replacement(self, tile: Tile, is_opening: bool) -> bool:
        """Say whether the seat that lays a tile must draw one at once, unless it went out or there is none to draw."""
        return False


@attrs.frozen
class NoDrawing(Drawing):
    """A seat that cannot lay passes. Undealt tiles are never used.

    Example:
        >>> NoDrawing().drawable(undealt=14)
        0
    """

    @override
    def choices(self, turn: DrawingTurn) -> frozenset[Draw | Pass]:
        return frozenset()

    @override
    def drawable(self, undealt: int) -> int:
        return 0


@attrs.frozen
class _WithReserve(Drawing):
    reserve: Reserve = 0

    @override
    def drawable(self, undealt: int) -> int:
        return undealt - self.reserve


@attrs.frozen
class UntilPlayable(_WithReserve):
    """A seat that cannot lay draws, one tile a move, until it can; with nothing left to draw it passes.

    Attributes:
        reserve: Tiles at the bottom of the boneyard that are never drawn.

    Example:
        >>> UntilPlayable(reserve=2).drawable(undealt=14)
        12
    """

    @override
    def choices(self, turn: DrawingTurn) -> frozenset[Draw | Pass]:
        return frozenset() if turn.can_lay else frozenset({Draw()})


@attrs.frozen
class DrawOne(_WithReserve):
    """A seat that cannot lay draws one tile, lays it if it can, and otherwise passes.

    Attributes:
        reserve: Tiles at the bottom of the boneyard that are never drawn.

    Example:
        >>> DrawOne().choices(DrawingTurn(can_lay=False, can_draw=True, draws=1, is_first_turn=False))
        frozenset()
    """

    @override
    def choices(self, turn: DrawingTurn) -> frozenset[Draw | Pass]:
        return frozenset() if turn.can_lay or turn.draws else frozenset({Draw()})


@attrs.frozen
class DrawAtWill(_WithReserve):
    """As `UntilPlayable`, but once the first tile is down a seat may also draw when it could lay.

    Attributes:
        reserve: Tiles at the bottom of the boneyard that are never drawn.

    Example:
        >>> DrawAtWill().choices(DrawingTurn(can_lay=True, can_draw=True, draws=0, is_first_turn=False))
        frozenset({Draw()})
    """

    @override
    def choices(self, turn: DrawingTurn) -> frozenset[Draw | Pass]:
        return frozenset({Draw()})
