"""Draw."""

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import DRAWINGS, OPENINGS, DrawingName, OpeningName


@attrs.frozen(kw_only=True)
class DrawDominoes(layout.LayoutGame):
    """Match the ends, draw when you cannot, and go out first.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        target: The score that wins the match.
        partners: Four play as two pairs, with partners opposite.
        award: What a hand's winner scores: the others' pips less its own, the opponents' pips, or all pips left.
            Values: `"difference"`, `"opponents"`, `"all"`.
        finish: Whether reaching the target wins at once, or the hand is played out. Values: `"at_once"`,
            `"end_of_hand"`.
        reserve: How many tiles of the boneyard are never drawn.
        block_tie: Who wins a level block: nobody, or the side with the lightest tile. Values: `"nobody"`,
            `"lightest_tile"`.
        opening: What opens a hand: any tile; the highest double; the highest double first, and then any tile from the
            last winner; or the lowest double. Values: `"any"`, `"highest_double"`, `"first_double"`, `"lowest_double"`.
        drawing: A player draws until a tile fits, draws one tile only, or may also draw at will when able to lay.
            Values: `"until_playable"`, `"one"`, `"at_will"`.

    Example:
        >>> deal = Deal.parse(["6-6 2-1", "5-2 3-1"])
        >>> match = Match.start(DrawDominoes(hand_size=2), deal=deal).play("6-6")
        >>> match.legal_moves  # Seat 1 has no six.
        (Draw(),)
    """

    name = "draw"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = layout.by_players({2: 7, 3: 5}, otherwise=4)
    target: layout.TargetPoints = 100
    partners: bool = False
    award: layout.AwardKind = "difference"
    finish: layout.Finish = "at_once"
    reserve: layout.Reserve = 0
    block_tie: layout.TieBreak = "nobody"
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
            settlement=layout.Award(self.award),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
