# dominokit: compiled
"""What the three engines have in common, and so all that a consumer may ask of any of them."""

from __future__ import annotations

import operator
from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, Final, Generic, TypeVar, cast

from dominokit.core._bits import tile_count, tiles_of
from dominokit.core._checks import MAX_STANDING
from dominokit.core._dealing import DealPlan, make_deal
from dominokit.core._deals import Deal
from dominokit.core._errors import InvalidDeal
from dominokit.core._moment_text import write_moment
from dominokit.core._moments import Field, Moment
from dominokit.core._moves import AnyMove
from dominokit.core._refusals import foreign
from dominokit.core._results import HandResult, Standing, check_headroom
from dominokit.core._seats import NOBODY, Sides
from dominokit.core._shuffle import checked_seed
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import counted, shown

P = TypeVar("P", bound="BasePosition")
M = TypeVar("M")
R = TypeVar("R")
E = TypeVar("E")


class Engine(Generic[P, M]):
    """One game's rules, worked out into tables. It works on positions, which users hold wrapped in states.

    Attributes:
        identity: The rules. Engines with equal ones take each other's states.
        may_owe: A total can be below 0.
        carries: A standing can hold a carried stake.
    """

    def __init__(
        self,
        rules: object,
        tiles: int,
        sides: Sides,
        *,
        low_wins: bool = False,
        may_owe: bool = False,
        carries: bool = False,
        memory_checks: Sequence[Callable[[Standing], None]] = (),
    ) -> None:
        players = sum([len(side) for side in sides])
        self.identity: Final = rules
        self.tiles: Final[tuple[Tile, ...]] = tiles_of(tiles)
        self.players: Final[int] = players
        self.sides: Final = sides
        self.side_count: Final[int] = len(sides)
        self.low_wins: Final = low_wins
        self.may_owe: Final = may_owe
        self.carries: Final = carries
        self.new_match: Final[Standing] = Standing((0,) * players)
        self._memory_checks: Final = memory_checks
        self._moves_by_text: dict[str, M] = {}

    def __reduce__(self) -> tuple[object, ...]:
        return engine_for, (type(self), self.identity)

    @abstractmethod
    def all_moves(self) -> tuple[M, ...]:
        """List every move that can ever be offered."""

    @abstractmethod
    def plan(self, standing: Standing) -> DealPlan:
        """Say how the hand after a standing is dealt."""

    @abstractmethod
    def is_finished(self, standing: Standing) -> bool:
        """Say whether a standing's figures end the match, whoever it names as winners."""

    @abstractmethod
    def begin(self, hands: tuple[int, ...], boneyard: bytes, leader: int, standing: Standing) -> P:
        """Make the first position of a deal. This trusts its caller."""

    @abstractmethod
    def state_of(self, position: P) -> State:
        """Wrap a position for users."""

    @abstractmethod
    def mover(self, position: P) -> int:
        """Return the seat to move, or `NOBODY`."""

    @abstractmethod
    def legal_moves(self, position: P) -> tuple[M, ...]:
        """List the legal moves, in the order of `all_moves`."""

    @abstractmethod
    def apply(self, position: P, move: object) -> P:
        """Make a move if it is legal."""

    @abstractmethod
    def playout(self, position: P, seed: object) -> P:
        """Make uniformly random moves to the end of the hand."""

    def playout_end(self, position: P, seed: object) -> P:
        """Return where `playout` ends. It may lack its past, so ask it only for its mover, moves, score and result."""
        return self.playout(position, seed)

    @abstractmethod
    def score(self, position: P) -> tuple[int, ...]:
        """Return the match points that each seat has earned in this hand so far."""

    @abstractmethod
    def result(self, position: P, points: tuple[int, ...]) -> HandResult:
        """Return how a finished hand comes out if these are its points."""

    @abstractmethod
    def position_key(self, position: P) -> Hashable:
        """Name a position. Those with one name have the same mover, moves and results from there on."""

    @abstractmethod
    def view_key(self, position: P, seat: int) -> Hashable:
        """Name what a seat, or `NOBODY`, may know. Two views are equal exactly when their names are."""

    @abstractmethod
    def longest_hand(self) -> int:
        """Bound the number of moves in a hand."""

    @abstractmethod
    def payoff_range(self) -> tuple[int, int]:
        """Bound what a finished hand can be worth to a side."""

    def with_standing(self, position: P, standing: Standing) -> P:
        """Return the same position and past under other totals. Only a game that can be tracked is asked."""
        raise NotImplementedError

    @abstractmethod
    def moment_fields(self) -> tuple[Field[Any], ...]:
        """List this engine's own fields of a moment, in the order that they are written."""

    @abstractmethod
    def moment_of(self, position: P) -> Moment:
        """Return all that a position's future depends on."""

    @abstractmethod
    def checked_moment(self, moment: Moment) -> Moment:
        """Return a moment in its one form, or refuse it. Its seats, standing and sharing of the set are sound."""

    @abstractmethod
    def begin_at(self, moment: Moment, hands: tuple[int, ...], boneyard: bytes) -> P:
        """Make the first position of a checked moment, with these tiles in place of its own. This trusts its caller."""

    def moment_seen_by(self, moment: Moment, seat: int) -> Moment:
        """Return what a seat, or `NOBODY`, may know of a moment. The end of a hand shows every hand."""
        return moment.showing_only(range(self.players) if moment.turn is None else [seat])

    def start_at(self, moment: Moment) -> State:
        """Begin a hand at a checked moment in which every tile is known."""
        hands, boneyard = moment.masks()
        return self.state_of(self.begin_at(moment, hands, boneyard))

    def deal(self, seed: object, given: object) -> Deal:
        """Shuffle for the hand after a standing."""
        standing = self.checked_standing(given)
        hands, boneyard, leader = self.plan(standing).shuffle(seed, standing)
        return make_deal(hands, boneyard, leader)

    def start(self, deal: object, given: object) -> State:
        """Check a deal and a standing, and begin the hand."""
        standing = self.playable_standing(given)
        hands, boneyard, leader = self.plan(standing).read(deal, standing)
        return self.state_of(self.begin(hands, boneyard, leader, standing))

    def position_of(self, state: object) -> P:
        """Unwrap a state, with its past, if it was played by these rules. Otherwise refuse it."""
        if isinstance(state, State) and state._position.setup.engine is self:
            return state._position if state._played_from is None else state._with_past()  # type: ignore[return-value]
        return self._own(state)._with_past()  # type: ignore[return-value]

    def present_of(self, state: object) -> P:
        """Unwrap a state for its mover, moves, score or result. That of a playout is spared making its past."""
        return self._own(state)._position  # type: ignore[return-value]

    def _own(self, state: object) -> State:
        if isinstance(state, State):
            engine = state._position.setup.engine
            if engine is self or engine.identity == self.identity:
                return state
        raise foreign(state, "state")

    # A game asks these for every move, so each is one call into compiled code, and has the usual case written out.

    def mover_in(self, state: object) -> int:
        """Return the `mover` of a state."""
        if isinstance(state, State) and state._position.setup.engine is self:
            return self.mover(state._position)  # type: ignore[arg-type]
        return self.mover(self.present_of(state))

    def moves_in(self, state: object) -> tuple[M, ...]:
        """Return the `legal_moves` of a state."""
        if isinstance(state, State) and state._position.setup.engine is self:
            return self.legal_moves(state._position)  # type: ignore[arg-type]
        return self.legal_moves(self.present_of(state))

    def state_after(self, state: object, move: object) -> State:
        """`apply` a move to a state."""
        if isinstance(state, State) and state._position.setup.engine is self:
            return self.state_of(self.apply(state._position, move))  # type: ignore[arg-type]
        return self.state_of(self.apply(self.present_of(state), move))

    def score_in(self, state: object) -> tuple[int, ...]:
        """Return the `score` of a state."""
        return self.score(self.present_of(state))

    def result_in(self, state: object) -> HandResult | None:
        """Return the `result` of a state, or `None` until its hand is over."""
        position = self.present_of(state)
        return self.result(position, self.score(position)) if self.mover(position) == NOBODY else None

    def played_out(self, state: object, seed: object) -> State:
        """Return the state at the end of a `playout`. Until its past is asked for, it keeps only the seed."""
        first = self.position_of(state)
        last = self.state_of(self.playout_end(first, seed))
        last._played_from, last._seed = first, seed if type(seed) is int else checked_seed(seed)
        return last

    def move_written_as(self, state: object, text: str) -> M | None:
        """Return the legal move whose `str` is the text, if there is one."""
        if not self._moves_by_text:
            self._moves_by_text = {str(move): move for move in self.all_moves()}
        named = self._moves_by_text.get(text)
        for move in self.moves_in(state):
            if move is named:
                return move
        return None

    def playable_standing(self, given: object) -> Standing:
        """Check that a hand can be played from a standing."""
        standing = self.checked_standing(given)
        if given is not None:
            check_headroom(standing, MAX_STANDING)
            if standing.winners is not None or self.is_finished(standing):
                message = "the standing is that of a finished match; start a new match, or a longer one"
                raise InvalidDeal(message, code="match_over")
        return standing

    def checked_standing(self, standing: object) -> Standing:
        """Check that a standing is one of this game's. `None` is the start of a match."""
        if standing is None:
            return self.new_match
        if not isinstance(standing, Standing):
            raise _bad_standing(f"a standing must be a Standing or None, not {shown(standing)}", "standing")
        scores, players, sides = standing.scores, self.players, self.side_count
        if len(scores) != players:
            message = f"the standing has {counted(len(scores), 'score')}; give one for each of {players} seats"
            raise _bad_standing(message, "scores")
        for seat in range(players):
            if scores[seat] < 0 and not self.may_owe:
                message = f"the standing gives seat {seat} a score of {scores[seat]}; no score is below 0"
                raise _bad_standing(message, "scores")
            if scores[seat] != scores[seat % sides]:
                message = f"seats {seat % sides} and {seat} are partners, so they must show the same score"
                raise _bad_standing(message, "scores")
        if standing.leader is not None and standing.leader >= players:
            message = f"the standing's leader is seat {standing.leader}, but the seats are 0 to {players - 1}"
            raise _bad_standing(message, "leader")
        if standing.carried > int(self.carries):
            most = "at most 1" if self.carries else "nothing"
            raise _bad_standing(f"the standing carries {standing.carried}, but this game carries {most}", "carried")
        if standing.memory:
            for check in self._memory_checks:
                check(standing)
        return standing


_build_once: Final[Callable[..., Any]] = lru_cache(maxsize=128)(operator.call)


def engine_for(kind: Callable[[R], E], rules: R) -> E:
    """Return an engine of some kind. Equal rules share one, so rebuilding a game is cheap."""
    return cast("E", _build_once(kind, rules))


def _bad_standing(message: str, field: str) -> InvalidDeal:
    return InvalidDeal(message, code="invalid_standing", field=field)


class Setup:
    """What stays the same throughout a hand."""

    __slots__ = ("_start_texts", "boneyard", "engine", "hands", "leader", "standing", "start")

    def __init__(
        self,
        engine: Engine[Any, Any],
        hands: tuple[int, ...],
        boneyard: bytes,
        leader: int,
        standing: Standing,
        start: Moment | None = None,
    ) -> None:
        self.engine: Final = engine
        self.hands: Final = hands
        self.boneyard: Final = boneyard  # first drawn first
        self.leader: Final = leader  # who moves first
        self.standing: Final = standing
        self.start: Final = start  # None after a deal. The tiles are `hands` and `boneyard`, whichever it names.
        self._start_texts: dict[int, str] | None = None  # by viewer

    def deal(self) -> Deal:
        """Return the deal."""
        return make_deal(self.hands, self.boneyard, self.leader)

    def moment(self) -> Moment | None:
        """Return the moment that the hand began from, with its tiles, or `None` if it was dealt."""
        start = self.start
        if start is None or [len(hand) for hand in start.hands] != [tile_count(hand) for hand in self.hands]:
            return start  # Inference supposes that everybody holds everything, and then knows only what was given.
        return start.holding(self.hands, self.boneyard)

    def start_seen_by(self, seat: int) -> str | None:
        """Write what a seat, or `NOBODY`, saw of the moment that the hand began from. A dealt hand has none."""
        if self.start is None:
            return None
        texts = self._start_texts = self._start_texts or {}
        if seat not in texts:
            texts[seat] = write_moment(self.engine, self.engine.moment_seen_by(self.moment() or self.start, seat))
        return texts[seat]


class BasePosition:
    """One moment of a hand, as engines and the folders after them read it. Nobody may change one.

    A position links to the one before it, its `parent`, so a move costs the same however long the hand is.

    Attributes:
        setup: How the hand began.
        move: The move that led here from the parent.
    """

    __slots__ = ("move", "setup")

    setup: Setup
    move: object

    def course(self) -> tuple[Setup, tuple[AnyMove, ...]]:
        """Return how the hand began, and the moves that led here."""
        moves: list[AnyMove] = []
        position: Any = self  # Each engine's position declares `parent` itself, so that mypyc knows its exact type.
        while position.parent is not None:
            moves.append(position.move)
            position = position.parent
        moves.reverse()
        return position.setup, tuple(moves)


class State:
    """A position as users hold it: opaque, and read through its game.

    It is compared, hashed and pickled as its rules, deal or first moment, standing and moves, which never recurses.
    """

    __slots__ = ("_played_from", "_position", "_seed")

    _seed: object  # set together with `_played_from`

    def __init__(self, position: BasePosition) -> None:
        self._position = position
        self._played_from: BasePosition | None = None  # where a playout began, so long as `_position` lacks its past

    def _with_past(self) -> BasePosition:
        first = self._played_from
        if first is not None:
            self._position = first.setup.engine.playout(first, self._seed)
            self._played_from = None
        return self._position

    def _as_value(self) -> tuple[object, ...]:
        setup, moves = course_of(self)
        return moves, setup.hands, setup.boneyard, setup.leader, setup.standing, setup.moment(), setup.engine.identity

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, State) and self._as_value() == other._as_value())

    def __ne__(self, other: object) -> bool:
        return not self.__eq__(other)

    def __hash__(self) -> int:
        return hash(self._as_value()[:3])

    def __reduce__(self) -> tuple[object, ...]:
        setup, moves = course_of(self)
        return replayed, (setup.engine, setup.moment() or setup.deal(), setup.standing, moves)

    def __copy__(self) -> State:
        return self

    def __deepcopy__(self, memo: object) -> State:
        return self

    def __repr__(self) -> str:
        return f"<{type(self).__name__} after {counted(len(course_of(self)[1]), 'move')}>"


def course_of(state: State) -> tuple[Setup, tuple[AnyMove, ...]]:
    """Return how a state's hand began, and the moves that led to it."""
    return state._with_past().course()


def replayed(engine: Engine[Any, M], start: Deal | Moment, standing: Standing, moves: tuple[M, ...]) -> State:
    """Rebuild a pickled state."""
    state = engine.start_at(start) if isinstance(start, Moment) else engine.start(start, standing)
    for move in moves:
        state = engine.state_after(state, move)
    return state
