"""All Fives."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit.games._options import OPENINGS, DrawingName, OpeningName, TieBreak, drawing_named
from dominokit.layout import (
    Award,
    AwardKind,
    Finish,
    Fives,
    HandSize,
    LayoutGame,
    LayoutRules,
    Line,
    MaxPip,
    Points,
    Reserve,
    Rounding,
    Spinners,
    Target,
    TargetPoints,
    TwoToFour,
    by_players,
)


@attrs.frozen(kw_only=True)
class AllFives(LayoutGame):
    """Score by making the open ends add up to a multiple of five."""

    name = "all-fives"

    players: TwoToFour = 2
    max_pip: MaxPip = 6
    hand_size: HandSize = by_players({2: 7}, otherwise=5)
    target: TargetPoints = 100
    partners: bool = False
    award: AwardKind = "difference"
    finish: Finish = "at_once"
    reserve: Reserve = 0
    block_tie: TieBreak = "nobody"
    award_divisor: Literal[5, 1] = 5
    spinner: bool = False
    opening: OpeningName = "any"
    drawing: DrawingName = "until_playable"
    rounding: Rounding = "nearest"
    first_score: Points = 0

    @override
    def rules(self) -> LayoutRules:
        return LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=OPENINGS[self.opening],
            shape=Spinners() if self.spinner else Line(),
            drawing=drawing_named(self.drawing, self.reserve),
            scoring=Fives(first_score=self.first_score),
            settlement=Award(self.award, round_to=5, divisor=self.award_divisor, rounding=self.rounding),
            block_tie=self.block_tie,
            goal=Target(self.target, self.finish),
        )
