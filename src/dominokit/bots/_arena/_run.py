"""Running an arena, here or on an executor: its arguments, its matches, and how it ends."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TYPE_CHECKING, Final, TypeVar

import attrs

from dominokit.bots._arena._results import ArenaError, ArenaInterrupted, ArenaOutcome, ArenaResult
from dominokit.bots._arena._schedule import BotFailure, Schedule, copy_of, described, name_of, names_of
from dominokit.bots._bot import checked_bots
from dominokit.core._checks import items, whole
from dominokit.core._errors import DominoError
from dominokit.core._protocol import Game, View
from dominokit.core._shuffle import checked_seed
from dominokit.core.text._wording import counted, shown
from dominokit.match._door import Match

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

S = TypeVar("S")
M = TypeVar("M")
V = TypeVar("V", bound=View)

MAX_MATCHES: Final = 10_000_000


def arena(
    game: Game[S, M, V],
    bots: Sequence[Callable[[V], M]],
    matches: int,
    seed: int = 0,
    executor: Executor | None = None,
    *,
    progress: Callable[[int], object] | None = None,
) -> ArenaResult:
    """Play many matches between bots, on the same deals with the seats rotated.

    Each seat of each match gets a deep copy of its bot, in which every random generator is seeded afresh
    from its own state and the match. So seeded bots give the same results on any number of workers,
    and the bots that you pass are not changed.

    Args:
        game: What to play.
        bots: One for each side. With three sides or more, two bots will do: the first plays alone against a field
            of the second, whose wins are those of all its sides. Solitaire takes any number, and each plays every deal.
        matches: How many to play. A multiple of the number of sides completes the last rotation.
        seed: Decides the deals and the seating.
        executor: Where to play: threads, processes, or a Dask client's `get_executor()`. It is left open.
        progress: Called in this thread, as matches finish, with how many have.

    Raises:
        ArenaError: A bot raised or chose an illegal move, a match made no progress, or the executor failed.
            It holds the finished matches.
        ArenaInterrupted: A `KeyboardInterrupt` that holds the finished matches.

    Example:
        >>> result = arena(Block(target=10), [GreedyBot(), RandomBot(seed=1)], matches=4)
        >>> result.names, sum(result.wins)
        (('GreedyBot', 'RandomBot'), 4.0)
    """
    seed = checked_seed(seed)
    Match.start(game, seed)  # It refuses what is not a game.
    sides = len(game.sides)
    advice = f"{game.name} for {counted(game.players, 'player')} has {counted(sides, 'side')}, so give one bot for each"
    advice += ", or one bot and one for the field" * (sides > 2)
    given = items(bots, "the bots", DominoError)
    expected = None if sides == 1 or sides > len(given) == 2 else sides
    schedule = Schedule(game, checked_bots(given, expected, advice), seed)
    if progress is not None and not callable(progress):
        message = f"progress must be a callable that takes a number of matches, not {shown(progress)}"
        raise DominoError(message, code="wrong_type", what="progress")
    run = ArenaRun(schedule, whole(matches, "matches", 1, MAX_MATCHES, DominoError), progress or (lambda _: None))
    try:
        if executor is None:
            run.here()
        else:
            _check_sharing(schedule, executor)
            run.on(executor)
    except KeyboardInterrupt:
        raise ArenaInterrupted(_result(run)) from None
    except ExecutorFailed as stop:
        if run.failure is None:
            raise _executor_error(stop.__cause__ or stop, _result(run)) from stop.__cause__
    if run.failure:
        raise _bot_error(run.failure, _result(run))
    return _result(run)


def _check_sharing(schedule: Schedule, executor: object) -> None:
    from concurrent.futures import Executor

    if not isinstance(executor, Executor):
        way = "pass client.get_executor()" if hasattr(executor, "get_executor") else "try ProcessPoolExecutor()"
        message = f"executor must be a concurrent.futures.Executor, not {shown(executor)}; {way}"
        raise DominoError(message, code="wrong_type", what="executor")
    for bot in schedule.bots:
        if copy_of(bot, 0) is None:
            warnings.warn(
                f"{name_of(bot)} cannot be copied, so matches share it and results may depend on the workers; "
                "give it a __deepcopy__ method",
                stacklevel=3,
            )


def _result(run: ArenaRun) -> ArenaResult:
    outcomes = tuple(run.outcomes[at] for at in sorted(run.outcomes))
    return ArenaResult(names_of(run.schedule.bots), outcomes, run.schedule.field_size)


def _bot_error(failure: BotFailure, result: ArenaResult) -> ArenaError:
    bot, match = failure.bot, failure.match
    who = "" if bot is None else f"bot {bot} ({result.names[bot]}) at seat {match.to_move} "
    error = ArenaError(f"in match {failure.number}, {who}{failure.what}", result, bot, match)
    if failure.traceback:
        error.add_note(failure.traceback)
    return error


def _executor_error(cause: BaseException, result: ArenaResult) -> ArenaError:
    message = f"the executor could not play a match: {described(cause)}"
    if "pickle" in message.lower():
        message += "; other processes need bots that pickle, such as functions and classes at the top of a module"
    return ArenaError(message, result)


# Enough to keep a large cluster busy, and few enough to cancel at once.
_MOST_PENDING: Final = 1024
# On Windows, Ctrl-C is noticed only between waits.
_WAIT_SECONDS: Final = 0.2


class ExecutorFailed(Exception):
    """A match was lost for a reason that is not a bot's move. The reason is the `__cause__`."""


@contextmanager
def _blaming_the_executor() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        raise ExecutorFailed from error


@attrs.define
class ArenaRun:
    """An arena under way. However it stops, `outcomes` holds every match that was finished."""

    schedule: Schedule
    matches: int
    progress: Callable[[int], object]
    outcomes: dict[int, ArenaOutcome] = attrs.Factory(dict)
    failure: BotFailure | None = None

    def here(self) -> None:
        """Play the matches one after another."""
        for number in range(self.matches):
            self._keep(self.schedule.play(number))
            if self.failure:
                return
            self.progress(len(self.outcomes))

    def on(self, executor: Executor) -> None:
        """Play each match as a task, and leave none waiting in the executor.

        After a bot fails, the earlier matches are still awaited, so that the failure reported is the
        one that a single worker would have met.
        """
        from queue import Empty, SimpleQueue

        numbers = iter(range(self.matches))
        pending: dict[int, Future[ArenaOutcome | BotFailure]] = {}
        done: SimpleQueue[int] = SimpleQueue()

        def submit(number: int) -> None:
            with _blaming_the_executor():
                pending[number] = executor.submit(self.schedule.play, number)
            pending[number].add_done_callback(lambda _: done.put(number))

        try:
            for number in islice(numbers, _MOST_PENDING):
                submit(number)
            while pending and not (self.failure and self.failure.number < min(pending)):
                with suppress(Empty):
                    number = done.get(timeout=_WAIT_SECONDS)
                    with _blaming_the_executor():
                        self._keep(pending[number].result())
                    del pending[number]
                    for number in islice(numbers, 0 if self.failure else 1):
                        submit(number)
                    self.progress(len(self.outcomes))
        finally:
            self._wind_up(list(pending.values()))

    def _wind_up(self, futures: list[Future[ArenaOutcome | BotFailure]]) -> None:
        from concurrent.futures import BrokenExecutor

        ended = [future for future in futures if future.done() and not future.cancelled()]
        for future in ended:
            if future.exception() is None:
                self._keep(future.result())
        # A broken pool is failing its own tasks, and on Python 3.11 it would trip over a cancelled one.
        if not any(isinstance(future.exception(), BrokenExecutor) for future in ended):
            for future in reversed(futures):
                future.cancel()

    def _keep(self, played: ArenaOutcome | BotFailure) -> None:
        if isinstance(played, ArenaOutcome):
            self.outcomes[played.number] = played
        elif self.failure is None or played.number < self.failure.number:
            self.failure = played
