# dominokit: compiled
"""The course of a game of Solitaire."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any, Final, final

from typing_extensions import override

from dominokit.core._bits import BIT, index_of, indexes_of, nth_tile, set_mask, tile_count
from dominokit.core._dealing import DealPlan
from dominokit.core._engine import Engine, Setup
from dominokit.core._errors import IllegalMove
from dominokit.core._moments import PLAYED, Field, Moment
from dominokit.core._moves import DRAW, Clear, Draw, Remove, SolitaireMove
from dominokit.core._refusals import hand_over, not_a_move, openly, with_choices
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import NOBODY
from dominokit.core._shuffle import SeededStream
from dominokit.solitaire import _moments
from dominokit.solitaire._row import FIRST_TILES, SolitairePosition, SolitaireState, why_not

_DRAW: Final = DRAW
_ONLY_DRAW: Final[tuple[SolitaireMove, ...]] = (DRAW,)


@final
class SolitaireEngine(Engine[SolitairePosition, SolitaireMove]):
    """Plays Solitaire with any set.

    Attributes:
        winning_lengths: The numbers of tiles left that win.
        must_remove: A match must be taken before another tile is turned up.
    """

    def __init__(self, rules: tuple[int, tuple[int, ...], bool]) -> None:
        max_pip, winning_lengths, must_remove = rules
        super().__init__(rules, set_mask(max_pip), ((0,),), low_wins=True)
        self.winning_lengths: Final = winning_lengths
        self.must_remove: Final = must_remove
        self.size: Final[int] = len(self.tiles)
        self.removes: Final[tuple[SolitaireMove, ...]] = tuple([Remove(tile) for tile in self.tiles])
        self.clears: Final[tuple[SolitaireMove, ...]] = tuple([Clear(tile) for tile in self.tiles])
        self._plan: Final[DealPlan] = DealPlan(set_mask(max_pip), 1, 0)
        self._all_moves: Final[tuple[SolitaireMove, ...]] = _ONLY_DRAW + self.removes + self.clears

    @override
    def all_moves(self) -> tuple[SolitaireMove, ...]:
        return self._all_moves

    @override
    def plan(self, standing: Standing) -> DealPlan:
        return self._plan

    @override
    def is_finished(self, standing: Standing) -> bool:
        return False

    @override
    def begin(self, hands: tuple[int, ...], boneyard: bytes, leader: int, standing: Standing) -> SolitairePosition:
        return _first_position(Setup(self, hands, boneyard, leader, standing), boneyard[:FIRST_TILES], FIRST_TILES)

    @override
    def moment_fields(self) -> tuple[Field[Any], ...]:
        return _moments.ROW, PLAYED

    @override
    def moment_of(self, position: SolitairePosition) -> Moment:
        return _moments.moment_of(position)

    @override
    def checked_moment(self, moment: Moment) -> Moment:
        return _moments.checked_moment(moment)

    @override
    def begin_at(self, moment: Moment, hands: tuple[int, ...], boneyard: bytes) -> SolitairePosition:
        return _first_position(Setup(self, hands, boneyard, 0, moment.standing, moment), _moments.row_in(moment), 0)

    @override
    def state_of(self, position: SolitairePosition) -> SolitaireState:
        return SolitaireState(position)

    @override
    def mover(self, position: SolitairePosition) -> int:
        return NOBODY if position.is_over() else 0

    def may_draw(self, position: SolitairePosition) -> bool:
        """Say whether the next tile may be turned up."""
        return position.turned < len(position.setup.boneyard) and not (self.must_remove and position.removable != 0)

    @override
    def legal_moves(self, position: SolitairePosition) -> tuple[SolitaireMove, ...]:
        draws = self.may_draw(position)
        if not position.removable:
            return _ONLY_DRAW if draws else ()
        moves: list[SolitaireMove] = [_DRAW] if draws else []
        for tile in indexes_of(position.removable):
            moves.append(self.removes[tile])
        for tile in indexes_of(position.clearable):
            moves.append(self.clears[tile])
        return tuple(moves)

    @override
    def apply(self, position: SolitairePosition, move: object) -> SolitairePosition:
        if type(move) is Draw:
            if self.may_draw(position):
                return self.draw(position)
        elif type(move) is Remove or type(move) is Clear:
            tile, clear = index_of(move.tile), type(move) is Clear
            if BIT[tile] & (position.clearable if clear else position.removable):
                return self.take(position, tile, clear)
        raise self.refusal(position, move)

    def refusal(self, position: SolitairePosition, move: object) -> IllegalMove:
        """Explain a move that is not legal."""
        legal = self.legal_moves(position)
        if not legal:
            return hand_over(move)
        if not (type(move) is Draw or type(move) is Remove or type(move) is Clear):
            return not_a_move(move, legal)
        reason, why, details = why_not(position, move)
        return openly(with_choices(why, legal), move, reason, legal_moves=legal, **details)

    @override
    def playout(self, position: SolitairePosition, seed: object) -> SolitairePosition:
        stream = SeededStream(b"playout", seed, 0)
        while not position.is_over():
            removes, clears = tile_count(position.removable), tile_count(position.clearable)
            moves = removes + clears + int(self.may_draw(position))
            choice: int = stream.below(moves) if moves > 1 else 0
            if choice < removes:
                position = self.take(position, nth_tile(position.removable, choice), False)
            elif choice < removes + clears:
                position = self.take(position, nth_tile(position.clearable, choice - removes), True)
            else:
                position = self.draw(position)
        return position

    def draw(self, position: SolitairePosition) -> SolitairePosition:
        """Turn up the next tile. This trusts its caller."""
        setup, turned = position.setup, position.turned
        row = position.row + setup.boneyard[turned : turned + 1]
        after = SolitairePosition(setup, position, _DRAW, row, turned + 1)
        after.find_matches(len(row) - 2, len(row) - 1)
        return after

    def take(self, position: SolitairePosition, tile: int, clear: bool) -> SolitairePosition:
        """Remove a tile, or clear it with its neighbours. This trusts its caller."""
        row = position.row
        at = row.index(tile)
        start, stop = (at - 1, at + 2) if clear else (at, at + 1)
        move = self.clears[tile] if clear else self.removes[tile]
        after = SolitairePosition(position.setup, position, move, row[:start] + row[stop:], position.turned)
        kept = ~(BIT[row[start]] | BIT[tile] | BIT[row[stop - 1]])
        after.removable &= kept
        after.clearable &= kept
        after.find_matches(start - 1, start + 1)
        return after

    @override
    def score(self, position: SolitairePosition) -> tuple[int, ...]:
        return (len(position.row) if position.is_over() else 0,)

    @override
    def result(self, position: SolitairePosition, points: tuple[int, ...]) -> HandResult:
        before, winners = position.setup.standing, (0,) if len(position.row) in self.winning_lengths else ()
        after = Standing(totals(before, points), before.hands_played + 1, None, winners, memory=before.memory)
        return HandResult("played", winners, points, ((),), after)

    @override
    def position_key(self, position: SolitairePosition) -> Hashable:
        return position.row, position.stock(), position.setup.standing

    @override
    def view_key(self, position: SolitairePosition, seat: int) -> Hashable:
        parent = position.parent
        rows = [position.row]  # Each tells which move made it.
        while parent is not None:
            rows.append(parent.row)
            parent = parent.parent
        return tuple(rows), position.setup.start_seen_by(seat), seat, position.setup.standing

    @override
    def longest_hand(self) -> int:
        return 2 * self.size

    @override
    def payoff_range(self) -> tuple[int, int]:
        return -self.size, 0


def _first_position(setup: Setup, row: bytes, turned: int) -> SolitairePosition:
    first = SolitairePosition(setup, None, None, row, turned)
    first.find_matches(0, len(row))
    return first
