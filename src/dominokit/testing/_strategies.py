"""Hypothesis strategies. Hypothesis is imported when one is asked for, so that `check_game` does without it."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping
from itertools import chain, islice
from types import ModuleType
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal, TypeVar, get_args, get_origin

import attrs

from dominokit.bots import playout
from dominokit.core._checks import MAX_PIP, whole
from dominokit.core._deals import Deal
from dominokit.core._errors import DominoError, InvalidDeal, InvalidRules
from dominokit.core._options import Span, option_types
from dominokit.core._protocol import Game
from dominokit.core._results import Standing
from dominokit.core._tiles import TILES, Tile, set_size
from dominokit.games._door import game_names, make_game
from dominokit.testing._check import refuse_stand_in
from dominokit.testing._trial import chooser, next_standing

if TYPE_CHECKING:
    from hypothesis.strategies import DrawFn, SearchStrategy

S = TypeVar("S")

# Small numbers reach the corners of the rules: one-tile hands, an empty boneyard, a target met in mid-hand.
_NUMBERS: Final = (*range(19), 30, 61, 100, 250)


def option_choices(name: str) -> dict[str, tuple[Any, ...]]:
    """List values to try for each option that is annotated as a number, a flag or a `Literal`."""
    game = make_game(name)
    cls = type(game)
    hints = option_types(cls) if attrs.has(cls) else {}
    return {option: values for option in game.options if (values := _values(hints.get(option)))}


def _values(hint: object) -> tuple[object, ...]:
    if hint is bool:
        return False, True
    if hint is int:
        return _NUMBERS
    if get_origin(hint) is Annotated and isinstance(span := get_args(hint)[1], Span):
        return tuple(number for number in _NUMBERS if span.low <= number <= span.high)
    return get_args(hint) if get_origin(hint) is Literal else ()


def nearest_game(name: str, options: Mapping[str, Any]) -> Game:
    """Build a game with these options, leaving out any that clash with the rest."""
    try:
        return make_game(name, **options)
    except InvalidRules:
        game = make_game(name)
    kept: dict[str, Any] = {}
    # Twice round, because an option may become possible through a later one: more players with a larger set.
    for option in [*options, *options]:
        if option not in kept:
            try:
                game = make_game(name, **kept, **{option: options[option]})
            except InvalidRules:
                continue
            kept[option] = options[option]
    return game


def _hypothesis() -> ModuleType:
    try:
        from hypothesis import strategies
    except ImportError as error:
        raise ImportError(
            "the strategies need Hypothesis: install dominokit with its [testing] extra, or pip install hypothesis",
            name="hypothesis",
        ) from error
    return strategies


def _seed(draw: DrawFn) -> int:
    seed: int = draw(_hypothesis().integers(0, 2**32 - 1))
    return seed


def tiles(max_pip: int = 6) -> SearchStrategy[Tile]:
    """Generate the tiles of a set. They shrink toward 0-0.

    Args:
        max_pip: The set's highest number.

    Example:
        >>> from hypothesis import given, settings
        >>> @settings(max_examples=3, deadline=None)
        ... @given(tiles())
        ... def test_it(tile): assert tile.pips <= 12
        >>> test_it()
    """
    size = set_size(whole(max_pip, "max_pip", 0, MAX_PIP, DominoError))
    strategy: SearchStrategy[Tile] = _hypothesis().sampled_from(TILES[:size])
    return strategy


def games(*names: str) -> SearchStrategy[Game]:
    """Generate games with any combination of options that they accept. They shrink toward the defaults.

    Args:
        *names: Games, presets or registered games, as `make_game` takes them. By default, all. An option is varied
            if it is a field of an attrs class, annotated as a number, a `bool` or a `Literal`.

    Example:
        >>> from hypothesis import given, settings
        >>> @settings(max_examples=3, deadline=None)
        ... @given(games("block"))
        ... def test_it(game): assert 2 <= game.players <= 4
        >>> test_it()
    """
    st = _hypothesis()
    choices = {name: option_choices(name) for name in names or game_names()}

    def game(draw: DrawFn) -> Game:
        name = draw(st.sampled_from(list(choices)))
        options = {
            option: draw(st.sampled_from(values)) for option, values in choices[name].items() if draw(st.booleans())
        }
        return nearest_game(name, options)

    strategy: SearchStrategy[Game] = st.composite(game)()
    return strategy


def deals(game: Game, standing: Standing | None = None) -> SearchStrategy[Deal]:
    """Generate deals that `game.start(deal, standing)` accepts.

    Some are fair shuffles. The others are partly in order, which gives the lopsided hands that shuffles seldom do.

    Args:
        game: Any game.
        standing: The match before the hand. By default it is the first hand.

    Example:
        >>> from hypothesis import given, settings
        >>> @settings(max_examples=3, deadline=None)
        ... @given(deals(Block()))
        ... def test_it(deal): assert len(deal.hands) == 2
        >>> test_it()
    """
    refuse_stand_in(game)
    st = _hypothesis()

    def deal(draw: DrawFn) -> Deal:
        fair = game.deal(_seed(draw), standing)
        if not draw(st.booleans()):
            return fair
        order = [*chain(*fair.hands), *(fair.boneyard or ())]
        start, stop = draw(st.integers(0, len(order))), len(order) - draw(st.integers(0, len(order)))
        order[start:stop] = sorted(order[start:stop], reverse=draw(st.booleans()))
        rest = iter(order)
        hands = [sorted(islice(rest, len(hand))) for hand in fair.hands]
        boneyard = tuple(rest)
        for leader in (fair.leader, *range(game.players)):  # In some games the tiles decide who leads.
            with contextlib.suppress(InvalidDeal):
                game.start(lopsided := Deal(hands, boneyard, leader), standing)
                return lopsided
        return fair

    strategy: SearchStrategy[Deal] = st.composite(deal)()
    return strategy


def states(game: Game[S, Any, Any], *, over: bool | None = None) -> SearchStrategy[S]:
    """Generate states that legal play reaches, in the first few hands of a match. They shrink toward the deal.

    Args:
        game: Any game.
        over: `True` for finished hands only, `False` for those in which somebody is to move.

    Example:
        >>> from hypothesis import given, settings
        >>> @settings(max_examples=3, deadline=None)
        ... @given(states(Block(), over=True))
        ... def test_it(state): assert Block().result(state) is not None
        >>> test_it()
    """
    refuse_stand_in(game)
    st = _hypothesis()

    def state(draw: DrawFn) -> S:
        standing, seed = next_standing(game), _seed(draw)
        for _ in range(draw(st.integers(0, 3))):
            last = playout(game, game.start(game.deal(seed, standing), standing), seed)
            standing = next_standing(game, game.result(last))
        path, choose = [game.start(draw(deals(game, standing)), standing)], chooser(seed)
        while moves := game.legal_moves(path[-1]):
            path.append(game.apply(path[-1], choose(moves)))
        wanted: list[S] = [each for each in path if over is None or game.is_over(each) == over]
        chosen: S = draw(st.sampled_from(wanted) if wanted else st.nothing())
        return chosen

    strategy: SearchStrategy[S] = st.composite(state)()
    return strategy
