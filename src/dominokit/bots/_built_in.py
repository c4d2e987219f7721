"""The bots that think, and which kind of game each view belongs to."""

from __future__ import annotations

import random
from typing import Any, Final, Literal, TypeAlias, TypeVar, get_args

from dominokit.bots._any_game import AnyGameDecision
from dominokit.bots._bot import generator, movers_view
from dominokit.bots._decision import Decision
from dominokit.bots._layout._layout_search import LayoutDecision
from dominokit.bots._solitaire._solitaire_search import SolitaireDecision
from dominokit.bots._successive_halving import Estimate, MoveBudget
from dominokit.bots._tricks._trick_search import TrickDecision
from dominokit.core._checks import whole
from dominokit.core._errors import DominoError
from dominokit.core._game import engine_of
from dominokit.core._protocol import View
from dominokit.core.text._wording import listed, shown, suggestion
from dominokit.layout._door import LayoutEngine, LayoutView
from dominokit.solitaire._door import SolitaireEngine
from dominokit.solving._door import checked_amount
from dominokit.tricks._door import TrickEngine, TrickView

M = TypeVar("M")

Level: TypeAlias = Literal["easy", "medium", "strong"]
LEVELS: Final[tuple[Level, ...]] = get_args(Level)

_ITERATIONS: Final = 500
_MOST_ITERATIONS: Final = 10**9
_MOST_SECONDS: Final = 86_400


def decision_for(view: View[Any], rng: random.Random, budget: MoveBudget) -> Decision[Any, Any]:
    """Set out the choice that a view offers. It must be a game's own, or have passed `movers_view`."""
    engine = engine_of(view.game)
    if isinstance(engine, LayoutEngine) and isinstance(view, LayoutView):
        return LayoutDecision(engine, view, rng, budget)
    if isinstance(engine, TrickEngine) and isinstance(view, TrickView):
        return TrickDecision(engine, view, rng, budget)
    if isinstance(engine, SolitaireEngine):
        return SolitaireDecision(engine, view, rng, budget)
    return AnyGameDecision(view, rng, budget)


def _choose(view: View[M], level: Level, rng: random.Random | None = None, budget: MoveBudget | None = None) -> M:
    view = movers_view(view)
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    # Without a search, moves are tried on one state, and any that agrees with the view will do.
    decision: Decision[Any, M] = decision_for(view, rng or random.Random(0), budget or MoveBudget(1, None))
    return {"easy": decision.easy_move, "medium": decision.greedy_move, "strong": decision.best_move}[level]()


class GreedyBot:
    """Makes the move that looks best by itself, with no search. The same view always gets the same move.

    Example:
        >>> match = Match.start(AllFives(hand_size=2), deal=Deal.parse(["5-5 6-1", "4-2 3-3"], leader=0))
        >>> print(GreedyBot()(match.view(0)))
        5-5
    """

    def __call__(self, view: View[M]) -> M:
        """Choose a move."""
        return _choose(view, "medium")

    def __repr__(self) -> str:
        return "GreedyBot()"


class SearchBot:
    """Plays each move out on many guesses at the hidden tiles, and makes the one that does most to win the match.

    Hands are played out as `GreedyBot` would, and short endings by the exact solver. It stops early once more
    simulations would not change its mind.

    Args:
        seed: With a budget of iterations, the same seed and views give the same moves, compiled or not.
        iterations: About how many hands to simulate for a move, shared among the legal moves. A long hand counts
            for several.
        seconds: The time for a move, by the clock. When given, it replaces `iterations`.

    Raises:
        DominoError: A budget is out of range; or, when it is called, the view has no move to make.

    Example:
        >>> match = Match.start(AllFives(hand_size=2), deal=Deal.parse(["5-5 6-1", "4-2 3-3"], leader=0))
        >>> print(SearchBot(seed=1, iterations=100)(match.view(0)))
        5-5
    """

    def __init__(self, seed: int | None = None, iterations: int = _ITERATIONS, seconds: float | None = None) -> None:
        self._rng = generator(seed)
        self._iterations = whole(iterations, "iterations", 1, _MOST_ITERATIONS, DominoError)
        self._seconds = None if seconds is None else checked_amount(seconds, "seconds", _MOST_SECONDS)

    def __call__(self, view: View[M]) -> M:
        """Choose a move. A forced one takes no time."""
        return _choose(view, "strong", self._rng, MoveBudget(self._iterations, self._seconds))

    def estimate_moves(self, view: View[M]) -> tuple[Estimate[M], ...]:
        """Give each legal move its chance in the match and a margin of error, best first.

        Most of the budget goes to the best moves, so the margins of the worst are the widest.
        """
        budget = MoveBudget(self._iterations, self._seconds)
        return tuple(decision_for(movers_view(view), self._rng, budget).estimates())

    def rank_moves(self, view: View[M]) -> tuple[tuple[M, float], ...]:
        """List each legal move with its chance, best first, for hints: `estimate_moves` without the margins."""
        return tuple((each.move, each.chance) for each in self.estimate_moves(view))

    def __repr__(self) -> str:
        budget = f"iterations={self._iterations}" if self._seconds is None else f"seconds={self._seconds:g}"
        return f"SearchBot({budget})"


class GradedBot:
    """An opponent for a person, at one of three levels.

    Args:
        level: `"easy"` thinks as `GreedyBot` does, but often settles for a move that looks nearly as good, or misses
            a claim. `"medium"` is `GreedyBot`, and `"strong"` is `SearchBot` with its default budget.
        seed: The same seed and views give the same moves.

    Raises:
        DominoError: There is no such level.

    Example:
        >>> bots = [GradedBot("easy", seed=1), GradedBot("medium")]
        >>> play_match(Block(target=10), bots, seed=1).is_over
        True
    """

    def __init__(self, level: Level, seed: int | None = None) -> None:
        if not isinstance(level, str) or level not in LEVELS:
            message = f"level must be {listed(map(repr, LEVELS))}, not {shown(level)}{suggestion(level, LEVELS)}"
            raise DominoError(message, code="invalid_option", option="level", value=level)
        self._level = level
        self._rng = generator(seed)

    def __call__(self, view: View[M]) -> M:
        """Choose a move."""
        if self._level == "medium":
            return GreedyBot()(view)
        return _choose(view, self._level, self._rng, MoveBudget(_ITERATIONS, None))

    def __repr__(self) -> str:
        return f"GradedBot({self._level!r})"
