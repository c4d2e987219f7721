"""What the other folders may use of `layout`, besides its public names."""

from dominokit.core._bits import NO_TILE
from dominokit.layout._claims import CLAIMING
from dominokit.layout._counting import PLAIN
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._history import ends_and_tips
from dominokit.layout._inference import layout_evidence, layout_evidence_of
from dominokit.layout._keys import Keys
from dominokit.layout._notation import parse_move
from dominokit.layout._position import BLOCKED, DRAWING_FOR_OPENER, MUST_LAY, LayoutPosition, LayoutState
from dominokit.layout._queries import (
    allowed_openers,
    chain_just_ended,
    is_in_chain,
    is_right_claim,
    key_of,
    openers,
    rules_of,
    shows_count,
    spinner_goes_by_cover,
    tiles_that_fit,
)
from dominokit.layout._table import NO_END, Arm, Table
from dominokit.layout._view import End, LayoutView, Placement
