"""A bot for two-player Block, and a measure of it.

Run this file, or: dominokit arena block examples/my_bot.py:my_bot greedy
"""

from dominokit import Block, LayoutMove, LayoutView, Play
from dominokit.bots import GreedyBot, RandomBot, arena


def my_bot(view: LayoutView) -> LayoutMove:
    """Shed heavy tiles, and leave ends that suit the rest of the hand but not the opponent."""
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    if not plays:
        return view.legal_moves[0]  # a pass
    lacking = numbers_passed_on(view)

    def merit(play: Play) -> int:
        showing = ends_after(view, play)
        mine = sum(tile.high in showing or tile.low in showing for tile in view.hand if tile != play.tile)
        return play.tile.pips + 6 * play.tile.is_double + 4 * mine + 5 * len(showing & lacking)

    return max(plays, key=merit)


def ends_after(view: LayoutView, play: Play) -> set[int]:
    """Return the numbers that a play would leave showing."""
    if play.end is None:
        return {play.tile.high, play.tile.low}
    return {play.tile.pips - end.pip if end.id == play.end else end.pip for end in view.ends}


def numbers_passed_on(view: LayoutView) -> set[int]:
    """Return the numbers that were showing when the opponent passed."""
    lacking: set[int] = set()
    ends: dict[int, int] = {}
    placements = iter(view.placements)
    for seat, move in view.history:
        if isinstance(move, Play):
            laid = next(placements)
            ends |= {0: laid.inner, 1: laid.outer} if laid.end is None else {laid.end: laid.outer}
        elif seat != view.seat:
            lacking.update(ends.values())
    return lacking


if __name__ == "__main__":
    for rival in (RandomBot(seed=1), GreedyBot()):
        print(arena(Block(target=50), [my_bot, rival], matches=100), end="\n\n")
