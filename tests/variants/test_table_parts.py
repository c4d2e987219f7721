"""Matching, drawing and shapes written by a user, which everything else then follows."""

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    AllFives,
    Block,
    Chickenfoot,
    Draw,
    DrawDominoes,
    IllegalMove,
    InvalidDeal,
    InvalidRules,
    Match,
    MexicanTrain,
    Muggins,
    Pass,
    Standing,
    Tile,
    Tracker,
)
from dominokit.analysis import possible_tiles
from dominokit.layout import (
    Award,
    Branch,
    Drawing,
    Fives,
    Goal,
    Matching,
    MatchTerms,
    Opening,
    Scoring,
    SettlementGuarantees,
    Shape,
    TrainRules,
    UntilPlayable,
)
from support.tables import ends, moves, refusal
from support.variants import NoFirstDraw, ReplaceTheCentre, TwoDraws, WildBlanks, check_everywhere, played, with_parts


@attrs.frozen
class MayKeep(Drawing):
    """One tile may be drawn at will, and need not be laid."""

    def choices(self, turn):
        return frozenset({Pass() if turn.draws else Draw()})


@attrs.frozen
class HighDoublesFork(Shape):
    def branching(self, double):
        return Branch(1, must_cover=True) if double.pip >= 3 else Branch()


@attrs.frozen
class CoverEveryDouble(Shape):
    def branching(self, double):
        return Branch(must_cover=True)


@attrs.frozen
class SecondSpins(Shape):
    def branching(self, double):
        return Branch(2, must_cover=True, opens="when_covered") if double.earlier == 1 else Branch()


@attrs.frozen
class OwnTrains(Shape):
    def train_rules(self):
        return TrainRules(first_turn="own_train")


@attrs.frozen
class ClaimedThrees(Scoring):
    def points(self, laid):
        return 0 if laid.count % 3 else laid.count

    def claimable_counts(self, highest_count):
        return range(3, highest_count + 1, 3)


SMALL = {"players": 2, "max_pip": 4, "hand_size": 4}


def test_a_wild_blank_goes_on_any_end_and_any_tile_goes_on_it():
    game = with_parts(Block, matching=WildBlanks())(hand_size=3)
    match = played(game, ["6-6 5-4 1-1", "3-0 6-0 2-1"], "6-6")
    assert moves(match).startswith("3-0@0, 6-0@0 showing 6, 6-0@0 showing 0, 3-0@1")
    assert refusal(match, attrs.evolve(match.legal_moves[0], showing=0)).reason == "no_way_round"
    match = match.play("6-0@0 showing 0")
    assert moves(match) == "1-1@0, 5-4@0 showing 5, 5-4@0 showing 4"


def test_after_two_draws_the_seat_passes():
    game = with_parts(DrawDominoes, drawing=TwoDraws())(hand_size=2)
    match = played(game, ["6-6 6-1", "5-4 3-2"], "6-6 draw draw")
    assert moves(match) == "pass"
    assert "2 draws" in str(refusal(match, Draw()))
    assert match.play("pass").to_move == 0


def test_nobody_draws_in_their_first_turn():
    game = with_parts(MexicanTrain, drawing=NoFirstDraw())(players=2, max_pip=6, hand_size=3)
    match = played(game, ["5-4 2-2 1-0", "6-3 4-4 5-5"], "", leader=0)
    assert moves(match) == "pass"
    assert refusal(match, Draw()).reason == "cannot_draw"
    assert moves(match.play("pass").play("6-3@1")) == "draw"
    assert not any(6 in (tile.high, tile.low) for tile in possible_tiles(match.play("pass").view(1))[0])


@pytest.mark.parametrize(("base", "next_seat"), [(MexicanTrain, 0), (Chickenfoot, 1)])
def test_whoever_lays_a_dealt_centre_draws_a_replacement(base, next_seat):
    game = with_parts(base, drawing=ReplaceTheCentre())(players=2, max_pip=6, hand_size=2, opening="dealt")
    match = played(game, ["6-6 6-1", "6-3 4-4"], "6-6")
    assert (match.to_move, moves(match)) == (0, "draw")
    match = match.play("draw")
    assert (match.to_move, match.view(0).hand_sizes) == (next_seat, (2, 2))
    assert Tile(6, 1) in possible_tiles(match.view(1))[0]


def test_the_tracker_holds_a_table_to_a_drawing_part():
    table = Tracker.start(with_parts(DrawDominoes, drawing=TwoDraws())(), leader=0).play("6-6").play("draw")
    with pytest.raises(IllegalMove):
        table.play("pass")
    with pytest.raises(IllegalMove):
        table.play("draw").play("draw")
    assert table.play("draw").play("pass").to_move == 0


def test_a_shape_decides_by_the_double():
    game = with_parts(Block, shape=HighDoublesFork(), opening=Opening())(hand_size=4)
    match = played(game, ["5-2 5-5 5-3 1-0", "2-2 5-1 6-6 2-0"], "5-2 2-2@1 5-5@0")
    assert (ends(match), moves(match)) == ([5, 2, 5], "5-1@0, 5-1@2")


def test_a_scoring_part_says_what_can_be_claimed():
    match = played(with_parts(Muggins, scoring=ClaimedThrees())(hand_size=2), ["5-4 1-0", "2-2 6-6"], "5-4")
    assert moves(match) == "claim 3, claim 6, claim 9, claim 12, claim 15, claim 18, claim 21, waive"
    assert match.play("claim 6").play("claim 9").scores == (0, 9)


@pytest.mark.parametrize(
    ("base", "parts", "options"),
    [
        (DrawDominoes, {"matching": WildBlanks()}, {}),
        (AllFives, {"matching": WildBlanks()}, {"spinner": True}),
        (MexicanTrain, {"matching": WildBlanks()}, {}),
        (DrawDominoes, {"drawing": TwoDraws()}, {}),
        (DrawDominoes, {"drawing": MayKeep()}, {}),
        (MexicanTrain, {"drawing": NoFirstDraw()}, {}),
        (MexicanTrain, {"drawing": ReplaceTheCentre()}, {"opening": "dealt"}),
        (Muggins, {"drawing": ReplaceTheCentre(), "scoring": ClaimedThrees()}, {}),
        (DrawDominoes, {"shape": HighDoublesFork()}, {}),
        (AllFives, {"shape": HighDoublesFork()}, {}),
        (DrawDominoes, {"shape": CoverEveryDouble()}, {}),
        (AllFives, {"shape": SecondSpins()}, {}),
        (MexicanTrain, {"shape": OwnTrains()}, {}),
    ],
    ids=str,
)
def test_everything_follows_a_user_s_part(base, parts, options):
    check_everywhere(with_parts(base, **parts)(**SMALL, **options))


@pytest.mark.parametrize(
    ("field", "base", "method", "answer", "words"),
    [
        ("matching", Matching, "exposed_pips", lambda *_: (9,), "halves of 0-0"),
        ("matching", Matching, "exposed_pips", lambda *_: 0, "a tuple"),
        ("drawing", Drawing, "choices", lambda *_: {"draw"}, r"Draw\(\) and Pass\(\)"),
        ("drawing", Drawing, "choices", lambda *_: {Pass()}, "might never end"),
        ("drawing", Drawing, "choices", lambda _, turn: {Draw()} if turn.can_lay else (), "cannot lay"),
        ("drawing", UntilPlayable, "drawable", lambda *_: 99, "up to 14"),
        ("shape", Shape, "branching", lambda *_: 2, "a Branch"),
        ("shape", Shape, "branching", lambda *_: Branch(1, opens="when_covered"), "two tips"),
        ("shape", Shape, "branching", lambda *_: Branch(10), "72 ends"),
        ("shape", Shape, "train_rules", lambda *_: True, "TrainRules"),
        ("scoring", Fives, "claimable_counts", lambda *_: None, "counts"),
        ("settlement", Award, "guarantees", lambda *_: None, "SettlementGuarantees"),
    ],
)
def test_a_wrong_answer_is_refused_when_the_game_is_built(field, base, method, answer, words):
    part = attrs.frozen(type("Wrong", (base,), {method: answer}))()
    with pytest.raises(InvalidRules, match=rf"Wrong\.{method} .*{words}"):
        with_parts(Block, **{field: part})()


def test_a_goal_of_one_s_own_can_end_the_match_in_mid_hand():
    @attrs.frozen
    class FirstToTen(Goal):
        def is_reached(self, scores, hands_played):
            return max(scores) >= 10

        def match_terms(self):
            return MatchTerms(target=10, at_once=True)

    match = played(with_parts(AllFives, goal=FirstToTen())(hand_size=2), ["5-5 1-0", "5-1 2-0"], "5-5")
    assert (match.results[0].ending, match.winners) == ("target", (0,))


@pytest.mark.parametrize("module", ["dominokit.elsewhere", "club"])
def test_guarantees_are_not_inherited_past_a_changed_rule_wherever_the_class_is_defined(module):
    def start(**methods):
        part = attrs.frozen(type("House", (Award,), {"__module__": module, **methods}))()
        return Match.start(with_parts(Block, settlement=part)(), 0, standing=Standing((-5, 0)))

    def points(self, left, winner):
        return left

    assert start(points=points).scores == (-5, 0)
    for methods in ({}, {"points": points, "guarantees": lambda _: SettlementGuarantees(never_negative=True)}):
        with pytest.raises(InvalidDeal, match="below 0"):
            start(**methods)


def test_a_subclass_may_supply_a_name_that_its_parent_reads():
    @attrs.frozen
    class WithFirst(Opening):
        def openers(self, tiles, standing):
            return [self.first]

    class ThreeTwo(WithFirst):
        first = Tile(3, 2)

    assert moves(Match.start(with_parts(Block, opening=ThreeTwo())(), 0)) == "3-2"


def test_typed_moves_and_their_events_ask_each_part_once():
    asked = []

    @attrs.frozen
    class Watching(Scoring):
        def credit_turn(self, turn):
            asked.append("turn")
            return ()

    @attrs.frozen
    class Settling(Award):
        def credit_hand(self, ended):
            asked.append("hand")
            return super().credit_hand(ended)

    game = with_parts(Block, scoring=Watching(), settlement=Settling())(hand_size=2)
    match = played(game, ["6-6 6-1", "6-2 4-4"], "6-6 6-2 6-1")
    assert match.events(SPECTATOR, since=0)
    assert match.view(0).scores == (8, 0)
    assert asked == ["turn", "turn", "turn", "hand"]
