"""A game of Solitaire as a moment with no past."""

from typing import Final

import attrs

from dominokit.core._bits import index_of, tiles_at
from dominokit.core._moments import PLAYED, Moment, impossible, tiles_field
from dominokit.core._tiles import Tile
from dominokit.solitaire._row import NOTHING, SolitairePosition, match_at

ROW: Final = tiles_field("row")


def row_in(moment: Moment) -> bytes:
    """Return a moment's row as the indexes of its tiles."""
    return bytes(map(index_of, moment.get(ROW)))


def face_up(position: SolitairePosition) -> tuple[Tile, ...]:
    """List every tile that has left the stock. Those from before a starting moment come first."""
    start, turned = position.setup.start, tiles_at(position.setup.boneyard[: position.turned])
    return turned if start is None else (*start.get(PLAYED), *start.get(ROW), *turned)


def moment_of(position: SolitairePosition) -> Moment:
    """Return all that a position's future depends on."""
    row = tiles_at(position.row)
    return Moment(
        standing=position.setup.standing,
        hands=((),),
        boneyard=tiles_at(position.stock()),
        turn=None if position.is_over() else 0,
        leader=0,
        own={ROW: row, PLAYED: tuple(sorted(set(face_up(position)) - set(row)))},
    )


def checked_moment(moment: Moment) -> Moment:
    """Return a moment that says rightly whether the game is over, or refuse it. Any row is possible."""
    row = row_in(moment)
    is_over = not moment.boneyard and all(match_at(row, at) == NOTHING for at in range(len(row)))
    if moment.turn is None and not is_over:
        raise impossible("turn", "the game is not over while there is a match or a tile in the stock")
    return attrs.evolve(moment, turn=None) if is_over else moment
