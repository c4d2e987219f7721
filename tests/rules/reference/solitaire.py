"""One game of Solitaire."""

from rules.reference.standing import Outcome, Standing
from rules.reference.tiles import pair, text


class SolitaireHand:
    seat = 0

    def __init__(self, rules, hands, boneyard, leader, standing):
        self.rules, self.standing, self.hands = rules, standing, hands
        self.row, self.laid, self.boneyard = boneyard[:3], boneyard[:3], boneyard[3:]

    @property
    def points(self):
        return [0 if self.moves() else len(self.row)]

    def moves(self):
        threes = [self.row[at : at + 3] for at in range(len(self.row) - 2)]
        removable = sorted(middle for left, middle, right in threes if set(left) & set(right))
        clearable = sorted(middle for left, middle, right in threes if set(left) & set(middle) & set(right))
        draw = ["draw"] if self.boneyard and not (removable and self.rules.must_remove) else []
        return draw + [f"remove {text(tile)}" for tile in removable] + [f"clear {text(tile)}" for tile in clearable]

    def play(self, move):
        word, _, tile = move.partition(" ")
        if word == "draw":
            self.laid.append(self.boneyard.pop(0))
            self.row.append(self.laid[-1])
        else:
            at, reach = self.row.index(pair(tile)), int(word == "clear")
            del self.row[at - reach : at + reach + 1]

    def outcome(self):
        left = len(self.row)
        won = {"at_most_one": left <= 1, "exactly_one": left == 1, "none_left": left == 0}[self.rules.goal]
        winners = (0,) if won else ()
        return Outcome("played", winners, (left,), Standing((left,), 1, None, winners))
