"""Show that a match's costs are linear: microseconds a step, at one, ten and a hundred times a usual match.

python benchmarks/scaling.py [GAME ...]
"""

import pickle
import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from timing import figure, interleaved, medians

from dominokit import COMPILED, Match, make_game

AnyMatch = Match[Any, Any, Any]
SCALES = (1, 10, 100)
BATCH = 10_000  # steps that are timed at once, so that short matches are repeated
GAMES = ("all-fives", "texas-42", "chickenfoot")


def play(name: str, scale: int) -> AnyMatch:
    """Play a random match whose target, or number of rounds, is `scale` times the usual one."""
    options = make_game(name).options
    longer = {option: options[option] * scale for option in ("target", "rounds") if option in options}
    match, rng = Match.start(make_game(name, **longer), seed=1), random.Random(1)
    while not match.is_over:
        match = match.next_hand() if match.hand_over else match.play(rng.choice(match.legal_moves))
    return match


def jobs(name: str, scale: int, folder: Path) -> tuple[int, dict[str, Callable[[], object]]]:
    """Return a match's number of steps, and what is done with it."""
    match, twin, path = play(name, scale), play(name, scale), folder / f"{scale}.json"
    match.save(path)
    return match.ply, {
        "play": lambda: play(name, scale),
        "save": lambda: match.save(path),
        "load": lambda: Match.load(path),
        "==": lambda: match == twin,
        "hash": lambda: hash(match),
        "pickle and back": lambda: pickle.loads(pickle.dumps(match)),
    }


def batch(steps: int, job: Callable[[], object]) -> Callable[[], int]:
    def work() -> int:
        times = max(1, BATCH // steps)
        for _ in range(times):
            job()
        return times * steps

    return work


def rows(name: str, folder: Path) -> list[list[str]]:
    """Time each job, with the runs of the three lengths interleaved."""
    sized = [jobs(name, scale, folder) for scale in SCALES]
    columns = {
        job: medians(interleaved(*(batch(steps, work[job]) for steps, work in sized), rounds=3)) for job in sized[0][1]
    }
    table = [["Game", "Length", "Steps", *columns]]
    for at, (scale, (steps, _)) in enumerate(zip(SCALES, sized, strict=True)):
        table.append([name, f"{scale} ×", f"{steps:,}", *(figure(1e6 / rates[at]) for rates in columns.values())])
    return table


if __name__ == "__main__":
    print(f"Microseconds of CPU time a step, {'compiled' if COMPILED else 'uncompiled'}\n")
    with tempfile.TemporaryDirectory() as scratch:
        tables = [rows(name, Path(scratch)) for name in sys.argv[1:] or GAMES]
    heading = tables[0][0]
    for row in (heading, ["---"] * len(heading), *(row for table in tables for row in table[1:])):
        print(f"| {' | '.join(row)} |")
