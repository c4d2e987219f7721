"""Working through an arena's matches, here or on an executor, and keeping what is finished."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, Final

import attrs

from dominokit.bots._arena._plan import Failure, Plan
from dominokit.bots._arena._results import ArenaOutcome

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

# Enough to keep a large cluster busy, and few enough to cancel at once.
_MOST_PENDING: Final = 1024
# On Windows, Ctrl-C is noticed only between waits.
_WAIT_SECONDS: Final = 0.2


class ExecutorFailed(Exception):
    """A match was lost for a reason that is not a bot's move. The reason is the `__cause__`."""


@attrs.define
class Run:
    """An arena under way. However it stops, `outcomes` holds every match that was finished."""

    plan: Plan
    matches: int
    progress: Callable[[int], object]
    outcomes: dict[int, ArenaOutcome] = attrs.Factory(dict)
    failure: Failure | None = None

    def here(self) -> None:
        """Play the matches one after another."""
        for number in range(self.matches):
            self._keep(self.plan.play(number))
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
        pending: dict[int, Future[ArenaOutcome | Failure]] = {}
        done: SimpleQueue[int] = SimpleQueue()

        def submit(number: int) -> None:
            try:
                pending[number] = executor.submit(_play, self.plan, number)
            except Exception as error:
                raise ExecutorFailed from error
            pending[number].add_done_callback(lambda _: done.put(number))

        try:
            for number in islice(numbers, _MOST_PENDING):
                submit(number)
            while pending and not (self.failure and self.failure.number < min(pending)):
                with suppress(Empty):
                    number = done.get(timeout=_WAIT_SECONDS)
                    self._keep(_result_of(pending[number]))
                    del pending[number]
                    for number in islice(numbers, 0 if self.failure else 1):
                        submit(number)
                    self.progress(len(self.outcomes))
        finally:
            self._wind_up(list(pending.values()))

    def _wind_up(self, futures: list[Future[ArenaOutcome | Failure]]) -> None:
        from concurrent.futures import BrokenExecutor

        ended = [future for future in futures if future.done() and not future.cancelled()]
        for future in ended:
            if future.exception() is None:
                self._keep(future.result())
        # A broken pool is failing its own tasks, and on Python 3.11 it would trip over a cancelled one.
        if not any(isinstance(future.exception(), BrokenExecutor) for future in ended):
            for future in reversed(futures):
                future.cancel()

    def _keep(self, played: ArenaOutcome | Failure) -> None:
        if isinstance(played, ArenaOutcome):
            self.outcomes[played.number] = played
        elif self.failure is None or played.number < self.failure.number:
            self.failure = played


def _play(plan: Plan, number: int) -> ArenaOutcome | Failure:
    return plan.play(number)


def _result_of(future: Future[ArenaOutcome | Failure]) -> ArenaOutcome | Failure:
    try:
        return future.result()
    except Exception as error:
        raise ExecutorFailed from error
