# dominokit: compiled
"""The course of a game of Solitaire."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final, final

from dominokit.core._bits import BIT, indexes_of, nth_tile, tile_count
from dominokit.core._dealing import checked_standing, make_deal, match_over, read_deal
from dominokit.core._deals import Deal
from dominokit.core._moves import DRAW, Clear, Draw, Remove, SolitaireMove
from dominokit.core._refusals import foreign
from dominokit.core._results import Standing
from dominokit.core._seats import Sides
from dominokit.core._shuffle import Dice
from dominokit.core._tiles import TILES, set_size
from dominokit.solitaire._refusals import refusal
from dominokit.solitaire._row import FIRST_TILES, NOTHING, REMOVE_OR_CLEAR, match_at, taken_from
from dominokit.solitaire._rules import SolitaireRules
from dominokit.solitaire._state import Setup, SolitaireState

_DRAW: Final = DRAW
_ONLY_DRAW: Final[tuple[SolitaireMove, ...]] = (DRAW,)
_NEW_MATCH: Final = Standing((0,))


@final
class SolitaireEngine:
    """Plays any `SolitaireRules`."""

    def __init__(self, rules: SolitaireRules) -> None:
        tiles = TILES[: set_size(rules.max_pip)]
        self.rules: Final = rules
        self.maker: Final[Any] = engine_for
        self.max_pip: Final[int] = rules.max_pip
        self.sides: Final[Sides] = ((0,),)
        self.low_wins: Final[bool] = True
        self.must_remove: Final[bool] = rules.must_remove
        self.size: Final[int] = len(tiles)
        self.removes: Final[tuple[SolitaireMove, ...]] = tuple([Remove(tile) for tile in tiles])
        self.clears: Final[tuple[SolitaireMove, ...]] = tuple([Clear(tile) for tile in tiles])
        self._all_moves: Final[tuple[SolitaireMove, ...]] = _ONLY_DRAW + self.removes + self.clears

    def all_moves(self) -> tuple[SolitaireMove, ...]:
        """List draw, the removals and the clearings."""
        return self._all_moves

    def deal(self, seed: object, given: object) -> Deal:
        """Shuffle the stock."""
        standing = _NEW_MATCH if given is None else checked_standing(given, 1, 1)
        stock = Dice(b"deal", seed, standing.hands_played).shuffled(bytes(range(self.size)))
        return make_deal((0,), bytes(stock), 0)

    def start(self, deal: object, given: object) -> SolitaireState:
        """Check a deal and a standing, and turn up the first tiles."""
        standing = _NEW_MATCH if given is None else checked_standing(given, 1, 1)
        if standing.winners is not None:
            raise match_over()
        return self.begin(Setup(self, read_deal(deal, 1, 0, self.max_pip, 0)[1], standing))

    def begin(self, setup: Setup) -> SolitaireState:
        """Make the first state."""
        return _rematched(setup, None, None, setup.stock[:FIRST_TILES], FIRST_TILES, 0, 0, 1)

    def own(self, state: object) -> SolitaireState:
        """Return a state if it was played by these rules."""
        if isinstance(state, SolitaireState) and (
            state._setup.engine is self or state._setup.engine.rules == self.rules
        ):
            return state
        raise foreign(state, "state")

    def mover(self, given: object) -> int:
        """Return the seat to move, or -1."""
        return -1 if self.own(given)._is_over() else 0

    def may_draw(self, turned: int, has_match: bool) -> bool:
        """Say whether the next tile may be turned up."""
        return turned < self.size and not (has_match and self.must_remove)

    def legal_moves(self, given: object) -> tuple[SolitaireMove, ...]:
        """List the legal moves."""
        state = self.own(given)
        draws = self.may_draw(state._turned, state._removable != 0)
        if not state._removable:
            return _ONLY_DRAW if draws else ()
        moves: list[SolitaireMove] = [_DRAW] if draws else []
        for tile in indexes_of(state._removable):
            moves.append(self.removes[tile])
        for tile in indexes_of(state._clearable):
            moves.append(self.clears[tile])
        return tuple(moves)

    def apply(self, given: object, move: Any) -> SolitaireState:
        """Make a move if it is legal."""
        state = self.own(given)
        kind = type(move)
        if kind is Draw:
            if self.may_draw(state._turned, state._removable != 0):
                return self.draw(state)
        elif kind is Remove or kind is Clear:
            tile: int = move.tile._index
            if BIT[tile] & (state._clearable if kind is Clear else state._removable):
                return self.take(state, tile, kind is Clear)
        raise refusal(state, move, self.legal_moves(state))

    def playout(self, given: object, seed: object) -> SolitaireState:
        """Make uniformly random moves to the end of the game."""
        state = self.own(given)
        dice = Dice(b"playout", seed, 0)
        while not state._is_over():
            removes, clears = tile_count(state._removable), tile_count(state._clearable)
            choices = removes + clears + int(self.may_draw(state._turned, removes > 0))
            choice: int = dice.below(choices) if choices > 1 else 0
            if choice < removes:
                state = self.take(state, nth_tile(state._removable, choice), False)
            elif choice < removes + clears:
                state = self.take(state, nth_tile(state._clearable, choice - removes), True)
            else:
                state = self.draw(state)
        return state

    def draw(self, state: SolitaireState) -> SolitaireState:
        """Turn up the next tile. This trusts its caller."""
        setup, turned = state._setup, state._turned
        row = state._row + setup.stock[turned : turned + 1]
        return _rematched(setup, state, _DRAW, row, turned + 1, state._removable, state._clearable, len(row) - 1)

    def take(self, state: SolitaireState, tile: int, clear: bool) -> SolitaireState:
        """Remove a tile, or clear it with its neighbours. This trusts its caller."""
        before = state._row
        at = before.index(tile)
        gone = BIT[before[at - 1]] | BIT[tile] | BIT[before[at + 1]] if clear else BIT[tile]
        move = self.clears[tile] if clear else self.removes[tile]
        removable, clearable = state._removable & ~gone, state._clearable & ~gone
        row = taken_from(before, at, clear)
        return _rematched(state._setup, state, move, row, state._turned, removable, clearable, at - 1 if clear else at)


def _rematched(
    setup: Setup,
    parent: SolitaireState | None,
    move: object,
    row: bytes,
    turned: int,
    removable: int,
    clearable: int,
    join: int,
) -> SolitaireState:
    """Make a state, looking again only at the two tiles that are new neighbours: `join` and the one before."""
    for at in range(max(join - 1, 0), min(join + 1, len(row))):
        bit, match = BIT[row[at]], match_at(row, at)
        removable = removable & ~bit if match == NOTHING else removable | bit
        clearable = clearable | bit if match == REMOVE_OR_CLEAR else clearable & ~bit
    return SolitaireState(setup, parent, move, row, turned, removable, clearable)


_shared: Final[Any] = lru_cache(maxsize=64)(SolitaireEngine)


def engine_for(rules: SolitaireRules) -> SolitaireEngine:
    """Return an engine for the rules. Equal rules share one, so rebuilding a game is cheap."""
    engine: SolitaireEngine = _shared(rules)
    return engine
