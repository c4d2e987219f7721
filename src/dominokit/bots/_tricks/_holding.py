# dominokit: compiled
"""Sorting a hand as a bidder does, into trumps, side winners and offs."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import lowest_tile, word_count
from dominokit.core._native import i64
from dominokit.tricks._door import Suits


@final
class Holding:
    """A hand under one contract.

    Attributes:
        trumps: How many it holds. Nothing out can beat `top_run` of them, and one tile can beat each of `seconds`.
        outranked: How many trumps out are above each of its best three, in all.
        winners: Its tiles that only a trump can beat. `pulled` is all the tiles of their suits.
        offs: Its other tiles, and `exposed` all the tiles of their suits. One tile can beat each of `near_winners`.
        least_risk: The count that could fall on its safest off, and `most_risk` on its worst.
    """

    def __init__(self, hand: i64, suits: Suits) -> None:
        self.hand: Final[i64] = hand
        self.suits: Final = suits
        self.trumps: Final[i64] = word_count(hand & suits.trumps)
        self.top_run: i64 = 0
        self.seconds: i64 = 0
        self.outranked: i64 = 0
        self.winners: i64 = 0
        self.pulled: i64 = 0
        self.offs: i64 = 0
        self.exposed: i64 = 0
        self.near_winners: i64 = 0
        self.least_risk: i64 = 0
        self.most_risk: i64 = 0
        while hand:
            tile: i64 = lowest_tile(hand)
            hand &= hand - 1
            if suits.trumps >> tile & 1:
                self._add_trump(suits.beaters(tile, tile))
            else:
                self._add_other(tile, suits.beaters(tile, tile) & ~suits.trumps & ~self.hand)

    def _add_trump(self, above: i64) -> None:
        out = word_count(above & ~self.hand)
        self.top_run += 1 if out == 0 else 0
        self.seconds += 1 if out == 1 else 0
        if word_count(above & self.hand) < 3:
            self.outranked += out

    def _add_other(self, tile: i64, above: i64) -> None:
        suit: i64 = self.suits.suit[tile]
        if not above:
            self.winners |= 1 << tile
            self.pulled |= suit
            return
        risk = self.suits.count_in(suit & ~self.hand | 1 << tile)
        self.least_risk = min(self.least_risk, risk) if self.offs else risk
        self.most_risk = max(self.most_risk, risk)
        self.near_winners += 0 if above & above - 1 else 1
        self.offs |= 1 << tile
        self.exposed |= suit

    def guarded(self) -> i64:
        """Return the offs whose suit a winner pulls."""
        guarded: i64 = 0
        offs = self.offs & self.pulled
        while offs:
            tile: i64 = lowest_tile(offs)
            offs &= offs - 1
            suit: i64 = self.suits.suit[tile]
            if suit & self.pulled == suit:
                guarded |= 1 << tile
        return guarded
