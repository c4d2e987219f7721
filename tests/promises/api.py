"""The public API as lines of text. Each line of api.txt is a promise.

    python tests/promises/api.py           adds what is new, and takes nothing away
    python tests/promises/api.py --break   also drops what is gone, which calls for a new major version

An optional parameter has a line of its own, so adding one at the end breaks no promise. Nor does a union or an
option that gains a word, a member that moves to a public base, a result of `Any` that becomes more exact, or a
command's argument that becomes optional.
"""

import argparse
import builtins
import hashlib
import importlib
import inspect
import re
import sys
import types
from pathlib import Path
from typing import Annotated, ForwardRef, Literal, Union, get_args, get_origin
from unittest import mock

import attrs
import numpy as np

import dominokit
from dominokit import cli, game_names, make_game
from dominokit.games import _registry

SNAPSHOT = Path(__file__).with_name("api.txt")
PACKAGES = ("layout", "tricks", "bots", "analysis", "render", "testing", "adapters")
PACKAGES += ("adapters.batch", "adapters.openspiel", "adapters.pettingzoo")
MODULES = ("dominokit", *(f"dominokit.{name}" for name in PACKAGES))
NOT_BUILT_BY_USERS = {"Match", "Position", "Tracker", "LayoutState", "TrickState", "SolitaireState"}
WORD = r"(?:'[^']*'|[\w.]+)"
UNION = re.compile(rf"{WORD}(?: \| {WORD})*")
SPECIAL_METHODS = {"__call__", "__iter__", "__len__", "__getitem__", "_repr_svg_"}


class Names(dict):
    """A module's names, with a stand-in for each that only type checkers import."""

    def __missing__(self, name):
        stand_in = type(name, (), {"__class_getitem__": classmethod(types.GenericAlias)})
        return np if name == "np" else getattr(builtins, name, stand_in)


def spelt(hint, home):
    """Write an annotation with its aliases expanded, alike on every Python."""
    if isinstance(hint, str | ForwardRef):
        return spelt(eval(getattr(hint, "__forward_arg__", hint), {}, Names(vars(sys.modules[home]))), home)
    origin, arguments = get_origin(hint), get_args(hint)
    if origin is Literal:
        return " | ".join(map(repr, arguments))
    if origin is Annotated:
        return f"{spelt(arguments[0], home)} in {tuple(arguments[1])}"
    if origin in (Union, types.UnionType):
        return " | ".join(spelt(member, home) for member in arguments)
    if origin or isinstance(hint, list):
        inner = ", ".join(spelt(item, home) for item in (arguments if origin else hint))
        return f"{origin.__name__ if origin else ''}[{inner}]"
    if parameters := getattr(hint, "__parameters__", ()):  # A bare generic class, which takes its defaults.
        return f"{hint.__name__}[{', '.join(['Any'] * len(parameters))}]"
    return {None: "None", type(None): "None", ...: "..."}.get(hint) or hint.__name__


def call_lines(name, function, typed=True):
    """Yield what a call needs and gives, and then each optional parameter."""
    signature, needed = inspect.signature(function), []
    given = [parameter for parameter in signature.parameters.values() if parameter.name not in ("self", "cls")]
    for at, parameter in enumerate(given):
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
        text = ("keyword " if parameter.kind == parameter.KEYWORD_ONLY else stars) + parameter.name
        if typed and parameter.annotation is not parameter.empty:
            text += f": {spelt(parameter.annotation, function.__module__)}"
        if parameter.default is parameter.empty:
            needed.append(text)
        else:
            place = "" if parameter.kind == parameter.KEYWORD_ONLY else f"argument {at + 1} "
            yield f"{name} takes {place}{text} = {parameter.default!r}"
    returned = (
        "" if function.__name__ == "__init__" else f" -> {spelt(signature.return_annotation, function.__module__)}"
    )
    yield f"{name}({', '.join(needed)}){returned}"


def member_lines(name, kind, owner):
    """Yield the public members that a class has from itself or from one private base."""
    fields = attrs.fields_dict(kind) if attrs.has(kind) else {}
    for member, hint in inspect.get_annotations(owner).items():
        overridden = member in fields and fields[member].type != hint
        if not member.startswith("_") and not overridden:
            yield f"{name}.{member}: {spelt(hint, owner.__module__)}"
    for member, value in vars(owner).items():
        if (member.startswith("_") and member not in SPECIAL_METHODS) or inspect.getattr_static(
            kind, member
        ) is not value:
            continue
        if isinstance(value, property):
            yield f"{name}.{member}: {spelt(inspect.signature(value.fget).return_annotation, owner.__module__)}"
        elif inspect.isfunction(function := getattr(value, "__func__", value)):
            yield from call_lines(f"{name}.{member}", function)
        elif isinstance(value, str | int):
            yield f"{name}.{member} = {value!r}"
    if not attrs.has(owner) and inspect.isfunction(vars(owner).get("__init__")):
        source = inspect.getsource(owner.__init__)
        yield from (f"{name}.{member}" for member in re.findall(r"self\.([a-z]\w*)(?::.*)? = ", source))


def class_lines(name, kind, public):
    bases = [base for base in kind.__mro__[1:-1] if base in public or base.__module__ == "builtins"]
    yield f"{name} is a class"
    yield from (f"{name} is a {base.__name__}" for base in bases if base not in (Exception, BaseException))
    inherited = {ancestor for base in bases for ancestor in base.__mro__}
    for owner in kind.__mro__:
        if owner not in inherited and owner.__module__.startswith("dominokit"):
            yield from member_lines(name, kind, owner)
    if inspect.isfunction(kind.__init__) and kind.__name__ not in NOT_BUILT_BY_USERS and not _is_protocol(kind):
        # The types of an attrs class's arguments are those of its fields.
        yield from call_lines(name, kind.__init__, typed=not attrs.has(kind))


def _is_protocol(kind):
    return getattr(kind, "_is_protocol", False)


def module_lines(*modules):
    values = {(module.__name__, name): getattr(module, name) for module in modules for name in module.__all__}
    public = {value for value in values.values() if isinstance(value, type)}
    for (home, short), value in values.items():
        name = f"{home}.{short}"
        if get_origin(value):
            yield f"{name} = {spelt(value, home)}"
        elif isinstance(value, type):
            yield from class_lines(name, value, public)
        elif callable(value):
            yield from call_lines(name, inspect.unwrap(value))
        else:
            yield f"{name}: {type(value).__name__}"


def game_lines():
    for name in set(game_names()) - set(_registry._registered):  # Other tests register games of their own.
        game = make_game(name)
        yield from (f"game {name} has {option} = {value!r}" for option, value in game.options.items())
        digest = hashlib.sha256(",".join(map(str, game.all_moves)).encode()).hexdigest()[:12]
        yield f"game {name} has {len(game.all_moves)} action ids, with digest {digest}"


def parser_lines(parser):
    yield f"command {parser.prog}"
    for at, action in enumerate(action for action in parser._actions if not action.option_strings):
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from parser_lines(command)
        else:
            yield f"command {parser.prog} takes argument {at + 1} {action.dest} ({action.nargs or 1})"
    for action in parser._actions:
        value = "" if action.nargs == 0 else f" VALUE ({action.nargs or 1}), by default {action.default!r}"
        yield from (f"command {parser.prog} takes {flag}{value}" for flag in action.option_strings if flag != "-h")


def command_lines():
    with mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit) as parse:
        cli.main(["games"])
    return parser_lines(parse.call_args.args[0])


def offered():
    """Return a line for everything that is public now."""
    return {*module_lines(*map(importlib.import_module, MODULES)), *game_lines(), *command_lines()}


def promised():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


def broken(before, now):
    """List the promised lines that no line offered now keeps."""
    bases = [line.split(" is a ") for line in now if " is a " in line and not line.endswith(" is a class")]
    inherited = {
        name + line.split(f".{base}", 1)[1]
        for name, base in bases
        for line in now
        if re.match(rf"[\w.]+\.{base}\.", line)
    }
    parents = {(name.rpartition(".")[2], base) for name, base in bases}
    alike = {}
    for line in now | inherited:
        alike.setdefault(UNION.sub("#", line), []).append(line)
    return sorted(
        line
        for line in before - now
        if not any(widens(line, other, parents) for other in alike.get(UNION.sub("#", line), ()))
        and not is_derived_default(line, now)
        and not takes_more(line, now)
    )


def widens(old, new, parents):
    """Say whether each union of a line takes all that it took."""
    results_from = old.find(" -> ") if " -> " in old else len(old)
    return all(
        word in (words := now[0].split(" | "))
        or any((word, base) in parents for base in words)
        or (word == "Any" and was.start() > results_from)
        for was, now in zip(UNION.finditer(old), UNION.finditer(new), strict=True)
        for word in was[0].split(" | ")
    )


def takes_more(line, now):
    """Say whether a command's argument has become optional, or a generic parameter has gained another type."""
    if line.startswith("command "):
        return re.sub(r"\(\+\)$", "(*)", re.sub(r"\(1\)$", "(?)", line)) in now
    call, arrow, result = line.partition(" -> ")
    wider = re.escape(call).replace(r"\]", rf"\](?: \| {WORD}(?:\[[^]]*\])?)*") + re.escape(arrow + result)
    return bool(arrow) and any(re.fullmatch(wider, other) for other in now)


def is_derived_default(line, now):
    """Say whether a game's default has come to follow another option, and is still the same when none is given."""
    found = re.fullmatch(r"(dominokit\.(\w+) takes keyword (\w+)) = (.*)", line)
    if not found or f"{found[1]} = NOTHING" not in now:
        return False
    return repr(getattr(getattr(dominokit, found[2])(), found[3])) == found[4]


if __name__ == "__main__":
    before, now = promised(), offered()
    kept = now if sys.argv[1:] == ["--break"] else before | now
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(kept)), encoding="utf-8", newline="\n")
    print(f"{len(kept - before)} promises added, {len(before - kept)} dropped")
    sys.exit("\n".join(f"broken: {line}" for line in broken(kept, now)) or 0)
