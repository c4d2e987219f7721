"""The `Game` and `View` protocols. Outside classes implement them, so they can never gain a member."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any, Protocol, runtime_checkable

from typing_extensions import TypeVar

from dominokit.core._deals import Deal
from dominokit.core._events import Event
from dominokit.core._results import HandResult, Standing, Whereabouts
from dominokit.core._seats import Viewer
from dominokit.core._tiles import Tile

M_co = TypeVar("M_co", covariant=True, default=Any)


@runtime_checkable
class View(Protocol[M_co]):
    """What one seat, or the spectator, may know of a hand.

    Give a view to a player or a bot: it holds no secret of another seat. `LayoutView`, `TrickView` and
    `SolitaireView` have these members and more.

    Example:
        >>> view = Match.start(Block(), seed=1).view(0)
        >>> len(view.hand), view.hand_sizes, view.scores
        (7, (7, 7), (0, 0))
    """

    @property
    def game(self) -> Game:
        """The game being played."""

    @property
    def seat(self) -> Viewer:
        """Whose view this is."""

    @property
    def standing(self) -> Standing:
        """The match before this hand."""

    @property
    def to_move(self) -> int | None:
        """The seat to move, or `None` at the end."""

    @property
    def result(self) -> HandResult | None:
        """How the hand came out, or `None` until it is over."""

    @property
    def hand(self) -> tuple[Tile, ...]:
        """This seat's tiles, ascending. The spectator has none."""

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many tiles each seat holds."""

    @property
    def boneyard_size(self) -> int:
        """How many tiles lie face down, whether or not they can be drawn."""

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's match total, this hand included."""

    @property
    def history(self) -> tuple[tuple[int, M_co], ...]:
        """This hand's `(seat, move)` pairs."""

    @property
    def legal_moves(self) -> tuple[M_co, ...]:
        """What this seat may do. Empty unless it is this seat's turn."""


S = TypeVar("S", default=Any)
M = TypeVar("M", default=Any)
V = TypeVar("V", bound=View, default=Any)


@runtime_checkable
class Game(Protocol[S, M, V]):
    """The rules of one hand as pure functions, generic in state, move and view.

    Any class with these members is a game. States are opaque: read them through the game.

    Search code uses a game directly. To play, undo and save a whole match, use `Match`.

    Example:
        >>> game = Block()
        >>> state = game.start(game.deal(seed=1))
        >>> while not game.is_over(state):
        ...     state = game.apply(state, random.choice(game.legal_moves(state)))
    """

    @property
    def name(self) -> str:
        """The name by which `make_game(name, **options)` rebuilds this game."""

    @property
    def options(self) -> Mapping[str, Any]:
        """Every option, defaults included, as plain JSON values."""

    @property
    def players(self) -> int:
        """How many seats there are."""

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The set, ascending."""

    @property
    def low_wins(self) -> bool:
        """Whether a lower score is better."""

    @property
    def all_moves(self) -> tuple[M, ...]:
        """Every move that this game can ever offer, in a fixed order. The index is the action id."""

    def deal(self, seed: int, standing: Standing | None = None) -> Deal:
        """Shuffle for hand number `standing.hands_played`, with the boneyard and leader filled in."""

    def start(self, deal: Deal, standing: Standing | None = None) -> S:
        """Check a deal and return the state before its first move. No standing means a new match."""

    def is_over(self, state: S) -> bool:
        """Say whether the hand is over."""

    def to_move(self, state: S) -> int:
        """Return the seat to move, or raise `DominoError` if the hand is over."""

    def legal_moves(self, state: S) -> tuple[M, ...]:
        """List the legal moves in a fixed order. Empty exactly when the hand is over."""

    def apply(self, state: S, move: M) -> S:
        """Return the state after a legal move, or raise `IllegalMove`."""

    def step(self, state: S, move: M) -> tuple[S, tuple[Event, ...]]:
        """Apply a move, and also say what happened. The events hold secrets until `seen_by` blanks them."""

    def score(self, state: S) -> tuple[int, ...]:
        """Return the match points that each seat has earned in this hand so far."""

    def result(self, state: S) -> HandResult | None:
        """Return how the hand came out, or `None` until it is over."""

    def locate(self, state: S) -> Whereabouts:
        """Return every tile's place, for hosts and tests."""

    def view(self, state: S, seat: Viewer) -> V:
        """Return what a seat, or `SPECTATOR`, may know."""

    def sample(self, view: V, rng: Random) -> S:
        """Return a full state that agrees with the view and could really have arisen."""

    def parse_move(self, state: S, text: str) -> M:
        """Return the legal move that the text names."""
