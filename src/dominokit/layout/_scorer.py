# dominokit: compiled
"""Points made in play: asking the scoring part, and holding its answers to the goal."""

from __future__ import annotations

from typing import Final, final

from dominokit.core._bits import HIGH, LOW, tile_count
from dominokit.core._part import Credit, ask, checked_amount, checked_credits, overrides
from dominokit.core._results import totals
from dominokit.core._tiles import TILES
from dominokit.layout._position import LastPlay, LayoutPosition
from dominokit.layout._rules import LayoutRules
from dominokit.layout._table import COUNT_SHIFT, DOUBLE_SHOWING, ENDS_MATCH, LONE, Table
from dominokit.layout.parts._scoring import Laid, NoPoints, Scoring, Turn

NO_TILE: Final = -1

# The bits that a play adds below a table's `look`.
_GOES_OUT: Final = 1
_IS_DOUBLE: Final = 2


@final
class InPlayScorer:
    """Keeps the score during a hand. Points are by side.

    Attributes:
        scores: Whether anything can be scored in play.
        watches: Whether the scoring part sees each turn, and not only the table.
        stop_at: The total that ends the match at once, or 0.
        ceiling: The total that no side may pass, or 0.
        first_score: The least that a side on 0 can score.
    """

    def __init__(self, rules: LayoutRules, sides: int) -> None:
        scoring = rules.scoring
        self.scores: Final[bool] = type(scoring) is not NoPoints
        self.watches: Final[bool] = overrides(scoring, Scoring, "credit_turn")
        self.stop_at: Final[int] = rules.goal._stop_at()
        self.ceiling: Final[int] = rules.goal._ceiling()
        self.first_score: Final[int] = scoring._first_score()
        self._scoring: Final = scoring
        self._is_claimed: Final[bool] = scoring._is_claimed()
        self._players: Final[int] = rules.players
        self._sides: Final = sides
        self._worths: Final[dict[int, int]] = {}

    def by_seat(self, points: tuple[int, ...]) -> tuple[int, ...]:
        """Give each seat its side's points."""
        return points * (self._players // self._sides)

    def worth(self, table: Table, is_double: bool, goes_out: bool) -> int:
        """Return what the play that made this table is worth to a side that may score it."""
        key = table.look << 2 | (_IS_DOUBLE if is_double else 0) | (_GOES_OUT if goes_out else 0)
        points = self._worths.get(key, -1)
        if points < 0:
            points = self._worths[key] = self._asked(key)
        return points

    def _asked(self, key: int) -> int:
        return checked_amount(ask(self._scoring.points, _laid(key)), self._scoring, "points")

    def highest_worth(self, highest_count: int) -> int:
        """Bound what one play is worth."""
        return max([self._asked(key) for key in range(highest_count + 1 << COUNT_SHIFT + 2)])

    def within_ceiling(self, total: int, points: int) -> int:
        """Return the points that a side on `total` may add: none if they would pass an exact target."""
        return 0 if self.ceiling and total + points > self.ceiling else points

    def allowed(self, total: int, points: int) -> int:
        """Return the points that a side on `total` may score in play."""
        return 0 if points < self.first_score and total == 0 else self.within_ceiling(total, points)

    def with_points(self, position: LayoutPosition, made: int) -> tuple[int, ...]:
        """Return the points after the mover makes some."""
        side = position.seat % self._sides
        points = list(position.points)
        points[side] += self.allowed(position.setup.standing.scores[side] + points[side], made)
        return tuple(points)

    def after_move(self, position: LayoutPosition, table: Table, tile: int, goes_out: bool) -> tuple[int, ...]:
        """Return the points after the mover lays a tile, or passes with `NO_TILE` under a part that `watches`."""
        if not self.watches:
            made = 0 if self._is_claimed else self.worth(table, HIGH[tile] == LOW[tile], goes_out)
            return self.with_points(position, made) if made else position.points
        points = list(position.points)
        for credit in self.credits(position, table, tile, goes_out):
            points[credit.seat % self._sides] += credit.points
        return tuple(points)

    def credits(self, position: LayoutPosition, table: Table, tile: int, goes_out: bool) -> list[Credit]:
        """List what that move scores, in order, as far as the first credit that wins the match."""
        reached = list(totals(position.setup.standing, self.by_seat(position.points)))
        made = 0 if self._is_claimed or tile == NO_TILE else self.worth(table, HIGH[tile] == LOW[tile], goes_out)
        asked = [Credit(position.seat, made, "play")] if made else []
        if self.watches:
            answer = ask(self._scoring.credit_turn, self._turn(position, table, tile, goes_out, tuple(reached)))
            asked += checked_credits(answer, self._scoring, "credit_turn", self._players, False)
        granted: list[Credit] = []
        for credit in asked:
            side = credit.seat % self._sides
            if self.allowed(reached[side], credit.points):
                granted.append(credit)
                reached[side] += credit.points
                if 0 < self.stop_at <= reached[side]:
                    break
        return granted

    def _turn(
        self, position: LayoutPosition, table: Table, tile: int, goes_out: bool, reached: tuple[int, ...]
    ) -> Turn:
        last, laid = LastPlay(position), None
        if tile != NO_TILE:
            laid = _laid(table.look << 2 | (_IS_DOUBLE if HIGH[tile] == LOW[tile] else 0) | int(goes_out))
        return Turn(
            seat=position.seat,
            tile=None if laid is None else TILES[tile],
            laid=laid,
            passes=last.passes,
            last_seat=None if last.play is None else last.seat,
            last_tile=None if last.play is None else last.play.tile,
            tiles_down=tile_count(position.played),
            totals=reached,
        )

    def at_target(self, position: LayoutPosition, points: tuple[int, ...]) -> int:
        """Return a seat whose side wins the match at once with these points, the mover if it can be, or -1."""
        if self.stop_at:
            scores = position.setup.standing.scores
            for side in range(self._sides):
                if points[side] and scores[side] + points[side] >= self.stop_at:
                    return position.seat if position.seat % self._sides == side else side
        return -1


def _laid(key: int) -> Laid:
    look = key >> 2
    return Laid(
        count=look >> COUNT_SHIFT,
        is_double=key & _IS_DOUBLE != 0,
        is_opening=look & LONE != 0,
        goes_out=key & _GOES_OUT != 0,
        ends_match=look & ENDS_MATCH != 0,
        double_showing=look & DOUBLE_SHOWING != 0,
    )
