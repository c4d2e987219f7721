"""What a seat may know of a layout hand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

import attrs

from dominokit.core._game import BaseView
from dominokit.core._moves import LayoutMove
from dominokit.core._tiles import Tile
from dominokit.layout._growth import ShapeName

if TYPE_CHECKING:
    from dominokit.layout._game import LayoutGame


@attrs.frozen
class End:
    """An open end.

    Attributes:
        id: The number that it keeps while its arm grows, as in `6-4@1`.
        pip: The number that it shows.
        placement: The index in `placements` of the tile at its tip.
        owner: The seat whose train it is, if any.
        marked: Its owner's mark opens it to everybody.
        must_cover: It must be covered before anything else is laid.
        locked: Only one tile, which unlocks its number, may go on it.

    Example:
        >>> view = Match.from_position("block; table 6-4; hands 4-1 / 6-2").view(0)
        >>> [(end.id, end.pip) for end in view.ends]
        [(0, 6), (1, 4)]
    """

    id: int
    pip: int
    placement: int
    owner: int | None = None
    marked: bool = False
    must_cover: bool = False
    locked: bool = False


@attrs.frozen
class Placement:
    """A tile on the table. Together the placements make a tree, with the first as its root.

    Attributes:
        tile: The tile.
        seat: Who laid it; `None` for a centre double that was set out, or a tile that a `Position` began with.
        end: The id of the end it was laid on; `None` for the first tile.
        parent: The index in `placements` of the tile it touches; `None` for the first tile.
        inner: The number on the half that touches its parent. The first tile's is its high half.
        outer: The number on its other half.
        spinner: It is a spinner, whether or not its tips have opened. Where the first double to be covered on
            both sides is the spinner, this is true only from then on.

    Example:
        >>> laid = Match.from_position("block; table 6-4; hands 4-1 3-3 / 6-2").play("4-1").view(0).placements[1]
        >>> laid.seat, laid.end, laid.parent, laid.inner, laid.outer
        (0, 1, 0, 4, 1)
    """

    tile: Tile
    seat: int | None
    end: int | None
    parent: int | None
    inner: int
    outer: int
    spinner: bool = False


@attrs.frozen(kw_only=True)
class LayoutView(BaseView[LayoutMove]):
    """What a seat may know of a layout hand: the members of `View`, and these.

    Attributes:
        game: The game being played.
        shape: `"line"`, `"spinner"`, `"spinners"`, `"cross"`, `"feet"` or `"trains"`. A shape of a user's
            own is given the nearest of these.
        leader: The seat that moves first in this hand.
        ends: The open ends, in order of id. There are none before the first tile.
        placements: The tiles on the table, in the order they were laid.
        count: The sum of the open ends, as the fives games count it.
        claiming: The last tile is still being claimed for, in Muggins.
        drawable: How many of the boneyard's tiles can still be drawn.
        draws: The tiles that this seat has drawn, in order.
        phase: `"playing"`, `"claiming"` or `"over"`.

    Example:
        >>> view = Match.from_position("all-fives; table 5-5 5-0; hands 4-0 / 6-2").view(0)
        >>> view.count, [str(move) for move in view.legal_moves]
        (10, ['4-0@0'])
    """

    game: LayoutGame
    shape: ShapeName
    leader: int
    ends: tuple[End, ...]
    placements: tuple[Placement, ...]
    count: int
    claiming: bool
    drawable: int
    draws: tuple[Tile, ...]
    phase: Literal["playing", "claiming", "over"] = attrs.Factory(
        lambda view: "over" if view.to_move is None else "claiming" if view.claiming else "playing", takes_self=True
    )
