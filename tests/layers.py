"""Check the borders between the package's folders.

Imports point one way, make no circle and go in by a folder's door. No folder reads another's private attribute. The
core needs only what is always installed.
"""

import ast
import graphlib
import re
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "src" / "dominokit"
LAYERS = ["core", "hidden", "layout", "tricks", "solitaire", "games", "match", "tracking", "__init__"]
LAYERS += ["solving", "bots", "analysis", "render", "adapters", "cli", "testing", "__main__"]
CORE = LAYERS[: LAYERS.index("adapters")]
ALWAYS_THERE = {*sys.stdlib_module_names, "attrs", "typing_extensions"}
VIEW_TO_GAME = r"(dominokit\.\w+)\._(?:view|history) \1\._game"
EXCEPTIONS = {
    ("core/_game.py", "dominokit.render"),  # a view's notebook hook, when it is called
    ("core/_annotations.py", "annotationlib"),  # in the standard library from Python 3.14
    ("core/_native.py", "mypy_extensions"),  # seen only by mypy
    ("render/_png.py", "font_roboto"),  # the `png` extra, when a PNG is asked for
    ("render/_png.py", "resvg_py"),
}
NAMED_TUPLE_METHODS = {"_asdict", "_fields", "_replace"}


def layer_of(file):
    return file.split("/")[0].removesuffix(".py")


def is_private(name):
    return name.startswith("_") and not name.startswith("__") and name not in NAMED_TUPLE_METHODS


def imports(tree):
    """Yield each module that is imported, anywhere in a file. A private name counts as a module of its own."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            for alias in node.names:
                is_module = is_private(alias.name) or (module == "dominokit" and alias.name in LAYERS)
                yield f"{module}.{alias.name}" if is_module else module


def is_door(module):
    """Say whether other folders may import a module: a public one, a `_door`, or any of the core's vocabulary."""
    _, folder, *inside = module.split(".")
    if folder == "core":
        return PACKAGE.joinpath(folder, *inside).with_suffix(".py").exists()
    return inside == ["_door"] or not any(map(is_private, inside))


def import_faults(file, source):
    """Yield what is wrong with the imports of one file, named by its path inside the package."""
    layer = layer_of(file)
    if layer not in LAYERS:
        yield f"{file} is in no layer"
        return
    for module in dict.fromkeys(imports(ast.parse(source))):
        package, target = [*module.split("."), "__init__"][:2]
        if (file, module) in EXCEPTIONS:
            continue
        if not package:
            yield f"{file} has a relative import"
        elif package != "dominokit":
            if layer in CORE and package not in ALWAYS_THERE:
                yield f"{file} imports {module}, which is not always installed"
        elif LAYERS.index(target) > LAYERS.index(layer):
            yield f"{file} imports {module}, from a later layer"
        elif target not in (layer, "__init__") and not is_door(module):
            yield f"{file} imports {module}, past the door of {target}"


def private_members(source):
    """Yield the name of each class in a file, with each private member that it defines."""
    for owner in ast.walk(ast.parse(source)):
        if isinstance(owner, ast.ClassDef):
            names = [node.name for node in owner.body if isinstance(node, ast.FunctionDef)]
            for node in ast.walk(owner):
                if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Store):
                    names.append(node.id if isinstance(node, ast.Name) else node.attr)
                elif isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__slots__":
                    names += ast.literal_eval(node.value)
            yield from ((owner.name, name) for name in names if is_private(name))


def private_reads(source):
    """Yield the line and name of each private attribute that is reached through anything but `self`."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(owner, name) | ast.Call(
                ast.Name("getattr" | "hasattr"), [owner, ast.Constant(name), *_]
            ):
                if is_private(name) and ast.unparse(owner) not in ("self", "cls", "super()"):
                    yield node.lineno, name


def attribute_faults(files):
    """Yield each read of a private attribute that belongs to another folder.

    This goes by names, not types. So a folder may read a name only if one of its own classes has it, and never one
    that a game or a tile has, since those are passed everywhere.
    """
    members = {(layer_of(file), *member) for file, source in files.items() for member in private_members(source)}
    own = {(layer, name) for layer, _, name in members}
    cores = {name for _, owner, name in members if owner in ("BaseGame", "Tile")}
    for file, source in files.items():
        layer = layer_of(file)
        for line, name in private_reads(source):
            if layer != "core" and ((layer, name) not in own or name in cores):
                yield f"{file}:{line} reads {name}, which is private to another folder"


def circles(files):
    """Yield a circle of imports among private modules, if there is one. Only a view may name its game."""
    sources = {f"dominokit.{file.removesuffix('.py').replace('/', '.')}": source for file, source in files.items()}
    needs = {
        module: {other for other in imports(ast.parse(source)) if not re.fullmatch(VIEW_TO_GAME, f"{module} {other}")}
        for module, source in sources.items()
    }
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as error:
        yield f"these import each other: {', '.join(error.args[1][1:])}"


if __name__ == "__main__":
    paths = sorted(PACKAGE.rglob("*.py"))
    files = {path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8") for path in paths}
    found = [fault for file, source in files.items() for fault in import_faults(file, source)]
    found += [*attribute_faults(files), *circles(files)]
    print("\n".join(found) or f"{len(files)} files keep to their folders' borders")
    sys.exit(bool(found) or not files)
