"""Reading the annotations of users' classes and functions, alike on every Python.

One that cannot be resolved, such as a name that is imported under `TYPE_CHECKING`, is read as `Any`.
"""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Mapping
from functools import reduce
from operator import or_
from types import SimpleNamespace, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from dominokit.core._checks import MAX_NESTING

if sys.version_info >= (3, 14):  # Annotations are evaluated when they are read, unless this format is asked for.
    from annotationlib import Format, get_annotations

    def declared_in(owner: type) -> Mapping[str, object]:
        """Return the annotations in a class's own body, unresolved."""
        return get_annotations(owner, format=Format.FORWARDREF)

    def _signature(function: Callable[..., object]) -> inspect.Signature:
        return inspect.signature(function, annotation_format=Format.FORWARDREF)

else:
    declared_in = inspect.get_annotations
    _signature = inspect.signature


def resolved(hint: object, owner: object) -> Any:
    """Return what one annotation of a class or function means, with each `type` alias replaced by its value."""
    module = sys.modules.get(getattr(owner, "__module__", ""))
    names = getattr(owner, "__globals__", None) or getattr(module, "__dict__", {})
    try:
        alone = SimpleNamespace(__annotations__={"hint": hint})
        return _without_aliases(get_type_hints(alone, names, include_extras=True)["hint"], 0)
    except (NameError, AttributeError, TypeError, SyntaxError):
        return Any


def _without_aliases(hint: Any, depth: int) -> Any:
    origin, arguments = get_origin(hint), get_args(hint)
    if depth > MAX_NESTING:  # An alias that names itself.
        return Any
    if type(hint).__name__ == "TypeAliasType":  # That of `typing`, or of `typing_extensions`.
        return _without_aliases(hint.__value__, depth + 1)
    if origin in (Union, UnionType):
        return reduce(or_, [_without_aliases(member, depth + 1) for member in arguments])
    if origin is Annotated:
        return Annotated[(_without_aliases(arguments[0], depth + 1), *arguments[1:])]
    if origin is Literal:
        return Literal[tuple([_without_aliases(choice, depth + 1) for choice in arguments])]
    return hint


def signature_of(function: Callable[..., object]) -> inspect.Signature:
    """Return the signature of a function or class, with its parameters' annotations `resolved`.

    Raises:
        ValueError, TypeError: It has no signature, as for `inspect.signature`.
    """
    signature, owner = _signature(function), inspect.unwrap(getattr(function, "func", function))
    parameters = [
        each if each.annotation is each.empty else each.replace(annotation=resolved(each.annotation, owner))
        for each in signature.parameters.values()
    ]
    return signature.replace(parameters=parameters)
