# dominokit: compiled
"""The course of a hand of tricks: the auction, any widow, the naming of trumps and the play."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import BIT, index_of, indexes_of
from dominokit.core._engine import Setup
from dominokit.core._moves import DRAW, UNSAID, Discard, Play, TrickMove, Trump, plays_on
from dominokit.core._native import i64
from dominokit.core._tiles import TILES
from dominokit.tricks._auction import NO_BID, Auction, Auctioneer
from dominokit.tricks._contract import Contract
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, NAMING, PASSED_OUT, PLAYED, PLAYING, TrickPosition
from dominokit.tricks._rules import TrickRules
from dominokit.tricks._suits import Suits, lead_of, tiles_in, winner_of, with_tile, with_trick

_ONLY_DRAW: Final[tuple[TrickMove, ...]] = (DRAW,)


@final
class Turns:
    """What may be said in each phase, and what a move does. Every move is trusted to be legal."""

    def __init__(self, rules: TrickRules) -> None:
        size = index_of(rules.tiles[-1]) + 1
        self.rules: Final = rules
        self.auctioneer: Final[Auctioneer] = Auctioneer(rules.auction, rules.players)
        self.plays: Final[tuple[Play, ...]] = plays_on(None, size, UNSAID)
        self.discards: Final[tuple[TrickMove, ...]] = tuple([Discard(tile) for tile in TILES[: size * rules.widow]])
        self.trumps: Final[tuple[TrickMove, ...]] = tuple([Trump(named.suit) for named in rules.declarations])
        self._has_widow: Final[bool] = rules.widow
        self._nameable: Final[dict[int, tuple[TrickMove, ...]]] = {}
        self._suits: Final[dict[int, Suits]] = {}
        self._contracts: Final[dict[int, Contract]] = {}

    def begin(self, setup: Setup) -> TrickPosition:
        """Make the first position."""
        return TrickPosition(setup, None, None, NO_BID, None, 0, 0, 0, setup.leader, BIDDING, 0)

    def non_play_moves(self, position: TrickPosition) -> tuple[TrickMove, ...]:
        """List the legal moves of any phase but the play."""
        phase, seat = position.phase, position.seat
        if phase == BIDDING:
            return self.auctioneer.open_to(position.auction, seat, position.setup.hands[seat])
        if phase == NAMING:
            return self.nameable(position.auction)
        if phase == DISCARDING:
            return tuple([self.discards[tile] for tile in indexes_of(position.setup.hands[seat])])
        return _ONLY_DRAW if phase == DRAWING else ()

    def nameable(self, auction: Auction) -> tuple[TrickMove, ...]:
        """List what may be named as trumps after an auction."""
        own_bid: int = auction.bid if auction.declarer == auction.bidder else 0
        moves = self._nameable.get(own_bid)
        if moves is None:
            named = self.rules.declarations
            moves = tuple([self.trumps[at] for at in range(len(named)) if named[at].least_bid <= own_bid])
            self._nameable[own_bid] = moves
        return moves

    def suits(self, at: int) -> Suits:
        """Return the suits under one of the rules' declarations."""
        suits = self._suits.get(at)
        if suits is None:
            suits = self._suits[at] = Suits(self.rules, self.rules.declarations[at])
        return suits

    def contract(self, auction: Auction, trump: object) -> Contract:
        """Return the contract that comes of an auction and one of `trumps`."""
        at = 0
        while self.trumps[at] is not trump:
            at += 1
        key: int = auction.bid << 6 | auction.bidder << 3 | auction.declarer
        key = key << 5 | at
        contract = self._contracts.get(key)
        if contract is None:
            contract = Contract(self.rules, auction, self.rules.declarations[at], self.suits(at))
            self._contracts[key] = contract
        return contract

    def say(self, position: TrickPosition, move: object) -> TrickPosition:
        """Make one of the `non_play_moves`."""
        setup, auction, seat = position.setup, position.auction, position.seat
        if position.phase == BIDDING:
            auction = self.auctioneer.after(auction, seat, move)
            seat, phase = self.auctioneer.next_speaker(auction, seat), BIDDING
            if seat < 0:
                seat, phase = (
                    auction.declarer,
                    PASSED_OUT if not auction.bid else DRAWING if self._has_widow else NAMING,
                )
            return TrickPosition(setup, position, move, auction, None, 0, 0, 0, seat, phase, 0)
        hand: i64 = setup.hands[seat]
        if position.phase == NAMING:
            contract = self.contract(auction, move)
            playable = hand & contract.must_lead_first() or contract.suits.leads(hand)
            return TrickPosition(setup, position, move, auction, contract, 0, 0, 0, seat, PLAYING, playable)
        if isinstance(move, Discard) and move.tile is not None:
            tile: int = index_of(move.tile)
            return self.exchanged(position, move, setup.hands[seat] ^ BIT[tile], bytes([tile]))
        return self.exchanged(position, move, setup.hands[seat] | BIT[setup.boneyard[0]], b"")

    def exchanged(self, position: TrickPosition, move: object, hand: int, boneyard: bytes) -> TrickPosition:
        """Go on from taking the widow, or from the discard, which leaves the mover with `hand`."""
        before, seat = position.setup, position.seat
        hands = list(before.hands)
        hands[seat] = hand
        setup = Setup(before.engine, tuple(hands), boneyard, before.leader, before.standing)
        phase = DISCARDING if position.phase == DRAWING else NAMING
        return TrickPosition(setup, position, move, position.auction, None, 0, 0, 0, seat, phase, 0)

    def lay(self, position: TrickPosition, tile: i64) -> TrickPosition:
        """Lay a tile to the trick."""
        setup, auction, contract, taken = position.setup, position.auction, position.contract, position.taken
        assert contract is not None
        suits, move = contract.suits, self.plays[tile]
        played = position.played | 1 << tile
        trick = with_tile(suits, position.trick, position.seat, tile)
        if tiles_in(trick) < contract.trick_size:
            seat: i64 = contract.after[position.seat]
            hand: i64 = setup.hands[seat]
            playable = suits.answers(hand & ~played, lead_of(trick))
            return TrickPosition(
                setup, position, move, auction, contract, played, trick, taken, seat, PLAYING, playable
            )
        seat, taken = winner_of(trick), with_trick(taken, trick)
        if taken >= contract.all_taken or (contract.stops_early and contract.is_decided(taken)):
            return TrickPosition(setup, position, move, auction, contract, played, 0, taken, -1, PLAYED, 0)
        hand = setup.hands[seat]
        playable = suits.leads(hand & ~played) if suits.has_tiers else hand & ~played
        return TrickPosition(setup, position, move, auction, contract, played, 0, taken, seat, PLAYING, playable)

    def cut_short(self, position: TrickPosition) -> TrickPosition:
        """End a hand whose bid is made or set, as if the rules did not have it played out."""
        setup, parent, auction, contract = position.setup, position.parent, position.auction, position.contract
        return TrickPosition(
            setup, parent, position.move, auction, contract, position.played, 0, position.taken, -1, PLAYED, 0
        )

    def replay_on_other_deal(self, like: TrickPosition, parent: TrickPosition) -> TrickPosition:
        """Make the move that led to a position of another deal. It is as `lay`, with the trick already worked out."""
        setup, contract, trick, seat = parent.setup, like.contract, like.trick, like.seat
        assert contract is not None
        hand: i64 = 0 if seat < 0 else setup.hands[seat]
        hand &= ~like.played
        playable = contract.suits.answers(hand, lead_of(trick)) if trick else contract.suits.leads(hand)
        return TrickPosition(
            setup,
            parent,
            like.move,
            like.auction,
            contract,
            like.played,
            trick,
            like.taken,
            seat,
            like.phase,
            playable,
        )
