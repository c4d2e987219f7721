"""A hand of 42 on the felt: the seats round the trick in progress, and beside them the auction and tricks so far."""

from __future__ import annotations

import cmath
from typing import Final

from dominokit.core._moves import Play
from dominokit.core._tiles import Tile
from dominokit.render._captions import Captions, auction_is_over
from dominokit.render._svg import _theme as theme
from dominokit.render._svg._markup import Block, Font, beside, element, rect, stacked, wrapped
from dominokit.render._svg._pieces import Pieces, raised
from dominokit.tricks._view import Trick, TrickView

_RING: Final = 384 + 300j
_ORBIT: Final = 142 + 116j
_NAME_ROOM: Final = 96
_UNIT: Final = 36
_SMALL_UNIT: Final = 22
_SHEET: Final = 384
_HEADING: Final = Font(12, theme.CHALK, bold=True)
_CALL: Final = Font(14, theme.WHITE, bold=True)


def draw_tricks(view: TrickView, pieces: Pieces, captions: Captions, room: float) -> Block:
    """Draw the ring and the sheet, side by side if there is room."""
    move = view.history[-1][1] if view.history else None
    last = move.tile if isinstance(move, Play) else None
    # A finished trick stays on the table until the next is led.
    resting = view.tricks[-1] if view.tricks and not view.trick and view.result is None else None
    ring = _ring(view, resting, last, pieces, captions)
    taken = view.tricks[: -1 if resting else None]
    sheet = stacked([_auction(view, captions), _taken(taken, last, pieces, captions)], 16)
    return wrapped([ring, sheet._replace(width=_SHEET)] if sheet.height else [ring], room, 32, centred=True)


def _ring(view: TrickView, resting: Trick | None, last: Tile | None, pieces: Pieces, captions: Captions) -> Block:
    players, middle = view.game.players, _RING / 2
    plays = dict(resting.plays if resting else view.trick)
    calls = dict(view.auction) if view.trump is None else {}
    markup = element(
        "ellipse", cx=middle.real, cy=middle.imag + 8, rx=_ORBIT.real, ry=_ORBIT.imag, fill=theme.DARK_FELT
    )
    for seat, name in enumerate(captions.names):
        # The viewer sits at the bottom, and play goes clockwise.
        steps = seat - (view.seat if isinstance(view.seat, int) else 0)
        bearing = 1j * cmath.exp(2j * cmath.pi * steps / players)
        at = middle + complex(bearing.real * _ORBIT.real, bearing.imag * _ORBIT.imag + 8)
        if seat in plays:
            tile = plays[seat]
            spot = raised(pieces.tile(tile, "trick", _UNIT, last=tile == last, note=f"played by {name}"))
        else:
            spot = _spot(
                captions.bid(calls[seat]) if seat in calls else "out" * (seat == view.sitting_out), seat == view.to_move
            )
        font = Font(13, theme.GOLD if seat == view.to_move else theme.WHITE, bold=True)
        markup += spot.at(at.real - _UNIT, at.imag - _UNIT / 2)
        markup += font.at(at.real, at.imag - _UNIT / 2 - 12, font.clip(name, _NAME_ROOM), "middle")
    return Block(markup + _middle(view, resting, captions).at(middle.real, middle.imag + 8), _RING.real, _RING.imag)


def _spot(word: str, to_move: bool) -> Block:
    """Draw a seat's empty place, with its call in it during the auction."""
    colour = theme.GOLD if to_move else theme.CHALK
    markup = rect(0, 0, 2 * _UNIT, _UNIT, rx=6, fill=theme.FELT, stroke=colour, stroke_dasharray="4 3")
    return Block(markup + (_CALL.at(_UNIT, _UNIT / 2, word, "middle") if word else ""), 2 * _UNIT, _UNIT)


def _middle(view: TrickView, resting: Trick | None, captions: Captions) -> Block:
    """Write the contract around the origin."""
    lines = captions.contract(view) or ["No bid" if auction_is_over(view) else "No bid yet"]
    if resting:
        lines.append(f"{captions.names[resting.winner]} took {resting.points}")
    fonts = [_CALL, theme.ON_FELT, theme.ON_FELT._replace(colour=theme.GOLD)]
    top = -10 * (len(lines) - 1)
    markup = "".join(
        font.at(0, top + 20 * row, line, "middle") for row, (line, font) in enumerate(zip(lines, fonts, strict=False))
    )
    return Block(markup, 0, 0)


def _auction(view: TrickView, captions: Captions) -> Block:
    calls = ", ".join(f"{captions.names[seat]}\xa0{captions.bid(call)}" for seat, call in view.auction)
    return _headed("AUCTION", theme.ON_FELT.paragraph(calls, _SHEET))


def _taken(tricks: tuple[Trick, ...], last: Tile | None, pieces: Pieces, captions: Captions) -> Block:
    rows = []
    for number, trick in enumerate(tricks, 1):
        unit = min(_SMALL_UNIT, 130 / len(trick.plays))
        tiles = []
        for seat, tile in trick.plays:
            won = seat == trick.winner
            note = f"trick {number}, played by {captions.names[seat]}" + ", won" * won
            block = pieces.tile(tile, "taken", unit, last=tile == last, note=note)
            underline = rect(4, unit + 2, 2 * unit - 8, 2.5, rx=1, fill=theme.GOLD) if won else ""
            tiles.append(block._replace(markup=block.markup + underline))
        row = beside(tiles, 4)
        name = theme.ON_FELT.clip(captions.names[trick.winner], _SHEET - row.width - 44)
        words = theme.ON_FELT.at(row.width + 10, unit / 2, name) + _CALL.at(_SHEET, unit / 2, f"+{trick.points}", "end")
        rows.append(row._replace(markup=row.markup + words))
    return _headed("TRICKS", stacked(rows, 10))


def _headed(heading: str, body: Block) -> Block:
    return stacked([_HEADING.paragraph(heading, _SHEET), body], 4) if body.height else body
