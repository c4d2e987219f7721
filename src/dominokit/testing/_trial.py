"""One hand of random play with invariants run as it goes, and how a broken one is reported."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, Final, NamedTuple

from dominokit.core._deals import Deal
from dominokit.core._moves import Discard
from dominokit.core._protocol import Game
from dominokit.core._results import HandResult, Standing
from dominokit.core._seats import SPECTATOR, Viewer


class BrokenInvariant(AssertionError):
    """A game that does not keep a promise of the `Game` protocol.

    Its `message` says what was seen, and gives code that reproduces it.

    Attributes:
        invariant: The invariant's name, such as `"conservation"`.

    Example:
        >>> try:
        ...     check_game(object())
        ... except BrokenInvariant as error:
        ...     print(error.invariant)
        description
    """

    def __init__(self, message: str, invariant: str) -> None:
        super().__init__(message)
        self.invariant = invariant

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.invariant)


class Fault(Exception):
    """What an invariant saw. Whoever ran it adds which one it was, and where."""


def expect(what: str, found: object, wanted: object) -> None:
    """Raise a `Fault` unless two values are equal."""
    if found != wanted:
        raise Fault(f"{what} is {found!r}, but should be {wanted!r}")


def broken(invariant: str, game: object, error: Exception, reproduction: str) -> BrokenInvariant:
    """Word a fault, or an exception that the game should not have raised."""
    seen = str(error) if isinstance(error, Fault) else f"it raised {type(error).__name__}: {error}"
    return BrokenInvariant(
        f"the {invariant!r} invariant is broken: {seen}\nWith game = {game!r}, reproduce it by:\n\n{reproduction}",
        invariant,
    )


def cause_of(error: Exception) -> BaseException | None:
    """Return the game's own exception, whose traceback shows where to look, if there was one."""
    return error.__cause__ if isinstance(error, Fault) else error


LONGEST_HAND: Final = 5_000
_SPOT_CHECKS: Final = 4


class Trial:
    """A hand as far as it has been played. Invariants look at its latest state."""

    deal: Deal

    def __init__(self, game: Game, seed: int, standing: Standing) -> None:
        self.game = game
        self.seed = seed
        self.standing = standing
        self.states: list[Any] = []
        self.moves: list[Any] = []

    @cached_property
    def rng(self) -> random.Random:
        """The invariants' own generator, so that skipping one does not change the play."""
        return random.Random(f"checks {self.seed}")

    @property
    def state(self) -> Any:
        """The latest state."""
        return self.states[-1]

    @property
    def viewers(self) -> list[Viewer]:
        """Every seat, and the spectator."""
        return [*range(self.game.players), SPECTATOR]

    def history(self, viewer: Viewer) -> tuple[tuple[int, object], ...]:
        """Pair each move with its seat, as a viewer sees them: another seat's discard is face down."""
        made = zip(map(self.game.to_move, self.states[:-1]), self.moves, strict=True)
        return tuple(
            (seat, Discard(None) if isinstance(move, Discard) and seat != viewer else move) for seat, move in made
        )

    @cached_property
    def all_moves(self) -> frozenset[Any]:
        """The game's moves, for looking up."""
        return frozenset(self.game.all_moves)

    @cached_property
    def moves_by_class(self) -> list[list[Any]]:
        """The game's moves, with a list for each class of them."""
        classes: dict[type, list[Any]] = {}
        for move in self.game.all_moves:
            classes.setdefault(type(move), []).append(move)
        return list(classes.values())

    def check(self, invariants: Iterable[Invariant]) -> None:
        """Run invariants on the latest state."""
        for invariant in invariants:
            try:
                invariant(self)
            except Exception as error:
                raise self.report(invariant.__name__, error) from cause_of(error)

    def report(self, invariant: str, error: Exception) -> BrokenInvariant:
        """Word a fault, with the code that reaches the latest state."""
        lines = [f"standing = {self.standing!r}", f"state = game.start(game.deal({self.seed}, standing), standing)"]
        if self.moves:
            lines += [f"for move in {self.moves!r}:", "    state = game.apply(state, move)"]
        return broken(invariant, self.game, error, "\n".join(f"    {line}" for line in lines))


Invariant = Callable[[Trial], None]


class Schedule(NamedTuple):
    """Which invariants run when."""

    at_start: tuple[Invariant, ...] = ()
    every_state: tuple[Invariant, ...] = ()
    some_states: tuple[Invariant, ...] = ()  # the first, the last and a few at random
    at_end: tuple[Invariant, ...] = ()


def chooser(seed: int) -> Callable[[Sequence[Any]], Any]:
    """Return a random choice of moves for one hand.

    Half of all hands favour the moves listed first. Even choices alone would run nearly every auction to the top.
    """
    chance = random.Random(seed).random
    lean = 1 if chance() < 0.5 else 6
    return lambda moves: moves[int(chance() ** lean * len(moves))]


def play_hand(game: Game, seed: int, standing: Standing, schedule: Schedule) -> HandResult | None:
    """Play one hand at random through a schedule's invariants, and return its result."""
    trial, choose = Trial(game, seed, standing), chooser(seed)
    try:
        trial.deal = game.deal(seed, standing)
        state = game.start(trial.deal, standing)
    except Exception as error:
        raise trial.report("dealing", error) from error
    trial.states.append(state)
    trial.check(schedule.at_start)
    # Hands grow longer with the set, so this gives about as many spot checks in any game.
    spot = _SPOT_CHECKS / len(game.tiles) if schedule.some_states else 0.0
    while True:
        trial.check(schedule.every_state)
        legal = game.legal_moves(state)
        if spot and (not legal or not trial.moves or trial.rng.random() < spot):
            trial.check(schedule.some_states)
        if not legal:
            trial.check(schedule.at_end)
            return game.result(state)
        if len(trial.moves) == LONGEST_HAND:
            del trial.moves[20:]
            raise trial.report("ending", Fault(f"the hand that begins so has not ended in {LONGEST_HAND:,} moves"))
        trial.moves.append(choose(legal))
        try:
            state = game.apply(state, trial.moves[-1])
        except Exception as error:
            raise trial.report("listed_moves", error) from error
        trial.states.append(state)


def next_standing(game: Game, result: HandResult | None = None) -> Standing:
    """Go on from a hand's result, or begin a new match if that one is over."""
    return Standing((0,) * game.players) if result is None or result.standing.winners is not None else result.standing
