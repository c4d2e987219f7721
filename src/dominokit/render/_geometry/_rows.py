"""Trains. Each lies in a row of its own, linked to the centre double above them."""

from __future__ import annotations

from typing import Final

from dominokit.layout._view import LayoutView
from dominokit.render._geometry._poses import BEHIND, DOWN, RIGHT, Plan, Pose

_CENTRE: Final = Pose(1 + 0.5j, DOWN, double=True)
_FIRST_ROW: Final = 3 + 2j
_PITCH: Final = 2.5j


def plan_rows(view: LayoutView) -> Plan:
    """Lay out a table of trains."""
    plan = Plan([_CENTRE], [], {}, {})

    def next_pose(parent: int, end: int, double: bool) -> Pose:
        return plan.tiles[parent].straight(double=double) if parent else Pose(_FIRST_ROW + _PITCH * end, RIGHT)

    for index, placement in enumerate(view.placements[1:], 1):
        assert placement.parent is not None
        assert placement.end is not None
        plan.tiles.append(next_pose(placement.parent, placement.end, placement.tile.is_double))
        if placement.parent == 0:
            plan.tile_paths[index] = _path_to(plan.tiles[-1])
    for end in view.ends:
        plan.targets.append(next_pose(end.placement, end.id, False))
        if end.placement == 0:
            plan.target_paths[end.id] = _path_to(plan.targets[-1])
    return plan


def _path_to(first: Pose) -> list[complex]:
    start, stop = _CENTRE.face(), first.face(BEHIND)
    return [start, complex(start.real, stop.imag), stop]
