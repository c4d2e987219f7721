"""French, from Jamaica."""

from collections.abc import Iterable
from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.core._tiles import Tile


@attrs.frozen
class DoublesCostTwice(layout.Penalties):
    """Every seat is charged its pips: twice if it holds a double, and twice again if the winner went out with one."""

    @override
    def credit_hand(self, ended: layout.Ended) -> Iterable[layout.Credit]:
        on_a_double = _went_out_on_a_double(ended)
        for seat, hand in enumerate(ended.hands):
            pips, holds_double = _pips_and_double(hand, ended.off_table)
            yield layout.Credit(seat, pips * (2 if holds_double else 1) * (2 if on_a_double else 1), "penalty")

    @override
    def cause_of_points(self, ended: layout.Ended, side: int) -> str | None:
        holds_double = any(tile.is_double for tile in ended.hands[side])
        if _went_out_on_a_double(ended):
            return "doubled_twice" if holds_double else "doubled_by_winner"
        return "doubled_by_own" if holds_double else None

    @override
    def guarantees(self) -> layout.SettlementGuarantees:
        return layout.SettlementGuarantees(
            never_negative=True, multiple=4, most_credited=0, hand_summary=_pips_and_double
        )


def _went_out_on_a_double(ended: layout.Ended) -> bool:
    return ended.ending == "out" and ended.last_tile is not None and ended.last_tile.is_double


def _pips_and_double(hand: tuple[Tile, ...], off_table: tuple[Tile, ...]) -> tuple[int, bool]:
    return sum(tile.pips for tile in hand), any(tile.is_double for tile in hand)


@attrs.frozen(kw_only=True)
class French(layout.LayoutGame):
    """Four arms, and each number is locked until its double is down; the lowest total wins.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        target: The match ends when any total reaches this, and the lowest total wins.
        block_tie: Who wins a level block: nobody, or the side with the lightest tile. Values: `"nobody"`,
            `"lightest_tile"`.

    Example:
        >>> [str(move) for move in Match.start(French(), seed=1).legal_moves]
        ['0-0']
    """

    name = "french"

    players: Literal[4] = 4
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = 7
    target: layout.TargetPoints = 100
    block_tie: layout.TieBreak = "nobody"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            opening=layout.AnyDouble(first=Tile(0, 0)),
            matching=layout.DoubleUnlocks(),
            shape=layout.Cross(),
            drawing=layout.NoDrawing(),
            settlement=DoublesCostTwice(),
            block_tie=self.block_tie,
            goal=layout.Limit(self.target),
        )
