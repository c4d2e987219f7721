"""A layout on the felt."""

from __future__ import annotations

from typing import Final

from dominokit.layout._view import End, LayoutView
from dominokit.render._captions import Captions
from dominokit.render._geometry._arrangement import Arrangement, DropTarget, arrange
from dominokit.render._svg import _theme as theme
from dominokit.render._svg._markup import Block, Font, element, number, rect, stacked
from dominokit.render._svg._pieces import Pieces, polyline, shadow
from dominokit.render._svg._theme import UNIT

# A table that has spread is shrunk this far before the picture is made wider.
_SMALLEST: Final = 0.75
_TRAIN_NAME: Final = Font(15, theme.WHITE, bold=True)
_TRAIN_NAME_ROOM: Final = 130


def draw_layout(view: LayoutView, pieces: Pieces, captions: Captions, width: int) -> Block:
    """Draw the tiles, targets and links."""
    if not view.placements:
        first = pieces.target(None, (2 + 1j) * UNIT, ("", ""), "the place for the first tile")
        return stacked([first, theme.ON_FELT.paragraph("The table is empty", width * UNIT)], 8, width * UNIT)
    table = arrange(view, width)
    left, right = table.x * UNIT, (table.x + table.width) * UNIT
    markup = _draw_table(view, table, pieces, captions)
    if view.shape == "trains":
        labels = [_train_label(end, captions) for end in view.ends]
        for label, target in zip(labels, table.targets, strict=True):
            markup += label.at(UNIT * 0.7, (target.y + 0.5) * UNIT)
        left = min(0, UNIT * 0.7 - max(label.width for label in labels))
        right = max(right, left + width * UNIT)
    elif left >= 0 and right <= width * UNIT:
        left, right = 0, width * UNIT  # Keep the table still from one move to the next.
    scale = max(_SMALLEST, min(1, width * UNIT / (right - left)))
    transform = f"scale({scale:.4f}) translate({number(-left)} {number(-table.y * UNIT)})"
    return Block(element("g", markup, transform=transform), (right - left) * scale, table.height * UNIT * scale)


def _draw_table(view: LayoutView, table: Arrangement, pieces: Pieces, captions: Captions) -> str:
    links = [
        polyline(
            [complex(*point) * UNIT for point in link.path],
            class_="link",
            stroke=theme.CHALK,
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
            note="the centre" if laid.seat is None else f"laid by {captions.names[laid.seat]}",
        )
        shadows.append(shadow(placed.x * UNIT, placed.y * UNIT, tile))
        tiles.append(tile.at(placed.x * UNIT, placed.y * UNIT))
    targets = [
        _draw_target(view, end, target, pieces, captions).at(target.x * UNIT, target.y * UNIT)
        for end, target in zip(view.ends, table.targets, strict=True)
    ]
    return "".join([*links, *shadows, *targets, *tiles])


def _draw_target(view: LayoutView, end: End, target: DropTarget, pieces: Pieces, captions: Captions) -> Block:
    first, second = (f"@{end.id}" if pip is None else str(pip) for pip in target.halves)
    label = f"end {end.id}, needs {end.pip}"
    if view.shape == "trains":
        label += f", train: {captions.train(end)}" + ", marked" * end.marked
    label += ", must be covered first" * end.must_cover
    return pieces.target(end.id, complex(target.width, target.height) * UNIT, (first, second), label, end.must_cover)


def _train_label(end: End, captions: Captions) -> Block:
    """Write a train's name, and its mark if it has one, to the left of the origin."""
    name = _TRAIN_NAME.clip(captions.train(end), _TRAIN_NAME_ROOM)
    markup = _TRAIN_NAME.at(0, -9 * end.marked, name, "end")
    if end.marked:
        badge = rect(-60, 3, 60, 17, rx=8.5, fill=theme.CORAL) + Font(11, theme.INK, True).at(
            -30, 11.5, "marked", "middle"
        )
        markup += element("g", badge, class_="mark")
    return Block(markup, max(_TRAIN_NAME.measure(name), 60), 0)
