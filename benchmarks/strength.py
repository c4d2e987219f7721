"""Measure one bot against another on duplicate deals: `python benchmarks/strength.py --help`.

With `--site` the rival plays in a process of its own, on another build such as an earlier release. Both sides
replay the same seed and moves there. Run it on the compiled wheel.
"""

import argparse
import json
import math
import os
import random
import runpy
import statistics
import subprocess
import sys
import time

from dominokit import Match, bots, make_game

NAMES = "random, greedy, easy, medium, strong, search:200, search:20ms or file.py:Class"
NEXT_HAND = "next hand"


def game_of(words):
    """Build a game from words such as `draw players=3`."""
    name, *options = words.split()
    return make_game(name, **{key: json.loads(value) for key, value in (option.split("=") for option in options)})


def make_bot(name, seed):
    """Build a bot from public names alone, since an earlier release may be running this."""
    kind, _, detail = name.rpartition(":")
    if kind == "search":
        return bots.SearchBot(seed, 1 if detail.endswith("ms") else int(detail))
    if kind:
        return runpy.run_path(kind)[detail](seed=seed)
    if name in ("random", "greedy"):
        return bots.RandomBot(seed) if name == "random" else bots.GreedyBot()
    return bots.GradedBot(name, seed)


class Player:
    """A bot, and the CPU time of its choices.

    `SearchBot` goes by the wall clock, so on a busy machine its time is stretched to give it that much of a CPU.
    """

    def __init__(self, name, seed):
        self.rng, self.bot = random.Random(seed), make_bot(name, seed)
        self.seconds = float(name[7:-2]) / 1000 if name.startswith("search:") and name.endswith("ms") else None
        self.choices, self.cpu, self.slowest = 0, 0.0, 0.0
        self.recent_wall = self.recent_cpu = 0.1

    def choose(self, match, steps):
        view = match.view(match.to_move)
        if self.seconds:
            seconds = self.seconds * self.recent_wall / self.recent_cpu
            self.bot = bots.SearchBot(self.rng.getrandbits(48), seconds=seconds)
        wall, cpu = time.perf_counter(), time.process_time()
        move = self.bot(view)
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
        self.recent_wall, self.recent_cpu = 0.99 * self.recent_wall + wall, 0.99 * self.recent_cpu + cpu
        self.slowest = max(self.slowest, cpu)
        if not getattr(view, "claiming", False):  # Muggins' claims would only flatter the mean.
            self.choices, self.cpu = self.choices + 1, self.cpu + cpu
        return str(move)


class Rival:
    """A `Player` in another process, which imports dominokit from `site`."""

    def __init__(self, name, seed, game, site):
        command = [sys.executable, __file__, game, "--rival", name, "--seed", str(seed), "--serve"]
        environment = os.environ | {"PYTHONPATH": site}
        self.process = subprocess.Popen(command, stdin=-1, stdout=-1, text=True, env=environment)
        self.choices, self.cpu = 0, 0.0

    def choose(self, match, steps):
        print(json.dumps(steps), file=self.process.stdin, flush=True)
        move, self.choices, self.cpu = json.loads(self.process.stdout.readline() or sys.exit("the rival stopped"))
        return move


def serve(game, player):
    """Answer each line, which is a seed and the steps of a match, with a move."""
    known, match = [], None
    for steps in map(json.loads, sys.stdin):
        if not known or steps[: len(known)] != known:
            known, match = steps[:1], Match.start(game, steps[0])
        for step in steps[len(known) :]:
            match = match.next_hand() if step == NEXT_HAND else match.play(step)
        known = steps
        print(json.dumps([player.choose(match, steps), player.choices, player.cpu]), flush=True)


def play(game, seed, seats, bot, rival, whole_match):
    """Return the share of the win that some seats take, and their lead in points over the mean of the others."""
    match, steps = Match.start(game, seed), [seed]
    while not (match.is_over if whole_match else match.hand_over):
        if match.hand_over:
            match, steps = match.next_hand(), [*steps, NEXT_HAND]
            continue
        moves = match.legal_moves
        move = str(moves[0]) if len(moves) == 1 else (bot if match.to_move in seats else rival).choose(match, steps)
        match, steps = match.play(move), [*steps, move]
    sign = -1 if game.low_wins else 1
    scores = [sign * match.scores[side[0]] for side in game.sides]
    own = scores[game.sides.index(seats)]
    if match.is_over and (whole_match or len(scores) == 1):
        winners = [side for side in game.sides if side[0] in match.winners]
    else:
        winners = [side for side, score in zip(game.sides, scores, strict=True) if score == max(scores)]
    scores.remove(own)
    return (seats in winners) / max(len(winners), 1), own - statistics.fmean(scores or [0])


def with_margin(values, style):
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):{style}} ± {margin:{style.lstrip('+')}}"


def measure(words, given):
    """Play each deal once from every side, and print a row. The margins treat a deal's plays as one result."""
    game, bot = game_of(words), Player(given.bot, given.seed)
    seeds = random.Random(f"{given.seed} {words}")
    rival = Rival(given.rival, given.seed + 1, words, given.site) if given.site else Player(given.rival, given.seed + 1)
    shares, leads, started = [], [], time.perf_counter()
    while len(shares) < 2 or (len(shares) < given.deals and time.perf_counter() - started < given.seconds):
        seed = seeds.getrandbits(48)
        results = [play(game, seed, side, bot, rival, given.matches) for side in game.sides]
        shares.append(100 * statistics.fmean(share for share, _ in results))
        leads.append(statistics.fmean(lead for _, lead in results))
    if given.site:
        rival.process.communicate()
    paces = " / ".join(f"{1000 * each.cpu / max(each.choices, 1):.1f}" for each in (bot, rival))
    won = with_margin(shares, ".1f").replace(" ±", "% ±")
    row = [
        f"`{words}`",
        won,
        with_margin(leads, "+.2f"),
        len(shares) * len(game.sides),
        paces,
        round(1000 * bot.slowest),
    ]
    print("|", " | ".join(map(str, row)), "|", flush=True)


def main():
    parser = argparse.ArgumentParser(description="Measure a bot against a rival, which takes all the other sides.")
    parser.add_argument("games", nargs="+", help="names, each with any options, such as 'draw players=3'")
    parser.add_argument("--bot", default="search:20ms", help=f"{NAMES} (default: search:20ms)")
    parser.add_argument("--rival", default="greedy", help="likewise (default: greedy)")
    parser.add_argument("--site", help="a folder in which another build of dominokit is installed, for the rival")
    parser.add_argument("--deals", type=int, default=500, help="how many to play from every side (default: 500)")
    parser.add_argument("--seconds", type=float, default=math.inf, help="stop a game sooner, after this long")
    parser.add_argument("--matches", action="store_true", help="play whole matches, and not their first hands")
    parser.add_argument("--seed", type=int, default=2_000, help="decides the deals and the bots' luck")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.serve:
        return serve(game_of(given.games[0]), Player(given.rival, given.seed))
    played = "Matches" if given.matches else "Hands"
    print(f"| {given.bot} against {given.rival} | Won | Lead | {played} | CPU ms a choice | Our slowest |")
    for words in given.games:
        measure(words, given)
    return None


if __name__ == "__main__":
    main()
