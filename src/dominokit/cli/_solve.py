"""`dominokit solve`: what each move of a position is worth."""

import argparse
import json
from collections.abc import Sequence
from typing import Literal

from dominokit import DominoError, Match, Position, View
from dominokit.bots import BudgetExceeded, SearchBot, best_line
from dominokit.cli._arguments import seed_number, whole_number
from dominokit.cli._output import say, wrapped
from dominokit.core.text._wording import escaped
from dominokit.match._door import moment_in, view_of
from dominokit.solving._door import covers, move_solutions
from dominokit.tricks import TrickGame

_MATCH_VERDICTS = {True: "wins the match", False: "loses the match", None: ""}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    parser.epilog = "For example: dominokit solve 'all-fives; table 5-5 5-0 4-0; hands 6-5 0-0 / 4-1 3-1; turn 0'"
    parser.add_argument("position", nargs="+", metavar="POSITION", help="a position on one line, in quotes")
    parser.add_argument(
        "--goal",
        choices=("match", "hand"),
        default="match",
        type=str.lower,
        help="put winning the match before any points (the default), or count the hand's points alone",
    )
    parser.add_argument(
        "--seconds",
        type=whole_number(1, 86_400),
        default=20,
        metavar="N",
        help="how long to search before giving estimates instead (default: 20)",
    )
    parser.add_argument(
        "--iterations", type=whole_number(1, 10**9), default=2000, metavar="N", help="hands to simulate for estimates"
    )
    parser.add_argument("--seed", type=seed_number, default=0, metavar="N", help="decides the simulations")
    parser.add_argument("--json", action="store_true", help="report as JSON")


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    position = Position.parse(" ".join(args.position))
    seat = moment_in(position).turn
    if seat is None:
        raise DominoError("the hand is over in this position, so there is no move to judge")
    report = _Report(position, seat, args.json)
    if not position.is_complete:
        why = "some tiles are unknown"
    elif not covers(position.game, position.state()):
        why = "the exact solver does not cover this table"
    else:
        try:
            return report.solved(args.goal, args.seconds)
        except BudgetExceeded:
            why = f"the exact solver needs more than --seconds {args.seconds}"
    return report.estimated(why, SearchBot(args.seed, args.iterations))


class _Report:
    """Prints what is found of a position, as text or as JSON."""

    def __init__(self, position: Position, seat: int, as_json: bool) -> None:
        self._position, self._seat, self._as_json = position, seat, as_json

    def solved(self, goal: Literal["hand", "match"], seconds: int) -> None:
        """Give each move's exact value, and the best line."""
        game, state = self._position.game, self._position.state()
        moves = move_solutions(game, state, goal, seconds=seconds)
        line = best_line(game, state, goal, seconds=seconds)
        match, seats = Match.from_position(self._position, 0), []
        for move in line:
            seats.append(match.to_move)
            match = match.play(move)
        if self._as_json:
            rows = [{"move": str(each.move), "value": each.value, "wins_match": each.wins_match} for each in moves]
            self._print_json(True, rows, goal=goal, best_line=[*map(str, line)], scores=match.scores)
            return
        self._print_heading(f"Exact values for seat {self._seat}, with every tile seen and best play. {self._units()}")
        _print_rows([(str(each.move), f"{each.value:>4}  {_MATCH_VERDICTS[each.wins_match]}") for each in moves])
        print()
        print(
            wrapped(
                (f"seat {seat}: {move}".replace(" ", "\xa0") for seat, move in zip(seats, line, strict=True)),
                "Best line: ",
                "  ",
            ).replace("\xa0", " ")
        )
        print(f"Match scores after it: {', '.join(map(str, match.scores))}")

    def _units(self) -> str:
        """Say what a value counts, as `solve` defines it."""
        game = self._position.game
        if len(game.sides) == 1:
            return "A value is 0 for a win, and otherwise minus the tiles left."
        if not isinstance(game, TrickGame):
            more = "fewer" if game.low_wins else "more"
            return f"A value is how many {more} points its side makes in this hand than the other side."
        if game.rules().contract_named(view_of(self._position, self._seat).trump).aim == "no_trick":
            return "A value is 1 if its side wins the hand, and otherwise 0."
        return "A value is the trick points that its side ends the hand with, which are not match points or marks."

    def estimated(self, why: str, bot: SearchBot) -> None:
        """Give the bot's estimate of each move, from what the mover can see."""
        moves = bot.estimate_moves(_movers_view(self._position, self._seat))
        if self._as_json:
            rows = [{"move": str(each.move), "chance": each.chance, "margin": each.margin} for each in moves]
            self._print_json(False, rows, reason=why, best_line=None)
            return
        self._print_heading(
            f"The bot's estimates, because {why}: seat {self._seat}'s chance of winning the match, "
            "judged from what it can see."
        )
        _print_rows([(str(each.move), f"{each.chance:6.1%}, give or take {each.margin:.1%}") for each in moves])

    def _print_heading(self, sentence: str) -> None:
        print(escaped(self._position))
        say(sentence)
        print()

    def _print_json(self, exact: bool, moves: Sequence[object], **more: object) -> None:
        print(json.dumps({"position": str(self._position), "seat": self._seat, "exact": exact, "moves": moves, **more}))


def _print_rows(rows: Sequence[tuple[str, str]]) -> None:
    width = max(len(move) for move, _ in rows)
    for move, verdict in rows:
        print(f"  {move:{width}}  {verdict}".rstrip())


def _movers_view(position: Position, seat: int) -> View:
    moment = moment_in(position)
    if None in moment.hands[seat]:
        raise DominoError(f"hands: seat {seat} is to move, so give all of its tiles")
    view: View = view_of(position, seat)
    return view
