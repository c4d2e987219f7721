"""Who leads a hand, and with what."""

from collections.abc import Sequence
from typing import ClassVar, Literal, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._results import Standing
from dominokit.core._tiles import Tile, weight
from dominokit.core.text._wording import phrase
from dominokit.layout.parts._part import LayoutPart, Outcome

NextLeader: TypeAlias = Literal["winner", "rotate", "winning_side"]
"""Who leads later hands: the last winner, the next seat round, or the winner with a right to pass to its partner."""


class Opening(LayoutPart):
    """The base of the parts that open a hand. Subclass it, as a frozen attrs class, for a rule of your own.

    By default any tile opens, and the last hand's winner leads.

    Example:
        >>> @attrs.frozen
        ... class ThreeTwoOpens(Opening):
        ...     def openers(self, tiles, standing):
        ...         return [Tile(3, 2)]
    """

    __slots__ = ()

    draws_for_opener: ClassVar[bool] = False
    """If no opener is dealt, the seats draw in turn until one comes up. Otherwise the tiles are dealt again."""

    def openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        """List the tiles of the set that may have to open, best first. Whoever is dealt the best must lead it.

        With none, the standing's leader, or else a seat chosen by lot, opens with any tile.
        """
        return ()

    def allowed_openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        """List the tiles that a leader may choose from, where there are no `openers`.

        A seat that holds none must pass, so the duty goes round the table. If all pass, the leader opens with any tile.
        """
        return tiles

    def centre(self, tiles: tuple[Tile, ...], standing: Standing) -> Tile | None:
        """Return the double that is set out before the deal, if there is one. Then nothing else opens."""
        return None

    def leader_after(self, leader: int, winner: int | None, scores: tuple[int, ...]) -> int | None:
        """Return the next standing's leader, given this hand's leader and winner and the totals after it."""
        return winner

    def leader_from(self, outcome: Outcome) -> int | None:
        """Return the next standing's leader, given how the hand ended. By default, that is `leader_after`."""
        return self.leader_after(outcome.leader, outcome.winner, outcome.totals)

    def wins_lead(self, tile: Tile) -> bool:
        """Say whether laying a tile makes its seat the `Outcome.lead_won_by`, until another seat lays such a tile."""
        return False

    def leader_may_pass(self) -> bool:
        """Say whether a leader who may open with any tile may leave it to its partner."""
        return False

    def opener_in_words(self, tiles: tuple[Tile, ...]) -> str | None:
        """Finish the sentence "the hand opens with", for a refused move. With `None` it lists these tiles."""
        return None


class _Led(Opening):
    """An opening whose `next_leader` says who leads later hands."""

    __slots__ = ()

    next_leader: NextLeader | None

    @override
    def leader_after(self, leader: int, winner: int | None, scores: tuple[int, ...]) -> int | None:
        if self.next_leader == "rotate":
            return (leader + 1) % len(scores)
        return None if self.next_leader is None else winner

    @override
    def leader_may_pass(self) -> bool:
        return self.next_leader == "winning_side"

    def _tiles_decide(self, standing: Standing) -> bool:
        return self.next_leader is None or standing.leader is None


@attrs.frozen
class HighestDouble(_Led):
    """The holder of the highest double leads it, or else the holder of the heaviest tile.

    Attributes:
        next_leader: `None` opens every hand this way. Otherwise later hands open as in `AnyTile`, and after a hand
            that has no such leader the double decides again.
        redeal: Shuffle again until somebody holds a double.

    Example:
        >>> HighestDouble().openers(Block().tiles, Standing((0, 0)))[:2]
        [Tile(6, 6), Tile(5, 5)]
    """

    next_leader: NextLeader | None = None
    redeal: bool = False

    @override
    def openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        if not self._tiles_decide(standing):
            return ()
        ranked = sorted(tiles, key=lambda tile: (tile.is_double, weight(tile)), reverse=True)
        return [tile for tile in ranked if tile.is_double or not self.redeal]

    @override
    def opener_in_words(self, tiles: tuple[Tile, ...]) -> str:
        return phrase("the highest double, or the heaviest tile if no double was dealt")


@attrs.frozen
class LowestDouble(_Led):
    """The holder of the lowest double leads it, or else the holder of the lightest tile.

    Attributes:
        next_leader: As in `HighestDouble`.

    Example:
        >>> LowestDouble().openers(Block().tiles, Standing((0, 0)))[:2]
        [Tile(0, 0), Tile(1, 1)]
    """

    next_leader: NextLeader | None = None

    @override
    def openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        return (
            sorted(tiles, key=lambda tile: (not tile.is_double, weight(tile))) if self._tiles_decide(standing) else ()
        )


@attrs.frozen
class FromOneOne(_Led):
    """The first of these that was dealt opens: 1-1, 2-2 and so on up, then 0-0, then the heaviest tile.

    Attributes:
        next_leader: As in `HighestDouble`.
        first: A tile that comes before them all.

    Example:
        >>> FromOneOne(first=Tile(3, 2)).openers(Block().tiles, Standing((0, 0)))[:3]
        [Tile(3, 2), Tile(1, 1), Tile(2, 2)]
    """

    next_leader: NextLeader | None = None
    first: Tile | None = None

    @override
    def openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        if not self._tiles_decide(standing):
            return ()
        doubles = sorted((tile for tile in tiles if tile.is_double), key=lambda tile: not tile.pips)
        others = sorted((tile for tile in tiles if not tile.is_double), key=weight, reverse=True)
        return [*([] if self.first is None else [self.first]), *doubles, *others]


@attrs.frozen
class AnyDouble(Opening):
    """The last winner opens with any double. With none it passes, and the duty goes round the table.

    Attributes:
        first: The tile that opens the first hand, and a hand after one that nobody won.
        after_block: Whether a block's `"winner"` is to open too, or the holder of the `"first"` tile.

    Example:
        >>> opening, later = AnyDouble(first=Tile(0, 0)), Standing((0, 0), hands_played=1, leader=1)
        >>> opening.openers(Block().tiles, later), len(opening.allowed_openers(Block().tiles, later))
        ((), 7)
    """

    first: Tile
    after_block: Literal["winner", "first"] = "winner"

    @override
    def openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        return [self.first] if standing.leader is None else ()

    @override
    def allowed_openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        return [tile for tile in tiles if tile.is_double]

    @override
    def leader_from(self, outcome: Outcome) -> int | None:
        return None if outcome.ending == "blocked" and self.after_block == "first" else outcome.winner

    @override
    def opener_in_words(self, tiles: tuple[Tile, ...]) -> str | None:
        return phrase("a double") if len(tiles) > 1 else None


@attrs.frozen
class AnyTile(_Led):
    """Any tile opens. The first leader is by lot.

    Attributes:
        next_leader: The last hand's `"winner"` (by lot if there is none); one seat on, with `"rotate"`; or with
            `"winning_side"` the winner, who may pass the opening to its partner.

    Example:
        >>> AnyTile(next_leader="rotate").leader_after(leader=1, winner=0, scores=(9, 0, 0))
        2
    """

    next_leader: NextLeader = "winner"


@attrs.frozen
class DescendingDouble(_Led):
    """A double is set out before the deal: the highest, then one lower each hand, wrapping round.

    Attributes:
        next_leader: Who leads after the first hand, whose leader is by lot.

    Example:
        >>> DescendingDouble().centre(Block().tiles, Standing((0, 0), hands_played=2))
        Tile(4, 4)
    """

    next_leader: Literal["winner", "rotate"] = "rotate"

    @override
    def centre(self, tiles: tuple[Tile, ...], standing: Standing) -> Tile | None:
        return _descending_double(tiles, standing)


@attrs.frozen
class DealtDouble(Opening):
    """The double of `DescendingDouble` is shuffled with the rest. Its holder opens, or else the seats draw for it.

    Example:
        >>> DealtDouble().openers(Block().tiles, Standing((0, 0), hands_played=2))
        [Tile(4, 4)]
    """

    draws_for_opener: ClassVar[bool] = True

    @override
    def openers(self, tiles: tuple[Tile, ...], standing: Standing) -> Sequence[Tile]:
        return [_descending_double(tiles, standing)]

    @override
    def leader_after(self, leader: int, winner: int | None, scores: tuple[int, ...]) -> int | None:
        return None


def _descending_double(tiles: tuple[Tile, ...], standing: Standing) -> Tile:
    doubles = [tile for tile in reversed(tiles) if tile.is_double]
    return doubles[standing.hands_played % len(doubles)]
