"""A match of any game: the seed, the run of hands, undo and saving."""

from __future__ import annotations

import contextlib
import copy
import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from types import SimpleNamespace
from typing import Any, Final, Generic, cast

import attrs
from typing_extensions import TypeVar, override

from dominokit.core._checks import MAX_SCORE, as_whole, checked_comment, checked_names, checked_tags, whole
from dominokit.core._deals import Deal
from dominokit.core._errors import DominoError, InvalidNotation
from dominokit.core._events import (
    Event,
    HandStarted,
    MatchEnded,
    Resigned,
    TilesDealt,
    closing_events,
    settled_as,
    with_names,
)
from dominokit.core._game import BaseView, events_between, written_move
from dominokit.core._moves import AnyMove
from dominokit.core._protocol import Game, View
from dominokit.core._refusals import nobody_to_move, openly, require_game
from dominokit.core._results import HandResult, Standing, check_headroom, totals
from dominokit.core._seats import Viewer, checked_viewer
from dominokit.core._shuffle import checked_seed
from dominokit.core._view_validation import trusted
from dominokit.core.text._notation import trains_by_seat
from dominokit.core.text._wording import phrase, seat_name, shown
from dominokit.layout import LayoutGame
from dominokit.match._files import read_bytes, write_atomically
from dominokit.match._hands import Comment, Hand, comments_before, comments_by_ply
from dominokit.match._json import fault_at, reading, size_limit
from dominokit.match._positions import Position, as_position, moment_in
from dominokit.match._record import HandRecord, Heading, Record, read_record, write_record

S = TypeVar("S", default=Any)
M = TypeVar("M", default=Any)
V = TypeVar("V", bound=View, default=Any)
# `Match.start` has its own, because pyright does not solve a class's type variables in a static method.
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=View)

_SEED_BYTES: Final = 16


class _AnySeat:
    @override
    def __repr__(self) -> str:
        return "..."


ANY_SEAT: Final[Any] = _AnySeat()  # No seat was named. `None` will not do: a failed look-up must not pass for it.


@attrs.frozen
class Step(Generic[M]):
    """A move of a match. It is for the host, since a discard holds a secret.

    Attributes:
        ply: The match's `ply` before the move, so `match.at(ply)` is where it was chosen.
        seat: Who made it.
        move: The move.
        hand: The number of its hand, from 1. It follows from the ply, so `==` passes over it.
        comment: What `with_comment` said of it, if anything.

    Example:
        >>> match = Match.from_position("block; table 6-6; hands 6-1 1-1 / 2-1").play("6-1@0")
        >>> match.with_comment("forced").steps()
        (Step(ply=0, seat=0, move=Play(tile=Tile(6, 1), end=0), hand=1, comment='forced'),)
    """

    ply: int
    seat: int
    move: M
    hand: int = attrs.field(default=1, eq=False)
    comment: str | None = None


@attrs.frozen(eq=False, repr=False, getstate_setstate=False)
class Match(Generic[S, M, V]):
    """A match of any `Game`. Make one with `Match.start`, `Match.from_position` or `Match.load`.

    It is immutable: `play` and `next_hand` return a new match that shares this one's past, so they cost the
    same however long the match is. It holds every secret, so give players only its views and events.

    Attributes:
        game: The game being played.
        state: The state of the current hand.
        ply: How many steps (`play`, `next_hand` and `resign`) have been taken. A server can refuse a stale click by it.
        resigned: The seat that resigned, if one did.

    Example:
        >>> match = Match.start(AllFives(), seed=7, names=["Ann", "Bob"])
        >>> while not match.is_over:
        ...     match = match.next_hand() if match.hand_over else match.play(random.choice(match.legal_moves))
        >>> Match.from_json(match.to_json()) == match
        True
    """

    game: Game[S, M, V]
    state: S
    ply: int
    _heading: Heading
    _hand: Hand
    _parent: Match[S, M, V] | None = None  # the step before, within this hand
    _move: M | None = None  # what led here from the parent
    resigned: int | None = None
    _comments: Comment | None = None  # the latest
    # These are worked out once, when first asked for.
    _known_events: tuple[Event, ...] = attrs.field(init=False)
    _known_result: HandResult | None = attrs.field(init=False)

    @staticmethod
    def start(
        game: Game[StateT, MoveT, ViewT],
        seed: int | None = None,
        deal: Deal | None = None,
        standing: Standing | None = None,
        *,
        names: Sequence[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Match[StateT, MoveT, ViewT]:
        """Deal the first hand.

        Args:
            game: What to play.
            seed: Decides every shuffle. By default it is 128 random bits from `secrets`.
            deal: The first hand's tiles, in place of the shuffle.
            standing: Where a match begun elsewhere stands.
            names: One for each seat. The match's events and views carry them.
            tags: Notes to save with the match, such as where it was played.

        Raises:
            InvalidDeal: The seed, deal or standing does not suit the game.
            DominoError: The names or tags are not text, or are past their limits.
        """
        require_game(game, "a match")
        heading = _heading(game, seed, Standing((0,) * game.players) if standing is None else standing, names, tags)
        if deal is None:
            deal = game.deal(heading.seed, heading.standing)
        return Match(game, game.start(deal, heading.standing), 0, heading, Hand.dealt(deal, heading.standing))

    @staticmethod
    def from_position(
        position: Position | str,
        seed: int | None = None,
        *,
        names: Sequence[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Match[Any, AnyMove, Any]:
        """Begin in mid-hand, from a `Position` or its text. The other arguments are those of `start`.

        Raises:
            InvalidDeal: The position is impossible, or one of its tiles is unknown.
        """
        position = as_position(position)
        heading = _heading(position.game, seed, moment_in(position).standing, names, tags)
        return Match(position.game, position.state(), 0, heading, Hand.at_position(position))

    def play(self, move: M | str, seat: int = ANY_SEAT) -> Match[S, M, V]:
        """Return the match after a move, given as a value or as text.

        Args:
            move: The move, or its text.
            seat: Who asks. If it is given and is not the seat to move, the move is refused unread.

        Raises:
            IllegalMove: It is not that seat's turn, or the move is not legal.
            InvalidNotation: The text names no move, or several.
        """
        game, state = self.game, self.state
        if self.resigned is not None or game.is_over(state):
            if self.is_over:
                raise openly(phrase("the match is over, so no move can be made"), move, "hand_over")
            why = phrase("the hand is over, and the next has not been dealt, so no move can be made")
            raise openly(why, move, "hand_over")
        if seat is not ANY_SEAT and as_whole(seat) != game.to_move(state):
            why = phrase("{name} is to move, not {other}", name=self._who(self.to_move), other=self._who(seat))
            raise openly(why, move, "out_of_turn", to_move=self.to_move, seat=as_whole(seat))
        return self._after((written_move(game, state, move) or self._read(move)) if isinstance(move, str) else move)

    def _read(self, text: str) -> M:
        """Read a move, in which a train may be called by its owner's name."""
        try:
            return self.game.parse_move(self.state, text)
        except InvalidNotation:
            by_seat = trains_by_seat(text, self.names) if isinstance(self.game, LayoutGame) else text
            if by_seat == text:
                raise
        return self.game.parse_move(self.state, by_seat)

    def _after(self, move: M) -> Match[S, M, V]:
        state = self.game.apply(self.state, move)
        return Match(
            self.game, state, self.ply + 1, self._heading, self._hand, parent=self, move=move, comments=self._comments
        )

    def _result(self) -> HandResult | None:
        if not hasattr(self, "_known_result"):
            object.__setattr__(self, "_known_result", self.game.result(self.state))
        return self._known_result

    def _who(self, seat: object) -> str:
        number = as_whole(seat)
        if number is not None and 0 <= number < self.game.players:
            return seat_name(number, self.names)
        return shown(seat) if number is None else f"seat {shown(number)}"

    def next_hand(self, deal: Deal | None = None) -> Match[S, M, V]:
        """Deal the next hand from the seed, or begin it with a chosen `deal`.

        Raises:
            DominoError: This hand is not over, or the match is.
            InvalidDeal: The deal does not suit the game.
        """
        game, result = self.game, self._result()
        if self.resigned is not None or (result is not None and result.standing.winners is not None):
            raise DominoError(
                phrase("the match is over, so there is no next hand; start a new match"), code="match_over"
            )
        if result is None:
            why = phrase("this hand is not over: {name} is to move", name=self._who(self.to_move))
            raise DominoError(why, code="hand_not_over", to_move=self.to_move)
        if deal is None:
            deal = game.deal(self.seed, result.standing)
        state = game.start(deal, result.standing)
        hand = self._hand.followed_by(self._moves(), result, deal)
        return Match(game, state, self.ply + 1, self._heading, hand, comments=self._comments)

    def resign(self, seat: int) -> Match[S, M, V]:
        """End the match, at any moment. Of the other sides, the one with the best total wins, and level ones share."""
        seat = whole(seat, "the seat that resigns", 0, self.game.players - 1, DominoError)
        if self.is_over:
            raise DominoError(phrase("the match is over, so nobody can resign"), code="match_over")
        return attrs.evolve(self, ply=self.ply + 1, parent=self, move=None, resigned=seat)

    def with_tags(self, /, **tags: str) -> Match[S, M, V]:
        """Return the match with these tags added or replaced. It is no step, so `undo` keeps them."""
        return attrs.evolve(self, heading=self._heading._replace(tags=checked_tags(self.tags | tags)))

    def with_names(self, names: Sequence[str] | None) -> Match[S, M, V]:
        """Return the match with other names for its seats, or with none. It is no step, so `undo` keeps them."""
        return attrs.evolve(self, heading=self._heading._replace(names=checked_names(names, self.game.players)))

    def with_comment(self, text: str) -> Match[S, M, V]:
        """Return the match with a remark on its last move, in place of any that it had. A blank one removes that.

        It is saved with the move, shows in `steps`, and goes when the move is undone.

        Raises:
            DominoError: No move has been made, or the text has more than 2,000 characters.
        """
        comment, ply = checked_comment(text), self._last_move_ply()
        earlier = comments_before(self._comments, ply)
        return attrs.evolve(self, comments=earlier if comment is None else Comment(ply, comment, earlier))

    def _last_move_ply(self) -> int:
        """Return the ply at which the last move was made, before any deals and resignation since."""
        ply, hand = self.ply - (self.resigned is not None), self._hand
        while ply and ply == hand.ply:
            ply, hand = ply - 1, hand.earlier(ply - 1)[0][0]
        if not ply:
            raise DominoError(phrase("no move has been made, so there is none to comment on"), code="no_move")
        return ply - 1

    def undo(self) -> Match[S, M, V]:
        """Return the match as it was before the last `play`, `next_hand` or `resign`.

        Raises:
            DominoError: No step has been taken.
        """
        if not self.ply:
            raise DominoError(phrase("nothing has been played, so there is nothing to undo"), code="nothing_to_undo")
        return self.at(self.ply - 1)

    def at(self, ply: int) -> Match[S, M, V]:
        """Return the match as it was at a `ply`, from 0 to this one's."""
        then = next(self._since(whole(ply, "ply", 0, self.ply, DominoError)))
        comments = comments_before(self._comments, then.ply)
        if then._heading is self._heading and then._comments is comments:
            return then
        return attrs.evolve(then, heading=self._heading, comments=comments)

    def steps(self) -> tuple[Step[M], ...]:
        """List every move, in order. A deal and a resignation are not moves."""
        comments = comments_by_ply(self._comments)
        return tuple(
            Step(before.ply, before.to_move, cast("M", match._move), before._hand_number(), comments.get(before.ply))
            for match in self._since(0)
            if (before := match._parent) is not None and match.resigned is None
        )

    def _since(self, ply: int) -> Iterator[Match[S, M, V]]:
        """Yield the match at this ply and each later one. Earlier hands keep no states, so they are played again."""
        for hand, moves in self._hand.earlier(ply):
            state = self.game.start(hand.deal, hand.standing) if hand.position is None else hand.position.state()
            match = Match(self.game, state, hand.ply, self._heading, hand)
            for move in moves:
                if match.ply >= ply:
                    yield match
                match = match._after(cast("M", move))
            yield match
        yield from self._in_this_hand(ply)

    def _in_this_hand(self, ply: int) -> list[Match[S, M, V]]:
        found = [self]
        while (before := found[-1]._parent) is not None and before.ply >= ply:
            found.append(before)
        return found[::-1]

    def _moves(self) -> tuple[object, ...]:
        return tuple([match._move for match in self._in_this_hand(0)[1:] if match.resigned is None])

    def _hand_number(self) -> int:
        return self._hand.standing.hands_played + 1

    def _hands(self) -> list[tuple[Hand, tuple[object, ...]]]:
        return [*self._hand.earlier(0), (self._hand, self._moves())]

    @property
    def deals(self) -> tuple[Deal, ...]:
        """Each hand's deal so far. They hold secrets. One begun from a position gives its tiles as they lay there."""
        return tuple([hand.deal for hand, _ in self._hands()])

    @property
    def position(self) -> Position:
        """The position now, with every tile. It holds secrets: give a seat `Position.of_view(match.view(seat))`."""
        return Position.of(self.game, self.state)

    @property
    def start_position(self) -> Position | None:
        """The position that the match began from, or `None` if its first hand was dealt. It holds secrets."""
        return self._hands()[0][0].position

    @property
    def seed(self) -> int:
        """The seed. It gives away every deal, so keep it from the players."""
        return self._heading.seed

    @property
    def names(self) -> tuple[str, ...] | None:
        """Each seat's name, if the match was given any."""
        return self._heading.names

    @property
    def tags(self) -> dict[str, str]:
        """A copy of the match's tags."""
        return dict(self._heading.tags)

    @property
    def to_move(self) -> int:
        """The seat to move. Reading it raises `DominoError` once the hand is over."""
        if self.resigned is not None:
            raise nobody_to_move()
        return self.game.to_move(self.state)

    @property
    def legal_moves(self) -> tuple[M, ...]:
        """The moves open to the seat to move. They show its tiles."""
        return self.game.legal_moves(self.state) if self.resigned is None else ()

    @property
    def hand_over(self) -> bool:
        """Whether this hand is over. The match then waits for `next_hand`, unless it is over too."""
        return self.resigned is not None or self.game.is_over(self.state)

    @property
    def standing(self) -> Standing:
        """The match after its last finished hand, or as it stood at a resignation."""
        if self.resigned is not None and self._parent is not None:
            return resigned_standing(self.game, self._parent.standing, self._parent.scores, self.resigned)
        result = self._result()
        return self._hand.standing if result is None else result.standing

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total, with this hand's points so far."""
        return self.standing.scores if self.hand_over else totals(self._hand.standing, self.game.score(self.state))

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that won the match, or `None` while it goes on. A lost solitaire has `()`."""
        return self.standing.winners

    @property
    def is_over(self) -> bool:
        """Whether the match is over."""
        return self.winners is not None

    @property
    def results(self) -> tuple[HandResult, ...]:
        """The result of each finished hand, in order."""
        last = self._result()
        return self._hand.earlier_results() + (() if last is None else (last,))

    def view(self, seat: Viewer) -> V:
        """Return what a seat, or `SPECTATOR`, may know."""
        view = self.game.view(self.state, seat)
        changes: dict[str, object] = {"names": self.names} if self.names and isinstance(view, BaseView) else {}
        if self.resigned is not None:
            changes |= resigned_fields(view.result, self.game.score(self.state), self.standing)
            changes |= {"phase": "over", "resigned": self.resigned} if isinstance(view, BaseView) else {}
        return _changed(view, changes) if changes else view

    def events(self, seat: Viewer, since: int | None = None) -> tuple[Event, ...]:
        """Return the events of the last step, as a seat or `SPECTATOR` sees them.

        Args:
            seat: Who is watching.
            since: A `ply` that was already seen: the events of every later step are returned.
                The first deal is step 0, so -1 gives the whole match.
        """
        viewer = checked_viewer(seat, self.game.players)
        seen = self.ply - 1 if since is None else whole(since, "since", -1, self.ply, DominoError)
        steps = self._since(seen + 1) if seen < self.ply else ()
        return with_names((event.seen_by(viewer) for step in steps for event in step._happened()), self.names)

    def _happened(self) -> tuple[Event, ...]:
        if self.resigned is not None:
            return Resigned(self.resigned), MatchEnded(self.winners or (), self.scores)
        if self._parent is None:
            return opening_events(self.game, self.state, self._hand.standing)
        if not hasattr(self, "_known_events"):
            events = events_between(self.game, self._parent.state, self._move, self.state)
            object.__setattr__(self, "_known_events", events)
        return self._known_events

    def _record(self) -> Record:
        comments, hands = comments_by_ply(self._comments), []
        for hand, moves in self._hands():
            plies = enumerate(range(hand.ply, hand.ply + len(moves)), 1) if comments else ()
            said = tuple([(number, comments[ply]) for number, ply in plies if ply in comments])
            hands.append(HandRecord(hand.position or hand.deal, moves, said))
        return Record(self.game, self._heading, tuple(hands), self.resigned)

    def to_json(self) -> str:
        """Return the record. It holds secrets, so it is for the host and not for players."""
        return write_record(self._record())

    @staticmethod
    def from_json(text: str | bytes | bytearray, *, max_size: int | None = None) -> Match[Any, AnyMove, Any]:
        """Replay a record, unless it has more than `max_size` characters or bytes.

        Raises:
            InvalidRecord: Naming the first thing that is wrong.
        """
        return _replayed(read_record(text, max_size))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file. If that fails, `OSError` is raised and an older file is left whole."""
        write_atomically(path, self.to_json())

    @staticmethod
    def load(path: str | os.PathLike[str], *, max_size: int | None = None) -> Match[Any, AnyMove, Any]:
        """Replay the record in a file, unless it has more than `max_size` bytes.

        Raises:
            InvalidRecord: Naming the first thing that is wrong.
            OSError: The file cannot be opened.
        """
        return Match.from_json(read_bytes(path, size_limit(max_size)))

    @override
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        if self is other:
            return True
        same_rules = self.game.name == other.game.name and self.game.options == other.game.options
        return same_rules and self.ply == other.ply and self._record()[1:] == other._record()[1:]

    @override
    def __hash__(self) -> int:
        return hash((self.game.name, self.seed, self._record().hands))

    @override
    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (self._record(),)

    def __copy__(self) -> Match[S, M, V]:
        return self

    def __deepcopy__(self, memo: object) -> Match[S, M, V]:
        return self

    @override
    def __repr__(self) -> str:
        stage = "over" if self.is_over else "hand over" if self.hand_over else f"seat {self.to_move} to move"
        return f"<Match of {self.game.name}, hand {self._hand_number()}, ply {self.ply}, scores {self.scores}, {stage}>"


def _heading(game: Game, seed: int | None, standing: Standing, names: object, tags: object) -> Heading:
    seed = int.from_bytes(secrets.token_bytes(_SEED_BYTES)) if seed is None else checked_seed(seed)
    if isinstance(standing, Standing):  # The game refuses anything else.
        check_headroom(standing, MAX_SCORE)
    return Heading(seed, standing, checked_names(names, game.players), checked_tags(tags))


def each_ply(match: Match[StateT, MoveT, ViewT]) -> Iterator[Match[StateT, MoveT, ViewT]]:
    """Yield the match as it was at every ply, playing it through once."""
    return match._since(0)


def resigned_standing(game: Game, standing: Standing, scores: tuple[int, ...], seat: int) -> Standing:
    """Return where a match stands once a seat has given it up."""
    others = [other for side in game.sides if seat not in side for other in side]
    best = (min if game.low_wins else max)((scores[other] for other in others), default=None)
    winners = sorted(other for other in others if scores[other] == best)
    return Standing(scores, standing.hands_played, None, winners, memory=standing.memory)


def resigned_fields(result: HandResult | None, points: tuple[int, ...], standing: Standing) -> dict[str, Any]:
    """Return the fields of `View` that a resignation changes. A hand with no `result` ends with its `points` so far."""
    result = result or HandResult("resigned", (), points, ((),) * len(points), standing)
    return {"to_move": None, "legal_moves": (), "result": attrs.evolve(result, standing=standing)}


def _changed(view: ViewT, fields: dict[str, object]) -> ViewT:
    """Return a view with other values in some fields. An outside game's view can be of any class."""
    if (changed := copy.copy(view)) is not view:
        with contextlib.suppress(AttributeError):  # It is a named tuple, or its members are properties.
            for name, value in fields.items():
                object.__setattr__(changed, name, value)
            return trusted(changed) if isinstance(changed, BaseView) else changed
    members = {name: getattr(view, name) for name in dir(view) if not name.startswith("_")}
    return cast("ViewT", SimpleNamespace(**members | fields))


def _replayed(record: Record) -> Match:
    """Play a record through, naming the first deal or move that is wrong."""
    game, (seed, standing, names, tags) = record.game, record.heading
    match: Any = None
    for number, (start, moves, comments) in enumerate(record.hands, 1):
        with reading(f"hand {number} cannot begin", hand=number):
            if isinstance(start, Position):
                match = Match.from_position(start, seed, names=names, tags=dict(tags))
            elif match is None:
                match = Match.start(game, seed, start, standing, names=names, tags=dict(tags))
            else:
                match = match.next_hand(start)
        said = dict(comments)
        for count, given in enumerate(moves, 1):
            try:
                match = match.play(given)
            except DominoError as error:
                where = f"hand {number}, move {count} ({shown(given)})"
                raise fault_at(where, error, hand=number, move=count) from error
            if count in said:
                match = match.with_comment(said[count])
    with reading("the resignation"):
        return cast("Match", match if record.resigned is None else match.resign(record.resigned))


def opening_events(game: Game, state: object, standing: Standing) -> tuple[Event, ...]:
    """Tell the deal, and the end of the hand too if it is over before its first move."""
    places = game.locate(state)
    events: list[Event] = [HandStarted(standing.hands_played + 1, places.played)]
    events += [TilesDealt(seat, len(hand), hand) for seat, hand in enumerate(places.hands) if hand]
    result = game.result(state)
    if result is not None:
        events += closing_events(game.sides, standing, result, [0] * game.players, settled_as(game.low_wins))
    return tuple(events)
