"""Play random hands of every game, with random options, through the invariants of `dominokit.testing`.

    python tests/soak.py --hands 300000

Every hand gets the checks in `LIGHT`. One in `--close`, at random, gets those in `CLOSE`, and one in `--thorough`
gets them all. A failure prints the code that reproduces it.
"""

import argparse
import random
import sys
import time
from collections import Counter

import attrs

import dominokit
from dominokit import SPECTATOR, Texas42, game_names
from dominokit.testing import BrokenInvariant, _play
from dominokit.testing._check import EVERYTHING
from dominokit.testing._strategies import nearest_game, option_choices
from dominokit.testing._trial import Schedule, expect, next_standing, play_hand
from rules.reference import playing
from rules.reference.options import rules_of
from rules.reference.standing import Standing

HANDS_AT_A_TABLE = 50


def forty_two(trial):
    if isinstance(trial.game, Texas42):
        view = trial.game.view(trial.state, SPECTATOR)
        if not any(view.hand_sizes):
            expect("the total of the points taken", sum(view.taken), 42)


def reference(trial):
    game = trial.game
    rules = rules_of(game.name, **game.options)
    if rules.opening == "listed" and (rules.max_pip, rules.hand_size) != (6, 7):
        return  # The reference has these games' openings only for their usual deal.
    hand = playing.start(rules, trial.seed, Standing(*attrs.astuple(trial.standing, recurse=False)))
    for state, move in zip(trial.states, trial.moves, strict=False):
        turn = game.to_move(state), list(map(str, game.legal_moves(state)))
        expect(f"the turn before {move}, beside the reference", turn, (hand.seat, hand.moves()))
        hand.play(str(move))
    result = game.result(trial.state)
    found = result.ending, result.winners, result.points, attrs.astuple(result.standing, recurse=False)
    expect("the result, beside the reference", found, tuple(hand.outcome()))


LIGHT = Schedule(every_state=(_play.turns,), at_end=(_play.conservation, _play.results, forty_two))
CLOSE = Schedule(EVERYTHING.at_start, EVERYTHING.every_state, at_end=(*LIGHT.at_end, reference))
THOROUGH = EVERYTHING._replace(at_end=(*EVERYTHING.at_end, forty_two, reference))


def random_table(name, choices, rng):
    """Change each option with one chance in three."""
    return nearest_game(
        name, {option: rng.choice(values) for option, values in choices.items() if rng.random() < 1 / 3}
    )


def soak(hands, seed, close, thorough):
    """Return how many of each thing were played. A fault raises `BrokenInvariant`."""
    rng, tally, tables = random.Random(seed), Counter(), set()
    choices = [(name, option_choices(name)) for name in game_names()]

    def counting(trial):
        tally["moves"] += len(trial.moves)

    plans = {"light": LIGHT, "close": CLOSE, "thorough": THOROUGH}
    plans = {depth: schedule._replace(at_end=(*schedule.at_end, counting)) for depth, schedule in plans.items()}
    for number in range(hands):
        table, hand = divmod(number, HANDS_AT_A_TABLE)
        if hand == 0:
            game = random_table(*choices[table % len(choices)], rng)
            tables.add(repr(game))
            standing = next_standing(game)
        depth = "thorough" if rng.random() * thorough < 1 else "close" if rng.random() * close < 1 else "light"
        result = play_hand(game, rng.getrandbits(32), standing, plans[depth])
        standing = next_standing(game, result)
        tally.update(["hands", f"hands ending {result.ending}", f"hands with the {depth} checks"])
        if tally["hands"] % 100_000 == 0:
            print(f"{tally['hands']:,} hands", file=sys.stderr)
    return {**tally, "different tables": len(tables)}


def positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be 1 or more, not {text}")
    return int(text)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--hands", type=positive, default=300_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--close", type=positive, default=25, metavar="N")
    parser.add_argument("--thorough", type=positive, default=1000, metavar="N")
    try:
        tally = soak(**vars(parser.parse_args()))
    except BrokenInvariant as error:
        sys.exit(str(error))
    for what, count in sorted(tally.items()):
        print(f"{count:>12,}  {what}")
    build = "compiled" if dominokit.COMPILED else "uncompiled"
    print(f"No invariant was broken, in {time.process_time():.0f} CPU-seconds, {build}.")


if __name__ == "__main__":
    main()
