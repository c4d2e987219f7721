"""`dominokit replay`: check a saved match and tell its story."""

import argparse

from dominokit import SPECTATOR, HandStarted, Match, Tracker, View
from dominokit.cli._arguments import add_language_argument, checked_seat, file_name, whole_number
from dominokit.cli._files import STANDARD_OUTPUT, add_file_arguments, input_file, log_output, seen_by, tables_in
from dominokit.cli._output import print_table, say, tell, title, what_is_next
from dominokit.core._seats import Viewer
from dominokit.core.text._language import Words
from dominokit.core.text._wording import escaped
from dominokit.match._door import write_atomically
from dominokit.render import to_svg
from dominokit.tracking._door import to_log


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    add_file_arguments(parser, "write the match as a log")
    parser.add_argument("--seat", type=whole_number(0), metavar="N", help="tell it as this seat saw it, with its tiles")
    parser.add_argument("--svg", type=file_name, metavar="OUT", help="also draw the last table in this file")
    add_language_argument(parser)


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    path = input_file(args)
    with log_output(args.log) as write:
        for count, table in enumerate(tables_in(path, Words(args.language))):
            words = Words(args.language, table.names)
            viewer: Viewer = SPECTATOR if args.seat is None else checked_seat(args.seat, table.game)
            seen = _as_seen(table, viewer)
            if args.log is not None:
                write(to_log(table))
            if args.svg is not None:
                write_atomically(args.svg, to_svg(_view(seen, viewer), language=args.language))
            if args.log != STANDARD_OUTPUT:
                print("\n" * bool(count), end="")
                _tell_story(seen, viewer, words)


def _as_seen(table: Match | Tracker, viewer: Viewer) -> Match | Tracker:
    """Follow a tracker again as this viewer saw it, or else as a spectator did."""
    return table if isinstance(table, Match) else seen_by(table, viewer) or seen_by(table, SPECTATOR) or table


def _view(table: Match | Tracker, viewer: Viewer) -> View:
    view: View = table.view(viewer) if isinstance(table, Match) else table.view()
    return view


def _tell_story(table: Match | Tracker, viewer: Viewer, words: Words) -> None:
    view, steps = _view(table, viewer), table.steps()
    print(title(table.game, words))
    for key, text in table.tags.items():
        say(escaped(f"{key}: {text}"), indent="  ")
    if isinstance(viewer, int) and view.seat != viewer:
        say(words.say("The tiles of {name} were not known, so this is a spectator's story.", name=words.seat(viewer)))
    last_plies, hands_view = {step.hand: step.ply + 1 for step in steps}, _view(table.at(0), viewer)
    for event in table.events(viewer, since=-1) if isinstance(table, Match) else table.events(since=-1):
        if isinstance(event, HandStarted) and event.number in last_plies:
            hands_view = _view(table.at(last_plies[event.number]), viewer)
        tell([event], hands_view, words)
    if comments := [step for step in steps if step.comment]:
        print()
        for step in comments:
            said = words.say(
                "Hand {hand}, on {move} by {name}: {comment}",
                hand=step.hand,
                move=step.move,
                name=words.seat(step.seat),
                comment=escaped(step.comment),
            )
            say(said, indent="  ")
    print_table(view, words)
    if table.is_over:
        print(words.say("The record is valid, and the match is over."))
    else:
        print(words.say("The record is valid, and the match is unfinished: {stage}.", stage=what_is_next(table, words)))
