"""GreedyBot's moves in positions where a sound player would not hesitate."""

import random

import pytest

from dominokit import (
    AllFives,
    Bergen,
    Block,
    Chickenfoot,
    FivesAndThrees,
    MexicanTrain,
    Muggins,
    Solitaire,
    Standing,
    Texas42,
    make_game,
    parse_tiles,
)
from dominokit.bots import GreedyBot
from support.forty_two import RAGS, SIXES, TOURNAMENT, table_of_four
from support.tables import after


def move(*position, **more):
    return str(GreedyBot()(after(*position, **more)))


def test_it_scores_rather_than_shedding_a_heavier_tile():
    assert move(AllFives(hand_size=3), ["4-3 1-1 2-2", "6-4 4-2 0-0"], ["4-3"]) == "4-2@0"


def test_it_makes_the_ends_match_in_bergen():
    assert move(Bergen(hand_size=3), ["6-6 6-2 0-0", "6-1 5-2 2-1"], ["6-6", "6-1@0", "6-2@1"]).startswith("2-1")


def test_with_nothing_to_score_it_sheds_the_most_pips():
    assert move(Block(hand_size=3), ["4-4 1-1 2-2", "6-4 4-0 3-2"], ["4-4"]) == "6-4@0"


def test_it_takes_the_smaller_score_when_the_larger_would_pass_an_exact_target():
    # On 3-1, the 6-1 makes nine for 3 points, and the 3-2 makes three for 1.
    position = (FivesAndThrees(hand_size=3), ["3-1 5-5 4-4", "6-1 3-2 0-0"], ["3-1"])
    assert move(*position) == "6-1@1"
    assert move(*position, standing=Standing((0, 60))) == "3-2@0"


@pytest.mark.parametrize(
    ("moves", "expected"),
    [(["5-5"], "claim 10"), (["6-6"], "waive"), (["5-5", "waive"], "claim 10"), (["5-5", "claim 5"], "claim 10")],
)
def test_it_claims_and_steals_the_right_count_in_muggins(moves, expected):
    assert move(Muggins(hand_size=2), ["5-5 6-6", "1-0 2-0"], moves) == expected


def test_it_goes_out_on_a_double_whose_foot_could_never_be_filled():
    # Only the 6-1 is left to cover the 1-1, so laying that first would stop all play and force the boneyard on both.
    hands = ["6-6 6-4 6-2 4-1 2-1 1-1 2-0", "6-5 6-3 5-1 3-1 1-0 5-4 5-3"]
    opening = ["6-6", "6-5@0", "6-4@1", "6-3@2", "6-2@3", "5-1@0", "4-1@1", "3-1@2", "2-1@3", "1-0@0"]
    assert move(Chickenfoot(hand_size=7), hands, opening) == "2-0@0"


def test_it_keeps_its_own_train_going():
    assert move(MexicanTrain(players=2, max_pip=6, hand_size=3), ["6-5 6-2 2-1", "3-3 4-4 0-0"]) in ("6-2@0", "6-5@2")


def test_it_bids_a_strong_hand_and_names_its_long_suit():
    assert move(TOURNAMENT, table_of_four(SIXES)).startswith("bid")
    assert move(TOURNAMENT, table_of_four(SIXES), ["bid 30", "pass", "pass", "pass"]) == "trump 6"


def test_it_passes_a_weak_hand_and_bids_the_least_when_forced():
    assert move(TOURNAMENT, table_of_four(RAGS)) == "pass"
    forced = Texas42(partners=True, all_pass="forced", first_bidder="rotate")
    assert move(forced, table_of_four(RAGS), ["pass"] * 3, leader=1) == "bid 30"


def test_it_outbids_an_opponent_more_readily_than_a_partner():
    rng, tiles = random.Random(1), [str(tile) for tile in TOURNAMENT.tiles]
    tables = [table_of_four(" ".join(rng.sample(tiles, 7))) for _ in range(60)]
    over_opponent = sum(move(TOURNAMENT, hands, ["pass", "pass", "bid 30"], leader=1) != "pass" for hands in tables)
    over_partner = sum(move(TOURNAMENT, hands, ["pass", "bid 30", "pass"], leader=1) != "pass" for hands in tables)
    assert over_opponent > over_partner


def test_it_names_nello_on_the_lowest_tiles():
    game, hands = make_game("texas-42-tournament", nello=True), table_of_four("1-0 2-0 3-1 4-0 5-1 6-1 2-1")
    assert move(game, hands, ["bid 42", "pass", "pass", "pass"]) == "trump nello"


def test_the_bidder_draws_trumps_from_the_top():
    hands = table_of_four("6-6 6-3 6-2 6-0 4-4 2-1 3-0")
    assert move(TOURNAMENT, hands, ["bid 30", "pass", "pass", "pass", "trump 6"]) == "6-6"


def test_count_goes_on_a_partners_sure_trick_and_not_on_an_opponents():
    hands = table_of_four(SIXES, "5-0 5-1 4-2 3-0 2-1 5-3 4-3", "4-1 4-0 5-2 3-1 2-0 5-4 1-0")
    opening = ["bid 30", "pass", "pass", "pass", "trump 6", "6-6"]
    assert move(TOURNAMENT, hands, opening) != "5-0"
    assert move(TOURNAMENT, hands, [*opening, "2-1"]) == "4-1"


def test_it_clears_three_in_solitaire_when_removing_one_leads_nowhere():
    first = parse_tiles("3-3 3-1 5-3")
    stock = [*first, *[tile for tile in Solitaire().tiles if tile not in first]]
    assert move(Solitaire(), [""], boneyard=" ".join(map(str, stock))) == "clear 3-1"
