"""Pydantic's hooks, through the wire format. They give plain dictionaries, so pydantic is never imported."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from typing_extensions import is_protocol

from dominokit.core._errors import DominoError
from dominokit.core.text._wording import shown


@cache
def _definitions() -> dict[str, Any]:
    from importlib.resources import files

    definitions: dict[str, Any] = json.loads((files("dominokit") / "schemas/wire.schema.json").read_bytes())["$defs"]
    return definitions


def _inlined(schema: Any, for_input: bool) -> Any:
    """Copy a schema with each reference written out, since pydantic resolves only its own."""
    if isinstance(schema, list):
        return [_inlined(item, for_input) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        return _inlined(_definitions()[schema["$ref"].rpartition("/")[2]], for_input)
    copied = {key: _inlined(value, for_input) for key, value in schema.items()}
    if for_input and "required" in copied and "code" not in copied["required"]:  # Only an error's text is read.
        copied["required"] = [name for name in copied["required"] if name != "text"]
    return copied


def add_hooks(
    kind: Any,
    definition: str,
    read: Callable[[Any], object],
    write: Callable[[Any], object],
    *,
    inherited: bool = False,
) -> None:
    """Let a class be the type of a pydantic field.

    Args:
        kind: The class. It may be a protocol.
        definition: Its name in the wire format's schema.
        read: Makes a value from its data.
        write: Makes the data.
        inherited: Its subclasses are served too. Otherwise pydantic treats them as it would without the hooks.
    """

    def core_schema(cls: type, source: object, handler: Any) -> Any:
        def validated(given: object) -> object:
            try:
                value = given if isinstance(given, cls) else read(given)
            except DominoError as error:  # FastAPI sends an error's attributes, and these need not be plain data.
                raise ValueError(str(error)) from None
            if not isinstance(value, cls):
                raise ValueError(f"{shown(given)} is no {cls.__name__}")
            return value

        if cls is not kind and not inherited:
            return handler(source)
        return {
            "type": "function-plain",
            "function": {"type": "no-info", "function": validated},
            "serialization": {"type": "function-plain", "function": write},
            "ref": f"{cls.__module__}.{cls.__name__}:{id(cls)}",
        }

    def json_schema(cls: type, schema: object, handler: Any) -> Any:
        if cls is not kind and not inherited:
            return handler(schema)
        return _inlined(_definitions()[definition], handler.mode == "validation")

    hooks = {"__get_pydantic_core_schema__": core_schema, "__get_pydantic_json_schema__": json_schema}
    if is_protocol(kind):  # On the protocol itself they would be members, which every game needs.
        kind.__class__ = type(f"{kind.__name__}Type", (type(kind),), hooks)
    else:
        for name, hook in hooks.items():
            setattr(kind, name, classmethod(hook))
