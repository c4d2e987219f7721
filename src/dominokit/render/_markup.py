"""SVG elements, and panels of them that know their size. Everything that goes in is escaped here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from dominokit.render._names import clipped, columns


def number(value: float) -> str:
    """Write a length briefly."""
    return f"{round(value, 2) + 0.0:.2f}".rstrip("0").rstrip(".")


def element(tag: str, *children: str, **attributes: str | float | None) -> str:
    """Write an element around markup. `class_` gives `class`, `data_end` gives `data-end`, and `None` is left out."""
    opening = tag + "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{opening}>{''.join(children)}</{tag}>" if children else f"<{opening}/>"


def text_element(tag: str, words: str, **attributes: str | float | None) -> str:
    """Write an element around plain text."""
    return element(tag, escape(words, quote=False), **attributes)


def rect(x: float, y: float, width: float, height: float, **attributes: str | float | None) -> str:
    """Write a rectangle."""
    return element("rect", x=x, y=y, width=width, height=height, **attributes)


class Font(NamedTuple):
    """A size and colour of writing."""

    size: float
    colour: str
    bold: bool = False

    def measure(self, words: str) -> float:
        """Estimate a width. The reader's font is unknown, so this errs on the wide side."""
        return sum(map(_ems, words)) * self.size * (1.12 if self.bold else 1.0)

    def clip(self, words: str, room: float) -> str:
        """Cut words to a width."""
        return clipped(words, room, self.measure)

    def at(self, x: float, y: float, words: str, anchor: str | None = None) -> str:
        """Write words whose middle height is at `y`."""
        weight = 600 if self.bold else None
        baseline = y + self.size * 0.35
        return text_element(
            "text",
            words,
            x=x,
            y=baseline,
            font_size=self.size,
            font_weight=weight,
            fill=self.colour,
            text_anchor=anchor,
        )

    def paragraph(self, words: str, room: float) -> Panel:
        """Write words in as many lines as they need."""
        return self.lines(words.split(" ") if words else (), room)

    def centred(self, words: str, room: float) -> Panel:
        """Write a paragraph with every line in the middle of the room."""
        return self.lines(words.split(" "), room, centred=True)._replace(width=room)

    def lines(self, phrases: Iterable[str], room: float, centred: bool = False) -> Panel:
        """Write phrases, breaking lines only between them."""
        lines: list[str] = []
        for phrase in phrases:
            if lines and self.measure(f"{lines[-1]} {phrase}") <= room:
                lines[-1] += f" {phrase}"
            else:
                lines.append(self.clip(phrase, room))
        pitch = round(self.size * 1.4)
        x, anchor = (room / 2, "middle") if centred else (0, None)
        markup = "".join(self.at(x, pitch * (row + 0.5), line, anchor) for row, line in enumerate(lines))
        return Panel(markup, max(map(self.measure, lines), default=0), pitch * len(lines))


def _ems(character: str) -> float:
    if character in " .,:;'|!iljtfrI()-·":
        return 0.36
    if character in "mwMW@%&…" or not character.isascii():
        return min(columns(character), 1.2) if character >= "\u0530" or character.isascii() else 0.8
    return 0.74 if character.isupper() else 0.63


class Panel(NamedTuple):
    """Markup drawn from the origin, with the room it takes."""

    markup: str
    width: float
    height: float

    def at(self, x: float, y: float) -> str:
        """Return the markup, moved."""
        return element("g", self.markup, transform=f"translate({number(x)} {number(y)})") if x or y else self.markup


def stacked(panels: Iterable[Panel], gap: float, centred_in: float | None = None) -> Panel:
    """Put panels one below another, leaving out those with no height."""
    markup, width, y = [], centred_in or 0.0, 0.0
    for panel in panels:
        if panel.height:
            markup.append(panel.at(0 if centred_in is None else (centred_in - panel.width) / 2, y))
            width, y = max(width, panel.width), y + panel.height + gap
    return Panel("".join(markup), width, max(y - gap, 0))


def beside(panels: Sequence[Panel], gap: float) -> Panel:
    """Put panels side by side, level at their middles."""
    height = max((panel.height for panel in panels), default=0)
    markup, x = [], 0.0
    for panel in panels:
        markup.append(panel.at(x, (height - panel.height) / 2))
        x += panel.width + gap
    return Panel("".join(markup), max(x - gap, 0), height)


def wrapped(panels: Iterable[Panel], room: float, gap: float, centred: bool = False) -> Panel:
    """Put panels side by side, in as many rows as they need."""
    rows: list[list[Panel]] = []
    used = 0.0
    for panel in panels:
        if not rows or used + panel.width > room + 0.01:
            rows.append([])
            used = 0
        rows[-1].append(panel)
        used += panel.width + gap
    return stacked([beside(row, gap) for row in rows], gap, room if centred else None)
