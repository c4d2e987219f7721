"""Totals called out, corrections, misdeals, rulings, comments and joining in mid-hand."""

import json
import pickle
import random

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    AllFives,
    Block,
    Chickenfoot,
    DominoError,
    DrawDominoes,
    IllegalMove,
    InvalidDeal,
    InvalidRecord,
    InvalidRules,
    Match,
    MatchEnded,
    Partnership,
    Position,
    Scored,
    Standing,
    Step,
    Texas42,
    Tile,
    Tracker,
    make_game,
    parse_tiles,
)
from dominokit.analysis import possible_tiles, tile_odds
from dominokit.tracking._door import tracked_moves
from support.games import NAMES
from support.tracking import as_seen, following, outcome, told

PLAYERS = ["Ann", "Bob", "Cat", "Dan"]


def table(game, *steps, standing=None):
    return told(Tracker.start(game, 0, standing=standing, names=PLAYERS[: game.players]), *steps)


def played_out(game, seed):
    rng, match = random.Random(seed), Match.start(game, seed)
    tracker = following(match)
    while not match.hand_over:
        move = rng.choice(match.legal_moves)
        tracker, match = tracker.play(as_seen(game, match.state, move, SPECTATOR)), match.play(move)
    while not tracker.hand_over:
        tracker = tracker.play("pass")
    return tracker, match


def texts(tracker):
    return [str(step.move) for step in tracker.steps()]


def test_a_total_scores_the_hand_and_leaves_the_tiles_unknown():
    out = table(DrawDominoes(hand_size=3), "5-5", "5-1", "5-2", "draw", "6-1", "2-2")
    scored = out.reveal_pips(1, 10)
    assert (out.needed, scored.needed, scored.scores, scored.result.remaining) == ((1,), (), (10, 0), ((), ()))
    assert [(event.points, event.terms) for event in scored.events() if isinstance(event, Scored)] == [(10, ())]
    assert sum(tile.pips for tile in scored.to_match().results[0].remaining[1]) == 10


def test_a_total_that_no_deal_gives_is_refused_with_its_cause():
    passed = table(Block(hand_size=2), "6-6", "pass", "6-0")
    with pytest.raises(IllegalMove, match="Bob passed on sixes at move 2, so cannot have 20 pips on 2 tiles"):
        passed.reveal_pips(1, 20)
    with pytest.raises(IllegalMove, match="do not add up to that, so Bob cannot have 99 pips"):
        passed.reveal_pips(1, 99)
    for total in (-1, "10", 1.5, None):
        with pytest.raises(DominoError, match="the total of the pips"):
            passed.reveal_pips(1, total)


def test_a_total_called_in_mid_hand_binds_the_later_moves():
    called = table(Block(hand_size=2), "5-5").reveal_pips(1, 6)
    assert called.play("5-0").possible_tiles()[1] == (Tile(1, 0),)
    with pytest.raises(IllegalMove, match="Bob held 6 pips after move 1, so cannot hold 5-2"):
        called.play("5-2")


def test_a_seat_stays_needed_only_while_the_score_depends_on_more_than_its_pips():
    game = Chickenfoot(hand_size=2, double_blank=50, arms=4)
    out = table(game, "6-6", "draw", "pass", "6-1")
    assert out.reveal_pips(1, 10).needed == (1,)  # It may hold 0-0.
    assert out.reveal_pips(1, 25).scores == (0, 25)  # Without a six, two tiles make 19 at most.


@pytest.mark.parametrize("name", ["mexican-train", "kozel", "dominican", "telefon"])
def test_every_seats_pips_give_the_true_result(name):
    game = make_game(name)
    tracker, match = played_out(game, 1)
    for seat, tiles in enumerate(game.locate(match.state).hands):
        tracker = tracker.reveal_pips(seat, sum(tile.pips for tile in tiles))
    assert outcome(tracker.result) == outcome(match.results[0])


def test_the_last_total_follows_from_the_others_when_every_tile_was_dealt():
    game = Partnership()
    tracker, match = next(pair for seed in range(50) if len((pair := played_out(game, seed))[0].needed) == 4)
    for seat, tiles in enumerate(game.locate(match.state).hands[:3]):
        tracker = tracker.reveal_pips(seat, sum(tile.pips for tile in tiles))
    assert outcome(tracker.result) == outcome(match.results[0])


def test_a_correction_keeps_what_followed_and_can_be_undone():
    wrong = table(AllFives(), "5-5", "5-1").with_comment("hasty").play("5-3", 0).adjust(1, 7, "ruling")
    right = wrong.correct(1, "5-0")
    assert right == table(AllFives(), "5-5", "5-0").with_comment("hasty").play("5-3", 0).adjust(1, 7, "ruling")
    assert (wrong.scores, right.scores) == ((10, 7), (10, 17))
    assert right.undo() == right.play("3-3").undo().undo() == wrong


def test_after_a_correction_a_tile_stays_against_its_number_though_the_ends_change_places():
    assert texts(table(AllFives(), "5-4", "5-2").correct(0, "6-5")) == ["6-5", "5-2@1"]


def test_a_correction_in_an_earlier_hand_reaches_the_totals_now():
    second = table(AllFives(hand_size=1), "6-3", {1: "0-0"}).next_hand().play("2-1")
    assert (second.scores, second.correct(0, "6-4").scores) == ((0, 0), (10, 0))


@pytest.mark.parametrize(
    ("steps", "ply", "move", "entry", "later"),
    [
        (["5-5", "5-1", "1-3"], 1, "5-2", "Ann: 3-1@0", 2),
        (["5-5", "5-1", "5-2", {1: "0-0 1-0 1-1 2-0 3-0 5-4"}], 2, "5-4", "Bob holds 0-0 1-0 1-1 2-0 3-0 5-4", 3),
        (["5-5", "draw", "5-1"], 1, "5-2", "Bob: 5-1@0", 2),
    ],
)
def test_a_correction_that_spoils_a_later_entry_names_it(steps, ply, move, entry, later):
    with pytest.raises(IllegalMove, match=entry) as caught:
        table(AllFives(), *steps).correct(ply, move)
    assert (caught.value.reason, caught.value.details["ply"]) == ("contradiction", later)


def test_only_a_move_can_be_corrected():
    with pytest.raises(DominoError, match=r"Bob has 30 pips\) is not a move"):
        table(AllFives(), "5-5").reveal_pips(1, 30).correct(1, "5-1")
    with pytest.raises(DominoError, match="the ply of a move must be"):
        table(AllFives(), "5-5").correct(1, "5-1")


def test_a_misdeal_drops_the_hand_and_its_points_but_not_earlier_hands_or_rulings():
    second = table(AllFives(hand_size=2), "5-5", "5-1", "5-2", {1: "0-0"}).next_hand().play("6-4")
    again = second.adjust(1, 3, "ruling").misdeal(1)
    assert (second.scores, again.scores, again.to_move, len(again.results)) == ((20, 0), (10, 3), 1, 1)
    assert [step.hand for step in again.play("6-4").steps()] == [1, 1, 1, 2]
    assert texts(again.play("6-4").to_match()) == ["5-5", "5-1@0", "5-2@1", "6-4"]
    with pytest.raises(DominoError, match="too late for a misdeal"):
        second.undo().undo().misdeal()
    with pytest.raises(InvalidDeal, match="give seat 0's hand"):
        Tracker.start(AllFives(hand_size=1), 0, 0, "6-6").misdeal()


def test_an_adjustment_goes_to_the_side_and_may_take_it_below_zero():
    fined = table(Partnership(), "6-6").adjust(3, -10, "table talk")
    assert fined.scores == fined.view().scores == (0, -10, 0, -10)
    assert fined.events() == (Scored(3, -10, "table talk", (1, 3)),)
    with pytest.raises(DominoError, match="to_json") as caught:
        fined.to_match()
    assert caught.value.code == "adjusted"
    assert table(Texas42(), "bid 30").adjust(2, 5, "ruling").play("pass").to_match().scores == (0, 0, 5, 0)


def test_an_adjustment_counts_towards_the_target_from_then_on():
    game = AllFives(hand_size=3, target=20)
    assert table(game, "5-5").adjust(1, 10, "ruling").play("5-0").winners == (1,)
    assert table(game, "5-5").adjust(0, -5, "misplay").play("5-0").play("0-0").scores == (15, 10)
    at_once = table(game, "5-5").adjust(0, 10, "ruling")
    assert (at_once.result.ending, at_once.events()[-1]) == ("target", MatchEnded((0,), (20, 0)))
    assert table(game).adjust(1, 20, "forfeit").winners == (1,)
    with pytest.raises(DominoError, match="the match is over"):
        at_once.adjust(0, -10, "second thoughts")


def test_an_adjustment_leaves_the_points_of_earlier_moves_as_they_were():
    game = AllFives(hand_size=2, first_score=10)
    ruled = table(game, "4-1").adjust(0, 3, "ruling").play("4-4").play("6-1")  # The 5 came before Ann had points.
    assert ruled.scores == ruled.view().scores == (3, 0)
    beyond = table(AllFives(hand_size=3, target=20), "5-5").adjust(0, -10, "misplay").play("5-0").play("0-0")
    assert beyond.adjust(1, 5, "ruling").view().scores == (10, 15)


def test_a_position_can_be_adjusted_below_zero_and_still_be_sampled():
    view = Tracker.from_position("block; table 6-6; hands 6-1 / ?; turn 0", 0).adjust(1, -5, "misplay").view()
    assert view.game.view(view.game.sample(view, random.Random(0)), 0).scores == (0, -5)


def test_an_adjustment_after_a_hand_leaves_its_points_and_can_end_the_match():
    scored = table(Block(hand_size=1, target=20), "6-6", {1: "5-4"})
    assert scored.adjust(1, 4, "ruling").next_hand(0).scores == (9, 4)
    won = scored.adjust(0, 11, "ruling")
    assert (won.result.points, won.winners, won.events()[-1]) == ((9, 0), (0,), MatchEnded((0,), (20, 0)))


@pytest.mark.parametrize("arguments", [(2, 5, "x"), (0, 1.5, "x"), (0, 10**9, "x"), (0, 5, " "), (0, 5, None)])
def test_an_adjustment_that_cannot_be_read_is_refused(arguments):
    with pytest.raises(DominoError, match=r"must be|needs a reason"):
        table(Block()).adjust(*arguments)


def test_steps_and_comments_are_as_in_a_match():
    tracker = table(Partnership(), "6-6").with_comment("forced").play("6-1", 2).reveal_pips(1, 30).with_comment("late")
    assert [(step.ply, step.seat, str(step.move), step.comment) for step in tracker.steps()] == [
        (0, 0, "6-6", "forced"),
        (1, 1, "pass", None),
        (1, 2, "6-1@0", "late"),
    ]
    assert [step.comment for step in tracker.to_match().steps()] == ["forced", None, "late"]
    assert tracker.at(1).steps() == (Step(0, 0, tracker.steps()[0].move, 1, "forced"),)
    with pytest.raises(DominoError, match="no move has been made"):
        tracker.at(0).with_comment("early")


def test_a_resignation_ends_the_match_as_it_would_a_match():
    tracker = table(AllFives(), "5-5").resign(0)
    match = tracker.to_match()
    assert (tracker.winners, tracker.standing, tracker.view()) == ((1,), match.standing, match.view(SPECTATOR))
    assert tracker.events() == match.events(SPECTATOR)
    with pytest.raises(IllegalMove, match="the match is over"):
        tracker.play("5-1")


def an_evening():
    steps = [Tracker.start(AllFives(hand_size=2), 0, 0, "5-5 5-2", names=PLAYERS[:2], tags={"Event": "Club night"})]
    for step in (
        lambda table: table.play("5-5").with_comment("the best {there} is"),
        lambda table: table.adjust(1, -5, 'said "five",\nand left'),
        lambda table: table.misdeal(0, "6-4 6-1"),
        lambda table: table.play("6-4"),
        lambda table: table.play("4-4"),
        lambda table: table.play("6-1"),
        lambda table: table.reveal_pips(1, 7),
        lambda table: table.adjust(0, 5, "ruling"),
        lambda table: table.next_hand(1, "0-0 1-1"),
        lambda table: table.resign(1),
    ):
        steps.append(step(steps[-1]))
    return steps


def test_every_kind_of_step_is_saved_and_can_be_undone():
    steps = an_evening()
    last = Tracker.from_json(steps[-1].to_json())
    assert last.events(since=-1) == tuple(event for step in steps for event in step.events())
    for ply, step in reversed([*enumerate(steps)]):
        for again in (last, steps[-1].at(ply), Tracker.from_json(step.to_json()), pickle.loads(pickle.dumps(step))):
            assert (again, again.view(), again.needed) == (step, step.view(), step.needed)
        last = last.undo() if ply else last


def test_a_record_is_in_the_first_version_unless_it_needs_the_second():
    plain = table(AllFives(), "5-5")
    newer = (plain.with_comment("x"), plain.with_tags(a="b"), plain.misdeal(), plain.reveal_pips(1, 30))
    remembering = table(AllFives(), standing=Standing((0, 0), memory={"pot": 3}))
    assert [json.loads(each.to_json())["version"] for each in (plain, *newer, remembering)] == [1, 2, 2, 2, 2, 2]
    assert Tracker.from_json(remembering.to_json()).standing.memory == {"pot": 3}


@pytest.mark.parametrize(
    ("hand", "message"),
    [
        ({"leader": 0, "steps": ["seat 1 has 999 pips"]}, "step 1 .*do not add up"),
        ({"leader": 0, "steps": ["seat 0: 5-5"], "comments": {"2": "x"}}, "comments must be"),
        ({"leader": 0, "steps": ["seat 0: 5-5"], "comments": {"1": 7}}, "step 1 .*must be text"),
        ({"position": "hands 6-6 / 6-6", "steps": []}, "hand 1's position"),
    ],
)
def test_a_record_with_a_wrong_new_entry_names_it(hand, message):
    with pytest.raises(InvalidRecord, match=message):
        Tracker.from_json(json.dumps(json.loads(table(Block()).to_json()) | {"hands": [hand]}))


def test_a_review_is_told_whose_tiles_were_known():
    def known(tracker):
        return [(move.is_known, move.all_known) for move in tracked_moves(tracker)]

    out = table(Block(hand_size=2), "6-6", "6-1", "6-2")
    assert known(out) == [(True, False), (False, False), (True, False)]
    assert known(out.reveal(1, "0-0")) == [(True, True)] * 3
    # Either of Bob's last tiles may be the first that he drew, but only the second can be 6-1.
    drew = table(DrawDominoes(hand_size=2), "6-6", "draw", "draw", "6-1", "6-2", {1: "0-0 2-0 3-0"})
    assert [is_known for is_known, _ in known(drew)] == [True, False, True, True, True]


def test_joining_a_table_in_mid_hand():
    text = "all-fives; table 5-5 5-0 4-0; hands 6-5 0-0 / 4-1 ?; scores 85 90; turn 0"
    tracker = Tracker.from_position(text, 0, names=PLAYERS[:2])
    assert (tracker.view().hand, tracker.scores, tracker.steps()) == (parse_tiles("0-0 6-5"), (85, 90), ())
    assert told(tracker, "6-5").scores == (95, 90)
    with pytest.raises(IllegalMove, match="Bob held 4-1 at the start, so cannot draw on sixes and fours"):
        told(tracker, "6-5", "draw")
    with pytest.raises(IllegalMove, match="5-0 had been played before"):
        tracker.play("5-0")
    with pytest.raises(InvalidDeal, match="give those of seat 1"):
        Tracker.from_position(text, 1)
    with pytest.raises(InvalidRules, match="cannot be tracked"):
        Tracker.from_position("solitaire; row 3-3 1-1 5-3; boneyard 6-6 4-0")


def test_a_boneyard_that_the_position_gives_is_drawn_in_order():
    rest = "? " * 20
    tracker = Tracker.from_position(f"draw; table 6-6; hands 1-0 2-0 / ? ? ?; boneyard ? 6-1 {rest}; turn 0")
    assert Tile(6, 1) not in tracker.possible_tiles()[1]
    assert Tile(6, 1) in told(tracker, "draw", "draw").possible_tiles()[0]
    with pytest.raises(IllegalMove, match="gave the boneyard's tiles"):
        tracker.play("draw 6-1")


@pytest.mark.parametrize("name", [name for name in NAMES if name != "solitaire"])
def test_from_any_position_samples_inference_and_the_tracker_agree_with_the_true_hand(name):
    game, rng = make_game(name), random.Random(name)
    game = attrs.evolve(game, max_pip=6, hand_size=4) if len(game.tiles) > 28 else game
    states = [game.start(game.deal(len(name)))]
    while not game.is_over(states[-1]):
        states.append(game.apply(states[-1], rng.choice(game.legal_moves(states[-1]))))
    seat = rng.randrange(game.players)
    match = Match.from_position(Position.of(game, rng.choice(states[:-1])), 0)
    tracker = Tracker.from_position(Position.of_view(match.view(seat)), seat)
    while not match.hand_over:
        view, hands = match.view(seat), game.locate(match.state).hands
        assert tracker.view() == view
        if match.ply % 5 == 0:
            assert game.view(game.sample(view, rng), seat) == view
            assert possible_tiles(view) == tracker.possible_tiles() == tuple(map(tuple, tile_odds(view)))
            assert all(set(hand) <= set(tiles) for hand, tiles in zip(hands, possible_tiles(view), strict=True))
        move = rng.choice(match.legal_moves)
        tracker, match = tracker.play(as_seen(game, match.state, move, seat)), match.play(move)
    tracker = told(tracker, dict(enumerate(game.locate(match.state).hands)))
    assert outcome(tracker.result) == outcome(match.results[0]) == outcome(tracker.to_match().results[0])
    assert Tracker.from_json(tracker.to_json()) == tracker


@pytest.mark.parametrize(
    ("last", "known"),
    [
        (lambda tracker: tracker.reveal_pips(1, 7), [True, False, True]),
        (lambda tracker: tracker.reveal(1, "4-3"), [True, True, True]),
    ],
    ids=["called", "shown"],
)
def test_the_match_of_a_tracker_says_whose_tiles_were_seen(last, known):
    match = last(table(Block(hand_size=2), "5-5", "5-1", "5-2@1")).to_match()
    assert [move.is_known for move in tracked_moves(Match.from_json(match.to_json()))] == known


def test_the_match_of_a_tracker_knows_the_draws_of_its_seat():
    tracker = Tracker.start(DrawDominoes(hand_size=2), 0, seat=1, hand="1-0 2-0")
    match = tracker.play("6-6").play("draw 3-0").play("draw 6-1").play("6-1").to_match()
    assert [move.is_known for move in tracked_moves(match)] == [False, True, True, True]


def test_a_users_own_tag_named_tracked_hides_no_tile():
    match = Match.start(Block(), 1, tags={"tracked": "by Ann"})
    assert tracked_moves(match.play(match.legal_moves[0]))[0].is_known
