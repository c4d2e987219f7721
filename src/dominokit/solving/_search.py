# dominokit: compiled
"""What every solver shares: it closes in on a value by asking "is it at least this?", and remembers positions."""

from __future__ import annotations

from typing import Final, Generic, TypeVar, final

from dominokit.core._bits import tile_count
from dominokit.core._native import i64
from dominokit.core._seats import Sides
from dominokit.solving._budget import Budget

S = TypeVar("S")


def match_outcome(winners: tuple[int, ...] | None, seat: int, sides: Sides) -> int:
    """Return 1 if a seat's side has won the match alone, -1 if it has lost, and 0 if the match is open or shared."""
    if winners is None:
        return 0
    return int(len([side for side in sides if side[0] in winners]) == 1) if seat in winners else -1


class Search(Generic[S]):
    """A search of one hand. Its values are for the side that was to move when it was made.

    The answer to a `need` is a bound on the value: a lower bound if it is `need` or more, and an upper
    bound if it is less. Every function here that takes a `need` answers in that way.
    """

    def __init__(self, budget: Budget) -> None:
        self._budget: Final = budget
        self._nodes_in_hand: i64 = 0

    def probe(self, position: S, need: int) -> int:
        """Answer a need for the first position, or for one that follows it."""
        raise NotImplementedError

    def successors(self, position: S) -> list[S]:
        """List the positions after a move, the most promising first. One no better than another may be left out."""
        raise NotImplementedError

    def aim(self, low: int | None, high: int | None) -> int:
        """Choose the next need: above `low` and not above `high`, of which either may be unknown."""
        if low is None:
            return 1 if high is None else high
        return low + 1

    def hand_outcome(self, value: int) -> int:
        """Reduce a value to how the hand comes out for our side. Higher is better."""
        return (value > 0) - (value < 0)

    def is_ours(self, seat: int) -> bool:
        """Say whether a seat plays for the value, and not against it."""
        return True

    def points_decide_match(self, position: S) -> bool:
        """Say whether best play for the hand's value, from the first position, is surely best for the match too."""
        return True

    def spend(self) -> None:
        """Charge one node to the budget."""
        if not self._nodes_in_hand:
            self._nodes_in_hand = self._budget.grant()
        self._nodes_in_hand -= 1

    def best(self, position: S) -> tuple[int, S]:
        """Return the value of the first position, and the position after a move that achieves it."""
        return self._highest(self.successors(position))

    def value(self, position: S) -> int:
        """Return the value of a position."""
        return self._highest([position])[0]

    def keeping(self, position: S, value: int) -> S:
        """Return the position after the first move, whoever makes it, that keeps a position's known value."""
        positions = self.successors(position)
        for after in positions[:-1]:
            if self.probe(after, value) >= value and self.probe(after, value + 1) <= value:
                return after
        return positions[-1]

    def _highest(self, positions: list[S]) -> tuple[int, S]:
        low: int | None = None
        high: int | None = None
        while low is None or high is None or low < high:
            need = self.aim(low, high)
            bounds: list[int] = []
            for position in positions:
                bound = self.probe(position, need)
                if bound >= need:
                    # Those that fell short are worse than this one, so they are not asked again.
                    low, positions = bound, positions[len(bounds) :]
                    break
                bounds.append(bound)
            else:
                high = max(bounds)
        return low, positions[0]


# The most that an entry takes besides its key's digits: two int objects, and a slot in a dict that
# is in the middle of growing, when its old and new arrays both exist.
_ENTRY_BYTES: Final = 160
_BITS_TO_A_BYTE: Final = 7

_PLACE_BYTES: Final = 80  # an int object and its place in the list, and a share of the list before it
_NEARBY: Final = 6
_PRIMES: Final = (53, 1543, 12289, 49157, 196613, 786433, 2750159, 12582917, 50331653, 201326611, 805306457)
_SIZES: Final[list[int]] = [prime + _NEARBY for prime in _PRIMES]


@final
class PositionTable:
    """Maps positions to what is known of them, both as ints, within a bound on its size.

    It starts empty, so a small search pays nothing for a large bound. Positions are shelved by how much
    play is left in them. When there is no room, those nearest the end go first, being the cheapest to redo.
    """

    def __init__(self, size: int, key_bits: int, most_left: int) -> None:
        capacity = size // (_ENTRY_BYTES + key_bits // _BITS_TO_A_BYTE) + 1
        self.shelves: Final[list[dict[int, int]]] = [{} for _ in range(most_left + 1)]
        self._capacity: Final[int] = capacity
        self._room: int = capacity

    def put(self, shelf: dict[int, int], key: int, entry: int) -> None:
        """Remember a position, on one of the `shelves`."""
        if not self._room:
            self._make_room()
        self._room -= 1
        shelf[key] = entry

    def _make_room(self) -> None:
        room = self._capacity - sum([len(shelf) for shelf in self.shelves])
        for shelf in self.shelves:
            if 4 * room >= self._capacity:
                break
            room += len(shelf)
            shelf.clear()
        self._room = room


@final
class WordTable:
    """A `PositionTable` for positions named by one machine word above 0, in which each tile still to be laid is a bit.

    A position and its entry are one number in a plain list, so a look-up makes no object, as a dict would. The list
    grows from nearly nothing. When it is full, a new position replaces the nearby one with the fewest tiles left.
    """

    def __init__(self, size: int, key_bits: int) -> None:
        self._most_places: Final[int] = size // _PLACE_BYTES
        self._key_bits: Final = key_bits
        self._key_mask: Final[int] = (1 << key_bits) - 1
        self._found: list[int] = [0] * _SIZES[0]
        self._places: int = _SIZES[0] - _NEARBY
        self._room: int = _SIZES[0] // 2

    def get(self, key: int) -> int:
        """Return what is remembered of a position, or 0."""
        found = self._found[key % self._places]
        if found & self._key_mask != key:
            found = found and self._found[self._place_for(key)]
            if found & self._key_mask != key:
                return 0
        return found >> self._key_bits

    def put(self, key: int, entry: int) -> None:
        """Remember a position."""
        at = key % self._places
        found = self._found[at]
        if found and found & self._key_mask != key:
            at = self._place_for(key)
            found = self._found[at]
        self._found[at] = entry << self._key_bits | key
        if not found:
            self._room -= 1
            if not self._room:
                self._grow()

    def _place_for(self, key: int) -> int:
        """Find the place after a key's own that holds it, or is free, or else is the cheapest to give up."""
        table, mask = self._found, self._key_mask
        at = first = key % self._places
        while at < first + _NEARBY:
            at += 1
            found = table[at]
            if not found or found & mask == key:
                return at
        for other in range(first, at):
            if tile_count(table[other] & mask) < tile_count(table[at] & mask):
                at = other
        return at

    def _grow(self) -> None:
        table = self._found
        larger = [size for size in _SIZES if len(table) < size <= self._most_places]
        if larger:
            self._found, self._places, self._room = [0] * larger[0], larger[0] - _NEARBY, larger[0] // 2
            for found in table:
                if found:
                    self.put(found & self._key_mask, found >> self._key_bits)
