# dominokit: compiled
"""The search for trick points, where every seat follows suit to the last trick."""

from __future__ import annotations

from typing import Final, final

from typing_extensions import override

from dominokit.core._bits import BIT, BIT_MODULUS, index_of_bit, indexes_of, union_of, word_count
from dominokit.core._native import i64
from dominokit.solving._budget import Budget
from dominokit.solving._contracts import KNOWN, SEAT_BITS, TwoSidedSearch
from dominokit.solving._search import WordTable
from dominokit.solving._trick_masks import Lead, Rank, highest_bit, strongest, tables_for
from dominokit.tricks import NoTrumps, Trumps
from dominokit.tricks._door import (
    FIELD,
    FIELD_BITS,
    OVER,
    Terms,
    TrickEngine,
    TrickPosition,
    lead_of,
    tiles_in,
    winning_tile,
    worth_of,
)

_BARE_TRICK: Final[i64] = worth_of(0)

# A word holds a byte of merit for each lead, which limits the size of a hand.
_MERIT_BITS: Final = 8
_MOST_MERIT: Final = 255
_MOST_TRICKS: Final = 7

# With this many tricks left or fewer, ranking the leads costs more than it saves.
_TOO_FEW_TO_RANK: Final = 3

# What makes a lead worth trying early. Few answers make a small tree, whether or not the lead is best.
_PLAIN_MERIT: Final = 360
_TAKES_THE_TRICK: Final = 60
_WORKED_LAST_TIME: Final = 48
_EACH_POINT_CASHED: Final = 3
# And against it.
_DRAWS_THEIR_COUNT: Final = 8
_EACH_OPPONENTS_ANSWER: Final = 10
_EACH_PARTNERS_ANSWER: Final = 5


def is_plain_contract(terms: Terms) -> bool:
    """Say whether this search covers a hand: every seat plays every trick, under an ordinary suit or none."""
    contract = terms.contract
    is_known = type(contract) is Trumps or type(contract) is NoTrumps
    return is_known and not terms.stops_early and terms.sitting_out is None and terms.tricks <= _MOST_TRICKS


@final
class _Seat:
    """One place in the ring of seats."""

    def __init__(self, number: i64, hand: i64, is_ours: bool) -> None:
        self.number: Final[i64] = number
        self.hand: Final[i64] = hand
        self.is_ours: Final = is_ours
        self.next: _Seat = self


@final
class TrickSearch(TwoSidedSearch):
    """Alpha-beta with a null window, on masks. It remembers the position at the start of each trick.

    Throughout, a tile is its bit, `live` is the tiles still in the hands, `left` the points not yet taken, and
    `tricks` how many are unfinished. Needs and answers are our side's share of `left`.
    """

    def __init__(self, engine: TrickEngine, position: TrickPosition, budget: Budget) -> None:
        super().__init__(engine, position, budget)
        terms, hands = position.terms(), list(position.setup.hands)
        for seat, tile in position.trick_plays():  # A hand that began in mid-trick was set up without these.
            hands[seat] |= BIT[tile]
        seats = [_Seat(at, hand, terms.is_bidders(at) == self._for_bidders) for at, hand in enumerate(hands)]
        for at in range(len(seats)):
            seats[at].next = seats[terms.after[at]]
        self._tables: Final = tables_for(terms.suits)
        self._seats: Final = seats
        self._our_tiles: Final[i64] = union_of(tuple([hands[at] for at in range(len(seats)) if seats[at].is_ours]))
        self._good_leads: Final = bytearray(engine.rules.tricks + 1)  # by tricks left, the last lead that worked
        self._memory: Final = WordTable(budget.table_bytes, len(terms.suits.suit) + SEAT_BITS)

    @override
    def successors(self, position: TrickPosition) -> list[TrickPosition]:
        tiles = indexes_of(position.playable)
        if not position.trick:
            order = self._ranked_leads(self._live(position), self._seats[position.seat], position.playable, 0)
            tiles = [order >> FIELD_BITS * at & FIELD for at in range(len(tiles))]
        return [self._turns.lay(position, tile) for tile in tiles]

    @override
    def probe(self, position: TrickPosition, need: int) -> int:
        terms = self._terms
        taken: int = terms.points_of(position.taken, self._for_bidders)
        left: int = terms.all_points - taken - terms.points_of(position.taken, not self._for_bidders)
        if position.phase == OVER or not taken < need <= taken + left:
            return taken if need <= taken else taken + left
        share: int = self._resume(position, need - taken, left)
        return taken + share

    def _live(self, position: TrickPosition) -> i64:
        played: int = position.played
        return union_of(position.setup.hands) & ~played

    def _resume(self, position: TrickPosition, need: i64, left: i64) -> i64:
        """Take up an engine's position, which may be in mid-trick."""
        live, seat, trick = self._live(position), self._seats[position.seat], position.trick
        tricks = word_count(live & seat.hand)
        if not position.played:  # The first lead may be restricted, so the shortcuts of `_ahead` do not hold.
            return self._lead(live, seat, position.playable, need, left, tricks)
        if not trick:
            return self._ahead(live, seat, need, left, tricks)
        lead, waiting = self._tables.leads[(1 << lead_of(trick)) % BIT_MODULUS], seat
        later: i64 = 0
        for _ in range(len(self._seats) - tiles_in(trick)):
            later |= waiting.hand & live & lead.must or waiting.hand & live
            waiting = waiting.next
        top: i64 = 1 << winning_tile(self._terms.suits, trick)
        over = lead.ranks[top % BIT_MODULUS].above
        return self._follow(live, seat, later, lead.ranks, top, over, worth_of(trick), need, left, tricks)

    def _ahead(self, live: i64, seat: _Seat, need: i64, left: i64, tricks: i64) -> i64:
        """Answer a need at the start of a trick, without a search if possible."""
        hand = live & seat.hand
        if tricks == 1:
            lead = self._tables.leads[hand % BIT_MODULUS]
            return left if strongest(lead.ranks, hand, live & lead.above) & self._our_tiles else 0
        key = live << SEAT_BITS | seat.number
        entry: i64 = self._memory.get(key)
        if not entry:
            entry = self._certain(live, seat, left)
        low, high = entry >> FIELD_BITS & FIELD, entry & FIELD
        if need <= low:
            return low
        if need > high:
            return high
        bound = self._lead(live, seat, hand, need, left, tricks)
        self._memory.put(key, KNOWN | (bound << FIELD_BITS | high if bound >= need else low << FIELD_BITS | bound))
        return bound

    def _certain(self, live: i64, seat: _Seat, left: i64) -> i64:
        """Bound our points by the tricks that one side cannot be denied, as `low << FIELD_BITS | high`."""
        tables, ours = self._tables, self._our_tiles
        low: i64 = 0
        high, trumps = left, live & tables.trumps
        if trumps:
            we_have_the_best = tables.best_trump(trumps) & ours != 0
            masters = tables.masters(live, trumps & (~ours if we_have_the_best else ours))
            sure = self._most_in_a_hand(masters, seat) + tables.count_in(masters)  # They fall on different tricks.
            low, high = (sure, high) if we_have_the_best else (low, high - sure)
        cashed = self._cashable(live, seat, left)
        return max(low, cashed) << FIELD_BITS | high if seat.is_ours else low << FIELD_BITS | min(high, left - cashed)

    def _most_in_a_hand(self, tiles: i64, seat: _Seat) -> i64:
        most: i64 = 0
        while tiles:
            if tiles & seat.hand:
                most = max(most, word_count(tiles & seat.hand))
                tiles &= ~seat.hand
            seat = seat.next
        return most

    def _cashable(self, live: i64, seat: _Seat, left: i64) -> i64:
        """Count what the seat on lead takes without losing it: its top trumps, then whatever nothing can beat."""
        tables, hand = self._tables, live & seat.hand
        others = live ^ hand
        if others & tables.trumps:
            cashed = tables.unbeaten(hand & tables.trumps, others)
            if not cashed:
                return 0
            if self._most_in_a_hand(others & tables.trumps, seat) > word_count(cashed):
                return tables.points_in(cashed)
        cashed = tables.unbeaten(hand, others & ~tables.trumps)
        return left if cashed == hand else tables.points_in(cashed)

    def _answers(self, live: i64, seat: _Seat, lead: Lead) -> i64:
        """Return all the tiles that the other seats may lay to a seat's lead."""
        answers: i64 = 0
        other = seat.next
        while other is not seat:
            held = live & other.hand
            answers |= held & lead.must or held
            other = other.next
        return answers

    def _ranked_leads(self, live: i64, seat: _Seat, choices: i64, favourite: i64) -> i64:
        """List the indexes of leads, six bits each, the most promising lowest."""
        tables = self._tables
        friends = self._our_tiles if seat.is_ours else ~self._our_tiles
        order: i64 = 0
        merits: i64 = 0  # theirs, eight bits each
        while choices:
            tile = choices & -choices
            choices ^= tile
            lead = tables.leads[tile % BIT_MODULUS]
            answers = self._answers(live, seat, lead)
            theirs = answers & ~friends
            merit: i64 = _PLAIN_MERIT + (_WORKED_LAST_TIME if tile == favourite else 0)
            merit -= _EACH_OPPONENTS_ANSWER * word_count(theirs) + _EACH_PARTNERS_ANSWER * word_count(answers ^ theirs)
            if strongest(lead.ranks, tile, answers & lead.above) & friends:
                merit += _TAKES_THE_TRICK + _EACH_POINT_CASHED * lead.count
            elif theirs & tables.counters:
                merit -= _DRAWS_THEIR_COUNT
            merit = min(max(merit >> 1, 1), _MOST_MERIT)
            at: i64 = 0
            while merits >> _MERIT_BITS * at & _MOST_MERIT > merit:
                at += 1
            merits = _inserted(merits, _MERIT_BITS * at, _MERIT_BITS, merit)
            order = _inserted(order, FIELD_BITS * at, FIELD_BITS, index_of_bit(tile))
        return order

    def _lead(self, live: i64, seat: _Seat, choices: i64, need: i64, left: i64, tricks: i64) -> i64:
        """Try each lead."""
        self.spend()
        tables, ours = self._tables, seat.is_ours
        best: i64 = 0 if ours else left
        worked: i64 = self._good_leads[tricks]
        is_ranked = tricks > _TOO_FEW_TO_RANK
        order: i64 = self._ranked_leads(live, seat, choices, 1 << worked) if is_ranked else worked
        while choices:
            if not is_ranked:
                tile = choices & 1 << worked or highest_bit(choices)
            else:
                tile, order = choices & 1 << (order & FIELD), order >> FIELD_BITS
                if not tile:
                    continue
            lead = tables.leads[tile % BIT_MODULUS]
            later, worth = self._answers(live, seat, lead), _BARE_TRICK + lead.count
            bound = self._follow(live ^ tile, seat.next, later, lead.ranks, tile, lead.above, worth, need, left, tricks)
            if (bound >= need) == ours:
                self._good_leads[tricks] = index_of_bit(tile)
                return bound
            if (bound > best) == ours:
                best = bound
            choices ^= tile
            if choices:
                choices = tables.unlike(tile, choices, live & ~seat.hand)
        return best

    def _follow(
        self,
        live: i64,
        seat: _Seat,
        later: i64,
        ranks: list[Rank],
        top: i64,
        over: i64,
        worth: i64,
        need: i64,
        left: i64,
        tricks: i64,
    ) -> i64:
        """Try each answer of one seat, and so of the rest in turn.

        `later` is all that this seat and those after it may lay, `ranks` the table for this trick's lead, `top` the
        tile that is winning, `over` the tiles that beat it, and `worth` the trick's points so far.
        """
        self.spend()
        tables, our_tiles = self._tables, self._our_tiles
        choices = later & seat.hand
        later ^= choices
        while not choices & choices - 1:
            live ^= choices
            if choices & (over | tables.counters):
                rank = ranks[choices % BIT_MODULUS]
                worth += rank.count
                if choices & over:
                    top, over = choices, rank.above
            if not later:
                return self._taken(live, seat, top, worth, need, left, tricks)
            seat = seat.next
            choices = later & seat.hand
            later ^= choices

        ours, we_lead = seat.is_ours, top & our_tiles != 0
        if not (later | choices) & over & (~our_tiles if we_lead else our_tiles):
            # The trick cannot change sides, and that may be enough.
            if we_lead and worth >= need:
                return worth
            if not we_lead and left - worth < need:
                return left - worth

        # Give count to a trick that is safe, take one that can be taken, and otherwise lose the least.
        threats = later & over & (~our_tiles if ours else our_tiles)
        winners = ranks[strongest(ranks, top, threats) % BIT_MODULUS].above if threats else over
        prizes = winners & tables.counters
        if later & winners or (we_lead == ours and not threats):
            winners, prizes = 0, tables.gifts

        best: i64 = 0 if ours else left
        while choices:
            if choices & prizes:
                tile = highest_bit(choices & prizes)
            else:
                tile = choices & winners or choices & tables.spares or choices & ~tables.counters or choices
                tile &= -tile
            winning, above, total = top, over, worth
            if tile & (over | tables.counters):
                rank = ranks[tile % BIT_MODULUS]
                total += rank.count
                if tile & over:
                    winning, above = tile, rank.above
            if later:
                bound = self._follow(live ^ tile, seat.next, later, ranks, winning, above, total, need, left, tricks)
            else:
                bound = self._taken(live ^ tile, seat, winning, total, need, left, tricks)
            if (bound >= need) == ours:
                return bound
            if (bound > best) == ours:
                best = bound
            choices ^= tile
            if choices:
                choices = tables.unlike(tile, choices, live & ~seat.hand | top)
        return best

    def _taken(self, live: i64, seat: _Seat, top: i64, worth: i64, need: i64, left: i64, tricks: i64) -> i64:
        """Give a full trick to the side whose tile is on top, and go on to the next."""
        left -= worth
        gained: i64 = worth if top & self._our_tiles else 0
        if need <= gained:
            return gained
        if need > gained + left:
            return gained + left
        while not top & seat.hand:
            seat = seat.next
        return gained + self._ahead(live, seat, need - gained, left, tricks - 1)


def _inserted(word: i64, place: i64, width: i64, value: i64) -> i64:
    """Put a value of some width into a word, moving up what lies above its place."""
    below = word & (1 << place) - 1
    return (word ^ below) << width | value << place | below
