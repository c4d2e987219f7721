"""Matador."""

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import OPENINGS, DrawingName, OpeningName, drawing_named


@attrs.frozen(kw_only=True)
class Matador(layout.LayoutGame):
    """Touching halves add up to seven, and the matadors go anywhere."""

    name = "matador"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = layout.by_players({2: 7, 3: 6}, otherwise=5)
    target: layout.TargetPoints = 100
    partners: bool = False
    award: layout.AwardKind = "opponents"
    finish: layout.Finish = "at_once"
    reserve: layout.Reserve = 0
    block_tie: layout.TieBreak = "nobody"
    opening: OpeningName = "highest_double"
    drawing: DrawingName = "until_playable"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=OPENINGS[self.opening],
            matching=layout.AddUp(),
            shape=layout.Line(),
            drawing=drawing_named(self.drawing, self.reserve),
            settlement=layout.Award(self.award),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
