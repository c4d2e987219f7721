"""Bots by name, built in or a user's `module:callable`, and which of them sits where."""

import contextlib
import importlib
import importlib.util
import os
import random
import re
import sys
import traceback
import unicodedata
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial, reduce
from pathlib import Path
from types import ModuleType

from dominokit import DominoError, View, bots
from dominokit.bots import Bot
from dominokit.bots._door import LEVELS, described
from dominokit.core._annotations import signature_of
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import counted, listed, shown, suggestion

BOT_HELP = (
    "easy, medium, strong, random, greedy, search, search:200 (iterations), search:20ms, "
    "module:callable or file.py:callable"
)

_BUILT_IN: dict[str, Callable[..., Bot]] = {
    **{level: partial(bots.GradedBot, level) for level in LEVELS},
    "random": bots.RandomBot,
    "greedy": lambda seed: bots.GreedyBot(),
    "search": bots.SearchBot,
}
_ITERATIONS = re.compile(r"(?:iterations ?= ?)?(\d{1,12}|\d{1,3}(?:[,_]\d{3}){1,3})(?: ?iterations?)?", re.ASCII)
_TIME = re.compile(r"(seconds ?= ?)?(\d{1,9}\.?\d*|\.\d+) ?(ms|s|secs?|seconds?)?", re.ASCII)


def split_names(words: Iterable[str]) -> list[str]:
    """List the bots in some arguments. Commas may part them, but the one in `search:1,000` does not."""
    return [name.strip() for word in words for name in re.split(r",(?!\d)", word) if name.strip()]


def make_bot(name: str, seed: int | None) -> Bot:
    """Build the bot that a name stands for. A built-in bot, or a class that takes a `seed`, is given this one."""
    source, _, detail = (part.strip() for part in name.rpartition(":")) if ":" in name else (name, "", "")
    if source and all(part.isidentifier() for part in detail.split(".")):
        return _users_bot(source, detail, seed)
    kind = re.sub("[ _-]?bot$", "", tidy(source, "a bot's name"))
    if kind not in _BUILT_IN:
        raise DominoError(f"there is no bot called {shown(name)}{suggestion(kind, _BUILT_IN)}; give {BOT_HELP}")
    if detail and kind != "search":
        raise DominoError(f"only search takes a budget, so write {kind} alone, not {shown(name)}")
    return _BUILT_IN[kind](seed, **(_budget(detail) if detail else {}))


def _budget(given: str) -> dict[str, float]:
    text = " ".join(unicodedata.normalize("NFKC", given).lower().split())
    if count := _ITERATIONS.fullmatch(text):
        return {"iterations": int(count[1].replace(",", ""))}
    if (time := _TIME.fullmatch(text)) and (time[1] or time[3]):
        return {"seconds": float(time[2]) / (1000 if time[3] == "ms" else 1)}
    raise DominoError(f"{shown(given)} is not a budget; write search:200 for iterations, or search:20ms or search:0.5s")


def _users_bot(source: str, attribute: str, seed: int | None) -> Bot:
    module = _module(source)
    try:
        found: object = reduce(getattr, attribute.split("."), module)
    except AttributeError:
        where = getattr(module, "__file__", None) or source
        raise DominoError(f"{where} has no {shown(attribute)}{suggestion(attribute, dir(module))}") from None
    name = f"{source}:{attribute}"
    if isinstance(found, type):
        try:
            found = found(seed=seed) if _names_a_seed(found) else found()
        except Exception as error:
            raise DominoError(f"{name} could not be built with no argument but a seed: {described(error)}") from error
    if not callable(found):
        raise DominoError(f"{name} is not a bot: it must be callable, taking a view and returning a move")
    return found


def _names_a_seed(cls: type) -> bool:
    with contextlib.suppress(ValueError):  # A compiled class may have no signature.
        return "seed" in signature_of(cls).parameters
    return False


def _module(source: str) -> ModuleType:
    is_file = source.lower().endswith(".py") or "/" in source or os.sep in source
    path = Path(os.path.expanduser(source if source.lower().endswith(".py") else f"{source}.py"))
    if is_file and not path.is_file():
        raise DominoError(f"there is no file {path}")
    # Last on the path, so that a stray file there cannot stand in for a module that the command needs.
    folder = str(path.resolve().parent if is_file else Path.cwd())
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        return _file_module(path.resolve()) if is_file else importlib.import_module(source)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{source}.".startswith(f"{error.name}."):
            where = "installed or in this directory"
            raise DominoError(f"there is no module {shown(source)} {where}; give {BOT_HELP}") from None
        raise DominoError(f"{source} could not be imported: {described(error)}") from error


def _file_module(path: Path) -> ModuleType:
    """Load a file under a name made of its whole path, so that `old/bot.py` can meet `new/bot.py`."""
    name = f"{path.stem}@{os.fsencode(path).hex()}"
    if name not in sys.modules:
        spec = importlib.util.spec_from_file_location(name, path)
        if spec is None or spec.loader is None:
            raise ImportError("it is not a Python file")
        sys.modules[name] = importlib.util.module_from_spec(spec)
        try:
            spec.loader.exec_module(sys.modules[name])
        except BaseException:
            del sys.modules[name]
            raise
    return sys.modules[name]


def _guarded_move(name: str, bot: Bot, view: View) -> object:
    """Ask a bot that may be a user's own code, and report whatever goes wrong in it under its name."""
    who = f"the bot {shown(name)} in seat {view.seat}"
    try:
        move = bot(view)
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        raise DominoError(f"{who} raised {described(error)} ({place.filename}, line {place.lineno})") from error
    if isinstance(move, str):  # `Match.play` takes text too, but its refusal would not name the bot.
        with contextlib.suppress(DominoError):
            move = view.game.parse_move(view.game.sample(view, random.Random(0)), move)
    if not isinstance(move, Hashable) or move not in view.legal_moves:
        raise DominoError(f"{who} chose {shown(move)}, which is not one of view.legal_moves")
    return move


def bot_names(given: Iterable[str], seats: int, sides: Sequence[Sequence[int]] = ()) -> list[str]:
    """Name the bot in each seat, from one name for all, one for each seat, or one for each of `sides`."""
    names = split_names(given)
    if len(names) == 1:
        return names * seats
    if len(names) == seats:
        return names
    if sides and len(names) == len(sides):
        by_seat = {seat: name for side, name in zip(sides, names, strict=True) for seat in side}
        return [by_seat[seat] for seat in range(seats)]
    counts = sorted({1, seats, len(sides)} - {0})
    raise DominoError(f"--bots has {counted(len(names), 'name')} for {counted(seats, 'seat')}; give {listed(counts)}")


def seated(names: Sequence[str], seed: int | None) -> list[Bot]:
    """Make the bots, each with a seed of its own that follows from `seed`."""
    seeds = random.Random(seed)
    return [partial(_guarded_move, name, make_bot(name, seeds.getrandbits(64))) for name in names]
