"""Mexican Train."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit import layout
from dominokit.games._options import one_round_a_double


@attrs.frozen(kw_only=True)
class MexicanTrain(layout.LayoutGame):
    """Build your own train, or any that is open to you; the fewest pips left wins.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        hand_size: How many tiles each player is dealt.
        reserve: How many tiles of the boneyard are never drawn.
        rounds: How many hands make a match.
        double_blank: What a left-over 0-0 costs.
        opening: The centre double, one lower each hand, is set out, or is dealt and drawn for. Values: `"descending"`,
            `"dealt"`.
        first_turn: A first turn is one tile on any open train, one on your own train, or a whole chain on your own.
            Values: `"any"`, `"own_train"`, `"chain"`.
        doubles: The extra move after a double must cover it, or is free to go on any open train. Values: `"cover"`,
            `"free"`.

    Example:
        >>> view = Match.start(MexicanTrain(players=3), seed=1).view(0)
        >>> [end.owner for end in view.ends]  # The last is the Mexican train.
        [0, 1, 2, None]
    """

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
