"""A progress bar for a terminal."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

_REDRAW_SECONDS = 0.1
_WIDEST_BAR = 30


@contextmanager
def progress_bar(total: int, stream: TextIO) -> Iterator[Callable[[int], None]]:
    """Give a function to call with the number of matches done. Only a terminal shows the bar, until leaving."""
    if not stream.isatty():
        yield lambda done: None
        return
    width = shutil.get_terminal_size().columns - 1
    start, drawn = time.monotonic(), 0.0

    def show(done: int) -> None:
        nonlocal drawn
        now = time.monotonic()
        if done in (0, total) or now - drawn >= _REDRAW_SECONDS:
            drawn = now
            print(f"\r{_line(done, total, now - start, width):{width}.{width}}", end="", file=stream, flush=True)

    show(0)
    try:
        yield show
    finally:
        print(f"\r{'':{width}}\r", end="", file=stream, flush=True)


def _line(done: int, total: int, seconds: float, width: int) -> str:
    text = f"{done:,}/{total:,} matches"
    if done:
        text += ", {}:{:02} left".format(*divmod(round(seconds * (total - done) / done), 60))
    room = max(min(_WIDEST_BAR, width - len(text) - 3), 0)
    return f"[{'#' * (room * done // total):-<{room}}] {text}"
