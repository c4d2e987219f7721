"""Amazonense, from Manaus in Brazil."""

from collections.abc import Iterable
from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.core._tiles import Tile

PASS_BONUS = 20
GALO = 30
OUT_ON_A_DOUBLE = 20


@attrs.frozen
class FivesAndPasses(layout.Fives):
    """The first pass after a tile gives 20 to the side that laid it. Laying again after all have passed gives 30."""

    @override
    def credit_turn(self, turn: layout.Turn) -> Iterable[layout.Credit]:
        if turn.last_seat is not None and turn.tile is None and not turn.passes:
            yield layout.Credit(turn.last_seat, PASS_BONUS, "pass_bonus")
        if turn.seat == turn.last_seat and turn.tile is not None:
            yield layout.Credit(turn.seat, GALO, "galo")

    @override
    def guarantees(self) -> layout.ScoringGuarantees:
        return layout.ScoringGuarantees(reads="count", most_credited=PASS_BONUS + GALO)


@attrs.frozen
class AwardOrDouble(layout.Award):
    """Going out with a double scores 20 in place of the award."""

    @override
    def credit_hand(self, ended: layout.Ended) -> Iterable[layout.Credit]:
        if ended.ending == "out" and ended.winner is not None and ended.last_tile and ended.last_tile.is_double:
            return [layout.Credit(ended.winner, OUT_ON_A_DOUBLE, "out_on_double")]
        return super().credit_hand(ended)

    @override
    def guarantees(self) -> layout.SettlementGuarantees:
        return layout.SettlementGuarantees(counts=self.pips, never_negative=True, most_credited=OUT_ON_A_DOUBLE)


@attrs.frozen(kw_only=True)
class Amazonense(layout.LayoutGame):
    """Two pairs score for ends that make a multiple of five, and for making the others pass.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        target: The score that wins the match.
        partners: Four play as two pairs, with partners opposite.
        finish: Whether reaching the target wins at once, or the hand is played out. Values: `"at_once"`,
            `"end_of_hand"`.
        block_tie: Who wins a level block: nobody, or the side with the lightest tile. Values: `"nobody"`,
            `"lightest_tile"`.

    Example:
        >>> [str(move) for move in Match.start(Amazonense(), seed=1).legal_moves]
        ['6-6']
    """

    name = "amazonense"

    players: Literal[4] = 4
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = 7
    target: layout.TargetPoints = 200
    partners: Literal[True] = True
    finish: layout.Finish = "end_of_hand"
    block_tie: layout.TieBreak = "nobody"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=layout.AnyDouble(first=Tile(self.max_pip, self.max_pip), after_block="first"),
            shape=layout.Spinners(),
            drawing=layout.NoDrawing(),
            scoring=FivesAndPasses(),
            settlement=AwardOrDouble("opponents", round_to=5, rounding="down"),
            block_tie=self.block_tie,
            goal=layout.Target(self.target, self.finish),
        )
