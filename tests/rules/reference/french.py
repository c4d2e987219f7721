"""One hand of French."""

from rules.reference.layout import LayoutHand
from rules.reference.tiles import is_double, pips


class FrenchHand(LayoutHand):
    def fits(self, tile, end):
        pip = self.ends[end][0]
        return tile == (pip, pip) or (pip in tile and (pip, pip) in self.laid)

    def settle(self, ending, winner):
        self.ending, self.winner = ending, winner
        finish = 2 if ending == "out" and is_double(self.laid[-1]) else 1
        self.points = [pips(hand) * (2 if any(map(is_double, hand)) else 1) * finish for hand in self.hands]
