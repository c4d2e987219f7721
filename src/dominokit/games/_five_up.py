"""Five Up."""

import attrs

from dominokit.core._options import HandSize, MaxPip, Reserve, TargetPoints, TwoToFour
from dominokit.layout import AnyTile, Award, Fives, LayoutGame, LayoutRules, Spinners, Target, UntilPlayable
from dominokit.layout._goals import Finish
from dominokit.layout._rules import BlockTie
from dominokit.layout._settlement import AwardKind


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
    block_tie: BlockTie = "nobody"

    def rules(self) -> LayoutRules:
        """Pick the game's parts from its options."""
        return LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=AnyTile(),
            shape=Spinners(every=True),
            drawing=UntilPlayable(self.reserve),
            scoring=Fives(divisor=5),
            settlement=Award(self.award, round_to=5, divisor=5),
            block_tie=self.block_tie,
            goal=Target(self.target, self.finish),
        )
