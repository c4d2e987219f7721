"""`dominokit simulate`: play bots against each other and report the results."""

import argparse
import contextlib
import json
import random
import sys
from collections import Counter

import attrs

from dominokit import DominoError, Game, Match
from dominokit.bots import play_match
from dominokit.cli._arguments import add_game_arguments, file_name, game_from, seed_number, whole_number
from dominokit.cli._bots import add_bots_argument, bot_names, seated
from dominokit.cli._output import progress_bar, title
from dominokit.core.text._wording import escaped, listed, seats_do

_MAX_MATCHES = 1_000_000


@attrs.frozen
class _Outcome:
    """What is kept of a finished match."""

    seed: int
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    endings: Counter[str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare what the command takes."""
    add_game_arguments(parser, "+")
    matches = whole_number(1, _MAX_MATCHES)
    parser.add_argument("--matches", type=matches, default=1, metavar="N", help="how many to play (default: 1)")
    parser.add_argument("--seed", type=seed_number, metavar="N", help="the first match's seed; the next has N+1")
    add_bots_argument(parser, "random", "give one for all, one a side or one a seat")
    parser.add_argument("--save", type=file_name, metavar="FILE", help="save the record of the last match")
    parser.add_argument("--json", action="store_true", help="report as JSON")


def run(args: argparse.Namespace) -> None:
    """Carry the command out."""
    game = game_from(args)
    names = bot_names(args, game.players, game.sides)
    first = random.SystemRandom().randrange(10**9) if args.seed is None else args.seed
    outcomes: list[_Outcome] = []
    try:
        # What a bot prints must not end up in the report.
        with contextlib.redirect_stdout(sys.stderr), progress_bar("matches") as progress:
            for seed in range(first, first + args.matches):
                progress(len(outcomes), args.matches)
                bots = seated(names, seed)
                try:
                    match = play_match(game, bots, seed)
                except DominoError as error:
                    raise DominoError(f"with --seed {seed}, {error}") from error
                endings = Counter(result.ending for result in match.results)
                outcomes.append(_Outcome(seed, match.winners or (), match.scores, endings))
        if args.save is not None:
            match.save(args.save)
    finally:
        # Finished matches are reported after Ctrl-C, a bot's fault or a failed save too.
        if len(outcomes) == 1 and not args.json:
            print(_score_sheet(match, names))
        elif outcomes:
            print(json.dumps(_report(game, names, outcomes)) if args.json else _summary(game, names, outcomes))


def _report(game: Game, names: list[str], outcomes: list[_Outcome]) -> dict[str, object]:
    seats, endings = range(game.players), _endings(outcomes)
    return {
        "game": game.name,
        "options": dict(game.options),
        "bots": names,
        "seed": str(outcomes[0].seed),
        "matches": len(outcomes),
        "hands": endings.total(),
        "endings": dict(endings.most_common()),
        "wins": [_wins(seat, outcomes) for seat in seats],
        "mean_scores": [_mean_score(seat, outcomes) for seat in seats],
        "results": [
            {"seed": str(each.seed), "winners": each.winners, "scores": each.scores, "hands": each.endings.total()}
            for each in outcomes
        ],
    }


def _summary(game: Game, names: list[str], outcomes: list[_Outcome]) -> str:
    matches, endings = len(outcomes), _endings(outcomes)
    rows = [["", "Bot", "Wins", "Share", "Mean score"]]
    for side in game.sides:
        wins, score = _wins(side[0], outcomes), _mean_score(side[0], outcomes)
        rows.append([_side_name(side), _bots_of(side, names), str(wins), f"{wins / matches:.1%}", f"{score:.1f}"])
    kinds = ", ".join(f"{count} {ending.replace('_', ' ')}" for ending, count in endings.most_common())
    lines = [title(game), f"{matches} matches from seed {outcomes[0].seed}", "", _columns(rows), ""]
    lines.append(f"{endings.total()} hands" + (f": {kinds}" if len(endings) > 1 else ""))
    if sum(_wins(side[0], outcomes) for side in game.sides) > matches:
        lines.append("A shared win counts for each side that shares it")
    return "\n".join(lines)


def _endings(outcomes: list[_Outcome]) -> Counter[str]:
    return sum((outcome.endings for outcome in outcomes), Counter[str]())


def _wins(seat: int, outcomes: list[_Outcome]) -> int:
    return sum(seat in outcome.winners for outcome in outcomes)


def _mean_score(seat: int, outcomes: list[_Outcome]) -> float:
    return sum(outcome.scores[seat] for outcome in outcomes) / len(outcomes)


def _score_sheet(match: Match, names: list[str]) -> str:
    """Show one match as the totals after each hand."""
    sides = match.game.sides
    rows = [["", "", *map(_side_name, sides)], ["Hand", "Ending", *(_bots_of(side, names) for side in sides)]]
    for number, result in enumerate(match.results, 1):
        totals = [str(result.standing.scores[side[0]]) for side in sides]
        rows.append([str(number), result.ending.replace("_", " "), *totals])
    verdict = f"{seats_do(match.winners or (), 'win')} the match"
    return "\n".join([title(match.game), f"1 match with seed {match.seed}", "", _columns(rows), "", verdict])


def _side_name(side: tuple[int, ...]) -> str:
    return f"Seat{'s' * (len(side) > 1)} {listed(side, 'and')}"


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
