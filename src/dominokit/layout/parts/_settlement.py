"""Points settled when a hand ends."""

from collections.abc import Callable, Hashable, Iterable
from typing import Annotated, ClassVar, Final, Literal, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._memory import MemoryEntries
from dominokit.core._options import Points, Span
from dominokit.core._part import Credit, Part
from dominokit.core._results import Standing
from dominokit.core._tiles import Tile
from dominokit.layout.parts._part import LayoutPart

AwardKind: TypeAlias = Literal["difference", "opponents", "all"]
"""Whose pips an `Award` counts: the other sides' less the winner's own, the other sides', or everybody's."""
Rounding: TypeAlias = Literal["nearest", "up", "down"]
"""Which way an `Award` goes to a multiple: to the nearest, up or down."""

_PREMIOS: Final = (100, 75, 50, 25)


@attrs.frozen(kw_only=True)
class Ended:
    """A hand that has ended, as `Settlement.credit_hand` sees it.

    Attributes:
        ending: `"out"` or `"blocked"`. A hand that ends on the target is not settled.
        winner: The seat that went out or won the block, or `None`.
        sides: The seats of each side.
        hands: The tiles that each seat is left with.
        off_table: Every tile that is not on the table, the boneyard included, ascending.
        leader: The seat that moved first.
        last_seat: The seat that laid the last tile, or `None` if no seat laid one.
        last_tile: That tile.
        ends_before: The numbers that the ends showed before it, ascending. There were none before an opening tile.
        standing: The match before this hand.
        totals: Each seat's match total, with the points made in play.

    Example:
        >>> @attrs.frozen
        ... class PointATile(Settlement):
        ...     def credit_hand(self, ended):
        ...         if ended.winner is not None:
        ...             yield Credit(ended.winner, sum(map(len, ended.hands)), "award")
    """

    ending: Literal["out", "blocked"]
    winner: int | None
    sides: tuple[tuple[int, ...], ...]
    hands: tuple[tuple[Tile, ...], ...]
    off_table: tuple[Tile, ...]
    leader: int
    last_seat: int | None
    last_tile: Tile | None
    ends_before: tuple[int, ...]
    standing: Standing
    totals: tuple[int, ...]


@attrs.frozen(kw_only=True)
class SettlementGuarantees(Part):
    """What a `Settlement` promises. A `Tracker` asks to be shown only the tiles that count.

    Attributes:
        counts: What of the tiles left can change its points. Any of the `"tiles"`; the total cost of `"each_side"`'s;
            that of the winner's `"opponents"`; that and the winning side's own (`"difference"`); the cost of
            `"all"`; or `"nothing"`.
        never_negative: It takes no points away, so a standing with a total below 0 is refused.
        most_credited: The most that `credit_hand` gives beyond that multiple of `points`.
        multiple: How many times over `credit_hand` may give what `points` does.
        hand_summary: Where it counts `"tiles"`, a function that gives all that it reads of one seat's tiles. Its
            arguments are those tiles, and every tile that is off the table.

    Example:
        >>> Award("opponents").guarantees().counts
        'opponents'
    """

    counts: Literal["tiles", "each_side", "opponents", "difference", "all", "nothing"] = "tiles"
    never_negative: bool = False
    most_credited: int = 1_000_000
    multiple: int = 1
    hand_summary: Callable[[tuple[Tile, ...], tuple[Tile, ...]], Hashable] | None = None


class Settlement(LayoutPart):
    """The base of the parts that settle a hand. Subclass it, as a frozen attrs class, for a rule of your own.

    Define `points`, which is the quicker, or `credit_hand`, which sees more.

    Example:
        >>> @attrs.frozen
        ... class HalfThePips(Settlement):
        ...     def points(self, left, winner):
        ...         return tuple(sum(left) // 2 if side == winner else 0 for side in range(len(left)))
    """

    __slots__ = ()

    low_wins: ClassVar[bool] = False
    """Whether points count against a side."""

    def cost(self, tile: Tile) -> int:
        """Return what a tile left in a hand counts for."""
        return tile.pips

    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        """Return each side's points, given the cost of each side's tiles and the index of the winning side."""
        return (0,) * len(left)

    def credit_hand(self, ended: Ended) -> Iterable[Credit]:
        """Yield all the points of the settlement. By default, those are what `points` gives."""
        left = tuple(sum(self.cost(tile) for seat in side for tile in ended.hands[seat]) for side in ended.sides)
        points = self.points(left, None if ended.winner is None else ended.winner % len(left))
        return [Credit(side, made, usual_reason(self)) for side, made in enumerate(points)]

    def terms_of_points(self, ended: Ended, side: int) -> tuple[int, ...]:
        """List the figures that were added up for a side's award or penalty, as the `terms` of its event."""
        return ()

    def cause_of_points(self, ended: Ended, side: int) -> str | None:
        """Return what else made that award or penalty what it is, as the `cause` of its event."""
        return None

    def hand_values(self, hands: tuple[tuple[Tile, ...], ...]) -> tuple[int, ...]:
        """Return what each seat's tiles count for in deciding a block, which the lowest wins: their pips."""
        return tuple(sum(tile.pips for tile in hand) for hand in hands)

    def memory_from_tiles(self, ended: Ended) -> MemoryEntries:
        """Return entries for `Standing.memory`, as `memory_after` does, but with the tiles that are left in sight."""
        return {}

    def carries_stake(self) -> bool:
        """Say whether a hand that nobody wins sets `Standing.carried` for the next."""
        return False

    def guarantees(self) -> SettlementGuarantees:
        """Say what this class promises. A subclass that changes a rule promises nothing until it defines this too."""
        return SettlementGuarantees()


def usual_reason(settlement: Settlement) -> str:
    """Return the reason that is given for a settlement's `points`."""
    return "penalty" if settlement.low_wins else "award"


def _to_winner(points: int, sides: int, winner: int | None) -> tuple[int, ...]:
    return tuple([points if side == winner else 0 for side in range(sides)])


def _finishing_tile(ended: Ended) -> Tile | None:
    """Return the tile with which a seat went out, unless it was the opening tile."""
    return ended.last_tile if ended.ending == "out" and ended.ends_before else None


def _is_both_ends_finish(ended: Ended) -> bool:
    tile = _finishing_tile(ended)
    return tile is not None and not tile.is_double and ended.ends_before == (tile.low, tile.high)


@attrs.frozen
class Award(Settlement):
    """The winning side scores pips left in the hands.

    Attributes:
        pips: The other sides' pips less its own, the other sides' pips, or every pip left.
        round_to: The figure is rounded to a multiple of this.
        divisor: It is then divided by this, rounding down.
        rounding: Which multiple: the `"nearest"` (halves up), or the next one `"up"` or `"down"`.

    Example:
        >>> Award("difference", round_to=5).points(left=(2, 15), winner=0)
        (15, 0)
    """

    pips: AwardKind = "difference"
    round_to: Annotated[int, Span(1, 100)] = 1
    divisor: Annotated[int, Span(1, 100)] = 1
    rounding: Rounding = attrs.field(default="nearest", kw_only=True)

    @override
    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        own = 0 if winner is None else left[winner]
        others, step = sum(left) - own, self.round_to
        figure = others if self.pips == "opponents" else others + own if self.pips == "all" else max(others - own, 0)
        figure += step // 2 if self.rounding == "nearest" else step - 1 if self.rounding == "up" else 0
        return _to_winner(figure // step * step // self.divisor, len(left), winner)

    @override
    def terms_of_points(self, ended: Ended, side: int) -> tuple[int, ...]:
        costs = [sum(map(self.cost, hand)) for hand in ended.hands]
        own = sum(costs[seat] for seat in ended.sides[side]) * {"difference": -1, "opponents": 0, "all": 1}[self.pips]
        return *(cost for seat, cost in enumerate(costs) if seat not in ended.sides[side]), own

    @override
    def guarantees(self) -> SettlementGuarantees:
        return SettlementGuarantees(counts=self.pips, never_negative=True)


@attrs.frozen
class BonusAward(Award):
    """An `Award` with the bonuses of Latin American tables.

    Attributes:
        capicua: For going out with the tile that fits both ends, when they differ.
        chuchazo: For going out with 0-0.
        premios: The winners of hands 1 to 4 add 100, 75, 50 and 25.

    Example:
        >>> match = Match.from_position("partnership capicua=25; table 6-4 6-1; hands 4-1 / 5-5 / 1-0 / 3-3")
        >>> match.play("4-1").scores  # the opponents' 16 pips, and the bonus
        (41, 0, 41, 0)
    """

    # Before attrs 25.4, `kw_only` on the class would apply to the inherited fields too.
    capicua: Points = attrs.field(default=0, kw_only=True)
    chuchazo: Points = attrs.field(default=0, kw_only=True)
    premios: bool = attrs.field(default=False, kw_only=True)

    @override
    def credit_hand(self, ended: Ended) -> Iterable[Credit]:
        yield from super().credit_hand(ended)
        if ended.winner is None:
            return
        if _is_both_ends_finish(ended):
            yield Credit(ended.winner, self.capicua, "capicua")
        if (tile := _finishing_tile(ended)) and not tile.pips:
            yield Credit(ended.winner, self.chuchazo, "chuchazo")
        if self.premios and ended.standing.hands_played < len(_PREMIOS):
            yield Credit(ended.winner, _PREMIOS[ended.standing.hands_played], "premio")

    @override
    def guarantees(self) -> SettlementGuarantees:
        most = max(self.capicua, self.chuchazo) + _PREMIOS[0] * self.premios
        return SettlementGuarantees(counts=self.pips, never_negative=True, most_credited=most)


@attrs.frozen
class FixedBonus(Settlement):
    """The winning side scores `bonus`, whatever is left.

    Example:
        >>> FixedBonus(2).points(left=(9, 0), winner=1)
        (0, 2)
    """

    bonus: Points = 1

    @override
    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        return _to_winner(self.bonus, len(left), winner)

    @override
    def guarantees(self) -> SettlementGuarantees:
        return SettlementGuarantees(counts="nothing", never_negative=True)


@attrs.frozen(kw_only=True)
class Stake(Settlement):
    """The winning side scores 1 for the hand, or more for the way that it was won.

    Attributes:
        by_finish: Going out is worth 2 with a double on ends that differ, 3 with the tile that fits both, and 4
            with a double on equal ends.
        key_tile: Going out on both ends with the last tile of both their numbers makes the hand worth 2.
        carry: After a hand that nobody won, the next that is won is worth 1 more, but for a key tile.

    Example:
        >>> match = Match.from_position("partnership scoring=finish; table 6-4 6-1; hands 4-1 / 5-5 / 1-0 / 3-3")
        >>> match.play("4-1").scores
        (3, 0, 3, 0)
    """

    by_finish: bool = False
    key_tile: bool = False
    carry: bool = False

    @override
    def credit_hand(self, ended: Ended) -> Iterable[Credit]:
        if ended.winner is None:
            return
        yield Credit(ended.winner, self._worth(ended), "award")
        if self.key_tile and self._is_key_tile(ended):
            yield Credit(ended.winner, 1, "key_tile")
        else:
            yield Credit(ended.winner, ended.standing.carried, "carry")

    @override
    def cause_of_points(self, ended: Ended, side: int) -> str | None:
        return {2: "out_on_double", 3: "both_ends", 4: "double_on_both_ends"}.get(self._worth(ended))

    def _worth(self, ended: Ended) -> int:
        tile = _finishing_tile(ended)
        if not self.by_finish or tile is None:
            return 1
        if tile.is_double:
            return 4 if len(set(ended.ends_before)) == 1 else 2
        return 3 if _is_both_ends_finish(ended) else 1

    def _is_key_tile(self, ended: Ended) -> bool:
        numbers = {number for tile in ended.off_table for number in (tile.high, tile.low)}
        return _is_both_ends_finish(ended) and numbers.isdisjoint(ended.ends_before)

    @override
    def carries_stake(self) -> bool:
        return self.carry

    @override
    def guarantees(self) -> SettlementGuarantees:
        most = (4 if self.by_finish else 1) + (self.key_tile or self.carry)
        return SettlementGuarantees(counts="nothing", never_negative=True, most_credited=most)


@attrs.frozen
class NoAward(Settlement):
    """Nothing is scored at the end.

    Example:
        >>> NoAward().points(left=(9, 0), winner=1)
        (0, 0)
    """

    @override
    def guarantees(self) -> SettlementGuarantees:
        return SettlementGuarantees(counts="nothing", never_negative=True)


@attrs.frozen
class Penalties(Settlement):
    """Every side adds the pips it has left to its own score, and the lowest total is best.

    Attributes:
        double_blank: What a left-over 0-0 costs.

    Example:
        >>> Penalties(double_blank=50).cost(Tile(0, 0))
        50
    """

    low_wins: ClassVar[bool] = True
    double_blank: Points = 0

    @override
    def cost(self, tile: Tile) -> int:
        return tile.pips or self.double_blank

    @override
    def points(self, left: tuple[int, ...], winner: int | None) -> tuple[int, ...]:
        return left

    @override
    def terms_of_points(self, ended: Ended, side: int) -> tuple[int, ...]:
        return tuple(self.cost(tile) for seat in ended.sides[side] for tile in ended.hands[seat])

    @override
    def guarantees(self) -> SettlementGuarantees:
        return SettlementGuarantees(counts="each_side", never_negative=True)
