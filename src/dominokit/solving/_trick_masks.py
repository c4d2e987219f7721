# dominokit: compiled
"""The engine's suits as the masks that a search asks for, and the points that a side is sure of.

Here a tile is its bit, and tables are indexed by `bit % BIT_MODULUS`.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Final, final

from dominokit.core._bits import BIT, BIT_MODULUS, DOUBLES, indexes_of, lowest_tile, union_of, word_count
from dominokit.core._native import i64
from dominokit.tricks._door import Suits


@final
class Rank:
    """How a tile stands in a trick with some lead: the tiles `above` it, and the `count` that it adds."""

    def __init__(self, above: i64, count: i64) -> None:
        self.above: Final[i64] = above
        self.count: Final[i64] = count


@final
class Lead:
    """A tile as a lead.

    Attributes:
        must: The tiles of which a seat must lay one to it, if it holds any.
        ranks: How each tile stands in its trick.
        above: The tiles that beat it.
        count: What it adds to a trick.
        similar: The tiles of its suits that count the same. Others so seldom come to the same that they are not tried.
        apart: For each of those, the tiles that tell the two apart while they are in play.
    """

    def __init__(self, must: i64, ranks: list[Rank], own: Rank, similar: i64, apart: list[int]) -> None:
        self.must: Final[i64] = must
        self.ranks: Final = ranks
        self.above: Final[i64] = own.above
        self.count: Final[i64] = own.count
        self.similar: Final[i64] = similar
        self.apart: Final = apart


@final
class TrickTables:
    """Masks worked out from one `Suits`. `live` is the tiles still in the hands.

    Attributes:
        leads: Each tile as a lead.
        trumps: The trumps.
        counters: The tiles that count.
        gifts: Those of them that are not trumps.
        spares: The tiles that neither count nor are likely to take a trick.
    """

    def __init__(self, suits: Suits) -> None:
        in_set: int = suits.tiles
        counters: int = suits.counters
        trumps: int = suits.trumps
        tiles = indexes_of(in_set)
        leading: dict[int, int] = {}  # by suit, the tiles that lead as it
        for tile in tiles:
            leading[suits.suit[tile]] = leading.get(suits.suit[tile], 0) | BIT[tile]
        ranks = {suit: _ranks(suits, lowest_tile(led), tiles) for suit, led in leading.items()}
        leads = [Lead(0, [], Rank(0, 0), 0, [])] * BIT_MODULUS
        for tile in tiles:
            apart, neighbours = [0] * BIT_MODULUS, union_of(tuple([suit for suit in leading if suit & BIT[tile]]))
            similar = sum([BIT[other] for other in indexes_of(neighbours) if suits.count[other] == suits.count[tile]])
            for other in indexes_of(similar):
                apart[BIT[other] % BIT_MODULUS] = _differences(suits, leading, tile, other)
            its = ranks[suits.suit[tile]]
            leads[BIT[tile] % BIT_MODULUS] = Lead(suits.must[tile], its, its[BIT[tile] % BIT_MODULUS], similar, apart)
        self.leads: Final[list[Lead]] = leads
        self.trumps: Final[i64] = trumps
        self.counters: Final[i64] = counters
        self.gifts: Final[i64] = counters & ~trumps
        self.spares: Final[i64] = in_set & ~(counters | trumps | DOUBLES)

    def count_in(self, tiles: i64) -> i64:
        """Add up the count that these tiles carry."""
        tiles &= self.counters
        count: i64 = 0
        while tiles:
            count += self.leads[(tiles & -tiles) % BIT_MODULUS].count
            tiles &= tiles - 1
        return count

    def best_trump(self, trumps: i64) -> i64:
        """Return the highest of some trumps."""
        while True:
            trump = trumps & -trumps
            trumps &= self.leads[trump % BIT_MODULUS].above
            if not trumps:
                return trump

    def unlike(self, tile: i64, choices: i64, others: i64) -> i64:
        """Drop those of a seat's choices that come to the same as laying `tile`.

        `others` is the tiles in the other hands, and the one that is winning the trick.
        """
        lead = self.leads[tile % BIT_MODULUS]
        rest = choices & lead.similar
        while rest:
            other = rest & -rest
            rest ^= other
            telling: i64 = lead.apart[other % BIT_MODULUS]
            if not others & telling:
                choices ^= other
        return choices

    def masters(self, live: i64, against: i64) -> i64:
        """Return the trumps that beat all those `against` them. Each brings home its count, whoever leads."""
        masters = live & self.trumps
        return masters & self.leads[self.best_trump(against) % BIT_MODULUS].above if against else masters

    def unbeaten(self, leads: i64, others: i64) -> i64:
        """Return the leads that none of the other tiles beats."""
        unbeaten: i64 = 0
        while leads:
            lead = leads & -leads
            leads ^= lead
            if not others & self.leads[lead % BIT_MODULUS].above:
                unbeaten |= lead
        return unbeaten

    def points_in(self, winners: i64) -> i64:
        """Return the least that these tiles bring home if each takes a trick."""
        return word_count(winners) + self.count_in(winners)


def strongest(ranks: list[Rank], top: i64, better: i64) -> i64:
    """Return the tile that takes a trick, of `top` and some tiles that are `better` than it."""
    while better:
        top = better & -better
        better &= ranks[top % BIT_MODULUS].above
    return top


def highest_bit(tiles: i64) -> i64:
    """Return the last of some tiles."""
    while tiles & tiles - 1:
        tiles &= tiles - 1
    return tiles


def _ranks(suits: Suits, lead: int, tiles: list[int]) -> list[Rank]:
    ranks = [Rank(0, 0)] * BIT_MODULUS
    for tile in tiles:
        ranks[BIT[tile] % BIT_MODULUS] = Rank(suits.beaters(lead, tile), suits.count[tile])
    return ranks


def _differences(suits: Suits, leading: dict[int, int], first: int, second: int) -> int:
    pair = BIT[first] | BIT[second]
    apart = 0 if suits.suit[first] == suits.suit[second] else suits.suit[first] | suits.suit[second]
    for suit, led in leading.items():
        between: int = suits.beaters(lowest_tile(led), first) ^ suits.beaters(lowest_tile(led), second)
        apart |= led if 0 != pair & suit != pair else between
    return apart


tables_for: Final[Callable[[Suits], TrickTables]] = lru_cache(maxsize=64)(TrickTables)
