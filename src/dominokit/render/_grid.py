"""Which parts of a table are covered, on a grid of squares a quarter of a tile long.

A set of squares is one integer with a bit for each, row by row, so that a search can keep many tables at once.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import Final, NamedTuple

from dominokit.render._poses import BEHIND, Pose

# The table has a top edge this far above the first tile, and no bottom edge.
TOP: Final = -32
_STEP: Final = 0.5
_LOOK_AHEAD: Final = 5  # the side of the ground that an arm looks at ahead of itself
_BEND_COST: Final = 2.0
_DISTANCE_WEIGHT: Final = 1.5  # Overrating the distance left finds a path much sooner, if not always the shortest.


class Footprint(NamedTuple):
    """The squares that matter to one pose."""

    under: int
    around: int  # those, and one more on every side
    ahead: int
    off_table: int  # how many of the squares ahead lie past an edge


def _squares(corner: complex, size: complex, width: int) -> int:
    """Mask a box, as far as it is on the table or the one square of rim around it."""
    top = int((corner.imag - TOP) / _STEP) + 1
    rows = _top_rows(corner.real, size, width)
    return rows << _stride(width) * top if top >= 0 else rows >> _stride(width) * -top


@lru_cache(maxsize=2048)
def _top_rows(x: float, size: complex, width: int) -> int:
    """Mask a box that begins in the first row."""
    stride = _stride(width)
    left, right = (min(max(int(edge / _STEP) + 1, 0), stride) for edge in (x, x + size.real))
    return sum((1 << right) - (1 << left) << stride * down for down in range(int(size.imag / _STEP)))


def _stride(width: int) -> int:
    return 2 * width + 2


@lru_cache(maxsize=16384)
def footprint(pose: Pose, width: int) -> Footprint | None:
    """Find a pose's squares, or `None` if it is not wholly on the table."""
    size, rim = pose.size, (1 + 1j) * _STEP
    corner = pose.centre - size / 2
    if corner.real < 0 or corner.real + size.real > width or corner.imag < TOP:
        return None
    around = _squares(corner - rim, size + 2 * rim, width)
    return Footprint(_squares(corner, size, width), around, *look_ahead(pose.face(), pose.heading, width))


def look_ahead(face: complex, heading: complex, width: int) -> tuple[int, int]:
    """Mask the ground ahead of a tile's front edge, and count its squares that lie off the table."""
    sight = (1 + 1j) * _LOOK_AHEAD
    ahead = _squares(face + (heading * _LOOK_AHEAD - sight) / 2, sight, width)
    return ahead, int(_LOOK_AHEAD / _STEP) ** 2 - ahead.bit_count()


class Grid(NamedTuple):
    """The covered squares. Tiles that are not joined keep a square apart, so a link can always pass between them."""

    covered: int
    width: int

    def _is_free(self, square: complex) -> bool:
        """Say whether a link may pass through the square with this centre."""
        column, row = square.real / _STEP + 1, (square.imag - TOP) / _STEP + 1
        stride = _stride(self.width)
        return 0 < column < stride and row > 0 and not self.covered >> int(row) * stride + int(column) & 1

    def points_from(self, face: complex, out: complex) -> Iterator[complex]:
        """Yield the corners of the free squares without end, in order of the way to them from an edge."""
        squares = list(_squares_at(face, out))
        seen = set(squares)
        for square in squares:
            yield square + out * (1 - 1j) * _STEP / 2
            for heading in (out, out * 1j, out * -1j, -out):
                there = square + heading * _STEP
                if there not in seen and self._is_free(there):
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
                if there not in seen and self._is_free(there):
                    order += 1
                    spent = cost + _STEP + (onward != heading) * _BEND_COST
                    left = abs((stop - there).real) + abs((stop - there).imag)
                    longer = _extended(points, heading, onward, _STEP)
                    heappush(frontier, (spent + _DISTANCE_WEIGHT * left, order, spent, onward, longer))


def _squares_at(face: complex, outward: complex) -> Iterator[complex]:
    """Yield the two squares just outside the middle of an edge."""
    for side in (1j, -1j):
        yield face + outward * (1 + side) * _STEP / 2


def _extended(points: list[complex], heading: complex, onward: complex, length: float) -> list[complex]:
    """Go on from the last point, which stays only if it is a bend."""
    return [*points[: -1 if onward == heading else None], points[-1] + onward * length]
