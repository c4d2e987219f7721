"""Solitaire."""

from typing import Literal

import attrs
from typing_extensions import override

from dominokit.core._engine import engine_for
from dominokit.core._options import MaxPip
from dominokit.solitaire._door import SolitaireEngine, SolitaireGame

_WINNING_LENGTHS = {"at_most_one": (0, 1), "exactly_one": (1,), "none_left": (0,)}


@attrs.frozen(kw_only=True)
class Solitaire(SolitaireGame):
    """Turn the set into a row, and take tiles away until one is left.

    Attributes:
        players: How many play.
        max_pip: The highest number in the set: 6 is double-six.
        goal: How many tiles may be left in a win. Values: `"at_most_one"`, `"exactly_one"`, `"none_left"`.
        must_remove: A match must be taken before the next tile is turned.

    Example:
        >>> len(Match.start(Solitaire(), seed=1).view(0).row)
        3
    """

    name = "solitaire"

    players: Literal[1] = 1
    max_pip: MaxPip = 6
    goal: Literal["at_most_one", "exactly_one", "none_left"] = "at_most_one"
    must_remove: bool = True

    @override
    def _build_engine(self) -> SolitaireEngine:
        return engine_for(SolitaireEngine, (self.max_pip, _WINNING_LENGTHS[self.goal], self.must_remove))
