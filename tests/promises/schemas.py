"""Write the JSON Schemas and TypeScript types that ship in the package.

The wire format's schema comes from the classes that are sent, and the types come from that schema.
"""

import inspect
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, get_args, get_origin

import dominokit.analysis  # noqa: F401 (its values, and the bots', are sent too)
from dominokit import Event, Tile
from dominokit.core._checks import MAX_COMMENT, MAX_MEMORY_NAMES, MAX_NAME, MAX_PIP, MAX_TAG_TEXT, MAX_TAGS
from dominokit.core._errors import LARGEST_NUMBER
from dominokit.core._game import BaseView
from dominokit.core._moves import AnyMove
from dominokit.core._options import members
from dominokit.core._seats import Spectator
from dominokit.match._record import FORMAT, VERSION
from dominokit.match._to_data import ERRORS, SPARSE
from dominokit.match._wire import GAME_KINDS, KINDS, field_types

FOLDER = Path(__file__).resolve().parents[2] / "src" / "dominokit" / "schemas"
DIALECT = "https://json-schema.org/draft/2020-12/schema"
PIP = f"(?:[0-9]|1[0-{MAX_PIP - 10}])"
TILE = f"{PIP}-{PIP}"
TEXT, NULL, COUNT = {"type": "string"}, {"type": "null"}, {"type": "integer", "minimum": 0}


def ref(name):
    return {"$ref": f"#/$defs/{name}"}


def list_of(item, **more):
    return {"type": "array", "items": item, **more}


def either(*choices):
    flat = [one for choice in choices for one in choice.get("anyOf", [choice])]
    return flat[0] if len(flat) == 1 else {"anyOf": flat}


def having(description, optional=(), **fields):
    return {
        "description": description,
        "type": "object",
        "properties": fields,
        "required": [name for name in fields if name not in optional],
        "additionalProperties": False,
    }


GAME = having(
    "What make_game(name, **options) rebuilds. `built_in` marks a game whose name a program's own may also have.",
    ["built_in"],
    name=TEXT,
    options={"type": "object"},
    built_in={"const": True},
)
PLAIN = {
    int: ref("Integer"),
    float: {"type": "number"},
    bool: {"type": "boolean"},
    str: TEXT,
    type(None): NULL,
    Spectator: {"const": "spectator"},
    Tile: ref("Tile"),
    **dict.fromkeys(GAME_KINDS, ref("Game")),
}


def of_type(hint):
    if len(members(hint)) > 1:
        return either(*map(of_type, members(hint)))
    if get_origin(hint) is Literal:
        return {"enum": list(get_args(hint))}
    if get_origin(hint) is Mapping:
        return {"type": "object", "additionalProperties": of_type(get_args(hint)[1])}
    if get_origin(hint) is not tuple:
        return PLAIN.get(hint) or ref(KINDS[hint.__name__].__name__)
    items = get_args(hint)
    if items[-1] is ...:
        return list_of(of_type(items[0]))
    # `items` applies to nothing here. It is for tools that do not know `prefixItems`.
    each = [*map(of_type, items)]
    return list_of(either(*each), prefixItems=each, minItems=len(items), maxItems=len(items))


def of_class(kind):
    fields = {name: of_type(hint) for name, hint in field_types(kind).items()}
    text = {"text": TEXT} if issubclass(kind, AnyMove | Event) else {}
    summary = " ".join(inspect.getdoc(kind).split("\n\n")[0].split())
    return having(summary, SPARSE, type={"const": kind.__name__}, **fields, **text)


def wire():
    families = {"View": BaseView, "Move": AnyMove, "Event": Event}
    parts = sorted(name for name, kind in KINDS.items() if not issubclass(kind, tuple(families.values())))
    names = [*(name for name in KINDS if name not in parts), *parts]  # in one order, whatever was imported first
    error = having(
        "A refusal. All but `public` is for the mover alone.",
        type={"enum": list(ERRORS)},
        code=TEXT,
        details={"type": "object"},
        public=TEXT,
        text=TEXT,
    )

    return {
        "$schema": DIALECT,
        "title": "dominokit wire format",
        "description": "What to_data gives for a view, move, event, result or error, or for a list of them.",
        **either(ref("Value"), list_of(ref("Value"))),
        "$defs": {
            "Value": either(*map(ref, [*families, "DominoError", *parts])),
            **{
                family: either(*(ref(name) for name, kind in KINDS.items() if issubclass(kind, base)))
                for family, base in families.items()
            },
            "DominoError": error,
            "Integer": {"type": "integer", "minimum": -LARGEST_NUMBER, "maximum": LARGEST_NUMBER},
            "Tile": {"description": "High end first, as in 6-4.", **TEXT, "pattern": f"^{TILE}$"},
            "Position": {"description": "One line, as in: solitaire; row 3-3 1-1 5-3; boneyard 6-6 4-0", **TEXT},
            "Game": GAME,
            **{name: of_class(KINDS[name]) for name in names},
        },
    }


def record():
    seat, tiles = either(COUNT, NULL), {**TEXT, "pattern": f"^(?:{TILE}(?: {TILE})*)?$"}
    standing = having(
        "Where the match stood before its first hand.",
        ["carried", "memory"],
        scores=list_of({"type": "integer"}),
        hands_played=COUNT,
        leader=seat,
        winners=either(list_of(COUNT), NULL),
        carried=COUNT,
        memory={
            "type": "object",
            "additionalProperties": either({"type": "integer"}, list_of({"type": "integer"})),
            "maxProperties": MAX_MEMORY_NAMES,
        },
    )
    deal = having(
        "Tiles are separated by spaces. The boneyard is first drawn first; null means the rest, ascending.",
        hands=list_of(tiles),
        boneyard=either(tiles, NULL),
        leader=seat,
    )
    comments = {
        "description": "Remarks, each under the number of its move in the hand, from 1.",
        "type": "object",
        "propertyNames": {"pattern": "^[1-9][0-9]*$"},
        "additionalProperties": {**TEXT, "maxLength": MAX_COMMENT},
    }
    dealt = having(
        "One hand: its deal, and each move's text.", ["comments"], deal=deal, moves=list_of(TEXT), comments=comments
    )
    taken_up = having(
        "A first hand that began from a position, which is written without its game.",
        ["comments"],
        position=TEXT,
        moves=list_of(TEXT),
        comments=comments,
    )
    return {
        "$schema": DIALECT,
        "title": f"dominokit match record, format {VERSION}",
        **having(
            "What Match.to_json gives. It holds every secret of the match. A position stands for the standing.",
            ["names", "tags", "standing", "resigned", "log"],
            format={"const": FORMAT},
            version={"enum": [*range(1, VERSION + 1)]},
            game=GAME,
            names=either(list_of({**TEXT, "minLength": 1, "maxLength": MAX_NAME}), NULL),
            tags={
                "type": "object",
                "additionalProperties": {**TEXT, "maxLength": MAX_TAG_TEXT},
                "maxProperties": MAX_TAGS,
            },
            seed={**TEXT, "pattern": "^-?[0-9]+$"},
            standing=standing,
            hands=list_of(dealt, prefixItems=[either(dealt, taken_up)], minItems=1),
            resigned=seat,
            log=list_of(TEXT, description="What was really seen, in a record that `dominokit track` saved."),
        ),
    }


def typescript(schema):
    """Write the TypeScript type of a schema."""
    if "$ref" in schema:
        return schema["$ref"].rpartition("/")[2]
    if "anyOf" in schema:
        return " | ".join(map(typescript, schema["anyOf"]))
    if "type" not in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(typescript, schema['prefixItems']))}]"
    if "items" in schema:
        item = typescript(schema["items"])
        return f"Array<{item}>" if " " in item else f"{item}[]"
    if "properties" in schema:
        fields = [
            f"  {name}{'' if name in schema['required'] else '?'}: {typescript(field)};\n"
            for name, field in schema["properties"].items()
        ]
        return "{\n" + "".join(fields) + "}"
    if "additionalProperties" in schema:
        return f"{{ [key: string]: {typescript(schema['additionalProperties'])} }}"
    return {"integer": "number", "object": "{ [key: string]: Json }"}.get(schema["type"], schema["type"])


def declarations():
    blocks = ["// What dominokit's to_data gives. Generated from wire.schema.json."]
    blocks.append("export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };")
    for name, schema in wire()["$defs"].items():
        comment = f"/** {schema['description']} */\n" if "description" in schema else ""
        if "properties" in schema:
            blocks.append(f"{comment}export interface {name} {typescript(schema)}")
        elif "anyOf" in schema:
            choices = "".join(f"\n  | {typescript(choice)}" for choice in schema["anyOf"])
            blocks.append(f"{comment}export type {name} ={choices};")
        else:
            blocks.append(f"{comment}export type {name} = {typescript(schema)};")
    return "\n\n".join(blocks)


SCHEMAS = {
    "wire.schema.json": lambda: _text(wire(), ""),
    "record.schema.json": lambda: _text(record(), ""),
    "wire.d.ts": declarations,
}


def text_of(name):
    return SCHEMAS[name]() + "\n"


def _text(value, indent):
    """Write a schema with a line for each field or choice."""
    flat, inner = json.dumps(value), indent + "  "
    if len(flat) < 100 or isinstance(value, str):
        return flat
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + _text(item, inner) for item in value) + f"\n{indent}]"
    lines = (f"{inner}{json.dumps(key)}: {_text(item, inner)}" for key, item in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


if __name__ == "__main__":
    for name in SCHEMAS:
        (FOLDER / name).write_text(text_of(name), encoding="utf-8", newline="\n")
