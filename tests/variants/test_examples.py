"""Games written outside the library work wherever the built-in ones do."""

import ast
import subprocess
import sys

import pytest

from dominokit import (
    SPECTATOR,
    Deal,
    InvalidRecord,
    InvalidRules,
    Match,
    Pass,
    Standing,
    from_data,
    make_game,
    register_game,
    to_data,
)
from dominokit.bots import GreedyBot, RandomBot, SearchBot, play_match
from dominokit.testing import check_game
from support.example_games import Cyprus, Sebastopol, Streak, scratch
from support.games import random_hand
from support.paths import ROOT

GAMES = [Sebastopol(target=30), scratch.Heavyweight(players=4)]
HANDS = [
    "6-6 6-2 2-2 1-0 2-0 3-0 4-0",
    "6-5 5-5 5-4 5-3 5-2 5-1 5-0",
    "6-4 6-1 4-4 4-3 4-2 4-1 0-0",
    "6-3 6-0 3-3 3-2 3-1 2-1 1-1",
]


def after(*moves):
    match = Match.start(Sebastopol(), deal=Deal.parse(HANDS))
    for move in moves:
        match = match.play(move)
    return match


def texts(match):
    return {str(move) for move in match.legal_moves}


def test_a_game_from_parts_takes_at_most_50_lines():
    assert len((ROOT / "examples/custom_game.py").read_text(encoding="utf-8").splitlines()) <= 50


@pytest.mark.parametrize("example", ["custom_game.py", "variants/streak.py", "game_from_scratch.py"])
def test_the_examples_use_public_names_only(example):
    for node in ast.walk(ast.parse((ROOT / "examples" / example).read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("dominokit"):
            assert "._" not in node.module
            assert {alias.name for alias in node.names} <= set(sys.modules[node.module].__all__)
        elif isinstance(node, ast.Attribute) and node.attr.startswith("_"):
            assert ast.unparse(node.value) == "self"


def test_sebastopol_opens_with_the_double_six_and_covers_its_four_sides_first():
    assert texts(after()) == {"6-6"}
    assert texts(after("6-6")) == {"6-5@0", "6-5@1", "6-5@2", "6-5@3"}
    assert texts(after("6-6", "6-5@0", "6-4@1", "6-3@2")) == {"6-2@3"}  # though 4-0 and 3-0 match
    assert texts(after("6-6", "6-5@0", "6-4@1", "6-3@2", "6-2@3")) >= {"5-5@0", "5-4@1", "5-3@2", "5-2@3"}


def test_a_later_double_in_sebastopol_neither_branches_nor_holds_up_play():
    match = after("6-6", "6-5@0", "6-4@1", "6-3@2", "6-2@3", "5-5@0")
    assert [end.pip for end in match.view(SPECTATOR).ends] == [5, 4, 3, 2]
    assert texts(match) == {"4-4@1", "4-3@1", "4-2@1", "4-1@1", "4-3@2", "4-2@3"}


def test_sebastopol_passes_without_drawing_and_awards_the_difference():
    game, moves = Sebastopol(), set()
    for seed in range(40):
        last = random_hand(game, seed)[-1]
        result = game.result(last)
        left = [sum(tile.pips for tile in hand) for hand in result.remaining]
        won = [max(sum(left) - 2 * left[seat], 0) if seat in result.winners else 0 for seat in range(4)]
        assert list(result.points) == won
        moves |= {move for _, move in game.view(last, SPECTATOR).history if not hasattr(move, "tile")}
    assert moves == {Pass()}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_an_outside_game_passes_the_check_whether_or_not_it_is_registered(game):
    check_game(game, hands=1)
    register_game(type(game))
    check_game(game, hands=3)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_bot_plays_an_outside_game_and_its_record_loads_once_it_is_registered(game, tmp_path):
    match = play_match(game, [RandomBot(0), GreedyBot(), SearchBot(0, iterations=5), RandomBot(1)], seed=3)
    assert match.is_over
    match.save(tmp_path / "match.json")
    with pytest.raises(InvalidRecord, match="register_game"):
        Match.load(tmp_path / "match.json")
    register_game(type(game))
    loaded = Match.load(tmp_path / "match.json")
    assert (loaded, loaded.undo(), loaded.scores) == (match, match.undo(), match.scores)
    assert make_game(game.name, **game.options) == game


def test_cyprus_opens_with_the_double_nine_and_its_eight_arms():
    view = Match.start(Cyprus(), 0).play("9-9").view(SPECTATOR)
    assert [(end.pip, end.must_cover) for end in view.ends] == [(9, True)] * 8


@pytest.mark.parametrize(("run", "points", "winners"), [(0, 1, None), (2, 21, (0,))])
def test_streak_pays_for_hands_in_a_row_and_three_win(run, points, winners):
    deal = Deal.parse(["6-6 5-4 3-2 1-1 6-2", "6-5 4-3 2-1 6-1 1-0"], leader=0)
    match = Match.start(Streak(players=2), 0, deal, Standing((0, 0), memory={"streaks": (run, 0)}))
    for move in ["6-6", "6-5@0", "5-4@0", "4-3@0", "3-2@0", "2-1@0", "1-1@0", "6-1@0", "6-2@0"]:
        match = match.play(move)
    assert (match.scores, match.standing.leader, match.winners) == ((points, 0), 1, winners)


def test_a_variant_s_views_go_over_the_wire():
    register_game(Sebastopol)
    view = after("6-6", "6-5@0").view(2)
    assert from_data(to_data(view)) == view


@pytest.mark.parametrize("options", [{"players": 3}, {"target": "100"}, {"target": 0}, {"tagret": 50}], ids=str)
def test_a_variant_s_options_are_checked(options):
    with pytest.raises(InvalidRules):
        Sebastopol(**options)


@pytest.mark.once
@pytest.mark.parametrize(
    ("example", "last_words"),
    [("examples/custom_game.py", "loads as the same match: True"), ("examples/game_from_scratch.py", "final score")],
)
def test_an_example_runs_as_a_program(example, last_words):
    assert last_words in subprocess.check_output([sys.executable, ROOT / example], text=True).splitlines()[-1]
