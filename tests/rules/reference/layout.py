"""One hand of a layout game. Some games add to it in their own files."""

import math

from rules.reference.dealing import centre, required_opening
from rules.reference.standing import Outcome, Standing, at_target
from rules.reference.tiles import is_double, pair, pips, text, weight, whole_set

FIVES = ("all-fives", "muggins", "five-up", "telefon", "amazonense")


class LayoutHand:
    def __init__(self, rules, hands, boneyard, leader, standing):
        self.rules, self.standing, self.leader = rules, standing, leader
        self.hands, self.boneyard = [list(hand) for hand in hands], list(boneyard)
        self.must_open = required_opening(rules, standing, hands)
        self.seat, self.layer, self.has_drawn = leader, None, False
        self.laid, self.touching, self.spinners = [], {}, []
        self.ends = []  # by id: the number shown, and the tile that shows it
        self.owed, self.marked = [], set()
        self.points = [0] * rules.players
        self.claimants = []
        self.ending = self.winner = None
        if rules.opening == "descending":
            self.put(centre(rules, standing), None)
            self.look_for_block()

    def moves(self):
        if self.ending:
            return []
        if self.claimants:
            top = 8 * self.rules.max_pip - 12 if self.rules.spinner else 4 * self.rules.max_pip - 2
            return [f"claim {points}" for points in range(5, top + 1, 5)] + ["waive"]
        if not self.laid and self.rules.leads_a_double and self.must_open is None:
            return [text(tile) for tile in sorted(self.hands[self.seat]) if is_double(tile)] or ["pass"]
        if not self.laid:
            return [text(tile) for tile in sorted(self.hands[self.seat]) if self.must_open in (None, tile)] or ["draw"]
        plays, draw = self.plays(), ["draw"] if self.drawable() and not self.has_drawn else []
        return (plays + draw if self.rules.drawing == "at_will" else plays or draw) or ["pass"]

    def plays(self):
        found = []
        for end in self.open_ends():
            tiles = [tile for tile in sorted(self.hands[self.seat]) if self.fits(tile, end)]
            turnable = [tile for tile in tiles if self.is_matador(tile) and not is_double(tile)]
            found += [f"{text(tile)}@{end}" for tile in tiles if tile not in turnable]
            found += [f"{text(tile)}@{end} showing {tile[half]}" for half in (0, 1) for tile in turnable]
        return found

    def is_matador(self, tile):
        return self.rules.name == "matador" and sum(tile) in (0, self.rules.max_pip + 1)

    def wanted(self, end):
        pip = self.ends[end][0]
        return self.rules.max_pip + 1 - pip if self.rules.name == "matador" else pip

    def fits(self, tile, end):
        return self.is_matador(tile) or self.wanted(end) in tile

    def play(self, move):
        if self.claimants:
            self.claim(move)
        elif move == "draw":
            self.draw()
        elif move == "pass":
            self.knock()
        else:
            move, _, showing = move.partition(" showing ")
            tile, _, end = move.partition("@")
            self.lay(pair(tile), int(end) if end else None, int(showing) if showing else None)

    def draw(self):
        self.hands[self.seat].append(self.boneyard.pop(0))
        if self.laid:
            self.has_drawn = self.rules.drawing == "one"
            self.look_for_block()
        elif self.must_open not in self.hands[self.seat]:
            self.give_turn(self.seat + 1)

    def knock(self):
        self.give_turn(self.seat + 1)

    def binding(self):
        """List the ends that must be covered before anything else is laid."""
        return sorted(self.owed)

    def live_ends(self):
        """List the ends that the test for a block looks at."""
        return self.binding() or range(len(self.ends))

    def open_ends(self):
        return self.live_ends()

    def drawable(self):
        return len(self.boneyard) - self.rules.reserve if self.rules.drawing else 0

    def all_down(self, pip):
        return all(tile in self.laid for tile in whole_set(self.rules.max_pip) if pip in tile)

    def is_out(self, seat):
        together = self.rules.side_of[seat] if self.rules.name == "fives-and-threes" else [seat]
        return not any(self.hands[member] for member in together)

    def give_turn(self, seat):
        self.seat, self.has_drawn = seat % self.rules.players, False
        if self.rules.name == "fives-and-threes" and not self.hands[self.seat]:
            self.give_turn(seat + 1)

    def lay(self, tile, end, showing):
        self.hands[self.seat].remove(tile)
        self.layer = self.seat
        self.put(tile, end, showing)
        if self.rules.claims:
            round_the_table = [(self.seat + step) % self.rules.players for step in range(self.rules.players)]
            opponents = [seat for seat in round_the_table if seat not in self.rules.side_of[self.seat]]
            self.claimants = [self.seat, *opponents]
        else:
            self.earn(self.seat, self.worth(tile))
            self.finish_turn()

    def put(self, tile, end, showing=None):
        rules = self.rules
        wanted = rules.spinner_rule if rules.spinner and not self.spinners else None
        if is_double(tile) and (rules.name == "five-up" or wanted == "first_laid"):
            self.spinners.append(tile)
        self.laid.append(tile)
        if end is None:
            self.touching[tile] = 0
            self.ends = [(tile[arm % 2], tile) for arm in range(rules.arms)]
            self.owed = list(range(rules.arms)) if rules.name in ("chickenfoot", "cross", "french") else []
            return
        pip, covered = self.ends[end]
        self.touching[tile] = 1
        self.touching[covered] += 1
        if showing is None:
            showing = tile[0] if is_double(tile) else sum(tile) - self.wanted(end)
        self.ends[end] = (showing, tile)
        self.owed = [other for other in self.owed if other != end]
        if wanted == "first_covered" and is_double(covered) and self.touching[covered] == 2:
            self.spinners.append(covered)
        if covered in self.spinners and self.touching[covered] == 2:
            self.ends += [(pip, covered)] * 2
        if is_double(tile) and rules.name == "mexican-train":
            self.owed.append(end)
        if is_double(tile) and rules.name == "chickenfoot":
            self.owed = [end, len(self.ends), len(self.ends) + 1]
            self.ends += [(pip, tile)] * 2
        if rules.dead_foot == "release":
            self.owed = [other for other in self.owed if not self.all_down(self.ends[other][0])]

    def count(self):
        if len(self.laid) <= 1:
            return pips(self.laid)
        showing = [(pip, tile) for pip, tile in self.ends if self.touching[tile] < 2]
        return sum(2 * pip if is_double(tile) else pip for pip, tile in showing)

    def worth(self, tile):
        name, count = self.rules.name, self.count()
        if name in FIVES and count % 5 == 0:
            if self.total(self.seat) == 0 and count < self.rules.first_score:
                return 0
            return count // 5 if name == "five-up" else count
        if name == "fives-and-threes":
            fives, threes = (0 if count % n else count // n for n in (5, 3))
            return fives + threes + self.is_out(self.seat)
        if name == "bergen" and self.ends[0][0] == self.ends[1][0]:
            beside_double = self.rules.triple_header == "either" and any(is_double(tip) for _, tip in self.ends)
            return 3 if len(self.laid) > 1 and (is_double(tile) or beside_double) else 2
        return 0

    def claim(self, move):
        self.claimants.pop(0)
        if move == f"claim {self.count()}":
            self.claimants = []
            self.earn(self.seat, self.count())
        if self.claimants:
            self.seat = self.claimants[0]
        else:
            self.finish_turn()

    def total(self, seat):
        return self.standing.scores[seat] + self.points[seat]

    def earn(self, seat, points):
        rules, total = self.rules, self.total(seat) + points
        if not points or (rules.name == "fives-and-threes" and total > rules.target):
            return
        for member in rules.side_of[seat]:
            self.points[member] += points
        if total >= rules.target and rules.finish == "at_once":
            self.ending, self.winner = "target", seat

    def finish_turn(self):
        if self.ending:
            return
        if self.is_out(self.layer):
            self.settle("out", self.layer)
        else:
            self.give_turn(self.layer + 1)
            self.look_for_block()

    def look_for_block(self):
        if self.drawable() or any(self.fits(t, end) for end in self.live_ends() for hand in self.hands for t in hand):
            return
        figures = {side: self.block_figure(side) for side in self.rules.sides}
        level = [side for side in figures if figures[side] == min(figures.values())]
        side = level[0] if len(level) == 1 else self.break_tie(level)
        self.settle("blocked", side and min(side, key=lambda seat: pips(self.hands[seat])))

    def block_figure(self, side):
        return sum(pips(self.hands[seat]) for seat in side)

    def break_tie(self, level):
        if self.rules.block_tie == "lightest_tile":
            return min(level, key=lambda side: min(weight(tile) for seat in side for tile in self.hands[seat]))
        return None

    def settle(self, ending, winner):
        self.ending, self.winner = ending, winner
        if self.rules.rounds:
            self.points = [pips(hand) + self.rules.double_blank * ((0, 0) in hand) for hand in self.hands]
        elif winner is not None:
            award = self.award(self.rules.side_of[winner])
            for seat in self.rules.side_of[winner]:
                self.points[seat] += award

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
        if rules.name not in FIVES:
            return figure
        fives = {"nearest": round, "up": math.ceil, "down": math.floor}[rules.rounding](figure / 5)
        return 5 * fives // rules.award_divisor

    def next_leader(self):
        rules = self.rules
        if rules.opening in ("highest_double", "lowest_double", "dealt") and rules.name != "partnership":
            return None
        return (self.leader + 1) % rules.players if rules.next_leader == "rotate" else self.winner

    def remembered(self):
        return {}

    def match_winners(self, scores):
        rules = self.rules
        lowest = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
        if rules.rounds:
            return lowest if self.standing.hands_played + 1 == rules.rounds else None
        if rules.name in ("gaple", "kozel", "french"):
            return lowest if max(scores) >= rules.target else None
        return at_target(rules, scores)

    def outcome(self):
        rules, played = self.rules, self.standing.hands_played + 1
        scores, leader = tuple(map(self.total, range(rules.players))), self.next_leader()
        if rules.scoring == "six_love" and self.winner is not None and all(scores):
            scores, leader = (0,) * rules.players, None
        carried = int(rules.carry and self.winner is None)
        after = Standing(scores, played, leader, self.match_winners(scores), carried, self.remembered())
        return Outcome(self.ending, rules.side_of.get(self.winner, ()), tuple(self.points), after)
