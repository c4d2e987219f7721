# dominokit: compiled
"""The open ends of a layout, and how a tile changes them."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, final

from dominokit.core._bits import BIT, HIGH, LOW, PIPS, bit_of, set_mask
from dominokit.core._moves import HIGH_SHOWING, LOW_SHOWING, UNSAID, Play, plays_on, slot_of
from dominokit.core._tiles import TILES, set_size
from dominokit.layout.parts._matching import Matching
from dominokit.layout.parts._shape import Growth

NO_FIT: Final = 255  # as a tile's outer number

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
    """An open end. The empty table has one, with id -1, on which every tile fits.

    Where some tiles may lie either way round, an end has a further arm for each way, in `turned`.
    """

    __slots__ = ("count", "id", "kind", "offset", "outer", "pip", "plays", "slot", "tiles", "turned")

    def __init__(self, end: int, pip: int, kind: int, fit: Fit, size: int, turned: tuple[Arm, ...]) -> None:
        self.id: Final = end
        self.pip: Final = pip
        self.kind: Final = kind
        self.count: Final[int] = pip if kind == PLAIN else 0 if kind == BARE else 2 * pip
        self.tiles: Final[int] = fit.tiles
        self.outer: Final[bytes] = fit.outer
        self.plays: Final[tuple[Play, ...]] = plays_on(None if end < 0 else end, size, fit.way)
        self.slot: Final[int] = slot_of(None if end < 0 else end, fit.way)
        self.offset: Final[int] = (2 * fit.way + max(end, 0)) * size  # of its plays in a line's `Table.after`
        self.turned: Final = turned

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
        spinners: How many spinners may still come.
        lone: Whether there is just one tile.
        look: The count, and what else a `Scoring` part sees of the ends.
    """

    __slots__ = ("after", "arms", "count", "lone", "look", "open", "owed", "spinners", "tiles")

    def __init__(self, arms: tuple[Arm, ...], open_arms: tuple[Arm, ...], owed: int, spinners: int, lone: int) -> None:
        """`lone` is the only tile on the table, or -1."""
        count = 0
        look = ENDS_MATCH
        first = arms[0].pip
        for arm in arms:
            count += arm.count
            if arm.pip != first:
                look &= ~ENDS_MATCH
            if arm.kind == DOUBLE or arm.kind == SPINNER:
                look |= DOUBLE_SHOWING
        if lone >= 0:
            count = PIPS[lone]
            look |= LONE
        tiles = 0
        for arm in open_arms:
            tiles = tiles | arm.tiles if tiles else arm.tiles
        self.arms: Final = arms
        self.open: Final = open_arms
        self.tiles: Final[int] = tiles
        self.owed: Final = owed
        self.spinners: Final = spinners
        self.lone: Final[bool] = lone >= 0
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


_NOWHERE: Final[list[Table | None]] = []


@final
class TableBuilder:
    """Grows the tables of one shape, matching and set.

    Attributes:
        fitting: By number, the tiles that go on an end that shows it.
        either_way: The tiles that may lie either way round.
    """

    def __init__(self, growth: Growth, matching: Matching, max_pip: int) -> None:
        size, pips = set_size(max_pip), max_pip + 1
        fits = [_fits(matching, pip, max_pip) for pip in range(pips)]
        self.growth: Final = growth
        self.size: Final[int] = size
        self.is_line: Final[bool] = growth.most_ends == 2
        self.fitting: Final[list[int]] = [ways[UNSAID].tiles | ways[HIGH_SHOWING].tiles for ways in fits]
        self.either_way: Final[int] = fits[0][HIGH_SHOWING].tiles
        self._pips: Final[int] = pips
        self._opening_arms: Final[int] = growth.arms
        self._cover_arms: Final[bool] = growth.cover_arms
        self._toes: Final[int] = growth.toes
        self._release: Final[bool] = growth.release
        self._arms: Final[list[Arm]] = [
            _arm(end, pip, kind, fits[pip], size)
            for end in range(growth.most_ends)
            for kind in range(4)
            for pip in range(pips)
        ]
        self._lines: Final[dict[tuple[Arm, Arm, int], Table]] = {}
        anywhere = (Arm(-1, 0, BARE, Fit(UNSAID, set_mask(max_pip), LOW), size, ()),)
        self.empty: Final[Table] = self._remembering(Table(anywhere, anywhere, 0, growth.spinners, -1))

    def plays(self) -> list[Play]:
        """List every play on an end, in the order that they are offered."""
        plays: list[Play] = []
        for end in range(self.growth.most_ends):
            plays += [play for play in plays_on(end, self.size, UNSAID) if not self.either_way & bit_of(play.tile)]
            for arm in self.arm(end, 0, PLAIN).turned:
                plays += [play for play in arm.plays if arm.tiles & bit_of(play.tile)]
        return plays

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
            key = (made.arms[0], made.arms[1], tile if made.lone else -1)
            known = self._lines.setdefault(key, self._remembering(made))
            table.after[arm.offset + tile] = known
        return known

    def _remembering(self, table: Table) -> Table:
        unknown: list[Table | None] = [None]
        table.after = unknown * ((6 if self.either_way else 2) * self.size)
        return table

    def _table(self, arms: list[Arm], owed: int, spinners: int, lone: int) -> Table:
        ends = open_arms = tuple(arms)
        if owed:
            open_arms = tuple([arm for arm in arms if owed >> arm.id & 1])
        elif self.either_way:
            open_arms = tuple([way for arm in arms for way in (arm, *arm.turned)])
        return Table(ends, open_arms, owed, spinners, lone)

    def _opened(self, table: Table, tile: int) -> Table:
        high = HIGH[tile]
        if high != LOW[tile]:
            return self._table([self.arm(0, high, PLAIN), self.arm(1, LOW[tile], PLAIN)], 0, table.spinners, tile)
        side = BARE if self._opening_arms > 2 else SPINNER if table.spinners else DOUBLE
        arms = [self.arm(end, high, side) for end in range(self._opening_arms)]
        return self._table(arms, (1 << len(arms)) - 1 if self._cover_arms else 0, max(table.spinners - 1, 0), tile)

    def _grown(self, table: Table, arm: Arm, tile: int, played: int) -> Table:
        end = arm.id
        if end < 0:
            return self._opened(table, tile)
        pip, outer = arm.pip, arm.outer[tile]
        arms = list(table.arms)
        owed = table.owed & ~(1 << end)
        spinners = table.spinners
        if HIGH[tile] != LOW[tile]:
            arms[end] = self.arm(end, outer, PLAIN)
            # An opening spinner needs its other long side covered too.
            if arm.kind == SPINNER and not table.lone:
                self._branch(arms, pip, 2)
        else:
            arms[end] = self.arm(end, outer, SPINNER if spinners else DOUBLE)
            spinners = max(spinners - 1, 0)
            if self._toes:
                owed = 1 << end | self._branch(arms, pip, self._toes)
        if owed and self._release and self.has_run_out(pip, played):
            owed = 0
        return self._table(arms, owed, spinners, -1)

    def _branch(self, arms: list[Arm], pip: int, how_many: int) -> int:
        added = 0
        for end in range(len(arms), len(arms) + how_many):
            arms.append(self.arm(end, pip, BARE))
            added |= 1 << end
        return added


def _fits(matching: Matching, pip: int, max_pip: int) -> list[Fit]:
    """Work out the matching rule for one number, by way round."""
    leaves = [matching._leaves(tile, pip, max_pip) for tile in TILES[: set_size(max_pip)]]
    one_way = sum([BIT[tile] for tile in range(len(leaves)) if len(leaves[tile]) == 1])
    either_way = sum([BIT[tile] for tile in range(len(leaves)) if len(leaves[tile]) == 2])
    outer = bytes([numbers[0] if len(numbers) == 1 else NO_FIT for numbers in leaves])
    high, low = [bytes([numbers[at] if len(numbers) == 2 else NO_FIT for numbers in leaves]) for at in range(2)]
    return [Fit(UNSAID, one_way, outer), Fit(HIGH_SHOWING, either_way, high), Fit(LOW_SHOWING, either_way, low)]


def _arm(end: int, pip: int, kind: int, fits: list[Fit], size: int) -> Arm:
    turned = tuple([Arm(end, pip, kind, fit, size, ()) for fit in fits[1:] if fit.tiles])
    return Arm(end, pip, kind, fits[UNSAID], size, turned)


@lru_cache(maxsize=32)
def builder_for(growth: Growth, matching: Matching, max_pip: int) -> TableBuilder:
    """Return a builder. Games that differ only in their other rules share one."""
    return TableBuilder(growth, matching, max_pip)
