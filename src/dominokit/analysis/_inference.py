"""What a view shows of the other hands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any, Final, TypeVar

from dominokit.core._bits import tiles_of
from dominokit.core._engine import BasePosition, Engine
from dominokit.core._errors import DominoError
from dominokit.core._game import BaseGame, BaseView, engine_behind, overridden_rules
from dominokit.core._protocol import View
from dominokit.core._tiles import TILES, Tile
from dominokit.core._view_validation import checked_view
from dominokit.core.text._wording import shown
from dominokit.hidden._door import Evidence, PossibleTiles, odds_by_seat, possible_by_seat
from dominokit.layout._door import LayoutEngine, LayoutView, layout_evidence, layout_evidence_of
from dominokit.tricks._door import TrickEngine, TrickView, trick_evidence, trick_evidence_of

V = TypeVar("V", bound=View)

_SHOW_NOTHING: Final = frozenset({"score", "result", "start"})  # the overrides that leave the evidence as it is
_SAMPLES: Final = 2_000
_DIGITS: Final = 12  # Sums of floats stray beyond these, and a certainty must read as 1.


def possible_tiles(view: View) -> tuple[tuple[Tile, ...], ...]:
    """List, for each seat, the tiles that it may be holding, as far as a view shows.

    A tile is listed exactly when some deal that agrees with the view puts it there. A forced pass or draw, a suit not
    followed, the opening tile, a call on doubles and a hand that is not yet blocked all count as evidence, and so does
    whatever follows from them together.

    Args:
        view: What a seat or the spectator sees, from a game, a match or a tracker.

    Returns:
        By seat, its possible tiles in ascending order. For the view's own seat that is its hand.

    Raises:
        DominoError: The game is written from scratch, or overrides which moves are legal.

    Example:
        >>> match = Match.from_position("block; table 6-6; hands 1-0 2-0 / 6-1 3-3; turn 0").play("pass")
        >>> [tile for tile in possible_tiles(match.view(1))[0] if tile.high == 6]  # Seat 0 passed on sixes.
        []
    """
    view = require_view(view, "possible_tiles")
    require_inference(view.game, "possible_tiles")
    return tuple(map(tiles_of, possible_masks(view)))


def tile_odds(view: View) -> tuple[dict[Tile, float], ...]:
    """Give, for each seat, the chance that it holds each of its `possible_tiles`.

    Every deal that agrees with the view counts the same, so nothing is read into a player's choices. The chances are
    exact until a tile is drawn. After that, or if there are too many deals to count, they are estimates. For a game
    that `possible_tiles` refuses, they are shares of 2,000 samples.

    Args:
        view: What a seat or the spectator sees, from a game, a match or a tracker.

    Returns:
        By seat, a dictionary from tile to chance. A tile that the seat cannot hold is left out.

    Example:
        >>> match = Match.from_position("block; table 6-6; hands 6-0 2-0 / 6-1 3-3; turn 0")
        >>> tile_odds(match.view(0))[1][Tile(5, 5)]  # Seat 1 has 2 of the 25 tiles that seat 0 cannot see.
        0.08
    """
    view = require_view(view, "tile_odds")
    if _objection(view.game):
        return _sampled_odds(view)
    cases = [case.tiles for case in _cases(view)]
    odds = odds_by_seat(cases) if cases else [{}]
    return tuple({TILES[tile]: round(own[tile], _DIGITS) or own[tile] for tile in sorted(own)} for own in odds)


def _sampled_odds(view: View) -> tuple[dict[Tile, float], ...]:
    game, rng = view.game, Random(0)
    deals = [game.locate(game.sample(view, rng)).hands for _ in range(_SAMPLES)]
    counts = [Counter(tile for hand in hands for tile in hand) for hands in zip(*deals, strict=True)]
    return tuple({tile: held[tile] / _SAMPLES for tile in sorted(held)} for held in counts)


def possible_masks(view: View) -> list[int]:
    """Return `possible_tiles` as masks. This trusts its caller."""
    return possible_by_seat(_cases(view), len(view.hand_sizes))


def carried_evidence(engine: Engine[Any, Any], position: BasePosition) -> PossibleTiles | None:
    """Begin to follow a position's hand from its start, or return `None` in Solitaire, where nobody holds a tile."""
    setup = position.setup
    start = None if setup.start is None else setup.start.showing_only([])
    if isinstance(engine, LayoutEngine):
        return PossibleTiles(layout_evidence(engine, setup.leader, setup.standing, start))
    if isinstance(engine, TrickEngine):
        return PossibleTiles(trick_evidence(engine, setup.leader, setup.standing, start))
    return None


def _cases(view: View) -> Iterable[Evidence[Any]]:
    if isinstance(view, LayoutView):
        return layout_evidence_of(engine_behind(view.game), view).cases()
    if isinstance(view, TrickView):
        return trick_evidence_of(engine_behind(view.game), view).cases()
    return []  # In Solitaire nobody holds a tile.


def require_view(view: V, user: str) -> V:
    """Return a view in the form that engines read, or refuse what is not one."""
    if not isinstance(view, BaseView) and not (hasattr(view, "game") and hasattr(view, "hand_sizes")):
        message = f"{user} takes a view, such as match.view(seat) or game.view(state, seat), not {shown(view)}"
        raise DominoError(message, code="not_a_view")
    return checked_view(view)


def require_inference(game: object, user: str) -> None:
    """Refuse a game whose engine cannot say what its moves show."""
    if objection := _objection(game):
        message = f"{user} needs an engine to say what each move shows, but {objection}; tile_odds samples any game"
        raise DominoError(message, code="no_inference")


def _objection(game: object) -> str:
    if not isinstance(game, BaseGame):
        return f"{type(game).__name__} has none"
    return next(
        (f"{type(game).__name__} overrides {rule}" for rule in overridden_rules(game) if rule not in _SHOW_NOTHING), ""
    )
