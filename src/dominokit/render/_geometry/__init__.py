"""Where the tiles of a layout lie."""
