# dominokit: compiled
"""Judging the tiles that may be laid to a trick, and with `Bidder` every other move of the hand."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.bots._policy import CERTAIN, RULED_OUT, ZERO, FeatureSum, Policy
from dominokit.bots._tricks._bidding import Bidder, table_of
from dominokit.bots._tricks._situation import CHANCE_BITS, OtherSeat, Situation
from dominokit.core._bits import HIGH, LOW, PIPS, bit_of, index_of, lowest_tile, word_count
from dominokit.core._moves import Discard, Play, Suit, TrickMove, Trump
from dominokit.core._native import i64
from dominokit.tricks._door import (
    BIDDING,
    NAMING,
    PLAYING,
    TrickEngine,
    TrickPosition,
    lead_of,
    tiles_in,
    winner_of,
    with_tile,
    worth_of,
)

_ODDS_TO_MERIT: Final = 6  # The odds of a bid matter about so much more than a merit of the same size.


@final
class TrickPolicy(Policy[TrickPosition, TrickMove]):
    """Plays any `TrickRules`."""

    def __init__(self, engine: TrickEngine) -> None:
        super().__init__(engine)
        table = table_of(engine)
        self.engine: Final = engine
        self.bidder: Final = Bidder(engine)
        self.leads: Final = [FeatureSum(f"{who} leads", table) for who in ("defender", "partner", "declarer")]
        self.follows: Final = [FeatureSum(f"{who} follows", table) for who in ("defender", "bidder")]
        self.ducks: Final = [FeatureSum(f"{who} ducks", table) for who in ("defender", "bidder")]
        self._contracts: Final[list[Suit]] = [contract.name for contract in engine.rules.contracts]
        self._for_marks: Final[bool] = engine.rules.stakes.in_marks
        self._seats: Final[list[OtherSeat]] = [OtherSeat() for _ in range(engine.players)]

    def situation(self, position: TrickPosition, hand: i64) -> Situation:
        """Work out what the mover knows if it holds these tiles. It serves until the next is asked for."""
        return Situation(position, hand, self._seats)

    def is_settled(self, position: TrickPosition) -> bool:
        """Say whether the rest of the play cannot change the score, so that a simulation may stop."""
        return self._for_marks and position.terms().is_decided(position.taken)

    @override
    def merits(self, position: TrickPosition, moves: tuple[TrickMove, ...]) -> list[int]:
        bidder, hand, bid = self.bidder, position.held(position.seat), position.auction.bid
        if position.phase == PLAYING:
            now = self.situation(position, hand)
            return [self.judge(now, index_of(move.tile)) if isinstance(move, Play) else RULED_OUT for move in moves]
        if position.phase == BIDDING:
            return bidder.merits(position.auction, position.seat, hand, moves)
        if position.phase == NAMING:
            named = [self._contracts.index(move.suit) for move in moves if isinstance(move, Trump)]
            return [_ODDS_TO_MERIT * bidder.odds(hand, contract, bid) for contract in named]
        kept = [hand ^ bit_of(move.tile) if isinstance(move, Discard) and move.tile else hand for move in moves]
        return [_ODDS_TO_MERIT * bidder.odds(tiles, bidder.best_named(tiles, bid), bid) for tiles in kept]

    @override
    def advance(self, position: TrickPosition) -> TrickPosition | None:
        if position.phase != PLAYING:
            return super().advance(position)
        if not position.trick and self.is_settled(position):
            return self.engine.turns.cut_short(position)
        tiles = position.playable
        best: i64 = lowest_tile(tiles)
        if tiles & tiles - 1:
            now = self.situation(position, position.held(position.seat))
            most: i64 = RULED_OUT
            while tiles:
                tile: i64 = lowest_tile(tiles)
                tiles &= tiles - 1
                merit = self.judge(now, tile)
                if merit > most:
                    best, most = tile, merit
        return self.engine.turns.lay(position, best)

    def judge(self, now: Situation, tile: i64) -> i64:
        """Return the merit of a tile."""
        role = 1 if now.is_bidders else 0
        if not now.terms.most:
            return _ducking(self.ducks[role], now, tile)
        if now.trick:
            return _following(self.follows[role], now, tile)
        return _leading(self.leads[2 if now.seat == now.terms.leader else role], now, tile)


def _leading(features: FeatureSum, now: Situation, tile: i64) -> i64:
    suits, unseen = now.suits, now.unseen
    rest, trumps = now.hand ^ 1 << tile, suits.trumps
    suit: i64 = suits.suit[tile]
    count: i64 = suits.count[tile]
    is_trump = trumps >> tile & 1 == 1
    above = suits.beaters(tile, tile) & unseen & suit
    wins = now.stands(tile, tile, False, False)
    rescued = (CERTAIN - wins) * (CERTAIN - now.stands(tile, tile, True, False)) >> CHANCE_BITS
    in_suit, loose = suits.count_in(suit & unseen), suits.count_in(unseen & ~suit & ~trumps)
    foes_trump = CERTAIN - now.hold_none(trumps, False)
    friend_void, foe_void = now.void(suit, True), now.void(suit, False)
    own_trumps: i64 = word_count(rest & trumps)
    trumps_out: i64 = word_count(unseen & trumps)
    left: i64 = word_count(rest)
    losers, top_run = word_count(rest & now.offs), word_count(rest & now.top_trumps)
    below = word_count(suit & unseen & ~above)
    is_top, is_off = not above and not is_trump, above != 0 and not is_trump
    given, taken = (wins * friend_void >> CHANCE_BITS) * loose, ((CERTAIN - wins) * foe_void >> CHANCE_BITS) * loose
    risk = CERTAIN - wins if count + in_suit + 1 >= now.they_need else ZERO
    friends_trump = CERTAIN - now.hold_none(trumps, True)
    promoted = False
    others = rest & now.offs
    while others:
        other: i64 = lowest_tile(others)
        others &= others - 1
        over = suits.beaters(other, other) & unseen & ~trumps
        promoted = promoted or (over & suit != 0 and not over & over - 1)
    features.begin()
    features.share("wins", wins)
    features.share("wins, by tiles left", wins * left)
    features.share("wins, by its count", wins * count)
    features.share("wins, by the suit's count", wins * in_suit)
    features.share("wins, with a friend free to give count", given)
    features.share("wins, with a friend free to give count, as the last off", given if is_off and not losers else ZERO)
    features.share("loses, with a foe free to give count", taken)
    features.share("loses, with a foe free to give count, by those below", taken * below)
    features.share("wins enough", wins if count + 1 >= now.we_need else ZERO)
    features.share("may lose too much", risk)
    features.share("may lose too much, with the top trump", risk if top_run else ZERO)
    features.share("loses too much", CERTAIN - wins if count + 1 >= now.they_need else ZERO)
    features.share("a friend takes it", rescued)
    features.share("a friend takes it, by the count", rescued * (count + in_suit))
    features.count("count", count)
    features.count("count left on offs", suits.count_in(rest & now.offs))
    features.count("the suit's count", in_suit)
    features.count("the suit's count, by trumps kept", in_suit * own_trumps)
    features.count("unseen of the suit", word_count(suit & unseen))
    features.count("held of the suit", ZERO if is_trump else word_count(suit & rest))
    features.count("above it", word_count(above))
    features.count("below it, with the top trump", below if top_run else ZERO)
    features.flag("double", HIGH[tile] == LOW[tile])
    features.count("pips", PIPS[tile])
    features.flag("top of its suit", is_top)
    features.share("top of its suit, with foes' trumps out", foes_trump if is_top else ZERO)
    features.share("top of its suit, with friends' trumps out", friends_trump if is_top else ZERO)
    features.count("top of its suit, by top trumps", top_run if is_top else ZERO)
    features.flag("promotes another", promoted)
    features.flag("an off, with a trump to get back in", is_off and own_trumps > 0)
    features.flag("an off, with the top trump to get back in", is_off and top_run > 0)
    features.flag("the last off", is_off and not losers)
    features.count("offs left, with no trumps out", ZERO if trumps_out else losers)
    features.flag("trump", is_trump)
    features.share("trump, with foes' trumps out", foes_trump if is_trump else ZERO)
    features.share("top trump, with foes' trumps out", foes_trump if is_trump and not above else ZERO)
    features.flag("top trump", is_trump and not above)
    features.count("trump, by those kept", own_trumps if is_trump else ZERO)
    features.flag("trump, with more than are out", is_trump and 0 < trumps_out <= own_trumps)
    features.flag("the last trump, with offs left", is_trump and not own_trumps and losers > 0)
    features.count("the last trump, by side winners", word_count(now.winners) if is_trump and not own_trumps else ZERO)
    features.count("trump, by what the foes need", now.they_need if is_trump else ZERO)
    features.count("trump, by offs left", losers if is_trump else ZERO)
    features.share("trump that draws a friend's", friends_trump if is_trump else ZERO)
    features.share("a friend is void", friend_void)
    features.share("a foe is void", foe_void)
    return features.merit()


def _following(features: FeatureSum, now: Situation, tile: i64) -> i64:
    suits, unseen, lead = now.suits, now.unseen, lead_of(now.trick)
    rest, trumps = now.hand ^ 1 << tile, suits.trumps
    trick = with_tile(suits, now.trick, now.seat, tile)
    takes = winner_of(trick) == now.seat
    was_ours = now.is_ours()
    holds = now.stands(lead, tile, False, True) if takes else ZERO
    wins = holds if takes else now.wins_anyway()
    led: i64 = suits.suit[lead]
    suit: i64 = suits.suit[tile]
    count: i64 = suits.count[tile]
    worth, is_trump = worth_of(trick), trumps >> tile & 1 == 1
    is_last = tiles_in(trick) == now.terms.trick_size
    over = suits.beaters(tile, tile) & unseen & suit
    later = now.stands(tile, tile, False, False)
    in_suit, left = suits.count_in(suit & unseen), word_count(rest)
    is_discard = not is_trump and not led >> tile & 1
    is_drawn = not unseen & trumps  # Nobody else has a trump.
    has_winner = takes and (rest & now.top_trumps != 0 or (is_drawn and rest & now.winners != 0))
    own_trumps, top_run = word_count(now.hand & trumps), word_count(rest & now.top_trumps)
    enough = wins if worth >= now.we_need else ZERO
    too_much = CERTAIN - wins if worth >= now.they_need else ZERO
    exposed = in_suit if over and not is_trump else ZERO
    pulls = ZERO if over or is_trump else word_count(suit & unseen)
    features.begin()
    features.share("wins", wins)
    features.share("wins, by its count", wins * count)
    features.share("wins, by its count and tiles left", wins * count * left)
    features.share("wins, by the trick's count", wins * (worth - count - 1))
    features.share("wins, by the count to come", ZERO if is_last else wins * suits.count_in(led & unseen))
    features.share("wins, with seats to come", ZERO if is_last else wins)
    features.share("wins, with seats to come, by trumps held", ZERO if is_last else wins * own_trumps)
    features.share("wins enough", enough)
    features.share("wins enough, on a friend's trick", enough if was_ours else ZERO)
    features.share("loses too much", too_much)
    features.share("loses too much, with no trumps out", too_much if is_drawn else ZERO)
    features.share("loses too much, by top trumps", too_much * top_run)
    features.count("count", count)
    features.count("count, by those below", count * word_count(suit & unseen & ~over))
    features.count("count, when any trick is enough", count if now.we_need <= 1 else ZERO)
    features.count("count left on side winners", suits.count_in(rest & now.winners))
    features.count("count left on offs, by trumps held", suits.count_in(rest & now.offs) * own_trumps)
    features.count("count, by tiles left", count * left)
    features.count("count that would win later", ZERO if over else count)
    features.count("count on a trump", count if is_trump else ZERO)
    features.count("count, with a friend's trick in doubt", count if was_ours and wins < CERTAIN else ZERO)
    features.share("takes it", holds)
    features.share("takes it, by the count", holds * worth)
    features.share("takes it, with a winner to lead", holds if has_winner else ZERO)
    features.share("takes it, with a winner, by offs", holds * word_count(rest & now.offs) if has_winner else ZERO)
    features.flag("overtakes a friend", takes and was_ours)
    features.flag("overtakes the declarer", takes and winner_of(now.trick) == now.terms.leader)
    features.flag("trump", is_trump)
    features.flag("the last trump", is_trump and not rest & trumps)
    features.flag("top trump", is_trump and not over)
    features.count("trump, by those above", word_count(over) if is_trump else ZERO)
    features.share("would win later", later)
    features.share("would win later, by the suit's count", later * in_suit)
    features.share("would win later, by the suit's count and its low end", later * in_suit * LOW[tile] >> 2)
    features.flag("top of its suit", not over and not is_trump)
    features.count("top of its suit, by the unseen", pulls)
    features.count("top of its suit, by the unseen, with no trumps out", pulls if is_drawn else ZERO)
    features.flag("second of its suit", over != 0 and not over & over - 1)
    features.count("the count that it exposes", exposed)
    features.count("the count that it exposes, with the top trump", exposed if top_run else ZERO)
    features.flag("double", HIGH[tile] == LOW[tile])
    features.count("high end", HIGH[tile])
    features.count("low end", LOW[tile])
    features.count("low end, with no trumps out", LOW[tile] if is_drawn else 0)
    features.flag("voids a suit", is_discard and not rest & suit)
    features.flag("voids a suit, with a trump", is_discard and not rest & suit and rest & trumps != 0)
    features.count("unguards count", suits.count_in(rest & suit) if is_discard else ZERO)
    return features.merit()


def _ducking(features: FeatureSum, now: Situation, tile: i64) -> i64:
    suits, leads = now.suits, not now.trick
    lead = tile if leads else lead_of(now.trick)
    suit: i64 = suits.suit[tile]
    over = suits.beaters(tile, tile) & now.unseen & suit
    under = suit & now.unseen & ~over
    takes = leads or winner_of(with_tile(suits, now.trick, now.seat, tile)) == now.seat
    foe_to_come = False
    for other in now.others:
        foe_to_come = foe_to_come or (other.is_to_come and not other.is_friend)
    rescues = takes and not leads and not now.is_bidders and winner_of(now.trick) == now.terms.bidder
    forces = now.hold_none(under, False) * (CERTAIN - now.hold_none(over, False)) >> CHANCE_BITS if leads else ZERO
    features.begin()
    features.flag("takes it", takes)
    features.flag("takes it from the bidder", rescues)
    features.flag("takes it, with a foe to come", takes and foe_to_come)
    features.count("takes it, by those above", word_count(suits.beaters(lead, tile) & now.unseen) if takes else ZERO)
    features.share("a foe must go over", forces)
    features.share("a foe is void", now.void(suit, False) if leads else ZERO)
    features.count("leads, by those below", word_count(under) if leads else ZERO)
    features.count("leads, by its low end", LOW[tile] if leads else 0)
    features.count("below it", word_count(under))
    features.flag("top of its suit", not over)
    features.count("high end", HIGH[tile])
    features.count("low end", LOW[tile])
    features.flag("double", HIGH[tile] == LOW[tile])
    return features.merit()
