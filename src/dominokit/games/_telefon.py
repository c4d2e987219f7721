"""Telefon, from Azerbaijan."""

from collections.abc import Iterable

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.core._results import Standing
from dominokit.core._tiles import Tile


@attrs.frozen
class AwardBelowLimit(layout.Award):
    """The winning side gets no award once its total, with this hand's plays, is `limit` or more."""

    limit: layout.TargetPoints = attrs.field(kw_only=True)

    @override
    def credit_hand(self, ended: layout.Ended) -> Iterable[layout.Credit]:
        return [credit for credit in super().credit_hand(ended) if ended.totals[credit.seat] < self.limit]

    @override
    def guarantees(self) -> layout.SettlementGuarantees:
        return layout.SettlementGuarantees(counts=self.pips, never_negative=True, most_credited=0)


@attrs.frozen
class TargetOnGoingOut(layout.Target):
    """The target is tested when a hand ends with somebody out, and never after a block."""

    @override
    def memory_after(self, outcome: layout.Outcome) -> layout.MemoryEntries:
        return {"blocked": 1 if outcome.ending == "blocked" else None}

    @override
    def winners_at(
        self, standing: Standing, sides: tuple[tuple[int, ...], ...], low_wins: bool
    ) -> tuple[int, ...] | None:
        return None if standing.memory.get("blocked") else super().winners_at(standing, sides, low_wins)


@attrs.frozen(kw_only=True)
class Telefon(layout.LayoutGame):
    """Score for ends that make a multiple of five, round one spinner, and reach 365 by going out."""

    name = "telefon"

    players: layout.TwoToFour = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = 7
    target: layout.TargetPoints = 365
    partners: bool = layout.by_players({4: True}, otherwise=False)
    reserve: layout.Reserve = 0
    block_tie: layout.TieBreak = "nobody"
    spinner_rule: layout.SpinnerRule = "first_covered"
    award_limit: layout.TargetPoints = 300

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            partners=self.partners,
            opening=layout.FromOneOne(next_leader="winner", first=Tile(3, 2)),
            shape=layout.Spinners(first_covered=self.spinner_rule == "first_covered"),
            drawing=layout.UntilPlayable(self.reserve),
            scoring=layout.Fives(),
            settlement=AwardBelowLimit("opponents", round_to=5, rounding="up", limit=self.award_limit),
            block_tie=self.block_tie,
            goal=TargetOnGoingOut(self.target, finish="end_of_hand"),
        )
