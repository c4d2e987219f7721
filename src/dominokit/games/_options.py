"""The options that several games share, and the parts that their values stand for."""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias

import attrs

from dominokit import layout
from dominokit.core._options import clash

OpeningName: TypeAlias = Literal["any", "highest_double", "first_double", "lowest_double"]
DrawingName: TypeAlias = Literal["until_playable", "one", "at_will"]

OPENINGS: Final[dict[OpeningName, layout.Opening]] = {
    "any": layout.AnyTile(),
    "highest_double": layout.HighestDouble(),
    "first_double": layout.HighestDouble(next_leader="winner"),
    "lowest_double": layout.LowestDouble(),
}
DRAWINGS: Final[dict[DrawingName, Callable[[int], layout.Drawing]]] = {  # Each takes the reserve.
    "until_playable": layout.UntilPlayable,
    "one": layout.DrawOne,
    "at_will": layout.DrawAtWill,
}


def shape_named(spinner: bool, rule: layout.SpinnerRule) -> layout.Shape:
    """Return the part that the `spinner` and `spinner_rule` options stand for."""
    if rule == "first_covered" and not spinner:
        raise clash("spinner_rule='first_covered' needs a spinner; set spinner=True", "spinner_rule", "spinner")
    return layout.Spinners(first_covered=rule == "first_covered") if spinner else layout.Line()


def by_scoring(targets: dict[str, int], otherwise: int) -> int:
    """Default to a number that depends on how hands are scored."""
    return attrs.Factory(lambda game: targets.get(game.scoring, otherwise), takes_self=True)


def one_round_a_double() -> int:
    """Default to as many hands as the set has doubles."""
    return attrs.Factory(lambda game: int(game.max_pip) + 1, takes_self=True)
