"""`dominokit replay`: check a saved match and tell its story."""

import argparse

from dominokit import SPECTATOR, DominoError, Viewer
from dominokit.cli._arguments import checked_seat, file_name, is_same_file, load_match, whole_number
from dominokit.cli._output import say, table_text, tell, title, what_is_next
from dominokit.core.text._wording import escaped
from dominokit.match._door import write_atomically
from dominokit.render import to_svg


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    parser.add_argument("file", type=file_name, metavar="FILE", help="a record, as 'simulate' and 'play' save")
    parser.add_argument("--seat", type=whole_number(0), metavar="N", help="tell it as this seat saw it, with its tiles")
    parser.add_argument("--svg", type=file_name, metavar="OUT", help="also draw the last table in this file")


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    match = load_match(args.file)
    viewer: Viewer = SPECTATOR if args.seat is None else checked_seat(args.seat, match.game)
    view = match.view(viewer)
    if args.svg is not None:
        if is_same_file(args.svg, args.file):
            raise DominoError("--svg names the record itself, which would be lost; choose another file")
        write_atomically(args.svg, to_svg(view))
    print(title(match.game))
    for key, text in match.tags.items():
        say(escaped(f"{key}: {text}"), indent="  ")
    tell(match.events(viewer, since=-1), match.names)
    stage = "over" if match.is_over else f"unfinished: {what_is_next(match)}"
    print(f"\n{table_text(view)}\n\nThe record is valid, and the match is {stage}.")
