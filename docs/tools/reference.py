"""The reference: a page for each thing that a reader wants to do, written from the docstrings."""

import importlib
import inspect
import re
import typing
from typing import NamedTuple

import attrs
import griffe

import dominokit
from dominokit.core._game import BaseGame


class Page(NamedTuple):
    """A page of the reference. It has the public names whose source is in a module that `sources` matches."""

    name: str
    title: str
    guide: str
    sources: str


PAGES = [
    Page("games", "Choose a game", "games/index.md", r"games\.(?!_how_to_play)"),
    Page("matches", "Play and save a match", "tutorial.md", r"match|core\._(results|seats)|__init__"),
    Page("tiles-and-moves", "Name tiles and moves", "notation.md", r"core\._(tiles|deals|moves)"),
    Page("views", "Read what a player sees", "frontends.md", r"(layout|tricks)\._view|solitaire\._game"),
    Page("events", "Announce what happened", "frontends.md", r"core\._events"),
    Page("words", "Explain it in the player's language", "languages.md", r"core\.(text|_describe)|games\._how_to_play"),
    Page("errors", "Handle an error", "limits.md", r"core\._errors"),
    Page("pictures", "Draw the table", "pictures.md", r"render"),
    Page("tracking", "Follow a real table, and keep a log", "tracking.md", r"tracking"),
    Page("protocol", "Search without a match", "tutorial.md", r"core\._protocol|\w+\._(position|row)$"),
    Page("bots", "Play and measure bots", "bots.md", r"bots"),
    Page("analysis", "Solve and review", "analysis.md", r"solving|analysis"),
    Page("training", "Train a model", "adapters.md", r"adapters"),
    Page("layout-parts", "Build a game that matches ends", "variants.md", r"layout|core\._(options|part|memory)"),
    Page("trick-parts", "Build a game of tricks", "trick-variants.md", r"tricks"),
    Page("testing", "Test a game", "testing.md", r"testing"),
]
# These open their pages, in this order. Aliases and constants come last.
FIRST = ["make_game", "game_names", "describe_game", "GameInfo", "OptionInfo", "register_game", "Match", "Position"]
FIRST += ["Tile", "Play", "Game", "LayoutView", "Tracker", "to_svg", "to_png", "to_text", "describe"]
FIRST += ["how_to_play", "SearchBot", "GreedyBot", "RandomBot", "GradedBot", "play_match", "arena", "solve"]
FIRST += ["best_line", "review", "BatchEnv", "LayoutGame", "LayoutRules", "TrickGame", "TrickRules", "check_game"]
PACKAGES = ["layout", "tricks", "bots", "analysis", "render", "testing", "adapters"]
PACKAGES += ["adapters.batch", "adapters.openspiel", "adapters.pettingzoo"]
MODULES = ["dominokit", *(f"dominokit.{name}" for name in PACKAGES)]
NOTICE = "<!-- Generated from the docstrings by docs/tools/generate.py. -->"
LISTS = {"parameters": "Arguments", "attributes": "Attributes", "raises": "Raises"}


class Entry(NamedTuple):
    """A public name: where users import it from, its value, and its source as griffe read it."""

    name: str
    module: str
    value: object
    source: griffe.Object

    @property
    def is_alias(self):
        return self.source.is_attribute


def entries(package):
    """List each public name once, in the order of its source."""
    found = {}
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            source = package[f"{module.__name__}.{name}".removeprefix("dominokit.")]
            source = source.final_target if source.is_alias else source
            found.setdefault(source.path, Entry(name, module.__name__, getattr(module, name), source))
    return sorted(found.values(), key=lambda entry: (entry.source.module.path, entry.source.lineno))


def page_of(entry):
    module = entry.source.module.path.removeprefix("dominokit").removeprefix(".") or "__init__"
    fitting = [page for page in PAGES if re.match(page.sources, module)]
    assert fitting, f"no page of the reference takes {entry.name}, from {module}; add that to PAGES"
    return fitting[0]


def place_on_page(entry):
    return FIRST.index(entry.name) if entry.name in FIRST else len(FIRST) + entry.is_alias


def prose(source):
    """Turn a docstring into Markdown."""
    parts = []
    for section in source.docstring.parse("google", warnings=False) if source.docstring else ():
        kind = section.kind.value
        if kind in LISTS:
            items = [(getattr(item, "name", item.annotation), item.description) for item in section.value]
            parts += [f"{LISTS[kind]}:", "\n".join(f"- `{name}`: {' '.join(text.split())}" for name, text in items)]
        elif kind == "admonition" and section.title == "Example":
            parts.append(f"```pycon\n{section.value.description}\n```")
        elif kind == "text":
            parts.append(section.value)
        else:
            parts += [f"{kind.capitalize()}: {item.description}" for item in section.value]
    return "\n\n".join(parts)


def summary(source):
    """Return a docstring's first sentence."""
    first = " ".join(source.docstring.value.partition("\n\n")[0].split())
    return re.split(r"(?<=\.) (?=[A-Z`])", first)[0]


def call(name, function):
    """Write a function's signature as its source has it."""
    words, is_keyword_only = [], False
    for each in function.parameters:
        kind = each.kind.value
        if each.name in ("self", "cls"):
            continue
        if kind == "keyword-only" and not is_keyword_only:
            words.append("*")
        is_keyword_only |= kind in ("keyword-only", "variadic positional")
        stars = {"variadic positional": "*", "variadic keyword": "**"}.get(kind, "")
        default = "" if stars or each.default is None else f" = {each.default}"
        words.append(f"{stars}{each.name}{f': {each.annotation}' if each.annotation else ''}{default}")
    return f"{name}({', '.join(words)})" + ("" if function.name == "__init__" else f" -> {function.returns}")


def constructor(entry):
    """Write how a class is built. A default that follows other arguments is shown as `...`."""
    if "__init__" in entry.source.members:
        return call(entry.name, entry.source["__init__"])
    if not attrs.has(entry.value):
        return entry.name
    fields = [field for field in attrs.fields(entry.value) if field.init and not field.name.startswith("_")]
    words = []
    for field in sorted(fields, key=lambda field: field.kw_only):
        default = "..." if isinstance(field.default, attrs.Factory) else repr(field.default)
        words += ["*"] * (field.kw_only and "*" not in words)
        words.append(field.name if field.default is attrs.NOTHING else f"{field.name}={default}")
    return f"{entry.name}({', '.join(words)})"


def members(entry):
    """Yield a class's own public methods and properties that have something to say."""
    for name, member in entry.source.members.items():
        if member.is_alias or not member.docstring or (name.startswith("_") and name != "__call__"):
            continue
        yield f"### `{entry.name}.{name}`"
        if member.is_function:
            yield f"`{call(name, member)}`"
        yield prose(member)


def inheritance(entry, by_value):
    bases = [by_value[base] for base in inspect.getmro(entry.value)[1:] if base in by_value]
    if issubclass(entry.value, BaseGame):
        bases = [by_value[dominokit.Game]]
    return [f"It has the members of {link(bases[0])}."] if bases else []


def link(entry):
    return f"[`{entry.name}`]({page_of(entry).name}.md#{entry.name.lower()})"


def described(entry, by_value):
    yield f"## `{entry.name}`"
    if entry.is_alias:
        is_type = "TypeAlias" in str(entry.source.annotation) or typing.get_origin(entry.value)
        yield f"`{entry.module}.{entry.name}" + (f" = {entry.source.value}`" if is_type else "`")
    else:
        yield f"`{entry.module}.{constructor(entry) if entry.source.is_class else call(entry.name, entry.source)}`"
    yield prose(entry.source)
    if entry.source.is_class:
        yield from inheritance(entry, by_value)
        yield from members(entry)


def events_table(own):
    events = typing.get_args(dominokit.AnyEvent)
    yield "| Event | Fields | Meaning |\n|---|---|---|"
    for entry in own:
        if entry.value in events:
            names = [field.name for field in attrs.fields(entry.value) if not field.inherited]
            yield f"| {link(entry)} | {', '.join(f'`{name}`' for name in names)} | {summary(entry.source)} |"


def index(by_page):
    yield "# Reference"
    yield NOTICE
    yield (
        "Every public name, by what you want to do. `help(name)` shows the same text. The examples leave out their\n"
        "imports: each name's signature begins with the module to import it from."
    )
    for page, own in by_page.items():
        yield f"**[{page.title}]({page.name}.md):** {', '.join(map(link, own))}"


def pages(source_folder):
    """Yield each page's name and text."""
    every = entries(griffe.load("dominokit", search_paths=[source_folder], allow_inspection=False))
    by_value = {entry.value: entry for entry in every if entry.source.is_class}
    by_page = {page: sorted((entry for entry in every if page_of(entry) is page), key=place_on_page) for page in PAGES}
    yield "index", "\n\n".join(index(by_page)) + "\n"
    for page, own in by_page.items():
        parts = [f"# {page.title}", NOTICE, f"For an introduction, see [the guide](../{page.guide})."]
        if page.name == "events":
            parts.append("\n".join(events_table(own)))
        for entry in own:
            parts += described(entry, by_value)
        yield page.name, "\n\n".join(filter(None, parts)) + "\n"
