# dominokit: compiled
"""Judging the tiles that may be laid to a trick, and with `Bidder` every other move of the hand."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.bots._policy import NEVER, NIL, SURE, Policy, Sheet, misses
from dominokit.bots._tricks._bidding import Bidder, table_of
from dominokit.core._bits import BIT, HIGH, LOW, PIPS, lowest_tile, word_count
from dominokit.core._moves import Discard, Play, TrickMove
from dominokit.core._native import i64
from dominokit.tricks._contract import Contract
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._state import BIDDING, NAMING, PLAYING, TrickState
from dominokit.tricks._suits import Suits, lead_of, tiles_in, winner_of, with_tile, worth_of

_ODDS_TO_MERIT: Final = 6  # The odds of a bid matter about so much more than a merit of the same size.


@final
class Rival:
    """What the mover knows of another seat. A friend wants the same fate for the bid."""

    def __init__(self) -> None:
        self.is_friend = False
        self.is_to_come = False
        self.held: i64 = 0
        self.possible: i64 = 0
        self.among: i64 = 0

    def misses(self, tiles: i64) -> i64:
        """Return the chance that it holds none of these tiles."""
        tiles &= self.possible
        if not tiles:
            return SURE
        return misses(self.held, word_count(tiles), self.among)


@final
class Place:
    """What the mover knows at its turn in a trick."""

    def __init__(self, state: TrickState, hand: i64, seats: list[Rival]) -> None:
        contract, seat, trick = state._terms(), state._seat, state._trick
        suits, is_bidders = contract.suits, contract.is_bidders(seat)
        unseen = suits.tiles & ~hand & ~state._played
        for other in seats:
            other.possible = unseen
        best: i64 = -1
        laid, after, parent = tiles_in(trick), state, state._parent
        while parent is not None and parent._phase == PLAYING:
            tile = after._played ^ parent._played
            must: i64 = suits.must[lead_of(parent._trick)] if parent._trick else 0
            if must and not must & tile:
                seats[parent._seat].possible &= ~must
            if best < 0 and laid and parent._seat == winner_of(trick):
                best = lowest_tile(tile)
            after, parent = parent, parent._parent
        others: list[Rival] = []
        held: i64 = word_count(hand)
        at: i64 = contract.after[seat]
        while at != seat:
            other = seats[at]
            other.is_friend = contract.is_bidders(at) == is_bidders
            other.is_to_come = len(others) + 1 + laid < contract.trick_size
            other.held, other.among = held if other.is_to_come else held - 1, word_count(other.possible)
            others.append(other)
            at = contract.after[at]
        self.contract: Final[Contract] = contract
        self.suits: Final[Suits] = suits
        self.seat: Final[i64] = seat
        self.hand: Final[i64] = hand
        self.trick: Final[i64] = trick
        self.unseen: Final[i64] = unseen
        self.best: Final[i64] = best  # the tile that is winning the trick
        self.others: Final[list[Rival]] = others
        self.is_bidders: Final[bool] = is_bidders
        # The points that each side still needs, to make the bid or to set it.
        to_make = contract.needed - contract.points_of(state._taken, True)
        to_set = contract.all_points - contract.needed + 1 - contract.points_of(state._taken, False)
        self.we_need: Final[i64] = to_make if is_bidders else to_set
        self.they_need: Final[i64] = to_set if is_bidders else to_make

    def stands(self, lead: i64, tile: i64, friends: bool, to_come: bool) -> i64:
        """Return the chance that no friend, or no foe, can beat a tile: of all of them, or of those still to lay."""
        suits = self.suits
        above = suits.beaters(lead, tile) & self.unseen
        chance: i64 = SURE
        if above:
            must: i64 = suits.must[lead]
            for other in self.others:
                if other.is_friend == friends and (other.is_to_come or not to_come):
                    chance = chance * other.misses(above & must) >> 8
                    if above & ~must:
                        ruffs = other.misses(must) * (SURE - other.misses(above & ~must)) >> 8
                        chance = chance * (SURE - ruffs) >> 8
        return chance

    def miss(self, tiles: i64, friends: bool) -> i64:
        """Return the chance that the friends, or the foes, hold none of these tiles."""
        chance: i64 = SURE
        for other in self.others:
            if other.is_friend == friends:
                chance = chance * other.misses(tiles) >> 8
        return chance

    def void(self, suit: i64, friends: bool) -> i64:
        """Return the chance that some friend, or some foe, who is still to lay cannot follow a suit."""
        chance: i64 = SURE
        for other in self.others:
            if other.is_friend == friends and other.is_to_come:
                chance = chance * (SURE - other.misses(suit)) >> 8
        return SURE - chance


@final
class TrickPolicy(Policy[TrickState, TrickMove]):
    """Plays any `TrickRules`."""

    def __init__(self, engine: TrickEngine) -> None:
        super().__init__(engine)
        table = table_of(engine)
        self.engine: Final = engine
        self.bidder: Final = Bidder(engine)
        self.leads: Final[list[Sheet]] = [Sheet(f"{who} leads", table) for who in ("defender", "partner", "declarer")]
        self.follows: Final[list[Sheet]] = [Sheet(f"{who} follows", table) for who in ("defender", "bidder")]
        self.ducks: Final[list[Sheet]] = [Sheet(f"{who} ducks", table) for who in ("defender", "bidder")]
        self._seats: Final[list[Rival]] = [Rival() for _ in range(engine.players)]

    def sit(self, state: TrickState, hand: i64) -> Place:
        """Take the mover's place, with these tiles. It serves until the next is taken."""
        return Place(state, hand, self._seats)

    @override
    def merits(self, state: TrickState, moves: tuple[TrickMove, ...]) -> list[int]:
        bidder, hand, bid = self.bidder, state._held(state._seat), state._auction.bid
        if state._phase == PLAYING:
            place = self.sit(state, hand)
            return [self.judge(place, move.tile._index) if isinstance(move, Play) else NEVER for move in moves]
        if state._phase == BIDDING:
            return bidder.merits(state._auction, state._seat, hand, moves)
        if state._phase == NAMING:
            return [_ODDS_TO_MERIT * bidder.odds(hand, self.engine.turns.trumps.index(move), bid) for move in moves]
        kept = [hand ^ BIT[move.tile._index] if isinstance(move, Discard) and move.tile else hand for move in moves]
        return [_ODDS_TO_MERIT * bidder.odds(tiles, bidder.best_named(tiles, bid), bid) for tiles in kept]

    @override
    def advance(self, state: TrickState) -> TrickState | None:
        if state._phase != PLAYING:
            return super().advance(state)
        tiles = state._playable
        best: i64 = lowest_tile(tiles)
        if tiles & tiles - 1:
            place = self.sit(state, state._held(state._seat))
            most: i64 = NEVER
            while tiles:
                tile: i64 = lowest_tile(tiles)
                tiles &= tiles - 1
                merit = self.judge(place, tile)
                if merit > most:
                    best, most = tile, merit
        return self.engine.turns.lay(state, best)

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
    losers: i64 = 0
    promoted = False
    others = rest & ~trumps
    while others:
        other: i64 = lowest_tile(others)
        others &= others - 1
        over = suits.beaters(other, other) & unseen & ~trumps
        losers += 1 if over else 0
        promoted = promoted or (over & suit != 0 and not over & over - 1)
    sheet.begin()
    sheet.share("wins", wins)
    sheet.share("wins, by tiles left", wins * left)
    sheet.share("wins, by its count", wins * count)
    sheet.share("wins, by the suit's count", wins * in_suit)
    sheet.share("wins, with a friend free to give count", (wins * friend_void >> 8) * loose)
    sheet.share("loses, with a foe free to give count", ((SURE - wins) * foe_void >> 8) * loose)
    sheet.share("wins enough", wins if count + 1 >= place.we_need else NIL)
    sheet.share("may lose too much", SURE - wins if count + in_suit + 1 >= place.they_need else NIL)
    sheet.share("loses too much", SURE - wins if count + 1 >= place.they_need else NIL)
    sheet.share("a friend takes it", rescued)
    sheet.share("a friend takes it, by the count", rescued * (count + in_suit))
    sheet.count("count", count)
    sheet.count("the suit's count", in_suit)
    sheet.count("unseen of the suit", word_count(suit & unseen))
    sheet.count("held of the suit", NIL if is_trump else word_count(suit & rest))
    sheet.count("above it", word_count(above))
    sheet.flag("double", HIGH[tile] == LOW[tile])
    sheet.count("pips", PIPS[tile])
    sheet.flag("top of its suit", not above and not is_trump)
    sheet.share("top of its suit, with foes' trumps out", NIL if above or is_trump else foes_trump)
    sheet.flag("promotes another", promoted)
    sheet.flag("an off, with a trump to get back in", above != 0 and not is_trump and own_trumps > 0)
    sheet.flag("the last off", above != 0 and not is_trump and not losers)
    sheet.flag("trump", is_trump)
    sheet.share("trump, with foes' trumps out", foes_trump if is_trump else NIL)
    sheet.share("top trump, with foes' trumps out", foes_trump if is_trump and not above else NIL)
    sheet.flag("top trump", is_trump and not above)
    sheet.count("trump, by those kept", own_trumps if is_trump else NIL)
    sheet.flag("trump, with more than are out", is_trump and 0 < trumps_out <= own_trumps)
    sheet.flag("the last trump, with offs left", is_trump and not own_trumps and losers > 0)
    sheet.count("trump, by offs left", losers if is_trump else NIL)
    sheet.share("trump that draws a friend's", SURE - place.miss(trumps, True) if is_trump else NIL)
    sheet.share("a friend is void", friend_void)
    sheet.share("a foe is void", foe_void)
    return sheet.merit()


def _following(sheet: Sheet, place: Place, tile: i64) -> i64:
    suits, unseen, lead = place.suits, place.unseen, lead_of(place.trick)
    rest, trumps = place.hand ^ 1 << tile, suits.trumps
    trick = with_tile(suits, place.trick, place.seat, tile)
    takes = winner_of(trick) == place.seat
    best = tile if takes else place.best
    was_ours = place.contract.is_bidders(winner_of(place.trick)) == place.is_bidders
    holds = place.stands(lead, best, False, True)
    wins = holds if takes or was_ours else (SURE - place.stands(lead, best, True, True)) * (SURE + holds) >> 9
    led: i64 = suits.suit[lead]
    suit: i64 = suits.suit[tile]
    count: i64 = suits.count[tile]
    worth, is_trump = worth_of(trick), trumps >> tile & 1 == 1
    is_last = tiles_in(trick) == place.contract.trick_size
    over = suits.beaters(tile, tile) & unseen & suit
    later = place.stands(tile, tile, False, False)
    in_suit, left = suits.count_in(suit & unseen), word_count(rest)
    is_discard = not is_trump and not led >> tile & 1
    has_winner = False
    others = rest if takes else NIL
    while others and not has_winner:
        other: i64 = lowest_tile(others)
        others &= others - 1
        has_winner = not suits.beaters(other, other) & unseen
    sheet.begin()
    sheet.share("wins", wins)
    sheet.share("wins, by its count", wins * count)
    sheet.share("wins, by the trick's count", wins * (worth - count - 1))
    sheet.share("wins, by the count to come", NIL if is_last else wins * suits.count_in(led & unseen))
    sheet.share("wins, with seats to come", NIL if is_last else wins)
    sheet.share("wins enough", wins if worth >= place.we_need else NIL)
    sheet.share("loses too much", SURE - wins if worth >= place.they_need else NIL)
    sheet.count("count", count)
    sheet.count("count, by tiles left", count * left)
    sheet.count("count that would win later", NIL if over else count)
    sheet.count("count on a trump", count if is_trump else NIL)
    sheet.count("count, with a friend's trick in doubt", count if was_ours and wins < SURE else NIL)
    sheet.share("takes it", holds if takes else NIL)
    sheet.share("takes it, by the count", holds * worth if takes else NIL)
    sheet.share("takes it, with a winner to lead", holds if has_winner else NIL)
    sheet.flag("overtakes a friend", takes and was_ours)
    sheet.flag("overtakes the declarer", takes and winner_of(place.trick) == place.contract.leader)
    sheet.flag("trump", is_trump)
    sheet.flag("the last trump", is_trump and not rest & trumps)
    sheet.flag("top trump", is_trump and not over)
    sheet.count("trump, by those above", word_count(over) if is_trump else NIL)
    sheet.share("would win later", later)
    sheet.share("would win later, by the suit's count", later * in_suit)
    sheet.flag("top of its suit", not over and not is_trump)
    sheet.count("top of its suit, by the unseen", NIL if over or is_trump else word_count(suit & unseen))
    sheet.flag("second of its suit", over != 0 and not over & over - 1)
    sheet.count("the count that it exposes", in_suit if over and not is_trump else NIL)
    sheet.flag("double", HIGH[tile] == LOW[tile])
    sheet.count("high end", HIGH[tile])
    sheet.count("low end", LOW[tile])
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
