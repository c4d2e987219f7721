# dominokit: compiled
"""The random choices that sampling makes, from a caller's generator."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, Protocol, final

from dominokit.core._bits import BIT, indexes_of
from dominokit.core._errors import DominoError


def impossible_view() -> DominoError:
    """Refuse to sample a view that no real hand gives."""
    return DominoError(
        "no deal agrees with this view; sample the views that game.view returns, unchanged", code="impossible_view"
    )


class _Generator(Protocol):
    def random(self) -> float: ...


@final
class Chance:
    """Choices made from a caller's generator."""

    __slots__ = ("_random",)

    def __init__(self, rng: _Generator) -> None:
        self._random: Final[Callable[[], float]] = rng.random

    def fraction(self) -> float:
        """Choose from 0 up to 1."""
        return self._random()

    def below(self, n: int) -> int:
        """Choose from 0 to `n - 1`."""
        return int(self.fraction() * n)

    def weighted(self, weights: list[float]) -> int:
        """Choose an index in proportion to its weight."""
        total = 0.0
        for weight in weights:
            total += weight
        if total <= 0.0:
            raise impossible_view()
        left = self.fraction() * total
        chosen = 0
        for at in range(len(weights)):
            if weights[at] > 0.0:
                chosen = at
                left -= weights[at]
                if left < 0.0:
                    break
        return chosen

    def shuffled(self, tiles: int) -> list[int]:
        """List a mask's tiles in random order."""
        order = indexes_of(tiles)
        for place in range(len(order) - 1, 0, -1):
            other = self.below(place + 1)
            order[place], order[other] = order[other], order[place]
        return order

    def some(self, tiles: int, count: int) -> int:
        """Choose `count` of a mask's tiles."""
        pool = indexes_of(tiles)
        if count > len(pool):
            raise impossible_view()
        chosen = 0
        for _ in range(count):
            at = self.below(len(pool))
            chosen |= BIT[pool[at]]
            pool[at] = pool[-1]
            pool.pop()
        return chosen
