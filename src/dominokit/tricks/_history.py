# dominokit: compiled
"""What is worked out from the chain of positions when asked: views, events and the tiles' whereabouts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, Literal

import attrs

from dominokit.core._bits import mask_of, tile_count, tiles_at, tiles_of
from dominokit.core._events import (
    AuctionWon,
    BidMade,
    BidSettled,
    Event,
    Passed,
    Scored,
    TileDiscarded,
    TileDrawn,
    TilePlayed,
    TrickWon,
    TrumpNamed,
    closing_events,
)
from dominokit.core._game import draft_of
from dominokit.core._moves import Discard, Pass, Play, Plunge, Splash, Trump
from dominokit.core._part import ask
from dominokit.core._results import Whereabouts
from dominokit.core._seats import NOBODY, checked_viewer
from dominokit.core._tiles import TILES, Tile
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, NAMING, OVER, PLAYING, TrickPosition
from dominokit.tricks._suits import lead_of, taken_by, winner_of, with_tile, worth_of
from dominokit.tricks._view import Trick, TrickPhase, TrickView

if TYPE_CHECKING:
    from dominokit.tricks._game import TrickGame

_TILES: Final = TILES
_VIEW: Final = TrickView
_DRAFT: Final = draft_of(TrickView)
_FACE_DOWN: Final = Discard(None)
_CALLS: Final[dict[type, Literal["plunge", "splash"]]] = {Plunge: "plunge", Splash: "splash"}
_PHASES: Final[dict[int, TrickPhase]] = {
    BIDDING: "bidding",
    DRAWING: "drawing",
    DISCARDING: "discarding",
    NAMING: "naming_trumps",
    PLAYING: "playing",
    OVER: "over",
}


def _open_trick(position: TrickPosition) -> list[tuple[int, Tile]]:
    return [(seat, TILES[tile]) for seat, tile in position.trick_plays()]


def _closed_trick(before: TrickPosition, tile: int, plays: list[tuple[int, Tile]]) -> Trick:
    """Return a trick, given the position before its last tile, that tile, and all its plays."""
    trick = with_tile(before.terms().suits, before.trick, before.seat, tile)
    return Trick(tuple(plays), winner_of(trick), worth_of(trick))


def view(game: TrickGame, engine: TrickEngine, position: TrickPosition, viewer: object) -> TrickView:
    """Gather what a seat, or the spectator, may know."""
    setup, auction, terms, seats = position.setup, position.auction, position.agreed, range(engine.players)
    seat = checked_viewer(viewer, engine.players)
    history: list[Any] = []  # Each is a `(seat, move)`, and the auction's are only calls.
    calls: list[Any] = []
    tricks: list[Trick] = []
    draws: tuple[Tile, ...] = ()
    path = position.path()
    trick = _open_trick(path[0]) if path[0].trick else []
    for at in range(1, len(path)):
        before, after = path[at - 1], path[at]
        mover: int = before.seat
        history.append((mover, _FACE_DOWN if before.phase == DISCARDING and mover != seat else after.move))
        if before.phase == BIDDING:
            calls.append(history[-1])
        elif before.phase == PLAYING:
            tile = after.tile_laid()
            trick.append((mover, _TILES[tile]))
            if not after.trick:
                tricks.append(_closed_trick(before, tile, trick))
                trick = []
        elif before.phase == DRAWING and mover == seat:
            draws = tiles_at(before.setup.boneyard)
    to_move: int = position.seat
    result = engine.result(position, engine.score(position)) if position.phase == OVER else None
    made = _DRAFT()
    made.game = game
    made.seat = seat
    made.standing = setup.standing
    made.to_move = None if position.phase == OVER else to_move
    made.result = result
    made.hand = tiles_of(position.held(seat)) if isinstance(seat, int) else ()
    made.hand_sizes = tuple([tile_count(position.held(other)) for other in seats])
    made.boneyard_size = len(setup.boneyard)
    made.scores = setup.standing.scores if result is None else result.standing.scores
    made.history = tuple(history)
    made.legal_moves = engine.legal_moves(position) if seat == to_move else ()
    made.leader = setup.leader
    made.auction = tuple(calls)
    made.bid = auction.bid if auction.bid else None
    made.bidder = auction.bidder if auction.bid else None
    made.trump = None if terms is None else terms.suits.name
    made.sitting_out = None if terms is None else terms.sitting_out
    made.tricks = tuple(tricks)
    made.trick = tuple(trick)
    made.taken = tuple([taken_by(position.taken, other) for other in seats])
    made.phase = _PHASES[position.phase]
    made.led = position.terms().suits.led_as(lead_of(position.trick)) if position.trick else None
    made.winning = winner_of(position.trick) if position.trick else None
    made.draws = draws
    made.names = None
    made.resigned = None
    made.start = path[0].setup.start_seen_by(seat if isinstance(seat, int) else NOBODY)
    made.__class__ = _VIEW
    return made  # type: ignore[no-any-return]


def locate(position: TrickPosition) -> Whereabouts:
    """Say where every tile is."""
    hands = tuple([tiles_of(position.held(seat)) for seat in range(len(position.setup.hands))])
    path = position.path()
    trick = [tile for _, tile in _open_trick(path[0])]
    since = [TILES[after.tile_laid()] for after in path[1:] if after.played]
    played = (*tiles_of(int(path[0].played) & ~mask_of(trick)), *trick, *since)
    return Whereabouts(hands, tiles_at(position.setup.boneyard), played)


def events(engine: TrickEngine, before: TrickPosition, after: TrickPosition) -> tuple[Event, ...]:
    """Say what happened between a position and the next."""
    seat, move, auction = before.seat, after.move, after.auction
    events: list[Event] = []
    if isinstance(move, Play):
        events.append(TilePlayed(seat, move.tile))
        if not after.trick:
            trick = _closed_trick(before, after.tile_laid(), [*_open_trick(before), (seat, move.tile)])
            events.append(TrickWon(trick.winner, trick.points, tuple([tile for _, tile in trick.plays])))
    elif isinstance(move, Trump):
        events.append(TrumpNamed(seat, move.suit))
    elif isinstance(move, Discard):
        events.append(TileDiscarded(seat, move.tile))
    elif before.phase == DRAWING:
        events.append(TileDrawn(seat, TILES[before.setup.boneyard[0]]))
    else:
        events.append(Passed(seat) if isinstance(move, Pass) else BidMade(seat, auction.bid, _CALLS.get(type(move))))
        if after.phase != BIDDING and auction.bid:
            events.append(AuctionWon(auction.bidder, auction.bid))
    return tuple(events if after.phase != OVER else events + _closing(engine, after))


def _closing(engine: TrickEngine, position: TrickPosition) -> list[Event]:
    result, terms = engine.result(position, engine.score(position)), position.agreed
    events: list[Event] = []
    reasons: list[str] = []
    if terms is not None:
        hand = engine.played_hand(position)
        events.append(BidSettled(terms.bidder, terms.bid, hand.taken[hand.bidders], hand.made))
        reasons = [str(ask(engine.rules.stakes.reason, hand, side)) for side in range(engine.side_count)]
    nothing = engine.new_match.scores
    cause = "bust" if engine.rules.goal.ended_by_bust(result.standing, engine.sides) else None
    closing = closing_events(engine.sides, position.setup.standing, result, nothing, reasons.__getitem__, cause)
    return events + [_with_sum(event, engine, position) for event in closing]


def _with_sum(event: Event, engine: TrickEngine, position: TrickPosition) -> Event:
    """Give the points for setting a bid their terms, if they are the bid and what the side took."""
    if not isinstance(event, Scored) or event.reason != "bid_set" or engine.rules.stakes.in_marks:
        return event
    hand = engine.played_hand(position)
    terms = (hand.bid, hand.taken[event.seat])
    return attrs.evolve(event, terms=terms) if terms[1] and sum(terms) == event.points else event
