# dominokit: compiled
"""The course of a hand of tricks: the auction, any widow, the naming of trumps and the play."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Final, final

from dominokit.core._bits import BIT, index_of, indexes_of, mask_of
from dominokit.core._engine import Setup
from dominokit.core._moves import DRAW, NO_SHOWING, Discard, Play, TrickMove, Trump, plays_on
from dominokit.core._native import i64
from dominokit.core._seats import NOBODY
from dominokit.core._tiles import TILES
from dominokit.tricks._auction import NO_BID, Auctioneer, AuctionState
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, NAMING, TrickPosition
from dominokit.tricks._rules import TrickRules
from dominokit.tricks._suits import FIELD_BITS, Suits, tiles_in, winner_of, with_tile, with_trick
from dominokit.tricks._terms import Terms
from dominokit.tricks.parts._contract import Contract

_NOBODY: Final[i64] = NOBODY
_ONLY_DRAW: Final[tuple[TrickMove, ...]] = (DRAW,)
_shared_suits: Final[Callable[[Contract, int, int, bool, bool], Suits]] = lru_cache(maxsize=512)(Suits)


@final
class Turns:
    """What may be said in each phase, and what a move does. Every move is trusted to be legal.

    Attributes:
        trumps: The move that names each of the rules' contracts.
        suits: The tables of each of them.
        never_out: The tiles that are never left undealt or discarded.
    """

    def __init__(self, rules: TrickRules) -> None:
        tiles, counters = mask_of(rules.tiles), mask_of(rules.counters)
        size = tiles.bit_length()
        self.rules: Final = rules
        self.auctioneer: Final[Auctioneer] = Auctioneer(rules.auction, rules.players)
        self.plays: Final[tuple[Play, ...]] = plays_on(None, size, NO_SHOWING)
        self.discards: Final[tuple[TrickMove, ...]] = tuple([Discard(tile) for tile in TILES[: size * rules.widow]])
        self.trumps: Final[tuple[TrickMove, ...]] = tuple([Trump(contract.name) for contract in rules.contracts])
        self.suits: Final[list[Suits]] = [
            _shared_suits(contract, tiles, counters, rules.leads_trump, rules.may_trump) for contract in rules.contracts
        ]
        self.never_out: Final[int] = mask_of(rules.tiles_in_play)
        self._after_auction: Final[i64] = DRAWING if rules.widow else NAMING
        self._nameable: Final[dict[int, tuple[TrickMove, ...]]] = {}
        self._terms: Final[dict[int, Terms]] = {}

    def begin(self, setup: Setup) -> TrickPosition:
        """Make the first position."""
        position = TrickPosition(setup, None, None, NO_BID, None)
        position.seat, position.phase = setup.leader, BIDDING
        return position

    def non_play_moves(self, position: TrickPosition) -> tuple[TrickMove, ...]:
        """List the legal moves of any phase but the play."""
        phase, seat = position.phase, position.seat
        if phase == BIDDING:
            return self.auctioneer.open_to(position.auction, seat, position.setup.hands[seat])
        if phase == NAMING:
            return self.nameable(position.auction)
        if phase == DISCARDING:
            return tuple([self.discards[tile] for tile in indexes_of(position.setup.hands[seat] & ~self.never_out)])
        return _ONLY_DRAW if phase == DRAWING else ()

    def nameable(self, auction: AuctionState) -> tuple[TrickMove, ...]:
        """List what may be named as trumps after an auction."""
        own_bid: int = auction.bid if auction.declarer == auction.bidder else 0
        moves = self._nameable.get(own_bid)
        if moves is None:
            contracts = self.rules.contracts
            moves = tuple([self.trumps[at] for at in range(len(contracts)) if contracts[at].least_bid <= own_bid])
            self._nameable[own_bid] = moves
        return moves

    def terms(self, auction: AuctionState, trump: object) -> Terms:
        """Return the terms that come of an auction and one of `trumps`."""
        at: i64 = 0
        while self.trumps[at] is not trump:
            at += 1
        key: int = ((auction.bid << FIELD_BITS | auction.bidder) << FIELD_BITS | auction.declarer) << FIELD_BITS | at
        terms = self._terms.get(key)
        if terms is None:
            terms = self._terms[key] = Terms(self.rules, auction, self.rules.contracts[at], self.suits[at])
        return terms

    def say(self, position: TrickPosition, move: object, in_place: bool = False) -> TrickPosition:
        """Make one of the `non_play_moves`. `in_place` may change the position itself, as in `lay`."""
        setup, auction, seat = position.setup, position.auction, position.seat
        if position.phase == BIDDING:
            after = position if in_place else TrickPosition(setup, position, move, auction, None)
            after.auction = auction = self.auctioneer.after(auction, seat, move)
            speaker = self.auctioneer.next_speaker(auction, seat)
            if speaker != _NOBODY:
                after.seat, after.phase = speaker, BIDDING
            elif auction.bid:
                after.seat, after.phase = auction.declarer, self._after_auction
            else:
                after.end_hand()
            return after
        if position.phase == NAMING:
            after = position if in_place else TrickPosition(setup, position, move, auction, None)
            after.agreed = terms = self.terms(auction, move)
            after.start_turn(seat, terms.suits.required(0, True))
            return after
        if isinstance(move, Discard) and move.tile is not None:
            tile: int = index_of(move.tile)
            return self.exchanged(position, move, setup.hands[seat] ^ BIT[tile], bytes([tile]))
        return self.exchanged(position, move, setup.hands[seat] | BIT[setup.boneyard[0]], b"")

    def exchanged(self, position: TrickPosition, move: object, hand: int, boneyard: bytes) -> TrickPosition:
        """Go on from taking the widow, or from the discard, which leaves the mover with `hand`."""
        before, hands = position.setup, list(position.setup.hands)
        hands[position.seat] = hand
        setup = Setup(before.engine, tuple(hands), boneyard, before.leader, before.standing, before.start)
        after = TrickPosition(setup, position, move, position.auction, None)
        after.seat, after.phase = position.seat, DISCARDING if position.phase == DRAWING else NAMING
        return after

    def lay(self, position: TrickPosition, tile: i64, in_place: bool = False) -> TrickPosition:
        """Lay a tile to the trick. `in_place` changes the position itself, so it is only for a private copy."""
        terms, after = position.agreed, position
        assert terms is not None
        if not in_place:
            after = TrickPosition(position.setup, position, self.plays[tile], position.auction, terms)
        after.played = position.played | 1 << tile
        trick = with_tile(terms.suits, position.trick, position.seat, tile)
        if tiles_in(trick) < terms.trick_size:
            required = position.required if position.trick else terms.suits.required(trick, False)
            after.trick, after.taken = trick, position.taken
            after.start_turn(terms.after[position.seat], required)
        else:
            after.trick, after.taken = 0, with_trick(position.taken, trick)
            if terms.is_over(after.taken):
                after.end_hand()
            else:
                after.start_turn(winner_of(trick), 0)
        return after

    def cut_short(self, position: TrickPosition) -> TrickPosition:
        """End a hand whose bid is made or set, as if the rules did not have it played out."""
        end = position.with_setup(position.setup, position.parent)
        end.end_hand()
        return end
