# dominokit: compiled
"""What a player knows at its turn in a trick: who may hold what, and what each side still needs."""

from __future__ import annotations

from typing import Final, final

from dominokit.bots._policy import CERTAIN, chance_of_none
from dominokit.core._bits import lowest_tile, word_count
from dominokit.core._native import i64
from dominokit.tricks._door import PLAYING, Suits, Terms, TrickPosition, lead_of, tiles_in, winner_of, winning_tile

CHANCE_BITS: Final = 8  # The product of two chances is shifted by this, since `CERTAIN` is 2 ** 8.


@final
class OtherSeat:
    """What the mover knows of another seat. A friend wants the same fate for the bid."""

    def __init__(self) -> None:
        self.is_friend = False
        self.is_to_come = False
        self.held: i64 = 0
        self.possible: i64 = 0
        self.among: i64 = 0

    def chance_of_none(self, tiles: i64) -> i64:
        """Return the chance that it holds none of these tiles."""
        tiles &= self.possible
        if not tiles:
            return CERTAIN
        return chance_of_none(self.held, word_count(tiles), self.among)


@final
class Situation:
    """What the mover knows at its turn in a trick.

    Attributes:
        top_trumps: Its trumps that nothing out can beat.
        winners: Its other tiles that only a trump can beat.
        offs: The rest of its tiles, but for trumps.
    """

    def __init__(self, position: TrickPosition, hand: i64, seats: list[OtherSeat]) -> None:
        terms, seat, trick = position.terms(), position.seat, position.trick
        suits, is_bidders, laid = terms.suits, terms.is_bidders(seat), tiles_in(trick)
        unseen = suits.tiles & ~hand & ~position.played
        for other in seats:
            other.possible = unseen
        after, parent = position, position.parent
        while parent is not None and parent.phase == PLAYING:
            seats[parent.seat].possible &= ~parent.ruled_out_by(after.tile_laid())
            after, parent = parent, parent.parent
        others: list[OtherSeat] = []
        held: i64 = word_count(hand)
        at: i64 = terms.after[seat]
        while at != seat:
            other = seats[at]
            other.is_friend = terms.is_bidders(at) == is_bidders
            other.is_to_come = len(others) + 1 + laid < terms.trick_size
            other.held, other.among = held if other.is_to_come else held - 1, word_count(other.possible)
            others.append(other)
            at = terms.after[at]
        unbeaten: i64 = 0
        tiles = hand
        while tiles:
            own: i64 = lowest_tile(tiles)
            tiles &= tiles - 1
            if not suits.beaters(own, own) & unseen & suits.suit[own]:
                unbeaten |= 1 << own
        self.top_trumps: Final[i64] = unbeaten & suits.trumps
        self.winners: Final[i64] = unbeaten & ~suits.trumps
        self.offs: Final[i64] = hand & ~unbeaten & ~suits.trumps
        self.terms: Final[Terms] = terms
        self.suits: Final[Suits] = suits
        self.seat: Final[i64] = seat
        self.hand: Final[i64] = hand
        self.trick: Final[i64] = trick
        self.unseen: Final[i64] = unseen
        self._wins_anyway: int | None = None
        self.others: Final[list[OtherSeat]] = others
        self.is_bidders: Final[bool] = is_bidders
        # The points that each side still needs, to make the bid or to set it.
        to_make = terms.needed - terms.points_of(position.taken, True)
        to_set = terms.all_points - terms.needed + 1 - terms.points_of(position.taken, False)
        self.we_need: Final[i64] = to_make if is_bidders else to_set
        self.they_need: Final[i64] = to_set if is_bidders else to_make

    def is_ours(self) -> bool:
        """Say whether a friend is winning the trick so far."""
        return self.terms.is_bidders(winner_of(self.trick)) == self.is_bidders

    def wins_anyway(self) -> i64:
        """Return the chance that the mover's side takes the trick, if the mover does not beat what is in it."""
        if self._wins_anyway is None:
            lead, best = lead_of(self.trick), winning_tile(self.suits, self.trick)
            chance = self.stands(lead, best, False, True)
            if not self.is_ours():
                chance = (CERTAIN - self.stands(lead, best, True, True)) * (CERTAIN + chance) >> CHANCE_BITS + 1
            self._wins_anyway = chance
        return self._wins_anyway

    def stands(self, lead: i64, tile: i64, friends: bool, to_come: bool) -> i64:
        """Return the chance that no friend, or no foe, can beat a tile: of all of them, or of those still to lay."""
        suits = self.suits
        above = suits.beaters(lead, tile) & self.unseen
        chance: i64 = CERTAIN
        if above:
            must: i64 = suits.must[lead]
            for other in self.others:
                if other.is_friend == friends and (other.is_to_come or not to_come):
                    chance = chance * other.chance_of_none(above & must) >> CHANCE_BITS
                    if above & ~must:
                        has_better = CERTAIN - other.chance_of_none(above & ~must)
                        ruffs = other.chance_of_none(must) * has_better >> CHANCE_BITS
                        chance = chance * (CERTAIN - ruffs) >> CHANCE_BITS
        return chance

    def hold_none(self, tiles: i64, friends: bool) -> i64:
        """Return the chance that the friends, or the foes, hold none of these tiles."""
        chance: i64 = CERTAIN
        for other in self.others:
            if other.is_friend == friends:
                chance = chance * other.chance_of_none(tiles) >> CHANCE_BITS
        return chance

    def void(self, suit: i64, friends: bool) -> i64:
        """Return the chance that some friend, or some foe, who is still to lay cannot follow a suit."""
        chance: i64 = CERTAIN
        for other in self.others:
            if other.is_friend == friends and other.is_to_come:
                chance = chance * (CERTAIN - other.chance_of_none(suit)) >> CHANCE_BITS
        return CERTAIN - chance
