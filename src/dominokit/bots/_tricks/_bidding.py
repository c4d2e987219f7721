# dominokit: compiled
"""Valuing a hand for the auction, and judging what to say with it.

Odds are the logarithm of the odds that a bid is made, in units of `ONE`.
"""

from __future__ import annotations

from functools import lru_cache
from math import exp
from typing import Final, final

from dominokit.bots._policy import MOST_HANDS, NEVER, NIL, ONE, SURE, Sheet
from dominokit.bots._tricks._holding import Holding
from dominokit.core._bits import DOUBLES, HIGH, LOW, PIPS, indexes_of, word_count
from dominokit.core._moves import PASS, Bid, TrickMove
from dominokit.core._native import i64
from dominokit.tricks._door import Auction, Suits, TrickEngine

CALLED: Final = -1  # stands for a declaration, in a plunge or splash, where the partner is to choose one
_PASS: Final = PASS
_LOST_CAUSE: Final = SURE // 8  # the chance below which no higher bid is considered


def table_of(engine: TrickEngine) -> str:
    """Say which of the fitted weights suit a game."""
    rules = engine.rules
    if rules.partners or rules.widow:
        return "pairs" if rules.partners else "widow"
    return "two_alone" if rules.players == 2 else "few_alone" if rules.players <= 4 else "many_alone"


@lru_cache(maxsize=16)
def stakes_of(engine: TrickEngine) -> dict[int, tuple[int, int]]:
    """Say what each bid usually gains if it is made and if it is set, in 256ths of the least stake."""
    rules, others = engine.rules, engine.side_count - 1
    everything, least = rules.all_points, rules.auction.bids[0]

    def payoff(bid: int, made: bool) -> int:
        # Bidding more for the same hand takes no more tricks.
        own = 2 * least // 3 if not made else (2 * least + everything) // 3 if bid < everything else everything
        points = rules.stakes.points(bid, False, 0, made, [own] + [(everything - own) // others] * others)
        return SURE * (points[0] - points[1]) // rules.stakes.stake(least)

    return {bid: (payoff(bid, True), payoff(bid, False)) for bid in rules.auction.bids}


def chance_from(odds: i64) -> i64:
    """Turn odds into 256ths."""
    bounded: int = max(min(odds, 20 * ONE), -20 * ONE)
    return int(float(SURE) / (1.0 + exp(float(-bounded) / float(ONE))))


@final
class Bidder:
    """The auction, for one game."""

    def __init__(self, engine: TrickEngine) -> None:
        rules, table = engine.rules, table_of(engine)
        named = rules.declarations
        self.engine: Final = engine
        self.for_bid: Final = Sheet("making a bid", table)
        self.for_all: Final = Sheet("making every point", table)
        self.for_none: Final = Sheet("taking no trick", table)
        self.for_nearest: Final = Sheet("staying nearest", table)
        self.for_partner: Final = Sheet("calling on doubles", table)
        self.calls: Final = Sheet("calls", table)
        self._doubles: Final[i64] = engine.plan(engine.new_match).stock & DOUBLES
        self._least: Final[int] = rules.auction.bids[0]
        self._everything: Final[int] = rules.all_points
        self._stakes: Final[dict[int, tuple[int, int]]] = stakes_of(engine)
        self._least_bids: Final[list[int]] = [each.least_bid for each in named]
        self._ducks: Final[list[bool]] = [each.aim == "no_trick" for each in named]
        self._nearest: Final[list[int]] = [-1 if each.nearest_to is None else each.nearest_to for each in named]
        self._may_trump: Final[bool] = rules.may_trump
        self._leads_trump: Final[bool] = rules.leads_trump
        self._one_round: Final[bool] = rules.auction.one_round
        self._forced: Final[bool] = rules.auction.forced
        self._usual: Final[dict[int, int]] = {}
        self._holding: Holding | None = None  # the last that was sorted, since a hand is judged for bid after bid

    def odds(self, hand: i64, named: int, bid: int) -> i64:
        """Return the odds of making a bid with one of the rules' declarations, or with `CALLED`."""
        if named == CALLED:
            return self._calling(hand)
        suits = self.engine.turns.suits(named)
        if self._nearest[named] >= 0:
            return self._staying_near(hand, self._nearest[named])
        return self._ducking(hand, suits) if self._ducks[named] else self._taking(hand, suits, bid)

    def best_named(self, hand: i64, bid: int) -> int:
        """Return the declaration on which a hand would make a bid."""
        best = self._usual.get(hand, -1)
        if best < 0:
            if len(self._usual) >= MOST_HANDS:
                self._usual.clear()
            best = self._usual[hand] = self._best(hand, self._least, -1)
        return best if bid < self._everything else self._best(hand, bid, best)

    def _best(self, hand: i64, bid: int, usual: int) -> int:
        """Try the declarations that any bid allows; or, given the `usual` best of those, the rest against it."""
        best = usual
        most: i64 = NEVER if usual < 0 else self.odds(hand, usual, bid)
        for named in range(len(self._least_bids)):
            if (self._least_bids[named] == 0) == (usual < 0) and self._least_bids[named] <= bid:
                trumps = self.engine.turns.suits(named).trumps
                if best < 0 or not trumps or word_count(trumps & hand) > 1:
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

        sheet = self.for_bid if spare > 0 else self.for_all
        sheet.begin()
        sheet.flag("always", True)
        sheet.count("trumps", held)
        sheet.flag("under three trumps", held < 3)
        sheet.flag("four trumps", held >= 4)
        sheet.flag("five trumps", held >= 5)
        sheet.flag("no trumps named", not trumps)
        sheet.count("no trumps named, by offs", NIL if trumps else offs)
        sheet.flag("doubles named", trumps != 0 and trumps & self._doubles == trumps)
        sheet.flag("the top trump", top_run > 0)
        sheet.flag("the top two", top_run > 1)
        sheet.flag("the top two, and an off", top_run > 1 and offs > 0)
        sheet.flag("the top three", top_run > 2)
        sheet.flag("can draw them all", trumps != 0 and top_run >= word_count(trumps) - held)
        sheet.flag("a trump with one above", own.seconds > 0)
        sheet.flag("two trumps with one above", own.seconds > 1)
        sheet.count("outranked", own.outranked)
        sheet.count("count on its trumps", count_held)
        sheet.count("count on its trumps, with little to spare", count_held if spare < 7 else NIL)
        sheet.count("count on their trumps", count_out)
        sheet.count("count on their trumps, without the top", NIL if top_run else count_out)
        sheet.count("count on their trumps, by top trumps", count_out * top_run)
        sheet.count("side winners", word_count(winners))
        sheet.count("side winners, with the top trump", word_count(winners) if top_run else NIL)
        sheet.count("count on side winners", on_winners)
        sheet.count("count on side winners, with little to spare", on_winners if spare < 7 else NIL)
        sheet.count("count that side winners pull", suits.count_in(own.pulled & ~hand))
        sheet.count("near winners", own.near_winners)
        sheet.flag("an off", offs > 0)
        sheet.flag("two offs", offs > 1)
        sheet.flag("two offs, and cannot lose a ten", offs > 1 and spare < 11)
        sheet.count("offs behind a winner", word_count(guarded))
        sheet.count("count on offs", on_offs)
        sheet.count("count on offs, by their number", on_offs * offs)
        sheet.count("count on offs behind a winner", suits.count_in(guarded))
        sheet.count("count that offs expose", suits.count_in(own.exposed & ~hand))
        sheet.count("the safest off's risk, by top trumps", own.least_risk * top_run)
        sheet.count("the worst off's risk, with the top two", own.most_risk if top_run > 1 else NIL)
        sheet.flag("an off that could set it, with four trumps", own.most_risk >= spare and offs > 0 and held >= 4)
        sheet.flag("may trump at will", self._may_trump)
        sheet.flag("must lead a trump it lacks the top of", self._leads_trump and not top_run)
        sheet.flag("an odd number of seats", players & 1 == 1)
        sheet.flag("over five seats", players > 5)
        sheet.share(
            "over the least bid", SURE * (bid - self._least) // (self._everything - self._least) if spare > 0 else 0
        )
        sheet.flag("cannot lose a ten and a trick", 0 < spare < 12)
        sheet.flag("cannot lose a ten", 0 < spare < 11)
        sheet.flag("cannot lose a five and a trick", 0 < spare < 7)
        sheet.flag("cannot lose a five", 0 < spare < 6)
        sheet.flag("can lose one trick", spare == 1)
        return sheet.merit()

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
        sheet = self.for_none
        sheet.begin()
        sheet.flag("always", True)
        sheet.count("low ends", lows)
        sheet.count("the highest low end", highest)
        sheet.count("tiles out below its own", unders)
        sheet.count("tiles that top their suit", stuck)
        sheet.flag("a safe lead", safe_leads > 0)
        sheet.count("doubles", word_count(hand & self._doubles))
        return sheet.merit()

    def _staying_near(self, hand: i64, pips: int) -> i64:
        distances = [abs(PIPS[tile] - pips) for tile in indexes_of(hand)]
        sheet = self.for_nearest
        sheet.begin()
        sheet.flag("always", True)
        sheet.count("distance", sum(distances))
        sheet.count("the farthest", max(distances))
        sheet.count("the nearest", min(distances))
        sheet.count("exact", distances.count(0))
        return sheet.merit()

    def _calling(self, hand: i64) -> i64:
        sheet = self.for_partner
        sheet.begin()
        sheet.flag("always", True)
        sheet.count("doubles", word_count(hand & self._doubles))
        sheet.count("high ends of its doubles", sum([HIGH[tile] for tile in indexes_of(hand & self._doubles)]))
        return sheet.merit()

    def merits(self, auction: Auction, seat: int, hand: i64, moves: tuple[TrickMove, ...]) -> list[int]:
        """Judge the moves of an auction, against 0 for a pass."""
        merits: list[int] = []
        chance: i64 = SURE
        jump = 0
        for move in moves:
            if move is _PASS:
                merits.append(0)
            elif isinstance(move, Bid):
                bid: int = move.points
                if chance >= _LOST_CAUSE or bid == self._everything:
                    chance = chance_from(self.odds(hand, self.best_named(hand, bid), bid))
                is_tried = not jump or chance >= _LOST_CAUSE
                merits.append(self.judge(auction, seat, hand, bid, chance, jump) if is_tried else NEVER)
                jump += 1
            else:
                bid = self.engine.turns.auctioneer.after(auction, seat, move).bid
                merits.append(self.judge(auction, seat, hand, bid, chance_from(self._calling(hand)), 1))
        return merits

    def judge(self, auction: Auction, seat: int, hand: i64, bid: int, chance: i64, jump: int) -> i64:
        """Return the merit of a bid that has this chance, and is so many above the lowest that could be made.

        An empty hand stands for an average one.
        """
        players, sides, bidder = self.engine.players, self.engine.side_count, auction.bidder
        rivals = friends = 0  # who may still speak
        for other in range(players):
            if other != seat and not auction.done >> other & 1:
                rivals += 1 if other % sides != seat % sides else 0
                friends += 1 if other % sides == seat % sides else 0
        over_partner = bidder >= 0 and bidder % sides == seat % sides
        over_rival = bidder >= 0 and not over_partner
        standing = SURE * (min(auction.bid, self._everything) - self._least) // (self._everything - self._least)
        gain, loss = self._stakes[bid]
        made: i64 = gain
        lost: i64 = loss
        # What a pass is worth depends on how much help the hand would be to others.
        suits = self.engine.turns.suits(0)
        share = SURE * word_count(hand) // word_count(suits.tiles)
        doubles = SURE * word_count(hand & self._doubles) - share * word_count(self._doubles)
        count = (SURE * suits.count_in(hand) - share * suits.count_in(suits.tiles)) // 5
        sheet = self.calls
        sheet.begin()
        sheet.flag("always", True)
        sheet.share("expected", chance * made + (SURE - chance) * lost >> 8)
        sheet.share("chance", chance)
        sheet.share("chance, with rivals to speak", chance if rivals else NIL)
        sheet.share("at stake", (made - lost) // 2)
        sheet.share("doubles", doubles)
        sheet.share("doubles, over another bid", doubles if bidder >= 0 else NIL)
        sheet.share("count", count)
        sheet.share("count, over another bid", count if bidder >= 0 else NIL)
        sheet.flag("a jump", jump > 0)
        sheet.count("a jump, by its size", min(jump, 6))
        sheet.share("a jump that shuts rivals out", chance * min(jump, 6) if rivals and self._one_round else NIL)
        sheet.count("a jump, by the rivals to speak", min(jump, 5) * rivals if self._one_round else 0)
        sheet.flag("over partner", over_partner)
        sheet.share("over partner, by the chance", chance if over_partner else NIL)
        sheet.share("over partner, by the bid", standing if over_partner else NIL)
        sheet.flag("over a rival", over_rival)
        sheet.share("over a rival, by the chance", chance if over_rival else NIL)
        sheet.share("over a rival, by the bid", standing if over_rival else NIL)
        sheet.count("rivals to speak", rivals)
        sheet.flag("partner to speak", friends > 0)
        sheet.flag("a rival would be stuck", self._forced and bidder < 0 and rivals > friends)
        sheet.flag("partner would be stuck", self._forced and bidder < 0 and rivals <= friends)
        return sheet.merit()
