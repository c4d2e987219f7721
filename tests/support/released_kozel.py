"""A program of an earlier release, with its own parts, which registers a name that is now built in."""

from collections.abc import Iterable, Sequence
from typing import Literal

import attrs

from dominokit import Standing, Tile, register_game
from dominokit.layout import Credit, Ended, Goal, LayoutGame, LayoutRules, Line, Opening, Settlement, UntilPlayable


@attrs.frozen
class FromOneOne(Opening):
    """The lowest double from 1-1 up opens the match, then 0-0, then the heaviest tile. Later the winner leads."""

    def openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        if standing.leader is not None:
            return ()
        blank, *doubles = [tile for tile in tiles if tile.is_double]
        others = sorted((tile for tile in tiles if not tile.is_double), key=lambda tile: (tile.pips, tile.high))
        return [*doubles, blank, *reversed(others)]


@attrs.frozen
class LosersPay(Settlement):
    """Each losing side adds its own pips, and a lone 0-0 counts 25. A side on 0 adds nothing under 13."""

    low_wins = True

    def credit_hand(self, ended: Ended) -> Iterable[Credit]:
        for side in ended.sides:
            hands = [ended.hands[seat] for seat in side]
            pips = sum(25 if hand == (Tile(0, 0),) else sum(tile.pips for tile in hand) for hand in hands)
            if ended.winner not in side and (ended.totals[side[0]] or pips >= 13):
                yield Credit(side[0], pips, "penalty")


@attrs.frozen
class LowestAt(Goal):
    """When a side reaches `limit`, the best total wins."""

    limit: int

    def is_reached(self, scores: tuple[int, ...], hands_played: int) -> bool:
        return max(scores) >= self.limit


@register_game
@attrs.frozen(kw_only=True)
class Kozel(LayoutGame):
    """Go out first, or be charged your pips. Four play in pairs."""

    name = "kozel"

    players: Literal[2, 3, 4] = 2

    def rules(self) -> LayoutRules:
        return LayoutRules(
            players=self.players,
            partners=self.players == 4,
            hand_size=7,
            opening=FromOneOne(),
            shape=Line(),
            drawing=UntilPlayable(),
            settlement=LosersPay(),
            goal=LowestAt(101),
        )
