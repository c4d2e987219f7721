"""One game for each mechanism, for the dear tests of what every game shares."""

VARIED = (
    "all-fives-spinner",
    "muggins",
    "chickenfoot",
    "matador",
    "brazilian",
    "jamaican",
    "mexican-train-classic",
    "kozel",
    "french",
    "texas-42-family",
    "moon",
    "solitaire",
)
