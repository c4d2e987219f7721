"""Asking the stakes and the goal about a hand, and checking what they answer."""

from collections.abc import Iterable
from itertools import product
from typing import TypeAlias

import attrs

from dominokit.core._memory import remembered
from dominokit.core._part import checked_amount, checked_seat, wrong_part
from dominokit.core._results import Standing
from dominokit.core._seats import Sides
from dominokit.core.text._wording import shown
from dominokit.tricks._rules import TrickRules
from dominokit.tricks.parts._contract import Contract
from dominokit.tricks.parts._part import PlayedHand, TrickPart
from dominokit.tricks.parts._stakes import Stakes, TrickGoal

BySide: TypeAlias = tuple[int, ...]


def match_points(stakes: Stakes, hand: PlayedHand) -> BySide:
    """Return each side's match points."""
    answer = stakes.points(hand)
    if not isinstance(answer, tuple | list) or len(answer) != len(hand.taken):
        raise wrong_part(stakes, f".points must list a number for each of {len(hand.taken)} sides, not {shown(answer)}")
    for points in answer:
        if type(points) is not int or points < 0:
            return tuple([checked_amount(points, stakes, "points", stakes.may_owe) for points in answer])
    return tuple(answer)


def with_memory(parts: Iterable[TrickPart], standing: Standing, hand: PlayedHand | None) -> Standing:
    """Add to the standing after a hand what some parts write in its memory."""
    for part in parts:
        standing = remembered(standing, part.memory_after(standing, hand), part, "memory_after")
    return standing


def with_winners(goal: TrickGoal, sides: Sides, standing: Standing, made_by: tuple[int, ...]) -> Standing:
    """Add to a standing the winners of the match, if it has any."""
    answer = goal.winners(standing, sides, made_by)
    if answer is None:
        return standing
    seats = answer if isinstance(answer, Iterable) else [answer]
    winners = {checked_seat(seat, goal, "winners", len(standing.scores)) for seat in seats}
    return attrs.evolve(standing, winners=sorted(seat for side in sides if winners & set(side) for seat in side))


def supposed_points(rules: TrickRules, contract: Contract, bid: int, made: bool, taken: BySide) -> BySide:
    """Return each side's match points for the first hand of a match, if the first side has bid."""
    hand = PlayedHand(
        bid=bid,
        contract=contract.name,
        aim=contract.aim,
        bidders=0,
        made=made,
        taken=taken,
        all_points=rules.all_points,
        standing=Standing((0,) * rules.players),
    )
    return match_points(rules.stakes, hand)


def widest_lead(rules: TrickRules) -> int:
    """Return how far one hand can put a side ahead of another, going by the hands in which a side takes all."""
    sides, widest = range(len(rules.sides)), 0
    for contract, bid, made, taker in product(rules.contracts, rules.auction.bids, (True, False), (0, 1)):
        taken = tuple(rules.all_points if side == taker else 0 for side in sides)
        points = supposed_points(rules, contract, bid, made, taken)
        widest = max(widest, max(points) - min(points))
    return widest
