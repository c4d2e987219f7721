"""The numbered list of moves in the terminal game."""

import itertools
from collections.abc import Mapping

from dominokit import Bid, Claim, LayoutView, Play, Trump, View
from dominokit.cli._output import WIDTH
from dominokit.core.text._language import Words


def numbered(view: View) -> dict[int, object]:
    """Number the legal moves so that no number could also be read as another of them.

    A bid, claim or trump goes by its own number. The rest count from 1, skipping those, and skipping 10 if the
    tile 1-0 could be meant.
    """
    moves = view.legal_moves
    menu = {number: move for move in moves if (number := _own_number(move)) is not None}
    tiles = [move.tile for move in moves if hasattr(move, "tile")]
    spelled = {f"{a}{b}" for tile in tiles for a, b in ((tile.high, tile.low), (tile.low, tile.high))}
    free = (number for number in itertools.count(1) if number not in menu and str(number) not in spelled)
    menu.update({next(free): move for move in moves if _own_number(move) is None})
    return dict(sorted(menu.items()))


def _own_number(move: object) -> int | None:
    if isinstance(move, Bid | Claim):
        return move.points
    return move.suit if isinstance(move, Trump) and isinstance(move.suit, int) else None


def move_label(view: View, move: object, words: Words) -> str:
    """Write a move as it may be typed, and say where a tile would go."""
    if not isinstance(move, Play) or not isinstance(view, LayoutView) or move.end is None:
        return words.move(move)
    end = next(end for end in view.ends if end.id == move.end)
    if view.shape != "trains":
        return words.say("{move} (on the {pip})", move=move, pip=end.pip)
    if end.owner is None:
        return words.say("{move} (Mexican train)", move=move)
    if end.owner == view.seat:
        return words.say("{move} (your train)", move=move)
    return words.say("{move} ({name}'s train)", move=move, name=words.seat(end.owner))


def menu_text(view: View, menu: Mapping[int, object], words: Words) -> str:
    """Set out the numbered moves in columns."""
    digits = len(str(max(menu)))
    entries = [f"  {number:{digits}}) {move_label(view, move, words)}" for number, move in menu.items()]
    width = max(map(len, entries)) + 1
    across = max(1, WIDTH // width)
    rows = (entries[at : at + across] for at in range(0, len(entries), across))
    return "\n".join("".join(entry.ljust(width) for entry in row).rstrip() for row in rows)
