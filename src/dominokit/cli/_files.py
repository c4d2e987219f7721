"""The files that the commands read and write: records, logs, and what `track` saves, which is both."""

import argparse
import contextlib
import io
import json
import re
import sys
from collections.abc import Callable, Iterator

import attrs

from dominokit import DominoError, InvalidRecord, Match, Tracker
from dominokit.cli._arguments import file_name, is_same_file
from dominokit.cli._output import warn
from dominokit.core._checks import MAX_RECORD_SIZE
from dominokit.core._seats import Viewer
from dominokit.core.text._language import Words
from dominokit.core.text._wording import joined
from dominokit.match._door import TRACKER_FORMAT, read_json, write_atomically
from dominokit.tracking._door import (
    LogFile,
    LogSource,
    TrackedLog,
    log_so_far,
    matches_in,
    read_heading,
    read_to_the_end,
    to_log,
)

_RECORD_START = re.compile(r'[\s\ufeff]*\{\s*(?:["}]|$)')
STANDARD_OUTPUT = "-"


@contextlib.contextmanager
def opened(path: str | None) -> Iterator[LogSource | Match | Tracker]:
    """Give what a record holds, or else the text of a log, and name the file in a refusal.

    A record that `track` saved gives the log in it, which tells the tiles that were seen from those that were not.
    """
    if path == "":
        raise InvalidRecord("a file must be given as a path, not ''")
    try:
        with contextlib.ExitStack() as stack:
            file = getattr(sys.stdin, "buffer", sys.stdin) if path is None else stack.enter_context(open(path, "rb"))
            yield _record_in(file.read(MAX_RECORD_SIZE + 1)) if _holds_a_record(file) else file
    except InvalidRecord as error:
        if not path:
            raise
        between = ", " if error.code == "refused" and "line" in error.details else ": "
        raise InvalidRecord(joined([path, error.args[0]], between)) from error


def _holds_a_record(file: object) -> bool:
    start = file.peek(64) if isinstance(file, io.BufferedReader) else b""
    return bool(_RECORD_START.match(start.decode(json.detect_encoding(start), "ignore")))


def _record_in(text: str | bytes) -> LogSource | Match | Tracker:
    data = read_json(text)
    if isinstance(lines := data.get("log"), list):
        if data.get("format") != TRACKER_FORMAT:
            Match.from_json(text)  # The rest of the record must be sound too.
        return lines
    if data.get("format") == TRACKER_FORMAT:
        return Tracker.from_json(text)
    return Match.from_json(text)


def tables_in(path: str, words: Words) -> Iterator[Match | Tracker]:
    """Read a record, or each match of a log."""
    with opened(path) as found:
        if isinstance(found, Match | Tracker):
            yield found
            return
        is_empty = True
        for table in matches_in(found, None, lambda message: warn(words.of(message))):
            is_empty = False
            yield table
        if is_empty:
            raise InvalidRecord("there is no match in it")


def seen_by(tracker: Tracker, viewer: Viewer) -> Tracker | None:
    """Return a tracker as another seat or a spectator saw it, or `None` if that seat's tiles were not all given."""
    if viewer == tracker.seat:
        return tracker
    heading, lines = next(iter(LogFile(to_log(tracker), warn)))
    with contextlib.suppress(DominoError):
        log = TrackedLog.start(attrs.evolve(read_heading(heading, tracker.game), viewer=viewer))
        return read_to_the_end(log, lines, warn)
    return None


def save_tracked(log: TrackedLog, path: str) -> None:
    """Write a record that agrees with a log, and that holds the log too."""
    tracker = log.so_far()
    while tracker.needed and tracker.ply:  # A record of that hand would hold a guessed score.
        tracker = tracker.at(tracker.ply - 1)  # `undo` would take a correction back.
    try:
        record = tracker.to_match().to_json()
    except DominoError as error:
        if error.code not in ("adjusted", "tiles_needed"):
            raise
        record = log.so_far().to_json()  # A match can hold neither an adjustment nor a hand that was left unscored.
    lines = json.dumps(log_so_far(log).splitlines(), indent=4).removesuffix("]")
    write_atomically(path, f'{record.rstrip().removesuffix("}").rstrip()},\n  "log": {lines}  ]\n}}\n')


def add_file_arguments(parser: argparse.ArgumentParser, about_log: str) -> None:
    """Add `FILE` and `--log [OUT]`, which `input_file` and `log_output` read."""
    parser.add_argument("file", nargs="?", type=file_name, metavar="FILE", help="a record or a log")
    parser.add_argument(
        "--log", nargs="?", const=STANDARD_OUTPUT, metavar="OUT", help=f"{about_log}, here or in the file OUT"
    )


def input_file(args: argparse.Namespace) -> str:
    """Return the file to read, which may have been typed after `--log`."""
    if args.file is None and args.log not in (None, STANDARD_OUTPUT):
        args.file, args.log = args.log, STANDARD_OUTPUT
    if args.file is None:
        args.refuse("the following arguments are required: FILE")
    for flag, path in (("--log", args.log), ("--svg", getattr(args, "svg", None))):
        if path is not None and is_same_file(path, args.file):
            raise DominoError(f"{flag} names the record itself, which would be lost; choose another file")
    return str(args.file)


@contextlib.contextmanager
def log_output(path: str | None) -> Iterator[Callable[[str], None]]:
    """Give a function that writes each log. A file is replaced only once they are all written."""
    logs: list[str] = []

    def write(log: str) -> None:
        if path == STANDARD_OUTPUT:
            print("\n" * len(logs) + log, end="")
            logs[:] = [""]
        else:
            logs.append(log)

    if path == STANDARD_OUTPUT and isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # It is how a log is read.
    yield write
    if path not in (None, STANDARD_OUTPUT):
        write_atomically(path, "\n".join(logs))
