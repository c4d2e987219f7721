"""Any game for research and training: `encode` here, and the modules `batch`, `openspiel` and `pettingzoo`."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from dominokit.adapters._shared import require
from dominokit.core._protocol import View

if TYPE_CHECKING:
    from collections.abc import Callable

    import numpy as np
    from numpy.typing import NDArray

__all__ = ["encode"]


def encode(view: View, evidence: bool = False) -> NDArray[np.float32]:
    """Return a view as the flat array that every adapter gives as its observation. It needs only NumPy.

    Args:
        view: Any game's view, a `Tracker`'s too.
        evidence: Add each seat's `possible_tiles` at the end, which is all that its passes and plays have shown.

    Example:
        >>> encode(Match.start(Block(), seed=1).view(0)).dtype
        dtype('float32')
    """
    return _encoded()(view, evidence)


@cache
def _encoded() -> Callable[[View, bool], NDArray[np.float32]]:
    require("encode", "numpy")
    from dominokit.adapters._observations import encoded

    return encoded
