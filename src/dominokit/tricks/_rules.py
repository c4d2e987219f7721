"""The rules of one table of 42."""

from typing import Final, Literal

import attrs

from dominokit.core._errors import InvalidRules
from dominokit.core._seats import make_sides
from dominokit.core._tiles import set_size

FirstBidder = Literal["one_blank", "rotate"]
AuctionKind = Literal["open", "one_round"]
AllPass = Literal["redeal", "forced"]
FirstLead = Literal["trump", "any"]
Follow = Literal["suit", "suit_or_trump"]
NoTrump = Literal["off", "doubles_high", "doubles_apart"]
ScoringKind = Literal["points", "marks"]

TRICKS: Final = 7


@attrs.frozen(kw_only=True)
class TrickRules:
    """The options of `Texas42`, checked against each other."""

    players: int
    partners: bool
    scoring: ScoringKind
    target: int
    first_bidder: FirstBidder
    auction: AuctionKind
    all_pass: AllPass
    first_lead: FirstLead
    follow: Follow
    no_trump: NoTrump
    nello: bool

    def __attrs_post_init__(self) -> None:
        sides = len(make_sides(self.players, self.partners))
        if self.scoring == "marks" and sides != 2:
            raise InvalidRules(
                f"scoring='marks' needs two sides, not {sides}; set players=2, "
                "or partners=True with four players, or scoring='points'"
            )
        if self.nello and not self.partners:
            raise InvalidRules("nello=True needs partners; set partners=True with four players, or nello=False")

    @property
    def max_pip(self) -> int:
        """The smallest set, from double-six up, that gives every seat its tiles."""
        max_pip = 6
        while set_size(max_pip) < self.players * TRICKS:
            max_pip += 1
        return max_pip
