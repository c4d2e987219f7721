"""The terminal game's dialogue. test_play_in_a_terminal.py runs it on a pseudo-terminal."""

import io
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from dominokit import (
    AllFives,
    Bid,
    Claim,
    Deal,
    DominoError,
    Match,
    Muggins,
    Play,
    Texas42,
    Tile,
    Trump,
    Waive,
    how_to_play,
    make_game,
)
from dominokit.bots import GreedyBot
from dominokit.cli import _bots, _prompts, main
from dominokit.cli._menu import numbered
from support.games import every_table, label, random_hand

# Whatever seat 0 lays first, seat 1 has one reply; seat 0 must draw after 5-5 and 5-0.
DEAL = Deal.parse(["5-5 6-1 4-3", "5-0 2-2 2-1"], boneyard=None, leader=0)


@pytest.fixture
def play(run):
    """Go on with a match, typing some lines. Return the output and the match as it was left."""

    def play(*typed, match=None):
        (match or Match.start(AllFives(hand_size=3), seed=1, deal=DEAL)).save("start.json")
        Path("left.json").unlink(missing_ok=True)
        ran = run("play", "--load", "start.json", "--save", "left.json", "--bots", "greedy", "--seed", 1, typed=typed)
        assert (ran.status, ran.err) == (0, "")
        return ran.out, Match.load("left.json")

    return play


def own_moves(match):
    return [move for seat, move in match.view(0).history if seat == 0]


@pytest.mark.parametrize("entry", ["2", " 2) ", "２", "5-5", "55", "[5|5]", "Double Five", "🁙"])
def test_a_move_is_given_by_number_or_as_text(play, entry):
    out, match = play(entry)
    assert "2) 5-5" in out
    assert own_moves(match)[0] == Play(Tile(5, 5))


def test_forced_draws_are_shown_and_need_no_typing(play):
    out, match = play("5-5")
    assert [str(move) for move in own_moves(match)] == ["5-5", "draw"]
    assert "You draw 0-0" in out


def test_the_bots_tiles_and_draws_stay_hidden(play):
    out, match = play("4-3")
    assert "Seat 1 draws a tile" in out
    hidden = match.game.locate(match.state).hands[1]
    assert not any(re.search(rf"\b({t.high}[-|]{t.low}|{t.low}[-|]{t.high})\b", out) for t in hidden)


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("6-6", "you do not hold 6-6"),
        ("9", "no move has the number 9; choose 1, 2 or 3"),
        ("", "type a move or its number"),
        ("hnit", "did you mean 'hint'"),
        ("pass", "you can lay a tile"),
        ("\x1b[2J", "cannot read"),
        ("6" * 20_000, "limit"),
        ("undo", "nothing to undo"),
        ("save ~\0", "path"),
        ("save absent/match.json", "absent/match.json: No such file"),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_a_wrong_entry_explains_itself_and_asks_again(play, entry, said):
    out, match = play(entry, "5-5")
    assert said in " ".join(out.split())
    assert "\x1b" not in out
    assert match == play("5-5")[1]


def test_enter_plays_the_only_move(play):
    out, match = play("5-5", "")
    assert "Your move [0-0@" in out
    assert own_moves(match)[2].tile == Tile(0, 0)


def test_undo_goes_back_past_the_bots_and_forced_moves(play):
    assert play("5-5", "undo")[1].ply == 0
    assert play("5-5", "UNDO", "6-1")[1] == play("6-1")[1]


def test_undo_works_on_a_loaded_match(play):
    assert play("undo", match=play("5-5")[1])[1].ply == 0


def test_a_finished_hand_waits_and_undo_returns_to_it(play):
    last_tile = Match.start(AllFives(hand_size=1), seed=1, deal=Deal.parse(["5-5", "2-1"], leader=0))
    out, match = play("5-5", "6-4", "hint", match=last_tile)
    assert match.hand_over
    assert "press Enter for the next" in out
    assert "no move to suggest" in out
    assert "Hand 2 begins" in play("5-5", "", match=last_tile)[0]
    assert play("5-5", "", "undo", match=last_tile)[1] == last_tile


def test_the_hint_finds_the_move_that_wins_the_match(play):
    out, match = play("hint", match=Match.start(AllFives(hand_size=3, target=10), seed=1, deal=DEAL))
    assert "Hint: 2) 5-5" in out
    assert match.ply == 0


def test_help_names_every_command_and_quit_leaves(play):
    out, match = play("help", "quit", "5-5")
    assert all(f"\n  {command} " in out for command in ("hint", "undo", "rules", "position", "save", "resign", "quit"))
    assert match.ply == 0


@pytest.mark.parametrize(("entry", "move"), [("5", Claim(5)), ("10", Claim(10)), ("", Waive()), ("1", Waive())])
def test_a_number_is_the_claim_itself(play, entry, move):
    match = Match.start(Muggins(hand_size=3), seed=1, deal=DEAL)
    assert own_moves(play("5-5", entry, match=match)[1])[1] == move


def test_a_number_is_the_bid_or_trump_itself(play):
    match = Match.start(Texas42(players=2), seed=1, deal=Deal.parse(["10 66 55 64 50 41 32", "21 30 42 52 61 63 54"]))
    left = play("42", "2", match=match)[1]
    assert own_moves(left) == [Bid(42), Trump(2)]


@pytest.mark.parametrize("game", every_table(), ids=label)
def test_no_number_in_the_menu_could_be_read_as_another_move(game):
    for state in random_hand(game, seed=3)[:-1]:
        view = game.view(state, game.to_move(state))
        menu = numbered(view)
        assert sorted(map(str, menu.values())) == sorted(map(str, view.legal_moves))
        assert 1 in menu
        for number, move in menu.items():
            try:
                read = game.parse_move(state, str(number))
            except DominoError:
                continue
            assert read == move


def test_a_plain_save_takes_a_new_file_and_keeps_to_it(run):
    Path("draw.json").write_text("mine")
    ran = run("play", "draw", "--seat", 1, "--bots", "greedy", "--seed", 1, typed=["save", "1", "save"])
    assert sorted(path.name for path in Path().iterdir()) == ["draw-2.json", "draw.json"]
    assert Path("draw.json").read_text() == "mine"
    assert "dominokit play --load draw-2.json --seat 1 --bots greedy" in ran.out


def test_save_asks_before_it_replaces_another_file(play):
    Path("My Notes.json").write_text("mine")
    play("save My Notes.json", "")
    assert Path("My Notes.json").read_text() == "mine"
    match = play("Save 'My Notes.json'", "y")[1]
    assert Match.load("My Notes.json") == match


def test_the_save_flag_never_replaces_another_file(run):
    Path("old.json").write_text("mine")
    assert "already exists" in run("play", "draw", "--save", "old.json").refusal
    assert Path("old.json").read_text() == "mine"


def test_a_game_given_beside_load_must_agree_with_it(run):
    Match.start(AllFives(players=3), seed=1).save("match.json")
    assert run("play", "All Fives", "--players", 3, "--load", "match.json", "--bots", "greedy").status == 0
    assert "all-fives, 3 players" in run("play", "draw", "--load", "match.json").refusal
    assert "all-fives, 3 players" in run("play", "--load", "match.json", "-o", "target=5").refusal


@pytest.mark.parametrize("game", every_table(), ids=label)
def test_typing_1_plays_any_table_within_80_columns(run, game):
    options = ",".join(f"{key}={value}" for key, value in game.options.items())
    ran = run(
        "play", game.name, "-o", options, "--seat", game.players - 1, "--bots", "random", "--seed", 4, typed="111"
    )
    assert (ran.status, ran.err) == (0, "")
    assert re.search(r"> 1\n\n  (You |Muggins)", ran.out)
    assert max(map(len, ran.out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("platform", "hint", "keys"),
    [("linux", "--load 'Ann & Bob.json'", "Ctrl-D"), ("win32", '--load "Ann & Bob.json"', "Ctrl-Z then Enter")],
)
def test_the_hint_to_go_on_and_the_keys_that_leave_suit_the_system(play, monkeypatch, platform, hint, keys):
    monkeypatch.setattr(_prompts, "sys", SimpleNamespace(platform=platform, stdin=io.StringIO()))
    out, _ = play("save Ann & Bob.json", "help")
    assert hint in out
    assert keys in out


def test_a_bots_widow_and_discard_in_moon_are_never_shown(run):
    hands = ["4-1 3-3 3-2 3-1 2-2 2-1 1-1", "6-6 6-5 6-4 6-3 6-2 6-1 5-5", "5-4 5-3 5-2 5-1 4-4 4-3 4-2"]
    Match.start(make_game("moon"), 1, Deal.parse(hands, leader=1)).play("21").save("match.json")
    ran = run("play", "--load", "match.json", "--save", "match.json", "--bots", "greedy", typed=["1"] * 7)
    match = Match.load("match.json")
    (buried,) = match.game.locate(match.state).boneyard
    assert match.hand_over
    for out in (ran.out, run("replay", "match.json").out, run("replay", "match.json", "--seat", 0).out):
        assert "Seat 1 takes the widow\n  Seat 1 discards a tile" in out
        assert not re.search(rf"\b({buried.high}[-|]{buried.low}|{buried.low}[-|]{buried.high})\b", out)
    assert f"discards {buried}" in run("replay", "match.json", "--seat", 1).out


def test_the_move_is_saved_before_a_bot_thinks(run):
    Path("spy.py").write_text(
        "from dominokit import Match\n"
        "def bot(view):\n"
        "    print('saved:', Match.load('match.json').ply)\n"
        "    return view.legal_moves[0]\n"
    )
    Match.start(AllFives(hand_size=3), seed=1, deal=DEAL).save("match.json")
    assert (
        "saved: 1"
        in run("play", "--load", "match.json", "--save", "match.json", "--bots", "spy.py:bot", typed=["5-5"]).out
    )


def test_resigning_ends_the_match(play):
    out, match = play("5-5", "resign")
    assert (match.resigned, match.winners) == (0, (1,))
    assert "You resign" in out


def test_rules_explains_this_table(play):
    out, match = play("rules")
    assert " ".join(how_to_play(match.game).split()) in " ".join(out.split())


def test_names_seat_that_many_and_are_saved_but_the_person_is_you(run):
    out = run(
        "play", "block", "--names", "Ann,Bob,Cy", "--seed", 1, "--bots", "greedy", "--save", "m.json", typed="1"
    ).out
    assert Match.load("m.json").names == ("Ann", "Bob", "Cy")
    assert ("You play" in out, "Bob" in out, "Ann plays" in out) == (True, True, False)


@pytest.mark.parametrize(("at_terminal", "bot", "partners"), [(True, "medium", True), (False, "search", False)])
def test_a_person_gets_the_medium_bot_and_42_in_pairs_and_a_script_what_it_always_did(
    monkeypatch, at_terminal, bot, partners
):
    asked = []
    monkeypatch.setattr(_bots, "make_bot", lambda name, seed: asked.append(name) or GreedyBot())
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: at_terminal, readline=lambda: ""))
    assert main(["play", "42", "--save", "match.json"]) == 0
    assert (asked, Match.load("match.json").game.options["partners"]) == ([bot] * 3, partners)
