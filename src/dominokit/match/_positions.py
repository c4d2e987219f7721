"""`Position`: a moment of a hand, on one line."""

from __future__ import annotations

import contextlib
import re
from random import Random
from typing import Any, Final

import attrs
from typing_extensions import override

from dominokit.core._bits import mask_of, tiles_of
from dominokit.core._engine import Engine
from dominokit.core._errors import DominoError, InvalidDeal, InvalidNotation, InvalidRules
from dominokit.core._game import BaseGame, BaseView, engine_behind
from dominokit.core._moment_text import read_moment, write_moment
from dominokit.core._moments import Moment, impossible
from dominokit.core._moves import AnyMove
from dominokit.core._protocol import Game, View
from dominokit.core._refusals import require_game
from dominokit.core._seats import NOBODY, Viewer, checked_viewer
from dominokit.core._view_validation import checked_view
from dominokit.core.text._spelling import tidy
from dominokit.core.text._wording import shown
from dominokit.match._game_text import game_text, read_game_text

_MOST_TRIES: Final = 2_000


@attrs.frozen(repr=False)
class Position:
    """A moment of a hand with no past, for a puzzle, a test, a bug report or a link. `str` gives its one line.

    Make one with `Position.parse`, `Position.of` or `Position.of_view`. It serves the built-in games, and those
    that are built from their parts.

    Attributes:
        game: The game, with its options.

    Example:
        >>> position = Position.parse("all-fives; table 5-5 5-0 4-0; hands 6-5 0-0 / 4-1 3-1; scores 85 90")
        >>> match = Match.from_position(position).play("6-5")
        >>> print(Position.of_view(match.view(1)))
        all-fives; table 5-5 5-0 4-0 6-5; hands ? / 3-1 4-1; points 10 0; scores 95 90; turn 1
    """

    game: Game[Any, AnyMove, Any]
    _moment: Moment

    @staticmethod
    def parse(text: str, game: Game | None = None) -> Position:
        """Read a position.

        Args:
            text: The game and then the fields, with `;` between them.
            game: The game that is being played, which need not be registered. The text may then leave it out.

        Raises:
            InvalidNotation: A field cannot be read.
            InvalidRules: The game or one of its options is unknown.
            InvalidDeal: No table could be like this. As with the others, the message names the field.
        """
        text = tidy(text, "a position")
        head, _, fields = text.partition(";")
        if game is None:
            return read_position(_game_named(head), fields)
        _engine_of(game)
        if head.strip() == game_text(game):
            return read_position(game, fields)
        try:
            named = read_game_text(head)
        except InvalidRules as error:
            if error.code != "unknown_game":
                raise
            return read_position(game, text)
        if (named.name, named.options) != (game.name, game.options):
            message = f"game: the position is of {game_text(named)}, not of {game_text(game)}"
            raise InvalidRules(message, code="wrong_game", field="game")
        return read_position(game, fields)

    @staticmethod
    def of(game: Game, state: object) -> Position:
        """Return the position of a state, with every tile. It holds secrets.

        Raises:
            InvalidRules: The game is neither built in nor built from parts.
            DominoError: The state is another game's.
        """
        engine = _engine_of(game)
        return Position(game, engine.moment_of(engine.position_of(state)))

    @staticmethod
    def of_view(view: View) -> Position:
        """Return what a view shows, with every other tile unknown. It is safe to give to the view's seat."""
        if not isinstance(view, BaseView):
            message = f"Position.of_view takes a built-in engine's view, such as match.view(0), not {shown(view)}"
            raise DominoError(message, code="wrong_type", what="view")
        seen: Any = checked_view(view)
        seat = seen.seat if isinstance(seen.seat, int) else NOBODY
        sampled = Position.of(seen.game, seen.game.sample(seen, Random(0)))._moment
        moment = _engine_of(seen.game).moment_seen_by(sampled, seat)
        if moment.turn is None:  # A tracked hand can end with tiles that were never shown.
            left = enumerate(seen.result.remaining if seen.result else ())
            hands = moment.showing_only([seat, *(other for other, tiles in left if tiles)]).hands
            moment = attrs.evolve(moment, hands=hands)
        return Position(seen.game, moment)

    @property
    def is_complete(self) -> bool:
        """Whether every tile is known, so that there is a `state`."""
        return self._moment.is_complete

    def state(self) -> Any:
        """Return a state of `game` that begins here.

        Raises:
            InvalidDeal: A tile is unknown.
        """
        if not self.is_complete:
            field = "hands" if any(None in hand for hand in self._moment.hands) else "boneyard"
            why = "a state needs every tile, and some are unknown; name them, or use Tracker.from_position"
            raise impossible(field, why, "unknown_tiles")
        return _engine_of(self.game).start_at(self._moment)

    @override
    def __str__(self) -> str:
        return f"{game_text(self.game)}; {fields_text(self)}"

    @override
    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"


def _game_named(head: str) -> Game:
    try:
        return read_game_text(head)
    except InvalidRules as error:
        if error.code == "unknown_game" and re.search(r"^ *$|[0-9?][-|/ ]+[0-9?]", head):  # It is blank, or has tiles.
            message = "game: a position begins with its game and a ;, as in 'block hand_size=1; hands 6-6 / ?'"
            raise InvalidNotation(message, code="missing_field", field="game") from None
        raise InvalidRules(f"game: {error}", code=error.code, **{**error.details, "field": "game"}) from None


def _engine_of(game: object) -> Engine[Any, Any]:
    require_game(game, "a position")
    if not isinstance(game, BaseGame):
        message = f"a position needs a built-in game or one built from parts, and {type(game).__name__} is neither"
        raise InvalidRules(message, code="no_positions", field="game")
    engine: Engine[Any, Any] = engine_behind(game)
    return engine


def read_position(game: Game, fields: str) -> Position:
    """Read the text that follows a position's game."""
    try:
        position = Position(game, read_moment(_engine_of(game), fields))
    except InvalidNotation as error:
        name = error.details.get("field")
        if error.code != "unknown_field" or name not in game.options:
            raise
        message = f"{name}: it is an option, so it goes before the first ;, as in '{game.name} {name}=...; hands ...'"
        raise InvalidNotation(message, code=error.code, **error.details) from None
    # With every tile known, the rules may find that the hand is over.
    return Position.of(game, position.state()) if position.is_complete else position


def fields_text(position: Position) -> str:
    """Write a position without its game."""
    return write_moment(_engine_of(position.game), position._moment)


def view_of(position: Position, seat: Viewer) -> Any:
    """Return what a seat sees of a position, in which any tile but that seat's own may be unknown."""
    engine, moment, rng = _engine_of(position.game), position._moment, Random(0)
    viewer = checked_viewer(seat, engine.players)
    if any(None in hand for other, hand in enumerate(moment.hands) if other == viewer or moment.turn is None):
        whose = "every tile is shown at the end of a hand" if moment.turn is None else f"seat {viewer} sees its tiles"
        raise impossible("hands", f"{whose}, so name them", "unknown_tiles")
    unknown = list(tiles_of(mask_of(engine.tiles) & ~moment.named))
    for _ in range(_MOST_TRIES):  # Any deal gives the same view, so long as the hand goes on in it.
        rng.shuffle(unknown)
        supply = iter(unknown)
        boneyard, *hands = (tuple([tile or next(supply) for tile in pile]) for pile in (moment.boneyard, *moment.hands))
        with contextlib.suppress(InvalidDeal):
            filled = attrs.evolve(moment, hands=tuple([tuple(sorted(hand)) for hand in hands]), boneyard=boneyard)
            view = position.game.view(engine.start_at(engine.checked_moment(filled)), viewer)
            if position.is_complete or view.to_move == moment.turn:
                return view
    raise impossible("hands", f"no sharing of the unknown tiles was found in which seat {moment.turn} is to move")


def as_position(position: object) -> Position:
    """Take a position or its text."""
    return position if isinstance(position, Position) else Position.parse(position)  # type: ignore[arg-type]


def moment_in(position: Position) -> Moment:
    """Return a position as engines read it."""
    return position._moment
