"""The `Game` protocol for any `TrickRules`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs
from typing_extensions import override

from dominokit.core._bits import index_of, mask_of
from dominokit.core._chance import Chance
from dominokit.core._engine import engine_for
from dominokit.core._errors import InvalidRules
from dominokit.core._events import Event
from dominokit.core._game import BaseGame, engine_behind
from dominokit.core._moves import TrickMove
from dominokit.core._part import checked_rules
from dominokit.core._results import HandResult, Whereabouts
from dominokit.core._seats import Viewer
from dominokit.core._view_validation import trusted
from dominokit.tricks import _history, _inference
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._notation import read_trick_move
from dominokit.tricks._position import TrickState
from dominokit.tricks._refusals import refusal
from dominokit.tricks._rules import TrickRules
from dominokit.tricks._suits import Obligation, with_tile
from dominokit.tricks._view import TrickView

if TYPE_CHECKING:
    from random import Random


@attrs.frozen(kw_only=True)
class TrickGame(BaseGame[TrickState, TrickMove, TrickEngine]):
    """A `Game` of an auction and tricks, such as `Texas42` and `Moon`.

    Subclass it with `@attrs.frozen(kw_only=True)`, give it a `name`, declare its options as fields
    (`players` among them) and define `rules`. Options are checked against their annotations.

    Attributes:
        players: How many seats there are.

    Raises:
        InvalidRules: An option is refused, or `rules` is new and `name` is not.

    Example:
        >>> class QuickMoon(Moon):
        ...     name = "quick-moon"
        ...     def rules(self):
        ...         return attrs.evolve(super().rules(), plays_out=False)
        >>> isinstance(QuickMoon(), TrickGame)
        True
    """

    _view_kind = TrickView

    def rules(self) -> TrickRules:
        """Pick the game's parts from its options."""
        game = type(self).__name__
        raise InvalidRules(f"{game} must define rules(), returning a TrickRules", code="invalid_game", game=game)

    @override
    def _build_engine(self) -> TrickEngine:
        return engine_for(TrickEngine, checked_rules(self, TrickRules))

    @override
    def _events(self, before: TrickState, after: TrickState) -> tuple[Event, ...]:
        engine = self._engine
        return _history.events(engine, engine.position_of(before), engine.position_of(after))

    @override
    def score(self, state: TrickState) -> tuple[int, ...]:
        """Return each seat's match points, which are 0 until the hand ends."""
        return self._engine.score_in(state)

    @override
    def result(self, state: TrickState) -> HandResult | None:
        """Return how the hand came out, or `None` until it is over."""
        return self._engine.result_in(state)

    @override
    def locate(self, state: TrickState) -> Whereabouts:
        """Return every tile's place, for hosts and tests."""
        return _history.locate(self._engine.position_of(state))

    def view(self, state: TrickState, seat: Viewer) -> TrickView:
        """Return what a seat, or `SPECTATOR`, may know."""
        return trusted(_history.view(self, self._engine, self._engine.position_of(state), seat))

    def sample(self, view: TrickView, rng: Random) -> TrickState:
        """Return a full state that agrees with the view. Every such deal is equally likely."""
        return self._checked_sample(view, rng)

    @override
    def _sample(self, view: TrickView, chance: Chance) -> TrickState:
        return TrickState(_inference.sample(self._engine, view, chance))

    def parse_move(self, state: TrickState, text: str) -> TrickMove:
        """Return the legal move that the text names."""
        position = self._engine.position_of(state)
        legal = self._engine.legal_moves(position)
        move = read_trick_move(self._engine, position, text, legal)
        if move not in legal:
            raise refusal(self._engine.turns, position, move, legal)
        return legal[legal.index(move)]


def obligation(view: TrickView) -> Obligation | None:
    """Name the rule that leaves the viewer fewer tiles to lay than it holds, if one does now."""
    if view.phase != "playing" or len(view.legal_moves) in (0, len(view.hand)):
        return None
    engine = engine_behind(view.game)
    suits = next(suits for suits in engine.turns.suits if suits.name == view.trump)
    trick = with_tile(suits, 0, view.trick[0][0], index_of(view.trick[0][1])) if view.trick else 0
    return suits.obligation(mask_of(view.hand), trick, len(view.hand) == engine.rules.tricks)
