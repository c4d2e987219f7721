# dominokit: compiled
"""How a hand of 42 comes out."""

from __future__ import annotations

from dominokit.core._bits import tiles_of
from dominokit.core._results import HandResult, Standing, sole_leader, totals
from dominokit.tricks._scoring import points_needed, side_points
from dominokit.tricks._state import PLAYED, TrickState
from dominokit.tricks._trick import taken_by


def taken_by_side(state: TrickState) -> list[int]:
    """Add up each side's trick points."""
    engine = state._setup.engine
    taken = [0] * engine.side_count
    for seat in range(engine.rules.players):
        points: int = taken_by(state._taken, seat)
        taken[seat % engine.side_count] += points
    return taken


def bidders_side(state: TrickState) -> int:
    """Return the bidder's side."""
    bidder: int = state._contract.bidder
    return bidder % state._setup.engine.side_count


def is_made(state: TrickState) -> bool:
    """Say whether the bid of a played hand was made."""
    contract = state._contract
    if contract.idle >= 0:
        return taken_by(state._taken, contract.bidder) == 0
    return taken_by_side(state)[bidders_side(state)] >= points_needed(contract.bid)


def score(state: TrickState) -> tuple[int, ...]:
    """Return each seat's match points, which are 0 until the hand is played out."""
    engine, contract = state._setup.engine, state._contract
    rules = engine.rules
    if state._phase != PLAYED:
        return (0,) * rules.players
    points = side_points(
        rules, contract.bid, contract.idle >= 0, bidders_side(state), is_made(state), taken_by_side(state)
    )
    return tuple([points[seat % engine.side_count] for seat in range(rules.players)])


def result(state: TrickState) -> HandResult | None:
    """Settle a finished hand. The bidder's side wins it if the bid is made, and everybody else if not."""
    if state._phase >= 0:
        return None
    setup = state._setup
    engine, before = setup.engine, setup.standing
    seats = range(engine.rules.players)
    winners: tuple[int, ...] = ()
    if state._phase == PLAYED:
        made, bidders = is_made(state), bidders_side(state)
        winners = tuple([seat for seat in seats if (seat % engine.side_count == bidders) == made])
    points = score(state)
    scores = totals(before, points)
    leader = None if engine.by_one_blank else (setup.leader + 1) % len(seats)
    after = Standing(scores, before.hands_played + 1, leader, sole_leader(scores, engine.sides, engine.rules.target))
    remaining = tuple([tiles_of(state._held(seat)) for seat in seats])
    return HandResult("played" if state._phase == PLAYED else "passed_out", winners, points, remaining, after)
