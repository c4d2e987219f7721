# dominokit: compiled
"""Building views of 42 from what a seat may know."""

from __future__ import annotations

from typing import Any

from dominokit.core._bits import tile_count, tiles_at, tiles_of
from dominokit.core._results import Whereabouts, totals
from dominokit.core._seats import checked_viewer
from dominokit.core._tiles import Tile
from dominokit.tricks._outcome import result, score
from dominokit.tricks._state import BIDDING, PLAYING, TrickState
from dominokit.tricks._trick import taken_by, winner_of, with_tile, worth_of
from dominokit.tricks._view import Trick, TrickView


def closed_trick(before: TrickState, after: TrickState) -> Trick:
    """Return the trick that the move between two states completed."""
    suits = before._contract.suits
    assert suits is not None
    trick = with_tile(suits, before._trick, before._seat, after._move.tile._index)
    plays: list[tuple[int, Tile]] = []
    state, parent = after, after._parent
    while parent is not None and (not plays or state._trick):
        plays.append((parent._seat, state._move.tile))
        state, parent = parent, parent._parent
    plays.reverse()
    return Trick(tuple(plays), winner_of(trick), worth_of(trick))


def view(game: Any, state: TrickState, viewer: object) -> TrickView:
    """Return what a seat, or `SPECTATOR`, may know."""
    setup, contract = state._setup, state._contract
    seats = range(setup.engine.rules.players)
    seat = checked_viewer(viewer, len(seats))
    history: list[Any] = []
    auction: list[Any] = []
    tricks: list[Trick] = []
    trick: list[tuple[int, Tile]] = []
    path = state._path()
    for at in range(1, len(path)):
        before, after = path[at - 1], path[at]
        mover: int = before._seat
        history.append((mover, after._move))
        if before._phase == BIDDING:
            auction.append(history[-1])
        elif after._trick:
            trick.append((mover, after._move.tile))
        elif before._phase == PLAYING:
            tricks.append(closed_trick(before, after))
            trick = []
    to_move: int = state._seat
    return TrickView(
        game=game,
        seat=seat,
        standing=setup.standing,
        to_move=None if to_move < 0 else to_move,
        result=result(state),
        hand=tiles_of(state._held(seat)) if isinstance(seat, int) else (),
        hand_sizes=tuple([tile_count(state._held(other)) for other in seats]),
        boneyard_size=len(setup.sleepers),
        scores=totals(setup.standing, score(state)) if to_move < 0 else setup.standing.scores,
        history=tuple(history),
        legal_moves=setup.engine.legal_moves(state) if seat == to_move else (),
        leader=setup.leader,
        auction=tuple(auction),
        bid=contract.bid if contract.bid else None,
        bidder=contract.bidder if contract.bid else None,
        trump=None if contract.suits is None else contract.suits.named,
        sitting_out=None if contract.idle < 0 else contract.idle,
        tricks=tuple(tricks),
        trick=tuple(trick),
        taken=tuple([taken_by(state._taken, other) for other in seats]),
    )


def locate(state: TrickState) -> Whereabouts:
    """Return every tile's place."""
    hands = tuple([tiles_of(state._held(seat)) for seat in range(len(state._setup.hands))])
    played = tuple([step._move.tile for step in state._path() if step._played])
    return Whereabouts(hands, tiles_at(state._setup.sleepers), played)
