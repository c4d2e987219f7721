"""Texas 42 written a second time, in the manner of the layout referee."""

from oracles.verdict import Verdict, match_winners, sides_of

COUNTERS = {"5-0": 5, "4-1": 5, "3-2": 5, "6-4": 10, "5-5": 10}


class Texas42Referee:
    def __init__(self, options, deal, standing):
        self.option, self.standing, self.leader = options.get, standing, deal.leader
        self.players, self.sides = options["players"], sides_of(options)
        self.hands = [list(hand) for hand in deal.hands]
        self.marks = options["scoring"] == "marks"
        self.trump = None

    def bids_over(self, last):
        bids = [bid for bid in range(30, 43) if bid > last]
        if self.marks:
            return bids + [84] * (last < 84) + [last + 42] * (84 <= last < 210)
        return bids + [2 * last] * (last in (42, 84))

    def auction(self):
        bid, bidder = 0, None
        waiting = [(self.leader + step) % self.players for step in range(self.players)]
        while waiting and waiting != [bidder] and self.bids_over(bid):
            seat = waiting.pop(0)
            forced = self.option("all_pass") == "forced" and not waiting and bidder is None
            said = yield seat, {f"bid {higher}" for higher in self.bids_over(bid)} | (set() if forced else {"pass"})
            if said != "pass":
                bid, bidder = int(said.split()[1]), seat
                if self.option("auction") == "open":
                    waiting.append(seat)
        return bid, bidder

    def suits(self, tile):
        """List the suits in which a tile follows. It leads as the first."""
        if self.trump in (str(tile.high), str(tile.low)) or (self.trump == "doubles" and tile.is_double):
            return ["trumps"]
        apart = self.trump == "nello" or (self.trump == "none" and self.option("no_trump") == "doubles_apart")
        return ["doubles"] if apart and tile.is_double else [tile.high, tile.low]

    def strength(self, tile, led):
        suits = self.suits(tile)
        among_doubles = suits == ["doubles"] or (suits == ["trumps"] and self.trump == "doubles")
        return "trumps" in suits, led in suits, tile.is_double and not among_doubles, tile.pips

    def trick(self, seats, must_lead_trump):
        laid, led = {}, None
        for seat in seats:
            wanted = {"trumps"} if must_lead_trump and not laid else {led}
            if laid and self.option("follow") == "suit_or_trump":
                wanted.add("trumps")
            hand = self.hands[seat]
            legal = {str(tile): tile for tile in [tile for tile in hand if wanted & {*self.suits(tile)}] or hand}
            laid[seat] = legal[(yield seat, set(legal))]
            hand.remove(laid[seat])
            led = self.suits(laid[seats[0]])[0]
        winner = max(laid, key=lambda seat: self.strength(laid[seat], led))
        return winner, 1 + sum(COUNTERS.get(str(tile), 0) for tile in laid.values())

    def play(self):
        if self.option("first_bidder") == "one_blank":
            assert "1-0" in map(str, self.hands[self.leader])
        bid, bidder = yield from self.auction()
        if bidder is None:
            return self.verdict("passed_out", (), [0] * self.players)
        trumps = [*range(max(self.players + 2, 6) + 1), "doubles"]
        trumps += ["none"] * (self.option("no_trump") != "off") + ["nello"] * (self.option("nello") and bid >= 42)
        self.trump = (yield bidder, {f"trump {name}" for name in trumps}).split()[1]
        nello, taken, leader = self.trump == "nello", dict.fromkeys(self.sides, 0), bidder
        for number in range(7):
            seats = [(leader + step) % self.players for step in range(self.players)]
            seats = [seat for seat in seats if not (nello and seat == (bidder + 2) % 4)]
            leader, points = yield from self.trick(seats, number == 0 and self.option("first_lead") == "trump")
            taken[self.side_of(leader)] += points
            if nello and leader == bidder:
                break
        bidders = self.side_of(bidder)
        made = taken[bidders] == 0 if nello else taken[bidders] >= min(bid, 42)
        winners = tuple(seat for seat in range(self.players) if (seat in bidders) == made)
        if self.marks or nello or bid > 42:
            prize = max(bid // 42, 1) if self.marks else bid
            points = [prize if seat in winners else 0 for seat in range(self.players)]
        else:
            took = [taken[self.side_of(seat)] for seat in range(self.players)]
            points = took if made else [0 if seat in bidders else took[seat] + bid for seat in range(self.players)]
        return self.verdict("played", winners, points)

    def side_of(self, seat):
        return next(side for side in self.sides if seat in side)

    def verdict(self, ending, winners, points):
        scores = [old + new for old, new in zip(self.standing.scores, points, strict=True)]
        leader = (self.leader + 1) % self.players if self.option("first_bidder") == "rotate" else None
        champions = match_winners(scores, self.sides, self.option("target"))
        return Verdict(ending, winners, points, scores, leader, champions)
