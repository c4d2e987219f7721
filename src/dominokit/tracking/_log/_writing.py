"""Writing a match or a tracker as a log that reads back the same."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from dominokit.core._checks import MAX_COMMENT
from dominokit.core._deals import Deal
from dominokit.core._errors import DominoError
from dominokit.core._events import Event, HandEnded, HandStarted, MatchEnded, Scored, ScoresReset, TileDrawn, TrickWon
from dominokit.core._moments import spaced
from dominokit.core._moves import DRAW, WAIVE
from dominokit.core._seats import SPECTATOR
from dominokit.core.text._wording import seat_name, shown
from dominokit.match._door import Match
from dominokit.tracking._log._heading import LogHeading
from dominokit.tracking._log._reading import check_log_size
from dominokit.tracking._log._statements import Statement
from dominokit.tracking._log._text import braced, by_number, quoted
from dominokit.tracking._log._tracked import TrackedLog
from dominokit.tracking._tracker import Tracker

_REMARK_COLUMN = 24


def to_log(match: Match[Any, Any, Any] | Tracker[Any, Any]) -> str:
    """Write a match or a tracker as text that people can read and edit, and that `read_logs` reads back.

    A match's log shows every tile and the seed, so it is for the host or for afterwards.

    Args:
        match: A `Match` of any game, finished or not, or a `Tracker`.

    Raises:
        InvalidRecord: The log would be past the limits of one match, or the game's options cannot be written.

    Example:
        >>> table = Tracker.start(Block(), leader=0, names=["Ann", "Bob"]).play("6-6").play("6-2")
        >>> to_log(table).splitlines()[-2:]
        ['Ann: 6-6', 'Bob: 6-2@0']
    """
    if not isinstance(match, Match | Tracker):
        raise DominoError(f"to_log takes a Match or a Tracker, not {shown(match)}", code="wrong_type", what="match")
    return log_with_comments(match, {})


def log_with_comments(table: Match | Tracker, added: Mapping[int, str]) -> str:
    """Write a log in which the move made at each `ply` has more in its comment, as far as there is room."""
    return (_match_sheet(table, added) if isinstance(table, Match) else _tracker_sheet(table, added)).text()


def _joined_comment(comment: str | None, added: str | None) -> str:
    return " ".join(filter(None, [comment, added]))[:MAX_COMMENT]


def log_so_far(log: TrackedLog) -> str:
    """Write all that has been read, with what was said of a hand that has not begun."""
    sheet = _ScoreSheet(log.heading) if log.table is None else _tracker_sheet(log.table, {})
    if log.deal:
        if log.deal[0].kind != "misdeal":
            sheet.begin_hand(log.so_far().standing.hands_played + 1)
        for said in log.deal:
            sheet.write(said)
    return sheet.text()


class _ScoreSheet:
    """The lines of a log as they are written."""

    def __init__(self, heading: LogHeading) -> None:
        self._names, self._parser = heading.names, heading.parser()
        self._lines = [*heading.lines(), ""]
        self._written: dict[Statement, str] = {}

    def text(self) -> str:
        """Return the whole log."""
        text = "\n".join(self._lines).rstrip("\n") + "\n"
        check_log_size(len(text), len(self._lines))
        return text

    def begin_hand(self, number: int) -> None:
        """Write the line that heads a hand."""
        self._lines += [""] * bool(self._lines[-1]) + [f"Hand {number}"]

    def write(self, said: Statement, events: Sequence[Event] = (), comment: str = "") -> None:
        """Write a line, with the points that it made as a remark."""
        if said not in self._written:
            self._written[said] = self._worded(said)
        line = f"{self._written[said]} {braced(comment)}" if comment else self._written[said]
        points = [str(event) for event in events if isinstance(event, Scored | TrickWon) and said.kind != "adjust"]
        self._lines.append(f"{line:{_REMARK_COLUMN}} # {'; '.join(points)}" if points else line)
        self.sum_up(events)

    def sum_up(self, events: Iterable[Event]) -> None:
        """Write how a hand or the match ended, as remarks."""
        for event in events:
            if isinstance(event, ScoresReset | HandEnded | MatchEnded):
                self._lines.append(f"# - {event}" if str(event)[0].isdigit() else f"# {event}")
            if isinstance(event, HandEnded) and event.result.standing.winners is None:
                totals = enumerate(event.result.standing.scores)
                self._lines.append(
                    "# Scores: " + ", ".join(f"{seat_name(seat, self._names)} {n}" for seat, n in totals)
                )

    def _worded(self, said: Statement) -> str:
        """Choose the plainest wording that reads back as it was meant, whatever the players are called."""
        seat = said.seat or 0
        labels = (self._parser.label(seat), f"seat {seat}", f"<seat {seat}>")
        wordings = [wording.format(label) for wording in _wordings(said) for label in labels]
        meant = said._replace(kind="holds") if said.kind == "dealt" else said
        for line in wordings[:-1]:
            with contextlib.suppress(DominoError):
                if line[0] not in '["' and self._parser.parse(line) == [meant]:
                    return line
        return wordings[-1]


def _wordings(said: Statement) -> list[str]:
    """List the ways to write a statement, with `{}` for its seat. The last is always read as it was meant."""

    def as_is(text: str) -> str:
        return text.replace("{", "{{").replace("}", "}}")

    match said.kind:
        case "move":
            exact = quoted(said.text).replace("#", by_number("#")).replace("{", by_number("{"))
            return [*[f"{{}}: {as_is(said.text)}"] * said.text.isprintable(), f"{{}}: move {as_is(exact)}"]
        case "holds" | "dealt":
            return [f"{{}} holds {spaced(said.tiles) if said.tiles else 'nothing'}"]
        case "pips":
            return [f"{{}} has {said.number} pips"]
        case "boneyard":
            return [f"Boneyard {'in order' if said.tiles is None else spaced(said.tiles) if said.tiles else 'empty'}"]
        case "to_move":
            return ["{} is to move"]
        case "resign":
            return ["{} resigns"]
        case "adjust":
            reasons = [*[said.text] * said.text.isprintable(), braced(said.text)]
            return [f"adjust {{}} {said.number:+} {as_is(reason)}" for reason in reasons]
    return [said.kind]


def _match_sheet(match: Match, added: Mapping[int, str]) -> _ScoreSheet:
    then, position, steps = match.at(0), match.start_position, iter(match.steps())
    standing = None if position else then.view(SPECTATOR).standing
    sheet = _ScoreSheet(LogHeading(match.game, match.names, None, match.tags, match.seed, standing, position))
    step = next(steps, None)
    for number, deal in enumerate(match.deals):
        if number:
            then = then.next_hand(deal)
        if number or position is None:
            sheet.begin_hand(then.view(SPECTATOR).standing.hands_played + 1)
            for said in _deal_statements(deal, match):
                sheet.write(said)
            sheet.sum_up(then.events(SPECTATOR))
        while step is not None and step.ply == then.ply:
            then = then.play(step.move)
            events = then.events(step.seat)
            drawn = [each.tile for each in events if isinstance(each, TileDrawn) and each.tile and step.move == DRAW]
            said = Statement("move", step.seat, " ".join(map(str, (step.move, *drawn))))
            sheet.write(said, events, _joined_comment(step.comment, added.get(step.ply)))
            step = next(steps, None)
    if match.resigned is not None:
        sheet.write(Statement("resign", match.resigned), match.events(SPECTATOR))
    elif WAIVE in match.legal_moves:
        sheet.write(Statement("to_move", match.to_move))
    return sheet


def _deal_statements(deal: Deal, match: Match) -> Iterator[Statement]:
    for seat, hand in enumerate(deal.hands):
        if hand or match.game.deal(0).hands[seat]:
            yield Statement("dealt", seat, tiles=hand)
    if deal.boneyard != () or match.game.deal(0).boneyard != ():
        yield Statement("boneyard", tiles=deal.boneyard)
    if deal.leader is not None:
        yield Statement("to_move", deal.leader)


def _tracker_sheet(tracker: Tracker, added: Mapping[int, str]) -> _ScoreSheet:
    entries, events = tracker._entries(), tracker._events_by_ply()
    position = entries[0].position
    standing = None if position else tracker._first_standing()
    sheet = _ScoreSheet(
        LogHeading(tracker.game, tracker.names, tracker.seat, tracker.tags, standing=standing, position=position)
    )
    may_claim = WAIVE in tracker.game.all_moves
    for ply, (entry, happened) in enumerate(zip(entries, events, strict=True)):
        if may_claim and ply and entry.kind in ("reveal", "pips"):
            _keep_claim_open(sheet, tracker.at(ply - 1))
        match entry.kind:
            case "deal" | "misdeal":
                if entry.kind == "deal":
                    sheet.begin_hand(next(each.number for each in happened if isinstance(each, HandStarted)))
                else:
                    sheet.write(Statement("misdeal"))
                if tracker.seat is not SPECTATOR:
                    sheet.write(Statement("dealt", tracker.seat, tiles=entry.tiles))
                sheet.write(Statement("to_move", entry.seat), happened)
            case "move":
                comment = _joined_comment(entry.comment, added.get(ply - 1))
                sheet.write(Statement("move", entry.seat, entry.said), happened, comment)
            case "late_pass":
                sheet.write(Statement("blocked"), happened)
            case "reveal":
                sheet.write(Statement("holds", entry.seat, tiles=entry.tiles), happened)
            case "pips":
                sheet.write(Statement("pips", entry.seat, number=entry.points), happened)
            case "adjust":
                sheet.write(Statement("adjust", entry.seat, entry.reason, number=entry.points), happened)
            case "resign":
                sheet.write(Statement("resign", entry.seat), happened)
    if may_claim:
        _keep_claim_open(sheet, tracker)
    return sheet


def _keep_claim_open(sheet: _ScoreSheet, tracker: Tracker) -> None:
    """Say whose move it is where a reader would take silence for a waiver."""
    if tracker._after_implied_passes(None, None) is not tracker:
        sheet.write(Statement("to_move", tracker.to_move))
