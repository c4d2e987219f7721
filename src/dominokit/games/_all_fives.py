"""All Fives."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import DRAWINGS, OPENINGS, DrawingName, OpeningName, shape_named


@attrs.frozen(kw_only=True)
class AllFives(layout.LayoutGame):
    """Score by making the open ends add up to a multiple of five.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        target: The score that wins the match.
        partners: Four play as two pairs, with partners opposite.
        award: What a hand's winner scores: the others' pips less its own, the opponents' pips, or all pips left.
            Values: `"difference"`, `"opponents"`, `"all"`.
        finish: Whether reaching the target wins at once, or the hand is played out. Values: `"at_once"`,
            `"end_of_hand"`.
        reserve: How many tiles of the boneyard are never drawn.
        block_tie: Who wins a level block: nobody, or the side with the lightest tile. Values: `"nobody"`,
            `"lightest_tile"`.
        award_divisor: What the rounded award is divided by.
        spinner: One double, the spinner, has four arms.
        opening: What opens a hand: any tile; the highest double; the highest double first, and then any tile from the
            last winner; or the lowest double. Values: `"any"`, `"highest_double"`, `"first_double"`, `"lowest_double"`.
        drawing: A player draws until a tile fits, draws one tile only, or may also draw at will when able to lay.
            Values: `"until_playable"`, `"one"`, `"at_will"`.
        rounding: Which way the award is rounded to a multiple of five. Values: `"nearest"`, `"up"`, `"down"`.
        first_score: The least that a play must make to score while its side has no points.
        spinner_rule: The spinner is the first double laid, or the first to have both its long sides covered. Values:
            `"first_laid"`, `"first_covered"`.

    Example:
        >>> deal = Deal.parse(["4-1 6-6", "6-1 3-3"])
        >>> match = Match.start(AllFives(hand_size=2), deal=deal).play("4-1").play("6-1")
        >>> match.scores  # The ends made 4 + 1, and then 4 + 6.
        (5, 10)
    """

    name = "all-fives"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = layout.by_players({2: 7}, otherwise=5)
    target: layout.TargetPoints = 100
    partners: bool = False
    award: layout.AwardKind = "difference"
    finish: layout.Finish = "at_once"
    reserve: layout.Reserve = 0
    block_tie: layout.TieBreak = "nobody"
    award_divisor: Literal[5, 1] = 5
    spinner: bool = False
    opening: OpeningName = "any"
    drawing: DrawingName = "until_playable"
    rounding: layout.Rounding = "nearest"
    first_score: layout.Points = 0
    spinner_rule: layout.SpinnerRule = "first_laid"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=OPENINGS[self.opening],
            shape=shape_named(self.spinner, self.spinner_rule),
            drawing=DRAWINGS[self.drawing](self.reserve),
            scoring=layout.Fives(first_score=self.first_score),
            settlement=layout.Award(self.award, round_to=5, divisor=self.award_divisor, rounding=self.rounding),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
