"""How a layout branches."""

from typing import Annotated, Literal, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._options import Span, clash
from dominokit.core._part import Part
from dominokit.layout.parts._part import LayoutPart

SpinnerRule: TypeAlias = Literal["first_laid", "first_covered"]
"""Which double is the spinner: the first to be laid, or the first to have both long sides covered."""
FirstTurn: TypeAlias = Literal["any", "own_train", "chain"]
"""What a seat may do in its first turn at `Trains`: anything, one tile on its own train, or a chain there."""
Doubles: TypeAlias = Literal["cover", "free"]
"""Whether the extra move that a double earns at `Trains` must cover it, or is free."""
_Arms = Annotated[int, Span(3, 12)]


@attrs.frozen(kw_only=True)
class LaidDouble:
    """A double that is being laid, as `Shape.branching` sees it.

    Attributes:
        pip: Its number.
        is_opening: It is the first tile on the table.
        earlier: How many doubles are on the table already.

    Example:
        >>> Spinners().branching(LaidDouble(pip=5, is_opening=False, earlier=1)) == Branch()
        True
    """

    pip: int
    is_opening: bool
    earlier: int


@attrs.frozen
class Branch(Part):
    """What a double does to the layout. `Branch()` carries the line on.

    Attributes:
        new_ends: How many ends it adds to those that a plain tile would leave.
        must_cover: Its open ends must all be covered before anything else is laid.
        opens: The new ends open `"at_once"`; or, as a spinner's tips, `"when_covered"` on both long sides; or
            `"if_first_covered"`, which is the same unless the layout has branched by then.

    Example:
        >>> Feet().branching(LaidDouble(pip=5, is_opening=False, earlier=1))
        Branch(new_ends=2, must_cover=True, opens='at_once')
    """

    new_ends: Annotated[int, Span(0, 10)] = 0
    must_cover: bool = False
    opens: Literal["at_once", "when_covered", "if_first_covered"] = "at_once"


@attrs.frozen
class TrainRules(Part):
    """How turns go at a table of trains, as `Shape.train_rules` gives it.

    Attributes:
        first_turn: As in `Trains`.
        doubles: As in `Trains`.

    Example:
        >>> Trains(first_turn="chain").train_rules()
        TrainRules(first_turn='chain', doubles='cover')
    """

    first_turn: FirstTurn = "any"
    doubles: Doubles = "cover"


class Shape(LayoutPart):
    """The base of the parts that shape the layout. Subclass it, as a frozen attrs class, and define `branching`.

    Example:
        >>> @attrs.frozen
        ... class HighDoublesFork(Shape):
        ...     def branching(self, double):
        ...         return Branch(new_ends=1, must_cover=True) if double.pip >= 4 else Branch()
    """

    __slots__ = ()

    def branching(self, double: LaidDouble) -> Branch:
        """Say what a double does. All the spinners of one shape must have the same `Branch`."""
        return Branch()

    def releases_dead_ends(self) -> bool:
        """Say whether an end needs no cover once every tile that fits it is on the table."""
        return False

    def train_rules(self) -> TrainRules | None:
        """Return the rules of the trains, if each seat has one. Then no double branches."""
        return None


@attrs.frozen
class Line(Shape):
    """Two ends.

    Example:
        >>> Line().branching(LaidDouble(pip=6, is_opening=True, earlier=0)).new_ends
        0
    """


@attrs.frozen
class Spinners(Shape):
    """A spinner's two tips open as new ends once both its long sides are covered.

    Attributes:
        every: Every double is a spinner, not only the first one laid.
        first_covered: The one spinner is the first double to have both long sides covered.

    Example:
        >>> Spinners().branching(LaidDouble(pip=6, is_opening=True, earlier=0))
        Branch(new_ends=2, must_cover=False, opens='when_covered')
    """

    every: bool = False
    first_covered: bool = attrs.field(default=False, kw_only=True)

    @override
    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if self.every and self.first_covered:
            raise clash("first_covered picks one spinner, so it cannot go with every=True", "every", "first_covered")

    @override
    def branching(self, double: LaidDouble) -> Branch:
        if self.first_covered:
            return Branch(2, opens="if_first_covered")
        return Branch(2, opens="when_covered") if self.every or not double.earlier else Branch()


@attrs.frozen
class Cross(Shape):
    """All the arms of an opening double must be covered first. Later doubles do not branch.

    Attributes:
        arms: How many ends the opening double makes.

    Example:
        >>> Cross(arms=8).branching(LaidDouble(pip=9, is_opening=True, earlier=0)).new_ends
        6
    """

    arms: _Arms = 4

    @override
    def branching(self, double: LaidDouble) -> Branch:
        return Branch(self.arms - 2, must_cover=True) if double.is_opening else Branch()


@attrs.frozen
class Feet(Shape):
    """A `Cross` in which each later double makes three toes that must be covered first.

    Attributes:
        release: Uncovered toes stop holding up play once every tile with their number is on the table.
        arms: How many ends the opening double makes.

    Example:
        >>> Chickenfoot(dead_foot="release").rules().shape
        Feet(release=True, arms=4)
    """

    release: bool = False
    arms: _Arms = 4

    @override
    def branching(self, double: LaidDouble) -> Branch:
        return Branch(self.arms - 2 if double.is_opening else 2, must_cover=True)

    @override
    def releases_dead_ends(self) -> bool:
        return self.release


@attrs.frozen
class Trains(Shape):
    """A train for each seat and one for all. Passing marks a train, and a double must be covered.

    Attributes:
        first_turn: With `"own_train"` a seat's first turn is on its own train. With `"chain"` it goes on laying
            there until it says `pass`.
        doubles: With `"free"` the move that a double earns need not cover it.

    Example:
        >>> make_game("mexican-train-classic").rules().shape
        Trains(first_turn='chain', doubles='free')
    """

    first_turn: FirstTurn = "any"
    doubles: Doubles = "cover"

    @override
    def train_rules(self) -> TrainRules:
        return TrainRules(self.first_turn, self.doubles)
