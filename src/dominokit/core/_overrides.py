"""Keeping the rules whole when a subclass of a built-in game overrides one of its methods.

An engine knows only a game's options and parts. So a class that overrides a rule is given general forms of its
other methods, which go through the overridden ones. Other classes are left as they are, and pay nothing.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from contextvars import ContextVar
from functools import wraps
from itertools import chain
from random import Random
from typing import Any, Final, TypeAlias

import attrs

from dominokit.core._deals import Deal
from dominokit.core._engine import State, course_of
from dominokit.core._errors import DominoError, IllegalMove
from dominokit.core._events import Event, HandEnded, MatchEnded, Scored, ScoresReset, closing_events, settled_as
from dominokit.core._refusals import refused
from dominokit.core._results import HandResult, totals
from dominokit.core._seats import Viewer
from dominokit.core._view_validation import trusted

_Game: TypeAlias = Any  # A built-in game of any engine.
_Method: TypeAlias = Callable[..., Any]

_RULES: Final[tuple[str, ...]] = ("is_over", "to_move", "legal_moves", "apply", "score", "result", "start")
_FRESH_SAMPLES: Final = 40
_REPAIRS: Final = 3_000

# The game whose override is running. What that asks of the inherited methods is answered by the engine alone,
# since an override that reads a view would otherwise call itself without end.
_overriding: Final[ContextVar[object]] = ContextVar("overriding", default=None)


def honour_overrides(cls: type) -> tuple[str, ...]:
    """Name the rules that a game's class overrides, and make its other methods follow them."""
    shell = next((base for base in cls.__mro__ if "_view_kind" in vars(base)), cls)  # LayoutGame or its like
    members = [member for base in cls.__mro__ if base not in shell.__mro__ for member in vars(base).items()]
    defined = {name for name, member in members if not hasattr(member, "_general_form_of")}
    overridden = tuple(name for name in _RULES if name in defined)
    for name in overridden:
        setattr(cls, name, _marked_as_running(getattr(cls, name)))
    for name, (general, causes) in _GENERAL.items():
        if name not in overridden and any(cause in overridden for cause in causes):
            inherited = getattr(cls, name)
            setattr(cls, name, _generalised(general, getattr(inherited, "_general_form_of", inherited)))
    return overridden


def offered(game: _Game, state: object) -> tuple[Any, ...]:
    """List the legal moves, with any override unless that is what asks."""
    moves: tuple[Any, ...] = game._engine.moves_in(state)
    if game._overrides and _overriding.get() is not game:
        moves = game.legal_moves(state)
    return moves


def _marked_as_running(method: _Method) -> _Method:
    @wraps(method)
    def marked(game: _Game, /, *arguments: object, **keywords: object) -> object:
        token = _overriding.set(game)
        try:
            return method(game, *arguments, **keywords)
        finally:
            _overriding.reset(token)

    return marked


def _generalised(general: _Method, inherited: _Method) -> _Method:
    @wraps(inherited)
    def generalised(game: _Game, /, *arguments: object, **keywords: object) -> object:
        if _overriding.get() is game:
            return inherited(game, *arguments, **keywords)
        return general(inherited, game, *arguments, **keywords)

    generalised._general_form_of = inherited  # type: ignore[attr-defined]
    return generalised


def _legal_moves(inherited: _Method, game: _Game, state: State) -> tuple[object, ...]:
    if game.is_over(state):
        return ()
    return tuple(move for move in inherited(game, state) if not _refuses(game, state, move))


def _refuses(game: _Game, state: State, move: object) -> bool:
    try:
        game.apply(state, move)
    except Exception as error:  # Any other fault shows when the move is made.
        return isinstance(error, IllegalMove)
    return False


def _apply(inherited: _Method, game: _Game, state: State, move: object) -> object:
    after, legal = inherited(game, state, move), game.legal_moves(state)
    if move not in legal:
        raise refused(move, "house_rule", f"{move} is against a rule of {game.name}", legal)
    return after


def _parse_move(inherited: _Method, game: _Game, state: State, text: str) -> object:
    move = inherited(game, state, text)
    game.apply(state, move)
    return move


def _score(inherited: _Method, game: _Game, state: State) -> object:
    result = game.result(state)
    return inherited(game, state) if result is None else result.points


def _result(inherited: _Method, game: _Game, state: State) -> HandResult | None:
    return None if inherited(game, state) is None else game._result(state, tuple(game.score(state)))


def _step(inherited: _Method, game: _Game, state: State, move: object) -> tuple[object, tuple[Event, ...]]:
    """Tell whatever the override scores beyond the engine's own points, and close the hand with its result."""
    after, events = inherited(game, state, move)
    kept = [event for event in events if not isinstance(event, ScoresReset | HandEnded | MatchEnded)]
    announced, score, result = list(game.score(state)), game.score(after), game.result(after)
    for event in kept:
        if isinstance(event, Scored):
            for seat in event.side:
                announced[seat] += event.points
    if result is not None:
        kept += closing_events(game.sides, course_of(after)[0].standing, result, announced, settled_as(game.low_wins))
    else:
        kept += [
            Scored(side[0], more, "play", side) for side in game.sides if (more := score[side[0]] - announced[side[0]])
        ]
    return after, tuple(kept)


def _view(inherited: _Method, game: _Game, state: State, seat: Viewer) -> object:
    view, result = inherited(game, state, seat), game.result(state)
    to_move = None if game.is_over(state) else game.to_move(state)
    view = attrs.evolve(
        view,
        to_move=to_move,
        result=result,
        scores=totals(view.standing, game.score(state)) if result is None else result.standing.scores,
        legal_moves=tuple(game.legal_moves(state)) if view.seat == to_move else (),
        **({"phase": "over"} if to_move is None else {}),
    )
    return trusted(view)


def _sample(inherited: _Method, game: _Game, view: Any, rng: Random) -> object:
    """Sample until the override allows the history, and then swap hidden tiles about to get further through it."""
    best, reached = None, -1
    for _ in range(_FRESH_SAMPLES):
        state = inherited(game, view, rng)
        setup, moves = course_of(state)
        replayed, count = _replayed(game, view, setup.deal(), moves)
        if count > len(moves):
            return replayed
        if count > reached:
            best, reached = state, count
    assert best is not None
    (setup, moves), places = course_of(best), game.locate(best)
    shown = {*view.hand, *chain(*(() if view.result is None else view.result.remaining))}
    deal, hidden = setup.deal(), [tile for tile in chain(*places.hands, places.boneyard) if tile not in shown]
    for _ in range(_REPAIRS if len(hidden) > 1 else 0):
        one, other = (hidden[int(rng.random() * len(hidden))] for _ in range(2))
        swap = {one: other, other: one}
        *hands, boneyard = ([swap.get(tile, tile) for tile in tiles] for tiles in (*deal.hands, deal.boneyard or ()))
        tried = Deal(hands, boneyard, deal.leader)
        replayed, count = _replayed(game, view, tried, moves)
        if count > len(moves):
            return replayed
        if count >= reached:
            deal, reached = tried, count
    return best


def _replayed(game: _Game, view: Any, deal: Deal, moves: tuple[object, ...]) -> tuple[object, int]:
    """Play the moves from a deal. Return how far that got: one past the last if it reaches the viewed turn."""
    state, count = None, 0
    with contextlib.suppress(DominoError):
        state = game._start_like(view, deal)
        for move in moves:
            state = game.apply(state, move)
            count += 1
        count += view.to_move == (None if game.is_over(state) else game.to_move(state))
    return state, count


_OF_MOVES: Final = ("is_over", "legal_moves", "apply")
_GENERAL: Final[dict[str, tuple[_Method, tuple[str, ...]]]] = {  # each with the overrides that call for it
    "legal_moves": (_legal_moves, _OF_MOVES),
    "apply": (_apply, ("legal_moves",)),
    "parse_move": (_parse_move, _OF_MOVES),
    "sample": (_sample, ("start", *_OF_MOVES)),
    "score": (_score, ("result",)),
    "result": (_result, ("score",)),
    "step": (_step, ("score", "result")),
    "view": (_view, _RULES),
}
