"""`dominokit solve`, and `--position`."""

import json

import pytest

from dominokit import Match, Position

# 5-5 makes the ends 10 and 0, which is 10 points. Any other tile would let seat 1 go out.
WIN = "all-fives target=105; table 5-0; hands 5-5 5-1 / 1-0; scores 95 100; turn 0"
SEEN = WIN.replace("1-0;", "?;")


def solved(run, *words):
    ran = run("solve", *words, "--json")
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out)


def test_with_every_tile_known_the_values_are_exact(run):
    report = solved(run, WIN)
    assert (report["exact"], report["seat"], report["scores"]) == (True, 0, [105, 100])
    assert [row["move"][:3] for row in report["moves"]] == ["5-5", "5-1"]
    assert (report["moves"][0]["wins_match"], report["best_line"]) == (True, [report["moves"][0]["move"]])
    text = run("solve", WIN).out
    assert all(part in text for part in ("Exact", "wins the match", "Best line: seat 0: 5-5"))


def test_a_hand_is_worth_the_pips_left(run):
    # Seat 0 goes out with 6-1, and takes the 9 pips of 5-4.
    report = solved(run, "block; table 6-6; hands 6-1 / 5-4", "--goal", "hand")
    assert [row["value"] for row in report["moves"]] == [9] * len(report["moves"])


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        (SEEN, "unknown"),
        ("block players=3; table 6-6; hands 6-1 6-2 / 5-4 / 3-3", "does not cover"),
        (
            "solitaire; row 3-3 1-1 5-3; boneyard ? ?; played "
            + " ".join(
                f"{a}-{b}" for a in range(7) for b in range(a + 1) if f"{a}{b}" not in ("33", "11", "53", "66", "40")
            ),
            "unknown",
        ),
    ],
)
def test_otherwise_they_are_estimates_and_are_said_to_be(run, position, reason):
    report = solved(run, position, "--iterations", 20)
    assert (report["exact"], reason in report["reason"]) == (False, True)
    assert all(0 <= row["chance"] <= 1 for row in report["moves"])
    assert "estimates" in run("solve", position, "--iterations", 20).out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["solve", "block; table 6-6; hands 6-6 / 1-0"], "6-6"),
        (["solve", "block; table 6-6; hands ? / 6-0"], "give all of its tiles"),
        (["solve", "block; table 6-6; hands 1-0 / 2-0"], "the hand is over"),
        (["play", "--position", SEEN], "every '?'"),
        (["simulate", "block", "--position", WIN], "is a match of all-fives"),
        (["simulate"], "GAME"),
    ],
)
def test_a_mistake_is_one_line(run, words, said):
    assert said in run(*words).refusal


def test_play_begins_there_and_prints_only_what_the_seat_sees(run):
    ran = run("play", "--position", WIN, "--save", "match.json", typed=["position", "5-5"])
    (line,) = [line for line in ran.out.splitlines() if line.startswith("all-fives target")]
    assert "hands 5-1 5-5 / ?;" in line
    assert Position.parse(line) == Position.of_view(Match.from_position(WIN).view(0))
    assert Match.load("match.json").winners == (0,)


def test_simulate_plays_each_match_from_there(run):
    report = json.loads(run("simulate", "--position", WIN, "--bots", "greedy", "--matches", 3, "--json").out)
    assert (report["wins"], report["hands"]) == ([3, 0], 3)


def test_track_joins_there_and_can_be_resumed(run):
    game, fields = SEEN.split("; ", 1)
    ran = run(
        "track",
        "all-fives",
        "-o",
        "target=105",
        "--position",
        fields,
        "--me",
        0,
        "--save",
        "f.json",
        typed=["position"],
    )
    assert f"\n{game}; table 5-0; hands 5-1 5-5 / ?;" in ran.out
    assert json.loads(run("track", "--resume", "f.json", "--json", typed=["5-5"]).out)["winners"] == [0]
