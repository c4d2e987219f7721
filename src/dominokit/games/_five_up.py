"""Five Up."""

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
    MaxPip,
    Reserve,
    Rounding,
    Spinners,
    Target,
    TargetPoints,
    TwoToFour,
)


@attrs.frozen(kw_only=True)
class FiveUp(LayoutGame):
    """All Fives in which every double is a spinner, scored a point for each five."""

    name = "five-up"

    players: TwoToFour = 2
    max_pip: MaxPip = 6
    hand_size: HandSize = 5
    target: TargetPoints = 61
    partners: bool = False
    award: AwardKind = "opponents"
    finish: Finish = "at_once"
    reserve: Reserve = 0
    block_tie: TieBreak = "nobody"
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
            shape=Spinners(every=True),
            drawing=drawing_named(self.drawing, self.reserve),
            scoring=Fives(divisor=5),
            settlement=Award(self.award, round_to=5, divisor=5, rounding=self.rounding),
            block_tie=self.block_tie,
            goal=Target(self.target, self.finish),
        )
