# dominokit: compiled
"""A trick in progress, and the points taken, each packed into one machine word.

A trick holds, from the low bits up: how many tiles are in it (3 bits), the seat that is winning (3),
that seat's tile's power (6), the tile led (6) and the count in it. An empty trick is 0.
"""

from __future__ import annotations

from dominokit.core._native import i64
from dominokit.tricks._suits import COUNT, Suits


def with_tile(suits: Suits, trick: i64, seat: i64, tile: i64) -> i64:
    """Return the trick after a seat lays a tile."""
    if not trick:
        trick = tile << 12
    power: i64 = suits.power[(trick >> 6 & 4032) | tile]
    if power > trick >> 6 & 63:
        trick = trick & ~4088 | power << 6 | seat << 3
    count: i64 = COUNT[tile]
    return trick + (count << 18) + 1


def tiles_in(trick: i64) -> i64:
    """Count the tiles laid to a trick."""
    return trick & 7


def winner_of(trick: i64) -> i64:
    """Return the seat that is winning a trick."""
    return trick >> 3 & 7


def lead_of(trick: i64) -> i64:
    """Return the tile led to a trick."""
    return trick >> 12 & 63


def worth_of(trick: i64) -> i64:
    """Return a trick's points: one, and its count."""
    return (trick >> 18) + 1


def with_trick(taken: i64, trick: i64) -> i64:
    """Add a full trick to its winner's points. Each seat has six bits."""
    return taken + (worth_of(trick) << 6 * winner_of(trick))


def taken_by(taken: i64, seat: i64) -> i64:
    """Return one seat's trick points."""
    return taken >> 6 * seat & 63
