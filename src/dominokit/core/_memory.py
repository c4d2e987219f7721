"""How parts write `Standing.memory` when a hand ends, and read it in later hands."""

from collections.abc import Mapping
from typing import Final, TypeAlias, TypeVar

import attrs

from dominokit.core._checks import MAX_STANDING
from dominokit.core._errors import InvalidDeal
from dominokit.core._options import Span
from dominokit.core._part import Part, wrong_part
from dominokit.core._results import Standing
from dominokit.core.text._wording import counted, shown

MemoryEntries: TypeAlias = Mapping[str, int | tuple[int, ...] | None]
"""Entries for `Standing.memory`. Each replaces the one of its name, and `None` forgets it."""

T = TypeVar("T", int, tuple[int, ...])

_NOT_NEGATIVE: Final = Span(0, MAX_STANDING)


def recall(standing: Standing, name: str, default: T, span: Span = _NOT_NEGATIVE) -> T:
    """Read an entry of `Standing.memory`.

    Args:
        standing: The match between hands.
        name: The entry's name.
        default: Its value if it was never written: a number, or a tuple of them.
        span: The range of each number.

    Raises:
        InvalidDeal: The entry is not of the default's kind and length, or is out of range.

    Example:
        >>> standing = Standing((0, 0), memory={"pot": 28})
        >>> recall(standing, "pot", 0), recall(standing, "zeros", (0, 0))
        (28, (0, 0))
    """
    value = standing.memory.get(name, default)
    numbers, usual = (each if isinstance(each, tuple) else (each,) for each in (value, default))
    if (
        isinstance(value, type(default))
        and len(numbers) == len(usual)
        and all(span[0] <= n <= span[1] for n in numbers)
    ):
        return value
    what = f"{counted(len(usual), 'number')} in a tuple" if isinstance(default, tuple) else "a number"
    message = f"the standing's memory of {shown(name)} must be {what}, from {span.low} to {span.high:,}, not {value}"
    raise InvalidDeal(message, code="invalid_standing", field="memory")


def remembered(standing: Standing, entries: object, part: Part, method: str) -> Standing:
    """Write a part's entries in a standing's memory."""
    if not isinstance(entries, Mapping):
        raise wrong_part(part, f".{method} must give a mapping from names to whole numbers, not {shown(entries)}")
    memory = {name: value for name, value in {**standing.memory, **entries}.items() if value is not None}
    try:
        return attrs.evolve(standing, memory=memory)
    except InvalidDeal as fault:
        raise wrong_part(part, f".{method} must give entries that a standing can hold, but {fault}") from None
