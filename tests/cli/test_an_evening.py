"""`dominokit track` at a real table: totals, slips, stopping and coming back, and the files that it leaves."""

import contextlib
import io
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from dominokit import AllFives, Deal, Match, Tracker, read_logs, to_log

DRAW = ["draw", "-o", "hand_size=2", "--names", "Ann", "Bob"]
OUT = ["Ann: 5-5", "Bob: 5-1", "Ann: 5-2 on 5"]
SIX_MOVES = ["Ann: 6-1", "Bob: 6-2", "Ann: 2-2", "Bob: 1-0", "Ann: 3-0", "Bob: 4-2"]


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture
def sit(capsys, monkeypatch):
    """Type lines at the prompt of `track`, and return what was shown, with its spacing made plain."""
    from dominokit.cli import main

    def sit(*words, typed):
        monkeypatch.setattr("sys.stdin", Terminal("".join(f"{line}\n" for line in typed)))
        assert main(["track", *words]) == 0
        return " ".join(capsys.readouterr().out.split())

    return sit


def outcome(run, *words, typed=()):
    ran = run("track", *words, "--json", typed=typed)
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out)


def test_a_file_with_a_figure_of_two_meanings_is_refused(run):
    said = run("track", *DRAW, typed=[*OUT, "Bob has 10 left"]).refusal
    assert all(part in said for part in ("line 4", "'Bob holds 1-0'", "'Bob has 10 pips'"))


@pytest.mark.parametrize(
    ("answer", "points"), [("a", 1), ("b", 10), ("tile", 1), ("pips", 10), ("10 pips", 10), ("1-0", 1)]
)
def test_the_prompt_asks_which_is_meant(sit, answer, points):
    shown = sit(*DRAW, typed=[*OUT, "10", answer])
    assert "Which do you mean?" in shown
    assert f"Scores: Ann {points}, Bob 0 The match is unfinished" in shown


def test_a_total_that_can_be_no_tile_needs_no_question(sit):
    shown = sit(*DRAW, typed=[*OUT, "7"])
    assert "Which" not in shown
    assert "Scores: Ann 7, Bob 0" in shown


@pytest.mark.parametrize(
    ("line", "in_the_log"),
    [
        ("pips Bob 20", "Bob has 20 pips"),
        ("misdeal", "misdeal"),
        ("adjust Bob -10 Revoked", "adjust Bob -10 Revoked"),
        ("correct 1 6-4", "Ann: 6-4"),
        ("comment Bold!", "{Bold!}"),
        ("names Cy Di", "Cy: 5-5"),
        ("tag Site Ponce", '[Site "Ponce"]'),
        ("resign Bob", "Bob resigns"),
    ],
)
def test_each_word_is_saved_and_can_be_undone_even_after_a_break(run, sit, line, in_the_log):
    sit("all-fives", "--names", "Ann", "Bob", "--save", "f.json", typed=["5-5"])
    before = Path("f.json").read_text()
    sit("--resume", "f.json", typed=[line])
    assert in_the_log in "\n".join(json.loads(Path("f.json").read_text())["log"])
    Path("f.json").write_text(before)
    sit("--save", "f.json", "--resume", typed=[line, "undo"])
    assert Path("f.json").read_text() == before


def test_resuming_goes_on_with_unknown_tiles_still_unknown(run, sit):
    sit(*DRAW, "--me", "Ann", "--save", "f.json", typed=["5-5 5-2"])
    sit("--resume", "f.json", typed=OUT[:1])
    assert "Bob holds 2 of" in sit(*DRAW, "--resume", "f.json", typed=["who", *OUT[1:]])
    assert outcome(run, "--resume", "f.json")["needed"] == [1]
    assert outcome(run, "--resume", "f.json", typed=["Bob holds 6-4"])["scores"] == [10, 0]
    assert Match.load("f.json").scores == (10, 0)
    assert outcome(run, "--resume", "f.json", typed=["undo"])["needed"] == [1]
    assert "is a match of draw" in run("track", "block", "--resume", "f.json").refusal


def test_a_move_that_is_undone_is_gone_from_the_file(run, sit):
    sit(*DRAW, "--save", "f.json", typed=["Ann: 5-5", "undo"])
    assert Match.load("f.json").ply == 0
    assert outcome(run, "--resume", "f.json", typed=["Bob: 6-6"])["to_move"] == 0


@pytest.mark.once
@pytest.mark.skipif(sys.platform == "win32", reason="it sends a signal")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_pipe_that_is_interrupted_leaves_what_was_shown(stop):
    command = [sys.executable, "-m", "dominokit", "track", *DRAW, "--save", "f.json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdin.write(b"Ann: 5-5\nBob: 5-1\n")
        child.stdin.flush()
        next(line for line in child.stdout if b"Bob plays 5-1" in line)
        child.send_signal(stop)
        # If a signal comes just as Python begins to wait for a line, it is noticed only when the wait ends.
        with contextlib.suppress(BrokenPipeError):
            os.write(child.stdin.fileno(), b"\n")
        assert child.wait(60) == 130
    assert Match.load("f.json").ply == 2


@pytest.mark.parametrize(
    ("lines", "warnings"),
    [(["#1 Bob: 6-4", "#2 Ann: 6-6"], ["line 1", "no move was found"]), (["5-5", "Q", "5-0"], ["line 2 ('Q')"])],
)
def test_what_was_not_read_is_warned_of(run, lines, warnings):
    ran = run("track", *DRAW, "--json", typed=lines)
    assert ran.status == 0
    assert all(warning in ran.err for warning in warnings)


def test_a_name_may_have_quotation_marks(run):
    assert outcome(run, "all-fives", "--names", "Ann", 'Bob "Ace"', typed=['Bob "Ace": 6-4'])["scores"] == [0, 10]


@pytest.mark.parametrize("is_old", [False, True])
def test_review_judges_no_tile_that_was_never_seen(run, is_old):
    run("track", "all-fives", "--names", "Ann", "Bob", "--save", "f.json", typed=SIX_MOVES)
    if is_old:  # Earlier versions saved the match alone.
        Match.load("f.json").save("f.json")
    said = " ".join(run("review", "f.json").out.split())
    assert "holding" not in said
    assert "in 0 choices" in said
    assert "Ann (3 moves) and Bob (3 moves)" in said


def test_review_judges_the_seat_whose_tiles_were_known(run):
    lines = ["Ann holds 5-5 5-1 6-1", "Ann: 6-1", "Bob: 6-6"]
    run("track", "all-fives", "-o", "hand_size=3,target=10", "--names", "Ann,Bob", "--save", "f.json", typed=lines)
    report = json.loads(run("review", "f.json", "--json", "--iterations", 50).out)
    assert ([(each["seat"], each["better"]) for each in report["choices"]], report["left_out"]) == ([(0, "5-5")], [1])


@pytest.fixture
def match(in_empty_folder):
    deal = Deal.parse(["5-5 5-1 6-1", "6-5 2-1 4-4"], leader=0)
    match = (
        Match.start(AllFives(hand_size=3, target=10), 0, deal, names=["Ann", "José"]).play("6-1").with_comment("Hm.")
    )
    match.save("match.json")
    Path("match.txt").write_text(to_log(match), encoding="utf-16")
    return match


@pytest.mark.parametrize("words", ["replay", "track --json", "review --json --iterations 5"])
def test_a_log_and_a_record_are_read_alike(run, match, words):
    from_record = run(*words.split(), "match.json")
    assert from_record.status == 0
    assert run(*words.split(), "match.txt") == from_record


def test_replay_writes_a_log(run, match):
    assert run("replay", "match.json", "--log").out == run("replay", "--log", "match.json").out == to_log(match)
    assert "Hm." in run("replay", "match.json", "--log", "out.txt").out
    assert Path("out.txt").read_text(encoding="utf-8") == to_log(match)
    assert "would be lost" in run("replay", "match.json", "--log", "./match.json").refusal


def test_review_adds_its_findings_to_the_comments(run, match):
    (noted,) = read_logs(run("review", "match.json", "--log", "--iterations", 100).out)
    assert noted.steps()[0].comment.startswith("Hm. Better was 5-5")
    assert noted.with_comment("Hm.") == match


def test_each_match_of_a_file_is_read_and_none_is_lost_by_saving_one(run, match):
    Path("both.txt").write_text(to_log(match) + to_log(Tracker.start(AllFives(), 0).play("5-5")), encoding="utf-8")
    assert [json.loads(line)["scores"] for line in run("track", "both.txt", "--json").out.splitlines()] == [
        [0, 0],
        [10, 0],
    ]
    assert run("replay", "both.txt").out.count("The record is valid") == 2
    assert "only one can be saved" in run("track", "both.txt", "--save", "f.json").refusal
    assert not Path("f.json").exists()


def test_replay_of_a_tracked_match_shows_a_seats_tiles_only_if_asked_and_known(run):
    run("track", *DRAW, "--me", "Ann", "--save", "f.json", typed=["Ann holds 5-5 6-2", "Ann: 5-5"])
    assert "6-2" not in run("replay", "f.json").out
    assert "6-2" in run("replay", "f.json", "--seat", 0).out
    assert "were not known" in run("replay", "f.json", "--seat", 1).out


def test_at_a_terminal_42_is_the_game_in_pairs(run, sit):
    assert "partners=true" in sit("42", typed=[])
    assert "partners" not in sit("42", "--players", "3", typed=[])
    assert outcome(run, "42", typed=["bid 30"])["options"]["partners"] is False


def test_a_spanish_table_is_asked_and_answered_in_spanish(sit):
    lines = ["Jugador 0: 5-5", "5-1", "robar", "deshacer", "5-2 por el 5", "10", "puntos", "ayuda", "salir"]
    shown = sit("draw", "-o", "hand_size=2", "--language", "es", typed=lines)
    assert "tiene 10 puntos" in shown
    assert not {"the", "holds", "plays", "Scores:", "seat", "Seat"} & set(shown.split())


def test_a_claim_that_is_due_is_still_open_after_a_break(sit):
    sit("muggins", "--save", "f.json", typed=["5-5"])
    assert "Scores: 10, 0 The match" in sit("--resume", "f.json", typed=["10"])


def test_what_this_version_saves_can_always_be_resumed(run):
    Path("f.json").write_bytes((Path(__file__).parent / "tracked.json").read_bytes())
    report = outcome(run, "--resume", "f.json", typed=["Ann holds 6-4 1-1 0-0", "Ann: 6-4"])
    # Ann has 10 and 5 from the first hand, 1 for José's 4 pips, and now 10. José has 10, less a penalty of 5.
    assert (report["names"], report["scores"]) == (["Ann", "José"], [26, 5])


@pytest.mark.once
@pytest.mark.skipif(sys.platform == "win32", reason="a pipe there cannot always be read without waiting")
@pytest.mark.parametrize(("rest", "warns"), [(b"", False), (b"Bob: 5-1\n", True)])
def test_quit_ends_a_pipe_that_stays_open_and_warns_only_of_lines_left(rest, warns):
    command = [sys.executable, "-m", "dominokit", "track", *DRAW]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdin.write(b"Ann: 5-5\nquit\n" + rest)
        child.stdin.flush()
        assert (child.wait(60), bool(child.stderr.read())) == (0, warns)


def test_a_correction_shows_the_new_scores(run):
    out = run("track", "all-fives", "--names", "Ann,Bob", typed=["5-5", "5-0", "correct 5-0 to 5-1"]).out
    assert "\n  Scores: Ann 10, Bob 0\n" in out
