"""Partnership."""

from typing import Literal

import attrs

from dominokit.core._options import HandSize, MaxPip, TargetPoints
from dominokit.layout import AnyTile, Award, FixedBonus, HighestDouble, LayoutGame, LayoutRules, Line, NoDrawing, Target
from dominokit.layout._goals import Finish
from dominokit.layout._openings import NextLeader
from dominokit.layout._rules import BlockTie, BlockWinner
from dominokit.layout._settlement import AwardKind


@attrs.frozen(kw_only=True)
class Partnership(LayoutGame):
    """Two pairs, no drawing: the game of Latin America and the Caribbean."""

    name = "partnership"

    players: Literal[4] = 4
    max_pip: MaxPip = 6
    hand_size: HandSize = 7
    scoring: Literal["pips", "six_love"] = "pips"
    target: TargetPoints = attrs.Factory(lambda self: 6 if self.scoring == "six_love" else 100, takes_self=True)
    partners: Literal[True] = True
    award: AwardKind = "opponents"
    finish: Finish = "at_once"
    block_tie: BlockTie = "nobody"
    opening: Literal["highest_double", "any"] = "highest_double"
    next_leader: NextLeader = "rotate"
    block_winner: BlockWinner = "team_total"

    def rules(self) -> LayoutRules:
        """Pick the game's parts from its options."""
        six_love = self.scoring == "six_love"
        return LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=(AnyTile if self.opening == "any" else HighestDouble)(self.next_leader),
            shape=Line(),
            drawing=NoDrawing(),
            settlement=FixedBonus(1) if six_love else Award(self.award),
            block_winner=self.block_winner,
            block_tie=self.block_tie,
            goal=Target(self.target, self.finish, love=six_love),
        )
