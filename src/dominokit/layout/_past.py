# dominokit: compiled
"""What the whole table has seen of a hand: its moves, and where each tile lies."""

from __future__ import annotations

from typing import Final, final

import attrs

from dominokit.core._bits import LOW, PIPS, tile_count
from dominokit.core._caches import keep
from dominokit.core._seats import NOBODY
from dominokit.core._tiles import TILES
from dominokit.layout._counting import SPINNER
from dominokit.layout._position import REPLACING, LayoutPosition, SetupWithPast
from dominokit.layout._table import NO_END
from dominokit.layout._view import Placement

_NO_PARENT: Final = -1
# These values recur, and cost more to make, and to keep, than to look up.
MOST_KEPT: Final = 50_000
_PLACEMENTS: Final[dict[int, Placement]] = {}
_ENTRIES: Final[dict[int, object]] = {}


@final
class PublicPast:
    """The course of a hand up to one position. It is not changed once that position has it.

    Attributes:
        history: The `(seat, move)` pairs.
        placements: The tiles on the table.
        tips: For each end, the index of the tile at its tip.
        drawers: Who drew each tile.
    """

    __slots__ = ("drawers", "history", "placements", "tips")

    def __init__(self, earlier: PublicPast | None) -> None:
        self.history: Final[list[object]] = [] if earlier is None else earlier.history.copy()
        self.placements: Final[list[Placement]] = [] if earlier is None else earlier.placements.copy()
        self.tips: Final[list[int]] = [] if earlier is None else earlier.tips.copy()
        self.drawers: Final[list[int]] = [] if earlier is None else earlier.drawers.copy()

    def follow(self, before: LayoutPosition, after: LayoutPosition, by_cover: bool) -> None:
        """Take in a move. With `by_cover`, a double is called the spinner only once both its sides are covered."""
        self.history.append(_entry(before.seat, after.move))
        if after.played != before.played:
            self.place(before, after, by_cover)
        elif after.drawn != before.drawn:
            self.drawers.append(before.seat)

    def place(self, before: LayoutPosition | None, after: LayoutPosition, by_cover: bool) -> None:
        """Take in a tile, which was set out if there is no position `before` it."""
        placements, tips, arms, at = self.placements, self.tips, after.table.arms, len(self.placements)
        tile = (after.played if before is None else after.played ^ before.played).bit_length() - 1
        end, parent, outer = NO_END, _NO_PARENT, LOW[tile]
        if before is not None and at:
            end = after.move.end  # type: ignore[attr-defined]
            parent, outer, tips[end] = tips[end], arms[end].pip, at
            if before.table.arms[end].kind == SPINNER and not before.table.lone:
                tips += [parent, parent]
                if by_cover:
                    placements[parent] = attrs.evolve(placements[parent], spinner=True)
        spinner = arms[max(end, 0)].kind == SPINNER and not by_cover
        placements.append(_placement(tile, NOBODY if before is None else before.seat, end, parent, outer, spinner))
        while len(tips) < len(arms):
            tips.append(at)


def past_of(position: LayoutPosition, by_cover: bool) -> PublicPast:
    """Return a position's public past, carried on from the nearest position before it that has one.

    It is then kept by this position alone, so that a hand that is viewed at every move keeps only one.
    """
    steps: list[LayoutPosition] = []
    before, known, parent = position, position.worked_out, position.parent
    while parent is not None and not isinstance(known, PublicPast):
        steps.append(before)
        before, known, parent = parent, parent.worked_out, parent.parent
    if not isinstance(known, PublicPast):
        past = _first_past(before, by_cover)
    elif steps:
        past, before.worked_out = PublicPast(known), None
    else:
        return known
    while steps:
        after = steps.pop()
        past.follow(before, after, by_cover)
        before = after
    if position.seat != NOBODY:
        position.worked_out = past
    return past


def _first_past(first: LayoutPosition, by_cover: bool) -> PublicPast:
    """Place a centre double, or the tiles of the moment that the hand began from. No seat is named for them."""
    past, setup = PublicPast(None), first.setup
    if not first.played:
        return past
    for step in setup.past.path() if isinstance(setup, SetupWithPast) else [first]:
        if tile_count(step.played) > len(past.placements):
            past.place(step.parent, step, by_cover)
    is_last_open = first.seat != NOBODY and (first.phase.seat != NOBODY or first.phase is REPLACING)
    for at in range(len(past.placements) - is_last_open):  # A tile that is still to be claimed for needs its seat.
        if past.placements[at].seat is not None:
            past.placements[at] = attrs.evolve(past.placements[at], seat=None)
    return past


def _entry(seat: int, move: object) -> object:
    key = id(move) << 3 | seat  # The entry keeps its move alive, so no other move gets this id.
    found = _ENTRIES.get(key)
    return keep(_ENTRIES, key, (seat, move), MOST_KEPT) if found is None else found


def _placement(tile: int, seat: int, end: int, parent: int, outer: int, spinner: bool) -> Placement:
    key = int(spinner) << 31 | outer << 26 | end + 1 << 20 | seat + 1 << 16 | parent + 1 << 8 | tile
    found = _PLACEMENTS.get(key)
    if found is None:
        found = Placement(TILES[tile], _some(seat), _some(end), _some(parent), PIPS[tile] - outer, outer, spinner)
        keep(_PLACEMENTS, key, found, MOST_KEPT)
    return found


def _some(number: int) -> int | None:
    return None if number < 0 else number
