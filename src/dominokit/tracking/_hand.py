"""One tracked hand, after each of its steps."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

from dominokit.core._engine import State
from dominokit.core._errors import DominoError
from dominokit.core._events import Event, HandEnded, Scored, ScoresReset
from dominokit.core._game import BaseGame, engine_behind, overridden_rules
from dominokit.core._protocol import Game
from dominokit.core._results import HandResult, Standing
from dominokit.core._seats import NOBODY
from dominokit.hidden._door import Evidence
from dominokit.layout._door import LayoutEngine, layout_evidence
from dominokit.match._door import opening_events
from dominokit.tracking._entries import Entry, Note
from dominokit.tracking._guessing import guessed_state
from dominokit.tracking._outcome import Outcome, outcome_of, points_in_play
from dominokit.tricks._door import trick_evidence


class TrackedHand:
    """All that was seen of a hand. A step goes on from the one before, and a state is guessed only when asked for.

    Attributes:
        standing: The match before the hand.
        ply: The tracker's.
        evidence: What the entries show. It must not be changed.
        parent: The hand before the last entry. The first has no entry, not even the deal.
        to_move: The seat to move, or `NOBODY` if the hand is over in every deal that agrees.
    """

    __slots__ = ("_outcome", "_state", "entry", "evidence", "game", "parent", "ply", "standing", "to_move")

    def __init__(self, game: BaseGame[Any, Any, Any], standing: Standing, ply: int, evidence: Evidence[Any]) -> None:
        self.game, self.standing, self.ply, self.evidence = game, standing, ply, evidence
        self.parent: TrackedHand | None = None
        self.entry = Entry("deal")
        self.to_move = NOBODY
        self._state: State | None = None
        self._outcome: Outcome | None = None

    @staticmethod
    def undealt(game: Game, standing: Standing, ply: int, leader: int) -> TrackedHand:
        """Return the hand to which the deal is added, as the step at a `ply`."""
        assert isinstance(game, BaseGame)
        engine = engine_behind(game)
        begin = layout_evidence if isinstance(engine, LayoutEngine) else trick_evidence
        return TrackedHand(game, standing, ply - 1, begin(engine, leader, standing))

    def after(self, entry: Entry) -> TrackedHand | None:
        """Return the hand after an entry, or `None` if no deal agrees with it."""
        game, evidence = self.game, self.evidence.copy()
        try:
            for note in entry.notes:
                note.add_to(evidence)
        except DominoError:
            return None
        hand, to_move = TrackedHand(game, self.standing, self.ply + 1, evidence), evidence.next_mover()
        if to_move is not None and overridden_rules(game):
            hand._state = state = guessed_state(game, evidence)
            to_move = None if state is None else NOBODY if game.is_over(state) else game.to_move(state)
        if to_move is None:
            return None
        hand.parent, hand.entry, hand.to_move = self, entry, to_move
        return hand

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

    def first_evidence(self) -> Evidence[Any]:
        """Return a copy of the evidence before anything was seen."""
        hand = self
        while hand.parent is not None:
            hand = hand.parent
        return hand.evidence.copy()

    def summary(self) -> HandSummary:
        """Return what a tracker keeps of the hand once another has begun."""
        history = self.history()
        return HandSummary(self.standing, history[0].ply, tuple(hand.entry for hand in history), self.outcome.result)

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

    def points(self) -> tuple[int, ...]:
        """Return the points that each seat has made in play."""
        if self.to_move == NOBODY or overridden_rules(self.game):
            return points_in_play(self.game, self.state)
        return engine_behind(self.game).score(self.evidence.position)  # type: ignore[no-any-return]

    def events(self, since: int) -> Iterator[Event]:
        """Yield the events after a `ply`, secrets included. A hand's end is told once it can be scored."""
        game, engine = cast("Game", self.game), engine_behind(self.game)
        path, seen = engine.position_of(self.state).path(), [hand for hand in self.history() if hand.ply <= since]
        first = sum(note.move is not None for hand in seen for note in hand.entry.notes) + 1 if seen else 0
        closing: list[Event] = []
        for at in range(min(first, len(path) - 1), len(path)):
            before, after = engine.state_of(path[max(at - 1, 0)]), engine.state_of(path[at])
            events = list(game.step(before, path[at].move)[1] if at else opening_events(game, after, self.standing))
            if game.is_over(after):
                events, closing = _parted(events, sum(self.points()) - (sum(game.score(before)) if at else 0))
            yield from events if at >= first else ()
        if (result := self.outcome.result) is not None and not (seen and seen[-1].outcome.result):
            yield from (HandEnded(result) if isinstance(event, HandEnded) else event for event in closing)


class HandSummary(NamedTuple):
    """A hand's entries, without what was worked out from them, which keeps a match small. `ply` is the deal's."""

    standing: Standing
    ply: int
    entries: tuple[Entry, ...]
    result: HandResult | None

    def replayed(self, game: Game) -> TrackedHand:
        """Follow the hand again."""
        hand = TrackedHand.undealt(game, self.standing, self.ply, self.entries[0].seat)
        for entry in self.entries:
            hand = cast("TrackedHand", hand.after(entry))
        return hand


def _parted(events: list[Event], made_in_play: int) -> tuple[list[Event], list[Event]]:
    """Part a last move's own events from those that settle the hand."""
    for at, event in enumerate(events):
        if isinstance(event, ScoresReset | HandEnded) or (isinstance(event, Scored) and made_in_play <= 0):
            return events[:at], events[at:]
        if isinstance(event, Scored):
            made_in_play -= event.points * len(event.side)
    return events, []
