# dominokit: compiled
"""Many tables of one game, each kept at a point where some seat has a move to choose."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from dominokit.adapters._shared import MOST_DEALS
from dominokit.adapters._writers import Rows, Writer
from dominokit.bots import payoffs
from dominokit.bots._door import leads
from dominokit.core._engine import Engine
from dominokit.core._errors import InvalidRules
from dominokit.core._game import BaseGame, engine_of
from dominokit.core._native import i64
from dominokit.core._protocol import Game
from dominokit.core._results import Standing

_EPISODE_BITS: Final = 40


@final
class Tables:
    """Plays a run of episodes at each table. A table's run depends only on the seed and its own number.

    Attributes:
        states: Each table's state.
        seats: Each table's mover.
        seeds: The seed of each table's episode.
        rows: The movers' observations, as the last step left them.
        allowed: Their legal actions, counted on through all the tables.
        ended: The rewards of each table whose episode the last step ended.
    """

    def __init__(
        self,
        game: Game,
        size: int,
        seed: int,
        skip_forced: bool,
        whole_matches: bool,
        writer: Writer,
        observe: Callable[[Rows, object, int], None] | None,
    ) -> None:
        """`observe` writes the observations, where the writer cannot do that alone."""
        self._game: Final[Any] = game  # A user's may give lists, which compiled code would refuse as tuples.
        self._engine: Final[Engine[Any, Any] | None] = engine_of(game)  # to be asked without the game in between
        self._deals_as_planned: Final[bool] = all(
            getattr(type(game), name, None) is getattr(BaseGame, name) for name in ("deal", "start")
        )
        self._skip_forced: Final = skip_forced
        self._whole_matches: Final = whole_matches
        self._writer: Final = writer
        self._observe: Final = observe
        self.seeds: Final[list[int]] = [seed + table << _EPISODE_BITS for table in range(size)]
        self.states: Final[list[object]] = [None] * size
        self.seats: Final[bytearray] = bytearray(size)
        self.rows = Rows()
        self.allowed: list[int] = []
        self.ended: dict[int, tuple[float, ...]] = {}

    def reset(self) -> None:
        """Begin the next episode at every table."""
        self.rows, self.allowed, self.ended = Rows(), [], {}
        for table in range(len(self.states)):
            self._begin(table)

    def step(self, actions: list[int]) -> None:
        """Make a move at each table. They must all be legal."""
        moves = self._writer.moves
        self.rows, self.allowed, self.ended = Rows(), [], {}
        # Each table is written as soon as it has moved, while its state is still in the processor's cache.
        for table in range(len(actions)):
            if not self._play_on(table, self._apply(self.states[table], moves[actions[table]])):
                self.ended[table] = self._rewards(self.states[table])
                self._begin(table)

    def _apply(self, state: object, move: object) -> object:
        return self._game.apply(state, move) if self._engine is None else self._engine.state_after(state, move)

    def _legal_moves(self, state: object) -> tuple[object, ...]:
        return tuple(self._game.legal_moves(state)) if self._engine is None else self._engine.moves_in(state)

    def _dealt(self, table: int, standing: Standing | None) -> object:
        engine = self._engine
        if engine is None or not self._deals_as_planned:
            return self._game.start(self._game.deal(self.seeds[table], standing), standing)
        standing = standing or engine.new_match
        hands, boneyard, leader = engine.plan(standing).shuffle(self.seeds[table], standing)
        return engine.state_of(engine.begin(hands, boneyard, leader, standing))

    def _begin(self, table: int) -> None:
        for _ in range(MOST_DEALS):
            self.seeds[table] += 1
            if self._play_on(table, self._dealt(table, None)):
                return
        raise self._nothing_to_choose()

    def _play_on(self, table: int, state: object) -> bool:
        """Go on to the next choice and write it, or say that the episode ends first."""
        hands = 0
        while True:
            legal = self._legal_moves(state)
            if len(legal) == 1 and self._skip_forced:
                state = self._apply(state, legal[0])
                continue
            self.states[table] = state
            if len(legal) > 0:
                self._write(table, state, legal)
                return True
            result = self._game.result(state) if self._whole_matches else None
            if result is None or result.standing.winners is not None:
                return False
            hands += 1
            if hands > MOST_DEALS:
                raise self._nothing_to_choose()
            state = self._dealt(table, result.standing)

    def _write(self, table: int, state: object, legal: tuple[object, ...]) -> None:
        seat = int(self._game.to_move(state)) if self._engine is None else self._engine.mover_in(state)
        self.seats[table] = seat
        if self._observe is not None:
            self._observe(self.rows, state, seat)
        elif self._engine is not None:
            self._writer.write_position(self.rows, self._engine.position_of(state), seat)
            self.rows.end_row()
        first: i64 = table * len(self._writer.moves)
        for move in legal:
            self.allowed.append(first + self._writer.action_of(move))

    def _rewards(self, state: object) -> tuple[float, ...]:
        game = self._game
        result = game.result(state) if self._whole_matches and len(game.sides) > 1 else None
        if result is None:
            return payoffs(game, state)
        won = tuple([int(seat in (result.standing.winners or ())) for seat in range(game.players)])
        return leads(won, tuple([tuple(side) for side in game.sides]), False)

    def _nothing_to_choose(self) -> InvalidRules:
        way = "set skip_forced=False, or deal more tiles" if self._skip_forced else "deal more tiles"
        return InvalidRules(f"{MOST_DEALS:,} hands in a row had no move to choose; {way}", code="no_choices")
