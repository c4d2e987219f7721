"""`dominokit review`: find the mistakes in a saved match, and the better moves."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import attrs

from dominokit import AnyMove, DominoError, Match, Tracker, View
from dominokit.analysis import Choice, review
from dominokit.cli._arguments import checked_seat, seed_number, whole_number
from dominokit.cli._files import STANDARD_OUTPUT, add_file_arguments, input_file, log_output, tables_in
from dominokit.cli._output import progress_bar, say, scores_text, title
from dominokit.core.text._language import Words
from dominokit.core.text._wording import counted, listed, seat_name
from dominokit.tracking._door import log_with_comments, tracked_moves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    add_file_arguments(parser, "write the match as a log, with the findings as comments")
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
    path = input_file(args)
    if args.json and args.log == STANDARD_OUTPUT:
        raise DominoError("--json and --log would both print; give --log a file")
    with log_output(args.log) as write:
        for count, table in enumerate(tables_in(path, Words())):
            seat = None if args.seat is None else checked_seat(args.seat, table.game)
            with progress_bar("choices") as show:
                choices = review(table, seat, seed=args.seed, iterations=args.iterations, progress=show)
            findings = _Findings(table, seat, choices)
            if args.log is not None:
                write(findings.as_log())
            if args.json:
                print(json.dumps(findings.as_data()))
            elif args.log != STANDARD_OUTPUT:
                print("\n" * bool(count), end="")
                findings.tell()


class _Findings:
    """What the review of one match found, and the moves that it could not judge."""

    def __init__(self, table: Match | Tracker, seat: int | None, choices: Sequence[Choice]) -> None:
        self._table, self._seat, self._choices = table, seat, choices
        self._mistakes = [choice for choice in choices if choice.is_mistake]
        moves = tracked_moves(table)
        self._states = {(move.step.ply, move.step.seat): move.state for move in moves}
        self._unknown = Counter(
            move.step.seat for move in moves if not move.is_known and seat in (None, move.step.seat)
        )

    def as_data(self) -> dict[str, object]:
        """Give every choice, as JSON holds it."""
        game, rows = self._table.game, [attrs.asdict(each, value_serializer=_move_as_text) for each in self._choices]
        data = {"game": game.name, "options": dict(game.options), "seat": self._seat, "choices": rows}
        return {**data, "left_out": sorted(self._unknown)}

    def as_log(self) -> str:
        """Write the match with each mistake as a comment, and the totals as remarks."""
        comments: dict[int, str] = {}
        for choice in self._mistakes:
            # Passes that the log leaves out share a line with the move after them.
            is_shared = sum(ply == choice.ply for ply, _ in self._states) > 1
            whose = f"{seat_name(choice.seat, self._table.names)} chose {choice.move}. " * is_shared
            comments[choice.ply] = f"{comments.get(choice.ply, '')} {whose}{self._advice(choice)}".lstrip()
        return log_with_comments(self._table, comments) + "".join(f"# Review: {line}\n" for line in self._totals())

    def tell(self) -> None:
        """Print the mistakes by hand, and the totals."""
        words = Words(names=self._table.names)
        print(title(self._table.game, words))
        for number, in_hand in groupby(self._mistakes, lambda choice: choice.hand):
            found = list(in_hand)
            print()
            say(f"Hand {number}. {scores_text(self._view(found[0]).standing.scores, words)}")
            for choice in found:
                view = self._view(choice)
                holding = f", holding {' '.join(map(str, view.hand))}," if view.hand else ""
                made = f"Move {len(view.history) + 1}: {words.seat(choice.seat)}{holding} chose {choice.move}."
                say(f"  {made} {self._advice(choice)}", indent="    ")
        print()
        for line in self._totals():
            say(line)

    def _view(self, choice: Choice) -> View:
        view: View = self._table.game.view(self._states[choice.ply, choice.seat], choice.seat)
        return view

    def _advice(self, choice: Choice) -> str:
        aim = "winning the match"
        if choice.measure == "bid":
            bidder = getattr(self._view(choice), "bidder", None)
            is_bidders = any(choice.seat in side and bidder in side for side in self._table.game.sides)
            aim = "making the bid" if is_bidders else "setting the bid"
        gain = f"adds {choice.cost:.1%} (give or take {choice.margin:.1%}) to the chance of {aim}"
        text = f"Better was {choice.better}, which {gain}."
        if choice.hindsight is None:
            return text
        if choice.hindsight.changed_match:
            return f"{text} With all tiles seen, the match turned here."
        if choice.hindsight.changed_result:
            return f"{text} With all tiles seen, the hand turned here."
        return f"{text} With all tiles seen, it did not change the hand's result."

    def _totals(self) -> list[str]:
        lines = [f"{counted(len(self._mistakes), 'clear mistake')} in {counted(len(self._choices), 'choice')}."]
        if exact := [choice.hindsight for choice in self._choices if choice.hindsight]:
            costly, decisive = sum(each.cost > 0 for each in exact), sum(each.changed_result for each in exact)
            solved = f"Of the {len(exact):,} that were solved with all tiles seen"
            lines.append(f"{solved}, {costly:,} cost points and {decisive:,} changed a hand's result.")
        if self._unknown:
            names = self._table.names
            whose = [f"{seat_name(seat, names)} ({counted(n, 'move')})" for seat, n in sorted(self._unknown.items())]
            lines.append(f"Left out, because their tiles were not known: {listed(whose, 'and')}.")
        return lines


def _move_as_text(_owner: object, _field: object, value: object) -> object:
    return str(value) if isinstance(value, AnyMove) else value
