import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from dominokit import AllFives, Deal, Match, make_game
from dominokit.bots import RandomBot
from support.games import NAMES


@pytest.fixture
def record(in_empty_folder):
    deal = Deal.parse(["5-5 0-0 6-1", "5-0 6-5 3-2"])
    Match.start(AllFives(hand_size=3), seed=1, deal=deal).play("5-5").play("5-0@0").save("match.json")
    return Path("match.json")


def test_the_story_tells_each_play_and_score_in_order(run, record):
    ran = run("replay", record)
    lines = [line.strip().partition(" (")[0] for line in ran.out.splitlines()]
    start = lines.index("Seat 0 plays 5-5")
    assert lines[start + 1 : start + 4] == ["Seat 0 scores 10", "Seat 1 plays 5-0 on end 0", "Seat 1 scores 10"]
    assert lines[0] == "all-fives, 2 players, hand_size=3"
    assert lines[-1] == "The record is valid, and the match is unfinished: seat 0 is to move."
    assert ran.status == 0


def test_an_unfinished_match_is_not_spoiled(run, record):
    assert not re.search(r"6\D1|6\D5|3\D2", run("replay", record).out)
    as_seat_1 = run("replay", record, "--seat", 1).out
    assert "Seat 1 is dealt 3-2 5-0 6-5" in as_seat_1
    assert not re.search(r"6\D1", as_seat_1)


@pytest.mark.parametrize("name", NAMES)
def test_svg_draws_the_last_table(run, name):
    match, bot = Match.start(make_game(name), seed=2), RandomBot(2)
    while not match.hand_over:
        match = match.play(bot(match.view(match.to_move)))
    match.save("match.json")
    assert run("replay", "match.json", "--svg", "table.svg").status == 0
    drawn = {node.get("data-tile") for node in ElementTree.parse("table.svg").iter()}
    shown = match.view(0).row if name == "solitaire" else match.game.locate(match.state).played
    assert {str(tile) for tile in shown} <= drawn


def test_svg_never_replaces_the_record(run, record):
    before = record.read_bytes()
    assert "the record itself" in run("replay", record, "--svg", "./match.json").refusal
    assert record.read_bytes() == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_an_editor_tells_the_same_story(run, record, encoding):
    text = json.dumps(json.loads(record.read_text()), indent=8, sort_keys=True)
    Path("edited.json").write_text(text, encoding=encoding, newline="\r\n")
    assert run("replay", "edited.json") == run("replay", record)


@pytest.mark.parametrize("damage", [b"", b"{", b"[]", b"\x89PNG\xff\x00", b"[" * 100_000], ids=len)
def test_a_file_that_is_no_record_is_named(run, damage):
    Path("bad.json").write_bytes(damage)
    assert run("replay", "bad.json").refusal.startswith("dominokit: bad.json: ")


def test_an_illegal_move_is_named_and_no_story_is_told(run, record):
    record.write_text(record.read_text().replace("5-0@0", "3-2@0"))
    ran = run("replay", record, "--svg", "table.svg")
    assert "3-2" in ran.refusal
    assert ran.out == ""
    assert not Path("table.svg").exists()


def test_names_tags_and_a_resignation_are_told(run):
    deal = Deal.parse(["5-5 0-0 6-1", "5-0 6-5 3-2"])
    match = Match.start(AllFives(hand_size=3), 1, deal, names=["Ann", "Bob\x1b[2J"], tags={"place": "Ponce\x1b"})
    match.play("5-5").save("going.json")
    match.play("5-5").resign(0).save("resigned.json")
    assert r"unfinished: Bob\x1b[2J is to move" in run("replay", "going.json").out
    out = run("replay", "resigned.json").out
    assert all(told in out for told in ("place: Ponce", "Ann plays 5-5", "Ann resigns", "the match is over"))
    assert "\x1b" not in out
    assert "Seat" not in out


def test_a_seat_whose_tiles_a_position_leaves_unknown_gets_a_spectators_story(run):
    Path("joined.txt").write_text('[Position "block; table 6-6; hands ? ? / ? ?"]\n6-1\n')
    ran = run("replay", "joined.txt", "--seat", 1)
    assert (ran.status, ran.err) == (0, "")
    assert "so this is a spectator's story" in ran.out
