"""`dominokit replay`: check a record and tell its story."""

import argparse
import os

from dominokit.cli._arguments import Subparsers, checked_seat, file_name, load_match, whole_number
from dominokit.cli._output import say, table_text, tell, title
from dominokit.core._errors import DominoError
from dominokit.core._seats import SPECTATOR, Viewer
from dominokit.core.text._wording import escaped, seat_name
from dominokit.match._door import Match, write_atomically
from dominokit.render import to_svg


def add_to(subparsers: Subparsers) -> None:
    """Add the subcommand."""
    about = "check a saved match and tell its story"
    parser = subparsers.add_parser("replay", help=about, description=about.capitalize() + ".")
    parser.add_argument("file", type=file_name, metavar="FILE", help="a record, as 'simulate' and 'play' save")
    parser.add_argument("--seat", type=whole_number(0), metavar="N", help="tell it as this seat saw it, with its tiles")
    parser.add_argument("--svg", type=file_name, metavar="OUT", help="also draw the last table in this file")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> None:
    match = load_match(args.file)
    viewer: Viewer = SPECTATOR if args.seat is None else checked_seat(args.seat, match.game)
    view = match.view(viewer)
    if args.svg is not None:
        if os.path.exists(args.svg) and os.path.samefile(args.svg, args.file):
            raise DominoError("--svg names the record itself, which would be lost; choose another file")
        write_atomically(args.svg, to_svg(view))
    print(title(match.game))
    for key, text in match.tags.items():
        say(escaped(f"{key}: {text}"), indent="  ")
    tell(match.events(viewer, since=-1), match.names)
    print(f"\n{table_text(view)}\n\n{_verdict(match)}")


def _verdict(match: Match) -> str:
    if match.is_over:
        return "The record is valid, and the match is over."
    stage = "the next hand is to be dealt" if match.hand_over else f"{seat_name(match.to_move, match.names)} is to move"
    return f"The record is valid, and the match is unfinished: {stage}."
