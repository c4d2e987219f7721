"""`dominokit simulate`: play bots against each other and report the results."""

import argparse
import contextlib
import json
import random
import sys
from collections import Counter
from typing import Any

from dominokit import DominoError, Game, Match
from dominokit.bots._door import play_on
from dominokit.cli._arguments import (
    add_game_arguments,
    add_position_argument,
    complete_position_from,
    file_name,
    game_from,
    seed_number,
    whole_number,
)
from dominokit.cli._bots import BOT_HELP, bot_names, seated
from dominokit.cli._output import progress_bar, title
from dominokit.core._events import MatchEnded
from dominokit.core._sentences import match_won
from dominokit.core.text._language import Words
from dominokit.core.text._wording import escaped

_MAX_MATCHES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    add_game_arguments(parser, "*")
    add_position_argument(parser, "begin each match in mid-hand")
    matches = whole_number(1, _MAX_MATCHES)
    parser.add_argument("--matches", type=matches, default=1, metavar="N", help="how many to play (default: 1)")
    parser.add_argument("--seed", type=seed_number, metavar="N", help="the first match's seed; the next has N+1")
    about_bots = f"{BOT_HELP}; give one for all, one a side or one a seat (default: random)"
    parser.add_argument("--bots", nargs="+", action="extend", metavar="BOT", help=about_bots)
    parser.add_argument("--save", type=file_name, metavar="FILE", help="save the record of the last match")
    parser.add_argument("--json", action="store_true", help="report as JSON")


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    position = complete_position_from(args)
    if position is None and not args.game:
        args.refuse("the following arguments are required: GAME")
    game = game_from(args) if position is None else position.game
    names = bot_names(args.bots or ["random"], game.players, game.sides)
    first = random.SystemRandom().randrange(10**9) if args.seed is None else args.seed
    results: list[dict[str, object]] = []
    endings, wins, totals = Counter[str](), [0] * game.players, [0] * game.players
    try:
        # What a bot prints must not end up in the report.
        with contextlib.redirect_stdout(sys.stderr), progress_bar("matches") as progress:
            for seed in range(first, first + args.matches):
                progress(len(results), args.matches)
                bots = seated(names, seed)
                try:
                    match = play_on(Match.from_position(position, seed) if position else Match.start(game, seed), bots)
                except DominoError as error:
                    raise DominoError(f"with --seed {seed}, {error}") from error
                winners, hands = match.winners or (), match.results
                endings.update(hand.ending for hand in hands)
                wins = [count + (seat in winners) for seat, count in enumerate(wins)]
                totals = [total + score for total, score in zip(totals, match.scores, strict=True)]
                results.append({"seed": str(seed), "winners": winners, "scores": match.scores, "hands": len(hands)})
        if args.save is not None:
            match.save(args.save)
    finally:
        # Finished matches are reported after Ctrl-C, a bot's fault or a failed save too.
        if len(results) == 1 and not args.json:
            print(_score_sheet(match, names))
        elif results:
            report = {
                "game": game.name,
                "options": dict(game.options),
                "bots": names,
                "seed": str(first),
                "matches": len(results),
                "hands": endings.total(),
                "endings": dict(endings.most_common()),
                "wins": wins,
                "mean_scores": [total / len(results) for total in totals],
                "results": results,
            }
            print(json.dumps(report) if args.json else _summary(game, report))


def _summary(game: Game, report: dict[str, Any]) -> str:
    matches, endings = report["matches"], report["endings"]
    rows = [["", "Bot", "Wins", "Share", "Mean score"]]
    for side in game.sides:
        wins, score = report["wins"][side[0]], report["mean_scores"][side[0]]
        figures = [str(wins), f"{wins / matches:.1%}", f"{score:.1f}"]
        rows.append([Words().seats(side, capital=True), _bots_of(side, report["bots"]), *figures])
    kinds = ", ".join(f"{count} {ending.replace('_', ' ')}" for ending, count in endings.items())
    lines = [title(game), f"{matches} matches from seed {report['seed']}", "", _columns(rows), ""]
    lines.append(f"{report['hands']} hands" + (f": {kinds}" if len(endings) > 1 else ""))
    if sum(report["wins"][side[0]] for side in game.sides) > matches:
        lines.append("A shared win counts for each side that shares it")
    return "\n".join(lines)


def _score_sheet(match: Match, names: list[str]) -> str:
    """Show one match as the totals after each hand."""
    sides = match.game.sides
    seats = [Words().seats(side, capital=True) for side in sides]
    rows = [["", "", *seats], ["Hand", "Ending", *(_bots_of(side, names) for side in sides)]]
    for number, result in enumerate(match.results, 1):
        totals = [str(result.standing.scores[side[0]]) for side in sides]
        rows.append([str(number), result.ending.replace("_", " "), *totals])
    verdict = match_won(MatchEnded(match.winners or (), match.scores), Words())
    return "\n".join([title(match.game), f"1 match with seed {match.seed}", "", _columns(rows), "", verdict])


def _columns(rows: list[list[str]]) -> str:
    """Set out a table, with two columns of words flush left and the figures flush right."""
    cells = [[escaped(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(f"{cell:{'<' if at < 2 else '>'}{widths[at]}}" for at, cell in enumerate(row)).rstrip()
        for row in cells
    )


def _bots_of(side: tuple[int, ...], names: list[str]) -> str:
    return ", ".join(dict.fromkeys(names[seat] for seat in side))
