"""Cross."""

import attrs
from typing_extensions import override

from dominokit import layout


@attrs.frozen(kw_only=True)
class CrossDominoes(layout.LayoutGame):
    """Cover all four sides of the opening double, then play on its four arms.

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

    Example:
        >>> deal = Deal.parse(["6-6 2-1", "6-2 3-1"])
        >>> match = Match.start(CrossDominoes(hand_size=2), deal=deal).play("6-6")
        >>> match.view(0).shape
        'cross'
    """

    name = "cross"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = layout.by_players({2: 7}, otherwise=5)
    target: layout.TargetPoints = 100
    partners: bool = False
    award: layout.AwardKind = "difference"
    finish: layout.Finish = "at_once"
    reserve: layout.Reserve = 2
    block_tie: layout.TieBreak = "nobody"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=layout.HighestDouble(redeal=True),
            shape=layout.Cross(),
            drawing=layout.DrawOne(self.reserve),
            settlement=layout.Award(self.award),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
