"""Block."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit.games._options import OPENINGS, OpeningName, TieBreak, by_scoring
from dominokit.layout import (
    Award,
    AwardKind,
    Finish,
    FixedBonus,
    HandSize,
    LayoutGame,
    LayoutRules,
    Line,
    MaxPip,
    NoDrawing,
    SixLove,
    Target,
    TargetPoints,
    TwoToFour,
    by_players,
)


@attrs.frozen(kw_only=True)
class Block(LayoutGame):
    """Match the ends, pass when you cannot, and go out first."""

    name = "block"

    players: TwoToFour = 2
    max_pip: MaxPip = 6
    hand_size: HandSize = by_players({2: 7}, otherwise=5)
    scoring: Literal["pips", "six_love"] = "pips"
    target: TargetPoints = by_scoring({"six_love": 6}, otherwise=100)
    partners: bool = False
    award: AwardKind = "difference"
    finish: Finish = "at_once"
    block_tie: TieBreak = "nobody"
    opening: OpeningName = "highest_double"

    @override
    def rules(self) -> LayoutRules:
        six_love = self.scoring == "six_love"
        return LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=OPENINGS[self.opening],
            shape=Line(),
            drawing=NoDrawing(),
            settlement=FixedBonus(1) if six_love else Award(self.award),
            block_tie=self.block_tie,
            goal=(SixLove if six_love else Target)(self.target, self.finish),
        )
