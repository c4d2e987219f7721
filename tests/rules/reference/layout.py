"""One hand of any of the ten layout games."""

from rules.reference.dealing import centre, opens_by_double
from rules.reference.standing import Outcome, Standing, at_target
from rules.reference.tiles import is_double, opening_tile, pair, pips, text, weight, whole_set

FIVES = ("all-fives", "muggins", "five-up")
NO_DRAWING = ("block", "partnership", "fives-and-threes")
ONE_DRAW = ("chickenfoot", "mexican-train")


class LayoutHand:
    def __init__(self, rules, hands, boneyard, leader, standing):
        self.rules, self.standing, self.leader = rules, standing, leader
        self.hands, self.boneyard = [list(hand) for hand in hands], list(boneyard)
        self.trains = rules.name == "mexican-train"
        self.must_open = opening_tile(hands) if opens_by_double(rules, standing) else None
        self.seat, self.layer, self.has_drawn = leader, None, False
        self.laid, self.touching, self.spinners = [], {}, []
        self.ends = []  # by id: the number shown, and the tile that shows it
        self.owed, self.marked = [], set()
        self.points = [0] * rules.players
        self.claimants = []
        self.ending = self.winner = None
        if set_out := centre(rules, standing):
            self.put(set_out, None)
            self.look_for_block()

    def moves(self):
        if self.ending:
            return []
        if self.claimants:
            top = 8 * self.rules.max_pip - 12 if self.rules.spinner else 4 * self.rules.max_pip - 2
            return [f"claim {points}" for points in range(5, top + 1, 5)] + ["waive"]
        hand = sorted(self.hands[self.seat])
        if not self.laid:
            return [text(tile) for tile in hand if self.must_open in (None, tile)]
        ends = self.open_ends()
        if self.trains and not self.owed:
            ends = [end for end in ends if end in (self.seat, self.rules.players, *self.marked)]
        plays = [f"{text(tile)}@{end}" for end in ends for tile in hand if self.ends[end][0] in tile]
        return plays or ["draw" if self.drawable() and not self.has_drawn else "pass"]

    def play(self, move):
        if self.claimants:
            self.claim(move)
        elif move == "draw":
            self.hands[self.seat].append(self.boneyard.pop(0))
            self.has_drawn = self.rules.name in ONE_DRAW
            self.look_for_block()
        elif move == "pass":
            if self.trains:
                self.marked.add(self.seat)
            self.give_turn(self.seat + 1)
        else:
            tile, _, end = move.partition("@")
            self.lay(pair(tile), int(end) if end else None)

    def open_ends(self):
        return sorted(self.owed) or range(len(self.ends))

    def drawable(self):
        return 0 if self.rules.name in NO_DRAWING else len(self.boneyard) - self.rules.reserve

    def give_turn(self, seat):
        self.seat, self.has_drawn = seat % self.rules.players, False

    def lay(self, tile, end):
        self.hands[self.seat].remove(tile)
        self.layer = self.seat
        self.put(tile, end)
        if end == self.seat:
            self.marked.discard(self.seat)
        if self.rules.claims:
            round_the_table = [(self.seat + step) % self.rules.players for step in range(self.rules.players)]
            opponents = [seat for seat in round_the_table if seat not in self.rules.side_of[self.seat]]
            self.claimants = [self.seat, *opponents]
        else:
            self.earn(self.worth(tile))
            self.finish_turn()

    def put(self, tile, end):
        rules = self.rules
        if is_double(tile) and (rules.name == "five-up" or (rules.spinner and not self.spinners)):
            self.spinners.append(tile)
        self.laid.append(tile)
        if end is None:
            self.touching[tile] = 0
            arms = rules.players + 1 if self.trains else 4 if rules.name == "chickenfoot" else 2
            self.ends = [(tile[arm % 2], tile) for arm in range(arms)]
            self.owed = [0, 1, 2, 3] if rules.name == "chickenfoot" else []
            return
        pip, covered = self.ends[end]
        self.touching[tile] = 1
        self.touching[covered] += 1
        self.ends[end] = (sum(tile) - pip, tile)
        self.owed = [other for other in self.owed if other != end]
        if covered in self.spinners and self.touching[covered] == 2:
            self.ends += [(pip, covered)] * 2
        if is_double(tile) and self.trains:
            self.owed = [end]
        if is_double(tile) and rules.name == "chickenfoot":
            self.owed = [end, len(self.ends), len(self.ends) + 1]
            self.ends += [(pip, tile)] * 2
        if self.owed and rules.dead_foot == "release":
            if all(other in self.laid for other in whole_set(rules.max_pip) if pip in other):
                self.owed = []

    def count(self):
        if len(self.laid) <= 1:
            return pips(self.laid)
        showing = [(pip, tile) for pip, tile in self.ends if self.touching[tile] < 2]
        return sum(2 * pip if is_double(tile) else pip for pip, tile in showing)

    def worth(self, tile):
        name, count = self.rules.name, self.count()
        if name in FIVES and count % 5 == 0:
            return count // 5 if name == "five-up" else count
        if name == "fives-and-threes":
            fives, threes = (0 if count % n else count // n for n in (5, 3))
            return fives + threes + (0 if self.hands[self.seat] else 1)
        if name == "bergen" and self.ends[0][0] == self.ends[1][0]:
            beside_double = self.rules.triple_header == "either" and any(is_double(tip) for _, tip in self.ends)
            return 3 if len(self.laid) > 1 and (is_double(tile) or beside_double) else 2
        return 0

    def claim(self, move):
        self.claimants.pop(0)
        if move == f"claim {self.count()}":
            self.claimants = []
            self.earn(self.count())
        if self.claimants:
            self.seat = self.claimants[0]
        else:
            self.finish_turn()

    def earn(self, points):
        rules = self.rules
        total = self.standing.scores[self.seat] + self.points[self.seat] + points
        if not points or (rules.name == "fives-and-threes" and total > rules.target):
            return
        for seat in rules.side_of[self.seat]:
            self.points[seat] += points
        if total >= rules.target and rules.finish == "at_once":
            self.ending, self.winner = "target", self.seat

    def finish_turn(self):
        if self.ending:
            return
        if not self.hands[self.layer]:
            self.settle("out", self.layer)
        else:
            self.give_turn(self.layer if self.trains and self.owed else self.layer + 1)
            self.look_for_block()

    def look_for_block(self):
        showing = {self.ends[end][0] for end in self.open_ends()}
        if self.drawable() or any(showing.intersection(tile) for hand in self.hands for tile in hand):
            return
        rules, held = self.rules, [pips(hand) for hand in self.hands]
        measure = min if rules.block_winner == "lowest_hand" else sum
        figures = {side: measure(held[seat] for seat in side) for side in rules.sides}
        level = [side for side in rules.sides if figures[side] == min(figures.values())]
        if rules.block_tie == "lightest_tile":
            level = [min(level, key=lambda side: min(weight(tile) for seat in side for tile in self.hands[seat]))]
        self.settle("blocked", min(level[0], key=held.__getitem__) if len(level) == 1 else None)

    def settle(self, ending, winner):
        self.ending, self.winner = ending, winner
        if self.rules.rounds:
            self.points = [pips(hand) + self.rules.double_blank * ((0, 0) in hand) for hand in self.hands]
        elif winner is not None:
            for seat in self.rules.side_of[winner]:
                self.points[seat] += self.award(self.rules.side_of[winner])

    def award(self, side):
        rules = self.rules
        if rules.name == "fives-and-threes":
            return 0
        if rules.name == "bergen":
            return rules.hand_bonus
        if rules.scoring == "six_love":
            return 1
        everything, own = sum(map(pips, self.hands)), sum(pips(self.hands[seat]) for seat in side)
        figure = {"all": everything, "opponents": everything - own, "difference": everything - 2 * own}[rules.award]
        figure = max(figure, 0)
        return 5 * round(figure / 5) // rules.award_divisor if rules.name in FIVES else figure

    def outcome(self):
        rules, before = self.rules, self.standing
        scores = tuple(map(sum, zip(before.scores, self.points, strict=True)))
        leader = (self.leader + 1) % rules.players if rules.next_leader == "rotate" else self.winner
        if rules.opening == "highest_double" and rules.name != "partnership":
            leader = None
        if rules.scoring == "six_love" and self.winner is not None:
            if before.scores[self.winner] == 0 and max(before.scores) > 0:
                scores, leader = (0, 0, 0, 0), None
        played = before.hands_played + 1
        if rules.rounds:
            lowest = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
            winners = lowest if played == rules.rounds else None
        else:
            winners = at_target(rules, scores)
        after = Standing(scores, played, leader, winners)
        return Outcome(self.ending, rules.side_of.get(self.winner, ()), tuple(self.points), after)
