# dominokit: compiled
"""Writing observations and masks into plain buffers, straight from an engine's states.

`_observations` defines an observation, from a view. This writes the same numbers without building the view, which is
what lets training run at the engine's speed. The tests hold the two equal in every game.
"""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import Any, Final, final

from typing_extensions import override

from dominokit.core._bits import HIGH, LOW, index_of, mask_of, tile_count
from dominokit.core._engine import Engine
from dominokit.core._moves import PASS, Bid, Plunge, Splash, Trump
from dominokit.core._native import i64
from dominokit.core._protocol import Game
from dominokit.layout._door import CLAIMING, LayoutEngine, ends_and_tips
from dominokit.solitaire._door import SolitaireEngine
from dominokit.tricks._door import BIDDING, NAMING, NO_BID, Auction, TrickEngine, TrickPosition, lead_of, taken_by

_PASS: Final = PASS
_ID: Final[Callable[[object], int]] = id
_PASS_CODE: Final = 255
_ABSENT: Final = -1  # the place of a piece that this game's observations lack
_HALF_SCALE: Final = 50  # the number of points that is written as one half
# A float32 of 1 has two bytes that are not 0.
_AT_3F: Final[i64] = struct.pack("=f", 1).index(0x3F)
_AT_80: Final[i64] = struct.pack("=f", 1).index(0x80)


def squashed(points: int) -> float:
    """Bring any number of points between -1 and 1."""
    return points / (abs(points) + _HALF_SCALE)


def _fractions(whole: int) -> bytes:
    """Pack each number up to `whole`, over `whole`."""
    return struct.pack(f"={whole + 1}f", *[part / whole for part in range(whole + 1)])


@final
class ObservationBuffer:
    """Rows of observations as `float32`, and of masks as bytes. They are all 0 at first."""

    def __init__(self, rows: int, size: int, actions: int) -> None:
        cells = bytearray(4 * rows * size)
        self.cells: Final[bytearray] = cells
        self.masks: Final[bytearray] = bytearray(rows * actions)
        self._floats: Final[Any] = memoryview(cells).cast("f")
        self._size: Final[i64] = size
        self._actions: Final[i64] = actions
        self.row: i64 = 0
        self._start: i64 = 0
        self._mask_start: i64 = 0

    def turn_to(self, row: i64) -> None:
        """Choose the row to write."""
        self.row, self._start, self._mask_start = row, row * self._size, row * self._actions

    def one(self, at: i64) -> None:
        """Write a 1."""
        byte = 4 * (self._start + at)
        self.cells[byte + _AT_3F] = 0x3F
        self.cells[byte + _AT_80] = 0x80

    def fraction(self, at: i64, fractions: bytes, part: i64) -> None:
        """Write one of the `_fractions`, which takes no float object."""
        if part:
            cells, byte = self.cells, 4 * (self._start + at)
            for offset in range(4):
                cells[byte + offset] = fractions[4 * part + offset]

    def number(self, at: i64, value: float) -> None:
        """Write any number."""
        self._floats[self._start + at] = value

    def numbers(self, values: object) -> None:
        """Write the whole row, from an array of `float32`."""
        self._floats[self._start : self._start + self._size] = values

    def allow(self, action: i64) -> None:
        """Mark an action as legal."""
        self.masks[self._mask_start + action] = 1


class Writer:
    """Writes the masks of any game. Its subclasses write an engine's observations too.

    `starts` gives the place of each piece of an observation.
    """

    def __init__(self, game: Game, starts: dict[str, int]) -> None:
        loose: Any = game  # A user's game may give lists, which compiled code would refuse as tuples.
        moves, tiles = tuple(loose.all_moves), tuple(loose.tiles)
        places = bytearray(mask_of(tiles).bit_length())
        for at, tile in enumerate(tiles):
            places[index_of(tile)] = at
        self.moves: Final[tuple[object, ...]] = moves
        self.players: Final[i64] = game.players
        self.tiles: Final[i64] = len(tiles)
        self.pips: Final[i64] = max([tile.high for tile in tiles]) + 1
        self.places: Final[bytes] = bytes(places)  # by a tile's index, where it is in `game.tiles`
        self.of_tiles: Final[bytes] = _fractions(len(tiles))
        self._by_value: Final[dict[object, int]] = {move: at for at, move in enumerate(moves)}
        # An engine makes each move once, and a move's hash costs as much as making it.
        self._by_identity: Final[dict[int, int]] = {_ID(move): at for at, move in enumerate(moves)}
        self._seat: Final[i64] = starts["seat"]
        self._to_move: Final[i64] = starts["to_move"]
        self._hand: Final[i64] = starts["hand"]
        self._hand_sizes: Final[i64] = starts["hand_sizes"]
        self._boneyard_size: Final[i64] = starts["boneyard_size"]
        self._scores: Final[i64] = starts["scores"]
        self._possible: Final[i64] = starts.get("possible", _ABSENT)

    def action_of(self, move: object) -> i64:
        """Return a move's id."""
        action = self._by_identity.get(_ID(move))
        return self._by_value[move] if action is None else action

    def write_mask(self, state: object, legal: tuple[object, ...], buffer: ObservationBuffer) -> None:
        """Mark a state's legal moves."""
        for move in legal:
            buffer.allow(self.action_of(move))

    def write(self, state: object, seat: i64, buffer: ObservationBuffer) -> None:
        """Write what a seat sees of a hand that is going on, without any evidence or history."""
        raise NotImplementedError

    def write_evidence(self, possible: list[int], seat: i64, buffer: ObservationBuffer) -> None:
        """Write the tiles that each seat may hold."""
        for other in range(self.players):
            self.write_tiles(self._possible + self.row(other, seat) * self.tiles, possible[other], buffer)

    def row(self, other: i64, seat: i64) -> i64:
        """Count one seat from another."""
        return other - seat if other >= seat else other - seat + self.players

    def write_tiles(self, start: i64, tiles: int, buffer: ObservationBuffer) -> None:
        """Write a 1 for each tile of a mask."""
        while tiles:
            bit = tiles & -tiles
            buffer.one(start + self.places[bit.bit_length() - 1])
            tiles ^= bit

    def write_turn(self, seat: i64, mover: i64, hand: int, boneyard: int, buffer: ObservationBuffer) -> None:
        """Write the first pieces that are not by seat."""
        buffer.one(self._seat + seat)
        buffer.one(self._to_move + self.row(mover, seat))
        self.write_tiles(self._hand, hand, buffer)
        buffer.fraction(self._boneyard_size, self.of_tiles, boneyard)

    def write_seat(self, row: i64, hand: int, score: int, buffer: ObservationBuffer) -> None:
        """Write how many tiles a seat holds, and its total."""
        buffer.fraction(self._hand_sizes + row, self.of_tiles, tile_count(hand))
        if score:
            buffer.number(self._scores + row, squashed(score))


@final
class LayoutWriter(Writer):
    """Writes the observations of a layout game."""

    def __init__(self, game: Game, starts: dict[str, int], engine: LayoutEngine) -> None:
        super().__init__(game, starts)
        kinds = list(dict.fromkeys([type(move) for move in self.moves]))
        self._engine: Final = engine
        self._kinds: Final[i64] = len(kinds)
        self._kind_of: Final[bytes] = bytes([kinds.index(type(move)) for move in self.moves])
        self._played: Final[i64] = starts["played"]
        self._leader: Final[i64] = starts["leader"]
        self._table: Final[i64] = starts["table"]
        self._last_tile: Final[i64] = starts["last_tile"]
        self._end_pips: Final[i64] = starts["end_pips"]
        self._end_flags: Final[i64] = starts["end_flags"]
        self._count: Final[i64] = starts["count"]
        self._claiming: Final[i64] = starts["claiming"]
        self._drawable: Final[i64] = starts["drawable"]
        self._last_move: Final[i64] = starts["last_move"]
        self._carried: Final[i64] = starts.get("carried", _ABSENT)

    @override
    def write(self, state: object, seat: i64, buffer: ObservationBuffer) -> None:
        engine = self._engine
        position = engine.position_of(state)
        setup, played, table = position.setup, position.played, position.table
        scores: tuple[int, ...] = setup.standing.scores
        self.write_turn(seat, position.seat, position.held(seat), len(setup.boneyard) - position.drawn, buffer)
        for other in range(engine.players):
            row = self.row(other, seat)
            self.write_seat(
                row, position.held(other), scores[other] + position.points[other % engine.side_count], buffer
            )
            self.write_tiles(self._played + row * self.tiles, position.tiles_received[other] & played, buffer)
        buffer.one(self._leader + self.row(setup.leader, seat))
        self.write_tiles(self._table, played, buffer)
        buffer.number(self._count, squashed(table.count))
        buffer.fraction(self._drawable, self.of_tiles, engine.turns.drawable - position.drawn)
        if position.phase.name == CLAIMING:
            buffer.one(self._claiming)
        if self._carried != _ABSENT:
            buffer.number(self._carried, float(setup.standing.carried))

        marks = engine.turns.marks(table)
        for end, (_, tip) in enumerate(ends_and_tips(engine, position)):
            flags: i64 = self._end_flags + 3 * end
            buffer.one(self._end_pips + self.pips * end + table.arms[end].pip)
            if HIGH[index_of(tip)] == LOW[index_of(tip)]:
                buffer.one(flags)
            if marks >> end & 1:
                buffer.one(flags + 1)
            if table.owed >> end & 1:
                buffer.one(flags + 2)

        waiting, last_tile, parent = (1 << engine.players) - 1, 0, position.parent
        while parent is not None and (waiting or not last_tile):
            last_tile = last_tile or position.played ^ parent.played
            if waiting >> parent.seat & 1:
                waiting ^= 1 << parent.seat
                kind: i64 = self._kind_of[self.action_of(position.move)]
                buffer.one(self._last_move + self.row(parent.seat, seat) * self._kinds + kind)
            position, parent = parent, parent.parent
        self.write_tiles(self._last_tile, last_tile or played, buffer)


@final
class TrickWriter(Writer):
    """Writes the observations of a game of tricks."""

    def __init__(self, game: Game, starts: dict[str, int], engine: TrickEngine) -> None:
        super().__init__(game, starts)
        bids = [at for at, move in enumerate(self.moves) if isinstance(move, (Bid, Plunge, Splash))]
        trumps = [move.suit for move in self.moves if isinstance(move, Trump)]
        self._engine: Final = engine
        self._of_points: Final[bytes] = _fractions(engine.rules.all_points)
        self._bid_count: Final[i64] = len(bids)
        self._first_bid: Final[i64] = bids[0]
        self._trump_at: Final[dict[object, int]] = {suit: at for at, suit in enumerate(trumps)}
        self._auctions: Final[list[Auction]] = []
        self._calls: Final[list[bytes]] = []
        self._played: Final[i64] = starts["played"]
        self._leader: Final[i64] = starts["leader"]
        self._bids: Final[i64] = starts["bids"]
        self._passed: Final[i64] = starts["passed"]
        self._bidder: Final[i64] = starts["bidder"]
        self._trump: Final[i64] = starts["trump"]
        self._trick: Final[i64] = starts["trick"]
        self._led: Final[i64] = starts["led"]
        self._taken: Final[i64] = starts["taken"]
        self._discard: Final[i64] = starts.get("discard", _ABSENT)

    @override
    def write(self, state: object, seat: i64, buffer: ObservationBuffer) -> None:
        position = self._engine.position_of(state)
        setup, auction, contract = position.setup, position.auction, position.contract
        hands = setup.hands
        scores: tuple[int, ...] = setup.standing.scores
        played: int = position.played
        self.write_turn(seat, position.seat, hands[seat] & ~played, len(setup.boneyard), buffer)
        for other in range(self.players):
            row, hand = self.row(other, seat), hands[other]
            self.write_seat(row, hand & ~played, scores[other], buffer)
            self.write_tiles(self._played + row * self.tiles, hand & played, buffer)
            buffer.fraction(self._taken + row, self._of_points, taken_by(position.taken, other))
        buffer.one(self._leader + self.row(setup.leader, seat))

        calls = self._calls_before(position, buffer.row)
        for at in range(0, len(calls), 2):
            row, bid = self.row(calls[at], seat), calls[at + 1]
            buffer.one(self._passed + row if bid == _PASS_CODE else self._bids + row * self._bid_count + bid)
        if auction.bid:
            buffer.one(self._bidder + self.row(auction.bidder, seat))
        if self._discard != _ABSENT and seat == auction.declarer and (contract is not None or position.phase == NAMING):
            buffer.one(self._discard + self.places[setup.boneyard[0]])
        if contract is not None:
            buffer.one(self._trump + self._trump_at[contract.suits.named])

        if position.trick:
            buffer.one(self._led + self.places[lead_of(position.trick)])
        parent = position.parent
        while parent is not None and position.trick:
            start = self._trick + self.row(parent.seat, seat) * self.tiles
            self.write_tiles(start, position.played ^ parent.played, buffer)
            position, parent = parent, parent.parent

    def _calls_before(self, position: TrickPosition, row: i64) -> bytes:
        """List each call's seat and bid. Every call makes a new `Auction`, so a row's are kept until that changes."""
        while row >= len(self._calls):
            self._auctions.append(NO_BID)
            self._calls.append(b"")
        if self._auctions[row] is not position.auction:
            self._auctions[row] = position.auction
            calls: list[int] = []
            parent = position.parent
            while parent is not None:
                if parent.phase == BIDDING:
                    calls.append(parent.seat)
                    calls.append(
                        _PASS_CODE if position.move is _PASS else self.action_of(position.move) - self._first_bid
                    )
                position, parent = parent, parent.parent
            self._calls[row] = bytes(calls)
        return self._calls[row]

    @override
    def write_mask(self, state: object, legal: tuple[object, ...], buffer: ObservationBuffer) -> None:
        playable: int = self._engine.position_of(state).playable
        if not playable:
            super().write_mask(state, legal, buffer)
        while playable:  # The plays come first among the actions, in the order of the tiles.
            bit = playable & -playable
            buffer.allow(self.places[bit.bit_length() - 1])
            playable ^= bit


@final
class SolitaireWriter(Writer):
    """Writes the observations of Solitaire."""

    def __init__(self, game: Game, starts: dict[str, int], engine: SolitaireEngine) -> None:
        super().__init__(game, starts)
        self._engine: Final = engine
        self._turned: Final[i64] = starts["turned"]
        self._row: Final[i64] = starts["row"]

    @override
    def write(self, state: object, seat: i64, buffer: ObservationBuffer) -> None:
        position = self._engine.position_of(state)
        stock, row = position.setup.boneyard, position.row
        self.write_turn(0, 0, 0, len(stock) - position.turned, buffer)
        self.write_seat(0, 0, position.setup.standing.scores[0], buffer)
        for order in range(position.turned):
            buffer.fraction(self._turned + self.places[stock[order]], self.of_tiles, order + 1)
        for place in range(len(row)):
            tile = row[len(row) - 1 - place]
            start: i64 = self._row + 2 * self.pips * place
            buffer.one(start + HIGH[tile])
            buffer.one(start + self.pips + LOW[tile])


def writer_for(game: Game, starts: dict[str, int], engine: Engine[Any, Any] | None) -> Writer:
    """Choose the writer for an engine. With none, it writes only masks."""
    if isinstance(engine, LayoutEngine):
        return LayoutWriter(game, starts, engine)
    if isinstance(engine, TrickEngine):
        return TrickWriter(game, starts, engine)
    return SolitaireWriter(game, starts, engine) if isinstance(engine, SolitaireEngine) else Writer(game, starts)
