# dominokit: compiled
"""Valuing a hand of 42 for the auction.

A hand's strength is the log-odds, in hundredths, that it makes a bid of 30. The weights are rounded
from logistic fits to hands that the rules of thumb played out against themselves.
"""

from __future__ import annotations

from typing import Final

from dominokit.bots._greedy._ranks import Ranks
from dominokit.core._bits import LOW, lowest_tile, tile_count
from dominokit.core._native import i64
from dominokit.tricks._auction import LOWEST_BID
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._suits import ALL_POINTS, COUNT, count_in

_ALONE: Final = (0, 0, -310, -510, -560, -610, -610, -610)  # by the number of players
_PARTNERED: Final = -270
_TRUMP: Final = 120  # each trump
_OUTRANKED: Final = -22  # each trump out that beats one of the best three held
_TRUMP_COUNT: Final = 4  # each point of count on a trump held
_WINNER: Final = 45  # each other tile that is the best left of its suit
_LONE_WINNER: Final = 90  # the same against several sides, with no partner to take a trick
_NO_TRUMP_WINNER: Final = 15  # and more when nothing can trump it
_LOOSE_COUNT: Final = -12  # each point of count on a tile that can lose
_EXPOSED_COUNT: Final = -5  # each point of count out that could follow such a tile

_NELLO: Final = 230
_NELLO_HEIGHT: Final = -30  # each pip on the low ends

_POINT_BID: Final = 22  # what each point over 30 takes off the odds
_MARK_BID: Final = 100  # and each 42 over the first


def strength(engine: TrickEngine, ranks: Ranks, hand: i64) -> i64:
    """Value a hand of seven tiles under one naming of trumps."""
    suits = ranks.suits
    if suits.named == "nello":
        return _nello_strength(hand)
    trumps = suits.trumps
    value: i64 = _PARTNERED if engine.side_count < engine.players else _ALONE[engine.players]
    winner: i64 = _WINNER if engine.side_count == 2 else _LONE_WINNER
    exposed: i64 = 0
    rest = hand
    while rest:
        tile: i64 = lowest_tile(rest)
        rest &= rest - 1
        above = ranks.above(tile, tile)
        count: i64 = COUNT[tile]
        if trumps >> tile & 1:
            value += _TRUMP + _TRUMP_COUNT * count
            if tile_count(above & hand) < 3:
                value += _OUTRANKED * tile_count(above & ~hand)
        elif above & ~trumps & ~hand:
            suit: i64 = suits.suit[tile]
            value += _LOOSE_COUNT * count
            exposed |= suit
        else:
            value += winner if trumps else winner + _NO_TRUMP_WINNER
    return value + _EXPOSED_COUNT * count_in(exposed & ~hand)


def _nello_strength(hand: i64) -> i64:
    """Value a nello on the same scale: it is bid at 42, so what that bid takes off is put back."""
    value: i64 = _NELLO + strength_needed(ALL_POINTS)
    while hand:
        tile = lowest_tile(hand)
        hand &= hand - 1
        value += _NELLO_HEIGHT * LOW[tile]
    return value


def strength_needed(bid: i64) -> i64:
    """Return the strength at which a bid is an even chance, with a margin for the bids that raise the stake."""
    if bid <= ALL_POINTS:
        return _POINT_BID * (bid - LOWEST_BID)
    return _POINT_BID * (ALL_POINTS - LOWEST_BID) + _MARK_BID * (bid // ALL_POINTS - 1)
