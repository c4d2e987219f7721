# dominokit: compiled
"""A contract worked out into tables, and the two machine words that hold a trick and the points taken."""

from __future__ import annotations

from typing import Final, Literal, TypeAlias, final

from dominokit.core._bits import BIT, DOUBLES, HIGH, LOW, PIPS, indexes_of, lowest_tile, mask_of, suit_mask, tiles_of
from dominokit.core._moves import Suit
from dominokit.core._native import i64
from dominokit.core._part import ask, checked_amount
from dominokit.core._tiles import TILES
from dominokit.core.text._wording import phrase, trump_name
from dominokit.tricks._rules import HIGHEST_PIP
from dominokit.tricks.parts._contract import Contract

Obligation: TypeAlias = Literal["follow", "follow_or_trump", "lead_trump", "precedence"]

# A tile, a strength or a number of points takes one field of a word. A seat, or a number of seats, takes half of one.
FIELD_BITS: Final = 6
FIELD: Final = 63
_HALF_FIELD: Final = 7

# A trick starts with how many tiles are in it, and has the rest at these places. An empty trick is 0.
_WINNER_AT: Final = 3
_STRENGTH_AT: Final = 6  # of the winner's tile
_COUNT_AT: Final = 12
_TILES_AT: Final = 18  # the lead, and then each other tile
_WINNER_AND_STRENGTH: Final = 0b111111_111_000

# What has been taken has a field of points for each seat, and then the number of tricks.
_TRICKS_AT: Final = 48


@final
class Suits:
    """How the tiles of a set follow and rank under one contract. The lists are by the index of the tile led.

    Attributes:
        name: The contract's.
        tiles: The set.
        trumps: The mask of the trumps.
        suit: The tiles that follow a lead.
        must: The tiles of which a seat must lay one, if it holds any.
        tiers: The tiles by their precedence, highest first. A seat that is free of `must` lays from its first tier.
        strength: At `lead << FIELD_BITS | tile`, the tile's place among the ranks in that trick, from 1.
        counters: The tiles that count.
        count: What each tile adds to a trick.
    """

    def __init__(self, contract: Contract, tiles: int, counters: int, leads_trump: bool, may_trump: bool) -> None:
        size, indexes, in_set = tiles.bit_length(), indexes_of(tiles), tiles_of(tiles)
        trumps = mask_of([tile for tile in in_set if ask(contract.is_trump, tile)])
        suit, strength = [0] * size, bytearray(size << FIELD_BITS)
        for lead in indexes:
            suit[lead] = mask_of([tile for tile in in_set if ask(contract.follows, TILES[lead], tile)])
            ranks = [checked_amount(ask(contract.rank, TILES[lead], tile), contract, "rank", True) for tile in in_set]
            order = sorted(set(ranks))
            for tile, rank in zip(indexes, ranks, strict=True):
                strength[lead << FIELD_BITS | tile] = order.index(rank) + 1
        tiers: dict[int, int] = {}
        for tile in indexes:
            precedence = checked_amount(ask(contract.precedence, TILES[tile]), contract, "precedence", True)
            tiers[precedence] = tiers.get(precedence, 0) | BIT[tile]
        self.name: Final[Suit] = contract.name
        self.tiles: Final[i64] = tiles
        self.trumps: Final[i64] = trumps
        self.suit: Final[list[int]] = suit
        self.must: Final[list[int]] = [led | trumps for led in suit] if may_trump else suit
        self.tiers: Final[list[int]] = [tiers[precedence] for precedence in sorted(tiers, reverse=True)]
        self.has_tiers: Final[bool] = len(tiers) > 1
        self.strength: Final[bytes] = bytes(strength)
        self.counters: Final[i64] = counters
        self.count: Final[bytes] = bytes([PIPS[tile] if counters & BIT[tile] else 0 for tile in range(size)])
        self._first_lead: Final[i64] = trumps if leads_trump else 0
        self._led_as: Final[list[Suit | None]] = [
            contract.name if trumps and suit[lead] == trumps else _plain_suit(lead, suit[lead]) for lead in range(size)
        ]
        self._beaters: Final[list[int | None]] = [None] * len(strength)

    def required(self, trick: i64, is_first: bool) -> i64:
        """Return the tiles of which the next must be one, if its seat holds any. `is_first`: none has been laid."""
        if trick:
            return self.must[trick >> _TILES_AT & FIELD]
        return self._first_lead if is_first else 0

    def first_tier(self, hand: i64) -> i64:
        """Return the tiles of a hand that have the highest precedence."""
        for tier in self.tiers:
            if hand & tier:
                return hand & tier
        return hand

    def tiers_before(self, tile: i64) -> i64:
        """Return the tiles that have precedence over one."""
        before: i64 = 0
        for tier in self.tiers:
            if tier >> tile & 1:
                break
            before |= tier
        return before

    def obligation(self, hand: i64, trick: i64, is_first: bool) -> Obligation:
        """Name the rule that keeps a hand from laying some of its tiles."""
        if not hand & self.required(trick, is_first):
            return "precedence"
        if not trick:
            return "lead_trump"
        return "follow" if self.must[lead_of(trick)] == self.suit[lead_of(trick)] else "follow_or_trump"

    def led_as(self, lead: int) -> Suit | None:
        """Name the suit that a tile leads as, if the tiles that follow it have one."""
        return self._led_as[lead]

    def name_led(self, lead: int) -> str:
        """Word what must be followed: "sixes", "doubles", "trumps", or else the tile led."""
        led = self.led_as(lead)
        if led is None:
            return str(TILES[lead])
        return phrase("trumps") if self.suit[lead] == self.trumps else trump_name(led)

    def beaters(self, lead: i64, tile: i64) -> i64:
        """Return the tiles that beat a tile in a trick with this lead."""
        row = lead << FIELD_BITS
        found = self._beaters[row | tile]
        if found is None:
            found = 0
            for other in range(len(self.suit)):
                if self.strength[row | other] > self.strength[row | tile]:
                    found |= BIT[other]
            self._beaters[row | tile] = found
        return found

    def count_in(self, tiles: i64) -> i64:
        """Add up the count that these tiles carry."""
        counters: int = tiles & self.counters
        count = 0
        while counters:
            count += self.count[lowest_tile(counters)]
            counters &= counters - 1
        return count


def _plain_suit(lead: int, followers: int) -> Suit | None:
    """Name what all the tiles that follow a lead have in common."""
    if not followers:
        return None
    for number in (HIGH[lead], LOW[lead]):
        if not followers & ~suit_mask(number, HIGHEST_PIP):
            return number
    return None if followers & ~DOUBLES else "doubles"


def with_tile(suits: Suits, trick: i64, seat: i64, tile: i64) -> i64:
    """Return the trick after a seat lays a tile."""
    trick |= tile << _TILES_AT + FIELD_BITS * (trick & _HALF_FIELD)
    strength: i64 = suits.strength[(trick >> _TILES_AT & FIELD) << FIELD_BITS | tile]
    if strength > trick >> _STRENGTH_AT & FIELD:
        trick = trick & ~_WINNER_AND_STRENGTH | strength << _STRENGTH_AT | seat << _WINNER_AT
    count: i64 = suits.count[tile]
    return trick + (count << _COUNT_AT) + 1


def tiles_in(trick: i64) -> i64:
    """Count the tiles laid to a trick."""
    return trick & _HALF_FIELD


def tile_at(trick: i64, place: i64) -> i64:
    """Return one of a trick's tiles. The lead is at 0."""
    return trick >> _TILES_AT + FIELD_BITS * place & FIELD


def lead_of(trick: i64) -> i64:
    """Return the tile led to a trick."""
    return trick >> _TILES_AT & FIELD


def winner_of(trick: i64) -> i64:
    """Return the seat that is winning a trick."""
    return trick >> _WINNER_AT & _HALF_FIELD


def winning_tile(suits: Suits, trick: i64) -> i64:
    """Return the tile that is winning a trick."""
    row, best = lead_of(trick) << FIELD_BITS, trick >> _STRENGTH_AT & FIELD
    place: i64 = 0
    while suits.strength[row | tile_at(trick, place)] != best:
        place += 1
    return tile_at(trick, place)


def worth_of(trick: i64) -> i64:
    """Return a trick's points: one, and its count."""
    return (trick >> _COUNT_AT & FIELD) + 1


def trick_key(trick: i64) -> i64:
    """Keep all of a trick that bears on the play to come, which leaves out the tiles after the lead."""
    return trick & (1 << _TILES_AT + FIELD_BITS) - 1


def with_trick(taken: i64, trick: i64) -> i64:
    """Give a full trick to its winner."""
    return with_points(taken, winner_of(trick), worth_of(trick)) + (1 << _TRICKS_AT)


def with_points(taken: i64, seat: i64, points: i64) -> i64:
    """Give a seat some more trick points."""
    return taken + (points << FIELD_BITS * seat)


def taken_word(points: tuple[int, ...], tricks: int) -> int:
    """Pack each seat's trick points, and how many tricks they came from."""
    return sum([points[seat] << FIELD_BITS * seat for seat in range(len(points))]) + (tricks << _TRICKS_AT)


def taken_by(taken: i64, seat: i64) -> i64:
    """Return one seat's trick points."""
    return taken >> FIELD_BITS * seat & FIELD


def tricks_done(taken: i64) -> i64:
    """Count the tricks that have been taken."""
    return taken >> _TRICKS_AT
