"""A tracker's moves with every tile in place, and whose tiles were more than a guess, for a review."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from dominokit.core._bits import tile_count, union_of
from dominokit.core._moves import Discard, Draw
from dominokit.hidden._door import possible_by_seat
from dominokit.match._door import Step
from dominokit.tracking._hand import TrackedHand
from dominokit.tracking._tracker import Tracker, tracking_engine


class TrackedMove(NamedTuple):
    """A move of a tracker, in one deal that agrees.

    Attributes:
        step: The move as it was seen.
        state: The state before it.
        move: The move in that state, in which a discard has a tile.
        is_known: The mover's tiles are certain, from what was seen then or later.
        all_known: So are every seat's, and any that can still be drawn.
    """

    step: Step[Any]
    state: Any
    move: Any
    is_known: bool
    all_known: bool


def tracked_moves(tracker: Tracker) -> list[TrackedMove]:
    """List the moves of `tracker.steps()`, and say of each whether the tiles in its state are more than a guess."""
    engine, steps = tracking_engine(tracker.game), iter(tracker.steps())
    found: list[TrackedMove] = []
    for summary in tracker._counted_hands():
        hand = summary.replayed(tracker.game)
        path = engine.position_of(hand.state).path()
        is_stacked = all(hand.evidence.tiles.stacked or [0])
        known = [*_known_before_each_move(hand, path)][::-1]
        for before, after, seats, step in zip(path, path[1:], known, steps, strict=False):
            is_open = len(seats) == engine.players and (is_stacked or not getattr(before, "drawable", 0))
            found.append(TrackedMove(step, engine.state_of(before), after.move, step.seat in seats, is_open))
    return found


def _known_before_each_move(last: TrackedHand, path: list[Any]) -> Iterator[set[int]]:
    """Yield the seats whose tiles are certain before each move, from the last move back."""
    players = range(last.game.players)
    possible, count = possible_by_seat(last.evidence.cases(), len(players)), len(last.evidence.position.path())
    known = {seat for seat in players if tile_count(possible[seat]) == last.evidence.tiles.size(seat)}
    # A hand that discarded an unknown tile is not known even afterwards, since its seat knows what that was.
    unsure = {note.seat for note in last.notes() if note.move == Discard(None) and len(known) < len(players)}
    for hand in reversed(last.history()):
        before = cast("TrackedHand", hand.parent).evidence.tiles
        for note in reversed(hand.entry.notes if hand.entry.kind == "move" else ()):
            count -= 1
            slots = hand.evidence.tiles.slots[note.seat]
            if isinstance(note.move, Draw) and len(slots) > len(before.slots[note.seat]):
                # The hand before an unseen draw follows from the one after it only if it cannot have held that tile.
                drawn = path[count].held(note.seat) & ~path[count - 1].held(note.seat)
                if union_of(tuple(slots[:-1])) & drawn:
                    known.discard(note.seat)
            known |= {seat for seat in players if before.size(seat) == tile_count(before.held[seat])}
            yield known - unsure
