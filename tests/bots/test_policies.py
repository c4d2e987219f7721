"""What the policies work out for themselves, checked against the rules."""

import pytest

from dominokit import AllFives, Deal, Match, make_game, parse_tiles
from dominokit.bots import playout
from dominokit.bots._layout._layout_search import layout_policy
from dominokit.bots._layout._scoring_plays import most_for
from dominokit.bots._policy import FeatureSum
from dominokit.bots._tricks._laying import TrickPolicy
from dominokit.bots._weights import weights_of
from dominokit.core._bits import mask_of
from dominokit.core._game import engine_behind
from support.games import random_hand
from support.tables import play


def mask(text):
    return mask_of(parse_tiles(text))


def fives(hands, moves, **options):
    game = AllFives(hand_size=len(hands[0].split()), **options)
    engine = engine_behind(game)
    return layout_policy(engine), engine.position_of(
        play(Match.start(game, 0, Deal.parse(hands, leader=0)), moves).state
    )


@pytest.mark.parametrize("name", ["all-fives", "all-fives-spinner", "fives-and-threes"])
def test_the_best_scoring_play_for_a_hand_is_the_most_that_any_of_its_moves_scores(name):
    game, scored = make_game(name), 0
    engine = engine_behind(game)
    scoring = layout_policy(engine).scale.scoring
    for state in (state for seed in range(10) for state in random_hand(game, seed)):
        afters, position = [game.apply(state, move) for move in game.legal_moves(state)], engine.position_of(state)
        if position.playable and not any(map(game.is_over, afters)):
            seat = game.to_move(state)
            most = max(game.score(after)[seat] for after in afters) - game.score(state)[seat]
            assert most_for(scoring.on(position.table).best, position.playable) == scoring.scaled(most)
            scored += most > 0
    assert scored > 20


@pytest.mark.parametrize(("reply", "own", "points"), [("4-3", "6-2", 5), ("4-3", "6-1", 0), ("6-2", "4-4", 10)])
def test_it_sees_what_a_reply_would_let_it_score(reply, own, points):
    # On 6-4, the 4-3 leaves 6 and 3, and the 6-2 leaves 2 and 4.
    policy, state = fives(["6-4 0-0", "1-1 2-2"], "6-4")
    scoring, table = policy.scale.scoring, state.table
    assert scoring.after_reply(table, scoring.on(table), mask(reply), mask(own)) == scoring.scaled(points)


def test_a_seat_is_taken_to_lack_the_tiles_that_would_have_scored_more():
    # On 5-5 only the 5-0 scores, and two leads make more than the five of 3-2.
    policy, state = fives(["5-5 3-3 2-2", "5-1 1-1 0-0"], "5-5, 5-1@0")
    assert [tiles & ~state.played for tiles in policy.recall(state).lacks] == [0, mask("5-0")]
    policy, state = fives(["3-2 3-3 2-2", "5-1 2-1 0-0"], "3-2")
    assert policy.recall(state).lacks == [mask("5-5 6-4"), 0]


def test_an_opening_that_the_rules_chose_shows_nothing_of_the_tiles_that_score():
    policy, state = fives(["3-3 6-4 2-2", "5-1 3-1 0-0"], "3-3", opening="highest_double")
    assert policy.recall(state).lacks == [0, 0]


@pytest.mark.parametrize(("name", "stops"), [("texas-42-tournament", True), ("moon", False)])
def test_a_simulation_stops_early_only_where_the_tiles_left_cannot_change_the_score(name, stops):
    game, early = make_game(name), 0
    engine = engine_behind(game)
    policy = TrickPolicy(engine)
    for seed in range(30):
        position = engine.position_of(game.start(game.deal(seed)))
        while engine.legal_moves(end := policy.advance(position)):
            position = end
        if end.played and end.played == position.played:
            early += 1
            ends = [playout(game, engine.state_of(position), luck) for luck in range(5)]
            assert set(map(game.score, ends)) == {engine.score(end)}
    assert (early > 0) == stops


@pytest.mark.parametrize("names", [["cost", "double"], ["double", "never fitted", "cost"]])
def test_a_feature_gets_the_weight_of_its_name_wherever_it_is_noted(names):
    weights, features = weights_of("ends", "duel"), FeatureSum("ends", "duel")
    for cost in (3, 5):
        features.begin()
        for name in names:
            features.share(name, cost if name == "cost" else 1)
        assert features.merit() == cost * weights["cost"] + weights["double"] != 0
