"""Where a hand and a match stand."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import Final, NoReturn, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._checks import MAX_MEMORY_NAMES, MAX_NAME, MAX_PLAYERS, as_whole, items, whole
from dominokit.core._deals import optional_leader
from dominokit.core._errors import LARGEST_NUMBER, InvalidDeal
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import shown

Remembered: TypeAlias = int | tuple[int, ...]


class _FrozenMemory(dict[str, Remembered]):
    """A standing's memory, in order of name. It is a `dict`, so that `json` and `attrs.asdict` take it."""

    __slots__ = ()

    def _refuse(self, *_arguments: object, **_keywords: object) -> NoReturn:
        raise TypeError("a standing's memory cannot be changed; use attrs.evolve(standing, memory=...)")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    @override
    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.items()))

    @override
    def __reduce__(self) -> tuple[object, ...]:
        return _memory, (dict(self),)


_NO_MEMORY: Final = _FrozenMemory()


def _bad_memory(message: str) -> InvalidDeal:
    return InvalidDeal(message, code="invalid_standing", field="memory")


def _memory(value: Mapping[str, int | Iterable[int]]) -> Mapping[str, Remembered]:
    if type(value) is _FrozenMemory:
        return value
    if not isinstance(value, Mapping) or len(value) > MAX_MEMORY_NAMES:
        raise _bad_memory(f"a standing's memory must map at most {MAX_MEMORY_NAMES} names, not {shown(value)}")
    for name in value:
        if not (isinstance(name, str) and name.strip() and name.isprintable() and len(name) <= MAX_NAME):
            raise _bad_memory(f"a name in memory must be text of 1 to {MAX_NAME} characters, not {shown(name)}")
    return _FrozenMemory({name: _remembered(name, value[name]) for name in sorted(value)}) if value else _NO_MEMORY


def _remembered(name: str, value: object) -> Remembered:
    what = f"the memory {shown(name)}"
    if as_whole(value) is not None or not isinstance(value, Iterable) or isinstance(value, str | Set):
        return whole(value, what, -LARGEST_NUMBER, LARGEST_NUMBER, _bad_memory)
    numbers = items(value, what, _bad_memory)
    return tuple([whole(each, f"each of {what}", -LARGEST_NUMBER, LARGEST_NUMBER, _bad_memory) for each in numbers])


def _scores(value: Iterable[int]) -> tuple[int, ...]:
    scores = items(value, "a standing's scores", InvalidDeal)
    return tuple([whole(score, "a score", -LARGEST_NUMBER, LARGEST_NUMBER, InvalidDeal) for score in scores])


def _hands_played(value: int) -> int:
    return whole(value, "hands_played", 0, LARGEST_NUMBER, InvalidDeal)


def _carried(value: int) -> int:
    return whole(value, "carried", 0, LARGEST_NUMBER, InvalidDeal)


def _winners(value: Iterable[int] | None) -> tuple[int, ...] | None:
    if value is None:
        return None
    seats = items(value, "a standing's winners", InvalidDeal)
    return tuple(whole(seat, "a winner", 0, MAX_PLAYERS - 1, InvalidDeal) for seat in seats)


@attrs.frozen
class Standing:
    """A match between hands.

    Attributes:
        scores: Each seat's total. Both partners show their side's.
        hands_played: How many hands are finished.
        leader: Who leads the next hand. `None` leaves it to the game's opening rule.
        winners: The seats that won the match, or `None` while it goes on. A lost solitaire has `()`.
        carried: What a hand that nobody won adds to the next hand that is won, where the stake is carried.
        memory: What the game's parts wrote when earlier hands ended: a whole number, or a tuple of them, for each
            name. It is public, and cannot be changed.

    Raises:
        InvalidDeal: A figure is not a whole number in its range.

    Example:
        >>> match = Match.start(AllFives(), standing=Standing((85, 90), hands_played=4))
        >>> match.scores
        (85, 90)
    """

    scores: tuple[int, ...] = attrs.field(converter=_scores)
    hands_played: int = attrs.field(default=0, converter=_hands_played)
    leader: int | None = attrs.field(default=None, converter=optional_leader)
    winners: tuple[int, ...] | None = attrs.field(default=None, converter=_winners)
    carried: int = attrs.field(default=0, converter=_carried)
    memory: Mapping[str, Remembered] = attrs.field(default=_NO_MEMORY, converter=_memory)


def check_headroom(standing: Standing, limit: int) -> None:
    """Refuse to play on from figures so large that the standings to come might not hold them."""
    for figure in (*standing.scores, standing.hands_played):
        if abs(figure) > limit:
            whole(figure, "a standing's score or count of hands", -limit, limit, InvalidDeal)


@attrs.frozen
class HandResult:
    """How a hand came out.

    Attributes:
        ending: `"out"`, `"blocked"`, `"target"`, `"played"` or `"passed_out"`. In a match's view it may be
            `"resigned"`, and then no tiles are shown.
        winners: The seats that won the hand, ascending, with both partners; `()` for none.
        points: The match points that each seat earned in the hand.
        remaining: The tiles that each seat was left with.
        standing: The match after the hand.

    Example:
        >>> result = Match.from_position("block; table 6-6; hands 6-1 / 2-1").play("6-1").results[-1]
        >>> result.ending, result.winners, result.points
        ('out', (0,), (3, 0))
    """

    ending: str
    winners: tuple[int, ...]
    points: tuple[int, ...]
    remaining: tuple[tuple[Tile, ...], ...]
    standing: Standing


@attrs.frozen
class Whereabouts:
    """Every tile's place. It shows all secrets, so it is for hosts and tests.

    Attributes:
        hands: Each seat's tiles, ascending.
        boneyard: The face-down tiles, next drawn first.
        played: The tiles that are face up, in the order they came out.

    Example:
        >>> match = Match.start(Block(), seed=1)
        >>> places = match.game.locate(match.state)
        >>> len(places.hands[0]), len(places.boneyard), places.played
        (7, 14, ())
    """

    hands: tuple[tuple[Tile, ...], ...]
    boneyard: tuple[Tile, ...]
    played: tuple[Tile, ...]


def totals(standing: Standing, points: Sequence[int]) -> tuple[int, ...]:
    """Add a hand's points to the scores before it."""
    return tuple([before + earned for before, earned in zip(standing.scores, points, strict=True)])


def sole_leader(scores: Sequence[int], sides: Sequence[tuple[int, ...]], target: int) -> tuple[int, ...] | None:
    """Return the side with the highest total at or over the target, unless the top is shared."""
    top = max(scores)
    level = [side for side in sides if scores[side[0]] == top]
    return level[0] if top >= target and len(level) == 1 else None
