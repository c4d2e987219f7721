"""Bergen."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import OPENINGS, DrawingName, OpeningName, drawing_named


@attrs.frozen(kw_only=True)
class Bergen(layout.LayoutGame):
    """Score by making both ends show the same number."""

    name = "bergen"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = layout.by_players({4: 5}, otherwise=6)
    target: layout.TargetPoints = 5
    partners: bool = False
    finish: layout.Finish = "at_once"
    reserve: layout.Reserve = 0
    block_tie: layout.TieBreak = "nobody"
    hand_bonus: layout.Points = 1
    triple_header: Literal["double_laid", "either"] = "double_laid"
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
            shape=layout.Line(),
            drawing=drawing_named(self.drawing, self.reserve),
            scoring=layout.MatchingEnds(self.triple_header),
            settlement=layout.FixedBonus(self.hand_bonus),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
