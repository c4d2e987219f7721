"""`dominokit arena`, and the names of bots."""

import json
import signal
import subprocess
import sys

import pexpect
import pytest

from dominokit import Bergen, Block, DominoError, Match
from dominokit.bots import GreedyBot, RandomBot, SearchBot, arena
from dominokit.cli import main
from dominokit.cli._bots import make_bot
from support.games import random_hand

# -P keeps the current directory off the path, as it is for the installed command.
COMMAND = [sys.executable, "-P", "-m", "dominokit", "arena"]
BOTS = """
import os, random, time
from dominokit import Tile

first = lambda view: view.legal_moves[0]
number = 3

class Seeded:
    def __init__(self, seed):
        self.rng = random.Random(seed)

    def __call__(self, view):
        print("thinking")
        return self.rng.choice(view.legal_moves)

class Needy:
    def __init__(self, weights): ...

def after(trouble):
    return lambda view: trouble() if view.hand[:2] == (Tile(0, 0), Tile(1, 0)) else first(view)

fragile = after(lambda: 1 / 0)
dying = after(lambda: os._exit(1))
stuck = after(lambda: (print("stuck", flush=True), time.sleep(600)))
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield tmp_path
    sys.modules.pop("mine", None)


@pytest.fixture
def run(capsys):
    def run(line):
        status = main(["arena", *line.split()])
        return status, *capsys.readouterr()

    return run


def run_outside(line):
    return subprocess.run([*COMMAND, *line.split()], capture_output=True, text=True, timeout=120)


def test_the_json_holds_the_librarys_results(run):
    status, out, err = run("bergen greedy random --matches 10 --seed 3 --option target=7 --json")
    data, result = json.loads(out), arena(Bergen(target=7), [GreedyBot(), RandomBot(3)], 10, 3)
    assert (status, err) == (0, "")
    assert data == {
        "game": "bergen",
        "options": Bergen(target=7).options,
        "seed": "3",
        "bots": ["greedy", "random"],
        "matches": 10,
        "shared": 0,
        "wins": list(result.wins),
        "win_rates": list(result.win_rates),
        "intervals": [list(interval) for interval in result.intervals],
        "stopped": None,
    }


def test_the_table_names_the_bots_as_typed(run):
    lines = run("block mine:first mine.py:first --matches 4 -o target=20")[1].splitlines()
    assert lines[:2] == ["block, 2 players, target=20", "4 matches, seed 0"]
    assert [line.split()[:3] for line in lines[4:]] == [["mine:first", "2", "50.0%"], ["mine.py:first", "2", "50.0%"]]


def test_the_bots_set_the_number_of_players_and_the_default_completes_a_rotation(run):
    data = json.loads(run("block random random random -o target=1 --json")[1])
    assert (data["options"]["players"], data["matches"]) == (3, 102)


@pytest.mark.parametrize("table", ["block --players 4", "gaple"])
def test_two_bots_at_a_larger_table_are_one_against_a_field(run, table):
    data = json.loads(run(f"{table} greedy random --matches 4 -o target=10 --json")[1])
    assert (data["options"]["players"], data["field_size"], len(data["wins"])) == (4, 3, 2)


@pytest.mark.parametrize("words", ["All Fives greedy random", "all_fives greedy,random", "all fives greedy, random"])
def test_the_words_may_be_typed_loosely(run, words):
    data = json.loads(run(f"{words} --matches 1 --json")[1])
    assert (data["game"], data["bots"]) == ("all-fives", ["greedy", "random"])


@pytest.mark.parametrize(
    ("line", "status", "says"),
    [
        ("block random random random --players 4", 1, "4 sides"),
        ("block random random random -o players=4", 1, "4 sides"),
        ("partnership random random random random", 1, "2 sides"),
        ("block random", 1, "2 sides"),
        ("block random gredy", 1, "did you mean 'greedy'"),
        ("block random random --matches 0", 2, "--matches"),
        ("block random random --workers 0", 2, "--workers"),
        ("block", 2, "BOT"),
    ],
)
def test_a_mistake_is_one_line(run, line, status, says):
    got, out, err = run(line)
    assert (got, out, len(err.splitlines())) == (status, "", 1)
    assert says in err


@pytest.mark.parametrize("name", ["search:12", "Search: 12", "SearchBot:iterations=12", "search:12 iterations"])
def test_a_budget_of_iterations(name):
    game = Block()
    view = next(game.view(s, game.to_move(s)) for s in random_hand(game, 1) if len(game.legal_moves(s)) > 1)
    assert make_bot(name, 4).rank_moves(view) == SearchBot(4, iterations=12).rank_moves(view)


@pytest.mark.parametrize("name", ["search:20ms", "search:20 MS", "search:0.02s", "search:.02s", "search:seconds=0.02"])
def test_a_budget_of_time(name):
    assert repr(make_bot(name, 4)) == repr(SearchBot(4, seconds=0.02)) != repr(SearchBot(4))


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("", "there is no bot called ''"),
        ("mine.py", "file.py:callable"),
        ("mine:", "module:callable"),
        ("greedy:5", "only search takes a budget"),
        ("search:0.5", "search:0.5s"),
        ("search:0", "iterations"),
        ("search:0s", "seconds"),
        ("search:fast", "search:200"),
        ("yours:first", "no module 'yours' installed or in this directory"),
        ("yours.py:first", "no file yours.py"),
        ("mine:frist", "did you mean 'first'"),
        ("mine:number", "must be callable"),
        ("mine:Needy", "could not be built.*weights"),
        ("needs:bot", "could not be imported.*No module named 'nowhere'"),
        ("typo.py:bot", "could not be imported: SyntaxError.*line 1"),
    ],
)
def test_a_bad_name_says_what_would_do(folder, name, says):
    (folder / "needs.py").write_text("import nowhere")
    (folder / "typo.py").write_text("def bot(:")
    with pytest.raises(DominoError, match=says):
        make_bot(name, 0)


@pytest.mark.skipif(sys.version_info < (3, 14), reason="earlier versions evaluate annotations at once")
def test_a_bots_annotations_may_name_what_is_imported_only_for_type_checking(folder):
    (folder / "typed.py").write_text(
        "class Bot:\n    def __init__(self, seed: Absent): ...\n    def __call__(self, view): return 7"
    )
    assert make_bot("typed.py:Bot", 0)(None) == 7


def test_two_files_of_one_name_are_two_bots(folder):
    for version in ("old.1", "new.2"):
        (folder / version).mkdir()
        (folder / version / "bot.py").write_text(f"def play(view): return {version!r}")
    assert [make_bot(f"{version}/bot.py:play", 0)(None) for version in ("old.1", "new.2")] == ["old.1", "new.2"]


def test_workers_change_nothing_and_what_bots_print_stays_out_of_the_json():
    alone, together = (run_outside(f"bergen mine:Seeded mine:first --matches 12 --json --workers {n}") for n in (1, 3))
    assert json.loads(alone.stdout)["matches"] == 12
    assert (together.returncode, together.stdout) == (0, alone.stdout)
    assert "thinking" in together.stderr


def test_a_failure_saves_a_record_and_overwrites_nothing(run, folder):
    (folder / "arena-failure-1.json").write_text("older")
    status, out, err = run("block mine.py:first mine.py:fragile -o target=20")
    assert status == 1
    assert " of 100 matches" in out
    assert "mine.py" in err.splitlines()[1]
    assert err.endswith("ZeroDivisionError: division by zero; the record is in arena-failure-2.json\n")
    assert (folder / "arena-failure-1.json").read_text() == "older"
    match = Match.load("arena-failure-2.json")
    with pytest.raises(ZeroDivisionError):
        make_bot("mine:fragile", 0)(match.view(match.to_move))


def test_with_json_the_record_is_in_the_output(folder):
    done = run_outside("block mine:first mine:fragile -o target=20 --json --workers 2")
    data = json.loads(done.stdout)
    assert (done.returncode, data["stopped"]["bot"]) == (1, 1)
    assert 0 < data["matches"] < 100
    assert "bot 1 (mine:fragile)" in data["stopped"]["message"]
    assert done.stderr.endswith(f"dominokit: {data['stopped']['message']}\n")
    assert not Match.from_json(json.dumps(data["stopped"]["record"])).hand_over
    assert not list(folder.glob("*.json"))


def test_a_worker_that_is_ended_halfway_through_a_large_record_does_not_hang_the_command():
    program = """
import sys
from contextlib import closing
from dominokit.cli._workers import WorkerPool
with closing(WorkerPool(3)) as pool:
    answers = [pool.submit(bytes, 10_000_000) for _ in range(12)]
    answers[2].result()
    sys.exit(7)
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr) == (7, "")


def test_a_worker_that_dies_ends_the_arena_in_one_line():
    done = run_outside("block mine:first mine:dying -o target=20 --workers 2")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    assert " of 100 matches" in done.stdout


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_terminal_shows_a_bar_and_ctrl_c_prints_what_was_finished(workers):
    words = ["block", "mine:first", "mine:stuck", "-o", "target=20", "--workers", workers]
    child = pexpect.spawn(COMMAND[0], [*COMMAND[1:], *words], encoding="utf-8", timeout=60)
    child.expect(r"\[-+\] 0/100 matches")
    for _ in range(int(workers)):
        child.expect("stuck")
    child.sendintr()
    out = child.read()
    child.close()
    assert child.exitstatus == 128 + signal.SIGINT
    assert "95% interval" in out
    assert " of 100 matches" in out
    assert "Traceback" not in out
