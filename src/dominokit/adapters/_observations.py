"""A view as a fixed number of floats, in named pieces. It reads nothing but the view and the game's options."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import Any, Generic, TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypeVar, override

from dominokit.adapters._shared import Actions, required_engine
from dominokit.adapters._writers import ObservationBuffer, squashed, writer_for
from dominokit.analysis._door import possible_masks, require_inference, require_view
from dominokit.core._bits import index_of
from dominokit.core._game import engine_behind, engine_of
from dominokit.core._moves import Bid, Discard, Draw, Pass, Play, Plunge, Splash, Trump
from dominokit.core._options import checked_option
from dominokit.core._protocol import Game, View
from dominokit.core._tiles import Tile
from dominokit.layout import LayoutGame
from dominokit.layout._door import LayoutView
from dominokit.solitaire._door import SolitaireGame, SolitaireView
from dominokit.tricks._door import TrickGame, TrickView

Floats: TypeAlias = NDArray[np.float32]
Shapes: TypeAlias = dict[str, tuple[int, ...]]
Pieces: TypeAlias = dict[str, Floats]
V = TypeVar("V", bound=View, default=Any)


def encoder_for(game: Game, perfect_recall: bool = False, evidence: bool = False) -> Encoder:
    """Choose the encoder for a game's kind of view."""
    flags = checked_option("perfect_recall", perfect_recall, bool), checked_option("evidence", evidence, bool)
    for kind, encoder in ((LayoutGame, _Layout), (TrickGame, _Tricks), (SolitaireGame, _Solitaire)):
        if isinstance(game, kind):
            return encoder(game, *flags)
    return Encoder(game, *flags)


_kept: Callable[..., Encoder] = lru_cache(maxsize=32, typed=True)(encoder_for)


def encoded(view: View, evidence: bool) -> Floats:
    """Encode a view of any game, with an encoder that is kept for the next."""
    view, evidence = require_view(view, "encode"), checked_option("evidence", evidence, bool)
    try:
        encoder = _kept(view.game, False, evidence)
    except TypeError:  # A game that is written from scratch need not be hashable.
        encoder = encoder_for(view.game, False, evidence)
    return encoder.encode(view)


def revealed(view: View) -> Iterator[tuple[int, object, Tile | None]]:
    """Yield each seat and move of the history, with the tile that it named or that the viewer saw it draw."""
    draws = iter(view.draws if isinstance(view, LayoutView | TrickView) else ())
    if isinstance(view, SolitaireView):
        count = sum(isinstance(move, Draw) for _, move in view.history)
        draws = iter(view.turned[len(view.turned) - count :])
    for seat, move in view.history:
        seen = isinstance(move, Draw) and (seat == view.seat or isinstance(view, SolitaireView))
        yield seat, move, next(draws, None) if seen else getattr(move, "tile", None)


class Encoder(Generic[V]):
    """Encodes what every `View` has. Seats are counted from the viewer's, so row 0 is always its own.

    Attributes:
        is_direct: Whether `observe` is no more than the writer's `write`.
    """

    def __init__(self, game: Game, perfect_recall: bool, evidence: bool) -> None:
        self.actions = Actions(game)
        self.game, self._perfect_recall, self._evidence = game, perfect_recall, evidence
        self._tile_at = {tile: at for at, tile in enumerate(game.tiles)}
        self._players, self._tiles, self._pips = game.players, len(game.tiles), max(game.tiles).high + 1
        self._kind_at = {kind: at for at, kind in enumerate(dict.fromkeys(map(type, self.actions.moves)))}
        players, tiles = self._players, self._tiles
        self.shapes: Shapes = {
            "seat": (players,),
            "to_move": (players,),
            "hand": (tiles,),
            "hand_sizes": (players,),
            "boneyard_size": (1,),
            "scores": (players,),
            **self._own_shapes(),
        }
        if evidence:
            require_inference(game, "evidence=True")
            self.shapes["possible"] = (players, tiles)
        if perfect_recall:
            moves = required_engine(game, "perfect recall").longest_hand()
            self.shapes["history"] = (moves, players + len(self._kind_at) + 2 * self._pips + 1)
        *starts, self.size = accumulate(map(prod, self.shapes.values()), initial=0)
        self._starts = dict(zip(self.shapes, starts, strict=True))
        engine = None if perfect_recall else engine_of(game)
        self.writer = writer_for(game, self._starts, engine)
        self.is_direct = engine is not None and not evidence
        self._has_engine = engine is not None

    @override
    def __reduce__(self) -> tuple[object, ...]:
        return encoder_for, (self.game, self._perfect_recall, self._evidence)

    def buffer(self, rows: int) -> ObservationBuffer:
        """Make room for some observations and their masks."""
        return ObservationBuffer(rows, self.size, len(self.actions.moves))

    def observe(self, state: object, seat: int, buffer: ObservationBuffer) -> None:
        """Write what a seat sees of a hand that is going on, by the quickest way there is."""
        if not self._has_engine:
            buffer.numbers(self.encode(self.game.view(state, seat)))
            return
        self.writer.write(state, seat, buffer)
        if self._evidence:
            self.writer.write_evidence(possible_masks(self.game.view(state, seat)), seat, buffer)

    def split(self, flat: Floats) -> Pieces:
        """Name the pieces of a flat array. They share its memory."""
        return {
            name: flat[at : at + prod(self.shapes[name])].reshape(self.shapes[name])
            for name, at in self._starts.items()
        }

    def encode(self, view: V) -> Floats:
        """Return a view's observation."""
        flat = np.zeros(self.size, np.float32)
        out, own = self.split(flat), 0
        if isinstance(view.seat, int):
            own = view.seat
            out["seat"][own] = 1
        row_of = [(seat - own) % self._players for seat in range(self._players)]
        if view.to_move is not None:
            out["to_move"][row_of[view.to_move]] = 1
        out["hand"][[self._tile_at[tile] for tile in view.hand]] = 1
        out["hand_sizes"][row_of] = [size / self._tiles for size in view.hand_sizes]
        out["boneyard_size"][0] = view.boneyard_size / self._tiles
        out["scores"][row_of] = [squashed(int(score)) for score in view.scores]
        self._write_own(view, row_of, out)
        if self._evidence:
            for row, mask in zip(row_of, possible_masks(view), strict=True):
                out["possible"][row] = [mask >> index_of(tile) & 1 for tile in self._tile_at]
        if self._perfect_recall:
            self._write_history(view, row_of, out["history"])
        return flat

    def _own_shapes(self) -> Shapes:
        return {"played": (self._players, self._tiles)}

    def _write_own(self, view: V, row_of: list[int], out: Pieces) -> None:
        for seat, move in view.history:
            if isinstance(move, Play):
                out["played"][row_of[seat], self._tile_at[move.tile]] = 1

    def _write_history(self, view: V, row_of: list[int], rows: Floats) -> None:
        high = self._players + len(self._kind_at)
        for at, (seat, move, tile) in enumerate(revealed(view)):
            rows[at, row_of[seat]] = rows[at, self._players + self._kind_at[type(move)]] = 1
            if tile is not None:
                rows[at, high + tile.high] = rows[at, high + self._pips + tile.low] = 1
            rows[at, -1] = (self.actions.id_of.get(move, -1) + 1) / len(self.actions.moves)


class _Layout(Encoder[LayoutView]):
    game: LayoutGame

    @override
    def _own_shapes(self) -> Shapes:
        ends = 1 + max(move.end or 0 for move in self.actions.moves if isinstance(move, Play))
        return {
            **super()._own_shapes(),
            "leader": (self._players,),
            "table": (self._tiles,),
            "last_tile": (self._tiles,),
            "end_pips": (ends, self._pips),
            "end_flags": (ends, 3),
            "count": (1,),
            "claiming": (1,),
            "drawable": (1,),
            "last_move": (self._players, len(self._kind_at)),
            **({"carried": (1,)} if engine_behind(self.game).carries else {}),
        }

    @override
    def _write_own(self, view: LayoutView, row_of: list[int], out: Pieces) -> None:
        super()._write_own(view, row_of, out)
        out["leader"][row_of[view.leader]] = 1
        laid = [self._tile_at[placement.tile] for placement in view.placements]
        out["table"][laid] = out["last_tile"][laid[-1:]] = 1
        for end in view.ends:
            out["end_pips"][end.id, end.pip] = 1
            out["end_flags"][end.id] = view.placements[end.placement].tile.is_double, end.marked, end.must_cover
        out["count"][0] = squashed(view.count)
        out["claiming"][0] = view.claiming
        out["drawable"][0] = view.drawable / self._tiles
        for seat, move in dict(view.history).items():
            out["last_move"][row_of[seat], self._kind_at[type(move)]] = 1
        if "carried" in out:
            out["carried"][0] = view.standing.carried


class _Tricks(Encoder[TrickView]):
    game: TrickGame

    @override
    def _own_shapes(self) -> Shapes:
        self._bids = [move for move in self.actions.moves if isinstance(move, Bid | Plunge | Splash)]
        self._trumps = [move.suit for move in self.actions.moves if isinstance(move, Trump)]
        self._all_points = engine_behind(self.game).rules.all_points
        players, tiles = self._players, self._tiles
        return {
            **super()._own_shapes(),
            "leader": (players,),
            "bids": (players, len(self._bids)),
            "passed": (players,),
            "bidder": (players,),
            "trump": (len(self._trumps),),
            "trick": (players, tiles),
            "led": (tiles,),
            "taken": (players,),
            **({"discard": (tiles,)} if Discard in self._kind_at else {}),
        }

    @override
    def _write_own(self, view: TrickView, row_of: list[int], out: Pieces) -> None:
        super()._write_own(view, row_of, out)
        out["leader"][row_of[view.leader]] = 1
        for seat, call in view.auction:
            if isinstance(call, Pass):
                out["passed"][row_of[seat]] = 1
            else:
                out["bids"][row_of[seat], self._bids.index(call)] = 1
        if view.bidder is not None:
            out["bidder"][row_of[view.bidder]] = 1
        if view.trump is not None:
            out["trump"][self._trumps.index(view.trump)] = 1
        for seat, tile in view.trick:
            out["trick"][row_of[seat], self._tile_at[tile]] = 1
        if view.trick:
            out["led"][self._tile_at[view.trick[0][1]]] = 1
        for _, move in view.history if "discard" in out else ():
            if isinstance(move, Discard) and move.tile is not None:
                out["discard"][self._tile_at[move.tile]] = 1
        out["taken"][row_of] = [points / self._all_points for points in view.taken]


class _Solitaire(Encoder[SolitaireView]):
    @override
    def _own_shapes(self) -> Shapes:
        return {"turned": (self._tiles,), "row": (self._tiles, 2, self._pips)}

    @override
    def _write_own(self, view: SolitaireView, row_of: list[int], out: Pieces) -> None:
        for order, tile in enumerate(view.turned):
            out["turned"][self._tile_at[tile]] = (order + 1) / self._tiles
        for place, tile in enumerate(reversed(view.row)):
            out["row"][place, 0, tile.high] = out["row"][place, 1, tile.low] = 1
