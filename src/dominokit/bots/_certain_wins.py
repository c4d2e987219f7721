"""Finding the moves that win the match whatever is hidden and whatever the other seats do.

A move is tried on many sampled deals at once. The seat's later moves must be the same in all the deals that it could
not tell apart by then, and every move of every other seat is tried against it, a partner's included. So a certain
win within reach is always found. One that fails on only a rare deal can pass for certain, which its margin allows for.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from random import Random
from typing import Final, Generic, NamedTuple, Protocol, TypeVar

from dominokit.bots._successive_halving import Estimate, MoveBudget

S = TypeVar("S")
M = TypeVar("M")

_FIRST_DEALS: Final = (1, 6)  # Nearly every move fails on the first few, so the rest are seldom sampled.
_FEWEST_DEALS: Final = 60
_MOST_DEALS: Final = 400
_RULE_OF_THREE: Final = 3  # What was never seen in n trials has a chance below 3/n, with 95% confidence.
_REPEATS_TO_HAVE_ALL: Final = 12  # Once each deal has come up so often on average, no other is taken to exist.


class _Reach(NamedTuple):
    later_choices: int  # of the seat's own, after the move in question. Forced moves do not count.
    states_a_deal: int  # that may be searched for one move
    most_deals: int


_SEARCHING: Final = _Reach(later_choices=2, states_a_deal=400, most_deals=_MOST_DEALS)
_GLANCING: Final = _Reach(later_choices=1, states_a_deal=40, most_deals=12)  # for a bot that simulates nothing


class _Decision(Protocol[S, M]):
    """What a `WinFinder` asks of a `Decision`."""

    seat: int
    state: S
    budget: MoveBudget

    def sample(self, rng: Random) -> S: ...
    def check_time_to_sample(self) -> None: ...
    def key_of(self, state: S) -> Hashable: ...
    def after(self, state: S, move: M) -> S: ...
    def turn(self, state: S) -> tuple[int, tuple[M, ...]]: ...
    def is_match_won(self, state: S) -> bool | None: ...
    def is_won_in_the_open(self, state: S) -> bool: ...


class WinFinder(Generic[S, M]):
    """Looks for the certain wins of one decision. It samples by itself, so the bot's own luck is not used up."""

    def __init__(self, decision: _Decision[S, M]) -> None:
        self._decision = decision
        self._rng: Random | None = None
        self._deals: dict[Hashable, S] = {}
        self._sampled = 1
        self._most_deals = int(min(max(decision.budget.iterations, _FEWEST_DEALS), _MOST_DEALS))
        self._reach = _SEARCHING if decision.budget.iterations > 1 else _GLANCING
        self._states_left = 0

    def is_only_one_deal(self) -> bool:
        """Say whether everything that matters is known to the seat."""
        return all(len(self._sample(count)) == 1 for count in range(2, 2 * _REPEATS_TO_HAVE_ALL))

    def at_once(self, moves: Sequence[M]) -> Iterator[Estimate[M]]:
        """Yield the moves that win the match by themselves."""
        decision = self._decision
        for move in moves:
            after = decision.after(decision.state, move)
            if decision.is_match_won(after):
                if decision.is_won_in_the_open(after):
                    yield Estimate(move, 1.0, 0.0)
                elif all(decision.is_match_won(decision.after(deal, move)) for deal in self._sample(self._most_deals)):
                    yield self._rated(move)

    def by_force(self, moves: Sequence[M]) -> Iterator[Estimate[M]]:
        """Yield the moves after which the seat can win the match with a few more choices."""
        counts = (*_FIRST_DEALS, min(self._most_deals, self._reach.most_deals))
        for move in moves:
            if all(self._wins_on(self._sample(count), move) for count in counts):
                yield self._rated(move)

    def _rated(self, move: M) -> Estimate[M]:
        has_all = len(self._deals) * _REPEATS_TO_HAVE_ALL <= self._sampled
        return Estimate(move, 1.0, 0.0 if has_all else _RULE_OF_THREE / self._sampled)

    def _sample(self, count: int) -> list[S]:
        """List up to so many different deals, after sampling as many."""
        decision = self._decision
        if self._rng is None:  # Most decisions never get this far.
            self._rng = Random(0)
            self._deals[decision.key_of(decision.state)] = decision.state
        while self._sampled < count:
            decision.check_time_to_sample()
            deal = decision.sample(self._rng)
            self._deals.setdefault(decision.key_of(deal), deal)
            self._sampled += 1
        return list(self._deals.values())[:count]

    def _wins_on(self, deals: list[S], move: M) -> bool:
        self._states_left = self._reach.states_a_deal * len(deals)
        return self._wins_after(deals, move, self._reach.later_choices)

    def _wins_after(self, states: list[S], move: M, choices: int) -> bool:
        """Say whether the seat wins from all these states after a move, with at most so many more choices."""
        decision = self._decision
        self._states_left -= len(states)
        if self._states_left < 0:
            return False
        decision.budget.seconds_left()
        own_turns: dict[tuple[M, ...], list[S]] = {}
        others_moves: dict[M, list[S]] = {}
        for state in states:
            after = decision.after(state, move)
            is_won = decision.is_match_won(after)
            if is_won is False:
                return False
            if is_won is None:
                seat, moves = decision.turn(after)
                if seat == decision.seat:
                    own_turns.setdefault(moves, []).append(after)
                else:
                    for each in moves:
                        others_moves.setdefault(each, []).append(after)
        for moves, alike in own_turns.items():
            left = choices - (len(moves) > 1)
            if left < 0 or not any(self._wins_after(alike, each, left) for each in moves):
                return False
        return all(self._wins_after(alike, each, choices) for each, alike in others_moves.items())
