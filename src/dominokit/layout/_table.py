# dominokit: compiled
"""The open ends of a layout, and how a tile changes them."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Final, final

from dominokit.core._bits import BIT, HIGH, LOW, NO_TILE, bit_of, index_of, indexes_of, tiles_of
from dominokit.core._moves import HIGH_SHOWING, LOW_SHOWING, NO_SHOWING, Play, end_code, plays_on
from dominokit.core._part import ask, wrong_part
from dominokit.core._tiles import Tile, set_size
from dominokit.core.text._wording import shown
from dominokit.layout._counting import BARE, DOUBLE, KINDS, PLAIN, SPINNER, Counts
from dominokit.layout._growth import Growth
from dominokit.layout.parts._matching import Matching

NO_FIT: Final = 255  # as a tile's outer number
NO_END: Final = -1  # the id of the empty table's one arm
NOT_LONE: Final = -1  # as the count of a tile that lies alone

# The bits of `Table.look`, below the count.
DOUBLE_SHOWING: Final = 1
ENDS_MATCH: Final = 2
LONE: Final = 4
COUNT_SHIFT: Final = 3


@cache
def _plays_alone(end: int | None, size: int, way: int) -> tuple[tuple[Play, ...], ...]:
    """Return each of `plays_on` in a tuple of its own, ready to be the only legal move."""
    return tuple([(play,) for play in plays_on(end, size, way)])


@final
class Fit:
    """The matching rule for one number and one way round: the `tiles` that fit, and by tile the `outer` number."""

    def __init__(self, way: int, tiles: int, outer: bytes, locked: bool = False) -> None:
        self.locked: Final = locked
        self.way: Final = way
        self.tiles: Final = tiles
        self.outer: Final = outer


@final
class Arm:
    """An open end. The empty table has one, on which every tile fits.

    Where some tiles may lie either way round, an end has a further arm for each way, in `turned`.
    """

    __slots__ = (
        "alone",
        "code",
        "count",
        "id",
        "kind",
        "locked",
        "offset",
        "outer",
        "pip",
        "plays",
        "takes",
        "tiles",
        "turned",
    )

    def __init__(self, end: int, pip: int, kind: int, count: int, fits: list[Fit]) -> None:
        """The first of the `fits` is this arm's own."""
        fit, named = fits[0], None if end == NO_END else end
        size = len(fit.outer)
        self.id: Final = end
        self.pip: Final = pip
        self.kind: Final = kind
        self.count: Final = count
        self.locked: Final[bool] = fit.locked
        self.tiles: Final[int] = fit.tiles
        self.takes: Final[int] = fit.tiles | fits[-1].tiles  # whichever way round
        self.outer: Final[bytes] = fit.outer
        self.plays: Final[tuple[Play, ...]] = plays_on(named, size, fit.way)
        self.alone: Final[tuple[tuple[Play, ...], ...]] = _plays_alone(named, size, fit.way)
        self.code: Final[int] = end_code(named, fit.way)
        self.offset: Final[int] = (2 * fit.way + max(end, 0)) * size  # of its plays in a line's `Table.after`
        self.turned: Final[tuple[Arm, ...]] = tuple([Arm(end, pip, kind, count, [other]) for other in fits[1:]])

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
        """`lone` is the count of the only tile on the table, or `NOT_LONE`."""
        count = 0
        look = ENDS_MATCH
        first = arms[0].pip
        for arm in arms:
            count += arm.count
            if arm.pip != first:
                look &= ~ENDS_MATCH
            if arm.kind == DOUBLE or arm.kind == SPINNER:
                look |= DOUBLE_SHOWING
        if lone != NOT_LONE:
            count = lone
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
        self.lone: Final[bool] = lone != NOT_LONE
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
            key = key << 8 | arm.pip << 3 | arm.kind << 1 | arm.locked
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
        fitting: By number, the tiles that go on an end that shows it, once it is not locked.
        by_cover: Whether the spinner is the first double to be covered on both sides.
        locks: Whether an end can be locked.
        keys: By number, the tile that unlocks it, as a mask that may be empty.
        either_way: The tiles that may lie either way round, on some end.
    """

    def __init__(self, growth: Growth, matching: Matching, counts: Counts, tiles: int, max_pip: int) -> None:
        size, pips = set_size(max_pip), max_pip + 1
        fits = [_fits(matching, tiles, pip, max_pip, False) for pip in range(pips)]
        keys = [_key(matching, pip) & tiles for pip in range(pips)]
        one_way = either_way = 0
        for ways in fits:
            one_way |= ways[NO_SHOWING].tiles
            either_way |= ways[HIGH_SHOWING].tiles if len(ways) > 1 else 0
        self.growth: Final = growth
        self.tiles: Final[int] = tiles
        self.size: Final[int] = size
        self.keys: Final[list[int]] = keys
        self.locks: Final[bool] = any(keys)
        self.is_line: Final[bool] = not growth.branches() and not any(keys)
        self.fitting: Final[list[int]] = [ways[0].tiles | ways[-1].tiles for ways in fits]
        self.either_way: Final[int] = either_way
        self._unturned: Final[int] = one_way | tiles & ~either_way
        self._pips: Final[int] = pips
        self._most_ends: Final[int] = growth.most_ends
        self._release: Final[bool] = growth.release
        self._most_doubles: Final[int] = len(growth.later) - 1
        self.by_cover: Final[bool] = growth.spinner_goes_by_cover()
        self._lone_counts: Final[tuple[int, ...]] = counts.lone
        self._arms: Final[list[Arm]] = _arms(growth.most_ends, counts, fits)
        locked = [_fits(matching, keys[pip], pip, max_pip, True) for pip in range(pips)]
        self._locked_arms: Final[list[Arm]] = _arms(growth.most_ends if any(keys) else 0, counts, locked)
        self._lines: Final[dict[tuple[Arm, Arm, int], Table]] = {}
        anywhere = (Arm(NO_END, 0, BARE, 0, [Fit(NO_SHOWING, tiles, LOW[:size])]),)
        self.empty: Final[Table] = self._remembering(Table(anywhere, anywhere, 0, 0, NOT_LONE))

    def plays(self) -> list[Play]:
        """List every play on an end, in the order that they are offered."""
        ways = ((NO_SHOWING, self._unturned), (HIGH_SHOWING, self.either_way), (LOW_SHOWING, self.either_way))
        return [
            plays_on(end, self.size, way)[tile]
            for end in range(self.growth.most_ends)
            for way, tiles in ways
            for tile in indexes_of(tiles)
        ]

    def arm(self, end: int, pip: int, kind: int) -> Arm:
        """Return the arm with an id, a number and a kind of tip. Each is made once."""
        return self._arms[(end * KINDS + kind) * self._pips + pip]

    def set_locks(self, arms: list[Arm], played: int) -> None:
        """Lock each of the arms whose key is not on the table, and unlock the others."""
        for arm in arms:
            at = (arm.id * KINDS + arm.kind) * self._pips + arm.pip
            arms[arm.id] = self._locked_arms[at] if self.keys[arm.pip] & ~played else self._arms[at]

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

    def _table(self, arms: list[Arm], owed: int, doubles: int, played: int, lone: int) -> Table:
        if self.locks:
            self.set_locks(arms, played)
        ends = tuple(arms)
        return Table(ends, tuple([arm for arm in arms if owed >> arm.id & 1]) if owed else ends, owed, doubles, lone)

    def _opened(self, tile: int) -> Table:
        high, count = HIGH[tile], self._lone_counts[tile]
        if high != LOW[tile]:
            return self._table([self.arm(0, high, PLAIN), self.arm(1, LOW[tile], PLAIN)], 0, 0, BIT[tile], count)
        branch = self.growth.opening[high]
        side = SPINNER if branch.opens != "at_once" else BARE if branch.new_ends else DOUBLE
        arms = [self.arm(end, high, side) for end in range(2 + branch.new_ends if side == BARE else 2)]
        owed = (1 << len(arms)) - 1 if branch.must_cover and side != SPINNER else 0
        return self._table(arms, owed, min(1, self._most_doubles), BIT[tile], count)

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
        if self.by_cover and len(arms) > 2:  # No other double can be the first to branch now.
            arms = [self.arm(other.id, other.pip, DOUBLE) if other.kind == SPINNER else other for other in arms]
        if owed and self._release:
            for other in arms:
                if owed >> other.id & 1 and self.has_run_out(other.pip, played):
                    owed ^= 1 << other.id
        return self._table(arms, owed, doubles, played, NOT_LONE)

    def _add_ends(self, arms: list[Arm], pip: int, how_many: int) -> int:
        """Add bare ends to the arms, and return a bit for each."""
        added = 0
        # Only a look-ahead that lays one double twice can reach the limit.
        for end in range(len(arms), min(len(arms) + how_many, self._most_ends)):
            arms.append(self.arm(end, pip, BARE))
            added |= 1 << end
        return added


def _arms(ends: int, counts: Counts, fits: list[list[Fit]]) -> list[Arm]:
    kinds, pips = range(KINDS), range(len(fits))
    return [
        Arm(end, pip, kind, counts.ends[kind][pip], fits[pip]) for end in range(ends) for kind in kinds for pip in pips
    ]


def _key(matching: Matching, pip: int) -> int:
    answer = ask(matching.unlocked_by, pip)
    if answer is not None and not isinstance(answer, Tile):
        raise wrong_part(matching, f".unlocked_by must give a Tile or None, not {shown(answer)}")
    return 0 if answer is None else bit_of(answer)


def _fits(matching: Matching, tiles: int, pip: int, max_pip: int, locked: bool) -> list[Fit]:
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
    return [Fit(NO_SHOWING, one_way, bytes(outer), locked), *(turned if either_way else [])]


@lru_cache(maxsize=32)
def builder_for(growth: Growth, matching: Matching, counts: Counts, tiles: int, max_pip: int) -> TableBuilder:
    """Return a builder. Games that differ only in their other rules share one."""
    return TableBuilder(growth, matching, counts, tiles, max_pip)
