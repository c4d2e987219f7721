# dominokit: compiled
"""Guessing at the hidden tiles of a layout hand: a deal is likelier if it explains what the others chose to lay."""

from __future__ import annotations

from typing import Final, final

from dominokit.bots._layout._ends import EndsPolicy
from dominokit.bots._layout._memory import Memory
from dominokit.bots._layout._plays import LayoutPolicy
from dominokit.bots._policy import MOST_HANDS, chance_of_choice
from dominokit.core._bits import BIT, indexes_of
from dominokit.core._engine import Setup
from dominokit.core._moves import DRAW, Play
from dominokit.core.sampling._chance import Chance
from dominokit.layout._inference import Evidence, choose_deal, evidence_of
from dominokit.layout._state import LayoutState
from dominokit.layout._table import Arm
from dominokit.layout._view import LayoutView

_PLAYS_A_SEAT: Final = 5  # Weighing more leaves too few deals that count.
_MOST_PLAYS: Final = 12


@final
class Choice:
    """A tile that another seat laid, and how likely that was for each hand that it might have held."""

    def __init__(self, policy: EndsPolicy, memory: Memory, arm: Arm, tile: int) -> None:
        self.state: Final = memory.state
        self._policy: Final = policy
        self._memory: Final = memory
        self._arms: Final[list[Arm]] = memory.state._table.distinct_arms()
        self._arm: Final = arm
        self._tile: Final = tile
        self._chances: Final[dict[int, float]] = {}

    def chance(self, hand: int) -> float:
        """Return the chance of this play from a hand."""
        chance = self._chances.get(hand, 0.0)
        if chance == 0.0:
            policy, made, chosen = self._policy, self._arm, 0
            plays = [(arm, tile) for arm in self._arms for tile in indexes_of(hand & arm.tiles)]
            chance = 1.0
            if len(plays) > 1:
                policy.sit_with(self._memory, hand)
                merits: list[int] = []
                for arm, tile in plays:
                    if tile == self._tile and arm.looks_like(made):
                        chosen = len(merits)
                    merits.append(policy.judge(self.state, arm, tile))
                chance = chance_of_choice(merits, chosen)
            if len(self._chances) < MOST_HANDS:
                self._chances[hand] = chance
        return chance


@final
class LayoutReader:
    """Deals the hidden tiles of one view afresh, after its first tile.

    Its states share the past of one sampled `state`, so only what is public may be read from their parents.
    """

    def __init__(self, policy: LayoutPolicy, view: LayoutView, state: LayoutState, chance: Chance) -> None:
        engine, path = policy.engine, state._path()
        evidence = evidence_of(engine, view)
        choices: list[Choice] = []
        if isinstance(policy, EndsPolicy):
            is_bound = evidence.plan.opener_mask != 0
            for at in range(len(path) - 1):
                before, move = path[at], path[at + 1]._move
                if isinstance(move, Play) and before._seat != state._seat and (before._played or not is_bound):
                    arm = engine.arm_of(before, move)
                    assert arm is not None
                    choices.append(Choice(policy, policy.recall(before).copy(), arm, move.tile._index))
            policy.keep(path[-2] if len(path) > 1 else state)
        self._state: Final = state
        self._chance: Final = chance
        self._evidence: Final[Evidence] = evidence
        self._wanted: Final[int] = evidence.wanted()
        self._choices: Final[list[Choice]] = choices[-min(_PLAYS_A_SEAT * (engine.players - 1), _MOST_PLAYS) :]
        self._drawers: Final[list[int]] = [path[at - 1]._seat for at in range(1, len(path)) if path[at]._move is DRAW]

    def guess(self) -> tuple[LayoutState, float]:
        """Return a state that agrees with the view, and the chance that it would have led to the others' plays."""
        dealt, boneyard = choose_deal(self._evidence, self._wanted, self._chance)
        hands, drawn, likelihood = list(dealt), 0, 1.0
        for choice in self._choices:
            then = choice.state
            drawn = self._draw(hands, boneyard, drawn, then._drawn)
            likelihood *= choice.chance(hands[then._seat] & ~then._played)
        now = self._state
        self._draw(hands, boneyard, drawn, now._drawn)
        setup = Setup(now._setup.engine, dealt, boneyard, now._setup.leader, now._setup.standing)
        state = LayoutState(
            setup,
            now._parent,
            now._move,
            now._table,
            now._played,
            tuple(hands),
            now._drawn,
            now._points,
            now._seat,
            now._phase,
            now._playable,
        )
        return state, likelihood

    def _draw(self, hands: list[int], boneyard: bytes, drawn: int, until: int) -> int:
        for at in range(drawn, until):
            hands[self._drawers[at]] |= BIT[boneyard[at]]
        return until
