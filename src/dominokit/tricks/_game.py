"""The `Game` protocol for any `TrickRules`."""

from __future__ import annotations

from typing import TYPE_CHECKING

import attrs
from typing_extensions import override

from dominokit.core._chance import Chance
from dominokit.core._errors import InvalidNotation, InvalidRules
from dominokit.core._events import Event
from dominokit.core._game import BaseGame
from dominokit.core._moves import TrickMove
from dominokit.core._refusals import choices
from dominokit.core._results import HandResult, Whereabouts
from dominokit.core._seats import Viewer
from dominokit.core._view_validation import trusted
from dominokit.core.text._notation import Expecting, PlayOn, read_move
from dominokit.tricks import _history, _inference
from dominokit.tricks._engine import TrickEngine, engine_for
from dominokit.tricks._position import BIDDING, DISCARDING, NAMING, TrickState
from dominokit.tricks._rules import TrickRules
from dominokit.tricks._view import TrickView

if TYPE_CHECKING:
    from random import Random

EXPECTING: dict[int, Expecting] = {BIDDING: "bid", DISCARDING: "discard", NAMING: "trump"}


@attrs.frozen(kw_only=True)
class TrickGame(BaseGame[TrickState, TrickMove, TrickEngine]):
    """The base of `Texas42` and `Moon`, for annotations and `isinstance`."""

    _view_kind = TrickView

    def _rules(self) -> TrickRules:
        raise InvalidRules(
            f"{type(self).__name__} has no rules; use Texas42 or Moon, or subclass one of them",
            code="invalid_game",
            game=type(self).__name__,
        )

    @override
    def _build_engine(self) -> TrickEngine:
        return engine_for(self._rules())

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
        move = read_move(text, EXPECTING.get(position.phase, "tile"), legal)
        if isinstance(move, PlayOn):
            message = f"{self._engine.rules.title} has no ends, so name the tile alone; {choices(legal)}"
            raise InvalidNotation(message, code="no_ends", legal_moves=legal)
        self._engine.apply(position, move)
        return next(each for each in legal if each == move)
