"""The solvers' oracle: the value as the manual defines it, searched through the public API alone."""

import math

from dominokit import SPECTATOR, Solitaire, TrickGame
from dominokit.bots import move_values, solve
from dominokit.solving import covers


class TooLarge(Exception):
    pass


class Oracle:
    """Values for the side to move in `first`. It remembers nothing, and gives up after `nodes` states."""

    def __init__(self, game, first, nodes):
        self.game, self.nodes, self.mover = game, nodes, game.to_move(first)
        self.side = next(side for side in game.sides if self.mover in side)
        if isinstance(game, TrickGame):
            view = game.view(first, SPECTATOR)
            bidders = next(side for side in game.sides if view.bidder in side)
            self.nello = view.trump == "nello"
            self.side = [seat for seat in range(game.players) if (seat in bidders) == (self.mover in bidders)]

    def worth(self, end):
        game = self.game
        if isinstance(game, Solitaire):
            result = game.result(end)
            return 0 if result.winners else -max(result.points[0], 1)
        if isinstance(game, TrickGame):
            if self.nello:
                return int(self.mover in game.result(end).winners)
            taken = game.view(end, SPECTATOR).taken
            return sum(taken[seat] for seat in self.side)
        points = game.score(end)
        lead = points[self.mover] - points[(self.mover + 1) % game.players]
        return -lead if game.low_wins else lead

    def after(self, state):
        self.nodes -= 1
        if self.nodes < 0:
            raise TooLarge
        return [self.game.apply(state, move) for move in self.game.legal_moves(state)]

    def brute_force(self, state):
        values = [self.brute_force(after) for after in self.after(state)]
        if not values:
            return self.worth(state)
        return max(values) if self.game.to_move(state) in self.side else min(values)

    def alpha_beta(self, state, low=-math.inf, high=math.inf):
        states = self.after(state)
        if not states:
            return self.worth(state)
        ours = self.game.to_move(state) in self.side
        for after in states:
            value = self.alpha_beta(after, low, high)
            low, high = (max(low, value), high) if ours else (low, min(high, value))
            if low >= high:
                break
        return low if ours else high


def true_values(game, state, nodes, method=Oracle.brute_force):
    oracle = Oracle(game, state, nodes)
    return {move: method(oracle, game.apply(state, move)) for move in game.legal_moves(state)}


def check_position(game, state, expected):
    best = max(expected.values())
    solution = solve(game, state)
    assert (solution.value, expected[solution.move]) == (best, best)
    assert list(move_values(game, state).items()) == list(expected.items())


def check_ending(game, states, nodes, method=Oracle.brute_force):
    """Check a hand's states from the last backward, until the oracle gives up. Return how many that was."""
    checked = 0
    for state in reversed(states[:-1]):
        if not covers(game, state):
            break
        try:
            expected = true_values(game, state, nodes, method)
        except TooLarge:
            break
        check_position(game, state, expected)
        checked += 1
    return checked


def match_outcome(game, end, seat):
    """Return 1 if the seat's side has won the match alone, -1 if it has lost, and otherwise 0."""
    winners = game.result(end).standing.winners
    if winners is None:
        return 0
    return int(winners in game.sides) if seat in winners else -1


def best_for_match(game, state, nodes):
    """Map each move to the mover's match outcome and hand value, when every seat puts its own match first."""
    oracle = Oracle(game, state, nodes)

    def ending(state):
        ends = [ending(after) for after in oracle.after(state)]
        if not ends:
            return state
        seat = game.to_move(state)
        sign = 1 if seat in oracle.side else -1
        return max(ends, key=lambda end: (match_outcome(game, end, seat), sign * oracle.worth(end)))

    ends = {move: ending(game.apply(state, move)) for move in game.legal_moves(state)}
    return {move: (match_outcome(game, end, oracle.mover), oracle.worth(end)) for move, end in ends.items()}
