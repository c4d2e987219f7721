"""Turning a reported move into notes: reading it, and adding the passes that it implies."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import cast

from dominokit.core._bits import bit_of
from dominokit.core._errors import IllegalMove, InvalidNotation
from dominokit.core._moves import DRAW, PASS, WAIVE, AnyMove, Discard, Play
from dominokit.core._refusals import choices, openly
from dominokit.core._seats import Viewer
from dominokit.core.text._notation import PlayOn, is_a_pass, read_drawn, trains_by_seat
from dominokit.core.text._wording import seat_name, shown
from dominokit.tracking._clues import Clues
from dominokit.tracking._contradictions import check_tiles
from dominokit.tracking._hand import Note, TrackedHand, take_in


class Report:
    """A move as it was given, as a value or as text. What its text means depends on what is due."""

    def __init__(self, move: object, names: Sequence[str] | None) -> None:
        self._move, self._names = move, names
        self._text = trains_by_seat(move, names) if isinstance(move, str) else None
        self._drawn = None if self._text is None else read_drawn(self._text)

    def wish(self, clues: Clues) -> object:
        """Read it without looking at the table."""
        if self._text is None or self._drawn is not None:
            return self._move if self._drawn is None else DRAW
        try:
            return clues.wish(self._text)
        except InvalidNotation:
            why = f"cannot read {shown(self._move)} as a move; write one such as 6-4, 6-4 left, draw, pass or bid 31"
            raise InvalidNotation(why, code="unreadable_move", text=self._move) from None

    def passes_before(self, seat: int, clues: Clues) -> list[Note]:
        """Have the seats before the one that made it pass, or waive their claims, and add that to the clues."""
        to_move, who = clues.seat, seat_name(seat, self._names)
        why = f"{seat_name(to_move, self._names)} is to move, not {who}"
        notes: list[Note] = []
        while len(notes) <= 3 * clues.plan.players:
            if clues.seat < 0:
                if is_a_pass(self._move):
                    return notes
                why = f"the hand would be over before it was {who}'s turn"
                break
            wish, is_claiming = self.wish(clues), clues.expecting == "claim"
            if clues.mover(wish) == seat and not (notes and is_claiming and clues.is_left_out(wish, False)):
                return notes
            notes.append(Note(clues.seat, WAIVE if is_claiming else PASS))
            try:
                clues.check(notes[-1].move)
            except IllegalMove as error:
                would = "draw" if error.reason == "must_draw" else "move"
                why += f", and {seat_name(clues.seat, self._names)} would have had to {would} first"
                break
            take_in(clues, notes[-1])
        raise openly(why, self._move, "out_of_turn", to_move=to_move, seat=seat)

    def note(self, hand: TrackedHand, clues: Clues, viewer: Viewer) -> Note:
        """Return what it shows, or refuse it if that needs no inference."""
        wish = self.wish(clues)
        seat, tile = clues.mover(wish), wish.tile if isinstance(wish, Play | PlayOn | Discard) else self._drawn
        if tile is not None and not bit_of(tile) & clues.unseen:
            check_tiles(hand, Note(seat, None, bit_of(tile)), self._move, self._names)
        try:
            meant = wish if self._text is None or self._drawn else clues.read(self._text)
            clues.check(meant)
        except (IllegalMove, InvalidNotation) as error:
            raise self._retold(error) from None
        if seat == viewer and tile is None and meant in (DRAW, Discard(None)):
            why = f"the tile must be named, as in '{meant} 6-4', since {seat_name(seat, self._names)}'s hand is known"
            raise openly(why, self._move, "tile_needed")
        return Note(seat, cast("AnyMove", meant), 0 if self._drawn is None else bit_of(self._drawn))

    def _retold(self, error: IllegalMove | InvalidNotation) -> IllegalMove | InvalidNotation:
        """Give the engine's refusal with names, and without the moves that it offers instead, which are a guess."""
        details = dict(error._details)
        why = str(error).removesuffix(f"; {choices(cast('Sequence[object]', details.pop('legal_moves', ())))}")
        why = re.sub(r"\bseat (\d)", lambda seat: seat_name(int(seat[1]), self._names), why)
        if isinstance(error, IllegalMove):
            return IllegalMove(why, self._move, error.reason, why, details)
        return InvalidNotation(why, code=error.code, **details)
