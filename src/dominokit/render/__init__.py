"""Where things lie, as data, and pictures of any view."""

from dominokit.render._geometry._arrangement import Arrangement, DropTarget, Link, PlacedTile, arrange
from dominokit.render._svg._picture import to_svg
from dominokit.render._text._picture import to_text

__all__ = ["Arrangement", "DropTarget", "Link", "PlacedTile", "arrange", "to_svg", "to_text"]
