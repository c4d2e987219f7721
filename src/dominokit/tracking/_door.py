"""What the other folders may use of `tracking`, besides its public names."""

from dominokit.tracking._known_tiles import tracked_moves
from dominokit.tracking._log import Log, lines_of
from dominokit.tracking._tracker import Tracker, tracking_engine
