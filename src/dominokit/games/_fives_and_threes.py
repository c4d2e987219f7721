"""Fives and Threes."""

import attrs
from typing_extensions import override

from dominokit.layout import (
    AnyTile,
    FivesAndThreesCount,
    HandSize,
    LayoutGame,
    LayoutRules,
    Line,
    MaxPip,
    NoAward,
    NoDrawing,
    Target,
    TargetPoints,
    TwoToFour,
    by_players,
)


@attrs.frozen(kw_only=True)
class FivesAndThrees(LayoutGame):
    """Score for counts that five or three divides, and hit the target exactly."""

    name = "fives-and-threes"

    players: TwoToFour = 2
    max_pip: MaxPip = 6
    hand_size: HandSize = by_players({2: 7}, otherwise=5)
    target: TargetPoints = 61
    partners: bool = False

    @override
    def rules(self) -> LayoutRules:
        return LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            partners_play_on=self.partners,
            opening=AnyTile("rotate"),
            shape=Line(),
            drawing=NoDrawing(),
            scoring=FivesAndThreesCount(),
            settlement=NoAward(),
            goal=Target(self.target, exact=True),
        )
