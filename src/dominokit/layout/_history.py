# dominokit: compiled
"""What is worked out from the chain of positions when asked: views, events and the tiles' whereabouts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

import attrs

from dominokit.core._bits import LOW, PIPS, tile_count, tiles_at, tiles_of
from dominokit.core._events import (
    Claimed,
    CoverRequired,
    EndsOpened,
    Event,
    Passed,
    TileDrawn,
    TilePlayed,
    Waived,
    closing_events,
)
from dominokit.core._game import draft_of
from dominokit.core._moves import DRAW, PASS, Claim, LayoutMove, Play
from dominokit.core._results import Whereabouts, totals
from dominokit.core._seats import NOBODY, checked_viewer
from dominokit.core._tiles import TILES, Tile
from dominokit.layout._claims import CLAIMING
from dominokit.layout._counting import SPINNER
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._position import REPLACING, LayoutPosition
from dominokit.layout._sums import scored_at_the_end, scored_in_play
from dominokit.layout._table import NO_END
from dominokit.layout._view import End, LayoutView, Placement

if TYPE_CHECKING:
    from dominokit.layout._game import LayoutGame

_VIEW: Final = LayoutView
_DRAFT: Final = draft_of(LayoutView)
# Placements and ends are values that recur, and cost more to make than to look up.
_MOST_KEPT: Final = 50_000
_NO_PARENT: Final = -1
_PLACEMENTS: Final[dict[int, Placement]] = {}
_ENDS: Final[dict[int, End]] = {}


def view(game: LayoutGame, engine: LayoutEngine, position: LayoutPosition, given: object) -> LayoutView:
    """Gather what a seat, or the spectator, may know."""
    setup = position.setup
    viewer = given if type(given) is int and 0 <= given < engine.players else checked_viewer(given, engine.players)
    seat = viewer if isinstance(viewer, int) else NOBODY
    path = position.path()
    history: list[tuple[int, LayoutMove]] = []
    draws: list[Tile] = []
    for at in range(1, len(path)):
        before, after = path[at - 1], path[at]
        history.append((before.seat, after.move))  # type: ignore[arg-type]
        if before.seat == seat and after.drawn != before.drawn:
            draws.append(TILES[setup.boneyard[before.drawn]])
    placements, tips = _placements(engine, path if setup.start is None else position.path_with_past())
    points, claiming = engine.settler.score(position), position.phase.name == CLAIMING
    result = engine.settler.result(position, points) if position.seat == NOBODY else None
    scores = setup.standing.scores
    if result is not None:
        scores = result.standing.scores
    elif engine.scorer.scores:
        scores = totals(setup.standing, points)
    made = _DRAFT()
    made.game = game
    made.seat = viewer
    made.standing = setup.standing
    made.to_move = position.seat if result is None else None
    made.result = result
    made.hand = () if seat == NOBODY else tiles_of(position.held(seat))
    made.hand_sizes = tuple([tile_count(position.held(other)) for other in range(engine.players)])
    made.boneyard_size = len(setup.boneyard) - position.drawn
    made.scores = scores
    made.history = tuple(history)
    made.legal_moves = engine.legal_moves(position) if seat == position.seat else ()
    made.shape = engine.builder.growth.name
    made.leader = setup.leader
    made.ends = _ends(engine, position, tips)
    made.placements = tuple(placements)
    made.count = position.table.count
    made.claiming = claiming
    made.drawable = position.drawable
    made.draws = tuple(draws)
    made.phase = "over" if result is not None else "claiming" if claiming else "playing"
    made.names = None
    made.start = None if setup.start is None else path[0].setup.start_seen_by(seat)
    made.__class__ = _VIEW
    return made  # type: ignore[no-any-return]


def _placements(engine: LayoutEngine, path: list[LayoutPosition]) -> tuple[list[Placement], list[int]]:
    """List the tiles on the table, and for each end the index of the one at its tip."""
    placements: list[Placement] = []
    tips: list[int] = []
    table, played, by_cover = engine.builder.empty, 0, engine.builder.by_cover
    for position in path:
        if position.played == played:
            continue
        tile = (position.played ^ played).bit_length() - 1
        seat = NOBODY if position.parent is None else position.parent.seat
        arms, at = position.table.arms, len(placements)
        if at:
            end: int = position.move.end  # type: ignore[attr-defined]
            parent, tips[end] = tips[end], at
            if table.arms[end].kind == SPINNER and not table.lone:
                tips += [parent, parent]
                if by_cover:
                    placements[parent] = attrs.evolve(placements[parent], spinner=True)
            spinner = arms[end].kind == SPINNER and not by_cover
            placements.append(_placement(tile, seat, end, parent, arms[end].pip, spinner))
        else:
            spinner = arms[0].kind == SPINNER and not by_cover
            placements.append(_placement(tile, seat, NO_END, _NO_PARENT, LOW[tile], spinner))
        table, played = position.table, position.played
        while len(tips) < len(arms):
            tips.append(at)
    if path[-1].setup.start is not None:
        _forget_seats(placements, path[-1].path()[0])
    return placements, tips


def _forget_seats(placements: list[Placement], first: LayoutPosition) -> None:
    """Name no seat for the tiles that were down when a hand began from a moment, but for one still to be claimed."""
    is_open = first.seat != NOBODY and (first.phase.seat != NOBODY or first.phase is REPLACING)
    for at in range(tile_count(first.played) - is_open):
        placements[at] = attrs.evolve(placements[at], seat=None)


def _placement(tile: int, seat: int, end: int, parent: int, outer: int, spinner: bool) -> Placement:
    key = int(spinner) << 31 | outer << 26 | end + 1 << 20 | seat + 1 << 16 | parent + 1 << 8 | tile
    found = _PLACEMENTS.get(key)
    if found is None:
        if len(_PLACEMENTS) >= _MOST_KEPT:
            _PLACEMENTS.clear()
        found = Placement(TILES[tile], _some(seat), _some(end), _some(parent), PIPS[tile] - outer, outer, spinner)
        _PLACEMENTS[key] = found
    return found


def _some(number: int) -> int | None:
    return None if number < 0 else number


def _ends(engine: LayoutEngine, position: LayoutPosition, tips: list[int]) -> tuple[End, ...]:
    table = position.table
    owned, marks = engine.builder.growth.owned, engine.turns.marks(table)
    ends: list[End] = []
    for end in range(len(tips)):
        pip, is_owned, marked, owed = table.arms[end].pip, end < owned, marks >> end & 1, table.owed >> end & 1
        locked = table.arms[end].locked
        key = int(locked) << 22 | int(is_owned) << 21 | marked << 20 | owed << 19 | end << 13 | pip << 8 | tips[end]
        found = _ENDS.get(key)
        if found is None:
            if len(_ENDS) >= _MOST_KEPT:
                _ENDS.clear()
            found = _ENDS[key] = End(end, pip, tips[end], end if is_owned else None, marked == 1, owed == 1, locked)
        ends.append(found)
    return tuple(ends)


def ends_and_tips(engine: LayoutEngine, position: LayoutPosition) -> list[tuple[End, Tile]]:
    """Pair each open end with the tile at its tip."""
    placements, tips = _placements(engine, position.path_with_past())
    return [(end, placements[end.placement].tile) for end in _ends(engine, position, tips)]


def locate(position: LayoutPosition) -> Whereabouts:
    """Say where every tile is."""
    played: list[Tile] = []
    so_far = 0
    for step in position.path_with_past():
        if step.played != so_far:
            played.append(TILES[(step.played ^ so_far).bit_length() - 1])
            so_far = step.played
    hands = tuple([tiles_of(position.held(seat)) for seat in range(len(position.tiles_received))])
    return Whereabouts(hands, tiles_at(position.setup.boneyard[position.drawn :]), tuple(played))


def events(engine: LayoutEngine, before: LayoutPosition, after: LayoutPosition) -> tuple[Event, ...]:
    """Say what happened between a position and the next."""
    events = _of_move(engine, before, after)
    if after.credits:
        events += scored_in_play(engine, before, after)
    if after.seat == NOBODY:
        events += scored_at_the_end(engine, after)
        result = engine.settler.result(after, engine.settler.score(after))
        events += closing_events(engine.sides, after.setup.standing, result, result.points, str)
    return tuple(events)


def _of_move(engine: LayoutEngine, before: LayoutPosition, after: LayoutPosition) -> list[Event]:
    move, seat, table = after.move, before.seat, after.table
    events: list[Event]
    if isinstance(move, Play):
        events = [TilePlayed(seat, move.tile, move.end, move.showing)]
        opened = table.arms[max(len(before.table.arms), 2) :]
        if opened and not engine.builder.growth.owned:
            events.append(EndsOpened(tuple([arm.id for arm in opened]), opened[0].pip))
    elif move is PASS:
        events = [Passed(seat, chosen=before.phase.may_pass)]
    elif move is DRAW:
        chosen = DRAW not in before.phase.forced and before.phase is not REPLACING
        return [TileDrawn(seat, TILES[before.setup.boneyard[before.drawn]], chosen=chosen)]
    else:
        return [
            Claimed(seat, move.points, engine.claims.is_right(before, move))
            if isinstance(move, Claim)
            else Waived(seat)
        ]
    if table.owed & ~before.table.owed and after.seat != NOBODY:
        events.append(CoverRequired(tuple(table.owed_ends()), table.open[0].pip))
    return events + engine.turns.events(before, after)
