"""A seat's chance in the match, from the totals alone."""

from __future__ import annotations

import math
from typing import Final

from dominokit.core._protocol import Game

_LOGISTIC: Final = 1.7  # makes the logistic curve close to the normal one
_SWINGS_IN_REACH: Final = 2


class Outlook:
    """One seat's prospects, taking every side to be as good as the next.

    Args:
        game: The game.
        seat: Whose prospects.
        swing: How far one hand usually moves the scores apart.
        target: The total that ends the match, if that is known. Where low wins, it is the limit that nobody wants.
        rounds: The hands in the match, if that is known.
    """

    def __init__(self, game: Game, seat: int, swing: float, target: int = 0, rounds: int = 0) -> None:
        self._seat, self._swing, self._target, self._rounds = seat, swing, target, rounds
        self._sign = -1 if game.low_wins else 1
        self._sides = game.sides
        self._rivals = [side[0] for side in game.sides if seat not in side]

    def chance(self, scores: tuple[int, ...], hands_played: int, winners: tuple[int, ...] | None) -> float:
        """Estimate the seat's share of the win, from a standing's fields. It is exact once the match is over."""
        if winners is not None:
            return 1 / sum(side[0] in winners for side in self._sides) if self._seat in winners else 0.0
        own = scores[self._seat]
        slope = self._sign * _LOGISTIC / (self._swing * math.sqrt(self._hands_left(scores, hands_played)))
        # Alone, the only rival is a score of nothing.
        odds = 0.0
        for score in [scores[rival] for rival in self._rivals] or [0]:
            odds += math.exp(min(slope * (score - own), 500.0))
        return 1 / (1 + odds)

    def is_win_near(self, scores: tuple[int, ...], hands_played: int) -> bool:
        """Say whether this hand could well win the match for the seat."""
        if self._rounds:
            return hands_played + 1 >= self._rounds
        nearest = max(scores) if self._sign < 0 else scores[self._seat]
        return self._target - nearest <= _SWINGS_IN_REACH * self._swing

    def _hands_left(self, scores: tuple[int, ...], hands_played: int) -> float:
        if self._rounds:
            return max(self._rounds - hands_played, 1)
        if not self._target:
            return 1
        if self._sign < 0:  # Whoever is worst off ends the match.
            return max((self._target - max(scores)) / self._swing, 1)
        rival = max(scores[rival] for rival in self._rivals)
        return max((2 * self._target - scores[self._seat] - rival) / self._swing - 1, 1)
