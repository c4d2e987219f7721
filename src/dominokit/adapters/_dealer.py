"""A game's shuffle as one chance event after another, with the same odds as `game.deal`."""

from __future__ import annotations

from dominokit.adapters._shared import required_engine
from dominokit.core._bits import DOUBLES, bit_of, index_of, mask_of, tiles_of
from dominokit.core._deals import Deal
from dominokit.core._protocol import Game
from dominokit.core._results import Standing
from dominokit.core._tiles import Tile


class ChanceDealer:
    """Deals each hand in turn, then any tiles that start face up, and then draws lots for the lead if need be.

    An outcome is a tile's index in `game.tiles`, or the number of tiles plus the seat that wins the lot.
    The boneyard is not ordered here: each draw is a chance event of its own.
    """

    def __init__(self, game: Game, standing: Standing | None = None) -> None:
        self.game, self.standing = game, standing or Standing((0,) * game.players)
        self.tiles = game.tiles
        self.outcome_of = {tile: outcome for outcome, tile in enumerate(self.tiles)}
        self._plan = required_engine(game, "OpenSpiel").plan(self.standing)
        example = game.deal(0, self.standing)
        self.face_up = len(example.boneyard or ()) - game.view(game.start(example, self.standing), 0).boneyard_size
        self._in_hands = game.players * self._plan.hand_size
        self._size: int = self._in_hands + self.face_up

    def __reduce__(self) -> tuple[object, ...]:
        return ChanceDealer, (self.game, self.standing)

    def __deepcopy__(self, memo: object) -> ChanceDealer:
        return self

    def is_complete(self, dealt: tuple[int, ...]) -> bool:
        """Say whether a run of outcomes makes a whole deal."""
        return len(dealt) >= self._size and len(dealt) == self._size + self._needs_lot(dealt)

    def _needs_lot(self, dealt: tuple[int, ...]) -> bool:
        held = mask_of(self.tiles[outcome] for outcome in dealt[: self._in_hands])
        return self.game.players > 1 and self._plan.goes_by_lot(held)

    def odds(self, dealt: tuple[int, ...]) -> list[tuple[int, float]]:
        """List what may come next, with its probability."""
        if len(dealt) == self._size:
            return [(len(self.tiles) + seat, 1 / self.game.players) for seat in range(self.game.players)]
        plan, left = self._plan, self._left(dealt)
        order = [index_of(self.tiles[outcome]) for outcome in dealt]
        # A tile's weight is the number of deals in which it comes next, which is the same for tiles of one kind.
        kinds = [
            tuple(bool(bit_of(tile) & mask) for mask in (DOUBLES, plan.opener_mask, plan.always_dealt)) for tile in left
        ]
        ways = {
            kind: plan.completions([*order, index_of(tile)]) if len(order) < self._in_hands else 1
            for kind, tile in dict(zip(kinds, left, strict=True)).items()
        }
        total = sum(ways[kind] for kind in kinds)
        return [
            (self.outcome_of[tile], ways[kind] / total) for tile, kind in zip(left, kinds, strict=True) if ways[kind]
        ]

    def _left(self, dealt: tuple[int, ...]) -> tuple[Tile, ...]:
        return tiles_of(self._plan.stock & ~mask_of(self.tiles[outcome] for outcome in dealt[: self._size]))

    def deal_of(self, dealt: tuple[int, ...]) -> Deal:
        """Return the deal that a full run of outcomes makes. The rest of its boneyard is in ascending order."""
        size, players = self._plan.hand_size, self.game.players
        tiles = [*(self.tiles[outcome] for outcome in dealt[: self._size]), *self._left(dealt)]
        hands = [tiles[seat * size : (seat + 1) * size] for seat in range(players)]
        return Deal(hands, tiles[players * size :], dealt[-1] - len(self.tiles) if len(dealt) > self._size else None)

    def outcomes_of(self, deal: Deal) -> tuple[int, ...]:
        """Return a run of outcomes that makes a deal."""
        tiles = [tile for part in (*deal.hands, deal.boneyard or ()) for tile in part]
        dealt = tuple(self.outcome_of[tile] for tile in tiles[: self._size])
        return (*dealt, len(self.tiles) + (deal.leader or 0)) if self._needs_lot(dealt) else dealt

    def describe(self, outcome: int) -> str:
        """Put an outcome in words."""
        seat = outcome - len(self.tiles)
        return f"tile {self.tiles[outcome]}" if seat < 0 else f"seat {seat} leads"
