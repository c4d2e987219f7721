"""A short, seeded guard on strength, and the programs that fit and measure it. The figures are in docs/bots.md."""

import json
import re
import subprocess
import sys

import pytest

from dominokit import make_game
from dominokit.bots import GreedyBot, RandomBot, SearchBot, arena
from dominokit.bots._weights import WEIGHTS_FILE
from support.paths import ROOT

pytestmark = pytest.mark.once


def run(*words):
    return subprocess.check_output([sys.executable, *words], cwd=ROOT, text=True)


MATCHES = {"all-fives": 16, "muggins": 10, "partnership": 30, "chickenfoot": 40, "texas-42-tournament": 10, "kozel": 24}


@pytest.mark.parametrize(("name", "matches"), MATCHES.items())
def test_greedy_beats_random(name, matches):
    assert arena(make_game(name), [GreedyBot(), RandomBot(1)], matches).intervals[0][0] > 0.5


def test_search_beats_greedy():
    game = make_game("block", max_pip=4, hand_size=6, target=40)
    assert arena(game, [SearchBot(1, 60), GreedyBot()], 60).intervals[0][0] > 0.5


def test_the_example_bot_beats_random_play():
    row = next(line for line in run("examples/my_bot.py").splitlines() if line.startswith("my_bot"))
    _, low, _ = map(float, re.findall(r"([\d.]+)%", row))
    assert low > 50


def test_the_benchmark_finds_a_bot_exactly_level_with_itself_on_duplicate_deals():
    printed = run("benchmarks/strength.py", "draw", "moon", "--bot", "greedy", "--deals", "5")
    assert re.findall(r"\| ([\d.]+)% ± 0\.0 \|", printed) == ["50.0", "33.3"]


def test_every_feature_that_the_fitting_finds_has_a_weight_under_its_name(tmp_path):
    pytest.importorskip("numpy")
    file = tmp_path / "weights.json"
    kinds = ["partners", "feet_crowd", "scoring", "spinners", "trains_duel", "locks", "pairs"]
    run("benchmarks/fit_bots.py", *kinds, "--scale", "0.001", "--file", str(file))
    shipped, fitted = features_in(WEIGHTS_FILE), features_in(file)
    assert {"ends", "trains", "calls", "making a bid", "declarer leads"} <= {sheet for sheet, _ in fitted}
    assert fitted == {key: shipped[key] for key in fitted}


def features_in(path):
    found = {}
    for sheet, rows in json.loads(path.read_text()).items():
        for at, table in enumerate(rows.pop("tables")):
            found[sheet, table] = {feature for feature, row in rows.items() if row[at] is not None}
    return found
