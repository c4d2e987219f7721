"""Matches for the tests in this folder."""

import random

from dominokit import Match, make_game


def steps(game, seed=0, most=None):
    """List a randomly played match after each of its steps, from the deal on."""
    rng, found = random.Random(seed), [Match.start(game, seed)]
    while not (match := found[-1]).is_over and match.ply != most:
        found.append(match.next_hand() if match.hand_over else match.play(rng.choice(match.legal_moves)))
    return found


def short(name):
    """Build a game whose matches take a few hands."""
    options = make_game(name).options
    if "rounds" in options:
        return make_game(name, rounds=2)
    return make_game(name, target=max(5, options["target"] // 3)) if "target" in options else make_game(name)
