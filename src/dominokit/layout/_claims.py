# dominokit: compiled
"""Claiming, as in Muggins: after every tile its seat, and then each opponent, may say what the count is."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, final

from dominokit.core._moves import WAIVE, Claim, LayoutMove
from dominokit.core._part import ask, checked_amount, wrong_part
from dominokit.core.text._wording import shown
from dominokit.layout._position import FIRST_CLAIM_NUMBER, LayoutPosition, Phase
from dominokit.layout._turn import Turns
from dominokit.layout.parts._scoring import Scoring

CLAIMING: Final = "claiming"
_WAIVE: Final = WAIVE


def claiming_phases(scoring: Scoring, players: int, highest_count: int) -> tuple[Phase, ...]:
    """Make the phase that follows each seat's tile. Every count is always offered, so the list gives nothing away."""
    answer = ask(scoring.claimable_counts, highest_count)
    if not isinstance(answer, Iterable):
        raise wrong_part(scoring, f".claimable_counts must give a sequence of counts, not {shown(answer)}")
    counts = sorted({checked_amount(count, scoring, "claimable_counts") for count in answer})
    calls: tuple[LayoutMove, ...] = (*[Claim(count) for count in counts], WAIVE)
    return tuple([Phase(CLAIMING, FIRST_CLAIM_NUMBER + seat, calls, seat=seat) for seat in range(players) if counts])


@final
class Claims:
    """What happens between a tile and the next turn."""

    def __init__(self, turns: Turns, sides: int) -> None:
        calls = turns.scorer.claim_phases[0].calls if turns.scorer.claim_phases else ()
        self._turns: Final = turns
        self._sides: Final = sides
        self._by_count: Final[dict[int, Claim]] = {call.points: call for call in calls if isinstance(call, Claim)}

    def right_claim(self, count: int) -> Claim | None:
        """Return the claim that takes the points of a count, if there is one."""
        return self._by_count.get(count)

    def is_right(self, position: LayoutPosition, move: object) -> bool:
        """Say whether one of the phase's calls is a claim of the count."""
        return move is not _WAIVE and move is self._by_count.get(position.table.count)

    def call(self, position: LayoutPosition, move: object) -> LayoutPosition:
        """Claim or waive. This trusts its caller."""
        turns, sides = self._turns, self._sides
        after = LayoutPosition(position.setup, position, move, position.table, position.played)
        seat, layer = position.seat, position.phase.seat
        if self.is_right(position, move):
            credit = (seat, turns.scorer.worth(position.table, False, False), "claim" if seat == layer else "steal")
            return after if turns.scorer.grant(after, seat, credit) else turns.after_tile(after, layer)
        seat = (seat + 1) % turns.players
        while seat != layer and seat % sides == layer % sides:
            seat = (seat + 1) % turns.players
        return turns.after_tile(after, layer) if seat == layer else after.with_turn(seat, position.phase)

    def distinct(self, position: LayoutPosition) -> tuple[LayoutMove, ...]:
        """List the right claim if there is one, and waiving. A wrong claim comes to the same as waiving."""
        right = self.right_claim(position.table.count)
        return (WAIVE,) if right is None else (right, WAIVE)
