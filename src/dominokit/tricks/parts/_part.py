"""What every part of a trick game can do: learn how a hand went, and remember something for the next."""

from typing import Literal, TypeAlias

import attrs

from dominokit.core._memory import MemoryEntries
from dominokit.core._moves import Suit
from dominokit.core._part import Part
from dominokit.core._results import Standing

Aim: TypeAlias = Literal["bid", "every_trick", "no_trick"]


@attrs.frozen(kw_only=True)
class PlayedHand:
    """What a part is told of a hand. Sides are numbered as in `game.sides`.

    Attributes:
        bid: The winning bid.
        contract: What was named, as in `Trump.suit`.
        aim: That contract's.
        bidders: The bidder's side.
        made: Whether it made the bid.
        taken: Each side's trick points.
        all_points: The trick points in a whole hand.
        standing: The match before the hand.

    Example:
        >>> terms = {"contract": 5, "aim": "bid", "bidders": 0, "all_points": 42, "standing": Standing((0, 0))}
        >>> PlayedHand(bid=31, made=False, taken=(28, 14), **terms).to_winners(10)
        [0, 10]
    """

    bid: int
    contract: Suit
    aim: Aim
    bidders: int
    made: bool
    taken: tuple[int, ...]
    all_points: int
    standing: Standing

    def to_winners(self, points: int) -> list[int]:
        """Give points to the bidders if they made the bid, and otherwise to each other side."""
        return [points if (side == self.bidders) == self.made else 0 for side in range(len(self.taken))]


class TrickPart(Part):
    """The base of the auction, the contracts, the stakes and the goal."""

    __slots__ = ()

    def memory_after(self, standing: Standing, hand: PlayedHand | None) -> MemoryEntries:
        """Return what to write in `Standing.memory` when a hand ends. Entries that are not named stay as they are.

        `standing` is the match after the hand, and `hand` is `None` if everybody passed.
        """
        return {}

    def check_memory(self, standing: Standing) -> None:
        """Refuse a standing whose memory this part could not read, before its hand begins. `recall` does that."""
