"""Tiles and drop targets, with the ids, classes and data attributes that a page can hook on to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from dominokit.core._moves import Clear, Discard, Play, Remove
from dominokit.core._tiles import Tile
from dominokit.layout._door import End
from dominokit.render import _theme as theme
from dominokit.render._captions import Captions
from dominokit.render._markup import Font, Panel, element, number, rect
from dominokit.tricks._door import Trick, TrickView

_SEAM: Final = 0.04  # how far a face is drawn inside its place, so that touching tiles can be told apart

# The pips of an upright tile, row by row. A set that goes higher has figures, which are quicker to tell apart.
_PATTERNS: Final = (
    *("", "... .o. ...", "..o ... o..", "..o .o. o..", "o.o ... o.o"),
    *("o.o .o. o.o", "o.o o.o o.o", "o.o ooo o.o", "ooo o.o ooo", "ooo ooo ooo"),
)


def resting_trick(view: object) -> Trick | None:
    """Return the finished trick that stays on the table until the next is led, if there is one."""
    return view.tricks[-1] if isinstance(view, TrickView) and view.tricks and not view.trick else None


class Pieces:
    """Draws the pieces of one view."""

    def __init__(self, captions: Captions, id_prefix: str) -> None:
        view, resting = captions.view, resting_trick(captions.view)
        self._words = captions.words
        self._last = captions.last_tile()
        self._winner = dict(resting.plays)[resting.winner] if resting else None
        self._moves = view.legal_moves
        self._id_prefix = id_prefix
        self._highest = max(tile.high for tile in view.game.tiles)

    def moves_of(self, tile: Tile) -> list[object]:
        """List what the viewer can do with a tile."""
        return [move for move in self._moves if isinstance(move, Play | Discard | Remove | Clear) and move.tile == tile]

    def moves_on(self, end: int | None) -> list[object]:
        """List what the viewer can lay on an end."""
        return [move for move in self._moves if isinstance(move, Play) and move.end == end]

    def group(self, body: str, kind: str, name: str, label: str, moves: Iterable[object], **data: str) -> str:
        """Wrap a piece in the group that names it."""
        texts = ",".join(map(str, moves))
        return element(
            "g",
            body,
            id=self._id_prefix + name,
            class_=kind + " playable" * bool(texts),
            **data,
            data_moves=texts or None,
            role="img",
            aria_label=f"{label}, {self._words.say('playable')}" if texts else label,
        )

    def tile(
        self,
        tile: Tile,
        place: str,
        unit: float,
        *,
        upright: bool = False,
        halves: tuple[int, int] | None = None,
        note: str = "",
    ) -> Panel:
        """Draw a tile face up, `unit` pixels to a half."""
        size = (1 + 2j if upright else 2 + 1j) * unit
        moves, last, won = self.moves_of(tile), tile == self._last, tile == self._winner
        tinted = last if self._winner is None else won
        edge, thickness = (theme.GOLD, 3.0) if moves else (theme.GOLD, 1.5) if tinted else (theme.IVORY_EDGE, 0.6)
        body = _face(size, unit, fill=theme.FRESH if tinted else theme.IVORY, stroke=edge, stroke_width=thickness)
        along = 1j if upright else 1 + 0j
        start, stop = (size / 2 + along * 1j * unit * side for side in (-0.36, 0.36))
        body += polyline([start, stop], stroke=theme.IVORY_EDGE, stroke_width=unit / 24)
        body += element("circle", cx=size.real / 2, cy=size.imag / 2, r=unit * 0.05, class_="pin", fill=theme.BRASS)
        for pips, side in zip(halves or (tile.high, tile.low), (-0.5, 0.5), strict=True):
            body += self._half(pips, size / 2 + along * unit * side, along / 1j, unit)
        label = ", ".join(filter(None, [str(tile), note, self._words.say("played last") * last]))
        kind = "tile" + " last" * last + " winner" * won
        group = self.group(body, kind, f"tile-{tile}", label, moves, data_tile=str(tile), data_place=place)
        return Panel(group, size.real, size.imag)

    def _half(self, pips: int, middle: complex, turn: complex, unit: float) -> str:
        colour = theme.PIPS[pips] if self._highest > 6 else theme.INK
        if self._highest >= len(_PATTERNS):
            font = Font(max(12, round(unit * (0.62 if pips < 10 else 0.53))), colour, bold=True)
            return element("g", font.at(middle.real, middle.imag, str(pips), "middle"), class_="half")
        span, radius = (0.25, 0.09) if pips <= 6 else (0.26, 0.082)
        centres = [
            middle + complex(across, down) * span * turn * unit
            for down, row in enumerate(_PATTERNS[pips].split(), -1)
            for across, mark in enumerate(row, -1)
            if mark == "o"
        ]
        circles = [element("circle", cx=at.real, cy=at.imag, r=radius * unit) for at in centres]
        return element("g", *circles, class_="half", fill=colour)

    def target(self, end: End | None, size: complex, words: tuple[str, str], label: str) -> Panel:
        """Draw the room for a tile, with a word on each half. `size` is in pixels."""
        moves, unit = self.moves_on(end.id if end else None), min(size.real, size.imag)
        urgent, locked = (end.must_cover, end.locked) if end else (False, False)
        colour = theme.CORAL if urgent else theme.GOLD if moves else theme.CHALK
        body = _face(
            size,
            unit,
            inset=0.08,
            fill=theme.DARK_FELT,
            stroke=colour,
            stroke_width=2 if moves or urgent else 1,
            stroke_dasharray="4 3",
        )
        along = (1j if size.imag > size.real else 1) * unit
        for word, side in zip(words, (-0.44, 0.42), strict=True):
            font = theme.NOTE if word.startswith("@") else Font(16 if len(word) < 2 else 15, colour, bold=True)
            middle = size / 2 + along * side
            body += font.at(middle.real, middle.imag, word, "middle") if word else ""
        body += _padlock(size.real - 4, 5, colour) if locked else ""
        reach = complex(max(size.real, theme.REACH), max(size.imag, theme.REACH))
        corner = (size - reach) / 2
        body += rect(corner.real, corner.imag, reach.real, reach.imag, fill="none", pointer_events="all")
        name, data = ("first", "") if end is None else (str(end.id), str(end.id))
        kind = "target" + " urgent" * urgent + " locked" * locked
        return Panel(self.group(body, kind, f"end-{name}", label, moves, data_end=data), size.real, size.imag)


def _face(size: complex, unit: float, inset: float = _SEAM, **attributes: str | float) -> str:
    gap = unit * inset
    return rect(gap, gap, size.real - 2 * gap, size.imag - 2 * gap, rx=unit * 0.16, class_="face", **attributes)


def _padlock(x: float, y: float, colour: str) -> str:
    ground = element("circle", cx=x, cy=y - 1, r=8.5, fill=theme.DARK_FELT)
    shackle = rect(x - 2.75, y - 6.5, 5.5, 8, rx=2.75, fill="none", stroke=colour, stroke_width=1.5)
    return ground + shackle + rect(x - 4.5, y - 2, 9, 7, rx=1, fill=colour)


def shadow(x: float, y: float, panel: Panel) -> str:
    """Draw what a tile casts on the felt."""
    unit = min(panel.width, panel.height)
    return rect(
        x + unit / 32, y + unit / 11, panel.width, panel.height, rx=unit * 0.18, fill=theme.SHADOW, opacity=0.55
    )


def raised(panel: Panel) -> Panel:
    """Give a tile that lies alone its shadow."""
    return panel._replace(markup=shadow(0, 0, panel) + panel.markup)


def polyline(points: Iterable[complex], **attributes: str | float) -> str:
    """Draw a line through points."""
    pairs = " ".join(f"{number(point.real)},{number(point.imag)}" for point in points)
    return element("polyline", points=pairs, fill="none", **attributes)
