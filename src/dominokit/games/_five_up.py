"""Five Up."""

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import DRAWINGS, OPENINGS, DrawingName, OpeningName


@attrs.frozen(kw_only=True)
class FiveUp(layout.LayoutGame):
    """All Fives in which every double is a spinner, scored a point for each five.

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
        opening: What opens a hand: any tile; the highest double; the highest double first, and then any tile from the
            last winner; or the lowest double. Values: `"any"`, `"highest_double"`, `"first_double"`, `"lowest_double"`.
        drawing: A player draws until a tile fits, draws one tile only, or may also draw at will when able to lay.
            Values: `"until_playable"`, `"one"`, `"at_will"`.
        rounding: Which way the award is rounded to a multiple of five. Values: `"nearest"`, `"up"`, `"down"`.

    Example:
        >>> deal = Deal.parse(["5-5 6-6", "6-1 3-3"])
        >>> match = Match.start(FiveUp(hand_size=2), deal=deal).play("5-5")
        >>> match.scores  # A count of 10 is two fives.
        (2, 0)
    """

    name = "five-up"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = 5
    target: layout.TargetPoints = 61
    partners: bool = False
    award: layout.AwardKind = "opponents"
    finish: layout.Finish = "at_once"
    reserve: layout.Reserve = 0
    block_tie: layout.TieBreak = "nobody"
    opening: OpeningName = "any"
    drawing: DrawingName = "until_playable"
    rounding: layout.Rounding = "nearest"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=OPENINGS[self.opening],
            shape=layout.Spinners(every=True),
            drawing=DRAWINGS[self.drawing](self.reserve),
            scoring=layout.Fives(divisor=5),
            settlement=layout.Award(self.award, round_to=5, divisor=5, rounding=self.rounding),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
