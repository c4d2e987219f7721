"""Block."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.core._tiles import Tile
from dominokit.games._options import OPENINGS, OpeningName, by_scoring


@attrs.frozen(kw_only=True)
class Block(layout.LayoutGame):
    """Match the ends, pass when you cannot, and go out first."""

    name = "block"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = layout.by_players({2: 7}, otherwise=5)
    scoring: Literal["pips", "six_love"] = "pips"
    target: layout.TargetPoints = by_scoring({"six_love": 6}, otherwise=100)
    partners: bool = False
    award: layout.AwardKind = "difference"
    finish: layout.Finish = "at_once"
    block_tie: layout.TieBreak = "nobody"
    opening: OpeningName = "highest_double"
    blank_out: bool = False

    @override
    def rules(self) -> layout.LayoutRules:
        six_love = self.scoring == "six_love"
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            left_out=[Tile(0, 0)] if self.blank_out else [],
            partners=self.partners,
            opening=OPENINGS[self.opening],
            shape=layout.Line(),
            drawing=layout.NoDrawing(),
            settlement=layout.FixedBonus(1) if six_love else layout.Award(self.award),
            block_tie=self.block_tie,
            goal=(layout.SixLove if six_love else layout.Target)(self.target, self.finish),
        )
