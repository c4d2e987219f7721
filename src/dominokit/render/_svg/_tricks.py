"""A hand of 42 on the felt: the seats round the trick in progress, and beside them the auction and tricks so far."""

from __future__ import annotations

import cmath
from typing import Final

import attrs

from dominokit.render._captions import Captions
from dominokit.render._svg import _theme as theme
from dominokit.render._svg._markup import Block, Font, beside, element, rect, stacked, wrapped
from dominokit.render._svg._pieces import Pieces, raised
from dominokit.tricks._view import Trick, TrickView

_RING: Final = 384 + 312j
_MIDDLE: Final = 192 + 158j
_ORBIT: Final = 148 + 118j
_NAME_ROOM: Final = 88
_UNIT: Final = 36
_SHEET: Final = 384
_ROW: Final = 260  # the most that a finished trick's tiles take of the sheet
_SMALL_UNIT: Final = 26
_HEADING: Final = Font(12, theme.CHALK, bold=True)
_SEAT: Final = Font(13, theme.WHITE, bold=True)
_LED: Final = Font(11, theme.CHALK)


def draw_tricks(view: TrickView, pieces: Pieces, captions: Captions, room: float) -> Block:
    """Draw the ring and the sheet, side by side if there is room."""
    # A finished trick stays on the table until the next is led.
    resting = view.tricks[-1] if view.tricks and not view.trick else None
    short = attrs.evolve(captions, names=[_SEAT.clip(name, _NAME_ROOM) for name in captions.names])
    auction = _headed("AUCTION", theme.ON_FELT.lines(captions.auction(view), _SHEET))
    rows = [
        _row(number, trick, pieces, captions) for number, trick in enumerate(view.tricks, 1) if trick is not resting
    ]
    sheet = stacked([auction, _headed("TRICKS", stacked(rows, 10))], 16)
    return wrapped([_ring(view, resting, pieces, short), sheet._replace(width=_SHEET)], room, 32, centred=True)


def _ring(view: TrickView, resting: Trick | None, pieces: Pieces, captions: Captions) -> Block:
    plays = dict(resting.plays if resting else view.trick)
    words = {seat: captions.bid(call) for seat, call in view.auction if view.trump is None}
    markup = element("ellipse", cx=_MIDDLE.real, cy=_MIDDLE.imag, rx=_ORBIT.real, ry=_ORBIT.imag, fill=theme.DARK_FELT)
    for seat, name in enumerate(captions.names):
        # The viewer sits at the bottom, and play goes clockwise.
        steps = seat - (view.seat if isinstance(view.seat, int) else 0)
        bearing = 1j * cmath.exp(2j * cmath.pi * steps / view.game.players)
        at = _MIDDLE + complex(bearing.real * _ORBIT.real, bearing.imag * _ORBIT.imag)
        if seat in plays:
            verb = "led" if seat == next(iter(plays)) else "played"
            spot = raised(pieces.tile(plays[seat], "trick", _UNIT, note=f"{verb} by {name}"))
            markup += _LED.at(at.real, at.imag + _UNIT / 2 + 12, verb, "middle") if verb == "led" else ""
        else:
            spot = _spot("sits out" if seat == view.sitting_out else words.get(seat, ""), seat == view.to_move)
        font = _SEAT._replace(colour=theme.GOLD) if seat == view.to_move else _SEAT
        markup += spot.at(at.real - _UNIT, at.imag - _UNIT / 2)
        markup += font.at(at.real, at.imag - _UNIT / 2 - 12, name, "middle")
    return Block(markup + _contract(view, resting, captions), _RING.real, _RING.imag)


def _spot(word: str, to_move: bool) -> Block:
    """Draw a seat's empty place, with its call in it during the auction."""
    colour = theme.GOLD if to_move else theme.CHALK
    markup = rect(0, 0, 2 * _UNIT, _UNIT, rx=6, fill=theme.FELT, stroke=colour, stroke_dasharray="4 3")
    return Block(markup + (_SEAT.at(_UNIT, _UNIT / 2, word, "middle") if word else ""), 2 * _UNIT, _UNIT)


def _contract(view: TrickView, resting: Trick | None, captions: Captions) -> str:
    """Write the bid, trumps and who took the resting trick in the middle of the ring."""
    lines = captions.contract(view) or ["No bid" if view.result else "No bid yet"]
    if resting:
        lines.append(f"{captions.names[resting.winner]} took {resting.points}")
    fonts = (_SEAT, theme.ON_FELT, theme.ON_FELT._replace(colour=theme.GOLD))
    top = _MIDDLE.imag - 10 * (len(lines) - 1)
    return "".join(fonts[row].at(_MIDDLE.real, top + 20 * row, line, "middle") for row, line in enumerate(lines))


def _row(number: int, trick: Trick, pieces: Pieces, captions: Captions) -> Block:
    """Draw a finished trick, lead first, with a line under the tile that took it."""
    unit = min(_SMALL_UNIT, _ROW / (2 * len(trick.plays)))
    underline = rect(4, unit + 2, 2 * unit - 8, 2.5, rx=1, fill=theme.GOLD)
    tiles = []
    for seat, tile in trick.plays:
        won = seat == trick.winner
        block = pieces.tile(
            tile, "taken", unit, note=f"trick {number}, {'won' if won else 'played'} by {captions.names[seat]}"
        )
        tiles.append(block._replace(markup=block.markup + underline * won))
    row = beside(tiles, 4)
    name = theme.ON_FELT.clip(captions.names[trick.winner], _SHEET - row.width - 44)
    words = theme.ON_FELT.at(row.width + 10, unit / 2, name) + _SEAT.at(_SHEET, unit / 2, f"+{trick.points}", "end")
    return row._replace(markup=row.markup + words)


def _headed(heading: str, body: Block) -> Block:
    return stacked([_HEADING.paragraph(heading, _SHEET), body], 4) if body.height else body
