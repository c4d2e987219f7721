"""The levels for hosts, and the names that tell bots apart in an arena."""

import pickle

import pytest

from dominokit import Block, DominoError, Muggins, make_game
from dominokit.bots import GradedBot, GreedyBot, RandomBot, SearchBot, arena
from dominokit.cli._bots import make_bot
from support.example_games import scratch
from support.games import choices, spread
from support.tables import after


@pytest.mark.parametrize("game", [*map(make_game, ["matador", "moon", "solitaire"]), scratch.Heavyweight()], ids=str)
def test_easy_plays_legally_and_repeats_with_its_seed(game):
    views, bot = spread(choices(game, 1), 6), GradedBot("easy", seed=1)
    twin = pickle.loads(pickle.dumps(bot))
    moves = [bot(view) for view in views]
    assert all(move in view.legal_moves for move, view in zip(moves, views, strict=True))
    assert moves == [twin(view) for view in views]


def test_medium_is_greedy_and_strong_is_the_search():
    view = choices(Block(opening="any"), 1)[0]
    assert GradedBot("medium")(view) == GreedyBot()(view)
    assert GradedBot("strong", seed=3)(view) == SearchBot(seed=3)(view)


def test_easy_sometimes_misses_a_claim_but_never_invents_one():
    view, bot = after(Muggins(hand_size=2), ["5-5 6-6", "1-0 2-0"], ["5-5"]), GradedBot("easy", seed=1)
    calls = [str(bot(view)) for _ in range(60)]
    assert set(calls) == {"claim 10", "waive"}
    assert calls.count("claim 10") > 30


@pytest.mark.once
@pytest.mark.parametrize("pair", [(GradedBot("easy", 1), RandomBot(1)), (GreedyBot(), GradedBot("easy", 1))], ids=str)
def test_easy_lies_between_random_and_medium(pair):
    assert arena(make_game("all-fives"), pair, 60).intervals[0][0] > 0.5


@pytest.mark.parametrize("level", ["hard", "", None, 1, ["easy"]], ids=repr)
def test_another_level_is_refused_with_the_choices(level):
    with pytest.raises(DominoError, match="level must be 'easy', 'medium' or 'strong'"):
        GradedBot(level)


def test_the_command_knows_the_levels():
    assert repr(make_bot(" Easy ", 1)) == "GradedBot('easy')"


def first(view):
    return view.legal_moves[0]


@pytest.mark.parametrize(
    ("bots", "names"),
    [
        ([SearchBot(1, 2), GreedyBot()], ("SearchBot", "GreedyBot")),
        ([SearchBot(1, 2), SearchBot(1, 3)], ("SearchBot(iterations=2)", "SearchBot(iterations=3)")),
        ([RandomBot(1), RandomBot(2)], ("RandomBot() #0", "RandomBot() #1")),
        ([first, first], ("first #0", "first #1")),
    ],
)
def test_an_arena_tells_two_bots_of_one_class_apart(bots, names):
    assert arena(Block(target=1), bots, 1).names == names
