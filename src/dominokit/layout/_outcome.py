# dominokit: compiled
"""Who won a layout hand, what it scored, and where that leaves the match."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import BIT, LIGHTEST_FIRST, pips_in, set_mask, tiles_of, total_of
from dominokit.core._part import (
    Credit,
    ask,
    checked_amount,
    checked_credits,
    checked_seat,
    overrides,
    wrong_part,
)
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import Sides
from dominokit.core._tiles import TILES, set_size
from dominokit.core.text._wording import shown
from dominokit.layout._position import BLOCKED, LastPlay, LayoutPosition
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scorer import InPlayScorer
from dominokit.layout.parts._settlement import Ended, Settlement


@final
class Settler:
    """Settles the hands of one game.

    Attributes:
        costs: What each tile counts for if it is left in a hand.
        by_costs: Whether the settlement sees only the sides' costs and the winning side.
        reads_last_play: Whether the result can depend on the last tile, or on who laid it.
    """

    def __init__(self, rules: LayoutRules, sides: Sides, scorer: InPlayScorer) -> None:
        settlement = rules.settlement
        by_costs = not overrides(settlement, Settlement, "credit_hand")
        by_blocker = rules.block_winner == "blocker" or rules.block_tie in ("blocker", "against_blocker")
        self.costs: Final[list[int]] = [
            checked_amount(ask(settlement.cost, tile), settlement, "cost") for tile in TILES[: set_size(rules.max_pip)]
        ]
        self.by_costs: Final[bool] = by_costs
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
        """Return the side that wins a block, or -1. `blocker` laid the last tile, and is -1 if nobody did."""
        sides, players = len(self._sides), self._players
        pips = [pips_in(hand) for hand in held]
        if self._block_winner == "blocker" and blocker >= 0:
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
        return level[0] if len(level) == 1 else -1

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
        if rule == "nobody" or blocker < 0:
            return []
        return [side for side in level if (side == blocker % sides) == (rule == "blocker")]

    def winning_seat(self, position: LayoutPosition) -> int:
        """Return the seat that won a finished hand, or -1. Of partners in a block, it is the one with fewer pips."""
        if position.phase is not BLOCKED:
            return position.phase.seat
        held = [position.held(seat) for seat in range(self._players)]
        winner = self.block_winner(held, position.setup.leader, LastPlay(position).seat if self._by_blocker else -1)
        partner = winner + len(self._sides)
        if winner >= 0 and partner < self._players and pips_in(held[partner]) < pips_in(held[winner]):
            return partner
        return winner

    def settle(self, left: list[int], winner: int) -> list[int]:
        """Ask the settlement's `points` about each side's costs. `winner` is a side, or -1."""
        part = self._settlement
        answer = ask(part.points, tuple(left), None if winner < 0 else winner)
        if not isinstance(answer, (tuple, list)) or len(answer) != len(left):
            raise wrong_part(part, f".points must give a number for each side, not {shown(answer)}")
        return [made if type(made) is int else checked_amount(made, part, "points", True) for made in answer]

    def _by_side(self, position: LayoutPosition, winner: int) -> list[int]:
        sides = len(self._sides)
        left = [0] * sides
        for seat in range(self._players):
            left[seat % sides] += self.cost_of(position.held(seat))
        settled = self.settle(left, -1 if winner < 0 else winner % sides)
        if self._scorer.ceiling:
            reached = totals(position.setup.standing, self._scorer.by_seat(position.points))
            return [self._scorer.within_ceiling(reached[side], settled[side]) for side in range(sides)]
        return settled

    def credits(self, position: LayoutPosition) -> list[Credit]:
        """List the points that are settled at the end of a hand."""
        if not _is_settled(position):
            return []
        part, sides, winner = self._settlement, len(self._sides), self.winning_seat(position)
        if self.by_costs:
            return [
                Credit(side, made, part._reason()) for side, made in enumerate(self._by_side(position, winner)) if made
            ]
        ended = self._ended(position, winner)
        reached = list(ended.totals)
        granted: list[Credit] = []
        for credit in checked_credits(ask(part.credit_hand, ended), part, "credit_hand", self._players, True):
            if self._scorer.within_ceiling(reached[credit.seat % sides], credit.points):
                reached[credit.seat % sides] += credit.points
                granted.append(credit)
        return granted

    def _ended(self, position: LayoutPosition, winner: int) -> Ended:
        setup, last = position.setup, LastPlay(position)
        return Ended(
            ending="blocked" if position.phase is BLOCKED else "out",
            winner=None if winner < 0 else winner,
            sides=self._sides,
            hands=tuple([tiles_of(position.held(seat)) for seat in range(self._players)]),
            off_table=tiles_of(set_mask(self._rules.max_pip) ^ position.played),
            leader=setup.leader,
            last_seat=None if last.play is None else last.seat,
            last_tile=None if last.play is None else last.play.tile,
            ends_before=() if last.play is None else last.ends_before(),
            standing=setup.standing,
            totals=totals(setup.standing, self._scorer.by_seat(position.points)),
        )

    def score(self, position: LayoutPosition) -> tuple[int, ...]:
        """Return, per seat, the points of the hand so far, with the settlement once it is over."""
        if not _is_settled(position):
            return self._scorer.by_seat(position.points)
        points = list(position.points)
        if self.by_costs:
            for side, made in enumerate(self._by_side(position, self.winning_seat(position))):
                points[side] += made
        else:
            for credit in self.credits(position):
                points[credit.seat % len(points)] += credit.points
        return self._scorer.by_seat(tuple(points))

    def result(self, position: LayoutPosition, points: tuple[int, ...]) -> HandResult:
        """Return how a finished hand came out, given its `score`."""
        opening, before, winner = self._rules.opening, position.setup.standing, self.winning_seat(position)
        scores, hands = self.scores_after(before, points), before.hands_played + 1
        leader: object = None
        if scores == totals(before, points):  # Otherwise the match begins afresh.
            leader = ask(opening.leader_after, position.setup.leader, None if winner < 0 else winner, scores)
        after = Standing(
            scores,
            hands,
            None if leader is None else checked_seat(leader, opening, "leader_after", self._players),
            self.match_winners(scores, hands),
            int(winner < 0 and self._settlement._carries()),
        )
        remaining = tuple([tiles_of(position.held(seat)) for seat in range(self._players)])
        winners = () if winner < 0 else self._sides[winner % len(self._sides)]
        return HandResult(position.phase.name, winners, points, remaining, after)

    def scores_after(self, before: Standing, points: tuple[int, ...]) -> tuple[int, ...]:
        """Return the totals after a hand of these points, which are all 0 if the goal wipes them out."""
        scores = totals(before, points)
        return (0,) * self._players if self._rules.goal._resets(before.scores, scores) else scores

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
    return position.seat < 0 and position.phase.name != "target"
