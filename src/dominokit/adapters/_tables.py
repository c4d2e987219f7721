# dominokit: compiled
"""Many tables of one game, each kept at a point where the learner has a move to choose."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from typing_extensions import override

from dominokit.adapters._shared import MOST_DEALS
from dominokit.adapters._writers import Rows, Writer
from dominokit.analysis._door import carried_evidence
from dominokit.bots import payoffs
from dominokit.bots._door import leads
from dominokit.core._bits import play_code
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._errors import InvalidRules
from dominokit.core._game import BaseGame, engine_of
from dominokit.core._protocol import Game
from dominokit.core._results import Standing
from dominokit.hidden._door import PossibleTiles
from dominokit.tricks._door import TrickEngine, TrickPosition

_EPISODE_BITS: Final = 40


def illegal_rows(actions: list[int], masks: bytearray) -> list[int]:
    """List the rows whose action is not one that their mask allows."""
    width = len(masks) // len(actions)
    return [row for row, action in enumerate(actions) if not (0 <= action < width and masks[row * width + action])]


class Table:
    """Where one table stands.

    Attributes:
        seed: That of its episode.
        position: Its engine's position, or the state of a game that has no engine.
    """

    def __init__(self, game: Any, engine: Engine[Any, Any] | None, seed: int) -> None:
        self._game: Final = game
        self._engine: Final = engine
        self.seed = seed
        self.position: Any = None
        self._possible: PossibleTiles | None = None

    def begin(self, position: object) -> None:
        """Put another hand on the table."""
        self.position, self._possible = position, None

    def begin_from(self, state: object) -> None:
        """Put one of the game's states on the table."""
        self.begin(state if self._engine is None else self._engine.position_of(state))

    def play(self, move: Any) -> None:
        """Make a move."""
        engine = self._engine
        self.position = self._game.apply(self.position, move) if engine is None else engine.apply(self.position, move)

    def legal_moves(self) -> tuple[object, ...]:
        """List the legal moves."""
        engine = self._engine
        return tuple(self._game.legal_moves(self.position)) if engine is None else engine.legal_moves(self.position)

    def mover(self) -> int:
        """Return the seat to move in a hand that is going on."""
        return int(self._game.to_move(self.position)) if self._engine is None else self._engine.mover(self.position)

    def state(self) -> object:
        """Return the game's state."""
        return self.position if self._engine is None else self._engine.state_of(self.position)

    def result(self) -> Any:
        """Return how a finished hand came out."""
        return self._game.result(self.position if self._engine is None else self._engine.state_of(self.position))

    def possible_tiles(self, seat: int) -> list[int]:
        """Return each seat's possible tiles as a seat sees them. What the moves have shown is kept for the next."""
        position: BasePosition = self.position
        possible = self._possible = self._possible or carried_evidence(position.setup.engine, position)
        if possible is None:
            return [0]  # In Solitaire nobody holds a tile.
        possible.follow(position)
        return possible.seen_by(position, seat)


@final
class InPlaceTable(Table):
    """A table of tricks that changes one position, and trusts that its moves are legal.

    Keeping every position of every hand would fill the processor's cache and keep the garbage collector busy. So the
    moves are noted, and the past is made only if a state is asked for.
    """

    def __init__(self, game: Any, engine: TrickEngine, seed: int) -> None:
        super().__init__(game, engine, seed)
        self._turns: Final = engine.turns
        self._with_past: Any = None  # a position of this hand, as the engine made it
        self._moves_since: Final[list[object]] = []

    @override
    def begin(self, position: object) -> None:
        assert isinstance(position, TrickPosition)
        self.position, self._with_past = position.with_setup(position.setup, None), position
        self._moves_since.clear()

    @override
    def play(self, move: Any) -> None:
        position: TrickPosition = self.position
        self._moves_since.append(move)
        if position.playable:
            self.position = self._turns.lay(position, play_code(move), in_place=True)
        else:
            self.position = self._turns.say(position, move, in_place=True)

    @override
    def state(self) -> object:
        position: TrickPosition = self._with_past
        engine = position.setup.engine
        for move in self._moves_since:
            position = engine.apply(position, move)
        self.begin(position)
        return engine.state_of(position)


@final
class Tables:
    """Plays a run of episodes at each table. A table's run depends only on the seed, its own number and its moves.

    Args:
        observe: Writes what a seat sees of a state, where the writer cannot do that alone.
        possible_at: Where the piece of possible tiles starts, if the writer is to add that.
        opponents: The bot that plays every side but seat 0's, if there is one.

    Attributes:
        tables: Where each table stands.
        seats: Each table's mover.
        ended: The tables whose episode the last step ended, with their `rewards`.
    """

    def __init__(
        self,
        game: Game,
        writer: Writer,
        seeds: list[int],
        *,
        skip_forced: bool,
        whole_matches: bool,
        observe: Callable[[Rows, object, int], None] | None,
        possible_at: int | None,
        opponents: Callable[[Any], object] | None,
    ) -> None:
        self._game: Final[Any] = game  # A user's may give lists, which compiled code would refuse as tuples.
        self._engine: Final[Engine[BasePosition, Any] | None] = engine_of(game)
        self._deals_as_planned: Final[bool] = all(
            getattr(type(game), name, None) is getattr(BaseGame, name) for name in ("deal", "start")
        )
        self._skip_forced: Final = skip_forced
        self._whole_matches: Final = whole_matches
        self._writer: Final = writer
        self._observe: Final = observe
        self._possible_at: Final = possible_at
        self._opponents: Final = opponents
        self._learners: Final[list[int]] = [seat for side in self._game.sides if 0 in side for seat in side]
        self.tables: Final[list[Table]] = [self._new_table(seed << _EPISODE_BITS) for seed in seeds]
        self.seats: Final[bytearray] = bytearray(len(seeds))
        self.ended: list[int] = []
        self.rewards: list[tuple[float, ...]] = []

    def _new_table(self, seed: int) -> Table:
        engine: Engine[Any, Any] | None = self._engine
        needs_past = self._opponents is not None or self._possible_at is not None
        if isinstance(engine, TrickEngine) and not needs_past:
            return InPlaceTable(self._game, engine, seed)
        return Table(self._game, engine, seed)

    def reset(self, rows: Rows) -> None:
        """Begin the next episode at every table."""
        self.ended, self.rewards = [], []
        for row in range(len(self.tables)):
            self._begin(row, rows)

    def step(self, actions: list[int], rows: Rows) -> None:
        """Make a move at each table. They must all be legal."""
        moves = self._writer.moves
        self.ended, self.rewards = [], []
        # Each table is written as soon as it has moved, while its position is still in the processor's cache.
        for row, table in enumerate(self.tables):
            table.play(moves[actions[row]])
            if not self._play_on(row, rows):
                self.ended.append(row)
                self.rewards.append(self._rewards(table))
                self._begin(row, rows)

    def saved(self) -> list[tuple[int, object]]:
        """List each table's seed and state. Until it is dealt, its state is `None`."""
        return [(table.seed, None if table.position is None else table.state()) for table in self.tables]

    def restore(self, saved: list[tuple[int, object]]) -> None:
        """Put the tables back as they were `saved`."""
        for table, (seed, state) in zip(self.tables, saved, strict=True):
            table.seed = seed
            if state is not None:
                table.begin_from(state)

    def _deal(self, table: Table, standing: Standing | None) -> None:
        engine = self._engine
        if engine is None or not self._deals_as_planned:
            table.begin_from(self._game.start(self._game.deal(table.seed, standing), standing))
            return
        if standing is None:
            standing = engine.new_match
        hands, boneyard, leader = engine.plan(standing).shuffle(table.seed, standing)
        table.begin(engine.begin(hands, boneyard, leader, standing))

    def _begin(self, row: int, rows: Rows) -> None:
        table = self.tables[row]
        for _ in range(MOST_DEALS):
            table.seed += 1
            self._deal(table, None)
            if self._play_on(row, rows):
                return
        raise self._nothing_to_choose()

    def _play_on(self, row: int, rows: Rows) -> bool:
        """Go on to the learner's next choice and write it, or say that the episode ends first."""
        table, hands, opponents = self.tables[row], 0, self._opponents
        while True:
            legal = table.legal_moves()
            if len(legal) == 1 and self._skip_forced:
                table.play(legal[0])
            elif len(legal) > 0:
                seat = table.mover()
                if opponents is None or seat in self._learners:
                    self.seats[row] = seat
                    rows.turn_to(row)
                    self._write(table, seat, legal, rows)
                    return True
                table.play(opponents(self._game.view(table.state(), seat)))
            else:
                result = table.result() if self._whole_matches else None
                if result is None or result.standing.winners is not None:
                    return False
                hands += 1
                if hands > MOST_DEALS:
                    raise self._nothing_to_choose()
                self._deal(table, result.standing)

    def _write(self, table: Table, seat: int, legal: tuple[object, ...], rows: Rows) -> None:
        if self._observe is None:
            self._writer.write_position(rows, table.position, seat)
            if self._possible_at is not None:
                self._writer.write_by_seat(rows, self._possible_at, table.possible_tiles(seat), seat)
        else:
            self._observe(rows, table.state(), seat)
        self._writer.write_mask(rows, legal)

    def _rewards(self, table: Table) -> tuple[float, ...]:
        game, engine = self._game, self._engine
        if self._whole_matches and len(game.sides) > 1:
            winners = table.result().standing.winners or ()
            won = tuple([int(seat in winners) for seat in range(game.players)])
            return leads(won, tuple([tuple(side) for side in game.sides]), False)
        if engine is not None and engine.side_count > 1:
            return leads(engine.score(table.position), engine.sides, engine.low_wins)
        return payoffs(game, table.state())

    def _nothing_to_choose(self) -> InvalidRules:
        way = "set skip_forced=False, or deal more tiles" if self._skip_forced else "deal more tiles"
        return InvalidRules(f"{MOST_DEALS:,} hands in a row had no move to choose; {way}", code="no_choices")
