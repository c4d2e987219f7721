"""What may be bid, and by whom."""

from collections.abc import Iterable
from typing import Final, TypeVar

import attrs
from typing_extensions import override

from dominokit.core._checks import MAX_TARGET, items
from dominokit.core._errors import InvalidRules
from dominokit.core._moves import Plunge, Splash
from dominokit.core._options import HandSize, checked_option
from dominokit.core._part import Part, wrong_part
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import shown
from dominokit.tricks.parts._part import TrickPart

T = TypeVar("T")

_MOST_BIDS: Final = 100


def tuple_of(kind: type[T], values: Iterable[T], field: str) -> tuple[T, ...]:
    """Check that a part's field is a short sequence of one kind of value."""
    return tuple(checked_option(f"each of {field}", value, kind) for value in items(values, field, InvalidRules))


def _bids(bids: Iterable[int]) -> tuple[int, ...]:
    return tuple_of(int, bids, "the bids")


def _calls(calls: Iterable["DoublesCall"]) -> tuple["DoublesCall", ...]:
    return tuple_of(DoublesCall, calls, "the calls")


@attrs.frozen
class DoublesCall(Part):
    """A call on a hand of doubles, which stands as a bid. The caller's partner then names trumps and leads.

    Attributes:
        move: What is said.
        doubles: How many doubles the caller must hold.
        stands_as: It is the first of these bids that is higher than the last.

    Example:
        >>> plunge = DoublesCall(Plunge(), doubles=4, stands_as=(168, 210))
        >>> plunge.bid_over(168)
        210
    """

    move: Plunge | Splash
    doubles: HandSize
    stands_as: tuple[int, ...] = attrs.field(converter=_bids)

    def bid_over(self, last: int) -> int | None:
        """Return the bid that the call stands as over the last one, or `None` if it is too late for it."""
        for bid in self.stands_as:
            if bid > last:
                return bid
        return None


@attrs.frozen(kw_only=True)
class Auction(TrickPart):
    """Seats raise or pass in turn, and a pass is final. The auction ends when nobody is left who can raise.

    Attributes:
        bids: Every bid, ascending. A bid is made by taking that many points, or all of them if it is more.
        free_up_to: A bid above this may be made only over the one before it.
        first_bidder: The holder of this tile speaks first. With `None` it is by lot, and then one seat on.
        one_round: Each seat speaks once.
        forced: The last seat may not pass when nobody has bid.
        calls: What else may be said.

    Raises:
        InvalidRules: The bids do not rise, or a call stands as something that is not one of them.

    Example:
        >>> auction = Auction(bids=[*range(30, 43), 84], free_up_to=42)
        >>> auction.may_bid(84, last=30), auction.may_bid(84, last=42)
        (False, True)
    """

    bids: tuple[int, ...] = attrs.field(converter=_bids)
    free_up_to: int | None = None
    first_bidder: Tile | None = None
    one_round: bool = False
    forced: bool = False
    calls: tuple[DoublesCall, ...] = attrs.field(default=(), converter=_calls)

    @override
    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        bids = self.bids
        if not 0 < len(bids) <= _MOST_BIDS or list(bids) != sorted(set(bids)) or bids[0] < 1 or bids[-1] > MAX_TARGET:
            raise wrong_part(self, f"needs 1 to {_MOST_BIDS} bids, rising from 1 to {MAX_TARGET:,}, not {shown(bids)}")
        if not any(self.may_bid(bid, 0) for bid in bids):
            raise wrong_part(self, ".may_bid must allow some first bid")
        if len({call.move for call in self.calls}) < len(self.calls):
            raise wrong_part(self, "has two calls for one move; keep one")
        for call in self.calls:
            if not call.stands_as or not set(call.stands_as) <= set(bids):
                raise wrong_part(self, f"has a {call.move} that stands as {shown(call.stands_as)}; use its own bids")

    def may_bid(self, bid: int, last: int) -> bool:
        """Say whether one of the `bids` may be made over a lower one. `last` is 0 until somebody has bid."""
        is_free = self.free_up_to is None or bid <= self.free_up_to
        return is_free or not any(last < between < bid for between in self.bids)
