"""Games and presets by name. A record can name only what is registered here, so loading never imports anything."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, Final, Literal, TypeAlias, TypeVar

from dominokit.core._errors import DominoError, InvalidNotation, InvalidRules
from dominokit.core._moves import AnyMove
from dominokit.core._protocol import Game
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import listed, shown, suggestion
from dominokit.games._all_fives import AllFives
from dominokit.games._amazonense import Amazonense
from dominokit.games._bergen import Bergen
from dominokit.games._block import Block
from dominokit.games._chickenfoot import Chickenfoot
from dominokit.games._cross import CrossDominoes
from dominokit.games._draw import DrawDominoes
from dominokit.games._five_up import FiveUp
from dominokit.games._fives_and_threes import FivesAndThrees
from dominokit.games._french import French
from dominokit.games._gaple import Gaple
from dominokit.games._kozel import Kozel
from dominokit.games._matador import Matador
from dominokit.games._mexican_train import MexicanTrain
from dominokit.games._moon import Moon
from dominokit.games._muggins import Muggins
from dominokit.games._partnership import Partnership
from dominokit.games._solitaire import Solitaire
from dominokit.games._telefon import Telefon
from dominokit.games._texas_42 import Texas42

_TOURNAMENT_42: Final = {
    "partners": True,
    "first_bidder": "rotate",
    "auction": "one_round",
    "first_lead": "any",
    "no_trump": "doubles_high",
    "scoring": "marks",
}
_FAMILY_42: Final = dict.fromkeys(("nello", "sevens", "plunge", "splash"), True)

PRESETS: Final[dict[str, tuple[str, dict[str, object]]]] = {
    "all-fives-spinner": ("all-fives", dict(spinner=True, award="opponents", award_divisor=1, target=150)),
    "bergen-15": ("bergen", dict(target=15, triple_header="either", hand_bonus=2, reserve=2)),
    "chickenfoot-double-nine": ("chickenfoot", dict(max_pip=9, hand_size=7, opening="descending", double_blank=50)),
    "cuban": (
        "partnership",
        dict(max_pip=9, hand_size=10, opening="any", next_leader="winner", block_winner="lowest_hand"),
    ),
    "jamaican": ("partnership", dict(scoring="six_love", next_leader="winner", block_winner="lowest_hand")),
    "texas-42-tournament": ("texas-42", _TOURNAMENT_42),
    "puerto-rican": (
        "partnership",
        dict(award="all", target=500, next_leader="winner", capicua=100, chuchazo=100, premios=True),
    ),
    "dominican": (
        "partnership",
        dict(
            award="all",
            target=200,
            next_leader="winner",
            block_winner="blocker",
            block_tie="blocker",
            capicua=25,
            pass_bonus=25,
        ),
    ),
    "brazilian": (
        "partnership",
        dict(
            scoring="finish",
            hand_size=6,
            next_leader="winning_side",
            block_winner="lowest_hand",
            carry=True,
            redeal_doubles=5,
        ),
    ),
    "cut-throat": ("block", dict(players=4, hand_size=7, opening="first_double", scoring="six_love")),
    "mexican-train-classic": ("mexican-train", dict(first_turn="chain", doubles="free")),
    "texas-42-family": ("texas-42", {**_TOURNAMENT_42, **_FAMILY_42, "all_pass": "forced", "play_out": False}),
    "sebastopol": ("cross", dict(players=4, hand_size=7, reserve=0, award="opponents")),
    "cut-throat-three": (
        "block",
        dict(players=3, hand_size=9, opening="first_double", scoring="six_love", blank_out=True),
    ),
}

Maker = Callable[..., Game]
MakerT = TypeVar("MakerT", bound=Maker)

BUILT_IN: Final[dict[str, Maker]] = {
    game.name: game
    for game in (
        AllFives,
        Muggins,
        DrawDominoes,
        Bergen,
        Chickenfoot,
        Texas42,
        Solitaire,
        Block,
        Partnership,
        MexicanTrain,
        FiveUp,
        FivesAndThrees,
        Matador,
        Moon,
        Gaple,
        Kozel,
        Telefon,
        Amazonense,
        French,
        CrossDominoes,
    )
}
_registered: dict[str, Maker] = {}

# These came after version 0.2, when programs could already have registered them, so a registered game takes precedence.
# Every name that is built in from now on belongs here.
_LATER_NAMES: Final = ("gaple", "kozel", "telefon", "amazonense", "french", "cross", "sebastopol", "cut-throat-three")
_FIRST_NAMES: Final = tuple(name for name in (*BUILT_IN, *PRESETS) if name not in _LATER_NAMES)

Among: TypeAlias = Literal["all", "built_in", "released"]
"""Which names to search: any, only dominokit's own, or all but those that came after version 0.2."""

_SPELLINGS: Final = {
    "&": "and",
    "fortytwo": "42",
    "texas42": "42",
    "three": "3",
    "five": "5",
    "nine": "9",
    "fifteen": "15",
    "dominoes": "",
    "dominos": "",
}
# Other names for a game. They are tried last, so that a registered game may have one of them.
_ALSO_CALLED: Final = {
    "mexican-train": ("tren mexicano", "mexican"),
    "chickenfoot": ("pata de gallo", "chicken feet"),
    "partnership": ("parejas", "en parejas", "por parejas", "partners"),
    "cuban": ("cubano", "cuba"),
    "jamaican": ("jamaica",),
    "puerto-rican": ("puertorriqueno", "puerto rico"),
    "dominican": ("dominicano", "dominican republic"),
    "brazilian": ("brasileiro", "brasileno", "brazil"),
    "solitaire": ("solitario",),
    "gaple": ("gapleh", "gaplek"),
    "kozel": ("козёл", "kozyol", "kozjol", "kaziol"),
    "telefon": ("телефон", "telephone"),
    "amazonense": ("amazonas", "manaus"),
    "french": ("jamaican french", "francés"),
    "cross": ("cruz",),
    "sebastopol": ("sevastopol", "севастополь"),
}


def _key(name: str) -> str:
    """Reduce a name to what is left whichever way it is typed."""
    key = "".join(letter for letter in tidy(name, "a game's name") if letter.isalnum() or letter == "&")
    for spelling, plain in _SPELLINGS.items():
        key = key.replace(spelling, plain)
    return key


def _known_as(name: str, names: Sequence[str]) -> str | None:
    if name in names:
        return name
    try:
        key = _key(name)
    except InvalidNotation:
        return None
    return next((known for known in names if key and _key(known) == key), None)


def _meant_by(name: str, names: Sequence[str]) -> str | None:
    """Find a game by its name, by another name for it, or by either with a plural or "domino" added or left out."""

    def stem(text: str) -> str:
        return _key(text).replace("domino", "").removesuffix("s")

    known = _known_as(name, names)
    with suppress(InvalidNotation):
        if known is None and (typed := stem(name)):
            return next((game for game in names if typed in map(stem, (game, *_ALSO_CALLED.get(game, ())))), None)
    return known


def game_names() -> tuple[str, ...]:
    """List the names that `make_game` takes: the games, the presets, and then any registered games.

    Example:
        >>> game_names()[:3]
        ('all-fives', 'muggins', 'draw')
    """
    own = tuple(_registered)
    return (*(name for name in (*BUILT_IN, *PRESETS) if not _known_as(name, own)), *own)


def is_later_built_in(game: Game) -> bool:
    """Say whether a game is dominokit's own, under a name that a registered game may also have."""
    maker = BUILT_IN.get(game.name) if game.name in _LATER_NAMES else None
    return isinstance(maker, type) and isinstance(game, maker) and _registered.get(game.name) is not type(game)


def is_made_by_name(game: Game) -> bool:
    """Say whether `make_game` is meant to give this game for its name."""
    if is_later_built_in(game):
        return _known_as(game.name, tuple(_registered)) is None
    return game.name in _FIRST_NAMES or game.name in _registered


def preset_name(game: Game) -> str | None:
    """Name the fullest preset whose options a game has, if there is one."""
    fitting = [
        name
        for name, (base, filled) in PRESETS.items()
        if type(game) is BUILT_IN[base] and filled.items() <= game.options.items()
    ]
    return max(fitting, key=lambda name: len(PRESETS[name][1]), default=None)


def make_game(name: str, **options: Any) -> Game[Any, AnyMove, Any]:
    """Build a game or preset by name. Options given beside a preset override it.

    Names are read as people type them: `"All Fives"`, `"all_fives"`, `"42"`, `"chicken foot"`.

    Args:
        name: One of `game_names`.
        **options: The game's options, which `describe_game` lists.

    Raises:
        InvalidRules: The name or an option is unknown, or the options cannot work together.

    Example:
        >>> make_game("All Fives", players=3) == AllFives(players=3)
        True
    """
    return build_game(name, options)


def find_game(name: object, among: Among = "all") -> tuple[str, Maker, Mapping[str, object]]:
    """Return a game's own name, what builds it, and the options that it fills in if it is a preset."""
    registered = {} if among == "built_in" else _registered
    known = _meant_by(name, (*_FIRST_NAMES, *registered)) if isinstance(name, str) else None
    if known is not None and known in registered:
        return known, registered[known], {}
    if known is None and isinstance(name, str) and among != "released":
        known = _meant_by(name, _LATER_NAMES)
    if known is None:
        names = (*_FIRST_NAMES, *registered) if among == "released" else game_names()
        raise InvalidRules(
            f"there is no game called {shown(name)}{suggestion(name, names)}; "
            f"choose from {listed(names, most=30)}, or add your own with register_game",
            code="unknown_game",
            name=name,
            choices=names,
        )
    base, filled = PRESETS.get(known, (known, {}))
    return known, BUILT_IN[base], filled


def build_game(name: object, options: Mapping[str, object], among: Among = "all") -> Game:
    """Build a game from options whose names have not been checked."""
    known, maker, filled = find_game(name, among)
    try:
        return maker(**{**filled, **options})
    except DominoError:
        raise
    except (TypeError, ValueError) as error:  # A registered game need not check its options as ours do.
        raise InvalidRules(
            f"{known} does not take the options {shown(options)}: {str(error)[:200]!r}",
            code="options_clash",
            options=options.keys(),
        ) from error


def register_game(maker: MakerT, name: str | None = None) -> MakerT:
    """Let `make_game`, and so `Match.load`, build your own game. It also works as a class decorator.

    Your game takes precedence over one of the same name that was built in after version 0.2, such as `kozel`.

    Args:
        maker: A game's class, or any callable that takes its options by keyword.
        name: What the game's `name` is. By default, `maker.name`.

    Raises:
        InvalidRules: The name is missing, or another game has it.

    Example:
        >>> @register_game
        ... class PorchBlock(Block):
        ...     name = "porch-block"
        >>> make_game("Porch Block", players=3).players
        3
    """
    name = getattr(maker, "name", None) if name is None else name
    if not callable(maker) or not isinstance(name, str) or not name.strip():
        raise InvalidRules(
            f"register_game needs a game's class and its name, not {shown(maker)} named {shown(name)}",
            code="not_a_game",
        )
    taken = _known_as(name, (*_FIRST_NAMES, *_registered))
    # A notebook defines its classes again each time a cell runs.
    if taken is not None and not (name in _registered and _origin(_registered[name]) == _origin(maker)):
        raise InvalidRules(
            f"the name {shown(name)} is taken by the game {taken!r}; choose another", code="name_taken", name=taken
        )
    _registered[name] = maker
    return maker


def _origin(maker: Maker) -> object:
    return maker.__module__, getattr(maker, "__qualname__", maker)
