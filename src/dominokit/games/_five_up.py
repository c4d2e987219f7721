"""Five Up."""

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import OPENINGS, DrawingName, OpeningName, drawing_named


@attrs.frozen(kw_only=True)
class FiveUp(layout.LayoutGame):
    """All Fives in which every double is a spinner, scored a point for each five."""

    name = "five-up"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = 5
    target: layout.TargetPoints = 61
    partners: bool = False
    award: layout.AwardKind = "opponents"
    finish: layout.Finish = "at_once"
    reserve: layout.Reserve = 0
    block_tie: layout.TieBreak = "nobody"
    opening: OpeningName = "any"
    drawing: DrawingName = "until_playable"
    rounding: layout.Rounding = "nearest"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=OPENINGS[self.opening],
            shape=layout.Spinners(every=True),
            drawing=drawing_named(self.drawing, self.reserve),
            scoring=layout.Fives(divisor=5),
            settlement=layout.Award(self.award, round_to=5, divisor=5, rounding=self.rounding),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
