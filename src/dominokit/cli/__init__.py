"""The `dominokit` command. Each subcommand's module offers `add_arguments(parser)` and `run(args)`."""

import contextlib
import sys
from collections.abc import Sequence

from dominokit import COMPILED, DominoError, __version__
from dominokit.cli import _arena, _games, _play, _replay, _review, _simulate, _solve, _track
from dominokit.cli._arguments import Parser
from dominokit.cli._output import explained, flush_or_drop, is_closed_pipe, prepare_streams, warn
from dominokit.core.text._language import Words

__all__ = ["main"]

_COMMANDS = {
    "games": (_games, "list the games with their options"),
    "play": (_play, "play against the bots in the terminal"),
    "simulate": (_simulate, "play bots against each other and report the results"),
    "replay": (_replay, "check a saved match and tell its story"),
    "review": (_review, "find the mistakes in a saved match, and the better moves"),
    "track": (_track, "keep the score of a real table, or check its log"),
    "solve": (_solve, "find what each move of a position is worth"),
    "arena": (_arena, "compare bots on the same deals, with the seats rotated"),
}
# What a shell reports for a program that SIGINT or SIGPIPE ended.
_INTERRUPTED, _PIPE_CLOSED = 130, 141
_BAD_COMMAND_LINE = 2


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status.

    Args:
        argv: The arguments after the program's name. By default, those of this process.
    """
    prepare_streams()
    try:
        status = _run(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
        return status
    except KeyboardInterrupt:
        return _fail("interrupted", _INTERRUPTED)
    except OSError as error:
        return _PIPE_CLOSED if is_closed_pipe(error) else _fail(explained(error), 1)
    finally:
        flush_or_drop()


def _run(words: Sequence[str]) -> int:
    parser = Parser(prog="dominokit", description="Play, simulate, replay, track and solve domino games.")
    build = "compiled" if COMPILED else "uncompiled"
    parser.add_argument("--version", action="version", version=f"dominokit {__version__} ({build})")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, (command, about) in _COMMANDS.items():
        subparser = subparsers.add_parser(name, help=about, description=f"{about.capitalize()}.")
        subparser.set_defaults(run=command.run, refuse=subparser.error)
        command.add_arguments(subparser)
    try:
        args = parser.read(words, list(_COMMANDS))
    except SystemExit as stop:
        return int(stop.code or 0)
    try:
        args.run(args)
    except SystemExit as stop:
        if stop.code != _BAD_COMMAND_LINE:
            raise
        return _BAD_COMMAND_LINE
    except DominoError as error:
        return _fail(explained(error, Words(getattr(args, "language", "en"))), 1)
    return 0


def _fail(message: str, status: int) -> int:
    flush_or_drop()
    with contextlib.suppress(OSError):
        warn(message)
    return status
