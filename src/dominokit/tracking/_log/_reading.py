"""Reading a file of logs: where each match begins, the words of the prompt, and the lines that are not moves."""

from __future__ import annotations

import contextlib
import io
import itertools
import os
import re
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final, Generic, TypeVar

from dominokit.core._checks import MAX_RECORD_SIZE, MAX_TEXT
from dominokit.core._errors import DominoError, InvalidNotation, InvalidRecord, InvalidRules
from dominokit.core._protocol import Game
from dominokit.core._refusals import require_game
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import phrase, shown
from dominokit.games._door import make_game
from dominokit.match._door import Match
from dominokit.tracking._log._base import Log, Table
from dominokit.tracking._log._dealt import DealtLog, OnlyATrackerCanFollow
from dominokit.tracking._log._heading import LogHeading, heading_name, read_heading
from dominokit.tracking._log._statements import Statement
from dominokit.tracking._log._text import MAX_LINE, Line, LogSource, has_open_comment, lines_of, plain_words
from dominokit.tracking._log._tracked import TrackedLog
from dominokit.tracking._tracker import Tracker

LogT = TypeVar("LogT", bound=Log[Any])

MAX_LINES: Final = 1_000_000  # of one match
PROMPT_WORDS: Final = ("who", "hint", "undo", "table", "steps", "log", "position", "rules", "help", "quit")
SHORT_WORDS: Final = {
    "?": "help", "h": "help", "u": "undo", "back": "undo", "q": "quit", "exit": "quit", "moves": "table",
}  # fmt: skip
_MOST_UNDONE: Final = 1_000

_MONTH: Final = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_COLUMN: Final = r"(?:no\.?|number|turn|player|name|who|seat|move|play|tile|end|side|points?|score|jugador|jugada)"
_TITLE: Final = re.compile(
    r"[-=*_ \[]*(?:(?:game|match|partida|juego) (?:no\.? ?)?\d{1,6})?[-=*_:,; \]]*"
    r"|(?:date:? )?(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d{4}|\d\d(?<=[2-9]\d)))[,;]*"
    rf"|(?:date:? )?(?:\d\d? {_MONTH}|{_MONTH} \d\d?)(?:,? \d{{4}})?[,;]*"
    rf"|{_COLUMN}(?:[ ,;]+{_COLUMN})+(?:[,;][a-z ]*)*|sep=.?"
)
_NUMBERED_MOVE: Final = re.compile(r"#\s?\d+\b.*(?:\d[-|/:]\d|\bpass|\bdraw|\bbid|: ?\[?\d,? ?\d\]?$)", re.IGNORECASE)
_DAY: Final = r"0?[1-9]|[1-3]\d"
# A double such as 5-5 is a usual lead, so it is never taken for a date.
_TILE_OR_TITLE: Final = re.compile(rf"(?:\d\d?/\d\d?|42|({_DAY})-(?!\1\b)(?:{_DAY}))[,;\t]*")

Warn = Callable[[str], None]


def read_logs(text: LogSource, game: Game | None = None) -> Iterator[Match | Tracker]:
    r"""Read each match of a log in turn, in steady memory.

    Args:
        text: The log: its text or bytes, an open file, or its lines.
        game: The game of a log with no heading. It also serves a heading that names it, though it is not registered.

    Yields:
        A `Match` where the log gives every tile and the boneyard's order, and otherwise a `Tracker`.

    Raises:
        InvalidRecord: Naming the first line that is wrong, which is also `details["line"]`.

    Warns:
        UserWarning: Lines that seem to be moves were not read.

    Example:
        >>> (table,) = read_logs('[Game "all-fives"]\n[Names "Ann" "Bob"]\nAnn: 5-5\nBob: 5-0 left')
        >>> table.scores
        (10, 10)
    """
    if game is not None:
        require_game(game, "read_logs")
    return matches_in(text, game, lambda message: warnings.warn(message, stacklevel=2))


def matches_in(source: LogSource, game: Game | None, warn: Warn) -> Iterator[Match | Tracker]:
    """Read each match of a log in turn."""
    for heading_lines, lines in LogFile(source, warn):
        heading, (once, again) = read_heading(heading_lines, game), itertools.tee(lines)
        try:
            yield read_to_the_end(DealtLog.start(heading), once, warn)
        except OnlyATrackerCanFollow:
            yield read_to_the_end(_tracked(heading, heading_lines), again, warn)


def _tracked(heading: LogHeading, lines: list[Line]) -> TrackedLog:
    with lines[0].blamed() if lines else contextlib.nullcontext():
        try:
            return TrackedLog.start(heading)
        except InvalidRules as error:
            why = f"a log of {shown(heading.game.name)} must give every hand and the boneyard, as it cannot be tracked"
            raise InvalidRules(why, code=error.code) from error


def read_to_the_end(log: Log[Table], lines: Iterable[Line], warn: Warn) -> Table:
    """Return the match that a log holds once all these lines are read."""
    reader = LogReader(log)
    deque(reader.follow(lines, warn), maxlen=0)
    with reader.last_line.blamed() if reader.last_line else contextlib.nullcontext():
        return reader.log.finished()


class LogFile:
    """The matches in a file, each as the lines of its heading and the lines under that, which are read on demand."""

    def __init__(self, source: LogSource, warn: Warn, in_english: Callable[[str], str] = str) -> None:
        self._source, self._warn, self._in_english = source, warn, in_english
        self._characters = self._count = 0
        self._lines = _without_titles(_with_whole_comments(self._without_remarks(lines_of(source))))
        self._next: Line | None = None

    def __iter__(self) -> Iterator[tuple[list[Line], Iterator[Line]]]:
        self._next = next(self._lines, None)
        while self._next is not None:
            heading, body = self._heading(), self._body()
            yield heading, body
            deque(body, maxlen=0)
            self._characters = self._count = 0

    def _heading(self) -> list[Line]:
        """Read a heading. One with no moves ends where a name comes again after a gap, or the game does."""
        lines: list[Line] = []
        names: set[str] = set()
        while self._next is not None and (name := heading_name(self._next)) is not None:
            if name in names and (name == "game" or self._next.number > lines[-1].number + 1):
                break
            names.add(name)
            lines.append(self._next)
            self._next = next(self._lines, None)
        return lines

    def _body(self) -> Iterator[Line]:
        while self._next is not None and heading_name(self._next) is None:
            line = Line(self._next.number, self._in_english(self._next.text))
            with line.blamed():
                is_quit = prompt_word(line.text) == "quit"
            if is_quit:
                self._stop_at(self._next)
                return
            yield line
            self._next = next(self._lines, None)

    def _stop_at(self, line: Line) -> None:
        """End the reading, with a warning unless nothing follows. A pipe may stay open, so it is not waited for."""
        self._next = None
        with contextlib.suppress(OSError, AttributeError, DominoError), contextlib.ExitStack() as stack:
            if isinstance(self._source, io.IOBase) and not self._source.seekable():
                os.set_blocking(self._source.fileno(), False)
                stack.callback(os.set_blocking, self._source.fileno(), True)
            if next(self._lines, None) is None:
                return
        text = shown(line.text)
        self._warn(phrase("line {line} ({text}) means quit, so no line after it is read", line=line.number, text=text))

    def _without_remarks(self, lines: Iterable[Line]) -> Iterator[Line]:
        has_warned = False
        for line in lines:
            self._characters, self._count = self._characters + len(line.text) + 1, self._count + 1
            try:
                check_log_size(self._characters, self._count)
            except InvalidRecord as error:
                raise line.fault(error) from None
            if line.text and not (line.text.startswith("#") and "}" not in line.text):
                yield line
            elif not has_warned and _NUMBERED_MOVE.match(line.text[:200]):
                has_warned = True
                self._warn(
                    phrase(
                        "line {line} ({text}) and any like it were not read, because '#' starts a remark; "
                        "number a move as in '1. 6-4'",
                        line=line.number,
                        text=shown(line.text),
                    )
                )


def check_log_size(characters: int, lines: int) -> None:
    """Refuse the log of one match that is past the limits."""
    for count, limit, what in ((characters, MAX_RECORD_SIZE, "characters"), (lines, MAX_LINES, "lines")):
        if count > limit:
            why = f"the log is too large; the limit for one match is {limit:,} {what}"
            raise InvalidRecord(why, code="too_large", what=what, maximum=limit)


def _with_whole_comments(lines: Iterator[Line]) -> Iterator[Line]:
    """Join the lines of a comment that an editor has wrapped. One that is never closed is left to be refused."""
    for line in lines:
        parts, size = [line.text], len(line.text)
        is_open = heading_name(line) is None and has_open_comment(line.text)
        while is_open and size < MAX_LINE and (more := next(lines, None)) is not None:
            if heading_name(more) is not None or "{" in more.text.partition("}")[0]:
                parts = [line.text]  # It would swallow the moves up to the end of some later comment.
                break
            parts.append(more.text)
            size += len(more.text)
            is_open = has_open_comment("{" + more.text)
        joined = Line(line.number, " ".join(parts))
        if not joined.text.startswith("#"):
            yield joined


def _without_titles(lines: Iterable[Line]) -> Iterator[Line]:
    """Drop the titles that stand before a heading."""
    held: list[Line] = []
    for line in lines:
        is_heading = heading_name(line) is not None
        if not is_heading and _is_a_title(line):
            held.append(line)
            continue
        yield from () if is_heading else held
        held = []
        yield line
    yield from held


def _is_a_title(line: Line) -> bool:
    """Say whether a line looks like "Game 1", a whole date or the names of columns."""
    return len(line.text) < 100 and bool(_TITLE.fullmatch(plain_words(line.text)))


def prompt_word(line: str) -> str | None:
    """Return the word of the prompt that a line is, if it is one."""
    word = tidy(line.partition("#")[0], "a line").lstrip("/:") if len(line) <= MAX_TEXT else ""
    return SHORT_WORDS.get(word, word if word in PROMPT_WORDS else None)


class LogReader(Generic[LogT]):
    """Reads the lines of one match, and remembers the log before each so that it can be taken back."""

    def __init__(self, log: LogT) -> None:
        self.log = log
        self.last_line: Line | None = None
        self._earlier: deque[LogT] = deque(maxlen=_MOST_UNDONE)

    def read(self, line: str, choice: int | None = None) -> str | None:
        """Carry out a line. A word of the prompt is returned, and only `undo` has been carried out."""
        word = prompt_word(line)
        if word == "undo":
            if not self._earlier:
                raise DominoError(phrase("there is no line to take back"), code="nothing_to_undo")
            self.log = self._earlier.pop()
        elif word is None:
            self.go_to(self.log.read(line, choice))
        return word

    def go_to(self, log: LogT) -> None:
        """Take a step that `undo` takes back."""
        if log.differs_from(self.log):
            self._earlier.append(self.log)
        self.log = log

    def follow(self, lines: Iterable[Line], warn: Warn) -> Iterator[str | None]:
        """Read the lines of a file, yielding what `read` returns for each, up to the first that is wrong."""
        doubtful: Line | None = None  # a first move that may have been a date or a title
        for line in itertools.dropwhile(self._is_only_a_title, lines):
            self.last_line = line
            is_first = self.log.is_blank
            said = self._first_statement(line) if doubtful else None
            if doubtful and "-" in doubtful.text and (said is None or (said.kind, said.seat) == ("move", None)):
                doubtful = None  # It is written as the move after it is.
            try:
                word = self.read(line.text)
            except DominoError as error:
                if is_first and self._is_the_games_name(line):
                    continue
                raise _explained(line, error, is_first and not self._begins_with_a_name(line), doubtful) from error
            if doubtful and said and said.kind == "move" and said.seat is not None:
                doubt = doubtful.fault(_may_be_a_title(doubtful))
                if "/" in doubtful.text and re.search(r"\d[-|]\d", line.text):
                    raise doubt
                warn(doubt.args[0])
            doubtful = line if is_first and _TILE_OR_TITLE.fullmatch(line.text) else None
            if word is not None and len(line.text) == 1:
                text = shown(line.text)
                warn(
                    phrase("line {line} ({text}) is no move, and means {word}", line=line.number, text=text, word=word)
                )
            yield word

    def _is_only_a_title(self, line: Line) -> bool:
        """Tell the date "March 30" from Mark's bid, "Mark 30"."""
        return _is_a_title(line) and self.log.parser.seat_called(re.sub(r" \d\d$", "", plain_words(line.text))) is None

    def _first_statement(self, line: Line) -> Statement | None:
        with contextlib.suppress(DominoError):
            return next((said for said in self.log.parser.parse(line.text) if isinstance(said, Statement)), None)
        return None

    def _begins_with_a_name(self, line: Line) -> bool:
        return self.log.parser.seat_called(re.split("[:;,\t]", line.text[:100])[0]) is not None

    def _is_the_games_name(self, line: Line) -> bool:
        try:
            named = make_game(line.text.strip("=*-_:,; \t"))
        except DominoError:
            return False
        if named.name != self.log.game.name:
            why = phrase("this names {other}, but the game is {game}", other=named.name, game=self.log.game.name)
            raise line.fault(DominoError(why, code="other_game"))
        return True


def _explained(line: Line, error: DominoError, is_first: bool, doubtful: Line | None) -> InvalidRecord:
    """Put an error at its line, or at the line before if that may have been no move at all."""
    if doubtful is not None:
        both = phrase(
            "{title}. As a move, it rules out {fault}",
            title=_may_be_a_title(doubtful).args[0],
            fault=line.fault(error).args[0],
        )
        return doubtful.fault(InvalidNotation(both, code="ambiguous_line"))
    if _is_a_title(line):
        why = phrase("begin a new hand with 'Hand', a new match with a heading, and a remark with '#'")
        return line.fault(InvalidNotation(why, code="unreadable_line", text=line.text))
    if is_first and (error.code in ("unreadable_move", "unknown_player") or _TILE_OR_TITLE.fullmatch(line.text)):
        why = phrase("{reason}. If it is a title or a date, put '#' before it", reason=error.args[0])
        return line.fault(InvalidNotation(why, code=error.code, **error.details))
    return line.fault(error)


def _may_be_a_title(line: Line) -> InvalidNotation:
    why = phrase("this may be a date or a title, or else a move; put '#' before the one, and a name before the other")
    return InvalidNotation(why, code="ambiguous_line", text=line.text)
