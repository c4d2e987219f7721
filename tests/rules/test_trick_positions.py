"""Positions of 42, Moon and Solitaire: what their fields mean, and which are impossible."""

import contextlib
import random
from itertools import product

import pytest

from dominokit import SPECTATOR, InvalidDeal, InvalidNotation, Match, Position, Tile, TrickWon, make_game
from dominokit.bots import GreedyBot, SearchBot, solve
from support.tables import moves, play

ENDING = {
    "bid": "31 by 0",
    "trump": "5",
    "taken": "19 6 0 0",
    "trick": "6-4",
    "hands": "5-0 6-1 / 4-4 / 6-2 3-3 / 2-1 0-0",
    "turn": "2",
}
UNKNOWN = " / ".join(["? ? ? ? ? ? ?"] * 4)


def ending(game="texas-42-tournament", **changes):
    return "; ".join([game, *(f"{name} {text}" for name, text in (ENDING | changes).items() if text is not None)])


def test_an_ending_is_played_out_from_its_open_trick():
    match = Match.from_position(ending())
    view = match.view(2)
    assert (view.trick, view.led, view.winning, view.history) == (((1, Tile(6, 4)),), 6, 1, ())
    assert moves(match) == "6-2"
    match = play(match, "6-2, 0-0, 6-1")
    assert match.events(SPECTATOR)[-1] == TrickWon(1, 11, (Tile(6, 4), Tile(6, 2), Tile(0, 0), Tile(6, 1)))
    match = play(match, "4-4, 3-3, 2-1, 5-0")
    assert (match.view(0).taken, match.scores) == ((25, 17, 0, 0), (0, 1, 0, 1))


def test_the_solver_and_the_bots_work_from_a_position():
    match = Match.from_position(ending())
    assert solve(match.game, match.state).value == 19 + 6
    match = play(match, "6-2")
    for bot in (GreedyBot(), SearchBot(1, iterations=8)):
        assert bot(match.view(3)) in match.legal_moves


@pytest.mark.parametrize(
    "changes", [{"trump": "fives"}, {"trump": "Five"}, {"bid": "thirty-one by seat 0"}, {"taken": "19, 6"}]
)
def test_fields_are_read_as_moves_are(changes):
    assert Position.parse(ending(**changes)) == Position.parse(ending())


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (ending(taken="19 7 0 0"), "taken: the points add up to 26, but they must make 25"),
        (ending(taken="20 5"), "taken: no sharing of 5 finished tricks, with 3-2, 4-1 and 5-5 in them, gives 20 5"),
        (ending(taken="9 9 4 3"), "taken: no sharing"),  # Whoever took the 5-5 has 11 or more.
        # The 5 is five tricks, and the one trick left has no room for five counters.
        ("texas-42 players=2; bid 30 by 0; trump 1; hands 1-1 / 2-2; taken 36 5", "taken: no sharing"),
        (ending(played="6-6 6-5"), "played: it leaves out 1-0, 1-1"),
        (ending(hands="? ? / ? / 6-2 3-3 / ? ?", played="6-6"), "played: it leaves out 19 tiles"),
        (ending(taken="26 -1 0 0"), "taken: give a number, 0 or more"),
        (ending(turn="3"), "hands: seat 3 holds 2 and the trick has 1 tile, so seat 1 must hold 2 tiles, not 1"),
        (ending(trick="6-4 6-3 6-0 1-1"), "trick: 4 tiles finish a trick"),
        (ending(bid="29 by 0"), "bid: 29 is not a bid"),
        (ending(bid="31 by 4"), "bid: there is no seat 4"),
        (ending(bid=None), "bid: it is needed beside trump"),
        (ending(trump=None), "trump: it must be named"),
        (ending(trump="nello"), "trump: trump nello is not played"),
        (ending("texas-42-family", trump="nello"), "trump: nello cannot be named after a bid of 31"),
        (ending("texas-42-family", bid="42 by 0"), "taken: these points would have ended the hand"),
        (ending(called=""), "called: no plunge or splash"),
        (ending(turn="-"), "turn: the hand cannot be over"),
        (ending(boneyard="1-1"), "boneyard: 0 tiles must be left face down, not 1"),
        (f"texas-42; hands {UNKNOWN}; bid 168 by 0; turn 1", "turn: the auction is over"),
        (f"texas-42; hands {UNKNOWN}; passed 1; turn 1", "passed: neither"),
        (f"texas-42-tournament; hands {UNKNOWN}; bid 30 by 3; turn 1", "leader: each seat speaks once"),
        (f"texas-42-family; hands {UNKNOWN}; turn -", "turn: the hand cannot be over with no bid"),
        (f"texas-42; hands {UNKNOWN[2:]}; played 0-0", "hands: trumps are not named, so seat 0 must hold 7"),
        ("texas-42 players=2; bid 30 by 0; trump 1; hands 1-1 / 2-2; taken 6 0", "taken: .* must make 41"),
        ("solitaire; row 1-1; boneyard 2-2; turn -", "turn: the game is not over"),
    ],
)
def test_an_impossible_position_is_refused_by_its_field(text, why):
    with pytest.raises(InvalidDeal, match=f"^{why}"):
        Position.parse(text)


def test_the_points_taken_are_exactly_those_that_some_sharing_of_the_tricks_gives():
    # Each of five tricks goes to a side, and each of the three counters that are out of play lies in one of them.
    possible = {
        tricks + sum(count for count, trick in zip((5, 5, 10), places, strict=True) if trick < tricks)
        for tricks in range(6)
        for places in product(range(5), repeat=3)
    }
    accepted = set()
    for points in range(26):
        with contextlib.suppress(InvalidDeal):
            Position.parse(ending(taken=f"{points} {25 - points}"))
            accepted.add(points)
    assert accepted == possible != set(range(26))


@pytest.mark.parametrize("changes", [{"bid": "31"}, {"bid": "lots by 0"}, {"trump": "spades"}])
def test_an_unreadable_field_is_named(changes):
    with pytest.raises(InvalidNotation, match=f"^{next(iter(changes))}: "):
        Position.parse(ending(**changes))


@pytest.mark.parametrize(
    ("name", "options"),
    [("texas-42-family", {"auction": "open"}), ("texas-42-family", {}), ("texas-42", {"players": 3}), ("moon", {})],
)
def test_every_moment_of_a_hand_has_the_same_moves_as_its_position(name, options):
    game, rng = make_game(name, **options), random.Random(0)
    for seed in range(12):
        state = game.start(game.deal(seed))
        for _ in range(40 if seed < 2 else 9):
            twin, legal = Position.parse(str(Position.of(game, state))).state(), game.legal_moves(state)
            assert (game.legal_moves(twin), game.result(twin)) == (legal, game.result(state))
            if not legal:
                break
            move = rng.choice([*legal[:2], legal[-1]])
            state = game.apply(state, move)
            assert Position.of(game, game.apply(twin, move)) == Position.of(game, state)


def test_only_the_bidder_of_moon_knows_its_discard_in_a_position():
    match = Match.start(make_game("moon"), seed=1).play("bid 21").play("draw")
    bidder, discard = match.to_move, match.legal_moves[0]
    match = Match.from_position(match.play(discard).position)
    assert str(discard.tile) in match.view(bidder).start
    assert str(discard.tile) not in repr(match.view((bidder + 1) % 3).start)


def test_solitaire_goes_on_from_any_row():
    match = Match.from_position("solitaire; row 3-3 1-1 5-3; boneyard 6-6 4-0")
    assert moves(match) == "remove 1-1"
    assert solve(match.game, match.state).value == -4
    match = play(match, "remove 1-1, draw, draw")
    assert (match.scores, match.winners) == ((4,), ())
    assert Match.from_position("solitaire; row 3-3 1-1 5-3").play("remove 1-1").scores == (2,)
