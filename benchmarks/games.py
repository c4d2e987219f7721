"""Every game and preset: random hands a second, the cost of a view, and the cost of a move early and late."""

import random
from typing import Any

from peers import our_hands
from timing import Row, figure, interleaved, medians

from dominokit import Game, Standing, game_names, make_game

LARGE = {"players": 8, "max_pip": 12}


def tables() -> dict[str, Game[Any, Any, Any]]:
    games = {name: make_game(name) for name in game_names()}
    for name in ("chickenfoot", "mexican-train"):
        games[f"{name}, double-12, 8 players"] = make_game(name, **LARGE)
    return games


def steps_of(game: Game[Any, Any, Any], seed: int, standing: Standing | None = None) -> list[tuple[Any, Any]]:
    """List each state of a random hand, with the move made from it."""
    rng, steps = random.Random(seed), []
    state = game.start(game.deal(seed, standing), standing)
    while moves := game.legal_moves(state):
        steps.append((state, rng.choice(moves)))
        state = game.apply(*steps[-1])
    return steps


def measure(game: Game[Any, Any, Any], rounds: int) -> str:
    hands = [steps_of(game, seed) for seed in range(20)]
    seen = [(state, game.to_move(state)) for steps in hands[:5] for state, _ in steps]
    early = [step for steps in hands for step in steps[: len(steps) // 3]]
    late = [step for steps in hands for step in steps[-(len(steps) // 3) :]]

    def views() -> int:
        for state, seat in seen:
            game.view(state, seat)
        return len(seen)

    def moves(steps: list[tuple[Any, Any]]) -> int:
        for state, move in steps * 5:
            game.legal_moves(state)
            game.apply(state, move)
        return len(steps) * 5

    works = (lambda: our_hands(game, 50), views, lambda: moves(early), lambda: moves(late))
    per_second, *rates = medians(interleaved(*works, rounds=rounds))
    view, first, last = (figure(1e6 / rate) for rate in rates)
    return f"{figure(per_second)} hands/s; view {view} µs; move {first} then {last} µs"


def rows(quick: bool) -> list[Row]:
    return [(name, "", measure(game, 3 if quick else 11)) for name, game in tables().items()]
