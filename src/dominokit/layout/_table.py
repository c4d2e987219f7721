# dominokit: compiled
"""The open ends of a layout, and how a tile changes them."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import HIGH, LOW, PIPS, set_mask, suit_mask
from dominokit.core._moves import Play, plays_on
from dominokit.core._tiles import set_size
from dominokit.layout._shapes import Growth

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
class Arm:
    """An open end. The empty table has one, with id -1, on which every tile fits."""

    __slots__ = ("count", "id", "kind", "pip", "plays", "tiles")

    def __init__(self, end: int, pip: int, kind: int, tiles: int, plays: tuple[Play, ...]) -> None:
        self.id: Final = end
        self.pip: Final = pip
        self.kind: Final = kind
        self.count: Final[int] = pip if kind == PLAIN else 0 if kind == BARE else 2 * pip
        self.tiles: Final = tiles
        self.plays: Final = plays


@final
class Table:
    """All that matters of a layout for the rest of the hand."""

    __slots__ = ("after", "arms", "count", "lone", "look", "open", "owed", "spinners", "tiles")

    def __init__(self, arms: tuple[Arm, ...], owed: int, spinners: int, lone: int) -> None:
        """`owed` masks the ids that must be covered, `spinners` may still come, and `lone` is a sole tile or -1."""
        open_arms = tuple([arm for arm in arms if owed >> arm.id & 1]) if owed else arms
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
            tiles |= arm.tiles
        self.arms: Final = arms
        self.open: Final[tuple[Arm, ...]] = open_arms
        self.tiles: Final[int] = tiles
        self.owed: Final = owed
        self.spinners: Final = spinners
        self.lone: Final[bool] = lone >= 0
        self.count: Final[int] = count
        self.look: Final[int] = count << COUNT_SHIFT | look
        # A line has few tables, so each remembers where every play leads. Other shapes leave this empty.
        self.after: list[Table | None] = []


@final
class Grower:
    """Grows the tables of one shape and set."""

    def __init__(self, growth: Growth, max_pip: int) -> None:
        self.growth: Final = growth
        self.opening_arms: Final[int] = growth.arms
        self.cover_arms: Final[bool] = growth.cover_arms
        self.toes: Final[int] = growth.toes
        self.cover_doubles: Final[bool] = growth.cover_doubles
        self.release: Final[bool] = growth.release
        self.is_line: Final[bool] = growth.most_ends == 2
        size = set_size(max_pip)
        self.size: Final[int] = size
        pips = max_pip + 1
        self._pips: Final[int] = pips
        suits = [suit_mask(pip, max_pip) for pip in range(pips)]
        self.suits: Final[list[int]] = suits
        self._arms: Final[list[Arm]] = [
            Arm(end, pip, kind, suits[pip], plays_on(end, size))
            for end in range(growth.most_ends)
            for kind in range(4)
            for pip in range(pips)
        ]
        self._lines: Final[dict[tuple[Arm, Arm, int], Table]] = {}
        anywhere = Arm(-1, 0, BARE, set_mask(max_pip), plays_on(None, size))
        self.empty: Final[Table] = self._remembering(Table((anywhere,), 0, growth.spinners, -1))

    def grow(self, table: Table, arm: Arm, tile: int, played: int) -> Table:
        """Lay a tile that fits an arm. `played` is every tile on the table, this one included."""
        if not self.is_line:
            return self._grown(table, arm, tile, played)
        slot = tile + self.size if arm.id == 1 else tile
        known = table.after[slot]
        if known is None:
            made = self._grown(table, arm, tile, played)
            key = (made.arms[0], made.arms[1], tile if made.lone else -1)
            known = self._lines.setdefault(key, self._remembering(made))
            table.after[slot] = known
        return known

    def _remembering(self, table: Table) -> Table:
        unknown: list[Table | None] = [None]
        table.after = unknown * (2 * self.size)
        return table

    def _arm(self, end: int, pip: int, kind: int) -> Arm:
        return self._arms[(end * 4 + kind) * self._pips + pip]

    def _opened(self, table: Table, tile: int) -> Table:
        high = HIGH[tile]
        if high != LOW[tile]:
            return Table((self._arm(0, high, PLAIN), self._arm(1, LOW[tile], PLAIN)), 0, table.spinners, tile)
        side = BARE if self.opening_arms > 2 else SPINNER if table.spinners else DOUBLE
        arms = [self._arm(end, high, side) for end in range(self.opening_arms)]
        owed = (1 << len(arms)) - 1 if self.cover_arms else 0
        return Table(tuple(arms), owed, max(table.spinners - 1, 0), tile)

    def _grown(self, table: Table, arm: Arm, tile: int, played: int) -> Table:
        end = arm.id
        if end < 0:
            return self._opened(table, tile)
        pip = arm.pip
        outer = PIPS[tile] - pip
        arms = list(table.arms)
        owed = table.owed & ~(1 << end)
        spinners = table.spinners
        if outer != pip:
            arms[end] = self._arm(end, outer, PLAIN)
            # An opening spinner needs its other long side covered too.
            if arm.kind == SPINNER and not table.lone:
                self._branch(arms, pip, 2)
        else:
            arms[end] = self._arm(end, pip, SPINNER if spinners else DOUBLE)
            spinners = max(spinners - 1, 0)
            toes = self._branch(arms, pip, self.toes)
            if self.cover_doubles:
                owed = 1 << end | toes
        if owed and self.release and self.suits[pip] & played == self.suits[pip]:
            owed = 0
        return Table(tuple(arms), owed, spinners, -1)

    def _branch(self, arms: list[Arm], pip: int, how_many: int) -> int:
        added = 0
        for end in range(len(arms), len(arms) + how_many):
            arms.append(self._arm(end, pip, BARE))
            added |= 1 << end
        return added
