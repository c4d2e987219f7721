"""Mexican Train."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import one_round_a_double


@attrs.frozen(kw_only=True)
class MexicanTrain(layout.LayoutGame):
    """Build your own train, or any that is open to you; the fewest pips left wins."""

    name = "mexican-train"

    players: layout.TwoToEight = 4
    max_pip: layout.MaxPip = 12
    hand_size: layout.HandSize = layout.by_players({5: 12, 6: 12, 7: 11, 8: 11}, otherwise=15)
    reserve: layout.Reserve = 0
    rounds: layout.RoundCount = one_round_a_double()
    double_blank: layout.Points = 0
    opening: Literal["descending", "dealt"] = "descending"
    first_turn: layout.FirstTurn = "any"
    doubles: layout.Doubles = "cover"

    @override
    def rules(self) -> layout.LayoutRules:
        return layout.LayoutRules(
            players=self.players,
            max_pip=self.max_pip,
            hand_size=self.hand_size,
            opening=layout.DealtDouble() if self.opening == "dealt" else layout.DescendingDouble(),
            shape=layout.Trains(self.first_turn, self.doubles),
            drawing=layout.DrawOne(self.reserve),
            settlement=layout.Penalties(self.double_blank),
            goal=layout.Rounds(self.rounds),
        )
