# dominokit: compiled
"""Points in 42 that a side takes however the other plays. `live` is the tiles still in the hands."""

from __future__ import annotations

from dominokit.bots._solving._trick_tables import TrickTables
from dominokit.core._bits import lowest_tile, tile_count
from dominokit.core._native import i64
from dominokit.tricks._suits import count_in


def sure_trumps(tables: TrickTables, live: i64, side: list[int], against: i64) -> i64:
    """Count what a side takes with its trumps that beat all those `against` it, whoever leads.

    Each brings home its own count, and those in one hand fall on different tricks.
    """
    masters = live & tables.trumps
    if against:
        masters &= tables.beats_led(tables.best_trump(against))
    tricks = 0
    for hand in side:
        tricks = max(tricks, tile_count(masters & hand))
    return tricks + count_in(masters)


def cashable(tables: TrickTables, live: i64, hand: i64, hands: list[int], left: i64) -> i64:
    """Count what the seat on lead takes without losing it: its top trumps, then whatever nothing can beat."""
    others = live ^ hand
    if others & tables.trumps:
        cashed = _unbeaten(tables, hand & tables.trumps, others)
        rounds = tile_count(cashed)
        for other in hands:
            if tile_count(others & tables.trumps & other) > rounds:
                return rounds + count_in(cashed)
    cashed = _unbeaten(tables, hand, others & ~tables.trumps)
    return left if cashed == hand else tile_count(cashed) + count_in(cashed)


def _unbeaten(tables: TrickTables, leads: i64, others: i64) -> i64:
    unbeaten: i64 = 0
    while leads:
        if not others & tables.beats_led(lowest_tile(leads)):
            unbeaten |= leads & -leads
        leads &= leads - 1
    return unbeaten
