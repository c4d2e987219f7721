"""The `Game` protocol for any `LayoutRules`."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

import attrs
from typing_extensions import override

from dominokit.core._chance import Chance
from dominokit.core._engine import engine_for
from dominokit.core._errors import InvalidRules
from dominokit.core._events import Event
from dominokit.core._game import BaseGame
from dominokit.core._moves import LayoutMove
from dominokit.core._overrides import offered
from dominokit.core._part import checked_rules
from dominokit.core._results import HandResult, Whereabouts
from dominokit.core._seats import Viewer
from dominokit.core._view_validation import trusted
from dominokit.layout import _history, _inference, _notation
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._position import LayoutState
from dominokit.layout._rules import LayoutRules
from dominokit.layout._view import LayoutView

if TYPE_CHECKING:
    from random import Random

T = TypeVar("T")


@attrs.frozen(kw_only=True)
class LayoutGame(BaseGame[LayoutState, LayoutMove, LayoutEngine]):
    """A `Game` made of layout parts.

    Subclass it with `@attrs.frozen(kw_only=True)`, give it a `name`, declare its options as fields
    (`players` among them) and define `rules`. Options are checked against their annotations.

    Example:
        >>> @attrs.frozen(kw_only=True)
        ... class CrossBlock(LayoutGame):
        ...     name = "cross-block"
        ...     def rules(self):
        ...         return attrs.evolve(Block(players=self.players).rules(), shape=Cross())
        >>> Match.start(CrossBlock(players=4), seed=1).view(0).shape
        'cross'
    """

    _view_kind = LayoutView

    def rules(self) -> LayoutRules:
        """Pick the game's parts from its options."""
        raise InvalidRules(
            f"{type(self).__name__} must define rules(), returning a LayoutRules",
            code="invalid_game",
            game=type(self).__name__,
        )

    @override
    def _build_engine(self) -> LayoutEngine:
        return engine_for(LayoutEngine, checked_rules(self, LayoutRules))

    @override
    def _events(self, before: LayoutState, after: LayoutState) -> tuple[Event, ...]:
        engine = self._engine
        return _history.events(engine, engine.position_of(before), engine.position_of(after))

    @override
    def score(self, state: LayoutState) -> tuple[int, ...]:
        """Return the match points that each seat has earned in this hand so far."""
        return self._engine.score_in(state)

    @override
    def result(self, state: LayoutState) -> HandResult | None:
        """Return how the hand came out, or `None` until it is over."""
        return self._engine.result_in(state)

    @override
    def locate(self, state: LayoutState) -> Whereabouts:
        """Return every tile's place, for hosts and tests."""
        return _history.locate(self._engine.position_of(state))

    def view(self, state: LayoutState, seat: Viewer) -> LayoutView:
        """Return what a seat, or `SPECTATOR`, may know."""
        return trusted(_history.view(self, self._engine, self._engine.position_of(state), seat))

    def sample(self, view: LayoutView, rng: Random) -> LayoutState:
        """Return a full state that agrees with the view and could really have arisen."""
        return self._checked_sample(view, rng)

    @override
    def _sample(self, view: LayoutView, chance: Chance) -> LayoutState:
        return LayoutState(_inference.sample(self._engine, view, chance))

    def parse_move(self, state: LayoutState, text: str) -> LayoutMove:
        """Return the legal move that the text names."""
        return _notation.parse_move(self._engine, self._engine.position_of(state), text, offered(self, state))


def by_players(defaults: dict[int, T], otherwise: T) -> T:
    """Make an option's default depend on `players`.

    Args:
        defaults: The default for each number of players that has one of its own.
        otherwise: The default for any other number.

    Example:
        >>> @attrs.frozen(kw_only=True)
        ... class ShortBlock(Block):
        ...     hand_size: HandSize = by_players({2: 5}, otherwise=3)
        >>> ShortBlock(players=4).hand_size
        3
    """
    return attrs.Factory(lambda game: defaults.get(game.players, otherwise), takes_self=True)
