"""What each move announces, in order, as values and as sentences."""

import pytest

from dominokit import (
    SPECTATOR,
    AuctionWon,
    BidMade,
    BidSettled,
    Claimed,
    CoverRequired,
    DominoError,
    EndsOpened,
    Event,
    HandEnded,
    HandStarted,
    Match,
    MatchEnded,
    Passed,
    Resigned,
    Scored,
    ScoresReset,
    TileDrawn,
    TilePlayed,
    TilesDealt,
    TilesRemoved,
    TileTurned,
    TrainMarked,
    TrainUnmarked,
    TrickWon,
    TrumpNamed,
    Waived,
    parse_tiles,
)
from support.forty_two import ALL_SIXES, LOW, MIXED, ONE_LOSER, contract, played_high
from support.tables import dealt, laid, play, result, tile, told


def events(match, seat=SPECTATOR):
    return list(match.events(seat))


def test_a_hand_opens_with_the_deal_of_which_a_seat_sees_its_own_tiles():
    match = dealt("mexican-train", "1-0", "2-0", max_pip=6, hands_played=1)
    assert events(match, 1) == [
        HandStarted(2, (tile("5-5"),)),
        TilesDealt(0, 1, None),
        TilesDealt(1, 1, (tile("2-0"),)),
    ]
    assert told(match, 1) == ["Hand 2 begins with 5-5 on the table", "Seat 0 is dealt 1 tile", "Seat 1 is dealt 2-0"]


def test_a_play_and_its_points():
    match = laid("all-fives", "6-6, 6-3@1", players=4, partners=True)
    assert events(match.undo()) == [TilePlayed(0, tile("6-6"))]
    assert events(match) == [TilePlayed(1, tile("6-3"), 1), Scored(1, 15, "play", (1, 3))]
    assert told(match) == ["Seat 1 plays 6-3 on end 1", "Seats 1 and 3 score 15"]


def test_points_are_announced_once_and_for_the_seat_that_made_them():
    match = laid("all-fives", "5-5, 5-0@0, 0-0@0", players=4, partners=True)
    assert events(match)[1:] == [Scored(2, 10, "play", (0, 2))]


def test_only_the_seat_that_draws_sees_the_tile():
    match = play(dealt("draw", "6-6 6-1", "1-0 2-0", boneyard="3-0 4-0", only=True), "6-6, draw, draw")
    assert events(match, 1) == [TileDrawn(1, tile("4-0"))]
    assert events(match, 0) == events(match) == [TileDrawn(1, None)]
    assert told(match, 1) + told(match, 0) == ["Seat 1 draws 4-0", "Seat 1 draws a tile"]
    assert events(play(match, "pass")) == [Passed(1)]


def test_a_spinners_tips_open():
    match = laid("five-up", "6-6, 6-1@0, 6-2@1")
    assert events(match)[1:] == [EndsOpened((2, 3), 6)]
    assert told(match)[1] == "Ends 2 and 3 open, showing 6"


def test_a_foot_opens_and_must_be_covered():
    assert events(laid("chickenfoot", "6-6"))[1:] == [EndsOpened((2, 3), 6), CoverRequired((0, 1, 2, 3), 6)]
    assert events(laid("chickenfoot", "6-6, 6-1@0"))[1:] == []
    match = laid("chickenfoot", "6-6, 6-1@0, 6-2@1, 6-3@2, 6-4@3, 2-2@1")
    assert events(match)[1:] == [EndsOpened((4, 5), 2), CoverRequired((1, 4, 5), 2)]
    assert told(match)[2] == "Ends 1, 4 and 5, showing 2, must be covered first"


def test_no_cover_is_asked_for_once_the_hand_is_over():
    kinds = [type(event) for event in events(play(dealt("chickenfoot", "6-6", "1-0"), "6-6"))]
    assert kinds == [TilePlayed, EndsOpened, Scored, HandEnded]


def test_a_train_is_marked_once_and_its_double_must_be_covered():
    match = dealt("mexican-train", "6-1 6-2 2-2 2-1", "0-0 3-0 4-0 5-0", max_pip=6, only=True)
    match = play(match, "6-2@0, pass")
    assert events(match) == [Passed(1), TrainMarked(1)]
    match = play(match, "2-2@0")
    assert events(match)[1:] == [CoverRequired((0,), 2)]
    assert told(match)[1] == "End 0, showing 2, must be covered first"
    assert events(play(match, "2-1@0, pass")) == [Passed(1)]


def test_the_mark_comes_off():
    match = play(dealt("mexican-train", "1-0 2-0", "6-1 6-2", max_pip=6, only=True), "pass, 6-1@0, 1-0@0")
    assert events(match) == [TilePlayed(0, tile("1-0"), 0), TrainUnmarked(0)]


def test_claims_right_wrong_and_stolen():
    match = laid("muggins", "6-1, waive, waive, 6-4@0")
    assert events(match.undo()) == [Waived(1)]
    assert events(play(match, "claim 5")) == [Claimed(1, 5, True), Scored(1, 5, "claim", (1,))]
    assert events(play(match, "claim 10")) == [Claimed(1, 10, False)]
    assert events(play(match, "claim 10, claim 5")) == [Claimed(0, 5, True), Scored(0, 5, "steal", (0,))]
    assert events(laid("muggins", "5-5, claim 5")) == [Claimed(0, 5, False)]
    assert events(laid("muggins", "5-5, claim 10"))[1].reason == "claim"
    assert events(laid("muggins", "5-5, waive, claim 10"))[1].reason == "steal"


def test_a_hand_closes_with_the_award_the_result_and_the_match():
    match = play(dealt("all-fives", "5-5", "6-6", scores=(88, 0)), "5-5")
    assert events(match)[1:] == [
        Scored(0, 10, "play", (0,)),
        Scored(0, 2, "award", (0,)),
        HandEnded(result(match)),
        MatchEnded((0,), (100, 0)),
    ]
    assert told(match)[2:] == [
        "Seat 0 scores 2 for the hand",
        "Seat 0 wins the hand by going out",
        "Seat 0 wins the match; final score: 100, 0",
    ]


def test_penalties_are_announced_for_each_seat_that_has_any():
    match = play(dealt("chickenfoot", "1-0", "6-6", "5-4"), "6-6")
    assert events(match)[2:-1] == [Scored(0, 1, "penalty", (0,)), Scored(2, 9, "penalty", (2,))]


def test_a_six_love_reset_follows_the_point():
    match = play(dealt("jamaican", "1-0", "2-0", "3-0", "6-6", scores=(2, 0, 2, 0)), "6-6")
    assert events(match)[1:] == [Scored(1, 1, "award", (1, 3)), ScoresReset(), HandEnded(result(match))]


def test_the_auction_and_a_trick():
    match = play(dealt("texas-42", *MIXED), "pass, bid 31, pass, pass, trump 0, 5-0, 4-0, 2-0, 1-0")
    assert list(match.events(SPECTATOR, since=0)) == [
        Passed(0),
        BidMade(1, 31),
        Passed(2),
        Passed(3),
        AuctionWon(1, 31),
        TrumpNamed(1, 0),
        *(TilePlayed(seat, tile(text)) for seat, text in [(1, "5-0"), (2, "4-0"), (3, "2-0"), (0, "1-0")]),
        TrickWon(1, 6, parse_tiles("5-0 4-0 2-0 1-0")),
    ]


def test_a_hand_that_is_passed_out():
    match = play(dealt("texas-42", *MIXED), "pass, pass, pass, pass")
    assert told(match) == ["Seat 3 passes", "Everybody passed, so the hand is thrown in"]


def test_a_bid_that_is_made():
    match = played_high(contract(ONE_LOSER, 30, 6), keeping="1-1 4-1")
    assert events(match)[2:-1] == [
        BidSettled(0, 30, 36, True),
        Scored(0, 36, "bid_made", (0,)),
        Scored(1, 6, "tricks", (1,)),
    ]


def test_a_bid_that_is_set():
    match = played_high(contract(ONE_LOSER, 42, 6, partners=True), keeping="1-1 4-1")
    assert events(match)[2:-1] == [BidSettled(0, 42, 36, False), Scored(1, 48, "bid_set", (1, 3))]


def test_a_nello_that_is_set_and_a_mark_that_wins():
    match = play(contract(LOW, 42, "nello", partners=True, nello=True), "6-6, 0-0, 1-1")
    assert events(match)[1:3] == [TrickWon(0, 1, parse_tiles("6-6 0-0 1-1")), BidSettled(0, 42, 1, False)]
    match = played_high(contract(ALL_SIXES, 30, 6, partners=True, scoring="marks", target=1))
    assert events(match)[3::2] == [Scored(0, 1, "bid_made", (0, 2)), MatchEnded((0, 2), (1, 0, 1, 0))]


def test_solitaire_turns_and_takes_tiles():
    match = play(dealt("solitaire", "", boneyard="6-6 3-3 3-1 5-3"), "draw")
    assert events(match) == [TileTurned(0, tile("5-3"))]
    assert events(play(match, "remove 3-1")) == [TilesRemoved(0, (tile("3-1"),))]
    assert events(play(match, "clear 3-1")) == [TilesRemoved(0, parse_tiles("3-3 3-1 5-3"))]


def test_solitaire_closes_with_the_tiles_left():
    match = dealt("solitaire", "", max_pip=3)
    while not match.hand_over:
        match = match.play(match.legal_moves[0])
    left = len(match.view(0).row)
    assert events(match)[1:-1] == [Scored(0, left, "penalty", (0,)), HandEnded(result(match))]


@pytest.mark.parametrize(
    ("event", "sentence"),
    [
        (HandStarted(1), "Hand 1 begins"),
        (TilePlayed(2, tile("6-4")), "Seat 2 plays 6-4"),
        (TrainMarked(1), "Seat 1's train is marked"),
        (TrainUnmarked(1), "The mark comes off seat 1's train"),
        (Claimed(0, 10, True), "Seat 0 claims 10"),
        (Claimed(0, 10, False), "Seat 0 claims 10, which is wrong"),
        (Waived(1), "Seat 1 claims nothing"),
        (BidMade(3, 31), "Seat 3 bids 31"),
        (AuctionWon(3, 31), "Seat 3 wins the auction at 31"),
        (TrumpNamed(1, 0), "Seat 1 names blanks as trumps"),
        (TrumpNamed(1, "doubles"), "Seat 1 names doubles as trumps"),
        (TrumpNamed(1, "none"), "Seat 1 calls no trumps"),
        (TrumpNamed(1, "nello"), "Seat 1 calls nello"),
        (TrumpNamed(1, "low"), "Seat 1 calls low"),
        (TrickWon(2, 11, ()), "Seat 2 takes the trick, worth 11"),
        (BidSettled(0, 31, 31, True), "Seat 0 makes the bid of 31, taking 31"),
        (BidSettled(0, 31, 28, False), "Seat 0 is set on the bid of 31, taking 28"),
        (TileTurned(0, tile("5-3")), "Seat 0 turns up 5-3"),
        (TilesRemoved(0, parse_tiles("3-3 3-1 5-3")), "Seat 0 takes away 3-3, 3-1 and 5-3"),
        (Scored(1, 15, "play", (1,)), "Seat 1 scores 15"),
        (Scored(1, 10, "steal", (1,)), "Seat 1 scores 10 by calling Muggins"),
        (ScoresReset(), "The scores go back to 0"),
        (MatchEnded((), (9,)), "Nobody wins the match; final score: 9"),
    ],
)
def test_each_event_is_a_plain_sentence(event, sentence):
    assert str(event) == sentence


def test_an_event_can_call_the_seats_by_name():
    names = ["Ann", "Bo", "Cy", "Di"]
    assert Scored(1, 15, "play", (1, 3)).describe(names) == "Bo and Di score 15"
    assert TrainUnmarked(2).describe(names) == "The mark comes off Cy's train"
    for wrong in (names[:2], "Ann, Bo", None):
        with pytest.raises(DominoError, match="a name for each seat"):
            Passed(2).describe(wrong)


def test_resigning_is_announced():
    assert events(laid("draw", "6-6").resign(1))[0] == Resigned(1)


def test_a_name_or_a_reason_that_looks_like_a_seat_is_left_as_it_is():
    assert Scored(0, 5, "seat 1 was slow", (0,)).describe(["Seat 1", "Bo"]) == "Seat 1 scores 5 (seat 1 was slow)"


def test_a_users_own_event_is_described_with_the_names():
    class Swapped(Event):
        def __str__(self):
            return "Seats 0 and 2 swap tiles with seat 1"

    assert Swapped().describe(["Ann", "Bo", "Cy"]) == "Ann and Cy swap tiles with Bo"
    assert type(Swapped().seen_by(SPECTATOR)) is Swapped


@pytest.mark.parametrize(("hand", "points", "cause"), [("6-3 1-0", 8, None), ("6-3", 9, "going_out")])
def test_the_point_for_going_out_is_named_in_fives_and_threes(hand, points, cause):
    match = Match.from_position(f"fives-and-threes; table 6-6; hands {hand} / 3-2").play("6-3")  # 15: 3 fives, 5 threes
    (scored,) = (event for event in match.events(0) if isinstance(event, Scored))
    assert (scored.points, scored.cause) == (points, cause)
