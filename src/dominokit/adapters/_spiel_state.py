"""A hand as a `pyspiel.State`."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Final

import attrs
import pyspiel  # type: ignore[import-not-found]

from dominokit.adapters._dealer import ChanceDealer
from dominokit.adapters._shared import Actions
from dominokit.bots import payoffs
from dominokit.core._deals import Deal
from dominokit.core._engine import State, course_of
from dominokit.core._errors import DominoError, InvalidDeal
from dominokit.core._moves import DRAW, Draw
from dominokit.core._protocol import Game, View
from dominokit.core._seats import Viewer
from dominokit.core._tiles import Tile

_CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
_TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """The chance events of the deal, and then the moves. Chance names the tile after each `draw`."""

    def __init__(self, loaded: pyspiel.Game, dealer: ChanceDealer) -> None:
        super().__init__(loaded)
        # OpenSpiel deep-copies every attribute to clone a state, so each is cheap to copy.
        self._dealer = dealer
        self._dealt = b""
        self._hand: _Hand | None = None
        self._drawing = False
        self._replaying = False

    def view(self, seat: Viewer) -> Any:
        """Return a seat's dominokit view, which any dominokit bot takes."""
        if self._hand is None:
            raise DominoError(
                "the tiles are still being dealt, so there is no view yet; apply the chance outcomes", code="not_dealt"
            )
        return self._game.view(self._hand.state, seat)

    @property
    def _game(self) -> Game:
        return self._dealer.game

    @property
    def _actions(self) -> Actions:
        actions: Actions = self.get_game().actions
        return actions

    def current_player(self) -> int:
        if self._hand is None or self._drawing:
            return _CHANCE
        return self._hand.mover

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def returns(self) -> list[float]:
        if self._hand is None or not self.is_terminal():
            return [0.0] * self._game.players
        return list(payoffs(self._game, self._hand.state))

    def chance_outcomes(self) -> list[tuple[int, float]]:
        if self._hand is None:
            return self._dealer.odds(tuple(self._dealt))
        left = self._hand.face_down if self._drawing else ()
        return [(self._dealer.outcome_of[tile], 1 / len(left)) for tile in sorted(left)]

    def _legal_actions(self, player: int) -> list[int]:
        return [] if self._hand is None else self._actions.ids(self._game.legal_moves(self._hand.state))

    def _apply_action(self, action: int) -> None:
        if not self._replaying and self.current_player() == _CHANCE and action not in dict(self.chance_outcomes()):
            raise InvalidDeal(
                f"{action} cannot be the next chance outcome; choose from chance_outcomes()",
                code="no_such_outcome",
                action=action,
            )
        if self._hand is None:
            self._dealt += bytes([action])
            if not self._replaying and self._dealer.is_complete(tuple(self._dealt)):
                self._hand = _Hand.start(self._dealer, self._dealer.deal_of(tuple(self._dealt)))
        elif self._drawing:
            self._hand, self._drawing = self._hand.with_on_top(self._dealer.tiles[action]).after(DRAW), False
        else:
            move = self._actions.move(action)
            after = self._hand.after(move)
            self._drawing = isinstance(move, Draw)
            if not self._drawing:
                self._hand = after

    def _action_to_string(self, player: int, action: int) -> str:
        return self._dealer.describe(action) if player == _CHANCE else str(self._actions.move(action))

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """Return a state that the player cannot tell from this one. `sampler` gives numbers from 0 to 1."""
        if self._hand is None:
            raise DominoError("the tiles are still being dealt, so there is nothing to resample", code="not_dealt")
        return sampled(self.get_game(), self._dealer, self.view(player), Random(sampler()), self._drawing)

    def __str__(self) -> str:
        if self._hand is None:
            return f"dealing: {_joined(map(self._dealer.describe, self._dealt), ', ')}"
        places = self._game.locate(self._hand.state)
        lines = [f"seat {seat}: {_joined(hand)}" for seat, hand in enumerate(places.hands)]
        lines += [f"played: {_joined(places.played)}", f"boneyard: {_joined(sorted(places.boneyard))}"]
        made = zip(self.view(0).history, course_of(self._hand.state)[1], strict=True)
        moves = [f"{seat}:{move}" for (seat, _), move in made] + ["drawing"] * self._drawing
        turn = "" if self.is_terminal() else f"\nto move: {self._hand.mover}"
        return "\n".join([*lines, f"moves: {_joined(moves, ', ')}"]) + turn

    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (self.get_game(), self._dealer, self.history())

    def __deepcopy__(self, memo: object) -> SpielState:
        twin: SpielState = self.clone()
        return twin


@attrs.frozen
class _Hand:
    """A dominokit state, with the deal from which it can be played again when chance reorders the boneyard."""

    dealer: ChanceDealer
    deal: Deal
    state: State
    drawn: int
    mover: int = attrs.field(init=False)  # OpenSpiel asks several times for each move.

    @mover.default
    def _mover(self) -> int:
        game = self.dealer.game
        return _TERMINAL if game.is_over(self.state) else game.to_move(self.state)

    @staticmethod
    def start(dealer: ChanceDealer, deal: Deal) -> _Hand:
        return _Hand(dealer, deal, dealer.game.start(deal, dealer.standing), dealer.face_up)

    @property
    def face_down(self) -> tuple[Tile, ...]:
        return (self.deal.boneyard or ())[self.drawn :]

    def after(self, move: object) -> _Hand:
        state = self.dealer.game.apply(self.state, move)
        return _Hand(self.dealer, self.deal, state, self.drawn + isinstance(move, Draw))

    def with_on_top(self, tile: Tile) -> _Hand:
        if self.face_down[0] == tile:
            return self
        game = self.dealer.game
        rest = [other for other in self.face_down if other != tile]
        deal = Deal(self.deal.hands, [*(self.deal.boneyard or ())[: self.drawn], tile, *rest], self.deal.leader)
        state = game.start(deal, self.dealer.standing)
        for move in course_of(self.state)[1]:
            state = game.apply(state, move)
        return _Hand(self.dealer, deal, state, self.drawn)

    def __deepcopy__(self, memo: object) -> _Hand:
        return self


def sampled(loaded: pyspiel.Game, dealer: ChanceDealer, view: View, rng: Random, drawing: bool = False) -> SpielState:
    """Sample the hidden tiles, and give the state the whole history that would have led to them.

    With `drawing`, the mover has chosen to draw, which no view shows until chance has named the tile.
    """
    game = dealer.game
    hand = game.sample(view, rng)
    while drawing and DRAW not in game.legal_moves(hand):
        hand = game.sample(view, rng)
    setup, moves = course_of(hand)
    deal = setup.deal()
    state = SpielState(loaded, dealer)
    state._replaying = True
    for outcome in dealer.outcomes_of(deal):
        state.apply_action(outcome)
    state._hand = _Hand.start(dealer, deal)
    for move in moves:
        state.apply_action(loaded.actions.id_of[move])
        if isinstance(move, Draw):
            state.apply_action(dealer.outcome_of[state._hand.face_down[0]])
    if drawing:
        state.apply_action(loaded.actions.id_of[DRAW])
    state._replaying = False
    return state


def _replayed(loaded: pyspiel.Game, dealer: ChanceDealer, history: list[int]) -> SpielState:
    state = SpielState(loaded, dealer)
    for action in history:
        state.apply_action(action)
    return state


def _joined(items: Iterable[object], between: str = " ") -> str:
    return between.join(map(str, items))
