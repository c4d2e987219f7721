"""Saying why no deal agrees with a move or with the tiles shown, and which earlier move rules it out."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from dominokit.core._bits import bit_of, tiles_of
from dominokit.core._errors import DominoError, IllegalMove
from dominokit.core._moves import Discard, Draw, Pass, Play, Plunge, Splash
from dominokit.core.text._wording import counted, listed, seat_name, suit_name
from dominokit.hidden._door import Evidence, possible_by_seat
from dominokit.layout._door import DRAWING_FOR_OPENER, LayoutPosition
from dominokit.tracking._entries import Entry, Note
from dominokit.tracking._hand import TrackedHand
from dominokit.tricks import NearestTo
from dominokit.tricks._door import TrickPosition, lead_of


class _Deed(NamedTuple):
    """A move, with whatever makes it evidence, worded as what a seat `did` and as what it cannot `do`."""

    did: str
    do: str


def contradiction(why: str, move: object, **details: object) -> IllegalMove:
    """Refuse what no deal agrees with."""
    return IllegalMove(why, move, "contradiction", "That does not agree with what was seen before", details)


def check_tiles(hand: TrackedHand, seat: int, tiles: int, offered: object, names: Sequence[str] | None) -> None:
    """Refuse tiles that nobody can hold."""
    plan = hand.evidence.plan
    if tiles & ~plan.stock:
        tile = tiles_of(tiles & ~plan.stock)[0]
        why = (
            f"{tile} was set out before the deal" if bit_of(tile) & plan.tiles else f"{tile} is not in this game's set"
        )
        raise contradiction(why, offered, seat=seat, tile=tile, earlier_move=None)
    if tiles & hand.evidence.position.played:
        for number, earlier in enumerate([note for note in hand.notes() if note.move is not None], 1):
            if isinstance(earlier.move, Play) and _named(earlier) & tiles:
                who, tile = seat_name(earlier.seat, names), earlier.move.tile
                why = f"{who} played {tile} at move {number}, so it is on the table"
                raise contradiction(why, offered, seat=seat, tile=tile, earlier_move=number)


def blame(hand: TrackedHand, entry: Entry, offered: object, names: Sequence[str] | None) -> IllegalMove:
    """Explain an entry that no deal agrees with, by the first earlier note that is enough to rule it out."""
    first, earlier, evidence = hand.first().evidence, hand.notes(), hand.evidence
    for given in entry.notes:
        if found := _least_impossible(evidence, given):
            break
        earlier.append(given)
        evidence = _after(evidence, [given])
    else:
        return contradiction(f"no deal was found in which the rules of {hand.game.name} allow that", offered)
    note, claim = found
    if entry.kind == "move" and given is not entry.notes[-1]:
        claim = f"{claim} to give {seat_name(entry.seat, names)} the turn"
    who, named = seat_name(note.seat, names), tiles_of(_named(note))
    details = {"seat": note.seat, "tile": named[0] if len(named) == 1 else None}
    enough = bisect_left(range(len(earlier)), True, key=lambda count: not _agrees(first, earlier, note, count))
    if not enough:
        why = f"{_cause_in_the_deal(evidence, note, names)}, so {who} cannot {claim}"
        return contradiction(why, offered, **details, earlier_move=None)
    *before, cause = earlier[:enough]
    number = sum(seen.move is not None for seen in earlier[:enough])
    if cause.move is not None:
        what = f"{_deed(_after(first, before), cause).did} at move {number}"
    else:
        held = " ".join(map(str, tiles_of(cause.tiles))) if cause.pips is None else counted(cause.pips, "pip")
        start = "at the deal" if first.position.setup.start is None else "at the start"
        what = f"held {held} after move {number}" if number else f"held {held} {start}"
    other = seat_name(cause.seat, names)
    why = f"{who} {what}, so cannot {claim}" if cause.seat == note.seat else f"{other} {what}, so {who} cannot {claim}"
    return contradiction(why, offered, **details, earlier_move=number or None)


def _named(note: Note) -> int:
    move = note.move
    return bit_of(move.tile) if isinstance(move, Play | Discard) and move.tile is not None else note.tiles


def _after(evidence: Evidence[Any], notes: Sequence[Note], infer: bool = True) -> Evidence[Any]:
    evidence = evidence.copy()
    for note in notes:
        note.add_to(evidence, infer)
    return evidence


def _agrees(evidence: Evidence[Any], earlier: Sequence[Note], note: Note, count: int = 0) -> bool:
    """Say whether some deal agrees with a note, inferring from only the first `count` of those before it."""
    try:
        evidence = _after(_after(evidence, earlier[:count]), earlier[count:], infer=False)
        return _after(evidence, [note]).next_mover() is not None
    except DominoError:
        return False


def _least_impossible(evidence: Evidence[Any], note: Note) -> tuple[Note, str] | None:
    """If a note cannot be, return the least of it that cannot, with the words for that."""
    if _agrees(evidence, [], note):
        return None
    if note.pips is not None:
        size = evidence.tiles.size(note.seat)
        return note, f"have {counted(note.pips, 'pip')} on {counted(size, 'tile')}"
    held = 0 if isinstance(note.move, Draw) else _named(note)
    if impossible := held and held & ~possible_by_seat(evidence.cases(), evidence.plan.players)[note.seat]:
        tile = tiles_of(impossible)[0]
        return Note(note.seat, None, bit_of(tile)), f"hold {tile}"
    return note, f"hold {listed(tiles_of(held), 'and')} together" if note.move is None else _deed(evidence, note).do


def _deed(evidence: Evidence[Any], note: Note) -> _Deed:
    position, move = evidence.position, note.move
    if isinstance(move, Play) and isinstance(position, TrickPosition):
        return _deed_in_a_trick(position, move)
    if isinstance(move, Play):
        tile = move.tile
        return (
            _Deed(f"played {tile}", f"play {tile}")
            if position.played
            else _Deed(f"opened with {tile}", f"open with {tile}")
        )
    if isinstance(move, Plunge | Splash):
        return _Deed(f"called a {move}", f"call a {move}")
    if isinstance(move, Discard):
        return _Deed(f"discarded {move.tile or 'a tile'}", f"discard {move.tile or 'a tile'}")
    deed = _Deed("passed", "pass") if isinstance(move, Pass) else _Deed("drew", "draw")
    if note.tiles:
        deed = _Deed(f"drew {tiles_of(note.tiles)[0]}", f"draw {tiles_of(note.tiles)[0]}")
    if not isinstance(position, LayoutPosition):
        return deed
    if position.phase is DRAWING_FOR_OPENER:
        return _Deed(*(f"{verb} for {listed(tiles_of(evidence.plan.opener_mask))}" for verb in deed))
    suits = listed(map(suit_name, sorted({arm.pip for arm in position.table.open}, reverse=True)), "and")
    return deed if move in position.phase.calls else _Deed(*(f"{verb} on {suits}" for verb in deed))


def _deed_in_a_trick(position: TrickPosition, play: Play) -> _Deed:
    terms, tile = position.terms(), play.tile
    if isinstance(terms.contract, NearestTo):
        pips = terms.contract.pips
        return _Deed(f"played {tile} as the nearest to {pips} pips", f"play {tile} as the nearest to {pips} pips")
    if terms.suits.has_tiers:
        return _Deed(f"played {tile} as the first in order", f"play {tile} as the first in order")
    if not position.trick:
        return _Deed(f"led {tile} and not a trump", f"lead {tile} and not a trump")
    suit = terms.suits.name_led(lead_of(position.trick))
    return _Deed(f"played {tile} without following {suit}", f"play {tile} without following {suit}")


def _cause_in_the_deal(evidence: Evidence[Any], note: Note, names: Sequence[str] | None) -> str:
    """Word what rules a note out when no earlier one does."""
    openers, position = evidence.plan.opener_mask, evidence.position
    leader = position.setup.leader
    if note.pips is not None:
        return "the tiles that are left cannot add up to that"
    if isinstance(position, TrickPosition):
        if (
            openers
            and position.setup.start is None
            and note.move is None
            and bool(note.tiles & openers) != (note.seat == leader)
        ):
            return f"the holder of {listed(tiles_of(openers))} speaks first, and that is {seat_name(leader, names)}"
    elif openers and position.parent is None:
        return f"the holder of the best opening tile leads, and that is {seat_name(leader, names)}"
    return "too few of the tiles that are left would suit the other hands"
