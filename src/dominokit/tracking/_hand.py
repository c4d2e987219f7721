"""One tracked hand, after each of its steps."""

from __future__ import annotations

from collections.abc import Iterator
from operator import add
from typing import Any, NamedTuple, cast

import attrs

from dominokit.core._engine import State
from dominokit.core._errors import DominoError
from dominokit.core._events import Event, HandEnded, MatchEnded, Scored, ScoresReset
from dominokit.core._game import BaseGame, engine_behind, events_between, overridden_rules
from dominokit.core._protocol import Game
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import NOBODY
from dominokit.hidden._door import Evidence
from dominokit.layout._door import LayoutEngine, layout_evidence
from dominokit.match._door import moment_in, opening_events
from dominokit.tracking._entries import Entry, Note
from dominokit.tracking._guessing import guessed_state
from dominokit.tracking._outcome import Outcome, outcome_of, points_in_play
from dominokit.tricks._door import trick_evidence


class TrackedHand:
    """All that was seen of a hand. A step goes on from the one before, and a state is guessed only when asked for.

    Attributes:
        ply: The tracker's.
        evidence: What the entries show. It must not be changed.
        parent: The hand before the last entry. The first has no entry, not even the deal.
        to_move: The seat to move, or `NOBODY` if the hand is over in every deal that agrees.
        later_points: By seat, the adjustments since the hand was scored, if there are any.
    """

    __slots__ = ("_outcome", "_state", "entry", "evidence", "game", "later_points", "parent", "ply", "to_move")

    def __init__(self, game: BaseGame[Any, Any, Any], ply: int, evidence: Evidence[Any], entry: Entry) -> None:
        self.game, self.ply, self.evidence, self.entry = game, ply, evidence, entry
        self.parent: TrackedHand | None = None
        self.to_move = NOBODY
        self.later_points: tuple[int, ...] = ()
        self._state: State | None = None
        self._outcome: Outcome | None = None

    @staticmethod
    def undealt(game: Game, standing: Standing, ply: int, first: Entry) -> TrackedHand:
        """Return the hand to which its first entry is added, as the step at a `ply`."""
        assert isinstance(game, BaseGame)
        engine, start = engine_behind(game), None if first.position is None else moment_in(first.position)
        if start is not None:  # The hands are in the entry's notes, so that a refusal can blame them.
            start = attrs.evolve(start.showing_only([]), boneyard=start.boneyard)
        begin = layout_evidence if isinstance(engine, LayoutEngine) else trick_evidence
        hand = TrackedHand(game, ply - 1, begin(engine, first.seat, standing, start), first)
        hand._outcome = Outcome()
        return hand

    def after(self, entry: Entry) -> TrackedHand | None:
        """Return the hand after an entry, or `None` if no deal agrees with it."""
        game, evidence = self.game, self.evidence.copy()
        try:
            for note in entry.notes:
                note.add_to(evidence)
        except DominoError:
            return None
        hand = TrackedHand(game, self.ply + 1, evidence, entry)
        hand.parent, hand.later_points = self, self.later_points
        if entry.kind == "adjust":
            hand._adjust(entry, is_scored=self.outcome.result is not None)
        to_move = evidence.next_mover()
        if to_move is not None and overridden_rules(game):
            hand._state = state = guessed_state(game, evidence)
            to_move = None if state is None else NOBODY if game.is_over(state) else game.to_move(state)
        if to_move is None:
            return None
        hand.to_move = to_move
        return hand

    def _adjust(self, entry: Entry, is_scored: bool) -> None:
        """Change the totals that the hand is played from or, if it is too late to bear on its score, those after it."""
        side = side_of(self.game, entry.seat)
        points = tuple(entry.points * (seat in side) for seat in range(self.game.players))
        if is_scored:
            self.later_points = tuple(map(add, self.later_points, points)) or points
        else:
            self.evidence.adjust(attrs.evolve(self.standing, scores=totals(self.standing, points)))

    def history(self) -> list[TrackedHand]:
        """List the hand as it was after each entry."""
        found, hand = [], self
        while hand.parent is not None:
            found.append(hand)
            hand = hand.parent
        return found[::-1]

    def notes(self) -> list[Note]:
        """List everything seen, in order."""
        return [note for hand in self.history() for note in hand.entry.notes]

    def first(self) -> TrackedHand:
        """Return the hand before anything was seen."""
        hand = self
        while hand.parent is not None:
            hand = hand.parent
        return hand

    def summary(self) -> HandSummary:
        """Return what a tracker keeps of the hand once another has begun."""
        first, entries = self.first(), tuple(hand.entry for hand in self.history())
        last = self.evidence.position if self.to_move != NOBODY else engine_behind(self.game).position_of(self.state)
        return HandSummary(first.standing, first.ply + 1, entries, len(last.path()) - 1, self.result)

    @property
    def standing(self) -> Standing:
        """The match before the hand, with any adjustments until it was scored."""
        return cast("Standing", self.evidence.position.setup.standing)

    @property
    def state(self) -> State:
        """The hand as played from one deal that agrees. Whatever is hidden in it is a guess."""
        if self._state is None:
            self._state = guessed_state(self.game, self.evidence)
        return cast("State", self._state)

    @property
    def outcome(self) -> Outcome:
        """The result once it is certain, or whose tiles it needs once the hand is over."""
        if self._outcome is None:
            self._outcome = outcome_of(self.game, self.evidence, self.state) if self.to_move == NOBODY else Outcome()
        return self._outcome

    @property
    def result(self) -> HandResult | None:
        """The outcome's result, with any later adjustments in its standing."""
        result, engine = self.outcome.result, engine_behind(self.game)
        if result is None or not self.later_points:
            return result
        scores = totals(result.standing, self.later_points)
        # The goal is asked about a hand that had made those points too.
        other = engine.result(
            engine.position_of(self.state), tuple(map(add, result.points, self.later_points))
        ).standing
        winners = other.winners if other.scores == scores else None
        return attrs.evolve(result, standing=attrs.evolve(result.standing, scores=scores, winners=winners))

    def points(self) -> tuple[int, ...]:
        """Return the points that each seat has made in play."""
        if self.to_move == NOBODY or overridden_rules(self.game):
            return points_in_play(self.game, self.state)
        return cast("tuple[int, ...]", engine_behind(self.game).score(self.evidence.position))

    def events(self, since: int) -> Iterator[list[Event]]:
        """Yield the events of each step after a `ply`, secrets included. A hand's end is told once it can be scored."""
        path, made = engine_behind(self.game).position_of(self.state).path(), 0
        for hand in self.history():
            entry, before = hand.entry, cast("TrackedHand", hand.parent)
            first, made = made + (before.parent is not None), made + len(entry.notes) * (entry.kind == "move")
            if hand.ply <= since:
                continue
            events = [event for position in path[first : made + 1] for event in self._events_of(position)[0]]
            if entry.kind == "adjust":
                events.append(Scored(entry.seat, entry.points, entry.reason, side_of(self.game, entry.seat)))
            if hand.outcome.result is not None and before.outcome.result is None:
                events += map(self._without_guesses, self._events_of(path[-1])[1])
            elif entry.kind == "adjust" and (result := hand.result) and result.standing.winners is not None:
                events.append(MatchEnded(result.standing.winners, result.standing.scores))
            yield events

    def _without_guesses(self, event: Event) -> Event:
        """Take the tiles that were only guessed out of an event that settles the hand."""
        result = cast("HandResult", self.outcome.result)
        is_all_shown = all(len(left) == self.evidence.tiles.size(seat) for seat, left in enumerate(result.remaining))
        if isinstance(event, Scored) and not is_all_shown:
            return attrs.evolve(event, terms=(), cause=None)
        return HandEnded(result) if isinstance(event, HandEnded) else event

    def _events_of(self, position: Any) -> tuple[list[Event], list[Event]]:
        """Return the events of the deal or move that led to a position, and then any that settle the hand."""
        game, engine, parent = cast("Game", self.game), engine_behind(self.game), position.parent
        after = engine.state_of(position)
        if parent is None:
            events, points = list(opening_events(game, after, position.setup.standing)), sum(self.points())
        else:
            before = engine.state_of(parent)
            events, points = list(events_between(game, before, position.move, after)), sum(game.score(before))
        return _split_at_settlement(events, sum(self.points()) - points) if game.is_over(after) else (events, [])


class HandSummary(NamedTuple):
    """A hand's entries, without what was worked out from them, which keeps a match small.

    Attributes:
        standing: The match before it.
        ply: That of its first entry.
        moves: How many moves were made. Any others were passes after a block.
        result: It is `None` for a hand that was misdealt.
    """

    standing: Standing
    ply: int
    entries: tuple[Entry, ...]
    moves: int
    result: HandResult | None

    def replayed(self, game: Game, ply: int | None = None) -> TrackedHand:
        """Follow the hand again, to its end or as far as a `ply`."""
        hand = TrackedHand.undealt(game, self.standing, self.ply, self.entries[0])
        for entry in self.entries[: None if ply is None else ply - self.ply + 1]:
            hand = cast("TrackedHand", hand.after(entry))
        return hand


def side_of(game: Game | BaseGame[Any, Any, Any], seat: int) -> tuple[int, ...]:
    """Return a seat and its partners."""
    return next(side for side in game.sides if seat in side)


def _split_at_settlement(events: list[Event], made_in_play: int) -> tuple[list[Event], list[Event]]:
    """Part a last move's own events from those that settle the hand."""
    for at, event in enumerate(events):
        if isinstance(event, ScoresReset | HandEnded) or (isinstance(event, Scored) and made_in_play <= 0):
            return events[:at], events[at:]
        if isinstance(event, Scored):
            made_in_play -= event.points * len(event.side)
    return events, []
