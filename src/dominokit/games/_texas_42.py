"""Texas 42."""

from typing import Annotated

import attrs

from dominokit.core._options import Span, TargetPoints
from dominokit.tricks._game import TrickGame
from dominokit.tricks._rules import AllPass, AuctionKind, FirstBidder, FirstLead, Follow, NoTrump, ScoringKind


@attrs.frozen(kw_only=True)
class Texas42(TrickGame):
    """Bid, name trumps and take tricks, with 42 points in every hand."""

    name = "texas-42"

    players: Annotated[int, Span(2, 7)] = 4
    partners: bool = False
    scoring: ScoringKind = "points"
    target: TargetPoints = attrs.Factory(lambda self: 7 if self.scoring == "marks" else 250, takes_self=True)
    first_bidder: FirstBidder = "one_blank"
    auction: AuctionKind = "open"
    all_pass: AllPass = "redeal"
    first_lead: FirstLead = "trump"
    follow: Follow = "suit"
    no_trump: NoTrump = "off"
    nello: bool = False
