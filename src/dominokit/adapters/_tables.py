# dominokit: compiled
"""Many tables of one game, each kept at a point where the learner has a move to choose."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from dominokit.adapters._shared import MOST_DEALS
from dominokit.adapters._writers import Rows, Writer
from dominokit.analysis._door import carried_evidence
from dominokit.bots import payoffs
from dominokit.bots._door import leads
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._errors import InvalidRules
from dominokit.core._game import BaseGame, engine_of
from dominokit.core._protocol import Game
from dominokit.core._results import Standing
from dominokit.hidden._door import PossibleTiles

_EPISODE_BITS: Final = 40


@final
class _CarriedEvidence:
    """What the moves at one table have shown, brought up to date when it is asked."""

    def __init__(self) -> None:
        self._possible: PossibleTiles | None = None
        self._followed: BasePosition | None = None

    def seen_by(self, position: BasePosition, seat: int) -> list[int]:
        """Return each seat's possible tiles, as a seat sees a position."""
        new: list[BasePosition] = []
        step: Any = position
        while step is not self._followed and step.parent is not None:
            new.append(step)
            step = step.parent
        if step is not self._followed:
            self._possible = carried_evidence(position.setup.engine, step)
        self._followed = position
        possible = self._possible
        if possible is None:
            return [0]  # In Solitaire nobody holds a tile.
        while new:
            possible.follow(new.pop())
        return possible.seen_by(position, seat)


@final
class Tables:
    """Plays a run of episodes at each table. A table's run depends only on the seed, its own number and its moves.

    Args:
        observe: Writes what a seat sees of a state, where the writer cannot do that alone.
        possible_at: Where the piece of possible tiles starts, if the writer is to add that.
        opponents: The bot that plays every side but seat 0's, if there is one.

    Attributes:
        positions: Where each table stands: its engine's position, or the state of a game that has no engine.
        seeds: The seed of each table's episode.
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
        self._evidence: Final[list[_CarriedEvidence]] = [_CarriedEvidence() for _ in seeds if possible_at is not None]
        self._opponents: Final = opponents
        self._learners: Final[list[int]] = [seat for side in self._game.sides if 0 in side for seat in side]
        self.seeds: Final[list[int]] = [seed << _EPISODE_BITS for seed in seeds]
        self.positions: Final[list[Any]] = [None] * len(seeds)
        self.seats: Final[bytearray] = bytearray(len(seeds))
        self.ended: list[int] = []
        self.rewards: list[tuple[float, ...]] = []

    def reset(self, rows: Rows) -> None:
        """Begin the next episode at every table."""
        self.ended, self.rewards = [], []
        for table in range(len(self.positions)):
            self._begin(table, rows)

    def step(self, actions: list[int], rows: Rows) -> None:
        """Make a move at each table. They must all be legal."""
        moves = self._writer.moves
        self.ended, self.rewards = [], []
        # Each table is written as soon as it has moved, while its position is still in the processor's cache.
        for table in range(len(actions)):
            if not self._play_on(table, self._apply(self.positions[table], moves[actions[table]]), rows):
                self.ended.append(table)
                self.rewards.append(self._rewards(self.positions[table]))
                self._begin(table, rows)

    def state_of(self, position: Any) -> object:
        """Return the game's state for one of the `positions`."""
        return position if self._engine is None else self._engine.state_of(position)

    def position_of(self, state: object) -> object:
        """Return what stands in `positions` for one of the game's states."""
        return state if self._engine is None else self._engine.position_of(state)

    def _apply(self, position: Any, move: object) -> object:
        return self._game.apply(position, move) if self._engine is None else self._engine.apply(position, move)

    def _legal_moves(self, position: Any) -> tuple[object, ...]:
        return tuple(self._game.legal_moves(position)) if self._engine is None else self._engine.legal_moves(position)

    def _mover(self, position: Any) -> int:
        return int(self._game.to_move(position)) if self._engine is None else self._engine.mover(position)

    def _dealt(self, table: int, standing: Standing | None) -> object:
        engine = self._engine
        if engine is None or not self._deals_as_planned:
            return self.position_of(self._game.start(self._game.deal(self.seeds[table], standing), standing))
        if standing is None:
            standing = engine.new_match
        hands, boneyard, leader = engine.plan(standing).shuffle(self.seeds[table], standing)
        return engine.begin(hands, boneyard, leader, standing)

    def _begin(self, table: int, rows: Rows) -> None:
        for _ in range(MOST_DEALS):
            self.seeds[table] += 1
            if self._play_on(table, self._dealt(table, None), rows):
                return
        raise self._nothing_to_choose()

    def _play_on(self, table: int, position: object, rows: Rows) -> bool:
        """Go on to the learner's next choice and write it, or say that the episode ends first."""
        hands, opponents = 0, self._opponents
        while True:
            legal = self._legal_moves(position)
            if len(legal) == 1 and self._skip_forced:
                position = self._apply(position, legal[0])
            elif len(legal) > 0:
                seat = self._mover(position)
                if opponents is None or seat in self._learners:
                    self._write(table, position, seat, legal, rows)
                    return True
                position = self._apply(position, opponents(self._game.view(self.state_of(position), seat)))
            else:
                self.positions[table] = position
                result = self._game.result(self.state_of(position)) if self._whole_matches else None
                if result is None or result.standing.winners is not None:
                    return False
                hands += 1
                if hands > MOST_DEALS:
                    raise self._nothing_to_choose()
                position = self._dealt(table, result.standing)

    def _write(self, table: int, position: Any, seat: int, legal: tuple[object, ...], rows: Rows) -> None:
        self.positions[table] = position
        self.seats[table] = seat
        rows.turn_to(table)
        if self._observe is None:
            self._writer.write_position(rows, position, seat)
            if self._possible_at is not None:
                self._writer.write_by_seat(rows, self._possible_at, self._evidence[table].seen_by(position, seat), seat)
        else:
            self._observe(rows, self.state_of(position), seat)
        self._writer.write_mask(rows, position, legal)

    def _rewards(self, position: Any) -> tuple[float, ...]:
        game, engine = self._game, self._engine
        if self._whole_matches and len(game.sides) > 1:
            winners = game.result(self.state_of(position)).standing.winners or ()
            won = tuple([int(seat in winners) for seat in range(game.players)])
            return leads(won, tuple([tuple(side) for side in game.sides]), False)
        if engine is not None and engine.side_count > 1:
            return leads(engine.score(position), engine.sides, engine.low_wins)
        return payoffs(game, self.state_of(position))

    def _nothing_to_choose(self) -> InvalidRules:
        way = "set skip_forced=False, or deal more tiles" if self._skip_forced else "deal more tiles"
        return InvalidRules(f"{MOST_DEALS:,} hands in a row had no move to choose; {way}", code="no_choices")
