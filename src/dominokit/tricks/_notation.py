"""Reading a typed move as one game of tricks does."""

from collections.abc import Sequence

from dominokit.core._errors import InvalidNotation
from dominokit.core._moves import AnyMove, TrickMove
from dominokit.core._refusals import with_choices
from dominokit.core.text._notation import Expecting, PlayOn, read_move
from dominokit.core.text._wording import phrase
from dominokit.tricks._engine import TrickEngine
from dominokit.tricks._position import BIDDING, DISCARDING, NAMING, TrickPosition

_USUAL_MARK = 42
EXPECTING: dict[int, Expecting] = {BIDDING: "bid", DISCARDING: "discard", NAMING: "trump"}


def read_trick_move(engine: TrickEngine, position: TrickPosition, text: str, legal: Sequence[TrickMove]) -> AnyMove:
    """Read a move, legal or not, with the game's own contracts and size of a mark."""
    rules = engine.rules
    words = [contract.name for contract in rules.contracts if isinstance(contract.name, str)]
    mark = rules.all_points if rules.stakes.in_marks else _USUAL_MARK
    move = read_move(text, EXPECTING.get(position.phase, "tile"), legal, contracts=words, mark=mark)
    if isinstance(move, PlayOn):
        message = with_choices(phrase("{game} has no ends, so name the tile alone", game=rules.title), legal)
        raise InvalidNotation(message, code="no_ends", legal_moves=legal)
    return move
