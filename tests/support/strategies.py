"""Hypothesis strategies for positions, and replaying what they generate."""

from hypothesis import strategies as st

from dominokit import SPECTATOR
from dominokit.core._engine import course_of
from dominokit.testing import games, states

SEEDS = st.integers(0, 2**32)


@st.composite
def positions(draw, *names, over=None):
    """Generate a game with any options, and a state of it."""
    game = draw(games(*names))
    return game, draw(states(game, over=over))


def viewers(game):
    return st.sampled_from([*range(game.players), SPECTATOR])


def first_state(game, state):
    """Start again from a state's deal, through all the checks that `start` makes."""
    setup, _ = course_of(state)
    deal, standing = setup.deal(), setup.standing
    return game.start(deal, standing)


def replay(game, state, history):
    for seat, move in history:
        assert game.to_move(state) == seat
        state = game.apply(state, move)
    return state
