"""A deal: who holds what before the first move."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from dominokit.core._checks import MAX_PLAYERS, items, whole
from dominokit.core._errors import InvalidDeal
from dominokit.core._tiles import Tile, Tiles, as_tiles, parse_tiles


def _hands(value: Iterable[Tiles]) -> tuple[tuple[Tile, ...], ...]:
    hands = items(value, "a deal's hands", InvalidDeal)
    return tuple(as_tiles(hand, f"seat {seat}'s hand", InvalidDeal) for seat, hand in enumerate(hands))


def _boneyard(value: Tiles | None) -> tuple[Tile, ...] | None:
    return None if value is None else as_tiles(value, "the boneyard", InvalidDeal)


def optional_leader(value: int | None) -> int | None:
    """Check a leader as far as that can be done without the game."""
    return None if value is None else whole(value, "the leader", 0, MAX_PLAYERS - 1, InvalidDeal)


@attrs.frozen
class Deal:
    """The tiles of one hand. `game.start` checks that it suits the game.

    A tile may be given as a `Tile`, as text or as its two numbers: `Deal([[(3, 6), (1, 1)], ["6-4", "3-1"]])`.

    Attributes:
        hands: Each seat's tiles. Solitaire has one empty hand.
        boneyard: Every other tile, first drawn first, but not a centre double that is set out.
            `None` means the rest in ascending order.
        leader: Who moves first. `None` leaves it to the tiles, else the standing, else seat 0.

    Raises:
        InvalidDeal: Something is not a tile, or the leader is not a seat.

    Example:
        >>> match = Match.start(Block(hand_size=2), deal=Deal(["6-6 6-1", "6-2 2-1"]))
        >>> match.view(1).hand
        (Tile(2, 1), Tile(6, 2))
    """

    hands: tuple[tuple[Tile, ...], ...] = attrs.field(converter=_hands)
    boneyard: tuple[Tile, ...] | None = attrs.field(default=None, converter=_boneyard)
    leader: int | None = attrs.field(default=None, converter=optional_leader)

    @staticmethod
    def parse(hands: Iterable[str], boneyard: str | None = None, leader: int | None = None) -> Deal:
        """Read a deal from one text for each hand, such as `["6-6 6-4", "5-5 3-0"]`."""
        tiles = [parse_tiles(hand) for hand in items(hands, "a deal's hands", InvalidDeal)]
        return Deal(tiles, None if boneyard is None else parse_tiles(boneyard), leader)
