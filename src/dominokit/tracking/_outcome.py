"""Whether the outcome of a tracked hand is certain, and whose tiles are needed if it is not."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, Final, NamedTuple

import attrs

from dominokit.core._bits import BIT, PIPS, indexes_of, tile_count, union_of
from dominokit.core._engine import State
from dominokit.core._errors import DominoError
from dominokit.core._game import BaseGame, engine_behind, overridden_rules
from dominokit.core._results import HandResult
from dominokit.hidden._door import Evidence, possible_by_seat
from dominokit.layout._door import MUST_LAY, LayoutEngine, LayoutPosition

_MOST_DEALS_TRIED: Final = 500  # to show that the outcome does not depend on who holds what
_MOST_HANDS_TRIED: Final = 20_000  # to show that all the hands with some pips are worth the same


class Outcome(NamedTuple):
    """The `result` if it is the same in every deal that agrees, and otherwise the seats whose tiles would settle it."""

    result: HandResult | None = None
    needed: tuple[int, ...] = ()


def outcome_of(game: BaseGame[Any, Any, Any], evidence: Evidence[Any], state: State) -> Outcome:
    """Judge a finished hand, given its state in one deal that agrees."""
    result, position = game.result(state), engine_behind(game).position_of(state)
    assert result is not None
    left = _TilesLeft(evidence)
    is_layout, seats = isinstance(position, LayoutPosition), range(game.players)
    if {"score", "result"} & {*overridden_rules(game)}:
        needed = [seat for seat in seats if not left.is_certain(seat)]
    else:  # Tricks are scored by the tiles that were laid.
        needed = _needed_to_settle(engine_behind(game), position, left) if is_layout else []
    if needed and not (is_layout and _never_varies(game, position, result, left)):
        return Outcome(None, tuple(needed))
    remaining = tuple(result.remaining[seat] if left.is_certain(seat) else () for seat in seats)
    return Outcome(attrs.evolve(result, remaining=remaining))


class _TilesLeft:
    """What the seats may be holding."""

    def __init__(self, evidence: Evidence[Any]) -> None:
        self.tiles = evidence.tiles
        self.possible = possible_by_seat(evidence.cases(), evidence.tiles.players)

    def may_hold(self, *seats: int) -> int:
        """Return the tiles that any of some seats may hold."""
        return union_of(tuple(self.possible[seat] for seat in seats))

    def is_certain(self, *seats: int) -> bool:
        """Say whether it is certain which tiles some seats hold between them."""
        return tile_count(self.may_hold(*seats)) == sum(map(self.tiles.size, seats))

    def has_certain_pips(self, *seats: int) -> bool:
        """Say whether their sum is certain: each has called it, or it is what the seats that have called leave."""
        called = [seat for seat in range(self.tiles.players) if self.tiles.pips(seat) is not None]
        silent = [seat for seat in seats if seat not in called]
        return self.is_certain(*silent) or self.is_certain(*silent, *called)

    def allows(self, holding: Mapping[int, int], lacking: Mapping[int, int]) -> bool:
        """Say whether there is a deal in which some seats hold certain tiles, and some lack others."""
        tiles = self.tiles.copy()
        try:
            for seat, held in holding.items():
                tiles.place(seat, held)
            for seat, lacked in lacking.items():
                tiles.rule_out(seat, lacked)
        except DominoError:
            return False
        return tiles.is_possible()

    def hands(self, seat: int, taken: int = 0) -> Iterator[int]:
        """Yield each hand of a seat's possible tiles, but for those `taken`, that has its size and pips."""
        pool = sorted(indexes_of(self.possible[seat] & ~taken), key=PIPS.__getitem__)
        return _subsets(pool, self.tiles.size(seat), self.tiles.pips(seat))


def _subsets(pool: Sequence[int], size: int, pips: int | None) -> Iterator[int]:
    """Yield each set of so many tiles, with any `pips` given, from a pool that is listed lightest first."""
    if pips is not None:
        values = [PIPS[tile] for tile in pool]
        if not sum(values[:size]) <= pips <= sum(values[len(values) - size :]):
            return
    if not size:
        yield 0
    for at in range(len(pool) - size + 1 if size else 0):
        for rest in _subsets(pool[at + 1 :], size - 1, None if pips is None else pips - PIPS[pool[at]]):
            yield BIT[pool[at]] | rest


def _needed_to_settle(engine: LayoutEngine, ended: LayoutPosition, left: _TilesLeft) -> list[int]:
    """List the seats of which the settlement reads something that is not certain."""
    settler = engine.settler

    def has_certain_cost(*seats: int) -> bool:
        special = [BIT[tile] for tile in indexes_of(left.may_hold(*seats)) if settler.costs[tile] != PIPS[tile]]
        return left.has_certain_pips(*seats) and not any(left.allows({}, dict.fromkeys(seats, bit)) for bit in special)

    def has_certain_worth(seat: int) -> bool:
        worth = settler.hand_worth(ended, ended.held(seat))
        return not any(
            count == _MOST_HANDS_TRIED or (settler.hand_worth(ended, hand) != worth and left.allows({seat: hand}, {}))
            for count, hand in enumerate(left.hands(seat))
        )

    def is_settled(*seats: int) -> bool:
        if left.is_certain(*seats):
            return True
        if settler.reads_only_sums(ended):
            return has_certain_cost(*seats)
        return all(left.has_certain_pips(seat) and has_certain_worth(seat) for seat in seats)

    groups = [group for group in settler.seats_counted(ended) if not is_settled(*group)]
    return sorted(seat for group in groups for seat in group if not is_settled(seat))


def _never_varies(game: BaseGame[Any, Any, Any], ended: LayoutPosition, result: HandResult, left: _TilesLeft) -> bool:
    """Try every way in which the tiles could be left, if there are few enough."""
    deals: list[dict[int, int]] = [{}]
    for seat in sorted(range(game.players), key=lambda seat: tile_count(left.possible[seat]) - left.tiles.size(seat)):
        more = ({**deal, seat: hand} for deal in deals for hand in left.hands(seat, sum(deal.values())))
        deals = list(islice(more, _MOST_DEALS_TRIED + 1))
        if len(deals) > _MOST_DEALS_TRIED:
            return False
    for deal in deals:
        received = tuple(had & ended.played | deal[seat] for seat, had in enumerate(ended.tiles_received))
        other = game.result(engine_behind(game).state_of(ended.supposing(received, ended.seat, ended.phase, 0)))
        is_same = other is not None and attrs.evolve(other, remaining=result.remaining) == result
        if not is_same and left.allows(deal, {}):
            return False
    return True


def points_in_play(game: BaseGame[Any, Any, Any], state: State) -> tuple[int, ...]:
    """Return each seat's points, without any that were settled at the end."""
    engine = engine_behind(game)
    position = engine.position_of(state)
    if not game.is_over(state):
        return game.score(state)
    if isinstance(position, LayoutPosition):  # It is scored as if somebody were still to move.
        return game.score(engine.state_of(position.supposing(position.tiles_received, 0, MUST_LAY, 0)))
    return (0,) * game.players
