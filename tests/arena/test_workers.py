"""Results do not depend on where the matches are played."""

import copy
import functools
import multiprocessing
import os
import random
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest

from dominokit import AllFives, Bergen, Block, DominoError, Partnership, Solitaire
from dominokit.bots import ArenaError, GreedyBot, RandomBot, SearchBot, arena
from support.paths import ROOT

GAME = Block(target=20)


class Counting:
    def __init__(self):
        self.calls = 0

    def __call__(self, view):
        self.calls += 1
        return view.legal_moves[self.calls % len(view.legal_moves)]


class Holding:
    """Keeps its generator out of plain sight."""

    def __init__(self, rng, note):
        self.parts, self.note = {"rng": [rng]}, note

    def __call__(self, view):
        return pick(self.parts["rng"][0], self.note, view)


def pick(rng, note, view):
    number = rng.random()
    note(number)
    return view.legal_moves[int(number * len(view.legal_moves))]


def closure(rng, note):
    return lambda view: pick(rng, note, view)


WAYS_TO_HOLD = {
    "attribute": Holding,
    "method": lambda rng, note: Holding(rng, note).__call__,
    "closure": closure,
    "default": lambda rng, note: lambda view, own=rng: pick(own, note, view),
    "keyword": lambda rng, note: lambda view, *, own=rng: pick(own, note, view),
    "partial": lambda rng, note: functools.partial(pick, rng, note),
}


@pytest.mark.parametrize("generator", [random.Random, np.random.default_rng, np.random.RandomState])
@pytest.mark.parametrize("way", WAYS_TO_HOLD)
def test_a_seeded_bot_has_a_new_stream_in_each_match_and_the_same_ones_on_threads(way, generator):
    def numbers_drawn(seed, executor=None):
        numbers, rng = [], generator(seed)
        arena(GAME, [WAYS_TO_HOLD[way](rng, numbers.append), Counting()], 6, executor=executor)
        assert rng.random() == generator(seed).random()
        return sorted(numbers)

    alone = numbers_drawn(1)
    assert len(set(alone)) == len(alone) > 6
    assert not set(alone) & set(numbers_drawn(2))
    with ThreadPoolExecutor(3) as pool:
        assert numbers_drawn(1, pool) == alone


def test_the_callers_bot_and_the_global_generator_are_left_alone():
    bot, before = Counting(), random.getstate()
    arena(GAME, [bot, RandomBot(1)], 2)
    assert (bot.calls, random.getstate()) == (0, before)


def test_no_copy_of_a_bot_sees_two_seats():
    class Remembering:
        seat = None

        def __call__(self, view):
            assert self.seat in (None, view.seat)
            self.seat = view.seat
            return view.legal_moves[0]

    assert arena(Partnership(target=20), [Remembering()] * 2, 2).matches == 2


def test_a_bot_that_cannot_be_copied_is_shared_with_a_warning_only_where_it_matters():
    bot = Counting()
    bot.lock = threading.Lock()
    with pytest.raises(TypeError):
        copy.deepcopy(bot)
    arena(GAME, [bot, RandomBot(1)], 2)
    assert bot.calls > 0
    with ThreadPoolExecutor(2) as pool, pytest.warns(UserWarning, match="Counting cannot be copied"):
        assert arena(GAME, [bot, RandomBot(1)], 2, executor=pool).matches == 2


def test_more_matches_than_are_submitted_at_once():
    game, bots = Solitaire(max_pip=3), [lambda view: view.legal_moves[-1]]
    with ThreadPoolExecutor(2) as pool:
        assert arena(game, bots, 1100, executor=pool) == arena(game, bots, 1100)


@pytest.mark.parametrize("workers", [1, 3])
def test_processes_give_the_same_results(workers):
    game, bots = Bergen(players=3, target=3), [SearchBot(1, iterations=4), GreedyBot(), RandomBot(1)]
    with ProcessPoolExecutor(workers, multiprocessing.get_context("spawn")) as pool:
        assert arena(game, bots, 9, 5, pool) == arena(game, bots, 9, 5)


def test_a_bot_that_cannot_reach_a_process_is_explained_and_the_pool_still_works():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        with pytest.raises(ArenaError, match="top of a module"):
            arena(GAME, [lambda view: view.legal_moves[0], RandomBot(1)], 50, executor=pool)
        assert arena(GAME, [RandomBot(1), RandomBot(2)], 2, executor=pool).matches == 2


class Dying:
    """Ends the process that unpickles it."""

    def __call__(self, view):
        return view.legal_moves[0]

    def __deepcopy__(self, memo):
        return self

    def __reduce__(self):
        return os._exit, (1,)


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_process_that_dies_is_reported():
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    with pool, pytest.raises(ArenaError, match="BrokenProcessPool"):
        arena(GAME, [Dying(), RandomBot(1)], 2000, executor=pool)


@pytest.mark.once
def test_a_dask_cluster_gives_the_same_results_and_reports_failures(tmp_path):
    from dask.distributed import Client, LocalCluster

    def seeded(rng):
        return lambda view: rng.choice(view.legal_moves)

    bots = [SearchBot(1, iterations=4), seeded(random.Random(1))]
    place = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=2, threads_per_worker=1, **place) as cluster, Client(cluster) as client:
        assert arena(GAME, bots, 20, executor=client.get_executor()) == arena(GAME, bots, 20)
        with pytest.raises(ArenaError, match="ZeroDivisionError") as failure:
            arena(GAME, [bots[0], lambda view: 1 / 0], 20, executor=client.get_executor())
        assert failure.value.match.to_move == 1
        with pytest.raises(DominoError, match=r"client\.get_executor\(\)"):
            arena(GAME, bots, 2, executor=client)
        check_the_example(tmp_path, "--scheduler", cluster.scheduler_address)


@pytest.mark.once
def test_the_dask_example_starts_its_own_cluster(tmp_path):
    check_the_example(tmp_path)


def check_the_example(folder, *flags):
    def heaviest_first(view):
        return max(view.legal_moves, key=lambda move: move.tile.pips if hasattr(move, "tile") else 0)

    command = [sys.executable, ROOT / "examples" / "dask_arena.py", "--matches", "10", *flags]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300, check=True)
    assert done.stdout == f"{arena(AllFives(), [GreedyBot(), heaviest_first], 10)}\n"
