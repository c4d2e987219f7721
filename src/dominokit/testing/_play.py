"""The invariants of play: deals, turns, moves and scores."""

from __future__ import annotations

import contextlib
import copy
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Any

from dominokit.core._bits import index_of
from dominokit.core._errors import DominoError, IllegalMove
from dominokit.core._events import Event, Scored
from dominokit.core._protocol import Game
from dominokit.core._results import HandResult
from dominokit.core.text._wording import listed
from dominokit.testing._trial import Fault, Trial, expect


def dealing(trial: Trial) -> None:
    """A seed always gives the same deal, with its boneyard and leader filled in, and the same first state."""
    game, deal = trial.game, trial.deal
    expect("a second deal from the same seed", game.deal(trial.seed, trial.standing), deal)
    if deal.boneyard is None or deal.leader is None:
        raise Fault("deal() should fill in the boneyard and the leader")
    if game.start(deal, trial.standing) != trial.state:
        raise Fault("starting twice from one deal gives states that are not equal")
    if not game.is_over(trial.state):
        expect("the first seat to move", game.to_move(trial.state), deal.leader)
        expect("the score before the first move", game.score(trial.state), (0,) * game.players)


def conservation(trial: Trial) -> None:
    """Every tile of the set is in exactly one place."""
    account_for_tiles(trial.game, trial.state)


def account_for_tiles(game: Game, state: object) -> None:
    """Raise a `Fault` naming the tiles that a state has lost or gained."""
    places = game.locate(state)
    found = tuple(sorted(chain(*places.hands, places.boneyard, places.played), key=index_of))
    if found != game.tiles:
        lost, extra = Counter(game.tiles) - Counter(found), Counter(found) - Counter(game.tiles)
        said = [
            f"{listed(tiles, 'and')} {how}" for tiles, how in ((lost, "nowhere"), (extra, "once too often")) if tiles
        ]
        raise Fault(f"locate() has {', and '.join(said)}")


def turns(trial: Trial) -> None:
    """There are legal moves, a seat to make them and no result, exactly until the hand is over."""
    game, state = trial.game, trial.state
    over = game.is_over(state)
    if over == bool(game.legal_moves(state)) or over == (game.result(state) is None):
        raise Fault(f"is_over() is {over} with legal moves {game.legal_moves(state)} and result {game.result(state)}")
    if over:
        with contextlib.suppress(DominoError):
            raise Fault(f"to_move() returns {game.to_move(state)!r} after the end, but should raise a DominoError")
    elif game.to_move(state) not in range(game.players):
        raise Fault(f"to_move() is {game.to_move(state)!r}, which is not a seat")


def immutability(trial: Trial) -> None:
    """Making a move leaves the old state as it was."""
    game, state = trial.game, trial.state

    def readings() -> tuple[object, ...]:
        places = game.locate(state)
        tiles = [*map(tuple, places.hands), tuple(places.boneyard), tuple(places.played)]
        return tiles, tuple(game.legal_moves(state)), tuple(game.score(state)), game.result(state)

    before = readings()
    if readings() != before:
        raise Fault("reading the state twice gives different tiles, legal moves, scores or results")
    for move in tuple(game.legal_moves(state)):
        with contextlib.suppress(IllegalMove):  # That is for listed_moves to report.
            game.apply(state, move)
    if readings() != before:
        raise Fault("applying its legal moves changed the state; apply() should return a new one")


def listed_moves(trial: Trial) -> None:
    """Each legal move is listed once, is in `all_moves`, and applies, as does any move equal to it."""
    game, state = trial.game, trial.state
    legal = game.legal_moves(state)
    expect("legal_moves(), as a tuple without repeats,", legal, tuple(dict.fromkeys(legal)))
    for move in legal:
        if move not in trial.all_moves:
            raise Fault(f"{move!r} is legal, but is not in all_moves")
        try:
            game.apply(state, copy.copy(move))
        except IllegalMove as error:
            raise Fault(f"{move!r} is listed as legal, but apply() refuses it: {error}") from None


def unlisted_moves(trial: Trial) -> None:
    """Every other move, and whatever is not a move, is refused with `IllegalMove`."""
    game, state = trial.game, trial.state
    legal = set(game.legal_moves(state))
    _expect_refusal(trial, "apply", [*(move for move in game.all_moves if move not in legal), None, object()])
    _expect_refusal(trial, "step", [*some_unlisted(trial), None])


def some_unlisted(trial: Trial) -> list[Any]:
    """Pick an illegal move of each class, and the last move if it is now illegal."""
    legal = trial.game.legal_moves(trial.state)
    picks = [*(trial.rng.choice(moves) for moves in trial.moves_by_class), *trial.moves[-1:]]
    return [move for move in picks if move not in legal]


def _expect_refusal(trial: Trial, method: str, moves: Iterable[object]) -> None:
    attempt, state = getattr(trial.game, method), trial.state
    for move in moves:
        try:
            attempt(state, move)
        except IllegalMove:
            continue
        except Exception as error:
            raise Fault(f"{method}() refuses {move!r} with {error!r}, but should raise IllegalMove") from error
        raise Fault(f"{method}() accepts {move!r}, which is not among the legal moves")


def events(trial: Trial) -> None:
    """`step` reaches the same state as `apply`, and its `Scored` events add up to the change in the score."""
    if not trial.moves:
        return
    game, before = trial.game, trial.states[-2]
    after, happened = game.step(before, trial.moves[-1])
    if after != trial.state:
        raise Fault("step() and apply() give different states for the last move")
    if not isinstance(happened, tuple) or not all(isinstance(event, Event) and str(event) for event in happened):
        raise Fault(f"step() should give a tuple of Event values, not {happened!r}")
    score = list(game.score(before))
    for event in happened:
        if isinstance(event, Scored):
            for seat in event.side:
                score[seat] += event.points
    expect(f"the score after the events {happened}", game.score(after), tuple(score))


def results(trial: Trial) -> None:
    """The result agrees with the score, the tiles left and the sides, and counts the hand."""
    game, result = trial.game, trial.game.result(trial.state)
    if not isinstance(result, HandResult):
        raise Fault(f"result() should be a HandResult at the end, not {result!r}")
    after = result.standing
    expect("result.points", result.points, game.score(trial.state))
    expect("result.remaining", result.remaining, game.locate(trial.state).hands)
    expect("result.standing.hands_played", after.hands_played, trial.standing.hands_played + 1)
    for what, winners in (("result.winners", result.winners), ("result.standing.winners", after.winners or ())):
        expect(what, winners, tuple(sorted(seat for side in game.sides if set(side) & set(winners) for seat in side)))
    for what, scores in (("result.points", result.points), ("result.standing.scores", after.scores)):
        if len(scores) != game.players or any(scores[seat] != scores[side[0]] for side in game.sides for seat in side):
            raise Fault(f"{what} is {scores}, but should have a figure for each seat, the same for partners")
