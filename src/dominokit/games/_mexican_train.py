"""Mexican Train."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit.games._options import one_round_a_double
from dominokit.layout import (
    DealtDouble,
    DescendingDouble,
    Doubles,
    DrawOne,
    FirstTurn,
    HandSize,
    LayoutGame,
    LayoutRules,
    MaxPip,
    Penalties,
    Points,
    Reserve,
    RoundCount,
    Rounds,
    Trains,
    TwoToEight,
    by_players,
)


@attrs.frozen(kw_only=True)
class MexicanTrain(LayoutGame):
    """Build your own train, or any that is open to you; the fewest pips left wins."""

    name = "mexican-train"

    players: TwoToEight = 4
    max_pip: MaxPip = 12
    hand_size: HandSize = by_players({5: 12, 6: 12, 7: 11, 8: 11}, otherwise=15)
    reserve: Reserve = 0
    rounds: RoundCount = one_round_a_double()
    double_blank: Points = 0
    opening: Literal["descending", "dealt"] = "descending"
    first_turn: FirstTurn = "any"
    doubles: Doubles = "cover"

    @override
    def rules(self) -> LayoutRules:
        return LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            opening=DealtDouble() if self.opening == "dealt" else DescendingDouble(),
            shape=Trains(self.first_turn, self.doubles),
            drawing=DrawOne(self.reserve),
            settlement=Penalties(self.double_blank),
            goal=Rounds(self.rounds),
        )
