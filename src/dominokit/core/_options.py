"""Options are attrs fields, and their annotations say what they accept."""

from __future__ import annotations

import contextlib
import types
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import attrs

from dominokit.core._annotations import declared_in, resolved
from dominokit.core._checks import MAX_PIP, MAX_ROUNDS, MAX_SCORE, MAX_TARGET, MAX_TILES, as_whole, whole
from dominokit.core._errors import InvalidRules, detailed
from dominokit.core.text._wording import listed, shown, suggestion


class Span(NamedTuple):
    """The range of a variant's option that is a number. Give it in `Annotated`, and the game checks it.

    Attributes:
        low: The least that the option may be.
        high: The most.

    Example:
        >>> from typing import Annotated
        >>> @attrs.frozen(kw_only=True)
        ... class House(Block):
        ...     bonus: Annotated[int, Span(0, 50)] = 10
    """

    low: int
    high: int


TwoToFour = Annotated[int, Span(2, 4)]
"""The type of an option, usually `players`, that is from 2 to 4."""
TwoToEight = Annotated[int, Span(2, 8)]
"""The type of an option, usually `players`, that is from 2 to 8."""
MaxPip = Annotated[int, Span(3, MAX_PIP)]
"""The type of an option that picks the set by its highest number, from 3 to 18."""
HandSize = Annotated[int, Span(1, MAX_TILES)]
"""The type of an option that says how many tiles each seat is dealt."""
Reserve = Annotated[int, Span(0, MAX_TILES)]
"""The type of an option that says how many tiles of the boneyard may never be drawn."""
TargetPoints = Annotated[int, Span(1, MAX_TARGET)]
"""The type of an option that gives the total which ends a match, from 1 to 100,000."""
RoundCount = Annotated[int, Span(1, MAX_ROUNDS)]
"""The type of an option that gives the number of hands in a match, from 1 to 2,000."""
Points = Annotated[int, Span(0, MAX_TARGET)]
"""The type of an option that gives some points, from 0 to 100,000."""


@lru_cache(maxsize=256)
def option_types(cls: type) -> dict[str, Any]:
    """Return the annotation of each option of an attrs class, in order."""
    return {field.name: _resolved(cls, field) for field in attrs.fields(cls) if field.init}


def _resolved(cls: type, field: attrs.Attribute[Any]) -> Any:
    owner = next((base for base in cls.__mro__ if field.name in declared_in(base)), cls)
    return Any if field.type is None else resolved(field.type, owner)


def accepted(hint: object) -> str:
    """Say in words what an annotation accepts."""
    if span := span_of(hint):
        return str(span.low) if span.low == span.high else f"{span.low} to {span.high}"
    if get_origin(hint) is Literal:
        return listed(map(repr, get_args(hint)))
    if len(members(hint)) > 1:
        return " or ".join(map(accepted, get_args(hint)))
    words: dict[object, str] = {bool: "True or False", int: "a whole number", str: "text", type(None): "None"}
    return words.get(hint, f"a {getattr(hint, '__name__', 'value')}")


def span_of(hint: object) -> Span | None:
    """Return the range that an annotation gives a number."""
    notes = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    return next((note for note in notes if isinstance(note, Span)), None)


def members(hint: object) -> tuple[object, ...]:
    """List the types that an annotation allows."""
    return get_args(hint) if get_origin(hint) in (Union, types.UnionType) else (hint,)


def choices_of(hint: object) -> tuple[object, ...] | None:
    """List every value that an annotation allows, if it names them."""
    if len(members(hint)) > 1:
        each = [choices_of(member) for member in members(hint)]
        return None if None in each else tuple(choice for choices in each for choice in choices or ())
    if get_origin(hint) is Literal:
        return get_args(hint)
    return (False, True) if hint is bool else (None,) if hint is type(None) else None


def checked_option(name: str, value: object, hint: object) -> Any:
    """Return an option's value if its annotation accepts it."""

    def refusal(message: str) -> InvalidRules:
        return InvalidRules(message, code="invalid_option", option=name, value=value)

    if span := Span(-MAX_SCORE, MAX_SCORE) if hint is int else span_of(hint):
        return whole(value, name, span.low, span.high, refusal)
    if get_origin(hint) is Literal:
        plain = value if (number := as_whole(value)) is None else number
        for choice in get_args(hint):
            alike = isinstance(plain, type(choice)) and isinstance(plain, bool) == isinstance(choice, bool)
            if alike and plain == choice:
                return choice
    elif len(members(hint)) > 1:
        for member in members(hint):
            with contextlib.suppress(InvalidRules):
                return checked_option(name, value, member)
    elif hint is Any or get_origin(hint) is not None or not isinstance(hint, type) or isinstance(value, hint):
        return value
    choices = choices_of(hint)
    near = suggestion(value, [choice for choice in choices or () if isinstance(choice, str)])
    raise detailed(refusal(f"{name} must be {accepted(hint)}, not {shown(value)}{near}"), choices=choices)


def clash(message: str, *options: str) -> InvalidRules:
    """Refuse options that cannot work together. The message gives a way out."""
    return InvalidRules(message, code="options_clash", options=options)


def check_given(cls: type, owner: str, options: Mapping[str, object]) -> None:
    """Refuse unknown options and wrong values, before any default is worked out from them."""
    hints = option_types(cls)
    for name, value in options.items():
        if name not in hints:
            known = listed(hints, "and", most=40)
            message = f"{owner} has no option {shown(name)}{suggestion(name, hints)}; it has {known}"
            raise InvalidRules(message, code="unknown_option", option=name, choices=hints.keys())
        checked_option(name, value, hints[name])


def check_fields(value: object) -> None:
    """Check each field of a frozen attrs value, and store it in its plain form."""
    for name, hint in option_types(type(value)).items():  # type: ignore[arg-type]
        object.__setattr__(value, name, checked_option(name, getattr(value, name), hint))
