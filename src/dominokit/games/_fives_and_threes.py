"""Fives and Threes."""

import attrs
from typing_extensions import override

from dominokit import layout


@attrs.frozen(kw_only=True)
class FivesAndThrees(layout.LayoutGame):
    """Score for counts that five or three divides, and hit the target exactly.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        target: The score that wins the match. It must be hit exactly.
        partners: Four play as two pairs, with partners opposite.

    Example:
        >>> deal = Deal.parse(["3-1 4-3", "6-1 5-5"])
        >>> match = Match.start(FivesAndThrees(hand_size=2), deal=deal).play("3-1").play("6-1")
        >>> match.scores  # A count of 9 is three threes.
        (0, 3)
    """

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
