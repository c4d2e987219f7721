"""`dominokit arena`: compare bots on the same deals, with the seats rotated."""

import argparse
import contextlib
import itertools
import json
import math
import sys

import attrs

from dominokit import DominoError, Game, Match
from dominokit.bots import ArenaError, ArenaInterrupted, ArenaResult, arena
from dominokit.bots._door import MAX_MATCHES
from dominokit.cli._arguments import (
    add_game_arguments,
    game_from,
    game_seating,
    seed_number,
    split_game_name,
    whole_number,
)
from dominokit.cli._bots import BOT_HELP, split_names
from dominokit.cli._output import explained, progress_bar, title
from dominokit.core.text._wording import escaped

_USUAL_MATCHES = 100
_MOST_WORKERS = 1024


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    add_game_arguments(parser)
    parser.add_argument("bots", nargs="+", metavar="BOT", help=f"one for each side, or one and its field: {BOT_HELP}")
    parser.add_argument(
        "--matches",
        type=whole_number(1, MAX_MATCHES),
        metavar="N",
        help=f"how many to play (default: {_USUAL_MATCHES}, or the few more that complete a rotation)",
    )
    parser.add_argument("--seed", type=seed_number, default=0, metavar="N", help="seeds deals and bots (default: 0)")
    parser.add_argument(
        "--workers", type=whole_number(1, _MOST_WORKERS), default=1, metavar="N", help="processes to use (default: 1)"
    )
    parser.add_argument("--json", action="store_true", help="print the results as JSON")


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    name, words = split_game_name([args.game, *args.bots], least_after=1)
    args.game, args.bots = [name], split_names(words)
    game = game_from(args)
    if len(game.sides) not in (1, len(args.bots)):
        game = game_seating(len(args.bots), args)
    matches = args.matches or math.ceil(_USUAL_MATCHES / len(game.sides)) * len(game.sides)
    try:
        result = _play(args, game, matches)
    except ArenaInterrupted as stop:
        _report(args, game, matches, stop.result, {"reason": "interrupted"})
        raise
    except ArenaError as error:
        message = str(error)
        if error.bot is not None:
            message = message.replace(f"({error.result.names[error.bot]})", f"({args.bots[error.bot]})", 1)
        record = None if error.match is None else json.loads(error.match.to_json())
        why = {"reason": "error", "message": message, "bot": error.bot, "record": record}
        _report(args, game, matches, error.result, why)
        for note in getattr(error, "__notes__", ()):
            print(*map(escaped, note.splitlines()), sep="\n", file=sys.stderr)
        raise DominoError(
            message if error.match is None or args.json else f"{message}; {_saved(error.match)}"
        ) from error
    _report(args, game, matches, result, None)


def _play(args: argparse.Namespace, game: Game, matches: int) -> ArenaResult:
    from dominokit.cli._workers import BotByName, WorkerPool, bot_called

    workers = min(args.workers, matches)
    # What a bot prints must not end up in the results.
    with contextlib.redirect_stdout(sys.stderr), contextlib.ExitStack() as stack:
        bots, pool = [bot_called(name, args.seed) for name in args.bots], None
        if workers > 1:
            bots = [BotByName(name, args.seed) for name in args.bots]
            pool = stack.enter_context(contextlib.closing(WorkerPool(workers)))
        show = stack.enter_context(progress_bar("matches"))
        show(0, matches)
        return arena(game, bots, matches, args.seed, pool, progress=lambda done: show(done, matches))


def _report(args: argparse.Namespace, game: Game, matches: int, result: ArenaResult, stopped: object) -> None:
    if not args.json:
        played = f"{result.matches:,} of {matches:,}" if stopped else f"{matches:,}"
        print(title(game), f"{played} match{'es' * (matches != 1)}, seed {args.seed}", "", sep="\n")
        print(attrs.evolve(result, names=tuple(map(escaped, args.bots))), flush=True)
        return
    rates = [None if math.isnan(rate) else rate for rate in result.win_rates]
    data = {
        "game": game.name,
        "options": dict(game.options),
        "seed": str(args.seed),
        "bots": args.bots,
        "matches": result.matches,
        "shared": result.shared,
        "wins": result.wins,
        "win_rates": rates,
        "intervals": result.intervals,
        "stopped": stopped,
    }
    if result.field_size > 1:
        data["field_size"] = result.field_size
    print(json.dumps(data, indent=2), flush=True)


def _saved(match: Match) -> str:
    """Write the record to a new file in this directory, or else print it, and say where it is."""
    try:
        for number in itertools.count(1):
            name = f"arena-failure-{number}.json"
            with contextlib.suppress(FileExistsError), open(name, "x", encoding="utf-8", newline="\n") as file:
                file.write(match.to_json())
                break
    except OSError as error:
        print(match.to_json(), file=sys.stderr)
        return f"the record is printed above, as it could not be saved ({explained(error)})"
    return f"the record is in {name}"
