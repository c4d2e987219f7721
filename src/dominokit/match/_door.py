"""What the other folders may use of `match`, besides its public names."""

from dominokit.match._files import write_atomically
from dominokit.match._game_text import game_text, read_game_text, read_integer, read_option
from dominokit.match._hands import Comment, comments_before, comments_by_ply
from dominokit.match._json import array, check_size, fields, floats_to_ints, read_json, reading, wrong_type
from dominokit.match._match import ANY_SEAT, Match, Step, each_ply, opening_events, resigned_fields, resigned_standing
from dominokit.match._positions import Position, as_position, fields_text, moment_in, read_position, view_of
from dominokit.match._record import TRACKER_FORMAT, check_format, game_data, read_game, read_standing, standing_data
from dominokit.match._wire import from_data, sendable, to_data
