"""Which parts of the table are covered, on a grid of squares a quarter of a tile long."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import Final

from dominokit.render._geometry._poses import BEHIND, Pose

_STEP: Final = 0.5
_BEND_COST: Final = 2.0
_HASTE: Final = 1.5  # Overrating the distance left finds a path much sooner, if not always the shortest.


@lru_cache(maxsize=4096)
def _squares(pose: Pose, margin: int) -> frozenset[complex]:
    """List the centres of the squares under a tile and `margin` squares around it."""
    first, size = pose.corner + (1 + 1j) * _STEP / 2, pose.size / _STEP
    across, down = (range(-margin, int(length) + margin) for length in (size.real, size.imag))
    return frozenset(first + complex(x, y) * _STEP for x in across for y in down)


def _steps(gap: complex) -> float:
    return abs(gap.real) + abs(gap.imag)


class Floor:
    """The covered squares. Tiles that are not joined keep a square apart, so a link can always pass between them."""

    def __init__(self) -> None:
        self._covered: set[complex] = set()

    def cover(self, pose: Pose) -> None:
        """Put a tile down."""
        self._covered |= _squares(pose, 0)

    def uncover(self, pose: Pose) -> None:
        """Pick a tile up."""
        self._covered -= _squares(pose, 0)

    def has_room(self, pose: Pose, parent: Pose) -> bool:
        """Say whether a tile would keep clear of every tile but its parent."""
        return _squares(pose, 1) & self._covered <= _squares(parent, 0)

    def is_clear(self, pose: Pose, margin: int) -> bool:
        """Say whether nothing lies within `margin` squares of a place."""
        return self._covered.isdisjoint(_squares(pose, margin))

    def points_from(self, face: complex, out: complex) -> Iterator[complex]:
        """Yield the corners of the free squares without end, in order of the way to them from an edge."""
        squares = list(_squares_at(face, out))
        seen = set(squares)
        for square in squares:
            yield square + out * (1 - 1j) * _STEP / 2
            for heading in (out, out * 1j, out * -1j, -out):
                there = square + heading * _STEP
                if there not in seen and there not in self._covered:
                    seen.add(there)
                    squares.append(there)

    def path(self, parent: Pose, way: complex, child: Pose) -> list[complex]:
        """Find a short way with few bends from a tile's edge, between the other tiles, to its child."""
        start, out = parent.face(way), parent.heading * way
        stop = child.face(BEHIND)
        goals = set(_squares_at(stop, -child.heading))
        # Each entry is the estimate, a tie-break, the cost so far, the heading and the points so far.
        frontier = [
            (0.0, order, 0.0, out, [square - out * _STEP / 2, square])
            for order, square in enumerate(_squares_at(start, out))
        ]
        order, seen = len(frontier), set()
        while True:
            _, _, cost, heading, points = heappop(frontier)
            here = points[-1]
            if here in goals:
                return _extended(points, heading, child.heading, _STEP / 2)
            if here in seen:
                continue
            seen.add(here)
            for onward in (heading, heading * 1j, heading * -1j):
                there = here + onward * _STEP
                if there not in self._covered and there not in seen:
                    order += 1
                    spent = cost + _STEP + (onward != heading) * _BEND_COST
                    longer = _extended(points, heading, onward, _STEP)
                    heappush(frontier, (spent + _HASTE * _steps(stop - there), order, spent, onward, longer))


def _squares_at(face: complex, outward: complex) -> Iterator[complex]:
    """Yield the two squares just outside the middle of an edge."""
    for side in (1j, -1j):
        yield face + outward * (1 + side) * _STEP / 2


def _extended(points: list[complex], heading: complex, onward: complex, length: float) -> list[complex]:
    """Go on from the last point, which stays only if it is a bend."""
    return [*points[: -1 if onward == heading else None], points[-1] + onward * length]
