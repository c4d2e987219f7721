"""What the winner of the auction may name: how the tiles follow and rank, and what the bidders must do."""

from typing import Final, Literal, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._checks import MAX_PIP, whole
from dominokit.core._errors import IllegalMove, InvalidRules
from dominokit.core._moves import Suit, Trump
from dominokit.core._options import Points
from dominokit.core._part import wrong_part
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import shown
from dominokit.tricks.parts._part import Aim, TrickPart

DoublesRank: TypeAlias = Literal["apart", "high", "low"]

# Each is above any rank that comes of the pips, or of the one before.
_DOUBLE_RANK: Final = 100
_TRUMP_RANK: Final = 1000


@attrs.frozen
class Contract(TrickPart):
    """One way to play the tricks. As it stands nothing is trumps, and each double is the top of its suit.

    Subclass it, and define any of its methods. They are asked about every tile of the set when the game is built.

    Attributes:
        name: What is said, as in `trump 5` or `trump low`: a number, or a lower-case word.
        aim: The bidders must take the points of the `"bid"`, `"every_trick"` or `"no_trick"`. With either of the
            last two, the hand stops when they fail, and is played for the stake alone.
        partner_sits_out: The bidder's partner lays no tiles.
        least_bid: Only a bidder of this much may name it, and never a caller's partner.

    Raises:
        InvalidRules: The name could not be typed in a move.

    Example:
        >>> class LowWins(Contract):
        ...     def rank(self, lead, tile):
        ...         return 20 - tile.pips if self.follows(lead, tile) else 0
        >>> LowWins("low").rank(Tile(4, 4), Tile(4, 0))
        16
    """

    name: Suit
    aim: Aim = attrs.field(default="bid", kw_only=True)
    partner_sits_out: bool = attrs.field(default=False, kw_only=True)
    least_bid: Points = attrs.field(default=0, kw_only=True)

    @override
    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if isinstance(self.name, int):
            whole(self.name, "a contract's number", 0, MAX_PIP, InvalidRules)
        try:
            Trump(self.name)
        except IllegalMove:
            how = "a number, or a short lower-case word such as 'low' that is not a number's name"
            raise wrong_part(self, f"needs a name that can be typed: {how}, not {shown(self.name)}") from None

    def is_trump(self, tile: Tile) -> bool:
        """Say whether a tile is a trump."""
        return False

    def follows(self, lead: Tile, tile: Tile) -> bool:
        """Say whether a tile is of the suit led. A seat that holds such a tile must lay one.

        A trump belongs to no other suit. Any other tile leads as its higher number, and follows as either.
        """
        if self.is_trump(lead) or self.is_trump(tile):
            return self.is_trump(lead) and self.is_trump(tile)
        return lead.high in (tile.high, tile.low)

    def rank(self, lead: Tile, tile: Tile) -> int:
        """Return a tile's strength in a trick with this lead. The highest takes it, and of equals the first laid."""
        in_its_suit = 1 + tile.pips + (_DOUBLE_RANK if tile.is_double else 0)
        if self.is_trump(tile):
            return _TRUMP_RANK + in_its_suit
        return in_its_suit if self.follows(lead, tile) else 0

    def precedence(self, tile: Tile) -> int:
        """Return how soon a tile must be laid. A seat that leads, or cannot follow, lays one of its highest."""
        return 0


@attrs.frozen
class Trumps(Contract):
    """The tiles that show one number are trumps, or the doubles are.

    Attributes:
        name: The number, or `"doubles"`.

    Example:
        >>> Trumps(4).follows(Tile(2, 1), Tile(4, 2))  # A trump is in no other suit.
        False
    """

    name: int | Literal["doubles"]

    @override
    def is_trump(self, tile: Tile) -> bool:
        return tile.is_double if self.name == "doubles" else self.name in (tile.high, tile.low)


@attrs.frozen
class NoTrumps(Contract):
    """Nothing is trumps.

    Attributes:
        name: What is said, as in `trump none`.
        doubles: The doubles are a suit `"apart"`, or each is `"high"` or `"low"` in its number's suit.

    Example:
        >>> nello = NoTrumps("nello", "apart", aim="no_trick", partner_sits_out=True, least_bid=42)
        >>> nello.follows(Tile(3, 3), Tile(5, 5))
        True
    """

    name: str = "none"
    doubles: DoublesRank = "high"

    @override
    def follows(self, lead: Tile, tile: Tile) -> bool:
        if self.doubles == "apart" and (lead.is_double or tile.is_double):
            return lead.is_double and tile.is_double
        return super().follows(lead, tile)

    @override
    def rank(self, lead: Tile, tile: Tile) -> int:
        if self.doubles == "low" and tile.is_double and self.follows(lead, tile):
            return 1
        return super().rank(lead, tile)


@attrs.frozen
class NearestTo(Contract):
    """There are no suits. Every seat must lay a tile whose pips are nearest to `pips`, and the nearest wins.

    Attributes:
        name: What is said, as in `trump sevens`.
        pips: The total to be near.

    Example:
        >>> sevens = NearestTo("sevens", pips=7)
        >>> str(max(parse_tiles("6-6 4-2 1-0"), key=sevens.precedence))
        '4-2'
    """

    name: str
    pips: Points

    @override
    def follows(self, lead: Tile, tile: Tile) -> bool:
        return False

    @override
    def rank(self, lead: Tile, tile: Tile) -> int:
        return self.precedence(tile)

    @override
    def precedence(self, tile: Tile) -> int:
        return -abs(tile.pips - self.pips)
