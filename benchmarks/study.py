"""What searchers and learners pay: views, payoffs, keys, and steps of the training environments."""

import random
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pyspiel
from games import moves, steps_of
from timing import Row, Work, cost, ratio

from dominokit import Game, Partnership, make_game
from dominokit.adapters.batch import BatchEnv
from dominokit.adapters.pettingzoo import env
from dominokit.analysis import position_key, view_key
from dominokit.bots import payoffs

TABLES, MANY_TABLES = 256, 4096


def calls(function: Callable[..., object], arguments: Sequence[tuple[Any, ...]]) -> Work:
    def work() -> int:
        for given in arguments:
            function(*given)
        return len(arguments)

    return work


def engine_rows(game: Game, rounds: int) -> list[Row]:
    hands = [steps_of(game, seed) for seed in range(200)]
    steps = [step for hand in hands for step in hand]
    seen = [(state, game.to_move(state)) for state, _ in steps]
    ends = [game.apply(*hand[-1]) for hand in hands] * 20

    move, moving = "one `legal_moves` and `apply`", moves(game, hands)
    works = [
        ("view", calls(game.view, seen), move, moving),
        ("position_key", calls(position_key, [(game, state) for state, _ in seen]), move, moving),
        ("view_key", calls(view_key, [(game, *each) for each in seen]), move, moving),
        ("payoffs", calls(payoffs, [(game, end) for end in ends]), "`score`", calls(game.score, [(e,) for e in ends])),
    ]
    return [(f"`{name}`, {game.name}", beside, cost(work, unit, rounds)) for name, work, beside, unit in works]


# Each learner's loop takes an observation and a mask, and steps with a random legal action. Deals are included.


def spades(as_arrays: bool = False) -> Work:
    """OpenSpiel gives lists. `as_arrays` turns them into what a learner needs, and what ours give."""
    game, rng = pyspiel.load_game("spades"), random.Random(0)

    def work() -> int:
        steps = 0
        for _ in range(50):
            state = game.new_initial_state()
            while state.is_chance_node():
                state.apply_action(rng.choice(state.legal_actions()))
            while not state.is_terminal():
                tensor, mask = state.observation_tensor(), state.legal_actions_mask()
                if as_arrays:
                    np.array(tensor, np.float32), np.array(mask, np.bool_)
                state.apply_action(rng.choice(state.legal_actions()))
                steps += 1
        return steps

    return work


def any_legal(masks: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    counts = masks.sum(axis=1)
    return np.flatnonzero(masks)[counts.cumsum() - 1 - rng.integers(counts)] % masks.shape[1]


def batch(game: Game, evidence: bool = False, size: int = TABLES) -> Work:
    tables, rng = BatchEnv(game, size, evidence=evidence), np.random.default_rng(0)
    latest = tables.reset()

    def work() -> int:
        nonlocal latest
        for _ in range(25):
            latest = tables.step(any_legal(latest.masks, rng))
        return 25 * size

    return work


def pettingzoo(game: Game) -> Work:
    table, rng = env(game), random.Random(0)
    table.reset(seed=0)

    def work() -> int:
        steps = 0
        for _ in range(30):
            table.reset()
            for _ in table.agent_iter():
                seen, _, over, _, _ = table.last()
                table.step(None if over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))
                steps += not over
        return steps

    return work


def rows(quick: bool) -> list[Row]:
    rounds, forty_two = 3 if quick else 15, make_game("texas-42-tournament")
    tables, beside = f"`BatchEnv`, {TABLES} tables of tournament 42", "OpenSpiel's C++ spades"
    learners = [
        (tables, batch(forty_two), beside, spades()),
        (tables, batch(forty_two), f"{beside}, made into arrays", spades(as_arrays=True)),
        (f"`BatchEnv`, {MANY_TABLES:,} tables", batch(forty_two, size=MANY_TABLES), beside, spades()),
        (f"{tables}, with evidence", batch(forty_two, evidence=True), beside, spades()),
        ("PettingZoo, tournament 42", pettingzoo(forty_two), beside, spades()),
    ]
    return [
        *engine_rows(Partnership(), rounds),
        *engine_rows(forty_two, rounds),
        *((name, other, ratio(ours, theirs, "steps", rounds)) for name, ours, other, theirs in learners),
    ]
