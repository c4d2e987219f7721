"""The shuffle and the lot: known answers, and bias."""

import random
from collections import Counter
from itertools import islice

import pytest

from dominokit import AllFives, InvalidDeal, Match, Solitaire, Standing, make_game, parse_tiles
from dominokit.core._shuffle import SeededStream
from rules.reference import dealing

# The game, options, seed and hands played; then the hands, the top of the boneyard and the leader.
# The answers are those of `reference/dealing.py`.
KNOWN = [
    (("all-fives", {}, 0, 0), ("2-2 3-1 4-2 4-3 6-0 6-4 6-6 / 0-0 3-0 3-3 4-0 5-1 5-3 5-4", "4-4 1-1 6-2 6-3 5-5", 1)),
    (("all-fives", {}, 0, 1), ("2-1 3-0 3-1 3-2 4-2 6-1 6-2 / 1-1 4-1 4-4 5-4 5-5 6-4 6-5", "6-0 6-6 5-1 6-3 1-0", 0)),
    (
        ("all-fives", {"players": 3}, -5, 0),
        ("0-0 3-1 4-4 5-5 6-5 / 2-0 2-1 4-0 5-2 6-3 / 1-1 2-2 3-0 4-1 5-1", "1-0 5-3 6-2 6-4 6-1", 1),
    ),
    (
        ("fives-and-threes", {}, 2**128 - 1, 12),
        ("3-1 3-2 4-4 5-0 5-5 6-4 6-5 / 2-0 2-1 4-3 5-1 5-4 6-0 6-2", "6-6 2-2 3-3 4-2 5-2", 0),
    ),
    (("chickenfoot", {"hand_size": 1}, 3, 0), ("5-1 / 0-0", "3-0 5-2 6-1 6-2 2-0", 1)),
    (
        ("texas-42", {"players": 2}, 7, 0),
        ("2-0 4-0 4-1 4-4 5-0 5-2 6-1 / 1-0 1-1 2-1 3-0 3-2 5-5 6-4", "6-6 5-4 4-2 6-2 6-0", 1),
    ),
    (
        ("mexican-train", {"players": 8, "max_pip": 18, "hand_size": 1}, 7, 3),
        ("2-1 / 14-12 / 14-2 / 17-6 / 18-9 / 15-14 / 7-6 / 18-0", "15-10 8-7 13-3 18-12 13-10", 6),
    ),
    (("solitaire", {"max_pip": 3}, 7, 0), ("", "3-0 3-2 3-1 2-1 1-0", 0)),
]


def assert_even(counts, cells):
    """Pearson's test: the statistic must be within four of its standard deviations of its mean."""
    assert len(counts) == cells
    expected = counts.total() / cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert statistic < (cells - 1) + 4 * (2 * (cells - 1)) ** 0.5


def test_the_references_stream_is_what_b2sum_gives():
    # printf dominokit:deal:0:0:0 | b2sum
    assert bytes(islice(dealing.stream(0, 0), 16)).hex() == "86d95f53cf0b43c17b3df23192fea038"


@pytest.mark.parametrize(("given", "expected"), KNOWN)
def test_known_deals(given, expected):
    (name, options, seed, hands_played), (hands, top, leader) = given, expected
    game = make_game(name, **options)
    deal = game.deal(seed, Standing((0,) * game.players, hands_played))
    assert " / ".join(" ".join(map(str, hand)) for hand in deal.hands) == hands
    assert (deal.boneyard[:5], deal.leader) == (parse_tiles(top), leader)


def test_every_tile_is_as_likely_in_every_place():
    game = Solitaire(max_pip=3)
    assert_even(Counter(place for seed in range(3000) for place in enumerate(game.deal(seed).boneyard)), 100)


def test_the_last_place_of_the_largest_set_is_free_of_modulo_bias():
    stream = SeededStream(b"deal", 0, 0)
    assert_even(Counter(stream.below(190) for _ in range(10_000)), 190)


@pytest.mark.parametrize("choices", [256, 257, 700])
def test_a_choice_among_more_than_a_byte_can_name_is_even(choices):
    stream = SeededStream(b"playout", 0, 0)
    assert_even(Counter(stream.below(choices) for _ in range(15 * choices)), choices)


@pytest.mark.parametrize(
    ("name", "players"), [("all-fives", 2), ("muggins", 3), ("texas-42-tournament", 4), ("chickenfoot-double-nine", 7)]
)
def test_the_lot_favours_no_seat(name, players):
    game = make_game(name, players=players)
    assert_even(Counter(game.deal(seed).leader for seed in range(600)), players)


def test_the_lot_does_not_depend_on_the_hands():
    deals = [AllFives(hand_size=14).deal(seed) for seed in range(600)]
    assert_even(Counter((deal.leader, str(deal.hands[0][-1]) == "6-6") for deal in deals), 4)


def test_seed_0_is_a_seed():
    assert Match.start(AllFives(), seed=0).state == Match.start(AllFives(), seed=0).state
    assert Match.start(AllFives()).state != Match.start(AllFives()).state


def test_later_hands_depend_on_the_seed_and_the_hand_number_but_not_the_scores():
    game = AllFives()
    assert len({game.deal(seed, Standing((0, 0), hand)) for seed in range(5) for hand in range(5)}) == 25
    assert game.deal(3, Standing((0, 0), 4)) == game.deal(3, Standing((55, 20), 4))


@pytest.mark.parametrize("name", ["all-fives", "texas-42-tournament", "solitaire"])
def test_the_global_generator_is_neither_used_nor_disturbed(name):
    before = random.getstate()
    Match.start(make_game(name))
    Match.start(make_game(name), seed=5)
    assert random.getstate() == before


@pytest.mark.parametrize("seed", [None, True, 1.0, "7", 2**512], ids=["None", "bool", "float", "text", "long"])
def test_a_seed_is_a_whole_number_of_at_most_512_bits(seed):
    assert AllFives().deal(2**512 - 1) != AllFives().deal(0)
    with pytest.raises(InvalidDeal, match="a seed must be a whole number"):
        AllFives().deal(seed)
