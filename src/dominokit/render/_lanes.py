"""Lines, single spinners, crosses and trains. Each arm winds down a lane of its own."""

from __future__ import annotations

from math import inf
from typing import Final, NamedTuple

from dominokit.layout._door import LayoutView, Placement
from dominokit.render._poses import (
    AHEAD,
    BEHIND,
    DOWN,
    RIGHT,
    SIDEWAYS,
    Pose,
    Poses,
    exits,
    lies_across,
    spinner_candidates,
    spinner_known_at,
)

# Past a tile there must be room for a double, and for another across the corner that leaves it.
_CORNER_ROOM: Final = 1.5
# Where tiles may move, room for the first of those is made only once it comes.
_TIGHT_CORNER: Final = 0.5
# Any narrower, and the line would turn at the first tile itself, too near a spinner laid on its other side.
NARROWEST: Final = 9
# From a spinner's centre to the near side and the far side of the narrowest lane beside it.
_AISLE: Final = 1.5
_QUARTER: Final = _AISLE + NARROWEST
# An arm that leaves a spinner upright runs this far before it turns, so that the cross can be seen.
_UPRIGHT: Final = 3.5
# Trains start to the right of a line that runs down from the centre double, and each has room above it for a name.
_CENTRE: Final = Pose(1 + 0.5j, DOWN, double=True)
_SPINE: Final = 0.5
_TRAIN_START: Final = 1.0
_NAME_ROOM: Final = 1.0
# Between the middles of trains that stand in columns. The least keeps two doubles apart.
_LEAST_PITCH: Final = 2.25
_MOST_PITCH: Final = 4.0


class _Lane(NamedTuple):
    """A strip of table in which an arm runs from side to side, each row further along `drift`."""

    left: float
    right: float
    drift: complex
    # How far along the drift the first turn to the side must be.
    turn_from: float = -inf

    def next_pose(self, last: Pose, tight: bool) -> Pose:
        """Place a tile that is not a double."""
        ahead = last.straight()
        if last.heading.real:
            reach = (ahead.face() + last.heading * (_TIGHT_CORNER if tight else _CORNER_ROOM)).real
            fits = reach <= self.right if last.heading == RIGHT else reach >= self.left
            return ahead if fits else last.turn_beside(self.drift)
        if (last.centre / self.drift).real < self.turn_from:
            return ahead
        return last.turn_beyond(RIGHT if last.centre.real < (self.left + self.right) / 2 else -RIGHT)


def _halves(width: int | None, spinner_to_come: bool) -> list[_Lane]:
    """Give end 0 the table above the first tile, and end 1 the table below it."""
    if width is None:
        return [_Lane(-inf, inf, DOWN, inf)] * 2
    # A line that doubled back would leave no room for a spinner's tips.
    return [_Lane(0, width, drift, inf if spinner_to_come else -inf) for drift in (-DOWN, DOWN)]


def _quarters(spinner: Pose, end: int | None, width: int | None) -> list[_Lane]:
    """Give each of four ends a quarter of the table around a spinner that was laid on `end`."""
    if width is None:
        return _halves(None, True) * 2
    x, onward = spinner.centre.real, 1 if end else -1

    def quarter(side: int, drift: complex) -> _Lane:
        turn_from = (spinner.centre / drift).real + _UPRIGHT
        if side > 0:
            return _Lane(x + _AISLE, max(width, x + _QUARTER), drift, turn_from)
        return _Lane(min(0, x - _QUARTER), x - _AISLE, drift, turn_from)

    own = quarter(onward, DOWN * onward)
    far = quarter(-onward, -DOWN * onward)
    tips = [quarter(onward, -DOWN * onward), quarter(-onward, DOWN * onward)]
    # An arm that starts level has turned a corner by the time it is upright, and need not wait.
    far = far._replace(turn_from=-inf)
    if spinner.heading.real:
        own = own._replace(turn_from=-inf)
    else:
        tips = [tip._replace(turn_from=-inf) for tip in tips]
    return [far, own, *tips] if end else [own, far, *tips]


def _way_out(parent: Placement, end: int) -> complex:
    """Say by which way an end leaves the tile at its tip. A double's tips are an even and an odd id."""
    if parent.end is None and end < 2:
        return AHEAD if end else BEHIND
    if end == parent.end:
        return AHEAD
    return SIDEWAYS[end % 2]


def _before_doubles(view: LayoutView) -> set[int]:
    """List the placements against which a double lies crosswise."""
    crosswise = (laid for index, laid in enumerate(view.placements) if lies_across(view, index))
    return {laid.parent for laid in crosswise if laid.parent is not None}


def lay_lanes(view: LayoutView, width: int | None, fit: bool) -> Poses:
    """Lay out a table with at most one branching double and four ends. No tile ever moves, unless to `fit` a line."""
    placements, roomy = view.placements, _before_doubles(view)
    poses = [Pose(complex((width or 0) / 2), RIGHT, lies_across(view, 0))]
    lanes = _halves(width, view.shape == "spinner")
    candidates, known_at = spinner_candidates(view), spinner_known_at(view)
    if known_at == 0 or (len(view.ends) > 2 and view.shape == "cross"):
        lanes = _quarters(poses[0], 1, width)

    def next_pose(parent: int, end: int, index: int | None = None) -> Pose:
        last, way = poses[parent], _way_out(placements[parent], end)
        double = index is not None and lies_across(view, index)
        if double or way in SIDEWAYS or parent in candidates:  # A turn at such a double would take a tip's room.
            return last.straight(way, double)
        tight = fit and view.shape == "line" and index not in roomy
        return lanes[end].next_pose(last.reversed() if way == BEHIND else last, tight)

    for index, placement in enumerate(placements[1:], 1):
        assert placement.parent is not None
        assert placement.end is not None
        poses.append(next_pose(placement.parent, placement.end, index))
        if index == known_at:
            spinner = next(at for at, laid in enumerate(placements) if laid.spinner)
            lanes = _quarters(poses[spinner], placements[spinner].end if spinner else 1, width)
    return Poses(poses + [next_pose(end.placement, end.id) for end in view.ends], {})


def lay_trains(view: LayoutView, width: int | None) -> Poses:
    """Lay out trains one below another. Each winds downward within the width, and pushes the later ones down."""
    poses, ends = Poses([_CENTRE] * len(view.placements), {}), exits(view)
    lane, bottom = _Lane(_TRAIN_START, width or inf, DOWN), _CENTRE.face().imag
    roomy = _before_doubles(view)
    for end, index in ends[0].items():
        pose = Pose.against(complex(_TRAIN_START, bottom + _NAME_ROOM + 1), RIGHT, False)
        path = [complex(_SPINE, _CENTRE.face().imag), complex(_SPINE, pose.centre.imag), pose.face(BEHIND)]
        poses.paths[len(poses.places) if index is None else index] = path
        while index is not None:
            poses.places[index], index = pose, ends[index][end]
            double = index is not None and lies_across(view, index)
            pose = pose.straight(double=True) if double else lane.next_pose(pose, index not in roomy)
        poses.places.append(pose)
        bottom = pose.centre.imag + 1
    return poses


def lay_columns(view: LayoutView, width: int) -> Poses:
    """Lay out trains side by side, each straight down from the centre double, so that none pushes another."""
    ends, gaps = exits(view), len(view.ends) - 1
    pitch = min(max((width - 2) * 4 // gaps / 4, _LEAST_PITCH), _MOST_PITCH)
    middle = max(width, 2 + gaps * pitch) / 2
    centre = _CENTRE._replace(centre=middle + 0.5j)
    poses = Poses([centre] * len(view.placements), {})
    for end, index in ends[0].items():
        top, fork = middle + pitch * (end - gaps / 2) + 2j, centre.face() + 0.5j
        bends = [fork, complex(top.real, fork.imag)] if top.real != middle else []
        poses.paths[len(poses.places) if index is None else index] = [centre.face(), *bends, top]
        while index is not None:
            poses.places[index] = Pose.against(top, DOWN, lies_across(view, index))
            top, index = poses.places[index].face(), ends[index][end]
        poses.places.append(Pose.against(top, DOWN, False))
    return poses
