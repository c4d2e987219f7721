"""Points made in play."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._options import Points
from dominokit.core._part import Credit, Part
from dominokit.core._results import Standing
from dominokit.core._tiles import Tile
from dominokit.layout.parts._part import LayoutPart

TipKind: TypeAlias = Literal["half", "double", "spinner", "bare"]


@attrs.frozen
class Tip:
    """An open end, as a `Scoring` part sees it.

    Attributes:
        pip: The number that it shows.
        kind: What lies there: `"half"` of a tile; a `"double"`; a `"spinner"` whose tips have yet to open; or
            a `"bare"` side, toe or tip of a double that has branched.

    Example:
        >>> Fives().end_count(Tip(4, "half")), Fives().end_count(Tip(4, "double"))
        (4, 8)
    """

    pip: int
    kind: TipKind


@attrs.frozen(kw_only=True)
class Laid:
    """The table just after a tile is laid, as a `Scoring` part sees it.

    Attributes:
        count: The sum of the open ends, by `Scoring.end_count`; or a lone tile's `opening_count`.
        is_double: The tile is a double.
        is_opening: It is the only tile on the table.
        goes_out: It was the seat's last tile; or the side's, where both partners must go out.
        ends_match: Every end shows the same number.
        double_showing: A double, this one or another, lies at an end.

    Example:
        >>> @attrs.frozen
        ... class DoublesScore(Scoring):
        ...     def points(self, laid):
        ...         return laid.count if laid.is_double else 0
    """

    count: int
    is_double: bool
    is_opening: bool
    goes_out: bool
    ends_match: bool
    double_showing: bool


@attrs.frozen(kw_only=True)
class Turn:
    """A tile laid or a forced pass, as `Scoring.credit_turn` sees it. It holds nothing secret.

    Attributes:
        seat: Who moved.
        tile: What it laid, or `None` for a pass.
        laid: The table after that tile, or `None` for a pass.
        passes: How many forced passes there have been since the last tile, before this move.
        last_seat: Who laid the last tile before this move, or `None` if no seat has laid one.
        last_tile: That tile.
        tiles_down: How many tiles were on the table before this move.
        totals: Each seat's match total before this move.
        ends: The open ends after this move, in order of id.
        standing: The match before this hand, with its memory.

    Example:
        >>> @attrs.frozen
        ... class LayingTwice(Scoring):
        ...     def credit_turn(self, turn):
        ...         if turn.tile is not None and turn.seat == turn.last_seat:
        ...             yield Credit(turn.seat, 10, "twice_running")
    """

    seat: int
    tile: Tile | None
    laid: Laid | None
    passes: int
    last_seat: int | None
    last_tile: Tile | None
    tiles_down: int
    totals: tuple[int, ...]
    ends: tuple[Tip, ...] = ()
    standing: Standing = attrs.Factory(lambda turn: Standing(turn.totals), takes_self=True)


@attrs.frozen(kw_only=True)
class ScoringGuarantees(Part):
    """What a `Scoring` part promises, so that the engine need not assume the worst.

    Attributes:
        reads: What of the ends can change its points. `"numbers"`: only those that they show. `"doubles"`: those,
            and where doubles lie. `"count"`: those, and what each adds to the count. `"nothing"`: it never scores.
        most_credited: The most that `credit_turn` gives for one tile and the passes after it.

    Example:
        >>> PassBonus(25).guarantees()
        ScoringGuarantees(reads='numbers', most_credited=50)
    """

    reads: Literal["anything", "count", "doubles", "numbers", "nothing"] = "anything"
    most_credited: int = 1_000_000


class Scoring(LayoutPart):
    """The base of the parts that score in play. Subclass it, as a frozen attrs class, for a rule of your own.

    Define `points`, which is the quicker, or `credit_turn`, which sees more, or both.

    Example:
        >>> @attrs.frozen
        ... class Sevens(Scoring):
        ...     def points(self, laid):
        ...         return 0 if laid.count % 7 else laid.count
    """

    __slots__ = ()

    def points(self, laid: Laid) -> int:
        """Return what a play scores, 0 or more. Answers are remembered, so depend on `laid` alone."""
        return 0

    def credit_turn(self, turn: Turn) -> Iterable[Credit]:
        """Yield any further points, 0 or more and for any side, that a tile or a forced pass makes."""
        return ()

    def cause_of_points(self, laid: Laid) -> str | None:
        """Return what players call a play that scores, as the `cause` of its event, if it has a name."""
        return None

    def end_count(self, tip: Tip) -> int:
        """Return what an open end adds to the count: a half its number, a double both halves, a bare side nothing."""
        return tip.pip * {"half": 1, "double": 2, "spinner": 2, "bare": 0}[tip.kind]

    def opening_count(self, tile: Tile) -> int:
        """Return the count while a tile lies alone."""
        return tile.pips

    def claimable_counts(self, highest_count: int) -> Sequence[int]:
        """List the counts that may be claimed, ascending. With any, a play scores only for the seat that claims it."""
        return ()

    def least_first_score(self) -> int:
        """Return the least that a side on 0 can score."""
        return 0

    def guarantees(self) -> ScoringGuarantees:
        """Say what this class promises. A subclass that changes a rule promises nothing until it defines this too."""
        return ScoringGuarantees()


@attrs.frozen
class NoPoints(Scoring):
    """Nothing is scored until the hand ends.

    Example:
        >>> Block().rules().scoring
        NoPoints()
    """

    @override
    def guarantees(self) -> ScoringGuarantees:
        return ScoringGuarantees(reads="nothing")


@attrs.frozen
class Fives(Scoring):
    """A count that is a multiple of five scores.

    Attributes:
        divisor: The count is divided by this.
        claims: The points must be claimed, and an opponent may steal them, as in Muggins.
        first_score: While a side's total is 0, a play worth less than this scores nothing.

    Example:
        >>> list(Fives(claims=True).claimable_counts(highest_count=22))
        [5, 10, 15, 20]
    """

    divisor: Literal[1, 5] = 1
    claims: bool = False
    first_score: Points = attrs.field(default=0, kw_only=True)

    @override
    def points(self, laid: Laid) -> int:
        return 0 if laid.count % 5 else laid.count // self.divisor

    @override
    def claimable_counts(self, highest_count: int) -> Sequence[int]:
        return range(5, highest_count + 1, 5) if self.claims else ()

    @override
    def least_first_score(self) -> int:
        return self.first_score

    @override
    def guarantees(self) -> ScoringGuarantees:
        return ScoringGuarantees(reads="count")


@attrs.frozen
class FivesAndThreesCount(Scoring):
    """A point for each five and each three that divides the count, and one more for going out.

    Example:
        >>> Match.from_position("fives-and-threes; table 6-6; hands 6-3 1-0 / 3-2").play("6-3").scores  # for 15
        (8, 0)
    """

    @override
    def points(self, laid: Laid) -> int:
        return sum(laid.count // n for n in (5, 3) if laid.count % n == 0) + laid.goes_out

    @override
    def cause_of_points(self, laid: Laid) -> str | None:
        return "going_out" if laid.goes_out else None

    @override
    def guarantees(self) -> ScoringGuarantees:
        return ScoringGuarantees(reads="count")


@attrs.frozen
class MatchingEnds(Scoring):
    """Making the ends match scores 2, or 3 with a later double, as in Bergen.

    Attributes:
        triple_header: With `"either"`, matching a double that already lies at an end scores 3 too.

    Example:
        >>> Match.from_position("bergen; table 6-2 6-4; hands 4-2 1-0 / 2-2").play("4-2@0").scores
        (2, 0)
    """

    triple_header: Literal["double_laid", "either"] = "double_laid"

    @override
    def points(self, laid: Laid) -> int:
        if not laid.ends_match:
            return 0
        triple = laid.double_showing if self.triple_header == "either" else laid.is_double
        return 3 if triple and not laid.is_opening else 2

    @override
    def cause_of_points(self, laid: Laid) -> str | None:
        return {2: "double_header", 3: "triple_header"}.get(self.points(laid))

    @override
    def guarantees(self) -> ScoringGuarantees:
        return ScoringGuarantees(reads="doubles" if self.triple_header == "either" else "numbers")


@attrs.frozen
class PassBonus(Scoring):
    """Points for making others pass, as at Dominican tables.

    When the seat after the opener passes on the opening tile, the opener scores one `unit` for a double and
    otherwise two. A seat that lays again after everybody else has passed scores one.

    Example:
        >>> match = Match.from_position("dominican; table 6-6; hands 6-1 / 5-5 / 4-4 / 3-3; turn 1")
        >>> match.play("pass").scores
        (25, 0, 25, 0)
    """

    unit: Points = 25

    @override
    def credit_turn(self, turn: Turn) -> Iterable[Credit]:
        if turn.last_seat is None or turn.last_tile is None:
            return
        if turn.tile is None and turn.tiles_down == 1 and not turn.passes:
            yield Credit(turn.last_seat, self.unit * (1 if turn.last_tile.is_double else 2), "pass_bonus")
        if turn.tile is not None and turn.seat == turn.last_seat and turn.passes == len(turn.totals) - 1:
            yield Credit(turn.seat, self.unit, "pass_bonus")

    @override
    def guarantees(self) -> ScoringGuarantees:
        return ScoringGuarantees(reads="numbers", most_credited=2 * self.unit)
