"""For people who study the game: keys, inference, exact values and the review of a match."""

from dominokit.analysis._inference import possible_tiles, tile_odds
from dominokit.analysis._positions import double_dummy, position_key, view_key
from dominokit.analysis._review import Choice, Hindsight, review
from dominokit.solving import best_line, move_values, solve

__all__ = [
    "Choice",
    "Hindsight",
    "best_line",
    "double_dummy",
    "move_values",
    "position_key",
    "possible_tiles",
    "review",
    "solve",
    "tile_odds",
    "view_key",
]
