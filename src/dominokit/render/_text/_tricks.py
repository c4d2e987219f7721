"""A hand of 42 in text."""

from __future__ import annotations

from dominokit.core._moves import Play
from dominokit.render._captions import Captions
from dominokit.render._text._page import Page, tile_text
from dominokit.tricks._view import TrickView


def write_tricks(page: Page, view: TrickView, captions: Captions) -> None:
    """Write the auction, the contract, the finished tricks and the one in progress."""
    names = captions.names
    calls = [f"{names[seat]} {captions.bid(call)}" for seat, call in view.auction]
    page.flow([f"{call}," for call in calls[:-1]] + calls[-1:] or ["nobody has spoken"], "Auction: ", "  ")
    if view.trump is None:
        return
    page.say(page.glyphs.dot.join(captions.contract(view)))
    page.gap()
    move = view.history[-1][1]
    last = move.tile if isinstance(move, Play) else None
    for number, trick in enumerate(view.tricks, 1):
        tiles = [tile_text(tile, tile == last) for _, tile in trick.plays]
        page.flow(
            [*tiles, f"{names[trick.plays[0][0]]} led,", f"{names[trick.winner]} took {trick.points}"], f"{number}. "
        )
    if view.trick:
        plays = [f"{names[seat]} {tile_text(tile, tile == last)}" for seat, tile in view.trick]
        page.flow(plays, f"{len(view.tricks) + 1}. ", between="  ")
