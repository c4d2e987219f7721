"""Which tiles go on an end, and what the end then shows."""

import attrs
from typing_extensions import override

from dominokit.core._tiles import Tile, tile_of
from dominokit.core.text._wording import phrase
from dominokit.layout.parts._part import LayoutPart


class Matching(LayoutPart):
    """The base of the parts that say what fits. Subclass it, as a frozen attrs class, and define `exposed_pips`.

    Example:
        >>> @attrs.frozen
        ... class OneApart(Matching):
        ...     def exposed_pips(self, tile, end_pip, max_pip):
        ...         return tuple(tile.pips - half for half in (tile.high, tile.low) if abs(half - end_pip) == 1)
    """

    __slots__ = ()

    def exposed_pips(self, tile: Tile, end_pip: int, max_pip: int) -> tuple[int, ...]:
        """List the halves that the tile can leave showing on an end that shows `end_pip`: none if it does not fit.

        With both halves listed, the player chooses by `Play(tile, end, showing=...)`.
        """
        raise NotImplementedError

    def unlocked_by(self, end_pip: int) -> Tile | None:
        """Return the tile that must be on the table before any other goes on an end that shows `end_pip`, if any."""
        return None

    def doubles_lie_across(self) -> bool:
        """Say whether a double lies across its arm. One that lies along it cannot branch."""
        return True

    def fit_in_words(self, end_pip: int, max_pip: int) -> str | None:
        """Finish the sentence "the end takes", for a refused move, if that needs saying."""
        return None


@attrs.frozen
class Alike(Matching):
    """Touching halves show the same number.

    Example:
        >>> Alike().exposed_pips(Tile(6, 4), end_pip=6, max_pip=6)
        (4,)
    """

    @override
    def exposed_pips(self, tile: Tile, end_pip: int, max_pip: int) -> tuple[int, ...]:
        return (tile.pips - end_pip,) if end_pip in (tile.high, tile.low) else ()


@attrs.frozen
class DoubleUnlocks(Alike):
    """As `Alike`, but an end takes only its double until that double is on the table, on any arm.

    Example:
        >>> DoubleUnlocks().unlocked_by(end_pip=3)
        Tile(3, 3)
    """

    @override
    def unlocked_by(self, end_pip: int) -> Tile:
        return tile_of(end_pip, end_pip)


@attrs.frozen
class AddUp(Matching):
    """Touching halves add up to one more than the set's highest number, as in Matador.

    The matadors, 0-0 and the tiles whose pips make that sum, go on any end and either way round.

    Example:
        >>> AddUp().exposed_pips(Tile(3, 1), end_pip=6, max_pip=6)
        (3,)
    """

    @override
    def exposed_pips(self, tile: Tile, end_pip: int, max_pip: int) -> tuple[int, ...]:
        if tile.pips in (0, max_pip + 1):
            return tile.high, tile.low
        touching = max_pip + 1 - end_pip
        return (tile.pips - touching,) if touching in (tile.high, tile.low) else ()

    @override
    def doubles_lie_across(self) -> bool:
        return False

    @override
    def fit_in_words(self, end_pip: int, max_pip: int) -> str:
        return phrase("a {pip} or a matador", pip=max_pip + 1 - end_pip) if end_pip else phrase("only a matador")
