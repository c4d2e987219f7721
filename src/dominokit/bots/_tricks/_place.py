# dominokit: compiled
"""What a player knows at its turn in a trick: who may hold what, and what each side still needs."""

from __future__ import annotations

from typing import Final, final

from dominokit.bots._policy import SURE, misses
from dominokit.core._bits import lowest_tile, word_count
from dominokit.core._native import i64
from dominokit.tricks._door import PLAYING, Contract, Suits, TrickPosition, lead_of, tiles_in, winner_of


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
    """What the mover knows at its turn in a trick.

    Attributes:
        top_trumps: Its trumps that nothing out can beat.
        winners: Its other tiles that only a trump can beat.
        offs: The rest of its tiles, but for trumps.
    """

    def __init__(self, position: TrickPosition, hand: i64, seats: list[Rival]) -> None:
        contract, seat, trick = position.terms(), position.seat, position.trick
        suits, is_bidders = contract.suits, contract.is_bidders(seat)
        unseen = suits.tiles & ~hand & ~position.played
        for other in seats:
            other.possible = unseen
        best: i64 = -1
        laid, after, parent = tiles_in(trick), position, position.parent
        while parent is not None and parent.phase == PLAYING:
            tile = after.played ^ parent.played
            must: i64 = suits.must[lead_of(parent.trick)] if parent.trick else 0
            if must and not must & tile:
                seats[parent.seat].possible &= ~must
            if best < 0 and laid and parent.seat == winner_of(trick):
                best = lowest_tile(tile)
            after, parent = parent, parent.parent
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
        self.contract: Final[Contract] = contract
        self.suits: Final[Suits] = suits
        self.seat: Final[i64] = seat
        self.hand: Final[i64] = hand
        self.trick: Final[i64] = trick
        self.unseen: Final[i64] = unseen
        self._best: Final[i64] = best  # the tile that is winning the trick
        self._wins_anyway: i64 = -1
        self.others: Final[list[Rival]] = others
        self.is_bidders: Final[bool] = is_bidders
        # The points that each side still needs, to make the bid or to set it.
        to_make = contract.needed - contract.points_of(position.taken, True)
        to_set = contract.all_points - contract.needed + 1 - contract.points_of(position.taken, False)
        self.we_need: Final[i64] = to_make if is_bidders else to_set
        self.they_need: Final[i64] = to_set if is_bidders else to_make

    def is_ours(self) -> bool:
        """Say whether a friend is winning the trick so far."""
        return self.contract.is_bidders(winner_of(self.trick)) == self.is_bidders

    def wins_anyway(self) -> i64:
        """Return the chance that the mover's side takes the trick, if the mover does not beat what is in it."""
        if self._wins_anyway < 0:
            lead = lead_of(self.trick)
            chance = self.stands(lead, self._best, False, True)
            if not self.is_ours():
                chance = (SURE - self.stands(lead, self._best, True, True)) * (SURE + chance) >> 9
            self._wins_anyway = chance
        return self._wins_anyway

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
