# dominokit: compiled
"""What is worked out from the chain of positions when asked: views, events and the tiles' whereabouts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from dominokit.core._bits import tile_count, tiles_at, tiles_of
from dominokit.core._caches import keep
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
from dominokit.core._moves import DRAW, PASS, Claim, Play
from dominokit.core._results import Whereabouts
from dominokit.core._seats import NOBODY, checked_viewer
from dominokit.core._tiles import TILES, Tile
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._past import MOST_KEPT, past_of
from dominokit.layout._position import REPLACING, LayoutPosition
from dominokit.layout._sums import scored_at_the_end, scored_in_play
from dominokit.layout._view import End, LayoutView

if TYPE_CHECKING:
    from dominokit.layout._game import LayoutGame

_VIEW: Final = LayoutView
_DRAFT: Final = draft_of(LayoutView)
_ENDS: Final[dict[int, End]] = {}


def view(game: LayoutGame, engine: LayoutEngine, position: LayoutPosition, given: object) -> LayoutView:
    """Gather what a seat, or the spectator, may know."""
    setup = position.setup
    viewer = given if type(given) is int and 0 <= given < engine.players else checked_viewer(given, engine.players)
    seat = viewer if isinstance(viewer, int) else NOBODY
    past = past_of(position, engine.builder.by_cover)
    claiming = position.seat != NOBODY and position.phase.seat != NOBODY
    result = engine.settler.result(position, engine.settler.score(position)) if position.seat == NOBODY else None
    scores = setup.standing.scores
    if result is not None:
        scores = result.standing.scores
    elif engine.scorer.scores:
        scores = engine.scorer.totals(position)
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
    made.history = tuple(past.history)
    made.legal_moves = engine.legal_moves(position) if seat == position.seat else ()
    made.shape = engine.builder.growth.name
    made.leader = setup.leader
    made.ends = _ends(engine, position, past.tips)
    made.placements = tuple(past.placements)
    made.count = position.table.count
    made.claiming = claiming
    made.drawable = position.drawable
    made.draws = _draws(position, past.drawers, seat) if position.drawn else ()
    made.phase = "over" if result is not None else "claiming" if claiming else "playing"
    made.names = None
    made.resigned = None
    made.start = None if setup.start is None else position.path()[0].setup.start_seen_by(seat)
    made.__class__ = _VIEW
    return made  # type: ignore[no-any-return]


def _draws(position: LayoutPosition, drawers: list[int], seat: int) -> tuple[Tile, ...]:
    return tuple([TILES[position.setup.boneyard[at]] for at in range(len(drawers)) if drawers[at] == seat])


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
            found = End(end, pip, tips[end], end if is_owned else None, marked == 1, owed == 1, locked)
            keep(_ENDS, key, found, MOST_KEPT)
        ends.append(found)
    return tuple(ends)


def ends_and_tips(engine: LayoutEngine, position: LayoutPosition) -> list[tuple[End, Tile]]:
    """Pair each open end with the tile at its tip."""
    past = past_of(position, engine.builder.by_cover)
    return [(end, past.placements[end.placement].tile) for end in _ends(engine, position, past.tips)]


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
