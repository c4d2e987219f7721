"""One hand of Kozel."""

from rules.reference.layout import LayoutHand
from rules.reference.tiles import is_double, pips


class KozelHand(LayoutHand):
    def __init__(self, rules, hands, boneyard, leader, standing):
        self.fisher = leader
        self.pot = standing.memory.get("pot", 0)
        self.pending = dict(standing.memory.get("pending", {}))
        super().__init__(rules, hands, boneyard, leader, standing)

    def lay(self, tile, end, showing):
        if not is_double(tile):
            self.fisher = self.seat
        super().lay(tile, end, showing)

    def block_figure(self, side):
        return sum(25 if self.hands[seat] == [(0, 0)] else pips(self.hands[seat]) for seat in side)

    def settle(self, ending, winner):
        self.ending, self.winner = ending, winner
        if winner is None:
            self.pot += sum(map(self.block_figure, self.rules.sides))
            return
        for side in self.rules.sides:
            if winner not in side:
                self.lose(side, self.block_figure(side) + self.pot + self.pending.pop(side, 0))
        self.pot = 0

    def lose(self, side, figure):
        if figure < 13 and self.rules.small_loss == "pending":
            self.pending[side] = figure
        elif figure >= 13 or self.total(side[0]):
            for seat in side:
                self.points[seat] = figure

    def next_leader(self):
        return self.winner if self.ending == "out" else self.fisher

    def remembered(self):
        return {"pot": self.pot, "pending": self.pending}
