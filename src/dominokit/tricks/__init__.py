"""The parts that games of tricks are made of. Subclass `TrickGame`, and put them together in its `rules`."""

from dominokit.core._memory import MemoryEntries, recall
from dominokit.tricks._game import TrickGame
from dominokit.tricks._rules import TrickRules
from dominokit.tricks.parts._auction import Auction, DoublesCall
from dominokit.tricks.parts._contract import Contract, NearestTo, NoTrumps, Trumps
from dominokit.tricks.parts._part import PlayedHand
from dominokit.tricks.parts._stakes import BidderStakes, MarkStakes, PointStakes, Stakes, TrickGoal

__all__ = [
    "Auction",
    "BidderStakes",
    "Contract",
    "DoublesCall",
    "MarkStakes",
    "MemoryEntries",
    "NearestTo",
    "NoTrumps",
    "PlayedHand",
    "PointStakes",
    "Stakes",
    "TrickGame",
    "TrickGoal",
    "TrickRules",
    "Trumps",
    "recall",
]
