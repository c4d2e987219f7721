# dominokit: compiled
"""Judging the moves of Solitaire by the row that each leaves."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.bots._policy import CERTAIN, RULED_OUT, ZERO, FeatureSum, Policy
from dominokit.core._bits import HIGH, LOW, tile_count
from dominokit.core._moves import DRAW, SolitaireMove
from dominokit.core._native import i64
from dominokit.solitaire._door import NUMBERS, SolitaireEngine, SolitairePosition

_DRAW: Final = DRAW


@final
class SolitairePolicy(Policy[SolitairePosition, SolitaireMove]):
    """Plays any `SolitaireRules`. It draws only when it must."""

    def __init__(self, engine: SolitaireEngine) -> None:
        super().__init__(engine)
        self.engine: Final = engine
        self.features: Final = FeatureSum("taking tiles", "solitaire")

    @override
    def merits(self, position: SolitairePosition, moves: tuple[SolitaireMove, ...]) -> list[int]:
        return [RULED_OUT if move == _DRAW else self._judge(self.engine.apply(position, move)) for move in moves]

    def _judge(self, after: SolitairePosition) -> int:
        features, row = self.features, after.row
        stock = after.stock()  # Which tiles these are is no secret, though their order is.
        length: i64 = len(row)
        matches: i64 = tile_count(after.removable)
        late: i64 = CERTAIN // (len(stock) + 1)
        is_over = after.is_over()
        features.begin()
        features.flag("wins", is_over and length in self.engine.winning_lengths)
        features.flag("ends the game", is_over)
        features.count("length", length)
        features.share("length, late", length * late)
        features.flag("an empty row", length == 0)
        features.flag("a row of one", length == 1)
        features.flag("a row of two", length == 2)
        features.count("matches", matches)
        features.flag("a match", matches > 0)
        features.share("a match, late", late if matches else ZERO)
        features.count("clearings", tile_count(after.clearable))
        features.count("doubles", len([tile for tile in row if HIGH[tile] == LOW[tile]]))
        features.count("alike, side by side", _alike(row, 1))
        features.count("alike, with two between", _alike(row, 3))
        features.count("alike, with three between", _alike(row, 4))
        features.share("the next tile matches", _share_alike(row, length - 2, stock))
        features.share("the one after matches", _share_alike(row, length - 1, stock))
        features.share("the stock is like the third from last", _share_alike(row, length - 3, stock))
        features.share("the stock is like the first", _share_alike(row, 0, stock))
        features.share("the stock is like the second", _share_alike(row, 1, stock))
        features.flag("the first two are alike", length > 1 and NUMBERS[row[0]] & NUMBERS[row[1]] != 0)
        return features.merit()


def _alike(row: bytes, apart: int) -> i64:
    """Count the pairs of tiles that are so far apart and share a number."""
    pairs: i64 = 0
    for at in range(apart, len(row)):
        if NUMBERS[row[at - apart]] & NUMBERS[row[at]]:
            pairs += 1
    return pairs


def _share_alike(row: bytes, at: i64, stock: bytes) -> i64:
    """Return the share of the stock that has a number of one place in the row."""
    if not 0 <= at < len(row) or not stock:
        return 0
    numbers, alike = NUMBERS[row[at]], 0
    for place in range(len(stock)):
        if NUMBERS[stock[place]] & numbers:
            alike += 1
    return CERTAIN * alike // len(stock)
