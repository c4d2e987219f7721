# dominokit: compiled
"""Who won a layout hand, what it scored, and where that leaves the match."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import product
from typing import Final, cast, final

import attrs

from dominokit.core._bits import BIT, LIGHTEST_FIRST, mask_of, pips_in, tiles_of, total_of
from dominokit.core._memory import remembered
from dominokit.core._part import (
    ask,
    checked_amount,
    checked_credits,
    checked_seat,
    guarantees_of,
    overrides,
    wrong_part,
)
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import NOBODY, Sides
from dominokit.core._tiles import TILES, set_size, weight
from dominokit.core.text._wording import shown
from dominokit.layout._position import BLOCKED, Credits, LastPlay, LayoutPosition
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scorer import InPlayScorer
from dominokit.layout.parts._goal import Goal
from dominokit.layout.parts._opening import Opening
from dominokit.layout.parts._part import LayoutPart, Outcome
from dominokit.layout.parts._settlement import Ended, Settlement, SettlementGuarantees, usual_reason


@final
class Settler:
    """Settles the hands of one game.

    Attributes:
        costs: What each tile counts for if it is left in a hand.
        by_costs: Whether the settlement sees only the sides' costs and the winning side.
        counts_costs: Whether its points depend on the tiles left only through their costs.
        by_totals: Whether the goal sees only the totals and the hands played.
        lead_winners: The tiles that `Opening.wins_lead`.
        reads_last_play: Whether the result can depend on the last tile, or on who laid it.
    """

    def __init__(self, rules: LayoutRules, sides: Sides, scorer: InPlayScorer) -> None:
        settlement = rules.settlement
        by_costs = not overrides(settlement, Settlement, "credit_hand", "hand_values", "memory_from_tiles")
        remembering = [part for part in rules._parts() if overrides(part, LayoutPart, "memory_after")]
        reads_outcome = len(remembering) > 0 or overrides(rules.opening, Opening, "leader_from")
        guarantees: SettlementGuarantees = guarantees_of(settlement, Settlement)
        by_blocker = rules.block_winner == "blocker" or rules.block_tie in ("blocker", "against_blocker")
        self.costs: Final[list[int]] = [
            checked_amount(ask(settlement.cost, tile), settlement, "cost") for tile in TILES[: set_size(rules.max_pip)]
        ]
        self.by_costs: Final[bool] = by_costs
        self.counts_costs: Final[bool] = by_costs or guarantees.counts != "tiles"
        self._guarantees: Final = guarantees
        self._reason: Final[str] = usual_reason(settlement)
        self.reads_last_play: Final[bool] = by_blocker or not by_costs or reads_outcome
        self.by_totals: Final[bool] = not overrides(rules.goal, Goal, "winners_at")
        self.lead_winners: Final[int] = mask_of([tile for tile in TILES if ask(rules.opening.wins_lead, tile)])
        self._remembering: Final[list[LayoutPart]] = remembering
        self._reads_outcome: Final[bool] = reads_outcome
        self._remembers_tiles: Final[bool] = overrides(settlement, Settlement, "memory_from_tiles")
        self._values_hands: Final[bool] = overrides(settlement, Settlement, "hand_values")
        self._tiles: Final[int] = rules._tiles()
        self._by_blocker: Final[bool] = by_blocker
        self._rules: Final = rules
        self._settlement: Final = settlement
        self._scorer: Final = scorer
        self._sides: Final = sides
        self._players: Final[int] = rules.players
        self._block_winner: Final[str] = rules.block_winner
        self._block_tie: Final[str] = rules.block_tie

    def cost_of(self, tiles: int) -> int:
        """Add up what left-over tiles count for."""
        return total_of(self.costs, tiles)

    def _values(self, held: list[int]) -> list[int]:
        """List what each seat's tiles count for in a block."""
        if not self._values_hands:
            return [pips_in(hand) for hand in held]
        part = self._settlement
        answer = ask(part.hand_values, tuple([tiles_of(hand) for hand in held]))
        if not isinstance(answer, (tuple, list)) or len(answer) != len(held):
            raise wrong_part(part, f".hand_values must give a number for each seat, not {shown(answer)}")
        return [checked_amount(value, part, "hand_values", True) for value in answer]

    def block_winner(self, held: list[int], leader: int, blocker: int) -> int:
        """Return the side that wins a block, or `NOBODY`. `blocker` is the seat that laid the last tile, if any did."""
        level = self._lowest_sides(held, blocker)
        if len(level) > 1:
            level = self._favoured(level, held, leader, blocker)
        return level[0] if len(level) == 1 else NOBODY

    def _lowest_sides(self, held: list[int], blocker: int) -> list[int]:
        sides, players, pips = len(self._sides), self._players, self._values(held)
        if self._block_winner == "blocker" and blocker != NOBODY:
            rivals = [blocker, (blocker + 1) % players]
            fewest = min([pips[seat] for seat in rivals])
            return [seat % sides for seat in rivals if pips[seat] == fewest]
        for seat in range(sides, players):
            own = pips[seat - sides]
            pips[seat - sides] = min(own, pips[seat]) if self._block_winner == "lowest_hand" else own + pips[seat]
        fewest = min(pips[:sides])
        return [side for side in range(sides) if pips[side] == fewest]

    def _favoured(self, level: list[int], held: list[int], leader: int, blocker: int) -> list[int]:
        """Narrow down the sides that are level in a block."""
        sides, rule = len(self._sides), self._block_tie
        if rule == "lightest_tile":
            for tile in LIGHTEST_FIRST:
                for seat in range(self._players):
                    if held[seat] & BIT[tile] and seat % sides in level:
                        return [seat % sides]
        if rule == "leader":
            return [side for side in level if side == leader % sides]
        if rule == "nobody" or blocker == NOBODY:
            return []
        return [side for side in level if (side == blocker % sides) == (rule == "blocker")]

    def winning_seat(self, position: LayoutPosition) -> int:
        """Return the seat that won a finished hand, or `NOBODY`. Of partners in a block, it has the fewer pips."""
        if position.phase is not BLOCKED:
            return position.phase.seat
        held = [position.held(seat) for seat in range(self._players)]
        winner = self.block_winner(held, position.setup.leader, LastPlay(position).seat if self._by_blocker else NOBODY)
        partner = winner + len(self._sides)
        if winner == NOBODY or partner >= self._players:
            return winner
        values = self._values(held)
        return partner if values[partner] < values[winner] else winner

    def settle(self, left: list[int], winner: int) -> list[int]:
        """Ask the settlement's `points` about each side's costs. `winner` is a side, or `NOBODY`."""
        part = self._settlement
        answer = ask(part.points, tuple(left), None if winner == NOBODY else winner)
        if not isinstance(answer, (tuple, list)) or len(answer) != len(left):
            raise wrong_part(part, f".points must give a number for each side, not {shown(answer)}")
        return [made if type(made) is int else checked_amount(made, part, "points", True) for made in answer]

    def widest_settlement(self) -> int:
        """Ask the settlement about the extremes: one side left with the whole set, or nobody with anything."""
        sides, points = range(len(self._sides)), [0]
        for holder, winner in product([*sides, NOBODY], repeat=2):
            points += self.settle([sum(self.costs) if side == holder else 0 for side in sides], winner)
        widest = max(points) - min(points)
        return widest if self.by_costs else widest * self._guarantees.multiple + self._guarantees.most_credited

    def seats_counted(self, position: LayoutPosition) -> list[tuple[int, ...]]:
        """Group the seats so that a finished hand's result depends only on the tiles that each group holds."""
        seats, counts = range(self._players), self._guarantees.counts
        if not _is_settled(position) or (counts == "nothing" and position.phase is not BLOCKED):
            return []
        if position.phase is BLOCKED or not self.counts_costs:
            return [(seat,) for seat in seats]
        winners = self._sides[position.phase.seat % len(self._sides)]
        others = tuple([seat for seat in seats if seat not in winners])
        groups = {"opponents": [others], "difference": [others, winners], "all": [tuple(seats)]}
        return groups.get(counts, list(self._sides))

    def reads_only_sums(self, position: LayoutPosition) -> bool:
        """Say whether a finished hand's result depends on each seat's tiles only through their pips and their cost."""
        if position.phase is BLOCKED and self._block_tie == "lightest_tile":
            held = [position.held(seat) for seat in range(self._players)]
            return self.counts_costs and len(self._lowest_sides(held, LastPlay(position).seat)) == 1
        return self.counts_costs

    def hand_worth(self, position: LayoutPosition, tiles: int) -> Hashable:
        """Return all that a finished hand's result could read of one seat's tiles."""
        summary, hand = self._guarantees.hand_summary, tiles_of(tiles)
        by_lightest = position.phase is BLOCKED and self._block_tie == "lightest_tile"
        lightest = min(hand, key=weight) if by_lightest and tiles else None
        if self.counts_costs:
            return pips_in(tiles), self.cost_of(tiles), lightest
        return hand if summary is None else (summary(hand, tiles_of(self._tiles ^ position.played)), lightest)

    def credits(self, position: LayoutPosition) -> Credits:
        """List the points that are settled at the end of a hand. The settlement is asked only once."""
        if not _is_settled(position):
            return ()
        if position.worked_out is None:
            position.worked_out = self._granted(position)
        return cast("Credits", position.worked_out)

    def _granted(self, position: LayoutPosition) -> Credits:
        part, sides, winner = self._settlement, len(self._sides), self.winning_seat(position)
        if self.by_costs:
            left = [0] * sides
            for seat in range(self._players):
                left[seat % sides] += self.cost_of(position.held(seat))
            settled = self.settle(left, NOBODY if winner == NOBODY else winner % sides)
            asked = [(side, made, self._reason) for side, made in enumerate(settled) if made]
        else:
            answer = ask(part.credit_hand, self.ended(position, winner))
            credits = checked_credits(answer, part, "credit_hand", self._players, True)
            asked = [(credit.seat % sides, credit.points, credit.reason) for credit in credits if credit.points]
        if not self._scorer.ceiling:
            return tuple(asked)
        reached, granted = list(self._scorer.totals(position)), []
        for side, made, reason in asked:
            if self._scorer.within_ceiling(reached[side], made):
                reached[side] += made
                granted.append((side, made, reason))
        return tuple(granted)

    def ended(self, position: LayoutPosition, winner: int) -> Ended:
        """Describe a finished hand to the settlement."""
        setup, last = position.setup, LastPlay(position)
        return Ended(
            ending="blocked" if position.phase is BLOCKED else "out",
            winner=None if winner == NOBODY else winner,
            sides=self._sides,
            hands=tuple([tiles_of(position.held(seat)) for seat in range(self._players)]),
            off_table=tiles_of(self._tiles ^ position.played),
            leader=setup.leader,
            last_seat=None if last.play is None else last.seat,
            last_tile=None if last.play is None else last.play.tile,
            ends_before=() if last.play is None else last.table.numbers(),
            standing=setup.standing,
            totals=self._scorer.totals(position),
        )

    def score(self, position: LayoutPosition) -> tuple[int, ...]:
        """Return, per seat, the points of the hand so far, with the settlement once it is over."""
        if not _is_settled(position):
            return self._scorer.by_seat(position.points)
        points = list(position.points)
        for side, made, _ in self.credits(position):
            points[side] += made
        return self._scorer.by_seat(tuple(points))

    def result(self, position: LayoutPosition, points: tuple[int, ...]) -> HandResult:
        """Return how a finished hand came out, given its `score`."""
        winner = self.winning_seat(position)
        remaining = tuple([tiles_of(position.held(seat)) for seat in range(self._players)])
        winners = () if winner == NOBODY else self._sides[winner % len(self._sides)]
        return HandResult(position.phase.name, winners, points, remaining, self._standing(position, points, winner))

    def _standing(self, position: LayoutPosition, points: tuple[int, ...], winner: int) -> Standing:
        opening, before = self._rules.opening, position.setup.standing
        scores, hands = self.scores_after(before, points), before.hands_played + 1
        outcome = self._outcome(position, points, scores, winner) if self._reads_outcome else None
        leader: int | None = None
        if scores == totals(before, points):  # Otherwise the match begins afresh.
            if outcome is None:
                answer = ask(opening.leader_after, position.setup.leader, None if winner == NOBODY else winner, scores)
            else:
                answer = ask(opening.leader_from, outcome)
            method = "leader_after" if outcome is None else "leader_from"
            leader = None if answer is None else checked_seat(answer, opening, method, self._players)
        carried = int(winner == NOBODY and bool(self._settlement.carries_stake()))
        winners = self.match_winners(scores, hands) if self.by_totals else None
        after = Standing(scores, hands, leader, winners, carried, before.memory)
        if self._remembers_tiles and _is_settled(position):
            entries = ask(self._settlement.memory_from_tiles, self.ended(position, winner))
            after = remembered(after, entries, self._settlement, "memory_from_tiles")
        for part in self._remembering:
            after = remembered(after, ask(part.memory_after, outcome), part, "memory_after")
        return after if self.by_totals else attrs.evolve(after, winners=self.winners_at(after))

    def _outcome(
        self, position: LayoutPosition, points: tuple[int, ...], scores: tuple[int, ...], winner: int
    ) -> Outcome:
        last, lead = LastPlay(position), position.last_to_lay(self.lead_winners)
        return Outcome(
            ending="blocked" if position.phase is BLOCKED else "out" if _is_settled(position) else "target",
            winner=None if winner == NOBODY else winner,
            sides=self._sides,
            leader=position.setup.leader,
            last_seat=None if last.play is None else last.seat,
            last_tile=None if last.play is None else last.play.tile,
            lead_won_by=None if lead == NOBODY else lead,
            blocked_ends=position.table.numbers() if position.phase is BLOCKED else (),
            points=points,
            standing=position.setup.standing,
            totals=scores,
        )

    def match_after(self, position: LayoutPosition) -> tuple[tuple[int, ...], tuple[int, ...] | None]:
        """Return the totals after a finished hand, and any winners of the match. It is quicker than `result`."""
        before, points = position.setup.standing, self.score(position)
        if not self.by_totals:
            after = self._standing(position, points, self.winning_seat(position))
            return after.scores, after.winners
        scores = self.scores_after(before, points)
        return scores, self.match_winners(scores, before.hands_played + 1)

    def scores_after(self, before: Standing, points: tuple[int, ...]) -> tuple[int, ...]:
        """Return the totals after a hand of these points, which are all 0 if the goal wipes them out."""
        scores = totals(before, points)
        return (0,) * self._players if self._rules.goal.resets_totals(before.scores, scores) else scores

    def match_winners(self, scores: tuple[int, ...], hands_played: int) -> tuple[int, ...] | None:
        """Ask the goal who has won with these totals and nothing in memory, or return `None` if the match goes on."""
        if not self.by_totals:
            return self.winners_at(Standing(scores, hands_played))
        goal = self._rules.goal
        if not ask(goal.is_reached, scores, hands_played):
            return None
        return self._with_partners(ask(goal.winners, scores, self._sides, bool(self._settlement.low_wins)), "winners")

    def winners_at(self, standing: Standing) -> tuple[int, ...] | None:
        """Ask the goal who has won at a standing, or return `None` if the match goes on."""
        answer = ask(self._rules.goal.winners_at, standing, self._sides, bool(self._settlement.low_wins))
        return self._with_partners(answer, "winners" if self.by_totals else "winners_at")

    def _with_partners(self, answer: object, method: str) -> tuple[int, ...] | None:
        goal, sides = self._rules.goal, len(self._sides)
        if answer is None:
            return None
        if not isinstance(answer, (tuple, list)):
            raise wrong_part(goal, f".{method} must give a tuple of seats or None, not {shown(answer)}")
        won = [checked_seat(seat, goal, method, self._players) % sides for seat in answer]
        return tuple([seat for seat in range(self._players) if seat % sides in won])


def _is_settled(position: LayoutPosition) -> bool:
    return position.seat == NOBODY and position.phase.name != "target"
