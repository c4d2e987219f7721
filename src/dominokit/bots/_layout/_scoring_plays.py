# dominokit: compiled
"""What can be scored on a table, at once and after the next tile, whoever holds the tiles."""

from __future__ import annotations

from typing import Final, final

from dominokit.bots._policy import CERTAIN, ZERO
from dominokit.core._bits import BIT, HIGH, LOW, indexes_of
from dominokit.core._caches import keep
from dominokit.core._native import i64
from dominokit.layout._door import LayoutEngine, LayoutPosition, Table

_MOST_ENDS_READ: Final = 4
_MOST_TABLES: Final = 8_000  # More would make the garbage collector's pauses longer than a search.
_MOST_SCORES: Final = 64  # the usual scores that one play can count for
_APPEAL_OF_POINTS: Final = 3  # how much likelier a reply is for each usual score that it makes


@final
class ScoringTiles:
    """The `tiles` that would make some `points`, in 256ths of a usual score, and those that make `lesser` ones."""

    def __init__(self, points: i64, tiles: int, lesser: ScoringTiles | None) -> None:
        self.points: Final[i64] = points
        self.tiles: Final = tiles
        self.lesser: Final = lesser


@final
class Reply:
    """A `tile` that could be laid next, as a mask, its `appeal`, and the `best` points that it would leave."""

    def __init__(self, tile: int, appeal: i64, best: ScoringTiles | None) -> None:
        self.tile: Final = tile
        self.appeal: Final[i64] = appeal
        self.best: Final = best


@final
class TablePoints:
    """The `best` points to be made on one table, and its `replies` once they have been asked for."""

    def __init__(self, best: ScoringTiles | None) -> None:
        self.best: Final = best
        self.replies: list[Reply] | None = None


@final
class ScoringPlays:
    """Works out what can be scored on one game's tables, and remembers it.

    Attributes:
        score: What a scoring play usually makes, or 0.
    """

    def __init__(self, engine: LayoutEngine) -> None:
        worths = _second_tile_worths(engine) if engine.scorer.scores else []
        self.score: Final[int] = sum(worths) // max(len(worths), 1)
        self._engine: Final = engine
        self._known: Final[dict[object, TablePoints]] = {}
        self._unread: Final = TablePoints(None)

    def scaled(self, worth: int) -> i64:
        """Turn points into 256ths of a usual score."""
        return CERTAIN * min(worth, _MOST_SCORES * self.score) // self.score

    def on(self, table: Table) -> TablePoints:
        """Return the points to be made on a table. One with many ends is taken to have none."""
        if len(table.arms) > _MOST_ENDS_READ:
            return self._unread
        key: object = table if self._engine.builder.is_line else table.key()
        known = self._known.get(key)
        if known is None:
            tiles: dict[int, int] = {}
            for tile, _, points in self._plays(table):
                if points > 0:
                    tiles[points] = tiles.get(points, 0) | tile
            best: ScoringTiles | None = None
            for points in sorted(tiles):
                best = ScoringTiles(points, tiles[points], best)
            known = keep(self._known, key, TablePoints(best), _MOST_TABLES)
        return known

    def after_reply(self, table: Table, points: TablePoints, theirs: int, own: int) -> i64:
        """Return what a hand can expect to score once one of `theirs` is laid on a table that has these `points`."""
        replies = points.replies
        if replies is None:
            replies = points.replies = [
                Reply(tile, CERTAIN + _APPEAL_OF_POINTS * max(made, 0), self.on(after).best)
                for tile, after, made in self._plays(table)
            ]
        appeal: i64 = 0
        total: i64 = 0
        for reply in replies:
            if reply.tile & theirs:
                appeal += reply.appeal
                total += reply.appeal * most_for(reply.best, own)
        return total // appeal if total else ZERO

    def passed_over(self, before: LayoutPosition, after: Table, tile: int) -> int:
        """Return the tiles that the mover could have chosen, and that would have scored more than the one it laid."""
        better, tiles = self.on(before.table).best, 0
        if better is None or self._engine.turns.opener_is_prescribed(before):
            return 0
        made = self._made(after, tile)
        while better is not None and better.points > made:
            tiles, better = tiles | better.tiles, better.lesser
        return tiles if before.played else tiles & self._engine.turns.layable(before)

    def _made(self, after: Table, tile: int) -> i64:
        return self.scaled(self._engine.scorer.worth(after, HIGH[tile] == LOW[tile], False))

    def _plays(self, table: Table) -> list[tuple[int, Table, int]]:
        """List each play's tile as a mask, the table that it leaves, and its scaled points."""
        plays: list[tuple[int, Table, int]] = []
        for arm in table.distinct_arms():
            for tile in indexes_of(arm.tiles):
                after = self._engine.builder.grow(table, arm, tile, BIT[tile])
                plays.append((BIT[tile], after, self._made(after, tile)))
        return plays


def most_for(best: ScoringTiles | None, hand: int) -> i64:
    """Return the most that a hand can make of these points."""
    while best is not None:
        if best.tiles & hand:
            return best.points
        best = best.lesser
    return 0


def _second_tile_worths(engine: LayoutEngine) -> list[int]:
    """List the points of all the second tiles that score. Any tile may be laid twice, so that the ends can match."""
    builder = engine.builder
    worths: list[int] = []
    for first in indexes_of(builder.tiles):
        table = builder.grow(builder.empty, builder.empty.arms[0], first, BIT[first])
        for tile in indexes_of(table.arms[0].tiles):
            after = builder.grow(table, table.arms[0], tile, BIT[first] | BIT[tile])
            worths.append(engine.scorer.worth(after, HIGH[tile] == LOW[tile], False))
    return [worth for worth in worths if worth > 0]
