"""What lies on the felt: a layout, the tricks of 42 or Moon, or Solitaire's row."""

from __future__ import annotations

import cmath
from functools import partial
from itertools import cycle
from typing import Final

from dominokit.core._moves import Draw
from dominokit.layout._door import End, LayoutView
from dominokit.render import _theme as theme
from dominokit.render._arrangement import Arrangement, DropTarget, arrange
from dominokit.render._captions import OPEN_TO_ALL, Captions
from dominokit.render._markup import Font, Panel, beside, element, rect, stacked, wrapped
from dominokit.render._pieces import Pieces, polyline, raised, resting_trick, shadow
from dominokit.render._poses import HEADROOM
from dominokit.render._theme import HELD_UNIT, UNIT
from dominokit.solitaire._door import SolitaireView
from dominokit.tricks._door import Trick, TrickView

_BADGE: Final = Font(12, theme.INK, bold=True)
_COLUMN_NAME: Final = 68  # the width of the name under a train that stands in a column

_COLUMN: Final = 384  # the most that the ring of seats takes across, and the sheet beside it
_RING_HEIGHT: Final = 300
_SEAT_HEIGHT: Final = 24  # what each seat past the fourth adds to that
_SEAT_ROOM: Final = 84
_TRICK_UNIT: Final = 36
_TAKEN_UNIT: Final = 26
_HEADING: Final = Font(12, theme.CHALK, bold=True)

_STOCK_LAYER: Final = 4


def draw_layout(view: LayoutView, pieces: Pieces, captions: Captions, width: int, steady: bool) -> Panel:
    """Draw the tiles, targets and links."""
    room = width * UNIT
    if not view.placements:
        first = pieces.target(None, (2 + 1j) * UNIT, ("", ""), captions.words.say("the place for the first tile"))
        return stacked([first, theme.ON_FELT.centred(captions.empty_table(view), room)], 8, room)
    table = arrange(view, width, fit=not steady, steady=steady)
    markup, top, bottom = _draw_table(view, table, pieces, captions), table.y, table.y + table.height
    if view.shape != "trains":
        top, bottom = (min(top, -HEADROOM), max(bottom, HEADROOM)) if steady else (top, bottom)
        return Panel(Panel(markup, 0, 0).at(0, -top * UNIT), room, (bottom - top) * UNIT)
    right = table.x + table.width
    for link in table.links:
        end, target, (x, y) = view.ends[link.end], table.targets[link.end], link.path[-1]
        if x == link.path[-2][0]:  # The train stands in a column, whose top may be far out of sight.
            name = _column_name(end, captions)
            markup += name.at(x * UNIT - name.width / 2, (target.y + target.height) * UNIT + 2)
            right, bottom = max(right, x + 1), max(bottom, target.y + target.height + name.height / UNIT)
        else:
            markup += _row_name(end, captions, room - x * UNIT).at(x * UNIT + 2, (y - 1.3) * UNIT)
    return Panel(markup, max(room, right * UNIT), bottom * UNIT)


def _draw_table(view: LayoutView, table: Arrangement, pieces: Pieces, captions: Captions) -> str:
    parents = sorted({link.parent for link in table.links})
    colours = dict(zip(parents, cycle((theme.CHALK, *theme.SIDES))))
    links = [
        polyline(
            [complex(*point) * UNIT for point in link.path],
            class_="link",
            # Links from different tiles can share a stretch, so each tile's have a colour.
            stroke=colours[link.parent],
            stroke_width=2,
            stroke_linejoin="round",
        )
        for link in table.links
    ]
    shadows, tiles = [], []
    for placed, laid in zip(table.tiles, view.placements, strict=True):
        tile = pieces.tile(
            placed.tile,
            "table",
            UNIT,
            upright=placed.height > placed.width,
            halves=placed.halves,
            note=_laid_by(laid.seat, view, captions),
        )
        shadows.append(shadow(placed.x * UNIT, placed.y * UNIT, tile))
        tiles.append(tile.at(placed.x * UNIT, placed.y * UNIT))
    targets = [
        _draw_target(view, end, target, pieces, captions).at(target.x * UNIT, target.y * UNIT)
        for end, target in zip(view.ends, table.targets, strict=True)
    ]
    return "".join([*links, *shadows, *targets, *tiles])


def _laid_by(seat: int | None, view: LayoutView, captions: Captions) -> str:
    if seat is not None:
        return captions.words.say("laid by {name}", name=captions.names[seat])
    return captions.words.say("the centre") if view.start is None else captions.words.say("on the table")


def _draw_target(view: LayoutView, end: End, target: DropTarget, pieces: Pieces, captions: Captions) -> Panel:
    words, name = captions.words, f"@{end.id}" * captions.narrator.end_ids
    first, second = (name if pip is None else captions.end_sign(view, end) for pip in target.halves)
    label = [
        captions.narrator.train(end.id) if view.shape == "trains" else words.say("end {end}", end=end.id),
        words.say("needs {wanted}", wanted=captions.wanted(view, end)),
        *[words.say(OPEN_TO_ALL)] * end.marked,
        *[words.say("must be covered first")] * end.must_cover,
    ]
    return pieces.target(end, complex(target.width, target.height) * UNIT, (first, second), ", ".join(label))


def _row_name(end: End, captions: Captions, room: float) -> Panel:
    """Write a train's name, and its mark if it has one, level with the origin."""
    mark = captions.words.say(OPEN_TO_ALL)
    width = _BADGE.measure(mark) + 12
    name = theme.LABEL.clip(captions.train(end), room - width - 12)
    markup, x = theme.LABEL.at(0, 0, name), theme.LABEL.measure(name) + 8
    if end.marked:
        badge = rect(x, -9, width, 18, rx=9, fill=theme.CORAL) + _BADGE.at(x + width / 2, 0, mark, "middle")
        markup += element("g", badge, class_="mark")
    return Panel(markup, room, 0)


def _column_name(end: End, captions: Captions) -> Panel:
    """Write a train's name, with its mark below if it has one."""
    name = theme.NOTE._replace(colour=theme.WHITE).centred(captions.train(end), _COLUMN_NAME)
    if not end.marked:
        return name
    mark = _BADGE.centred(captions.words.say(OPEN_TO_ALL), _COLUMN_NAME)
    badge = rect(0, 0, mark.width, mark.height, rx=9, fill=theme.CORAL) + mark.markup
    return stacked([name, mark._replace(markup=element("g", badge, class_="mark"))], 2)


def draw_tricks(view: TrickView, pieces: Pieces, captions: Captions, room: float) -> Panel:
    """Draw the seats round the trick in progress, and beside or below them the auction and the earlier tricks."""
    width, resting, words = min(room, _COLUMN), resting_trick(view), captions.words
    rows = [
        _taken(number, trick, pieces, captions, width)
        for number, trick in enumerate(view.tricks, captions.first_trick(view))
        if trick is not resting
    ]
    auction = theme.ON_FELT.lines(captions.auction(view), width)
    parts = {words.say("AUCTION"): auction, words.say("TRICKS"): stacked(rows, 10)}
    sheet = stacked([stacked([_HEADING.paragraph(h, width), part], 4) for h, part in parts.items() if part.height], 16)
    ring = _ring(view, resting, pieces, captions.shortened(lambda name: theme.LABEL.clip(name, _SEAT_ROOM)), width)
    columns = [ring, sheet._replace(width=width)]
    return beside(columns, 32) if 2 * width + 32 <= room else stacked(columns, 8)


def _ring(view: TrickView, resting: Trick | None, pieces: Pieces, captions: Captions, width: float) -> Panel:
    plays, unit = dict(resting.plays if resting else view.trick), _TRICK_UNIT
    words = captions.words
    calls = {seat: captions.call(call) for seat, call in view.auction if view.trump is None}
    height = _RING_HEIGHT + _SEAT_HEIGHT * max(view.game.players - 4, 0)
    middle, across, down = complex(width, height) / 2, (width - _SEAT_ROOM) / 2, height / 2 - 38
    markup = element("ellipse", cx=middle.real, cy=middle.imag, rx=across, ry=down, fill=theme.DARK_FELT)
    for seat, name in enumerate(captions.names):
        # The viewer sits at the bottom, and play goes clockwise.
        steps = seat - (view.seat if isinstance(view.seat, int) else 0)
        bearing = 1j * cmath.exp(2j * cmath.pi * steps / view.game.players)
        at = middle + complex(bearing.real * across, bearing.imag * down)
        top, font = at.imag - unit / 2, theme.LABEL._replace(colour=theme.GOLD) if seat == view.to_move else theme.LABEL
        place = font.at(at.real, top - 12, name, "middle")
        if seat not in plays:
            call = words.say("sits out") if seat == view.sitting_out else calls.get(seat, "")
            spot = _spot(call, seat == view.to_move)
        elif seat == next(iter(plays)):
            spot = raised(pieces.tile(plays[seat], "trick", unit, note=words.say("led by {name}", name=name)))
            place += theme.NOTE.at(at.real, top + unit + 12, words.say_as("under a tile", "led"), "middle")
        else:
            spot = raised(pieces.tile(plays[seat], "trick", unit, note=words.say("played by {name}", name=name)))
        markup += element("g", spot.at(at.real - unit, top), place, class_="place", data_seat=seat)
    room = 2 * (across - unit) - 16
    contract = captions.contract(view) or [words.say("No bid") if view.result else words.say("No bid yet")]
    news = [captions.took(resting)] if resting else captions.trick(view)
    gold = theme.ON_FELT._replace(colour=theme.GOLD)
    lines = [*zip((theme.LABEL, theme.ON_FELT), contract, strict=False), *((gold, line) for line in news)]
    text = stacked([font.centred(line, room) for font, line in lines], 1)
    return Panel(markup + text.at(middle.real - room / 2, middle.imag - text.height / 2), width, height)


def _spot(word: str, to_move: bool) -> Panel:
    """Draw a seat's empty place, with its call in it during the auction."""
    colour, unit = theme.GOLD if to_move else theme.CHALK, _TRICK_UNIT
    markup = rect(0, 0, 2 * unit, unit, rx=6, fill=theme.FELT, stroke=colour, stroke_dasharray="4 3")
    return Panel(markup + (theme.LABEL.at(unit, unit / 2, word, "middle") if word else ""), 2 * unit, unit)


def _taken(number: int, trick: Trick, pieces: Pieces, captions: Captions, width: float) -> Panel:
    """Draw a finished trick, lead first, with a line under the tile that took it."""
    unit = _TAKEN_UNIT
    underline = rect(4, unit + 1, 2 * unit - 8, 2.5, rx=1, fill=theme.GOLD)
    tiles = []
    for seat, tile in trick.plays:
        won, name = seat == trick.winner, captions.names[seat]
        if won:
            note = captions.words.say("trick {number}, won by {name}", number=number, name=name)
        else:
            note = captions.words.say("trick {number}, played by {name}", number=number, name=name)
        panel = pieces.tile(tile, "taken", unit, note=note)
        tiles.append(panel._replace(markup=panel.markup + underline * won))
    beside_tiles = 64 if len(tiles) <= 4 else 128  # A row that must wrap anyway leaves room for the whole name.
    row, points = wrapped(tiles, width - beside_tiles, 4), f"+{trick.points}"
    name = theme.ON_FELT.clip(captions.names[trick.winner], width - row.width - 10 - theme.LABEL.measure(points))
    words = theme.ON_FELT.at(row.width + 6, unit / 2, name) + theme.LABEL.at(width, unit / 2, points, "end")
    return row._replace(markup=row.markup + words)


def draw_row(view: SolitaireView, pieces: Pieces, captions: Captions, room: float) -> Panel:
    """Draw the row in reading order, and then the stock."""
    words = captions.words
    panels = [
        raised(pieces.tile(tile, "row", HELD_UNIT, upright=True, note=words.say("place {n} in the row", n=place)))
        for place, tile in enumerate(view.row, 1)
    ]
    if view.boneyard_size:
        panels.append(_stock(view, pieces, captions))
    return wrapped(panels or [theme.ON_FELT.paragraph(words.say("The row is empty"), room)], room, 6)


def _stock(view: SolitaireView, pieces: Pieces, captions: Captions) -> Panel:
    moves = [move for move in view.legal_moves if isinstance(move, Draw)]
    left = 8
    back = partial(rect, y=0, width=HELD_UNIT, height=2 * HELD_UNIT, rx=7)
    layers = range(min(view.boneyard_size - 1, 2), 0, -1)
    under = [back(left + _STOCK_LAYER * layer, fill=theme.PLATE, stroke=theme.MUTED) for layer in layers]
    edge, thickness = (theme.GOLD, 3) if moves else (theme.MUTED, 1)
    top = back(left, class_="face", fill=theme.PLATE, stroke=edge, stroke_width=thickness)
    top += Font(18, theme.WHITE, bold=True).at(left + HELD_UNIT / 2, HELD_UNIT - 8, str(view.boneyard_size), "middle")
    top += theme.SMALL.at(left + HELD_UNIT / 2, HELD_UNIT + 12, captions.words.say("stock"), "middle")
    label = captions.words.count("the stock, {n} tile", "the stock, {n} tiles", view.boneyard_size)
    markup = "".join(under) + pieces.group(top, "stock", "stock", label, moves)
    return Panel(markup, left + HELD_UNIT + 2 * _STOCK_LAYER, 2 * HELD_UNIT)
