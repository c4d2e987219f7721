"""Layout parts, and ways of combining them, that no built-in game uses."""

from typing import Annotated, Any, Literal

import attrs
import pytest

from dominokit import Block, Deal, InvalidRules, Match, Standing
from dominokit.layout import (
    AnyTile,
    Award,
    Cross,
    DescendingDouble,
    DrawOne,
    Fives,
    FixedBonus,
    HighestDouble,
    Laid,
    LayoutGame,
    LayoutRules,
    Line,
    MatchingEnds,
    NoAward,
    NoDrawing,
    NoPoints,
    Penalties,
    Rounds,
    Scoring,
    Settlement,
    Span,
    Spinners,
    Target,
    Trains,
    UntilPlayable,
)
from support.tables import ends, moves, outcome, play, points, result, seen

PLAIN = {"opening": AnyTile(), "shape": Line(), "drawing": NoDrawing(), "settlement": Award()}


def game_of(**parts):
    @attrs.frozen(kw_only=True)
    class HouseGame(LayoutGame):
        name = "house"
        players: int = 2

        def rules(self):
            return LayoutRules(**{"players": 2, "hand_size": 1, **PLAIN, **parts})

    return HouseGame()


def start(*hands, scores=(0, 0), **parts):
    game = game_of(hand_size=len(hands[0].split()), **parts)
    return Match.start(game, 0, Deal.parse(hands), Standing(scores))


def answering(base, **answers):
    """Make a part of which one method always gives the same answer."""
    ((method, answer),) = answers.items()
    return attrs.frozen(type("Wrong", (base,), {method: lambda *_: answer}))()


def test_the_parts_have_the_commonest_defaults():
    assert LayoutRules(players=2, hand_size=7, **PLAIN).goal == Target(100, "at_once", exact=False, love=False)
    assert len(game_of().tiles) == 28
    assert (Award(), FixedBonus(), Penalties()) == (Award("difference", 1, 1), FixedBonus(1), Penalties(0))
    assert (UntilPlayable(), DrawOne()) == (UntilPlayable(0), DrawOne(0))
    assert (Fives(), MatchingEnds()) == (Fives(1, claims=False), MatchingEnds("double_laid"))


def test_a_cross_is_covered_on_four_sides_first_and_later_doubles_do_not_branch():
    match = start("6-6 6-2 6-4 1-0", "6-1 6-3 1-1 2-1", shape=Cross(), opening=HighestDouble())
    match = play(match, "6-6, 6-1@0")
    assert (seen(match).shape, moves(match)) == ("cross", "6-2@1, 6-4@1, 6-2@2, 6-4@2, 6-2@3, 6-4@3")
    match = play(match, "6-2@1, 6-3@2, 6-4@3, 1-1@0")
    assert (ends(match), moves(match)) == ([1, 2, 3, 4], "1-0@0")
    assert {getattr(move, "end", None) for move in match.game.all_moves} == {None, 0, 1, 2, 3}


def test_a_scoring_part_is_told_how_the_table_looks():
    looks = []

    @attrs.frozen
    class Watching(Scoring):
        def points(self, laid):
            looks.append(laid)
            return 0

    play(start("6-6 4-2 4-4", "6-2 6-4 1-0", scoring=Watching()), "6-6, 6-2@0, 4-2@0, 6-4@1, 4-4@0")
    no = dict.fromkeys(["is_double", "is_opening", "goes_out", "ends_match", "double_showing"], False)
    assert looks == [
        Laid(count=count, **no | dict.fromkeys(yes.split(), True))
        for count, yes in [
            (12, "is_double is_opening ends_match double_showing"),
            (14, "double_showing"),
            (16, "double_showing"),
            (8, "ends_match"),
            (12, "is_double goes_out ends_match double_showing"),
        ]
    ]


def test_a_spinner_at_an_end_is_a_double_showing():
    match = start("6-6 4-2 1-0", "6-2 6-4 2-0", shape=Spinners(), scoring=MatchingEnds("either"))
    assert points(match, "6-6, 6-2@0, 4-2@0, 6-4@0") == [2, 0, 0, 3]


@pytest.mark.parametrize("answer", [-1, None, 1.5])
def test_a_part_must_answer_with_whole_numbers_of_0_or_more(answer):
    for method, part in [
        ("points", {"scoring": answering(Scoring, points=answer)}),
        ("cost", {"settlement": answering(Award, cost=answer)}),
    ]:
        with pytest.raises(InvalidRules, match=rf"Wrong\.{method} must give whole numbers, 0 or more"):
            result(play(start("6-6", "1-0", **part), "6-6"))


@pytest.mark.parametrize("answer", [None, 1.5])
def test_a_settlement_must_answer_with_whole_numbers(answer):
    with pytest.raises(InvalidRules, match=r"Wrong\.points must give whole numbers"):
        result(play(start("6-6", "1-0", settlement=answering(Settlement, points=[0, answer])), "6-6"))


@pytest.mark.parametrize("answer", [5, (5,), (5, 0, 0)])
def test_a_settlement_must_answer_for_each_side(answer):
    with pytest.raises(InvalidRules, match="must give a number for each side"):
        result(play(start("6-6", "1-0", settlement=answering(Settlement, points=answer)), "6-6"))


def test_a_game_in_which_nothing_scores_may_be_played_for_rounds():
    assert play(start("6-6", "1-0", settlement=NoAward(), goal=Rounds(1)), "6-6").winners == (0, 1)


def test_an_exact_target_must_end_the_match_at_once():
    with pytest.raises(InvalidRules, match="use finish='at_once'"):
        Target(exact=True, finish="end_of_hand")


def test_a_settlement_of_ones_own_sets_the_cost_of_a_tile_and_the_points():
    @attrs.frozen
    class ByTiles(Settlement):
        def cost(self, tile):
            return 7

        def points(self, left, winner):
            return (sum(left), 1) if winner == 0 else (0, 0)

    assert outcome(play(start("6-6 1-0", "2-0 3-0", settlement=ByTiles()), "6-6")) == ("blocked", (0,), (21, 1))


@pytest.mark.parametrize(("left", "points"), [("4-0", 0), ("5-0", 3), ("6-5", 3)])
def test_an_award_rounds_halves_up_and_then_divides_down(left, points):
    assert play(start("6-6", left, settlement=Award(round_to=10, divisor=3)), "6-6").scores == (points, 0)


@pytest.mark.parametrize(("before", "after"), [(4, 9), (5, 10), (6, 6)])
def test_an_award_cannot_pass_an_exact_target(before, after):
    match = start("6-6", "5-0", scores=(before, 0), settlement=Award(), goal=Target(10, exact=True))
    assert play(match, "6-6").scores == (after, 0)


def test_rounds_go_to_the_highest_total_where_points_are_good():
    assert play(start("6-6", "5-0", scores=(0, 4), settlement=Award(), goal=Rounds(1)), "6-6").winners == (0,)


def test_after_a_descending_double_the_winner_may_lead():
    match = play(start("6-1", "5-0", opening=DescendingDouble("winner")), "6-1@1")
    assert result(match).standing.leader == 0


@pytest.mark.parametrize("shape", [Spinners(every=True), Trains()])
def test_the_claims_reach_the_highest_count_of_any_shape(shape):
    game = game_of(shape=shape, opening=DescendingDouble(), scoring=Fives(claims=True))
    highest = 12 + 10 + 8 if shape == Trains() else 12 + 10 + 8 + 6 + 4 + 2
    assert game.all_moves[-2].points >= highest - highest % 5


class Unhashable(Scoring):
    __hash__ = None

    def points(self, laid):
        return 0


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"shape": Trains()}, "Trains start from a centre double"),
        ({"settlement": Penalties()}, "this settlement counts against; use Rounds"),
        ({"settlement": NoAward()}, "nothing scores"),
        ({"settlement": FixedBonus(0)}, "nothing scores"),
        ({"scoring": Scoring()}, "Scoring must define points"),
        ({"settlement": Settlement()}, "Settlement must define points"),
        ({"scoring": Unhashable()}, "Unhashable must be hashable"),
        ({"shape": Line}, "shape must be a Shape"),
        ({"players": 3}, "must return a LayoutRules with players=self.players"),
    ],
)
def test_parts_that_clash_are_refused(parts, words):
    with pytest.raises(InvalidRules, match=words):
        game_of(**parts)


@pytest.mark.parametrize("field", ["round_to", "divisor"])
def test_a_part_checks_its_fields(field):
    assert getattr(Award(**{field: 100}), field) == 100
    for value in (0, 101):
        with pytest.raises(InvalidRules, match=f"{field} must be a whole number from 1 to 100"):
            Award(**{field: value})


def test_no_points_scores_nothing():
    laid = Laid(count=10, is_double=True, is_opening=True, goes_out=True, ends_match=True, double_showing=True)
    assert NoPoints().points(laid) == 0


def test_a_subclass_that_declares_options_needs_the_decorator():
    class Renamed(Block):
        name: str = "renamed"
        _note: str = "private"
        hint: str

    class Undecorated(Block):
        bonus: int = 3

    assert Renamed().options == Block().options
    with pytest.raises(InvalidRules, match="Undecorated declares options, so it needs @attrs"):
        Undecorated()


@pytest.mark.parametrize(
    ("hint", "good", "bad", "words"),
    [
        (int, -3, 2.0, "must be a whole number"),
        (str, "any", 3, "must be text"),
        (bool, False, 0, "must be True or False"),
        (Literal[1, True, "one"], True, 0, "must be 1, True or 'one'"),
        (Annotated[int, Span(2, 5)] | None, None, 6, "must be 2 to 5 or None"),
        (Annotated[int, Span(3, 3)] | None, 3, 4, "must be 3 or None"),
    ],
)
def test_an_option_of_ones_own_is_checked_against_its_annotation(hint, good, bad, words):
    @attrs.frozen(kw_only=True)
    class HouseBlock(Block):
        extra: hint

    assert HouseBlock(extra=good).options["extra"] is good
    with pytest.raises(InvalidRules, match=f"extra {words}"):
        HouseBlock(extra=bad)


def test_points_made_in_play_count_towards_an_exact_target_before_the_award():
    match = start("4-1", "5-0", scores=(2, 0), scoring=Fives(), goal=Target(10, exact=True))
    assert play(match, "4-1").scores == (7, 0)


def test_a_cross_that_cannot_be_covered_holds_up_play():
    match = start("3-3 3-1 1-1", "3-0 3-2 0-0", shape=Cross(), max_pip=3)
    assert result(play(match, "3-3, 3-0@0, 3-1@1, 3-2@2")).ending == "blocked"


def test_a_lone_tile_that_is_no_double_shows_no_double():
    @attrs.frozen
    class ForDoubles(Scoring):
        def points(self, laid):
            return int(laid.double_showing)

    assert points(start("6-4 1-0", "4-4 2-0", scoring=ForDoubles()), "6-4, 4-4@1") == [0, 1]


@pytest.mark.parametrize("hint", [Any, tuple[int, ...], "OnlyForTheTypeChecker"])
def test_an_option_whose_annotation_cannot_be_checked_takes_any_value(hint):
    @attrs.frozen(kw_only=True)
    class HouseBlock(Block):
        extra: hint

    assert HouseBlock(extra=(1, 2)).options["extra"] == (1, 2)
