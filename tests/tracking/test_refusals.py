"""What a tracker refuses and how it says so, and which tiles it asks for."""

import json
import random

import pytest

from dominokit import (
    SPECTATOR,
    AllFives,
    Bergen,
    Block,
    DominoError,
    DrawDominoes,
    IllegalMove,
    InvalidDeal,
    InvalidNotation,
    InvalidRecord,
    InvalidRules,
    Matador,
    MexicanTrain,
    Moon,
    Partnership,
    Solitaire,
    Standing,
    Texas42,
    Tile,
    Tracker,
    make_game,
)
from support.tracking import told

NAMES = ["Ann", "Bob", "Cat", "Dan"]
LOW = "0-0 1-0 1-1 2-0 2-1 2-2 5-3"
FAMILY = make_game("texas-42-family")
SIXES = ["bid 30", (0, "trump 6")]
MOON_HAND = "6-6 6-5 6-4 6-3 6-2 6-1 5-5"


def table(game, *steps, hand=None):
    return told(Tracker.start(game, 0, SPECTATOR if hand is None else 0, hand, names=NAMES[: game.players]), *steps)


@pytest.mark.parametrize(
    ("game", "steps", "message", "earlier_move"),
    [
        (Block(), ["5-5", "pass", "5-1", "5-3"], "Bob passed on fives at move 2, so cannot hold 5-3", 2),
        (Block(), ["5-5", "pass", {1: LOW}], "Bob passed on fives at move 2, so cannot hold 5-3", 2),
        (Block(), ["5-5", "5-4", "4-1", "6-1", "6-6"], "Ann opened with 5-5 at move 1, so cannot hold 6-6", 1),
        (Block(), ["5-5", "5-4", "5-5"], "Ann played 5-5 at move 1, so it is on the table", 1),
        (Block(), ["5-5", {1: LOW}, "pass"], f"Bob held {LOW} after move 1, so cannot pass on fives", 1),
        (Block(), ["5-5", {1: LOW}, (0, "5-4")], "so cannot pass on fives to give Ann the turn", 1),
        (Block(), ["5-5", {1: LOW}, {0: "5-3 3-0 3-1 3-2 4-0 4-1"}], "after move 1, so Ann cannot hold 5-3", 1),
        (Block(), ["5-5", "7-5"], "7-5 is not in this game's set", None),
        (Block(), [{1: "6-6 1-0 1-1 2-0 2-1 2-2 5-3"}], "leads, and that is Ann, so Bob cannot hold 6-6", None),
        (DrawDominoes(), ["5-5", "draw", "5-1", "1-0", "5-3"], "Bob drew on fives at move 2, so cannot hold 5-3", 2),
        (DrawDominoes(), ["5-5", "draw 6-4", "draw", "5-4", "6-4"], "Bob drew 6-4 on fives at move 2, so Ann", 2),
        (Partnership(), ["6-6", "pass", "pass", "pass", "6-1", "6-2"], "Bob passed on sixes at move 2", 2),
        (MexicanTrain(), ["12-12"], "12-12 was set out before the deal", None),
        (
            Texas42(),
            [*SIXES, "6-6", "5-4", "6-1", "6-2", "6-5", "6-3"],
            "Bob played 5-4 without following trumps at move 7",
            7,
        ),
        (
            Texas42(),
            [*SIXES, "5-5", "5-4", "5-3", "5-2", "6-1"],
            "Ann led 5-5 and not a trump at move 6, so cannot hold 6-1",
            6,
        ),
        (Texas42(), [*SIXES, "6-6", "1-0"], "holder of 1-0 speaks first, and that is Ann, so Bob cannot", None),
        (FAMILY, ["plunge", {0: LOW}], "Ann called a plunge at move 1, so cannot hold 0-0, 1-0", 1),
        (FAMILY, [{0: LOW}, "plunge"], f"Ann held {LOW} at the deal, so cannot call a plunge", None),
        (
            FAMILY,
            ["42", (0, "sevens"), "6-1", "6-2", "5-3", "4-4", "5-2", "4-3"],
            "Bob played 6-2 as the nearest to 7 pips",
            7,
        ),
        (Moon(), [{0: MOON_HAND}, "21", "draw 5-5"], "at the deal, so cannot draw 5-5", None),
        (Moon(), ["21", "draw", "discard 6-6", "sixes", "6-6"], "Ann discarded 6-6 at move 3, so cannot hold 6-6", 3),
        (
            Moon(),
            [{0: MOON_HAND}, "21", "draw", "discard", "sixes", "1-1", "2-1", "3-1", "2-2"],
            "so cannot hold 2-2",
            None,
        ),
    ],
)
def test_a_contradiction_names_the_earlier_move(game, steps, message, earlier_move):
    *before, last = steps
    tracker = table(game, *before)
    saved = tracker.to_json()
    with pytest.raises(IllegalMove, match=message) as caught:
        told(tracker, last)
    assert (caught.value.reason, caught.value.details["earlier_move"]) == ("contradiction", earlier_move)
    assert "-" not in caught.value.public
    assert tracker.to_json() == saved


def test_a_pass_is_refused_when_the_other_passes_leave_the_tile_nowhere_else():
    with pytest.raises(IllegalMove, match="Cat passed on sixes at move 3, so Dan cannot pass on sixes"):
        table(Partnership(), "6-6", "pass", "pass", "pass", hand="6-6 1-0 1-1 2-0 2-1 2-2 5-3")


@pytest.mark.parametrize(
    ("tiles", "error", "message"),
    [
        ("5-4", IllegalMove, "Bob holds 7 tiles, not 1"),
        ("0-0 1-0 1-1 2-0 2-1 2-2 2-2", IllegalMove, "2-2 is named twice"),
        ("0-0 1-0 1-1 2-0 2-1 2-2 5-5", IllegalMove, "Ann played 5-5 at move 1"),
        ("0-0 banana", InvalidNotation, "cannot read"),
        (7, InvalidNotation, r"use reveal_pips\(1, 7\)"),
    ],
)
def test_tiles_that_cannot_be_a_hand(tiles, error, message):
    with pytest.raises(error, match=message):
        table(Block(), "5-5").reveal(1, tiles)


@pytest.mark.parametrize(
    ("game", "steps", "reason", "message"),
    [
        (Block(), ["5-5", "6-3"], "does_not_match", "6-3 matches no end: they show 5"),
        (Block(), ["5-5", "draw"], "cannot_draw", "there is nothing to draw"),
        (Block(), ["5-5", (7, "5-3")], "out_of_turn", "7 is not a seat"),
        (Block(), ["5-5", (None, "5-3")], "out_of_turn", "None is not a seat"),
        (Block(hand_size=1), ["5-5", "5-3"], "hand_over", "the hand is over, so no move can be made; it cannot be .*"),
        (
            DrawDominoes(),
            ["5-5", (0, "5-3")],
            "out_of_turn",
            "Bob is to move, not Ann, and Bob would have had to draw first",
        ),
        (Texas42(), [*SIXES, "6-6", (2, "6-5")], "out_of_turn", "Bob is to move, not Cat, and Bob would have .*"),
        (Texas42(), ["31", "30"], "bid_too_low", "30 does not beat the bid of 31"),
        (MexicanTrain(), ["12-3 on her train", "3-1 on Ann's train"], "train_closed", "Ann's train is not marked.*"),
    ],
)
def test_a_move_that_the_rules_forbid_whatever_the_tiles_keeps_its_reason_and_shows_no_guess(
    game, steps, reason, message
):
    with pytest.raises(IllegalMove, match=f"^{message}$") as caught:
        table(game, *steps)
    assert caught.value.reason == reason
    assert "legal_moves" not in caught.value.details


def test_ambiguous_text_gets_the_choices():
    with pytest.raises(InvalidNotation, match=r"4-2@0 \(on the 2 of 6-2\) or 4-2@1"):
        table(AllFives(), "6-4", "6-2", "4-2")
    with pytest.raises(InvalidNotation, match="5-2@1 showing 2"):
        table(Matador(), "6-6", "3-1 left", "5-2 right")


def test_its_own_draw_and_discard_name_their_tiles():
    drawing = table(Moon(), "shoot the moon", hand=MOON_HAND)
    for tracker, move in ((drawing, "takes the widow"), (drawing.play("took the widow: 1-1"), "discard")):
        with pytest.raises(IllegalMove, match="must be named") as caught:
            tracker.play(move)
        assert caught.value.reason == "tile_needed"
    assert told(drawing, "draw 1-1", "5-5").view().hand[0] == Tile(1, 1)


def test_a_block_is_found_by_a_round_of_passes_or_by_reveals_and_later_passes_are_dropped():
    opened = table(Block(hand_size=2), "6-6")
    by_passes, by_reveals = told(opened, "pass", "pass"), told(opened, {0: "1-0"}, {1: "3-2 0-0"})
    assert not opened.play("pass").hand_over
    assert (by_passes.hand_over, by_passes.needed, by_passes.result) == (True, (0, 1), None)
    for blocked in (told(by_passes, "pass", {0: "1-0"}, {1: "3-2 0-0"}), by_reveals):
        assert (blocked.result.ending, blocked.scores, len(blocked.view().history)) == ("blocked", (4, 0), 1)
        assert [*map(str, blocked.events())] == ["Ann scores 4 for the hand", "Ann wins the hand in a block"]
        assert (blocked.play("pass").view(), blocked.play("knock", 1).events()) == (blocked.view(), ())
    with pytest.raises(IllegalMove, match="Bob passed on sixes at move 2, so cannot hold 6-1"):
        by_passes.play("6-1", 1)


@pytest.mark.parametrize(
    ("game", "needed"),
    [
        (Partnership(hand_size=1, opening="any"), (1, 3)),
        (Partnership(hand_size=1, opening="any", award="difference"), (1, 2, 3)),
        (Partnership(hand_size=1, opening="any", scoring="six_love"), ()),
        (Bergen(hand_size=1), ()),
        (AllFives(hand_size=1, target=10), ()),
        (AllFives(hand_size=1), (1,)),
    ],
)
def test_only_tiles_that_can_change_the_outcome_are_needed(game, needed):
    tracker = table(game, "5-5")
    assert tracker.needed == needed
    if needed:
        assert tracker.scores[0] == 10 * isinstance(game, AllFives)
        for step in (tracker.to_match, tracker.next_hand):
            with pytest.raises(DominoError, match="cannot be scored without the tiles of Bob") as caught:
                step()
            assert caught.value.code == "tiles_needed"
    else:
        assert tracker.result.remaining == ((),) * game.players


def test_a_total_that_is_certain_needs_no_tiles_although_nobody_knows_who_holds_which():
    game, rng = Partnership(award="all"), random.Random(0)
    state = game.start(game.deal(1))
    tracker = Tracker.start(game, game.to_move(state))
    while not game.is_over(state):
        move = rng.choice(game.legal_moves(state))
        tracker, state = tracker.play(move), game.apply(state, move)
    assert (game.result(state).ending, tracker.scores) == ("out", game.score(state))
    assert tracker.result.remaining != game.result(state).remaining


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((Solitaire(), 0), InvalidRules, "cannot be tracked"),
        ((Block, 0), InvalidRules, "needs a game"),
        ((Block(), 2), InvalidDeal, "the leader must be"),
        ((Block(), None), InvalidDeal, "the leader must be"),
        ((Block(), 0, None), DominoError, "None is not a seat"),
        ((Block(), 0, 0), InvalidDeal, "give seat 0's hand"),
        ((Block(), 0, SPECTATOR, LOW), InvalidDeal, "give the seat"),
        ((Block(), 0, 0, "6-6"), InvalidDeal, "seat 0 holds 7 tiles, not 1"),
        ((Block(), 1, 0, "6-6 1-0 1-1 2-0 2-1 2-2 5-3"), InvalidDeal, "seat 0 cannot hold 6-6"),
        ((Block(), 0, SPECTATOR, None, Standing((0,))), InvalidDeal, "1 score"),
        ((Block(), 0, SPECTATOR, None, Standing((100, 0))), InvalidDeal, "finished match"),
    ],
)
def test_a_start_that_cannot_be(arguments, error, message):
    with pytest.raises(error, match=message):
        Tracker.start(*arguments)


def test_the_next_leader_may_be_left_out_only_where_the_standing_names_one():
    assert table(AllFives(hand_size=1), "5-5", {1: "0-0"}).next_hand().to_move == 0
    with pytest.raises(InvalidDeal, match="give the leader"):
        table(Bergen(hand_size=1), "5-5").next_hand()
    with pytest.raises(DominoError, match="not over: Bob is to move"):
        table(Bergen(), "5-5").next_hand(0)


def test_a_hand_takes_only_so_many_steps_that_are_not_moves():
    blocked = table(Block(hand_size=2), "6-6", "pass", "pass", *["pass"] * 100)
    with pytest.raises(DominoError, match="at most 100"):
        blocked.play("pass")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "dominokit-match"}, "dominokit-tracker"),
        ({"version": 3}, "newer"),
        ({"seat": 5}, "hand 1 cannot begin"),
        ({"hands": []}, "at least the first hand"),
        ({"hands": [{"leader": 0, "steps": [7]}]}, "hand 1, step 1 must be text"),
        ({"hands": [{"leader": 0, "steps": ["seat 0: 5-5", "seat 1: 5-5"]}]}, "step 2 .*Ann played 5-5 at move 1"),
    ],
)
def test_saved_text_that_is_wrong_names_its_first_fault(change, message):
    with pytest.raises(InvalidRecord, match=message):
        Tracker.from_json(json.dumps(json.loads(table(Block(), "5-5").to_json()) | change))


def test_moons_bidder_may_discard_a_tile_that_was_shown_but_only_one():
    shown = table(Moon(), {0: MOON_HAND}, "21", "draw", "discard", "sixes")
    assert len(shown.possible_tiles()[0]) == 22
    assert Tile(6, 6) not in shown.possible_tiles()[1]
    assert shown.reveal(0, "1-1 6-5 6-4 6-3 6-2 6-1 5-5").to_match().steps()[2].move.tile == Tile(6, 6)
    with pytest.raises(IllegalMove, match="together"):
        shown.reveal(0, "1-1 2-2 6-4 6-3 6-2 6-1 5-5")
