"""Moon."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit.core._options import Points, TargetPoints
from dominokit.core._tiles import TILES, set_size
from dominokit.tricks import Auction, BidderStakes, NoTrumps, TrickGame, TrickGoal, TrickRules, Trumps


@attrs.frozen(kw_only=True)
class Moon(TrickGame):
    """Three players, or two pairs, bid for tricks, and the bidder wins or loses its bid.

    Attributes:
        players: How many play.
        target: The score that wins the match.
        bust: The match ends when a total falls this far below 0. 0 turns that off.

    Example:
        >>> [str(move) for move in Match.start(Moon(), seed=1).legal_moves]
        ['pass', 'bid 4', 'bid 5', 'bid 6', 'bid 7', 'bid 21']
    """

    name = "moon"

    players: Literal[3, 4] = 3
    target: TargetPoints = 21
    bust: Points = 42

    @override
    def rules(self) -> TrickRules:
        in_pairs = self.players == 4
        return TrickRules(
            title="Moon",
            players=self.players,
            partners=in_pairs,
            tiles=[tile for tile in TILES[: set_size(6)] if in_pairs or tile.low or not tile.high],
            tricks=7,
            auction=Auction(bids=(4, 5, 6, 7, 21), one_round=True),
            widow=not in_pairs,
            contracts=(*map(Trumps, range(7)), Trumps("doubles"), NoTrumps()),
            stakes=BidderStakes(),
            goal=TrickGoal(self.target, bidder_first=True, bust=self.bust),
        )
