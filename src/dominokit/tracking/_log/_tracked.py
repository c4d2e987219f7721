"""A log that need not give the tiles, followed by a tracker."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Sequence
from typing import Self

import attrs
from typing_extensions import override

from dominokit.core._errors import DominoError, IllegalMove
from dominokit.core._events import Event
from dominokit.core._moves import PASS, Play
from dominokit.core._seats import SPECTATOR
from dominokit.core.text._notation import is_a_pass
from dominokit.core.text._wording import escaped, joined, listed, phrase, phrase_count, shown
from dominokit.tracking._log._base import Log
from dominokit.tracking._log._heading import LogHeading
from dominokit.tracking._log._statements import Statement
from dominokit.tracking._tracker import Tracker, tracking_engine


@attrs.frozen
class TrackedLog(Log[Tracker]):
    """A log whose table is a `Tracker`.

    Attributes:
        shown_at: The tracker's `ply` after tiles were last shown.
        news: What the last line made known, or `None` where nobody is told.
    """

    shown_at: int | None = None
    news: tuple[Event | str, ...] | None = None

    @staticmethod
    def start(heading: LogHeading, *, with_news: bool = False) -> TrackedLog:
        """Begin to read the lines under a heading."""
        tracking_engine(heading.game)  # It refuses a game that cannot be tracked.
        log = TrackedLog(heading, news=() if with_news else None)
        if heading.position is None:
            return log
        table = Tracker.from_position(heading.position, heading.me, names=heading.names, tags=heading.tags)
        return attrs.evolve(log, table=table)

    @override
    def read(self, line: str, choice: int | None = None) -> Self:
        return Log.read(self.without_news(), line, choice)

    def without_news(self) -> Self:
        """Return the log once its news has been told."""
        return attrs.evolve(self, news=()) if self.news else self

    def _with_news(self, *news: Event | str) -> Self:
        return self if self.news is None else attrs.evolve(self, news=self.news + news)

    @override
    def _at(self, table: Tracker) -> Self:
        if table is self.table or self.news is None:
            return Log._at(self, table)
        events = table.events(since=-1 if self.table is None else self.table.ply)
        return attrs.evolve(self, table=table, news=self.news + events)

    @property
    def is_between_hands(self) -> bool:
        """Whether the next move would begin a hand."""
        table = self.current_table
        return table is None or (table.result is not None and not table.is_over)

    @property
    def needed(self) -> tuple[int, ...]:
        """The seats whose tiles must be given before the match can go on."""
        me = self.heading.me
        if self.is_between_hands:
            return (me,) if isinstance(me, int) and all(said.seat != me for said in self._of_deal("dealt")) else ()
        return self.begun_table().needed

    @property
    def usual_leader(self) -> int | None:
        """The seat that leads the next hand unless a move names another, if that is known."""
        if named := self._of_deal("to_move"):
            return named[-1].seat
        if self.table is not None and self._of_deal("misdeal"):
            deals = [entry.seat for entry in self.table._entries() if entry.kind in ("deal", "misdeal")]
            return deals[-1] if deals else None
        standing = self.heading.standing if self.table is None else self.table.standing
        return None if standing is None else standing.leader

    def so_far(self) -> Tracker:
        """Return a tracker with the scores as they stand. Where no hand is in play, its leader is a guess."""
        if self.table is not None and not self._of_deal("misdeal"):
            return self.table
        # A hand cannot be dealt again without the tracker's own tiles.
        earlier = self.table._before_this_hand() if self.table is not None and self.needed else None
        return earlier or self.before_the_lead()[0]

    @override
    def finished(self) -> Tracker:
        return self.so_far() if self.table is not None and self.deal and self.needed else Log.finished(self)

    def before_the_lead(self) -> list[Tracker]:
        """Begin the next hand with each leader that agrees with the tiles, the usual one first."""
        return self._with_each(sorted(range(self.game.players), key=lambda seat: seat != self.usual_leader))

    @override
    def closed(self) -> Self:
        if self.current_table is None or self.is_paused:
            return self
        return self._at(self.current_table._after_implied_passes(None, None))

    @override
    def begun(self) -> Self:
        if self.table is not None and not self.deal:
            return self
        self._check_own_tiles()
        return attrs.evolve(self._at(self.before_the_lead()[0]), deal=None)

    @override
    def _awaiting_a_deal(self) -> Self:
        log = self.closed()
        if not log.is_between_hands:
            log.begun_table().next_hand()  # It says what stands in the way.
        return attrs.evolve(log, deal=log.deal or ())

    @override
    def _last_events(self) -> Sequence[Event]:
        return self.begun_table().events()

    @override
    def _hand_sizes(self) -> Sequence[int]:
        return tuple(self.begun_table().view().hand_sizes)

    @override
    def _at_the_table(self, said: Statement) -> Self:
        seat = said.seat or 0
        match said.kind:
            case "new_hand":
                return self._awaiting_a_deal()
            case "dealt" | "to_move":
                return self._awaiting_a_deal()._dealt(said)
            case "holds":
                return self._holds(said)
            case "pips":
                log = self.closed()
                news = phrase_count("{name} has {n} pip", "{name} has {n} pips", said.number, name=self._name(seat))
                return log._shown(log._in_play().reveal_pips(seat, said.number), news)
            case "blocked":
                table = self.closed()._in_play().play(PASS)
                while not table.hand_over:
                    table = table.play(PASS)
                return self._at(table)
            case "misdeal":
                return self._misdealt(said)
            case "adjust":
                if self.table is None:
                    return self._dealt(said)
                return self._at(self.table.adjust(seat, said.number, said.text))
            case "correct":
                return self._corrected(said)
        return self  # A tracker has no use for the boneyard's order.

    def _in_play(self) -> Tracker:
        if self.current_table is None:
            raise DominoError(phrase("nobody has moved in this hand"), code="no_move")
        return self.current_table

    # Moves

    @override
    def _moved(self, said: Statement) -> Self:
        table, seat, move = self.table, said.seat, said.text
        follows_a_block = self._is_blocked() and is_a_pass(move)
        if follows_a_block and self.is_between_hands and self.shown_at == self.begun_table().ply:
            with contextlib.suppress(DominoError):  # In some games the next hand's leader may pass.
                return self._led(seat, move)
        if table is None or (self.is_between_hands and not follows_a_block):
            self._check_inherited_seat(said, None)
            return self._led(seat, move)
        if said.inherits_seat and not table.hand_over:
            self._check_inherited_seat(said, table._mover(move))
        if seat is not None and not is_a_pass(move):
            with contextlib.suppress(DominoError):  # The passes before it are then part of its step.
                return self._at(table.play(move, seat))
        after = table._after_implied_passes(move, seat)
        if after.hand_over and not table.hand_over and after.result is not None and not is_a_pass(move):
            return self._at(after)._moved(said)
        return self._at(after.play(move) if seat is None else after.play(move, seat))

    def _is_blocked(self) -> bool:
        result = self.current_table.result if self.current_table else None
        return result is not None and result.ending == "blocked"

    def _corrected(self, said: Statement) -> Self:
        """Replace a move, given by its number in its hand or by its tile."""
        steps = () if self.table is None else self.table.steps()
        hand = said.hand or (steps[-1].hand if steps else 1)
        moves = [step for step in steps if step.hand == hand]
        if said.tiles:
            found = [step for step in moves if isinstance(step.move, Play) and step.move.tile in said.tiles]
        else:
            found = moves[said.number - 1 : said.number] if said.number else []
        if not found:
            move = listed(said.tiles) if said.tiles else said.number
            why = phrase("hand {hand} has no move {move}; 'steps' lists its moves", hand=hand, move=move)
            raise DominoError(why, code="no_such_move")
        if found[0] is not [step for step in moves if step.ply == found[0].ply][-1]:
            why = phrase("that pass was never entered, so it cannot be corrected; take back the lines after it")
            raise DominoError(why, code="no_such_move")
        if said.seat not in (None, found[0].seat):
            why = phrase(
                "{name} made that move, not {other}; a correction cannot change who moved, so take it back with 'undo'",
                name=self._name(found[0].seat),
                other=self._name(said.seat),
            )
            raise IllegalMove(why, said.text, "out_of_turn")
        table = self.begun_table().correct(found[0].ply, said.text)
        news = phrase("{move} takes the place of {wrong}", move=escaped(said.text), wrong=found[0].move)
        totals = [joined([self._name(seat), score], " ") for seat, score in enumerate(table.scores)]
        return attrs.evolve(self._with_news(news, phrase("Scores: {scores}", scores=joined(totals))), table=table)

    # The start of a hand

    def _led(self, seat: int | None, move: str) -> Self:
        """Begin a hand with its first move."""
        self._check_own_tiles()
        leader = self.usual_leader if seat is None else seat
        begun = self._with_each(range(self.game.players) if leader is None else [leader], move)
        if len(begun) > 1 and self.table is not None:
            example = shown(f"{self.parser.label(0)}: {move}")
            why = phrase("the rules do not say who leads this hand, so name the leader, as in {line}", line=example)
            raise DominoError(why, code="leader_needed")
        return attrs.evolve(self._at(begun[0]), deal=None)

    def _check_own_tiles(self) -> None:
        if self.is_between_hands and self.needed:
            name = self._name(self.needed[0])
            why = phrase("{name}'s tiles must come first, as in '{name} holds 6-4 3-2 ...'", name=name)
            raise DominoError(why, code="tiles_needed", seats=self.needed)

    def _dealt(self, said: Statement) -> Self:
        """Add to what is known of the next deal, and begin it once its leader is named."""
        log = self._with_deal(said)
        leaders = [each.seat or 0 for each in log._of_deal("to_move")[-1:]]
        begun = log._with_each(leaders or range(self.game.players))
        return attrs.evolve(log._at(begun[0]), deal=None) if leaders and not log.needed else log

    def _misdealt(self, said: Statement) -> Self:
        if self.table is not None and self.table.is_over:
            self.table.misdeal()  # It says that the match is over.
        if self.is_between_hands and not self._of_deal("misdeal"):  # No hand has begun, so there is none to drop.
            log = self._with_news(phrase("Nobody has moved in this hand, so only its tiles are dropped"))
            return attrs.evolve(log, deal=tuple(self._of_deal("adjust")))
        log = self._with_news(phrase("The hand is dropped with its points, and is dealt again"))
        return attrs.evolve(log, deal=(said,), is_paused=False)

    def _with_each(self, leaders: Iterable[int], move: str | None = None) -> list[Tracker]:
        """Begin the hand, and make its first move, with each leader that can; or raise the first refusal."""
        begun: list[Tracker] = []
        faults: list[DominoError] = []
        for leader in leaders:
            try:
                begun.append(self._led_by(leader) if move is None else self._led_by(leader).play(move))
            except DominoError as error:
                faults.append(error)
        if not begun:
            raise faults[0]
        return begun

    def _led_by(self, leader: int) -> Tracker:
        heading, table, dealt = self.heading, self.table, self._of_deal("dealt")
        own = next((said for said in dealt if said.seat == heading.me), None)
        tiles = None if own is None else own.tiles
        if table is None or (own is None and heading.me is not SPECTATOR):
            standing = heading.standing if table is None else table.standing
            seat = SPECTATOR if own is None else heading.me
            table = Tracker.start(self.game, leader, seat, tiles, standing, names=heading.names, tags=heading.tags)
        else:
            table = table.misdeal(leader, tiles) if self._of_deal("misdeal") else table.next_hand(leader, tiles)
        for said in self.deal or ():
            if said.kind == "dealt" and said is not own:
                table = table.reveal(said.seat or 0, said.tiles or ())
            elif said.kind == "adjust":
                table = table.adjust(said.seat or 0, said.number, said.text)
        return table

    # Tiles shown

    def _holds(self, said: Statement) -> Self:
        """Take in a seat's tiles: those that it has left, or else those of the next deal."""
        log = self.closed()
        if table := log.current_table:
            try:
                name, tiles = self._name(said.seat), " ".join(map(str, said.tiles or ())) or phrase("nothing")
                news = phrase("{name} holds {tiles}", name=name, tiles=tiles)
                return log._shown(table.reveal(said.seat or 0, said.tiles or ()), news)
            except DominoError as error:
                is_a_deal = self._is_a_deal(said)
                if is_a_deal and table.needed and "expected" in error.details:
                    table.next_hand()  # It says whose tiles are needed first.
                if not (is_a_deal and log.is_between_hands):
                    raise
        return log._dealt(said._replace(kind="dealt"))

    def _shown(self, table: Tracker, news: str) -> Self:
        return attrs.evolve(self._with_news(news)._at(table), shown_at=table.ply)
