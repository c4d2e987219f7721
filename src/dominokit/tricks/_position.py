# dominokit: compiled
"""One moment of a hand of tricks, and what may be asked of it."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._engine import BasePosition, Setup, State
from dominokit.core._native import i64
from dominokit.core._seats import NOBODY
from dominokit.tricks._auction import AuctionState
from dominokit.tricks._suits import tile_at, tiles_in
from dominokit.tricks._terms import Terms

# A position's phase.
OVER: Final = 0
PLAYING: Final = 1
BIDDING: Final = 2
DRAWING: Final = 3
DISCARDING: Final = 4
NAMING: Final = 5

_NOBODY: Final[i64] = NOBODY


@final
class TrickState(State):
    """One moment of a hand of tricks. It is opaque: read it through its game.

    Example:
        >>> game = Texas42()
        >>> state = game.apply(game.start(game.deal(1)), Bid(30))
        >>> game.view(state, SPECTATOR).bid
        30
    """

    __slots__ = ()


@final
class TrickPosition(BasePosition):
    """What a `TrickState` holds. It starts as a hand that is over, and its maker fills in the rest.

    Attributes:
        setup: The deal, as it is after any widow and discard.
        agreed: The terms of the play, once trumps are named.
        played: The tiles that have been laid.
        trick: The open trick, as a word that the functions of `_suits` read. So is `taken`.
        seat: Who is to move, or `NOBODY`.
        required: The tiles of which the mover must lay one, if it holds any.
        playable: The tiles that it may lay.
        points: The match points of a hand that has been played, once they have been asked for.
    """

    __slots__ = (
        "agreed",
        "auction",
        "parent",
        "phase",
        "playable",
        "played",
        "points",
        "required",
        "seat",
        "taken",
        "trick",
    )

    def __init__(
        self, setup: Setup, parent: TrickPosition | None, move: object, auction: AuctionState, agreed: Terms | None
    ) -> None:
        self.setup = setup
        self.parent: Final = parent
        self.move = move
        self.auction = auction
        self.agreed = agreed
        self.played: i64 = 0
        self.trick: i64 = 0
        self.taken: i64 = 0
        self.seat: i64 = _NOBODY
        self.phase: i64 = OVER
        self.required: i64 = 0
        self.playable: i64 = 0
        self.points: tuple[int, ...] | None = None

    def start_turn(self, seat: i64, required: i64) -> None:
        """Finish making a position in which a seat is to lay a tile."""
        hand: i64 = self.setup.hands[seat]
        self.seat, self.phase, self.required = seat, PLAYING, required
        self.playable = self.playable_from(hand & ~self.played)

    def end_hand(self) -> None:
        """Finish making a position in which the hand is over."""
        self.seat, self.phase, self.playable = _NOBODY, OVER, 0

    def with_setup(self, setup: Setup, parent: TrickPosition | None) -> TrickPosition:
        """Return the same moment of a hand with other tiles hidden, or another standing."""
        other = TrickPosition(setup, parent, self.move, self.auction, self.agreed)
        other.played, other.trick, other.taken = self.played, self.trick, self.taken
        if self.phase == PLAYING:
            other.start_turn(self.seat, self.required)
        else:
            other.seat, other.phase = self.seat, self.phase
        return other

    def terms(self) -> Terms:
        """Return the terms of a position in which trumps have been named."""
        terms = self.agreed
        assert terms is not None
        return terms

    def held(self, seat: int) -> int:
        """Return the tiles that a seat holds."""
        played: int = self.played
        return self.setup.hands[seat] & ~played

    def playable_from(self, hand: i64) -> i64:
        """Return the tiles that the mover might lay if it held these."""
        if hand & self.required:
            return hand & self.required
        terms = self.agreed
        return terms.suits.first_tier(hand) if terms is not None and terms.suits.has_tiers else hand

    def ruled_out_by(self, tile: i64) -> i64:
        """Return the tiles that the mover cannot hold if it lays this one."""
        if self.required >> tile & 1:
            return 0
        terms = self.agreed
        if terms is not None and terms.suits.has_tiers:
            return self.required | terms.suits.tiers_before(tile)
        return self.required

    def trick_plays(self) -> list[tuple[int, int]]:
        """List each seat and tile of the open trick, the lead first."""
        if not self.trick:
            return []
        seats = self.terms().seats_before(self.seat, tiles_in(self.trick))
        return [(seats[place], tile_at(self.trick, place)) for place in range(len(seats))]

    def tile_laid(self) -> int:
        """Return the tile whose laying led to this position."""
        assert self.parent is not None
        laid: int = self.played ^ self.parent.played
        return laid.bit_length() - 1

    def path(self) -> list[TrickPosition]:
        """List the positions from the first to this one."""
        path: list[TrickPosition] = []
        position: TrickPosition | None = self
        while position is not None:
            path.append(position)
            position = position.parent
        path.reverse()
        return path
