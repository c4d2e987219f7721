"""Where things lie, as data, and pictures of any view, with the words that go beside them."""

from dominokit.render._arrangement import Arrangement, DropTarget, Link, OpeningTarget, PlacedTile, arrange
from dominokit.render._commentary import describe_event, describe_move, describe_turn
from dominokit.render._png import to_png
from dominokit.render._svg import to_svg
from dominokit.render._text import to_text

__all__ = [
    "Arrangement",
    "DropTarget",
    "Link",
    "OpeningTarget",
    "PlacedTile",
    "arrange",
    "describe_event",
    "describe_move",
    "describe_turn",
    "to_png",
    "to_svg",
    "to_text",
]
