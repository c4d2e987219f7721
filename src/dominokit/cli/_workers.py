"""The processes behind `dominokit arena --workers`."""

import multiprocessing
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import ParamSpec, TypeVar, cast

import attrs
from typing_extensions import override

from dominokit import View
from dominokit.bots import Bot
from dominokit.cli._bots import make_bot

P = ParamSpec("P")
T = TypeVar("T")


@attrs.frozen
class BotByName:
    """A bot that travels to a worker as its name and arrives as itself, so it need not pickle."""

    name: str
    seed: int

    def __call__(self, view: View) -> object:
        return bot_called(self.name, self.seed)(view)

    def __reduce__(self) -> tuple[object, ...]:
        return bot_called, (self.name, self.seed)


@cache
def bot_called(name: str, seed: int) -> Bot:
    """Build a bot once in each process."""
    return make_bot(name, seed)


class WorkerPool(ThreadPoolExecutor):
    """Processes that can be ended in mid-task, which those of `ProcessPoolExecutor` cannot. A thread awaits each."""

    def __init__(self, workers: int) -> None:
        super().__init__(workers)
        self._processes: list[multiprocessing.Process] = []
        self._idle: SimpleQueue[Connection] = SimpleQueue()
        for _ in range(workers):
            ours, theirs = multiprocessing.Pipe()
            self._processes.append(multiprocessing.Process(target=_serve, args=(theirs,)))
            self._processes[-1].start()
            theirs.close()  # Now the pipe ends when the process does.
            self._idle.put(ours)

    @override
    def submit(self, task: Callable[P, T], /, *args: P.args, **keywords: P.kwargs) -> Future[T]:
        return super().submit(self._ask_a_worker, partial(task, *args, **keywords))

    def _ask_a_worker(self, task: Callable[[], T]) -> T:
        pipe = self._idle.get()
        try:
            pipe.send(task)
            return cast("T", pipe.recv())
        except (EOFError, OSError):
            raise BrokenExecutor("a worker process ended before its task did") from None
        finally:
            self._idle.put(pipe)

    def close(self) -> None:
        """End the processes, without waiting for a match that nobody will read."""
        for process in self._processes:
            process.kill()
            process.join()
        self.shutdown(cancel_futures=True)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the parent's to handle.
    sys.stdout = sys.stderr
    with suppress(EOFError):
        while True:
            pipe.send(pipe.recv()())
