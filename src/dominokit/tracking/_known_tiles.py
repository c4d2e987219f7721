"""Telling the tiles that were seen from those that were guessed, in a tracker or in the match that it made up."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple, cast

from dominokit.core._bits import tile_count, union_of
from dominokit.core._events import TileDrawn
from dominokit.core._game import engine_behind
from dominokit.core._moves import DRAW, PASS, Discard, Draw
from dominokit.core._seats import SPECTATOR
from dominokit.core._tiles import Tile
from dominokit.hidden._door import possible_by_seat
from dominokit.match._door import Match, Position, Step, each_ply
from dominokit.tracking._hand import TrackedHand
from dominokit.tracking._saving import GUESSED_TAG, Seen
from dominokit.tracking._tracker import Tracker


class TrackedMove(NamedTuple):
    """A move, in one deal that agrees.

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


def tracked_moves(table: Match | Tracker) -> list[TrackedMove]:
    """List the moves of `table.steps()`, and say of each whether the tiles in its state are more than a guess."""
    steps = iter(table.steps())
    if isinstance(table, Tracker):
        return [move for hand in table._counted_hands() for move in _moves_of(hand.replayed(table.game), steps)]
    states, seen = {then.ply: then.state for then in each_ply(table)}, Seen.from_tags(table.tags, table.game.players)
    if seen is None:
        return [TrackedMove(step, states[step.ply], step.move, True, True) for step in steps]
    hands = {tracker._hand.standing.hands_played + 1: tracker._hand for tracker, _ in _followed_again(table, seen)}
    return [
        move._replace(state=states[move.step.ply], move=move.step.move)
        for number, in_hand in groupby(steps, lambda step: step.hand)
        for move in _moves_of(hands[number], in_hand)
    ]


def _moves_of(hand: TrackedHand, steps: Iterator[Step[Any]]) -> Iterator[TrackedMove]:
    """Yield the moves of one hand, taking a step for each."""
    engine = engine_behind(hand.game)
    path = engine.position_of(hand.state).path()
    is_stacked = all(hand.evidence.tiles.stacked or [0])
    known = [*_known_before_each_move(hand, path)][::-1]
    for before, after, seats, step in zip(path, path[1:], known, steps, strict=False):
        is_open = len(seats) == engine.players and (is_stacked or not getattr(before, "drawable", 0))
        yield TrackedMove(step, engine.state_of(before), after.move, step.seat in seats, is_open)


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


def without_guesses(table: Match | Tracker) -> Match | Tracker:
    """Turn a match that a tracker made up back into a tracker, which knows no more than its scores need."""
    if isinstance(table, Tracker) or (seen := Seen.from_tags(table.tags, table.game.players)) is None:
        return table
    ((_, tracker),) = deque(_followed_again(table, seen), maxlen=1)
    return tracker if table.resigned is None else tracker.resign(table.resigned)


def _followed_again(match: Match, seen: Seen) -> Iterator[tuple[Tracker, Tracker]]:
    """Yield a tracker at the end of each hand: told only what was seen, and then also what it needs for the score."""
    steps, shown = {step.ply + 1: step for step in match.steps()}, iter(seen.shown)
    last_ply = match.ply - (match.resigned is not None)
    tracker: Tracker | None = None
    for then in each_ply(match.at(last_ply)):
        if tracker is None or then.ply not in steps:
            tracker = _dealt_as_in(then, seen, tracker)
        else:
            tracker = _moved_as_in(then, steps[then.ply], tracker)
        if then.hand_over or then.ply == last_ply:
            hands = _hands_in(then)
            for seat in next(shown, ()):
                tracker = tracker.reveal(seat, hands[seat])
            as_seen = tracker
            while then.hand_over and not tracker.hand_over:  # Only the tiles showed the block.
                tracker = tracker.play(PASS)
            while uncalled := [seat for seat in tracker.needed if tracker._hand.evidence.tiles.pips(seat) is None]:
                tracker = tracker.reveal_pips(uncalled[0], sum(tile.pips for tile in hands[uncalled[0]]))
            while tracker.needed:
                tracker = tracker.reveal(tracker.needed[0], hands[tracker.needed[0]])
            yield as_seen, tracker


def _hands_in(match: Match) -> tuple[tuple[Tile, ...], ...]:
    return match.game.locate(match.state).hands


def _dealt_as_in(then: Match, seen: Seen, tracker: Tracker | None) -> Tracker:
    """Begin the hand that a match has just begun."""
    viewer, leader = seen.viewer, 0 if then.hand_over else then.to_move
    own = None if viewer is SPECTATOR else _hands_in(then)[viewer]
    if tracker is not None:
        return tracker.next_hand(leader, own)
    view, tags = then.view(viewer), {name: text for name, text in then.tags.items() if name != GUESSED_TAG}
    if then.start_position is not None:
        return Tracker.from_position(Position.of_view(view), viewer, names=then.names, tags=tags)
    return Tracker.start(then.game, leader, viewer, own, view.standing, names=then.names, tags=tags)


def _moved_as_in(then: Match, step: Step[Any], tracker: Tracker) -> Tracker:
    """Make the move that a match has just made, as the tracker's seat saw it."""
    move = Discard(None) if isinstance(step.move, Discard) and step.seat != tracker.seat else step.move
    if move == DRAW and step.seat == tracker.seat:
        drawn = [str(event.tile) for event in then.events(step.seat) if isinstance(event, TileDrawn)]
        move = " ".join([str(move), *drawn])
    tracker = tracker.play(move, step.seat)
    return tracker.with_comment(step.comment) if step.comment else tracker
