"""What holds for both bots, whatever they play."""

import copy
import os
import pickle
import random
import subprocess
import sys

import attrs
import pytest

import dominokit
from dominokit import SPECTATOR, Block, DominoError, Match, make_game
from dominokit.bots import GreedyBot, RandomBot, SearchBot, arena, play_match
from dominokit.bots._built_in import decision_for
from dominokit.bots._successive_halving import MoveBudget
from dominokit.layout import AnyTile, DrawOne, Fives, LayoutGame, LayoutRules, Line, Penalties, Rounds
from support.example_games import Sebastopol, scratch
from support.fingerprints import opinions
from support.games import NAMES, choices, every_table, label, random_hand, spread
from support.paths import ROOT
from support.tables import after

HOUSE_RULES = [
    make_game("texas-42", partners=True, nello=True, no_trump="doubles_apart", scoring="marks"),
    make_game("texas-42", players=3, all_pass="forced", auction="one_round", follow="suit_or_trump"),
    make_game("muggins", players=4, partners=True, spinner=True, finish="end_of_hand"),
    make_game("draw", max_pip=18, hand_size=30, reserve=100, opening="any", target=10_000),
    make_game("block", max_pip=3, hand_size=2, opening="any", target=1, block_tie="lightest_tile"),
    make_game("bergen", hand_bonus=0),
    make_game("chickenfoot", dead_foot="release", double_blank=50, rounds=1),
    make_game("mexican-train", players=2, max_pip=9, hand_size=27),
    make_game("solitaire", must_remove=False, goal="exactly_one", max_pip=4),
    make_game("solitaire", goal="none_left", max_pip=9),
    Sebastopol(),
    scratch.Heavyweight(players=3),
]


@attrs.frozen(kw_only=True)
class NoFives(LayoutGame):
    """Points made in play count against whoever makes them."""

    name = "no-fives"
    players: int = 2

    def rules(self):
        return LayoutRules(
            players=self.players,
            hand_size=7,
            opening=AnyTile(),
            shape=Line(),
            drawing=DrawOne(),
            scoring=Fives(),
            settlement=Penalties(),
            goal=Rounds(2),
        )


@pytest.mark.parametrize("game", every_table() + HOUSE_RULES, ids=label)
def test_both_choose_legal_moves_and_the_ranking_holds_each_once_best_first(game):
    views = spread(choices(game, 1) + choices(game, 2), 5)
    assert views
    bot = SearchBot(seed=0, iterations=4)
    for view in views:
        assert GreedyBot()(view) in view.legal_moves
        assert bot(view) in view.legal_moves
        moves, estimates = zip(*bot.rank_moves(view), strict=True)
        assert sorted(moves, key=view.legal_moves.index) == list(view.legal_moves)
        assert list(estimates) == sorted(estimates, reverse=True)
        assert 0 <= estimates[-1] <= estimates[0] <= 1


@pytest.mark.parametrize("name", NAMES)
def test_the_rules_of_thumb_do_not_read_hidden_tiles(name):
    game, rng = make_game(name), random.Random(0)
    for view in spread(choices(game, 3), 12):
        assert len({tuple(decision_for(view, rng, MoveBudget(1, None)).merits()) for _ in range(3)}) == 1


@pytest.mark.once
@pytest.mark.parametrize("bot", [GreedyBot(), SearchBot(seed=1, iterations=20)], ids=repr)
def test_both_beat_random_play_in_a_variant_where_scoring_is_bad(bot):
    assert arena(NoFives(), [bot, RandomBot(1)], 60).intervals[0][0] > 0.5


def test_in_an_outside_game_greedy_takes_a_point_that_is_there():
    hands = ["4-4 1-0 2-0 3-0 4-0", "6-6 0-0 1-1 2-1 3-1"]
    assert str(GreedyBot()(after(scratch.Heavyweight(), hands, ["4-4"]))) == "6-6"


def test_in_an_outside_game_search_saves_its_best_tile_for_a_round_that_needs_it():
    # The 2-1 is enough for this round, and the 6-6 is then sure of another.
    view = after(scratch.Heavyweight(), ["1-1 5-5 5-4 4-4 6-3", "6-6 0-0 1-0 2-1 6-5"], ["1-1"])
    assert str(SearchBot(seed=1, iterations=150)(view)) == "2-1"


def test_a_seed_repeats_the_search_and_a_copy_carries_on_from_where_it_was():
    first, second = choices(make_game("partnership"), 0)[:2]
    bot = SearchBot(seed=0, iterations=30)
    ranked = bot.rank_moves(first)
    assert ranked == SearchBot(seed=0, iterations=30).rank_moves(first)
    assert ranked != SearchBot(seed=1, iterations=30).rank_moves(first)
    copies = [pickle.loads(pickle.dumps(bot)), copy.deepcopy(bot)]
    assert [other.rank_moves(second) for other in copies] == [bot.rank_moves(second)] * 2
    assert pickle.loads(pickle.dumps(GreedyBot()))(first) == GreedyBot()(first)


def test_the_global_generator_is_left_alone():
    before = random.getstate()
    play_match(Block(target=10), [GreedyBot(), SearchBot(iterations=5)], seed=1)
    assert random.getstate() == before


@pytest.mark.once
@pytest.mark.skipif(not dominokit.COMPILED, reason="it compares the wheel with the source")
def test_the_source_and_the_wheel_give_the_same_moves_and_estimates():
    program = "import dominokit, support.fingerprints as v; print(dominokit.COMPILED, *v.opinions(), sep='\\n')"
    source = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT / "tests")])}
    printed = subprocess.check_output([sys.executable, "-c", program], env=source, text=True)
    assert printed.splitlines() == ["False", *opinions()]


@pytest.mark.parametrize("ask", [GreedyBot(), SearchBot(), SearchBot().rank_moves], ids=["greedy", "search", "ranking"])
def test_a_view_with_no_move_to_make_is_refused(ask):
    game = Block()
    match = Match.start(game, seed=1)
    for view, why in [
        (match.view(1 - match.to_move), "this is not its view"),
        (match.view(SPECTATOR), "this is not its view"),
        (game.view(random_hand(game, 1)[-1], 0), "the hand is over"),
        (match, "a bot takes a view"),
        (match.state, "a bot takes a view"),
    ]:
        with pytest.raises(DominoError, match=why):
            ask(view)
