# dominokit: compiled
"""Building a layout view, and the host's list of where every tile is."""

from __future__ import annotations

from typing import Any

from dominokit.core._bits import tile_count, tiles_at, tiles_of
from dominokit.core._moves import LayoutMove
from dominokit.core._results import Whereabouts, totals
from dominokit.core._seats import checked_viewer
from dominokit.core._tiles import TILES, Tile
from dominokit.layout._outcome import points_in_play, result
from dominokit.layout._state import CLAIMING, LayoutState
from dominokit.layout._view import End, LayoutView, Placement


def view(game: Any, state: LayoutState, given: object) -> LayoutView:
    """Gather what a seat, or the spectator, may know."""
    setup = state._setup
    engine = setup.engine
    viewer = checked_viewer(given, engine.players)
    seat = viewer if isinstance(viewer, int) else -1
    path = state._path()
    history: list[tuple[int, LayoutMove]] = []
    draws: list[Tile] = []
    for at in range(1, len(path)):
        before, after = path[at - 1], path[at]
        history.append((before._seat, after._move))
        if before._seat == seat and after._drawn != before._drawn:
            draws.append(TILES[setup.boneyard[before._drawn]])
    placements, tips = _placements(path)
    outcome = result(state)
    return LayoutView(
        game=game,
        seat=viewer,
        standing=setup.standing,
        to_move=state._seat if outcome is None else None,
        result=outcome,
        hand=() if seat < 0 else tiles_of(state._held(seat)),
        hand_sizes=tuple([tile_count(state._held(other)) for other in range(engine.players)]),
        boneyard_size=len(setup.boneyard) - state._drawn,
        scores=totals(setup.standing, points_in_play(state)) if outcome is None else outcome.standing.scores,
        history=tuple(history),
        legal_moves=engine.legal_moves(state) if seat == state._seat else (),
        shape=engine.grower.growth.name,
        leader=setup.leader,
        ends=_ends(state, tips),
        placements=tuple(placements),
        count=state._table.count,
        claiming=state._phase >= CLAIMING,
        drawable=engine.drawable - state._drawn,
        draws=tuple(draws),
    )


def _placements(path: list[LayoutState]) -> tuple[list[Placement], list[int]]:
    """List the tiles on the table, and for each end the index of the one at its tip."""
    placements: list[Placement] = []
    tips: list[int] = []
    table = path[0]._setup.engine.grower.empty
    played = 0
    for state in path:
        if state._played == played:
            continue
        tile = TILES[(state._played ^ played).bit_length() - 1]
        seat = None if state._parent is None else state._parent._seat
        spinner = state._table.spinners < table.spinners
        branching = len(placements)
        if not placements:
            placements.append(Placement(tile, seat, None, None, tile.high, tile.low, spinner))
        else:
            end: int = state._move.end
            parent, inner = tips[end], table.arms[end].pip
            outer = state._table.arms[end].pip
            if inner != outer:
                branching = parent  # The new ends are the tips of the spinner that it covers.
            tips[end] = len(placements)
            placements.append(Placement(tile, seat, end, parent, inner, outer, spinner))
        table, played = state._table, state._played
        while len(tips) < len(table.arms):
            tips.append(branching)
    return placements, tips


def _ends(state: LayoutState, tips: list[int]) -> tuple[End, ...]:
    engine, table = state._setup.engine, state._table
    ends: list[End] = []
    for end in range(len(tips)):
        owner = end if engine.trains and end < engine.players else None
        marked, owed = state._marks >> end & 1 == 1, table.owed >> end & 1 == 1
        ends.append(End(end, table.arms[end].pip, tips[end], owner, marked, owed))
    return tuple(ends)


def locate(state: LayoutState) -> Whereabouts:
    """Say where every tile is."""
    setup = state._setup
    played: list[Tile] = []
    so_far = 0
    for step in state._path():
        if step._played != so_far:
            played.append(TILES[(step._played ^ so_far).bit_length() - 1])
            so_far = step._played
    hands = tuple([tiles_of(state._held(seat)) for seat in range(setup.engine.players)])
    return Whereabouts(hands, tiles_at(setup.boneyard[state._drawn :]), tuple(played))
