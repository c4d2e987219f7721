"""Guessing the tiles that a tracker has not seen, so that its hand is a state which the game can read."""

from __future__ import annotations

import contextlib
import random
from operator import and_
from typing import Any, Final

from dominokit.core._bits import BIT, indexes_of
from dominokit.core._chance import Chance
from dominokit.core._engine import State
from dominokit.core._errors import DominoError
from dominokit.core._game import BaseGame, engine_behind, overridden_rules
from dominokit.hidden._door import Evidence, Places

_MOST_SWAPS: Final = 3_000  # to find a deal that suits a rule which the engine does not know


def guessed_state(game: BaseGame[Any, Any, Any], evidence: Evidence[Any]) -> State | None:
    """Play the hand from a deal that agrees, in which it goes on if it can. The guess is the same every time."""
    chance = Chance(random.Random(0))
    for case in evidence.cases():
        tiles, unblocking = case.tiles.copy(), case.unblocking_tiles()
        if tiles.may_be_in_hands(unblocking):
            tiles.require_in_hands(unblocking)
        for places in tiles.sharings():
            filling = places.fill(chance)
            if filling is not None and not overridden_rules(game):
                return engine_behind(game).state_of(case.replay(*tiles.deal(places, filling, chance), chance))  # type: ignore[no-any-return]
            if filling is not None and (state := _honouring_overrides(game, case, places, filling, chance)):
                return state
    return None


def _honouring_overrides(
    game: BaseGame[Any, Any, Any], case: Evidence[Any], places: Places, filling: list[int], chance: Chance
) -> State | None:
    """Swap hidden tiles about until the game's own methods allow the moves, since the evidence knows only its parts."""
    allowed, slots = [places.allowed[place] for place in places.slots()], len(filling)
    best = tried = filling + indexes_of(places.tiles & ~sum(BIT[tile] for tile in filling))
    most_moves = 0
    for _ in range(_MOST_SWAPS if slots else 1):
        bits = [BIT[tile] for tile in tried[:slots]]
        if all(map(and_, allowed, bits)) and (sum(bits) & places.wanted or not places.wanted):
            setup, moves = case.replay(*case.tiles.deal(places, tried[:slots], chance), chance).course()
            count = 0
            with contextlib.suppress(DominoError):
                state: State = game.start(setup.deal(), setup.standing)
                for move in moves:
                    state, count = game.apply(state, move), count + 1
                return state
            if count >= most_moves:
                best, most_moves = tried, count
        tried, one, other = list(best), chance.below(slots), chance.below(len(best))
        if slots:
            tried[one], tried[other] = tried[other], tried[one]
    return None
