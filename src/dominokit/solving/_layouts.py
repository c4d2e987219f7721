# dominokit: compiled
"""The search for any layout game with two sides."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.core._bits import BIT, HIGH, LOW, tile_count
from dominokit.core._checks import MAX_TARGET
from dominokit.core._moves import HIGH_SHOWING, end_code
from dominokit.core._seats import NOBODY
from dominokit.layout._door import Keys, LayoutEngine, LayoutPosition
from dominokit.solving._budget import Budget
from dominokit.solving._search import PositionTable, Search, match_outcome

MATCH_WORTH: Final = 1 << 56  # more than twice any hand's points

_WAY_ROUND: Final[int] = ~(end_code(None, HIGH_SHOWING) - 1)
_POINTS_BITS: Final[int] = MAX_TARGET.bit_length()
_ANY_POINTS_BITS: Final[int] = MATCH_WORTH.bit_length()
_POINTS_MASK: Final[int] = (1 << _POINTS_BITS) - 1


@final
class LayoutSearch(Search[LayoutPosition]):
    """Alpha-beta with a null window, over the engine's own positions.

    It remembers a bound on the points still to come, so that lines which scored differently on the way to
    a position share it. A target spoils that, by ending the hand or refusing points. So an entry also
    holds the most that a side gained in the lines that proved it, and serves only where that gain reaches
    no target. A bound whose lines did reach one is filed under the points already made as well.

    With `for_match`, winning the match adds `MATCH_WORTH` to a value and losing it takes that away. Any points may
    then matter, so every bound is filed under them.
    """

    def __init__(self, engine: LayoutEngine, position: LayoutPosition, budget: Budget, for_match: bool = False) -> None:
        super().__init__(budget)
        scorer, scores = engine.scorer, position.setup.standing.scores
        keys = Keys(engine, position)
        self._engine: Final = engine
        self._side: Final[int] = position.seat & 1
        self._keys: Final = keys
        self._for_match: Final = for_match
        self._memory: Final = PositionTable(budget.table_bytes, keys.bits + 2 * _ANY_POINTS_BITS, engine.builder.size)
        self._has_target: Final[bool] = not for_match and scorer.scores and scorer.stop_at + scorer.ceiling > 0
        # The points in this hand at which each side meets the target. An exact one may refuse any play's.
        self._targets: Final[list[int]] = [0 if scorer.ceiling else scorer.stop_at - had for had in scores[:2]]
        self._met_target = False
        self._peaks: Final[list[int]] = [0, 0]  # each side's most points in the lines under the present node

    @override
    def successors(self, position: LayoutPosition) -> list[LayoutPosition]:
        return successors(self._engine, position, self._keys)

    @override
    def probe(self, position: LayoutPosition, need: int) -> int:
        return self._bound(position, self._side, need)

    @override
    def points_decide_match(self, position: LayoutPosition) -> bool:
        return False

    def _bound(self, position: LayoutPosition, side: int, need: int) -> int:
        """Answer a side's need."""
        peaks = self._peaks
        while True:
            if position.seat == NOBODY:
                self._saw(position.points[0], position.points[1])
                return self._final_value(position, side)
            self.spend()
            if position.playable:
                break
            positions = self.successors(position)
            if len(positions) > 1:
                break
            position = positions[0]

        mover = position.seat & 1
        if mover != side:
            need = 1 - need
        first, second = position.points[0], position.points[1]
        made = self._lead(position.points, mover)
        shelf = self._memory.shelves[self._engine.builder.size - tile_count(position.played)]
        key = self._keys.of_position(position)
        if self._for_match and first + second:
            key = _with_points(key, position, _ANY_POINTS_BITS)
        entry = shelf.get(key)
        if self._has_target:
            if entry is None or not (_answers(entry, need - made) and self._short_of_target(position, _gain(entry))):
                entry = shelf.get(_with_points(key, position, _POINTS_BITS)) if self._met_target else None
        if entry is not None and _answers(entry, need - made):
            self._saw(first + _gain(entry), second + _gain(entry))
            return made + _to_come(entry) if mover == side else -made - _to_come(entry)

        outer = peaks[0], peaks[1]
        peaks[0], peaks[1] = first, second
        positions = self.successors(position)
        best = self._bound(positions[0], mover, need)
        for at in range(1, len(positions)):
            if best >= need:
                break
            best = max(best, self._bound(positions[at], mover, need))

        gain = max(peaks[0] - first, peaks[1] - second)
        if self._has_target and not self._short_of_target(position, gain):
            key, self._met_target = _with_points(key, position, _POINTS_BITS), True
        self._memory.put(shelf, key, _entry(best - made, best >= need, gain))
        self._saw(outer[0], outer[1])
        return best if mover == side else -best

    def _final_value(self, end: LayoutPosition, side: int) -> int:
        engine = self._engine
        points = engine.score(end)
        if not self._for_match:
            return self._lead(points, side)
        winners = engine.settler.match_after(end)[1]
        return self._lead(points, side) + MATCH_WORTH * match_outcome(winners, side, engine.sides)

    def _lead(self, points: tuple[int, ...], side: int) -> int:
        return lead_of(self._engine, points[side], points[1 - side])

    def _saw(self, first: int, second: int) -> None:
        peaks = self._peaks
        if first > peaks[0]:
            peaks[0] = first
        if second > peaks[1]:
            peaks[1] = second

    def _short_of_target(self, position: LayoutPosition, gain: int) -> bool:
        return position.points[0] + gain < self._targets[0] and position.points[1] + gain < self._targets[1]


def lead_of(engine: LayoutEngine, own: int, other: int) -> int:
    """Return how far a side is ahead, given its points and the other side's."""
    return other - own if engine.low_wins else own - other


def _entry(to_come: int, is_lower: bool, gain: int) -> int:
    return (to_come << 1 | int(is_lower)) << _POINTS_BITS | min(gain, _POINTS_MASK)


def _to_come(entry: int) -> int:
    return entry >> _POINTS_BITS + 1


def _gain(entry: int) -> int:
    return entry & _POINTS_MASK


def _answers(entry: int, need: int) -> bool:
    return (_to_come(entry) >= need) == (entry >> _POINTS_BITS & 1 == 1)


def _with_points(key: int, position: LayoutPosition, bits: int) -> int:
    """Add the points made, in so many bits for each side. Being negative sets such a key apart."""
    return ~((key << bits | position.points[0]) << bits | position.points[1])


# In points.
_ENDS_THE_HAND: Final = 1000
_DOUBLE: Final = 2
_EACH_ANSWER: Final = 4
_NO_ANSWER: Final = 6


def successors(engine: LayoutEngine, position: LayoutPosition, keys: Keys) -> list[LayoutPosition]:
    """List the positions after each move that differs from the rest, the most promising first."""
    table = position.table
    positions: list[LayoutPosition] = []
    merits: list[int] = []
    names: list[int] = []
    for arm in table.open:
        fitting = position.playable & arm.tiles
        if fitting and keys.ends_are_alike:
            name = keys.of_arm(table, arm) | arm.code & _WAY_ROUND
            if name in names:
                continue
            names.append(name)
        while fitting:
            tile = fitting.bit_length() - 1
            fitting ^= BIT[tile]
            after = engine.turns.lay(position, arm, tile)
            merit, at = _merit(engine, position, tile, after), len(positions)
            while at and merits[at - 1] < merit:
                at -= 1
            positions.insert(at, after)
            merits.insert(at, merit)
    for call in engine.distinct_calls(position):
        positions.append(engine.call(position, call))
    return positions


def _merit(engine: LayoutEngine, position: LayoutPosition, tile: int, after: LayoutPosition) -> int:
    """Guess how soon to try a play. Leaving few answers makes a small tree, whether or not the play is best."""
    seat = position.seat
    if after.seat == NOBODY:
        return _ENDS_THE_HAND
    if after.phase.seat != NOBODY:  # The points are still to be claimed.
        points = engine.scorer.worth(after.table, False, False)
    else:
        points = after.points[seat & 1] - position.points[seat & 1]
    answers = tile_count(after.table.tiles & after.held((seat + 1) % engine.players))
    return points + (_DOUBLE if HIGH[tile] == LOW[tile] else 0) - (_EACH_ANSWER * answers or _NO_ANSWER)
