"""A bot's copy for one seat of one match, so that no match depends on those played before it."""

from __future__ import annotations

import copy
import random
import sys
from collections.abc import Callable
from hashlib import blake2b
from types import CellType, FunctionType
from typing import Any, TypeAlias

Bot: TypeAlias = Callable[[Any], Any]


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
