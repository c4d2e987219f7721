"""Cross."""

import attrs
from typing_extensions import override

from dominokit import layout


@attrs.frozen(kw_only=True)
class CrossDominoes(layout.LayoutGame):
    """Cover all four sides of the opening double, then play on its four arms."""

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
