"""One hand of Gaple."""

from rules.reference.layout import LayoutHand
from rules.reference.tiles import pips


class GapleHand(LayoutHand):
    def charge(self, seat):
        blanks = [tile for hand in self.hands for tile in hand if 0 in tile]
        is_dead = blanks == [(0, 0)] and (0, 0) in self.hands[seat]
        return pips(self.hands[seat]) + self.rules.dead_blank * is_dead

    def block_figure(self, side):
        return self.charge(side[0])

    def settle(self, ending, winner):
        self.ending, self.winner = ending, winner
        self.points = [self.charge(seat) for seat in range(4)]

    def next_leader(self):
        return self.winner if self.ending == "out" else None

    def remembered(self):
        return {"blocked_on": self.ends[0][0]} if self.ending == "blocked" else {}
