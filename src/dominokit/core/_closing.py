"""The events with which every hand closes."""

from collections.abc import Callable, Sequence

from dominokit.core._events import Event, HandEnded, MatchEnded, Scored, ScoresReset
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import Sides


def closing_events(
    sides: Sides, before: Standing, result: HandResult, announced: Sequence[int], reason: Callable[[int], str]
) -> list[Event]:
    """Tell the points not yet `announced`, each with its seat's `reason`, and how the hand and match stand."""
    events: list[Event] = [
        Scored(side[0], points, reason(side[0]), side)
        for side in sides
        if (points := result.points[side[0]] - announced[side[0]])
    ]
    after = result.standing
    if after.scores != totals(before, result.points):
        events.append(ScoresReset())
    events.append(HandEnded(result))
    if after.winners is not None:
        events.append(MatchEnded(after.winners, after.scores))
    return events


def settled_as(low_wins: bool) -> Callable[[int], str]:
    """Give every seat the usual reason for points settled at the end."""
    return lambda _seat: "penalty" if low_wins else "award"
