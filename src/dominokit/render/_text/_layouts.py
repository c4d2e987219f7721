"""A layout in text: a line as a chain, trains as rows, and anything that branches as an outline."""

from __future__ import annotations

from collections import defaultdict
from typing import Final

from dominokit.core._tiles import Tile
from dominokit.layout._view import End, LayoutView
from dominokit.render._captions import Captions
from dominokit.render._names import columns
from dominokit.render._text._page import Page, halves, padded, tile_text

# An outline is indented only while this many columns are left for its tiles.
_LEAST_ROOM: Final = 20


def write_layout(page: Page, view: LayoutView, captions: Captions) -> None:
    """Write the table and its open ends."""
    if not view.placements:
        page.say("The table is empty")
        return
    arms = _Arms(view, captions.last_tile())
    if view.shape == "trains":
        _write_trains(page, arms, captions)
    elif len(view.ends) == 2:
        _write_line(page, arms)
    else:
        _write_outline(page, arms)
    page.gap()
    page.flow([f"@{end.id}={end.pip}" for end in view.ends], "Ends: ", between="  ")
    owed = [end for end in view.ends if end.must_cover]
    if owed:
        page.flow([f"@{end.id}" for end in owed], "To cover first: ")


class _Arms:
    """The table as runs of tiles, each between one fork or end and the next."""

    def __init__(self, view: LayoutView, last: Tile | None) -> None:
        self.view = view
        self._last = last
        # For each placement, by end id, the placement laid there or the end that is still open.
        self.exits: dict[int, dict[int, int | End]] = defaultdict(dict)
        for index, laid in enumerate(view.placements):
            if laid.parent is not None and laid.end is not None:
                self.exits[laid.parent][laid.end] = index
        for end in view.ends:
            self.exits[end.placement][end.id] = end

    def run(self, fork: int, end: int) -> list[int]:
        """List the placements along one end from a fork, as far as the open end or the next fork."""
        run: list[int] = []
        at = self.exits[fork][end]
        while isinstance(at, int):
            run.append(at)
            if self.forks(at):
                break
            at = self.exits[at][end]
        return run

    def forks(self, index: int) -> bool:
        return len(self.exits[index]) > 1

    def text(self, index: int, backward: bool = False) -> str:
        laid = self.view.placements[index]
        numbers = (laid.outer, laid.inner) if backward else (laid.inner, laid.outer)
        return halves(*numbers, last=laid.tile == self._last)


def _write_line(page: Page, arms: _Arms) -> None:
    left = [arms.text(index, backward=True) for index in reversed(arms.run(0, 0))]
    chain = [*left, arms.text(0), *map(arms.text, arms.run(0, 1))]
    chain[-1] += " @1"
    page.flow(chain, "@0 ", between="")


def _write_trains(page: Page, arms: _Arms, captions: Captions) -> None:
    ends = arms.view.ends
    page.say(f"Centre {arms.text(0)}")
    labels = [f"@{end.id} {captions.train(end)}{' (marked)' * end.marked} " for end in ends]
    room = max(map(columns, labels))
    for end, label in zip(ends, labels, strict=True):
        train = [arms.text(index) for index in arms.run(0, end.id)] or ["(not started)"]
        if room + _LEAST_ROOM <= page.width:
            page.flow(train, padded(label, room), between="")
        else:
            page.say(label.rstrip())
            page.flow(train, "   ", between="")


def _write_outline(page: Page, arms: _Arms) -> None:
    glyphs = page.glyphs
    too_deep: list[int] = []

    def write_fork(fork: int, stems: str) -> None:
        ends = sorted(arms.exits[fork])
        for end in ends:
            twig, stem = (glyphs.last_fork, "  ") if end == ends[-1] else (glyphs.fork, glyphs.stem)
            run = arms.run(fork, end)
            chain = [arms.text(index) for index in run] or [""]
            goes_on = bool(run) and arms.forks(run[-1])
            deeper = stems + stem + " "
            fits = len(deeper) + _LEAST_ROOM <= page.width
            chain[-1] += f" @{end}" if not goes_on else "" if fits else " (below)"
            page.flow(chain, stems + twig, stems + stem, between="")
            if goes_on and fits:
                write_fork(run[-1], deeper)
            elif goes_on:
                too_deep.append(run[-1])

    page.say(arms.text(0))
    write_fork(0, " ")
    for fork in too_deep:
        page.say(f"From {tile_text(arms.view.placements[fork].tile)}")
        write_fork(fork, " ")
