"""What happens in a hand, one class for each thing that a frontend would show."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Literal, Self, TypeAlias

import attrs
from typing_extensions import override

from dominokit.core._errors import DominoError
from dominokit.core._moves import Suit
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import Sides, Viewer, checked_viewer
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import counted, escaped, listed, seat_name, seats_do, shown, trump_name

_SEATS = re.compile(r"\b[Ss]eat \d+|\bSeats \d+(?:(?:, | and )\d+)*")

_NameOf: TypeAlias = Callable[[int], str]


class Event:
    """Something that happened. `str(event)` is a plain sentence, with the names of its match if that has any."""

    __slots__ = ()

    def seen_by(self, seat: Viewer) -> Self:
        """Return this event with whatever that seat may not see set to `None`."""
        checked_viewer(seat)
        return self

    def describe(self, names: Sequence[str]) -> str:
        """Return the sentence with each seat called by its name, as in "Ann scores 15".

        Control characters in a name are written out, so the result is safe in a terminal. It is not HTML.
        """
        if isinstance(names, str) or not hasattr(names, "__getitem__"):
            raise DominoError(
                f"names must be a list with a name for each seat, not {shown(names)}", code="invalid_names"
            )
        try:
            return _sentence(self, lambda seat: escaped(names[seat]))
        except LookupError:
            message = f"names must have a name for each seat, but {shown(names)} has too few"
            raise DominoError(message, code="invalid_names") from None


@attrs.frozen
class _BuiltInEvent(Event):
    """One of dominokit's own events, whose sentence uses the `names` that a match gives it."""

    names: tuple[str, ...] | None = attrs.field(default=None, kw_only=True, eq=False, repr=False)
    _secret: ClassVar[str] = ""  # the field that only the event's own seat sees

    @override
    def seen_by(self, seat: Viewer) -> Self:
        is_own = checked_viewer(seat) == getattr(self, "seat", None)
        return self if is_own or not self._secret else attrs.evolve(self, **{self._secret: None})

    @override
    def __str__(self) -> str:
        names = self.names or ()
        return _sentence(self, (lambda seat: seat_name(seat, names if seat < len(names) else None)) if names else None)


def with_names(events: Iterable[Event], names: tuple[str, ...] | None) -> tuple[Event, ...]:
    """Have events call each seat by its name."""
    return tuple(
        attrs.evolve(event, names=names) if names and isinstance(event, _BuiltInEvent) else event for event in events
    )


@attrs.frozen
class HandStarted(_BuiltInEvent):
    """Hand `number` (from 1) begins, with the tiles in `table` already face up."""

    number: int
    table: tuple[Tile, ...] = ()


@attrs.frozen
class TilesDealt(_BuiltInEvent):
    """A seat is dealt `count` tiles. Only that seat sees `tiles`."""

    seat: int
    count: int
    tiles: tuple[Tile, ...] | None
    _secret: ClassVar[str] = "tiles"


@attrs.frozen
class TilePlayed(_BuiltInEvent):
    """A seat lays a tile, on the end with id `end` if there is one. A matador leaves the number `showing`."""

    seat: int
    tile: Tile
    end: int | None = None
    showing: int | None = None


@attrs.frozen
class TileDrawn(_BuiltInEvent):
    """A seat draws from the boneyard. Only that seat sees `tile`.

    It is `chosen` where the seat may draw at will, so that it does not show the seat had nothing to lay.
    """

    seat: int
    tile: Tile | None
    chosen: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)
    _secret: ClassVar[str] = "tile"


@attrs.frozen
class TileDiscarded(_BuiltInEvent):
    """The bidder puts a tile back face down, in Moon. Only that seat sees `tile`."""

    seat: int
    tile: Tile | None
    _secret: ClassVar[str] = "tile"


@attrs.frozen
class Passed(_BuiltInEvent):
    """A seat passes, in play or in an auction.

    In play it is `chosen` if it ends a chain or leaves the opening to a partner, and otherwise it was forced.
    """

    seat: int
    chosen: bool = attrs.field(default=False, kw_only=True, eq=False, repr=False)


@attrs.frozen
class EndsOpened(_BuiltInEvent):
    """A double makes new ends, all showing `pip`: a spinner's tips or a foot's toes."""

    ends: tuple[int, ...]
    pip: int


@attrs.frozen
class CoverRequired(_BuiltInEvent):
    """These ends, all showing `pip`, must be covered before anything else is laid."""

    ends: tuple[int, ...]
    pip: int


@attrs.frozen
class TrainMarked(_BuiltInEvent):
    """A seat's train is opened to everybody."""

    seat: int


@attrs.frozen
class TrainUnmarked(_BuiltInEvent):
    """A seat's train is its own again."""

    seat: int


@attrs.frozen
class Claimed(_BuiltInEvent):
    """A seat claims points in Muggins, rightly or not."""

    seat: int
    points: int
    correct: bool


@attrs.frozen
class Waived(_BuiltInEvent):
    """A seat claims nothing in Muggins."""

    seat: int


@attrs.frozen
class BidMade(_BuiltInEvent):
    """A seat bids, or makes a `call` that stands as a bid of `points`."""

    seat: int
    points: int
    call: Literal["plunge", "splash"] | None = None


@attrs.frozen
class AuctionWon(_BuiltInEvent):
    """The auction ends, and `seat` is the bidder at `points`."""

    seat: int
    points: int


@attrs.frozen
class TrumpNamed(_BuiltInEvent):
    """The bidder names trumps, or its partner does after a plunge or splash."""

    seat: int
    suit: Suit


@attrs.frozen
class TrickWon(_BuiltInEvent):
    """A seat takes a trick. Its `points` are trick points, not match points."""

    seat: int
    points: int
    tiles: tuple[Tile, ...]


@attrs.frozen
class BidSettled(_BuiltInEvent):
    """The bidder, whose side took `taken` trick points, makes its bid of `points` or is set."""

    seat: int
    points: int
    taken: int
    made: bool


@attrs.frozen
class TileTurned(_BuiltInEvent):
    """The next tile of the stock joins the row, in Solitaire."""

    seat: int
    tile: Tile


@attrs.frozen
class TilesRemoved(_BuiltInEvent):
    """One tile or three leave the row, in Solitaire."""

    seat: int
    tiles: tuple[Tile, ...]


@attrs.frozen
class Scored(_BuiltInEvent):
    """Match points are added to the score of every seat in `side`.

    Attributes:
        seat: The seat that made the points, or its side's first seat for points settled at the end.
        points: How many. They are below 0 where points are lost.
        reason: `"play"`, `"claim"`, `"steal"`, `"award"`, `"penalty"`, `"bid_made"`, `"bid_set"`, `"bid_lost"`,
            `"tricks"`, `"capicua"`, `"chuchazo"`, `"premio"`, `"pass_bonus"`, `"key_tile"` or `"carry"`; or what a
            variant's own part names.
        side: The seats credited: `seat`, and its partner if it has one.
    """

    seat: int
    points: int
    reason: str
    side: tuple[int, ...]


@attrs.frozen
class ScoresReset(_BuiltInEvent):
    """Every total goes back to 0, as in six-love."""


@attrs.frozen
class HandEnded(_BuiltInEvent):
    """The hand is over, and the tiles left are shown."""

    result: HandResult


@attrs.frozen
class Resigned(_BuiltInEvent):
    """A seat gives up the match, for its partner too."""

    seat: int


@attrs.frozen
class MatchEnded(_BuiltInEvent):
    """The match is over."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]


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


_REASONS = {
    "play": "",
    "claim": "",
    "steal": " by calling Muggins",
    "award": " for the hand",
    "penalty": " for the tiles left",
    "bid_made": " for making the bid",
    "bid_set": " for setting the bid",
    "bid_lost": " for failing to make the bid",
    "tricks": " for tricks taken",
    "capicua": " for a capicúa",
    "chuchazo": " for a chuchazo",
    "premio": " as this hand's premio",
    "pass_bonus": " for forcing a pass",
    "key_tile": " for the key tile",
    "carry": " for the carried stake",
}
_ENDINGS = {"out": " by going out", "blocked": " in a block", "target": " by reaching the target"}


def _sentence(event: Event, name_of: _NameOf | None) -> str:
    """Say what happened, with the seats by name, or by number if there are no names."""

    def subject(seat: int) -> str:
        return name_of(seat) if name_of else f"Seat {seat}"

    def side_does(seats: Sequence[int], verb: str) -> str:
        return seats_do(seats, verb, [name_of(seat) for seat in seats] if name_of else None)

    match event:
        case HandStarted(number, table):
            return f"Hand {number} begins" + (f" with {listed(table, 'and')} on the table" if table else "")
        case TilesDealt(seat, count, tiles):
            return f"{subject(seat)} is dealt {counted(count, 'tile') if tiles is None else ' '.join(map(str, tiles))}"
        case TilePlayed(seat, tile, end, showing):
            place = "" if end is None else f" on end {end}"
            return f"{subject(seat)} plays {tile}{place}" + ("" if showing is None else f", showing {showing}")
        case TileDrawn(seat, tile):
            return f"{subject(seat)} draws {tile or 'a tile'}"
        case TileDiscarded(seat, tile):
            return f"{subject(seat)} discards {tile or 'a tile'}"
        case Passed(seat):
            return f"{subject(seat)} passes"
        case EndsOpened(ends, pip):
            return f"Ends {listed(ends, 'and')} open, showing {pip}"
        case CoverRequired(ends, pip):
            return f"End{'s' * (len(ends) > 1)} {listed(ends, 'and')}, showing {pip}, must be covered first"
        case TrainMarked(seat):
            return f"{subject(seat)}'s train is marked"
        case TrainUnmarked(seat):
            return f"The mark comes off {name_of(seat) if name_of else f'seat {seat}'}'s train"
        case Claimed(seat, points, correct):
            return f"{subject(seat)} claims {points}" + ("" if correct else ", which is wrong")
        case Waived(seat):
            return f"{subject(seat)} claims nothing"
        case BidMade(seat, points, call):
            return f"{subject(seat)} {f'calls a {call}, which stands as' if call else 'bids'} {points}"
        case AuctionWon(seat, points):
            return f"{subject(seat)} wins the auction at {points}"
        case TrumpNamed(seat, suit) if isinstance(suit, int) or suit == "doubles":
            return f"{subject(seat)} names {trump_name(suit)} as trumps"
        case TrumpNamed(seat, suit):
            return f"{subject(seat)} calls {trump_name(suit)}"
        case TrickWon(seat, points):
            return f"{subject(seat)} takes the trick, worth {points}"
        case BidSettled(seat, points, taken, made):
            return f"{subject(seat)} {'makes' if made else 'is set on'} the bid of {points}, taking {taken}"
        case TileTurned(seat, tile):
            return f"{subject(seat)} turns up {tile}"
        case TilesRemoved(seat, tiles):
            return f"{subject(seat)} takes away {listed(tiles, 'and')}"
        case Scored(_, points, reason, side):
            why = _REASONS.get(reason, f" ({escaped(reason).replace('_', ' ')})")
            return f"{side_does(side, 'lose' if points < 0 else 'score')} {abs(points)}{why}"
        case ScoresReset():
            return "The scores go back to 0"
        case HandEnded(result) if result.ending == "passed_out":
            return "Everybody passed, so the hand is thrown in"
        case HandEnded(result):
            return f"{side_does(result.winners, 'win')} the hand{_ENDINGS.get(result.ending, '')}"
        case Resigned(seat):
            return f"{subject(seat)} resigns"
        case MatchEnded(winners, scores):
            figures = [f"{subject(seat)} {score}" if event.names else str(score) for seat, score in enumerate(scores)]
            return f"{side_does(winners, 'win')} the match; final score: {', '.join(figures)}"
    # All that a user's own event offers is its finished sentence, in which the seats are numbered.
    return _SEATS.sub(lambda seats: listed(map(subject, map(int, re.findall(r"\d+", seats[0]))), "and"), str(event))


def closing_events(
    sides: Sides, before: Standing, result: HandResult, announced: Sequence[int], reason: Callable[[int], str]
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
        events.append(MatchEnded(after.winners, after.scores))
    return events


def settled_as(low_wins: bool) -> Callable[[int], str]:
    """Give every seat the usual reason for points settled at the end."""
    return lambda _seat: "penalty" if low_wins else "award"
