"""Lines of text that keep within a width."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from dominokit.core._tiles import Tile
from dominokit.render._names import clipped, columns


class Glyphs(NamedTuple):
    """The few characters that differ in the ASCII form."""

    dot: str
    turn: str
    fork: str
    last_fork: str
    stem: str
    ellipsis: str


UNICODE = Glyphs(" · ", "▸", "├─", "└─", "│ ", "…")
ASCII = Glyphs(", ", ">", "+-", "`-", "| ", "~")


def halves(left: int, right: int, last: bool = False) -> str:
    """Write a tile as it lies. The last one played has angle brackets."""
    return f"<{left}|{right}>" if last else f"[{left}|{right}]"


def tile_text(tile: Tile, last: bool = False) -> str:
    """Write a tile high end first."""
    return halves(tile.high, tile.low, last)


def padded(text: str, room: int) -> str:
    """Fill text out to a number of columns."""
    return text + " " * (room - columns(text))


class Page:
    """The lines so far."""

    def __init__(self, width: int, glyphs: Glyphs) -> None:
        self.width = width
        self.glyphs = glyphs
        self._lines: list[str] = []

    def __str__(self) -> str:
        return "\n".join(self._lines).strip("\n")

    def clip(self, text: str, room: int) -> str:
        """Cut text to a number of columns."""
        return clipped(text, room, ellipsis=self.glyphs.ellipsis)

    def gap(self) -> None:
        """Leave one empty line."""
        if self._lines and self._lines[-1]:
            self._lines.append("")

    def flow(self, pieces: Iterable[str], lead: str = "", indent: str | None = None, between: str = " ") -> None:
        """Write pieces after a lead, going on to an indented line where the next would not fit."""
        indent = " " * columns(lead) if indent is None else indent
        line, joint = lead, ""
        for piece in pieces:
            if columns(line + joint + piece) > self.width and line != indent:
                self._lines.append(line.rstrip())
                line, joint = indent, ""
            if columns(line + piece) > self.width:
                piece = self.clip(piece, self.width - columns(line))
            line, joint = line + joint + piece, between
        self._lines.append(line.rstrip())

    def say(self, sentence: str, lead: str = "") -> None:
        """Write a sentence, if there is one."""
        if sentence:
            self.flow(sentence.split(" "), lead)
