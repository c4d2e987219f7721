"""Who plays whom on which deals, and how wins are counted."""

import math
from collections import Counter, defaultdict

import pytest

from dominokit import AllFives, Bergen, Block, Chickenfoot, DominoError, Partnership, Solitaire, make_game
from dominokit.bots import RandomBot, arena, play_match
from support.games import NAMES


def first(view):
    return view.legal_moves[0]


def last(view):
    return view.legal_moves[-1]


def short(name):
    options = make_game(name).options
    return make_game(name, **{key: value for key, value in {"target": 2, "rounds": 1}.items() if key in options})


@pytest.mark.parametrize("name", NAMES)
def test_each_outcome_is_the_match_that_its_seed_and_sides_describe(name):
    game = short(name)
    bots = [last] + [first] * (len(game.sides) - 1)
    result = arena(game, bots, len(game.sides))
    assert result.matches == len(game.sides)
    for outcome in result.outcomes:
        seats = [game.sides[side] for side in outcome.sides]
        seated = {seat: bot for bot, side in zip(bots, seats, strict=True) for seat in side}
        match = play_match(game, [seated[seat] for seat in range(game.players)], outcome.seed)
        assert outcome.scores == tuple(match.scores[side[0]] for side in seats)
        assert [win > 0 for win in outcome.wins] == [side[0] in match.winners for side in seats]


def test_every_bot_plays_every_hand_of_each_deal():
    hands = defaultdict(Counter)

    def spy(bot):
        def play(view):
            if all(seat != view.seat for seat, _ in view.history):
                hands[bot][view.seat, view.hand] += 1
            return first(view)

        return play

    arena(Chickenfoot(players=3, rounds=1), [spy(bot) for bot in range(3)], 12)
    assert hands[0] == hands[1] == hands[2]
    assert sorted(hands[0].values()) == [1] * 12


def test_a_bot_does_not_always_follow_the_same_one():
    outcomes = arena(Chickenfoot(players=3, rounds=1), [first] * 3, 30).outcomes
    assert {(outcome.sides[1] - outcome.sides[0]) % 3 for outcome in outcomes} == {1, 2}


def test_equal_bots_that_leave_nothing_to_chance_split_the_wins_exactly():
    assert arena(Partnership(target=20), [first, first], 20).win_rates == (0.5, 0.5)


def test_the_seed_decides_the_deals_and_a_longer_arena_begins_as_a_shorter_one():
    def run(matches, seed):
        return arena(Bergen(), [first, last], matches, seed).outcomes

    assert run(5, 0) == run(8, 0)[:5]
    assert not {outcome.seed for outcome in run(8, 0)} & {outcome.seed for outcome in run(8, 1)}


def test_a_shared_win_is_split_and_explained():
    result = arena(Chickenfoot(players=3, max_pip=3, hand_size=3, rounds=1), [first, last, RandomBot(1)], 60)
    level = [[score == min(outcome.scores) for score in outcome.scores] for outcome in result.outcomes]
    assert result.shared == sum(sum(best) > 1 for best in level) > 0
    assert result.wins == pytest.approx([sum(best[bot] / sum(best) for best in level) for bot in range(3)])
    assert math.fsum(result.win_rates) == pytest.approx(1)
    assert f"Shared wins: {result.shared} of 60, each split evenly" in str(result)


def test_partners_winning_together_is_not_a_shared_win():
    result = arena(Partnership(target=20), [first, last], 4)
    assert (result.shared, sum(result.wins)) == (0, 4)


def test_in_solitaire_each_bot_plays_every_deal_alone():
    both = arena(Solitaire(), [first, last], 60)
    assert both.win_rates == arena(Solitaire(), [first], 60).win_rates + arena(Solitaire(), [last], 60).win_rates
    assert len({outcome.seed for outcome in both.outcomes}) == 60
    assert both.wins[1] == sum(outcome.scores[1] <= 1 for outcome in both.outcomes) > 0


def test_progress_counts_the_matches():
    counts = []
    arena(Bergen(), [first, last], 3, progress=counts.append)
    assert counts == [1, 2, 3]


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"game": Block}, "needs a game"),
        ({"game": "block"}, "needs a game"),
        ({"game": Partnership(), "bots": [first] * 4}, "2 sides, so give one bot for each, not 4"),
        ({"game": AllFives(players=4), "bots": [first] * 3}, "4 sides.*or one bot and one for the field"),
        ({"game": Solitaire(), "bots": []}, "1 side"),
        ({"bots": first}, "must be a sequence"),
        ({"bots": [RandomBot, first]}, r"such as RandomBot\(\)"),
        ({"bots": ["greedy", first]}, "must be a callable"),
        ({"matches": 0}, "matches must be a whole number from 1"),
        ({"matches": True}, "matches must be"),
        ({"matches": 2.0}, "matches must be"),
        ({"seed": None}, "a seed must be"),
        ({"executor": 4}, "ProcessPoolExecutor"),
        ({"progress": True}, "progress must be a callable"),
    ],
)
def test_bad_arguments_are_refused(change, says):
    with pytest.raises(DominoError, match=says):
        arena(**{"game": Block(), "bots": [first, last], "matches": 2, **change})


def test_one_bot_takes_each_side_in_turn_against_a_field():
    game = make_game("chickenfoot", players=3, rounds=1)
    result = arena(game, [first, RandomBot(1)], 12)
    whole_table = arena(game, [first, RandomBot(1), RandomBot(1)], 12)
    assert [outcome.sides[0] for outcome in result.outcomes] == [0, 1, 2] * 4
    for own, other in zip(result.outcomes, whole_table.outcomes, strict=True):
        assert own.wins == (other.wins[0], sum(other.wins[1:]))
        assert own.scores == (other.scores[0], min(other.scores[1:]))
    assert "33.3% is even for first" in str(result)
