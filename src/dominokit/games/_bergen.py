"""Bergen."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit.games._options import OPENINGS, DrawingName, OpeningName, TieBreak, drawing_named
from dominokit.layout import (
    Finish,
    FixedBonus,
    HandSize,
    LayoutGame,
    LayoutRules,
    Line,
    MatchingEnds,
    MaxPip,
    Points,
    Reserve,
    Target,
    TargetPoints,
    TwoToFour,
    by_players,
)


@attrs.frozen(kw_only=True)
class Bergen(LayoutGame):
    """Score by making both ends show the same number."""

    name = "bergen"

    players: TwoToFour = 2
    max_pip: MaxPip = 6
    hand_size: HandSize = by_players({4: 5}, otherwise=6)
    target: TargetPoints = 5
    partners: bool = False
    finish: Finish = "at_once"
    reserve: Reserve = 0
    block_tie: TieBreak = "nobody"
    hand_bonus: Points = 1
    triple_header: Literal["double_laid", "either"] = "double_laid"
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
            scoring=MatchingEnds(self.triple_header),
            settlement=FixedBonus(self.hand_bonus),
            block_tie=self.block_tie,
            goal=Target(self.target, self.finish),
        )
