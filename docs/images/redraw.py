"""Redraw the manual's pictures from matches between bots: `python docs/images/redraw.py [FOLDER]`."""

import sys
from pathlib import Path

from dominokit import Match, View, make_game
from dominokit.bots import GreedyBot
from dominokit.render import to_svg

NAMES = ["Ada", "Bo", "Carmen", "Dev"]

# For each file: the game, its options, the seed, and the fewest tiles that Ada is to be left holding.
PICTURES: dict[str, tuple[str, dict[str, object], int, int]] = {
    "table": ("all-fives-spinner", {"players": 4, "hand_size": 7}, 7, 3),
    "all-fives": ("all-fives", {}, 8, 3),
    "muggins": ("muggins", {"players": 3}, 9, 2),
    "draw": ("draw", {}, 9, 3),
    "bergen": ("bergen", {"target": 15}, 9, 2),
    "chickenfoot": ("chickenfoot", {"players": 4}, 3, 2),
    "texas-42": ("texas-42", {"partners": True}, 3, 3),
    "solitaire": ("solitaire", {}, 3, 0),
    "block": ("block", {}, 4, 2),
    "partnership": ("partnership", {}, 6, 3),
    "mexican-train": ("mexican-train", {}, 24, 7),
    "five-up": ("five-up", {"players": 3}, 9, 2),
    "matador": ("matador", {}, 4, 3),
    "moon": ("moon", {}, 3, 3),
    "fives-and-threes": ("fives-and-threes", {}, 11, 2),
    "gaple": ("gaple", {}, 1, 3),
    "kozel": ("kozel", {}, 1, 3),
    "telefon": ("telefon", {}, 1, 3),
    "amazonense": ("amazonense", {}, 1, 3),
    "french": ("french", {}, 1, 4),
    "cross": ("cross", {}, 1, 3),
}


def late_turn(name: str, options: dict[str, object], seed: int, holding: int) -> View:
    """Return seat 0's last turn with a tile to move and enough in hand, in the first two hands of a match."""
    match, bot = Match.start(make_game(name, **options), seed=seed), GreedyBot()
    chosen: View = match.view(0)
    while not match.is_over and len(match.results) < 2:
        if match.hand_over:
            match = match.next_hand()
            continue
        view = match.view(match.to_move)
        if view.seat == 0 and len(view.hand) >= holding and any(hasattr(move, "tile") for move in view.legal_moves):
            chosen = view
        match = match.play(bot(view))
    return chosen


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent
    for file, choice in PICTURES.items():
        view = late_turn(*choice)
        picture = to_svg(view, names=NAMES[: view.game.players])
        (folder / f"{file}.svg").write_text(picture + "\n", encoding="utf-8", newline="\n")
