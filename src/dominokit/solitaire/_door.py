"""What the other folders may use of `solitaire`, besides its public names."""

from dominokit.solitaire._engine import SolitaireEngine
from dominokit.solitaire._game import SolitaireGame, SolitaireView
from dominokit.solitaire._row import NOTHING, NUMBERS, REMOVE_OR_CLEAR, SolitairePosition, SolitaireState, match_at
