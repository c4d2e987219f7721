"""A log as text: its lines, quoted words, comments and remarks."""

from __future__ import annotations

import contextlib
import io
import json
import re
from collections.abc import Iterable, Iterator
from functools import partial
from typing import IO, Final, NamedTuple, TypeAlias, cast

from dominokit.core._errors import DominoError, InvalidNotation, InvalidRecord
from dominokit.core._tiles import parse_tiles
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import escaped, phrase, shown

LogSource: TypeAlias = str | bytes | bytearray | IO[bytes] | Iterable[str]

MAX_LINE: Final = 100_000  # characters, with its comments; the rest of it has the limit of any typed text
UNDECODED: Final = "\ufffd"

_LINE: Final = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_ONE_CELL: Final = re.compile(r'"((?:[^"]|"")*+)"[,;\t]*')  # a whole line, as a spreadsheet saves it
_FENCE: Final = re.compile(r"```[a-z]*")  # around a log that was pasted from a chat
_ESCAPE: Final = re.compile(r'\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4}|[nrt\\"{}])')
_CONTROLS: Final = {"n": "\n", "r": "\r", "t": "\t"}
_PIECE: Final = re.compile(r"(?P<plain>[^{#]+)|\{(?P<braced>(?:[^}\\]|\\.?)*+)(?P<closed>\})?|#(?P<remark>.*)", re.S)
_ENDS_A_MOVE: Final = re.compile(r"(?:\d[\])]?|left|right|pass|passes)\s*$", re.IGNORECASE)
_STRAY_QUOTES: Final = re.compile(r"""\"|(?<!\w)'|'(?!\w)""")


class Line(NamedTuple):
    """A line of a log, and its number from 1."""

    number: int
    text: str

    def fault(self, error: DominoError) -> InvalidRecord:
        """Put an error at this line."""
        reason = error.args[0] if error.args else str(error)
        why = phrase("line {line} ({text}): {reason}", line=self.number, text=shown(self.text), reason=reason)
        cause = {"code": error.code, "details": error.details}
        return InvalidRecord(why, code="refused", what=f"line {self.number}", cause=cause, line=self.number)

    @contextlib.contextmanager
    def blamed(self) -> Iterator[None]:
        """Put any error at this line."""
        try:
            yield
        except DominoError as error:
            raise self.fault(error) from error


def lines_of(source: LogSource) -> Iterator[Line]:
    """Read the lines as they arrive, whichever ends they have, without what an editor or a spreadsheet adds."""
    texts = (found[0] for chunk in _chunks(source) for found in _LINE.finditer(chunk or "\n"))
    for number, text in enumerate(texts, 1):
        line = Line(number, text.strip(" \t\r\n\ufeff\x1a"))
        if len(text) > MAX_LINE:
            why = f"a line may have {MAX_LINE:,} characters at most"
            raise line.fault(DominoError(why, code="too_large", what="characters", maximum=MAX_LINE))
        if cell := _ONE_CELL.fullmatch(line.text):
            line = Line(number, cell[1].replace('""', '"'))
        yield line if line.text.strip(",;\t").strip() and not _FENCE.fullmatch(line.text) else Line(number, "")


def _chunks(source: LogSource) -> Iterator[str]:
    """Yield the text in pieces that end where a line does."""
    if isinstance(source, str):
        yield source
    elif isinstance(source, bytes | bytearray):
        yield source.decode(json.detect_encoding(source), "replace")
    elif isinstance(source, io.BufferedIOBase | io.RawIOBase):
        file = source if isinstance(source, io.BufferedReader) else io.BufferedReader(cast("io.RawIOBase", source))
        text = io.TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]), "replace")
        try:
            yield from _chunks(text)
        finally:
            if not source.closed:  # It is the caller's to close, which a wrapper would do when it is dropped.
                text.detach()
                if not isinstance(source, io.BufferedReader):
                    file.detach()
    elif isinstance(source, io.TextIOBase):
        yield from iter(partial(source.readline, MAX_LINE + 1), "")
    else:
        for chunk in source if isinstance(source, Iterable) else [source]:
            if not isinstance(chunk, str):
                why = f"a log is given as its text, its lines or an open file, not {shown(source)}"
                raise InvalidRecord(why, code="wrong_type", what="the log")
            yield chunk


def plain_words(text: str) -> str:
    """Tidy typed text and drop its quotation marks, which a name may have and a spreadsheet may add."""
    return " ".join(_STRAY_QUOTES.sub("", tidy(text, "a line")).split())


def quoted(text: str) -> str:
    """Write any text in double quotes, on one line."""
    return '"' + _with_escapes(text).replace('"', r"\"") + '"'


def braced(text: str) -> str:
    """Write any text in braces, on one line, so that it is neither trimmed nor taken for tiles."""
    inside = _with_escapes(text).replace("}", r"\}")
    inside = re.sub(r"^\s|\s$", lambda space: by_number(space[0]), inside)
    return "{" + (by_number(inside[0]) + inside[1:] if _are_tiles(inside) else inside) + "}"


def by_number(character: str) -> str:
    """Write a character as an escape."""
    return f"\\u{ord(character):04x}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"


def _with_escapes(text: str) -> str:
    return escaped(text.replace("\\", "\\\\")).replace(UNDECODED, by_number(UNDECODED))


def unescaped(text: str) -> str:
    """Read what stood in quotes or braces. A backslash that begins no escape stays."""

    def character(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else _CONTROLS.get(code, code)

    check_decoded(text)
    return _ESCAPE.sub(character, text)


def check_decoded(text: str) -> None:
    """Refuse text that was saved in some other encoding."""
    if UNDECODED in text:
        raise InvalidNotation(
            phrase("some of it is not UTF-8 or UTF-16 text; save the log as UTF-8"), code="not_unicode"
        )


def has_open_comment(line: str) -> bool:
    """Say whether a comment goes on past the end of the line."""
    return "{" in line and any(piece["braced"] is not None and not piece["closed"] for piece in _PIECE.finditer(line))


def split_comments(line: str) -> list[tuple[str, str | None]]:
    """Split a line into runs of text, each with the comment that follows it, and drop its remark."""
    runs: list[tuple[str, str | None]] = []
    text = remark = ""
    for piece in _PIECE.finditer(line):
        inside = piece["braced"]
        if piece["remark"] is not None:
            remark = piece[0]
        elif inside is None or (_are_tiles(inside) and not _ends_the_moves(text, line[piece.end() :][:80])):
            text += piece[0]  # Some programs write a tile as {6, 4}.
        elif not piece["closed"]:
            raise InvalidNotation(
                phrase("a comment is not closed; end it with {brace}", brace="}"), code="open_comment"
            )
        else:
            runs.append((text, unescaped(inside.strip())))
            text = ""
    runs.append((text, None))
    tidy("".join(text for text, _ in runs) + remark, "a line")  # It checks the length.
    return runs


def _ends_the_moves(before: str, after: str) -> bool:
    """Say whether braces follow a whole move and end their line, so that even tiles in them are a comment."""
    return bool(_ENDS_A_MOVE.search(before[-20:])) and not after.partition("#")[0].strip()


def _are_tiles(text: str) -> bool:
    with contextlib.suppress(InvalidNotation):
        return bool(parse_tiles(f"{{{text}}}"))
    return False
