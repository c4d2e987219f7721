"""Random play beside the `dominoes` package and OpenSpiel's C++ spades."""

import copy
import itertools
import random
from typing import Any

import dominoes
import pyspiel
from timing import Row, ratio

from dominokit import Game, Partnership, make_game
from dominokit.bots import playout

BATCH = 200
PARTNERSHIP = Partnership(award="all")
FORTY_TWO = make_game("texas-42")
SPADES = pyspiel.load_game("spades")
seeds = itertools.count()


def our_hands(game: Game[Any, Any, Any], hands: int = BATCH) -> int:
    choice = random.choice
    for seed in itertools.islice(seeds, hands):
        state = game.start(game.deal(seed))
        while moves := game.legal_moves(state):
            state = game.apply(state, choice(moves))
    return hands


def their_deal() -> dominoes.Game:
    game = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
    game.skinny_board()
    return game


def their_hands() -> int:
    choice = random.choice
    for _ in range(BATCH):
        game = their_deal()
        while moves := game.valid_moves:
            game.make_move(*choice(moves))
    return BATCH


def our_moves(dealt: list[Any]) -> int:
    game, choice, made = FORTY_TWO, random.choice, 0
    for state in dealt:
        while moves := game.legal_moves(state):
            state = game.apply(state, choice(moves))
            made += 1
    return made


def spades_deal() -> Any:
    state = SPADES.new_initial_state()
    while state.is_chance_node():
        state.apply_action(random.choice(state.legal_actions()))
    return state


def spades_moves(dealt: list[Any]) -> int:
    choice, made = random.choice, 0
    for first in dealt:
        state = first.clone()
        while moves := state.legal_actions():
            state.apply_action(choice(moves))
            made += 1
    return made


def our_playouts(game: Game[Any, Any, Any], dealt: list[Any]) -> int:
    for seed, state in enumerate(dealt):
        playout(game, state, seed)
    return len(dealt)


def their_playouts(dealt: list[dominoes.Game]) -> int:
    choice = random.choice
    for first in dealt:
        game = copy.deepcopy(first)
        while moves := game.valid_moves:
            game.make_move(*choice(moves))
    return len(dealt)


def spades_rollouts(dealt: list[Any], each: int = 100) -> int:
    # A search of one simulation evaluates only its root, which is the way to these rollouts from Python.
    searcher = pyspiel.MCTSBot(SPADES, pyspiel.RandomRolloutEvaluator(each, 0), 2.0, 1, 10, False, 0, False)
    for state in dealt:
        searcher.mcts_search(state)
    return len(dealt) * each


def rows(quick: bool) -> list[Row]:
    rounds = 7 if quick else 41
    random.seed(0)
    pairs = [PARTNERSHIP.start(PARTNERSHIP.deal(seed)) for seed in range(5 * BATCH)]
    theirs = [their_deal() for _ in range(BATCH)]
    tricks = [FORTY_TWO.start(FORTY_TWO.deal(seed)) for seed in range(5 * BATCH)]
    spades = [spades_deal() for _ in range(BATCH)]
    ends = [playout(FORTY_TWO, state, seed) for seed, state in enumerate(tricks)]
    trick_moves = sum(len(FORTY_TWO.view(end, 0).history) for end in ends)
    spades_length = spades_moves(spades[:1])

    def trick_playouts() -> int:
        our_playouts(FORTY_TWO, tricks)
        return trick_moves

    return [
        (
            "Partnership hands, Python loop",
            "dominoes",
            ratio(lambda: our_hands(PARTNERSHIP), their_hands, "hands", rounds),
        ),
        (
            "42 moves, Python loop",
            "C++ spades",
            ratio(lambda: our_moves(tricks[:BATCH]), lambda: spades_moves(spades), "moves", rounds),
        ),
        (
            "Partnership playout",
            "dominoes",
            ratio(lambda: our_playouts(PARTNERSHIP, pairs), lambda: their_playouts(theirs), "hands", rounds),
        ),
        (
            "42 playout",
            "C++ spades rollouts",
            ratio(trick_playouts, lambda: spades_rollouts(spades[:10]) * spades_length, "moves", rounds),
        ),
    ]
