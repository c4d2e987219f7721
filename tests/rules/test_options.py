"""Defaults, presets, and options that are wrong or clash."""

import json
import pickle
import re

import attrs
import pytest

from dominokit import InvalidRules, Tile, make_game
from rules.reference.options import DEFAULTS, HAND_SIZES, PRESETS, options_of, rules_of

PLAYERS = {name: range(2, 5) for name in HAND_SIZES} | {
    **dict.fromkeys(["partnership", "gaple", "amazonense", "french"], (4,)),
    "chickenfoot": range(2, 6),
    "mexican-train": range(2, 9),
    "texas-42": range(2, 8),
    "moon": [3, 4],
    "solitaire": [1],
}
RANGES = {
    "max_pip": (3, 18),
    "target": (1, 100_000),
    "rounds": (1, 2_000),
    "hand_bonus": (0, 100_000),
    "double_blank": (0, 100_000),
}


def refused(name, **options):
    with pytest.raises(InvalidRules) as caught:
        make_game(name, **options)
    return str(caught.value)


@pytest.mark.parametrize("name", [*DEFAULTS, *PRESETS])
def test_each_game_and_preset_has_exactly_these_options(name):
    game = make_game(name)
    assert (game.name, game.options) == options_of(name)
    assert game.tiles == tuple(Tile(*tile) for tile in rules_of(name).tiles)
    assert game.low_wins == (game.name in ("chickenfoot", "mexican-train", "solitaire", "gaple", "kozel", "french"))


@pytest.mark.parametrize("name", DEFAULTS)
def test_the_player_counts_and_their_hand_sizes(name):
    for players in range(10):
        if players in PLAYERS[name]:
            assert make_game(name, players=players).options == options_of(name, players=players)[1]
        else:
            assert "players" in refused(name, players=players)


def test_chickenfoot_takes_up_to_eight_where_the_set_is_large_enough():
    assert make_game("chickenfoot", players=8, max_pip=8).sides == tuple((seat,) for seat in range(8))
    assert "players must be" in refused("chickenfoot", players=9, max_pip=18)


@pytest.mark.parametrize("name", DEFAULTS)
def test_a_game_is_a_frozen_value_with_keyword_options(name):
    game = make_game(name)
    assert game == make_game(name, **game.options) == pickle.loads(pickle.dumps(game))
    assert eval(repr(game), {type(game).__name__: type(game)}) == game
    assert hash(game) == hash(make_game(name))
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        game.players = 3
    with pytest.raises(TypeError):
        type(game)(*list(game.options.values())[1:2])


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("all-fives-spinner", {"target": 250, "players": 4}),
        ("jamaican", {"scoring": "pips"}),
        ("jamaican", {"target": 3}),
        ("texas-42-tournament", {"scoring": "points"}),
        ("chickenfoot-double-nine", {"max_pip": 12}),
        ("mexican-train", {"max_pip": 15}),
    ],
)
def test_options_beside_a_preset_override_it_and_defaults_follow_them(name, options):
    assert make_game(name, **options).options == options_of(name, **options)[1]


@pytest.mark.parametrize("name", DEFAULTS)
def test_numbers_have_their_ranges(name):
    known = make_game(name).options
    small = {"hand_size": 1} if "hand_size" in known else {}
    for option in RANGES.keys() & known.keys():
        low, high = RANGES[option]
        for value in (low, high):
            assert make_game(name, **small, **{option: value}).options[option] == value
        for value in (low - 1, high + 1):
            assert f"{option} must be a whole number from {low} to {high:,}" in refused(name, **{option: value})
    for option, value in {"hand_size": 0, "reserve": -1}.items():
        if option in known:
            assert f"{option} must be" in refused(name, **{option: value})


@pytest.mark.parametrize("name", DEFAULTS)
def test_a_value_of_the_wrong_kind_is_refused(name):
    for option, default in make_game(name).options.items():
        for value in (None, "3", 2.0, 1 if isinstance(default, bool) else True):
            assert refused(name, **{option: value}).startswith(f"{option} must be")


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("all-fives", {"players": 3, "partners": True}, "needs four players, not 3; set players=4 or partners=False"),
        ("texas-42", {"players": 5, "partners": True}, "needs 4 or 6 players, not 5"),
        ("partnership", {"partners": False}, "partners must be True"),
        ("texas-42", {"scoring": "marks"}, "needs two sides, not 4; set players=2, or partners=True"),
        ("texas-42", {"scoring": "marks", "players": 3}, "needs two sides, not 3"),
        ("texas-42", {"nello": True}, "nello=True needs partners; set partners=True"),
        ("texas-42", {"nello": True, "players": 2}, "nello=True needs partners"),
        ("all-fives", {"award_divisor": 2}, "award_divisor must be 5 or 1"),
        ("draw", {"award": "opponent"}, "did you mean 'opponents'?"),
        ("draw", {"taget": 50}, "did you mean 'target'?"),
        ("block", {"reserve": 2}, "block has no option 'reserve'"),
        ("mugins", {}, "did you mean 'muggins'?"),
        ("draw", {"reserve": 15}, "larger than the boneyard of 14 tiles; use reserve=14 or less"),
        ("mexican-train", {"players": 8, "reserve": 3}, "larger than the boneyard of 2 tiles; use reserve=2 or less"),
        (
            "block",
            {"hand_size": 15},
            "need 30 tiles, but max_pip=6 gives 28 to deal; use hand_size=14 or less or max_pip=7",
        ),
        ("block", {"players": 3, "hand_size": 12}, "use hand_size=9 or less, max_pip=7 or fewer players"),
        ("mexican-train", {"max_pip": 6, "hand_size": 7}, "need 28 tiles, but max_pip=6 gives 27 to deal"),
        ("mexican-train", {"max_pip": 6, "hand_size": 9}, "use hand_size=6 or less, max_pip=8 or fewer players"),
        ("block", {"hand_size": 95}, "max_pip=18"),
    ],
)
def test_a_clash_is_named_with_a_way_out(name, options, words):
    assert words in refused(name, **options)


CLASHES = [
    *[("jamaican", {bonus: 25}) for bonus in ("capicua", "chuchazo", "pass_bonus")],
    ("brazilian", {"premios": True}),
    ("partnership", {"carry": True}),
    ("partnership", {"key_tile": True}),
    ("brazilian", {"key_tile": True}),
    *[("partnership", {"redeal_doubles": doubles}) for doubles in (1, 2, 3)],
    ("chickenfoot", {"opening": "dealt", "reserve": 1}),
    ("mexican-train", {"opening": "dealt", "reserve": 1}),
    ("fives-and-threes", {"partners": True}),
    ("texas-42", {"sevens": True}),
    ("texas-42", {"partners": True, "play_out": False}),
    *[("texas-42", {"partners": True, call: True}) for call in ("plunge", "splash")],
    *[("texas-42", {"players": 2, "scoring": "marks", call: True}) for call in ("plunge", "splash")],
]


@pytest.mark.parametrize(("name", "options"), CLASHES, ids=str)
def test_a_table_rule_that_clashes_is_named_with_a_way_out(name, options):
    cause, way_out = re.split(r"; (?:set|use) ", refused(name, **options))
    assert list(options)[-1] in cause + way_out
    assert re.search(r"\w+=", way_out)


def test_no_larger_set_is_suggested_where_none_would_do():
    assert refused("block", hand_size=96).endswith("use hand_size=14 or less")


def test_the_whole_boneyard_may_be_in_reserve():
    assert "draw" in map(str, make_game("draw", reserve=13).all_moves)
    assert "draw" not in map(str, make_game("draw", reserve=14).all_moves)
    assert "draw" not in map(str, make_game("mexican-train", players=8, reserve=2).all_moves)


@pytest.mark.parametrize("preset", PRESETS)
def test_options_read_from_text_work_as_literals_do(preset):
    name, options = PRESETS[preset]
    assert make_game(name, **json.loads(json.dumps(options))) == make_game(preset)
