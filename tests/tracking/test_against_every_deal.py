"""The tracker beside a list of every deal that agrees. TRACKER_RUNS=50 gives a long run."""

import os
import random
from itertools import permutations

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    Chickenfoot,
    Deal,
    Discard,
    DominoError,
    IllegalMove,
    Match,
    MexicanTrain,
    Pass,
    Play,
    Standing,
    Tile,
    layout,
    make_game,
)
from support.games import shares
from support.tracking import as_seen, following, outcome
from support.variants import NoFirstDraw, Perverse, ReplaceTheCentre, TwoDraws, WildBlanks, variant, with_parts

pytestmark = pytest.mark.once
RUNS = int(os.environ.get("TRACKER_RUNS", "1"))


@attrs.frozen
class TwoOpeners(layout.Opening):
    draws_for_opener = True

    def openers(self, tiles, standing):
        return [tiles[4], tiles[2]]


def small(name, players=2, hand_size=2, drawn=None, **options):
    """Build a game with the ten tiles of a double-three set, of which few can be drawn."""
    if drawn is not None:
        options["reserve"] = 10 - players * hand_size - drawn - (name == "mexican-train")
    return make_game(name, players=players, max_pip=3, hand_size=hand_size, **options)


SMALL = {
    "block": small("block", hand_size=3),
    "three at block": small("block", 3, opening="lowest_double", block_tie="lightest_tile"),
    "one tile": small("block", 3, hand_size=1),
    "draw": small("draw", drawn=2),
    "one draw": small("all-fives", drawn=2, drawing="one"),
    "at will": small("bergen", drawn=2, drawing="at_will"),
    "muggins": small("muggins", drawn=1, target=5),
    "matador": small("matador", drawn=1),
    "chickenfoot": small("chickenfoot", hand_size=3, drawn=1),
    "dealt centre": small("chickenfoot", hand_size=4, opening="dealt"),
    "trains": small("mexican-train", hand_size=3, drawn=1),
    "chains": small("mexican-train", hand_size=3, drawn=0, first_turn="chain", doubles="free"),
    "own train": small("mexican-train", 3, drawn=1, first_turn="own_train", doubles="free"),
    "dealt trains": small("mexican-train", hand_size=4, opening="dealt", first_turn="chain"),
    "pairs": small("partnership", 4, award="all", opening="any"),
    "brazilian": small("brazilian", 4, redeal_doubles=0, opening="any"),
    "dominican": small("dominican", 4, target=50),
    "play on": small("fives-and-threes", 4, partners=True),
    "own settlement": variant(max_pip=3, hand_size=3, settlement=Perverse()),
    "own opening": variant(max_pip=3, hand_size=4, opening=TwoOpeners(), drawing=layout.UntilPlayable()),
    "wild blanks": variant(max_pip=3, hand_size=3, matching=WildBlanks()),
    "two draws": variant(max_pip=3, hand_size=3, drawing=TwoDraws()),
    "no first draw": with_parts(MexicanTrain, drawing=NoFirstDraw(reserve=2))(players=2, max_pip=3, hand_size=3),
    "replacement": with_parts(Chickenfoot, drawing=ReplaceTheCentre())(max_pip=3, hand_size=4, opening="dealt"),
    "costly blank": small("chickenfoot", hand_size=3, drawn=1, double_blank=50),
    "no blank": small("block", 3, hand_size=2, blank_out=True),
    "any double": variant(max_pip=3, hand_size=2, opening=layout.AnyDouble(Tile(3, 3)), goal=layout.Rounds(2)),
    "gaple": small("gaple", 4),
    "kozel": small("kozel", drawn=2),
    "telefon": small("telefon", drawn=2),
    "amazonense": small("amazonense", 4),
    "french": small("french", 4),
    "locks": variant(max_pip=3, hand_size=4, matching=layout.DoubleUnlocks()),
    "cross": small("cross", hand_size=3, drawn=1),
}
IN_A_LATER_HAND = {"any double", "amazonense", "french"}  # Its leader is to open with a double.


def every_start(match, viewer):
    """List the first state of every deal that the viewer cannot tell from this one."""
    game, view = match.game, match.view(viewer)
    hidden = [tile for tile in game.tiles if tile not in (*view.hand, *game.locate(match.state).played)]
    states = []
    for *hands, rest in shares(hidden, [size for seat, size in enumerate(view.hand_sizes) if seat != viewer]):
        if viewer is not SPECTATOR:
            hands.insert(viewer, view.hand)
        for first in permutations(rest, view.drawable):
            try:
                states.append(
                    game.start(Deal(hands, [*first, *(t for t in rest if t not in first)], view.leader), view.standing)
                )
            except DominoError:
                break
    return states


def continuations(game, states, viewer):
    """Map each report that some deal allows to the states that it leaves."""
    after = {}
    for state in states:
        if game.is_over(state) and game.result(state).ending == "blocked":
            after.setdefault(Pass(), []).append(state)
        for move in game.legal_moves(state):
            after.setdefault(as_seen(game, state, move, viewer), []).append(game.apply(state, move))
    return after


def accepts(step, *arguments):
    try:
        step(*arguments)
    except IllegalMove:
        return False
    return True


def wander(tracker, states, rng):
    """Take random steps to the end of the hand, and compare all that the tracker says with the list."""
    game, viewer = tracker.game, tracker.seat
    reports = [*game.all_moves, Discard(None), *(f"draw {tile}" for tile in game.tiles)]
    while True:
        hands = [game.locate(state).hands for state in states]
        assert [*map(set, tracker.possible_tiles())] == [set().union(*held) for held in zip(*hands, strict=True)]
        assert tracker.hand_over == all(map(game.is_over, states))
        outcomes = {outcome(game.result(state)) for state in states}
        assert outcome(tracker.result) == (next(iter(outcomes)) if len(outcomes) == 1 else None)
        assert bool(tracker.needed) == (tracker.hand_over and tracker.result is None)
        after = continuations(game, states, viewer)
        is_own = not tracker.hand_over and tracker.to_move == viewer
        for report in reports:
            if is_own or not (isinstance(report, str) or (isinstance(report, Discard) and report.tile)):
                assert accepts(tracker.play, report) == (report in after), (report, tracker.to_json())
        seat = rng.choice(tracker.needed or range(game.players))
        may_hold = {held[seat] for held in hands}
        for _ in range(5):
            tiles = tuple(sorted(rng.sample(tracker.possible_tiles()[seat], len(hands[0][seat]))))
            assert accepts(tracker.reveal, seat, tiles) == (tiles in may_hold), (seat, tiles, tracker.to_json())
        totals = [sum(tile.pips for tile in held[seat]) for held in hands]
        for total in rng.sample(range(max(totals) + 3), 3):
            assert accepts(tracker.reveal_pips, seat, total) == (total in totals), (seat, total, tracker.to_json())
        if tracker.result:
            return
        if len(set(totals)) > 1 and rng.random() < (0.7 if tracker.hand_over else 0.1):
            total = rng.choice(totals)
            tracker = tracker.reveal_pips(seat, total)
            states = [state for state, own in zip(states, totals, strict=True) if own == total]
        elif tracker.hand_over or rng.random() < 0.1:
            tiles = rng.choice(hands)[seat]
            tracker = tracker.reveal(seat, tiles)
            states = [state for state, held in zip(states, hands, strict=True) if held[seat] == tiles]
        else:
            report = rng.choice(sorted(after, key=str))
            tracker, states = tracker.play(report), after[report]


@pytest.mark.parametrize("name", SMALL)
def test_a_layout_move_is_accepted_exactly_when_some_deal_allows_it(name):
    game = SMALL[name]
    for run in range(RUNS):
        viewer = SPECTATOR if run % 5 == 4 or name == "block" else run % game.players
        standing = Standing((0,) * game.players, 1, 0) if name in IN_A_LATER_HAND else None
        match = Match.start(game, run, standing=standing)
        states = every_start(match, viewer)
        for seed in range(2):
            wander(following(match, viewer), states, random.Random(run * 2 + seed))


def every_ending(match, viewer):
    """List the states, as late in the hand as this one, of every deal that the viewer cannot tell from it."""
    game, places, steps = match.game, match.game.locate(match.state), match.steps()
    start, states = game.locate(match.at(0).state), []
    taker = next((step.seat for step in steps if isinstance(step.move, Discard)), None)
    others = [seat for seat in range(game.players) if seat != viewer]
    hidden = [tile for seat in others for tile in places.hands[seat]] + [*places.boneyard] * (taker != viewer)
    for *left, rest in shares(hidden, [len(places.hands[seat]) for seat in others]):
        hands, boneyard = list(start.hands), start.boneyard if taker == viewer else rest
        for seat, tiles in zip(others, left, strict=True):
            hands[seat] = [*tiles, *(step.move.tile for step in steps if step.seat == seat and type(step.move) is Play)]
        try:
            state = game.start(Deal(hands, boneyard, steps[0].seat))
            for step in steps:
                state = game.apply(state, Discard(rest[0]) if type(step.move) is Discard and rest else step.move)
        except DominoError:
            continue
        states.append(state)
    return states


@pytest.mark.parametrize(
    ("name", "options", "left", "calls"),
    [
        ("texas-42", {}, 9, ""),
        ("texas-42", {"follow": "suit_or_trump", "no_trump": "doubles_apart"}, 9, ""),
        ("texas-42-family", {"play_out": True}, 9, "plunge splash"),
        ("moon", {}, 10, ""),
    ],
)
def test_a_tile_in_a_trick_is_accepted_exactly_when_some_deal_allows_it(name, options, left, calls):
    game, checked = make_game(name, **options), 0
    for run in range(RUNS * 2):
        rng, viewer, match = random.Random(run), run % game.players, Match.start(game, run)
        tracker = following(match, viewer)
        while not match.hand_over and sum(match.view(viewer).hand_sizes) > left:
            modest = [move for move in match.legal_moves if getattr(move, "points", 0) < 33 or not calls]
            move = rng.choice([move for move in modest if str(move) in calls.split()] or modest or match.legal_moves)
            tracker, match = tracker.play(as_seen(game, match.state, move, viewer)), match.play(move)
        if not match.hand_over:
            wander(tracker, every_ending(match, viewer), rng)
            checked += 1
    assert checked
