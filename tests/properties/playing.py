"""Seeded play, in a module that a new process can import quickly."""

import random

from dominokit import SPECTATOR, Match
from dominokit.bots import playout


def two_hands(game, seed):
    """Return the record of two random hands, their last state, and a playout and a sample from their middle."""
    match, rng = Match.start(game, seed), random.Random(seed)
    states = [match.state]
    while not match.is_over and len(match.results) < 2:
        match = match.next_hand() if match.hand_over else match.play(rng.choice(match.legal_moves))
        states.append(match.state)
    middle = states[len(states) // 2]
    return match.to_json(), match.state, playout(game, middle, seed), game.sample(game.view(middle, 0), rng)


def views_and_record(game, shared, seed):
    end = playout(game, shared, seed)
    record, *states = two_hands(game, seed)
    return record, [(game.view(state, SPECTATOR), game.locate(state)) for state in (end, *states)]
