"""Where everything on a layout table lies, as data."""

from __future__ import annotations

from typing import Any, Final, TypeVar

import attrs

from dominokit.core._checks import whole
from dominokit.core._errors import DominoError
from dominokit.core._tiles import Tile
from dominokit.core._view_validation import checked_view
from dominokit.core.text._wording import shown
from dominokit.layout._door import LayoutView
from dominokit.render._branches import lay_branches
from dominokit.render._lanes import NARROWEST, lay_columns, lay_lanes, lay_trains
from dominokit.render._poses import RIGHT, Pose, Poses

WIDEST: Final = 10_000
_LEAST_FOR_ROWS: Final = 24  # On a narrower steady table, trains stand in columns.

H = TypeVar("H")


@attrs.frozen
class PlacedTile:
    """A tile on the table. Lengths are in half tiles, with x to the right and y down.

    Attributes:
        tile: The tile.
        x: Its left edge.
        y: Its top edge.
        width: 2 if it lies level, and 1 if upright.
        height: 1 if it lies level, and 2 if upright.
        halves: The number on its left or top half, then the other.

    Example:
        >>> match = Match.start(Block(hand_size=2), deal=Deal.parse(["6-6 6-1", "6-4 3-3"]))
        >>> first = arrange(match.play("6-6").view(0), 12).tiles[0]
        >>> first.x, first.y, first.width, first.height
        (5.5, -1.0, 1, 2)
    """

    tile: Tile
    x: float
    y: float
    width: int
    height: int
    halves: tuple[int, int]


@attrs.frozen
class DropTarget:
    """Free room for one tile at an open end.

    Attributes:
        id: The end's id.
        x: Its left edge.
        y: Its top edge.
        width: 2 if it lies level, and 1 if upright.
        height: 1 if it lies level, and 2 if upright.
        halves: As a tile's: the end's number on the half nearest to it, and `None` on the other.

    Example:
        >>> match = Match.start(Block(hand_size=2), deal=Deal.parse(["6-6 6-1", "6-4 3-3"]))
        >>> [(target.id, target.halves) for target in arrange(match.play("6-6").view(0)).targets]
        [(0, (None, 6)), (1, (6, None))]
    """

    id: int
    x: float
    y: float
    width: int
    height: int
    halves: tuple[int | None, int | None]


@attrs.frozen
class OpeningTarget:
    """Free room for the first tile, which is laid on no end.

    Attributes:
        x: Its left edge.
        y: Its top edge.
        width: Always 2.
        height: Always 1.

    Example:
        >>> arrange(Match.start(Block(), seed=1).view(0), 12).opening
        OpeningTarget(x=5.0, y=-0.5, width=2, height=1)
    """

    x: float
    y: float
    width: int
    height: int


@attrs.frozen
class Link:
    """A line to draw where a tile or target does not touch the tile that it is laid against.

    Attributes:
        parent: The index in `tiles` of the tile that the line leaves.
        child: The index in `tiles` of the tile that it reaches, or `None` if it reaches the target of `end`.
        end: The id of the end.
        path: Its `(x, y)` points, from the parent's edge to the child's. It passes under no tile or target.

    Example:
        >>> table = arrange(Match.start(MexicanTrain(), seed=1).view(0))
        >>> table.links[0].path  # from the centre double to the start of the first train
        ((0.5, 1.0), (0.5, 3.0), (1.0, 3.0))
    """

    parent: int
    child: int | None
    end: int
    path: tuple[tuple[float, float], ...]


@attrs.frozen
class Arrangement:
    """A table laid out. Lengths are in half tiles, with x to the right and y down.

    Attributes:
        tiles: One for each of the view's `placements`, in the same order.
        targets: One for each open end, by id: `targets[end.id]`.
        links: One for each tile or target that lies apart from its parent.
        x: The left edge of the smallest box around all of these.
        y: That box's top edge.
        width: Its width.
        height: Its height.
        opening: The room for the first tile while the table is empty, and otherwise `None`.

    Example:
        >>> match = Match.start(Block(hand_size=2), deal=Deal.parse(["6-6 6-1", "6-4 3-3"]))
        >>> table = arrange(match.play("6-6").view(0))
        >>> len(table.tiles), len(table.targets), table.width
        (1, 2, 5.0)
    """

    tiles: tuple[PlacedTile, ...] = ()
    targets: tuple[DropTarget, ...] = ()
    links: tuple[Link, ...] = ()
    x: float = 0.0
    y: float = 0.0
    width: float = 0.0
    height: float = 0.0
    opening: OpeningTarget | None = None

    def to_data(self) -> dict[str, Any]:
        """Return the same fields as plain JSON data. A tile becomes `"6-4"`."""
        return attrs.asdict(self, value_serializer=_plain)


def _plain(owner: object, field: object, value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(owner, field, item) for item in value]
    return str(value) if isinstance(value, Tile) else value


def checked_width(width: object) -> int:
    """Return a table's width, or refuse one in which a line cannot turn round."""
    return whole(width, "the width, in half tiles,", NARROWEST, WIDEST, DominoError)


def checked_flag(value: object, name: str) -> bool:
    """Return a switch, or refuse what only looks like one, such as "no"."""
    if not isinstance(value, bool):
        raise DominoError(f"{name} must be True or False, not {shown(value)}", code="wrong_type", what=name)
    return value


def arrange(view: LayoutView, width: int | None = None, *, fit: bool = False, steady: bool = False) -> Arrangement:
    """Say where each tile of a layout lies, and where the next can be dropped.

    Tiles touch those that they were laid against, and nothing overlaps. In lines, four-armed crosses, single spinners
    and trains a tile stays where it is for the whole hand; any other table may be re-flowed.

    Args:
        view: Any seat's view of a layout game, or the spectator's. All give the same arrangement.
        width: The room across, in half tiles: 9 or more. Crosses, single spinners and trains may spread past it,
            and other shapes stay between 0 and `width`. With `None`, a line is straight.
        fit: Keep every shape between 0 and `width`, and use all of it, even if tiles must move. `to_svg` draws this.
        steady: Never move a laid tile, in any shape. Every shape but trains stays between 0 and `width`, and an arm
            that runs out of room goes on at the end of a link. Where `width` is under 24, trains stand in columns.

    Raises:
        DominoError: The view is not of a layout game, the width is too small, or both `fit` and `steady` are set.

    Example:
        >>> match = Match.start(Block(hand_size=2), deal=Deal.parse(["6-6 6-1", "6-4 3-3"]))
        >>> table = arrange(match.play("6-6").play("6-4@1").view(0), width=12)
        >>> [(str(placed.tile), placed.x) for placed in table.tiles]
        [('6-6', 5.5), ('6-4', 6.5)]
    """
    if not isinstance(view, LayoutView):
        raise DominoError(
            f"arrange needs a view of a layout game, such as match.view(seat), not the type {type(view).__name__}; "
            "to_svg and to_text draw a view of any game",
            code="not_a_view",
        )
    view = checked_view(view)
    room, fit = None if width is None else checked_width(width), checked_flag(fit, "fit")
    if checked_flag(steady, "steady") and fit:
        raise DominoError("fit moves tiles and steady does not, so choose one", code="wrong_type", what="steady")
    if not view.placements:
        box = _box(Pose(complex((room or 0) / 2), RIGHT))
        return Arrangement((), (), (), *box, opening=OpeningTarget(*box))
    if view.shape == "trains":
        if steady and room is not None and room < _LEAST_FOR_ROWS:
            return _as_arrangement(view, lay_columns(view, room))
        return _as_arrangement(view, lay_trains(view, room if fit else None))
    if view.shape == "line" or (not steady and view.shape in ("spinner", "cross") and len(view.ends) <= 4):
        table = _as_arrangement(view, lay_lanes(view, room, fit))
        if not fit or room is None or 0 <= table.x <= room - table.width:
            return table
    return _as_arrangement(view, lay_branches(view, room, steady))


def _as_arrangement(view: LayoutView, poses: Poses) -> Arrangement:
    tiles = [
        PlacedTile(laid.tile, *_box(pose), _halves(pose, laid.inner, laid.outer))
        for laid, pose in zip(view.placements, poses.places, strict=False)
    ]
    targets = [
        DropTarget(end.id, *_box(pose), _halves(pose, end.pip, None))
        for end, pose in zip(view.ends, poses.places[len(tiles) :], strict=True)
    ]
    joins: list[tuple[Any, Any, Any]] = [(laid.parent, index, laid.end) for index, laid in enumerate(view.placements)]
    joins += [(end.placement, None, end.id) for end in view.ends]
    links = [Link(*joins[index], tuple(map(_point, path))) for index, path in sorted(poses.paths.items())]
    corners = [_point(pose.centre + pose.size * side) for pose in poses.places for side in (-0.5, 0.5)]
    xs, ys = zip(*corners, *[point for link in links for point in link.path], strict=True)
    return Arrangement(
        tuple(tiles), tuple(targets), tuple(links), min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
    )


def _point(point: complex) -> tuple[float, float]:
    # Adding zero turns -0.0 into 0.0.
    return point.real + 0.0, point.imag + 0.0


def _box(pose: Pose) -> tuple[float, float, int, int]:
    return *_point(pose.corner), int(pose.size.real), int(pose.size.imag)


def _halves(pose: Pose, inner: H, outer: H) -> tuple[H, H]:
    return (inner, outer) if pose.heading.real + pose.heading.imag > 0 else (outer, inner)
