# dominokit: compiled
"""What an observation holds. Each engine has a table of pieces, and writes them in that order from a position.

A piece is written as bit masks, or as numbers, which NumPy then spreads over a whole batch at once.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, NamedTuple, final

from typing_extensions import override

from dominokit.core._bits import HIGH, LOW, index_of, indexes_of, tile_count
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._moves import Bid, Discard, Pass, Plunge, Splash, Trump
from dominokit.core._native import i64
from dominokit.core._protocol import Game
from dominokit.core._seats import NOBODY
from dominokit.layout._door import CLAIMING, LayoutEngine, LayoutPosition, ends_and_tips
from dominokit.solitaire._door import SolitaireEngine, SolitairePosition
from dominokit.tricks._door import BIDDING, NAMING, TrickEngine, TrickPosition, lead_of, taken_by

WORD_BITS: Final = 56  # whole bytes, and few enough for a word to stay a small number
_WORD: Final = (1 << WORD_BITS) - 1
_HALF_SCALE: Final = 50  # the number of points that is written as one half
_ID: Final[Callable[[object], int]] = id


class Piece(NamedTuple):
    """A named part of an observation. Its cells are flags, unless they are numbers."""

    name: str
    shape: tuple[int, ...]
    numbers: bool = False


@final
class Rows:
    """Observations as they are written, one cell after another.

    Attributes:
        words: A bit for each cell, `WORD_BITS` to a word. Each row starts a new word.
        numbers: What goes in the cells that are not flags.
    """

    def __init__(self) -> None:
        self.words: Final[list[int]] = []
        self.numbers: Final[list[float]] = []
        self._word: i64 = 0
        self._used: i64 = 0

    def flags(self, mask: i64, width: i64) -> None:
        """Write the bits of a mask, lowest first. It may be no wider than a word."""
        room = WORD_BITS - self._used
        self._word |= (mask & _WORD >> self._used) << self._used
        self._used += width
        if width >= room:
            self.words.append(self._word)
            self._word = mask >> room
            self._used -= WORD_BITS

    def wide_flags(self, mask: int, width: i64) -> None:
        """Write the bits of a mask of any width."""
        while width > WORD_BITS:
            self.flags(mask & _WORD, WORD_BITS)
            mask, width = mask >> WORD_BITS, width - WORD_BITS
        self.flags(mask, width)

    def number(self, value: float) -> None:
        """Write a cell that is not a flag."""
        self.numbers.append(value)
        self.flags(0, 1)

    def points(self, points: int) -> None:
        """Write any number of points, squashed to lie between -1 and 1."""
        self.number(points / (abs(points) + _HALF_SCALE))

    def end_row(self) -> None:
        """Finish an observation."""
        if self._used:
            self.flags(0, WORD_BITS - self._used)


class Writer:
    """Writes what any game shows. Seats are counted from the viewer's, and the spectator's from seat 0."""

    def __init__(self, game: Game) -> None:
        loose: Any = game  # A user's game may give lists, which compiled code would refuse as tuples.
        moves, tiles = tuple(loose.all_moves), tuple(loose.tiles)
        self.moves: Final[tuple[object, ...]] = moves
        self.kinds: Final[list[type]] = list(dict.fromkeys([type(move) for move in moves]))
        self.players: Final[i64] = game.players
        self.tiles: Final[i64] = len(tiles)
        self.pips: Final[i64] = max([tile.high for tile in tiles]) + 1
        self.indexes: Final[list[int]] = [index_of(tile) for tile in tiles]
        self._is_whole_set: Final[bool] = self.indexes == list(range(len(tiles)))
        self._places: Final[dict[int, int]] = {tile: at for at, tile in enumerate(self.indexes)}
        self._by_value: Final[dict[object, int]] = {move: at for at, move in enumerate(moves)}
        # An engine makes each move once, and a move's hash costs as much as making it.
        self._by_identity: Final[dict[int, int]] = {_ID(move): at for at, move in enumerate(moves)}

    def pieces(self) -> list[Piece]:
        """List the pieces of `write_common`, and then those of `write_own`."""
        players, tiles = self.players, self.tiles
        return [
            Piece("seat", (players,)),
            Piece("to_move", (players,)),
            Piece("hand", (tiles,)),
            Piece("hand_sizes", (players,), numbers=True),
            Piece("boneyard_size", (1,), numbers=True),
            Piece("scores", (players,), numbers=True),
        ]

    def write_common(
        self, rows: Rows, seat: i64, mover: i64, hand: int, sizes: list[int], boneyard: int, scores: tuple[int, ...]
    ) -> None:
        """Write the members that every `View` has. The spectator's seat is `NOBODY`."""
        tiles = len(self.indexes)
        self.write_seat(rows, seat, 0)
        self.write_seat(rows, mover, seat)
        self.write_tiles(rows, hand)
        for row in range(self.players):
            rows.number(sizes[self.seat_at(row, seat)] / tiles)
        rows.number(boneyard / tiles)
        for row in range(self.players):
            rows.points(scores[self.seat_at(row, seat)])

    def write_position(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        """Write all the pieces of a hand that is going on, without the cost of a view."""
        raise NotImplementedError

    def write_own(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        """Write the engine's own pieces. They hold nothing that the seat cannot see."""
        raise NotImplementedError

    def action_of(self, move: object) -> i64:
        """Return a move's id."""
        action = self._by_identity.get(_ID(move))
        return self._by_value[move] if action is None else action

    def seat_at(self, row: i64, viewer: i64) -> i64:
        """Return the seat that a row is about."""
        seat = row + viewer if viewer > 0 else row
        return seat if seat < self.players else seat - self.players

    def write_seat(self, rows: Rows, seat: i64, viewer: i64) -> None:
        """Write a flag for each seat, set for this one unless it is `NOBODY`."""
        flag: i64 = 0
        if seat != NOBODY:
            flag = 1 << (seat + self.players - self.seat_at(0, viewer)) % self.players
        rows.flags(flag, self.players)

    def write_tiles(self, rows: Rows, tiles: int) -> None:
        """Write a flag for each tile of the game's set."""
        if not self._is_whole_set:
            tiles = sum([1 << self._places[tile] for tile in indexes_of(tiles)])
        rows.wide_flags(tiles, self.tiles)

    def write_by_seat(self, rows: Rows, tiles: list[int], viewer: i64) -> None:
        """Write some tiles for each seat."""
        for row in range(self.players):
            self.write_tiles(rows, tiles[self.seat_at(row, viewer)])


@final
class LayoutWriter(Writer):
    """Writes the observations of a layout game."""

    def __init__(self, game: Game, engine: LayoutEngine) -> None:
        super().__init__(game)
        self._engine: Final = engine
        self._ends: Final[int] = engine.builder.growth.most_ends

    @override
    def pieces(self) -> list[Piece]:
        players, tiles = self.players, self.tiles
        return [
            *super().pieces(),
            Piece("played", (players, tiles)),
            Piece("leader", (players,)),
            Piece("table", (tiles,)),
            Piece("last_tile", (tiles,)),
            Piece("end_pips", (self._ends, self.pips)),
            Piece("end_flags", (self._ends, 3)),
            Piece("count", (1,), numbers=True),
            Piece("claiming", (1,)),
            Piece("drawable", (1,), numbers=True),
            Piece("last_move", (players, len(self.kinds))),
            *([Piece("carried", (1,), numbers=True)] if self._engine.carries else []),
        ]

    @override
    def write_position(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, LayoutPosition)
        sizes = [tile_count(position.held(other)) for other in range(self._engine.players)]
        boneyard, scores = len(position.setup.boneyard) - position.drawn, self._engine.scorer.totals(position)
        self.write_common(rows, seat, position.seat, position.held(seat), sizes, boneyard, scores)
        self.write_own(rows, position, seat)

    @override
    def write_own(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, LayoutPosition)
        ends = ends_and_tips(self._engine, position)
        unopened = self._ends - len(ends)
        last_tile, last_moves = self._latest(position)
        self.write_by_seat(rows, [tiles & position.played for tiles in position.tiles_received], seat)
        self.write_seat(rows, position.setup.leader, seat)
        self.write_tiles(rows, position.played)
        self.write_tiles(rows, last_tile)
        for end, _ in ends:
            rows.flags(1 << end.pip, self.pips)
        rows.wide_flags(0, unopened * self.pips)
        for end, tip in ends:
            rows.flags(int(tip.is_double) | int(end.marked) << 1 | int(end.must_cover) << 2, 3)
        rows.wide_flags(0, unopened * 3)
        rows.points(position.table.count)
        rows.flags(int(position.phase.name == CLAIMING), 1)
        rows.number(position.drawable / len(self.indexes))
        for row in range(self.players):
            rows.flags(last_moves[self.seat_at(row, seat)], len(self.kinds))
        if self._engine.carries:
            rows.number(float(position.setup.standing.carried))

    def _latest(self, position: LayoutPosition) -> tuple[int, list[int]]:
        """Return the tile that was laid last, and for each seat a flag for the kind of its latest move."""
        tile, kinds, parent = 0, [0] * self._engine.players, position.parent
        while parent is not None and not (tile and all(kinds)):
            tile = tile or position.played ^ parent.played
            if not kinds[parent.seat]:
                kinds[parent.seat] = 1 << self.kinds.index(type(position.move))
            position, parent = parent, parent.parent
        return tile or position.played, kinds


@final
class TrickWriter(Writer):
    """Writes the observations of a game of tricks."""

    def __init__(self, game: Game, engine: TrickEngine) -> None:
        super().__init__(game)
        bids = [at for at, move in enumerate(self.moves) if isinstance(move, (Bid, Plunge, Splash))]
        trumps = [move.suit for move in self.moves if isinstance(move, Trump)]
        self._all_points: Final[int] = engine.rules.all_points
        self._bids: Final[i64] = len(bids)
        self._first_bid: Final[i64] = bids[0]
        self._trumps: Final[dict[object, int]] = {suit: 1 << at for at, suit in enumerate(trumps)}
        self._discards: Final[bool] = Discard in self.kinds

    @override
    def pieces(self) -> list[Piece]:
        players, tiles = self.players, self.tiles
        return [
            *super().pieces(),
            Piece("played", (players, tiles)),
            Piece("leader", (players,)),
            Piece("bids", (players, self._bids)),
            Piece("passed", (players,)),
            Piece("bidder", (players,)),
            Piece("trump", (len(self._trumps),)),
            Piece("trick", (players, tiles)),
            Piece("led", (tiles,)),
            Piece("taken", (players,), numbers=True),
            *([Piece("discard", (tiles,))] if self._discards else []),
        ]

    @override
    def write_position(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, TrickPosition)
        setup = position.setup
        sizes = [tile_count(position.held(other)) for other in range(len(setup.hands))]
        scores: tuple[int, ...] = setup.standing.scores
        self.write_common(rows, seat, position.seat, position.held(seat), sizes, len(setup.boneyard), scores)
        self.write_own(rows, position, seat)

    @override
    def write_own(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, TrickPosition)
        setup, auction, terms = position.setup, position.auction, position.agreed
        played: int = position.played
        in_trick = [0] * len(setup.hands)
        for other, tile in position.trick_plays():
            in_trick[other] = 1 << tile
        self.write_by_seat(rows, [hand & played for hand in setup.hands], seat)
        self.write_seat(rows, setup.leader, seat)
        self._write_calls(rows, position, seat)
        self.write_seat(rows, auction.bidder, seat)
        rows.wide_flags(0 if terms is None else self._trumps[terms.suits.name], len(self._trumps))
        self.write_by_seat(rows, in_trick, seat)
        self.write_tiles(rows, 1 << lead_of(position.trick) if position.trick else 0)
        for row in range(self.players):
            taken: int = taken_by(position.taken, self.seat_at(row, seat))
            rows.number(taken / self._all_points)
        if self._discards:
            has_discarded = seat == auction.declarer != NOBODY and (terms is not None or position.phase == NAMING)
            self.write_tiles(rows, 1 << setup.boneyard[0] if has_discarded else 0)

    def _write_calls(self, rows: Rows, position: TrickPosition, seat: i64) -> None:
        """Write each seat's bids, and then who has passed."""
        bids, parent = [0] * len(position.setup.hands), position.parent
        passed: i64 = 0
        while parent is not None:
            if parent.phase == BIDDING and isinstance(position.move, Pass):
                passed |= 1 << parent.seat
            elif parent.phase == BIDDING:
                bids[parent.seat] |= 1 << int(self.action_of(position.move) - self._first_bid)
            position, parent = parent, parent.parent
        for row in range(self.players):
            rows.wide_flags(bids[self.seat_at(row, seat)], self._bids)
        for row in range(self.players):
            rows.flags(passed >> self.seat_at(row, seat) & 1, 1)


@final
class SolitaireWriter(Writer):
    """Writes the observations of Solitaire."""

    @override
    def pieces(self) -> list[Piece]:
        tiles = self.tiles
        return [*super().pieces(), Piece("turned", (tiles,), numbers=True), Piece("row", (tiles, 2, self.pips))]

    @override
    def write_position(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, SolitairePosition)
        stock = len(position.setup.boneyard) - position.turned
        self.write_common(rows, 0, 0, 0, [0], stock, position.setup.standing.scores)
        self.write_own(rows, position, seat)

    @override
    def write_own(self, rows: Rows, position: BasePosition, seat: i64) -> None:
        assert isinstance(position, SolitairePosition)
        turned = position.setup.boneyard[: position.turned]
        for tile in self.indexes:
            rows.number((turned.find(tile) + 1) / len(self.indexes))
        for tile in position.row[::-1]:
            rows.flags(1 << HIGH[tile], self.pips)
            rows.flags(1 << LOW[tile], self.pips)
        rows.wide_flags(0, (self.tiles - len(position.row)) * 2 * self.pips)


def writer_for(game: Game, engine: Engine[Any, Any] | None) -> Writer:
    """Choose the writer for a game's engine."""
    if isinstance(engine, LayoutEngine):
        return LayoutWriter(game, engine)
    if isinstance(engine, TrickEngine):
        return TrickWriter(game, engine)
    return SolitaireWriter(game) if isinstance(engine, SolitaireEngine) else Writer(game)
