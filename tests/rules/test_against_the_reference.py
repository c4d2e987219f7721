"""Random matches, played in step with the second statement of the rules in `reference/`."""

import random

import attrs
import pytest

from dominokit import SPECTATOR, Discard, IllegalMove, LayoutView, TrickView, make_game
from rules.reference import playing
from rules.reference.layout import FIVES
from rules.reference.options import PRESETS, rules_of
from rules.reference.standing import Standing

AWARDS = ["difference", "opponents", "all"]
ENDINGS = {"finish": ["at_once", "end_of_hand"], "block_tie": ["nobody", "lightest_tile"]}
SMALL = {"max_pip": [5, 6, 7], "hand_size": [1, 3, 4, 4]}
SEATS = [{"players": 2}, {"players": 3}, {"players": 4}]
SIDES = [*SEATS, {"players": 4, "partners": True}]
FIRST_COVERED = [{"players": players, "spinner": True, "spinner_rule": "first_covered"} for players in (2, 3)]
OPENINGS = ["any", "highest_double", "first_double", "lowest_double"]
DRAWING = {
    **SMALL,
    **ENDINGS,
    "reserve": [0, 2, 5],
    "opening": OPENINGS,
    "drawing": ["until_playable", "one", "at_will"],
}
COUNTING = {**DRAWING, "target": [20, 45], "award": AWARDS, "rounding": ["nearest", "up", "down"]}
BONUSES = {"capicua": 7, "chuchazo": 11, "premios": True, "pass_bonus": 13}
DEALT = {"opening": "dealt", "reserve": 0}
CALLS = {"partners": True, "scoring": "marks", "plunge": True, "splash": True}
PENALTIES = {"hand_size": [1, 3, 4], "reserve": [0, 0, 2], "rounds": [1, 2, 9], "double_blank": [0, 50]}
FORTY_TWO = {
    "first_bidder": ["one_blank", "rotate"],
    "auction": ["open", "one_round"],
    "all_pass": ["redeal", "forced"],
    "first_lead": ["trump", "any"],
    "follow": ["suit", "suit_or_trump"],
    "no_trump": ["off", "doubles_high", "doubles_apart"],
    "nello_doubles": ["apart", "high", "low"],
}
FULL_DEALS = ("gaple", "kozel", "telefon", "amazonense", "french")  # Their hands are never short, so they are slow.
RARE = {"plunge", "splash", "bid 42", "trump nello", "trump sevens"}
PHASES = {"draw": "drawing", "discard": "discarding", "trump": "naming_trumps", "over": "over"}

# For each game: the seatings, and the values to try of every other option.
CHOICES = {
    "all-fives": (
        [*SIDES, *FIRST_COVERED],
        {**COUNTING, "award_divisor": [5, 1], "spinner": [False, True], "first_score": [0, 10, 15]},
    ),
    "muggins": ([*SIDES, *FIRST_COVERED], {**COUNTING, "claims": [True, True, False], "spinner": [False, True]}),
    "draw": (SIDES, {**DRAWING, "target": [30], "award": AWARDS}),
    "matador": (SIDES, {**DRAWING, "target": [30], "award": AWARDS}),
    "bergen": (SIDES, {**DRAWING, "hand_bonus": [0, 1, 2], "triple_header": ["double_laid", "either"]}),
    "block": (
        [
            *({**seats, "target": 30} for seats in SIDES),
            *({**seats, "scoring": "six_love", "target": 3} for seats in SIDES),
        ],
        {**SMALL, **ENDINGS, "award": AWARDS, "opening": OPENINGS, "blank_out": [False, True]},
    ),
    "gaple": ([{"players": 4}], {"target": [30, 100, 300], "dead_blank": [0, 25, 40]}),
    "kozel": ([*SEATS, {"players": 4, "partners": False}], {"target": [30, 101], "small_loss": ["dropped", "pending"]}),
    "telefon": (
        [*SEATS, {"players": 4, "partners": False}],
        {"target": [40, 365], "award_limit": [25, 300], "spinner_rule": ["first_laid", "first_covered"]},
    ),
    "amazonense": ([{"players": 4}], {"target": [60, 200, 500]}),
    "french": ([{"players": 4}], {"target": [40, 100, 400]}),
    "cross": (SIDES, {**SMALL, **ENDINGS, "reserve": [0, 2, 5], "target": [30], "award": AWARDS}),
    "five-up": (SIDES, {**COUNTING, "target": [7, 15]}),
    "fives-and-threes": (SIDES, {**SMALL, "target": [5, 11]}),
    "partnership": (
        [
            {"target": 30},
            {"target": 40, "pass_bonus": 13},
            {"target": 400, **BONUSES},
            {"target": 400, **BONUSES, "max_pip": 3, "hand_size": 2},
            {"scoring": "six_love", "target": 2},
            {"scoring": "six_love", "key_tile": True, "max_pip": 4, "hand_size": 3},
            {"scoring": "six_love", "key_tile": True, "carry": True, "max_pip": 3, "hand_size": 2},
            {"scoring": "finish", "max_pip": 6, "hand_size": 7, "redeal_doubles": 4},
            {"scoring": "finish", "carry": True, "max_pip": 3, "hand_size": 2},
        ],
        {
            **SMALL,
            "finish": ENDINGS["finish"],
            "award": AWARDS,
            "opening": OPENINGS[:2],
            "next_leader": ["rotate", "winner", "winning_side"],
            "block_winner": ["team_total", "lowest_hand", "blocker"],
            "block_tie": ["nobody", "nobody", "lightest_tile", "leader", "blocker", "against_blocker"],
        },
    ),
    "chickenfoot": (
        [
            {"players": 2, "max_pip": 4},
            {"players": 3},
            {"players": 5},
            {"players": 8, "max_pip": 7},
            {"players": 2, "max_pip": 4, **DEALT},
            {"players": 5, **DEALT},
        ],
        {
            **PENALTIES,
            "opening": ["highest_double", "descending"],
            "dead_foot": ["blocks", "release"],
            "arms": [4, 4, 6],
        },
    ),
    "mexican-train": (
        [
            {"players": 2, "max_pip": 4},
            {"players": 3, "max_pip": 4},
            {"max_pip": 6},
            {"players": 8, "max_pip": 7},
            {"players": 2, "max_pip": 4, **DEALT},
            {"players": 3, "max_pip": 5, **DEALT},
        ],
        {**PENALTIES, "first_turn": ["any", "own_train", "chain"], "doubles": ["cover", "free"]},
    ),
    "texas-42": (
        [
            *({"players": players, "target": 150} for players in range(2, 8)),
            {"players": 2, "scoring": "marks"},
            {"players": 2, "scoring": "marks", "play_out": False},
            {"players": 6, "partners": True},
            {"players": 6, "partners": True, "scoring": "marks", "play_out": False},
            {"partners": True, "nello": True, "sevens": True},
            {"partners": True, "nello": True, "scoring": "marks"},
            {**CALLS, "sevens": True},
            {**CALLS, "nello": True, "play_out": False},
        ],
        FORTY_TWO,
    ),
    "moon": ([{"players": 3}, {"players": 4}], {"target": [3, 6, 21], "bust": [0, 8, 42]}),
    "solitaire": (
        [{"max_pip": 3}, {"max_pip": 4}, {"max_pip": 6}],
        {"goal": ["at_most_one", "exactly_one", "none_left"], "must_remove": [True, False]},
    ),
}


def pairs(tiles):
    return [(tile.high, tile.low) for tile in tiles]


def plays(trick):
    return [(seat, (tile.high, tile.low)) for seat, tile in trick]


def choose(moves, rng):
    """Choose at random, but pass often enough for auctions to stop at every level, and favour the rare contracts."""
    if (rare := [move for move in moves if str(move) in RARE]) and rng.random() < 0.5:
        return rng.choice(rare)
    return moves[0] if str(moves[0]) == "pass" and rng.random() < 0.6 else rng.choice(moves)


def check_view(view, hand, history):
    seat = view.seat
    assert pairs(view.hand) == ([] if seat is SPECTATOR else sorted(hand.hands[seat]))
    assert view.hand_sizes == tuple(map(len, hand.hands))
    assert view.boneyard_size == len(hand.boneyard)
    hidden = [(by, Discard(None) if isinstance(move, Discard) and by != seat else move) for by, move in history]
    assert view.history == tuple(hidden)
    assert attrs.astuple(view.standing, recurse=False) == hand.standing
    assert view.to_move == (hand.seat if hand.moves() else None)
    assert list(map(str, view.legal_moves)) == (hand.moves() if seat == hand.seat else [])
    so_far = tuple(map(sum, zip(hand.standing.scores, hand.points, strict=True)))
    assert view.scores == (so_far if hand.moves() else hand.outcome().standing.scores)
    if isinstance(view, LayoutView):
        check_layout(view, hand)
    elif isinstance(view, TrickView):
        check_tricks(view, hand)
    else:
        assert (pairs(view.row), pairs(view.turned)) == (hand.row, hand.laid)
        assert view.phase == ("playing" if hand.moves() else "over")


def check_tricks(view, hand):
    assert (view.leader, view.bid, view.bidder) == (hand.leader, hand.bid, hand.bidder)
    assert (view.trump, view.sitting_out, view.taken) == (hand.trump, hand.sitting_out, tuple(hand.taken))
    assert [(plays(trick.plays), trick.winner, trick.points) for trick in view.tricks] == hand.tricks
    assert plays(view.trick) == hand.trick
    assert view.winning == (max(hand.trick, key=lambda play: hand.strength(play[1]))[0] if hand.trick else None)
    if hand.trump != "sevens":
        led = hand.led() if hand.trick else None
        assert view.led == (hand.trump if led == "trumps" else led)
    word = [*hand.moves(), "over"][0].split()[0]
    assert view.phase == ("bidding" if hand.to_speak else PHASES.get(word, "playing"))


def check_layout(view, hand):
    laid = pairs(placement.tile for placement in view.placements)
    assert laid == hand.laid
    assert [(end.pip, laid[end.placement]) for end in view.ends] == hand.ends
    assert [end.id for end in view.ends if end.must_cover] == hand.binding()
    assert {end.owner for end in view.ends if end.marked} == hand.marked
    assert pairs(placement.tile for placement in view.placements if placement.spinner) == hand.spinners
    assert (view.leader, view.drawable, view.claiming) == (hand.leader, hand.drawable(), bool(hand.claimants))
    assert view.phase == ("over" if hand.ending else "claiming" if hand.claimants else "playing")
    if hand.rules.name in FIVES:
        assert view.count == hand.count()


def check_hand(game, state, hand, rng):
    """Play one hand on both, and return the engine's result."""
    history = []
    while True:
        moves = game.legal_moves(state)
        assert list(map(str, moves)) == hand.moves(), history
        assert game.score(state) == tuple(hand.points), history
        if not moves or rng.random() < 0.15:
            check_view(game.view(state, rng.choice([SPECTATOR, *range(game.players)])), hand, history)
            other = rng.choice(game.all_moves)
            if other not in moves:
                with pytest.raises(IllegalMove):
                    game.apply(state, other)
        if not moves:
            break
        assert game.to_move(state) == hand.seat, history
        history.append((hand.seat, choose(moves, rng)))
        state = game.apply(state, history[-1][1])
        hand.play(str(history[-1][1]))
    result, places = game.result(state), game.locate(state)
    standing = attrs.astuple(result.standing, recurse=False)
    assert (result.ending, result.winners, result.points, standing) == hand.outcome()
    assert list(map(pairs, result.remaining)) == list(map(pairs, places.hands)) == list(map(sorted, hand.hands))
    assert (pairs(places.boneyard), pairs(places.played)) == (hand.boneyard, hand.laid)
    return result


def check_match(name, options, seed, most_hands):
    game, rules, rng = make_game(name, **options), rules_of(name, **options), random.Random(seed)
    standing, expected = None, Standing((0,) * rules.players)
    while expected.winners is None and expected.hands_played < most_hands:
        hand = playing.start(rules, seed, expected)
        standing = check_hand(game, game.start(game.deal(seed, standing), standing), hand, rng).standing
        expected = hand.outcome().standing


def check_options(name, seeds):
    seatings, values = CHOICES[name]
    for seed in seeds:
        rng = random.Random(f"{name} {seed}")
        options = {option: rng.choice(choices) for option, choices in values.items()} | seatings[seed % len(seatings)]
        print(name, options, seed)
        check_match(name, options, seed, most_hands=6)


@pytest.mark.parametrize("name", CHOICES)
def test_mixed_options_play_as_the_reference_does(name):
    check_options(name, range(36))


@pytest.mark.parametrize("name", [*CHOICES, *PRESETS])
def test_defaults_and_presets_play_as_the_reference_does(name):
    check_match(name, {}, seed=1, most_hands=4)


@pytest.mark.parametrize(
    "name",
    [
        "all-fives-spinner",
        "muggins",
        "five-up",
        "chickenfoot",
        "mexican-train",
        "mexican-train-classic",
        "matador",
        "solitaire",
    ],
)
def test_the_largest_set_plays_as_the_reference_does(name):
    check_match(name, {"max_pip": 18} | ({} if name == "solitaire" else {"hand_size": 25}), seed=2, most_hands=1)


@pytest.mark.once
@pytest.mark.parametrize("name", CHOICES)
def test_many_more_mixed_options_play_as_the_reference_does(name):
    check_options(name, range(36, 100 if name in FULL_DEALS else 200))
