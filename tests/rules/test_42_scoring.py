"""What a bid is worth in Texas 42, and who wins the match."""

import pytest

from dominokit import InvalidRules, Match, Texas42
from support.forty_two import ALL_SIXES, LOW, ONE_LOSER, contract, played_high
from support.tables import dealt, moves, outcome, play, result, seen

MARKS = {"partners": True, "scoring": "marks"}
NELLO = {"partners": True, "nello": True}

# What the others must keep for the last trick of ONE_LOSER, to leave seat 0 with so many points.
KEEPING = {41: "1-1", 36: "1-1 4-1", 31: "1-1 4-1 5-0"}


def taking(points, bid, **options):
    """Have seat 0 take these points and seat 1 the rest."""
    if points == 42:
        return played_high(contract(ALL_SIXES, bid, 6, **options))
    match = played_high(contract(ONE_LOSER, bid, 6, **options), KEEPING[points])
    assert seen(match).taken == (points, 42 - points, 0, 0)
    return match


def test_with_partners_a_bid_of_31_taking_31_scores_31_to_11():
    assert outcome(taking(31, 31, partners=True)) == ("played", (0, 2), (31, 11, 31, 11))


def test_with_partners_a_bid_of_31_taking_28_scores_0_to_45():
    hands = (
        "6-6 6-5 6-4 2-0 3-0 4-0 1-0",
        "6-0 6-1 6-2 2-2 3-3 4-4 1-1",
        "5-5 5-0 5-4 2-1 3-1 4-2 0-0",
        "6-3 5-3 5-2 3-2 4-3 4-1 5-1",
    )
    tricks = ["6-6, 6-0, 5-5, 6-3", "6-5, 6-1, 5-0, 5-3", "6-4, 6-2, 5-4, 5-2"]
    match = played_high(play(contract(hands, 31, 6, partners=True), ", ".join([*tricks, "2-0, 2-2"])))
    assert seen(match).taken[0] + seen(match).taken[2] == 28
    assert outcome(match) == ("played", (1, 3), (0, 45, 0, 45))


@pytest.mark.parametrize(
    ("bid", "took", "points"),
    [
        (30, 31, (31, 11, 0, 0)),
        (31, 31, (31, 11, 0, 0)),
        (32, 31, (0, 43, 32, 32)),
        (36, 36, (36, 6, 0, 0)),
        (41, 41, (41, 1, 0, 0)),
        (30, 42, (42, 0, 0, 0)),
        (42, 42, (42, 0, 0, 0)),
        (42, 41, (0, 43, 42, 42)),
        (84, 42, (84, 0, 0, 0)),
        (84, 41, (0, 84, 84, 84)),
        (168, 42, (168, 0, 0, 0)),
        (168, 36, (0, 168, 168, 168)),
    ],
)
def test_each_bid_made_and_failed(bid, took, points):
    assert outcome(taking(took, bid)) == ("played", (0,) if points[0] else (1, 2, 3), points)


@pytest.mark.parametrize(("bid", "marks"), [(32, 1), (42, 1), (84, 2), (126, 3), (168, 4), (210, 5)])
def test_marks_go_to_the_bidders_or_to_the_others(bid, marks):
    assert result(taking(42, bid, **MARKS)).points == (marks, 0, marks, 0)
    assert result(taking(31, bid, **MARKS)).points == (0, marks, 0, marks)


def test_the_score_stays_0_until_the_last_tile_even_when_the_bid_is_decided():
    assert taking(42, 30).undo().scores == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("before", "winners"),
    [
        ((218, 0, 0, 0), None),
        ((219, 0, 0, 0), (0,)),
        ((219, 240, 0, 0), (1,)),
        ((219, 239, 0, 0), None),
        ((219, 239, 260, 260), None),
        ((230, 0, 260, 260), (0,)),
    ],
)
def test_a_sole_leader_that_has_reached_250_wins(before, winners):
    assert taking(31, 30, scores=before).winners == winners


def test_seven_marks_win():
    assert taking(31, 30, scores=(5, 6, 5, 6), **MARKS).winners is None
    assert taking(31, 30, scores=(6, 6, 6, 6), **MARKS).winners == (0, 2)


def test_in_nello_the_partner_sits_out_and_doubles_are_a_suit_of_their_own():
    match = contract(LOW, 42, "nello", **NELLO)
    assert (match.to_move, len(match.legal_moves), seen(match).sitting_out) == (0, 7, 2)
    assert moves(play(match, "6-6")) == "0-0"
    assert play(match, "6-6, 0-0").to_move == 3


@pytest.mark.parametrize(("bid", "options", "stake"), [(42, {}, 42), (84, {}, 84), (84, {"scoring": "marks"}, 2)])
def test_nello_ends_at_the_first_trick_that_the_bidder_takes(bid, options, stake):
    match = play(contract(LOW, bid, "nello", **NELLO, **options), "6-6, 0-0, 1-1")
    assert outcome(match) == ("played", (1, 3), (0, stake, 0, stake))
    assert [len(tiles) for tiles in result(match).remaining] == [6, 6, 7, 6]


@pytest.mark.parametrize(("bid", "options", "stake"), [(42, {}, 42), (168, {}, 168), (42, {"scoring": "marks"}, 1)])
def test_nello_is_made_by_taking_no_trick(bid, options, stake):
    match = played_high(play(contract(LOW, bid, "nello", **NELLO, **options), "6-0"), keeping="0-0 1-1")
    assert len(seen(match).tricks) == 7
    assert outcome(match) == ("played", (0, 2), (stake, 0, stake, 0))


@pytest.mark.parametrize("bidder", range(4))
def test_any_seats_nello_scores_the_bid_alone(bidder):
    match = dealt("texas-42", *LOW[-bidder:], *LOW[:-bidder], **NELLO)
    match = played_high(play(match, "bid 42, pass, pass, pass, trump nello, 6-0"), keeping="0-0 1-1")
    assert result(match).points == ((0, 42, 0, 42) if bidder % 2 else (42, 0, 42, 0))


def test_six_partners_play_as_the_even_seats_against_the_odd_and_pool_their_points():
    game = Texas42(players=6, partners=True)
    assert (game.sides, len(game.tiles)) == (((0, 2, 4), (1, 3, 5)), 45)
    for seed in range(8):
        match = Match.start(game, seed)
        bidder = match.to_move
        match = played_high(play(match, "bid 30, pass, pass, pass, pass, pass, trump doubles"))
        ours = sum(match.view(0).taken[bidder % 2 :: 2])
        expected = (ours, 42 - ours) if ours >= 30 else (0, 42 - ours + 30)
        assert match.scores == tuple(expected[(seat - bidder) % 2] for seat in range(6))


@pytest.mark.parametrize("option", ["nello", "sevens", "plunge", "splash"])
def test_the_special_contracts_need_four_players(option):
    with pytest.raises(InvalidRules, match=f"{option}=True needs four players"):
        Texas42(players=6, partners=True, scoring="marks", **{option: True})
