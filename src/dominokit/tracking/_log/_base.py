"""A log as far as it has been read: what is the same whether or not it gives every tile."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Self, TypeVar

import attrs

from dominokit.core._checks import checked_names, checked_tags
from dominokit.core._errors import DominoError, IllegalMove, InvalidNotation
from dominokit.core._events import Event, Scored
from dominokit.core._protocol import Game
from dominokit.core.text._wording import joined, listed, phrase, seat_name, shown
from dominokit.match._door import Match
from dominokit.tracking._contradictions import wrong_count
from dominokit.tracking._log._heading import LogHeading
from dominokit.tracking._log._statements import Ambiguity, LineParser, Statement
from dominokit.tracking._reports import out_of_turn
from dominokit.tracking._tracker import Tracker

Table = TypeVar("Table", Match, Tracker)

# A meaning that is refused for one of these was hardly the one intended, so another's refusal says more.
_UNLIKELY_CODES = ("out_of_turn", "unreadable_move", "hand_over", "tile_needed", "nothing_scored", "wrong_count")


class TwoMeanings(InvalidNotation):
    """A figure that the rules allow to mean more than one thing.

    Attributes:
        wordings: A way to write each meaning. They are in `details` too, in English.
    """

    wordings: Sequence[str] = ()


@attrs.frozen
class Log(ABC, Generic[Table]):
    """A match as far as it has been read. Reading a line gives a new log, so a bad line changes nothing.

    Attributes:
        table: The match, once a hand has begun.
        deal: What was said of a hand that has not begun, or `None` until a line speaks of one.
        is_paused: A line said whose move it is, so silence does not waive a claim.
        comment: The comment on the last move, to which another is added.
    """

    heading: LogHeading
    table: Table | None = None
    deal: tuple[Statement, ...] | None = None
    parser: LineParser = attrs.field(default=attrs.Factory(lambda self: self.heading.parser(), takes_self=True))
    is_paused: bool = False
    comment: str = ""

    @property
    def game(self) -> Game:
        """The game being played."""
        return self.heading.game

    @property
    def is_blank(self) -> bool:
        """Whether nothing has been said of any hand."""
        return self.table is None and not self.deal

    @property
    def current_table(self) -> Table | None:
        """The `table`, unless the lines have gone on to a hand that has not begun."""
        return self.table if self.deal is None else None

    def read(self, line: str, choice: int | None = None) -> Self:
        """Return the log after a line.

        Args:
            line: The line.
            choice: Which of the wordings to take, where the line was refused for having two meanings.
        """
        return self._after_all(self.parser.parse(line), choice)

    def differs_from(self, other: Self) -> bool:
        """Say whether a line has changed anything since that log."""
        return self.table is not other.table or self.deal != other.deal or self.heading is not other.heading

    def _after_all(self, statements: Sequence[Statement | Ambiguity], choice: int | None) -> Self:
        log = self
        for at, statement in enumerate(statements):
            if isinstance(statement, Ambiguity):
                return log._resolved(statement, statements[at + 1 :], choice)
            log = log._after(statement)
        return log

    def _resolved(self, ambiguity: Ambiguity, rest: Sequence[Statement | Ambiguity], choice: int | None) -> Self:
        """Take the one meaning of a figure that the rules leave, with the rest of its line."""
        possible: dict[str, Self] = {}
        faults: list[DominoError] = []
        for wording, meaning in ambiguity.meanings.items():
            try:
                possible[wording] = self._after_all(meaning + list(rest), choice)
            except TwoMeanings:
                raise
            except DominoError as error:
                faults.append(error)
        logs = list(possible.values())
        if not logs:
            raise min(faults, key=lambda error: error.code in _UNLIKELY_CODES or "expected" in error.details)
        if not any(log.differs_from(logs[0]) for log in logs):
            return logs[0]
        if choice is not None and choice < len(logs):
            return logs[choice]
        ways = listed(joined(["'", wording, "'"], "") for wording in possible)
        why = phrase("{figure} has more than one meaning here; write {ways}", figure=shown(ambiguity.figure), ways=ways)
        refusal = TwoMeanings(why, code="ambiguous_figure", wordings=list(possible))
        refusal.wordings = list(possible)
        raise refusal

    def _after(self, said: Statement) -> Self:
        match said.kind:
            case "move":
                log = self._moved(said)
                return attrs.evolve(log, is_paused=False, comment="") if log.is_paused or log.comment else log
            case "comment":
                if self.table is None:
                    why = phrase("no move comes before this comment; write a remark after '#' instead")
                    raise DominoError(why, code="no_move")
                comment = " ".join(filter(None, [self.comment, said.text]))
                return attrs.evolve(self, table=self.table.with_comment(comment), comment=comment)
            case "points":
                self._check_points(said)
                return self
            case "tile_count":
                self._check_count(said)
                return self
            case "names":
                heading = attrs.evolve(self.heading, names=checked_names(said.words, self.game.players))
                table = None if self.table is None else self.table.with_names(said.words)
                return attrs.evolve(self, heading=heading, table=table, parser=heading.parser())
            case "tag":
                tag = {said.words[0]: said.text}
                heading = attrs.evolve(self.heading, tags=dict(checked_tags({**self.heading.tags, **tag})))
                table = None if self.table is None else self.table.with_tags(**tag)
                return attrs.evolve(self, heading=heading, table=table)
            case "to_move" if (table := self.current_table) and not table.hand_over:
                if table.to_move != said.seat:
                    why = out_of_turn(table.to_move, said.seat or 0, self.heading.names)
                    raise IllegalMove(why, None, "out_of_turn")
                return attrs.evolve(self, is_paused=True)
            case "resign":
                assert said.seat is not None
                log = self.begun()
                return log._at(log.begun_table().resign(said.seat))
            case "new_hand" if self.table is not None and not self.table.ply and self.heading.position:
                return self._awaiting_a_deal() if self.table.hand_over else self
        return self._at_the_table(said)

    def _name(self, seat: int | None) -> str:
        return seat_name(seat or 0, self.heading.names)

    def _check_points(self, said: Statement) -> None:
        """Refuse a note of points that the last line did not score, and that is not the total which it made."""
        table = self.table
        events = () if table is None else self._last_events()
        scored = [each for each in events if isinstance(each, Scored) and (said.seat is None or said.seat in each.side)]
        if table is None or not scored:
            if said.number:
                why = phrase("{points} is noted as points, but nothing was scored there", points=said.number)
                raise DominoError(why, code="nothing_scored", points=said.number)
            return
        made = sum(each.points for each in scored if each.side == scored[0].side)
        if said.number not in [made, table.scores[scored[0].seat]] + [each.points for each in scored]:
            why = phrase("that scores {made}, not {points}", made=made, points=said.number)
            raise DominoError(why, code="wrong_points", points=said.number, scored=made)

    def _check_count(self, said: Statement) -> None:
        size = self.begun()._hand_sizes()[said.seat or 0]
        if size != said.number:
            why = wrong_count(self._name(said.seat), size, said.number)
            raise DominoError(why, code="wrong_count", found=said.number, expected=size)

    def _check_inherited_seat(self, said: Statement, mover: int | None) -> None:
        """Refuse a move that follows a named one on its line, unless it is the same seat's."""
        if not said.inherits_seat or mover == said.seat:
            return
        if mover is None:
            raise IllegalMove(phrase("the hand is over, so begin the next on a new line"), said.text, "hand_over")
        why = phrase(
            "{name}'s turn is over before {move}; name who made it, or write '{name} holds' before a hand",
            name=self._name(said.seat),
            move=shown(said.text),
        )
        raise IllegalMove(why, said.text, "out_of_turn")

    def _with_deal(self, said: Statement) -> Self:
        return attrs.evolve(self, deal=(*(self.deal or ()), said))

    def _of_deal(self, kind: str) -> list[Statement]:
        return [said for said in self.deal or () if said.kind == kind]

    def _is_a_deal(self, said: Statement) -> bool:
        """Say whether a seat is given as many tiles as it is dealt."""
        return len(said.tiles or ()) == len(self.game.deal(0).hands[said.seat or 0])

    def _at(self, table: Table) -> Self:
        return self if table is self.table else attrs.evolve(self, table=table)

    def begun_table(self) -> Table:
        """Return the table of a log that is known to have begun."""
        assert self.table is not None
        return self.table

    def finished(self) -> Table:
        """Return the match that the log holds if it ends here."""
        return self.closed().begun().begun_table()

    @abstractmethod
    def closed(self) -> Self:
        """Return the log once nobody has claimed for the last tile, if that was still open."""

    @abstractmethod
    def begun(self) -> Self:
        """Begin the first hand, or a later one of which something was said, though nobody has moved in it."""

    @abstractmethod
    def _awaiting_a_deal(self) -> Self:
        """Take what follows to be about the next hand, or refuse if this one is not finished."""

    @abstractmethod
    def _moved(self, said: Statement) -> Self:
        """Make a move, after any passes and waivers that were left out."""

    @abstractmethod
    def _at_the_table(self, said: Statement) -> Self:
        """Carry out any other statement."""

    @abstractmethod
    def _last_events(self) -> Sequence[Event]:
        """List the public events of the last step."""

    @abstractmethod
    def _hand_sizes(self) -> Sequence[int]:
        """Count each seat's tiles."""
