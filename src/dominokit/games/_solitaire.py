"""Solitaire."""

from typing import Literal

import attrs

from dominokit.core._options import MaxPip
from dominokit.solitaire._game import SolitaireGame
from dominokit.solitaire._rules import Goal


@attrs.frozen(kw_only=True)
class Solitaire(SolitaireGame):
    """Turn the set into a row, and take tiles away until one is left."""

    name = "solitaire"

    players: Literal[1] = 1
    max_pip: MaxPip = 6
    goal: Goal = "at_most_one"
    must_remove: bool = True
