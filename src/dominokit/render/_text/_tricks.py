"""A hand of 42 in text."""

from __future__ import annotations

from dominokit.render._captions import Captions
from dominokit.render._text._page import Page, tile_text
from dominokit.tricks._view import TrickView


def write_tricks(page: Page, view: TrickView, captions: Captions) -> None:
    """Write the auction, the contract, the finished tricks and the one in progress."""
    names = captions.names
    page.flow(captions.auction(view), "Auction: ", "  ")
    if view.trump is None:
        return
    page.say(page.glyphs.dot.join(captions.contract(view)))
    page.gap()
    last = captions.last_tile()
    for number, trick in enumerate(view.tricks, 1):
        tiles = [tile_text(tile, tile == last) for _, tile in trick.plays]
        page.flow(
            [*tiles, f"{names[trick.plays[0][0]]} led,", f"{names[trick.winner]} took {trick.points}"], f"{number}. "
        )
    if view.trick:
        plays = [f"{names[seat]} {tile_text(tile, tile == last)}" for seat, tile in view.trick]
        page.flow(plays, f"{len(view.tricks) + 1}. ", between="  ")
