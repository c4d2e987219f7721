"""A program of an earlier release, which registers a game under a name that is now built in."""

from typing import Literal

import attrs

from dominokit import register_game
from dominokit.layout import Award, Cross, HighestDouble, LayoutGame, LayoutRules, NoDrawing, Target


@register_game  # so that make_game("sebastopol") works, and records of it load
@attrs.frozen(kw_only=True)
class Sebastopol(LayoutGame):
    """Four players share the whole set, and play on the four arms of the 6-6."""

    name = "sebastopol"

    players: Literal[4] = 4
    target: int = 100

    def rules(self) -> LayoutRules:
        return LayoutRules(
            players=self.players,
            hand_size=7,
            opening=HighestDouble(),  # every tile is dealt, so this is always the 6-6
            shape=Cross(),  # its four sides are covered first, and later doubles do not branch
            drawing=NoDrawing(),
            settlement=Award("difference"),
            goal=Target(self.target),
        )
