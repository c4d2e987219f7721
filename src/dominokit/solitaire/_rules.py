"""The rules of one game of Solitaire."""

from typing import Literal

import attrs

Goal = Literal["at_most_one", "exactly_one", "none_left"]

_WINNING_ROWS = {"at_most_one": (0, 1), "exactly_one": (1,), "none_left": (0,)}


@attrs.frozen(kw_only=True)
class SolitaireRules:
    """The options of `Solitaire`."""

    max_pip: int
    goal: Goal
    must_remove: bool

    def wins(self, left: int) -> bool:
        """Say whether a game that ends with this many tiles is won."""
        return left in _WINNING_ROWS[self.goal]
