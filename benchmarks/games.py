"""Every game's random hands a second, and the cost of a move: late beside early, and large beside small."""

import itertools
import random
from collections.abc import Iterable
from functools import partial
from typing import Any

from peers import our_hands
from timing import Row, Work, cost, figure, interleaved, medians

from dominokit import Game, Standing, game_names, make_game

LARGE = {"players": 8, "max_pip": 12}
Step = tuple[Any, Any]  # a state, and the move made from it


def tables() -> dict[str, Game]:
    """Name each game with its default options, and the two largest common tables."""
    games = {name: game for name in game_names() if (game := make_game(name)).name == name}
    for name in ("chickenfoot", "mexican-train"):
        games[f"{name}, double-12, 8 players"] = make_game(name, **LARGE)
    return games


def steps_of(game: Game, seed: int, standing: Standing | None = None) -> list[Step]:
    """List the steps of a random hand."""
    rng, steps = random.Random(seed), []
    state = game.start(game.deal(seed, standing), standing)
    while moves := game.legal_moves(state):
        steps.append((state, rng.choice(moves)))
        state = game.apply(*steps[-1])
    return steps


def moves(game: Game, hands: Iterable[list[Step]]) -> Work:
    """Make the work of one `legal_moves` and `apply` at each step."""
    steps = [step for hand in hands for step in hand]

    def work() -> int:
        for state, move in steps:
            game.legal_moves(state)
            game.apply(state, move)
        return len(steps)

    return work


def move_rows(rounds: int) -> list[Row]:
    fives, train = make_game("all-fives"), make_game("mexican-train", max_pip=12)
    short, long = [steps_of(fives, seed) for seed in range(400)], [steps_of(train, seed) for seed in range(60)]
    early = moves(fives, (hand[: len(hand) // 3] for hand in short))
    late = moves(fives, (hand[-(len(hand) // 3) :] for hand in short))
    sizes = cost(moves(train, long), moves(fives, short), rounds)
    return [
        ("A move of double-twelve Mexican Train", "a move of All Fives", sizes),
        ("A move in the last third of All Fives", "one in the first third", cost(late, early, rounds)),
    ]


def kept_view_row(rounds: int) -> Row:
    """Time a view of each step, with all the views kept. Every round has new states, none of them viewed yet."""
    game, seeds = make_game("partnership"), itertools.count()
    batches = [[steps_of(game, seed) for seed in itertools.islice(seeds, 100)] for _ in range(rounds + 2)]
    unviewed = iter([[(state, game.to_move(state)) for hand in hands for state, _ in hand] for hands in batches])

    def views() -> int:
        return len([game.view(state, seat) for state, seat in next(unviewed)])

    return "`view`, Partnership, with the views kept", "a move", cost(views, moves(game, batches[0]), rounds)


def rows(quick: bool) -> list[Row]:
    games, rounds = tables(), 3 if quick else 21
    rates = medians(interleaved(*(partial(our_hands, game, 50) for game in games.values()), rounds=rounds))
    hands = [(name, "", f"{figure(rate)} hands/s") for name, rate in zip(games, rates, strict=True)]
    return [*move_rows(rounds), kept_view_row(rounds), *hands]
