"""Games and their options described as data, for lobbies, the command and the manual."""

from __future__ import annotations

import contextlib
import dataclasses
import inspect
from collections.abc import Iterator, Mapping
from typing import Any, Final, NamedTuple

import attrs

from dominokit.core._annotations import signature_of
from dominokit.core._errors import InvalidRules
from dominokit.core._options import choices_of, members, option_types, span_of
from dominokit.core._protocol import Game
from dominokit.core.text._language import Language, Words
from dominokit.games._help import PRESET_SUMMARIES, TITLES, help_for
from dominokit.games._registry import PRESETS, Maker, build_game, find_game, preset_name

_JSON_TYPES: Final[dict[object, str]] = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    type(None): "null",
}


@attrs.frozen
class OptionInfo:
    """One option of a game.

    Attributes:
        name: Its keyword in `make_game`.
        help: What it means, in a line.
        default: Its value when no option is given. In a preset, that is the preset's.
        choices: Every value that it takes, unless it is a number in a range or free text.
        minimum: The least number that it takes, where there is a range.
        maximum: The greatest.
        derived: The default follows other options, so a form should send this one only if it was changed.

    Example:
        >>> players = describe_game("draw").options[0]
        >>> players.name, players.default, players.minimum, players.maximum
        ('players', 2, 2, 4)
    """

    name: str
    help: str
    default: Any = attrs.field(hash=False)
    choices: tuple[Any, ...] | None = None
    minimum: int | None = None
    maximum: int | None = None
    derived: bool = False
    _types: tuple[str, ...] = attrs.field(default=(), repr=False)  # as JSON Schema names them

    def _schema(self) -> dict[str, object]:
        found = {
            "title": _titled(self.name).capitalize(),
            "description": self.help or None,
            "type": self._types[0] if len(self._types) == 1 else list(self._types) or None,
            "enum": self.choices and list(self.choices),
            "minimum": self.minimum,
            "maximum": self.maximum,
            "default": None if self.derived else self.default,
        }
        return {key: value for key, value in found.items() if value is not None}


@attrs.frozen
class GameInfo:
    """What a lobby needs to know of a game or preset.

    Attributes:
        name: Its name in `game_names`.
        title: Its name for players.
        summary: What it is, in a line.
        preset_of: The game whose options it fills in, or `None`.
        options: Each option, in order.

    Example:
        >>> info = describe_game("cuban")
        >>> info.title, info.preset_of, info.schema["properties"]["max_pip"]["default"]
        ('Cuban', 'partnership', 9)
    """

    name: str
    title: str
    summary: str
    preset_of: str | None
    options: tuple[OptionInfo, ...]

    @property
    def schema(self) -> dict[str, Any]:
        """A JSON Schema of the options. A derived option has no `default` in it, so that forms leave it empty.

        It says what each option takes by itself. Only `make_game` knows which options clash.
        """
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            "title": self.title,
            "description": self.summary,
            "type": "object",
            "properties": {option.name: option._schema() for option in self.options},
            "additionalProperties": False,
        }


class _Declared(NamedTuple):
    """An option as its class or function declares it."""

    name: str
    hint: object
    default: object
    derived: bool
    notes: Mapping[Any, object]


def describe_game(name: str, language: Language = "en") -> GameInfo:
    """Describe a game, a preset or a registered game, by any name that `make_game` takes.

    Your own game's summary is the first paragraph of its docstring, and an option's help is the `"help"` in
    its field's `metadata`.

    Args:
        name: The game's name.
        language: The language of the title, the summary and each option's help, as in `describe`.

    Raises:
        InvalidRules: There is no such game.

    Example:
        >>> describe_game("mexican train").title, describe_game("mexican train", "es").title
        ('Mexican Train', 'Tren mexicano')
    """
    known, maker, filled = find_game(name)
    look_up = Words(language).look_up
    defaults: Mapping[str, object] = filled
    with contextlib.suppress(InvalidRules):  # A registered game may have an option with no default.
        defaults = build_game(known, {}).options
    declared = {option.name: option for option in _declared(maker)}
    for key, value in defaults.items():
        declared.setdefault(key, _Declared(key, Any, value, False, {}))
    family = [vars(base).get("name") for base in getattr(maker, "__mro__", ())]
    options = tuple(
        _described(
            option._replace(default=defaults.get(key, option.default), derived=option.derived and key not in filled),
            look_up(str(option.notes.get("help") or help_for(key, family))),
        )
        for key, option in declared.items()
    )
    summary, preset_of = (PRESET_SUMMARIES[known], PRESETS[known][0]) if filled else (_summary(maker), None)
    return GameInfo(known, look_up(_title(known)), look_up(summary), preset_of, options)


def title_of(game: Game) -> str:
    """Return a game's name for players, or that of the preset that it is."""
    return _title(preset_name(game) or game.name)


def _title(name: str) -> str:
    return TITLES.get(name) or _titled(name).replace(" And ", " and ")


def _declared(maker: Maker) -> Iterator[_Declared]:
    if isinstance(maker, type) and attrs.has(maker):
        fields = attrs.fields_dict(maker)
        for name, hint in option_types(maker).items():
            default = fields[name].default
            plain = default is not attrs.NOTHING and not hasattr(default, "takes_self")
            derived = getattr(default, "takes_self", False)
            yield _Declared(name, hint, default if plain else None, derived, fields[name].metadata)
        return
    own: tuple[dataclasses.Field[object], ...] = dataclasses.fields(maker) if dataclasses.is_dataclass(maker) else ()
    notes: dict[str, Mapping[Any, object]] = {field.name: field.metadata for field in own}
    for name, parameter in signature_of(maker).parameters.items():
        if parameter.kind in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            default = None if parameter.default is parameter.empty else parameter.default
            yield _Declared(name, parameter.annotation, default, False, notes.get(name, {}))


def _described(option: _Declared, help: str) -> OptionInfo:
    choices = choices_of(option.hint)
    low, high = next(filter(None, map(span_of, members(option.hint))), (None, None))
    kinds = [kind for member in members(option.hint) for kind in _kinds(member)]
    if any(kind not in _JSON_TYPES for kind in kinds):
        kinds = [type(option.default)] if isinstance(option.default, int | float | str) else []
    types = tuple(dict.fromkeys(_JSON_TYPES[kind] for kind in kinds))
    return OptionInfo(option.name, help, option.default, choices, low, high, option.derived, types)


def _kinds(hint: object) -> list[object]:
    return [int] if span_of(hint) else [*map(type, choices_of(hint) or ())] or [hint]


def _summary(maker: Maker) -> str:
    return " ".join(inspect.cleandoc(maker.__doc__ or "").partition("\n\n")[0].split())


def _titled(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in name.replace("_", " ").replace("-", " ").split())
