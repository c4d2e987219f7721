"""Block."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.core._options import clash
from dominokit.core._tiles import Tile, set_size
from dominokit.games._options import OPENINGS, OpeningName, by_scoring


@attrs.frozen(kw_only=True)
class Block(layout.LayoutGame):
    """Match the ends, pass when you cannot, and go out first.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        scoring: Score by pips, or six-love: a point a hand, and back to 0 once every side has one. Values: `"pips"`,
            `"six_love"`.
        target: The score that wins the match.
        partners: Four play as two pairs, with partners opposite.
        award: What a hand's winner scores: the others' pips less its own, the opponents' pips, or all pips left.
            Values: `"difference"`, `"opponents"`, `"all"`.
        finish: Whether reaching the target wins at once, or the hand is played out. Values: `"at_once"`,
            `"end_of_hand"`.
        block_tie: Who wins a level block: nobody, or the side with the lightest tile. Values: `"nobody"`,
            `"lightest_tile"`.
        opening: What opens a hand: any tile; the highest double; the highest double first, and then any tile from the
            last winner; or the lowest double. Values: `"any"`, `"highest_double"`, `"first_double"`, `"lowest_double"`.
        blank_out: 0-0 is taken out of the set.

    Example:
        >>> deal = Deal.parse(["5-5 2-1", "6-4 3-1"])
        >>> match = Match.start(Block(hand_size=2), deal=deal).play("5-5")
        >>> match.scores  # Nobody has another five, and 3 pips beat 14.
        (11, 0)
    """

    name = "block"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = layout.by_players({2: 7}, otherwise=5)
    scoring: Literal["pips", "six_love"] = "pips"
    target: layout.TargetPoints = by_scoring({"six_love": 6}, otherwise=100)
    partners: bool = False
    award: layout.AwardKind = "difference"
    finish: layout.Finish = "at_once"
    block_tie: layout.TieBreak = "nobody"
    opening: OpeningName = "highest_double"
    blank_out: bool = False

    @override
    def rules(self) -> layout.LayoutRules:
        if self.blank_out and self.players * self.hand_size == set_size(self.max_pip):
            ways = f"use blank_out=False, or hand_size={self.hand_size - 1}"
            raise clash(
                f"this deal needs every tile, but blank_out=True takes 0-0 out; {ways}", "blank_out", "hand_size"
            )
        six_love = self.scoring == "six_love"
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            left_out=[Tile(0, 0)] if self.blank_out else [],
            partners=self.partners,
            opening=OPENINGS[self.opening],
            shape=layout.Line(),
            drawing=layout.NoDrawing(),
            settlement=layout.FixedBonus(1) if six_love else layout.Award(self.award),
            block_tie=self.block_tie,
            goal=(layout.SixLove if six_love else layout.Target)(self.target, self.finish),
        )
