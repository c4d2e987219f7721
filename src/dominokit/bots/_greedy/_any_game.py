# dominokit: compiled
"""A rule of thumb for any `Game`, through the protocol alone."""

from __future__ import annotations

from typing import Any, Final, final

from dominokit.bots._greedy._policy import Policy

# Each outweighs any amount of the next, and pips shed come last.
_MATCH: Final = 1 << 60
_POINT: Final = 1 << 16
_HAND: Final = 1 << 12


@final
class AnyGamePolicy(Policy):
    """Tries each move: wins the match if it can, else scores, else wins the hand, else sheds pips."""

    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.game: Final = game

    def merits(self, state: Any, moves: tuple[Any, ...]) -> list[int]:
        """Judge each move by the state that it leads to."""
        seat = self.game.to_move(state)
        return [self._merit(self.game.apply(state, move), seat) for move in moves]

    def _merit(self, state: Any, seat: int) -> int:
        game = self.game
        score = game.score(state)
        others = [int(score[side[0]]) for side in game.sides if seat not in side]
        lead = int(score[seat]) * max(len(others), 1) - sum(others)
        pips: int = sum([tile.pips for tile in game.locate(state).hands[seat]])
        merit = _POINT * (-lead if game.low_wins else lead) - pips
        result = game.result(state)
        if result is not None:
            merit += _HAND if seat in result.winners else -_HAND
            if result.standing.winners is not None:
                merit += _MATCH if seat in result.standing.winners else -_MATCH
        return merit
