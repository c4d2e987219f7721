"""One hand of Amazonense."""

from rules.reference.layout import LayoutHand
from rules.reference.tiles import is_double


class AmazonenseHand(LayoutHand):
    passes = 0  # since the last tile

    def knock(self):
        if self.laid:
            self.passes += 1
            self.earn(self.layer, 20 if self.passes == 1 else 0)
        super().knock()

    def worth(self, tile):
        galo, self.passes = self.passes == 3, 0
        return super().worth(tile) + 30 * galo

    def award(self, side):
        return 20 if self.ending == "out" and is_double(self.laid[-1]) else super().award(side)

    def next_leader(self):
        return self.winner if self.ending == "out" else None
