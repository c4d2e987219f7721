"""The bytes that a kept state costs, and the memory in use over a long run."""

import copy
import gc
import random
import resource
import statistics
import sys
import time
import tracemalloc
from collections.abc import Callable

from games import steps_of
from peers import PARTNERSHIP, their_deal
from timing import Row

from dominokit import game_names, make_game
from dominokit.bots import playout

HANDS = 200


def our_states() -> Callable[[], list[object]]:
    steps = steps_of(PARTNERSHIP, random.getrandbits(32))

    def keep() -> list[object]:
        state, kept = steps[0][0], []
        for _, move in steps:
            state = PARTNERSHIP.apply(state, move)
            kept.append(state)
        return kept

    return keep


def their_states() -> Callable[[], list[object]]:
    first = their_deal()

    def keep() -> list[object]:
        game, kept = first, []
        while game.valid_moves:
            game = copy.deepcopy(game)
            game.make_move(*random.choice(game.valid_moves))
            kept.append(game)
        return kept

    return keep


def bytes_each(dealt: Callable[[], Callable[[], list[object]]]) -> int:
    """Keep every state after the first of many hands, and return what one costs."""
    hands = [dealt() for _ in range(HANDS)]
    gc.collect()
    tracemalloc.start()
    kept = [keep() for keep in hands]
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return round(used / sum(map(len, kept)))


def keeping_playouts(count: int, rounds: int) -> str:
    """Compare the time of playouts whose results are kept, which the collector must walk, with the same dropped."""
    game = make_game("texas-42-tournament")
    dealt = [game.start(game.deal(seed)) for seed in range(count)]

    def seconds(keep: bool) -> float:
        gc.collect()
        started, kept = time.process_time(), []
        for seed, state in enumerate(dealt):
            end = playout(game, state, seed)
            if keep:
                kept.append(end)
        return time.process_time() - started

    return f"{statistics.median(seconds(True) / seconds(False) for _ in range(rounds)):.2f} ×"


def long_run(hands: int) -> str:
    """Play all the games in turn, and report the growth of memory from the first tenth of the run to its end."""
    games, marks = [make_game(name) for name in game_names()], []
    for seed in range(hands):
        game = games[seed % len(games)]
        game.result(playout(game, game.start(game.deal(seed)), seed))
        if seed + 1 in (hands // 10, hands):
            gc.collect()
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (1024 if sys.platform == "darwin" else 1)
            marks.append((sys.getallocatedblocks(), peak))
    blocks, peak = (last - first for first, last in zip(*marks, strict=True))
    return f"{blocks:+,} objects, {peak:+,} kB at the peak"


def rows(quick: bool) -> list[Row]:
    random.seed(0)
    hands = 10_000 if quick else 1_000_000
    return [
        ("Bytes for each further state kept", "dominoes", f"{bytes_each(our_states)} to {bytes_each(their_states):,}"),
        ("10,000 playouts of 42, kept", "the same, dropped", keeping_playouts(10_000, 1 if quick else 9)),
        (f"Memory growth over {hands:,} hands", "", long_run(hands)),
    ]
