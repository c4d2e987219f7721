"""The `Scored` events of a move, each with the sum and the cause of its points."""

from dominokit.core._bits import tiles_of
from dominokit.core._events import Scored
from dominokit.core._moves import Play
from dominokit.core._part import wrong_part
from dominokit.core.text._wording import shown
from dominokit.layout._engine import LayoutEngine
from dominokit.layout._position import LayoutPosition
from dominokit.layout.parts._settlement import usual_reason


def scored_in_play(engine: LayoutEngine, before: LayoutPosition, after: LayoutPosition) -> list[Scored]:
    """Tell the points that a tile, a pass or a claim has made."""
    events, scoring, move = [], engine.rules.scoring, after.move
    counts = engine.scorer.count_matters()
    for seat, points, reason in after.credits:
        terms, cause = _count_terms(after) if counts and reason in ("play", "claim", "steal") else (), None
        if reason == "play" and isinstance(move, Play):
            goes_out = engine.turns.is_out(before.tiles_received, before.seat, after.played)
            laid = engine.scorer.laid(after.table, move.tile.is_double, goes_out)
            cause = _checked_cause(scoring.cause_of_points(laid), scoring)
        events.append(Scored(seat, points, reason, engine.sides[seat % engine.side_count], terms=terms, cause=cause))
    return events


def _count_terms(position: LayoutPosition) -> tuple[int, ...]:
    """List what each end adds to the count. A tile that lies alone adds its two halves."""
    table = position.table
    terms = [arm.count for arm in table.arms]
    if position.played.bit_count() == 1:
        (tile,) = tiles_of(position.played)
        terms = [tile.high, tile.low]
    if len(terms) > 2:
        terms = [term for term in terms if term]
    return tuple(terms) if sum(terms) == table.count else (table.count,)


def scored_at_the_end(engine: LayoutEngine, position: LayoutPosition) -> list[Scored]:
    """Tell the points that a finished hand is settled with."""
    events, part, credits = [], engine.rules.settlement, engine.settler.credits(position)
    ended = engine.settler.ended(position, engine.settler.winning_seat(position)) if credits else None
    # A class that changes `points` does not inherit an account of them.
    account = next(vars(kind) for kind in type(part).__mro__ if {"points", "terms_of_points"} & vars(kind).keys())
    for side, points, reason in credits:
        terms: tuple[int, ...] = ()
        cause = None
        if ended is not None and reason == usual_reason(part):
            terms, cause = part.terms_of_points(ended, side), _checked_cause(part.cause_of_points(ended, side), part)
            terms = terms if "terms_of_points" in account else ()
            if not isinstance(terms, tuple | list) or any(type(term) is not int for term in terms):
                raise wrong_part(part, f".terms_of_points must give a tuple of whole numbers, not {shown(terms)}")
        terms = tuple(term for term in terms if term)
        events.append(Scored(side, points, reason, engine.sides[side], terms=terms, cause=cause))
    return events


def _checked_cause(answer: object, part: object) -> str | None:
    if answer is not None and not isinstance(answer, str):
        raise wrong_part(part, f".cause_of_points must give text or None, not {shown(answer)}")
    return answer
