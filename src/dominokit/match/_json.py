"""Reading JSON from strangers: any usual encoding, and firm limits."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Collection, Iterator, Mapping
from itertools import accumulate
from typing import Any

from dominokit.core._checks import MAX_NESTING, MAX_RECORD_CONTAINERS, MAX_RECORD_SIZE, MAX_RECORD_VALUES, whole
from dominokit.core._errors import LARGEST_NUMBER, DominoError, InvalidRecord
from dominokit.core.text._wording import listed, shown, suggestion

MOST_DIGITS = 200
_NOT_BRACKETS = r'(?:[^\[\]{}"]++|"(?:[^"\\]++|\\.)*+"?)++'


def check_size(text: str, max_size: int | None = None) -> None:
    """Refuse text that would take too much memory to read, without reading it."""
    _check_count(len(text), size_limit(max_size), "characters")
    _check_count(max(text.count(","), text.count('"') // 2), MAX_RECORD_VALUES, "values")
    _check_count(max(sum(map(text.count, pair)) for pair in ("[{", "]}")), MAX_RECORD_CONTAINERS, "lists and objects")


def _check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        message = f"the record is too large: it has {count:,} {what}, and the limit is {limit:,}"
        raise InvalidRecord(message, code="too_large", what=what, maximum=limit)


def size_limit(max_size: int | None) -> int:
    """Return the size past which a record is refused: the caller's, which cannot raise dominokit's own."""
    return MAX_RECORD_SIZE if max_size is None else whole(max_size, "max_size", 1, MAX_RECORD_SIZE, DominoError)


def check_depth(depth: int, what: str) -> None:
    """Refuse lists and objects that lie too deep in one another."""
    if depth > MAX_NESTING:
        message = f"{what} is nested too deeply; the limit is {MAX_NESTING} levels"
        raise InvalidRecord(message, code="too_large", what="levels", maximum=MAX_NESTING)


def read_json(given: object, max_size: int | None = None) -> Any:
    """Return the data in a record's text."""
    text = _decoded(given, size_limit(max_size))
    check_size(text, max_size)
    # The parser recurses, so the depth is measured first.
    brackets = re.sub(_NOT_BRACKETS, "", text, flags=re.DOTALL)
    check_depth(max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0), "the record")
    if not text or text.isspace():
        raise InvalidRecord("the record is empty", code="not_json")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_int=_short_number)
    except json.JSONDecodeError as error:
        found = text[error.pos : error.pos + 20]
        message = f"the record is not JSON: {error.msg.removesuffix(' at')} at {shown(found) if found else 'the end'}"
        message += f" (line {error.lineno}, column {error.colno})"
        raise InvalidRecord(message, code="not_json", line=error.lineno, column=error.colno) from None


def options_json(options: Mapping[str, object]) -> str:
    """Write a game's options, or refuse those that could not be read back."""
    try:
        return json.dumps(dict(options), allow_nan=False)
    except (TypeError, ValueError) as error:
        message = f"the game's options must be plain JSON values to be saved: {error}"
        raise InvalidRecord(message, code="wrong_type", what="the game's options") from None


def _decoded(given: object, limit: int) -> str:
    if isinstance(given, bytes | bytearray):
        _check_count(len(given), limit, "bytes")
        try:
            given = given.decode(json.detect_encoding(given))
        except UnicodeDecodeError as error:
            message = f"the record is not UTF-8 or UTF-16 text: byte {error.start} cannot be read"
            raise InvalidRecord(message, code="not_json", byte=error.start) from None
    if not isinstance(given, str):
        raise InvalidRecord(f"a record must be JSON text, not {shown(given)}; Match.load reads a file", code="not_json")
    return given.lstrip("\ufeff")


def _short_number(digits: str) -> int:
    if len(digits) > MOST_DIGITS:
        message = f"the record has a number of {len(digits):,} digits; the limit is {MOST_DIGITS}"
        raise InvalidRecord(message, code="too_large", what="digits", maximum=MOST_DIGITS)
    return int(digits)


def floats_to_ints(data: Any) -> Any:
    """Return data with 7.0 as 7, for what was saved by a program that has no other kind of number."""
    if isinstance(data, dict):
        return {key: floats_to_ints(value) for key, value in data.items()}
    if isinstance(data, list):
        return [*map(floats_to_ints, data)]
    return int(data) if isinstance(data, float) and data.is_integer() and abs(data) <= LARGEST_NUMBER else data


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            message = f"the record gives {shown(key)} twice in one object; keep one"
            raise InvalidRecord(message, code="repeated_key", key=key)
        found[key] = value
    return found


def wrong_type(what: str, wanted: str, found: object) -> InvalidRecord:
    """Refuse what stands at a place in the data."""
    return InvalidRecord(f"{what} must be {wanted}, not {shown(found)}", code="wrong_type", what=what)


def fields(data: object, what: str, needed: Collection[str], optional: Collection[str] = ()) -> dict[str, Any]:
    """Return an object that has all the needed keys and none that would be lost."""
    if not isinstance(data, dict):
        raise wrong_type(what, f"an object with {listed(needed, 'and')}", data)
    for key in data:
        if key not in needed and key not in optional:
            message = f"{what} has the unknown key {shown(key)}{suggestion(key, [*needed, *optional])}"
            raise InvalidRecord(message, code="unknown_key", what=what, key=key)
    for key in needed:
        if key not in data:
            raise InvalidRecord(f"{what} has no {key!r}", code="missing_key", what=what, key=key)
    return data


def array(data: object, what: str) -> list[Any]:
    """Return a list, or refuse what is there in its place."""
    if not isinstance(data, list):
        raise wrong_type(what, "a list", data)
    return data


def fault_at(where: str, error: DominoError, **place: object) -> InvalidRecord:
    """Report a refusal as a fault at this place in the data. Its own code and details are the `cause`."""
    cause = {"code": error.code, "details": error.details}
    return InvalidRecord(f"{where}: {error}", code="refused", what=where, cause=cause, **place)


@contextlib.contextmanager
def reading(where: str, **place: object) -> Iterator[None]:
    """Report any refusal with `fault_at`."""
    try:
        yield
    except DominoError as error:
        raise fault_at(where, error, **place) from error
