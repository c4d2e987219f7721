# dominokit: compiled
"""The position of a hand of tricks, and its phases."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._engine import BasePosition, Setup, State
from dominokit.core._native import i64
from dominokit.tricks._auction import Auction
from dominokit.tricks._contract import Contract

# A position's phase. The endings are negative.
PASSED_OUT: Final = -2
PLAYED: Final = -1
PLAYING: Final = 0
BIDDING: Final = 1
DRAWING: Final = 2
DISCARDING: Final = 3
NAMING: Final = 4


@final
class TrickState(State):
    """One moment of a hand of 42 or Moon. It is opaque: read it through its game."""

    __slots__ = ()


@final
class TrickPosition(BasePosition):
    """What a `TrickState` holds."""

    __slots__ = (
        "auction",
        "contract",
        "parent",
        "phase",
        "playable",
        "played",
        "seat",
        "taken",
        "trick",
    )

    def __init__(
        self,
        setup: Setup,
        parent: TrickPosition | None,
        move: object,
        auction: Auction,
        contract: Contract | None,
        played: i64,
        trick: i64,
        taken: i64,
        seat: i64,
        phase: i64,
        playable: i64,
    ) -> None:
        self.setup = setup  # The deal, as it is after any widow and discard.
        self.parent: Final = parent
        self.move = move
        self.auction: Final = auction
        self.contract: Final = contract  # once trumps are named
        self.played: Final[i64] = played
        self.trick: Final[i64] = trick
        self.taken: Final[i64] = taken
        self.seat: Final[i64] = seat  # to move, or -1
        self.phase: Final[i64] = phase
        self.playable: Final[i64] = playable  # the tiles that the mover may lay

    def held(self, seat: int) -> int:
        played: int = self.played
        return self.setup.hands[seat] & ~played

    def terms(self) -> Contract:
        """Return the contract of a position in which trumps have been named."""
        contract = self.contract
        assert contract is not None
        return contract

    def path(self) -> list[TrickPosition]:
        """List the positions from the first to this one."""
        path: list[TrickPosition] = []
        position: TrickPosition | None = self
        while position is not None:
            path.append(position)
            position = position.parent
        path.reverse()
        return path
