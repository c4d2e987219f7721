# dominokit: compiled
"""The open ends of a layout, and how a tile changes them."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, final

from dominokit.core._bits import BIT, HIGH, LOW, PIPS, index_of, indexes_of, set_mask, tiles_of
from dominokit.core._moves import HIGH_SHOWING, LOW_SHOWING, UNSAID, Play, plays_on, slot_of
from dominokit.core._part import ask, wrong_part
from dominokit.core._tiles import set_size
from dominokit.core.text._wording import shown
from dominokit.layout._growth import Growth
from dominokit.layout.parts._matching import Matching

NO_FIT: Final = 255  # as a tile's outer number
NO_TILE: Final = -1
NO_END: Final = -1  # the id of the empty table's one arm

# What lies at the tip of an arm.
PLAIN: Final = 0  # half a tile, which counts its number
DOUBLE: Final = 1  # a double, which counts both halves
SPINNER: Final = 2  # a double whose tips open when this side is covered
BARE: Final = 3  # a side of a double with more than two, which counts nothing

# The bits of `Table.look`, below the count.
DOUBLE_SHOWING: Final = 1
ENDS_MATCH: Final = 2
LONE: Final = 4
COUNT_SHIFT: Final = 3


@final
class Fit:
    """The matching rule for one number and one way round: the `tiles` that fit, and by tile the `outer` number."""

    def __init__(self, way: int, tiles: int, outer: bytes) -> None:
        self.way: Final = way
        self.tiles: Final = tiles
        self.outer: Final = outer


@final
class Arm:
    """An open end. The empty table has one, on which every tile fits.

    Where some tiles may lie either way round, an end has a further arm for each way, in `turned`.
    """

    __slots__ = ("count", "id", "kind", "offset", "outer", "pip", "plays", "slot", "takes", "tiles", "turned")

    def __init__(self, end: int, pip: int, kind: int, fits: list[Fit]) -> None:
        """The first of the `fits` is this arm's own."""
        fit, named = fits[0], None if end == NO_END else end
        size = len(fit.outer)
        self.id: Final = end
        self.pip: Final = pip
        self.kind: Final = kind
        self.count: Final[int] = pip if kind == PLAIN else 0 if kind == BARE else 2 * pip
        self.tiles: Final[int] = fit.tiles
        self.takes: Final[int] = fit.tiles | fits[-1].tiles  # whichever way round
        self.outer: Final[bytes] = fit.outer
        self.plays: Final[tuple[Play, ...]] = plays_on(named, size, fit.way)
        self.slot: Final[int] = slot_of(named, fit.way)
        self.offset: Final[int] = (2 * fit.way + max(end, 0)) * size  # of its plays in a line's `Table.after`
        self.turned: Final[tuple[Arm, ...]] = tuple([Arm(end, pip, kind, [other]) for other in fits[1:]])

    def looks_like(self, other: Arm) -> bool:
        """Say whether two arms differ in nothing but their place."""
        return self.pip == other.pip and self.kind == other.kind and self.outer is other.outer


class Table:
    """All that matters of a layout for the rest of the hand.

    Attributes:
        arms: The ends, by id.
        open: The arms on which the mover may lay.
        tiles: The tiles that fit those.
        owed: A bit for each end that must be covered before anything else is laid.
        doubles: How many doubles are down, as far as the shape counts them.
        lone: Whether there is just one tile.
        look: The count, and what else a `Scoring` part sees of the ends.
    """

    __slots__ = ("after", "arms", "count", "doubles", "lone", "look", "open", "owed", "tiles")

    def __init__(self, arms: tuple[Arm, ...], open_arms: tuple[Arm, ...], owed: int, doubles: int, lone: int) -> None:
        """`lone` is the only tile on the table, or `NO_TILE`."""
        count = 0
        look = ENDS_MATCH
        first = arms[0].pip
        for arm in arms:
            count += arm.count
            if arm.pip != first:
                look &= ~ENDS_MATCH
            if arm.kind == DOUBLE or arm.kind == SPINNER:
                look |= DOUBLE_SHOWING
        if lone != NO_TILE:
            count = PIPS[lone]
            look |= LONE
        tiles, either_way = 0, False
        for arm in open_arms:
            tiles = tiles | arm.takes if tiles else arm.takes
            if arm.turned:
                either_way = True
        if either_way:
            open_arms = tuple([way for arm in open_arms for way in (arm, *arm.turned)])
        self.arms: Final = arms
        self.open: Final = open_arms
        self.tiles: Final[int] = tiles
        self.owed: Final = owed
        self.doubles: Final = doubles
        self.lone: Final[bool] = lone != NO_TILE
        self.count: Final[int] = count
        self.look: Final[int] = count << COUNT_SHIFT | look
        # A line has few tables, so each remembers where every play leads. Other shapes leave this empty.
        self.after: list[Table | None] = _NOWHERE

    def is_repeat(self, arm: Arm) -> bool:
        """Say whether an earlier open arm looks the same as this one."""
        for other in self.open:
            if other.looks_like(arm):
                return other is not arm
        return False

    def distinct_arms(self) -> list[Arm]:
        """List the open arms, with one for each set that look the same."""
        return [arm for arm in self.open if not self.is_repeat(arm)]

    def key(self) -> int:
        """Number the table by its ends and by what may come of them."""
        key = (self.doubles << len(self.arms) | self.owed) << 1 | self.lone
        for arm in self.arms:
            key = key << 7 | arm.pip << 2 | arm.kind
        return key << 6 | len(self.arms)

    def ends_match(self) -> bool:
        """Say whether every end shows the same number."""
        return self.look & ENDS_MATCH != 0

    def owed_ends(self) -> list[int]:
        """List the ends that must be covered before anything else is laid."""
        return [arm.id for arm in self.arms if self.owed and self.owed >> arm.id & 1]

    def numbers(self) -> tuple[int, ...]:
        """List the numbers that the ends show, ascending."""
        return tuple(sorted([arm.pip for arm in self.arms if arm.id != NO_END]))


_NOWHERE: Final[list[Table | None]] = []


@final
class TableBuilder:
    """Grows the tables of one shape, matching and set.

    Attributes:
        tiles: The set.
        size: One more than the highest index that a tile of the set can have.
        fitting: By number, the tiles that go on an end that shows it.
        either_way: The tiles that may lie either way round, on some end.
    """

    def __init__(self, growth: Growth, matching: Matching, max_pip: int) -> None:
        tiles, size, pips = set_mask(max_pip), set_size(max_pip), max_pip + 1
        fits = [_fits(matching, tiles, pip, max_pip) for pip in range(pips)]
        one_way = either_way = 0
        for ways in fits:
            one_way |= ways[UNSAID].tiles
            either_way |= ways[HIGH_SHOWING].tiles if len(ways) > 1 else 0
        self.growth: Final = growth
        self.tiles: Final[int] = tiles
        self.size: Final[int] = size
        self.is_line: Final[bool] = not growth.branches()
        self.fitting: Final[list[int]] = [ways[0].tiles | ways[-1].tiles for ways in fits]
        self.either_way: Final[int] = either_way
        self._unturned: Final[int] = one_way | tiles & ~either_way
        self._pips: Final[int] = pips
        self._release: Final[bool] = growth.release
        self._most_doubles: Final[int] = len(growth.later) - 1
        self._arms: Final[list[Arm]] = [
            Arm(end, pip, kind, fits[pip])
            for end in range(growth.most_ends)
            for kind in range(4)
            for pip in range(pips)
        ]
        self._lines: Final[dict[tuple[Arm, Arm, int], Table]] = {}
        anywhere = (Arm(NO_END, 0, BARE, [Fit(UNSAID, tiles, LOW[:size])]),)
        self.empty: Final[Table] = self._remembering(Table(anywhere, anywhere, 0, 0, NO_TILE))

    def plays(self) -> list[Play]:
        """List every play on an end, in the order that they are offered."""
        ways = ((UNSAID, self._unturned), (HIGH_SHOWING, self.either_way), (LOW_SHOWING, self.either_way))
        return [
            plays_on(end, self.size, way)[tile]
            for end in range(self.growth.most_ends)
            for way, tiles in ways
            for tile in indexes_of(tiles)
        ]

    def arm(self, end: int, pip: int, kind: int) -> Arm:
        """Return the arm with an id, a number and a kind of tip. Each is made once."""
        return self._arms[(end * 4 + kind) * self._pips + pip]

    def has_run_out(self, pip: int, played: int) -> bool:
        """Say whether every tile that fits a number is on the table."""
        return self.fitting[pip] & played == self.fitting[pip]

    def grow(self, table: Table, arm: Arm, tile: int, played: int) -> Table:
        """Lay a tile that fits an arm. `played` is every tile on the table, this one included."""
        if not self.is_line:
            return self._grown(table, arm, tile, played)
        known = table.after[arm.offset + tile]
        if known is None:
            made = self._grown(table, arm, tile, played)
            key = (made.arms[0], made.arms[1], tile if made.lone else NO_TILE)
            known = self._lines.setdefault(key, self._remembering(made))
            table.after[arm.offset + tile] = known
        return known

    def _remembering(self, table: Table) -> Table:
        unknown: list[Table | None] = [None]
        table.after = unknown * ((6 if self.either_way else 2) * self.size)
        return table

    def _table(self, arms: list[Arm], owed: int, doubles: int, lone: int) -> Table:
        ends = tuple(arms)
        return Table(ends, tuple([arm for arm in arms if owed >> arm.id & 1]) if owed else ends, owed, doubles, lone)

    def _opened(self, tile: int) -> Table:
        high = HIGH[tile]
        if high != LOW[tile]:
            return self._table([self.arm(0, high, PLAIN), self.arm(1, LOW[tile], PLAIN)], 0, 0, tile)
        branch = self.growth.opening[high]
        side = SPINNER if branch.opens != "at_once" else BARE if branch.new_ends else DOUBLE
        arms = [self.arm(end, high, side) for end in range(2 + branch.new_ends if side == BARE else 2)]
        owed = (1 << len(arms)) - 1 if branch.must_cover and side != SPINNER else 0
        return self._table(arms, owed, min(1, self._most_doubles), tile)

    def _grown(self, table: Table, arm: Arm, tile: int, played: int) -> Table:
        end = arm.id
        if end == NO_END:
            return self._opened(tile)
        outer, arms, doubles = arm.outer[tile], list(table.arms), table.doubles
        owed = table.owed & ~(1 << end)
        if arm.kind == SPINNER and not table.lone:  # An opening spinner needs its other long side covered too.
            tips, spinners = self._add_ends(arms, arm.pip, 2), self.growth.spinners
            owed |= tips if spinners is not None and spinners.must_cover else 0
        if HIGH[tile] != LOW[tile]:
            arms[end] = self.arm(end, outer, PLAIN)
        else:
            branch = self.growth.later[doubles][outer]
            doubles, is_spinner = min(doubles + 1, self._most_doubles), branch.opens != "at_once"
            arms[end] = self.arm(end, outer, SPINNER if is_spinner else DOUBLE)
            if not is_spinner:
                toes = 1 << end | self._add_ends(arms, outer, branch.new_ends)
                owed |= toes if branch.must_cover else 0
        if owed and self._release:
            for other in arms:
                if owed >> other.id & 1 and self.has_run_out(other.pip, played):
                    owed ^= 1 << other.id
        return self._table(arms, owed, doubles, NO_TILE)

    def _add_ends(self, arms: list[Arm], pip: int, how_many: int) -> int:
        """Add bare ends to the arms, and return a bit for each."""
        added = 0
        for end in range(len(arms), len(arms) + how_many):
            arms.append(self.arm(end, pip, BARE))
            added |= 1 << end
        return added


def _fits(matching: Matching, tiles: int, pip: int, max_pip: int) -> list[Fit]:
    """Work out the matching rule for one number. Ways round follow the plain fit only if some tile has a choice."""
    size, one_way, either_way = set_size(max_pip), 0, 0
    outer, high, low = [NO_FIT] * size, [NO_FIT] * size, [NO_FIT] * size
    for tile in tiles_of(tiles):
        at, answer = index_of(tile), ask(matching.exposed_pips, tile, pip, max_pip)
        if not isinstance(answer, (tuple, list)) or any(half not in (tile.high, tile.low) for half in answer):
            raise wrong_part(matching, f".exposed_pips must give a tuple of halves of {tile}, not {shown(answer)}")
        if len(set(answer)) == 2:
            high[at], low[at], either_way = tile.high, tile.low, either_way | BIT[at]
        elif answer:
            outer[at], one_way = int(answer[0]), one_way | BIT[at]
    turned = [Fit(HIGH_SHOWING, either_way, bytes(high)), Fit(LOW_SHOWING, either_way, bytes(low))]
    return [Fit(UNSAID, one_way, bytes(outer)), *(turned if either_way else [])]


@lru_cache(maxsize=32)
def builder_for(growth: Growth, matching: Matching, max_pip: int) -> TableBuilder:
    """Return a builder. Games that differ only in their other rules share one."""
    return TableBuilder(growth, matching, max_pip)
