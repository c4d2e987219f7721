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
    """Score for ends that make a multiple of five, round one spinner, and reach 365 by going out.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        target: The score that wins the match, once a hand ends with somebody out.
        partners: Four play as two pairs, with partners opposite.
        reserve: How many tiles of the boneyard are never drawn.
        block_tie: Who wins a level block: nobody, or the side with the lightest tile. Values: `"nobody"`,
            `"lightest_tile"`.
        spinner_rule: The spinner is the first double laid, or the first to have both its long sides covered. Values:
            `"first_laid"`, `"first_covered"`.
        award_limit: A side with this many points gets no award for winning a hand.

    Example:
        >>> deal = Deal.parse(["3-2 6-6", "5-3 4-4"])
        >>> match = Match.start(Telefon(hand_size=2), deal=deal).play("3-2")
        >>> match.scores
        (5, 0)
    """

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
