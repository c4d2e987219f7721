# dominokit: compiled
"""Claiming, as in Muggins: after every tile its seat, and then each opponent, may say what the count is."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._errors import IllegalMove
from dominokit.core._events import Claimed, Event, Scored, Waived
from dominokit.core._moves import WAIVE, Claim, LayoutMove
from dominokit.core._refusals import openly
from dominokit.core._seats import Sides
from dominokit.layout._position import FIRST_SPARE_NUMBER, TARGET, LayoutPosition, Phase
from dominokit.layout._turn import Turns, paused

CLAIMING: Final = "claiming"
_STEP: Final = 5


def claiming_phases(players: int, highest_count: int) -> tuple[Phase, ...]:
    """Make the phase that follows each seat's tile. Every count is always offered, so the list gives nothing away."""
    calls: tuple[LayoutMove, ...] = (*[Claim(points) for points in range(_STEP, highest_count + 1, _STEP)], WAIVE)
    return tuple([Phase(CLAIMING, FIRST_SPARE_NUMBER + seat, calls, seat=seat) for seat in range(players)])


@final
class Claims:
    """The claim_phases between a tile and the next turn."""

    def __init__(self, turns: Turns, sides: Sides) -> None:
        self._turns: Final = turns
        self._sides: Final = sides

    def call(self, position: LayoutPosition, move: object) -> LayoutPosition:
        """Claim or waive. This trusts its caller."""
        turns, sides = self._turns, len(self._sides)
        table, played, points, layer = position.table, position.played, position.points, position.phase.seat
        if self.is_right(position, move):
            points = turns.scorer.with_points(position, turns.scorer.worth(table, False, False))
            winner = turns.scorer.at_target(position, points)
            if winner >= 0:
                return paused(position, move, table, played, points, -1, TARGET[winner])
        else:
            seat = (position.seat + 1) % turns.players
            while seat != layer and seat % sides == layer % sides:
                seat = (seat + 1) % turns.players
            if seat != layer:
                return paused(position, move, table, played, points, seat, position.phase)
        return turns.after_tile(position, move, table, played, points, layer)

    def is_right(self, position: LayoutPosition, move: object) -> bool:
        """Say whether a call is a claim of the count."""
        count, calls = position.table.count, position.phase.calls
        return count % _STEP == 0 and 0 < count < _STEP * len(calls) and move is calls[count // _STEP - 1]

    def distinct(self, position: LayoutPosition) -> tuple[LayoutMove, ...]:
        """List the right claim if there is one, and waiving. A wrong claim comes to the same as waiving."""
        return (*[call for call in position.phase.calls if self.is_right(position, call)], WAIVE)

    def events(self, before: LayoutPosition, after: LayoutPosition) -> list[Event]:
        """Tell a call, and the points that it took."""
        move, seat = after.move, before.seat
        if not isinstance(move, Claim):
            return [Waived(seat)]
        events: list[Event] = [Claimed(seat, move.points, self.is_right(before, move))]
        side = seat % len(self._sides)
        points = after.points[side] - before.points[side]
        if points:
            events.append(Scored(seat, points, "claim" if seat == before.phase.seat else "steal", self._sides[side]))
        return events


def claim_refusal(position: LayoutPosition, move: object) -> IllegalMove:
    """Refuse a move while a tile is being claimed for."""
    highest = _STEP * (len(position.phase.calls) - 1)
    claims = f"claim {_STEP} to {highest} in fives, or waive"
    if isinstance(move, Claim):
        return openly(
            f"{move.points} cannot be claimed; {claims}", move, "bad_claim", points=move.points, highest=highest
        )
    return openly(f"the last tile must be claimed for first; {claims}", move, "must_claim", highest=highest)
