"""One hand of Moon, which takes its suits and its auction from 42."""

from rules.reference.forty_two import FortyTwoHand
from rules.reference.tiles import pair, text


class MoonHand(FortyTwoHand):
    def __init__(self, rules, *deal):
        super().__init__(rules, *deal)
        self.exchanged = rules.players == 4  # Four have no widow.

    def moves(self):
        if self.ending or self.to_speak or self.exchanged:
            return super().moves()
        return ["draw"] if self.boneyard else [f"discard {text(tile)}" for tile in sorted(self.hands[self.seat])]

    def bids(self):
        return [bid for bid in (4, 5, 6, 7, 21) if bid > (self.bid or 0)]

    def play(self, move):
        if move == "draw":
            self.hands[self.seat].append(self.boneyard.pop())
        elif move.startswith("discard"):
            self.boneyard.append(pair(move.removeprefix("discard ")))
            self.hands[self.seat].remove(self.boneyard[0])
            self.exchanged = True
        else:
            super().play(move)

    def worth(self, trick):
        return 1

    def needed(self):
        return min(self.bid, 7)

    def earned(self, seat):
        if seat not in self.rules.side_of[self.bidder]:
            return self.took(seat)
        return self.bid if self.made() else -self.bid

    def match_winners(self, scores):
        if self.bidder is not None and self.made() and scores[self.bidder] >= self.rules.target:
            return tuple(self.rules.side_of[self.bidder])
        bust = self.rules.bust and min(scores) <= -self.rules.bust
        highest = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        return super().match_winners(scores) or (highest if bust else None)
