"""Streak, a house game with its own opening, settlement and goal, which share a memory. Run it to watch bots play."""

from collections.abc import Iterable

import attrs

from dominokit import Standing, register_game
from dominokit.bots import GreedyBot, play_match
from dominokit.layout import (
    Award,
    Credit,
    Ended,
    LayoutGame,
    LayoutRules,
    Line,
    MemoryEntries,
    Opening,
    Outcome,
    Target,
    TwoToFour,
    UntilPlayable,
    recall,
)


def streaks(standing: Standing) -> tuple[int, ...]:
    """Return how many hands in a row each seat has won."""
    return recall(standing, "streaks", (0,) * len(standing.scores))


@attrs.frozen
class TrailerLeads(Opening):
    """The seat with the lowest total leads any tile."""

    def leader_from(self, outcome: Outcome) -> int | None:
        return outcome.totals.index(min(outcome.totals))


@attrs.frozen
class StreakAward(Award):
    """The winner also scores 10 for each hand in a row that it had won already."""

    def credit_hand(self, ended: Ended) -> Iterable[Credit]:
        yield from super().credit_hand(ended)
        if ended.winner is not None:
            yield Credit(ended.winner, 10 * streaks(ended.standing)[ended.winner], "streak")

    def memory_after(self, outcome: Outcome) -> MemoryEntries:
        before = streaks(outcome.standing)
        return {"streaks": tuple(run + 1 if seat == outcome.winner else 0 for seat, run in enumerate(before))}


@attrs.frozen
class TargetOrThree(Target):
    """Three hands in a row win the match too."""

    def winners_at(
        self, standing: Standing, sides: tuple[tuple[int, ...], ...], low_wins: bool
    ) -> tuple[int, ...] | None:
        on_three = tuple(seat for seat, run in enumerate(streaks(standing)) if run >= 3)
        return on_three or super().winners_at(standing, sides, low_wins)


@register_game
@attrs.frozen(kw_only=True)
class Streak(LayoutGame):
    """Go out first, and keep doing it."""

    name = "streak"

    players: TwoToFour = 3

    def rules(self) -> LayoutRules:
        return LayoutRules(
            players=self.players,
            hand_size=5,
            opening=TrailerLeads(),
            shape=Line(),
            drawing=UntilPlayable(),
            settlement=StreakAward("opponents"),
            goal=TargetOrThree(150),
        )


if __name__ == "__main__":
    match = play_match(Streak(), [GreedyBot()] * 3, seed=7)
    print(f"{len(match.results)} hands, scores {match.scores}, winners {match.winners}")
