"""The tracker beside real matches, told only what one viewer sees. TRACKER_RUNS=50 gives a long run."""

import json
import os
import pickle
import random

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    Block,
    HandEnded,
    IllegalMove,
    Match,
    Partnership,
    Pass,
    Play,
    Tracker,
    from_data,
    make_game,
    to_data,
)
from dominokit.bots import GreedyBot, SearchBot
from dominokit.render import to_svg, to_text
from support.example_games import Kozel
from support.games import NAMES, short
from support.paths import outside_case
from support.tracking import as_seen, following, outcome, own_tiles, told

RUNS = int(os.environ.get("TRACKER_RUNS", "1"))
TRACKED = [name for name in NAMES if name != "solitaire"]
MOST_HANDS = 2


@attrs.frozen(kw_only=True)
class DoublesFirst(Block):
    name = "doubles-first"

    def legal_moves(self, state):
        moves = super().legal_moves(state)
        return tuple(move for move in moves if isinstance(move, Play) and move.tile.is_double) or moves


@attrs.frozen(kw_only=True)
class BlanksCost(Block):
    name = "blanks-cost"

    def score(self, state):
        hands = self.locate(state).hands if self.is_over(state) else ((), ())
        return tuple(
            points + 10 * sum(not tile.low for tile in hands[1 - seat])
            for seat, points in enumerate(super().score(state))
        )


OTHERS = {
    "seven at 42": make_game("texas-42", players=7),
    "six at 42 in two sides": make_game("texas-42", players=6, partners=True),
    "four at moon": make_game("moon", players=4),
    "drawing for the centre": make_game("mexican-train", max_pip=6, hand_size=3, opening="dealt"),
    "at will": make_game("muggins", players=4, partners=True, drawing="at_will", spinner=True),
    "playing on": make_game("fives-and-threes", players=4, partners=True),
    "kozel": Kozel(players=3),
    "an overridden rule": DoublesFirst(hand_size=5),
    "an overridden score": BlanksCost(),
}


def without_remaining(events):
    return [outcome(event.result) if isinstance(event, HandEnded) else event for event in events]


def follow(game, seed, reveals=0.0):
    """Play a match at random, compare the tracker with it at each step, and return both."""
    rng, match = random.Random(seed), Match.start(game, seed)
    viewer = rng.choice([SPECTATOR, *range(game.players)])
    tracker = following(match, viewer)
    events, revealed = list(tracker.events()), []
    while True:
        before, hands = tracker, game.locate(match.state).hands
        if match.hand_over and tracker.result is None:
            if tracker.hand_over or match.results[-1].ending == "blocked":
                seat = (tracker.needed or [s for s, may in enumerate(tracker.possible_tiles()) if may != hands[s]])[0]
            tracker = tracker.reveal(seat, hands[seat])
        elif match.hand_over:
            assert outcome(tracker.result) == outcome(match.results[-1])
            assert all(shown in ((), held) for shown, held in zip(tracker.result.remaining, hands, strict=True))
            assert attrs.evolve(tracker.view(), result=match.results[-1]) == match.view(viewer)
            if match.is_over or len(match.results) == MOST_HANDS:
                break
            match = match.next_hand()
            tracker = tracker.next_hand(match.view(viewer).leader, own_tiles(match, viewer))
        elif rng.random() < reveals:
            seat = rng.randrange(game.players)
            revealed.append((match.ply, seat, hands[seat]))
            tracker = tracker.reveal(seat, hands[seat])
        else:
            view = match.view(viewer)
            # Who has drawn the centre double is not seen until it is laid.
            if view.history[-1:] and not getattr(view, "placements", True) and str(view.history[-1][1]) == "draw":
                view = attrs.evolve(view, to_move=tracker.to_move, legal_moves=tracker.view().legal_moves)
            assert (tracker.view(), tracker.scores) == (view, match.scores)
            move = rng.choice(match.legal_moves)
            report = as_seen(game, match.state, move, viewer)
            tracker, match = tracker.play(rng.choice([report, str(report)]), match.to_move), match.play(move)
        events += tracker.events()
        if rng.random() < 0.1:
            assert (tracker.undo(), tracker.undo().view()) == (before, before.view())
    assert (tracker.scores, tracker.winners, tracker.standing) == (match.scores, match.winners, match.standing)
    expected = without_remaining(match.events(viewer, since=-1))
    assert without_remaining(events) == without_remaining(tracker.events(since=-1)) == expected
    again = tracker.to_match()
    assert all(again.at(ply).view(seat).hand == tiles for ply, seat, tiles in revealed)
    return tracker, match


@pytest.mark.parametrize("name", [*TRACKED, *OTHERS])
def test_it_gives_the_viewers_view_at_every_step_and_the_true_result(name):
    game = OTHERS.get(name) or short(name)
    for seed in range(RUNS):
        tracker, match = follow(game, seed + len(name), reveals=0.1 * ((seed + len(name)) % 2))
        again = tracker.to_match()
        assert [*map(outcome, again.results)] == [*map(outcome, tracker.results)] == [*map(outcome, match.results)]
        assert without_remaining(again.events(tracker.seat, -1)) == without_remaining(match.events(tracker.seat, -1))


@pytest.mark.parametrize("name", ["muggins", "moon", "jamaican"])
def test_it_survives_json_and_pickling(name):
    for seed in range(RUNS):
        tracker, _ = follow(short(name), seed, reveals=0.05)
        for again in (Tracker.from_json(tracker.to_json().encode("utf-16")), pickle.loads(pickle.dumps(tracker))):
            assert (again, hash(again), again.to_json()) == (tracker, hash(tracker), tracker.to_json())
            assert again.to_match() == tracker.to_match()
        assert tracker != tracker.undo()


@pytest.mark.parametrize("name", ["partnership", "muggins", "mexican-train-classic", "texas-42", "moon"])
def test_naming_each_mover_stands_for_the_passes_and_waivers_left_out(name):
    game, left_out = make_game(name), 0
    for seed in range(RUNS * 2):
        rng, match = random.Random(seed), Match.start(game, seed)
        tracker = following(match)
        while not match.hand_over:
            move = rng.choice(match.legal_moves)
            if str(move) in ("pass", "waive"):
                left_out += 1
            else:
                while not tracker.hand_over and tracker.to_move == match.to_move and behind(tracker, match):
                    tracker = tracker.play("pass")  # Naming the seat to move skips nothing.
                tracker = tracker.play(as_seen(game, match.state, move, SPECTATOR), match.to_move)
                assert tracker.view().history == match.play(move).view(SPECTATOR).history
            match = match.play(move)
    assert left_out


def behind(tracker, match):
    return len(tracker.view().history) < len(match.view(SPECTATOR).history)


def test_bots_samples_pictures_and_the_wire_take_its_views_before_and_after_the_end():
    table = Tracker.start(Block(hand_size=2), 0, 0, "6-6 6-1", names=["Ann", "Bob"])
    table = told(table, "6-6", "6-3")
    assert SearchBot(0, iterations=10)(table.view()).tile == GreedyBot()(table.view()).tile == table.view().hand[0]
    for tracker in (table, table.play("6-1"), told(table, "6-1", {1: "2-0"})):
        view = tracker.view()
        assert "Ann" in to_text(view)
        assert "Ann" in to_svg(view)
        assert from_data(to_data(view)) == view
        assert view.game.view(view.game.sample(view, random.Random(0)), 0).history == view.history


@pytest.mark.parametrize("name", ["jamaican", "fives-and-threes", "texas-42-family"])
def test_a_finished_view_whose_tiles_were_not_all_shown_can_be_sampled(name):
    game, unshown = make_game(name), 0
    for seed in range(3):
        view = from_data(to_data(follow(game, seed)[0].view()))
        unshown += sum(view.hand_sizes) - sum(map(len, view.result.remaining))
        assert outcome(game.result(game.sample(view, random.Random(0)))) == outcome(view.result)
    assert unshown


def test_recorded_hands_of_42_with_the_hands_withheld():
    lines = outside_case("cases/texas42_recorded.jsonl").read_text(encoding="utf-8").splitlines()
    game, table = make_game("texas-42-tournament"), None
    for hand in map(json.loads, lines):
        goes_on = table is not None and hand["record"] == "match" and not table.is_over
        table = table.next_hand() if goes_on else Tracker.start(game, 0)
        table = table.play(f"bid {hand['bid']}", hand["bidder"]).play(f"trump {hand['trump']}", hand["bidder"])
        table = told(table, *(tile for trick in hand["tricks"] for tile in trick["tiles"]))
        assert [trick.winner for trick in table.view().tricks] == [trick["winner"] for trick in hand["tricks"]]
        assert list(table.scores) == hand["marks_after"] * 2
        dealt = game.locate(table.to_match().at(table.to_match().ply - 33).state).hands
        assert [" ".join(map(str, reversed(tiles))) for tiles in dealt] == hand["hands"]
    assert len(lines) == 14


def test_a_log_of_plays_alone_is_scored_only_once_the_tiles_are_shown():
    moves = outside_case("cases/typed_text.md").read_text(encoding="utf-8").split("```")[1].split()
    table = told(Tracker.start(Partnership(opening="any"), 0), *moves)
    assert (table.hand_over, table.result, table.scores) == (True, None, (0, 0, 0, 0))
    awards = set()
    for tile in table.possible_tiles()[table.needed[0]]:
        shown = table.reveal(table.needed[0], [tile])
        for other in shown.possible_tiles()[table.needed[1]]:
            result = shown.reveal(table.needed[1], [other]).result
            assert result.winners == (0, 2)
            awards.add(result.points[0])
    assert awards == {3, 7, 8}
    with pytest.raises(IllegalMove, match="cannot be scored without"):
        table.play(Pass())
