"""Each way for a move to be illegal: its reason code, its message and its public wording."""

import pickle

import pytest

from dominokit import (
    Bid,
    Claim,
    Clear,
    Discard,
    Draw,
    IllegalMove,
    Pass,
    Play,
    Plunge,
    Remove,
    Splash,
    Trump,
    Waive,
    make_game,
)
from support.forty_two import FOUR_TRICKS, MIXED, contract, played_high
from support.tables import dealt, play, refusal, tile

DISCREET = "That move is not allowed now"


def on(text, end=None, showing=None):
    return Play(tile(text), end, showing)


def unopened():
    return dealt("draw", "6-6 6-1 2-0", "5-4 3-0 6-5")


def line():
    """Seat 0 holds 6-1 and 2-0, and the ends show 5 and 6."""
    return play(unopened(), "6-6, 6-5@0")


def stuck(name="draw", **options):
    return play(dealt(name, "6-6 6-1", "5-4 3-0", **options), "6-6")


def foot():
    """Seat 0 holds 6-2 and 2-1, and end 2 is covered."""
    return play(dealt("chickenfoot", "6-6 6-2 2-1", "6-1 1-1 0-0"), "6-6, 6-1@2")


def trains():
    """Seat 0 holds 6-5 and 2-0, and the trains show 1, 2 and 6."""
    return play(dealt("mexican-train", "6-1 6-5 2-0", "6-2 1-1 0-0", max_pip=6), "6-1@0, 6-2@1")


def claiming():
    return play(dealt("muggins", "6-6 6-1", "5-4 3-0"), "6-6")


def auction(said="", **options):
    match = dealt("texas-42", *MIXED, **options)
    return play(match, said) if said else match


def naming(**options):
    return auction("bid 41, pass, pass, pass", **options)


def following(trump, lead, **options):
    """Seat 1 holds 6-5 6-0 5-3 5-0 4-2 3-0 0-0."""
    return play(contract(MIXED, 30, trump, first_lead="any", **options), lead)


def matador():
    """Seat 1 holds 5-2, 3-1 and 6-0, and both ends show 6."""
    return play(dealt("matador", "6-6 4-0 5-5", "5-2 3-1 6-0"), "6-6")


def first_turn(said=""):
    match = dealt("mexican-train-classic", "6-1 6-5 2-0", "6-2 1-1 0-0", max_pip=6)
    return play(match, said) if said else match


def family(said=""):
    """Seat 0 holds four doubles, and seat 1 holds one."""
    return auction(said, **make_game("texas-42-family").options)


def moon(said):
    return play(dealt("moon", *FOUR_TRICKS), said)


def row(stock, **options):
    return dealt("solitaire", "", boneyard=stock, **options)


def french():
    """Seat 1 holds 5-1, and end 0 shows a 1 whose double has not been laid."""
    hands = ("0-0 6-6 6-5 6-4 6-3 6-2 6-0", "1-0 5-5 5-4 5-3 5-2 5-1 1-1", "2-1 2-0 4-4 4-3 4-2 4-1 4-0")
    return play(dealt("french", *hands, "6-1 5-0 3-3 3-2 3-1 3-0 2-2"), "0-0, 1-0@0, 2-0@1, 3-0@2, 6-0@3")


def stock_used():
    return play(row("3-3 1-1 3-0", max_pip=3, must_remove=False), ", ".join(["draw"] * 7))


# Refusals that would give the mover's hand away.
PRIVATE = [
    (unopened, on("6-1"), "must_open", "the hand opens with the highest double"),
    (unopened, on("6-6", 0), "no_such_end", "the opening tile takes no end; you must play 6-6"),
    (unopened, on("6-6", -1), "no_such_end", "the opening tile takes no end"),
    (unopened, on("5-4"), "not_in_hand", "you do not hold 5-4"),
    (line, on("6-6", 1), "not_in_hand", "you do not hold 6-6; you must play 6-1@1"),
    (line, on("18-6", 1), "not_in_hand", "you do not hold 18-6"),
    (line, on("6-1"), "needs_end", "6-1 needs an end to go on"),
    (line, on("6-1", 0), "does_not_match", "6-1 does not match end 0, which shows 5"),
    (line, on("2-0", 1), "does_not_match", "2-0 does not match end 1, which shows 6"),
    (line, on("2-0"), "does_not_match", "2-0 matches no end: they show 5 and 6"),
    (line, on("6-1", 2), "no_such_end", "there is no end 2: the ends are 0 to 1"),
    (line, on("6-1", 3), "no_such_end", "there is no end 3"),
    (line, on("6-1", -1), "no_such_end", "there is no end -1"),
    (line, Draw(), "must_play", "you can lay a tile, so you cannot draw"),
    (line, Pass(), "must_play", "you can lay a tile, so you cannot pass"),
    (line, Claim(10), "nothing_to_claim", "there is nothing to claim"),
    (line, Waive(), "nothing_to_claim", "there is nothing to claim"),
    (line, Bid(30), "not_a_move", "bid 30 is not a move in this game"),
    (line, None, "not_a_move", "None is not a move; you must"),
    (line, "6-1@1", "not_a_move", "'6-1@1' is not a move (parse_move reads text)"),
    (stuck, Pass(), "must_draw", "you cannot pass while you may draw; you must draw"),
    (stuck, Waive(), "nothing_to_claim", "there is nothing to claim"),
    (lambda: stuck("block"), Draw(), "cannot_draw", "there is nothing to draw; you must pass"),
    (lambda: stuck(only=True), Draw(), "cannot_draw", "there is nothing to draw"),
    (lambda: play(stuck("chickenfoot"), "draw"), Draw(), "cannot_draw", "you have had your one draw"),
    (foot, on("2-1", 2), "must_cover", "6-6 must be covered first, at end 0, 1 or 3; you may play 6-2@0, 6-2@1 or"),
    (foot, on("2-1"), "must_cover", "6-6 must be covered first"),
    (foot, on("2-1", 0), "does_not_match", "2-1 does not match end 0"),
    (trains, on("2-0", 1), "train_closed", "seat 1's train is not marked"),
    (trains, on("2-0"), "train_closed", "seat 1's train is not marked"),
    (trains, on("6-5", 0), "does_not_match", "6-5 does not match end 0, which shows 1"),
    (lambda: contract(MIXED, 30, 4), on("6-6"), "must_lead_trump", "must be a trump; you may play 4-4 or 6-4"),
    (lambda: contract(MIXED, 30, 4), on("5-4"), "not_in_hand", "you do not hold 5-4"),
    (lambda: contract(MIXED, 30, 4), on("18-4"), "not_in_hand", "you do not hold 18-4"),
    (lambda: contract(MIXED, 30, 4), on("4-4", 0), "no_such_end", "42 has no ends"),
    (lambda: contract(MIXED, 30, 4), Pass(), "must_play", "a tile must be laid"),
    (lambda: contract(MIXED, 30, 4), Trump(4), "must_play", "a tile must be laid"),
    (auction, Draw(), "not_a_move", "draw is not a move in this game"),
    (lambda: following(0, "6-6"), on("6-0"), "must_follow", "6-0 is a trump, so it cannot follow sixes; you must"),
    (lambda: following(5, "3-3"), on("5-3"), "must_follow", "5-3 is a trump, so it cannot follow threes"),
    (lambda: following(0, "6-4"), on("4-2"), "must_follow", "4-2 does not follow sixes; you must play 6-5"),
    (lambda: following(4, "6-4"), on("6-5"), "must_follow", "6-5 does not follow trumps; you must play 4-2"),
    (lambda: following("none", "5-5", no_trump="doubles_apart"), on("5-3"), "must_follow", "not follow doubles"),
    (lambda: following("none", "6-4", no_trump="doubles_apart"), on("5-3"), "must_follow", "not follow sixes"),
    (
        lambda: play(contract(MIXED[3:] + MIXED[:3], 30, "none", no_trump="doubles_apart"), "6-2"),
        on("6-6"),
        "must_follow",
        "6-6 is in the suit of doubles, so it cannot follow sixes; you must play 6-4",
    ),
    (french, on("5-1", 0), "end_locked", "1-1"),
    (matador, on("6-0", 0), "does_not_match", "6-0 does not match end 0, which shows 6 and takes a 1 or a matador"),
    (lambda: play(matador(), "3-1@0, 4-0@0"), on("6-0", 0), "does_not_match", "shows 0 and takes only a matador"),
    (matador, on("5-2", 0), "needs_showing", "5-2 may lie either way round, so say whether it shows 5 or 2"),
    (matador, on("5-2", 0, 4), "needs_showing", "say whether it shows 5 or 2"),
    (matador, on("3-1", 0, 3), "no_way_round", "3-1 can lie only one way round"),
    (line, on("6-1", 1, 1), "no_way_round", "6-1 can lie only one way round"),
    (first_turn, on("6-1", 2), "first_turn", "in your first turn you may lay only on your own train"),
    (lambda: first_turn("6-1@0"), Draw(), "cannot_draw", "there is no drawing in a chain"),
    (lambda: dealt("brazilian", "1-0", "2-0", "3-0", "4-0", opening="any"), Draw(), "cannot_draw", "before the first"),
    (lambda: dealt("chickenfoot", "5-5", "1-0", opening="dealt"), on("5-5"), "must_open", "6-6, which is still to be"),
    (lambda: dealt("chickenfoot", "5-5", "1-0", opening="dealt"), Pass(), "must_draw", "you must draw"),
    (lambda: dealt("draw", "5-5 1-1", "1-0 2-0", opening="lowest_double"), on("5-5"), "must_open", "opens with 1-1"),
    (lambda: play(dealt("draw", "6-6 1-0", "6-1 2-0", drawing="at_will"), "6-6"), Pass(), "must_play", "can lay"),
    (lambda: stuck(drawing="at_will"), Pass(), "must_draw", "you cannot pass while you may draw"),
    (lambda: family("pass"), Plunge(), "too_few_doubles", "a plunge needs 4 doubles or more"),
    (lambda: family("pass"), Splash(), "too_few_doubles", "a splash needs 3 doubles or more"),
    (auction, Plunge(), "not_a_move", "plunge is not a move in this game"),
    (auction, Discard(tile("6-6")), "not_a_move", "discard 6-6 is not a move in this game"),
    (lambda: family("bid 42, pass, pass, pass, trump sevens"), on("6-6"), "must_be_nearest", "3-3 is nearer to 7 pips"),
    (lambda: contract(MIXED, 30, 4), on("6-4", None, 6), "no_such_end", "42 has no ends"),
    (lambda: moon("bid 21, draw"), Trump(6), "must_discard", "one of your tiles must be discarded first"),
    (lambda: moon("bid 21, draw"), Discard(None), "must_discard", "one of your tiles must be discarded first"),
    (lambda: moon("bid 21, draw"), Discard(tile("5-5")), "not_in_hand", "you do not hold 5-5"),
    (lambda: moon("bid 21, draw, discard 2-1, trump 6"), on("2-1"), "not_in_hand", "you do not hold 2-1"),
    (lambda: row("3-3 1-1 5-3"), Pass(), "not_a_move", "pass is not a move in this game"),
]

# Refusals whose cause the whole table can see.
OPEN = [
    (claiming, on("6-1", 0), "must_claim", "must be claimed for first; claim 5 to 20 in fives, or waive"),
    (claiming, Pass(), "must_claim", "must be claimed for first"),
    *[(claiming, Claim(n), "bad_claim", f"{n} cannot be claimed") for n in (-5, 0, 11, 12, 25)],
    (auction, Bid(29), "no_such_bid", "29 is not a bid in this game; you may pass, or bid 30 to 42"),
    (lambda: auction("bid 40"), Bid(40), "bid_too_low", "you may pass, bid 41 or bid 42"),
    (auction, Bid(43), "no_such_bid", "43 is not a bid"),
    (auction, Bid(126), "no_such_bid", "126 is not a bid"),
    (auction, Bid(84), "bid_too_high", "84 may be bid only over 42"),
    (lambda: auction("bid 42"), Bid(168), "bid_too_high", "168 may be bid only over 84; you may pass or bid 84"),
    (lambda: auction("bid 35"), Bid(35), "bid_too_low", "35 does not beat the bid of 35"),
    (lambda: auction("bid 35, pass"), Bid(31), "bid_too_low", "31 does not beat the bid of 35"),
    (lambda: auction("pass, pass, pass", all_pass="forced"), Pass(), "must_bid", "the last seat must bid"),
    (auction, on("0-0"), "must_bid_or_pass", "the auction is not over"),
    (auction, Trump(6), "must_bid_or_pass", "the auction is not over"),
    (naming, Bid(42), "must_name_trump", "the bidder must name trumps; you may say trump 0"),
    (naming, on("6-6"), "must_name_trump", "the bidder must name trumps"),
    (naming, Trump(7), "no_such_trump", "trump 7 is not played in this game"),
    (naming, Trump("nello"), "no_such_trump", "trump nello is not played in this game"),
    (lambda: naming(partners=True, nello=True), Trump("none"), "no_such_trump", "trump none is not played"),
    (lambda: naming(partners=True, nello=True), Trump(9), "no_such_trump", "trump 9 is not played"),
    (lambda: naming(partners=True, nello=True), Trump("nello"), "no_such_trump", "nello needs a bid of 42 or more"),
    (lambda: family("splash"), Splash(), "bid_too_low", "a splash stands as 126, which does not beat the bid of 126"),
    (lambda: family("plunge, pass, pass, pass"), Trump("nello"), "no_such_trump", "cannot follow a plunge or splash"),
    (lambda: family("plunge, pass, pass, pass"), Pass(), "must_name_trump", "the bidder's partner must name trumps"),
    (lambda: family("bid 41, pass, pass, pass"), Trump("sevens"), "no_such_trump", "sevens needs a bid of 42 or more"),
    (lambda: moon("pass"), Bid(8), "no_such_bid", "8 is not a bid in this game"),
    (lambda: moon("bid 21"), Trump(6), "must_draw", "the bidder must take the widow first"),
    (lambda: row("3-3 1-1 5-3"), Draw(), "must_remove", "it must be taken first; you must remove 1-1"),
    (stock_used, Draw(), "cannot_draw", "the stock is empty"),
    (lambda: row("3-3 1-1 5-3"), Remove(tile("6-6")), "not_in_row", "6-6 is not in the row"),
    (lambda: row("3-3 1-1 5-3"), Remove(tile("3-3")), "no_match", "3-3 is at an end of the row"),
    (lambda: row("3-3 1-1 5-3"), Clear(tile("5-3")), "no_match", "5-3 is at an end of the row"),
    (lambda: row("3-3 1-1 5-3"), Clear(tile("1-1")), "no_match", "no number is on all of 3-3, 1-1 and 5-3"),
    (lambda: row("3-3 3-1 1-0"), Remove(tile("3-1")), "no_match", "3-3 and 1-0 share no number"),
    (lambda: play(row("3-3 3-1 1-0 6-6"), "draw"), Remove(tile("1-0")), "no_match", "3-1 and 6-6 share no number"),
    (lambda: play(dealt("draw", "6-6", "1-0"), "6-6"), Pass(), "hand_over", "the hand is over"),
    (lambda: play(dealt("draw", "6-6", "1-0"), "6-6"), Draw(), "hand_over", "the hand is over"),
    (lambda: auction("pass, pass, pass, pass"), Pass(), "hand_over", "the hand is over"),
    (lambda: played_high(contract(MIXED, 30, 4)), Trump(4), "hand_over", "the hand is over"),
]


def name_case(value):
    return "" if callable(value) else str(value)[:20]


@pytest.mark.parametrize(("position", "move", "reason", "words"), PRIVATE, ids=name_case)
def test_a_refusal_that_names_tiles_has_a_public_wording_that_does_not(position, move, reason, words):
    error = refusal(position(), move)
    assert (error.reason, error.public) == (reason, DISCREET)
    assert words in str(error)


@pytest.mark.parametrize(("position", "move", "reason", "words"), OPEN, ids=name_case)
def test_a_refusal_with_no_secret_is_its_own_public_wording(position, move, reason, words):
    error = refusal(position(), move)
    assert (error.reason, error.public) == (reason, str(error))
    assert words in str(error)


def test_a_refusal_survives_pickling():
    error = refusal(line(), Pass())
    copy = pickle.loads(pickle.dumps(error))
    assert (str(copy), copy.move, copy.reason, copy.public) == (str(error), Pass(), "must_play", DISCREET)


@pytest.mark.parametrize(
    ("position", "move"),
    [
        (line, on("6-1", 1)),
        (stuck, Draw()),
        (lambda: stuck("block"), Pass()),
        (claiming, Claim(20)),
        (claiming, Waive()),
        (auction, Pass()),
        (auction, Bid(31)),
        (naming, Trump("doubles")),
        (lambda: row("3-3 3-1 5-3"), Clear(tile("3-1"))),
    ],
    ids=name_case,
)
def test_any_move_equal_to_a_legal_one_is_accepted(position, move):
    match = position()
    assert match.play(move).state == play(match, str(move)).state != match.state


@pytest.mark.parametrize(
    "build", [lambda: Play("6-4"), lambda: on("6-4", True), lambda: Bid("30"), lambda: Trump("sixes"), lambda: Clear(3)]
)
def test_a_move_checks_its_fields(build):
    with pytest.raises(IllegalMove) as caught:
        build()
    assert caught.value.reason == "not_a_move"


@pytest.mark.parametrize(("position", "kind"), [(stuck, Draw), (auction, Pass), (lambda: row("3-3 3-1 1-0"), Draw)])
def test_a_subclass_of_a_move_is_not_that_move(position, kind):
    assert refusal(position(), type("Other", (kind,), {})()).reason == "not_a_move"
