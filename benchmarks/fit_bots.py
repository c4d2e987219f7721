"""Fit the bots' weights by self-play, and write them: `python benchmarks/fit_bots.py --help`.

Each round plays hands by the weights so far, with some dithering. At each choice a few of the moves are played out on
the same deal. A regression of their results on their features says what each feature is worth, and the weights move
towards that. The chance of making a bid is a logistic regression on bids that were played out.

It is seeded and starts from nothing, so it gives the shipped weights again. It needs NumPy. Run it on the compiled
wheel, where each kind of table takes from a quarter of a minute to four.
"""

import argparse
import json
import math
import random
import statistics
import time
from array import array
from collections import defaultdict
from pathlib import Path

import numpy as np
from strength import game_of

from dominokit import Bid, Pass, Play
from dominokit.bots._layout._layout_search import layout_policy
from dominokit.bots._policy import CERTAIN, LOGIT_SCALE, RULED_OUT
from dominokit.bots._solitaire._policy import SolitairePolicy
from dominokit.bots._tricks._bidding import CALLED, chance_from
from dominokit.bots._tricks._laying import TrickPolicy
from dominokit.bots._weights import weights_of
from dominokit.core._bits import indexes_of
from dominokit.core._game import engine_behind
from dominokit.layout._engine import LayoutEngine
from dominokit.solitaire._engine import SolitaireEngine
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._position import BIDDING, NAMING, PLAYING

FILE = Path(__file__).resolve().parent.parent / "src" / "dominokit" / "bots" / "weights.json"
ROUNDS = 10
EARLY_ROUNDS = 3  # which are short
WORTH_OF_ONE = 0.04  # what a merit of `LOGIT_SCALE` stands for, where the results of hands have a deviation of about 1
MOVES_TRIED = 3
MOST_FEATURES = 112
RIDGE = 20.0
GOOD_HANDS = 3  # auctions with a bettered hand, for each hand of tricks
MOST_SWAPS = 30
HOPELESS = 0.3  # the chance below which a bid's results would only distort the fit

# For each kind of table: the hands in a round, and the games that take turns to be played.
TABLES = {
    "duel": (5000, ["block"]),
    "drawing_duel": (2400, ["draw", "draw", "draw", "matador"]),
    "partners": (3500, ["partnership"] * 5 + ["jamaican", "dominican", "cuban"]),
    "crowd": (2000, ["block players=3", "draw players=3", "draw players=4", "cut-throat"]),
    "feet": (2500, ["chickenfoot"] * 7 + ["chickenfoot-double-nine"]),
    "feet_crowd": (
        1200,
        ["chickenfoot players=4"] * 3 + ["chickenfoot players=3"] * 2 + ["chickenfoot-double-nine players=4"],
    ),
    "scoring": (6000, ["all-fives"]),
    "spinners": (1500, ["all-fives-spinner", "five-up"]),
    "scoring_crowd": (1500, ["all-fives players=4", "all-fives players=3", "all-fives players=4 partners=true"]),
    "flat_scoring": (1500, ["bergen", "bergen-15", "fives-and-threes"]),
    "arms_duel": (1500, ["cross"]),
    "arms_crowd": (800, ["sebastopol", "sebastopol", "cross players=3", "cross players=4 partners=true"]),
    "penalty_crowd": (1200, ["gaple", "gaple", "gaple", "kozel players=3"]),
    "penalty_partners": (1500, ["kozel"]),
    "locks": (800, ["french"]),
    "passes_score": (800, ["amazonense"]),
    "trains_duel": (300, ["mexican-train players=2"] * 3 + ["mexican-train players=2 max_pip=9"]),
    "trains_crowd": (40, ["mexican-train", "mexican-train max_pip=9 hand_size=10", "mexican-train-classic"]),
    "pairs": (6000, ["texas-42-tournament"] * 5 + ["texas-42-family"] * 2 + ["texas-42 partners=true"]),
    "two_alone": (1200, ["texas-42 players=2"]),
    "few_alone": (1000, ["texas-42", "texas-42", "texas-42 players=3"]),
    "many_alone": (500, ["texas-42 players=5", "texas-42 players=6", "texas-42 players=7"]),
    "widow": (1000, ["moon"]),
    "trios": (400, ["texas-42 players=6 partners=true", "texas-42-tournament players=6"]),
    "moon_pairs": (1000, ["moon players=4"]),
    "solitaire": (3000, ["solitaire"]),
}


class Lessons:
    """What the hands at one kind of table have shown, by group of features."""

    def __init__(self):
        self.features = {}
        self.choices, self.sums = {}, {}
        self.bids = defaultdict(list)

    def add_choice(self, group, rows, merits, results):
        """Take in some moves of one choice. Those that the policy is likely to make count most."""
        if len(rows[0]) > len(self.features.get(group.name, ())):
            self.features[group.name] = list(rows[0])
        odds = [math.exp((merit - max(merits)) / (3 * LOGIT_SCALE)) for merit in merits]
        unused, total = [0] * (MOST_FEATURES - len(rows[0])), sum(odds)
        table = self.choices.setdefault(group.name, array("d"))
        for row, result, odd in zip(rows, results, odds, strict=True):
            table.fromlist([*row.values(), *unused, result, odd / total])
        table.frombytes(bytes(8 * (MOST_FEATURES + 2) * (MOVES_TRIED - len(rows))))

    def add_bid(self, group, row, made):
        self.features[group.name] = list(row)
        self.bids[group.name].append([*row.values(), made])

    def learn(self, forget):
        """Yield each group's new weights, after forgetting a share of the earlier rounds."""
        for name, choices in self.choices.items():
            table = np.frombuffer(choices).reshape(-1, MOVES_TRIED, MOST_FEATURES + 2)
            shares, table = table[:, :, -1:], table[:, :, :-1]
            table = (np.sqrt(shares) * (table - (shares * table).sum(1, keepdims=True))).reshape(-1, table.shape[2])
            features, results = table[:, :-1] / CERTAIN, table[:, -1] * LOGIT_SCALE / CERTAIN / WORTH_OF_ONE
            square, product = ((1 - forget) * each for each in self.sums.get(name, (0, 0)))
            square, product = self.sums[name] = square + features.T @ features, product + features.T @ results
            yield name, np.linalg.solve(square + RIDGE * np.eye(len(square)), product)
        self.choices.clear()
        for name, bids in self.bids.items():
            yield name, logistic_fit(np.array(bids, dtype=float)) * LOGIT_SCALE / CERTAIN
            del bids[: int(forget * len(bids))]


def logistic_fit(table):
    """Fit the last column to the others by Newton's method."""
    features, made = table[:, :-1] / CERTAIN, table[:, -1]
    weights, ridge = np.zeros(features.shape[1]), np.diag([0.05] + [2.0] * (features.shape[1] - 1))
    for _ in range(8):
        chances = 1 / (1 + np.exp(-np.clip(features @ weights, -30, 30)))
        curve = features.T @ (features * (chances * (1 - chances))[:, None]) + ridge
        weights += np.linalg.solve(curve, features.T @ (made - chances) - ridge @ weights)
    return weights


def recorded(groups, judge):
    """Judge some moves, and return their merits, the group that was used, and its rows."""
    for group in groups:
        group.rows = []
    merits = judge()
    used = max(groups, key=lambda group: len(group.rows))
    rows = used.rows
    for group in groups:
        group.rows = None
    return merits, used, rows


class Table:
    """One game, played by its policy."""

    def __init__(self, game, rng, lessons):
        self.game, self.engine, self.rng, self.lessons = game, engine_behind(game), rng, lessons

    def new_hand(self):
        return self.engine.position_of(self.game.start(self.game.deal(self.rng.getrandbits(48))))

    def lead(self, end, seat):
        """Return a seat's `payoffs`, without the cost of a result."""
        points = self.engine.score(end)[: self.engine.side_count]
        lead = (len(points) * points[seat % len(points)] - sum(points)) / (len(points) - 1)
        return -lead if self.engine.low_wins else lead

    def dithered(self, merits, blur):
        """Order the places of the moves at random, with the better-looking ones likelier to come first."""
        luck = [merit - blur * LOGIT_SCALE * math.log(self.rng.expovariate(1)) for merit in merits]
        return sorted((at for at, merit in enumerate(merits) if merit > RULED_OUT), key=lambda at: -luck[at])

    def study(self, position, moves, groups, hopeful=None):
        """Learn from a choice, or from the `hopeful` moves of it, and make it."""
        merits, group, rows = recorded(groups, lambda: self.policy.merits(position, moves))
        judged = [at for at, move in enumerate(moves) if merits[at] > RULED_OUT and move != Pass()]
        tried = [at for at in self.dithered(merits, 2) if hopeful is None or moves[at] in hopeful][:MOVES_TRIED]
        seat = self.engine.mover(position)
        if len(rows) == len(judged) and len(tried) > 1:
            rows, blank = dict(zip(judged, rows, strict=True)), dict.fromkeys(rows[0], 0)
            ends = [self.policy.finish(self.engine.apply(position, moves[at])) for at in tried]
            results = [self.result(self.lead(end, seat)) for end in ends]
            self.lessons.add_choice(group, [rows.get(at, blank) for at in tried], [merits[at] for at in tried], results)
        return self.engine.apply(position, moves[self.dithered(merits, 0.7)[0]])


class LayoutTable(Table):
    def __init__(self, game, rng, lessons):
        super().__init__(game, rng, lessons)
        self.policy = layout_policy(self.engine, takes_wins=False)
        self.groups = [self.policy.features]
        self.deviation = None

    def result(self, payoff):
        """Half of a hand's worth is its points, and half is coming out ahead."""
        if self.deviation is None:
            ends = [self.policy.finish(self.new_hand()) for _ in range(60)]
            self.deviation = math.sqrt(statistics.fmean(self.lead(end, 0) ** 2 for end in ends)) or 1
        return (payoff / self.deviation + (payoff > 0) - (payoff < 0)) / 2

    def play_hand(self):
        position = self.new_hand()
        while moves := self.engine.legal_moves(position):
            arms = [arm for arm in position.table.open if self.policy.is_tried(position.table, arm)]
            plays = tuple(
                move for move in moves if isinstance(move, Play) and self.engine.arm_of(position, move) in arms
            )
            position = self.policy.advance(position) if len(plays) < 2 else self.study(position, plays, self.groups)


class SolitaireTable(Table):
    def __init__(self, game, rng, lessons):
        super().__init__(game, rng, lessons)
        self.policy = SolitairePolicy(self.engine)
        self.groups = [self.policy.features]

    def lead(self, end, seat):
        return -len(end.row)

    def result(self, payoff):
        """Wins are rare, so a short row counts for a little too."""
        return 2 * (-payoff in self.engine.winning_lengths) + payoff / 10

    def play_hand(self):
        position = self.new_hand()
        while moves := self.engine.legal_moves(position):
            position = self.policy.advance(position) if len(moves) < 2 else self.study(position, moves, self.groups)


class TrickTable(Table):
    def __init__(self, game, rng, lessons):
        super().__init__(game, rng, lessons)
        policy = self.policy = TrickPolicy(self.engine)
        bidder = self.bidder = policy.bidder
        self.for_odds = [bidder.for_bid, bidder.for_all, bidder.for_none, bidder.for_nearest, bidder.for_partner]
        self.for_play = [*policy.leads, *policy.follows, *policy.ducks]
        self.groups = [*self.for_odds, *self.for_play, bidder.calls]

    def result(self, payoff):
        """Scale a hand's worth to a deviation of about 1. Moon's stakes run far above its least."""
        rules = self.engine.rules
        return payoff / rules.stake(rules.auction.bids[0]) * (0.7 if rules.counters else 0.3)

    def play_hand(self):
        """Study some auctions, and then the play of the last one's contract or of one that was tried on the way."""
        engine, contracts = self.engine, []
        for _ in range(GOOD_HANDS):
            seat = self.rng.randrange(engine.players)
            contracts += self.auction(self.good_hand(seat), [seat])[1]
        position, tried = self.auction(self.new_hand(), range(engine.players))
        contracts += tried
        if contracts and (not engine.legal_moves(position) or self.rng.random() < 0.3):
            position = self.rng.choice(contracts)
        while moves := self.engine.legal_moves(position):
            is_choice = position.phase == PLAYING and len(moves) > 1 and not self.policy.is_settled(position)
            position = self.study(position, moves, self.for_play) if is_choice else self.policy.advance(position)

    def good_hand(self, seat):
        """Deal, and then better one seat's tiles by swaps, since few hands come near the higher bids by luck."""
        rng, rules, setup = self.rng, self.engine.rules, self.new_hand().setup
        bid = rng.choice([rules.auction.bids[0], rules.all_points])
        special = [at for at, each in enumerate(rules.contracts) if each.least_bid] + [CALLED] * len(
            rules.auction.calls
        )
        hands = list(setup.hands)
        named = rng.choice(special) if special and rng.random() < 0.5 else self.bidder.best_named(hands[seat], 0)
        for _ in range(rng.randrange(MOST_SWAPS)):
            other = (seat + rng.randrange(1, len(hands))) % len(hands)
            swap = 1 << rng.choice(indexes_of(hands[seat])) | 1 << rng.choice(indexes_of(hands[other]))
            if self.bidder.odds(hands[seat] ^ swap, named, bid) > self.bidder.odds(hands[seat], named, bid):
                hands[seat], hands[other] = hands[seat] ^ swap, hands[other] ^ swap
        return self.engine.begin(tuple(hands), setup.boneyard, setup.leader, setup.standing)

    def auction(self, position, seats):
        """Study what some seats say. Return the end of the auction, and the contracts tried on the way."""
        contracts = []
        while position.phase == BIDDING:
            if position.seat not in seats:
                position = self.policy.advance(position)
                continue
            moves = self.engine.legal_moves(position)
            hopeful = [move for move in moves if move == Pass() or self.chance(position, move) > HOPELESS]
            if hopeful[1:] or self.rng.random() < 0.3:
                contracts += self.try_bid(position, [move for move in moves if move != Pass()])
            position = self.study(position, moves, [self.bidder.calls], hopeful)
        return position, contracts

    def chance(self, position, move):
        hand = position.held(position.seat)
        bid = self.engine.turns.auctioneer.after(position.auction, position.seat, move).bid
        named = self.bidder.best_named(hand, bid) if isinstance(move, Bid) else CALLED
        return chance_from(self.bidder.odds(hand, named, bid)) / CERTAIN

    def try_bid(self, position, moves):
        """Make some bid whatever the hand. If it stands, learn whether it is made, and return the start of the play."""
        rng, rules, seat, hand = self.rng, self.engine.rules, position.seat, position.held(position.seat)
        calls = [move for move in moves if not isinstance(move, Bid)]
        bids = [move for move in moves if isinstance(move, Bid)]
        bids = [bid for bid in bids if bid.points <= rules.all_points] or bids
        calls = calls if rng.random() < 0.5 else []
        move = rng.choice(calls or rng.choice([bids[:1], bids[:3], bids, bids[-1:]]))
        position = self.engine.apply(position, move)
        bid, named = position.auction.bid, CALLED
        while position.phase == BIDDING:
            position = self.policy.advance(position)
        if position.auction.bid != bid:
            return []
        if not calls:
            allowed = [at for at, each in enumerate(rules.contracts) if each.least_bid <= bid]
            special = [at for at in allowed if rules.contracts[at].least_bid]
            odds = [self.bidder.odds(hand, at, bid) for at in allowed]
            named = rng.choice(special) if special and rng.random() < 0.7 else allowed[self.dithered(odds, 0.3)[0]]
        while position.phase != PLAYING:
            is_fixed = position.phase == NAMING and position.seat == seat and not rules.widow
            position = (
                self.engine.apply(position, self.engine.turns.trumps[named])
                if is_fixed
                else self.policy.advance(position)
            )
        _, group, (row,) = recorded(self.for_odds, lambda: self.bidder.odds(hand, named, bid))
        self.lessons.add_bid(
            group, row, seat in self.game.result(self.engine.state_of(self.policy.finish(position))).winners
        )
        return [position]


def fit(name, scale):
    """Fit one kind of table from nothing, and return its weights by group and feature."""
    hands, games = TABLES[name]
    rng, lessons = random.Random(f"fit {name}"), Lessons()

    def seated():
        return [kind(game, rng, lessons) for game in games]

    games = [game_of(words) for words in games]
    kinds = {LayoutEngine: LayoutTable, TrickEngine: TrickTable, SolitaireEngine: SolitaireTable}
    kind = kinds[type(engine_behind(games[0]))]
    for group in (group for table in seated() for group in table.groups):
        assert group.table == name, f"one of the games of {name} is a table of the kind {group.table}"
        weights_of(group.name, name).clear()
    for number in range(ROUNDS):
        tables = seated()
        for hand in range(math.ceil(scale * hands * (0.3 if number < EARLY_ROUNDS else 1))):
            tables[hand % len(tables)].play_hand()
        if number < EARLY_ROUNDS:  # Until the odds mean something, a bid is judged by what it expects alone.
            lessons.choices.pop("calls", None)
            weights_of("calls", name)["expected"] = round(LOGIT_SCALE / CERTAIN / WORTH_OF_ONE / 2)
        for group, weights in lessons.learn(0.7 if number < 4 else 0.1):
            weights_of(group, name).clear()
            weights = [round(weight) for weight in weights.clip(-30_000, 30_000)]
            weights_of(group, name).update(zip(lessons.features[group], weights, strict=False))
    return {group: weights_of(group, name) for group in lessons.features}


def read(path):
    """Return the weights in a file, by group, kind of table and feature."""
    fitted = defaultdict(dict)
    for group, rows in (json.loads(path.read_text()) if path.exists() else {}).items():
        for at, table in enumerate(rows.pop("tables")):
            fitted[group][table] = {feature: row[at] for feature, row in rows.items() if row[at] is not None}
    return fitted


def merged(orders):
    """List the features of several tables, in an order that keeps each table's own."""
    features = []
    for order in orders:
        at = 0
        for name in order:
            if name not in features:
                features.insert(at, name)
            at = features.index(name) + 1
    return features


def write(path, fitted):
    groups = []
    for group in sorted(fitted):
        tables = [table for table in TABLES if table in fitted[group]]
        features = merged([list(fitted[group][table]) for table in tables])
        rows = {"tables": tables} | {name: [fitted[group][each].get(name) for each in tables] for name in features}
        lines = ",\n".join(f'    "{name}": {json.dumps(row)}' for name, row in rows.items())
        groups.append(f'  "{group}": {{\n{lines}\n  }}')
    path.write_text("{\n" + ",\n".join(groups) + "\n}\n")


def main():
    parser = argparse.ArgumentParser(description="Fit the bots' weights by self-play.")
    parser.add_argument("only", nargs="*", help=f"the kinds of table to fit, of: {', '.join(TABLES)} (default: all)")
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times the usual hands")
    parser.add_argument("--file", type=Path, default=FILE, help="the weights to update (default: the source's)")
    given = parser.parse_args()
    if unknown := set(given.only) - set(TABLES):
        parser.error(f"nothing is called {', '.join(sorted(unknown))}; choose from {', '.join(TABLES)}")
    for name in given.only or TABLES:
        started = time.process_time()
        learned, fitted = fit(name, given.scale), read(given.file)
        for group, weights in learned.items():
            fitted[group].pop(name, None)
            fitted[group][name] = weights
        write(given.file, fitted)
        print(f"{name}: {time.process_time() - started:.0f} s", flush=True)


if __name__ == "__main__":
    main()
