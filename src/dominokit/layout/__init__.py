"""The parts from which every game that matches ends is built, ours and yours.

A game is a `LayoutGame` whose `rules` picks an opening, a way of matching, a shape, a way of drawing, points in play,
a settlement and a goal.
"""

from dominokit.core._options import Span
from dominokit.core._part import Credit
from dominokit.layout._game import LayoutGame
from dominokit.layout._rules import LayoutRules
from dominokit.layout.parts._drawing import DrawAtWill, DrawOne, NoDrawing, UntilPlayable
from dominokit.layout.parts._goal import Goal, Rounds, SixLove, Target
from dominokit.layout.parts._matching import AddUp, Alike
from dominokit.layout.parts._opening import AnyTile, DealtDouble, DescendingDouble, HighestDouble, LowestDouble, Opening
from dominokit.layout.parts._scoring import (
    Fives,
    FivesAndThreesCount,
    Laid,
    MatchingEnds,
    NoPoints,
    PassBonus,
    Scoring,
    Turn,
)
from dominokit.layout.parts._settlement import (
    Award,
    AwardKind,
    BonusAward,
    Ended,
    FixedBonus,
    NoAward,
    Penalties,
    Settlement,
    Stake,
)
from dominokit.layout.parts._shape import Cross, Feet, Line, Spinners, Trains

__all__ = [
    "AddUp",
    "Alike",
    "AnyTile",
    "Award",
    "AwardKind",
    "BonusAward",
    "Credit",
    "Cross",
    "DealtDouble",
    "DescendingDouble",
    "DrawAtWill",
    "DrawOne",
    "Ended",
    "Feet",
    "Fives",
    "FivesAndThreesCount",
    "FixedBonus",
    "Goal",
    "HighestDouble",
    "Laid",
    "LayoutGame",
    "LayoutRules",
    "Line",
    "LowestDouble",
    "MatchingEnds",
    "NoAward",
    "NoDrawing",
    "NoPoints",
    "Opening",
    "PassBonus",
    "Penalties",
    "Rounds",
    "Scoring",
    "Settlement",
    "SixLove",
    "Span",
    "Spinners",
    "Stake",
    "Target",
    "Trains",
    "Turn",
    "UntilPlayable",
]
