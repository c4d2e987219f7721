"""A short, seeded guard on strength, and the programs that measure it. The full table is in docs/bots.md."""

import re
import subprocess
import sys

import pytest

from dominokit import make_game
from dominokit.bots import GreedyBot, RandomBot, SearchBot, arena
from support.paths import ROOT

pytestmark = pytest.mark.once


def run(*words):
    return subprocess.check_output([sys.executable, *words], cwd=ROOT, text=True)


@pytest.mark.parametrize("name", ["all-fives", "muggins", "partnership", "chickenfoot", "texas-42-tournament"])
def test_greedy_beats_random(name):
    assert arena(make_game(name), [GreedyBot(), RandomBot(1)], 60).intervals[0][0] > 0.5


@pytest.mark.parametrize(
    ("name", "options", "matches"),
    [("block", {"target": 60}, 40), ("mexican-train", {"players": 2, "max_pip": 9, "hand_size": 12, "rounds": 5}, 50)],
)
def test_search_beats_greedy(name, options, matches):
    bot = SearchBot(1, iterations=100 if name == "block" else 12)
    assert arena(make_game(name, **options), [bot, GreedyBot()], matches).intervals[0][0] > 0.5


def test_the_example_bot_beats_random_play():
    row = next(line for line in run("examples/my_bot.py").splitlines() if line.startswith("my_bot"))
    _, low, _ = map(float, re.findall(r"([\d.]+)%", row))
    assert low > 50


def test_the_benchmark_prints_a_row_for_each_thing_it_is_asked():
    printed = run("benchmarks/strength.py", "bergen", "solitaire", "peers", "--scale", "0.002")
    for name in ["`bergen`", "Always clearing three", "probabilistic_alphabeta", "ISMCTS"]:
        assert re.search(rf"{name}.*\| [\d.]+% \([\d.]+ to [\d.]+\) \|", printed)
