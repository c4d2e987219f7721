"""`dominokit review`: find the mistakes in a saved match, and the better moves."""

import argparse
import json
from collections.abc import Sequence
from itertools import groupby

import attrs

from dominokit import AnyMove, Match
from dominokit.analysis import Choice, review
from dominokit.cli._arguments import checked_seat, file_name, load_match, seed_number, whole_number
from dominokit.cli._output import progress_bar, say, scores_text, title
from dominokit.core.text._wording import counted, seat_name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    parser.add_argument("file", type=file_name, metavar="FILE", help="a record, as 'play' and 'track' save")
    parser.add_argument("--seat", type=whole_number(0), metavar="N", help="judge only this seat's choices")
    parser.add_argument("--json", action="store_true", help="report every choice as JSON")
    parser.add_argument(
        "--iterations",
        type=whole_number(1, 10**9),
        default=1000,
        metavar="N",
        help="hands to simulate for a choice (1,000); more finds smaller mistakes",
    )
    parser.add_argument("--seed", type=seed_number, default=0, metavar="N", help="decides the simulations")


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    match = load_match(args.file)
    seat = None if args.seat is None else checked_seat(args.seat, match.game)
    with progress_bar("choices") as show:
        choices = review(match, seat, seed=args.seed, iterations=args.iterations, progress=show)
    if args.json:
        rows = [attrs.asdict(choice, value_serializer=_move_as_text) for choice in choices]
        print(json.dumps({"game": match.game.name, "options": dict(match.game.options), "seat": seat, "choices": rows}))
    else:
        _tell(match, choices)


def _move_as_text(_owner: object, _field: object, value: object) -> object:
    return str(value) if isinstance(value, AnyMove) else value


def _tell(match: Match, choices: Sequence[Choice]) -> None:
    print(title(match.game))
    mistakes = [choice for choice in choices if choice.is_mistake]
    for number, in_hand in groupby(mistakes, lambda choice: choice.hand):
        found = list(in_hand)
        print()
        say(f"Hand {number}. {scores_text(match.at(found[0].ply).standing.scores, match.names)}")
        for choice in found:
            say(f"  {_verdict(match, choice)}", indent="    ")
    print()
    say(f"{counted(len(mistakes), 'clear mistake')} in {counted(len(choices), 'choice')}.")
    if exact := [choice.hindsight for choice in choices if choice.hindsight]:
        costly, decisive = sum(each.cost > 0 for each in exact), sum(each.changed_result for each in exact)
        solved = f"Of the {len(exact):,} that were solved with all tiles seen"
        say(f"{solved}, {costly:,} cost points and {decisive:,} changed a hand's result.")


def _verdict(match: Match, choice: Choice) -> str:
    view = match.at(choice.ply).view(choice.seat)
    holding = f", holding {' '.join(map(str, view.hand))}," if view.hand else ""
    aim = "winning the match"
    if choice.measure == "bid":
        is_bidders = any(choice.seat in side and view.bidder in side for side in match.game.sides)
        aim = "making the bid" if is_bidders else "setting the bid"
    text = f"Move {len(view.history) + 1}: {seat_name(choice.seat, match.names)}{holding} chose {choice.move}. "
    text += f"Better was {choice.better}, which adds {choice.cost:.1%} (give or take {choice.margin:.1%}) "
    text += f"to the chance of {aim}."
    if choice.hindsight is None:
        return text
    if choice.hindsight.changed_result:
        return f"{text} With all tiles seen, the hand turned here."
    return f"{text} With all tiles seen, it did not change the hand's result."
