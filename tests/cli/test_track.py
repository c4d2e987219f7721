"""`dominokit track` on logs, and at a terminal."""

import io
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from dominokit import SPECTATOR, Block, Match, Tracker
from dominokit.tracking._log import _reading
from support.games import NAMES, short
from support.tracking import as_seen

RUNS = int(os.environ.get("TRACKER_RUNS", "1"))
PLAYERS = ["Ann", "Bob", "José", "Mary Jo"]
GAME = ["all-fives", "-o", "hand_size=2,target=15", "--names", "Ann", "José"]
# 10 for the opening, 10 for 5-0, and 1 for the 4 pips that José is left with.
LOG = "Ann: 5-5\nJosé: 5-0 left\nAnn: 5-2 right\nJosé holds 3-1\nAnn: 6-4\n"


def written(game, seed, me, style):
    """Play a match at random and write its log. Every style leaves out the waivers."""
    rng, match, lines = random.Random(seed), Match.start(game, seed), []

    def holds(seats):
        hands = game.locate(match.state).hands
        return [f"{PLAYERS[seat]} holds {', '.join(map(str, hands[seat])) or 'nothing'}" for seat in seats]

    while True:
        lines += holds(range(game.players) if style == "bare" else [] if me is SPECTATOR else [me])
        start, spoke = match.ply, None
        while not match.hand_over:
            seat, move = match.to_move, rng.choice(match.legal_moves)
            report = as_seen(game, match.state, move, seat if style == "bare" else me)
            is_forced = match.legal_moves == (move,) and str(move) == "pass" and match.ply > start
            if style == "bare" and not is_forced:
                lines.append(f"{PLAYERS[seat]}: " * (match.ply == start) + str(report))
            elif style == "full" and str(move) != "waive":
                lines.append(f"{PLAYERS[seat].upper()} {report}")
            elif style == "sparse" and not is_forced and str(move) != "waive":
                lines.append(f"{PLAYERS[seat]}: {report}")
            match, spoke = match.play(move), seat
        if style != "sparse" and match.results[-1].ending == "blocked" and spoke is not None:
            lines += ["pass"] * game.players
        lines += holds(range(game.players)) * (style != "bare")
        if match.is_over or len(match.results) == 3:
            return "\n".join(lines), match
        match = match.next_hand()


@pytest.mark.once
@pytest.mark.parametrize("name", [name for name in NAMES if name != "solitaire"])
def test_a_whole_match_in_one_file_gives_the_true_scores_and_a_record(run, name):
    game = short(name)
    for seed in range(len(name), len(name) + RUNS):
        style, me = ["full", "sparse", "bare"][seed % 3], [SPECTATOR, 1][seed % 2]
        text, match = written(game, seed, me, style)
        Path("log.txt").write_text(text, encoding="utf-8")
        options = ",".join(f"{key}={value}" for key, value in game.options.items())
        flags = ["--names", ",".join(PLAYERS[: game.players]), *(["--me", "bob"] if me == 1 else [])]
        ran = run("track", game.name, "log.txt", "-o", options, *flags, "--json", "--save", "match.json")
        assert ran.err == "", (seed, style)
        report, saved = json.loads(ran.out), Match.load("match.json")
        assert report["scores"] == list(match.scores) == list(saved.scores)
        assert report["winners"] == (match.winners and list(match.winners))
        assert [hand["ending"] for hand in report["hands"]] == [result.ending for result in match.results]


def test_the_story_and_the_scores_are_told_and_replay_reads_the_record(run):
    ran = run("track", *GAME, "--save", "match.json", typed=LOG.splitlines())
    lines = [line.strip() for line in ran.out.splitlines()]
    assert lines[lines.index("José holds 3-1") + 1].startswith("Ann scores 1 for the hand")
    assert lines[-3:] == ["Scores: Ann 21, José 10", "The match is over, and won by Ann.", "Saved in match.json."]
    assert "Ann wins the match" in run("replay", "match.json").out


@pytest.mark.parametrize(
    "text",
    [
        LOG.replace("\n", "\r\n"),
        LOG.replace("\n", "\r"),
        LOG.replace("\n", "  # a remark\n\n \t\n") + "\x1a",
        LOG.upper(),
        LOG.replace("José", "jose"),
        "Hand 1\n1. Ann leads the double five.\n2) José - [0:5] L\n- Ann has played (2, 5) on the right side\n"
        "Ann is out\nJosé was left with trey-ace\n-----\n=== Hand 2 ===\n6-4",
        "5-5 5-0@0, 5-2 r\nseat 1 has 3-1 left\nnext hand\nsix-four",
        "Ann: 5-5; José: 5-0 izquierda, Ann: 5-2 on the 5\nAnn holds nothing, José holds 3-1\nAnn: 6-4",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_log_is_read_however_it_was_written_and_saved(run, text, encoding):
    Path("log.txt").write_text(text, encoding=encoding, newline="")
    ran = run("track", *GAME, "log.txt", "--json")
    assert ran == run("track", *GAME, "--json", typed=LOG.splitlines())
    assert (json.loads(ran.out)["scores"], json.loads(ran.out)["winners"]) == ([21, 10], [0])


@pytest.mark.once
def test_a_pipe_is_read_like_a_file():
    command = [sys.executable, "-m", "dominokit", "track", *GAME, "--json"]
    ran = subprocess.run(command, input=LOG.replace("\n", "\r\n").encode("utf-16"), capture_output=True, timeout=120)
    assert json.loads(ran.stdout)["scores"] == [21, 10]


@pytest.mark.parametrize(
    ("game", "lines", "scores"),
    [
        ("block -o hand_size=2", "Ann: 6-6|blocked|Ann holds 1-0|Bob holds 3-2 0-0", [4, 0]),
        ("draw -o hand_size=2", "Ann: 6-6|Bob draws 2 and plays 6-1|Ann: 1-0|Bob holds 2-0 3-0 4-0", [9, 0]),
        ("muggins -o hand_size=2", "Ann: 5-5, 10|Bob: 5-0|Ann: muggins 10|Ann: 0-0|Bob holds 3-2", [25, 0]),
        ("muggins -o hand_size=2,reserve=24", "5-5|pass|5-0|Bob holds 3-2 1-1", [5, 0]),
        ("block -o hand_size=2", "Ann: 6-6|Bob: 6-1|undo|Ann: 6-2|Bob holds 1-0 0-0", [1, 0]),
    ],
)
def test_what_logs_leave_unsaid(run, game, lines, scores):
    ran = run("track", *game.split(), "--names", "Ann,Bob", "--json", typed=lines.split("|"))
    assert json.loads(ran.out)["scores"] == scores


def test_a_pass_after_the_tiles_of_a_block_are_shown_may_be_the_next_leaders(run):
    lines = [
        "6-6",
        "pass",
        *(f"seat {seat} holds {tiles}" for seat, tiles in enumerate(["10", "22 21", "33 31", "44 41"])),
    ]
    ran = run("track", "brazilian", "-o", "hand_size=2", typed=[*lines, "pass", "5-5"])
    assert "Hand 2 begins\n  Seat 0 leaves the opening to a partner\n  Seat 2 plays 5-5" in ran.out


@pytest.mark.parametrize(
    ("game", "lines", "said"),
    [
        ("block", "Ann: 5-5||Bob passes|Ann: 5-1|Bob: 5-3|oops", "line 5 ('Bob: 5-3'): Bob passed on fives at move 2"),
        ("42", "Ann bids 30|Ann: sixes|6-6 5-4|6-5|6-3", "line 5 ('6-3'): Bob played 5-4 without following trumps"),
        ("block", "Ann: 5-5|Bbo: 5-4", "nobody is called 'Bbo' (did you mean 'bob'?)"),
        ("block", "Ann: 5-5 5-4 4-3", "Ann's turn is over before '5-4'"),
        ("block", "Ann: 5-5|banana\x1b[2J", "cannot read"),
        ("block", "Ann: 5-5|Hand 2", "this hand is not over: Bob is to move"),
        ("block", "Bob holds 6-6", "line 1 ('Bob holds 6-6'): Bob holds 7 tiles, not 1"),
        ("block", "Ann: 5-5 #" + "x" * 10_000, "the limit is 10,000"),
        ("block --me Ann", "Ann: 5-5", "Ann's tiles must come first"),
        ("block -o hand_size=1 --me Ann", "I hold 5-5|5-5|I hold 6-6", "cannot be scored without the tiles of Bob"),
        ("block -o hand_size=1", "Ann: 5-5|Bob: 6-6", "cannot be scored without the tiles of Bob"),
        ("bergen -o hand_size=1", "Ann: 5-5|6-6", "name the leader"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_the_first_bad_line_is_named_and_nothing_is_saved(run, game, lines, said):
    ran = run("track", *game.split(), "--names", "Ann", "Bob", "--save", "match.json", typed=lines.split("|"))
    assert said in ran.refusal
    assert ran.refusal.rstrip("\n").isprintable()
    assert not Path("match.json").exists()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("solitaire", "cannot be tracked"),
        ("partnership --names Ann Bob", "--names has 2 names, but this table has 4 seats"),
        ("block --names Ann ann", "names that differ"),
        ("block --names Ann Bob --me Cat", "--me must be one of Ann or Bob"),
        ("block absent.txt", "absent.txt: No such file"),
        ("block log.txt other.txt", "give one log"),
        ("block log.txt --save ./log.txt", "would be lost"),
        ("block log.txt", "log.txt, line 1 ('Jos\ufffd: 5-5'): some of it is not UTF-8"),
        ("block --save match.json", "no match to save"),
    ],
)
def test_a_mistake_in_the_command(run, words, said):
    Path("log.txt").write_text("José: 5-5", encoding="cp1252")
    assert said in run("track", *words.split()).refusal


def test_a_log_has_the_limit_of_a_record(run, monkeypatch):
    monkeypatch.setattr(_reading, "MAX_RECORD_SIZE", 50)
    assert "the log is too large" in run("track", "block", typed=["# remark"] * 6).refusal


def test_a_hand_that_cannot_be_scored_is_said_to_be_so_and_saved_without_its_end(run):
    lines = LOG.splitlines()[:3]
    ran = run("track", *GAME, "--save", "match.json", typed=lines)
    assert "cannot be scored without the tiles of José" in ran.out
    assert (ran.status, Match.load("match.json").ply) == (0, 2)
    report = json.loads(run("track", *GAME, "--json", typed=lines).out)
    assert (report["scores"], report["winners"], report["needed"]) == ([10, 10], None, [1])


@pytest.mark.once
def test_a_session_at_a_terminal():
    words = ["-m", "dominokit", "track", *GAME, "--me", "ann", "--save", "match.json"]
    child = pexpect.spawn(sys.executable, words, encoding="utf-8", timeout=120)
    child.logfile_read, child.delaybeforesend = io.StringIO(), None

    def enter(line, prompt):
        child.sendline(line)
        child.expect_exact(f"{prompt}> ")
        return " ".join(child.before.split())

    with child:
        child.expect_exact("Ann is dealt> ")
        assert "Ann holds 2 tiles, not 1" in enter("5-5", "Ann is dealt")
        enter("5-5 5-2", "Who leads, and what")
        assert "Hint: 5-" in enter("hint", "Who leads, and what")
        assert "[5|5]" in enter("5-5", "José").replace("<", "[").replace(">", "]")
        assert "did you mean 'hint'" in enter("hnit", "José")
        assert "not your turn" in enter("hint", "José")
        enter("draws", "José")
        assert "José holds 3 of 0-0 1-0" in enter("who", "José")
        assert "taken back" in enter("undo", "José")
        assert "so José cannot hold 5-2" in enter("5-2", "José")
        enter("5-0 left", "Ann")
        enter("5-2", "José holds")
        assert "Ann scores 1 for the hand" in enter("3-1", "Ann is dealt")
        assert Match.load("match.json").scores == (11, 10)
        child.sendcontrol("d")
        child.expect(pexpect.EOF)
        child.wait()
    assert "Scores: Ann 11, José 10" in child.before
    assert child.exitstatus == 0


def test_a_correction_is_in_the_record_of_a_hand_that_cannot_be_scored(run):
    run("track", *GAME, "--save", "match.json", typed=[*LOG.splitlines()[:3], "correct 2 5-4"])
    assert [str(step.move) for step in Match.load("match.json").steps()] == ["5-5", "5-4@0"]


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        (GAME, [*LOG.splitlines()[:3], "José resigns"]),
        (["--position", "block; table 6-6 6-1; hands - / ? ?"], ["seat 1 has 2 tiles"]),
    ],
    ids=["resigned", "joined at its end"],
)
def test_a_hand_that_is_left_unscored_is_saved_and_can_be_resumed(run, words, lines):
    ran = run("track", *words, "--save", "match.json", "--json", typed=lines)
    assert (ran.status, ran.err) == (0, "")
    assert run("track", "--resume", "match.json", "--json").out == ran.out
    assert list(Tracker.from_json(Path("match.json").read_bytes()).scores) == json.loads(ran.out)["scores"]


def test_a_file_that_a_match_cannot_hold_opens_as_a_tracker_with_its_last_move(run):
    run("track", "block", "-o", "hand_size=2", "--save", "f.json", typed=["adjust seat 1 -9 late", "5-5 5-1 5-2"])
    tracker = Tracker.from_json(Path("f.json").read_bytes())
    assert (tracker.scores, tracker.needed) == ((0, -9), (1,))


def test_resuming_a_trackers_match_keeps_its_seat(run):
    Tracker.start(Block(hand_size=2), 0, seat=0, hand="6-6 6-1").play("6-6").to_match().save("match.json")
    assert "seat 0 holds 6-1\n" in run("track", "--resume", "match.json", typed=["who"]).out.lower()


def test_resuming_a_trackers_match_keeps_its_tags(run):
    Tracker.start(Block(), leader=0, tags={"Event": "Club night"}).play("6-6").to_match().save("match.json")
    assert run("track", "--resume", "match.json").status == 0
    assert Match.load("match.json").tags["Event"] == "Club night"
