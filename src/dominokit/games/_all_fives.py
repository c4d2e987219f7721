"""All Fives."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import OPENINGS, DrawingName, OpeningName, drawing_named, shape_named


@attrs.frozen(kw_only=True)
class AllFives(layout.LayoutGame):
    """Score by making the open ends add up to a multiple of five."""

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
            drawing=drawing_named(self.drawing, self.reserve),
            scoring=layout.Fives(first_score=self.first_score),
            settlement=layout.Award(self.award, round_to=5, divisor=self.award_divisor, rounding=self.rounding),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
