"""Memory between hands, open duties, locks, limits, chosen sets and counts, as a user's parts reach them."""

import random

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    AllFives,
    Block,
    Deal,
    DrawDominoes,
    InvalidDeal,
    InvalidRules,
    Match,
    MexicanTrain,
    Muggins,
    Pass,
    Play,
    Standing,
    Tile,
    Tracker,
)
from dominokit.analysis import position_key, possible_tiles
from dominokit.layout import (
    Alike,
    AnyDouble,
    Award,
    Credit,
    DoubleUnlocks,
    Fives,
    Limit,
    Opening,
    Penalties,
    Rounds,
    Scoring,
    Spinners,
    Tip,
    recall,
)
from support.tables import ends, moves, refusal
from support.variants import check_everywhere, played, with_parts


@attrs.frozen
class MostZeros(Rounds):
    """Level totals are won by the seat with more hands at zero."""

    def memory_after(self, outcome):
        zeros = recall(outcome.standing, "zeros", (0,) * len(outcome.points))
        return {"zeros": tuple(had + (points == 0) for had, points in zip(zeros, outcome.points, strict=True))}

    def check_memory(self, standing):
        recall(standing, "zeros", (0,) * len(standing.scores))

    def winners_at(self, standing, sides, low_wins):
        level = super().winners_at(standing, sides, low_wins)
        if level is None:
            return None
        zeros = recall(standing, "zeros", (0,) * len(standing.scores))
        return tuple(seat for seat in level if zeros[seat] == max(zeros[other] for other in level))


def trains(rounds):
    return with_parts(MexicanTrain, goal=MostZeros(rounds))(players=2, max_pip=6, hand_size=1)


def test_in_mexican_train_level_totals_go_to_the_seat_with_more_hands_at_zero():
    match = played(trains(3), ["6-1", "2-1"], "6-1@0", leader=0)
    match = match.next_hand(Deal.parse(["5-1", "2-1"], leader=0)).play("5-1@0")
    assert (match.scores, match.standing.memory) == ((0, 6), {"zeros": (2, 0)})
    match = match.next_hand(Deal.parse(["5-1", "4-1"], leader=1)).play("4-1@1")
    assert (match.scores, match.winners) == ((6, 6), (0,))


@pytest.mark.parametrize("zeros", [3, (1,), (-1, 0)])
def test_a_memory_that_a_part_cannot_read_is_refused_before_the_hand(zeros):
    with pytest.raises(InvalidDeal, match="'zeros' must be 2 numbers"):
        Match.start(trains(3), 0, standing=Standing((0, 0), memory={"zeros": zeros}))


def test_entries_stay_until_they_are_replaced_or_forgotten():
    @attrs.frozen
    class Notes(Alike):
        def memory_after(self, outcome):
            return {"old": None, outcome.ending: outcome.last_tile.pips}

    game = with_parts(Block, matching=Notes())(hand_size=1)
    match = played(game, ["6-6", "1-0"], "6-6", standing=Standing((0, 0), memory={"old": 1, "kept": (2, 3)}))
    assert match.standing.memory == {"kept": (2, 3), "out": 12}


def test_a_scoring_part_reads_the_memory_and_the_ends():
    @attrs.frozen
    class Lucky(Scoring):
        def credit_turn(self, turn):
            yield Credit(turn.seat, turn.ends.count(Tip(recall(turn.standing, "lucky", 0), "half")), "lucky")

    standing = Standing((0, 0), memory={"lucky": 4})
    game = with_parts(Block, scoring=Lucky())(hand_size=2)
    assert played(game, ["6-6 1-0", "6-4 6-2"], "6-6 6-4@0", standing=standing).scores == (0, 1)


def test_who_won_the_lead_tells_positions_apart():
    @attrs.frozen
    class FiveTakesLead(Opening):
        def wins_lead(self, tile):
            return tile == Tile(5, 5)

        def leader_from(self, outcome):
            return outcome.lead_won_by

    game = with_parts(Block, opening=FiveTakesLead())(hand_size=3)
    one = played(game, ["5-5 4-1 3-3", "5-4 5-1 2-2"], "5-5 5-4@0 4-1@0 5-1@1", leader=0)
    other = played(game, ["5-4 5-1 3-3", "5-5 4-1 2-2"], "5-4 5-5@0 5-1@0 4-1@1", leader=0)
    assert (one.standing.leader, other.standing.leader) == (0, 1)
    assert position_key(game, one.state) != position_key(game, other.state)


LATER = Standing((0, 0, 0), 1, leader=1)


def any_double(*hands):
    game = with_parts(Block, opening=AnyDouble(Tile(6, 6)))(players=3, hand_size=2)
    return played(game, hands, "", standing=LATER)


def test_the_duty_to_open_with_a_double_goes_round_and_a_pass_shows_no_double():
    match = any_double("6-1 5-5", "6-2 6-3", "1-1 4-4")
    assert (match.to_move, moves(match)) == (1, "pass")
    assert "opens with a double" in str(refusal(match, Play(Tile(6, 2))))
    match = match.play("pass")
    assert (match.to_move, moves(match)) == (2, "1-1, 4-4")
    assert refusal(match, Pass()).reason == "must_play"
    assert not any(tile.is_double for tile in possible_tiles(match.view(0))[1])


def test_if_nobody_holds_a_double_the_leader_opens_with_any_tile():
    match = any_double("6-1 5-0", "6-2 6-3", "1-0 4-0").play("pass").play("pass").play("pass")
    assert (match.to_move, moves(match)) == (1, "6-2, 6-3")
    assert match.game.view(match.game.sample(match.view(0), random.Random(0)), 0) == match.view(0)


def test_a_locked_end_takes_only_its_key_and_a_pass_shows_only_that():
    game = with_parts(Block, matching=DoubleUnlocks(), opening=Opening())(hand_size=3)
    match = played(game, ["5-3 3-3 1-0", "3-1 5-4 2-0"], "5-3", leader=0)
    assert ([end.locked for end in match.view(0).ends], moves(match)) == ([True, True], "pass")
    error = refusal(match, Play(Tile(3, 1), 1))
    assert (error.reason, error.details["key"]) == ("end_locked", "3-3")
    match = match.play("pass")
    assert {Tile(5, 5), Tile(5, 4)} & set(possible_tiles(match.view(0))[1]) == {Tile(5, 4)}
    match = match.play("3-3")
    assert ([end.locked for end in match.view(0).ends], moves(match)) == ([True, False], "3-1@1")


def test_locks_can_block_a_hand_in_which_tiles_match():
    game = with_parts(Block, matching=DoubleUnlocks(), opening=Opening())(hand_size=2)
    assert played(game, ["5-3 3-0", "3-1 5-4"], "5-3", leader=0).results[0].ending == "blocked"


@pytest.mark.parametrize(("had", "winners"), [((0, 7, 0), None), ((3, 8, 0), (0, 2)), ((0, 8, 0), (0,))])
def test_at_a_limit_the_lowest_total_wins_and_level_seats_share(had, winners):
    game = with_parts(Block, settlement=Penalties(), goal=Limit(10))(players=3, hand_size=1)
    assert played(game, ["6-6", "2-0", "2-1"], "6-6", standing=Standing(had)).winners == winners


def test_a_tile_that_is_left_out_is_nowhere():
    game = with_parts(DrawDominoes, left_out="0-0 6-5")()
    gone, view = {Tile(0, 0), Tile(6, 5)}, Match.start(game, 1).view(SPECTATOR)
    assert (len(game.tiles), view.boneyard_size) == (26, 12)
    assert not gone & {getattr(move, "tile", None) for move in game.all_moves}
    for seed in range(20):
        places = game.locate(game.sample(view, random.Random(seed)))
        assert not gone & {*places.boneyard, *places.hands[0], *places.hands[1]}
    with pytest.raises(InvalidDeal, match="0-0 is not in"):
        played(attrs.evolve(game, hand_size=1), ["0-0", "6-6"], "")


@pytest.mark.parametrize("base", [AllFives, Muggins])
def test_the_first_double_to_be_covered_on_both_sides_can_be_the_spinner(base):
    options = {"spinner": True, "spinner_rule": "first_covered", "hand_size": 4}
    game = base(**options, **({"claims": False} if base is Muggins else {}))
    match = played(game, ["5-4 4-0 3-0 2-2", "5-5 0-0 6-0 1-1"], "5-4 5-5 4-0 0-0", leader=0)
    assert not any(laid.spinner for laid in match.view(0).placements)
    match = match.play("3-0")
    assert [str(laid.tile) for laid in match.view(0).placements if laid.spinner] == ["0-0"]
    assert (ends(match), moves(match), match.view(0).count) == ([5, 3, 0, 0], "6-0@2, 6-0@3", 13)
    with pytest.raises(InvalidRules, match="needs a spinner"):
        base(spinner_rule="first_covered")


def test_a_second_covered_double_does_not_spin():
    game = AllFives(spinner=True, spinner_rule="first_covered", hand_size=4)
    assert len(ends(played(game, ["5-4 4-0 3-0 2-2", "5-5 0-0 5-1 1-1"], "5-4 5-5 4-0 0-0 3-0 5-1", leader=0))) == 4


@attrs.frozen
class TipsCount(Fives):
    """A spinner's tips count as soon as they open, and a lone double counts once."""

    def end_count(self, tip):
        return tip.pip if tip.kind == "bare" else super().end_count(tip)

    def opening_count(self, tile):
        return tile.high if tile.is_double else tile.pips


def test_a_scoring_part_counts_the_ends_its_own_way():
    game = with_parts(AllFives, scoring=TipsCount())(spinner=True, hand_size=3)
    match = played(game, ["5-5 5-2 1-0", "5-3 6-6 4-4"], "5-5 5-3@0 5-2@1", leader=0)
    assert (match.view(0).count, match.scores) == (3 + 2 + 5 + 5, (5 + 15, 0))


def test_a_tracker_needs_no_more_tiles_for_a_part_that_remembers():
    game = with_parts(Block, goal=MostZeros(3), settlement=Award("all"))(players=4, max_pip=3, hand_size=1)
    table = Tracker.start(game, 0).play("3-3")
    plain = Tracker.start(with_parts(Block, settlement=Award("all"))(**game.options), 0).play("3-3")
    assert table.needed == plain.needed


@pytest.mark.parametrize(
    ("base", "parts"),
    [
        (MexicanTrain, {"goal": MostZeros(2), "matching": DoubleUnlocks(), "left_out": "1-1"}),
        (DrawDominoes, {"matching": DoubleUnlocks(), "left_out": "0-0"}),
        (Muggins, {"scoring": TipsCount(claims=True), "shape": Spinners(first_covered=True)}),
    ],
    ids=str,
)
def test_everything_follows(base, parts):
    check_everywhere(with_parts(base, **parts)(players=2, max_pip=4, hand_size=4))


@pytest.mark.parametrize(
    ("field", "base", "method", "answer"),
    [
        ("matching", Alike, "unlocked_by", 3),
        ("matching", Alike, "memory_after", None),
        ("matching", Alike, "memory_after", {"half": 0.5}),
        ("opening", Opening, "allowed_openers", ["6-6"]),
        ("opening", Opening, "leader_from", 7),
        ("scoring", Fives, "end_count", -1),
        ("settlement", Award, "hand_values", (1,)),
        ("settlement", Award, "memory_from_tiles", [1]),
        ("goal", MostZeros, "winners_at", 0),
    ],
)
def test_a_wrong_answer_names_the_part_and_the_method(field, base, method, answer):
    part = attrs.frozen(type("Wrong", (base,), {method: lambda *_: answer}))(*[1][: base is MostZeros])
    with pytest.raises(InvalidRules, match=rf"Wrong\.{method} must"):
        played(with_parts(Block, **{field: part})(hand_size=2), ["6-6 1-0", "2-2 3-3"], "6-6").results  # noqa: B018


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"goal": Limit()}, "won by the lowest score"),
        ({"left_out": "9-9"}, "left_out has 9-9"),
        ({"left_out": "0-0", "hand_size": 14}, "need 28 tiles, but max_pip=6 without 0-0 gives 27"),
    ],
)
def test_parts_that_clash_are_refused(parts, words):
    with pytest.raises(InvalidRules, match=words):
        with_parts(Block, **parts)()


def test_a_part_is_told_who_laid_the_last_tile():
    @attrs.frozen
    class NotesTheBlocker(Rounds):
        def memory_after(self, outcome):
            return {"blocker": outcome.last_seat, "pips": outcome.last_tile.pips}

    match = played(with_parts(Block, goal=NotesTheBlocker(3))(hand_size=2), ["6-6 1-0", "6-5 3-3"], "6-6, 6-5")
    assert match.results[-1].standing.memory == {"blocker": 1, "pips": 11}
