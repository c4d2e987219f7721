"""Chickenfoot."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit.games._options import one_round_a_double
from dominokit.layout import (
    DealtDouble,
    DescendingDouble,
    DrawOne,
    Feet,
    HandSize,
    HighestDouble,
    LayoutGame,
    LayoutRules,
    MaxPip,
    Penalties,
    Points,
    Reserve,
    RoundCount,
    Rounds,
    TwoToEight,
)

_OPENINGS = {"highest_double": HighestDouble(redeal=True), "descending": DescendingDouble(), "dealt": DealtDouble()}


@attrs.frozen(kw_only=True)
class Chickenfoot(LayoutGame):
    """Every double makes a foot that must be filled; the fewest pips left wins."""

    name = "chickenfoot"

    players: TwoToEight = 2
    max_pip: MaxPip = 6
    hand_size: HandSize = 5
    reserve: Reserve = 0
    rounds: RoundCount = one_round_a_double()
    double_blank: Points = 0
    opening: Literal["highest_double", "descending", "dealt"] = "highest_double"
    dead_foot: Literal["blocks", "release"] = "blocks"
    arms: Literal[4, 6] = 4

    @override
    def rules(self) -> LayoutRules:
        return LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            opening=_OPENINGS[self.opening],
            shape=Feet(release=self.dead_foot == "release", arms=self.arms),
            drawing=DrawOne(self.reserve),
            settlement=Penalties(self.double_blank),
            goal=Rounds(self.rounds),
        )
