"""The solvers agree with searches that know only the public API."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from dominokit import Moon, Solitaire, Texas42, TrickGame, layout
from dominokit.testing import games
from support.forty_two import declared, partners_42
from support.games import NAMES, every_table, hand_near_the_target, label, played_out, random_hand
from support.minimax import Oracle, check_ending
from support.variants import random_variant

SEEDS = st.integers(0, 2**32)
TWO_SIDED = [game for game in every_table() if isinstance(game, layout.LayoutGame) and len(game.sides) == 2]

# Brute force reaches short endings. Pruning reaches further, to where the table and the bounds do their work.
DEPTHS = [
    pytest.param(150, Oracle.brute_force, id="brute force"),
    pytest.param(1500, Oracle.alpha_beta, id="alpha-beta", marks=pytest.mark.once),
]
at_each_depth = pytest.mark.parametrize(("nodes", "method"), DEPTHS)


@pytest.mark.parametrize("name", [name for name in NAMES if name not in ("gaple", "french")])  # always four sides
@settings(max_examples=3)
@given(data=st.data(), seed=SEEDS)
def test_short_endings_of_every_game_with_any_options(name, data, seed):
    game = data.draw(games(name))
    assume(len(game.sides) <= 2 or isinstance(game, TrickGame))
    assume(check_ending(game, hand_near_the_target(game, seed), 100))


@at_each_depth
@pytest.mark.parametrize("game", TWO_SIDED, ids=label)
def test_two_sided_layout_games(game, nodes, method):
    assert sum(check_ending(game, hand_near_the_target(game, seed), nodes, method) for seed in range(3))


@at_each_depth
def test_any_mixture_of_parts(nodes, method):
    mixtures = [random_variant(seed) for seed in range(100)]
    assert sum(check_ending(game, random_hand(game, seed), nodes, method) for seed, game in enumerate(mixtures)) > 300


@at_each_depth
def test_any_settlement_of_a_line_without_drawing(nodes, method):
    plain = {"shape": layout.Line(), "drawing": layout.NoDrawing(), "scoring": layout.NoPoints()}
    mixtures = [random_variant(seed, **plain) for seed in range(100)]
    assert sum(check_ending(game, random_hand(game, seed), nodes, method) for seed, game in enumerate(mixtures)) > 300


@at_each_depth
@pytest.mark.parametrize("follow", ["suit", "suit_or_trump"])
@pytest.mark.parametrize("players", range(2, 8))
def test_42_at_every_player_count(players, follow, nodes, method):
    for seed, suit in enumerate([0, 5, "doubles", "none", "none"]):
        game = Texas42(players=players, follow=follow, no_trump="doubles_apart" if seed % 2 else "doubles_high")
        states = played_out(game, declared(game, game.deal(seed), suit), seed)
        assert check_ending(game, states, nodes, method) > players


@at_each_depth
@pytest.mark.parametrize("suit", [1, 4, 6, "doubles", "none", "nello"])
def test_42_with_partners(suit, nodes, method):
    for seed, follow in enumerate(["suit", "suit_or_trump", "suit"]):
        game = partners_42(nello=True, follow=follow)
        assert check_ending(game, played_out(game, declared(game, game.deal(seed), suit), seed), nodes, method)


@at_each_depth
@pytest.mark.parametrize(
    ("suit", "options"),
    [
        ("sevens", {"sevens": True}),
        ("nello", {"nello": True, "nello_doubles": "low"}),
        ("nello", {"nello": True, "nello_doubles": "high"}),
        (5, {"scoring": "marks", "play_out": False}),
    ],
)
def test_42_contracts_that_stop_early(suit, options, nodes, method):
    game = partners_42(**options)
    hands = [played_out(game, declared(game, game.deal(seed), suit), seed) for seed in range(6)]
    assert sum(check_ending(game, states, nodes, method) for states in hands)


@at_each_depth
def test_moon(nodes, method):
    assert sum(check_ending(Moon(), random_hand(Moon(), seed), nodes, method) for seed in range(6)) > 20


@at_each_depth
@pytest.mark.parametrize("must_remove", [True, False])
@pytest.mark.parametrize("goal", ["at_most_one", "exactly_one", "none_left"])
def test_solitaire(goal, must_remove, nodes, method):
    for seed, max_pip in enumerate([3, 3, 3, 4, 4, 6, 6]):
        game = Solitaire(max_pip=max_pip, goal=goal, must_remove=must_remove)
        assert check_ending(game, random_hand(game, seed), nodes, method)
