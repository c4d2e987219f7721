"""The limits on what dominokit accepts, each far above any real game, and the checks on plain values."""

import operator
from collections.abc import Callable, Iterable, Mapping, Set
from itertools import islice
from typing import Any, Final

from dominokit.core._errors import DominoError, detailed
from dominokit.core.text._wording import shown

MAX_PIP: Final = 18
MAX_TILES: Final = (MAX_PIP + 1) * (MAX_PIP + 2) // 2
MAX_PLAYERS: Final = 8
MAX_TARGET: Final = 100_000
MAX_ROUNDS: Final = 2_000
MAX_SCORE: Final = 10**12
MAX_STANDING: Final = 10**15  # how far play may take a score from MAX_SCORE
MAX_SEED_BITS: Final = 512
MAX_TEXT: Final = 10_000
MAX_NAME: Final = 64  # characters, of a player's name, a tag's, or one in a standing's memory
MAX_TAGS: Final = 100
MAX_TAG_TEXT: Final = 2_000
MAX_COMMENT: Final = 2_000
MAX_MEMORY_NAMES: Final = 100
MAX_RECORD_SIZE: Final = 64_000_000  # characters of text, or bytes of a file
MAX_RECORD_VALUES: Final = 3_000_000
MAX_RECORD_CONTAINERS: Final = 400_000
MAX_NESTING: Final = 32


Refusal = Callable[[str], DominoError]


def as_whole(value: Any) -> int | None:
    """Return `value` as an int if it is one (NumPy's count, `True` and `3.0` do not)."""
    if isinstance(value, bool):
        return None
    try:
        return int(operator.index(value))
    except TypeError:
        return None


def whole(value: object, what: str, low: int, high: int, error: Refusal) -> int:
    """Return `value` as an int from `low` to `high`, or refuse it."""
    number = value if type(value) is int else as_whole(value)
    if number is None or not low <= number <= high:
        allowed = low if low == high else f"a whole number from {low:,} to {high:,}"
        refusal = error(f"{what} must be {allowed}, not {shown(value)}")
        raise detailed(refusal, "out_of_range", what=what, value=value, minimum=low, maximum=high)
    return number


def items(value: object, what: str, error: Refusal) -> tuple[Any, ...]:
    """Return a short collection as a tuple, or refuse it."""
    if isinstance(value, str | bytes | dict) or not isinstance(value, Iterable):
        raise detailed(error(f"{what} must be a sequence, not {shown(value)}"), "wrong_type", what=what)
    found = tuple(islice(value, MAX_TILES + 1))
    if len(found) > MAX_TILES:
        refusal = error(f"{what} has more than {MAX_TILES} items, the size of the largest set")
        raise detailed(refusal, "too_large", what=what, maximum=MAX_TILES)
    return found


def checked_names(names: object, players: int) -> tuple[str, ...] | None:
    """Return a name for each seat, or `None` if no names are given."""
    if names is None:
        return None
    ordered = isinstance(names, Iterable) and not isinstance(names, str | bytes | Set | Mapping)
    found = items(names, "names", DominoError) if ordered else ()
    if len(found) != players:
        message = f"names must list one name for each of the {players} seats, in order, not {shown(names)}"
        raise DominoError(message, code="invalid_names", players=players)
    return tuple(_label(name, f"seat {seat}'s name", "invalid_names", seat=seat) for seat, name in enumerate(found))


def checked_tags(tags: object) -> tuple[tuple[str, str], ...]:
    """Return each tag's name and text, in order of name."""
    if tags is None:
        return ()
    if not isinstance(tags, Mapping):
        raise DominoError(f"tags must map text to text, not {shown(tags)}", code="invalid_tags")
    if len(tags) > MAX_TAGS:
        message = f"there are {len(tags):,} tags, and the limit is {MAX_TAGS}"
        raise DominoError(message, code="invalid_tags", maximum=MAX_TAGS)
    found = {}
    for name, text in tags.items():
        label = _label(name, "a tag's name", "invalid_tags", tag=name)
        found[label] = _text(text, f"the tag {shown(name)}", MAX_TAG_TEXT, "invalid_tags", tag=name)
    return tuple(sorted(found.items()))


def checked_comment(text: object) -> str | None:
    """Return a remark on a move, or `None` if it is blank."""
    comment = _text(text, "a comment", MAX_COMMENT, "invalid_comment")
    return comment if comment.strip() else None


def _label(value: object, what: str, code: str, **details: object) -> str:
    label = _text(value, what, MAX_NAME, code, **details)
    if not label.strip():
        raise DominoError(f"{what} is blank", code=code, **details)
    return label


def _text(value: object, what: str, most: int, code: str, **details: object) -> str:
    if not isinstance(value, str) or len(value) > most:
        message = f"{what} must be text of at most {most:,} characters, not {shown(value)}"
        raise DominoError(message, code=code, maximum=most, **details)
    try:
        return value.encode().decode()
    except UnicodeEncodeError:
        raise DominoError(f"{what} holds half a character: {shown(value)}", code=code, **details) from None
