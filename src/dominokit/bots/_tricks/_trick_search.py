"""The search for games of tricks."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property, lru_cache
from random import Random
from typing import Final

from typing_extensions import override

from dominokit.bots._decision import EngineDecision
from dominokit.bots._outlook import Outlook
from dominokit.bots._policy import LOGIT_SCALE
from dominokit.bots._successive_halving import MoveBudget
from dominokit.bots._tricks._guessing import TrickGuesser
from dominokit.bots._tricks._laying import TrickPolicy
from dominokit.core._caches import keep
from dominokit.core._chance import Chance
from dominokit.core._moves import Bid, Plunge, Splash, TrickMove
from dominokit.core._results import Standing
from dominokit.solving._door import match_outcome
from dominokit.tricks._door import BIDDING, PLAYING, TrickEngine, TrickPosition, TrickView

_BIDS_TRIED: Final = 2
_STEPS_APART: Final = 3  # Bids that are nearer than this mostly come to the same.
_CALL_HANDICAP: Final = 2  # Calls are often close, so it takes more proof to leave the one that looks best.
_OTHER_BID_HANDICAP: Final = 2  # And more again to make any bid but the best-looking.
# Even a call that looks as good starts so far behind, or the choice would be left to luck.
_HEAD_START: Final = 2 * LOGIT_SCALE
_PLAY_HANDICAP: Final = 0.5  # A trick often turns on something that the policy cannot see.
_TILES_TO_LOOK_AHEAD: Final = 3  # With more, a few choices from before the first lead cannot settle the hand.


@lru_cache(maxsize=16)
def _known_extremes(engine: TrickEngine, standing: Standing) -> dict[Hashable, list[Standing]]:
    """Return the cache of `extreme_standings` that the decisions of one hand share, since they are slow to find."""
    return {}


class TrickDecision(EngineDecision[TrickPosition, TrickMove]):
    """Searches any `TrickRules`. A hand is valued by the match, so making or setting the bid comes first."""

    engine: TrickEngine
    view: TrickView
    policy: TrickPolicy

    def __init__(self, engine: TrickEngine, view: TrickView, rng: Random, budget: MoveBudget) -> None:
        super().__init__(engine, view, rng, budget)
        self.policy = TrickPolicy(engine)
        self.scores_tell_all = engine.more_is_better
        self._extremes = _known_extremes(engine, view.standing)

    @override
    def is_match_won(self, state: TrickPosition) -> bool | None:
        outcomes = self._outcomes_at_extremes(state)
        if outcomes is None:
            return super().is_match_won(state)
        return min(outcomes) > 0 or (None if max(outcomes) > 0 else False)

    @override
    def is_won_in_the_open(self, state: TrickPosition) -> bool:
        return True  # A hand is scored by its tricks, which everybody sees.

    @override
    def may_end_match(self) -> bool:
        outcomes = self._outcomes_at_extremes(self.state)
        return outcomes is None or any(outcomes)

    @override
    def is_win_near(self) -> bool:
        if self.state.phase != PLAYING and len(self.view.hand) > _TILES_TO_LOOK_AHEAD:
            return False
        outcomes = self._outcomes_at_extremes(self.state)
        return super().is_win_near() if outcomes is None else max(outcomes) > 0

    @override
    def score_key(self, position: TrickPosition) -> Hashable:
        return self.engine.stakes_key(position)

    def _outcomes_at_extremes(self, position: TrickPosition) -> list[int] | None:
        """For each side, give the seat's `match_outcome` if that side took the rest, where this is known."""
        engine = self.engine
        if position.phase != PLAYING or not engine.more_is_better:
            return None
        key = self.score_key(position)
        ends = self._extremes.get(key) or keep(self._extremes, key, engine.extreme_standings(position))
        return [match_outcome(end.winners, self.seat, engine.sides) for end in ends]

    @cached_property
    @override
    def outlook(self) -> Outlook:
        rules = self.engine.rules
        swing = max(1.1, 4 / 3 * rules.stake(rules.auction.bids[0]))
        return Outlook(self.game, self.seat, swing, target=rules.goal.target)

    @cached_property
    def _guesser(self) -> TrickGuesser:
        return TrickGuesser(self.policy, self.view, self.state, Chance(self.rng))

    @override
    def guess(self) -> tuple[TrickPosition, float]:
        return self._guesser.guess()

    @cached_property
    def _bids(self) -> list[Bid]:
        """The few bids that are worth searching, best-looking first."""
        ladder = self.engine.rules.auction.bids
        bids: list[Bid] = []
        for move in self.shortfalls():
            if isinstance(move, Bid):
                steps = [abs(ladder.index(move.points) - ladder.index(bid.points)) for bid in bids]
                bids += [move] if min(steps, default=_STEPS_APART) >= _STEPS_APART else []
        return bids[:_BIDS_TRIED]

    @override
    def handicap(self, move: TrickMove, shortfall: int) -> float:
        if self.state.phase != BIDDING:
            return _PLAY_HANDICAP * super().handicap(move, shortfall)
        handicap = _CALL_HANDICAP * super().handicap(move, _HEAD_START + (0 if _is_rare(move) else shortfall))
        return _OTHER_BID_HANDICAP * handicap if isinstance(move, Bid) and move != self._bids[0] else handicap

    @override
    def has_hope(self, move: TrickMove, shortfall: int) -> bool:
        if isinstance(move, Bid) and move not in self._bids:
            return False
        return self.state.phase == PLAYING or _is_rare(move) or super().has_hope(move, shortfall)


def _is_rare(move: TrickMove) -> bool:
    """Say whether a move is too rare in self-play for the policy to judge, so that only the search can."""
    return isinstance(move, Plunge | Splash)
