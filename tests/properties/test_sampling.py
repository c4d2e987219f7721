"""`sample` uses all the public evidence, and nothing else."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominokit import SPECTATOR, make_game
from dominokit.analysis import possible_tiles
from dominokit.core._engine import course_of
from dominokit.testing import states
from support.games import NAMES
from support.strategies import SEEDS, first_state, positions, replay, viewers


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=10)
@given(data=st.data(), seed=SEEDS)
def test_a_sample_never_fails_gives_the_same_view_and_could_really_have_arisen(name, data, seed):
    game, state = data.draw(positions(name))
    for viewer in {SPECTATOR, data.draw(viewers(game))}:
        view = game.view(state, viewer)
        sample = game.sample(view, random.Random(seed))
        arisen = replay(
            game, first_state(game, sample), zip([seat for seat, _ in view.history], course_of(sample)[1], strict=True)
        )
        assert game.view(sample, viewer) == game.view(arisen, viewer) == view
        assert (game.locate(sample), game.legal_moves(sample)) == (game.locate(arisen), game.legal_moves(arisen))


@settings(max_examples=120)
@given(st.data(), positions(*(name for name in NAMES if name != "solitaire")))
def test_nothing_that_is_inferred_rules_out_a_tile_that_is_really_held(data, position):
    game, state = position
    possible = possible_tiles(game.view(state, data.draw(viewers(game))))
    for hand, tiles in zip(game.locate(state).hands, possible, strict=True):
        assert set(hand) <= set(tiles)


@settings(max_examples=40)
@given(st.data(), st.sampled_from(["draw", "bergen", "all-fives", "muggins", "chickenfoot", "mexican-train"]))
def test_the_true_hands_come_up_in_games_with_drawing(data, name):
    game = make_game(
        name, players=data.draw(st.integers(2, 3)), max_pip=3, hand_size=2, reserve=data.draw(st.integers(0, 2))
    )
    state, rng = data.draw(states(game, over=False)), random.Random(0)
    view, hands = game.view(state, 0), game.locate(state).hands
    assert any(game.locate(game.sample(view, rng)).hands == hands for _ in range(20_000))
