"""Seats, sides and the spectator."""

import enum
from typing import Final, TypeAlias

from dominokit.core._checks import MAX_PLAYERS, as_whole
from dominokit.core._errors import DominoError
from dominokit.core._options import clash
from dominokit.core.text._wording import listed, shown


class Spectator(enum.Enum):
    """The type of `SPECTATOR`."""

    SPECTATOR = "spectator"

    def __repr__(self) -> str:
        return "SPECTATOR"

    def __str__(self) -> str:
        return "spectator"


SPECTATOR: Final = Spectator.SPECTATOR
"""Stands in for a seat, and sees only what is public."""

NOBODY: Final = -1
"""Stands for no seat or side inside the engines."""

Viewer: TypeAlias = int | Spectator
"""A seat's number, counted from 0, or `SPECTATOR`."""
Sides: TypeAlias = tuple[tuple[int, ...], ...]


def checked_viewer(seat: object, players: int | None = None) -> Viewer:
    """Return a seat number or `SPECTATOR`, and refuse anything else."""
    if seat is SPECTATOR:
        return SPECTATOR
    number = as_whole(seat)
    if number is None or not 0 <= number < (players or MAX_PLAYERS):
        seats = f"a number from 0 to {players - 1}" if players else "a seat's number"
        raise DominoError(f"{shown(seat)} is not a seat; give {seats}, or SPECTATOR", code="no_such_seat", seat=seat)
    return number


def make_sides(players: int, partners: bool, partnered: tuple[int, ...] = (4,)) -> Sides:
    """Group the seats. Seat `s` is always on side `s % len(sides)`. Partners need one of `partnered` players."""
    if not partners:
        return tuple((seat,) for seat in range(players))
    if players not in partnered:
        needed = "four" if partnered == (4,) else listed(partnered)
        message = f"partners=True needs {needed} players, not {players}; set players={partnered[0]} or partners=False"
        raise clash(message, "partners", "players")
    return (tuple(range(0, players, 2)), tuple(range(1, players, 2)))
