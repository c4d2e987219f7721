"""What the views of all three engines have in common."""

from __future__ import annotations

from typing import Generic, TypeVar

import attrs

from dominokit.core._results import HandResult, Standing
from dominokit.core._seats import Viewer
from dominokit.core._tiles import Tile

M = TypeVar("M")


@attrs.frozen(kw_only=True)
class BaseView(Generic[M]):
    """The fields of the `View` protocol but `game`, which each engine's view types exactly."""

    seat: Viewer
    standing: Standing
    to_move: int | None
    result: HandResult | None
    hand: tuple[Tile, ...]
    hand_sizes: tuple[int, ...]
    boneyard_size: int
    scores: tuple[int, ...]
    history: tuple[tuple[int, M], ...]
    legal_moves: tuple[M, ...]

    def _repr_svg_(self) -> str:
        """Draw the view in a notebook."""
        from dominokit.render import to_svg

        return to_svg(self)  # type: ignore[arg-type]
