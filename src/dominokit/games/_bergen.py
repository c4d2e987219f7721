"""Bergen."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import DRAWINGS, OPENINGS, DrawingName, OpeningName


@attrs.frozen(kw_only=True)
class Bergen(layout.LayoutGame):
    """Score by making both ends show the same number.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        target: The score that wins the match.
        partners: Four play as two pairs, with partners opposite.
        finish: Whether reaching the target wins at once, or the hand is played out. Values: `"at_once"`,
            `"end_of_hand"`.
        reserve: How many tiles of the boneyard are never drawn.
        block_tie: Who wins a level block: nobody, or the side with the lightest tile. Values: `"nobody"`,
            `"lightest_tile"`.
        hand_bonus: Points for winning a hand.
        triple_header: Three points go only to laying the double, or also to matching a double at the other end. Values:
            `"double_laid"`, `"either"`.
        opening: What opens a hand: any tile; the highest double; the highest double first, and then any tile from the
            last winner; or the lowest double. Values: `"any"`, `"highest_double"`, `"first_double"`, `"lowest_double"`.
        drawing: A player draws until a tile fits, draws one tile only, or may also draw at will when able to lay.
            Values: `"until_playable"`, `"one"`, `"at_will"`.

    Example:
        >>> deal = Deal.parse(["6-6 2-1", "6-2 3-1"])
        >>> match = Match.start(Bergen(hand_size=2), deal=deal).play("6-6")
        >>> match.scores  # Both ends show 6.
        (2, 0)
    """

    name = "bergen"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = layout.by_players({4: 5}, otherwise=6)
    target: layout.TargetPoints = 5
    partners: bool = False
    finish: layout.Finish = "at_once"
    reserve: layout.Reserve = 0
    block_tie: layout.TieBreak = "nobody"
    hand_bonus: layout.Points = 1
    triple_header: Literal["double_laid", "either"] = "double_laid"
    opening: OpeningName = "highest_double"
    drawing: DrawingName = "until_playable"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=OPENINGS[self.opening],
            shape=layout.Line(),
            drawing=DRAWINGS[self.drawing](self.reserve),
            scoring=layout.MatchingEnds(self.triple_header),
            settlement=layout.FixedBonus(self.hand_bonus),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
