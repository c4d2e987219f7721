"""Colours and sizes. A picture paints its own ground, so it looks the same on light and dark pages."""

from typing import Final

from dominokit.render._markup import Font

UNIT: Final = 32  # pixels to half a tile on the table
HELD_UNIT: Final = 44  # the same where a finger must pick a tile
REACH: Final = 42  # the least size of anything to click
FONTS: Final = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"

FRAME: Final = "#15211e"
FRAME_EDGE: Final = "#3d524b"
PLATE: Final = "#22332e"
FELT: Final = "#1d6148"
DARK_FELT: Final = "#174f3b"
SHADOW: Final = "#0b1f18"

IVORY: Final = "#fcf8ec"
IVORY_EDGE: Final = "#b9ae92"
FRESH: Final = "#ffeeb3"  # the face of the last tile played, or of a finished trick's winner
BRASS: Final = "#b8923a"
INK: Final = "#1f2428"

WHITE: Final = "#f4f7f5"
MUTED: Final = "#a9bdb5"
CHALK: Final = "#cfe6db"  # lines and writing on the felt
GOLD: Final = "#ffcf56"  # what can be done now
CORAL: Final = "#ffb09c"  # what must be done first, marks and penalties
MINT: Final = "#8fe0b0"  # gains

SIDES: Final = ("#6cc3ff", "#ff9d7a", "#c9a7ff", "#8fe08a", "#ff9ecb", "#63e0d4", "#e6d98a", "#c3ccd6")

# Sets above double-six have a colour for each number, as real ones do.
PIPS: Final = (
    *(INK, "#0b7fab", "#2e7d32", "#d32f2f", "#7b4a21", "#1c3fb0", "#b26a00", "#8e24aa", "#00695c", "#37474f"),
    *("#d1500b", "#8c1c3c", "#5f6b12", "#c2187a", "#4a36a8", "#0b6fa0", "#a33b12", "#1b5e20", INK),
)

# No writing is smaller than 12 pixels.
TITLE: Final = Font(20, WHITE, bold=True)
STATUS: Final = Font(15, GOLD, bold=True)
NAME: Final = Font(15, WHITE, bold=True)
BODY: Final = Font(14, WHITE)
ASIDE: Final = Font(14, MUTED)
SMALL: Final = Font(12, MUTED)
ON_FELT: Final = Font(13, CHALK)
LABEL: Final = Font(13, WHITE, bold=True)
NOTE: Final = Font(12, CHALK)
