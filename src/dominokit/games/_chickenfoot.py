"""Chickenfoot."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import one_round_a_double

_OPENINGS = {
    "highest_double": layout.HighestDouble(redeal=True),
    "descending": layout.DescendingDouble(),
    "dealt": layout.DealtDouble(),
}


@attrs.frozen(kw_only=True)
class Chickenfoot(layout.LayoutGame):
    """Every double makes a foot that must be filled; the fewest pips left wins.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        reserve: How many tiles of the boneyard are never drawn.
        rounds: How many hands make a match.
        double_blank: What a left-over 0-0 costs.
        opening: What opens a hand: the highest double dealt; a centre double, one lower each hand; or that double dealt
            with the rest and drawn for. Values: `"highest_double"`, `"descending"`, `"dealt"`.
        dead_foot: A foot that can never be filled blocks the hand, or releases play. Values: `"blocks"`, `"release"`.
        arms: How many ends the opening double makes.

    Example:
        >>> deal = Deal.parse(["6-6 2-1", "6-2 3-1"])
        >>> match = Match.start(Chickenfoot(hand_size=2), deal=deal).play("6-6")
        >>> match.view(0).ends[3].must_cover  # All four arms must be covered first.
        True
    """

    name = "chickenfoot"

    players: layout.TwoToEight = 2
    max_pip: layout.MaxPip = 6
    hand_size: layout.HandSize = 5
    reserve: layout.Reserve = 0
    rounds: layout.RoundCount = one_round_a_double()
    double_blank: layout.Points = 0
    opening: Literal["highest_double", "descending", "dealt"] = "highest_double"
    dead_foot: Literal["blocks", "release"] = "blocks"
    arms: Literal[4, 6] = 4

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            opening=_OPENINGS[self.opening],
            shape=layout.Feet(release=self.dead_foot == "release", arms=self.arms),
            drawing=layout.DrawOne(self.reserve),
            settlement=layout.Penalties(self.double_blank),
            goal=layout.Rounds(self.rounds),
        )
