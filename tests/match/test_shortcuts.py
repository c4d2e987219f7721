"""What is kept or looked up for speed gives the same as what is worked out."""

import pickle

import pytest

from dominokit import AllFives, IllegalMove, Match, make_game, to_data
from dominokit.bots import playout
from dominokit.core._engine import course_of
from support.games import NAMES, hand_near_the_target, label, spread, steps
from support.variants import random_variant


@pytest.mark.parametrize("game", [*map(make_game, NAMES), *map(random_variant, range(8))], ids=label)
def test_a_playout_ends_alike_before_and_after_its_past_is_asked_for(game):
    for seed, state in enumerate(spread(hand_near_the_target(game, game.players), 3)):
        end = playout(game, state, seed)
        before = game.is_over(end), game.legal_moves(end), game.score(end), game.result(end)
        with pytest.raises(IllegalMove, match="the hand is over"):
            game.apply(end, game.all_moves[0])
        for move in course_of(end)[1][len(course_of(state)[1]) :]:
            state = game.apply(state, move)
        assert before == (True, (), game.score(state), game.result(state))
        assert end == state == pickle.loads(pickle.dumps(playout(game, end, 0)))


def test_data_that_a_caller_changes_is_not_given_again():
    view = steps(AllFives(), most=6)[-1].view(0)
    data = to_data(view)
    expected = pickle.dumps(data)
    for part in (data["placements"][0], data["ends"][0], data["history"][0][1], data["game"]["options"]):
        part.clear()
    assert to_data(view) == pickle.loads(expected)


def test_a_moves_own_text_is_still_refused_where_the_move_is_illegal():
    match = Match.start(AllFives(), 1)
    other = next(move for move in match.game.all_moves if move not in match.legal_moves)
    with pytest.raises(IllegalMove, match="you do not hold"):
        match.play(str(other))
