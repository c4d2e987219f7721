"""Saying why no deal agrees with a move or with the tiles shown, and which earlier move rules it out."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, NamedTuple

from dominokit.core._bits import bit_of, tiles_of
from dominokit.core._errors import DominoError, IllegalMove
from dominokit.core._moves import Discard, Draw, Pass, Play, Plunge, Splash
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import listed, message, phrase, phrase_count, seat_name, suit_name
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


def _worded(did: str, do: str, **fields: object) -> _Deed:
    return _Deed(phrase(did, **fields), phrase(do, **fields))


def contradiction(why: str, move: object, **details: object) -> IllegalMove:
    """Refuse what no deal agrees with."""
    return IllegalMove(why, move, "contradiction", phrase("That does not agree with what was seen before"), details)


def wrong_count(name: str, size: int, found: int) -> str:
    """Say that a player holds another number of tiles."""
    return phrase_count(
        "{name} holds {n} tile, not {found}", "{name} holds {n} tiles, not {found}", size, name=name, found=found
    )


def check_tiles(hand: TrackedHand, seat: int, tiles: int, offered: object, names: Sequence[str] | None) -> None:
    """Refuse tiles that nobody can hold."""
    plan = hand.evidence.plan
    if tiles & ~plan.stock:
        tile = tiles_of(tiles & ~plan.stock)[0]
        why = phrase("{tile} is not in this game's set", tile=tile)
        if bit_of(tile) & plan.tiles:
            why = phrase("{tile} was set out before the deal", tile=tile)
        raise contradiction(why, offered, seat=seat, tile=tile, earlier_move=None)
    if tiles & hand.evidence.position.played:
        for number, earlier in enumerate([note for note in hand.notes() if note.move is not None], 1):
            if isinstance(earlier.move, Play) and _named(earlier) & tiles:
                who, tile = seat_name(earlier.seat, names), earlier.move.tile
                why = phrase("{name} played {tile} at move {n}, so it is on the table", name=who, tile=tile, n=number)
                raise contradiction(why, offered, seat=seat, tile=tile, earlier_move=number)
    if already := tiles_of(tiles & hand.evidence.position.played):
        why = phrase("{tile} had been played before the tracker began", tile=already[0])
        raise contradiction(why, offered, seat=seat, tile=already[0], earlier_move=None)


def blame(hand: TrackedHand, entry: Entry, offered: object, names: Sequence[str] | None) -> IllegalMove:
    """Explain an entry that no deal agrees with, by the first earlier note that is enough to rule it out."""
    first, earlier, evidence = hand.first().evidence, hand.notes(), hand.evidence
    for given in entry.notes:
        if found := _least_impossible(evidence, given):
            break
        earlier.append(given)
        evidence = _after(evidence, [given])
    else:
        why = phrase("no deal was found in which the rules of {game} allow that", game=hand.game.name)
        return contradiction(why, offered)
    note, claim = found
    if entry.kind == "move" and given is not entry.notes[-1]:
        claim = phrase("{do} to give {name} the turn", do=claim, name=seat_name(entry.seat, names))
    who, named = seat_name(note.seat, names), tiles_of(_named(note))
    details = {"seat": note.seat, "tile": named[0] if len(named) == 1 else None}
    enough = bisect_left(range(len(earlier)), True, key=lambda count: not _agrees(first, earlier, note, count))
    if not enough:
        why = phrase(
            "{cause}, so {name} cannot {do}", cause=_cause_in_the_deal(evidence, note, names), name=who, do=claim
        )
        return contradiction(why, offered, **details, earlier_move=None)
    *before, cause = earlier[:enough]
    number = sum(seen.move is not None for seen in earlier[:enough])
    held = " ".join(map(str, tiles_of(cause.tiles))) if cause.pips is None else _pips(cause.pips)
    if cause.move is not None:
        did = phrase("{did} at move {n}", did=_deed(_after(first, before), cause).did, n=number)
    elif number:
        did = phrase("held {tiles} after move {n}", tiles=held, n=number)
    elif first.position.setup.start is None:
        did = phrase("held {tiles} at the deal", tiles=held)
    else:
        did = phrase("held {tiles} at the start", tiles=held)
    if cause.seat == note.seat:
        why = phrase("{name} {did}, so cannot {do}", name=who, did=did, do=claim)
    else:
        why = phrase(
            "{other} {did}, so {name} cannot {do}", other=seat_name(cause.seat, names), did=did, name=who, do=claim
        )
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
        return note, phrase_count("have {pips} on {n} tile", "have {pips} on {n} tiles", size, pips=_pips(note.pips))
    held = 0 if isinstance(note.move, Draw) else _named(note)
    if impossible := held and held & ~possible_by_seat(evidence.cases(), evidence.plan.players)[note.seat]:
        tile = tiles_of(impossible)[0]
        return Note(note.seat, None, bit_of(tile)), phrase("hold {tile}", tile=tile)
    if note.move is None:
        return note, phrase("hold {tiles} together", tiles=listed(tiles_of(held), "and"))
    return note, _deed(evidence, note).do


def _pips(total: int) -> str:
    return phrase_count("{n} pip", "{n} pips", total)


def _deed(evidence: Evidence[Any], note: Note) -> _Deed:
    position, move = evidence.position, note.move
    if isinstance(move, Play) and isinstance(position, TrickPosition):
        return _deed_in_a_trick(position, move.tile)
    if isinstance(move, Play) and position.played:
        return _worded(message("played {tile}"), message("play {tile}"), tile=move.tile)
    if isinstance(move, Play):
        return _worded(message("opened with {tile}"), message("open with {tile}"), tile=move.tile)
    if isinstance(move, Plunge | Splash):
        return _worded(message("called a {call}"), message("call a {call}"), call=move)
    if isinstance(move, Discard):
        return _worded(message("discarded {tile}"), message("discard {tile}"), tile=move.tile or phrase("a tile"))
    deed = _Deed(phrase("passed"), phrase("pass")) if isinstance(move, Pass) else _Deed(phrase("drew"), phrase("draw"))
    if note.tiles:
        deed = _worded(message("drew {tile}"), message("draw {tile}"), tile=tiles_of(note.tiles)[0])
    if not isinstance(position, LayoutPosition):
        return deed
    if position.phase is DRAWING_FOR_OPENER:
        openers = listed(tiles_of(evidence.plan.opener_mask))
        return _Deed(*(phrase("{deed} for {tiles}", deed=words, tiles=openers) for words in deed))
    if not position.played:
        return _Deed(*(phrase("{deed} instead of opening", deed=words) for words in deed))
    suits = listed(map(suit_name, sorted({arm.pip for arm in position.table.open}, reverse=True)), "and")
    on_suits = _Deed(*(phrase("{deed} on {suits}", deed=words, suits=suits) for words in deed))
    return deed if move in position.phase.calls else on_suits


def _deed_in_a_trick(position: TrickPosition, tile: Tile) -> _Deed:
    terms = position.terms()
    if isinstance(terms.contract, NearestTo):
        did, do = message("played {tile} as the nearest to {n} pips"), message("play {tile} as the nearest to {n} pips")
        return _worded(did, do, tile=tile, n=terms.contract.pips)
    if terms.suits.has_tiers:
        did, do = message("played {tile} as the first in order"), message("play {tile} as the first in order")
        return _worded(did, do, tile=tile)
    if not position.trick:
        return _worded(message("led {tile} and not a trump"), message("lead {tile} and not a trump"), tile=tile)
    did, do = message("played {tile} without following {suit}"), message("play {tile} without following {suit}")
    return _worded(did, do, tile=tile, suit=terms.suits.name_led(lead_of(position.trick)))


def _cause_in_the_deal(evidence: Evidence[Any], note: Note, names: Sequence[str] | None) -> str:
    """Word what rules a note out when no earlier one does."""
    openers, position = evidence.plan.opener_mask, evidence.position
    leader, was_dealt = position.setup.leader, position.setup.start is None
    if note.pips is not None:
        return phrase("the tiles that are left do not add up to that")
    if _named(note) & sum(evidence.tiles.stacked) or (note.tiles and note.move and evidence.tiles.stacked):
        return phrase("the position gave the boneyard's tiles and their order")
    if isinstance(position, TrickPosition):
        if openers and was_dealt and note.move is None and bool(note.tiles & openers) != (note.seat == leader):
            tile = listed(tiles_of(openers))
            return phrase(
                "the holder of {tile} speaks first, and that is {name}", tile=tile, name=seat_name(leader, names)
            )
    elif openers and position.parent is None and not position.played:
        return phrase("the holder of the best opening tile leads, and that is {name}", name=seat_name(leader, names))
    return phrase("too few of the tiles that are left would suit the other hands")
