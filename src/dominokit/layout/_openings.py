"""Who leads a hand, and with what."""

from typing import Literal, TypeAlias

import attrs

from dominokit.core._tiles import Tile, tile_of
from dominokit.layout._part import Part

NextLeader: TypeAlias = Literal["winner", "rotate"]


@attrs.frozen
class HighestDouble(Part):
    """The holder of the highest double leads it, or else the holder of the heaviest tile.

    Attributes:
        next_leader: `None` opens every hand this way. Otherwise the last winner, or the next seat,
            opens later hands with any tile; after a hand that has no such seat the double decides again.
        redeal: Shuffle again until somebody holds a double.
    """

    next_leader: NextLeader | None = None
    redeal: bool = False


@attrs.frozen
class AnyTile(Part):
    """Any tile opens. The first leader is by lot.

    Attributes:
        next_leader: The last hand's winner (by lot if there is none), or one seat on.
    """

    next_leader: NextLeader = "winner"


@attrs.frozen
class DescendingDouble(Part):
    """A double is set out before the deal: the highest, then one lower each hand, wrapping round.

    Attributes:
        next_leader: Who leads after the first hand, whose leader is by lot.
    """

    next_leader: NextLeader = "rotate"


Opening: TypeAlias = HighestDouble | AnyTile | DescendingDouble


def centre_double(max_pip: int, hands_played: int) -> Tile:
    """Return the double that `DescendingDouble` sets out."""
    pip = max_pip - hands_played % (max_pip + 1)
    return tile_of(pip, pip)


def next_leader(opening: Opening, leader: int, winner: int | None, players: int) -> int | None:
    """Return who leads the next hand, or `None` to leave it to the opening rule."""
    if opening.next_leader == "rotate":
        return (leader + 1) % players
    return winner if opening.next_leader == "winner" else None
