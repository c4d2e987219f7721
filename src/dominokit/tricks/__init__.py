"""The parts that games of tricks are made of. Subclass `TrickGame`, and put them together in its `rules`."""

from dominokit.tricks._game import TrickGame
from dominokit.tricks._rules import TrickRules
from dominokit.tricks.parts._auction import Auction, DoublesCall
from dominokit.tricks.parts._contract import Contract, NearestTo, NoTrumps, Trumps
from dominokit.tricks.parts._stakes import BidderStakes, MarkStakes, PlayedHand, PointStakes, Stakes, TrickGoal

__all__ = [
    "Auction",
    "BidderStakes",
    "Contract",
    "DoublesCall",
    "MarkStakes",
    "NearestTo",
    "NoTrumps",
    "PlayedHand",
    "PointStakes",
    "Stakes",
    "TrickGame",
    "TrickGoal",
    "TrickRules",
    "Trumps",
]
