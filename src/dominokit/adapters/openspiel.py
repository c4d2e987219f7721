"""One hand of a game as a `pyspiel.Game`. It needs the `openspiel` extra.

Importing this module also registers every game and preset with OpenSpiel, under names such as
`dominokit_all_fives`.
"""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable, Mapping, Set
from functools import cache, partial
from hashlib import blake2b
from random import Random
from typing import Any, Final

from dominokit.adapters._shared import require, required_engine

require("openspiel", "openspiel", "open-spiel", "pyspiel")

import numpy as np
import pyspiel  # type: ignore[import-not-found]

from dominokit.adapters._dealer import ChanceDealer
from dominokit.adapters._observations import Encoder, revealed
from dominokit.adapters._spiel_state import SpielState, sampled
from dominokit.core._checks import MAX_PLAYERS
from dominokit.core._errors import DominoError, InvalidRules
from dominokit.core._moves import Draw
from dominokit.core._protocol import Game, View
from dominokit.core._refusals import foreign
from dominokit.core._seats import SPECTATOR, Viewer
from dominokit.games._door import BUILT_IN, PRESETS, make_game
from dominokit.render import to_text
from dominokit.solitaire._door import SolitaireView

__all__ = ["load"]

# A number's default may depend on the other options, which OpenSpiel's parameters cannot express.
_UNSET: Final = -1


def load(game: Game, *, evidence: bool = False) -> SpielGame:
    """Return one hand of a game as a `pyspiel.Game`.

    Action ids are indexes into `game.all_moves`, and the returns are `payoffs`. Beside OpenSpiel's own members,
    `state.view(seat)` gives a dominokit view, and `loaded.state_from_view(view, rng)` goes the other way.

    Args:
        game: Any built-in game or preset, or a variant built on `LayoutGame` or `TrickGame`.
        evidence: Add each seat's `possible_tiles` to the tensors.

    Raises:
        InvalidRules: It is some other kind of game.

    Example:
        >>> loaded = load(Block())
        >>> loaded.num_players(), loaded.new_initial_state().is_chance_node()
        (2, True)
    """
    return SpielGame(game, evidence)


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    """One hand of a dominokit game, as the first of a match."""

    def __init__(self, game: Game, evidence: bool = False) -> None:
        encoder = Encoder(game, evidence=evidence)
        actions, engine = encoder.actions, required_engine(game, "OpenSpiel")
        parameters: dict[str, object]
        if type(game) is BUILT_IN.get(game.name):
            kind = _game_type(game.name, {game.players, *_player_counts(game.name)}, _parameters(game))
            parameters = {**game.options, **({"evidence": True} if evidence else {})}
        else:
            # A variant's options can be any values, so each set of them has a name and no parameters.
            digest = blake2b((repr(game) + "evidence" * evidence).encode(), digest_size=4).hexdigest()
            kind, parameters = _game_type(f"{game.name}-{digest}", {game.players}, {}), {}
            _register(kind, lambda _: SpielGame(game, evidence))
        lowest, highest = map(float, engine.payoff_range())
        info = pyspiel.GameInfo(
            num_distinct_actions=len(actions.moves),
            max_chance_outcomes=len(game.tiles) + game.players,
            num_players=game.players,
            min_utility=lowest,
            max_utility=highest,
            utility_sum=0.0 if game.players > 1 else None,
            max_game_length=engine.longest_hand(),
        )
        super().__init__(kind, info, parameters)
        self.actions, self._game, self._dealer, self._evidence = actions, game, ChanceDealer(game), evidence

    def new_initial_state(self) -> SpielState:
        return SpielState(self, self._dealer)

    def max_chance_nodes_in_history(self) -> int:
        return len(self._game.tiles) + 1

    def state_from_view(self, view: View, rng: Random) -> SpielState:
        """Return a state that agrees with a dominokit view, from any hand of a match. `rng` deals what is hidden."""
        if not isinstance(view, View):
            raise foreign(view, "view")
        if view.game != self._game:
            raise foreign(type(view), "view")
        return sampled(self, ChanceDealer(self._game, view.standing), view, rng)

    def make_py_observer(
        self, iig_obs_type: Any = None, params: Mapping[str, object] | None = None
    ) -> _ViewObserver | _HandObserver | None:
        """Return an observer, or as OpenSpiel asks `None` for a kind that is not offered."""
        # Asked for its default observer, OpenSpiel passes the parameters alone.
        if isinstance(iig_obs_type, Mapping):
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise DominoError(
                "an observation takes no parameters; for evidence, use load(game, evidence=True)",
                code="wrong_type",
                what="observation type",
            )
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if not kind.public_info:
            return _HandObserver(self._game) if private and not kind.perfect_recall else None
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return None
        return _ViewObserver(Encoder(self._game, kind.perfect_recall, self._evidence), private)

    def __reduce__(self) -> tuple[object, ...]:
        return SpielGame, (self._game, self._evidence)


class _ViewObserver:
    """OpenSpiel's observer protocol, for a seat's view or the spectator's. It is empty until the deal is complete."""

    def __init__(self, encoder: Encoder, private: bool) -> None:
        self._encoder, self._private = encoder, private
        self.tensor = np.zeros(encoder.size, np.float32)
        self.dict = encoder.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        hand, viewer = state._hand, player if self._private else SPECTATOR
        self.tensor[:] = 0 if hand is None else self._encoder.observe(self._encoder.rows(1), hand.state, viewer)

    def string_from(self, state: SpielState, player: int) -> str:
        view = _seen(state, player if self._private else SPECTATOR)
        if view is None:
            return "dealing"
        return _information_state(view) if "history" in self.dict else to_text(view)


class _HandObserver:
    """OpenSpiel's observer protocol, for a seat's tiles and nothing that is public."""

    def __init__(self, game: Game) -> None:
        self._tiles = game.tiles
        self.tensor = np.zeros(len(self._tiles), np.float32)
        self.dict = {"hand": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        view = _seen(state, player)
        self.tensor[:] = 0 if view is None else [tile in view.hand for tile in self._tiles]

    def string_from(self, state: SpielState, player: int) -> str:
        view = _seen(state, player)
        return "dealing" if view is None else " ".join(map(str, view.hand))


def _seen(state: SpielState, seat: Viewer) -> View | None:
    return None if state._hand is None else state.view(seat)


def _information_state(view: View) -> str:
    """Write all that the viewer has seen in this hand, in order."""
    first = view.history[0][0] if view.history else view.to_move
    tiles = view.turned if isinstance(view, SolitaireView) else view.hand
    moves = [
        f"{seat}:{move} {tile}" if tile and isinstance(move, Draw) else f"{seat}:{move}"
        for seat, move, tile in revealed(view)
    ]
    return f"seat {view.seat} | leader {first} | tiles {' '.join(map(str, tiles))} | {', '.join(moves)}"


def _register_built_in_games() -> None:
    """Let `pyspiel.load_game` build every game and preset, with its options as parameters."""
    for name in (*BUILT_IN, *PRESETS):
        _register(_game_type(name, _player_counts(name), _parameters(make_game(name))), partial(_from_parameters, name))


@cache
def _player_counts(name: str) -> frozenset[int]:
    """Return the numbers of players that a game seats with no other option given, as OpenSpiel's tools try them."""
    counts = set()
    for players in range(1, MAX_PLAYERS + 1):
        with contextlib.suppress(InvalidRules):
            counts.add(make_game(name, players=players).players)
    return frozenset(counts)


def _from_parameters(name: str, parameters: Mapping[str, Any]) -> SpielGame:
    options = {key: value for key, value in parameters.items() if value != _UNSET}
    evidence = options.pop("evidence", False)
    return SpielGame(make_game(name, **options), evidence)


def _parameters(game: Game) -> dict[str, object]:
    return {key: _UNSET if type(value) is int else value for key, value in game.options.items()} | {"evidence": False}


def _game_type(name: str, players: Set[int], parameters: Mapping[str, object]) -> pyspiel.GameType:
    kinds, alone = pyspiel.GameType, max(players) == 1
    return kinds(
        short_name=f"dominokit_{re.sub('[^a-z0-9]', '_', name.lower())}",
        long_name=f"dominokit {name}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if alone else kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(players),
        min_num_players=min(players),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters,
    )


def _register(kind: pyspiel.GameType, build: Callable[[Mapping[str, Any]], SpielGame]) -> None:
    # OpenSpiel lets go of this after Python has shut down. Freeing a function then would crash, but a class
    # refers to itself and so is never freed that way.
    class Maker:
        def __new__(cls, parameters: Mapping[str, Any]) -> Any:
            return build(parameters)

    pyspiel.register_game(kind, Maker)


_register_built_in_games()
