"""Positions with every tile seen: keys for a search's tables, and what a deal of 42 is worth to each bidder."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, TypeVar

import attrs

from dominokit.core._deals import Deal
from dominokit.core._engine import engine_for
from dominokit.core._errors import DominoError
from dominokit.core._game import engine_of
from dominokit.core._moves import PASS, Bid, Suit, Trump
from dominokit.core._protocol import Game
from dominokit.core._refusals import require_game
from dominokit.core._seats import NOBODY, Viewer, checked_viewer
from dominokit.core.text._wording import shown
from dominokit.solving._door import Solver, SolverBudget
from dominokit.tricks._door import BIDDING, TrickEngine, TrickPosition

S = TypeVar("S")


def position_key(game: Game[S, Any, Any], state: S) -> Hashable:
    """Name a position. States of one game with equal keys have the same mover, moves and results from there on.

    Orders of play that reach one position share a key. In a game that is written from scratch or overrides a rule,
    any past move may matter, so the key is the state itself. A key holds secrets, and is not for saving.

    Args:
        game: The game.
        state: Any of its states.

    Example:
        >>> game = Block()
        >>> state = game.start(game.deal(1))
        >>> values = {position_key(game, state): 0.5}
        >>> values[position_key(game, game.start(game.deal(1)))]
        0.5
    """
    engine = engine_of(game)
    if engine is not None:
        return engine.position_key(engine.position_of(state))
    require_game(game, "position_key")
    game.is_over(state)  # which refuses another game's state
    return _hashable(state, "state")


def view_key(game: Game[S, Any, Any], state: S, seat: Viewer) -> Hashable:
    """Name what a seat, or `SPECTATOR`, knows. In one game, two keys are equal exactly when the views are.

    No view is built, unless the game is written from scratch or overrides a rule. Then the key is the view itself.

    Args:
        game: The game.
        state: Any of its states.
        seat: Whose knowledge to name.

    Example:
        >>> game = Block(hand_size=1)
        >>> one, other = (game.start(Deal.parse(["6-6", hand])) for hand in ("4-1", "3-2"))
        >>> [view_key(game, one, seat) == view_key(game, other, seat) for seat in (0, 1)]
        [True, False]
    """
    engine = engine_of(game)
    if engine is None:
        require_game(game, "view_key")
        return _hashable(game.view(state, seat), "view")
    if type(seat) is not int or not 0 <= seat < engine.players:
        viewer = checked_viewer(seat, engine.players)
        seat = viewer if isinstance(viewer, int) else NOBODY
    return engine.view_key(engine.position_of(state), seat)


def _hashable(value: object, what: str) -> Hashable:
    try:
        hash(value)
    except TypeError as error:
        message = f"a game with no engine has its {what} for a key, but that cannot be hashed ({error}); freeze it"
        raise DominoError(message, code="not_hashable") from None
    return value


def double_dummy(game: Game, deal: Deal) -> tuple[dict[Suit, int], ...]:
    """Find, for each seat as the bidder, the points that its side takes with each trump, if all play best.

    The bidder leads, every tile is seen and every trick is played. In Moon the bidder takes the widow and makes the
    best discard. Nello and sevens are not played for points, and are left out.

    Args:
        game: A game of tricks.
        deal: Its tiles.

    Raises:
        DominoError: The game is not one of tricks, or overrides a rule.
        InvalidDeal: The deal does not suit the game.

    Example:
        >>> deal = Deal.parse(["6-6 6-5 6-4 6-3 6-2 6-1 6-0", "5-5 5-0 4-1 3-2 1-0 2-0 3-0"])
        >>> double_dummy(Texas42(players=2), deal)[0][6]
        42
    """
    engine = engine_of(game)
    if not isinstance(engine, TrickEngine):
        message = f"double_dummy takes Texas42 or Moon with no overrides, not {shown(game)}"
        raise DominoError(message, code="not_solvable")
    played_out = engine_for(TrickEngine, attrs.evolve(engine.rules, plays_out=True))
    first = played_out.position_of(played_out.start(deal, None))
    return tuple(_best_by_trump(played_out, _won_by(played_out, first, seat)) for seat in range(game.players))


def _won_by(engine: TrickEngine, position: TrickPosition, bidder: int) -> TrickPosition:
    """Play the auction in which one seat makes the lowest bid."""
    while position.phase == BIDDING:
        lowest = next(move for move in engine.legal_moves(position) if isinstance(move, Bid))
        position = engine.apply(position, lowest if position.seat == bidder else PASS)
    return position


def _best_by_trump(engine: TrickEngine, position: TrickPosition) -> dict[Suit, int]:
    after = {move: engine.apply(position, move) for move in engine.legal_moves(position)}
    if named := {move.suit: then for move, then in after.items() if isinstance(move, Trump)}:
        played = {suit: then for suit, then in named.items() if not then.terms().for_stake_alone}
        return {suit: Solver(engine, then, "hand", SolverBudget()).solution().value for suit, then in played.items()}
    tables = [_best_by_trump(engine, then) for then in after.values()]
    return {suit: max(table[suit] for table in tables) for suit in tables[0]}
