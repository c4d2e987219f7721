# dominokit: compiled
"""Judging plays at trains: keep the best chain for one's own train, and shed the other tiles elsewhere."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.bots._layout._policy import GameScale, LayoutPolicy
from dominokit.bots._policy import CERTAIN, ZERO, chance_of_none
from dominokit.core._bits import BIT, HIGH, LOW, tile_count
from dominokit.core._caches import keep
from dominokit.core._native import i64
from dominokit.layout._door import NO_END, NO_TILE, Arm, LayoutEngine, LayoutPosition

_MOST_STEPS: Final = 250  # the most tiles tried in one plan, since a big hand has too many chains to list
_MOST_PLANNED: Final = 60  # tiles of a hand, so that a set of them is one machine word
_MOST_PLANS: Final = 20_000
_LINK_WORTH: Final = 2 * CERTAIN  # what a tile in a chain is worth, beyond its cost


@final
class Chain:
    """Tiles that can be laid end to end: their mask, how many they are, and what they would cost if left."""

    def __init__(self, order: list[int], costs: list[int]) -> None:
        self.order: Final = order
        self.tiles: Final[int] = sum(BIT[tile] for tile in order)
        self.length: Final[i64] = len(order)
        self.cost: Final[i64] = sum(costs[tile] for tile in order)


def _doubles_first(hand: int) -> list[int]:
    """List a hand's doubles and then the rest, each ascending. A chain can only gain from taking in a double."""
    doubles: list[int] = []
    tiles: list[int] = []
    while hand:  # With a large set, it is much quicker to take the highest tile than the lowest.
        tile = hand.bit_length() - 1
        hand ^= BIT[tile]
        (doubles if HIGH[tile] == LOW[tile] else tiles).append(tile)
    tiles.extend(doubles)
    tiles.reverse()
    return tiles


@final
class ChainPlanner:
    """A search of the ways to lay one hand end to end. Its masks are over the hand's own tiles, so they stay small."""

    def __init__(self, hand: int, scale: GameScale) -> None:
        costs = scale.costs
        tiles = _doubles_first(hand)[:_MOST_PLANNED]
        fits: list[list[int]] = [[] for _ in scale.fitting]
        for at, tile in enumerate(tiles):
            link = (_LINK_WORTH + max(costs[tile], 0)) << 16 | at << 8
            for pip, outer in scale.ways_to_lay[tile]:
                fits[pip].append(link | outer)
        self._tiles: Final[list[int]] = tiles
        self._fits: Final[list[list[int]]] = fits  # by number: a tile's worth, then a byte for its place and its outer
        self._costs: Final = costs
        self._chain: Final[list[int]] = [0] * len(tiles)
        self._best: list[int] = []
        self._most: i64 = 0
        self._steps: i64 = 0

    def best_from(self, pip: int, without: int) -> Chain:
        """Find the best chain from a number that does without one tile, or `NO_TILE`."""
        self._best, self._most, self._steps = [], 0, _MOST_STEPS
        self._extend(pip, BIT[self._tiles.index(without)] if without in self._tiles else 0, 0, 0)
        return Chain([self._tiles[at] for at in self._best], self._costs)

    def _extend(self, pip: i64, used: i64, length: i64, worth: i64) -> None:
        is_last = True
        for each in self._fits[pip]:
            link: i64 = each
            at, outer = link >> 8 & 255, link & 255
            if not used >> at & 1 and self._steps > 0:
                is_last = False
                self._steps -= 1
                self._chain[length] = at
                self._extend(outer, used | 1 << at, length + 1, worth + (link >> 16))
                if outer == pip:
                    break
        if is_last and worth > self._most:
            self._most, self._best = worth, self._chain[:length]


@final
class TrainPolicy(LayoutPolicy):
    """Plays any `LayoutRules` with `Trains`."""

    def __init__(self, engine: LayoutEngine) -> None:
        super().__init__(engine, "trains")
        self._plans: Final[dict[int, Chain]] = {}
        self._planner: ChainPlanner | None = None
        self._chain = Chain([], [])
        self._hand = 0
        self._unseen = 0
        self._left: i64 = 0
        self._nearest_out: i64 = 0
        self._next_held: i64 = 0

    def _plan(self, pip: int, without: int) -> Chain:
        key = (self._hand if without == NO_TILE else self._hand ^ BIT[without]) << 5 | pip
        chain = self._plans.get(key)
        if chain is None:
            planner = self._planner
            if planner is None:
                planner = self._planner = ChainPlanner(self._hand, self.scale)
            chain = keep(self._plans, key, planner.best_from(pip, without), _MOST_PLANS)
        return chain

    @override
    def prepare(self, position: LayoutPosition, hand: int) -> None:
        seat, players = position.seat, self.engine.players
        self._hand, self._planner, self._left = hand, None, tile_count(hand) - 1
        self._unseen = self.scale.tiles ^ hand ^ position.played
        self._next_held = self._nearest_out = tile_count(position.held((seat + 1) % players))
        for step in range(2, players):
            self._nearest_out = min(self._nearest_out, tile_count(position.held((seat + step) % players)))
        if position.played:
            self._chain = self._plan(position.table.arms[seat].pip, NO_TILE)

    @override
    def judge(self, position: LayoutPosition, arm: Arm, tile: int) -> i64:
        if arm.id == NO_END:
            return self.scale.costs[tile]
        note, seat, arms, chain = self.features, position.seat, position.table.arms, self._chain
        rest, is_double, shown = self._hand ^ BIT[tile], HIGH[tile] == LOW[tile], arm.outer[tile]
        is_own, is_public = arm.id == seat, arm.id >= self.engine.players
        cost: i64 = self.scale.costs[tile]
        length, chain_cost = chain.length, chain.cost
        if is_own and length > 0 and chain.order[0] == tile:
            length, chain_cost = length - 1, chain_cost - cost
        elif is_own or tile in chain.order:
            chain = self._plan(shown if is_own else arms[seat].pip, tile)
            length, chain_cost = chain.length, chain.cost
        showing, marks = self.scale.fitting[shown], self.engine.turns.marks(position.table)
        strays = rest ^ rest & chain.tiles  # With a large set, `& ~` is slower.
        elsewhere = 0
        for other in arms:
            if other.id != seat and (other.id >= self.engine.players or marks >> other.id & 1):
                elsewhere |= showing if other is arm else other.tiles
        stray_count = self._left - length
        with_outlet = strays & elsewhere
        outlets: i64 = tile_count(with_outlet)
        out: i64 = tile_count(self._unseen & showing)
        late: i64 = CERTAIN // max(self._nearest_out, 1)
        spare = self._nearest_out - length  # turns that the chain leaves free before a rival could be out
        is_marked, is_bare = marks >> seat & 1 == 1, is_double and not rest & showing
        doubles = self.scale.doubles

        note.begin()
        note.share("cost", cost)
        note.share("cost, late", cost * late >> 8)
        note.share("cost, with no turn to spare", cost if spare <= 0 else ZERO)
        note.count("strays", stray_count)
        note.share("strays, late", stray_count * late)
        note.count("strays, when marked", stray_count if is_marked else ZERO)
        note.share("cost of the strays", -cost - chain_cost)
        note.flag("no stray", stray_count == 0)
        note.flag("one stray", stray_count == 1)
        note.flag("no chain", length == 0)
        note.flag("a chain of one", length == 1)
        note.flag("own train", is_own)
        note.flag("unmarks", is_own and is_marked)
        note.count("unmarks, by the chain", min(length, 6) if is_own and is_marked else ZERO)
        note.count("own train, by the unseen that go on", out if is_own and not length else ZERO)
        note.flag("public train", is_public)
        note.count("public train, by the unseen that go on", out if is_public else ZERO)
        note.count("another's train, by the unseen that go on", ZERO if is_own or is_public else out)
        note.flag("a stray has an outlet", outlets > 0)
        note.count("outlets", outlets)
        note.flag("nothing to lay next", not outlets and not length)
        note.flag("strands a stray double", not is_own and not is_double and strays & arm.tiles & doubles != 0)
        note.flag("an outlet for a stray double", outlets > 0 and with_outlet & doubles != 0)
        note.count("strays of its numbers", tile_count(strays & (showing | arm.tiles)))
        note.flag("double", is_double)
        note.flag("double that a stray covers", is_double and not is_own and strays & showing != 0)
        note.flag("double that the chain covers", is_double and not is_own and not is_bare and not strays & showing)
        note.flag("double with no cover", is_bare)
        note.count("double with no cover, by the chain", min(length, 6) if is_bare and not is_marked else ZERO)
        uncovered = chance_of_none(self._next_held, out, tile_count(self._unseen)) if is_bare else ZERO
        note.share("double that next cannot cover", uncovered)
        return note.merit()
