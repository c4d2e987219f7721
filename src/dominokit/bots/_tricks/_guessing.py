# dominokit: compiled
"""Guessing at the hidden tiles of a hand of tricks: a deal is likelier if it explains the others' bids and plays."""

from __future__ import annotations

from itertools import pairwise
from math import exp, log
from typing import Final, final

from dominokit.bots._policy import CERTAIN, LOGIT_SCALE, chance_of_choice
from dominokit.bots._tricks._bidding import Bidder, chance_from
from dominokit.bots._tricks._laying import TrickPolicy
from dominokit.core._bits import BIT, indexes_of, tile_count, word_count
from dominokit.core._caches import keep
from dominokit.core._chance import Chance
from dominokit.core._engine import Setup
from dominokit.core._moves import PASS, Bid
from dominokit.core._native import i64
from dominokit.hidden._door import HiddenTiles, Sampler
from dominokit.tricks._door import BIDDING, PLAYING, TrickPosition, TrickView, trick_evidence_of

_MOST_PLAYS: Final = 12  # Weighing more leaves too few deals that count.
_SWAPS: Final = 5  # for each of the high bidder's hidden tiles
_BLUFF_RATE: Final = 0.08  # the share of calls that are taken to say nothing
_SURE_BID_MARGIN: Final = LOGIT_SCALE // 2  # the odds to spare at which a hand is sure to be bid
_SHORTFALL_SCALE: Final = 0.5 * LOGIT_SCALE  # the shortfall from that which makes the bid e times less likely
_SHORT_SUIT: Final = LOGIT_SCALE // 4  # the odds lost for each half tile by which the trumps are not its longest suit
_FORCED_BID_ODDS: Final = -LOGIT_SCALE  # the odds that pass for enough when a seat has to bid


@final
class HeardBid:
    """The last thing that another seat said.

    Attributes:
        bid: What it bid, or the least that it could have bid when it passed.
        enough: The odds at which that bid is better than a pass.
    """

    def __init__(self, bidder: Bidder, before: TrickPosition, move: object) -> None:
        offers = bidder.engine.turns.auctioneer.open_to_all(before.auction, before.seat)
        bids: list[int] = [offer.points for offer in offers if isinstance(offer, Bid)]
        bid: int = move.points if isinstance(move, Bid) else bids[0]
        chance = CERTAIN // 8
        while chance < CERTAIN * 7 // 8 and bidder.judge(before.auction, before.seat, 0, bid, chance, 0) < 0:
            chance += CERTAIN // 32
        self.seat: Final[int] = before.seat
        self.passed: Final[bool] = move is PASS
        self.bid: Final[int] = bid
        odds = int(float(LOGIT_SCALE) * log(chance / (CERTAIN - chance)))
        self.enough: Final[i64] = odds if PASS in offers else _FORCED_BID_ODDS


@final
class SeenPlay:
    """A tile that another seat laid, and how likely that was for each hand that it might have held."""

    def __init__(self, before: TrickPosition, tile: int) -> None:
        self.before: Final = before
        self._tile: Final = tile
        self._chances: Final[dict[int, float]] = {}

    def chance(self, policy: TrickPolicy, hand: int) -> float:
        """Return the chance of this play from a hand."""
        before = self.before
        playable: int = before.playable_from(hand)
        if tile_count(playable) == 1:
            return 1.0
        chance = self._chances.get(hand, 0.0)
        if chance == 0.0:
            situation, tiles = policy.situation(before, hand), indexes_of(playable)
            chance = chance_of_choice([policy.judge(situation, tile) for tile in tiles], tiles.index(self._tile))
            keep(self._chances, hand, chance)
        return chance


@final
class TrickGuesser:
    """Deals the hidden tiles of one view afresh.

    Its positions share the past of one sampled `position`, so only what is public may be read from their parents.
    """

    def __init__(self, policy: TrickPolicy, view: TrickView, position: TrickPosition, chance: Chance) -> None:
        path, terms, contracts = position.path(), position.agreed, policy.engine.rules.contracts
        hidden = trick_evidence_of(policy.engine, view).tiles
        calls: dict[int, HeardBid] = {}
        plays: list[SeenPlay] = []
        for before, after in pairwise(path):
            if before.seat == position.seat:
                continue
            if before.phase == PLAYING:
                plays.append(SeenPlay(before, after.tile_laid()))
            elif before.phase == BIDDING and not isinstance(after.move, Bid) and after.move is not PASS:
                calls.pop(before.seat, None)
            elif before.phase == BIDDING and (before.seat not in calls or after.move is not PASS):
                calls[before.seat] = HeardBid(policy.bidder, before, after.move)
        self._policy: Final = policy
        self._position: Final = position
        self._chance: Final = chance
        self._hidden: Final[HiddenTiles] = hidden
        self._sampler: Final[Sampler] = Sampler(hidden)
        self._allowed: Final[list[int]] = [hidden.allowed(place) for place in range(hidden.players + 1)]
        self._high_bid: Final[HeardBid | None] = calls.pop(position.auction.bidder, None)
        self._named: Final[int | None] = None if terms is None else contracts.index(terms.contract)
        self._trumps_by_contract: Final[list[int]] = [suits.trumps for suits in policy.engine.turns.suits]
        self._fits: Final[dict[int, int]] = {}
        self._calls: Final[list[HeardBid]] = list(calls.values())
        self._plays: Final[list[SeenPlay]] = plays[-_MOST_PLAYS:]

    def guess(self) -> tuple[TrickPosition, float]:
        """Return a position that agrees with the view, and the chance that it would have led to the others' moves."""
        policy, bidder, now = self._policy, self._policy.bidder, self._position
        places, likelihood = self._sampler.hands(self._chance), 1.0
        if self._high_bid is not None and self._chance.fraction() > _BLUFF_RATE:
            self._favour_bidder(places, self._high_bid)
        for call in self._calls:
            hand = places[call.seat]
            spare = bidder.odds(hand, bidder.best_named(hand, call.bid), call.bid) - call.enough
            agrees: int = chance_from(-2 * spare if call.passed else 2 * spare)
            likelihood *= _BLUFF_RATE + float(agrees) / float(CERTAIN)
        for laid in self._plays:
            likelihood *= laid.chance(policy, places[laid.before.seat] & ~laid.before.played)
        boneyard = bytes(indexes_of(places.pop()))
        setup = Setup(now.setup.engine, tuple(places), boneyard, now.setup.leader, now.setup.standing, now.setup.start)
        return now.with_setup(setup, now.parent), likelihood

    def _favour_bidder(self, places: list[int], call: HeardBid) -> None:
        """Swap hidden tiles with the high bidder's, by the Metropolis rule, towards a hand that explains its call.

        Too few of the evenly sampled deals give it one for weighing them to work.
        """
        hidden, allowed, chance, seat = self._hidden, self._allowed, self._chance, call.seat
        own = indexes_of(places[seat] & ~hidden.known[seat])
        theirs: list[int] = []
        homes: list[int] = []
        for place in range(len(places)):
            for tile in indexes_of(0 if place == seat else places[place] & ~hidden.known[place]):
                theirs.append(tile)
                homes.append(place)
        if not theirs or max(hidden.least_doubles):
            return
        named = self._policy.bidder.best_named(places[seat], call.bid) if self._named is None else self._named
        odds = self._fit(places[seat], named, call)
        for turn in range(_SWAPS * len(own)):
            give, take = turn % len(own), chance.below(len(theirs))
            place = homes[take]
            if not (BIT[own[give]] & allowed[place] and BIT[theirs[take]] & allowed[seat]):
                continue
            swap = BIT[own[give]] | BIT[theirs[take]]
            after = self._fit(places[seat] ^ swap, named, call)
            if after >= odds or chance.fraction() < exp(float(after - odds) / _SHORTFALL_SCALE):
                odds = after
                places[seat], places[place] = places[seat] ^ swap, places[place] ^ swap
                own[give], theirs[take] = theirs[take], own[give]

    def _fit(self, hand: int, named: int, call: HeardBid) -> int:
        key = hand * len(self._trumps_by_contract) + named
        fit = self._fits.get(key)
        return keep(self._fits, key, self._worked_out_fit(hand, named, call)) if fit is None else fit

    def _worked_out_fit(self, hand: i64, named: int, call: HeardBid) -> int:
        """Say in odds how well a hand explains a bid, and any trumps. Most bidders name their longest suit."""
        odds: int = min(self._policy.bidder.odds(hand, named, call.bid), call.enough + _SURE_BID_MARGIN)
        trumps: i64 = self._trumps_by_contract[named]
        if self._named is None or not trumps:
            return odds
        longest: i64 = 0
        for each in self._trumps_by_contract:
            suit: i64 = each
            if suit != trumps:
                longest = max(longest, word_count(hand & suit))
        halves_short: int = 2 * (longest - word_count(hand & trumps)) + 1
        return odds - _SHORT_SUIT * max(halves_short, 0)
