"""The conformance check: which invariants there are, and running them all."""

from __future__ import annotations

import random
from collections.abc import Iterable
from typing import Final

from dominokit.core._checks import items, whole
from dominokit.core._errors import DominoError
from dominokit.core._protocol import Game
from dominokit.core._shuffle import checked_seed
from dominokit.core.text._wording import listed, shown, suggestion
from dominokit.testing import _play, _round_trips, _secrecy, _views
from dominokit.testing._trial import Schedule, broken, cause_of, next_standing, play_hand

_MOST_HANDS: Final = 10**9

# Within each group, an invariant may rely on those before it.
OF_THE_GAME: Final = (_round_trips.description, _round_trips.rebuilding)
EVERYTHING: Final = Schedule(
    at_start=(_play.dealing,),
    every_state=(_play.turns, _play.conservation, _play.immutability, _play.listed_moves, _play.events),
    some_states=(
        _play.unlisted_moves,
        _round_trips.notation,
        _views.views,
        _secrecy.secrecy,
        _views.sampling,
        _round_trips.pickling,
    ),
    at_end=(_play.results, _round_trips.records),
)
NAMES: Final = [invariant.__name__ for group in (OF_THE_GAME, *EVERYTHING) for invariant in group]


def check_game(game: Game, *, hands: int = 20, seed: int = 0, skip: Iterable[str] = ()) -> None:
    """Play random hands of any game, and check that it keeps the promises of the `Game` protocol.

    The hands follow one another as in a match. The same arguments always make the same checks.

    Args:
        game: A built-in game, or any object with the members of `Game`.
        hands: How many hands to play.
        seed: Decides the deals and the moves.
        skip: Names of invariants to leave out, such as `["secrecy"]` for a game played with open hands.

    Raises:
        BrokenInvariant: Naming the first invariant that is broken, with code that reproduces it.

    Example:
        >>> check_game(Block(), hands=1)  # It returns nothing if all is well.
    """
    refuse_stand_in(game)
    count = whole(hands, "hands", 1, _MOST_HANDS, DominoError)
    rng = random.Random(checked_seed(seed))
    skipped = _known_names(skip)
    for invariant in OF_THE_GAME:
        if invariant.__name__ not in skipped:
            try:
                invariant(game)
            except Exception as error:
                raise broken(invariant.__name__, game, error, "    check_game(game)") from cause_of(error)
    schedule = Schedule(*(tuple(each for each in group if each.__name__ not in skipped) for group in EVERYTHING))
    standing = next_standing(game)
    for _ in range(count):
        standing = next_standing(game, play_hand(game, rng.getrandbits(32), standing, schedule))


def refuse_stand_in(game: object) -> None:
    """Refuse a game's class or name, given in place of the game."""
    if isinstance(game, type | str | None):
        raise DominoError(
            f"give a game, such as AllFives() or make_game('all-fives'), not {shown(game)}", code="not_a_game"
        )


def _known_names(skip: Iterable[str]) -> tuple[str, ...]:
    names = (skip,) if isinstance(skip, str) else items(skip, "skip", DominoError)
    for name in names:
        if name not in NAMES:
            raise DominoError(
                f"{shown(name)} is not an invariant that can be skipped{suggestion(name, NAMES)}; "
                f"choose from {listed(NAMES, most=len(NAMES))}",
                code="unknown_invariant",
                name=name,
                choices=NAMES,
            )
    return names
