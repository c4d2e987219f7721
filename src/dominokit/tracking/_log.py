"""Logs as people write them: who a line is about, what it reports, and what it leaves unsaid."""

from __future__ import annotations

import contextlib
import io
import json
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TextIO

import attrs

from dominokit.core._checks import MAX_RECORD_SIZE, MAX_TEXT
from dominokit.core._errors import DominoError, IllegalMove, InvalidNotation, InvalidRecord
from dominokit.core._events import Event
from dominokit.core._moves import PASS
from dominokit.core._protocol import Game
from dominokit.core._seats import SPECTATOR, Viewer
from dominokit.core._tiles import Tile, parse_tiles
from dominokit.core.text._notation import is_a_move, is_a_pass, trains_by_seat
from dominokit.core.text._spelling import read_number, tidy
from dominokit.core.text._wording import listed, seat_name, shown, suggestion
from dominokit.tracking._tracker import Tracker

_NEW_HAND = re.compile(r"[-=*_ \[]*(?:(?:(?:next|new) )?(?:hand|round|deal|mano) ?\d{0,6})?[-=*_: \]]*|next")
_BLOCK = re.compile(r"(?:(?:the )?(?:game|hand) (?:is )?)?(?:block(?:ed)?|tranque|trancado|cierre)")
_HOLDS = re.compile(
    r"(?:'s )?(?:holds?|held|has|have|had|shows?|showed|hand|tiles|tiene|tengo"
    r"|(?:(?:is|was|am) )?(?:left with|(dealt)))(?![a-z])[ :]*(.+?)(?: left)?"
)
_IS_OUT = re.compile(r"(?:(?:is|am|goes|went) )?out|domino(?:e?s)?|(?:holds?|has|have) (?:nothing|none|no tiles)")
_DRAWS = re.compile(r"(?:draws?|drew) (?:(twice)|(\d|[a-z]+)|(\d\d?|[a-z]+) (?:tiles|times))")
_NUMBERING = re.compile(r"^(?:\d{1,4}[.)]|[-*•]) ")
_BETWEEN = re.compile(r"(?:[ ,;.:]|(?:and|then)\b)*")
_MOST_WORDS = 12  # in one move


def lines_of(stream: TextIO) -> Iterator[str]:
    """Read a log as it arrives, in any Unicode encoding, with any line ends, and no further than a record's limit."""
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        stream.reconfigure(encoding=json.detect_encoding(stream.buffer.peek(4)[:4]), errors="replace", newline=None)
    size = 0
    while line := stream.readline(MAX_TEXT + 2):
        size += len(line)
        if size > MAX_RECORD_SIZE:
            message = f"the log is too large; the limit is {MAX_RECORD_SIZE:,} characters"
            raise InvalidRecord(message, code="too_large", what="characters", maximum=MAX_RECORD_SIZE)
        yield line.rstrip("\r\n\x1a")


def _is_a_past_move(text: str) -> bool:
    """Tell "has played 3-1 left" from "has 3-1 left"."""
    with contextlib.suppress(InvalidNotation):
        parse_tiles(text.partition(" ")[2].removesuffix(" left"))
        return False
    return is_a_move(text)


class _WrittenMove(NamedTuple):
    """One thing that a line says."""

    seat: int | None
    move: str
    carries_on: bool  # It has no name of its own, and follows a move that had one.


@attrs.frozen
class Log:
    """A match as far as it has been read. Reading a line gives a new log, so a bad line changes nothing.

    Attributes:
        tracker: The match, once somebody has moved.
        news: What the last line made known.
        dealt: The tiles given for a hand in which nobody has moved yet. It is `None` until a line speaks of that hand.
    """

    game: Game
    names: tuple[str, ...] | None
    me: Viewer
    tracker: Tracker | None = None
    news: tuple[Event | str, ...] = ()
    dealt: tuple[tuple[int, tuple[Tile, ...]], ...] | None = None
    _was_a_reveal: bool = False  # the tracker's last step

    @property
    def is_between_hands(self) -> bool:
        """Whether the next move would begin a hand."""
        return self.tracker is None or (self.tracker.result is not None and not self.tracker.is_over)

    @property
    def needed(self) -> tuple[int, ...]:
        """The seats whose tiles must be given before the match can go on."""
        if self.is_between_hands:
            return (self.me,) if isinstance(self.me, int) and self.me not in dict(self.dealt or ()) else ()
        return self.tracker.needed if self.tracker else ()

    def read(self, line: str) -> Log:
        """Return the log after a line."""
        tidy(line, "a line")  # Its comment counts towards the limit.
        log, text = attrs.evolve(self, news=()), _NUMBERING.sub("", tidy(line.partition("#")[0], "a line"))
        if not text or (_NEW_HAND.fullmatch(text) and not re.search("[a-z]", text)):
            return log
        if _NEW_HAND.fullmatch(text):
            return log.closed()._awaiting_a_deal()
        if _BLOCK.fullmatch(text):
            return log._blocked()
        for part in re.split(rf"(?:[;,.]|\band\b) ?(?=(?:{self._name_pattern()})[ :]+{_HOLDS.pattern})", text)[::3]:
            log = log._read(part.strip())
        return log

    def _read(self, text: str) -> Log:
        seat, rest = self._subject(text)
        if seat is not None and _IS_OUT.fullmatch(rest):
            return self.shown(seat, ())
        if seat is not None and (holds := _HOLDS.fullmatch(rest)) and not _is_a_past_move(rest):
            return (self.closed()._awaiting_a_deal() if holds[1] else self).shown(seat, parse_tiles(holds[2]))
        log = self
        for written in self._moves_in(text):
            log = log._moved(written)
        return log

    # Names

    def seats_by_name(self) -> dict[str, int]:
        """Map each tidy word that a line may call a seat to that seat."""
        seats = {f"seat {seat}": seat for seat in range(self.game.players)}
        if isinstance(self.me, int):
            seats |= dict.fromkeys(("i", "me", "yo"), self.me)
        return seats | {tidy(name, "a name"): seat for seat, name in enumerate(self.names or ())}

    def _name_pattern(self) -> str:
        return "|".join(map(re.escape, sorted(self.seats_by_name(), key=len, reverse=True)))

    def _subject(self, text: str) -> tuple[int | None, str]:
        """Split off the name with which some text begins."""
        named = re.fullmatch(rf"({self._name_pattern()})(?:[.!]?(?: ?(?:->|[:,>=])| -| |$) ?|(?='s ))(.*)", text)
        return (self.seats_by_name()[named[1]], named[2]) if named else (None, text)

    # Moves

    def _moves_in(self, text: str) -> Iterator[_WrittenMove]:
        """Split a line into moves. Each is the longest run of words that reads as one."""
        seat: int | None = None
        while text:
            named, rest = self._subject(text)
            found = self._first_move(rest) if named is not None else None
            if found is None:  # It may only look like a name, as in "trey blank".
                named, found = None, self._first_move(text)
            if found is None:
                raise self._unreadable(text)
            seat, (moves, text) = seat if named is None else named, found
            for count, move in enumerate(moves):
                yield _WrittenMove(seat, move, seat is not None and (named is None or count > 0))

    def _first_move(self, text: str) -> tuple[list[str], str] | None:
        """Return the move with which some text begins, as often as it was made, and the rest of the text."""
        for word in reversed([*re.finditer(r"[^ ,;]+", text[: _MOST_WORDS * 20])][:_MOST_WORDS]):
            move, rest = text[: word.end()].rstrip("."), _BETWEEN.sub("", text[word.end() :], count=1)
            draws = _DRAWS.fullmatch(move)
            if draws and (times := 2 if draws[1] else read_number(draws[2] or draws[3])):
                return ["draw"] * times, rest
            if is_a_move(trains_by_seat(move, self.names)):
                return [move], rest
        return None

    def _unreadable(self, text: str) -> InvalidNotation:
        if "\ufffd" in text:
            return InvalidNotation("some of it is not UTF-8 or UTF-16 text; save the log as UTF-8")
        seat, rest = self._subject(text)
        name, *after = re.split(r": ?| (?=\w)", text, maxsplit=1)
        if seat is None and after and (self._first_move(after[0]) or _HOLDS.fullmatch(after[0])):
            known = [tidy(known, "a name") for known in self.names or ()]
            hint = f"the players are {listed(self.names, 'and')}" if self.names else "give the players' names"
            return InvalidNotation(f"nobody is called {shown(name)}{suggestion(name, known)}; {hint}")
        who = seat_name(seat or 0, self.names)
        examples = f"'6-4', '{who}: 6-4 left', '{who} passes' or '{who} holds 3-2 0-0'"
        return InvalidNotation(f"cannot read {shown(rest or text)} as a move; write a line such as {examples}")

    def _moved(self, written: _WrittenMove) -> Log:
        seat, move, carries_on = written
        tracker = self.tracker
        if self._follows_a_block(move) and self.is_between_hands and self._was_a_reveal:
            with contextlib.suppress(DominoError):  # In some games the next hand's leader may pass.
                return self._led(seat, move)
        if tracker is None or (self.is_between_hands and not self._follows_a_block(move)):
            if carries_on:
                raise IllegalMove("the hand is over, so begin the next on a new line", move, "hand_over")
            return self._led(seat, move)
        if carries_on and not tracker.hand_over and tracker._mover(move) != seat:
            who = seat_name(seat or 0, self.names)
            why = f"{who}'s turn is over before {shown(move)}; name who made it, or write '{who} holds' before a hand"
            raise IllegalMove(why, move, "out_of_turn")
        after = tracker._after_silence(move, seat)
        if after.hand_over and not tracker.hand_over and after.result is not None and not is_a_pass(move):
            return self._at(after)._moved(written)
        return self._at(after.play(move) if seat is None else after.play(move, seat))

    def _follows_a_block(self, move: str) -> bool:
        result = self.tracker.result if self.tracker else None
        return result is not None and result.ending == "blocked" and self.dealt is None and is_a_pass(move)

    def _led(self, seat: int | None, move: str) -> Log:
        """Begin a hand with its first move."""
        if self.needed:
            who = seat_name(self.needed[0], self.names)
            raise DominoError(f"{who}'s tiles must come first, as in '{who} holds 6-4 3-2 ...'", code="tiles_needed")
        usual = self.tracker.standing.leader if self.tracker else None
        leader = usual if seat is None else seat
        leaders = range(self.game.players) if leader is None else [leader]
        begun = self._with_each(leaders, move)
        if len(begun) > 1 and self.tracker is not None:
            example = f"{seat_name(0, self.names)}: {move}"
            raise DominoError(f"the rules do not say who leads this hand, so name the leader, as in {shown(example)}")
        return attrs.evolve(self._at(begun[0]), dealt=None)

    def _begun(self, leader: int) -> Tracker:
        dealt = dict(self.dealt or ())
        own = dealt.get(self.me) if isinstance(self.me, int) else None
        if self.tracker is not None and (own is not None or self.me is SPECTATOR):
            tracker = self.tracker.next_hand(leader, own)
        else:
            standing = self.tracker.standing if self.tracker else None
            seat = SPECTATOR if own is None else self.me
            tracker = Tracker.start(self.game, leader, seat, own, standing, names=self.names)
        for seat, tiles in self.dealt or ():
            tracker = tracker.reveal(seat, tiles)
        return tracker

    def _at(self, tracker: Tracker, by_reveal: bool = False) -> Log:
        if tracker is self.tracker:
            return self
        events = tracker.events(since=self.tracker.ply if self.tracker else -1)
        return attrs.evolve(self, tracker=tracker, news=self.news + events, was_a_reveal=by_reveal)

    # Tiles shown, and the ends of hands

    def shown(self, seat: int, tiles: tuple[Tile, ...]) -> Log:
        """Return the log once a seat's tiles are known: those that it has left, or else those of the next deal."""
        log = self.closed()
        said = f"{seat_name(seat, self.names)} holds {' '.join(map(str, tiles)) or 'nothing'}"
        if log.tracker is not None and log.dealt is None:
            try:
                after = log.tracker.reveal(seat, tiles)
            except DominoError as error:
                is_a_deal = len(tiles) == len(self.game.deal(0).hands[seat])
                if is_a_deal and log.tracker.needed and "expected" in error.details:
                    log.tracker.next_hand()  # It says whose tiles are needed first.
                if not (is_a_deal and log.is_between_hands):
                    raise
            else:
                return attrs.evolve(log, news=(*log.news, said if self.names else said.capitalize()))._at(after, True)
        log = attrs.evolve(log, dealt=(*(log.dealt or ()), (seat, tiles)))
        log.before_the_lead()
        return log

    def before_the_lead(self) -> list[Tracker]:
        """Begin the next hand with each leader that agrees with the tiles."""
        return self._with_each(range(self.game.players))

    def _with_each(self, leaders: Iterable[int], move: str | None = None) -> list[Tracker]:
        """Begin the hand, and make its first move, with each leader that can; or raise the first refusal."""
        begun: list[Tracker] = []
        faults: list[DominoError] = []
        for leader in leaders:
            try:
                begun.append(self._begun(leader) if move is None else self._begun(leader).play(move))
            except DominoError as error:
                faults.append(error)
        if not begun:
            raise faults[0]
        return begun

    def closed(self) -> Log:
        """Return the log once nobody has claimed for the last tile, if that was still open."""
        return self if self.tracker is None else self._at(self.tracker._after_silence(None, None))

    def _awaiting_a_deal(self) -> Log:
        if self.tracker is not None and not self.is_between_hands:
            self.tracker.next_hand()  # It says what stands in the way.
        return attrs.evolve(self, dealt=self.dealt or ())

    def _blocked(self) -> Log:
        log = self.closed()
        if log.tracker is None or log.dealt is not None:
            raise DominoError("nobody has moved in this hand, so it cannot be blocked")
        tracker = log.tracker.play(PASS)
        while not tracker.hand_over:
            tracker = tracker.play(PASS)
        return log._at(tracker)
