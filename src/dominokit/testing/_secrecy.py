"""The invariant that hidden tiles stay hidden.

It deals the hand again with the tiles that a viewer cannot see moved about. If the same moves then make
the same public course of play, everything that the viewer is shown must be the same.
"""

from __future__ import annotations

import enum
from collections.abc import Callable, Mapping
from itertools import chain
from typing import Any, Final

from dominokit.core._deals import Deal
from dominokit.core._errors import DominoError
from dominokit.core._moves import Discard
from dominokit.core._seats import Viewer
from dominokit.core._tiles import Tile
from dominokit.testing._play import some_unlisted
from dominokit.testing._trial import Fault, Trial

_DEEPEST: Final = 8
_PLAIN: Final = (int, str, Tile, enum.Enum, type(None))


def secrecy(trial: Trial) -> None:
    """Rearranging tiles that a viewer cannot see changes none of its views, events and error messages."""
    game = trial.game
    if game.is_over(trial.state):
        return
    # The cost grows with the history, so after the deal only the mover and one other are tried.
    some = dict.fromkeys([game.to_move(trial.state), trial.rng.choice(trial.viewers)])
    for viewer in some if trial.moves else trial.viewers:
        twin = find_twin(trial, viewer)
        if twin is None:
            continue
        wrong = [move for move in some_unlisted(trial) if move not in game.legal_moves(twin.state)]
        shown, twin_shown = _shown(trial, viewer, wrong), _shown(twin, viewer, wrong)
        if viewer != game.to_move(trial.state):
            for what, posted in _posted(trial, twin, wrong).items():
                shown[what], twin_shown[what] = posted
        for what in dict.fromkeys([*shown, *twin_shown]):
            if shown.get(what) != twin_shown.get(what):
                who = f"seat {viewer}" if isinstance(viewer, int) else "the spectator"
                raise Fault(
                    f"{what} gives hidden tiles away to {who}: it changes when the same moves are made from "
                    f"{_pasteable(twin.deal)}, which differs only in tiles that {who} has not seen"
                )


def find_twin(trial: Trial, viewer: Viewer) -> Trial | None:
    """Find another deal that a viewer cannot tell from this one, moving as many tiles as the play allows."""
    places = trial.game.locate(trial.state)
    own = {*places.hands[viewer], *trial.deal.hands[viewer]} if isinstance(viewer, int) else set()
    if isinstance(viewer, int):
        own |= {move.tile for _, move in trial.history(viewer) if isinstance(move, Discard) and move.tile}
    hidden = [tile for tile in chain(*places.hands, places.boneyard) if tile not in own]
    if len(hidden) < 2:
        return None
    for count in (len(hidden), 8, 4, 2, 2, 2):
        moved = trial.rng.sample(hidden, min(count, len(hidden)))
        twin = _replayed(trial, dict(zip(moved, moved[1:] + moved[:1], strict=True)))
        if twin is not None and _course(twin) == _course(trial):
            return twin
    return None


def _replayed(trial: Trial, swaps: dict[Tile, Tile]) -> Trial | None:
    game, deal, twin = trial.game, trial.deal, Trial(trial.game, trial.seed, trial.standing)
    hands = [[swaps.get(tile, tile) for tile in hand] for hand in deal.hands]
    twin.deal = Deal(hands, [swaps.get(tile, tile) for tile in deal.boneyard or ()], deal.leader)
    twin.moves = [
        Discard(swaps.get(move.tile, move.tile)) if isinstance(move, Discard) and move.tile else move
        for move in trial.moves
    ]
    try:
        twin.states.append(game.start(twin.deal, trial.standing))
        for move in twin.moves:
            twin.states.append(game.apply(twin.state, move))
    except DominoError:
        return None
    return None if game.is_over(twin.state) else twin


def _course(trial: Trial) -> object:
    """Return what is public, besides the moves: who made them, the scores, and the tiles that are face up."""
    game = trial.game
    return [(game.to_move(state), game.score(state)) for state in trial.states], game.locate(trial.state).played


def _shown(trial: Trial, viewer: Viewer, wrong: list[Any]) -> dict[str, object]:
    """Gather, under the names that a report would give them, all the things that a viewer is shown."""
    game, state = trial.game, trial.state
    view = game.view(state, viewer)
    shown: dict[str, object] = {}
    contents = _contents(view, trial)
    if isinstance(contents, dict):
        shown |= {f"view.{field}": value for field, value in contents.items()}
    shown |= {"the view": (view, contents), "the view's repr": repr(view)}
    history = trial.history(viewer)
    for number, (before, move) in enumerate(zip(trial.states, trial.moves, strict=False), 1):
        seen = [event.seen_by(viewer) for event in game.step(before, move)[1]]
        shown[f"an event of move {number} ({history[number - 1][1]})"] = seen, [*map(str, seen)]
    private = viewer == game.to_move(state)
    for move in wrong:
        shown[f"the refusal of {move!r}"] = _refusal(game.apply, state, move, private)
        if private:
            shown[f"the refusal of the text {str(move)!r}"] = _refusal(game.parse_move, state, str(move), private)
    return shown


def _posted(trial: Trial, twin: Trial, wrong: list[Any]) -> dict[str, list[str]]:
    """Gather the public wording of each text that is refused in both deals: some moves, and the mover's tiles."""
    game, seat = trial.game, trial.game.to_move(trial.state)
    tiles = {*game.locate(trial.state).hands[seat]} ^ {*game.locate(twin.state).hands[seat]}
    posted: dict[str, list[str]] = {}
    for text in dict.fromkeys(map(str, [*wrong, *sorted(tiles)])):
        for each in (trial, twin):
            try:
                game.parse_move(each.state, text)
            except DominoError as error:
                posted.setdefault(f"the public wording of the refusal of the text {text!r}", []).append(error.public)
    return {what: wordings for what, wordings in posted.items() if len(wordings) == 2}


def _refusal(attempt: Callable[[Any, Any], object], state: object, move: object, private: bool) -> object:
    try:
        return attempt(state, move)
    except DominoError as error:
        return (error.public, error.code, str(error), error.details) if private else error.public


def _contents(value: Any, trial: Trial, depth: int = 0) -> object:
    """Unfold all that a value holds, including the fields that `==` and `repr` pass over."""
    if isinstance(value, _PLAIN) or type(value) is type(trial.state):
        return value
    if value is trial.game or callable(value) or depth == _DEEPEST:
        return None
    if isinstance(value, tuple | list):
        return [_contents(item, trial, depth + 1) for item in value]
    if isinstance(value, Mapping):
        return {key: _contents(item, trial, depth + 1) for key, item in value.items()}
    fields = value.__getstate__()
    return value if fields is None else _contents(fields, trial, depth)


def _pasteable(deal: Deal) -> str:
    *hands, boneyard = [" ".join(map(str, tiles)) for tiles in (*deal.hands, deal.boneyard or ())]
    return f"Deal.parse({hands!r}, {boneyard!r}, {deal.leader})"
