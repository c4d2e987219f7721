"""What the other folders may use of `games`, besides its public names."""

from dominokit.games._all_fives import AllFives
from dominokit.games._amazonense import Amazonense
from dominokit.games._bergen import Bergen
from dominokit.games._block import Block
from dominokit.games._catalogue import GameInfo, OptionInfo, describe_game, title_of
from dominokit.games._chickenfoot import Chickenfoot
from dominokit.games._cross import CrossDominoes
from dominokit.games._draw import DrawDominoes
from dominokit.games._five_up import FiveUp
from dominokit.games._fives_and_threes import FivesAndThrees
from dominokit.games._french import French
from dominokit.games._gaple import Gaple
from dominokit.games._how_to_play import how_to_play
from dominokit.games._kozel import Kozel
from dominokit.games._matador import Matador
from dominokit.games._mexican_train import MexicanTrain
from dominokit.games._moon import Moon
from dominokit.games._muggins import Muggins
from dominokit.games._partnership import Partnership
from dominokit.games._registry import (
    BUILT_IN,
    PRESETS,
    build_game,
    find_game,
    game_names,
    is_later_built_in,
    is_made_by_name,
    make_game,
    preset_name,
    register_game,
)
from dominokit.games._solitaire import Solitaire
from dominokit.games._telefon import Telefon
from dominokit.games._texas_42 import Texas42
