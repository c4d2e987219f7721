"""Tables on which every double branches.

Tiles go down in the order they were laid, each with room kept for its open ends. When one does not fit, the
smallest branch around it that can be bent to make room is laid again. If none can, the tile is set apart.
"""

from __future__ import annotations

from itertools import chain
from typing import Final

import attrs

from dominokit.layout._view import LayoutView
from dominokit.render._geometry._floor import Floor
from dominokit.render._geometry._poses import (
    AHEAD,
    ANTICLOCKWISE,
    BEHIND,
    CLOCKWISE,
    Plan,
    Pose,
    opening_pose,
    way_out,
)

_LEVELS: Final = 5  # how far back along a branch to start laying it again
_TRIES: Final = 200  # how many poses to try from each such start
_SIGHT: Final = 4  # how many tiles ahead an arm looks for others
_ASPECT: Final = 0.5  # the height to aim for, as a share of the width

# What counts against a pose, beside each half tile that it lies outside the width.
_TURNING: Final = 1.0
_HEMMED_IN: Final = 4.0
_INWARD: Final = 3.0


@attrs.define(eq=False)
class _Place:
    """A tile, or the room kept for one at an open end."""

    parent: _Place | None
    way: complex
    pose: Pose
    double: bool = False
    apart: bool = False
    children: dict[complex, _Place] = attrs.Factory(dict)

    def branch(self) -> list[_Place]:
        """List this place and all that are joined on beyond it, parents first."""
        places = [self]
        for place in places:
            places.extend(child for child in place.children.values() if not child.apart)
        return places


class _Table:
    """The places so far."""

    def __init__(self, first: Pose, width: int | None) -> None:
        self.floor = Floor()
        self.root = _Place(None, AHEAD, first, first.double)
        self._width = width
        self._tries = 0
        self._open(self.root, BEHIND)
        for place in self.root.branch():
            if place.parent:
                place.pose = first.straight(place.way)
            self.floor.cover(place.pose)

    def lay(self, place: _Place, double: bool) -> None:
        """Put a tile in the room that was kept for it, and keep room for its own ends."""
        self.floor.uncover(place.pose)
        place.double = double
        self._open(place)
        new = place.branch()
        start = place
        for _ in range(_LEVELS):
            branch = start.branch()
            if len(branch) > _TRIES:
                break
            if self._lay_again(branch, new):
                return
            if start.parent is None or start.parent.parent is None or start.parent.apart:
                break
            start = start.parent
        self._set_apart(place)

    def _open(self, place: _Place, *more: complex) -> None:
        for way in (AHEAD, *more, *((CLOCKWISE, ANTICLOCKWISE) if place.double else ())):
            place.children[way] = _Place(place, way, place.pose)

    def _lay_again(self, places: list[_Place], new: list[_Place]) -> bool:
        """Find poses for a branch, of which the `new` places are not down yet, or leave it as it was."""
        before = {place: place.pose for place in places if place not in new}
        for pose in before.values():
            self.floor.uncover(pose)
        self._tries = _TRIES
        if self._fit(places, 0):
            return True
        for place, pose in before.items():
            place.pose = pose
            self.floor.cover(pose)
        return False

    def _fit(self, places: list[_Place], at: int) -> bool:
        if at == len(places):
            return True
        place = places[at]
        for pose in self._choices(place):
            self._tries -= 1
            if self._tries < 0:
                break
            place.pose = pose
            self.floor.cover(pose)
            if self._fit(places, at + 1):
                return True
            self.floor.uncover(pose)
        return False

    def _choices(self, place: _Place) -> list[Pose]:
        """List the poses that have room, best first."""
        assert place.parent is not None
        parent = place.parent.pose
        poses = [parent.straight(place.way, place.double)]
        # A double stays square to the tile before it and the tile after it, but a tile may turn at its tip.
        if not place.double and not (parent.double and place.way.real):
            last = Pose(parent.centre, parent.heading * place.way)
            turns = (last.turn_beyond,) if parent.double else (last.turn_beyond, last.turn_beside)
            poses += [turn(last.heading * side) for side in (CLOCKWISE, ANTICLOCKWISE) for turn in turns]
        free = [pose for pose in poses if self.floor.has_room(pose, parent)]
        if len(free) > 1:
            free.sort(key=lambda pose: self._cost(pose) + _TURNING * (pose is not poses[0]))
        return free

    def _cost(self, pose: Pose) -> float:
        """Judge the room that an arm would have to go on growing."""
        outward = pose.centre - self.root.pose.centre
        inward = max(0.0, -(outward / pose.heading).real / abs(outward))
        following = ahead = pose.straight()
        seen = 0
        while seen < _SIGHT and self.floor.is_clear(ahead := ahead.straight(), 2):
            seen += 1
        return self._overhang(following.centre) + _INWARD * inward + _HEMMED_IN * (1 - seen / _SIGHT)

    def _overhang(self, point: complex) -> float:
        if self._width is None:
            return 0.0
        offset = point - self.root.pose.centre
        return max(0.0, abs(offset.real) - self._width / 2, abs(offset.imag) - self._width * _ASPECT / 2)

    def _set_apart(self, place: _Place) -> None:
        """Move a tile and its open ends to the clear ground that the shortest link can reach."""
        assert place.parent is not None
        start, out = place.parent.pose.face(place.way), place.parent.pose.heading * place.way
        for point in self.floor.points_from(start, out):
            for heading in (out, out * CLOCKWISE, out * ANTICLOCKWISE, -out):
                pose = Pose.against(point, heading, place.double)
                if self._has_clear_ground(pose, place):
                    place.pose, place.apart = pose, True
                    for way, child in place.children.items():
                        child.pose = pose.straight(way)
                    for moved in place.branch():
                        self.floor.cover(moved.pose)
                    return

    def _has_clear_ground(self, pose: Pose, place: _Place) -> bool:
        ends = (pose.straight(way) for way in place.children)
        return all(self.floor.is_clear(one, 2) for one in chain([pose], ends, [pose.straight().straight()]))


def plan_branches(view: LayoutView, width: int | None) -> Plan:
    """Lay out a table of spinners or feet."""
    placements = view.placements
    table = _Table(opening_pose(placements[0], width), width)
    places = [table.root]

    def place_at(parent: int, end: int) -> _Place:
        return places[parent].children[way_out(placements[parent], end)]

    for placement in placements[1:]:
        assert placement.parent is not None
        assert placement.end is not None
        places.append(place_at(placement.parent, placement.end))
        table.lay(places[-1], placement.tile.is_double)
    paths = {
        index: table.floor.path(place.parent.pose, place.way, place.pose)
        for index, place in enumerate(places)
        if place.parent and place.apart
    }
    return Plan(
        [place.pose for place in places], [place_at(end.placement, end.id).pose for end in view.ends], paths, {}
    )
