"""One tracked hand: what was seen of it, a deal that agrees with that, and whether its outcome is certain."""

from __future__ import annotations

import contextlib
import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from operator import and_
from typing import Any, Final, NamedTuple

import attrs

from dominokit.core._bits import BIT, indexes_of, tile_count, union_of
from dominokit.core._chance import Chance
from dominokit.core._engine import Engine, State, course_of
from dominokit.core._errors import DominoError
from dominokit.core._events import Event, HandEnded, Scored, ScoresReset
from dominokit.core._game import engine_behind, overridden_rules
from dominokit.core._moves import AnyMove
from dominokit.core._protocol import Game
from dominokit.core._results import HandResult, Standing
from dominokit.hidden._door import fill_slots, possible_in_slots
from dominokit.layout import LayoutGame
from dominokit.match._door import opening_events
from dominokit.tracking._clues import Clues, LayoutClues, Slots, TrickClues
from dominokit.tricks._door import TrickGame

_MOST_HANDS_TRIED: Final = 500  # to show that the outcome does not depend on who holds what
_MOST_SWAPS: Final = 3_000  # to find a deal that suits a rule which the engine does not know


class Note(NamedTuple):
    """One thing seen: a move, with the tile that it drew if that was seen, or with no move a seat's `tiles`."""

    seat: int
    move: AnyMove | None
    tiles: int = 0


class Position(NamedTuple):
    """Where a hand stands.

    Attributes:
        state: The hand as played from one deal that agrees. Whatever is hidden in it is a guess.
        result: The outcome, if it is the same in every deal that agrees.
        needed: If it is not, the seats whose tiles would settle it.
    """

    state: State
    result: HandResult | None = None
    needed: tuple[int, ...] = ()


@attrs.frozen
class TrackedHand:
    """All that was seen of a hand. The rest is worked out from this again for each step, which keeps a match small.

    Attributes:
        ply: The tracker's `ply` at the deal.
        steps: What each step showed. The first is the deal, and a pass after a block shows nothing.
        scored_at: The `ply` at which the result became certain.
    """

    game: Game = attrs.field(eq=False)
    standing: Standing
    leader: int
    ply: int
    steps: tuple[tuple[Note, ...], ...] = ()
    scored_at: int | None = attrs.field(default=None, eq=False)

    @property
    def notes(self) -> list[Note]:
        """Everything seen, in order."""
        return [note for step in self.steps for note in step]

    def clues(self, notes: Sequence[Note] | None = None, unheeded: range = range(0)) -> Clues:
        """Follow the notes, by default this hand's own. Those at some indexes may be taken to show nothing."""
        game = self.game
        assert isinstance(game, LayoutGame | TrickGame)
        if isinstance(game, LayoutGame):
            clues: Clues = LayoutClues(game, self.leader, self.standing)
        else:
            clues = TrickClues(game, self.leader, self.standing)
        for at, note in enumerate(self.notes if notes is None else notes):
            take_in(clues, note, at not in unheeded)
        return clues

    def position(self, clues: Clues | None = None) -> Position | None:
        """Find where the hand stands, or return `None` if no deal agrees with the clues."""
        clues = clues or self.clues()
        chance = fixed_chance()
        for slots, tiles in fillings(clues, chance):
            if overridden_rules(self.game):
                state = self._honouring_overrides(clues, slots, tiles, chance)
            else:
                state = clues.state(slots, tiles, chance)
            if state is not None:
                return self._outcome(clues, state) if self.game.is_over(state) else Position(state)
        return None

    def _honouring_overrides(self, clues: Clues, slots: Slots, tiles: list[int], chance: Chance) -> State | None:
        """Swap hidden tiles about until the game's own methods allow the moves, since the clues know only its parts."""
        held = sum(BIT[tile] for tile in tiles)
        order, reached, wanted = tiles + indexes_of(clues.unseen & ~held), -1, clues.wanted()
        tried = order
        for _ in range(_MOST_SWAPS if tiles else 1):
            bits = [BIT[tile] for tile in tried[: len(tiles)]]
            if all(map(and_, slots.allowed, bits)) and (sum(bits) & wanted or not held & wanted):
                setup, moves = course_of(clues.state(slots, tried[: len(tiles)], chance))
                count = 0
                with contextlib.suppress(DominoError):
                    state: State = self.game.start(setup.deal(), self.standing)
                    for move in moves:
                        state, count = self.game.apply(state, move), count + 1
                    return state
                if count >= reached:
                    order, reached = tried, count
            tried, one, other = list(order), chance.below(len(tiles)), chance.below(len(order))
            if tiles:
                tried[one], tried[other] = tried[other], tried[one]
        return None

    def _outcome(self, clues: Clues, state: State) -> Position:
        result, seats = self.game.result(state), range(self.game.players)
        assert result is not None
        possible = possible_tiles(clues)

        def is_certain(*group: int) -> bool:
            return tile_count(union_of(tuple(possible[seat] for seat in group))) == sum(map(clues.size, group))

        has_own_scoring = {"score", "result"} & {*overridden_rules(self.game)}
        groups = [(seat,) for seat in seats] if has_own_scoring else clues.counted(state)
        needed = sorted(seat for group in groups if not is_certain(*group) for seat in group if not is_certain(seat))
        if needed and not self._always_comes_to(result, clues, state, possible):
            return Position(state, None, tuple(needed))
        remaining = tuple(tiles if is_certain(seat) else () for seat, tiles in enumerate(result.remaining))
        return Position(state, attrs.evolve(result, remaining=remaining))

    def _always_comes_to(self, result: HandResult, clues: Clues, state: State, possible: list[int]) -> bool:
        """Try every way in which the tiles could be left, if there are few enough."""
        sizes, left, ways = [*map(clues.size, range(len(possible)))], tile_count(union_of(tuple(possible))), 1
        for tiles, size in sorted(
            zip(map(tile_count, possible), sizes, strict=True), key=lambda seat: seat[0] - seat[1]
        ):
            ways, left = ways * comb(min(tiles, left), size), left - size
        if ways > _MOST_HANDS_TRIED:
            return False
        chance, slots = fixed_chance(), next(iter(clues.cases()))
        for hands in _hands(possible, sizes):
            changed = clues.with_hands(state, hands)
            other = None if changed is None else self.game.result(changed)
            if other is None:
                return False
            if (other.winners, other.points, other.standing) != (result.winners, result.points, result.standing):
                with contextlib.suppress(DominoError):
                    fill_slots(clues.unseen, [mask & hands[seat] for seat, mask in zip(*slots, strict=True)], 0, chance)
                    return False
        return True

    def points_in_play(self, state: State) -> tuple[int, ...]:
        """Return each seat's points, without any that were settled at the end."""
        if not self.game.is_over(state):
            return self.game.score(state)
        unsettled = self.clues([]).unsettled(state)
        return (0,) * self.game.players if unsettled is None else self.game.score(unsettled)

    def events(self, position: Position, since: int) -> list[Event]:
        """List the events after a `ply`, secrets included. A hand's end is told once it can be scored."""
        game = self.game
        assert isinstance(game, LayoutGame | TrickGame)
        engine: Engine[Any, Any] = engine_behind(game)
        steps = engine.position_of(position.state).path()
        path: list[Any] = [engine.state_of(step) for step in steps]
        seen = sum(note.move is not None for step in self.steps[: max(since - self.ply + 1, 0)] for note in step)
        first = 0 if since < self.ply else seen + 1
        events: list[Event] = []
        closing: list[Event] = []
        for at in range(min(first, len(path) - 1), len(path)):
            if at:
                told = list(game.step(path[at - 1], steps[at].move)[1])
            else:
                told = list(opening_events(game, path[0], self.standing))
            if game.is_over(path[at]):
                before = sum(game.score(path[at - 1])) if at else 0
                told, closing = _parted(told, sum(self.points_in_play(path[at])) - before)
            events += told if at >= first else ()
        if position.result is not None and self.scored_at is not None and self.scored_at > since:
            events += [HandEnded(position.result) if isinstance(event, HandEnded) else event for event in closing]
        return events


def take_in(clues: Clues, note: Note, heeded: bool = True) -> bool:
    """Add a note to the clues, and say whether heeding it can make a difference."""
    if note.move is not None:
        return clues.follow(note.move, note.tiles, heeded)
    if heeded:
        clues.pin(note.seat, note.tiles)
    return True


def fillings(clues: Clues, chance: Chance) -> Iterator[tuple[Slots, list[int]]]:
    """Yield each case that can be, with a tile for each of its slots. The hand goes on with them if it can."""
    wanted = clues.wanted()
    for slots in clues.cases():
        try:
            tiles = fill_slots(clues.unseen, slots.allowed, wanted & union_of(tuple(slots.allowed)), chance)
        except DominoError:
            continue
        yield slots, tiles


def fixed_chance() -> Chance:
    """Return the choices that place hidden tiles, which are the same every time."""
    return Chance(random.Random(0))


def possible_tiles(clues: Clues) -> list[int]:
    """Return, by seat, the tiles that it holds in some deal that agrees."""
    possible = [0] * (clues.plan.players + 1)
    for slots, tiles in fillings(clues, fixed_chance()):
        for seat, mask in zip(slots.seats, possible_in_slots(clues.unseen, slots.allowed, tiles), strict=True):
            possible[seat] |= mask
    return possible[:-1]


def _hands(possible: Sequence[int], sizes: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Yield every way to give each seat its number of its possible tiles."""
    if not sizes:
        yield ()
        return
    for hand in map(sum, combinations([BIT[tile] for tile in indexes_of(possible[0])], sizes[0])):
        for others in _hands([tiles & ~hand for tiles in possible[1:]], sizes[1:]):
            yield hand, *others


def _parted(events: list[Event], made_in_play: int) -> tuple[list[Event], list[Event]]:
    """Part a last move's own events from those that settle the hand."""
    for at, event in enumerate(events):
        if isinstance(event, ScoresReset | HandEnded) or (isinstance(event, Scored) and made_in_play <= 0):
            return events[:at], events[at:]
        if isinstance(event, Scored):
            made_in_play -= event.points * len(event.side)
    return events, []
