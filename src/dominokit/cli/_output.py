"""What the command prints, on streams that may be closed, full, or unable to show every character."""

import errno
import io
import os
import shutil
import sys
import textwrap
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from dominokit import DominoError, Event, Game, HandEnded, HandStarted, InvalidRules, Match, Tracker, View
from dominokit.core.text._language import Words
from dominokit.core.text._wording import escaped
from dominokit.games._door import how_to_play, make_game
from dominokit.render import describe_event, to_text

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


def is_closed_pipe(error: BaseException) -> bool:
    """Say whether writing failed because the reader has gone. Windows calls that an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def explained(error: Exception, words: Words | None = None) -> str:
    """Put an error in one line. A file's error names the file and leaves out the error number."""
    if isinstance(error, OSError) and error.strerror:
        return escaped(error.strerror if error.filename is None else f"{error.filename}: {error.strerror}")
    return escaped(words.error(error) if words and isinstance(error, DominoError) else error)


def warn(message: str) -> None:
    """Say on standard error what went wrong or was left undone."""
    print(f"dominokit: {escaped(message)}", file=sys.stderr)


def typed(value: object) -> str:
    """Write an option's value as it is typed."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def title(game: Game, words: Words | None = None) -> str:
    """Name a game, with its players and any option that is not the default."""
    try:
        usual = make_game(game.name, players=game.players).options
    except InvalidRules:  # It takes other options to seat that many.
        usual = make_game(game.name).options
    changed = [f"{key}={typed(now)}" for key, now in game.options.items() if key != "players" and now != usual[key]]
    players = (words or Words()).count("{n} player", "{n} players", game.players)
    return wrapped([game.name, players, *changed], rest="  ")


def what_is_next(match: Match | Tracker, words: Words) -> str:
    """Say what an unfinished match is waiting for."""
    if isinstance(match, Tracker) and match.needed:
        return words.say("the hand cannot be scored without the tiles of {name}", name=words.seats(match.needed))
    if match.hand_over:
        return words.say("the next hand is to be dealt")
    return words.say("{name} is to move", name=words.seat(match.to_move))


def wrapped(items: Iterable[str], first: str = "", rest: str = "") -> str:
    """List items over as many lines as they need."""
    text = escaped(", ".join(items))
    return textwrap.fill(text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)


def say(message: str, indent: str = "") -> None:
    """Print a sentence over as many lines as it needs."""
    print(textwrap.fill(message, WIDTH, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False))


def print_rules(game: Game, words: Words) -> None:
    """Explain a table's rules."""
    for line in how_to_play(game, words.catalogue).splitlines():
        say(escaped(line))


def tell(events: Iterable[Event | str], view: View, words: Words) -> None:
    """Print a story of the view's hand, with the totals after each hand but the last."""
    narrate = partial(describe_event, view, language=words.catalogue, you=words.you is not None, end_ids=True)
    for event in events:
        sentence = event if isinstance(event, str) else narrate(event)
        if isinstance(event, HandStarted):
            print(f"\n{sentence}")
        else:
            say(f"  {sentence}", indent="    ")
        if isinstance(event, HandEnded) and event.result.standing.winners is None:
            say(f"  {scores_text(event.result.standing.scores, words)}", indent="    ")


def scores_text(scores: Sequence[int], words: Words) -> str:
    """Write "Scores: 15, 0", "Scores: Ann 15, Bob 0" or "Scores: you 0, seat 0 15"."""
    seats = sorted(range(len(scores)), key=lambda seat: seat != words.you)
    is_labelled = bool(words.names) or words.you is not None
    totals = [f"{words.seat(seat)} {scores[seat]}" if is_labelled else str(scores[seat]) for seat in seats]
    return words.say("Scores: {scores}", scores=", ".join(totals))


def print_table(view: View, words: Words) -> None:
    """Draw a view between blank lines, in plain ASCII unless standard output takes Unicode."""
    takes_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    print(f"\n{to_text(view, ascii=not takes_unicode, language=words.catalogue, you=words.you is not None)}\n")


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
