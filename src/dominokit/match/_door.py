"""What the other folders may use of `match`, besides its public names."""

from dominokit.match._files import write_atomically
from dominokit.match._json import array, check_size, fault_at, fields, made_whole, read_json, reading, wrong_type
from dominokit.match._match import ANY_SEAT, Match, Step, each_ply, opening_events
from dominokit.match._record import check_format, game_data, read_game, read_standing
from dominokit.match._wire import from_data, to_data
