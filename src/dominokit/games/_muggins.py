"""Muggins."""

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
    Reserve,
    Rounding,
    Spinners,
    Target,
    TargetPoints,
    TwoToFour,
    by_players,
)


@attrs.frozen(kw_only=True)
class Muggins(LayoutGame):
    """All Fives in which points must be claimed, and missed points can be stolen."""

    name = "muggins"

    players: TwoToFour = 2
    max_pip: MaxPip = 6
    hand_size: HandSize = by_players({2: 7}, otherwise=5)
    target: TargetPoints = 100
    partners: bool = False
    award: AwardKind = "difference"
    finish: Finish = "at_once"
    reserve: Reserve = 0
    block_tie: TieBreak = "nobody"
    claims: bool = True
    spinner: bool = False
    opening: OpeningName = "any"
    drawing: DrawingName = "until_playable"
    rounding: Rounding = "nearest"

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
            scoring=Fives(claims=self.claims),
            settlement=Award(self.award, round_to=5, rounding=self.rounding),
            block_tie=self.block_tie,
            goal=Target(self.target, self.finish),
        )
