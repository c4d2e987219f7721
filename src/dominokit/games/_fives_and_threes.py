"""Fives and Threes."""

import attrs
from typing_extensions import override

from dominokit import layout


@attrs.frozen(kw_only=True)
class FivesAndThrees(layout.LayoutGame):
    """Score for counts that five or three divides, and hit the target exactly."""

    name = "fives-and-threes"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = layout.by_players({2: 7}, otherwise=5)
    target: layout.TargetPoints = 61
    partners: bool = False

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            partners_play_on=self.partners,
            opening=layout.AnyTile("rotate"),
            shape=layout.Line(),
            drawing=layout.NoDrawing(),
            scoring=layout.FivesAndThreesCount(),
            settlement=layout.NoAward(),
            goal=layout.Target(self.target, exact=True),
        )
