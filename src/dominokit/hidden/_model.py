# dominokit: compiled
"""Who may hold what: the one model behind `sample`, `possible_tiles`, `tile_odds`, the bots and the tracker."""

from __future__ import annotations

from itertools import product
from typing import Final, final

from dominokit.core._bits import BIT, DOUBLES, bit_of, lowest_tile, pips_in, tile_count, union_of
from dominokit.core._chance import Chance, impossible_view
from dominokit.core._checks import MAX_PLAYERS, MAX_TILES
from dominokit.core._dealing import DealPlan
from dominokit.core._moments import Moment
from dominokit.hidden._places import FIRST_CHOICE, Places
from dominokit.hidden._totals import Total, TotalSearch
from dominokit.hidden._uniform_deals import UniformDealer, count_ways

_NO_DOUBLES: Final = bytes(MAX_PLAYERS)
_BYTES: Final = tuple([bytes([number]) for number in range(MAX_TILES)])


@final
class HiddenTiles:
    """What is known of where the tiles are. Being told what cannot be so raises `impossible_view`, now or when dealing.

    "It passed on fours, so it holds no four" stops being true after a draw, so each hidden tile has a slot with its
    own possibilities. Ruling out narrows the slots that a seat has then, and a tile drawn later starts afresh.
    In the lists by seat, the boneyard comes after the last seat.

    Attributes:
        unseen: The tiles whose place is not certain.
        held: By seat, the tiles that are certain to be there now.
        known: By seat, those and the tiles that it has laid.
        slots: By seat but for the boneyard, what each of its other tiles may be, oldest first.
        origins: By seat, which draw of the hand made each of its last slots. The slots before those were dealt.
        draws: The tile of each draw as a mask, or 0 while it is not certain.
        undealt: What the other tiles of the boneyard may be.
        stacked: If a position gave any tile of the boneyard, each of them in order as a mask, with 0 for the others.
        least_doubles: By seat, how many doubles it is known to have been dealt.
        wanted: Unless it is empty, some seat's slot has one of these.
        totals: The pips that seats have called.
        unassigned: Tiles that a seat showed or laid after calling its pips. Which slot each had matters to the
            total, so the slots stay, and these are shared among them with the unseen tiles.
    """

    def __init__(self, unseen: int, slots: list[list[int]], like: HiddenTiles | None = None) -> None:
        """Begin with these slots and the other tiles in the boneyard, knowing nothing else or all that `like` does."""
        players = len(slots)
        self.players: Final[int] = players
        self.unseen = unseen
        self.slots: Final = slots
        self.held: Final[list[int]] = [0] * (players + 1) if like is None else like.held.copy()
        self.known: Final[list[int]] = [0] * (players + 1) if like is None else like.known.copy()
        self.origins: Final[list[bytes]] = [b""] * players if like is None else like.origins.copy()
        self.draws: Final[list[int]] = [] if like is None else like.draws.copy()
        self.undealt: int = unseen if like is None else like.undealt
        self.least_doubles: bytes = _NO_DOUBLES if like is None else like.least_doubles
        self.wanted: int = 0 if like is None else like.wanted
        self.stacked: tuple[int, ...] = () if like is None else like.stacked
        self.totals: tuple[Total, ...] = () if like is None else like.totals
        self.unassigned: int = 0 if like is None else like.unassigned

    def copy(self) -> HiddenTiles:
        """Return a copy that can be told more without changing this one."""
        return HiddenTiles(self.unseen, [slots.copy() for slots in self.slots], self)

    # What it can be told

    def rule_out(self, seat: int, tiles: int) -> None:
        """Take in that a seat, or the boneyard, holds none of these tiles now."""
        if self.held[seat] & tiles:
            raise impossible_view()
        tiles &= ~self.unassigned
        if seat == self.players:
            self.undealt &= ~tiles
            return
        slots, others = self.slots[seat], ~tiles
        for at in range(len(slots)):
            allowed = slots[at]
            if allowed & tiles:
                slots[at] = allowed & others

    def rule_out_of_hands(self, tiles: int) -> None:
        """Take in that no seat holds any of these tiles now."""
        for seat in range(self.players):
            self.rule_out(seat, tiles)

    def require_in_hands(self, tiles: int) -> None:
        """Take in that some seat holds one of these tiles now. No move may follow."""
        if not self.may_be_in_hands(tiles):
            raise impossible_view()
        if self.unseen & ~tiles and not any(self.held[seat] & tiles for seat in range(self.players)):
            self.wanted = tiles & self.unseen

    def place(self, seat: int, tiles: int) -> None:
        """Take in that a seat holds these tiles now."""
        held = self.held[seat] | tiles
        while tiles:
            bit = tiles & -tiles
            self.lay(seat, bit)
            tiles ^= bit
        self.held[seat] = held

    def reveal(self, seat: int, tiles: int) -> None:
        """Take in all that a seat holds now."""
        slots, hidden = self.slots[seat], tiles & ~self.held[seat]
        fit_any_slot = len(slots) == tile_count(hidden) and len(slots) > 0 and not hidden & ~(slots[0] & self.unseen)
        if fit_any_slot and not self.origins[seat] and not self.totals:  # Then it does not matter which has which.
            self.slots[seat], self.unseen = [], self.unseen ^ hidden
            self.held[seat], self.known[seat] = self.held[seat] | hidden, self.known[seat] | hidden
        else:
            self.place(seat, tiles)
        if self.held[seat] != tiles or self.size(seat) != tile_count(tiles):
            raise impossible_view()

    def call_doubles(self, seat: int, count: int) -> None:
        """Take in that a seat was dealt so many doubles at least."""
        least = self.least_doubles
        self.least_doubles = least[:seat] + bytes([max(least[seat], count)]) + least[seat + 1 :]

    def call_pips(self, seat: int, pips: int) -> None:
        """Take in what all a seat's tiles add up to now."""
        self.totals += (Total(seat, len(self.slots[seat]), pips - self._pips_accounted_for(seat)),)

    def _pips_accounted_for(self, seat: int) -> int:
        """Add up a seat's pips, but for those of any slots that no total covers."""
        called = sum([total.pips for total in self.totals if total.seat == seat])
        return called - pips_in(self.unassigned & self.known[seat]) + pips_in(self.held[seat])

    def lay(self, seat: int, bit: int) -> None:
        """Take in that a tile leaves a seat's hand for the table.

        If it was hidden, it had the oldest slot that allows it. Older slots allow less, so that rules out no hand.
        """
        if self.held[seat] & bit:
            self.held[seat] = self.held[seat] ^ bit  # Compiled, `^=` would box both.
            return
        slots, origins, at = self.slots[seat], self.origins[seat], 0
        for allowed in slots:
            if allowed & bit:
                break
            at += 1
        if at == len(slots) or not self.unseen & bit:
            raise impossible_view()
        if self.totals and any(total.seat == seat for total in self.totals):
            self.unassigned |= bit
        else:
            draw = at - (len(slots) - len(origins))
            if draw >= 0:
                self.draws[origins[draw]], self.origins[seat] = bit, origins[:draw] + origins[draw + 1 :]
            slots.pop(at)
        self.unseen ^= bit
        self.known[seat] = self.known[seat] | bit

    def draw(self, seat: int, shown: int) -> None:
        """Take in that a seat draws the next tile, which is `shown` as a mask if that is not 0."""
        shown = self._take_next(seat, shown)
        if not shown:
            self.slots[seat].append(self.undealt & ~self.unassigned)
            self.origins[seat] = self.origins[seat] + _BYTES[len(self.draws)]
        self.draws.append(shown)

    def _take_next(self, seat: int, shown: int) -> int:
        """Give a seat the next tile of the boneyard if that is certain, and return it, or else 0."""
        bit = self.stacked[len(self.draws)] if self.stacked else 0
        if shown and shown != bit and (bit or not shown & self.undealt & self.unseen):
            raise impossible_view()
        if bit:
            self.held[-1] = self.known[-1] = self.known[-1] ^ bit
        bit |= shown
        if bit:
            self.unseen &= ~bit
            self.held[seat], self.known[seat] = self.held[seat] | bit, self.known[seat] | bit
        return bit

    def narrow_last_draw(self, seat: int, tiles: int) -> None:
        """Take in that the last tile drawn, which this seat still holds, is one of these."""
        if not self.draws[-1]:
            self.slots[seat][-1] &= tiles
        elif not self.draws[-1] & tiles:
            raise impossible_view()

    def take_widow(self, seat: int, shown: int) -> None:
        """Take in that a seat picks up the only undealt tile. Its hand then counts as if it had been dealt."""
        self._forget_totals(seat)
        if not self._take_next(seat, shown):
            self.slots[seat].insert(0, self.undealt)  # The boneyard allows less than any hand does.

    def discard(self, seat: int, shown: int) -> None:
        """Take in that a seat puts a tile in the empty boneyard. Unless it is `shown`, it may be any that it held."""
        self._forget_totals(seat)
        self.stacked = ()
        if shown & ~self.undealt:
            raise impossible_view()
        if shown:
            self.lay(seat, shown)
            self.known[seat] ^= shown
            self.held[-1] = self.known[-1] = shown
            return
        held, allowed, size = self.held[seat], self.allowed(seat), self.size(seat) - 1
        self.undealt &= held | allowed
        self.unseen, self.held[seat], self.known[seat] = self.unseen | held, 0, 0
        self.rule_out_of_hands(held)
        self.slots[seat] = [held | allowed] * size

    def _forget_totals(self, seat: int) -> None:
        """Drop the pips that a seat called before any tile was laid, since an exchange mixes up its slots."""
        if self.totals:
            shown = self.unassigned & self.known[seat]
            self.totals = tuple([total for total in self.totals if total.seat != seat])
            self.unassigned, self.unseen = self.unassigned ^ shown, self.unseen | shown
            self.held[seat] ^= shown
            self.place(seat, shown)

    # What it can be asked

    def size(self, seat: int) -> int:
        """Count a seat's tiles."""
        return len(self.slots[seat]) + tile_count(self.held[seat]) - tile_count(self.unassigned & self.known[seat])

    def pips(self, seat: int) -> int | None:
        """Return what a seat's tiles add up to, if it has shown them or called that."""
        covered = max([total.end for total in self.totals if total.seat == seat], default=0)
        if covered == len(self.slots[seat]):
            return self._pips_accounted_for(seat)
        return pips_in(self.held[seat]) if self.size(seat) == tile_count(self.held[seat]) else None

    def allowed(self, seat: int) -> int:
        """Return the unseen tiles that have not been ruled out of all a seat's slots, or out of the boneyard."""
        if seat == self.players:
            return self.undealt & self.unseen
        allowed = 0
        for slot in self.slots[seat]:
            allowed |= slot
        return allowed & self.unseen

    def may_be_in_hands(self, tiles: int) -> bool:
        """Say whether some seat holds one of these tiles in some deal, given that there is a deal."""
        allowed = 0
        for seat in range(self.players):
            if self.held[seat] & tiles:
                return True
            allowed |= self.allowed(seat)
        if not allowed & tiles or not self.totals:
            return allowed & tiles != 0
        trial = self.copy()
        trial.wanted = allowed & tiles
        return trial.is_possible()

    def sharings(self) -> list[Places]:
        """List the places among which the unseen tiles are shared. There are several cases after a call on doubles.

        A seat that still owes doubles is then two places, one for its doubles, with a case for each number of them.
        """
        unseen, pool = self.unseen, self.unseen | self.unassigned
        allowed: list[int] = []
        sizes: list[int] = []
        seats: list[int] = []
        undealt = tile_count(pool)
        for seat in range(self.players):
            slots, own, last = self.slots[seat], unseen, 0
            if self.unassigned:
                own |= self.unassigned & self.known[seat]
            undealt -= len(slots)
            for at in range(1, len(slots) + 1):
                if at == len(slots) or slots[at] != slots[last]:
                    allowed.append(slots[last] & own)
                    sizes.append(at - last)
                    seats.append(seat)
                    last = at
        allowed.append(self.undealt & unseen)
        sizes.append(undealt)
        seats.append(self.players)
        places = Places(pool, allowed, sizes, seats, self.wanted)
        return [places] if self.least_doubles is _NO_DOUBLES else self._by_doubles(places)

    def _by_doubles(self, places: Places) -> list[Places]:
        placed = DOUBLES & ~self.unassigned
        owed = [self.least_doubles[seat] - tile_count(self.known[seat] & placed) for seat in range(self.players)]
        owing = [seat for seat in range(self.players) if owed[seat] > 0]
        cases: list[Places] = []
        for counts in product(*[range(owed[seat], len(self.slots[seat]) + 1) for seat in owing]):
            masks, sizes = list(places.allowed), list(places.sizes)
            for seat, count in zip(owing, counts, strict=True):
                masks[places.seats.index(seat)] &= ~DOUBLES
                sizes[places.seats.index(seat)] -= count
            masks = [places.allowed[places.seats.index(seat)] & DOUBLES for seat in owing] + masks
            cases.append(Places(places.tiles, masks, [*counts, *sizes], owing + places.seats, 0))
        return cases

    def is_possible(self) -> bool:
        """Say whether some deal agrees."""
        for places in self.sharings():
            if (not self.totals and places.is_roomy()) or self.fill(places, FIRST_CHOICE) is not None:
                return True
        return False

    def fill(self, places: Places, chance: Chance) -> list[int] | None:
        """Choose a tile for each slot of one of the `sharings`, so that any totals add up."""
        filling = places.fill(chance)
        return TotalSearch(places, self.totals).fill() if filling is not None and self.totals else filling

    def possible(self) -> list[int]:
        """Return the tiles that each seat holds in some deal that agrees."""
        found = [0] * self.players
        for places in self.sharings():
            possible = TotalSearch(places, self.totals).possible() if self.totals else places.possible()
            if possible is not None:
                for seat in range(self.players):
                    found[seat] = found[seat] | self.held[seat]
                for place in range(len(possible) - 1):
                    seat = places.seats[place]
                    found[seat] = found[seat] | possible[place] & self.unseen
        return found

    def deal(self, places: Places, filling: list[int], chance: Chance) -> tuple[tuple[int, ...], bytes]:
        """Return the hands as dealt and the boneyard, given a tile for each slot of one of the `sharings`."""
        hands, drawn = self.known.copy(), [lowest_tile(bit) for bit in self.draws]
        undealt, slot = places.tiles | hands.pop(), 0
        for place in range(len(places.sizes) - 1):
            seat, share = places.seats[place], 0
            for _ in range(places.sizes[place]):
                share, slot = share | BIT[filling[slot]], slot + 1
            hands[seat], undealt = hands[seat] | share, undealt ^ share
        end = 0
        for seat in range(self.players):
            origins, end = self.origins[seat], end + len(self.slots[seat])
            for at in range(len(origins)):
                drawn[origins[at]] = filling[end - len(origins) + at]
        dealt = union_of(tuple(hands))
        for tile in drawn:
            dealt ^= BIT[tile]
        return tuple([hand & dealt for hand in hands]), bytes(drawn + self.in_order(undealt, chance))

    def in_order(self, boneyard: int, chance: Chance) -> list[int]:
        """Shuffle what is left in the boneyard, but for the tiles whose place in it was given."""
        if not self.stacked or not boneyard:
            return chance.shuffled(boneyard)
        given = self.stacked[len(self.draws) :]
        order = chance.shuffled(boneyard & ~sum(given))
        return [lowest_tile(bit) if bit else order.pop() for bit in given]


def hidden_after_deal(plan: DealPlan) -> HiddenTiles:
    """Return what is known when the tiles have just been dealt, which is only how many each seat has."""
    return HiddenTiles(plan.stock, [[plan.stock] * plan.hand_size for _ in range(plan.players)])


def hidden_at(moment: Moment, tiles: int) -> HiddenTiles:
    """Return what a moment in a game with this set shows. It has no past, so nothing is ruled out."""
    hands = [moment.known(seat) for seat in range(len(moment.hands))]
    unseen = tiles & ~moment.named | sum(hands)
    hidden = HiddenTiles(unseen, [[unseen] * len(hand) for hand in moment.hands])
    for seat in range(len(hands)):
        hidden.place(seat, hands[seat])
    stacked = tuple([0 if tile is None else bit_of(tile) for tile in moment.boneyard])
    if any(stacked):
        hidden.stacked = stacked
        hidden.held[-1] = hidden.known[-1] = sum(stacked)
        hidden.undealt |= sum(stacked)
    return hidden


@final
class Sampler:
    """Deals the hidden tiles as often as it is asked. Until a tile is drawn, every deal is equally likely."""

    def __init__(self, tiles: HiddenTiles) -> None:
        cases = tiles.sharings()
        self._tiles: Final = tiles
        self._cases: Final = cases
        self._weights: Final[list[float]] = [] if len(cases) == 1 else [count_ways(places) for places in cases]
        self._dealers: Final[list[UniformDealer | None]] = [None] * len(cases)

    def hands(self, chance: Chance) -> list[int]:
        """Choose all of each seat's tiles, laid or not, and then the boneyard's."""
        at = 0 if len(self._cases) == 1 else chance.weighted(self._weights)
        dealer = self._dealers[at]
        if dealer is None:
            dealer = self._dealers[at] = UniformDealer(self._cases[at])
        shares, seats, hands = dealer.choose(chance), self._cases[at].seats, self._tiles.known.copy()
        for place in range(len(shares)):
            hands[seats[place]] = hands[seats[place]] | shares[place]
        return hands

    def deal(self, chance: Chance) -> tuple[tuple[int, ...], bytes]:
        """Choose the hands as they were dealt, and the boneyard in order."""
        if not self._tiles.draws:
            hands = self.hands(chance)
            boneyard = self._tiles.in_order(hands.pop(), chance)
            return tuple(hands), bytes(boneyard)
        filling = self._cases[0].fill(chance)
        if filling is None:
            raise impossible_view()
        return self._tiles.deal(self._cases[0], filling, chance)
