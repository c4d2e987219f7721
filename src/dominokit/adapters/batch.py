"""Many tables at once, as arrays, for training. It needs only NumPy."""

from __future__ import annotations

from collections.abc import Callable
from random import Random
from typing import Any, Final, Generic, NamedTuple

from typing_extensions import TypeVar

from dominokit.adapters._shared import require

require("batch", "numpy")

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dominokit.adapters._observations import Encoder
from dominokit.adapters._tables import Tables, illegal_rows
from dominokit.adapters._writers import Rows
from dominokit.bots._door import checked_bots
from dominokit.core._checks import whole
from dominokit.core._errors import DominoError, IllegalMove
from dominokit.core._options import checked_option
from dominokit.core._protocol import Game, View
from dominokit.core._refusals import openly
from dominokit.core._shuffle import checked_seed

__all__ = ["Batch", "BatchEnv"]

V = TypeVar("V", bound=View, default=Any)

_MOST_TABLES: Final = 1_000_000


class Batch(NamedTuple):
    """Where every table stands. Row `i` of each array is table `i`'s, and no later step changes it.

    Attributes:
        observations: The `encode` of the mover's view.
        masks: Whether each action is legal.
        seats: The seat to move.
        rewards: By seat, what the episode that the last step ended was worth. Elsewhere it is 0.
        done: Whether the last step ended an episode. The first three arrays are then those of the next.

    Example:
        >>> BatchEnv(Partnership(), 8).reset().rewards.shape
        (8, 4)
    """

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]
    rewards: NDArray[np.float32]
    done: NDArray[np.bool_]


class BatchEnv(Generic[V]):
    """Tables of one game that are stepped together. Each is dealt again when its episode ends.

    Args:
        game: Any `Game`.
        size: How many tables there are.
        seed: Decides every deal. A table gets the same deals whatever the size, and whatever the others do.
        evidence: Add each seat's `possible_tiles` to the observations.
        skip_forced: Make any move that is the only legal one, so that every row is a real choice.
        whole_matches: An episode is a match and not a hand. Its winners get 1, and the other sides share -1.
        opponents: A bot that plays every side but seat 0's, so that each row is the learner's own choice.

    Example:
        >>> tables = BatchEnv(Partnership(), 8, opponents=GreedyBot())
        >>> batch = tables.step(tables.reset().masks.argmax(axis=1))
        >>> set(batch.seats.tolist()) <= {0, 2}
        True
    """

    def __init__(
        self,
        game: Game[Any, Any, V],
        size: int,
        seed: int = 0,
        evidence: bool = False,
        skip_forced: bool = True,
        whole_matches: bool = False,
        opponents: Callable[[V], object] | None = None,
    ) -> None:
        self._encoder = Encoder(game, evidence=evidence)
        self.game, self.size = game, whole(size, "size", 1, _MOST_TABLES, DominoError)
        self._skip_forced: bool = checked_option("skip_forced", skip_forced, bool)
        self._whole_matches: bool = checked_option("whole_matches", whole_matches, bool)
        if opponents is not None:
            checked_bots([opponents], 1, "give one bot")
        self._opponents = opponents
        self._tables = self._new_tables(seed)
        self._masks: bytearray | None = None  # until the first deal

    def _new_tables(self, seed: int) -> Tables:
        encoder, first = self._encoder, Random(str(checked_seed(seed))).getrandbits(64)
        return Tables(
            self.game,
            encoder.writer,
            list(range(first, first + self.size)),
            skip_forced=self._skip_forced,
            whole_matches=self._whole_matches,
            observe=None if encoder.is_direct else encoder.write,
            possible_at=encoder.possible_at,
            opponents=self._opponents,
        )

    def reset(self, seed: int | None = None) -> Batch:
        """Deal every table its next episode, or with a `seed` the first of that seed's."""
        return self._advanced(self._tables if seed is None else self._new_tables(seed), None)

    def step(self, actions: ArrayLike) -> Batch:
        """Make one move at each table. An action is an index into `game.all_moves`.

        Raises:
            IllegalMove: Naming the first table whose action is illegal. No table has moved.
        """
        return self._advanced(self._tables, self._checked(actions, self._latest_masks()))

    def _advanced(self, tables: Tables, actions: list[int] | None) -> Batch:
        """Step or reset the tables. If an opponent fails, they are all put back."""
        rows = self._encoder.rows(self.size)
        before = None if self._opponents is None else tables.saved()
        try:
            if actions is None:
                tables.reset(rows)
            else:
                tables.step(actions, rows)
        except BaseException:
            if before is not None:
                tables.restore(before)
            elif tables is self._tables:
                self._masks = None  # Some tables have moved and others have not, so they must be dealt again.
            raise
        self._tables = tables
        return self._batch(rows)

    def view(self, table: int) -> V:
        """Return the mover's view at a table, which any bot takes. Its `encode` is that table's observation."""
        self._latest_masks()
        state = self._state(whole(table, "table", 0, self.size - 1, DominoError))
        return self.game.view(state, self.game.to_move(state))

    def _state(self, table: int) -> object:
        return self._tables.tables[table].state()

    def __getstate__(self) -> dict[str, object]:
        """Let a copy or a pickle play on from here. The tables' writer knows moves by address, so it is made anew."""
        return {**vars(self), "_tables": self._tables.saved()}

    def __setstate__(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)
        self._tables = self._new_tables(0)
        self._tables.restore(saved["_tables"])

    def _latest_masks(self) -> bytearray:
        if self._masks is None:
            raise DominoError("nothing has been dealt; call reset() first", code="not_dealt")
        return self._masks

    def _checked(self, actions: ArrayLike, masks: bytearray) -> list[int]:
        try:
            given = np.asarray(actions)
        except ValueError:  # Its rows are ragged.
            given = np.asarray(actions, object)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            found = f"an array of {given.dtype} with shape {given.shape}"
            raise openly(f"step takes {self.size} whole numbers, one for each table, not {found}", None, "not_a_move")
        ids: list[int] = given.tolist()
        for table in illegal_rows(ids, masks):
            try:
                self.game.apply(self._state(table), self._encoder.actions.move(ids[table]))
            except IllegalMove as error:
                details = {**error.details, "table": table}
                raise IllegalMove(f"at table {table}, {error}", error.move, error.code, error.public, details) from None
        return ids

    def _batch(self, rows: Rows) -> Batch:
        size, tables = self.size, self._tables
        rewards, done = np.zeros((size, self.game.players), np.float32), np.zeros(size, np.bool_)
        if tables.ended:
            ended = np.array(tables.ended)
            rewards[ended], done[ended] = tables.rewards, True
        self._masks = rows.masks
        masks = np.frombuffer(rows.masks, np.bool_).reshape(size, -1).copy()  # The caller may change its own.
        seats = np.frombuffer(tables.seats, np.uint8).astype(np.int64)
        return Batch(self._encoder.scaled(rows), masks, seats, rewards, done)
