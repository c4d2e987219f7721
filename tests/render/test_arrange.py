import itertools
import json
import pickle
import random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominokit import (
    SPECTATOR,
    AllFives,
    Deal,
    DominoError,
    Match,
    Solitaire,
    Texas42,
    Tile,
    from_data,
    make_game,
    to_data,
)
from dominokit.render import Arrangement, DropTarget, OpeningTarget, PlacedTile, arrange
from dominokit.testing import games, states
from support.games import NAMES, random_hand
from support.geometry import check, check_feet, contact, edges
from support.pictures import OWN_SHAPES, SHAPES, STARS, crowded_hand, line_of
from support.tables import view_after

LAYOUT_GAMES = [name for name in NAMES if not name.startswith(("texas", "solitaire", "moon"))]
STEADY = ["line", "spinner", "covered", "cross", "cross-any", "trains"]
EVERY_WIDTH = [*range(9, 23), 26, 27, 40, 64, 10_000, None]


def full_table(*args, **kwargs):
    game, laid = crowded_hand(*args, **kwargs)
    return game.view(laid[-1], SPECTATOR)


def assert_within(table, width):
    for box in (*table.tiles, *table.targets):
        assert 0 <= box.x <= width - box.width
    assert table.x >= -0.25
    assert table.x + table.width <= width + 0.25


def test_a_short_line_lies_as_it_would_on_a_table():
    view = view_after("block", ["6-4 6-1 0-0", "4-4 2-2 3-3"], "6-4", "4-4@1", "6-1@0", hand_size=3, opening="any")
    assert arrange(view, 12) == Arrangement(
        tiles=(
            PlacedTile(Tile(6, 4), 5, -0.5, 2, 1, (6, 4)),
            PlacedTile(Tile(4, 4), 7, -1, 1, 2, (4, 4)),
            PlacedTile(Tile(6, 1), 3, -0.5, 2, 1, (1, 6)),
        ),
        # End 0 has no room to go on, so it turns.
        targets=(DropTarget(0, 3, -2.5, 1, 2, (None, 1)), DropTarget(1, 8, -0.5, 2, 1, (4, None))),
        x=3,
        y=-2.5,
        width=7,
        height=3.5,
    )


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.once
def test_full_tables_are_sound_at_every_width(shape):
    for seed, width in enumerate(EVERY_WIDTH):
        view = full_table(shape, 9 if seed % 6 == 0 else 6, seed)
        table, fitted = arrange(view, width), arrange(view, width, fit=True)
        check(view, table)
        check(view, fitted)
        if width:
            assert_within(fitted, width)
        if shape in STEADY and shape != "trains":
            assert not table.links


@pytest.mark.once
@pytest.mark.parametrize("shape", SHAPES)
def test_full_double_eighteen_tables_are_sound(shape):
    view = full_table(shape, 18, seed=27)
    assert len(view.placements) > 150
    table = arrange(view, 27, fit=True)
    check(view, table)
    assert_within(table, 27)


@pytest.mark.once
@pytest.mark.parametrize("end", [0, 1])
def test_a_line_never_crosses_itself_wherever_its_doubles_fall(end):
    patterns = ["".join(letters) for letters in itertools.product("pd", repeat=8)]
    for pattern in (pattern for pattern in patterns if "dd" not in pattern):
        view = line_of(pattern + "p" + pattern, end)
        for width, fit in itertools.product(range(9, 14), (False, True)):
            table = arrange(view, width, fit=fit)
            check(view, table)
            assert_within(table, width)


@pytest.mark.parametrize("shape", ["spinner", "covered"])
@pytest.mark.parametrize("plain_first", range(1, 13))
def test_a_spinner_has_room_for_four_arms_however_late_it_comes(plain_first, shape):
    for seed, width in enumerate([9, 10, 12, 12, 13, 13, 17, 26]):
        view = full_table(shape, 9, seed + plain_first, plain_first, one_end=width % 2 == 0)
        table = arrange(view, width)
        check(view, table)
        assert not table.links


@pytest.mark.parametrize("shape", STEADY)
@pytest.mark.parametrize(("width", "plain_first"), [(12, 0), (13, 7), (26, 16), (None, 3)])
def test_a_laid_tile_never_moves(shape, width, plain_first):
    game, laid = crowded_hand(shape, 12, seed=plain_first, plain_first=plain_first)
    before = None
    for state in laid:
        view = game.view(state, SPECTATOR)
        table = arrange(view, width)
        check(view, table)
        if before is not None:
            assert table.tiles[:-1] == before.tiles
            if not table.tiles[-1].tile.is_double:
                assert edges(table.tiles[-1]) == edges(before.targets[view.placements[-1].end])
        before = table


@pytest.mark.once
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("width", [11, 30])
def test_on_a_steady_table_no_shape_moves_a_tile(shape, width):
    game, laid = crowded_hand(shape, 8, seed=width, plain_first=1)
    before = ()
    for state in laid:
        view = game.view(state, SPECTATOR)
        table = arrange(view, width, steady=True)
        assert table.tiles[:-1] == before or not before
        before = table.tiles
    check(view, table, columns=shape == "trains" and width == 11)
    if shape != "trains":
        assert_within(table, width)


@pytest.mark.parametrize(("players", "fits"), [(2, True), (4, True), (8, False)])
def test_five_trains_stand_side_by_side_on_a_phone(players, fits):
    game = make_game("mexican-train", players=players)
    view = game.view(random_hand(game, seed=1)[-1], SPECTATOR)
    table = arrange(view, 11, steady=True)
    check(view, table, columns=True)
    assert (table.x >= 0, table.x + table.width <= 11) == (True, fits)
    for placed, laid in zip(table.tiles[1:], view.placements[1:], strict=True):
        assert placed.x + placed.width / 2 == table.targets[laid.end].x + 0.5


def test_the_spinner_is_the_double_that_is_covered_first():
    moves = ["5-4", "5-5@0", "4-0@1", "0-0@1", "3-0@1"]
    hands = ["5-4 4-0 3-0 2-2", "5-5 0-0 6-0 1-1"]
    view = view_after("all-fives", hands, *moves, spinner=True, spinner_rule="first_covered", hand_size=4)
    for options in ({}, {"fit": True}, {"steady": True}):
        table = arrange(view, 26, **options)
        check(view, table)
        assert [bool(contact(edges(tip), edges(table.tiles[3]))) for tip in table.targets] == [False, False, True, True]


@pytest.mark.parametrize("shape", ["spinners", "feet", "feet-any"])
def test_a_branching_table_is_sound_after_every_tile(shape):
    game, laid = crowded_hand(shape, 8, seed=5, plain_first=1)
    for state in laid:
        view = game.view(state, SPECTATOR)
        check(view, arrange(view, 12))


@pytest.mark.parametrize("name", ["chickenfoot", "chickenfoot-double-nine", "five-up"])
def test_at_the_usual_width_every_branch_is_joined(name):
    game, feet = make_game(name, players=4), 0
    for seed in range(20):
        view = game.view(random_hand(game, seed)[-1], SPECTATOR)
        table = arrange(view, 26)
        assert not table.links
        feet += check_feet(view, table) if view.shape == "feet" else 0
    assert feet > 20 or name == "five-up"


def test_a_foot_is_three_toes_beyond_its_double():
    hands = ["6-6 6-2 6-4 2-1 0-0", "6-1 6-3 2-2 5-4 5-3"]
    table = arrange(view_after("chickenfoot", hands, "6-6", "6-1@0", "6-2@1", "6-3@2", "6-4@3", "2-2@1"), 26)
    assert edges(table.tiles[-1]) == (15.5, -1, 16.5, 1)
    toes = sorted(edges(table.targets[end]) for end in (1, 4, 5))
    assert toes == [(16, -2, 18, -1), (16, 1, 18, 2), (16.5, -0.5, 18.5, 0.5)]


@settings(max_examples=100)
@given(st.data(), games(*LAYOUT_GAMES), st.none() | st.integers(9, 60), st.booleans())
def test_every_game_and_option_is_sound(data, game, width, fit):
    view = game.view(data.draw(states(game)), SPECTATOR)
    check(view, arrange(view, width, fit=fit))


@pytest.mark.once
@pytest.mark.parametrize("star", STARS)
def test_an_opening_double_has_room_for_any_number_of_arms(star):
    game, laid = crowded_hand(star, 12, seed=1)
    arms = int(star.partition("-")[2])
    for state, width in ((laid[0], 9), (laid[arms], 10), (laid[24], 11), (laid[30], 26)):
        view = game.view(state, SPECTATOR)
        table = arrange(view, width, fit=True)
        check(view, table)
        assert_within(table, width)
        assert sum(link.parent == 0 for link in table.links) == (arms if arms > 6 else 0)


@pytest.mark.once
@pytest.mark.parametrize("shape", OWN_SHAPES)
def test_a_shape_of_a_users_own_is_laid_out(shape):
    for seed, width in enumerate([9, 12, 26, None]):
        view = full_table(shape, 6, seed)
        check(view, arrange(view, width))
        check(view, arrange(view, width, fit=True))


def test_matadors_doubles_lie_along_the_line():
    view = view_after(
        "matador", ["6-6 4-4 2-0", "3-1 5-2 1-1"], "6-6", "3-1@1", "4-4@1", "5-2@0 showing 5", hand_size=3
    )
    table = arrange(view)
    assert [(box.x, box.height, box.halves) for box in table.tiles] == [
        (-1, 1, (6, 6)),
        (1, 1, (1, 3)),
        (3, 1, (4, 4)),
        (-3, 1, (5, 2)),
    ]


def test_a_line_with_no_width_is_straight():
    table = arrange(full_table("line", 9, seed=1))
    assert {2 * box.y + box.height for box in (*table.tiles, *table.targets)} == {0}


def test_trains_lie_in_rows_in_order_of_id():
    view = full_table("trains", 12, seed=2)
    table = arrange(view, 12)
    rows = [target.y + 0.5 for target in table.targets]
    assert rows == sorted(set(rows))
    for placed, laid in zip(table.tiles[1:], view.placements[1:], strict=True):
        assert placed.y + placed.height / 2 == rows[laid.end]
    assert sorted((link.parent, link.end) for link in table.links) == [(0, 0), (0, 1), (0, 2)]


def test_fitted_trains_wind_downward_one_below_another():
    view = full_table("trains", 12, seed=2)
    table = arrange(view, 11, fit=True)
    assert_within(table, 11)
    trains = [
        [box for box, laid in zip(table.tiles, view.placements, strict=True) if laid.end == end] for end in range(3)
    ]
    for upper, lower in itertools.pairwise(trains):
        assert max(box.y + box.height for box in upper) + 1 <= min(box.y for box in lower)


def test_a_fitted_line_uses_the_whole_width():
    view = line_of("p" * 12, 1)
    assert (arrange(view, 11).width, arrange(view, 11, fit=True).width) == (6, 10)


def test_an_empty_table_has_a_place_for_the_first_tile():
    match = Match.start(AllFives(hand_size=2), deal=Deal.parse(["6-4 1-1", "2-2 3-3"], leader=0))
    empty, opened = arrange(match.view(0), 12), arrange(match.play("6-4").view(0), 12)
    assert (empty.tiles, empty.targets, empty.opening) == ((), (), OpeningTarget(5, -0.5, 2, 1))
    assert edges(empty) == edges(empty.opening) == edges(opened.tiles[0])
    assert empty.to_data()["opening"] == {"x": 5, "y": -0.5, "width": 2, "height": 1}
    assert opened.opening is None


def test_a_spinner_keeps_its_arms_for_every_viewer_and_after_saving():
    match, rng = Match.start(AllFives(spinner=True), seed=3), random.Random(3)
    while not match.hand_over:
        match = match.play(rng.choice(match.legal_moves))
    table = arrange(match.view(SPECTATOR), 20)
    assert len(table.targets) == 4
    for view in (match.view(1), Match.from_json(match.to_json()).view(0), from_data(to_data(match.view(0)))):
        assert arrange(view, 20) == table


def test_an_arrangement_is_a_value_and_plain_data():
    table = arrange(full_table("trains", 6, seed=1))
    assert {pickle.loads(pickle.dumps(table))} == {table}
    data = table.to_data()
    assert json.loads(json.dumps(data)) == data
    assert data["tiles"][0] == {"tile": "6-6", "x": 0, "y": 0, "width": 2, "height": 1, "halves": [6, 6]}
    assert data["links"][0].keys() == {"parent", "child", "end", "path"}


@pytest.mark.parametrize("width", [8, 0, -12, 10_001, 12.0, "12", True])
def test_an_impossible_width_is_refused_with_what_would_do(width):
    with pytest.raises(DominoError, match=r"width, in half tiles, must be a whole number from 9 to 10,000"):
        arrange(Match.start(AllFives(), seed=1).view(0), width)


def test_fit_is_true_or_false():
    with pytest.raises(DominoError, match="fit must be True or False, not 'no'"):
        arrange(Match.start(AllFives(), seed=1).view(0), 12, fit="no")


def test_a_table_cannot_both_fit_and_be_steady():
    with pytest.raises(DominoError, match="choose one"):
        arrange(Match.start(AllFives(), seed=1).view(0), 12, fit=True, steady=True)


def test_only_a_layout_can_be_arranged():
    match = Match.start(AllFives(), seed=1)
    for wrong in (match, match.state, None, Match.start(Texas42()).view(0), Match.start(Solitaire()).view(0)):
        with pytest.raises(DominoError, match="arrange needs a view of a layout game"):
            arrange(wrong)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"x": 4}, "overlaps"), ({"x": 2.5}, "does not meet"), ({"halves": (6, 1)}, "does not meet")],
)
def test_the_check_notices_a_misplaced_tile(change, complaint):
    view = view_after("block", ["6-4 6-1 0-0", "4-4 2-2 3-3"], "6-4", "4-4@1", "6-1@0", hand_size=3, opening="any")
    table = arrange(view, 12)
    with pytest.raises(AssertionError, match=complaint):
        check(view, attrs.evolve(table, tiles=(*table.tiles[:2], attrs.evolve(table.tiles[2], **change))))
