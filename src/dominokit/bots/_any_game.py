"""Playing any `Game` through the protocol alone: one from scratch, or one that overrides a rule."""

from __future__ import annotations

from random import Random
from typing import Final, TypeVar

from typing_extensions import override

from dominokit.bots._decision import Decision

S = TypeVar("S")
M = TypeVar("M")

# Each outweighs any amount of the next, and pips shed come last.
_MATCH: Final = 1 << 70
_POINT: Final = 1 << 28
_HAND: Final = 1 << 24
_PIP: Final = 1 << 12

_HANDICAP: Final = 4.0
_TILES_TO_LOOK_AHEAD: Final = 3


class AnyGameDecision(Decision[S, M]):
    """Plays hands out at random. It cannot know how the match is won until a result says so."""

    _luck = 0.0

    @override
    def is_win_near(self) -> bool:
        """Look ahead only at the end of a hand, since nothing is known of the match and such a game is slow."""
        return len(self.view.hand) <= _TILES_TO_LOOK_AHEAD

    @override
    def merits(self) -> list[int]:
        """Try each move: win the match if it can, else score, else win the hand, else shed pips."""
        return [self._merit(self.game.apply(self.state, move)) for move in self.moves]

    def _merit(self, state: S) -> int:
        game, seat = self.game, self.seat
        score = game.score(state)
        others = [int(score[side[0]]) for side in game.sides if seat not in side]
        lead = int(score[seat]) * max(len(others), 1) - sum(others)
        pips = sum(tile.pips for tile in game.locate(state).hands[seat])
        merit = _POINT * (-lead if game.low_wins else lead) - _PIP * pips
        result = game.result(state)
        if result is not None:
            merit += _HAND if seat in result.winners else -_HAND
            if result.standing.winners is not None:
                merit += _MATCH if seat in result.standing.winners else -_MATCH
        return merit

    @override
    def has_hope(self, move: M, shortfall: int) -> bool:
        return True

    @override
    def handicap(self, move: M, shortfall: int) -> float:
        """Return the same for every move, since these merits are rules of thumb that only put them in order."""
        return _HANDICAP

    @override
    def deal(self) -> tuple[S, float]:
        """Sample a state, and fix the luck that every move is to meet on this deal."""
        self._luck = self.rng.random()
        return super().deal()

    @override
    def worth(self, state: S, move: M) -> float:
        game, stream = self.game, Random(self._luck)
        self.budget.used += 1
        state = game.apply(state, move)
        while (result := game.result(state)) is None:
            self.budget.seconds_left()
            moves = game.legal_moves(state)
            state = game.apply(state, moves[int(stream.random() * len(moves))])
        return self.appraise(result)
