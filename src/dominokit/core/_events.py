"""What happens in a hand: one class for each thing that a frontend would show."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, singledispatch
from typing import ClassVar, Literal, Self, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._checks import MAX_PLAYERS
from dominokit.core._moves import Suit
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import Sides, Viewer, checked_viewer
from dominokit.core._tiles import Tile
from dominokit.core.text._language import Words, names_needed
from dominokit.core.text._narrator import Narrator

_SEATS = re.compile(r"\b[Ss]eat \d+|\bSeats \d+(?:(?:, | and )\d+)*")


class Event:
    """Something that happened in a match, for a frontend to announce or animate.

    `str(event)` is a plain English sentence, with the names of its match if that has any. `describe` gives the reason
    too, and other languages. A game of your own may subclass this, and define `__str__` with the seats as "seat 1".

    Example:
        >>> match = Match.start(Block(), seed=7, names=["Ann", "Bo"])
        >>> [str(event) for event in match.events(SPECTATOR)]
        ['Hand 1 begins', 'Ann is dealt 7 tiles', 'Bo is dealt 7 tiles']
    """

    __slots__ = ()

    def seen_by(self, seat: Viewer) -> Self:
        """Return this event with whatever that seat may not see set to `None`."""
        checked_viewer(seat)
        return self

    def describe(self, names: Sequence[str]) -> str:
        """Return the sentence with each seat called by its name, as in "Ann scores 15".

        Control characters in a name are written out, so the result is safe in a terminal. It is not HTML.

        Raises:
            DominoError: `names` is not a list with a name for each seat.
        """
        if names is None:
            raise names_needed(names)
        return sentence(self, Narrator(Words(names=names)))


@attrs.frozen
class BuiltInEvent(Event):
    """One of dominokit's own events, whose sentence uses the `names` that a match gives it."""

    names: tuple[str, ...] | None = attrs.field(default=None, kw_only=True, eq=False, repr=False)
    _secret: ClassVar[str] = ""  # the field that only the event's own seat sees

    @override
    def seen_by(self, seat: Viewer) -> Self:
        is_own = checked_viewer(seat) == getattr(self, "seat", None)
        return self if is_own or not self._secret else attrs.evolve(self, **{self._secret: None})

    @override
    def __str__(self) -> str:
        return sentence(self, _plain_narrator(tuple(self.names or ())))


@lru_cache(maxsize=256)
def _plain_narrator(names: tuple[str, ...]) -> Narrator:
    """Speak English, with any seat that lacks a name by its number."""
    return Narrator(Words(names=(*names, *[None] * MAX_PLAYERS) if names else None))


@singledispatch
def sentence(event: Event, narrator: Narrator) -> str:
    """Say what happened. `_sentences.py` registers the sentences of the built-in events.

    All that a user's own event offers is its finished sentence, in which the seats are numbered.
    """

    def named(seats: re.Match[str]) -> str:
        return narrator.words.seats([int(seat) for seat in re.findall(r"\d+", seats[0])], seats[0][0].isupper())

    return _SEATS.sub(named, narrator.words.look_up(str(event)))


def with_names(events: Iterable[Event], names: tuple[str, ...] | None) -> tuple[Event, ...]:
    """Have events call each seat by its name."""
    return tuple(
        attrs.evolve(event, names=names) if names and isinstance(event, BuiltInEvent) else event for event in events
    )


@attrs.frozen
class HandStarted(BuiltInEvent):
    """A hand begins.

    Attributes:
        number: Which hand of the match, counted from 1.
        table: The tiles that are face up already, such as a centre double.

    Example:
        >>> print(HandStarted(2, (Tile(5, 5),)))
        Hand 2 begins with 5-5 on the table
    """

    number: int
    table: tuple[Tile, ...] = ()


@attrs.frozen
class TilesDealt(BuiltInEvent):
    """A seat is dealt its hand.

    Attributes:
        seat: Whose hand it is.
        count: How many tiles.
        tiles: The tiles. Any other seat sees `None`.

    Example:
        >>> print(TilesDealt(1, 2, (Tile(3, 1), Tile(6, 4))).seen_by(0))
        Seat 1 is dealt 2 tiles
    """

    seat: int
    count: int
    tiles: tuple[Tile, ...] | None
    _secret: ClassVar[str] = "tiles"


@attrs.frozen
class TilePlayed(BuiltInEvent):
    """A seat lays a tile, or plays one to a trick.

    Attributes:
        seat: Who played.
        tile: The tile.
        end: The id of the end that it went on. An opening tile, or one in a trick, has `None`.
        showing: The number that it leaves at the end, if it could lie either way round.

    Example:
        >>> print(TilePlayed(0, Tile(6, 4), end=1))
        Seat 0 plays 6-4 on end 1
    """

    seat: int
    tile: Tile
    end: int | None = None
    showing: int | None = None


@attrs.frozen
class TileDrawn(BuiltInEvent):
    """A seat draws from the boneyard, or takes the widow.

    Attributes:
        seat: Who drew.
        tile: The tile. Any other seat sees `None`.
        chosen: The rules let the seat draw at will, so the draw does not show that it had nothing to lay.

    Example:
        >>> print(TileDrawn(1, Tile(6, 4)).seen_by(0))
        Seat 1 draws a tile
    """

    seat: int
    tile: Tile | None
    chosen: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)
    _secret: ClassVar[str] = "tile"


@attrs.frozen
class TileDiscarded(BuiltInEvent):
    """The bidder puts a tile back face down, in Moon.

    Attributes:
        seat: The bidder.
        tile: The tile. Any other seat sees `None`.

    Example:
        >>> print(TileDiscarded(2, Tile(3, 1)))
        Seat 2 discards 3-1
    """

    seat: int
    tile: Tile | None
    _secret: ClassVar[str] = "tile"


@attrs.frozen
class Passed(BuiltInEvent):
    """A seat passes, in play or in an auction.

    Attributes:
        seat: Who passed.
        chosen: In play, the pass was not forced: it ended a chain, say, or left the opening to a partner.

    Example:
        >>> print(Passed(3))
        Seat 3 passes
    """

    seat: int
    chosen: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)


@attrs.frozen
class EndsOpened(BuiltInEvent):
    """A double makes new ends: a spinner's tips or a foot's toes.

    Attributes:
        ends: The ids of the new ends.
        pip: The number that they all show.

    Example:
        >>> print(EndsOpened((2, 3), 6))
        Ends 2 and 3 open, showing 6
    """

    ends: tuple[int, ...]
    pip: int


@attrs.frozen
class CoverRequired(BuiltInEvent):
    """Some ends must be covered before anything else is laid.

    Attributes:
        ends: Their ids.
        pip: The number that they all show.

    Example:
        >>> print(CoverRequired((1,), 4))
        End 1, showing 4, must be covered first
    """

    ends: tuple[int, ...]
    pip: int


@attrs.frozen
class TrainMarked(BuiltInEvent):
    """A seat's train is opened to everybody.

    Attributes:
        seat: Whose train it is.

    Example:
        >>> print(TrainMarked(1))
        Seat 1's train is marked
    """

    seat: int


@attrs.frozen
class TrainUnmarked(BuiltInEvent):
    """A seat's train is its own again.

    Attributes:
        seat: Whose train it is.

    Example:
        >>> print(TrainUnmarked(1))
        The mark comes off seat 1's train
    """

    seat: int


@attrs.frozen
class Claimed(BuiltInEvent):
    """A seat claims points in Muggins.

    Attributes:
        seat: Who claimed.
        points: What it said that the ends add up to.
        correct: Whether they do. If so, a `Scored` event follows.

    Example:
        >>> print(Claimed(0, 15, correct=False))
        Seat 0 claims 15, which is wrong
    """

    seat: int
    points: int
    correct: bool


@attrs.frozen
class Waived(BuiltInEvent):
    """A seat claims nothing in Muggins.

    Attributes:
        seat: Who let the chance go.

    Example:
        >>> print(Waived(1))
        Seat 1 claims nothing
    """

    seat: int


@attrs.frozen
class BidMade(BuiltInEvent):
    """A seat bids.

    Attributes:
        seat: Who bid.
        points: The bid. Marks are written as points, so two marks is 84.
        call: `"plunge"` or `"splash"`, if that was said and stands as this bid.

    Example:
        >>> print(BidMade(2, 31))
        Seat 2 bids 31
    """

    seat: int
    points: int
    call: Literal["plunge", "splash"] | None = None


@attrs.frozen
class AuctionWon(BuiltInEvent):
    """The auction ends with a bidder.

    Attributes:
        seat: The bidder.
        points: The winning bid.

    Example:
        >>> print(AuctionWon(2, 31))
        Seat 2 wins the auction at 31
    """

    seat: int
    points: int


@attrs.frozen
class TrumpNamed(BuiltInEvent):
    """Trumps, or another contract, are named.

    Attributes:
        seat: The bidder, or its partner after a plunge or splash.
        suit: What was named, as in `Trump`.

    Example:
        >>> print(TrumpNamed(2, 5))
        Seat 2 names fives as trumps
    """

    seat: int
    suit: Suit


@attrs.frozen
class TrickWon(BuiltInEvent):
    """A seat takes a trick.

    Attributes:
        seat: Who took it.
        points: What it is worth towards the bid. These are not match points.
        tiles: Its tiles, the lead first.

    Example:
        >>> print(TrickWon(1, 11, parse_tiles("6-6 6-4 6-1 3-0")))
        Seat 1 takes the trick, worth 11
    """

    seat: int
    points: int
    tiles: tuple[Tile, ...]


@attrs.frozen
class BidSettled(BuiltInEvent):
    """The bid is made or set.

    Attributes:
        seat: The bidder.
        points: The bid.
        taken: The trick points that the bidder's side took.
        made: Whether the bid was made.

    Example:
        >>> print(BidSettled(0, 31, 28, made=False))
        Seat 0 is set on the bid of 31, taking 28
    """

    seat: int
    points: int
    taken: int
    made: bool


@attrs.frozen
class TileTurned(BuiltInEvent):
    """The next tile of the stock joins the row, in Solitaire.

    Attributes:
        seat: Always 0.
        tile: The tile.

    Example:
        >>> print(TileTurned(0, Tile(5, 3)))
        Seat 0 turns up 5-3
    """

    seat: int
    tile: Tile


@attrs.frozen
class TilesRemoved(BuiltInEvent):
    """One tile or three leave the row, in Solitaire.

    Attributes:
        seat: Always 0.
        tiles: The tiles, from left to right.

    Example:
        >>> print(TilesRemoved(0, (Tile(3, 1),)))
        Seat 0 takes away 3-1
    """

    seat: int
    tiles: tuple[Tile, ...]


@attrs.frozen
class Scored(BuiltInEvent):
    """A side gains or loses match points.

    Attributes:
        seat: The seat that made the points, or its side's first seat for points settled at the end.
        points: How many. They are below 0 where points are lost.
        reason: `"play"`, `"claim"`, `"steal"`, `"award"`, `"penalty"`, `"bid_made"`, `"bid_set"`, `"bid_lost"`,
            `"tricks"`, `"capicua"`, `"chuchazo"`, `"premio"`, `"pass_bonus"`, `"key_tile"`, `"carry"`, `"galo"` or
            `"out_on_double"`; or what a variant's own part names.
        side: The seats whose scores change: `seat`, and its partners.
        terms: The figures that were added up, if any: what each end counts, or the pips left at the end.
        cause: What else explains the points, if anything: `"double_header"`, `"going_out"`, and so on.

    Example:
        >>> scored = Scored(0, 10, "play", (0,), terms=(6, 4))
        >>> str(scored), describe(scored, ["Ann", "Bo"])
        ('Seat 0 scores 10', 'Ann scores 10 (the ends make 6 + 4: 10)')
    """

    seat: int
    points: int
    reason: str
    side: tuple[int, ...]
    terms: tuple[int, ...] = attrs.field(default=(), kw_only=True, eq=False, repr=False)
    cause: str | None = attrs.field(default=None, kw_only=True, eq=False, repr=False)


@attrs.frozen
class ScoresReset(BuiltInEvent):
    """Every total goes back to 0, as in six-love.

    Example:
        >>> print(ScoresReset())
        The scores go back to 0
    """


@attrs.frozen
class HandEnded(BuiltInEvent):
    """The hand is over, and the tiles that are left are shown.

    Attributes:
        result: How it came out.

    Example:
        >>> match = Match.start(Block(hand_size=1), deal=Deal.parse(["6-6", "5-4"])).play("6-6")
        >>> print(match.events(SPECTATOR)[-1])
        Seat 0 wins the hand by going out
    """

    result: HandResult


@attrs.frozen
class Resigned(BuiltInEvent):
    """A seat gives up the match, for its partners too.

    Attributes:
        seat: Who resigned.

    Example:
        >>> print(Resigned(1))
        Seat 1 resigns
    """

    seat: int


@attrs.frozen
class MatchEnded(BuiltInEvent):
    """The match is over.

    Attributes:
        winners: The seats that won. A lost Solitaire has none.
        scores: Each seat's final total.
        cause: `"bust"` if it ended because a total fell too far below 0, as in Moon.

    Example:
        >>> print(MatchEnded((1,), (85, 100)))
        Seat 1 wins the match; final score: 85, 100
    """

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    cause: str | None = attrs.field(default=None, kw_only=True, eq=False, repr=False)


AnyEvent: TypeAlias = (
    HandStarted
    | TilesDealt
    | TilePlayed
    | TileDrawn
    | TileDiscarded
    | Passed
    | EndsOpened
    | CoverRequired
    | TrainMarked
    | TrainUnmarked
    | Claimed
    | Waived
    | BidMade
    | AuctionWon
    | TrumpNamed
    | TrickWon
    | BidSettled
    | TileTurned
    | TilesRemoved
    | Scored
    | ScoresReset
    | HandEnded
    | Resigned
    | MatchEnded
)
"""Every event of the built-in games, for exhaustive matching. A later version may add to it."""


def closing_events(
    sides: Sides,
    before: Standing,
    result: HandResult,
    announced: Sequence[int],
    reason: Callable[[int], str],
    cause: str | None = None,
) -> list[Event]:
    """Tell the points not yet `announced`, each with its seat's `reason`, and how the hand and match stand."""
    events: list[Event] = [
        Scored(side[0], points, reason(side[0]), side)
        for side in sides
        if (points := result.points[side[0]] - announced[side[0]])
    ]
    after = result.standing
    if after.scores != totals(before, result.points):
        events.append(ScoresReset())
    events.append(HandEnded(result))
    if after.winners is not None:
        events.append(MatchEnded(after.winners, after.scores, cause=cause))
    return events


def settled_as(low_wins: bool) -> Callable[[int], str]:
    """Give every seat the usual reason for points settled at the end."""
    return lambda _seat: "penalty" if low_wins else "award"
