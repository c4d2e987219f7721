"""What an arena found, whether or not it ran to its end, and how sure that is."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, nan, sqrt
from typing import Any, Final

import attrs

from dominokit.core._errors import DominoError
from dominokit.match._door import Match


@attrs.frozen
class ArenaOutcome:
    """One finished match of an arena. Its tuples are in the order of the bots.

    Attributes:
        number: Which match it was, from 0.
        seed: Its `Match` seed. Matches with the same seed have the same deals.
        sides: The index in `game.sides` at which each bot sat. For a field it is the lowest.
        scores: Each bot's final score. For a field it is the best.
        wins: 1 for the winner and 0 for the others. Each of `k` sides that share the win has `1 / k`.

    Example:
        >>> result = arena(Block(target=10), [GreedyBot(), RandomBot(seed=1)], matches=4)
        >>> [outcome.sides for outcome in result.outcomes]
        [(0, 1), (1, 0), (0, 1), (1, 0)]
    """

    number: int
    seed: int
    sides: tuple[int, ...]
    scores: tuple[int, ...]
    wins: tuple[float, ...]


@attrs.frozen(repr=False)
class ArenaResult:
    """The finished matches of an arena. Its figures are in the order of the bots, and `str` is a table of them.

    Attributes:
        names: What each bot is called.
        outcomes: The matches, in order of number.
        field_size: How many sides the last bot took, which is more than 1 if it was a field.

    Example:
        >>> result = arena(Block(target=10), [GreedyBot(), RandomBot(seed=1)], matches=4)
        >>> low, high = result.intervals[0]
        >>> low <= result.win_rates[0] <= high
        True
    """

    names: tuple[str, ...] = attrs.field(eq=False)
    outcomes: tuple[ArenaOutcome, ...]
    field_size: int = 1

    @property
    def matches(self) -> int:
        """How many matches were finished."""
        return len(self.outcomes)

    @property
    def shared(self) -> int:
        """In how many of them different bots shared the win."""
        return sum(any(0 < win < 1 for win in outcome.wins) for outcome in self.outcomes)

    @property
    def wins(self) -> tuple[float, ...]:
        """Each bot's wins. A shared win is split evenly between its winners."""
        return tuple(fsum(outcome.wins[bot] for outcome in self.outcomes) for bot in range(len(self.names)))

    @property
    def win_rates(self) -> tuple[float, ...]:
        """Each bot's wins divided by the matches, or NaN if none was finished."""
        return tuple(wins / self.matches if self.matches else nan for wins in self.wins)

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """The `(low, high)` 95% interval of each win rate, allowing for matches that had the same deals."""
        groups: dict[int, list[tuple[float, ...]]] = {}
        for outcome in self.outcomes:
            groups.setdefault(outcome.seed, []).append(outcome.wins)
        return tuple(
            interval([[wins[bot] for wins in group] for group in groups.values()]) for bot in range(len(self.names))
        )

    def __str__(self) -> str:
        if not self.outcomes:
            return "No match was finished."
        width = max(map(len, ("Bot", *self.names)))
        lines = [f"{'Bot':{width}}  {'Wins':>9}  Win rate  95% interval"]
        for name, wins, rate, (low, high) in zip(self.names, self.wins, self.win_rates, self.intervals, strict=True):
            count = f"{wins:,.{1 if self.shared else 0}f}"
            lines.append(f"{name:{width}}  {count:>9}  {rate:8.1%}  {low:.1%} to {high:.1%}")
        if self.shared:
            lines.append(f"Shared wins: {self.shared:,} of {self.matches:,}, each split evenly between its winners.")
        if self.field_size > 1:
            even = 1 / (self.field_size + 1)
            lines.append(f"{self.names[-1]} took {self.field_size} sides, so {even:.1%} is even for {self.names[0]}.")
        return "\n".join(lines)

    def __repr__(self) -> str:
        rates = ", ".join(f"{name} {rate:.1%}" for name, rate in zip(self.names, self.win_rates, strict=True))
        return f"<ArenaResult after match {self.matches:,}: {rates}>" if self.outcomes else "<ArenaResult of no match>"


class ArenaError(DominoError):
    """A bot raised or chose an illegal move, a match made no progress, or the executor failed. The arena stopped there.

    Its `message` says what went wrong, and a bot's traceback is in its notes.

    Attributes:
        result: The matches that were finished.
        bot: The index of the bot at fault, or `None` if no one bot was.
        match: The match as it stood, or `None` if the executor failed. For a bot's fault,
            `match.view(match.to_move)` is what the bot was given, and `match.save(path)` writes the record.

    Example:
        >>> try:
        ...     arena(Block(), [GreedyBot(), lambda view: "7-7"], matches=2)
        ... except ArenaError as error:
        ...     print(error.bot, error.result.matches)
        1 0
    """

    def __init__(self, message: str, result: ArenaResult, bot: int | None = None, match: Match | None = None) -> None:
        super().__init__(message, code="arena_stopped", bot=bot)
        self.result = result
        self.bot = bot
        self.match = match

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self), self.result), vars(self)


class ArenaInterrupted(KeyboardInterrupt):
    """Ctrl-C during an arena.

    Attributes:
        result: The matches that were finished.

    Example:
        >>> try:
        ...     result = arena(Block(target=10), [GreedyBot(), GreedyBot()], matches=2)
        ... except ArenaInterrupted as stop:
        ...     result = stop.result
    """

    def __init__(self, result: ArenaResult) -> None:
        super().__init__(result)
        self.result = result

    def __str__(self) -> str:
        return f"the arena was stopped, with these results:\n{self.result}"


_Z: Final = 1.959963984540054
# A few groups can agree by luck, so an interval narrows as though this many more had shown no link at all.
_CAUTION: Final = 10


def interval(groups: Sequence[Sequence[float]]) -> tuple[float, float]:
    """Return Wilson's interval, for as many independent matches as these are worth.

    Each group holds one bot's share of the win in each match that was played from one seed.
    """
    matches = sum(map(len, groups))
    if not matches:
        return 0.0, 1.0
    rate = fsum(map(fsum, groups)) / matches
    pull = _Z**2 * _design_effect(groups, matches, rate) / matches
    centre = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return (centre - reach if rate > 0 else 0.0), (centre + reach if rate < 1 else 1.0)


def _design_effect(groups: Sequence[Sequence[float]], matches: int, rate: float) -> float:
    """Compare the spread between groups with that of independent matches, each won or lost outright."""
    if not 0 < rate < 1:
        return matches / len(groups)  # The matches of every group agreed, so each group counts as one.
    spread = fsum((fsum(group) - rate * len(group)) ** 2 for group in groups)
    seen = spread / (matches * rate * (1 - rate))
    return max(seen, (seen * len(groups) + _CAUTION) / (len(groups) + _CAUTION))
