"""What the other folders may use of `tricks`, besides its public names."""

from dominokit.tricks._auction import NO_BID, Auction
from dominokit.tricks._contract import Contract
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._game import EXPECTING, TrickGame
from dominokit.tricks._inference import Dealer, Evidence, evidence_of
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, NAMING, PLAYING, TrickPosition, TrickState
from dominokit.tricks._rules import (
    AuctionRules,
    BidderStakes,
    Call,
    Declaration,
    DoublesRank,
    MarkStakes,
    PointStakes,
    TrickGoal,
    TrickRules,
)
from dominokit.tricks._suits import Suits, lead_of, taken_by, tiles_in, winner_of, with_tile, worth_of
from dominokit.tricks._view import Trick, TrickView

__all__ = [
    "BIDDING",
    "DISCARDING",
    "DRAWING",
    "EXPECTING",
    "NAMING",
    "NO_BID",
    "PLAYING",
    "Auction",
    "AuctionRules",
    "BidderStakes",
    "Call",
    "Contract",
    "Dealer",
    "Declaration",
    "DoublesRank",
    "Evidence",
    "MarkStakes",
    "PointStakes",
    "Suits",
    "Trick",
    "TrickEngine",
    "TrickGame",
    "TrickGoal",
    "TrickPosition",
    "TrickRules",
    "TrickState",
    "TrickView",
    "evidence_of",
    "lead_of",
    "taken_by",
    "tiles_in",
    "winner_of",
    "with_tile",
    "worth_of",
]
