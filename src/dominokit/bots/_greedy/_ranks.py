# dominokit: compiled
"""Which tiles of 42 beat which, as masks read off the engine's suits."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._native import i64
from dominokit.tricks._suits import Suits


@final
class Ranks:
    """The order of the tiles under one naming of trumps. Masks are worked out when first asked for."""

    def __init__(self, suits: Suits) -> None:
        self.suits: Final = suits
        self.size: Final[i64] = len(suits.suit)
        self._above: Final[list[int]] = [-1] * len(suits.power)

    def above(self, lead: i64, tile: i64) -> i64:
        """Return the tiles that beat a tile in a trick with this lead."""
        found: i64 = self._above[lead << 6 | tile]
        if found < 0:
            power = self.suits.power
            found = 0
            for other in range(self.size):
                if power[lead << 6 | other] > power[lead << 6 | tile]:
                    found |= 1 << other
            self._above[lead << 6 | tile] = found
        return found
