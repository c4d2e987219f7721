"""Matching typed text to a legal layout move."""

from collections.abc import Hashable, Sequence
from typing import Final

from dominokit.core._bits import BIT, index_of
from dominokit.core._moves import LayoutMove, Play
from dominokit.core._refusals import ambiguous, refused
from dominokit.core._tiles import Tile
from dominokit.core.text._notation import PlayOn, read_move
from dominokit.core.text._wording import phrase, seat_name
from dominokit.layout._claims import CLAIMING
from dominokit.layout._counting import SPINNER
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._history import ends_and_tips
from dominokit.layout._position import LayoutPosition
from dominokit.layout._refusals import refusal
from dominokit.layout._view import End

_SIDES: Final = ("left", "right")


def parse_move(engine: LayoutEngine, position: LayoutPosition, text: str, offered: Sequence[LayoutMove]) -> LayoutMove:
    """Return the legal move that the text names. A tile needs no end if the choice makes no difference.

    Where an override leaves only some of the engine's moves `offered`, the text is taken for one of those if it can be.
    """
    legal = engine.legal_moves(position)
    wish = read_move(text, "claim" if position.phase.name == CLAIMING else "tile", offered)
    if isinstance(wish, PlayOn) and wish.side is not None and not position.played:
        wish = Play(wish.tile, None, wish.showing)  # Logs give the opening tile a side too.
    meant: Sequence[object] = [wish]
    if isinstance(wish, PlayOn):
        ends = [end.id for end, tip in ends_and_tips(engine, position) if _is_meant(engine, position, wish, end, tip)]
        if not ends:
            raise refused(text, "no_such_end", _missing(position, wish), legal)
        meant = [Play(wish.tile, end, wish.showing) for end in ends]
    fitting = [move for move in legal if any(_is_form_of(move, each) for each in meant)]
    fitting = [move for move in fitting if move in offered] or fitting[:1]
    if not fitting:
        raise refusal(engine.rules, engine.turns, position, meant[0], legal)
    if len(fitting) > 1 and len({_consequence(engine, position, move) for move in fitting}) > 1:
        places = {end.id: _place(engine, position, end, tip) for end, tip in ends_and_tips(engine, position)}
        plays = [move for move in fitting if type(move) is Play]
        described = [phrase("{move} ({place})", move=play, place=places[play.end or 0]) for play in plays]
        raise ambiguous(text, fitting, described)
    return fitting[0]


def _is_form_of(move: LayoutMove, meant: object) -> bool:
    """Say whether a legal move is the one meant, once any end or way round that was left unsaid is filled in."""
    if not isinstance(move, Play) or not isinstance(meant, Play):
        return move == meant
    return move.tile == meant.tile and meant.end in (None, move.end) and meant.showing in (None, move.showing)


def _is_meant(engine: LayoutEngine, position: LayoutPosition, wish: PlayOn, end: End, tip: Tile) -> bool:
    if wish.side is not None and (len(position.table.arms) != 2 or _SIDES[end.id] != wish.side):
        return False
    if wish.train is None:
        return wish.pip in (None, end.pip) and wish.tip in (None, tip)
    owner = {"own": position.seat, "mexican": None}[wish.train] if isinstance(wish.train, str) else wish.train
    return engine.builder.growth.owned > 0 and end.owner == owner


def _missing(position: LayoutPosition, wish: PlayOn) -> str:
    if wish.side is not None and len(position.table.arms) != 2:
        return phrase("only a line with two ends has a left and a right")
    if wish.train is not None:
        return phrase("there is no such train")
    if wish.tip is None:
        return phrase("no end shows {pip}", pip=wish.pip)
    if wish.pip is None:
        return phrase("{tip} is not at an open end", tip=wish.tip)
    return phrase("the {pip} of {tip} is not at an open end", pip=wish.pip, tip=wish.tip)


def _place(engine: LayoutEngine, position: LayoutPosition, end: End, tip: Tile) -> str:
    if not engine.builder.growth.owned and tip.is_double:
        return phrase("on the {tip}", tip=tip)
    if not engine.builder.growth.owned:
        return phrase("on the {pip} of {tip}", pip=end.pip, tip=tip)
    if end.owner is None:
        return phrase("on the Mexican train")
    if end.owner == position.seat:
        return phrase("on your train")
    return phrase("on {name}'s train", name=seat_name(end.owner, None))


def _consequence(engine: LayoutEngine, position: LayoutPosition, move: LayoutMove) -> Hashable:
    """Boil a play down to what it means for the rest of the match, whatever the hidden tiles, without making it."""
    assert isinstance(move, Play)
    turns, scorer, tile, arm = engine.turns, engine.scorer, index_of(move.tile), engine.arm_of(position, move)
    assert arm is not None
    played, reads = position.played | BIT[tile], scorer.guarantees.reads
    table, goes_out = (
        turns.grow(position, arm, tile, played),
        turns.is_out(position.tiles_received, position.seat, played),
    )
    points = scorer.allowed_to_mover(position, scorer.worth(table, move.tile.is_double, goes_out))
    if goes_out and (reads == "numbers" or not scorer.watches):
        return points, 0
    arms = [
        (
            arm.pip,
            arm.kind == SPINNER,
            table.owed >> arm.id & 1,
            arm.count if reads == "count" else arm.kind if reads in ("doubles", "anything") else 0,
        )
        for arm in table.arms
    ]
    return points, turns.key(table), *(arms if engine.builder.growth.owned else sorted(arms))
