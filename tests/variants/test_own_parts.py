"""House rules written by a user, each in a few lines of public names."""

import random

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    Block,
    Chickenfoot,
    IllegalMove,
    InvalidDeal,
    InvalidRules,
    Match,
    MexicanTrain,
    Partnership,
    Scored,
    Standing,
    Tile,
    register_game,
)
from dominokit.bots import GreedyBot, RandomBot, SearchBot, play_match
from dominokit.layout import (
    Award,
    Credit,
    Cross,
    DrawOne,
    Feet,
    Goal,
    HighestDouble,
    Opening,
    Penalties,
    Scoring,
    Settlement,
    Target,
)
from dominokit.render import to_svg, to_text
from dominokit.testing import check_game
from support.example_games import Kozel
from support.games import random_hand
from support.minimax import check_ending
from support.variants import played, with_parts


def scored(match):
    return [(event.side, event.points, event.reason) for event in match.events(0) if isinstance(event, Scored)]


@attrs.frozen
class FiveOff(Penalties):
    def credit_hand(self, ended):
        yield from super().credit_hand(ended)
        if ended.ending == "out":
            yield Credit(ended.winner, -5, "going_out")


def test_going_out_takes_5_off_in_mexican_train():
    game = with_parts(MexicanTrain, settlement=FiveOff())(players=2, max_pip=6, hand_size=1)
    match = played(game, ["6-1", "4-3"], "6-1@0", leader=0)
    assert scored(match) == [((1,), 7, "penalty"), ((0,), -5, "going_out")]
    assert "Seat 0 loses 5 (going out)" in map(str, match.events(SPECTATOR))
    assert match.next_hand().scores == (-5, 7)


@attrs.frozen
class PassesCost(Scoring):
    def credit_turn(self, turn):
        if turn.tile is None:
            yield Credit((turn.seat + 1) % 4, 20, "pass")


PASSING = ["6-6 1-0", "5-5 4-4", "6-1 3-3", "2-2 1-1"]


def test_a_pass_gives_the_other_side_20():
    match = played(with_parts(Partnership, scoring=PassesCost())(hand_size=2), PASSING, "6-6 pass")
    assert (scored(match), match.scores) == ([((0, 2), 20, "pass")], (20, 0, 20, 0))


def test_a_pass_can_win_the_match_for_the_other_side():
    match = played(with_parts(Partnership, scoring=PassesCost())(hand_size=2, target=20), PASSING, "6-6 pass")
    assert (match.results[0].ending, match.results[0].winners, match.winners) == ("target", (0, 2), (0, 2))


def test_a_scoring_part_sees_the_tile_the_seat_the_totals_and_the_passes():
    turns = []

    @attrs.frozen
    class Watching(Scoring):
        def credit_turn(self, turn):
            turns.append((turn.seat, turn.tile, turn.passes, turn.last_seat, turn.tiles_down, turn.totals))
            return ()

    game = with_parts(Partnership, scoring=Watching())(hand_size=2)
    played(game, PASSING, "6-6 pass 6-1@0", standing=Standing((3, 9, 3, 9)))
    totals = (3, 9, 3, 9)
    assert turns == [(0, Tile(6, 6), 0, None, 0, totals), (1, None, 0, 0, 1, totals), (2, Tile(6, 1), 1, 0, 1, totals)]


@pytest.mark.parametrize("shape", [Feet(arms=8), Cross(arms=8)])
def test_the_opening_double_has_eight_arms(shape):
    game = with_parts(Chickenfoot, shape=shape)(max_pip=9, hand_size=2)
    ends = played(game, ["9-9 1-0", "9-1 2-0"], "9-9").view(0).ends
    assert [(end.id, end.pip, end.must_cover) for end in ends] == [(end, 9, True) for end in range(8)]


@attrs.frozen
class ThreeTwo(Opening):
    def openers(self, tiles, standing):
        return [Tile(3, 2)]


def test_3_2_must_open():
    game = with_parts(Block, opening=ThreeTwo())(hand_size=2)
    match = played(game, ["6-6 1-0", "3-2 5-5"], "")
    assert (match.to_move, [*map(str, match.legal_moves)]) == (1, ["3-2"])
    with pytest.raises(IllegalMove, match="the hand opens with 3-2"):
        match.play("5-5")
    with pytest.raises(InvalidDeal, match="no hand holds 3-2"):
        played(game, ["6-6 1-0", "4-2 5-5"], "")
    assert all(Tile(3, 2) in (deal := game.deal(seed)).hands[deal.leader] for seed in range(20))


@pytest.mark.parametrize(
    "game",
    [
        with_parts(MexicanTrain, settlement=FiveOff())(players=2, max_pip=5, hand_size=4),
        with_parts(Partnership, scoring=PassesCost())(hand_size=5),
        with_parts(Chickenfoot, shape=Feet(arms=5))(max_pip=5, hand_size=4),
        with_parts(Block, opening=ThreeTwo())(),
    ],
)
def test_a_house_rule_keeps_the_invariants_and_the_solver(game):
    check_game(game, hands=2, skip=["rebuilding", "pickling"])  # A class made in a function cannot be pickled.
    assert sum(check_ending(game, random_hand(game, seed), 150) for seed in range(3))


@attrs.frozen
class SixArms(Feet):
    arms = 6


class Undecorated(Feet):
    arms: int = 6


@attrs.frozen
class FourToes(Feet):
    toes: int = 4


@attrs.frozen
class Twice(DrawOne):
    def draws(self):
        return 2


@attrs.frozen
class Misspelt(HighestDouble):
    def opener(self, tiles, standing):
        return [Tile(3, 2)]


@attrs.frozen
class Rounded(Award):
    round_to = 5


@attrs.frozen
class Unending(Goal):
    pass


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"shape": SixArms()}, r"SixArms sets arms on the class.*Feet\(arms=\.\.\.\)"),
        ({"shape": Undecorated()}, "Undecorated sets arms on the class"),
        ({"shape": FourToes()}, "FourToes adds toes, which the engine would ignore; a Feet has arms and release"),
        ({"drawing": Twice()}, "Twice adds draws"),
        ({"opening": Misspelt()}, "Misspelt adds opener,"),
        ({"settlement": Rounded()}, "Rounded sets round_to on the class"),
        ({"goal": Unending()}, "Unending must define is_reached"),
    ],
)
def test_a_part_that_the_engine_would_ignore_is_refused(parts, words):
    with pytest.raises(InvalidRules, match=words):
        with_parts(Block, **parts)()


def test_a_subclass_may_give_a_field_a_new_default():
    @attrs.frozen
    class Six(Feet):
        arms: int = 6

    assert (
        len(played(with_parts(Chickenfoot, shape=Six())(hand_size=2), ["6-6 1-0", "6-1 2-0"], "6-6").view(0).ends) == 6
    )


@pytest.mark.parametrize(
    ("field", "base", "method", "answer"),
    [
        ("opening", Opening, "openers", ["3-2"]),
        ("opening", Opening, "openers", [Tile(9, 9)]),
        ("opening", Opening, "openers", None),
        ("opening", Opening, "centre", Tile(3, 2)),
        ("opening", Opening, "leader_after", 2),
        ("goal", Target, "winners", 0),
        ("goal", Target, "winners", (5,)),
        ("scoring", Scoring, "credit_turn", None),
        ("scoring", Scoring, "credit_turn", [(0, 5, "why")]),
        ("scoring", Scoring, "credit_turn", [Credit(0, -5, "why")]),
        ("settlement", Settlement, "credit_hand", [Credit(2, 5, "why")]),
        ("settlement", Settlement, "credit_hand", [Credit(0, 2.5, "why")]),
    ],
)
def test_a_wrong_answer_names_the_part_and_the_method(field, base, method, answer):
    part = attrs.frozen(type("Wrong", (base,), {method: lambda *_: answer}))()
    with pytest.raises(InvalidRules, match=rf"Wrong\.{method} must"):
        play_match(with_parts(Block, **{field: part})(), [RandomBot(0)] * 2, seed=0)


@pytest.mark.parametrize(
    ("hands", "opener"),
    [
        (["0-0 6-6 6-5 6-4 6-3 6-2 6-1", "2-2 5-4 5-3 5-2 5-1 5-0 4-3"], (1, "2-2")),
        (["0-0 6-0 6-5 6-4 6-3 6-2 6-1", "2-1 5-4 5-3 5-2 5-1 5-0 4-3"], (0, "0-0")),
        (["1-0 6-0 2-0 6-4 6-3 6-2 6-1", "6-5 5-4 5-3 5-2 5-1 5-0 4-3"], (1, "6-5")),
    ],
)
def test_kozel_opens_with_the_lowest_double_from_1_1_then_0_0_then_the_heaviest(hands, opener):
    match = played(Kozel(), hands, "")
    assert (match.to_move, *map(str, match.legal_moves)) == opener


@pytest.mark.parametrize(
    ("left", "had", "total", "winners"),
    [("6-6", 0, 0, None), ("6-6", 13, 25, None), ("0-0", 0, 25, None), ("6-6", 89, 101, (0,))],
)
def test_kozel_charges_the_loser(left, had, total, winners):
    hands = ["1-1 2-1 3-2 4-3 5-4 5-1 4-1", f"3-1 4-2 5-3 6-4 6-5 6-1 {left}"]
    moves = "1-1 3-1@0 2-1@1 4-2@1 4-3@1 5-3@1 5-4@1 6-4@1 3-2@0 6-5@1 5-1@1 6-1@1"
    hands[0], moves = hands[0].replace("4-1", "2-2"), moves + " 2-2@0"
    match = played(Kozel(), hands, moves, standing=Standing((0, had)))
    assert (match.scores, match.standing.leader, match.winners) == ((0, total), 0, winners)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_everything_works_on_kozel(players):

    game = register_game(Kozel)(players=players)
    check_game(game, hands=1)
    match = play_match(game, [GreedyBot(), SearchBot(0, 2), RandomBot(0), GreedyBot()][:players], seed=players)
    assert max(match.scores) >= 101
    assert {match.scores[seat] for seat in match.winners} == {min(match.scores)}
    assert Match.from_json(match.to_json()) == match
    view = match.undo().view(0)
    assert game.view(game.sample(view, random.Random(0)), 0) == view
    assert "Kozel" in to_text(view)
    assert "Kozel" in to_svg(view)
    assert players == 3 or check_ending(game, random_hand(game, 0), 150)


def test_a_subclass_s_own_field_keeps_its_place_among_the_arguments():
    @attrs.frozen
    class Capped(Award):
        cap: int = 0

    assert Capped("all", 5, 1, 30).cap == 30
