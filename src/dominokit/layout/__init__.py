"""The parts from which every game that matches ends is built, ours and yours.

A game is a `LayoutGame` whose `rules` picks an opening, a shape, a way of drawing, points in play,
a settlement and a goal.
"""

from dominokit.layout._drawing import DrawOne, NoDrawing, UntilPlayable
from dominokit.layout._game import LayoutGame
from dominokit.layout._goals import Rounds, Target
from dominokit.layout._openings import AnyTile, DescendingDouble, HighestDouble
from dominokit.layout._rules import LayoutRules
from dominokit.layout._scoring import Fives, FivesAndThreesCount, Laid, MatchingEnds, NoPoints, Scoring
from dominokit.layout._settlement import Award, FixedBonus, NoAward, Penalties, Settlement
from dominokit.layout._shapes import Cross, Feet, Line, Spinners, Trains

__all__ = [
    "AnyTile",
    "Award",
    "Cross",
    "DescendingDouble",
    "DrawOne",
    "Feet",
    "Fives",
    "FivesAndThreesCount",
    "FixedBonus",
    "HighestDouble",
    "Laid",
    "LayoutGame",
    "LayoutRules",
    "Line",
    "MatchingEnds",
    "NoAward",
    "NoDrawing",
    "NoPoints",
    "Penalties",
    "Rounds",
    "Scoring",
    "Settlement",
    "Spinners",
    "Target",
    "Trains",
    "UntilPlayable",
]
