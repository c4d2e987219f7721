"""A game's own terms for what its events report: an end may be a train, and a bid may be marks."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Literal

import attrs

from dominokit.core._seats import Sides
from dominokit.core._tiles import Tile
from dominokit.core.text._language import Words


@attrs.frozen
class Narrator:
    """Words, and what is known of the game. The defaults know nothing of it, and are true of every game.

    Attributes:
        words: The language and the names.
        sides: The seats of each side.
        low_wins: Points count against a side.
        end_ids: The reader sees the ends' ids.
        owned_trains: How many ends, from the first, are the seats' trains. The next is the Mexican train.
        chosen_pass: What a pass that was not forced does.
        has_widow: A draw takes the widow.
        counts_tricks: No tile counts, so trick points are tricks.
        marks: Gives a bid's marks, where the score is kept in them.
    """

    words: Words
    sides: Sides | None = None
    low_wins: bool = False
    end_ids: bool = True
    owned_trains: int = 0
    chosen_pass: Literal["ends_turn", "leaves_opening"] | None = None
    has_widow: bool = False
    counts_tricks: bool = False
    marks: Callable[[int], int] | None = None

    def speaking_to(self, seat: int | None) -> Narrator:
        """Return the same narrator with another seat as "you"."""
        words = copy(self.words)
        words.you = seat
        return attrs.evolve(self, words=words)

    def train(self, end: int, speaker: int | None = None) -> str:
        """Name a train, in a sentence about the seat `speaker`."""
        words = self.words
        if end >= self.owned_trains:
            return words.say("the Mexican train")
        if end == words.you:
            return words.say("your train")
        return words.say("their own train") if end == speaker else words.say("{name}'s train", name=words.seat(end))

    def placed(self, tile: Tile, end: int | None, speaker: int | None = None) -> str:
        """Write "6-4 on end 1", "6-4 on Bo's train", or the tile alone if the reader has no word for the end."""
        if end is not None and self.owned_trains:
            return self.words.say("{tile} on {train}", tile=tile, train=self.train(end, speaker))
        if end is not None and self.end_ids:
            return self.words.say("{tile} on end {end}", tile=tile, end=end)
        return str(tile)

    def showing(self, play: str, pip: int | None) -> str:
        """Add which way round a tile lies, if that was a choice."""
        return play if pip is None else self.words.say("{play}, showing {pip}", play=play, pip=pip)

    def bid(self, points: int) -> str:
        """Write a bid as players say it: "31" or "2 marks"."""
        return self.score(self.marks(points)) if self.marks and self.marks(points) > 1 else str(points)

    def score(self, points: int) -> str:
        """Write match points: "15" or "2 marks"."""
        return self.words.count("{n} mark", "{n} marks", points) if self.marks else str(points)

    def taken(self, points: int) -> str:
        """Write trick points: "31" or "5 tricks"."""
        return self.words.count("{n} trick", "{n} tricks", points) if self.counts_tricks else str(points)

    def tiles(self, count: int) -> str:
        """Write "1 tile" or "3 tiles"."""
        return self.words.count("{n} tile", "{n} tiles", count)


def labelled(name: str, figure: object) -> str:
    """Write "Ada 31", or "Seat 1: 31" where two numbers would run together."""
    return f"{name}{':' * name[-1:].isdigit()} {figure}"
