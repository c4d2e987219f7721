# dominokit: compiled
"""What an observation holds. Each engine has a table of pieces, and fills them in from a position.

Nearly every cell is a flag or a small count, which NumPy then scales for a whole batch at once.
"""

from __future__ import annotations

from collections.abc import Callable
from math import prod
from typing import Any, Final, NamedTuple, final

from typing_extensions import override

from dominokit.core._bits import HIGH, LOW, index_of, mask_of, play_code, tile_count
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._moves import PASS, Bid, Discard, Play, Plunge, Splash, Trump
from dominokit.core._native import i64
from dominokit.core._protocol import Game
from dominokit.core._seats import NOBODY
from dominokit.layout._door import CLAIMING, LayoutEngine, LayoutPosition, ends_and_tips
from dominokit.solitaire._door import SolitaireEngine, SolitairePosition
from dominokit.tricks._door import NAMING, TrickEngine, TrickPosition, lead_of, taken_by

_ABSENT: Final = -1  # the start of a piece that a game's observations lack
_HALF_SCALE: Final = 50  # the number of points that is written as one half
_END_FLAGS: Final = 3
_ID: Final[Callable[[object], int]] = id
_PASS: Final = PASS
_PLAY: Final = Play


class Piece(NamedTuple):
    """A named part of an observation. Its counts are divided by `over`."""

    name: str
    shape: tuple[int, ...]
    start: int
    over: int


@final
class PieceTable:
    """The pieces of an observation, in order."""

    def __init__(self) -> None:
        self.pieces: Final[list[Piece]] = []
        self.size: int = 0

    def add(self, name: str, *shape: int, over: int = 1) -> int:
        """Add a piece, and return the place of its first cell."""
        start = self.size
        self.pieces.append(Piece(name, shape, start, over))
        self.size += prod(shape)
        return start


@final
class Rows:
    """Observations and masks as they are written, a row for each table. Every cell begins as 0.

    Attributes:
        points: By cell, the figures of points, which have no bound and so are not counts.
    """

    def __init__(self, rows: int, size: int, actions: int) -> None:
        self.counts: Final[bytearray] = bytearray(rows * size)
        self.masks: Final[bytearray] = bytearray(rows * actions)
        self.points: Final[dict[int, float]] = {}
        self._size: Final[i64] = size
        self._actions: Final[i64] = actions
        self._start: i64 = 0
        self._mask_start: i64 = 0

    def turn_to(self, row: i64) -> None:
        """Choose the row to write."""
        self._start = row * self._size
        self._mask_start = row * self._actions

    def put(self, at: i64, count: i64 = 1) -> None:
        """Write a flag or a count."""
        self.counts[self._start + at] = count

    def put_points(self, at: i64, points: int) -> None:
        """Write any number of points, squashed to lie between -1 and 1."""
        self.points[self._start + at] = points / (abs(points) + _HALF_SCALE)

    def allow(self, action: i64) -> None:
        """Mark an action as legal."""
        self.masks[self._mask_start + action] = 1


class Writer:
    """Writes what any game shows. Seats are counted from the viewer's, and the spectator's from seat 0."""

    def __init__(self, game: Game) -> None:
        loose: Any = game  # A user's game may give lists, which compiled code would refuse as tuples.
        moves, tiles, players, table = tuple(loose.all_moves), tuple(loose.tiles), game.players, PieceTable()
        places = bytearray(mask_of(tiles).bit_length())
        for at, tile in enumerate(tiles):
            places[index_of(tile)] = at
        self.moves: Final[tuple[object, ...]] = moves
        self.kinds: Final[list[type]] = list(dict.fromkeys([type(move) for move in moves]))
        self.players: Final[i64] = players
        self.tiles: Final[i64] = len(tiles)
        self.pips: Final[i64] = max([tile.high for tile in tiles]) + 1
        self.places: Final[bytes] = bytes(places)  # by a tile's index, where it is in `game.tiles`
        self._by_value: Final[dict[object, int]] = {move: at for at, move in enumerate(moves)}
        # An engine makes each move once, and a move's hash costs as much as making it.
        self._by_identity: Final[dict[int, int]] = {_ID(move): at for at, move in enumerate(moves)}
        self.table: Final[PieceTable] = table
        self._seat: Final[i64] = table.add("seat", players)
        self._to_move: Final[i64] = table.add("to_move", players)
        self._hand: Final[i64] = table.add("hand", len(tiles))
        self._hand_sizes: Final[i64] = table.add("hand_sizes", players, over=len(tiles))
        self._boneyard_size: Final[i64] = table.add("boneyard_size", 1, over=len(tiles))
        self._scores: Final[i64] = table.add("scores", players)

    def write_position(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        """Write all the pieces of a hand that is going on, without the cost of a view."""
        raise NotImplementedError

    def write_own(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        """Write the engine's own pieces for a seat, or `NOBODY`. They hold nothing that it cannot see."""
        raise NotImplementedError

    def write_mask(self, rows: Rows, legal: tuple[object, ...]) -> None:
        """Mark the legal moves."""
        for move in legal:
            rows.allow(self.action_of(move))

    def write_turn(self, rows: Rows, seat: i64, mover: i64, hand: int, boneyard: int) -> None:
        """Write the members of a `View` that are not by seat. Either seat may be `NOBODY`."""
        if seat != NOBODY:
            rows.put(self._seat + seat)
        if mover != NOBODY:
            rows.put(self._to_move + self.row(mover, seat))
        self.write_tiles(rows, self._hand, hand)
        rows.put(self._boneyard_size, boneyard)

    def write_seat(self, rows: Rows, row: i64, hand_size: int, score: int) -> None:
        """Write how many tiles a seat holds, and its total."""
        rows.put(self._hand_sizes + row, hand_size)
        if score:
            rows.put_points(self._scores + row, score)

    def write_tiles(self, rows: Rows, start: i64, tiles: int) -> None:
        """Write a flag for each tile of a mask."""
        while tiles:
            bit = tiles & -tiles
            rows.put(start + self.places[bit.bit_length() - 1])
            tiles ^= bit

    def write_by_seat(self, rows: Rows, start: i64, tiles: list[int], seat: i64) -> None:
        """Write some tiles for each seat."""
        for other in range(self.players):
            self.write_tiles(rows, start + self.row(other, seat) * self.tiles, tiles[other])

    def row(self, other: i64, seat: i64) -> i64:
        """Count one seat from the viewer's."""
        if seat == NOBODY:
            return other
        return other - seat if other >= seat else other - seat + self.players

    def action_of(self, move: object) -> i64:
        """Return a move's id."""
        action = self._by_identity.get(_ID(move))
        return self._by_value[move] if action is None else action


@final
class LayoutWriter(Writer):
    """Writes the observations of a layout game."""

    def __init__(self, game: Game, engine: LayoutEngine) -> None:
        super().__init__(game)
        table, players, tiles, ends = self.table, engine.players, len(engine.tiles), engine.builder.growth.most_ends
        self._engine: Final = engine
        self._kind_of: Final[bytes] = bytes([self.kinds.index(type(move)) for move in self.moves])
        self._played: Final[i64] = table.add("played", players, tiles)
        self._leader: Final[i64] = table.add("leader", players)
        self._on_table: Final[i64] = table.add("table", tiles)
        self._last_tile: Final[i64] = table.add("last_tile", tiles)
        self._end_pips: Final[i64] = table.add("end_pips", ends, self.pips)
        self._end_flags: Final[i64] = table.add("end_flags", ends, _END_FLAGS)
        self._count: Final[i64] = table.add("count", 1)
        self._claiming: Final[i64] = table.add("claiming", 1)
        self._drawable: Final[i64] = table.add("drawable", 1, over=tiles)
        self._last_move: Final[i64] = table.add("last_move", players, len(self.kinds))
        self._carried: Final[i64] = table.add("carried", 1) if engine.carries else _ABSENT

    @override
    def write_position(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, LayoutPosition)
        scorer = self._engine.scorer
        self.write_turn(rows, seat, position.seat, position.held(seat), len(position.setup.boneyard) - position.drawn)
        for other in range(self.players):
            self.write_seat(
                rows, self.row(other, seat), tile_count(position.held(other)), scorer.total(position, other)
            )
        self.write_own(rows, position, seat)

    @override
    def write_own(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, LayoutPosition)
        self.write_by_seat(rows, self._played, [tiles & position.played for tiles in position.tiles_received], seat)
        rows.put(self._leader + self.row(position.setup.leader, seat))
        self.write_tiles(rows, self._on_table, position.played)
        for at, (end, tip) in enumerate(ends_and_tips(self._engine, position)):
            pip: int = end.pip
            rows.put(self._end_pips + at * self.pips + pip)
            for flag, is_set in enumerate([tip.is_double, end.marked, end.must_cover]):
                rows.put(self._end_flags + at * _END_FLAGS + flag, int(is_set))
        rows.put_points(self._count, position.table.count)
        rows.put(self._claiming, int(position.phase.name == CLAIMING))
        rows.put(self._drawable, position.drawable)
        if self._carried != _ABSENT:
            rows.put(self._carried, position.setup.standing.carried)
        self._write_latest(rows, position, seat)

    def _write_latest(self, rows: Rows, position: LayoutPosition, seat: i64) -> None:
        """Write the tile that was laid last, and the kind of each seat's latest move."""
        waiting, last_tile, parent = (1 << self._engine.players) - 1, 0, position.parent
        while parent is not None and (waiting or not last_tile):
            last_tile = last_tile or position.played ^ parent.played
            if waiting >> parent.seat & 1:
                waiting ^= 1 << parent.seat
                kind: i64 = self._kind_of[self.action_of(position.move)]
                rows.put(self._last_move + self.row(parent.seat, seat) * len(self.kinds) + kind)
            position, parent = parent, parent.parent
        if last_tile or position.table.lone:  # Of the tiles that a position began with, none is known to be the last.
            self.write_tiles(rows, self._last_tile, last_tile or position.played)


@final
class TrickWriter(Writer):
    """Writes the observations of a game of tricks."""

    def __init__(self, game: Game, engine: TrickEngine) -> None:
        super().__init__(game)
        table, players, tiles = self.table, engine.players, len(engine.tiles)
        bids = [at for at, move in enumerate(self.moves) if isinstance(move, (Bid, Plunge, Splash))]
        trumps = [move.suit for move in self.moves if isinstance(move, Trump)]
        self._no_scores: Final[object] = engine.new_match
        self._bid_count: Final[i64] = len(bids)
        self._first_bid: Final[i64] = bids[0]
        self._trump_at: Final[dict[object, int]] = {suit: at for at, suit in enumerate(trumps)}
        self._played: Final[i64] = table.add("played", players, tiles)
        self._leader: Final[i64] = table.add("leader", players)
        self._bids: Final[i64] = table.add("bids", players, len(bids))
        self._passed: Final[i64] = table.add("passed", players)
        self._bidder: Final[i64] = table.add("bidder", players)
        self._trump: Final[i64] = table.add("trump", len(trumps))
        self._trick: Final[i64] = table.add("trick", players, tiles)
        self._led: Final[i64] = table.add("led", tiles)
        self._taken: Final[i64] = table.add("taken", players, over=engine.rules.all_points)
        self._discard: Final[i64] = table.add("discard", tiles) if Discard in self.kinds else _ABSENT

    @override
    def write_position(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, TrickPosition)
        standing = position.setup.standing
        self.write_turn(rows, seat, position.seat, position.held(seat), len(position.setup.boneyard))
        for other in range(self.players):
            score = 0 if standing is self._no_scores else standing.scores[other]
            self.write_seat(rows, self.row(other, seat), tile_count(position.held(other)), score)
        self.write_own(rows, position, seat)

    @override
    def write_own(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, TrickPosition)
        setup, auction, terms = position.setup, position.auction, position.agreed
        played: int = position.played
        for other in range(self.players):
            row = self.row(other, seat)
            self.write_tiles(rows, self._played + row * self.tiles, setup.hands[other] & played)
            rows.put(self._taken + row, taken_by(position.taken, other))
        rows.put(self._leader + self.row(setup.leader, seat))
        if auction.bid:
            rows.put(self._bidder + self.row(auction.bidder, seat))
        if self._discard != _ABSENT and (terms is not None or position.phase == NAMING) and seat == auction.declarer:
            rows.put(self._discard + self.places[setup.boneyard[0]])
        while auction.before is not None:
            row = self.row(auction.seat, seat)
            if auction.move is _PASS:
                rows.put(self._passed + row)
            else:
                rows.put(self._bids + row * self._bid_count + self.action_of(auction.move) - self._first_bid)
            auction = auction.before
        if terms is not None:
            rows.put(self._trump + self._trump_at[terms.suits.name])
        if position.trick:
            rows.put(self._led + self.places[lead_of(position.trick)])
            for layer, tile in position.trick_plays():
                rows.put(self._trick + self.row(layer, seat) * self.tiles + self.places[tile])

    @override
    def action_of(self, move: object) -> i64:
        """The plays come first, in the order of the tiles. The rest are so few that it is quickest to look through."""
        if type(move) is _PLAY:
            return self.places[play_code(move)]
        for action in range(self.tiles, len(self.moves)):
            if self.moves[action] is move:
                return action
        return super().action_of(move)


@final
class SolitaireWriter(Writer):
    """Writes the observations of Solitaire."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._turned: Final[i64] = self.table.add("turned", self.tiles, over=self.tiles)
        self._row: Final[i64] = self.table.add("row", self.tiles, 2, self.pips)

    @override
    def write_position(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, SolitairePosition)
        self.write_turn(rows, 0, 0, 0, len(position.stock()))
        self.write_seat(rows, 0, 0, position.setup.standing.scores[0])
        self.write_own(rows, position, seat)

    @override
    def write_own(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, SolitairePosition)
        for order, tile in enumerate(position.setup.boneyard[: position.turned]):
            rows.put(self._turned + self.places[tile], order + 1)
        for place, tile in enumerate(position.row[::-1]):
            start: i64 = self._row + 2 * self.pips * place
            rows.put(start + HIGH[tile])
            rows.put(start + self.pips + LOW[tile])


def writer_for(game: Game, engine: Engine[Any, Any] | None) -> Writer:
    """Choose the writer for a game's engine."""
    if isinstance(engine, LayoutEngine):
        return LayoutWriter(game, engine)
    if isinstance(engine, TrickEngine):
        return TrickWriter(game, engine)
    return SolitaireWriter(game) if isinstance(engine, SolitaireEngine) else Writer(game)
