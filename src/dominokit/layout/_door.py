"""What the other folders may use of `layout`, besides its public names."""

from dominokit.layout._claims import CLAIMING
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._history import ends_and_tips
from dominokit.layout._inference import Evidence, choose_deal, evidence_of
from dominokit.layout._keys import Keys
from dominokit.layout._notation import parse_move
from dominokit.layout._position import BLOCKED, DRAWING_FOR_OPENER, MAY_PASS, MUST_LAY, LayoutPosition, LayoutState
from dominokit.layout._rules import BlockTie, BlockWinner, RedealDoubles
from dominokit.layout._table import ENDS_MATCH, Arm, Table
from dominokit.layout._view import End, LayoutView, Placement
from dominokit.layout.parts._drawing import Drawing
from dominokit.layout.parts._goal import Finish
from dominokit.layout.parts._opening import NextLeader
from dominokit.layout.parts._settlement import Rounding
from dominokit.layout.parts._shape import Doubles, FirstTurn

__all__ = [
    "BLOCKED",
    "CLAIMING",
    "DRAWING_FOR_OPENER",
    "ENDS_MATCH",
    "MAY_PASS",
    "MUST_LAY",
    "Arm",
    "BlockTie",
    "BlockWinner",
    "Doubles",
    "Drawing",
    "End",
    "Evidence",
    "Finish",
    "FirstTurn",
    "Keys",
    "LayoutEngine",
    "LayoutPosition",
    "LayoutState",
    "LayoutView",
    "NextLeader",
    "Placement",
    "RedealDoubles",
    "Rounding",
    "Table",
    "choose_deal",
    "ends_and_tips",
    "evidence_of",
    "parse_move",
]
