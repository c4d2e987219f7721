# dominokit: compiled
"""Where the hidden tiles can be, and in how many ways, given the evidence that an engine has gathered from a view."""

from __future__ import annotations

import math
from random import Random
from typing import Final, final

from dominokit.core._bits import BIT, indexes_of, mask_of, tile_count
from dominokit.core._chance import Chance
from dominokit.core._errors import DominoError
from dominokit.hidden._door import Ways, fill_slots, merge_places, possible_in_slots
from dominokit.layout import _inference as layout_inference
from dominokit.layout._door import LayoutEngine, LayoutView
from dominokit.tricks import _inference as trick_inference
from dominokit.tricks._door import TrickEngine, TrickView

_ANY: Final = Chance(Random(0))  # for choices that cannot change an answer
_BALANCING_ROUNDS: Final = 200
_UNCOUNTED: Final = -1e300  # Such a case is the only one, or else a deal of a large set that all but never comes up.


@final
class Spread:
    """One case of what is known: some tiles are certain, and the rest are to be shared among places.

    Attributes:
        certain: By seat, the tiles that it is known to hold.
        tiles: The rest.
        allowed: By place, the tiles that may be there. The last place is the boneyard.
        sizes: By place, how many are there.
        seats: By place, whose it is. The boneyard's is the number of seats.
        wanted: Unless it is empty, some seat holds one of these.
    """

    def __init__(
        self, certain: list[int], tiles: int, allowed: list[int], sizes: list[int], seats: list[int], wanted: int
    ) -> None:
        self.certain: Final = certain
        self.tiles: Final = tiles
        self.allowed: Final = allowed
        self.sizes: Final = sizes
        self.seats: Final = seats
        self.wanted: Final = wanted

    def possible(self) -> list[int]:
        """Return the tiles that each place has in some way of sharing, or an empty list if there is no way."""
        # A boneyard that takes anything needs no slots: it has what is left.
        count = len(self.sizes) - int(self.tiles & ~self.allowed[-1] == 0)
        places = [place for place in range(count) for _ in range(self.sizes[place])]
        slots = [self.allowed[place] & self.tiles for place in places]
        if self.wanted:
            # With two slots that can take a wanted tile, either is free to take any other.
            takers = [at for at in range(len(slots)) if slots[at] & self.wanted]
            if len(takers) == 1:
                slots[takers[0]] &= self.wanted
        try:
            found = possible_in_slots(self.tiles, slots, fill_slots(self.tiles, slots, 0, _ANY))
        except DominoError:
            return []
        possible = [0] * count + [self.tiles] * (len(self.sizes) - count)
        for at in range(len(places)):
            possible[places[at]] = possible[places[at]] | found[at]
        return possible

    def odds(self, possible: list[int], most_steps: int) -> tuple[float, list[dict[int, float]]]:
        """Return the logarithm of the number of ways, and by place the chance of each tile.

        If counting could take more than `most_steps`, or outgrows a float, the chances are estimates.
        """
        masks, room, merged = merge_places(self.tiles, possible, self.sizes, self.wanted)
        ways = Ways(self.tiles, masks, room, self.wanted)
        count = math.inf if _steps(ways, room) > most_steps else ways.count(0, 0)
        if math.isinf(count):
            weight, pooled = _UNCOUNTED, _balanced(self.tiles, masks, room)
        else:
            weight = math.log(count) + math.lgamma(tile_count(ways.free) + 1)
            for size in self.sizes:
                weight -= math.lgamma(size + 1)
            pooled = _counted(ways, room)
        return weight, [
            {tile: chance * self.sizes[place] / room[at] for tile, chance in pooled[at].items()}
            for place, at in enumerate(merged)
        ]


def _steps(ways: Ways, room: list[int]) -> int:
    """Bound the states that counting visits: at each tile, the ways to have filled all places but the largest."""
    states = 1
    for size in sorted(room)[:-1]:
        states *= size + 1
    return min(ways.steps(), states * len(ways.order))


def _counted(ways: Ways, room: list[int]) -> list[dict[int, float]]:
    """Seat the tiles in turn, following the chance of every way in which the places may have filled."""
    odds: list[dict[int, float]] = [{} for _ in room]
    reached = {0: 1.0}
    for depth in range(len(ways.order)):
        tile = ways.order[depth]
        after: dict[int, float] = {}
        for key, chance in reached.items():
            for place in range(len(room)):
                ways.room[place] = room[place] - key // ways.strides[place] % (room[place] + 1)
            total = ways.count(depth, key)
            for place in ways.places[depth]:
                through = ways.through(depth, key, place)
                if through > 0.0:
                    step, then = chance * through / total, key + ways.strides[place]
                    odds[place][tile] = odds[place].get(tile, 0.0) + step
                    after[then] = after.get(then, 0.0) + step
        reached = after
    free = indexes_of(ways.free)
    for place in range(len(room)):
        left = 0.0
        for key, chance in reached.items():
            left += chance * (room[place] - key // ways.strides[place] % (room[place] + 1))
        for tile in free if left > 0.0 else []:
            odds[place][tile] = left / len(free)
    return odds


def _balanced(tiles: int, allowed: list[int], room: list[int]) -> list[dict[int, float]]:
    """Estimate the chances by scaling, in turn, each tile's to add up to 1 and each place's to its room."""
    order = indexes_of(tiles)
    homes = [[place for place in range(len(room)) if allowed[place] & BIT[tile]] for tile in order]
    pulls = [float(size) for size in room]
    odds: list[dict[int, float]] = [{} for _ in room]
    for _ in range(_BALANCING_ROUNDS):
        filled = [0.0] * len(room)
        for at in range(len(order)):
            total = 0.0
            for place in homes[at]:
                total += pulls[place]
            for place in homes[at]:
                odds[place][order[at]] = pulls[place] / total
                filled[place] += pulls[place] / total
        pulls = [pulls[place] * room[place] / filled[place] if room[place] else 0.0 for place in range(len(room))]
    return odds


def layout_spreads(engine: LayoutEngine, view: LayoutView) -> list[Spread]:
    """List the cases that a view leaves open. Before the first move there is one for each tile that may open."""
    evidence = layout_inference.evidence_of(engine, view)
    openers = evidence.hidden_openers(view.leader, mask_of(view.hand))
    if not openers:
        return [_layout_spread(evidence, layout_inference.settled(evidence, view, _ANY))]
    spreads: list[Spread] = []
    for opener in openers:
        evidence = layout_inference.evidence_of(engine, view)
        evidence.take_opener(view.leader, opener)
        spreads.append(_layout_spread(evidence, 0))
    return spreads


def _layout_spread(evidence: layout_inference.Evidence, wanted: int) -> Spread:
    players, unseen = len(evidence.held), evidence.unseen
    certain = [0] * players
    for slot in evidence.known:
        certain[slot.seat] |= slot.allowed & ~evidence.public_position.played
    allowed: list[int] = []
    sizes: list[int] = []
    seats: list[int] = []
    for seat in range(players):
        for slot in evidence.held[seat]:
            if seats and seats[-1] == seat and allowed[-1] == slot.allowed & unseen:
                sizes[-1] += 1
            else:
                allowed.append(slot.allowed & unseen)
                sizes.append(1)
                seats.append(seat)
    undealt = tile_count(unseen) - sum(sizes)
    return Spread(certain, unseen, [*allowed, unseen], [*sizes, undealt], [*seats, players], wanted)


def trick_spreads(engine: TrickEngine, view: TrickView) -> list[Spread]:
    """List the cases that a view leaves open. After a call on doubles there is one for each number of them."""
    evidence = trick_inference.evidence_of(engine, view)
    played: int = evidence.public_position.played
    certain, unseen = [tiles & ~played for tiles in evidence.known[:-1]], evidence.unseen()
    return [Spread(certain, unseen, case[0], case[1], case[2], 0) for case in evidence.spreads()]


def possible_by_seat(spreads: list[Spread], players: int) -> list[int]:
    """Return the tiles that each seat holds in some way of some case."""
    found = [0] * (players + 1)
    for spread in spreads:
        possible = spread.possible()
        for place in range(len(possible)):
            found[spread.seats[place]] |= possible[place]
        for seat in range(players if possible else 0):
            found[seat] |= spread.certain[seat]
    return found[:players]


def odds_by_seat(spreads: list[Spread], players: int, most_steps: int) -> list[dict[int, float]]:
    """Return the chance that each seat holds each tile, over all the ways of all the cases."""
    cases = [(spread, spread.possible()) for spread in spreads]
    weighed = [(spread, spread.odds(possible, most_steps)) for spread, possible in cases if possible]
    heaviest = max([entry[1][0] for entry in weighed])
    total = math.fsum([math.exp(entry[1][0] - heaviest) for entry in weighed])
    found: list[dict[int, float]] = [{} for _ in range(players + 1)]
    for spread, (weight, odds) in weighed:
        share = math.exp(weight - heaviest) / total
        odds += [dict.fromkeys(indexes_of(tiles), 1.0) for tiles in spread.certain]
        for seat, chances in zip([*spread.seats, *range(players)], odds, strict=True):
            for tile, chance in chances.items():
                found[seat][tile] = found[seat].get(tile, 0.0) + share * chance
    return found[:players]
