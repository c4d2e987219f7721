# dominokit: compiled
"""Who won a layout hand, what it scored, and where that leaves the match."""

from __future__ import annotations

from itertools import product
from typing import Final, final

from dominokit.core._bits import BIT, LIGHTEST_FIRST, pips_in, set_mask, tiles_of, total_of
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
from dominokit.core._tiles import TILES, set_size
from dominokit.core.text._wording import shown
from dominokit.layout._position import BLOCKED, Credits, LastPlay, LayoutPosition
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scorer import InPlayScorer
from dominokit.layout.parts._settlement import Ended, Settlement, SettlementGuarantees, usual_reason


@final
class Settler:
    """Settles the hands of one game.

    Attributes:
        costs: What each tile counts for if it is left in a hand.
        by_costs: Whether the settlement sees only the sides' costs and the winning side.
        counts_costs: Whether its points depend on the tiles left only through their costs.
        reads_last_play: Whether the result can depend on the last tile, or on who laid it.
    """

    def __init__(self, rules: LayoutRules, sides: Sides, scorer: InPlayScorer) -> None:
        settlement = rules.settlement
        by_costs = not overrides(settlement, Settlement, "credit_hand")
        guarantees: SettlementGuarantees = guarantees_of(settlement, Settlement)
        by_blocker = rules.block_winner == "blocker" or rules.block_tie in ("blocker", "against_blocker")
        self.costs: Final[list[int]] = [
            checked_amount(ask(settlement.cost, tile), settlement, "cost") for tile in TILES[: set_size(rules.max_pip)]
        ]
        self.by_costs: Final[bool] = by_costs
        self.counts_costs: Final[bool] = by_costs or guarantees.counts != "tiles"
        self._guarantees: Final = guarantees
        self._reason: Final[str] = usual_reason(settlement)
        self.reads_last_play: Final[bool] = by_blocker or not by_costs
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

    def block_winner(self, held: list[int], leader: int, blocker: int) -> int:
        """Return the side that wins a block, or `NOBODY`. `blocker` is the seat that laid the last tile, if any did."""
        sides, players = len(self._sides), self._players
        pips = [pips_in(hand) for hand in held]
        if self._block_winner == "blocker" and blocker != NOBODY:
            rivals = [blocker, (blocker + 1) % players]
            fewest = min([pips[seat] for seat in rivals])
            level = [seat % sides for seat in rivals if pips[seat] == fewest]
        else:
            for seat in range(sides, players):
                own = pips[seat - sides]
                pips[seat - sides] = min(own, pips[seat]) if self._block_winner == "lowest_hand" else own + pips[seat]
            fewest = min(pips[:sides])
            level = [side for side in range(sides) if pips[side] == fewest]
        if len(level) > 1:
            level = self._favoured(level, held, leader, blocker)
        return level[0] if len(level) == 1 else NOBODY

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
        if winner != NOBODY and partner < self._players and pips_in(held[partner]) < pips_in(held[winner]):
            return partner
        return winner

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
        return max(points) - min(points) + (0 if self.by_costs else self._guarantees.most_credited)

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

    def credits(self, position: LayoutPosition) -> Credits:
        """List the points that are settled at the end of a hand. The settlement is asked only once."""
        known = position.settlement
        if known is None:
            known = position.settlement = self._granted(position) if _is_settled(position) else ()
        return known

    def _granted(self, position: LayoutPosition) -> Credits:
        part, sides, winner = self._settlement, len(self._sides), self.winning_seat(position)
        if self.by_costs:
            left = [0] * sides
            for seat in range(self._players):
                left[seat % sides] += self.cost_of(position.held(seat))
            settled = self.settle(left, NOBODY if winner == NOBODY else winner % sides)
            asked = [(side, made, self._reason) for side, made in enumerate(settled) if made]
        else:
            answer = ask(part.credit_hand, self._ended(position, winner))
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

    def _ended(self, position: LayoutPosition, winner: int) -> Ended:
        setup, last = position.setup, LastPlay(position)
        return Ended(
            ending="blocked" if position.phase is BLOCKED else "out",
            winner=None if winner == NOBODY else winner,
            sides=self._sides,
            hands=tuple([tiles_of(position.held(seat)) for seat in range(self._players)]),
            off_table=tiles_of(set_mask(self._rules.max_pip) ^ position.played),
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
        leader: object = None
        if scores == totals(before, points):  # Otherwise the match begins afresh.
            leader = ask(opening.leader_after, position.setup.leader, None if winner == NOBODY else winner, scores)
        return Standing(
            scores,
            hands,
            None if leader is None else checked_seat(leader, opening, "leader_after", self._players),
            self.match_winners(scores, hands),
            int(winner == NOBODY and bool(self._settlement.carries_stake())),
        )

    def match_after(self, position: LayoutPosition) -> tuple[tuple[int, ...], tuple[int, ...] | None]:
        """Return the totals after a finished hand, and any winners of the match. It is quicker than `result`."""
        before = position.setup.standing
        scores = self.scores_after(before, self.score(position))
        return scores, self.match_winners(scores, before.hands_played + 1)

    def scores_after(self, before: Standing, points: tuple[int, ...]) -> tuple[int, ...]:
        """Return the totals after a hand of these points, which are all 0 if the goal wipes them out."""
        scores = totals(before, points)
        return (0,) * self._players if self._rules.goal.resets_totals(before.scores, scores) else scores

    def match_winners(self, scores: tuple[int, ...], hands_played: int) -> tuple[int, ...] | None:
        """Ask the goal who has won, with both partners, or return `None` if the match goes on."""
        goal, sides = self._rules.goal, len(self._sides)
        if not ask(goal.is_reached, scores, hands_played):
            return None
        answer = ask(goal.winners, scores, self._sides, bool(self._settlement.low_wins))
        if answer is None:
            return None
        if not isinstance(answer, (tuple, list)):
            raise wrong_part(goal, f".winners must give a tuple of seats or None, not {shown(answer)}")
        won = [checked_seat(seat, goal, "winners", self._players) % sides for seat in answer]
        return tuple([seat for seat in range(self._players) if seat % sides in won])


def _is_settled(position: LayoutPosition) -> bool:
    return position.seat == NOBODY and position.phase.name != "target"
