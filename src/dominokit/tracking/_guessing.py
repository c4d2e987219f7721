"""Guessing the tiles that a tracker has not seen, so that its hand is a state which the game can read."""

from __future__ import annotations

import contextlib
import random
from operator import and_
from typing import Any, Final

from dominokit.core._bits import BIT, PIPS, indexes_of
from dominokit.core._chance import Chance
from dominokit.core._engine import Engine, State
from dominokit.core._errors import DominoError
from dominokit.core._game import BaseGame, engine_behind, overridden_rules
from dominokit.hidden._door import Evidence, Places

_MOST_SWAPS: Final = 3_000  # to find a deal that suits a rule which the engine does not know


def guessed_state(game: BaseGame[Any, Any, Any], evidence: Evidence[Any]) -> State | None:
    """Play the hand from a deal that agrees, in which it goes on if it can. The guess is the same every time."""
    engine: Engine[Any, Any] = engine_behind(game)
    chance = Chance(random.Random(0))
    for case in evidence.cases():
        tiles, unblocking = case.tiles.copy(), case.unblocking_tiles()
        if tiles.may_be_in_hands(unblocking):
            tiles.require_in_hands(unblocking)
        for places in tiles.sharings():
            filling = tiles.fill(places, chance)
            if filling is None:
                continue
            if not overridden_rules(game):
                return engine.state_of(case.replay(*tiles.deal(places, filling, chance), chance))
            if state := _honouring_overrides(game, case, places, filling, chance):
                return state
    return None


def _honouring_overrides(
    game: BaseGame[Any, Any, Any], case: Evidence[Any], places: Places, filling: list[int], chance: Chance
) -> State | None:
    """Swap hidden tiles about until the game's own methods allow the moves, since the evidence knows only its parts."""
    engine: Engine[Any, Any] = engine_behind(game)
    allowed, slots = [places.allowed[place] for place in places.slots()], len(filling)
    called = {total.seat for total in case.tiles.totals}
    counted = [slot for slot, place in enumerate(places.slots()) if places.seats[place] in called]
    best = tried = filling + indexes_of(places.tiles & ~sum(BIT[tile] for tile in filling))
    most_moves = 0
    for _ in range(_MOST_SWAPS if slots else 1):
        bits = [BIT[tile] for tile in tried[:slots]]
        fits = all(map(and_, allowed, bits)) and (sum(bits) & places.wanted or not places.wanted)
        if fits and all(PIPS[tried[slot]] == PIPS[filling[slot]] for slot in counted):
            first, *later = case.replay(*case.tiles.deal(places, tried[:slots], chance), chance).path()
            count, setup = 0, first.setup
            with contextlib.suppress(DominoError):
                starts_anew = setup.start is None and "start" in overridden_rules(game)
                state: State = game.start(setup.deal(), setup.standing) if starts_anew else engine.state_of(first)
                for step in later:
                    state, count = game.apply(state, step.move), count + 1
                if case.adjustments:  # They may end the hand.
                    return engine.state_of(engine.with_standing(engine.position_of(state), setup.standing))
                return state
            if count >= most_moves:
                best, most_moves = tried, count
        tried, one, other = list(best), chance.below(slots), chance.below(len(best))
        if slots:
            tried[one], tried[other] = tried[other], tried[one]
    return None
