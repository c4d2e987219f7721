"""What the other folders may use of `hidden`."""

from dominokit.hidden._carried import PossibleTiles
from dominokit.hidden._evidence import Evidence, possible_by_seat, read_wish
from dominokit.hidden._model import HiddenTiles, Sampler, hidden_after_deal, hidden_at
from dominokit.hidden._odds import odds_by_seat
from dominokit.hidden._places import Places
