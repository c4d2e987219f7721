"""Moon: its set, its auction, the widow and its scores."""

import pytest

from dominokit import SPECTATOR, Deal, Discard, InvalidDeal, Moon, Scored, TileDiscarded, TileDrawn
from support.forty_two import FOUR_TRICKS, played_high
from support.tables import dealt, moves, outcome, play, result, seen, tile

# The widow is 0-0. With sixes as trumps, seat 0 takes every trick.
SWEEP = ("6-6 6-5 6-4 6-3 6-2 6-1 5-5", "5-4 5-3 5-2 5-1 4-4 4-3 4-2", "4-1 3-3 3-2 3-1 2-2 2-1 1-1")
FOUR_TWO_ONE = "6-6, 5-1, 6-1, 6-5, 5-2, 6-2, 6-4, 5-3, 1-1, 6-3, 5-4, 4-2, 3-1, 5-5, 3-3, 4-3, 4-1, 4-4, 2-2, 3-2, 2-1"


def won_at(bid, hands=FOUR_TRICKS, **options):
    return play(dealt("moon", *hands, **options), "bid 21" if bid == 21 else f"bid {bid}, pass, pass")


def declared(bid, hands=FOUR_TRICKS, trump=6, discard="0-0", **options):
    return play(won_at(bid, hands, **options), f"draw, discard {discard}, trump {trump}")


def test_the_set_has_no_blank_but_the_double_and_one_tile_is_the_widow():
    game = Moon()
    assert (len(game.tiles), [str(tile) for tile in game.tiles if tile.low == 0]) == (22, ["0-0"])
    assert (list(map(len, game.deal(0).hands)), len(game.deal(0).boneyard)) == ([7, 7, 7], 1)
    with pytest.raises(InvalidDeal, match="1-0"):
        game.start(Deal.parse([FOUR_TRICKS[0].replace("2-1", "1-0"), *FOUR_TRICKS[1:]]))


def test_each_seat_speaks_once_and_a_bid_must_be_higher():
    match = dealt("moon", *FOUR_TRICKS)
    assert moves(match) == "pass, bid 4, bid 5, bid 6, bid 7, bid 21"
    assert moves(play(match, "bid 4, bid 6")) == "pass, bid 7, bid 21"
    match = play(match, "bid 4, bid 6, pass")
    assert (match.to_move, moves(match)) == (1, "draw")


def test_a_bid_of_21_ends_the_auction():
    assert (won_at(21).to_move, moves(won_at(21))) == (0, "draw")


def test_if_all_pass_nobody_scores_and_the_next_seat_speaks_first():
    match = play(dealt("moon", *FOUR_TRICKS, leader=2), "pass, pass, pass")
    assert (outcome(match), match.next_hand().to_move) == (("passed_out", (), (0, 0, 0)), 0)


def test_the_bidder_draws_discards_any_of_eight_names_trumps_and_leads_any_tile():
    match = play(won_at(4), "draw")
    assert moves(match) == ", ".join(f"discard {each}" for each in sorted(["0-0", *FOUR_TRICKS[0].split()]))
    match = play(match, "discard 2-1")
    assert moves(match) == ", ".join(f"trump {suit}" for suit in [*range(7), "doubles", "none"])
    assert moves(play(match, "trump 6")) == "0-0, 3-1, 4-1, 6-3, 6-4, 6-5, 6-6"
    assert match.game.locate(match.state).boneyard == (tile("2-1"),)


@pytest.mark.parametrize("viewer", [1, 2, SPECTATOR])
def test_only_the_bidder_sees_the_widow_and_the_discard_to_the_end_of_the_hand(viewer):
    drawn = play(won_at(4), "draw")
    assert (drawn.events(0), drawn.events(viewer)) == ((TileDrawn(0, tile("0-0")),), (TileDrawn(0, None),))
    assert (drawn.view(0).draws, drawn.view(viewer).draws) == ((tile("0-0"),), ())
    one, other = play(drawn, "discard 2-1"), play(drawn, "discard 0-0")
    assert (one.events(0), one.events(viewer)) == ((TileDiscarded(0, tile("2-1")),), (TileDiscarded(0, None),))
    assert one.view(viewer) == other.view(viewer)
    assert one.events(viewer, since=-1) == other.events(viewer, since=-1)
    over = played_high(play(one, "trump 6"))
    assert (over.view(0).history[4], over.view(viewer).history[4]) == ((0, Discard(tile("2-1"))), (0, Discard(None)))
    assert "2-1" not in f"{over.view(viewer)!r}{over.events(viewer, since=-1)!r}".replace("Tile(2, 1)", "2-1")


def test_with_no_trumps_a_double_tops_its_number():
    match = play(declared(4, trump="none"), "4-1")
    assert moves(match) == "4-4, 5-4"
    assert seen(play(match, "4-4, 4-3")).taken == (0, 1, 0)


def test_a_bid_of_5_with_tricks_4_2_and_1_scores_minus_5_2_and_1():
    match = play(declared(5), FOUR_TWO_ONE)
    assert (seen(match).taken, outcome(match)) == ((4, 2, 1), ("played", (1, 2), (-5, 2, 1)))
    scored = [(event.seat, event.points, event.reason) for event in match.events(0) if isinstance(event, Scored)]
    assert scored == [(0, -5, "bid_lost"), (1, 2, "tricks"), (2, 1, "tricks")]


def test_a_bid_made_exactly_scores_the_bid_and_the_others_keep_their_tricks():
    assert outcome(play(declared(4), FOUR_TWO_ONE)) == ("played", (0,), (4, 2, 1))


@pytest.mark.parametrize("bid", [4, 7, 21])
def test_all_seven_tricks_score_the_bid_and_no_more(bid):
    assert outcome(played_high(declared(bid, SWEEP))) == ("played", (0,), (bid, 0, 0))


def test_21_without_all_seven_tricks_loses_21():
    assert result(play(declared(21), FOUR_TWO_ONE)).points == (-21, 2, 1)


@pytest.mark.parametrize(
    ("bid", "before", "options", "winners"),
    [
        pytest.param(4, (17, 20, 0), {}, (0,), id="a bidder that made it beats a higher total"),
        pytest.param(4, (16, 19, 0), {}, (1,), id="otherwise the highest at the target"),
        pytest.param(4, (16, 18, 0), {}, None, id="one short"),
        pytest.param(4, (0, 19, 20), {}, None, id="a shared top plays on"),
        pytest.param(5, (26, 26, 0), {}, (1,), id="a bidder that failed has no precedence"),
        pytest.param(5, (-36, 3, 0), {}, None, id="one short of bust"),
        pytest.param(5, (-37, 3, 0), {}, (1,), id="bust"),
        pytest.param(5, (-37, 3, 4), {}, (1, 2), id="level seats share after a bust"),
        pytest.param(5, (-99, 3, 0), {"bust": 0}, None, id="no bust"),
    ],
)
def test_who_wins_the_match(bid, before, options, winners):
    assert play(declared(bid, scores=before, **options), FOUR_TWO_ONE).winners == winners


# With sixes as trumps, seat 0 takes three tricks, seat 2 one and seat 1 three.
FOR_FOUR = (
    "6-6 6-5 6-4 4-1 0-0 2-0 3-0",
    "6-0 5-5 5-4 5-3 1-1 2-2 3-3",
    "6-1 6-2 4-4 4-0 5-0 5-1 1-0",
    "6-3 4-3 4-2 5-2 2-1 3-1 3-2",
)
THREE_AND_ONE = (
    "6-6, 6-0, 6-1, 6-3, 6-5, 5-3, 6-2, 5-2, 6-4, 5-5, 5-0, 4-2, 4-1, 5-4, 4-4, 4-3, "
    "1-0, 2-1, 0-0, 1-1, 2-2, 4-0, 3-2, 2-0, 3-3, 5-1, 3-1, 3-0"
)


def test_four_play_in_pairs_with_the_whole_set_and_no_widow():
    game = Moon(players=4)
    assert (game.sides, len(game.tiles), game.deal(0).boneyard) == (((0, 2), (1, 3)), 28, ())
    match = play(dealt("moon", *FOR_FOUR), "bid 5, pass, pass, pass")
    assert moves(match) == ", ".join(f"trump {suit}" for suit in [*range(7), "doubles", "none"])


@pytest.mark.parametrize(
    ("bid", "expected"), [(5, ("played", (1, 3), (-5, 3, -5, 3))), (4, ("played", (0, 2), (4, 3, 4, 3)))]
)
def test_for_four_a_bid_of_5_with_3_and_1_tricks_scores_minus_5_to_3(bid, expected):
    match = play(dealt("moon", *FOR_FOUR), f"bid {bid}, pass, pass, pass, trump 6, {THREE_AND_ONE}")
    assert (seen(match).taken, outcome(match)) == ((3, 3, 1, 0), expected)
