"""The games to test, and random play through them."""

import random

from dominokit import InvalidRules, game_names, make_game

NAMES = game_names()


def every_table():
    """Build each game and preset at each player count that it allows."""
    games = []
    for name in NAMES:
        for players in range(1, 9):
            try:
                games.append(make_game(name, players=players))
            except InvalidRules:
                continue
    return games


def label(game):
    return f"{game.name}-{game.players}"


def random_hand(game, seed, standing=None):
    """List every state of one randomly played hand."""
    rng = random.Random(seed)
    states = [game.start(game.deal(seed, standing), standing)]
    while moves := game.legal_moves(states[-1]):
        states.append(game.apply(states[-1], rng.choice(moves)))
    return states
