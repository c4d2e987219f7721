"""Turning a reported move into an entry: reading it, and adding the passes that it implies."""

from __future__ import annotations

from functools import lru_cache
from typing import Any, Final, cast

from dominokit.core._bits import bit_of
from dominokit.core._errors import IllegalMove, InvalidNotation
from dominokit.core._moves import DRAW, PASS, WAIVE, Claim, Discard, Draw, Play, Trump, Waive
from dominokit.core._refusals import openly, reason_alone
from dominokit.core._seats import NOBODY, Viewer
from dominokit.core._tiles import Tile
from dominokit.core.text._notation import PlayOn, is_a_pass, read_drawn, trains_by_seat
from dominokit.core.text._wording import phrase, seat_name, shown
from dominokit.hidden._door import Evidence
from dominokit.layout._door import LayoutEngine, LayoutPosition
from dominokit.tracking._contradictions import check_tiles
from dominokit.tracking._entries import Entry, Note
from dominokit.tracking._hand import TrackedHand

_FACE_DOWN: Final = Discard(None)
_NO_TEXT: Final[tuple[str | None, Tile | None]] = (None, None)


@lru_cache(maxsize=1024)
def _read(text: str, names: tuple[str, ...] | None) -> tuple[str, Tile | None]:
    text = trains_by_seat(text, names)
    return text, read_drawn(text)


class Report:
    """A move as it was given, as a value or as text. What its text means depends on what is due."""

    def __init__(self, move: object, names: tuple[str, ...] | None) -> None:
        self._move, self._names = move, names
        self._text, self._drawn = _read(move, names) if isinstance(move, str) else _NO_TEXT

    def wish(self, evidence: Evidence[Any]) -> object:
        """Read it without looking at the table."""
        if self._text is None or self._drawn is not None:
            return self._move if self._drawn is None else DRAW
        try:
            return evidence.wish(self._text)
        except InvalidNotation as error:
            if error.code != "unreadable_move":
                raise self._retold(error) from None
            why = phrase(
                "cannot read {text} as a move; write one such as 6-4, 6-4 left, draw, pass or bid 31",
                text=shown(self._move),
            )
            raise InvalidNotation(why, code="unreadable_move", text=self._move) from None

    def entry(self, hand: TrackedHand, seat: int | None, viewer: Viewer) -> Entry:
        """Return what it shows, or refuse it if that needs no inference. `seat` made it, if that was said."""
        evidence, notes = (hand.evidence, []) if seat is None else self._passes_before(seat, hand.evidence)
        if evidence.to_move() != NOBODY:
            notes.append(self._note(hand, evidence, viewer))
        return Entry("move", notes[-1].seat, tuple(notes))

    def _passes_before(self, seat: int, evidence: Evidence[Any]) -> tuple[Evidence[Any], list[Note]]:
        """Have the seats before the one that made it pass, or waive their claims."""
        to_move, names = evidence.to_move(), self._names
        why = out_of_turn(to_move, seat, names)
        notes: list[Note] = []
        while len(notes) <= 3 * evidence.plan.players:
            if evidence.to_move() == NOBODY:
                if is_a_pass(self._move):
                    return evidence, notes
                why = phrase("the hand would be over before it was {name}'s turn", name=seat_name(seat, names))
                break
            wish, is_claiming = self.wish(evidence), evidence.expecting() == "claim"
            if evidence.mover(wish) == seat and not (notes and is_claiming and not isinstance(wish, Claim | Waive)):
                return evidence, notes
            try:
                notes.append(Note(evidence.to_move(), evidence.meaning(WAIVE if is_claiming else PASS, None)))
            except IllegalMove as error:
                name = seat_name(evidence.to_move(), names)
                if error.reason == "must_draw":
                    why = phrase("{why}, and {name} would have had to draw first", why=why, name=name)
                else:
                    why = phrase("{why}, and {name} would have had to move first", why=why, name=name)
                break
            evidence = evidence.copy()
            notes[-1].add_to(evidence, infer=False)
        raise openly(why, self._move, "out_of_turn", to_move=to_move, seat=seat)

    def _note(self, hand: TrackedHand, evidence: Evidence[Any], viewer: Viewer) -> Note:
        wish = self.wish(evidence)
        seat, tile = evidence.mover(wish), wish.tile if isinstance(wish, (Play, PlayOn, Discard)) else self._drawn
        if tile is not None:
            check_tiles(hand, seat, bit_of(tile), self._move, self._names)
        try:
            meant = evidence.meaning(wish, None if self._drawn else self._text)
        except (IllegalMove, InvalidNotation) as error:
            raise self._retold(error) from None
        if seat == viewer and tile is None and meant in (DRAW, _FACE_DOWN):
            name = seat_name(seat, self._names)
            why = phrase(
                "the tile must be named, as in '{move} 6-4', since {name}'s hand is known", move=meant, name=name
            )
            raise openly(why, self._move, "tile_needed")
        return Note(seat, meant, 0 if self._drawn is None else bit_of(self._drawn))

    def _retold(self, error: IllegalMove | InvalidNotation) -> IllegalMove | InvalidNotation:
        """Give the engine's refusal with names, and without the moves that it offers instead, which are a guess."""
        why = reason_alone(error, self._names)
        details = {name: fact for name, fact in error.details.items() if name != "legal_moves"}
        if isinstance(error, IllegalMove):
            return IllegalMove(why, self._move, error.reason, why, details)
        return InvalidNotation(why, code=error.code, **details)


def out_of_turn(to_move: int, seat: int, names: tuple[str, ...] | None) -> str:
    """Say that it is not a seat's turn."""
    return phrase("{name} is to move, not {other}", name=seat_name(to_move, names), other=seat_name(seat, names))


def reworded_move(entry: Entry, then: object, now: object) -> str:
    """Write a move for another table. A tile stays against the same number, if a correction gave that another end."""
    play = entry.move
    if isinstance(then, LayoutPosition) and isinstance(now, LayoutPosition) and isinstance(play, Play):
        is_numbered = play.end is not None and not cast("LayoutEngine", now.setup.engine).builder.growth.owned
        was, pips = then.table.arms[play.end or 0].pip, [arm.pip for arm in now.table.arms]
        if is_numbered and was in pips and pips[play.end or 0 :][:1] != [was]:
            return f"{play.tile} on {was}" + ("" if play.showing is None else f" showing {play.showing}")
    return entry.said


def is_left_out(evidence: Evidence[Any], wish: object, is_named: bool) -> bool:
    """Say whether a log that goes on with this move, or ends, has left out the mover's pass or waiver."""
    if evidence.expecting() == "claim":
        return not isinstance(wish, Claim | Waive)
    if evidence.expecting() == "bid":
        return isinstance(wish, Draw | Trump) and evidence.position.auction.bid > 0
    return not is_named and isinstance(wish, Play | PlayOn | Draw) and evidence.must_pass()
