"""A game's shuffle as one chance event after another, with the same odds as `game.deal`."""

from __future__ import annotations

from math import comb
from typing import Any

from dominokit.adapters._bounds import EngineGame
from dominokit.core._bits import tiles_of
from dominokit.core._deals import Deal
from dominokit.core._results import Standing
from dominokit.core._tiles import Tile
from dominokit.layout._engine import engine_for
from dominokit.layout._game import LayoutGame
from dominokit.tricks._game import TrickGame
from dominokit.tricks._suits import ALWAYS_DEALT


class Dealer:
    """Deals each hand in turn, then any tiles that start face up, and then draws lots for the lead if need be.

    An outcome is a tile's index in `game.tiles`, or the number of tiles plus the seat that wins the lot.
    The boneyard is not ordered here: each draw is a chance event of its own.
    """

    def __init__(self, game: EngineGame, standing: Standing | None = None) -> None:
        self.game, self.standing = game, standing or Standing((0,) * game.players)
        self.tiles = game.tiles
        example = game.deal(0, self.standing)
        self._hand_size = len(example.hands[0])
        self._stock = sorted(tile._index for part in (*example.hands, example.boneyard or ()) for tile in part)
        left = game.view(game.start(example, self.standing), 0).boneyard_size  # type: ignore[arg-type]
        self.face_up = len(example.boneyard or ()) - left
        self._size = game.players * self._hand_size + self.face_up
        self._needs_double, self._never_asleep, self._by_lot = False, set[int](), False
        if isinstance(game, LayoutGame):
            engine = engine_for(game.rules())
            self._by_lot = not engine.tiles_decide(self.standing)
            self._needs_double = engine.needs_double and not self._by_lot
        elif isinstance(game, TrickGame):
            self._by_lot = game.options["first_bidder"] == "rotate"
            self._never_asleep = {tile._index for tile in tiles_of(ALWAYS_DEALT)}
        self.events = self._size + self._by_lot

    def __reduce__(self) -> tuple[Any, ...]:
        return Dealer, (self.game, self.standing)

    def __deepcopy__(self, memo: object) -> Dealer:
        return self

    def odds(self, dealt: tuple[int, ...]) -> list[tuple[int, float]]:
        """List what may come next, with its probability."""
        places = self._size - len(dealt)
        if not places:
            return [(len(self.tiles) + seat, 1 / self.game.players) for seat in range(self.game.players)]
        left = self._left(dealt)
        weights = self._weights(dealt, left, places)
        total = sum(weights)
        return [(tile, weight / total) for tile, weight in zip(left, weights, strict=True) if weight]

    def _left(self, dealt: tuple[int, ...]) -> list[int]:
        gone = set(dealt)
        return [tile for tile in self._stock if tile not in gone]

    def _weights(self, dealt: tuple[int, ...], left: list[int], places: int) -> list[int]:
        """Weigh each tile by the number of allowed deals in which it comes next."""
        if self._needs_double and not any(self.tiles[tile].is_double for tile in dealt):
            plain = sum(not self.tiles[tile].is_double for tile in left)
            any_way, no_double = comb(len(left) - 1, places - 1), comb(max(plain - 1, 0), places - 1)
            return [any_way if self.tiles[tile].is_double else any_way - no_double for tile in left]
        owed = len(self._never_asleep.intersection(left))
        spare = len(left) - owed
        return [max(spare, 1) if tile in self._never_asleep else places - owed for tile in left]

    def deal_of(self, dealt: tuple[int, ...]) -> Deal:
        """Return the deal that a full run of outcomes makes. The rest of its boneyard is in ascending order."""
        size, players = self._hand_size, self.game.players
        tiles = [self.tiles[tile] for tile in (*dealt[: self._size], *self._left(dealt))]
        hands = [tiles[seat * size : (seat + 1) * size] for seat in range(players)]
        return Deal(hands, tiles[players * size :], dealt[-1] - len(self.tiles) if self._by_lot else None)

    def outcomes_of(self, deal: Deal) -> tuple[int, ...]:
        """Return a run of outcomes that makes a deal."""
        tiles: list[Tile] = [tile for part in (*deal.hands, deal.boneyard or ()) for tile in part]
        lot = [len(self.tiles) + (deal.leader or 0)] if self._by_lot else []
        return (*[tile._index for tile in tiles[: self._size]], *lot)

    def describe(self, outcome: int) -> str:
        """Put an outcome in words."""
        seat = outcome - len(self.tiles)
        return f"tile {self.tiles[outcome]}" if seat < 0 else f"seat {seat} leads"
