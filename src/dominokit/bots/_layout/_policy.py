# dominokit: compiled
"""What the policies of layout games share: the scale of a game, and choosing among its moves."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, final

from typing_extensions import override

from dominokit.bots._layout._scoring_plays import ScoringPlays
from dominokit.bots._policy import CERTAIN, LOGIT_SCALE, RULED_OUT, FeatureSum, Policy
from dominokit.core._bits import BIT, DOUBLES, index_of, indexes_of, lowest_tile, total_of
from dominokit.core._moves import LayoutMove, Play, Waive
from dominokit.core._native import i64
from dominokit.core._seats import NOBODY
from dominokit.layout._door import NO_TILE, PLAIN, Arm, LayoutEngine, LayoutPosition, Table

_MISSED_CLAIM: Final = 8 * LOGIT_SCALE


@final
class GameScale:
    """The size of things in one game, so that the same weights serve many.

    Attributes:
        stake: The points that usually change hands at the settlement.
        scoring: What can be scored in play.
        table: Which of the fitted weights suit the game.
        ways_to_lay: By tile, each number that it goes on, with the number that it then shows.
        costs: What each tile costs if it is left, in 256ths of the heaviest.
    """

    def __init__(self, engine: LayoutEngine) -> None:
        rules, sides = engine.rules, engine.side_count

        def spread(left: int) -> int:
            points = engine.settler.settle([0] + [left * engine.players // sides] * (sides - 1), 0)
            return max(max(points) - min(points), 1)

        stake, scoring = spread(2 * rules.max_pip), ScoringPlays(engine)
        self.stake: Final[int] = stake
        self.scoring: Final[ScoringPlays] = scoring
        self.table: Final[str] = _kind_of_table(engine, scoring.score > 0, spread(8 * rules.max_pip) == stake)
        self.fitting: Final[list[int]] = engine.builder.fitting
        self.ways_to_lay: Final[list[list[tuple[int, int]]]] = [[] for _ in range(engine.builder.size)]
        for pip in range(rules.max_pip + 1):
            arm = engine.builder.arm(0, pip, PLAIN)
            for way in (arm, *arm.turned):
                for tile in indexes_of(way.tiles):
                    self.ways_to_lay[tile].append((pip, way.outer[tile]))
        self.tiles: Final[int] = engine.builder.tiles
        self.doubles: Final[int] = engine.builder.tiles & DOUBLES
        heaviest = 2 * max(rules.max_pip, 1)
        self.costs: Final[list[int]] = [CERTAIN * min(cost, 8 * heaviest) // heaviest for cost in engine.settler.costs]

    def cost_of(self, tiles: int) -> i64:
        """Add up the `costs` of some tiles."""
        return total_of(self.costs, tiles)


def _kind_of_table(engine: LayoutEngine, scores_in_play: bool, has_flat_award: bool) -> str:
    """Name the fitted weights that suit some rules best."""
    builder, is_duel, partners = engine.builder, engine.players == 2, engine.rules.partners
    if builder.growth.owned:
        return "trains_duel" if is_duel else "trains_crowd"
    if scores_in_play:
        if has_flat_award:
            return "flat_scoring"
        if is_duel:
            return "scoring" if builder.is_line else "spinners"
        return "passes_score" if partners and engine.scorer.watches else "scoring_crowd"
    if builder.locks:
        return "locks"
    if builder.growth.toes:
        return "feet" if is_duel else "feet_crowd"
    if not builder.is_line:
        return "arms_duel" if is_duel else "arms_crowd"
    if is_duel:
        return "drawing_duel" if engine.turns.drawable else "duel"
    if engine.terms.limit:
        return "penalty_partners" if partners else "penalty_crowd"
    return "partners" if partners else "crowd"


@lru_cache(maxsize=16)
def scale_of(engine: LayoutEngine) -> GameScale:
    """Return a game's scale."""
    return GameScale(engine)


class LayoutPolicy(Policy[LayoutPosition, LayoutMove]):
    """What all layout games share. It claims rightly, and draws or passes only when it must."""

    def __init__(self, engine: LayoutEngine, features: str) -> None:
        super().__init__(engine)
        scale = scale_of(engine)
        self.engine: Final = engine
        self.scale: Final[GameScale] = scale
        self.features: Final[FeatureSum] = FeatureSum(features, scale.table)
        self._alike_ends: Final[bool] = not engine.builder.growth.owned

    def prepare(self, position: LayoutPosition, hand: int) -> None:
        """Get ready to judge the mover's plays from this hand."""
        raise NotImplementedError

    def judge(self, position: LayoutPosition, arm: Arm, tile: int) -> i64:
        """Return the merit of a play from that hand."""
        raise NotImplementedError

    @override
    def merits(self, position: LayoutPosition, moves: tuple[LayoutMove, ...]) -> list[int]:
        if not position.playable:
            best = self._call(position)
            return [0 if move == best else -_MISSED_CLAIM if isinstance(move, Waive) else RULED_OUT for move in moves]
        self.prepare(position, position.held(position.seat))
        return [self._merit(position, move) if isinstance(move, Play) else RULED_OUT for move in moves]

    def _merit(self, position: LayoutPosition, play: Play) -> int:
        arm = self.engine.arm_of(position, play)
        assert arm is not None
        return self.judge(position, arm, index_of(play.tile))

    def _call(self, position: LayoutPosition) -> LayoutMove:
        calls = self.engine.distinct_calls(position)
        return calls[-1] if self.engine.low_wins else calls[0]

    def is_tried(self, table: Table, arm: Arm) -> bool:
        """Say whether an open arm needs judging. Of those that look the same one is enough, unless they are trains."""
        return not self._alike_ends or not table.is_repeat(arm)

    @override
    def advance(self, position: LayoutPosition) -> LayoutPosition | None:
        playable = position.playable
        if not playable:
            return None if position.seat == NOBODY else self.engine.call(position, self._call(position))
        table = position.table
        best_arm, best_tile = table.open[0], NO_TILE
        best: i64 = RULED_OUT
        for arm in table.open:
            tiles = playable & arm.tiles
            if not tiles or not self.is_tried(table, arm):
                continue
            while tiles:
                tile = lowest_tile(tiles)
                tiles ^= BIT[tile]
                if best_tile == NO_TILE:
                    best_arm, best_tile = arm, tile
                    continue
                if best == RULED_OUT:  # Only now is it known that there is a choice.
                    self.prepare(position, position.held(position.seat))
                    best = self.judge(position, best_arm, best_tile)
                merit = self.judge(position, arm, tile)
                if merit > best:
                    best, best_arm, best_tile = merit, arm, tile
        return self.engine.turns.lay(position, best_arm, best_tile)
