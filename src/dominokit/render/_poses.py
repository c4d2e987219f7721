"""How one tile can lie against another.

A point is a complex number in half tiles, with x to the right and y down, so `heading * 1j` is a clockwise turn.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from dominokit.core._game import engine_behind
from dominokit.layout._door import LayoutView, spinner_goes_by_cover

RIGHT: Final = 1 + 0j
DOWN: Final = 1j

# The ways out of a tile, as turns from its heading. Only a double has the sideways ones, its tips.
AHEAD: Final = 1 + 0j
BEHIND: Final = -1 + 0j
SIDEWAYS: Final = (-1j, 1j)

HEADROOM: Final = 4.5  # the room above the first tile's centre on a steady table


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

    def turn_beside(self, heading: complex, double: bool = False) -> Pose:
        """Turn a corner with a tile against the side of the outer half, or against a double's tip."""
        if self.double:
            return self.straight(heading / self.heading)
        return Pose.against(self.centre + (self.heading + heading) / 2, heading, double)

    def turn_beyond(self, heading: complex) -> Pose:
        """Turn a corner with a tile across the end of the outer half, or against a double's tip."""
        return self.turn_beside(heading) if self.double else Pose(self.face() + (self.heading + heading) / 2, heading)

    def outer_toe(self, side: complex) -> Pose:
        """Lay a toe at a far corner of a double, level with the middle toe and a little behind it."""
        return Pose(self.centre + self.heading * (1 + side * 1.5), self.heading)

    def reversed(self) -> Pose:
        """Return the same place, heading the other way."""
        return self._replace(heading=-self.heading)


class Poses(NamedTuple):
    """A pose for each placement and then for each end's target, and by the same index a path to any that lies apart."""

    places: list[Pose]
    paths: dict[int, list[complex]]

    def moved(self, shift: complex) -> Poses:
        """Return the same table in another place."""
        paths = {index: [point + shift for point in path] for index, path in self.paths.items()}
        return Poses([pose._replace(centre=pose.centre + shift) for pose in self.places], paths)


def lies_across(view: LayoutView, index: int) -> bool:
    """Say whether a placement is a double that lies across its arm."""
    return view.placements[index].tile.is_double and engine_behind(view.game).rules.matching.doubles_lie_across()


def exits(view: LayoutView) -> list[dict[int, int | None]]:
    """For each tile, map the ends that leave it, in order of id, to the index of the tile laid there or `None`."""
    found: list[dict[int, int | None]] = [{} for _ in view.placements]
    for index, laid in enumerate(view.placements):
        if laid.parent is not None and laid.end is not None:
            found[laid.parent][laid.end] = index
    for end in view.ends:
        found[end.placement][end.id] = None
    return [dict(sorted(ends.items())) for ends in found]


def spinner_candidates(view: LayoutView) -> set[int]:
    """List the doubles that could become the spinner when they were laid, where it is the first to be covered."""
    if not spinner_goes_by_cover(view):
        return set()
    return {index for index, laid in enumerate(view.placements[: spinner_known_at(view)]) if laid.tile.is_double}


def spinner_known_at(view: LayoutView) -> int | None:
    """Return the index of the tile with which a table got its first spinner: that double, or its last cover."""
    spinner = next((index for index, laid in enumerate(view.placements) if laid.spinner), None)
    if spinner is None or not spinner_goes_by_cover(view):
        return spinner
    sides = list(exits(view)[spinner].values())[: 1 if spinner else 2]
    return max(index or 0 for index in sides)
