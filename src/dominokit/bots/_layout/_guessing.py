# dominokit: compiled
"""Guessing at the hidden tiles of a layout hand: a deal is likelier if it explains what the others chose to lay."""

from __future__ import annotations

from itertools import pairwise
from typing import Final, final

from dominokit.bots._layout._ends_policy import EndsPolicy
from dominokit.bots._layout._memory import PlayMemory
from dominokit.bots._layout._policy import LayoutPolicy
from dominokit.bots._policy import chance_of_choice
from dominokit.core._bits import BIT, index_of, indexes_of
from dominokit.core._caches import keep
from dominokit.core._chance import Chance
from dominokit.core._moves import DRAW, Play
from dominokit.hidden._door import Sampler
from dominokit.layout._door import Arm, LayoutPosition, LayoutView, layout_evidence_of

_PLAYS_A_SEAT: Final = 5  # Weighing more leaves too few deals that count.
_MOST_PLAYS: Final = 12


@final
class SeenPlay:
    """A tile that another seat laid, and how likely that was for each hand that it might have held."""

    def __init__(self, policy: EndsPolicy, memory: PlayMemory, arm: Arm, tile: int) -> None:
        self.position: Final = memory.position
        self._policy: Final = policy
        self._memory: Final = memory
        self._arms: Final[list[Arm]] = memory.position.table.distinct_arms()
        self._layable: Final[int] = policy.engine.turns.layable(memory.position)
        self._arm: Final = arm
        self._tile: Final = tile
        self._chances: Final[dict[int, float]] = {}

    def chance(self, hand: int) -> float:
        """Return the chance of this play from a hand."""
        return self._chances.get(hand) or keep(self._chances, hand, self._worked_out_chance(hand))

    def _worked_out_chance(self, hand: int) -> float:
        plays = [(arm, tile) for arm in self._arms for tile in indexes_of(hand & self._layable & arm.tiles)]
        if len(plays) <= 1:
            return 1.0
        self._policy.prepare_from(self._memory, hand)
        merits: list[int] = []
        chosen = 0
        for arm, tile in plays:
            if tile == self._tile and arm.looks_like(self._arm):
                chosen = len(merits)
            merits.append(self._policy.judge(self.position, arm, tile))
        return chance_of_choice(merits, chosen)


@final
class LayoutGuesser:
    """Deals the hidden tiles of one view afresh, after its first tile.

    Its positions share the past of one sampled `position`, so only what is public may be read from their parents.
    """

    def __init__(self, policy: LayoutPolicy, view: LayoutView, position: LayoutPosition, chance: Chance) -> None:
        engine, path = policy.engine, position.path()
        evidence = layout_evidence_of(engine, view)
        choices: list[SeenPlay] = []
        if isinstance(policy, EndsPolicy):
            for before, after in pairwise(path):
                move, was_free = after.move, not engine.turns.opener_is_prescribed(before)
                if isinstance(move, Play) and before.seat != position.seat and was_free:
                    arm = engine.arm_of(before, move)
                    assert arm is not None
                    choices.append(SeenPlay(policy, policy.recall(before).copy(), arm, index_of(move.tile)))
            policy.keep(path[-2] if len(path) > 1 else position)
        self._position: Final = position
        self._chance: Final = chance
        self._sampler: Final[Sampler] = Sampler(evidence.tiles)
        self._choices: Final[list[SeenPlay]] = choices[-min(_PLAYS_A_SEAT * (engine.players - 1), _MOST_PLAYS) :]
        self._drawers: Final[list[int]] = [path[at - 1].seat for at in range(1, len(path)) if path[at].move is DRAW]

    def guess(self) -> tuple[LayoutPosition, float]:
        """Return a position that agrees with the view, and the chance that it would have led to the others' plays."""
        dealt, boneyard = self._sampler.deal(self._chance)
        hands, drawn, likelihood = list(dealt), 0, 1.0
        for choice in self._choices:
            then = choice.position
            drawn = self._draw(hands, boneyard, drawn, then.drawn)
            likelihood *= choice.chance(hands[then.seat] & ~then.played)
        now = self._position
        self._draw(hands, boneyard, drawn, now.drawn)
        return now.with_other_deal(dealt, boneyard, tuple(hands)), likelihood

    def _draw(self, hands: list[int], boneyard: bytes, drawn: int, until: int) -> int:
        for at in range(drawn, until):
            hands[self._drawers[at]] |= BIT[boneyard[at]]
        return until
