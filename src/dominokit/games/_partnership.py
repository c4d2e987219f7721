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
    """Two pairs, no drawing: the game of Latin America and the Caribbean.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        scoring: Score by pips; six-love, which takes six hands in a row; or 1 to 4 for the kind of finish. Values:
            `"pips"`, `"six_love"`, `"finish"`.
        target: The score that wins the match.
        partners: Four play as two pairs, with partners opposite.
        award: What a hand's winner scores: the others' pips less its own, the opponents' pips, or all pips left.
            Values: `"difference"`, `"opponents"`, `"all"`.
        finish: Whether reaching the target wins at once, or the hand is played out. Values: `"at_once"`,
            `"end_of_hand"`.
        block_tie: Who wins a level block: nobody, the side with the lightest tile, the leader's side, the blocker's, or
            the side against the blocker. Values: `"nobody"`, `"lightest_tile"`, `"leader"`, `"blocker"`,
            `"against_blocker"`.
        opening: What opens the first hand: the highest double, or any tile. Values: `"highest_double"`, `"any"`.
        next_leader: Who leads later hands: the next seat round, the last winner, or either of the winning side. Values:
            `"winner"`, `"rotate"`, `"winning_side"`.
        block_winner: Who wins a block: the side with fewer pips, the side with the lowest hand, or the lower of the
            blocker and the next player. Values: `"team_total"`, `"lowest_hand"`, `"blocker"`.
        redeal_doubles: Deal again when a hand has this many doubles. 0 never does.
        capicua: Bonus for going out with a tile that fits two different ends.
        chuchazo: Bonus for going out with 0-0.
        premios: The winners of the first four hands add 100, 75, 50 and 25.
        pass_bonus: Bonus for making the next player pass on the opening tile, or all three pass later.
        carry: After a hand that nobody wins, the next is worth one more.
        key_tile: In six-love, going out with the one tile left for two different ends is worth two.

    Example:
        >>> Partnership().sides
        ((0, 2), (1, 3))
    """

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
