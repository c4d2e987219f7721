"""A game as text, such as `all-fives hand_size=2`, which begins a position and heads a written log."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Final
from urllib.parse import unquote

from dominokit.core._errors import InvalidRules
from dominokit.core._moment_text import encoded
from dominokit.core._moments import unreadable
from dominokit.core._protocol import Game
from dominokit.core.text._spelling import read_number, tidy
from dominokit.core.text._wording import shown
from dominokit.games._door import BUILT_IN, PRESETS, build_game, find_game, is_later_built_in
from dominokit.match._json import options_json, read_json

_BUILT_IN: Final = "dominokit:"  # before the name of a built-in game whose name a registered game has taken
_SETTING: Final = re.compile(r"(?<![\w%-])([\w%-]+) ?= ?")
_PUNCTUATION: Final = " ,'\"()"  # so that `AllFives(players=3, award="all")` is read too
_DIGITS: Final = re.compile(r"[+-]?(?:\d{1,200}|\d{1,3}(?:[,_ ]\d{3}){1,60})", re.ASCII)
_WORDS: Final = {"true": True, "false": False, "none": None, "null": None}
_YES: Final = ("true", "yes", "on", "y", "1")
_NO: Final = ("false", "no", "off", "n", "0")


def game_text(game: Game) -> str:
    """Write a game's name, or that of the preset which it is, with the options that differ from its defaults."""
    name, options = encoded(game.name), options_json(game.options)
    maker: Callable[..., Game] = type(game)
    with contextlib.suppress(InvalidRules):
        found = find_game(game.name)[1]
        if is_later_built_in(game) and found is not BUILT_IN[game.name]:
            name = _BUILT_IN + name
        else:
            maker = found
    for preset, (base, filled) in PRESETS.items():
        fits = base == game.name and filled.items() <= game.options.items()
        if fits and find_game(preset)[1] is maker and build_game(preset, {}).options == game.options:
            return preset
    return " ".join([name, *_settings(maker, options)])


@lru_cache(maxsize=64)
def _settings(maker: Callable[..., Game], all_options: str) -> tuple[str, ...]:
    """Write the options that cannot be left out. A default may follow other options, so each is tried without."""
    options = json.loads(all_options)
    needed, defaults = dict(options), {}
    with contextlib.suppress(TypeError, ValueError):
        defaults = dict(maker().options)
    for name in reversed(options):
        fewer = {other: value for other, value in needed.items() if other != name}
        with contextlib.suppress(TypeError, ValueError):
            if options_json(maker(**fewer).options) == all_options:
                needed = fewer
    return tuple(f"{encoded(name)}={_value_text(value, defaults.get(name))}" for name, value in needed.items())


def _value_text(value: object, default: object) -> str:
    plain = str(value).lower()
    is_plain = re.fullmatch(r"-?\w+(\.[0-9]+)?", plain, re.ASCII) and repr(_read_value(plain, default)) == repr(value)
    as_json = encoded(json.dumps(value))
    return plain if is_plain else as_json if "%" in as_json else f"{as_json}%20"


def read_game_text(text: object) -> Game:
    """Build the game that `game_text` wrote, or that a person typed in that form."""
    name, *settings = (piece.strip(_PUNCTUATION) for piece in _SETTING.split(tidy(text, "a game")))
    among: Any = "built_in" if name.startswith(_BUILT_IN) else "all"
    name = unquote(name.removeprefix(_BUILT_IN))
    find_game(name, among)
    defaults: Mapping[str, object] = {}
    with contextlib.suppress(InvalidRules):  # A registered game may have an option with no default.
        defaults = build_game(name, {}, among).options
    options: dict[str, object] = {}
    for typed, value in zip(settings[::2], settings[1::2], strict=True):
        option = unquote(typed if typed in defaults else typed.replace("-", "_"))
        if option in options:
            message = f"the option {shown(option)} is given twice; keep one"
            raise InvalidRules(message, code="invalid_option", option=option)
        options[option] = _read_value(value, defaults.get(option))
    return build_game(name, options, among)


def _read_value(text: str, default: object) -> object:
    """Read any value that `game_text` writes. One with a `%` is percent-encoded JSON."""
    if "%" in text:
        try:
            return read_json(unquote(text))
        except ValueError:
            raise unreadable(f"cannot read {shown(text)} as an option's value", text) from None
    if isinstance(default, str):
        return read_option(text, default)
    if re.fullmatch(r"[+-]?[0-9]{1,20}\.[0-9]{1,20}", text):
        return float(text)
    return _WORDS[text] if text in _WORDS else read_option(text, default)


def read_option(text: str, default: object) -> object:
    """Read the tidy text of an option's value as the kind of thing that its default is: `off` may be a word or `False`.

    Text that fits no kind is returned as it is, for the game to refuse.
    """
    if isinstance(default, str):
        return re.sub("[ -]", "_", text)
    if isinstance(default, bool):
        return text in _YES if text in _YES + _NO else text
    number = read_integer(text)
    return text if number is None else number


def read_integer(text: str) -> int | None:
    """Read tidy text such as `-5`, `1,000` or `three`."""
    return int(re.sub("[,_ ]", "", text)) if _DIGITS.fullmatch(text) else read_number(text)
