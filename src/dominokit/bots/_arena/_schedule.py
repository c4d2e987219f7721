"""Who sits where in each match of an arena, with what copy of its bot, and the playing of one match by a worker."""

from __future__ import annotations

import copy
import os
import random
import sys
import traceback
from collections.abc import Sequence
from functools import partial
from hashlib import blake2b
from types import CellType, FunctionType
from typing import Any, Final

import attrs

from dominokit.bots._arena._results import ArenaOutcome
from dominokit.bots._bot import Bot
from dominokit.bots._playing import check_progress
from dominokit.core._errors import DominoError
from dominokit.core._protocol import Game
from dominokit.core.text._wording import escaped, shown
from dominokit.match._door import Match

_LONGEST_LABEL: Final = 60


@attrs.frozen
class BotFailure:
    """A bot's fault, as plain values: its own exception might not survive the way back from a worker."""

    number: int
    bot: int | None  # `None` if the bots are at fault together
    match: Match
    what: str
    traceback: str = ""


@attrs.frozen
class Schedule:
    """Every match of an arena, each a function of its number alone."""

    game: Game
    bots: tuple[Bot, ...]
    seed: int
    # Dask takes equal tasks for one and the same, which would tie this run to another, cancelled or not.
    _run: bytes = attrs.field(init=False, factory=lambda: os.urandom(16))

    @property
    def field_size(self) -> int:
        """How many sides the last bot takes."""
        return max(len(self.game.sides) - len(self.bots) + 1, 1)

    def seating(self, number: int) -> tuple[int, list[list[int]]]:
        """Return a match's seed and each bot's sides.

        The bots take every side once on each seed. Their order round the table changes with the seed,
        because it matters whom one plays after.
        """
        count = len(self.game.sides)
        group, turn = divmod(number, count)
        seed = mixed(self.seed, group)
        places = [0, *sorted(range(1, max(len(self.bots), count)), key=lambda place: mixed(seed, place))]
        sides, last = [(place + turn) % count for place in places], len(self.bots) - 1
        return seed, [*([side] for side in sides[:last]), sorted(sides[last:])]

    def play(self, number: int) -> ArenaOutcome | BotFailure:
        """Play one match. Where there is only one side, every bot plays it by itself."""
        seed, sides = self.seating(number)
        game, bots = self.game, range(len(self.bots))
        scores: list[int] = []
        wins: list[float] = []
        for table in [[bot] for bot in bots] if len(game.sides) == 1 else [list(bots)]:
            seats = {seat: bot for bot in table for side in sides[bot] for seat in game.sides[side]}
            end = self._play_table(number, seed, seats)
            if isinstance(end, BotFailure):
                return end
            winners = [seats[side[0]] for side in game.sides if side[0] in (end.winners or ())]
            for bot in table:
                totals = [end.scores[game.sides[side][0]] for side in sides[bot]]
                scores.append(min(totals) if game.low_wins else max(totals))
                wins.append(winners.count(bot) / max(len(winners), 1))
        return ArenaOutcome(number, seed, tuple(own[0] for own in sides), tuple(scores), tuple(wins))

    def _play_table(self, number: int, seed: int, seats: dict[int, int]) -> Match | BotFailure:
        # Partners get a copy each, so that neither can remember the other's tiles.
        copies = {seat: copy_of(self.bots[bot], mixed(seed, number, seat)) for seat, bot in seats.items()}
        players = {seat: self.bots[seats[seat]] if twin is None else twin for seat, twin in copies.items()}
        match = Match.start(self.game, seed)
        while not match.is_over:
            if match.hand_over:
                try:
                    check_progress(match)
                except DominoError as error:
                    return BotFailure(number, None, match, str(error))
                match = match.next_hand()
                continue
            seat = match.to_move
            view = match.view(seat)
            try:
                move = players[seat](view)
            except (Exception, SystemExit) as error:
                return BotFailure(number, seats[seat], match, f"raised {described(error)}", _traceback(error))
            try:
                match = match.play(move)
            except DominoError as error:
                return BotFailure(number, seats[seat], match, f"returned {shown(move)}, which is illegal: {error}")
            except Exception as error:
                what = f"returned {shown(move)}, on which the game raised {described(error)}"
                return BotFailure(number, seats[seat], match, what, _traceback(error))
        return match


def _traceback(error: BaseException) -> str:
    """Format a traceback from the frame below the arena's."""
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


def mixed(*parts: object) -> int:
    """Make a 48-bit seed of several values. It is exact even as a JavaScript number."""
    return int.from_bytes(blake2b(":".join(map(str, ("dominokit:arena", *parts))).encode(), digest_size=6).digest())


def copy_of(bot: Bot, salt: int) -> Bot | None:
    """Copy a bot, and seed each random generator in the copy from its own state and `salt`.

    Returns `None` for a bot that cannot be copied.
    """
    copied: dict[int, Any] = {}
    try:
        twin = _copy_function(bot, copied) if isinstance(bot, FunctionType) else copy.deepcopy(bot, copied)
    except Exception:  # What a failed copy raises is up to the bot's own classes.
        return None
    kinds = _generator_types()
    for part in {id(part): part for part in copied.values() if isinstance(part, kinds)}.values():
        _reseed(part, salt)
    return twin


def _generator_types() -> tuple[type, ...]:
    numpy = sys.modules.get("numpy.random")
    return (random.Random, numpy.Generator, numpy.RandomState) if numpy else (random.Random,)


def _reseed(generator: Any, salt: int) -> None:
    seed = mixed(salt, generator.random())
    if isinstance(generator, random.Random):
        generator.seed(seed)
    elif hasattr(generator, "bit_generator"):
        generator.bit_generator.state = type(generator.bit_generator)(seed).state
    else:
        generator.seed(seed % 2**32)


def _copy_function(function: FunctionType, copied: dict[int, Any]) -> Bot:
    """Copy the generators that a function closes over or has as defaults. All else that it refers to is shared."""
    kinds = _generator_types()

    def own(value: Any) -> Any:
        return copy.deepcopy(value, copied) if isinstance(value, kinds) else value

    cells = [
        CellType(own(cell.cell_contents)) if isinstance(cell.cell_contents, kinds) else cell
        for cell in function.__closure__ or ()
    ]
    defaults = tuple(map(own, function.__defaults__ or ()))
    twin = FunctionType(function.__code__, function.__globals__, function.__name__, defaults, tuple(cells))
    twin.__kwdefaults__ = {name: own(value) for name, value in (function.__kwdefaults__ or {}).items()}
    return twin


def _short_line(text: str) -> str:
    return escaped(text if len(text) <= 300 else f"{text[:297]}...")


def described(error: BaseException) -> str:
    """Write an exception as its type and message."""
    return _short_line(f"{type(error).__name__}: {error}".removesuffix(": "))


def names_of(bots: Sequence[object]) -> tuple[str, ...]:
    """Name some bots. Those that would share a name show their own `repr`, and failing that their index too."""
    names = [name_of(bot) for bot in bots]
    names = [
        _short_line(repr(bot)) if names.count(name) > 1 and _describes_itself(bot) else name
        for name, bot in zip(names, bots, strict=True)
    ]
    return tuple(f"{name} #{at}" if names.count(name) > 1 else name for at, name in enumerate(names))


def _describes_itself(bot: object) -> bool:
    try:
        text = repr(bot)
    except Exception:  # A bot's own fault here should not cost the results.
        return False
    return text.startswith(f"{type(bot).__name__}(") and len(text) <= _LONGEST_LABEL and " at 0x" not in text


def name_of(bot: object) -> str:
    """Call a function by its name, and any other bot by its class's."""
    if isinstance(bot, partial):
        return name_of(bot.func)
    return _short_line(str(getattr(bot, "__name__", type(bot).__name__)))
