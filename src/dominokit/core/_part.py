"""What all parts share, and the checks on the parts that users write."""

from collections.abc import Callable, Iterable
from types import MemberDescriptorType
from typing import ClassVar

import attrs

from dominokit.core._errors import InvalidRules
from dominokit.core._options import check_fields
from dominokit.core.text._wording import listed, shown


class Part:
    """A frozen attrs value whose fields are checked against their annotations."""

    __slots__ = ()

    _assigned: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, **keywords: object) -> None:
        super().__init_subclass__(**keywords)
        # attrs builds a class a second time, without any plain value that has a field's name. So they are noted now.
        if "_assigned" not in vars(cls):
            cls._assigned = tuple(
                name
                for name, value in vars(cls).items()
                if not name.startswith("_") and not isinstance(value, MemberDescriptorType)
            )

    def __attrs_post_init__(self) -> None:
        check_fields(self)


@attrs.frozen
class Credit:
    """Points that a part gives. Each becomes a `Scored` event.

    Attributes:
        seat: Any seat of the side that gets them.
        points: How many. A settlement's may be below 0.
        reason: The event's `reason`.
    """

    seat: int
    points: int
    reason: str


def is_built_in(kind: type) -> bool:
    """Say whether a class is one of dominokit's own."""
    return kind.__module__.startswith("dominokit.")


def overrides(part: Part, base: type[Part], *methods: str) -> bool:
    """Say whether a part has its own form of any of a base's methods."""
    return any(getattr(type(part), method) is not getattr(base, method) for method in methods)


def check_heeded(part: Part, *, may_add: bool) -> None:
    """Refuse a user's part that says something which the engine would not read.

    With `may_add`, it may have names of its own for its methods to use.
    """
    kind = type(part)
    if kind.__hash__ is None:
        raise wrong_part(part, "must be hashable; use @attrs.frozen")
    base = next(parent for parent in kind.__mro__ if is_built_in(parent))
    fields = attrs.fields_dict(base) if attrs.has(base) else {}
    for own in kind.__mro__[: kind.__mro__.index(base)]:
        declared = [field.name for field in vars(own).get("__attrs_attrs__", ()) if not field.inherited]
        for name in (*vars(own).get("_assigned", ()), *declared):
            if name in fields and name not in declared:
                how = f"pass it as an argument, as in {base.__name__}({name}=...)"
                raise wrong_part(part, f"sets {name} on the class, where it would be ignored; {how}")
            if not may_add and not hasattr(base, name):
                known = [member for member in dir(base) if not member.startswith("_")]
                how = f"a {base.__name__} has {listed(known, 'and') or 'nothing to change'}"
                raise wrong_part(part, f"adds {name}, which the engine would ignore; {how}")


def wrong_part(part: object, fault: str) -> InvalidRules:
    """Refuse a part by name."""
    name = type(part).__name__
    return InvalidRules(f"{name}{'' if fault.startswith('.') else ' '}{fault}", code="invalid_part", part=name)


def ask(method: Callable[..., object], *arguments: object) -> object:
    """Call a part's method. Compiled code would hold the answer to its annotation, before it could be checked."""
    return method(*arguments)


def checked_amount(answer: object, part: object, method: str, may_be_negative: bool = False) -> int:
    """Return the points that a part's method gave, or refuse them."""
    if not isinstance(answer, int) or (answer < 0 and not may_be_negative):
        floor = "" if may_be_negative else ", 0 or more"
        raise wrong_part(part, f".{method} must give whole numbers{floor}, not {shown(answer)}")
    return int(answer)


def checked_seat(answer: object, part: object, method: str, players: int) -> int:
    """Return the seat that a part's method gave, or refuse it."""
    if not isinstance(answer, int) or not 0 <= answer < players:
        raise wrong_part(part, f".{method} must give seats from 0 to {players - 1}, not {shown(answer)}")
    return int(answer)


def checked_credits(answer: object, part: object, method: str, players: int, may_be_negative: bool) -> list[Credit]:
    """Return the credits that a part's method gave, or refuse them."""
    credits = []
    for credit in answer if isinstance(answer, Iterable) else [answer]:
        if not isinstance(credit, Credit) or not isinstance(credit.reason, str):
            raise wrong_part(part, f".{method} must yield Credit(seat, points, reason), not {shown(credit)}")
        checked_seat(credit.seat, part, method, players)
        checked_amount(credit.points, part, method, may_be_negative)
        credits.append(credit)
    return credits
