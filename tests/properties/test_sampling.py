"""`sample` uses all the public evidence, and nothing else."""

import random
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominokit import SPECTATOR, make_game
from dominokit.core._engine import course_of
from dominokit.layout import _inference as layout_inference
from dominokit.testing import states
from dominokit.tricks import _inference as trick_inference
from support.games import NAMES
from support.strategies import SEEDS, first_state, positions, replay, viewers

TRICK_GAMES = [name for name in NAMES if name.startswith(("texas-42", "moon"))]
LAYOUT_GAMES = [name for name in NAMES if name not in (*TRICK_GAMES, "solitaire")]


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


def fits(tiles, slots):
    """Say whether each tile can have a slot of its own whose mask allows it."""
    holder = {}

    def seat(tile, tried):
        for slot, allowed in enumerate(slots):
            if allowed >> tile._index & 1 and slot not in tried:
                tried.add(slot)
                if slot not in holder or seat(holder[slot], tried):
                    holder[slot] = tile
                    return True
        return False

    return len(tiles) == len(slots) and all(seat(tile, set()) for tile in tiles)


@settings(max_examples=80)
@given(st.data(), positions(*LAYOUT_GAMES, over=False))
def test_the_true_hands_satisfy_what_is_inferred_in_a_layout_game(data, position):
    game, state = position
    viewer, hands = data.draw(viewers(game)), game.locate(state).hands
    evidence = layout_inference.evidence_of(game._engine, game.view(state, viewer))
    for seat in set(range(game.players)) - {viewer}:
        assert fits(hands[seat], [slot.allowed & evidence.unseen for slot in evidence.held[seat]])
    assert not evidence.wanted() or any(evidence.wanted() >> tile._index & 1 for tile in chain(*hands))


@settings(max_examples=40)
@given(positions(*TRICK_GAMES))
def test_the_true_hands_satisfy_what_is_inferred_in_42(position):
    game, state = position
    excluded = trick_inference.evidence_of(game._engine, game.view(state, SPECTATOR)).excluded[:-1]
    for hand, mask in zip(game.locate(state).hands, excluded, strict=True):
        assert [tile for tile in hand if mask >> tile._index & 1] == []


@settings(max_examples=40)
@given(st.data(), st.sampled_from(["draw", "bergen", "all-fives", "muggins", "chickenfoot", "mexican-train"]))
def test_the_true_hands_come_up_in_games_with_drawing(data, name):
    game = make_game(
        name, players=data.draw(st.integers(2, 3)), max_pip=3, hand_size=2, reserve=data.draw(st.integers(0, 2))
    )
    state, rng = data.draw(states(game, over=False)), random.Random(0)
    view, hands = game.view(state, 0), game.locate(state).hands
    assert any(game.locate(game.sample(view, rng)).hands == hands for _ in range(20_000))
