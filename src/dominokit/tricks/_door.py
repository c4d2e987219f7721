"""What the other folders may use of `tricks`, besides its public names."""

from dominokit.tricks._auction import NO_BID, AuctionState
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._game import TrickGame, obligation
from dominokit.tricks._inference import trick_evidence, trick_evidence_of
from dominokit.tricks._position import BIDDING, DISCARDING, DRAWING, NAMING, OVER, PLAYING, TrickPosition, TrickState
from dominokit.tricks._settling import supposed_points
from dominokit.tricks._suits import (
    FIELD,
    FIELD_BITS,
    Suits,
    lead_of,
    taken_by,
    tiles_in,
    winner_of,
    winning_tile,
    with_tile,
    worth_of,
)
from dominokit.tricks._terms import Terms
from dominokit.tricks._view import Trick, TrickView
