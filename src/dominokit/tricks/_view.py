"""What one seat may know of a hand of tricks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, TypeAlias

import attrs

from dominokit.core._game import BaseView
from dominokit.core._moves import Bid, Pass, Plunge, Splash, Suit, TrickMove
from dominokit.core._tiles import Tile

if TYPE_CHECKING:
    from dominokit.tricks._game import TrickGame

TrickPhase: TypeAlias = Literal["bidding", "drawing", "discarding", "naming_trumps", "playing", "over"]


@attrs.frozen
class Trick:
    """A finished trick.

    Attributes:
        plays: Each `(seat, tile)`, the lead first.
        winner: The seat that took it.
        points: One, and the count in it.

    Example:
        >>> match = Match.from_position(
        ...     "texas-42; bid 30 by 0; trump 5; taken 26 0 0 0; trick 6-4 6-1; hands - / - / 6-2 / 5-0; turn 2"
        ... )
        >>> trick = match.play("6-2").play("5-0").view(0).tricks[-1]
        >>> trick.winner, trick.points
        (3, 16)
    """

    plays: tuple[tuple[int, Tile], ...]
    winner: int
    points: int


@attrs.frozen(kw_only=True)
class TrickView(BaseView[TrickMove]):
    """A `View` of a hand of tricks. `boneyard_size` counts the tiles that sleep, or the widow.

    Attributes:
        game: The game.
        leader: The seat that speaks first in the auction.
        auction: Each `(seat, call)` so far.
        bid: The highest bid so far, if any.
        bidder: The seat that made it.
        trump: What was named, or `None` until then.
        sitting_out: The bidder's partner under a contract such as nello, and otherwise `None`.
        tricks: The finished tricks. A hand that began from a position has only those since then.
        trick: Each `(seat, tile)` of the trick in progress, the lead first.
        taken: The trick points that each seat has taken itself.
        phase: What the mover is doing: `"bidding"`, `"drawing"` the widow, `"discarding"`, `"naming_trumps"` or
            `"playing"`. At the end it is `"over"`.
        led: The suit led to the trick in progress: a number, `"doubles"`, or the name of the trumps. There is
            none where the tiles that follow have no such name, as in sevens.
        winning: The seat that is winning the trick in progress.
        draws: The widow, if this seat took it.

    Example:
        >>> match = Match.start(Texas42(), seed=1).play("bid 30").play("pass").play("pass").play("pass")
        >>> view = match.play("trump 5").view(SPECTATOR)
        >>> view.phase, view.bid, view.trump
        ('playing', 30, 5)
    """

    game: TrickGame
    leader: int
    auction: tuple[tuple[int, Bid | Pass | Plunge | Splash], ...]
    bid: int | None
    bidder: int | None
    trump: Suit | None
    sitting_out: int | None
    tricks: tuple[Trick, ...]
    trick: tuple[tuple[int, Tile], ...]
    taken: tuple[int, ...]
    phase: TrickPhase = attrs.field()
    led: Suit | None = None
    winning: int | None = None
    draws: tuple[Tile, ...] = ()

    @phase.default
    def _phase_of_42(self) -> TrickPhase:
        """Work the phase out for a view that was made, or sent, without one."""
        if self.to_move is None:
            return "over"
        return "playing" if self.trump is not None else "naming_trumps" if self.to_move == self.bidder else "bidding"
