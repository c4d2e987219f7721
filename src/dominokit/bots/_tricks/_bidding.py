# dominokit: compiled
"""Valuing a hand for the auction, and judging what to say with it.

Odds are the logarithm of the odds that a bid is made, in units of `LOGIT_SCALE`.
"""

from __future__ import annotations

from functools import lru_cache
from math import exp
from typing import Final, final

from dominokit.bots._policy import CERTAIN, LOGIT_SCALE, RULED_OUT, ZERO, FeatureSum
from dominokit.bots._tricks._holding import Holding
from dominokit.bots._tricks._situation import CHANCE_BITS
from dominokit.core._bits import DOUBLES, HIGH, LOW, PIPS, indexes_of, word_count
from dominokit.core._caches import keep
from dominokit.core._moves import PASS, Bid, TrickMove
from dominokit.core._native import i64
from dominokit.core._seats import NOBODY
from dominokit.tricks import NearestTo
from dominokit.tricks._door import AuctionState, Suits, TrickEngine, supposed_points

CALLED: Final = -1  # stands for a contract, in a plunge or splash, where the partner is to choose one
_PASS: Final = PASS
_HOPELESS_CHANCE: Final = CERTAIN // 8  # the chance below which no higher bid is considered


def table_of(engine: TrickEngine) -> str:
    """Say which of the fitted weights suit a game."""
    rules = engine.rules
    if rules.partners:
        return "trios" if rules.players == 6 else "pairs" if rules.counters else "moon_pairs"
    if rules.widow:
        return "widow"
    return "two_alone" if rules.players == 2 else "few_alone" if rules.players <= 4 else "many_alone"


@lru_cache(maxsize=16)
def stakes_of(engine: TrickEngine) -> dict[int, tuple[int, int]]:
    """Say what each bid usually gains if it is made and if it is set, in 256ths of the least stake."""
    rules, others = engine.rules, engine.side_count - 1
    everything, least = rules.all_points, rules.auction.bids[0]
    contract = next((each for each in rules.contracts if each.aim == "bid"), rules.contracts[0])

    def payoff(bid: int, made: bool) -> int:
        # Bidding more for the same hand takes no more tricks.
        own = 2 * least // 3 if not made else (2 * least + everything) // 3 if bid < everything else everything
        taken = (own,) + ((everything - own) // others,) * others
        points = supposed_points(rules, contract, bid, made, taken)
        return CERTAIN * (points[0] - points[1]) // max(rules.stake(least), 1)

    return {bid: (payoff(bid, True), payoff(bid, False)) for bid in rules.auction.bids}


def chance_from(odds: i64) -> i64:
    """Turn odds into 256ths."""
    bounded: int = max(min(odds, 20 * LOGIT_SCALE), -20 * LOGIT_SCALE)
    return int(float(CERTAIN) / (1.0 + exp(float(-bounded) / float(LOGIT_SCALE))))


@final
class Bidder:
    """The auction, for one game."""

    def __init__(self, engine: TrickEngine) -> None:
        rules, table = engine.rules, table_of(engine)
        named = rules.contracts
        self.engine: Final = engine
        self.for_bid: Final = FeatureSum("making a bid", table)
        self.for_all: Final = FeatureSum("making every point", table)
        self.for_none: Final = FeatureSum("taking no trick", table)
        self.for_nearest: Final = FeatureSum("staying nearest", table)
        self.for_partner: Final = FeatureSum("calling on doubles", table)
        self.calls: Final = FeatureSum("calls", table)
        self._doubles: Final[i64] = engine.plan(engine.new_match).stock & DOUBLES
        self._least: Final[int] = rules.auction.bids[0]
        self._everything: Final[int] = rules.all_points
        self._bid_range: Final[int] = max(rules.all_points - self._least, 1)
        self._stakes: Final[dict[int, tuple[int, int]]] = stakes_of(engine)
        self._least_bids: Final[list[int]] = [each.least_bid for each in named]
        self._open_to_all: Final[list[int]] = [at for at, least in enumerate(self._least_bids) if not least]
        self._least_special: Final[int] = min([bid for bid in self._least_bids if bid] or [rules.all_points])
        self._ducks: Final[list[bool]] = [each.aim == "no_trick" for each in named]
        self._nearest: Final[list[int | None]] = [each.pips if type(each) is NearestTo else None for each in named]
        self._may_trump: Final[bool] = rules.may_trump
        self._leads_trump: Final[bool] = rules.leads_trump
        self._one_round: Final[bool] = rules.auction.one_round
        self._forced: Final[bool] = rules.auction.forced
        self._usual: Final[dict[int, int]] = {}
        self._holding: Holding | None = None  # the last that was sorted, since a hand is judged for bid after bid

    def odds(self, hand: i64, named: int, bid: int) -> i64:
        """Return the odds of making a bid with one of the rules' contracts, or with `CALLED`."""
        if named == CALLED:
            return self._calling(hand)
        suits = self.engine.turns.suits[named]
        pips = self._nearest[named]
        if pips is not None:
            return self._staying_near(hand, pips)
        return self._ducking(hand, suits) if self._ducks[named] else self._taking(hand, suits, bid)

    def best_named(self, hand: i64, bid: int) -> int:
        """Return the contract on which a hand would make a bid."""
        usual = self._usual.get(hand)
        if usual is None:
            usual = keep(self._usual, hand, self._best(hand, self._least, self._open_to_all))
        if bid < self._least_special:
            return usual
        return self._best(hand, bid, [usual, *[at for at, least in enumerate(self._least_bids) if 0 < least <= bid]])

    def _best(self, hand: i64, bid: int, contracts: list[int]) -> int:
        """Choose among some contracts. But for the first, those in which the hand has one trump or none are skipped."""
        best = contracts[0]
        most = self.odds(hand, best, bid)
        for named in contracts[1:]:
            trumps = self.engine.turns.suits[named].trumps
            if not trumps or word_count(trumps & hand) > 1:
                odds = self.odds(hand, named, bid)
                if odds > most:
                    best, most = named, odds
        return best

    def _taking(self, hand: i64, suits: Suits, bid: int) -> i64:
        own = self._holding
        if own is None or own.hand != hand or own.suits is not suits:
            own = self._holding = Holding(hand, suits)
        trumps, held, top_run, offs, winners = suits.trumps, own.trumps, own.top_run, word_count(own.offs), own.winners
        count_held, count_out = suits.count_in(hand & trumps), suits.count_in(trumps & ~hand)
        on_offs, on_winners, guarded = suits.count_in(own.offs), suits.count_in(winners), own.guarded()
        spare: i64 = self._everything - bid  # the points that may be lost
        players = self.engine.players

        features = self.for_bid if spare > 0 else self.for_all
        features.begin()
        features.flag("always", True)
        features.count("trumps", held)
        features.flag("under three trumps", held < 3)
        features.flag("four trumps", held >= 4)
        features.flag("five trumps", held >= 5)
        features.flag("no trumps named", not trumps)
        features.count("no trumps named, by offs", ZERO if trumps else offs)
        features.flag("doubles named", trumps != 0 and trumps & self._doubles == trumps)
        features.flag("the top trump", top_run > 0)
        features.flag("the top two", top_run > 1)
        features.flag("the top two, and an off", top_run > 1 and offs > 0)
        features.flag("the top three", top_run > 2)
        features.flag("can draw them all", trumps != 0 and top_run >= word_count(trumps) - held)
        features.flag("a trump with one above", own.seconds > 0)
        features.flag("two trumps with one above", own.seconds > 1)
        features.count("outranked", own.outranked)
        features.count("count on its trumps", count_held)
        features.count("count on its trumps, with little to spare", count_held if spare < 7 else ZERO)
        features.count("count on their trumps", count_out)
        features.count("count on their trumps, without the top", ZERO if top_run else count_out)
        features.count("count on their trumps, by top trumps", count_out * top_run)
        features.count("side winners", word_count(winners))
        features.count("side winners, with the top trump", word_count(winners) if top_run else ZERO)
        features.count("count on side winners", on_winners)
        features.count("count on side winners, with little to spare", on_winners if spare < 7 else ZERO)
        features.count("count that side winners pull", suits.count_in(own.pulled & ~hand))
        features.count("near winners", own.near_winners)
        features.flag("an off", offs > 0)
        features.flag("two offs", offs > 1)
        features.flag("two offs, and cannot lose a ten", offs > 1 and spare < 11)
        features.count("offs behind a winner", word_count(guarded))
        features.count("count on offs", on_offs)
        features.count("count on offs, by their number", on_offs * offs)
        features.count("count on offs behind a winner", suits.count_in(guarded))
        features.count("count that offs expose", suits.count_in(own.exposed & ~hand))
        features.count("the safest off's risk, by top trumps", own.least_risk * top_run)
        features.count("the worst off's risk, with the top two", own.most_risk if top_run > 1 else ZERO)
        features.flag("an off that could set it, with four trumps", own.most_risk >= spare and offs > 0 and held >= 4)
        features.flag("may trump at will", self._may_trump)
        features.flag("must lead a trump it lacks the top of", self._leads_trump and not top_run)
        features.flag("an odd number of seats", players & 1 == 1)
        features.flag("over five seats", players > 5)
        features.share("over the least bid", CERTAIN * (bid - self._least) // self._bid_range if spare > 0 else 0)
        features.flag("cannot lose a ten and a trick", 0 < spare < 12)
        features.flag("cannot lose a ten", 0 < spare < 11)
        features.flag("cannot lose a five and a trick", 0 < spare < 7)
        features.flag("cannot lose a five", 0 < spare < 6)
        features.flag("can lose one trick", spare == 1)
        return features.merit()

    def _ducking(self, hand: i64, suits: Suits) -> i64:
        lows = unders = stuck = safe_leads = 0
        for tile in indexes_of(hand):
            suit: i64 = suits.suit[tile]
            under = word_count(suit & ~suits.beaters(tile, tile) & ~hand)
            lows += LOW[tile]
            unders += under
            stuck += 0 if suit & suits.beaters(tile, tile) & ~hand else 1
            safe_leads += 0 if under else 1
        highest = max([LOW[tile] for tile in indexes_of(hand) if HIGH[tile] != LOW[tile]] + [0])
        features = self.for_none
        features.begin()
        features.flag("always", True)
        features.count("low ends", lows)
        features.count("the highest low end", highest)
        features.count("tiles out below its own", unders)
        features.count("tiles that top their suit", stuck)
        features.flag("a safe lead", safe_leads > 0)
        features.count("doubles", word_count(hand & self._doubles))
        return features.merit()

    def _staying_near(self, hand: i64, pips: int) -> i64:
        distances = [abs(PIPS[tile] - pips) for tile in indexes_of(hand)]
        features = self.for_nearest
        features.begin()
        features.flag("always", True)
        features.count("distance", sum(distances))
        features.count("the farthest", max(distances))
        features.count("the nearest", min(distances))
        features.count("exact", distances.count(0))
        return features.merit()

    def _calling(self, hand: i64) -> i64:
        features = self.for_partner
        features.begin()
        features.flag("always", True)
        features.count("doubles", word_count(hand & self._doubles))
        features.count("high ends of its doubles", sum([HIGH[tile] for tile in indexes_of(hand & self._doubles)]))
        return features.merit()

    def merits(self, auction: AuctionState, seat: int, hand: i64, moves: tuple[TrickMove, ...]) -> list[int]:
        """Judge the moves of an auction, against 0 for a pass."""
        merits: list[int] = []
        chance: i64 = CERTAIN
        jump = 0
        for move in moves:
            if move is _PASS:
                merits.append(0)
            elif isinstance(move, Bid):
                bid: int = move.points
                if chance >= _HOPELESS_CHANCE or bid == self._everything:
                    chance = chance_from(self.odds(hand, self.best_named(hand, bid), bid))
                is_tried = not jump or chance >= _HOPELESS_CHANCE
                merits.append(self.judge(auction, seat, hand, bid, chance, jump) if is_tried else RULED_OUT)
                jump += 1
            else:
                bid = self.engine.turns.auctioneer.after(auction, seat, move).bid
                merits.append(self.judge(auction, seat, hand, bid, chance_from(self._calling(hand)), 1))
        return merits

    def judge(self, auction: AuctionState, seat: int, hand: i64, bid: int, chance: i64, jump: int) -> i64:
        """Return the merit of a bid that has this chance, and is so many above the lowest that could be made.

        An empty hand stands for an average one.
        """
        players, sides, bidder = self.engine.players, self.engine.side_count, auction.bidder
        rivals = friends = 0  # who may still speak
        for other in range(players):
            if other != seat and not auction.done >> other & 1:
                rivals += 1 if other % sides != seat % sides else 0
                friends += 1 if other % sides == seat % sides else 0
        over_partner = bidder != NOBODY and bidder % sides == seat % sides
        over_rival = bidder != NOBODY and not over_partner
        standing = CERTAIN * (min(auction.bid, self._everything) - self._least) // self._bid_range
        gain, loss = self._stakes[bid]
        made: i64 = gain
        lost: i64 = loss
        # What a pass is worth depends on how much help the hand would be to others.
        suits = self.engine.turns.suits[0]
        share = CERTAIN * word_count(hand) // word_count(suits.tiles)
        doubles = CERTAIN * word_count(hand & self._doubles) - share * word_count(self._doubles)
        count = (CERTAIN * suits.count_in(hand) - share * suits.count_in(suits.tiles)) // 5
        features = self.calls
        features.begin()
        features.flag("always", True)
        features.share("expected", chance * made + (CERTAIN - chance) * lost >> CHANCE_BITS)
        features.share("chance", chance)
        features.share("chance, with rivals to speak", chance if rivals else ZERO)
        features.share("at stake", (made - lost) // 2)
        features.share("doubles", doubles)
        features.share("doubles, over another bid", doubles if bidder != NOBODY else ZERO)
        features.share("count", count)
        features.share("count, over another bid", count if bidder != NOBODY else ZERO)
        features.flag("a jump", jump > 0)
        features.count("a jump, by its size", min(jump, 6))
        features.share("a jump that shuts rivals out", chance * min(jump, 6) if rivals and self._one_round else ZERO)
        features.count("a jump, by the rivals to speak", min(jump, 5) * rivals if self._one_round else 0)
        features.flag("over partner", over_partner)
        features.share("over partner, by the chance", chance if over_partner else ZERO)
        features.share("over partner, by the bid", standing if over_partner else ZERO)
        features.flag("over a rival", over_rival)
        features.share("over a rival, by the chance", chance if over_rival else ZERO)
        features.share("over a rival, by the bid", standing if over_rival else ZERO)
        features.count("rivals to speak", rivals)
        features.flag("partner to speak", friends > 0)
        features.flag("a rival would be stuck", self._forced and bidder == NOBODY and rivals > friends)
        features.flag("partner would be stuck", self._forced and bidder == NOBODY and rivals <= friends)
        return features.merit()
