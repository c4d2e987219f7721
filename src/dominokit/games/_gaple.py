"""Gaple, from Indonesia."""

from collections.abc import Hashable, Iterable, Sequence
from typing import ClassVar, Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.core._results import Standing
from dominokit.core._tiles import Tile

_DOUBLE_BLANK = Tile(0, 0)


@attrs.frozen
class BlockedDouble(layout.Opening):
    """0-0 opens the match, and after a block the double of the blocked number does. A seat that went out leads."""

    @override
    def openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        number = layout.recall(standing, "blocked_on", 0, layout.Span(0, tiles[-1].high))
        return [Tile(number, number)] if standing.leader is None else ()

    @override
    def leader_from(self, outcome: layout.Outcome) -> int | None:
        return outcome.winner if outcome.ending == "out" else None

    @override
    def memory_after(self, outcome: layout.Outcome) -> layout.MemoryEntries:
        return {"blocked_on": max(outcome.blocked_ends, default=None)}


@attrs.frozen
class DeadBlank(layout.Settlement):
    """Every seat is charged its pips. 0-0 costs `charge` if no other blank is left in any hand."""

    low_wins: ClassVar[bool] = True
    charge: layout.Points = 25

    @override
    def hand_values(self, hands: tuple[tuple[Tile, ...], ...]) -> tuple[int, ...]:
        is_dead = [tile for hand in hands for tile in hand if tile.low == 0] == [_DOUBLE_BLANK]
        return tuple(sum(tile.pips or self.charge * is_dead for tile in hand) for hand in hands)

    @override
    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        return left

    @override
    def credit_hand(self, ended: layout.Ended) -> Iterable[layout.Credit]:
        return [layout.Credit(seat, charge, "penalty") for seat, charge in enumerate(self.hand_values(ended.hands))]

    @override
    def terms_of_points(self, ended: layout.Ended, side: int) -> tuple[int, ...]:
        pips = [tile.pips for tile in ended.hands[side]]
        return *pips, self.hand_values(ended.hands)[side] - sum(pips)

    @override
    def cause_of_points(self, ended: layout.Ended, side: int) -> str | None:
        return "dead_blank" if self.terms_of_points(ended, side)[-1] else None

    @override
    def guarantees(self) -> layout.SettlementGuarantees:
        return layout.SettlementGuarantees(
            never_negative=True, most_credited=self.charge, hand_summary=_pips_and_blanks
        )


def _pips_and_blanks(hand: tuple[Tile, ...], off_table: tuple[Tile, ...]) -> Hashable:
    blanks = frozenset(tile.is_double for tile in hand if tile.low == 0 and _DOUBLE_BLANK in off_table)
    return sum(tile.pips for tile in hand), blanks


@attrs.frozen(kw_only=True)
class Gaple(layout.LayoutGame):
    """Four play alone, and each is charged the pips it has left; the lowest total wins.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        target: The match ends when any total reaches this, and the lowest total wins.
        block_tie: Who wins a level block: nobody, or the side with the lightest tile. Values: `"nobody"`,
            `"lightest_tile"`.
        dead_blank: What a left-over 0-0 costs when nobody holds another blank.

    Example:
        >>> [str(move) for move in Match.start(Gaple(), seed=1).legal_moves]
        ['0-0']
    """

    name = "gaple"

    players: Literal[4] = 4
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = 7
    target: layout.TargetPoints = 100
    block_tie: layout.TieBreak = "nobody"
    dead_blank: layout.Points = 25

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            opening=BlockedDouble(),
            shape=layout.Line(),
            drawing=layout.NoDrawing(),
            settlement=DeadBlank(self.dead_blank),
            block_tie=self.block_tie,
            goal=layout.Limit(self.target),
        )
