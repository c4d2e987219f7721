# dominokit: compiled
"""Points made in play: asking the scoring part, and holding its answers to the goal."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import HIGH, LOW, NO_TILE, tile_count
from dominokit.core._part import ask, checked_amount, checked_credits, guarantees_of, overrides
from dominokit.core._results import totals
from dominokit.core._seats import NOBODY
from dominokit.core._tiles import TILES
from dominokit.layout._counting import tip_of
from dominokit.layout._position import TARGET, LastPlay, LayoutPosition, Phase
from dominokit.layout._rules import LayoutRules
from dominokit.layout._table import COUNT_SHIFT, DOUBLE_SHOWING, ENDS_MATCH, LONE, Table
from dominokit.layout.parts._scoring import Laid, Scoring, ScoringGuarantees, Turn

# The bits that a play adds below a table's `look`.
_GOES_OUT: Final = 1
_IS_DOUBLE: Final = 2
_LOOK_SHIFT: Final = 2
_COUNTS_TRIED: Final = 25


@final
class InPlayScorer:
    """Keeps the score during a hand. Points are by side.

    Attributes:
        scores: Whether anything can be scored in play.
        watches: Whether the scoring part sees each turn, and not only the table.
        claim_phases: By seat, the phase that follows its tile before the turn goes on, if points must be claimed.
        stop_at: The total that ends the match at once, or 0.
        ceiling: The total that no side may pass, or 0.
        first_score: The least that a side on 0 can score.
    """

    def __init__(self, rules: LayoutRules, sides: int, claim_phases: tuple[Phase, ...]) -> None:
        scoring, terms = rules.scoring, rules.goal.match_terms()
        guarantees: ScoringGuarantees = guarantees_of(scoring, Scoring)
        self.guarantees: Final = guarantees
        self.scores: Final[bool] = guarantees.reads != "nothing"
        self.watches: Final[bool] = overrides(scoring, Scoring, "credit_turn")
        self.stop_at: Final[int] = terms.target or 0 if terms.at_once else 0
        self.ceiling: Final[int] = terms.target or 0 if terms.exact else 0
        self.first_score: Final[int] = checked_amount(ask(scoring.least_first_score), scoring, "least_first_score")
        self._scoring: Final = scoring
        self.claim_phases: Final = claim_phases
        self._players: Final[int] = rules.players
        self._sides: Final = sides
        self._count_matters: bool | None = None
        self._worths: Final[dict[int, int]] = {}

    def by_seat(self, points: tuple[int, ...]) -> tuple[int, ...]:
        """Give each seat its side's points."""
        return points * (self._players // self._sides)

    def total(self, position: LayoutPosition, seat: int) -> int:
        """Return one seat's match total, with the points made in play."""
        return position.setup.standing.scores[seat] + position.points[seat % self._sides]

    def totals(self, position: LayoutPosition) -> tuple[int, ...]:
        """Return each seat's match total, with the points made in play."""
        return totals(position.setup.standing, self.by_seat(position.points))

    def worth(self, table: Table, is_double: bool, goes_out: bool) -> int:
        """Return what the play that made this table is worth to a side that may score it."""
        key = table.look << _LOOK_SHIFT | (_IS_DOUBLE if is_double else 0) | (_GOES_OUT if goes_out else 0)
        points = self._worths.get(key, -1)
        if points < 0:
            points = self._worths[key] = self._asked(key)
        return points

    def laid(self, table: Table, is_double: bool, goes_out: bool) -> Laid:
        """Describe the play that made this table to the scoring part."""
        return _laid(table.look, is_double, goes_out)

    def _asked(self, key: int) -> int:
        laid = _laid(key >> _LOOK_SHIFT, key & _IS_DOUBLE != 0, key & _GOES_OUT != 0)
        return checked_amount(ask(self._scoring.points, laid), self._scoring, "points")

    def count_matters(self) -> bool:
        """Say whether what a play scores goes by the count."""
        if self.guarantees.reads != "anything":
            return self.guarantees.reads == "count"
        if self._count_matters is None:
            worths = {self._asked(count << COUNT_SHIFT + _LOOK_SHIFT) for count in range(_COUNTS_TRIED)}
            self._count_matters = len(worths) > 1
        return self._count_matters

    def highest_worth(self, highest_count: int) -> int:
        """Bound what one play, and any passes after it, are worth."""
        best = max([self._asked(key) for key in range(highest_count + 1 << COUNT_SHIFT + _LOOK_SHIFT)])
        return best + self.guarantees.most_credited if self.watches else best

    def within_ceiling(self, total: int, points: int) -> int:
        """Return the points that a side on `total` may add: none if they would pass an exact target."""
        return 0 if self.ceiling and total + points > self.ceiling else points

    def allowed(self, total: int, points: int) -> int:
        """Return the points that a side on `total` may score in play."""
        return 0 if points < self.first_score and total == 0 else self.within_ceiling(total, points)

    def allowed_to_mover(self, position: LayoutPosition, points: int) -> int:
        """Return what the mover would score by a play that is worth these points."""
        return self.allowed(self.total(position, position.seat), points)

    def score_move(self, after: LayoutPosition, mover: int, tile: int, goes_out: bool) -> bool:
        """Grant what a tile scores, or a forced pass with `NO_TILE`. Say whether that wins the match."""
        if tile != NO_TILE and not self.claim_phases:
            made = self.worth(after.table, HIGH[tile] == LOW[tile], goes_out)
            if made and self.grant(after, mover, (mover, made, "play")):
                return True
        if self.watches:
            assert after.parent is not None
            answer = ask(self._scoring.credit_turn, self._turn(after.parent, after.table, tile, goes_out))
            for credit in checked_credits(answer, self._scoring, "credit_turn", self._players, False):
                if self.grant(after, mover, (credit.seat, credit.points, credit.reason)):
                    return True
        return False

    def grant(self, after: LayoutPosition, mover: int, credit: tuple[int, int, str]) -> bool:
        """Add points to a position that has just been begun, if they are allowed. End it there if they win at once."""
        side, points = credit[0] % self._sides, list(after.points)
        total = self.total(after, side)
        if not self.allowed(total, credit[1]):
            return False
        points[side] += credit[1]
        after.points, after.credits = tuple(points), after.credits + (credit,)  # noqa: RUF005 (this is quicker)
        if not 0 < self.stop_at <= total + credit[1]:
            return False
        after.with_turn(NOBODY, TARGET[mover if mover % self._sides == side else side])
        return True

    def _turn(self, before: LayoutPosition, table: Table, tile: int, goes_out: bool) -> Turn:
        last = LastPlay(before)
        return Turn(
            seat=before.seat,
            tile=None if tile == NO_TILE else TILES[tile],
            laid=None if tile == NO_TILE else _laid(table.look, HIGH[tile] == LOW[tile], goes_out),
            passes=last.passes,
            last_seat=None if last.play is None else last.seat,
            last_tile=None if last.play is None else last.play.tile,
            tiles_down=tile_count(before.played),
            totals=self.totals(before),
            ends=tuple([tip_of(arm.pip, arm.kind) for arm in table.arms]),
            standing=before.setup.standing,
        )


def _laid(look: int, is_double: bool, goes_out: bool) -> Laid:
    return Laid(
        count=look >> COUNT_SHIFT,
        is_double=is_double,
        is_opening=look & LONE != 0,
        goes_out=goes_out,
        ends_match=look & ENDS_MATCH != 0,
        double_showing=look & DOUBLE_SHOWING != 0,
    )
