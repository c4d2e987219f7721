"""Lines, single spinners and crosses. Each arm winds down a lane of its own, so no tile ever has to move."""

from __future__ import annotations

from math import inf
from typing import Final, NamedTuple

from dominokit.layout._view import LayoutView
from dominokit.render._geometry._poses import (
    ANTICLOCKWISE,
    BEHIND,
    CLOCKWISE,
    DOWN,
    RIGHT,
    Plan,
    Pose,
    opening_pose,
    way_out,
)

# Past a tile there must be room for a double, and for another across the corner that leaves it.
_CORNER_ROOM: Final = 1.5
# Any narrower, and the line would turn at the first tile itself, too near a spinner laid on its other side.
NARROWEST: Final = 9
# From a spinner's centre to the near side and the far side of the narrowest lane beside it.
_AISLE: Final = 1.5
_QUARTER: Final = _AISLE + NARROWEST
# An arm that leaves a spinner upright runs this far before it turns, so that the cross can be seen.
_UPRIGHT: Final = 3.5


class _Lane(NamedTuple):
    """A strip of table in which an arm runs from side to side, each row further along `drift`."""

    left: float
    right: float
    drift: complex
    # How far along the drift the first turn to the side must be.
    turn_from: float = -inf

    def next_pose(self, last: Pose) -> Pose:
        """Place a tile that is not a double."""
        ahead = last.straight()
        if last.heading.real:
            reach = (ahead.face() + last.heading * _CORNER_ROOM).real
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


def _quarters(spinner: Pose, end: int, width: int | None) -> list[_Lane]:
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


def plan_lanes(view: LayoutView, width: int | None) -> Plan:
    """Lay out a table with at most one branching double."""
    placements = view.placements
    poses = [opening_pose(placements[0], width)]
    lanes = _halves(width, view.shape == "spinner")
    if placements[0].spinner or (len(view.ends) > 2 and view.shape == "cross"):
        lanes = _quarters(poses[0], 1, width)

    def next_pose(parent: int, end: int, double: bool) -> Pose:
        last, way = poses[parent], way_out(placements[parent], end)
        if double or way in (CLOCKWISE, ANTICLOCKWISE):
            return last.straight(way, double)
        return lanes[end].next_pose(last.reversed() if way == BEHIND else last)

    for placement in placements[1:]:
        assert placement.parent is not None
        assert placement.end is not None
        poses.append(next_pose(placement.parent, placement.end, placement.tile.is_double))
        if placement.spinner:
            lanes = _quarters(poses[-1], placement.end, width)
    return Plan(poses, [next_pose(end.placement, end.id, False) for end in view.ends], {}, {})
