"""`dominokit track`: keep the score of a real table, or check its log."""

import argparse
import contextlib
import io
import json
import os
import sys
from collections.abc import Iterator

import attrs

from dominokit import DominoError, Game, InvalidRules, Match, Tracker, make_game
from dominokit.cli._arguments import (
    add_game_arguments,
    add_language_argument,
    add_names_argument,
    add_position_argument,
    check_agreement,
    file_name,
    game_for_names,
    is_same_file,
    names_from,
    position_from,
    prefer_the_usual_42,
    split_game_name,
    typed_name,
)
from dominokit.cli._files import opened
from dominokit.cli._output import title, warn
from dominokit.cli._score_keeper import ScoreKeeper, in_english
from dominokit.core.text._language import Words
from dominokit.core.text._spelling import read_number
from dominokit.core.text._wording import escaped, listed, shown
from dominokit.tracking._door import (
    Line,
    LogFile,
    LogHeading,
    TrackedLog,
    plain_words,
    read_heading,
    to_log,
    tracking_engine,
    without_guesses,
)

_Section = tuple[list[Line], Iterator[Line]]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    parser.usage = "%(prog)s [GAME] [FILE] [--names NAME ...] [--me NAME] [--save FILE] [--resume [FILE]] [options]"
    parser.epilog = "It reads FILE, or what you type: 'Ann: 6-4 left', 'Bob passes', 'Ann holds 3-2' or a bare move."
    add_game_arguments(parser, "*")
    add_names_argument(parser, "the players, in order of play")
    parser.add_argument(
        "--me", type=typed_name, metavar="NAME", help="whose tiles you know: a name, or a seat's number"
    )
    add_position_argument(parser, "join a table in mid-hand")
    parser.add_argument(
        "--save", type=file_name, metavar="FILE", help="write a record; unless you type at a terminal, it replaces FILE"
    )
    parser.add_argument(
        "--resume",
        nargs="?",
        const=True,
        type=file_name,
        metavar="FILE",
        help="go on with a saved match or a log; by default, the file of --save",
    )
    parser.add_argument("--json", action="store_true", help="print only the outcome, as JSON")
    add_language_argument(parser)
    parser.set_defaults(later_words=[])


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    path = _log_named(args)
    at_terminal = path is None and sys.stdin.isatty()
    _choose_save_file(args, path, at_terminal)
    if at_terminal and args.resume is None and args.position is None:
        prefer_the_usual_42(args)
    game = game_for_names(args) if args.game else None
    if game is not None:
        tracking_engine(game)  # A game that cannot be tracked is refused before any line is read.
    words, results = Words(args.language), sys.stdout
    with contextlib.ExitStack() as stack:
        if args.json:
            nowhere = stack.enter_context(open(os.devnull, "w", encoding="utf-8"))
            stack.enter_context(contextlib.redirect_stdout(sys.stderr if at_terminal else nowhere))
        resumed = None if args.resume is None else _resumed(args, game)
        sections = iter([([], iter(()))]) if at_terminal else stack.enter_context(_sections_of(path, words))
        for count, (heading, lines) in enumerate(sections):
            if resumed and heading:
                raise DominoError(
                    f"line {heading[0].number} begins a new match; to go on with one, give its lines alone"
                )
            keeper = resumed or ScoreKeeper(_new_log(heading, args, game), args.language)
            print("\n" * bool(count) + title(keeper.log.game, words))
            keeper.save_file = args.save
            with keeper.saving_if_stopped():
                if at_terminal:
                    keeper.converse()
                else:
                    keeper.follow(lines)
                    keeper.close()
            if args.save is not None and not at_terminal and (later := next(sections, None)):
                raise DominoError(f"line {later[0][0].number} begins another match, and only one can be saved")
            keeper.finish(is_new=not resumed and not at_terminal)
            if args.json:
                print(json.dumps(_outcome(keeper.log)), file=results)


def _log_named(args: argparse.Namespace) -> str | None:
    """Tell the log's file from the words of the game's name, and from the players' names."""
    words = [*args.game, *args.later_words]
    files: list[str] = []
    if words:
        name, files = split_game_name(words)
        is_a_file = words[0] == "-" or (os.path.exists(words[0]) and not _is_a_game(name))
        args.game, files = ([], words) if is_a_file else ([name], files)
    names: list[str] = args.names or []
    if not files and len(names) > 1 and os.path.isfile(names[-1]) and "." in names[-1]:
        files = [names.pop()]  # It was typed after the names.
    if len(files) > 1:
        raise DominoError(f"give one log, not {listed(map(shown, files), 'and')}")
    return None if files in ([], ["-"]) else files[0]


def _is_a_game(name: str) -> bool:
    with contextlib.suppress(InvalidRules):
        return bool(make_game(name))
    return False


def _choose_save_file(args: argparse.Namespace, path: str | None, at_terminal: bool) -> None:
    if args.resume is True:
        if args.save is None:
            raise DominoError("name the file to go on with, as in --resume friday.json")
        args.resume = args.save
    if args.resume is not None:
        with opened(args.resume) as found:
            is_a_log = isinstance(found, io.IOBase)
        if not is_a_log:
            args.save = args.save or args.resume
            if is_same_file(args.save, args.resume):
                return
        elif args.save is not None and is_same_file(args.save, args.resume):
            raise DominoError(f"{args.save} is a log, and would be lost; save in another file")
    if args.save is not None and os.path.exists(args.save) and (at_terminal or is_same_file(args.save, path or 0)):
        raise DominoError(
            f"{args.save} already exists and would be lost; add --resume to go on with it, or save in another file"
        )


@contextlib.contextmanager
def _sections_of(path: str | None, words: Words) -> Iterator[Iterator[_Section]]:
    """Give each match of a log or a record as its lines. An empty log is one match with none."""

    def at_least_one(sections: Iterator[_Section]) -> Iterator[_Section]:
        yield next(sections, ([], iter(())))
        yield from sections

    with opened(path) as found:
        source = to_log(without_guesses(found)) if isinstance(found, Match | Tracker) else found
        yield at_least_one(iter(LogFile(source, lambda message: warn(words.of(message)), in_english(words))))


def _resumed(args: argparse.Namespace, game: Game | None) -> ScoreKeeper:
    """Read a saved match again, without a word, so that its last lines can still be taken back."""
    with _sections_of(args.resume, Words(args.language)) as sections:
        heading, lines = next(sections)
        keeper = ScoreKeeper(_new_log(heading, args, game), args.language)
        with open(os.devnull, "w", encoding="utf-8") as nowhere, contextlib.redirect_stdout(nowhere):
            keeper.follow(lines)
        if next(sections, None):
            raise DominoError(f"{args.resume} holds several matches, and only one can be resumed")
    return keeper


def _new_log(lines: list[Line], args: argparse.Namespace, game: Game | None) -> TrackedLog:
    """Begin a log from its heading and the command line, which must agree."""
    position = position_from(args, game)
    game = game if position is None else position.game
    if game is None and not lines:
        raise DominoError(
            "name a game, as in 'dominokit track all-fives', or give a log that begins with a [Game \"...\"] heading, "
            "with '#' before any title"
        )
    heading = read_heading(lines, game)
    check_agreement(args, heading.game, "the log")
    if position is not None:
        if heading.position not in (None, position) or heading.standing is not None or heading.game != position.game:
            raise DominoError("the log begins elsewhere than at --position; leave that out")
        heading = attrs.evolve(heading, position=position)
    if names := names_from(args, heading.game):
        if heading.names not in (None, names):
            raise DominoError(f"the log's players are {listed(map(escaped, heading.names), 'and')}; leave out --names")
        _check_distinct(names)
        heading = attrs.evolve(heading, names=names)
    if args.me is not None:
        heading = attrs.evolve(heading, viewer=_own_seat(args.me, heading))
    return TrackedLog.start(heading, with_news=True)


def _check_distinct(names: tuple[str, ...]) -> None:
    keys = [plain_words(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if not key or "#" in key or "{" in key or keys.count(key) > 1:
            raise DominoError(f"a log could not tell who {shown(name)} is; give names that differ and have no # or {{")


def _own_seat(me: str, heading: LogHeading) -> int:
    players, seat = heading.game.players, heading.parser().seat_called(me)
    seat = read_number(plain_words(me).removeprefix("seat").strip()) if seat is None else seat
    if seat is None or seat >= players:
        known = f"one of {listed(map(escaped, heading.names))}" if heading.names else "one of --names"
        raise DominoError(f"--me must be {known}, or a seat from 0 to {players - 1}, not {shown(me)}")
    return seat


def _outcome(log: TrackedLog) -> dict[str, object]:
    table = log.table
    hands = [
        {"ending": result.ending, "winners": result.winners, "points": result.points, "scores": result.standing.scores}
        for result in (table.results if table else ())
    ]
    is_in_play = table is not None and not log.is_between_hands
    return {
        "game": log.game.name,
        "options": dict(log.game.options),
        "names": log.heading.names,
        "scores": log.so_far().scores,
        "winners": table.winners if table else None,
        "hands": hands,
        "to_move": table.to_move if table and is_in_play and not table.hand_over else None,
        "needed": table.needed if table and is_in_play else [],
    }
