"""One hand of Kozel."""

from rules.reference.layout import LayoutHand
from rules.reference.tiles import is_double, pips


class KozelHand(LayoutHand):
    def __init__(self, rules, hands, boneyard, leader, standing):
        self.fisher = leader
        self.pot = standing.memory.get("pot", 0)
        self.pending = list(standing.memory.get("pending", [0] * rules.players))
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
                self.lose(side, self.block_figure(side) + self.pot + self.pending[side[0]])
        self.pot = 0

    def lose(self, side, figure):
        is_small = figure < 13
        for seat in side:
            if self.rules.small_loss == "pending":
                self.pending[seat], self.points[seat] = (figure, 0) if is_small else (0, figure)
            elif not is_small or self.standing.scores[seat]:
                self.points[seat] = figure

    def next_leader(self):
        return self.winner if self.ending == "out" else self.fisher

    def remembered(self):
        return ({"pot": self.pot} if self.pot else {}) | ({"pending": tuple(self.pending)} if any(self.pending) else {})
