"""Matching typed text to a legal layout move."""

from collections.abc import Hashable

from dominokit.core._move_text import PlayOn, read_move
from dominokit.core._moves import LayoutMove, Play
from dominokit.core._refusals import ambiguous, refused
from dominokit.layout._refusals import refusal
from dominokit.layout._state import CLAIMING, LayoutState
from dominokit.layout._table import SPINNER, Arm


def parse_move(state: LayoutState, text: str) -> LayoutMove:
    """Return the legal move that the text names. A tile needs no end if the choice makes no difference."""
    legal = state._setup.engine.legal_moves(state)
    wish = read_move(text, "claim" if state._phase >= CLAIMING else "tile", legal)
    if isinstance(wish, PlayOn):
        arms = _arms_meant(state, wish)
        if not arms:
            where = f"no end shows {wish.pip}" if wish.train is None else "there is no such train"
            raise refused(text, "no_such_end", where, legal)
        meant = [Play(wish.tile, arm.id) for arm in arms]
    elif isinstance(wish, Play) and wish.end is None and state._played:
        meant = [wish, *(Play(wish.tile, arm.id) for arm in state._table.arms)]
    else:
        meant = [wish]  # type: ignore[list-item]
    fitting = [move for move in legal if move in meant]
    if not fitting:
        raise refusal(state, meant[0], legal)
    if len(fitting) > 1 and len({_consequence(state, move) for move in fitting}) > 1:
        raise ambiguous(text, [f"{move} ({_place(state, move)})" for move in fitting if isinstance(move, Play)])
    return fitting[0]


def _arms_meant(state: LayoutState, wish: PlayOn) -> list[Arm]:
    engine = state._setup.engine
    arms = [arm for arm in state._table.arms if arm.id >= 0]
    if wish.train is None:
        return [arm for arm in arms if arm.pip == wish.pip]
    end = state._seat if wish.train == "own" else engine.players if wish.train == "mexican" else wish.train
    return [arm for arm in arms if engine.trains and arm.id == end]


def _consequence(state: LayoutState, move: LayoutMove) -> Hashable:
    """Boil a move down to what it means for the rest of the match, whatever the hidden tiles."""
    engine = state._setup.engine
    after = engine.apply(state, move)
    table = after._table
    if not after._held(state._seat):
        return table.count if engine.claims else after._points
    return after._points, *sorted(
        (
            arm.id if engine.trains else 0,
            arm.pip,
            arm.kind if engine.scores_in_play else arm.kind == SPINNER,
            table.owed >> arm.id & 1,
        )
        for arm in table.arms
    )


def _place(state: LayoutState, move: Play) -> str:
    engine, end = state._setup.engine, move.end or 0
    if not engine.trains:
        return f"on the {state._table.arms[end].pip}"
    return (
        "your train" if end == state._seat else "the Mexican train" if end == engine.players else f"seat {end}'s train"
    )
