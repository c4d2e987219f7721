"""How a layout branches. Each shape describes itself, and `_table.py` grows any description."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

import attrs

from dominokit.core._options import Span
from dominokit.core._part import Part

ShapeName: TypeAlias = Literal["line", "spinner", "spinners", "cross", "feet", "trains"]
FirstTurn: TypeAlias = Literal["any", "own_train", "chain"]
Doubles: TypeAlias = Literal["cover", "free"]
_Arms = Annotated[int, Span(3, 12)]


class Growth(NamedTuple):
    """What doubles do to a layout."""

    name: ShapeName
    most_ends: int
    arms: int = 2  # the ends that an opening double makes
    cover_arms: bool = False  # they must all be covered first
    spinners: int = 0  # how many doubles, from the first, are spinners
    toes: int = 0  # the ends that a later double adds, which with its own must be covered first
    release: bool = False  # no cover is owed once the number has run out
    owned: int = 0  # how many ends, from the first, belong to the seat with the same number

    def highest_count(self, max_pip: int) -> int:
        """Bound the count by putting the highest doubles at the tips of all the arms."""
        tips = range(max_pip, max_pip - self.most_ends, -1)
        if self.most_ends <= 4 and not self.owned:
            return sum(2 * pip for pip in tips)
        return sum(max(2 * pip, max_pip) for pip in tips)


@attrs.frozen
class Line(Part):
    """Two ends."""

    def _growth(self, players: int, max_pip: int) -> Growth:
        return Growth("line", 2)


@attrs.frozen
class Spinners(Part):
    """A spinner's two tips open as new ends once both its long sides are covered.

    Attributes:
        every: Every double is a spinner, not only the first one laid.
    """

    every: bool = False

    def _growth(self, players: int, max_pip: int) -> Growth:
        spinners = max_pip + 1 if self.every else 1
        return Growth("spinners" if self.every else "spinner", 2 + 2 * spinners, spinners=spinners)


@attrs.frozen
class Cross(Part):
    """All the arms of an opening double must be covered first. Later doubles do not branch.

    Attributes:
        arms: How many ends the opening double makes.
    """

    arms: _Arms = 4

    def _growth(self, players: int, max_pip: int) -> Growth:
        return Growth("cross", self.arms, arms=self.arms, cover_arms=True)


@attrs.frozen
class Feet(Part):
    """A `Cross` in which each later double makes three toes that must be covered first.

    Attributes:
        release: Uncovered toes stop holding up play once every tile with their number is on the table.
        arms: How many ends the opening double makes.
    """

    release: bool = False
    arms: _Arms = 4

    def _growth(self, players: int, max_pip: int) -> Growth:
        most = max(self.arms, 4) + 2 * max_pip
        return Growth("feet", most, arms=self.arms, cover_arms=True, toes=2, release=self.release)


@attrs.frozen
class Trains(Part):
    """A train for each seat and one for all. Passing marks a train, and a double must be covered.

    Attributes:
        first_turn: With `"own_train"` a seat's first turn is on its own train. With `"chain"` it goes on laying
            there until it says `pass`.
        doubles: With `"free"` the move that a double earns need not cover it.
    """

    first_turn: FirstTurn = "any"
    doubles: Doubles = "cover"

    def _growth(self, players: int, max_pip: int) -> Growth:
        return Growth("trains", players + 1, arms=players + 1, owned=players)


Shape: TypeAlias = Line | Spinners | Cross | Feet | Trains
