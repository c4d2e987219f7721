"""A view in text, for a terminal or a chat message.

A line is written as a chain, trains as rows, and anything that branches as an outline.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from dominokit.core._checks import whole
from dominokit.core._errors import DominoError
from dominokit.core._protocol import View
from dominokit.core._tiles import Tile
from dominokit.core.text._language import Language, Words
from dominokit.layout._door import End, LayoutView
from dominokit.match._door import Position
from dominokit.render._arrangement import checked_flag
from dominokit.render._captions import OPEN_TO_ALL, Captions, captions_for
from dominokit.render._names import clipped, columns, in_ascii
from dominokit.render._poses import exits
from dominokit.solitaire._door import SolitaireView
from dominokit.tricks._door import TrickView

_NARROWEST: Final = 32
_WIDEST: Final = 10_000
_LONGEST_NAME: Final = 20
_LEAST_ROOM: Final = 20  # An outline is indented only while this many columns are left for its tiles.


def to_text(
    view: View | Position,
    *,
    names: Sequence[str | None] | None = None,
    width: int = 80,
    ascii: bool = False,
    language: Language = "en",
    you: bool = False,
) -> str:
    """Draw a view for a terminal or a chat message.

    Args:
        view: A seat's view of any game, or the spectator's; or a `Position`, whose hands are all shown.
        names: A name for each seat, in place of the match's. Long names are cut, and control characters replaced.
        width: The most columns that a line may take: 32 or more.
        ascii: Use ASCII alone, in the names too.
        language: As in `describe`.
        you: Call the viewer's seat "you" in sentences.

    Returns:
        Lines with no colour codes and no final newline.

    Raises:
        DominoError: An argument is not what is described here.

    Example:
        >>> print(to_text(Position.parse("block; table 6-5 5-4; hands 6-4 / 3-3"), names=["Ann", "Bo"]))
        Block · hand 1 · to 100
        ...
        @0 [6|5][5|4] @1
        ...
        Ann holds: [6|4]
        Bo holds: [3|3]
        Ann to play
    """
    ascii, you = checked_flag(ascii, "ascii"), checked_flag(you, "you")
    captions = captions_for(view, names, "to_text", ascii=ascii, language=language, you=you)
    view = captions.view
    page = _Page(
        whole(width, "the width, in columns,", _NARROWEST, _WIDEST, DominoError), _ASCII if ascii else _UNICODE
    )
    captions = captions.shortened(lambda name: page.clip(name, min(_LONGEST_NAME, page.width // 3)))

    dot = page.glyphs.dot
    page.say(dot.join([captions.title(), *captions.progress()]))
    page.gap()
    if isinstance(view, SolitaireView):
        row = [_tile_text(tile, tile == captions.last_tile()) for tile in view.row]
        page.flow(row or [captions.words.say("The row is empty")])
    else:
        _write_seats(page, view, captions)
    page.gap()
    if isinstance(view, LayoutView):
        _write_layout(page, view, captions)
    elif isinstance(view, TrickView):
        _write_tricks(page, view, captions)
    page.say(captions.summary(dot))
    page.gap()
    page.say(captions.last_play())
    for _, heading, tiles in captions.shown_hands():
        page.flow(map(_tile_text, tiles), f"{heading}: ")
    page.say(captions.status())
    return str(page)


def _write_seats(page: _Page, view: View, captions: Captions) -> None:
    say = captions.words.say
    labels = [say("{name} (you)", name=name) if seat == view.seat else name for seat, name in enumerate(captions.names)]
    room, score, tiles = max(map(columns, labels)), say("Score"), say("Tiles")
    digits = max(columns(str(figure)) for figure in (score, *view.scores))
    page.flow([" " * (room + 2), " " * (digits - columns(score)) + score, tiles])
    for seat, label in enumerate(labels):
        turn = page.glyphs.turn if seat == view.to_move else " "
        figures = [str(view.scores[seat]).rjust(digits), str(view.hand_sizes[seat]).rjust(columns(tiles))]
        notes = [
            *captions.notes(seat),
            *filter(None, [captions.score_change(seat)]),
            *[say("with {name}", name=name) for name in captions.partners(seat)],
        ]
        page.flow([f"{turn} {_padded(label, room)}", *figures, *[f" {note}" for note in notes]], indent="   ")


def _write_tricks(page: _Page, view: TrickView, captions: Captions) -> None:
    """Write the auction, the contract, the finished tricks and the one in progress."""
    names, say = captions.names, captions.words.say
    if view.auction or view.trump is None:
        page.flow(captions.auction(view), f"{say('Auction')}: ", "  ")
    if view.trump is None:
        return
    page.say(page.glyphs.dot.join(captions.contract(view)))
    page.gap()
    last, first = captions.last_tile(), captions.first_trick(view)
    for number, trick in enumerate(view.tricks, first):
        tiles = [_tile_text(tile, tile == last) for _, tile in trick.plays]
        led = say("{name} led", name=names[trick.plays[0][0]])
        page.flow([*tiles, f"{led},", captions.took(trick)], f"{number}. ")
    if view.trick:
        plays = [f"{names[seat]} {_tile_text(tile, tile == last)}" for seat, tile in view.trick]
        page.flow(plays, f"{first + len(view.tricks)}. ", between="  ")
        page.say(page.glyphs.dot.join(captions.trick(view)), "   ")


def _write_layout(page: _Page, view: LayoutView, captions: Captions) -> None:
    """Write the table and its open ends."""
    if not view.placements:
        page.say(captions.empty_table(view))
        return
    arms = _Arms(view, captions.last_tile())
    if view.shape == "trains":
        _write_trains(page, arms, captions)
    elif len(view.ends) == 2:
        _write_line(page, arms)
    else:
        _write_outline(page, arms, captions.words)
    page.gap()
    words = captions.words
    page.flow(
        [_end_text(end, captions.wanted(view, end), words) for end in view.ends], f"{words.say('Ends')}: ", between="  "
    )
    owed = [end for end in view.ends if end.must_cover]
    if owed:
        page.flow([f"@{end.id}" for end in owed], f"{words.say('To cover first')}: ")


def _end_text(end: End, wanted: str, words: Words) -> str:
    needs = words.say("locked") if end.locked else words.say("needs {wanted}", wanted=wanted)
    return f"@{end.id}={end.pip}" + ("" if wanted == str(end.pip) else f" ({needs})")


class _Arms:
    """The table as runs of tiles, each between one fork or end and the next."""

    def __init__(self, view: LayoutView, last: Tile | None) -> None:
        self.view = view
        self._last = last
        self.exits = exits(view)

    def run(self, fork: int, end: int) -> list[int]:
        """List the placements along one end from a fork, as far as the open end or the next fork."""
        run: list[int] = []
        at = self.exits[fork][end]
        while at is not None:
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
        return _halves(*numbers, last=laid.tile == self._last)


def _write_line(page: _Page, arms: _Arms) -> None:
    left = [arms.text(index, backward=True) for index in reversed(arms.run(0, 0))]
    chain = [*left, arms.text(0), *map(arms.text, arms.run(0, 1))]
    chain[-1] += " @1"
    page.flow(chain, "@0 ", between="")


def _write_trains(page: _Page, arms: _Arms, captions: Captions) -> None:
    ends, say = arms.view.ends, captions.words.say
    page.say(say("Centre {tile}", tile=arms.text(0)))
    labels = [f"@{end.id} {captions.train(end)}{f' ({say(OPEN_TO_ALL)})' * end.marked} " for end in ends]
    room = max(map(columns, labels))
    for end, label in zip(ends, labels, strict=True):
        train = [arms.text(index) for index in arms.run(0, end.id)] or [say("(not started)")]
        if room + _LEAST_ROOM <= page.width:
            page.flow(train, _padded(label, room), between="")
        else:
            page.say(label.rstrip())
            page.flow(train, "   ", between="")


def _write_outline(page: _Page, arms: _Arms, words: Words) -> None:
    glyphs = page.glyphs
    too_deep: list[int] = []

    def write_fork(fork: int, stems: str) -> None:
        ends = list(arms.exits[fork])
        for end in ends:
            twig, stem = (glyphs.last_fork, "  ") if end == ends[-1] else (glyphs.fork, glyphs.stem)
            run = arms.run(fork, end)
            chain = [arms.text(index) for index in run] or [""]
            goes_on = bool(run) and arms.forks(run[-1])
            deeper = stems + stem + " "
            fits = len(deeper) + _LEAST_ROOM <= page.width
            chain[-1] += f" @{end}" if not goes_on else "" if fits else f" {words.say('(below)')}"
            page.flow(chain, stems + twig, stems + stem, between="")
            if goes_on and fits:
                write_fork(run[-1], deeper)
            elif goes_on:
                too_deep.append(run[-1])

    page.say(arms.text(0))
    write_fork(0, " ")
    for fork in too_deep:
        page.say(words.say("From {tile}", tile=_tile_text(arms.view.placements[fork].tile)))
        write_fork(fork, " ")


class _Glyphs(NamedTuple):
    """The few characters that differ in the ASCII form."""

    dot: str
    turn: str
    fork: str
    last_fork: str
    stem: str
    ellipsis: str


_UNICODE: Final = _Glyphs(" · ", "▸", "├─", "└─", "│ ", "…")
_ASCII: Final = _Glyphs(", ", ">", "+-", "`-", "| ", "~")


def _halves(left: int, right: int, last: bool = False) -> str:
    """Write a tile as it lies. The last one played has angle brackets."""
    return f"<{left}|{right}>" if last else f"[{left}|{right}]"


def _tile_text(tile: Tile, last: bool = False) -> str:
    return _halves(tile.high, tile.low, last)


def _padded(text: str, room: int) -> str:
    """Fill text out to a number of columns."""
    return text + " " * (room - columns(text))


class _Page:
    """The lines so far."""

    def __init__(self, width: int, glyphs: _Glyphs) -> None:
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
        if self.glyphs is _ASCII:
            pieces, lead = map(in_ascii, pieces), in_ascii(lead)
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
