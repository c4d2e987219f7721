"""Starting a hand of any game, and counting its move sequences."""

import copy

from rules.reference.amazonense import AmazonenseHand
from rules.reference.dealing import deal
from rules.reference.forty_two import FortyTwoHand
from rules.reference.french import FrenchHand
from rules.reference.gaple import GapleHand
from rules.reference.kozel import KozelHand
from rules.reference.layout import LayoutHand
from rules.reference.moon import MoonHand
from rules.reference.partnership import PartnershipHand
from rules.reference.solitaire import SolitaireHand
from rules.reference.telefon import TelefonHand
from rules.reference.trains import TrainHand

KINDS = {
    "partnership": PartnershipHand,
    "mexican-train": TrainHand,
    "gaple": GapleHand,
    "kozel": KozelHand,
    "telefon": TelefonHand,
    "amazonense": AmazonenseHand,
    "french": FrenchHand,
    "texas-42": FortyTwoHand,
    "moon": MoonHand,
    "solitaire": SolitaireHand,
}


def start(rules, seed, standing):
    return KINDS.get(rules.name, LayoutHand)(rules, *deal(rules, seed, standing), standing)


def after(hand, move):
    """Play a move on a copy."""
    twin = copy.copy(hand)
    vars(twin).update({name: value.copy() for name, value in vars(hand).items() if hasattr(value, "copy")})
    twin.hands = [list(tiles) for tiles in hand.hands]
    twin.play(move)
    return twin


def perft(hand, depth):
    """Count the sequences of 1, 2, ... `depth` moves."""
    level, counts = [hand], []
    for remaining in reversed(range(depth)):
        moves = [(hand, move) for hand in level for move in hand.moves()]
        counts.append(len(moves))
        level = [after(hand, move) for hand, move in moves] if remaining else []
    return counts
