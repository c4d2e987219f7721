"""Every game, with generated options and deals, beside a second statement of its rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominokit import AllFives, Standing, Texas42
from dominokit.testing import deals, games
from dominokit.testing._trial import chooser
from oracles.refereeing import referee_hand
from support.games import NAMES


def random_moves(game, deal, standing, seed):
    state, moves, choose = game.start(deal, standing), [], chooser(seed)
    while legal := game.legal_moves(state):
        moves.append(choose(legal))
        state = game.apply(state, moves[-1])
    return moves, game.result(state)


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_the_engine_plays_as_the_referee_does(name, data, seed):
    game = data.draw(games(name))
    standing = Standing((0,) * game.players)
    while standing.winners is None and standing.hands_played < 3:
        deal = data.draw(deals(game, standing))
        assert standing.leader is None or game.deal(seed, standing).leader == standing.leader
        moves, result = random_moves(game, deal, standing, seed + standing.hands_played)
        referee_hand(game, deal, standing, moves)
        standing = result.standing


@pytest.mark.parametrize(
    ("played", "told"),
    [(AllFives(), {"award_divisor": 1}), (AllFives(), {"spinner": True}), (Texas42(), {"follow": "suit_or_trump"})],
)
def test_the_referee_objects_to_a_hand_played_by_other_rules(played, told, monkeypatch):
    options, standing = played.options | told, Standing((0,) * played.players)
    hands = [(played.deal(seed), random_moves(played, played.deal(seed), standing, seed)[0]) for seed in range(5)]
    monkeypatch.setattr(type(played), "options", options)

    def referee_all():
        for deal, moves in hands:
            referee_hand(played, deal, standing, moves)

    with pytest.raises(AssertionError, match="the referee"):
        referee_all()
