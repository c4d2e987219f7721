"""`review`, on positions whose verdict can be worked out."""

import functools
import random

import attrs
import pytest

from dominokit import AllFives, Block, Deal, DominoError, Match, Play, Texas42, Tile, Tracker, make_game
from dominokit.analysis import Hindsight, review
from dominokit.core._engine import course_of
from support.example_games import scratch
from support.games import NAMES, steps

pytestmark = pytest.mark.once


def test_a_move_that_would_have_won_the_match_at_once_is_named():
    match = Match.start(AllFives(hand_size=3, target=10), 0, Deal.parse(["5-5 5-1 6-1", "6-5 2-1 4-4"], leader=0))
    (choice,) = review(match.play("6-1"), iterations=200)
    assert (choice.ply, choice.hand, choice.seat, str(choice.move), str(choice.better)) == (0, 1, 0, "6-1", "5-5")
    assert (choice.measure, choice.is_mistake) == ("match", True)
    assert 0 < choice.margin < choice.cost <= 1
    (choice,) = review(match.play("5-5"), iterations=200)
    assert (choice.better, choice.cost, choice.is_mistake) == (choice.move, 0, False)


@pytest.mark.parametrize(("bid", "changed"), [(41, False), (42, True)])
def test_hindsight_in_42_tells_a_lost_point_from_a_lost_result(bid, changed):
    # Seat 0 has 30 points, leads its last trump and has 1-0 left. Seat 1 can throw 5-5, and take the last trick with
    # 1-1, for one point. It throws 1-1 instead, and takes nothing.
    hands = ["6-6 6-5 6-4 6-3 6-2 6-1 1-0", "6-0 5-0 4-1 3-2 2-2 1-1 5-5"]
    moves = f"bid {bid}, pass, trump 6, 6-6, 6-0, 6-5, 5-0, 6-4, 4-1, 6-3, 3-2, 6-2, 2-2, 6-1, 1-1"
    match = Match.start(Texas42(players=2), 0, Deal.parse(hands))
    for move in moves.split(", "):
        match = match.play(move)
    call, *_, last = review(match, 1, iterations=30)
    assert (call.measure, call.hindsight) == ("match", None)
    assert (last.measure, last.hindsight) == ("bid", Hindsight(Play(Tile(5, 5)), 1, changed))
    if not changed:  # The bid is made either way, so the choice costs nothing.
        assert (last.cost, last.is_mistake) == (0, False)


def test_a_choice_has_one_verdict_whoever_else_is_judged_and_whatever_is_hidden():
    match = steps(Block(), 1, most=6)[-1]
    told = []
    choices = review(match, iterations=20, progress=lambda *counts: told.append(counts))
    assert [choice.ply for choice in choices] == [s.ply for s in match.steps() if len(match.at(s.ply).legal_moves) > 1]
    assert told == [(done, len(choices)) for done in range(len(choices) + 1)]
    own = review(match, 0, iterations=20, nodes=0)
    assert own == tuple(attrs.evolve(choice, hindsight=None) for choice in choices if choice.seat == 0)

    setup, moves = course_of(match.game.sample(match.view(0), random.Random(0)))
    twin = functools.reduce(Match.play, moves, Match.start(match.game, deal=setup.deal()))
    assert twin.view(1) != match.view(1)
    assert own == review(twin.resign(1), 0, iterations=20, nodes=0) != ()


@pytest.mark.parametrize("game", [*map(make_game, NAMES[:14]), scratch.Heavyweight()], ids=lambda game: game.name)
def test_every_game_is_reviewed(game):
    match = steps(game, 2, most=12)[-1]
    for choice in review(match, iterations=4, nodes=200):
        assert {choice.move, choice.better} <= {*match.at(choice.ply).legal_moves}
        assert 0 <= choice.cost <= 1
        assert choice.cost > choice.margin or not choice.is_mistake


def test_mistakes_say_what_would_do():
    match = Match.start(Block(), 0)
    assert review(match) == ()
    for call, why in [
        (lambda: review("match.json"), "Match.load"),
        (lambda: review(match, 2), "seat to review"),
        (lambda: review(match, iterations=0), "iterations"),
        (lambda: review(match, progress=True), "function"),
    ]:
        with pytest.raises(DominoError, match=why):
            call()


def test_of_a_tracker_only_the_seats_whose_tiles_are_known_are_judged():
    moves = ["6-1", "6-2", "2-2", "1-0", "3-0", "4-2"]
    watched = functools.reduce(Tracker.play, moves, Tracker.start(AllFives(), leader=0))
    assert review(watched, iterations=10) == ()

    own = Tracker.start(AllFives(), leader=0, seat=0, hand="6-1 2-2 3-0 5-5 2-1 4-0 3-3")
    choices = review(functools.reduce(Tracker.play, moves, own), iterations=10)
    assert [(choice.ply, choice.seat, choice.hindsight) for choice in choices] == [(ply, 0, None) for ply in (0, 2, 4)]
    assert review(watched.reveal(0, "5-5 2-1 4-0 3-3"), iterations=10) == choices


def test_a_tracker_that_was_shown_every_tile_is_reviewed_as_its_match_is():
    match = next(match for match in steps(make_game("partnership", max_pip=3, hand_size=2), 4) if match.hand_over)
    table = Tracker.start(match.game, leader=match.steps()[0].seat)
    for seat, hand in enumerate(match.deals[0].hands):
        table = table.reveal(seat, hand)
    table = functools.reduce(Tracker.play, [step.move for step in match.steps()], table)

    def exact(choices):
        return [(choice.seat, choice.move, choice.hindsight) for choice in choices]

    assert exact(review(table, iterations=4)) == exact(review(match, iterations=4)) != []


def test_the_match_of_a_tracker_is_judged_only_where_its_tiles_were_seen():
    moves = ["6-1", "6-2", "2-2", "1-0", "3-0", "4-2"]
    watched = functools.reduce(Tracker.play, moves, Tracker.start(AllFives(), leader=0))
    assert review(Match.from_json(watched.to_match().to_json()), iterations=10) == ()

    own = Tracker.start(AllFives(), leader=0, seat=0, hand="6-1 2-2 3-0 5-5 2-1 4-0 3-3")
    choices = review(functools.reduce(Tracker.play, moves, own).to_match(), iterations=10)
    assert [(choice.ply, choice.seat, choice.hindsight) for choice in choices] == [(ply, 0, None) for ply in (0, 2, 4)]
