# dominokit: compiled
"""Suits: what a tile leads as, what follows it, and what takes the trick."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import BIT, DOUBLES, HIGH, LOW, PIPS, lowest_tile, mask_of, set_mask, suit_mask
from dominokit.core._moves import Suit
from dominokit.core._native import i64
from dominokit.core._tiles import TILES, Tile, set_size
from dominokit.tricks._rules import TrickRules

_COUNTERS: Final = (Tile(5, 0), Tile(4, 1), Tile(3, 2), Tile(6, 4), Tile(5, 5))
COUNT: Final = bytes([PIPS[tile._index] if tile in _COUNTERS else 0 for tile in TILES])
ONE_BLANK: Final[int] = Tile(1, 0)._index
ALWAYS_DEALT: Final[int] = mask_of(_COUNTERS) | BIT[ONE_BLANK]
ALL_POINTS: Final = 42

_DOUBLE_RANK: Final = 15
_TRUMP_RANK: Final = 16


def count_in(tiles: i64) -> i64:
    """Add up the count that these tiles carry."""
    counters: int = tiles
    counters &= ALWAYS_DEALT
    count = 0
    while counters:
        count += COUNT[lowest_tile(counters)]
        counters &= counters - 1
    return count


@final
class Suits:
    """The suits of a set once trumps are named. The tables are by the index of the tile led.

    Attributes:
        named: What the bidder said.
        trumps: The mask of the trumps.
        doubles_apart: Whether the doubles are a plain suit of their own.
        suit: The tiles of the suit that a tile leads as.
        must: The tiles of which a seat must lay one, if it holds any.
        power: At `lead << 6 | tile`, the tile's strength in that trick: the greatest takes it.
    """

    def __init__(self, rules: TrickRules, named: Suit) -> None:
        max_pip = rules.max_pip
        size = set_size(max_pip)
        doubles = DOUBLES & set_mask(max_pip)
        trumps = suit_mask(named, max_pip) if isinstance(named, int) else doubles if named == "doubles" else 0
        apart = named == "nello" or (named == "none" and rules.no_trump == "doubles_apart")
        # The tiles that are a suit of their own, and belong to no other.
        own = doubles if apart else trumps
        suit = [own if own & BIT[lead] else suit_mask(HIGH[lead], max_pip) & ~own for lead in range(size)]
        own_pip = named if isinstance(named, int) else -1
        power = bytearray(size << 6)
        for lead in range(size):
            for tile in range(size):
                if own & BIT[tile] & (trumps | suit[lead]):
                    power[lead << 6 | tile] = _TRUMP_RANK + _rank(tile, own_pip)
                elif suit[lead] & BIT[tile]:
                    power[lead << 6 | tile] = _rank(tile, HIGH[lead])
        self.named: Final[Suit] = named
        self.trumps: Final[i64] = trumps
        self.doubles_apart: Final[bool] = apart
        self.suit: Final[list[int]] = suit
        self.must: Final[list[int]] = [tiles | trumps for tiles in suit] if rules.follow == "suit_or_trump" else suit
        self.power: Final[bytes] = bytes(power)

    def answers(self, hand: i64, lead: i64) -> i64:
        """Return the tiles of a hand that may be laid to a lead."""
        must: i64 = self.must[lead]
        return hand & must or hand


def _rank(tile: int, pip: int) -> int:
    """Rank a tile from 1 within the suit of a number, or with `pip` -1 within the doubles."""
    if pip < 0:
        return HIGH[tile] + 1
    return _DOUBLE_RANK if HIGH[tile] == LOW[tile] else PIPS[tile] - pip + 1
