# dominokit: compiled
"""Judging the tiles that may be laid to a trick, and with `Bidder` every other move of the hand."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.bots._policy import NEVER, NIL, SURE, Policy, Sheet
from dominokit.bots._tricks._bidding import Bidder, table_of
from dominokit.bots._tricks._place import Place, Rival
from dominokit.core._bits import HIGH, LOW, PIPS, bit_of, index_of, lowest_tile, word_count
from dominokit.core._moves import Discard, Play, TrickMove
from dominokit.core._native import i64
from dominokit.tricks._door import (
    BIDDING,
    NAMING,
    PLAYING,
    MarkStakes,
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
        self.leads: Final[list[Sheet]] = [Sheet(f"{who} leads", table) for who in ("defender", "partner", "declarer")]
        self.follows: Final[list[Sheet]] = [Sheet(f"{who} follows", table) for who in ("defender", "bidder")]
        self.ducks: Final[list[Sheet]] = [Sheet(f"{who} ducks", table) for who in ("defender", "bidder")]
        self._for_marks: Final[bool] = isinstance(engine.rules.stakes, MarkStakes)
        self._seats: Final[list[Rival]] = [Rival() for _ in range(engine.players)]

    def sit(self, position: TrickPosition, hand: i64) -> Place:
        """Take the mover's place, with these tiles. It serves until the next is taken."""
        return Place(position, hand, self._seats)

    def is_settled(self, position: TrickPosition) -> bool:
        """Say whether the rest of the play cannot change the score, so that a simulation may stop."""
        return self._for_marks and position.terms().is_decided(position.taken)

    @override
    def merits(self, position: TrickPosition, moves: tuple[TrickMove, ...]) -> list[int]:
        bidder, hand, bid = self.bidder, position.held(position.seat), position.auction.bid
        if position.phase == PLAYING:
            place = self.sit(position, hand)
            return [self.judge(place, index_of(move.tile)) if isinstance(move, Play) else NEVER for move in moves]
        if position.phase == BIDDING:
            return bidder.merits(position.auction, position.seat, hand, moves)
        if position.phase == NAMING:
            return [_ODDS_TO_MERIT * bidder.odds(hand, self.engine.turns.trumps.index(move), bid) for move in moves]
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
            place = self.sit(position, position.held(position.seat))
            most: i64 = NEVER
            while tiles:
                tile: i64 = lowest_tile(tiles)
                tiles &= tiles - 1
                merit = self.judge(place, tile)
                if merit > most:
                    best, most = tile, merit
        return self.engine.turns.lay(position, best)

    def judge(self, place: Place, tile: i64) -> i64:
        """Return the merit of a tile."""
        role = 1 if place.is_bidders else 0
        if not place.contract.most:
            return _ducking(self.ducks[role], place, tile)
        if place.trick:
            return _following(self.follows[role], place, tile)
        return _leading(self.leads[2 if place.seat == place.contract.leader else role], place, tile)


def _leading(sheet: Sheet, place: Place, tile: i64) -> i64:
    suits, unseen = place.suits, place.unseen
    rest, trumps = place.hand ^ 1 << tile, suits.trumps
    suit: i64 = suits.suit[tile]
    count: i64 = suits.count[tile]
    is_trump = trumps >> tile & 1 == 1
    above = suits.beaters(tile, tile) & unseen & suit
    wins = place.stands(tile, tile, False, False)
    rescued = (SURE - wins) * (SURE - place.stands(tile, tile, True, False)) >> 8
    in_suit, loose = suits.count_in(suit & unseen), suits.count_in(unseen & ~suit & ~trumps)
    foes_trump = SURE - place.miss(trumps, False)
    friend_void, foe_void = place.void(suit, True), place.void(suit, False)
    own_trumps: i64 = word_count(rest & trumps)
    trumps_out: i64 = word_count(unseen & trumps)
    left: i64 = word_count(rest)
    losers, top_run = word_count(rest & place.offs), word_count(rest & place.top_trumps)
    below = word_count(suit & unseen & ~above)
    is_top, is_off = not above and not is_trump, above != 0 and not is_trump
    given, taken = (wins * friend_void >> 8) * loose, ((SURE - wins) * foe_void >> 8) * loose
    risk = SURE - wins if count + in_suit + 1 >= place.they_need else NIL
    friends_trump = SURE - place.miss(trumps, True)
    promoted = False
    others = rest & place.offs
    while others:
        other: i64 = lowest_tile(others)
        others &= others - 1
        over = suits.beaters(other, other) & unseen & ~trumps
        promoted = promoted or (over & suit != 0 and not over & over - 1)
    sheet.begin()
    sheet.share("wins", wins)
    sheet.share("wins, by tiles left", wins * left)
    sheet.share("wins, by its count", wins * count)
    sheet.share("wins, by the suit's count", wins * in_suit)
    sheet.share("wins, with a friend free to give count", given)
    sheet.share("wins, with a friend free to give count, as the last off", given if is_off and not losers else NIL)
    sheet.share("loses, with a foe free to give count", taken)
    sheet.share("loses, with a foe free to give count, by those below", taken * below)
    sheet.share("wins enough", wins if count + 1 >= place.we_need else NIL)
    sheet.share("may lose too much", risk)
    sheet.share("may lose too much, with the top trump", risk if top_run else NIL)
    sheet.share("loses too much", SURE - wins if count + 1 >= place.they_need else NIL)
    sheet.share("a friend takes it", rescued)
    sheet.share("a friend takes it, by the count", rescued * (count + in_suit))
    sheet.count("count", count)
    sheet.count("count left on offs", suits.count_in(rest & place.offs))
    sheet.count("the suit's count", in_suit)
    sheet.count("the suit's count, by trumps kept", in_suit * own_trumps)
    sheet.count("unseen of the suit", word_count(suit & unseen))
    sheet.count("held of the suit", NIL if is_trump else word_count(suit & rest))
    sheet.count("above it", word_count(above))
    sheet.count("below it, with the top trump", below if top_run else NIL)
    sheet.flag("double", HIGH[tile] == LOW[tile])
    sheet.count("pips", PIPS[tile])
    sheet.flag("top of its suit", is_top)
    sheet.share("top of its suit, with foes' trumps out", foes_trump if is_top else NIL)
    sheet.share("top of its suit, with friends' trumps out", friends_trump if is_top else NIL)
    sheet.count("top of its suit, by top trumps", top_run if is_top else NIL)
    sheet.flag("promotes another", promoted)
    sheet.flag("an off, with a trump to get back in", is_off and own_trumps > 0)
    sheet.flag("an off, with the top trump to get back in", is_off and top_run > 0)
    sheet.flag("the last off", is_off and not losers)
    sheet.count("offs left, with no trumps out", NIL if trumps_out else losers)
    sheet.flag("trump", is_trump)
    sheet.share("trump, with foes' trumps out", foes_trump if is_trump else NIL)
    sheet.share("top trump, with foes' trumps out", foes_trump if is_trump and not above else NIL)
    sheet.flag("top trump", is_trump and not above)
    sheet.count("trump, by those kept", own_trumps if is_trump else NIL)
    sheet.flag("trump, with more than are out", is_trump and 0 < trumps_out <= own_trumps)
    sheet.flag("the last trump, with offs left", is_trump and not own_trumps and losers > 0)
    sheet.count("the last trump, by side winners", word_count(place.winners) if is_trump and not own_trumps else NIL)
    sheet.count("trump, by what the foes need", place.they_need if is_trump else NIL)
    sheet.count("trump, by offs left", losers if is_trump else NIL)
    sheet.share("trump that draws a friend's", friends_trump if is_trump else NIL)
    sheet.share("a friend is void", friend_void)
    sheet.share("a foe is void", foe_void)
    return sheet.merit()


def _following(sheet: Sheet, place: Place, tile: i64) -> i64:
    suits, unseen, lead = place.suits, place.unseen, lead_of(place.trick)
    rest, trumps = place.hand ^ 1 << tile, suits.trumps
    trick = with_tile(suits, place.trick, place.seat, tile)
    takes = winner_of(trick) == place.seat
    was_ours = place.is_ours()
    holds = place.stands(lead, tile, False, True) if takes else NIL
    wins = holds if takes else place.wins_anyway()
    led: i64 = suits.suit[lead]
    suit: i64 = suits.suit[tile]
    count: i64 = suits.count[tile]
    worth, is_trump = worth_of(trick), trumps >> tile & 1 == 1
    is_last = tiles_in(trick) == place.contract.trick_size
    over = suits.beaters(tile, tile) & unseen & suit
    later = place.stands(tile, tile, False, False)
    in_suit, left = suits.count_in(suit & unseen), word_count(rest)
    is_discard = not is_trump and not led >> tile & 1
    is_drawn = not unseen & trumps  # Nobody else has a trump.
    has_winner = takes and (rest & place.top_trumps != 0 or (is_drawn and rest & place.winners != 0))
    own_trumps, top_run = word_count(place.hand & trumps), word_count(rest & place.top_trumps)
    enough = wins if worth >= place.we_need else NIL
    too_much = SURE - wins if worth >= place.they_need else NIL
    exposed = in_suit if over and not is_trump else NIL
    pulls = NIL if over or is_trump else word_count(suit & unseen)
    sheet.begin()
    sheet.share("wins", wins)
    sheet.share("wins, by its count", wins * count)
    sheet.share("wins, by its count and tiles left", wins * count * left)
    sheet.share("wins, by the trick's count", wins * (worth - count - 1))
    sheet.share("wins, by the count to come", NIL if is_last else wins * suits.count_in(led & unseen))
    sheet.share("wins, with seats to come", NIL if is_last else wins)
    sheet.share("wins, with seats to come, by trumps held", NIL if is_last else wins * own_trumps)
    sheet.share("wins enough", enough)
    sheet.share("wins enough, on a friend's trick", enough if was_ours else NIL)
    sheet.share("loses too much", too_much)
    sheet.share("loses too much, with no trumps out", too_much if is_drawn else NIL)
    sheet.share("loses too much, by top trumps", too_much * top_run)
    sheet.count("count", count)
    sheet.count("count, by those below", count * word_count(suit & unseen & ~over))
    sheet.count("count, when any trick is enough", count if place.we_need <= 1 else NIL)
    sheet.count("count left on side winners", suits.count_in(rest & place.winners))
    sheet.count("count left on offs, by trumps held", suits.count_in(rest & place.offs) * own_trumps)
    sheet.count("count, by tiles left", count * left)
    sheet.count("count that would win later", NIL if over else count)
    sheet.count("count on a trump", count if is_trump else NIL)
    sheet.count("count, with a friend's trick in doubt", count if was_ours and wins < SURE else NIL)
    sheet.share("takes it", holds)
    sheet.share("takes it, by the count", holds * worth)
    sheet.share("takes it, with a winner to lead", holds if has_winner else NIL)
    sheet.share("takes it, with a winner, by offs", holds * word_count(rest & place.offs) if has_winner else NIL)
    sheet.flag("overtakes a friend", takes and was_ours)
    sheet.flag("overtakes the declarer", takes and winner_of(place.trick) == place.contract.leader)
    sheet.flag("trump", is_trump)
    sheet.flag("the last trump", is_trump and not rest & trumps)
    sheet.flag("top trump", is_trump and not over)
    sheet.count("trump, by those above", word_count(over) if is_trump else NIL)
    sheet.share("would win later", later)
    sheet.share("would win later, by the suit's count", later * in_suit)
    sheet.share("would win later, by the suit's count and its low end", later * in_suit * LOW[tile] >> 2)
    sheet.flag("top of its suit", not over and not is_trump)
    sheet.count("top of its suit, by the unseen", pulls)
    sheet.count("top of its suit, by the unseen, with no trumps out", pulls if is_drawn else NIL)
    sheet.flag("second of its suit", over != 0 and not over & over - 1)
    sheet.count("the count that it exposes", exposed)
    sheet.count("the count that it exposes, with the top trump", exposed if top_run else NIL)
    sheet.flag("double", HIGH[tile] == LOW[tile])
    sheet.count("high end", HIGH[tile])
    sheet.count("low end", LOW[tile])
    sheet.count("low end, with no trumps out", LOW[tile] if is_drawn else 0)
    sheet.flag("voids a suit", is_discard and not rest & suit)
    sheet.flag("voids a suit, with a trump", is_discard and not rest & suit and rest & trumps != 0)
    sheet.count("unguards count", suits.count_in(rest & suit) if is_discard else NIL)
    return sheet.merit()


def _ducking(sheet: Sheet, place: Place, tile: i64) -> i64:
    suits, leads = place.suits, not place.trick
    lead = tile if leads else lead_of(place.trick)
    suit: i64 = suits.suit[tile]
    over = suits.beaters(tile, tile) & place.unseen & suit
    under = suit & place.unseen & ~over
    takes = leads or winner_of(with_tile(suits, place.trick, place.seat, tile)) == place.seat
    foe_to_come = False
    for other in place.others:
        foe_to_come = foe_to_come or (other.is_to_come and not other.is_friend)
    rescues = takes and not leads and not place.is_bidders and winner_of(place.trick) == place.contract.bidder
    forces = place.miss(under, False) * (SURE - place.miss(over, False)) >> 8 if leads else NIL
    sheet.begin()
    sheet.flag("takes it", takes)
    sheet.flag("takes it from the bidder", rescues)
    sheet.flag("takes it, with a foe to come", takes and foe_to_come)
    sheet.count("takes it, by those above", word_count(suits.beaters(lead, tile) & place.unseen) if takes else NIL)
    sheet.share("a foe must go over", forces)
    sheet.share("a foe is void", place.void(suit, False) if leads else NIL)
    sheet.count("leads, by those below", word_count(under) if leads else NIL)
    sheet.count("leads, by its low end", LOW[tile] if leads else 0)
    sheet.count("below it", word_count(under))
    sheet.flag("top of its suit", not over)
    sheet.count("high end", HIGH[tile])
    sheet.count("low end", LOW[tile])
    sheet.flag("double", HIGH[tile] == LOW[tile])
    return sheet.merit()
