"""What a finished hand is worth to each seat."""

from __future__ import annotations

from typing import Any, TypeVar

from dominokit.core._errors import DominoError
from dominokit.core._protocol import Game
from dominokit.core._refusals import require_game

S = TypeVar("S")


def payoffs(game: Game[S, Any, Any], state: S) -> tuple[float, ...]:
    """Return what a finished hand is worth to each seat. Higher is better in every game.

    It is the side's match points less the mean of the other sides', negated where low wins, so the
    payoffs add up to 0. In Solitaire it is 0 for a win, and otherwise minus the tiles left (at least one).
    """
    require_game(game, "payoffs")
    result = game.result(state)
    if result is None:
        raise DominoError("the hand is not over, so it has no payoffs yet")
    sign = -1 if game.low_wins else 1
    points = [sign * result.points[side[0]] for side in game.sides]
    if len(points) == 1:
        alone = (0 if result.winners else min(points[0], -1)) if game.low_wins else points[0]
        return (float(alone),) * game.players
    total, others = sum(points), len(points) - 1
    worth = {seat: own - (total - own) / others for side, own in zip(game.sides, points, strict=True) for seat in side}
    return tuple(worth[seat] for seat in range(game.players))
