"""Whether the outcome of a tracked hand is certain, and whose tiles are needed if it is not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb
from typing import Any, Final, NamedTuple

import attrs

from dominokit.core._bits import BIT, indexes_of, tile_count, union_of
from dominokit.core._engine import State
from dominokit.core._errors import DominoError
from dominokit.core._game import BaseGame, engine_behind, overridden_rules
from dominokit.core._results import HandResult
from dominokit.hidden._door import Evidence, HiddenTiles, possible_by_seat
from dominokit.layout._door import MUST_LAY, LayoutPosition

_MOST_HANDS_TRIED: Final = 500  # to show that the outcome does not depend on who holds what


class Outcome(NamedTuple):
    """The `result` if it is the same in every deal that agrees, and otherwise the seats whose tiles would settle it."""

    result: HandResult | None = None
    needed: tuple[int, ...] = ()


def outcome_of(game: BaseGame[Any, Any, Any], evidence: Evidence[Any], state: State) -> Outcome:
    """Judge a finished hand, given its state in one deal that agrees."""
    engine, tiles, result = engine_behind(game), evidence.tiles, game.result(state)
    assert result is not None
    position, possible = engine.position_of(state), possible_by_seat(evidence.cases(), game.players)

    def is_certain(*group: int) -> bool:
        return tile_count(union_of(tuple(possible[seat] for seat in group))) == sum(map(tiles.size, group))

    # Tricks are scored by the tiles that were laid.
    groups = engine.settler.seats_counted(position) if isinstance(position, LayoutPosition) else []
    if {"score", "result"} & {*overridden_rules(game)}:
        groups = [(seat,) for seat in range(game.players)]
    needed = sorted(seat for group in groups if not is_certain(*group) for seat in group if not is_certain(seat))
    if needed and not (isinstance(position, LayoutPosition) and _never_varies(game, position, result, tiles, possible)):
        return Outcome(None, tuple(needed))
    remaining = tuple(left if is_certain(seat) else () for seat, left in enumerate(result.remaining))
    return Outcome(attrs.evolve(result, remaining=remaining))


def _never_varies(
    game: BaseGame[Any, Any, Any], ended: LayoutPosition, result: HandResult, tiles: HiddenTiles, possible: list[int]
) -> bool:
    """Try every way in which the tiles could be left, if there are few enough."""
    sizes, left, ways = [*map(tiles.size, range(game.players))], tile_count(union_of(tuple(possible))), 1
    for count, size in sorted(zip(map(tile_count, possible), sizes, strict=True), key=lambda seat: seat[0] - seat[1]):
        ways, left = ways * comb(min(count, left), size), left - size
    if ways > _MOST_HANDS_TRIED:
        return False
    for hands in _hands(possible, sizes):
        received = tuple(had & ended.played | hand for had, hand in zip(ended.tiles_received, hands, strict=True))
        other = game.result(engine_behind(game).state_of(ended.supposing(received, ended.seat, ended.phase, 0)))
        if other is None or (attrs.evolve(other, remaining=result.remaining) != result and _may_hold(tiles, hands)):
            return False
    return True


def _hands(possible: Sequence[int], sizes: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Yield every way to give each seat its number of its possible tiles."""
    if not sizes:
        yield ()
        return
    for hand in map(sum, combinations([BIT[tile] for tile in indexes_of(possible[0])], sizes[0])):
        for others in _hands([tiles & ~hand for tiles in possible[1:]], sizes[1:]):
            yield hand, *others


def _may_hold(tiles: HiddenTiles, hands: Sequence[int]) -> bool:
    tiles = tiles.copy()
    try:
        for seat, hand in enumerate(hands):
            tiles.reveal(seat, hand)
    except DominoError:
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
