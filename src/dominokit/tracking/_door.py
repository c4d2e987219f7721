"""What the other folders may use of `tracking`, besides its public names."""

from dominokit.tracking._known_tiles import TrackedMove, tracked_moves, without_guesses
from dominokit.tracking._log._base import TwoMeanings
from dominokit.tracking._log._heading import LogHeading, read_heading
from dominokit.tracking._log._reading import SHORT_WORDS, LogFile, LogReader, matches_in, read_logs, read_to_the_end
from dominokit.tracking._log._text import Line, LogSource, plain_words
from dominokit.tracking._log._tracked import TrackedLog
from dominokit.tracking._log._writing import log_so_far, log_with_comments, to_log
from dominokit.tracking._tracker import Tracker, tracking_engine
