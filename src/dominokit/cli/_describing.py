"""Games and seats in the command's words."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from dominokit.cli._streams import one_line
from dominokit.core._errors import InvalidRules
from dominokit.core._protocol import Game
from dominokit.core._wording import counted, listed
from dominokit.games._registry import make_game

WIDTH = 80


def setting(key: str, value: object) -> str:
    """Write an option as it is typed after `--option`."""
    return f"{key}={str(value).lower() if isinstance(value, bool) else value}"


def title(game: Game[Any, Any, Any]) -> str:
    """Name a game, with its players and any option that is not the default."""
    try:
        usual = make_game(game.name, players=game.players).options
    except InvalidRules:  # It takes other options to seat that many.
        usual = make_game(game.name).options
    changed = [setting(key, value) for key, value in game.options.items() if key != "players" and value != usual[key]]
    return wrapped([game.name, counted(game.players, "player"), *changed], rest="  ")


def side_name(side: Sequence[int]) -> str:
    """Write "Seat 1" or "Seats 0 and 2"."""
    return f"Seat{'s' * (len(side) > 1)} {listed(side, 'and')}"


def wrapped(items: Iterable[str], first: str = "", rest: str = "") -> str:
    """List items over as many lines as they need."""
    text = one_line(", ".join(items))
    return textwrap.fill(text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
