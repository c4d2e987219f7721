"""One hand of a game as a PettingZoo `AECEnv`. It needs the `pettingzoo` extra."""

import warnings
from collections.abc import Mapping
from operator import attrgetter
from random import Random
from typing import Any, Final, Literal

from dominokit.adapters._shared import MOST_DEALS, require

require("pettingzoo", "pettingzoo", "pettingzoo", "pettingzoo")

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]

from dominokit.adapters._observations import Encoder, Floats, Pieces
from dominokit.bots import payoffs
from dominokit.core._errors import DominoError, InvalidDeal
from dominokit.core._protocol import Game
from dominokit.core._seats import SPECTATOR
from dominokit.core._shuffle import checked_seed
from dominokit.core.text._wording import listed, shown, suggestion
from dominokit.render import to_text

__all__ = ["env"]

_RENDER_MODES: Final = ("ansi", "human")
_OPTIONS: Final = ("deal", "standing")


def env(
    game: Game,
    *,
    perfect_recall: bool = False,
    render_mode: Literal["ansi", "human"] | None = None,
    evidence: bool = False,
) -> Any:
    """Return one hand of a game as an `AECEnv`, with an agent `player_N` at each seat.

    Action ids are indexes into `game.all_moves`, and the rewards are `payoffs`, given when the hand ends.
    Beside PettingZoo's own members, `view(agent)` gives a dominokit view, and `pieces(observation)` names
    the parts of an observation.

    Args:
        game: Any `Game`.
        perfect_recall: Add every move of the hand to the observation.
        render_mode: `"ansi"` has `render()` return the table as text, and `"human"` prints it after each move.
        evidence: Add each seat's `possible_tiles` to the observation.

    Example:
        >>> table = env(Block())
        >>> table.reset(seed=7)
        >>> sorted(table.observe(table.agent_selection))
        ['action_mask', 'observation']
    """
    return _InOrder(ZooEnv(game, perfect_recall, evidence, render_mode))


def _forwarded(name: str) -> property:
    return property(attrgetter(f"env.{name}"), lambda wrapper, value: setattr(wrapper.env, name, value))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper, without the failed look-ups through which it finds what every step reads."""

    agents, agent_selection, infos = map(_forwarded, ("agents", "agent_selection", "infos"))
    terminations, truncations = map(_forwarded, ("terminations", "truncations"))
    rewards, _cumulative_rewards = map(_forwarded, ("rewards", "_cumulative_rewards"))

    def __str__(self) -> str:
        return str(self.env)


class ZooEnv(AECEnv):  # type: ignore[misc]
    """Each episode is one hand. An illegal action raises `IllegalMove` and changes nothing."""

    def __init__(self, game: Game, perfect_recall: bool, evidence: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise DominoError(
                f"render_mode must be {listed(map(repr, (*_RENDER_MODES, None)))}, not {shown(render_mode)}",
                code="wrong_type",
                what="render_mode",
            )
        self._encoder = Encoder(game, perfect_recall, evidence)
        self._public = Encoder(game) if perfect_recall or evidence else self._encoder
        self._seeds = Random()
        self.game, self.render_mode = game, render_mode
        self.metadata = {
            "name": f"dominokit_{game.name.replace('-', '_')}_v0",
            "render_modes": list(_RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        size, moves = self._encoder.size, len(self._encoder.actions.moves)
        self.action_spaces = {agent: spaces.Discrete(moves) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (size,), np.float32), action_mask=spaces.Box(0, 1, (moves,), np.int8)
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(-1, 1, (self._public.size + (game.players + 1) * len(game.tiles),), np.float32)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deal a hand: `game.deal(seed)`, or with no seed the next of a run that the last seed began.

        `options` may hold a `deal` to play in place of the shuffle, and the `standing` to play it from.
        """
        if not isinstance(options, Mapping | None):
            raise DominoError(
                f"options must be a dict, such as {{'deal': deal}}, not {shown(options)}",
                code="wrong_type",
                what="options",
            )
        for key in options or ():
            # Wrappers pass every environment the same options, so only a likely slip is worth a word.
            if key not in _OPTIONS and (hint := suggestion(key, _OPTIONS)):
                warnings.warn(f"reset ignores the option {shown(key)}{hint}", stacklevel=4)
        seeds = self._seeds if seed is None else Random(str(checked_seed(seed)))
        self._state = self._first_state(seed, seeds, options or {})
        self._seeds = seeds
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance()

    def _first_state(self, seed: int | None, seeds: Random, options: Mapping[str, Any]) -> object:
        """Start a hand that has a move in it, since an episode cannot be empty."""
        game, chosen, standing = self.game, options.get("deal"), options.get("standing")
        for _ in range(MOST_DEALS if chosen is None else 1):
            deal = game.deal(seeds.getrandbits(64) if seed is None else seed, standing) if chosen is None else chosen
            state, seed = game.start(deal, standing), None
            if not game.is_over(state):
                return state
        raise InvalidDeal(
            "the hand is over before its first move, so it cannot be an episode; use another deal", code="hand_over"
        )

    def step(self, action: int | None) -> None:
        if self.truncations[self.agent_selection]:
            self.truncations.update(dict.fromkeys(self.agents, True))  # A hand cannot go on without a seat.
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._state = self.game.apply(self._state, self._encoder.actions.move(action))
        self._advance()

    def _advance(self) -> None:
        if self.game.is_over(self._state):
            self.rewards = dict(zip(self.agents, payoffs(self.game, self._state), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.possible_agents[self.game.to_move(self._state)]
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> Any:
        """Return an agent's dominokit view, which any dominokit bot takes."""
        seat = self._seat_of(agent)
        return self.game.view(self._state, seat)

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise DominoError(
                f"{shown(agent)} is not an agent; give {listed(self.possible_agents)}", code="no_such_seat", seat=agent
            )
        if not hasattr(self, "_state"):
            raise DominoError("nothing has been dealt, so there is no view yet; call reset() first", code="not_dealt")
        return self.possible_agents.index(agent)

    def observe(self, agent: str) -> dict[str, NDArray[np.float32 | np.int8]]:
        game, encoder, seat, rows = self.game, self._encoder, self._seat_of(agent), self._encoder.rows(1)
        legal = game.legal_moves(self._state)
        if legal and seat == game.to_move(self._state):
            encoder.writer.write_mask(rows, tuple(legal))
        return {
            "observation": encoder.observe(rows, self._state, seat),
            "action_mask": np.frombuffer(rows.masks, np.int8),
        }

    def state(self) -> Floats:
        """Return everything, for a central critic: the spectator's observation, each hand and the boneyard.

        A hand has a 1 for each tile. The boneyard has each tile's place in it, from 1, over the number of tiles.
        """
        tiles, places = self.game.tiles, self.game.locate(self._state)
        hidden = np.zeros((self.game.players + 1, len(tiles)), np.float32)
        for seat, hand in enumerate(places.hands):
            hidden[seat, [tiles.index(tile) for tile in hand]] = 1
        for place, tile in enumerate(places.boneyard, 1):
            hidden[-1, tiles.index(tile)] = place / len(tiles)
        return np.concatenate([self._public.encode(self.game.view(self._state, SPECTATOR)), hidden.ravel()])

    def pieces(self, observation: Floats) -> Pieces:
        """Name the parts of an `"observation"` array, each in its own shape."""
        if getattr(observation, "shape", None) != (self._encoder.size,):
            raise DominoError(
                f"pieces takes observe(agent)['observation'], an array of {self._encoder.size} numbers",
                code="wrong_type",
                what="observation",
            )
        return self._encoder.split(observation)

    def render(self) -> str | None:
        """Show the table as the spectator sees it."""
        if self.render_mode is None:
            logger.warn("render() shows nothing without a render_mode; use env(game, render_mode='ansi')")
            return None
        text = to_text(self.game.view(self._state, SPECTATOR))
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Do nothing, as nothing is held open. PettingZoo asks for it wherever there is `render`."""
