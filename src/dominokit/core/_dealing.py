# dominokit: compiled
"""The plan of a deal: it shuffles, checks a chosen deal, and says how likely each deal is."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from math import comb, perm
from typing import Final, final

from dominokit.core._bits import BIT, DOUBLES, NO_TILE, indexes_of, tile_count, tiles_at, tiles_of, union_of
from dominokit.core._deals import Deal
from dominokit.core._errors import InvalidDeal
from dominokit.core._results import Standing
from dominokit.core._seats import NOBODY
from dominokit.core._shuffle import SeededStream
from dominokit.core._tiles import TILES, Tile
from dominokit.core.text._wording import counted, listed, shown

_DEAL: Final = Deal
_NEW: Final[Callable[[type[Deal]], Deal]] = object.__new__
_SET_HANDS: Final[Callable[[Deal, object], None]] = vars(Deal)["hands"].__set__
_SET_BONEYARD: Final[Callable[[Deal, object], None]] = vars(Deal)["boneyard"].__set__
_SET_LEADER: Final[Callable[[Deal, object], None]] = vars(Deal)["leader"].__set__


@final
class DealPlan:
    """How one hand is dealt, and who leads it.

    Attributes:
        tiles: The set, as a mask.
        centre: The tile that is set out before the deal, or `NO_TILE`.
        stock: The tiles that are shuffled.
        openers: The tiles that decide the lead, best first: the holder of the best one dealt leads. With none,
            the lead is the standing's or goes by lot.
        draws_for_opener: If nobody is dealt an opener the seats draw for one. Otherwise the deal is made again.
        always_dealt: The tiles that are never left in the boneyard.
        redeal_doubles: A shuffle that gives one hand this many doubles is made again, unless it is 0.
    """

    def __init__(
        self,
        tiles: int,
        players: int,
        hand_size: int,
        *,
        centre: int = NO_TILE,
        openers: bytes = b"",
        draws_for_opener: bool = False,
        always_dealt: int = 0,
        redeal_doubles: int = 0,
    ) -> None:
        stock = tiles if centre == NO_TILE else tiles ^ BIT[centre]
        self.tiles: Final = tiles
        self.players: Final = players
        self.hand_size: Final = hand_size
        self.centre: Final = centre
        self.stock: Final[int] = stock
        self.openers: Final = openers
        self.opener_mask: Final[int] = sum([BIT[tile] for tile in openers])
        self.draws_for_opener: Final = draws_for_opener
        self.always_dealt: Final = always_dealt
        self.redeal_doubles: Final = redeal_doubles
        self._order: Final[bytes] = bytes(indexes_of(stock))
        self._may_sleep: Final[bytes] = bytes(indexes_of(stock & ~always_dealt))

    def best_opener(self, tiles: int) -> int:
        """Return the best opener among some tiles, or `NO_TILE`."""
        if tiles & self.opener_mask:
            for at in range(len(self.openers)):
                if tiles & BIT[self.openers[at]]:
                    return self.openers[at]
        return NO_TILE

    def better_openers(self, tile: int) -> int:
        """Return the tiles that would have opened in place of this one."""
        better = 0
        for at in range(len(self.openers)):
            if self.openers[at] == tile:
                break
            better |= BIT[self.openers[at]]
        return better

    def shuffle(self, seed: object, standing: Standing) -> tuple[tuple[int, ...], bytes, int]:
        """Choose any sleepers, shuffle the rest, share them out, and then settle the leader."""
        stream = SeededStream(b"deal", seed, standing.hands_played)
        tiles, sleepers, dealt = self._order, b"", self.players * self.hand_size
        if self.always_dealt and len(tiles) > dealt:
            sleepers = bytes(stream.shuffled(self._may_sleep)[: len(tiles) - dealt])
            tiles = tiles.translate(None, sleepers)
        while True:
            order = stream.shuffled(tiles)
            hands = self._shared_out(order)
            if not (self._lacks_opener(hands) or self._is_thrown_back(hands)):
                break
        leader = self._holder(hands)
        if leader == NOBODY:  # Drawing for the largest tile favours no seat, so the lot is one even choice.
            leader = stream.below(self.players) if standing.leader is None else standing.leader
        return hands, bytes(order[dealt:]) + sleepers, leader

    def _shared_out(self, order: list[int]) -> tuple[int, ...]:
        hands: list[int] = []
        for seat in range(self.players):
            mask = 0
            for at in range(seat * self.hand_size, (seat + 1) * self.hand_size):
                mask |= BIT[order[at]]
            hands.append(mask)
        return tuple(hands)

    def _lacks_opener(self, hands: tuple[int, ...]) -> bool:
        return self.opener_mask != 0 and not self.draws_for_opener and not union_of(hands) & self.opener_mask

    def _is_thrown_back(self, hands: tuple[int, ...]) -> bool:
        return self.redeal_doubles > 0 and max([tile_count(hand & DOUBLES) for hand in hands]) >= self.redeal_doubles

    def _holder(self, hands: tuple[int, ...]) -> int:
        """Return the seat that holds the best opener, or `NOBODY`."""
        opener = self.best_opener(union_of(hands)) if self.opener_mask else NO_TILE
        if opener != NO_TILE:
            for seat in range(self.players):
                if hands[seat] & BIT[opener]:
                    return seat
        return NOBODY

    def read(self, deal: object, standing: Standing) -> tuple[tuple[int, ...], bytes, int]:
        """Check a deal, and return its hands as masks, its boneyard as indexes, and who leads."""
        if not isinstance(deal, Deal):
            message = f"a hand starts from a Deal, not {shown(deal)}; use game.deal(seed) or Deal.parse"
            raise InvalidDeal(message, code="wrong_type", what="deal")
        given, players, size = deal.hands, self.players, self.hand_size
        if len(given) != players:
            message = f"the deal has {counted(len(given), 'hand')}, but the game has {counted(players, 'player')}"
            raise InvalidDeal(message, code="wrong_hand_count", found=len(given), expected=players)
        left = self.stock
        masks: list[int] = []
        for hand in given:
            if len(hand) != size:
                message = f"seat {len(masks)} is dealt {counted(len(hand), 'tile')}, but must have {size}"
                raise InvalidDeal(message, code="wrong_hand_size", seat=len(masks), found=len(hand), expected=size)
            rest = self._without(left, hand)
            masks.append(left ^ rest)
            left = rest
        named = deal.leader
        if named is not None and named >= players:
            message = f"the deal's leader is seat {named}, but the seats are 0 to {players - 1}"
            raise InvalidDeal(message, code="no_such_seat", seat=named)
        hands, boneyard = tuple(masks), self._boneyard(left, deal.boneyard)
        self._check_needed_tiles(hands, left)
        return hands, boneyard, self._leader(hands, named, standing)

    def _without(self, left: int, tiles: tuple[Tile, ...]) -> int:
        for tile in tiles:
            bit = BIT[tile._index]
            if not left & bit:
                raise self._misplaced(tile)
            left ^= bit
        return left

    def _misplaced(self, tile: Tile) -> InvalidDeal:
        if tile._index == self.centre:
            code, why = "tile_set_out", "is set out before this deal, so it cannot be in a hand or the boneyard"
        elif self.tiles & BIT[tile._index]:
            code, why = "tile_twice", "is in the deal twice; each tile must be there once"
        else:
            is_whole = self.tiles & self.tiles + 1 == 0
            name = f"double-{TILES[self.tiles.bit_length() - 1].high}" if is_whole else f"{tile_count(self.tiles)}-tile"
            code, why = "not_in_set", f"is not in the {name} set that this game uses"
        return InvalidDeal(f"{tile} {why}", code=code, tile=tile)

    def _boneyard(self, left: int, boneyard: tuple[Tile, ...] | None) -> bytes:
        if boneyard is None:
            return bytes(indexes_of(left))
        missing = tiles_of(self._without(left, boneyard))
        if missing:
            message = f"the deal leaves out {listed(missing, 'and')}"
            message += "; the boneyard must hold every tile that is not dealt"
            raise InvalidDeal(message, code="tiles_missing", tiles=missing)
        return bytes([tile._index for tile in boneyard])

    def _check_needed_tiles(self, hands: tuple[int, ...], undealt: int) -> None:
        if undealt & self.always_dealt:
            asleep, needed = tiles_of(undealt & self.always_dealt), tiles_of(self.always_dealt)
            message = f"no hand holds {listed(asleep, 'and')}; {listed(needed, 'and')} must be dealt"
            raise InvalidDeal(message, code="must_be_dealt", tiles=asleep)
        if self._lacks_opener(hands):
            openers = tiles_at(self.openers)
            what = "a double" if self.opener_mask == self.tiles & DOUBLES else listed(openers)
            message = f"no hand holds {what}, and this game opens with one; deal {what} to somebody"
            raise InvalidDeal(message, code="no_opener", tiles=openers)

    def _leader(self, hands: tuple[int, ...], named: int | None, standing: Standing) -> int:
        """Return the seat that the tiles name, else the deal's leader, else the standing's, else 0."""
        holder = self._holder(hands)
        if holder == NOBODY:
            return (standing.leader or 0) if named is None else named
        if named is not None and named != holder:
            what = str(TILES[self.openers[0]]) if len(self.openers) == 1 else "the tile that must open"
            message = f"the deal names seat {named} as leader, but seat {holder} holds {what}; leave leader out"
            raise InvalidDeal(message, code="wrong_leader", found=named, expected=holder)
        return holder

    def goes_by_lot(self, dealt: int) -> bool:
        """Say whether the lead is left to the standing or the lot, once these tiles are in the hands."""
        return not dealt & self.opener_mask

    def completions(self, order: list[int]) -> int:
        """Count the ways to finish a deal that has begun with these tiles, seat 0's first.

        Each seat's tiles are counted in order, so deals that have begun with as many tiles can be compared.
        """
        dealt = sum([BIT[tile] for tile in order])
        left, places = self.stock & ~dealt, self.players * self.hand_size - len(order)
        owed = tile_count(left & self.always_dealt)
        if owed:
            return comb(tile_count(left) - owed, places - owed) * perm(places, places) if owed <= places else 0
        ways = self._within_doubles(order, left)
        if self.opener_mask and not self.draws_for_opener and not dealt & self.opener_mask:
            ways -= self._within_doubles(order, left & ~self.opener_mask)
        return ways

    def _within_doubles(self, order: list[int], left: int) -> int:
        size, most = self.hand_size, self.redeal_doubles - 1
        if most < 0:
            return perm(tile_count(left), self.players * size - len(order))
        hands = [order[seat * size : (seat + 1) * size] for seat in range(self.players)]
        rooms = [(size - len(hand), most - sum([TILES[tile].is_double for tile in hand])) for hand in hands]
        return _ways_to_fill(tuple(rooms), tile_count(left & DOUBLES), tile_count(left & ~DOUBLES))


@lru_cache(maxsize=4096)
def _ways_to_fill(rooms: tuple[tuple[int, int], ...], doubles: int, others: int) -> int:
    """Count the ways to fill hands, each given as its empty places and the most doubles that it may still take."""
    if not rooms:
        return 1
    places, most = rooms[0]
    ways = 0
    for taken in range(max(places - others, 0), min(places, most, doubles) + 1):
        here = comb(places, taken) * perm(doubles, taken) * perm(others, places - taken)
        ways += here * _ways_to_fill(rooms[1:], doubles - taken, others - places + taken)
    return ways


def make_deal(hands: tuple[int, ...], boneyard: bytes, leader: int) -> Deal:
    """Build a deal from an engine's own values, which need none of the constructor's checks."""
    deal = _NEW(_DEAL)
    _SET_HANDS(deal, tuple([tiles_of(hand) for hand in hands]))
    _SET_BONEYARD(deal, tiles_at(boneyard))
    _SET_LEADER(deal, leader)
    return deal
