"""Each game's options and presets, from `describe_game`: as tables for its page, and as a list in its docstring."""

import re
import textwrap
from collections import Counter
from pathlib import Path

from dominokit import describe_game
from dominokit.games._door import BUILT_IN, PRESETS

WIDTH = 120
LEAST_SHARED = 3  # An option that is the same in this many games is explained once, in the index.
SOURCE = Path(__file__).resolve().parents[2] / "src"


def code(value):
    return repr(value).replace("'", '"')


def values(option):
    if option.choices:
        return ", ".join(f"`{code(choice)}`" for choice in option.choices)
    return f"{option.minimum} to {option.maximum:,}"


def table(headings, rows):
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, ["---"] * len(headings), *rows))


def meaning(option):
    """Return an option's row in the index, which is the same whichever of its values is the default."""
    return option.name, frozenset(values(option).split(", ")), option.help


def shared_options():
    """Map the name of each shared option to its first description."""
    options = [option for name in BUILT_IN for option in describe_game(name).options]
    uses, shared = Counter(map(meaning, options)), {}
    for option in options:
        if uses[meaning(option)] >= LEAST_SHARED:
            shared.setdefault(option.name, option)
    return shared


def options_of(game):
    shared, line, rows = [*map(meaning, shared_options().values())], [], []
    for option in describe_game(game).options:
        if meaning(option) in shared:
            line.append(f"`{option.name}={code(option.default)}`")
        else:
            rows.append([f"`{option.name}`", f"`{code(option.default)}`", values(option), option.help])
    presets = [
        [f"`{name}`", ", ".join(f"`{option}={code(value)}`" for option, value in filled.items())]
        for name, (base, filled) in PRESETS.items()
        if base == game
    ]
    parts = [
        line and textwrap.fill(f"[Shared](index.md#shared-options): {', '.join(line)}.", WIDTH),
        rows and table(["Option", "Default", "Values", "Meaning"], rows),
        presets and table(["Preset", "Sets"], presets),
    ]
    return "\n\n".join(filter(None, parts))


def section(what):
    """Write what a mark asks for: `shared options`, or `options of` a game."""
    if what == "shared options":
        rows = [[f"`{name}`", values(option), option.help] for name, option in shared_options().items()]
        return table(["Option", "Values", "Meaning"], rows)
    return options_of(what.removeprefix("options of "))


def docstring_line(option):
    is_words = option.choices and isinstance(option.default, str)
    return f"{option.name}: {option.help}" + (f" Values: {values(option)}." if is_words else "")


def game_sources():
    """Yield each game's file, with its options' help in its docstring, where `help` and editors find it."""
    for name, game in BUILT_IN.items():
        path = SOURCE.joinpath(*game.__module__.split(".")).with_suffix(".py")
        lines = [
            textwrap.fill(docstring_line(option), WIDTH, initial_indent=" " * 8, subsequent_indent=" " * 12)
            for option in describe_game(name).options
        ]
        old = re.compile(rf"(class {game.__name__}\(.*?\n    Attributes:\n).*?(\n\n    Example:)", re.DOTALL)
        text, count = old.subn(r"\1" + "\n".join(lines) + r"\2", path.read_text(encoding="utf-8"))
        assert count == 1, f"{game.__name__}'s docstring needs a section Attributes, and then Example"
        yield path, text
