"""What the other folders may use of `tracking`, besides its public names."""

from dominokit.tracking._known_tiles import tracked_moves
from dominokit.tracking._log import TwoMeanings
from dominokit.tracking._log_heading import LogHeading, read_heading
from dominokit.tracking._log_reading import SHORT_WORDS, LogFile, LogReader, matches_in, read_logs
from dominokit.tracking._log_text import Line, LogSource, plain_words
from dominokit.tracking._log_tracked import TrackedLog
from dominokit.tracking._log_writing import log_so_far, log_with_comments, to_log
from dominokit.tracking._tracker import Tracker, tracking_engine
