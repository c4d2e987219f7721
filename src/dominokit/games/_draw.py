"""Draw."""

import attrs
from typing_extensions import override

from dominokit.games._options import OPENINGS, DrawingName, OpeningName, TieBreak, drawing_named
from dominokit.layout import (
    Award,
    AwardKind,
    Finish,
    HandSize,
    LayoutGame,
    LayoutRules,
    Line,
    MaxPip,
    Reserve,
    Target,
    TargetPoints,
    TwoToFour,
    by_players,
)


@attrs.frozen(kw_only=True)
class DrawDominoes(LayoutGame):
    """Match the ends, draw when you cannot, and go out first."""

    name = "draw"

    players: TwoToFour = 2
    max_pip: MaxPip = 6
    hand_size: HandSize = by_players({2: 7, 3: 5}, otherwise=4)
    target: TargetPoints = 100
    partners: bool = False
    award: AwardKind = "difference"
    finish: Finish = "at_once"
    reserve: Reserve = 0
    block_tie: TieBreak = "nobody"
    opening: OpeningName = "highest_double"
    drawing: DrawingName = "until_playable"

    @override
    def rules(self) -> LayoutRules:
        return LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=OPENINGS[self.opening],
            shape=Line(),
            drawing=drawing_named(self.drawing, self.reserve),
            settlement=Award(self.award),
            block_tie=self.block_tie,
            goal=Target(self.target, self.finish),
        )
