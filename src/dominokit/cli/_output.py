"""What the command prints, on streams that may be closed, full, or unable to show every character."""

import io
import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from dominokit import Event, Game, HandEnded, HandStarted, InvalidRules, Match, Tracker, View, make_game
from dominokit.core.text._wording import counted, escaped, seat_name
from dominokit.render import to_text

WIDTH = 80
_REDRAW_SECONDS = 0.1
_WIDEST_BAR = 30


def prepare_streams() -> None:
    """Stand in for streams that the shell closed, and let no character stop reading or writing."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and stream.errors not in ("replace", "backslashreplace"):
            stream.reconfigure(errors="replace" if mode == "r" else "backslashreplace")


def flush_or_drop() -> None:
    """Write out what is buffered, or drop it, so that Python does not fail on it again at exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def explained(error: Exception) -> str:
    """Put an error in one line. A file's error names the file and leaves out the error number."""
    if isinstance(error, OSError) and error.strerror:
        return escaped(error.strerror if error.filename is None else f"{error.filename}: {error.strerror}")
    return escaped(error)


def typed(value: object) -> str:
    """Write an option's value as it is typed."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def title(game: Game) -> str:
    """Name a game, with its players and any option that is not the default."""
    try:
        usual = make_game(game.name, players=game.players).options
    except InvalidRules:  # It takes other options to seat that many.
        usual = make_game(game.name).options
    changed = [f"{key}={typed(now)}" for key, now in game.options.items() if key != "players" and now != usual[key]]
    return wrapped([game.name, counted(game.players, "player"), *changed], rest="  ")


def what_is_next(match: Match | Tracker) -> str:
    """Say what an unfinished match is waiting for."""
    return "the next hand is to be dealt" if match.hand_over else f"{seat_name(match.to_move, match.names)} is to move"


def wrapped(items: Iterable[str], first: str = "", rest: str = "") -> str:
    """List items over as many lines as they need."""
    text = escaped(", ".join(items))
    return textwrap.fill(text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def say(message: str, indent: str = "") -> None:
    """Print a sentence over as many lines as it needs."""
    print(textwrap.fill(message, WIDTH, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False))


def tell(events: Iterable[Event | str], names: Sequence[str] | None) -> None:
    """Print a story, with the totals after each hand but the last."""
    for event in events:
        if isinstance(event, HandStarted):
            print(f"\n{event}")
        else:
            say(f"  {event}", indent="    ")
        if isinstance(event, HandEnded) and event.result.standing.winners is None:
            say(f"  {scores_text(event.result.standing.scores, names)}", indent="    ")


def scores_text(scores: Sequence[int], names: Sequence[str] | None) -> str:
    """Write "Scores: 15, 0", or "Scores: Ann 15, Bob 0"."""
    labels = [f"{escaped(name)} " for name in names] if names else [""] * len(scores)
    return "Scores: " + ", ".join(f"{label}{score}" for label, score in zip(labels, scores, strict=True))


def table_text(view: View) -> str:
    """Draw a view, in plain ASCII unless standard output takes Unicode."""
    return to_text(view, ascii=not (sys.stdout.encoding or "").lower().startswith("utf"))


@contextmanager
def progress_bar(unit: str) -> Iterator[Callable[[int, int], None]]:
    """Give a function to call with the number done and the total. A terminal shows them as a bar, until leaving."""
    width = shutil.get_terminal_size().columns - 1
    start, drawn = time.monotonic(), 0.0

    def show(done: int, total: int) -> None:
        nonlocal drawn
        now = time.monotonic()
        if total and (done in (0, total) or now - drawn >= _REDRAW_SECONDS) and sys.stderr.isatty():
            drawn, line = now, _bar(done, total, unit, now - start, width)
            print(f"\r{line:{width}.{width}}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if drawn:
            print(f"\r{'':{width}}\r", end="", file=sys.stderr, flush=True)


def _bar(done: int, total: int, unit: str, seconds: float, width: int) -> str:
    text = f"{done:,}/{total:,} {unit}"
    if done:
        text += ", {}:{:02} left".format(*divmod(round(seconds * (total - done) / done), 60))
    room = max(min(_WIDEST_BAR, width - len(text) - 3), 0)
    return f"[{'#' * (room * done // total):-<{room}}] {text}"
