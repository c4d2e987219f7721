"""The ten layout games written a second time, slowly and plainly, from their rules and with none of the engine.

`play` is a generator: it yields whose turn it is with the texts of the legal moves, is sent the text of
the move made, and returns a `Verdict`.
"""

from dataclasses import dataclass

from oracles.verdict import Verdict, match_winners, sides_of

COUNT_IN_FIVES = ("all-fives", "muggins", "five-up")
NO_DRAWING = ("block", "partnership", "fives-and-threes")
PENALTY_GAMES = ("chickenfoot", "mexican-train")


@dataclass
class End:
    pip: int
    counts: int
    spinner: list | None = None  # the long sides still uncovered of the spinner that lies here
    double: bool = False


def pips(tiles):
    return sum(tile.pips for tile in tiles)


def weight(tile):
    return tile.pips, tile.high


class LayoutReferee:
    def __init__(self, name, options, deal, standing):
        self.name, self.option, self.standing = name, options.get, standing
        self.players, self.max_pip = options["players"], options["max_pip"]
        self.sides = sides_of(options)
        self.hands = [list(hand) for hand in deal.hands]
        self.stock = [] if name in NO_DRAWING else list(deal.boneyard[: len(deal.boneyard) - options["reserve"]])
        self.leader = deal.leader
        self.points = [0] * self.players
        self.table, self.ends, self.owed, self.marked = [], [], set(), set()
        self.descending = name == "mexican-train" or self.option("opening") == "descending"

    def side_of(self, seat):
        return next(side for side in self.sides if seat in side)

    # The table

    def open_with(self, high, low):
        self.table.append((high, low))
        arms = {"mexican-train": self.players + 1, "chickenfoot": 4}.get(self.name, 2)
        if high != low:
            self.ends = [End(high, high), End(low, low)]
            return
        spinner = [0, 1] if self.name == "five-up" or self.option("spinner") else None
        self.ends = [End(high, 2 * high, spinner, double=True) for _ in range(arms)]
        if self.name == "chickenfoot":
            self.owed = {0, 1, 2, 3}

    def lay_on(self, end, tile):
        covered = self.ends[end]
        pip, is_first_double = covered.pip, not any(high == low for high, low in self.table)
        self.table.append((tile.high, tile.low))
        self.owed.discard(end)
        if tile.is_double:
            spins = self.name == "five-up" or (self.option("spinner") and is_first_double)
            self.ends[end] = End(pip, 2 * pip, [end] if spins else None, double=True)
            if self.name == "chickenfoot":
                self.owed = {end, len(self.ends), len(self.ends) + 1}
                self.ends += [End(pip, 0), End(pip, 0)]
            if self.name == "mexican-train":
                self.owed = {end}
        else:
            self.ends[end] = End(tile.pips - pip, tile.pips - pip)
        if covered.spinner:
            covered.spinner.remove(end)
            if not covered.spinner:
                self.ends += [End(pip, 0), End(pip, 0)]
        run_out = sum(pip in laid for laid in self.table) == self.max_pip + 1
        if run_out and (self.name == "mexican-train" or self.option("dead_foot") == "release"):
            self.owed = set()

    def count(self):
        return sum(self.table[0]) if len(self.table) == 1 else sum(end.counts for end in self.ends)

    def plays(self, seat, any_train=False):
        ends = self.owed or range(len(self.ends))
        if self.name == "mexican-train" and not self.owed and not any_train:
            ends = {seat, self.players, *self.marked}
        return {
            f"{tile}@{end}": (tile, end)
            for tile in self.hands[seat]
            for end in ends
            if self.ends[end].pip in (tile.high, tile.low)
        }

    def openings(self):
        by_double = self.option("opening", "highest_double" if self.name == "bergen" else "any") == "highest_double"
        if not by_double or (self.name == "partnership" and self.standing.leader is not None):
            return {str(tile): (tile, None) for tile in self.hands[self.leader]}
        tile = max((tile for hand in self.hands for tile in hand), key=lambda tile: (tile.is_double, weight(tile)))
        assert tile in self.hands[self.leader]
        return {str(tile): (tile, None)}

    # Points in play

    def worth(self, tile, goes_out):
        count = self.count()
        if self.name in COUNT_IN_FIVES and count % 5 == 0:
            return count // 5 if self.name == "five-up" else count
        if self.name == "fives-and-threes":
            return (count // 5 if count % 5 == 0 else 0) + (count // 3 if count % 3 == 0 else 0) + goes_out
        if self.name == "bergen" and self.ends[0].pip == self.ends[1].pip:
            matched_double = self.option("triple_header") == "either" and any(end.double for end in self.ends)
            return 3 if len(self.table) > 1 and (tile.is_double or matched_double) else 2
        return 0

    def claiming(self, layer):
        most = 8 * self.max_pip - 12 if self.option("spinner") else 4 * self.max_pip - 2
        calls = {"waive", *(f"claim {points}" for points in range(5, most + 1, 5))}
        others = [(layer + step) % self.players for step in range(1, self.players)]
        for seat in [layer, *(seat for seat in others if seat not in self.side_of(layer))]:
            if (yield seat, calls) == f"claim {self.count()}":
                return seat, self.count()
        return layer, 0

    def credit(self, seat, points):
        """Add points to a side, and say whether that wins the match on the spot."""
        total = self.standing.scores[seat] + self.points[seat] + points
        if not points or (self.name == "fives-and-threes" and total > self.option("target")):
            return False
        for member in self.side_of(seat):
            self.points[member] += points
        return total >= self.option("target") and self.option("finish") != "end_of_hand"

    # The course of the hand

    def play(self):
        if self.descending:
            centre = self.max_pip - self.standing.hands_played % (self.max_pip + 1)
            self.open_with(centre, centre)
        seat, drew = self.leader, False
        while not self.table or self.stock or any(self.plays(each, any_train=True) for each in range(self.players)):
            plays = self.plays(seat) if self.table else self.openings()
            if plays:
                tile, end = plays[(yield seat, set(plays))]
                self.hands[seat].remove(tile)
                self.open_with(tile.high, tile.low) if end is None else self.lay_on(end, tile)
                if end == seat:
                    self.marked.discard(seat)
                if self.option("claims"):
                    scorer, points = yield from self.claiming(seat)
                else:
                    scorer, points = seat, self.worth(tile, not self.hands[seat])
                if self.credit(scorer, points):
                    return self.verdict("target", scorer)
                if not self.hands[seat]:
                    return self.verdict("out", seat)
                if self.name == "mexican-train" and self.owed:
                    drew = False
                    continue
            elif self.stock and not (drew and self.name in PENALTY_GAMES):
                yield seat, {"draw"}
                self.hands[seat].append(self.stock.pop(0))
                drew = True
                continue
            else:
                yield seat, {"pass"}
                self.marked.add(seat)
            seat, drew = (seat + 1) % self.players, False
        return self.verdict("blocked", self.block_winner())

    # The end of the hand

    def held_by(self, seats):
        return [tile for seat in seats for tile in self.hands[seat]]

    def block_winner(self):
        combine = min if self.option("block_winner") == "lowest_hand" else sum
        left = {side: combine(pips(self.hands[seat]) for seat in side) for side in self.sides}
        level = [side for side in self.sides if left[side] == min(left.values())]
        if len(level) > 1 and self.option("block_tie") != "lightest_tile":
            return None
        side = min(level, key=lambda side: min(map(weight, self.held_by(side))))
        return min(side, key=lambda seat: pips(self.hands[seat]))

    def award(self, winner):
        if self.name == "bergen":
            return self.option("hand_bonus")
        if self.option("scoring") == "six_love":
            return 1
        own, everything = pips(self.held_by(self.side_of(winner))), pips(self.held_by(range(self.players)))
        figures = {"difference": max(everything - 2 * own, 0), "opponents": everything - own, "all": everything}
        figure = figures.get(self.option("award"), 0)
        if self.name not in COUNT_IN_FIVES:
            return figure
        return 5 * round(figure / 5) // self.option("award_divisor", 5 if self.name == "five-up" else 1)

    def next_leader(self, winner):
        if self.descending or self.name == "fives-and-threes" or self.option("next_leader") == "rotate":
            return (self.leader + 1) % self.players
        winner_leads = self.name in (*COUNT_IN_FIVES, "partnership") or self.option("opening") == "any"
        return winner if winner_leads else None

    def verdict(self, ending, winner):
        before = self.standing.scores
        if self.name in PENALTY_GAMES:
            self.points = [sum(tile.pips or self.option("double_blank") for tile in hand) for hand in self.hands]
        elif ending != "target" and winner is not None:
            self.credit(winner, self.award(winner))
        scores, leader = [old + new for old, new in zip(before, self.points, strict=True)], self.next_leader(winner)
        if self.option("scoring") == "six_love" and winner is not None and before[winner] == 0 and any(before):
            scores, leader = [0] * self.players, None
        if self.name not in PENALTY_GAMES:
            champions = match_winners(scores, self.sides, self.option("target"))
        elif self.standing.hands_played + 1 == self.option("rounds"):
            champions = tuple(seat for seat in range(self.players) if scores[seat] == min(scores))
        else:
            champions = None
        return Verdict(ending, () if winner is None else self.side_of(winner), self.points, scores, leader, champions)
