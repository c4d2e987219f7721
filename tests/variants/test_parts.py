"""The layout parts work in any combination that `LayoutRules` accepts, not only in those of the built-in games."""

import attrs
import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from dominokit import SPECTATOR, Deal, InvalidRules, Match, layout
from dominokit.bots import playout
from dominokit.layout import LayoutGame, LayoutRules
from dominokit.testing import check_game

RULES = {}


@attrs.frozen(kw_only=True)
class Mixed(LayoutGame):
    name = "mixed"
    parts: str

    def rules(self):
        return RULES[self.parts]


def game_of(rules):
    RULES[repr(rules)] = rules
    return Mixed(players=rules.players, parts=repr(rules))


def one_of(*values):
    return st.sampled_from(values)


YES_OR_NO = st.booleans()
LEADERS = one_of("winner", "rotate")
ANY_LEADERS = LEADERS | st.just("winning_side")
TARGETS = one_of(3, 10, 60)
PARTS = {
    "players": one_of(2, 3, 4, 4, 6),
    "max_pip": one_of(4, 3, 5, 6),
    "hand_size": st.integers(1, 4),
    "opening": st.builds(layout.HighestDouble, st.none() | ANY_LEADERS, YES_OR_NO)
    | one_of(layout.LowestDouble(), layout.DealtDouble())
    | st.builds(layout.AnyTile, ANY_LEADERS)
    | st.builds(layout.DescendingDouble, LEADERS),
    "shape": one_of(layout.Line(), layout.Line(), layout.Cross(), layout.Cross(3))
    | st.builds(layout.Trains, one_of("any", "own_train", "chain"), one_of("cover", "free"))
    | st.builds(layout.Spinners, YES_OR_NO)
    | st.builds(layout.Feet, YES_OR_NO),
    "drawing": st.just(layout.NoDrawing())
    | st.builds(layout.UntilPlayable, one_of(0, 2))
    | st.builds(layout.DrawOne, one_of(0, 2))
    | st.builds(layout.DrawAtWill, one_of(0, 2)),
    "scoring": one_of(
        layout.NoPoints(), layout.FivesAndThreesCount(), layout.MatchingEnds("either"), layout.PassBonus(2)
    )
    | st.builds(layout.Fives, one_of(1, 5), YES_OR_NO, first_score=one_of(0, 10)),
    "settlement": one_of(layout.NoAward(), layout.FixedBonus(2), layout.Penalties(25))
    | one_of(layout.BonusAward(capicua=9, chuchazo=7), layout.Stake(by_finish=True, key_tile=True, carry=True))
    | st.builds(layout.Award, one_of("difference", "opponents", "all"), one_of(1, 5), one_of(1, 5)),
    "goal": st.builds(layout.Target, TARGETS, one_of("at_once", "end_of_hand"), love=YES_OR_NO)
    | st.builds(layout.Target, TARGETS, exact=st.just(True), love=YES_OR_NO)
    | st.builds(layout.SixLove, TARGETS)
    | st.builds(layout.Rounds, one_of(1, 3)),
    "block_winner": one_of("team_total", "lowest_hand", "blocker"),
    "block_tie": one_of("nobody", "lightest_tile", "leader", "blocker", "against_blocker"),
    "matching": one_of(layout.Alike(), layout.Alike(), layout.AddUp()),
    "partners_play_on": one_of(False, False, False, True),
}


@pytest.mark.once
@settings(max_examples=40)
@given(st.fixed_dictionaries(PARTS), YES_OR_NO, st.integers(0, 1000))
def test_any_accepted_mixture_of_parts_keeps_the_invariants(parts, partners, seed):
    try:
        rules = LayoutRules(**parts, partners=partners and parts["players"] == 4)
    except InvalidRules:
        reject()
    check_game(game_of(rules), hands=1, seed=seed)


@attrs.frozen
class Sevens(layout.Scoring):
    def points(self, laid):
        return 0 if laid.count % 7 else laid.count


@attrs.frozen
class PointATile(layout.Settlement):
    def cost(self, tile):
        return 1

    def points(self, left, winner):
        return tuple(sum(left) if side == winner else 0 for side in range(len(left)))


def line_game(**parts):
    usual = {"opening": layout.AnyTile(), "shape": layout.Line(), "drawing": layout.NoDrawing()}
    return game_of(LayoutRules(players=2, hand_size=2, **usual, **{"settlement": layout.Award()} | parts))


def test_a_user_s_own_scoring_and_settlement_are_played():
    game = line_game(scoring=Sevens(), settlement=PointATile())
    match = Match.start(game, deal=Deal.parse(["4-3 4-2", "3-1 6-6"], leader=0))
    assert match.play("4-3").scores == (7, 0)
    assert match.play("4-3").play("3-1").play("4-2").scores == (7 + 1, 0)
    check_game(game, hands=5)


def test_parts_with_which_a_match_could_never_end_are_refused():
    with pytest.raises(InvalidRules, match="finish='at_once'"):
        layout.Target(61, finish="end_of_hand", exact=True)
    with pytest.raises(InvalidRules, match="nothing scores"):
        line_game(settlement=layout.NoAward())


@attrs.frozen
class Scores(layout.Scoring):
    answer: object

    def points(self, laid):
        return self.answer


@attrs.frozen
class Settles(layout.Settlement):
    answer: object

    def points(self, left, winner):
        return self.answer


@pytest.mark.parametrize(
    "part",
    [
        Scores(-1),
        Scores(None),
        Scores(2.5),
        Settles(None),
        Settles(5),
        Settles((5,)),
        Settles((2.5, 0)),
    ],
    ids=repr,
)
def test_a_part_that_gives_a_wrong_answer_is_named(part):
    game = line_game(**{"scoring" if isinstance(part, Scores) else "settlement": part})
    with pytest.raises(InvalidRules, match=rf"{type(part).__name__}\.points must"):
        game.view(playout(game, game.start(game.deal(0)), 0), SPECTATOR)
