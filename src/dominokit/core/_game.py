"""The shell shared by the built-in games: frozen options in front of an engine."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

import attrs

from dominokit.core._annotations import declared_in
from dominokit.core._chance import Chance
from dominokit.core._deals import Deal
from dominokit.core._engine import Engine, State
from dominokit.core._errors import DominoError, InvalidRules
from dominokit.core._events import Event
from dominokit.core._moment_text import start_of
from dominokit.core._options import check_fields, check_given, option_types
from dominokit.core._overrides import honour_overrides
from dominokit.core._refusals import foreign, nobody_to_move
from dominokit.core._results import HandResult, Standing, Whereabouts
from dominokit.core._seats import NOBODY, Viewer
from dominokit.core._tiles import Tile
from dominokit.core._view_validation import Checkable, checked_view
from dominokit.core.text._wording import shown

S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Engine[Any, Any], covariant=True)
M = TypeVar("M")


@attrs.frozen(kw_only=True)
class BaseGame(Generic[S, M, E]):
    """The members of `Game` that do not depend on which engine is behind it."""

    if TYPE_CHECKING:  # Each game sets it on its class, but pyright lets no ClassVar stand for a protocol's property.
        name: str = attrs.field(init=False)
    players: int
    _engine: E = attrs.field(init=False, eq=False, repr=False)
    # The engine's methods for every move, bound once: Python is slow to find those that a compiled class inherits.
    # It is also slow to call a field as if it were a method, so `legal_moves` and `apply` read theirs first.
    _mover_in: Callable[[object], int] = attrs.field(init=False, eq=False, repr=False)
    _moves_in: Callable[[object], tuple[M, ...]] = attrs.field(init=False, eq=False, repr=False)
    _state_after: Callable[[object, object], S] = attrs.field(init=False, eq=False, repr=False)
    _view_kind: ClassVar[type[BaseView[Any]]]
    _overrides: ClassVar[tuple[str, ...]] = ()  # the rules that a subclass states outside the engine
    _has_own_parser: ClassVar[bool] = False

    def __new__(cls, /, *_args: Any, **options: Any) -> Self:
        if "_overrides" not in vars(cls):
            _prepare(cls)
        check_given(cls, getattr(cls, "name", cls.__name__), options)
        return object.__new__(cls)

    def __attrs_post_init__(self) -> None:
        check_fields(self)
        engine = self._build_engine()
        object.__setattr__(self, "_engine", engine)
        object.__setattr__(self, "_mover_in", engine.mover_in)
        object.__setattr__(self, "_moves_in", engine.moves_in)
        object.__setattr__(self, "_state_after", engine.state_after)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), **self.options), ()

    def _build_engine(self) -> E:
        raise NotImplementedError

    def _events(self, before: S, after: S) -> tuple[Event, ...]:
        raise NotImplementedError

    def _result(self, state: S, points: tuple[int, ...]) -> HandResult:
        """Return how a finished hand comes out if these are its points."""
        return self._engine.result(self._engine.position_of(state), points)

    def _sample(self, view: Any, chance: Chance) -> S:
        """Choose a state that agrees with a view. This trusts the view's types and ranges."""
        raise NotImplementedError

    def _start_like(self, view: Any, deal: Deal) -> object:
        """Begin a view's hand again, with other tiles."""
        start = start_of(view)
        if start is None:
            return self.start(deal, view.standing)
        return self._engine.start_at(attrs.evolve(start, hands=deal.hands, boneyard=deal.boneyard or ()))

    def _checked_sample(self, view: object, rng: Random) -> S:
        if not isinstance(view, self._view_kind) or (view.game is not self and view.game != self):  # type: ignore[attr-defined]
            raise foreign(type(view) if isinstance(view, self._view_kind) else view, "view")
        if not hasattr(rng, "random"):
            raise DominoError(f"sampling needs a random.Random, not {shown(rng)}", code="wrong_type", what="rng")
        return self._sample(checked_view(view), Chance(rng))

    @property
    def options(self) -> dict[str, Any]:
        """Every option, defaults included."""
        return {name: getattr(self, name) for name in option_types(type(self))}  # type: ignore[arg-type]

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        return self._engine.sides

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The set, ascending."""
        return self._engine.tiles

    @property
    def low_wins(self) -> bool:
        """Whether a lower score is better."""
        return self._engine.low_wins

    @property
    def all_moves(self) -> tuple[M, ...]:
        """Every move that this game can ever offer. The index is the action id."""
        return self._engine.all_moves()

    def deal(self, seed: int, standing: Standing | None = None) -> Deal:
        """Shuffle for hand number `standing.hands_played`."""
        return self._engine.deal(seed, standing)

    def start(self, deal: Deal, standing: Standing | None = None) -> S:
        """Check a deal and return the state before its first move."""
        return self._engine.start(deal, standing)  # type: ignore[return-value]

    def is_over(self, state: S) -> bool:
        """Say whether the hand is over."""
        return self._mover_in(state) == NOBODY

    def to_move(self, state: S) -> int:
        """Return the seat to move, or raise `DominoError` if the hand is over."""
        seat = self._mover_in(state)
        if seat == NOBODY:
            raise nobody_to_move()
        return seat

    def legal_moves(self, state: S) -> tuple[M, ...]:
        """List the legal moves, in the order of `all_moves`."""
        moves_in = self._moves_in
        return moves_in(state)

    def apply(self, state: S, move: M) -> S:
        """Return the state after a legal move, or raise `IllegalMove`."""
        state_after = self._state_after
        return state_after(state, move)

    def step(self, state: S, move: M) -> tuple[S, tuple[Event, ...]]:
        """Apply a move, and also say what happened."""
        after = self.apply(state, move)
        return after, self._events(state, after)

    def score(self, state: S) -> tuple[int, ...]:
        """Return the match points that each seat has earned in this hand so far."""
        raise NotImplementedError

    def result(self, state: S) -> HandResult | None:
        """Return how the hand came out, or `None` until it is over."""
        raise NotImplementedError

    def locate(self, state: S) -> Whereabouts:
        """Return every tile's place, for hosts and tests."""
        raise NotImplementedError


def _prepare(cls: type[BaseGame[Any, Any, Any]]) -> None:
    """Check a game's class when it is first used, and note what it overrides."""
    declared = {name for name in declared_in(cls) if not name.startswith("_")} - {"name"}
    if "__attrs_attrs__" not in vars(cls) and declared & vars(cls).keys():
        message = f"{cls.__name__} declares options, so it needs @attrs.frozen(kw_only=True)"
        raise InvalidRules(message, code="invalid_game", game=cls.__name__)
    cls._overrides = honour_overrides(cls)
    cls._has_own_parser = sum("parse_move" in vars(base) for base in cls.__mro__) > 1


def written_move(game: object, state: object, text: str) -> Any:
    """Return the legal move whose `str` is the text, without parsing. `None` leaves it to `parse_move`."""
    if isinstance(game, BaseGame) and not game._has_own_parser:
        return game._engine.move_written_as(state, text)
    return None


def engine_of(game: object) -> Engine[Any, Any] | None:
    """Return the engine that plays all of a game's rules, or `None` if only the `Game` protocol can be trusted."""
    return game._engine if isinstance(game, BaseGame) and game._overrides in ((), ("start",)) else None


def engine_behind(game: BaseGame[Any, Any, E]) -> E:
    """Return the engine that plays a game's options and parts, whatever the game overrides."""
    return game._engine


def overridden_rules(game: object) -> tuple[str, ...]:
    """Name the methods in which a subclass of a built-in game states a rule of its own."""
    return game._overrides if isinstance(game, BaseGame) else ()


def events_between(game: Any, before: object, move: object, after: object) -> tuple[Event, ...]:
    """Say what a move that was already applied did. Only a game with a `step` of its own must apply it again."""
    if isinstance(game, BaseGame) and type(game).step is BaseGame.step:
        return game._events(before, after)
    return tuple(game.step(before, move)[1])


def draft_of(view: type) -> Callable[[], Any]:
    """Return a maker of blank views, whose fields can be set until `__class__` is set to `view`.

    That takes a sixth of the time of a frozen constructor, which is most of what a view would cost.
    """
    unfrozen = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(view.__name__, (view,), {"__slots__": (), **unfrozen})


@attrs.frozen(kw_only=True)
class BaseView(Checkable, Generic[M]):
    """The fields of the `View` protocol but `game`, which each engine's view types exactly.

    Attributes:
        names: Each seat's name, in the views of a match that has names.
        start: If the hand began from a `Position`, its fields as this seat saw them. `history` begins there.
        resigned: The seat that gave up the match, if one did.
    """

    seat: Viewer
    standing: Standing
    to_move: int | None
    result: HandResult | None
    hand: tuple[Tile, ...]
    hand_sizes: tuple[int, ...]
    boneyard_size: int
    scores: tuple[int, ...]
    history: tuple[tuple[int, M], ...]
    legal_moves: tuple[M, ...]
    names: tuple[str, ...] | None = None
    start: str | None = None
    resigned: int | None = None

    def _repr_svg_(self) -> str:
        """Draw the view in a notebook."""
        from dominokit.render import to_svg

        return to_svg(self)  # type: ignore[arg-type]
