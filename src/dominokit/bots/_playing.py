"""Playing hands and matches out, and what a finished hand is worth."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Final, TypeVar

from dominokit.bots._bot import checked_bots
from dominokit.core._errors import DominoError
from dominokit.core._game import engine_of
from dominokit.core._protocol import Game, View
from dominokit.core._refusals import require_game
from dominokit.core._seats import NOBODY, Sides
from dominokit.core._shuffle import SeededStream
from dominokit.core.text._wording import counted
from dominokit.match._door import Match

S = TypeVar("S")
M = TypeVar("M")
V = TypeVar("V", bound=View)

_IDLE_HANDS: Final = 5_000


def payoffs(game: Game[S, Any, Any], state: S) -> tuple[float, ...]:
    """Return what a finished hand is worth to each seat. Higher is better in every game.

    It is the side's match points less the mean of the other sides', negated where low wins, so the
    payoffs add up to 0. In Solitaire it is 0 for a win, and otherwise minus the tiles left (at least one).

    Args:
        game: The game.
        state: A state whose hand is over.

    Raises:
        DominoError: The hand is not over.

    Example:
        >>> match = Match.start(Block(hand_size=1), deal=Deal.parse(["6-6", "4-1"])).play("6-6")
        >>> payoffs(match.game, match.state)
        (5.0, -5.0)
    """
    engine = engine_of(game)
    if engine is not None and engine.side_count > 1 and engine.mover(end := engine.present_of(state)) == NOBODY:
        return leads(engine.score(end), engine.sides, engine.low_wins)
    require_game(game, "payoffs")
    result = game.result(state)
    if result is None:
        raise DominoError("the hand is not over, so it has no payoffs yet", code="hand_not_over")
    if len(game.sides) > 1:
        return leads(tuple(result.points), tuple(map(tuple, game.sides)), game.low_wins)
    alone = (0 if result.winners else min(-result.points[0], -1)) if game.low_wins else result.points[0]
    return (float(alone),) * game.players


@lru_cache(maxsize=4096)
def leads(points: tuple[int, ...], sides: Sides, low_wins: bool) -> tuple[float, ...]:
    """Return how far each seat's side is ahead of the mean of the other sides."""
    made = [-points[side[0]] if low_wins else points[side[0]] for side in sides]
    total, others = sum(made), len(made) - 1
    worth = {seat: own - (total - own) / others for side, own in zip(sides, made, strict=True) for seat in side}
    return tuple(worth[seat] for seat in range(len(points)))


def playout(game: Game[S, Any, Any], state: S, seed: int) -> S:
    """Make uniformly random moves to the end of the hand. The same seed makes the same moves.

    Args:
        game: The game.
        state: Where to start. It is not changed.
        seed: Decides the moves.

    Example:
        >>> game = Block()
        >>> game.is_over(playout(game, game.start(game.deal(1)), seed=7))
        True
    """
    if engine := engine_of(game):
        return engine.played_out(state, seed)  # type: ignore[return-value]
    require_game(game, "playout")
    stream = SeededStream(b"playout", seed, 0)
    while moves := game.legal_moves(state):
        state = game.apply(state, moves[stream.below(len(moves))])
    return state


def play_match(game: Game[S, M, V], bots: Sequence[Callable[[V], M]], seed: int | None = None) -> Match[S, M, V]:
    """Play a match to its end, with one bot for each seat. A bot is any callable from a view to a move.

    Args:
        game: What to play.
        bots: One for each seat, in order.
        seed: Decides the deals. With `None` they are new each time.

    Raises:
        IllegalMove: A bot chose a move that is not legal.
        DominoError: The number of bots is wrong, or thousands of hands have brought the end no nearer.

    Example:
        >>> match = play_match(Block(target=10), [GreedyBot(), RandomBot(seed=1)], seed=1)
        >>> max(match.scores) >= 10
        True
    """
    return play_on(Match.start(game, seed), bots)


def play_on(match: Match[S, M, V], bots: Sequence[Callable[[V], M]]) -> Match[S, M, V]:
    """Play the rest of a match."""
    game = match.game
    seated = checked_bots(bots, game.players, f"{game.name} has {counted(game.players, 'seat')}, so give as many bots")
    while not match.is_over:
        if match.hand_over:
            check_progress(match)
            match = match.next_hand()
        else:
            match = match.play(seated[match.to_move](match.view(match.to_move)))
    return match


def check_progress(match: Match) -> None:
    """Between two hands, refuse to go on if thousands of them have brought the end no nearer."""
    if match.standing.hands_played % _IDLE_HANDS == 0:
        highs = [max(map(abs, result.standing.scores)) for result in match.results]
        if max(highs[-_IDLE_HANDS:]) <= max(highs[:-_IDLE_HANDS], default=0):
            raise DominoError(
                f"no score has reached a new high in {_IDLE_HANDS:,} hands, so the match is given up; "
                "in 42, seat a bot that bids or set all_pass='forced', and in six-love lower the target",
                code="stalled",
                hands=_IDLE_HANDS,
            )
