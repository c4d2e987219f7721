"""What all parts share, and the checks on the parts that users write."""

import dis
from collections.abc import Callable, Iterable
from itertools import pairwise
from types import CodeType, FunctionType, MemberDescriptorType
from typing import Any, ClassVar, TypeVar

import attrs

from dominokit.core._errors import InvalidRules
from dominokit.core._options import check_fields
from dominokit.core.text._wording import listed, shown

R = TypeVar("R")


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

    Example:
        >>> @attrs.frozen
        ... class PassesCost(Scoring):
        ...     def credit_turn(self, turn):
        ...         if turn.tile is None:
        ...             yield Credit(seat=(turn.seat + 1) % 2, points=20, reason="pass")
    """

    seat: int
    points: int
    reason: str


def overrides(part: Part, base: type[Part], *methods: str) -> bool:
    """Say whether a part has its own form of any of a base's methods."""
    return any(getattr(type(part), method) is not getattr(base, method) for method in methods)


def guarantees_of(part: Part, base: Any) -> Any:
    """Return what a part guarantees. A class that changes one of its base's rules inherits no guarantees."""
    rules = {name for name, value in vars(base).items() if isinstance(value, FunctionType) and name[0] != "_"}
    owner = next(kind for kind in type(part).__mro__ if rules & vars(kind).keys())
    answer = vars(owner).get("guarantees", base.guarantees)(part)
    if not isinstance(answer, expected := type(base.guarantees(part))):
        raise wrong_part(part, f".guarantees must give a {expected.__name__}, not {shown(answer)}")
    return answer


def check_heeded(part: Part, family: type[Part] = Part, *, may_add: bool = False) -> None:
    """Refuse a part that says something which nothing would read.

    The kinds of part are the classes just below `family`. Without `may_add`, a class that changes no method may add
    only names that the methods it inherits use.
    """
    if type(part).__hash__ is None:
        raise wrong_part(part, "must be hashable; use @attrs.frozen")
    classes = type(part).__mro__
    for at, own in enumerate(classes[: classes.index(family) - 1]):
        parents = classes[at + 1 :]
        base = next(parent for parent in parents if issubclass(parent, Part))
        fields = attrs.fields_dict(base) if attrs.has(base) else {}
        declared = [field.name for field in vars(own).get("__attrs_attrs__", ()) if not field.inherited]
        names = (*vars(own).get("_assigned", ()), *declared)
        may_add = may_add or not issubclass(own, Part) or any(callable(getattr(base, name, None)) for name in names)
        for name in names:
            if name in fields and name not in declared:
                how = f"pass it as an argument, as in {base.__name__}({name}=...)"
                raise wrong_part(part, f"sets {name} on the class, where it would be ignored; {how}")
            if not (may_add or hasattr(base, name) or any(_uses(parent, name) for parent in classes)):
                methods = [member for member in dir(base) if not member.startswith("_") and member not in fields]
                known = f"{listed(sorted(fields), 'and') or 'no fields'}, and can define {listed(methods)}"
                raise wrong_part(part, f"adds {name}, which the engine would ignore; a {base.__name__} has {known}")


def _uses(holder: object, name: str) -> bool:
    """Say whether a class's methods, or a piece of their code, read `self.<name>`."""
    if isinstance(holder, type):
        methods = [getattr(member, "fget", member) for key, member in vars(holder).items() if not key.startswith("__")]
        return any(_uses(getattr(method, "__code__", None), name) for method in methods)
    return isinstance(holder, CodeType) and (
        any("self" in one.argrepr and then.argval == name for one, then in pairwise(dis.get_instructions(holder)))
        or any(_uses(constant, name) for constant in holder.co_consts)
    )


def checked_rules(game: Any, kind: type[R]) -> R:
    """Return the rules that a game picks, if they suit it and it has a name of its own."""
    rules, cls = game.rules(), type(game).__name__
    # Under an inherited name, a record of other rules would load as the parent's game.
    newest = next(vars(base) for base in type(game).__mro__ if {"name", "rules"} & vars(base).keys())
    if "name" not in newest or not isinstance(game.name, str):
        raise InvalidRules(f"{cls} needs a name of its own, as in: name = 'my-game'", code="invalid_game", game=cls)
    if not isinstance(rules, kind) or getattr(rules, "players", None) != game.players:
        message = f"{cls}.rules() must return a {kind.__name__} with players=self.players, not {shown(rules)}"
        raise InvalidRules(message, code="invalid_game", game=cls)
    return rules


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
