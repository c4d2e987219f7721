"""How one tile can lie against another.

A point is a complex number in half tiles, with x to the right and y down, so `heading * 1j` is a clockwise turn.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from dominokit.layout._view import Placement

RIGHT: Final = 1 + 0j
DOWN: Final = 1j

# The ways out of a tile, as turns from its heading. Only a double has the last two, its tips.
AHEAD: Final = 1 + 0j
BEHIND: Final = -1 + 0j
CLOCKWISE: Final = 1j
ANTICLOCKWISE: Final = -1j


class Pose(NamedTuple):
    """Where a tile lies, and which way its arm is growing. A double lies across that heading."""

    centre: complex
    heading: complex
    double: bool = False

    @staticmethod
    def against(point: complex, heading: complex, double: bool) -> Pose:
        """Place a tile with the middle of its near edge at a point."""
        return Pose(point + heading * (0.5 if double else 1.0), heading, double)

    @property
    def size(self) -> complex:
        """Its width and height."""
        return 2 + 1j if bool(self.heading.real) != self.double else 1 + 2j

    @property
    def corner(self) -> complex:
        """Its top left corner."""
        return self.centre - self.size / 2

    def face(self, way: complex = AHEAD) -> complex:
        """Return the middle of the edge through which a way leads out."""
        reach = 0.5 if self.double and way.real else 1.0
        return self.centre + self.heading * way * reach

    def straight(self, way: complex = AHEAD, double: bool = False) -> Pose:
        """Lay the next tile square against that edge."""
        return Pose.against(self.face(way), self.heading * way, double)

    def turn_beside(self, heading: complex) -> Pose:
        """Turn a corner with a tile against the side of the outer half, or against a double's tip."""
        if self.double:
            return self.straight(heading / self.heading)
        return Pose(self.centre + self.heading / 2 + heading * 1.5, heading)

    def turn_beyond(self, heading: complex) -> Pose:
        """Turn a corner with a tile across the end of the outer half, or against a double's tip."""
        if self.double:
            return self.turn_beside(heading)
        return Pose(self.centre + self.heading * 1.5 + heading / 2, heading)

    def reversed(self) -> Pose:
        """Return the same place, heading the other way."""
        return self._replace(heading=-self.heading)


class Plan(NamedTuple):
    """A pose for each placement and for each end's target, and a path for each of them that lies apart."""

    tiles: list[Pose]
    targets: list[Pose]
    tile_paths: dict[int, list[complex]]
    target_paths: dict[int, list[complex]]


def way_out(parent: Placement, end: int) -> complex:
    """Say by which way an end leaves the tile at its tip. A double's tips are always an even and an odd id."""
    if parent.end is None and end < 2:
        return AHEAD if end else BEHIND
    if end == parent.end:
        return AHEAD
    return CLOCKWISE if end % 2 else ANTICLOCKWISE


def opening_pose(first: Placement, width: float | None) -> Pose:
    """Put the first tile in the middle of the width, with end 0 to its left."""
    return Pose(complex(0 if width is None else width / 2), RIGHT, first.tile.is_double)
