"""Moon."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit.core._options import Points, TargetPoints
from dominokit.core._tiles import TILES, set_size
from dominokit.tricks._door import AuctionRules, BidderStakes, Declaration, TrickGame, TrickGoal, TrickRules


@attrs.frozen(kw_only=True)
class Moon(TrickGame):
    """Three players bid for tricks, and the bidder wins or loses its bid."""

    name = "moon"

    players: Literal[3] = 3
    target: TargetPoints = 21
    bust: Points = 42

    @override
    def _rules(self) -> TrickRules:
        return TrickRules(
            title="Moon",
            players=self.players,
            tiles=tuple(tile for tile in TILES[: set_size(6)] if tile.low or not tile.high),
            tricks=7,
            auction=AuctionRules(bids=(4, 5, 6, 7, 21), free_up_to=21, one_round=True),
            widow=True,
            declarations=(*map(Declaration, range(7)), Declaration("doubles"), Declaration("none")),
            stakes=BidderStakes(7),
            goal=TrickGoal(self.target, bidder_first=True, bust=self.bust),
        )
