"""Saying why no deal agrees with a move or with the tiles shown, and which earlier move rules it out."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import Final

from dominokit.core._bits import bit_of, index_of, tiles_of
from dominokit.core._errors import DominoError, IllegalMove
from dominokit.core._moves import Discard, Play
from dominokit.core._tiles import TILES
from dominokit.core.text._wording import listed, seat_name
from dominokit.tracking._clues import Clues
from dominokit.tracking._hand import Note, TrackedHand, fillings, fixed_chance, possible_tiles, take_in
from dominokit.tricks._door import TrickGame

_PAST: Final = {"draw": "drew", "lead": "led"}


def contradiction(why: str, move: object, **details: object) -> IllegalMove:
    """Refuse what no deal agrees with."""
    return IllegalMove(why, move, "contradiction", "That does not agree with what was seen before", details)


def check_tiles(hand: TrackedHand, note: Note, offered: object, names: Sequence[str] | None) -> None:
    """Refuse a note that names a tile which nobody can hold."""
    plan = hand.clues([]).plan
    for tile in tiles_of(_named(note) & ~plan.stock):
        why = "was set out before the deal" if index_of(tile) == plan.centre else "is not in this game's set"
        raise contradiction(f"{tile} {why}", offered, seat=note.seat, tile=tile, earlier_move=None)
    for number, earlier in enumerate([seen for seen in hand.notes if seen.move is not None], 1):
        if isinstance(earlier.move, Play) and _named(earlier) & _named(note):
            why = f"{seat_name(earlier.seat, names)} played {earlier.move.tile} at move {number}, so it is on the table"
            raise contradiction(why, offered, seat=note.seat, tile=earlier.move.tile, earlier_move=number)


def blame(hand: TrackedHand, step: Sequence[Note], offered: object, names: Sequence[str] | None) -> IllegalMove:
    """Explain a step that no deal agrees with, by the first earlier note that is enough to rule it out."""
    earlier, clues = hand.notes, hand.clues([])
    telling = [at for at, seen in enumerate(earlier) if take_in(clues, seen)]
    for count, given in enumerate(step, 1):
        if found := _least_impossible(clues, given):
            note, claim = found
            claim += f" to give {seat_name(step[-1].seat, names)} the turn" * (count < len(step))
            break
        telling.append(len(earlier))
        earlier.append(given)
    else:
        return contradiction(f"no deal was found in which the rules of {hand.game.name} allow that", offered)
    notes, who = [*earlier, note], seat_name(note.seat, names)
    heeded = bisect_left(telling, True, key=lambda at: not _can_be(hand, notes, range(at, len(earlier))))
    tile = TILES[_named(note).bit_length() - 1] if _named(note).bit_count() == 1 else None
    if not heeded:
        why = f"{_cause_in_the_deal(hand, notes, names)}, so {who} cannot {claim}"
        return contradiction(why, offered, seat=note.seat, tile=tile, earlier_move=None)
    *before, cause = earlier[: telling[heeded - 1] + 1]
    number = sum(seen.move is not None for seen in (*before, cause))
    if cause.move is None:
        what = f"held {' '.join(map(str, tiles_of(cause.tiles)))} {f'after move {number}' if number else 'at the deal'}"
    else:
        verb, rest = _deed(hand.clues(before), cause)
        what = " ".join(filter(None, [_PAST.get(verb, f"{verb}ed"), rest, f"at move {number}"]))
    why = f"{seat_name(cause.seat, names)} {what}, so {'' if cause.seat == note.seat else f'{who} '}cannot {claim}"
    return contradiction(why, offered, seat=note.seat, tile=tile, earlier_move=number or None)


def _named(note: Note) -> int:
    move = note.move
    return bit_of(move.tile) if isinstance(move, Play | Discard) and move.tile is not None else note.tiles


def _can_be(hand: TrackedHand, notes: Sequence[Note], unheeded: range) -> bool:
    try:
        return any(fillings(hand.clues(notes, unheeded), fixed_chance()))
    except DominoError:
        return False


def _takes(clues: Clues, note: Note) -> bool:
    """Add a note to the clues, and say whether some deal still agrees."""
    try:
        take_in(clues, note)
    except DominoError:
        return False
    return any(fillings(clues, fixed_chance()))


def _deed(clues: Clues, note: Note) -> tuple[str, str]:
    verb, rest = clues.deed(note.move)
    return verb, " ".join([*map(str, tiles_of(note.tiles)), *filter(None, [rest])])


def _least_impossible(clues: Clues, note: Note) -> tuple[Note, str] | None:
    """Add a note to the clues. If it cannot be, return the least of it that cannot, with the words for that."""
    if note.move is None:
        if impossible := note.tiles & ~possible_tiles(clues)[note.seat]:
            return Note(note.seat, None, impossible & -impossible), f"hold {tiles_of(impossible)[0]}"
        claim = f"hold {listed(tiles_of(note.tiles), 'and')} together"
    else:
        claim, held = " ".join(filter(None, _deed(clues, note))), Note(note.seat, None, _named(note))
        if isinstance(note.move, Play | Discard) and held.tiles and not _takes(clues, held):
            return held, f"hold {note.move.tile}"
    return None if _takes(clues, note) else (note, claim)


def _cause_in_the_deal(hand: TrackedHand, notes: Sequence[Note], names: Sequence[str] | None) -> str:
    """Word what rules a note out when no earlier one does."""
    plan, note, leader = hand.clues([]).plan, notes[-1], seat_name(hand.leader, names)
    if isinstance(hand.game, TrickGame):
        if plan.opener_mask and note.move is None and bool(note.tiles & plan.opener_mask) != (note.seat == hand.leader):
            return f"the holder of {listed(tiles_of(plan.opener_mask))} speaks first, and that is {leader}"
    elif plan.opener_mask and not any(seen.move for seen in notes[:-1]):
        return f"the holder of the best opening tile leads, and that is {leader}"
    return "too few of the tiles that are left would suit the other hands"
