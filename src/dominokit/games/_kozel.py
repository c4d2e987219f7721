"""Kozel, from Russia and its neighbours."""

from collections.abc import Iterable
from typing import ClassVar, Literal, TypeAlias

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.core._results import Standing
from dominokit.core._tiles import Tile

SmallLoss: TypeAlias = Literal["dropped", "pending"]

LONE_BLANK = 25
LEAST_FIGURE = 13


@attrs.frozen
class FisherLeads(layout.FromOneOne):
    """After a block the fisher leads: the last seat to have laid a tile that is not a double, or else the opener."""

    @override
    def wins_lead(self, tile: Tile) -> bool:
        return not tile.is_double

    @override
    def leader_from(self, outcome: layout.Outcome) -> int | None:
        if outcome.ending == "out":
            return outcome.winner
        return outcome.leader if outcome.lead_won_by is None else outcome.lead_won_by


@attrs.frozen
class LosersPay(layout.Settlement):
    """Each losing side is charged its hands, the pot, and what it has pending. A level block fills the pot."""

    low_wins: ClassVar[bool] = True
    small_loss: SmallLoss = "dropped"

    @override
    def hand_values(self, hands: tuple[tuple[Tile, ...], ...]) -> tuple[int, ...]:
        return tuple(map(_value, hands))

    @override
    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        return tuple(0 if winner in (side, None) else pips for side, pips in enumerate(left))

    @override
    def credit_hand(self, ended: layout.Ended) -> Iterable[layout.Credit]:
        for seat, figure in self._figures(ended).items():
            if figure >= LEAST_FIGURE or (self.small_loss == "dropped" and ended.totals[seat]):
                yield layout.Credit(seat, figure, "penalty")

    @override
    def terms_of_points(self, ended: layout.Ended, side: int) -> tuple[int, ...]:
        pot, pending = _owed(ended.standing)
        return *(_value(ended.hands[seat]) for seat in ended.sides[side]), pot, pending[side]

    @override
    def cause_of_points(self, ended: layout.Ended, side: int) -> str | None:
        return "carried_over" if any(self.terms_of_points(ended, side)[-2:]) else None

    @override
    def memory_from_tiles(self, ended: layout.Ended) -> layout.MemoryEntries:
        pot, pending = _owed(ended.standing)
        if ended.winner is None:
            return {"pot": pot + sum(self.hand_values(ended.hands))}
        if self.small_loss == "pending":
            figures = (self._figures(ended).get(seat % len(ended.sides), owed) for seat, owed in enumerate(pending))
            pending = tuple(figure if figure < LEAST_FIGURE else 0 for figure in figures)
        return {"pot": None, "pending": pending if any(pending) else None}

    @override
    def check_memory(self, standing: Standing) -> None:
        _owed(standing)
        most_pending = LEAST_FIGURE - 1 if self.small_loss == "pending" else 0
        layout.recall(standing, "pending", (0,) * len(standing.scores), layout.Span(0, most_pending))

    @override
    def guarantees(self) -> layout.SettlementGuarantees:
        return layout.SettlementGuarantees(never_negative=True, most_credited=LONE_BLANK, hand_summary=_value)

    def _figures(self, ended: layout.Ended) -> dict[int, int]:
        """Give each losing side's figure, by its first seat."""
        (pot, pending), values = _owed(ended.standing), self.hand_values(ended.hands)
        losers = [side for side in ended.sides if ended.winner not in (*side, None)]
        return {side[0]: sum(values[seat] for seat in side) + pot + pending[side[0]] for side in losers}


def _value(hand: tuple[Tile, ...], off_table: tuple[Tile, ...] = ()) -> int:
    return LONE_BLANK if hand == (Tile(0, 0),) else sum(tile.pips for tile in hand)


def _owed(standing: Standing) -> tuple[int, tuple[int, ...]]:
    """Return the pot, and what each seat's side has pending."""
    return layout.recall(standing, "pot", 0), layout.recall(standing, "pending", (0,) * len(standing.scores))


@attrs.frozen(kw_only=True)
class Kozel(layout.LayoutGame):
    """Go out first, or be charged your pips; the first to 101 is the goat.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        target: The match ends when any total reaches this, and the lowest total wins.
        partners: Four play as two pairs, with partners opposite.
        reserve: How many tiles of the boneyard are never drawn.
        small_loss: A loss of under 13 is dropped while a side has no points, or is kept pending until the next loss.
            Values: `"dropped"`, `"pending"`.

    Example:
        >>> [str(move) for move in Match.start(Kozel(), seed=1).legal_moves]
        ['1-1']
    """

    name = "kozel"

    players: layout.TwoToFour = 4
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = 7
    target: layout.TargetPoints = 101
    partners: bool = layout.by_players({4: True}, otherwise=False)
    reserve: layout.Reserve = 0
    small_loss: SmallLoss = "dropped"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=FisherLeads(next_leader="winner"),
            shape=layout.Line(),
            drawing=layout.UntilPlayable(self.reserve),
            settlement=LosersPay(self.small_loss),
            goal=layout.Limit(self.target),
        )
