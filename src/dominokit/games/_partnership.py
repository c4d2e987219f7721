"""Partnership."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.core._options import clash
from dominokit.core.text._wording import listed
from dominokit.games._options import by_scoring

_NEEDS_SCORING = {
    **dict.fromkeys(("capicua", "chuchazo", "premios", "pass_bonus"), ("pips",)),
    "carry": ("six_love", "finish"),
    "key_tile": ("six_love",),
}


@attrs.frozen(kw_only=True)
class Partnership(layout.LayoutGame):
    """Two pairs, no drawing: the game of Latin America and the Caribbean."""

    name = "partnership"

    players: Literal[4] = 4
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = 7
    scoring: Literal["pips", "six_love", "finish"] = "pips"
    target: layout.TargetPoints = by_scoring({"pips": 100}, otherwise=6)
    partners: Literal[True] = True
    award: layout.AwardKind = "opponents"
    finish: layout.Finish = "at_once"
    block_tie: layout.BlockTie = "nobody"
    opening: Literal["highest_double", "any"] = "highest_double"
    next_leader: layout.NextLeader = "rotate"
    block_winner: layout.BlockWinner = "team_total"
    redeal_doubles: layout.RedealDoubles = 0
    capicua: layout.Points = 0
    chuchazo: layout.Points = 0
    premios: bool = False
    pass_bonus: layout.Points = 0
    carry: bool = False
    key_tile: bool = False

    @override
    def rules(self) -> layout.LayoutRules:
        self._check_scoring()
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=(layout.AnyTile if self.opening == "any" else layout.HighestDouble)(self.next_leader),
            redeal_doubles=self.redeal_doubles,
            shape=layout.Line(),
            drawing=layout.NoDrawing(),
            scoring=layout.PassBonus(self.pass_bonus) if self.pass_bonus else layout.NoPoints(),
            settlement=self._settlement(),
            block_winner=self.block_winner,
            block_tie=self.block_tie,
            goal=(layout.SixLove if self.scoring == "six_love" else layout.Target)(self.target, self.finish),
        )

    def _settlement(self) -> layout.Settlement:
        if self.scoring == "finish" or self.carry or self.key_tile:
            return layout.Stake(by_finish=self.scoring == "finish", key_tile=self.key_tile, carry=self.carry)
        if self.capicua or self.chuchazo or self.premios:
            return layout.BonusAward(self.award, capicua=self.capicua, chuchazo=self.chuchazo, premios=self.premios)
        return layout.FixedBonus(1) if self.scoring == "six_love" else layout.Award(self.award)

    def _check_scoring(self) -> None:
        for option, scorings in _NEEDS_SCORING.items():
            if (value := getattr(self, option)) and self.scoring not in scorings:
                needed = listed(f"scoring={scoring!r}" for scoring in scorings)
                ways = f"set that, or {option}={type(value)()}"
                raise clash(f"{option}={value} needs {needed}, not {self.scoring!r}; {ways}", option, "scoring")
