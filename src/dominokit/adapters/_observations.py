"""A view as a fixed number of floats, in named pieces."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from math import prod
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import override

from dominokit.adapters._shared import Actions, required_engine
from dominokit.adapters._writers import Rows, writer_for
from dominokit.analysis._door import possible_masks, require_inference, require_view
from dominokit.core._bits import bit_of, mask_of
from dominokit.core._engine import Engine
from dominokit.core._game import BaseGame, engine_behind, engine_of
from dominokit.core._moves import Draw, Play
from dominokit.core._options import checked_option
from dominokit.core._protocol import Game, View
from dominokit.core._seats import NOBODY, Viewer, checked_viewer
from dominokit.core._tiles import Tile
from dominokit.layout._door import LayoutView
from dominokit.solitaire._door import SolitaireView
from dominokit.tricks._door import TrickView

Floats: TypeAlias = NDArray[np.float32]
Pieces: TypeAlias = dict[str, Floats]


def encoded(view: View, evidence: bool) -> Floats:
    """Encode a view of any game, with an encoder that is kept for the next."""
    view, evidence = require_view(view, "encode"), checked_option("evidence", evidence, bool)
    try:
        encoder = _kept(view.game, False, evidence)
    except TypeError:  # A game that is written from scratch need not be hashable.
        encoder = Encoder(view.game, False, evidence)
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


class Encoder:
    """Makes the observations of one game.

    Attributes:
        size: How many numbers an observation has.
        is_direct: Whether the writer can work from positions, without views.
        possible_at: Where the piece that `evidence` adds starts, if there is one.
    """

    def __init__(self, game: Game, perfect_recall: bool = False, evidence: bool = False) -> None:
        self._perfect_recall: bool = checked_option("perfect_recall", perfect_recall, bool)
        self._evidence: bool = checked_option("evidence", evidence, bool)
        self.game, self.actions = game, Actions(game)
        self._engine: Engine[Any, Any] | None = engine_behind(game) if isinstance(game, BaseGame) else None
        self._rng = Random(0)
        self.writer = writer = writer_for(game, self._engine)
        self.is_direct = engine_of(game) is not None
        table, players, tiles = writer.table, game.players, len(game.tiles)
        if self._engine is None:
            self._played = table.add("played", players, tiles)
        self.possible_at: int | None = None
        if evidence:
            require_inference(game, "evidence=True")
            self.possible_at = table.add("possible", players, tiles)
        if perfect_recall:
            moves = required_engine(game, "perfect recall").longest_hand()
            table.add("history", moves, players + len(writer.kinds) + 2 * writer.pips + 1)
        self.size = table.size
        self._over = np.concatenate([np.full(prod(piece.shape), piece.over, np.float32) for piece in table.pieces])

    @override
    def __reduce__(self) -> tuple[object, ...]:
        return Encoder, (self.game, self._perfect_recall, self._evidence)

    def rows(self, count: int) -> Rows:
        """Make room for some observations and their masks."""
        return Rows(count, self.size, len(self.actions.moves))

    def encode(self, view: View) -> Floats:
        """Return a view's observation. An engine's pieces are the same in every deal that agrees with it."""
        rows = self.rows(1)
        self._write_view(rows, view, None if self._engine is None else self.game.sample(view, self._rng))
        flat = self.scaled(rows)[0]
        return self._with_history(flat, view) if self._perfect_recall else flat

    def observe(self, rows: Rows, state: object, seat: Viewer) -> Floats:
        """Return the observation of a seat's view of a state, by way of a single row."""
        self.write(rows, state, checked_viewer(seat, self.game.players))
        flat = self.scaled(rows)[0]
        return self._with_history(flat, self.game.view(state, seat)) if self._perfect_recall else flat

    def write(self, rows: Rows, state: object, seat: Viewer) -> None:
        """Write what a seat sees of a state, by the quickest way there is."""
        engine = self._engine if self.is_direct and not self._evidence else None
        if engine is not None and isinstance(seat, int) and not self.game.is_over(state):
            self.writer.write_position(rows, engine.position_of(state), seat)
        else:
            self._write_view(rows, self.game.view(state, seat), state)

    def _write_view(self, rows: Rows, view: View, state: object) -> None:
        writer, seat = self.writer, view.seat if isinstance(view.seat, int) else NOBODY
        mover = NOBODY if view.to_move is None else int(view.to_move)
        writer.write_turn(rows, seat, mover, mask_of(view.hand), int(view.boneyard_size))
        for other, (size, score) in enumerate(zip(view.hand_sizes, view.scores, strict=True)):
            writer.write_seat(rows, writer.row(other, seat), int(size), int(score))
        if self._engine is None:
            played = [0] * self.game.players
            for other, move in view.history:
                played[other] |= bit_of(move.tile) if isinstance(move, Play) else 0
            writer.write_by_seat(rows, self._played, played, seat)
        else:
            writer.write_own(rows, self._engine.position_of(state), seat)
        if self.possible_at is not None:
            writer.write_by_seat(rows, self.possible_at, possible_masks(view), seat)

    def scaled(self, rows: Rows) -> Floats:
        """Turn what was written into an array, with a row for each observation."""
        cells: Floats = np.frombuffer(rows.counts, np.uint8).reshape(-1, self.size).astype(np.float32)
        cells /= self._over
        if rows.points:
            cells.put(list(rows.points), list(rows.points.values()))
        return cells

    def split(self, flat: Floats) -> Pieces:
        """Name the pieces of a flat array. They share its memory."""
        pieces = self.writer.table.pieces
        return {name: flat[start : start + prod(shape)].reshape(shape) for name, shape, start, _ in pieces}

    def _with_history(self, flat: Floats, view: View) -> Floats:
        """Fill in a line of `history` for each move."""
        players, kinds, pips = self.game.players, self.writer.kinds, self.writer.pips
        lines = self.split(flat)["history"]
        own, high = view.seat if isinstance(view.seat, int) else 0, players + len(kinds)
        for at, (seat, move, tile) in enumerate(revealed(view)):
            lines[at, (seat - own) % players] = lines[at, players + kinds.index(type(move))] = 1
            if tile is not None:
                lines[at, high + tile.high] = lines[at, high + pips + tile.low] = 1
            lines[at, -1] = (self.actions.id_of.get(move, -1) + 1) / len(self.actions.moves)
        return flat


_kept: Callable[..., Encoder] = lru_cache(maxsize=32, typed=True)(Encoder)
