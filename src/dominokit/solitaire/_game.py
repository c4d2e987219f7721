"""The `Game` protocol for Solitaire, and its view."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, cast

import attrs
from typing_extensions import override

from dominokit.core._bits import index_of, mask_of, tiles_at
from dominokit.core._chance import Chance, impossible_view
from dominokit.core._errors import IllegalMove, InvalidNotation
from dominokit.core._events import Event, TilesRemoved, TileTurned, closing_events, settled_as
from dominokit.core._game import BaseGame, BaseView
from dominokit.core._moment_text import start_of
from dominokit.core._moves import Clear, Play, Remove, SolitaireMove
from dominokit.core._refusals import ambiguous, with_choices
from dominokit.core._results import HandResult, Whereabouts
from dominokit.core._seats import NOBODY, Viewer, checked_viewer
from dominokit.core._tiles import TILES, Tile
from dominokit.core._view_validation import trusted
from dominokit.core.text._notation import PlayOn, read_move
from dominokit.core.text._wording import phrase
from dominokit.solitaire._engine import SolitaireEngine
from dominokit.solitaire._moments import face_up
from dominokit.solitaire._row import SolitaireState

if TYPE_CHECKING:
    from random import Random


@attrs.frozen(kw_only=True)
class SolitaireView(BaseView[SolitaireMove]):
    """A `View` of Solitaire. `hand` is empty, and `boneyard_size` counts the stock.

    Attributes:
        game: The game.
        row: The tiles of the row, left to right.
        turned: Every tile that has left the stock, in order, taken away or not. In a game that began from a
            position, its played tiles and its row come first.
        phase: `"playing"` or `"over"`.

    Example:
        >>> view = Match.from_position("solitaire; row 3-3 1-1 5-3; boneyard 6-6 4-0").view(0)
        >>> [str(tile) for tile in view.row], view.boneyard_size
        (['3-3', '1-1', '5-3'], 2)
    """

    game: SolitaireGame
    row: tuple[Tile, ...]
    turned: tuple[Tile, ...]
    phase: Literal["playing", "over"] = attrs.Factory(
        lambda view: "over" if view.to_move is None else "playing", takes_self=True
    )


@attrs.frozen(kw_only=True)
class SolitaireGame(BaseGame[SolitaireState, SolitaireMove, SolitaireEngine]):
    """The methods of `Solitaire`."""

    _view_kind = SolitaireView

    @override
    def _events(self, before: SolitaireState, after: SolitaireState) -> tuple[Event, ...]:
        was, now = self._engine.position_of(before), self._engine.position_of(after)
        event: Event
        if now.turned > was.turned:
            event = TileTurned(0, TILES[now.row[-1]])
        else:
            event = TilesRemoved(0, tiles_at(was.row.translate(None, now.row)))
        result = self.result(after)
        if result is None:
            return (event,)
        return (event, *closing_events(self.sides, now.setup.standing, result, [0], settled_as(self.low_wins)))

    @override
    def score(self, state: SolitaireState) -> tuple[int, ...]:
        """Return the number of tiles left at the end, and 0 until then."""
        return self._engine.score_in(state)

    @override
    def result(self, state: SolitaireState) -> HandResult | None:
        """Return how the hand came out, or `None` until it is over."""
        return self._engine.result_in(state)

    @override
    def locate(self, state: SolitaireState) -> Whereabouts:
        """Return every tile's place. Tiles in the row and tiles taken away are both `played`."""
        position = self._engine.position_of(state)
        return Whereabouts(((),), tiles_at(position.stock()), face_up(position))

    def view(self, state: SolitaireState, seat: Viewer) -> SolitaireView:
        """Return what the player, or `SPECTATOR`, may know: everything but the order of the stock."""
        position = self._engine.position_of(state)
        setup, viewer, result = position.setup, checked_viewer(seat, 1), self.result(state)
        moves = cast("tuple[SolitaireMove, ...]", position.course()[1])
        view = SolitaireView(
            game=self,
            seat=viewer,
            standing=setup.standing,
            to_move=0 if result is None else None,
            result=result,
            hand=(),
            hand_sizes=(0,),
            boneyard_size=len(setup.boneyard) - position.turned,
            scores=(setup if result is None else result).standing.scores,
            history=tuple([(0, move) for move in moves]),
            legal_moves=self.legal_moves(state) if viewer == 0 else (),
            row=tiles_at(position.row),
            turned=face_up(position),
            start=setup.start_seen_by(NOBODY),
        )
        return trusted(view)

    def sample(self, view: SolitaireView, rng: Random) -> SolitaireState:
        """Return a full state that agrees with the view. Every order of the stock is equally likely."""
        return self._checked_sample(view, rng)

    @override
    def _sample(self, view: SolitaireView, chance: Chance) -> SolitaireState:
        engine = self._engine
        unseen = chance.shuffled(engine.plan(view.standing).stock & ~mask_of(view.turned))
        stock = bytes([index_of(tile) for tile in view.turned] + unseen)
        if len(stock) != engine.size:
            raise impossible_view()
        start = start_of(view)
        if start is None:
            position = engine.begin((0,), stock, 0, view.standing)
        else:
            position = engine.begin_at(start, (0,), stock[engine.size - len(start.boneyard) :])
        try:
            for _, move in view.history:
                position = engine.apply(position, move)
        except IllegalMove:
            raise impossible_view() from None
        return SolitaireState(position)

    def parse_move(self, state: SolitaireState, text: str) -> SolitaireMove:
        """Return the legal move that the text names. A bare tile is removed, unless it could also be cleared."""
        position = self._engine.position_of(state)
        legal = self._engine.legal_moves(position)
        move = read_move(text, "tile", legal)
        if isinstance(move, PlayOn):
            message = with_choices(phrase("Solitaire has no ends, so say remove or clear and the tile"), legal)
            raise InvalidNotation(message, code="no_ends", legal_moves=legal)
        if isinstance(move, Play) and move.end is None:
            if Clear(move.tile) in legal:
                raise ambiguous(text, [Remove(move.tile), Clear(move.tile)])
            move = Remove(move.tile)
        if move not in legal:
            raise self._engine.refusal(position, move)
        return legal[legal.index(move)]
