"""A match's run of hands, kept small: of a finished hand there remain its deal, its moves and its result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

import attrs

from dominokit.core._bits import index_of, tiles_at
from dominokit.core._deals import Deal
from dominokit.core._moves import AnyMove
from dominokit.core._results import HandResult, Standing
from dominokit.core._tiles import Tile
from dominokit.match._positions import Position, moment_in

_GAP: Final = b"\xff"  # No tile has this index.


def _packed(groups: Iterable[Iterable[Tile]]) -> bytes:
    return b"".join([bytes([index_of(tile) for tile in tiles]) + _GAP for tiles in groups])


def _unpacked(data: bytes) -> tuple[tuple[Tile, ...], ...]:
    return tuple([tiles_at(group) for group in data.split(_GAP)[:-1]])


@lru_cache(maxsize=1 << 14)
def _shared(move: AnyMove) -> AnyMove:
    """Return one object for all equal moves, however many of them callers make."""
    return move


@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Hand:
    """How a hand began, and all that came before it.

    Attributes:
        ply: The match's ply at the deal.
        standing: The match before the hand.
        position: Where it was taken up, if it was not dealt.
    """

    ply: int
    standing: Standing
    _tiles: bytes  # the boneyard, and each seat's tiles
    _has_boneyard: bool
    _leader: int | None
    _before: _Finished | None
    position: Position | None = None

    @staticmethod
    def dealt(deal: Deal, standing: Standing, ply: int = 0, before: _Finished | None = None) -> Hand:
        """Begin a hand, by default the first."""
        tiles = _packed([deal.boneyard or (), *deal.hands])
        return Hand(ply, standing, tiles, deal.boneyard is not None, deal.leader, before)

    @staticmethod
    def at_position(position: Position) -> Hand:
        """Begin the first hand at a position in which every tile is known."""
        moment = moment_in(position)
        deal = Deal([filter(None, hand) for hand in moment.hands], filter(None, moment.boneyard), moment.leader)
        return attrs.evolve(Hand.dealt(deal, moment.standing), position=position)

    def followed_by(self, moves: tuple[object, ...], result: HandResult, deal: Deal) -> Hand:
        """Finish this hand, and begin the next."""
        moves = tuple([_shared(move) if isinstance(move, AnyMove) else move for move in moves])
        finished = _Finished(self, moves, result.ending, result.winners, result.points, _packed(result.remaining))
        return Hand.dealt(deal, result.standing, self.ply + len(moves) + 1, finished)

    @property
    def deal(self) -> Deal:
        """The deal as it was given, or the tiles as they lay at the `position`."""
        boneyard, *hands = _unpacked(self._tiles)
        return Deal(hands, boneyard if self._has_boneyard else None, self._leader)

    def earlier(self, ply: int) -> list[tuple[Hand, tuple[object, ...]]]:
        """List the finished hands that reach as far as this ply, in order, each with its moves."""
        return [(past.hand, past.moves) for past, _ in self._back_to(ply)][::-1]

    def earlier_results(self) -> tuple[HandResult, ...]:
        """List the results of the finished hands, in order."""
        return tuple(
            HandResult(past.ending, past.winners, past.points, _unpacked(past.remaining), after)
            for past, after in self._back_to(0)
        )[::-1]

    def _back_to(self, ply: int) -> Iterator[tuple[_Finished, Standing]]:
        hand = self
        while hand._before is not None and hand.ply > ply:
            yield hand._before, hand.standing
            hand = hand._before.hand


@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class Comment:
    """A remark on the move that was made at a ply. It links to the one before, so adding one copies nothing."""

    ply: int
    text: str
    earlier: Comment | None


def comments_before(last: Comment | None, ply: int) -> Comment | None:
    """Drop the comments on the moves from a ply on."""
    while last is not None and last.ply >= ply:
        last = last.earlier
    return last


def comments_by_ply(last: Comment | None) -> dict[int, str]:
    """Gather a comment and all the earlier ones."""
    found = {}
    while last is not None:
        found[last.ply], last = last.text, last.earlier
    return found


@attrs.frozen(eq=False, repr=False, weakref_slot=False)
class _Finished:
    hand: Hand
    moves: tuple[object, ...]
    ending: str
    winners: tuple[int, ...]
    points: tuple[int, ...]
    remaining: bytes
