"""A match whose tiles are unknown, followed from what is seen of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, Final, Generic, cast

import attrs
from typing_extensions import TypeVar, override

from dominokit.core._bits import mask_of, tiles_of
from dominokit.core._checks import MAX_SCORE, as_whole, checked_names, whole
from dominokit.core._engine import Engine, course_of
from dominokit.core._errors import DominoError, IllegalMove, InvalidDeal, InvalidNotation, InvalidRules
from dominokit.core._events import Event, with_names
from dominokit.core._game import engine_behind
from dominokit.core._moves import AnyMove, Play
from dominokit.core._protocol import Game, View
from dominokit.core._refusals import nobody_to_move, openly, require_game
from dominokit.core._results import HandResult, Standing, check_headroom, totals
from dominokit.core._seats import NOBODY, SPECTATOR, Viewer, checked_viewer
from dominokit.core._tiles import Tile, Tiles, as_tiles
from dominokit.core._view_validation import trusted
from dominokit.core.text._notation import PlayOn, is_a_pass
from dominokit.core.text._wording import counted, listed, seat_name, shown
from dominokit.hidden._door import possible_by_seat
from dominokit.layout import LayoutGame
from dominokit.match._door import (
    ANY_SEAT,
    Match,
    array,
    check_format,
    check_size,
    fault_at,
    fields,
    game_data,
    made_whole,
    read_game,
    read_json,
    read_standing,
    reading,
    wrong_type,
)
from dominokit.tracking._contradictions import blame, check_tiles, contradiction
from dominokit.tracking._entries import Entry, Note
from dominokit.tracking._hand import HandSummary, TrackedHand
from dominokit.tracking._reports import Report, is_left_out
from dominokit.tricks import TrickGame

M = TypeVar("M", default=Any)
V = TypeVar("V", bound=View, default=Any)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=View)

FORMAT: Final = "dominokit-tracker"
VERSION: Final = 1
_MOST_ASIDES: Final = 100  # steps of one hand that are not moves
_STEP: Final = r"seat (\d)(?:: (.+)| holds ?(.*))|pass"


@attrs.frozen(eq=False, repr=False, getstate_setstate=False)
class Tracker(Generic[M, V]):
    """A real table or a log, followed knowing one hand or none. Make one with `Tracker.start`.

    It is immutable, like `Match`. It accepts a move exactly when some deal agrees with that and with all before it,
    and it gives a result only when every such deal has the same one.
    """

    game: Game[Any, M, V]
    """The game being played."""
    seat: Viewer
    """The seat whose tiles are known, or `SPECTATOR`."""
    names: tuple[str, ...] | None
    """Each seat's name, if any were given."""
    _earlier: tuple[HandSummary, ...]
    _hand: TrackedHand

    @staticmethod
    def start(
        game: Game[Any, MoveT, ViewT],
        leader: int,
        seat: Viewer = SPECTATOR,
        hand: Tiles | None = None,
        standing: Standing | None = None,
        *,
        names: Sequence[str] | None = None,
    ) -> Tracker[MoveT, ViewT]:
        """Begin to follow a match.

        Args:
            game: A layout game, 42 or Moon, or a variant of one.
            leader: The seat that moves first.
            seat: The seat whose tiles are known.
            hand: Those tiles, or their text.
            standing: Where a match begun elsewhere stands.
            names: One for each seat. Events, views and refusals use them.

        Raises:
            InvalidRules: The game cannot be tracked.
            InvalidDeal: No deal has that leader and hand.
        """
        standing = tracking_engine(game).playable_standing(standing)
        check_headroom(standing, MAX_SCORE)
        viewer, names = checked_viewer(seat, game.players), checked_names(names, game.players)
        return _dealt(game, viewer, names, (), standing, 0, leader, hand)

    def play(self, move: M | str, seat: int = ANY_SEAT) -> Tracker[M, V]:
        """Return the tracker after a move, given as a value or as text. Its own draw names its tile: `"draw 6-4"`.

        Args:
            move: What was done.
            seat: Who did it. Naming a later seat means that those before it passed.

        Raises:
            IllegalMove: The rules forbid the move, or with the reason `"contradiction"`, what was seen rules it out.
            InvalidNotation: The text names no move, or several.
        """
        hand, hand_over = self._hand, self.hand_over
        if hand_over and is_a_pass(move) and getattr(self.game.result(hand.state), "ending", None) == "blocked":
            return self._after(Entry("late_pass"), move)
        if seat is not ANY_SEAT and as_whole(seat) not in range(self.game.players):
            raise openly(f"{shown(seat)} is not a seat", move, "out_of_turn", seat=as_whole(seat))
        report = Report(move, self.names)
        # After a block that was only inferred, a tile is a renege, and is explained as one.
        if hand_over and (
            hand.evidence.to_move() == NOBODY or not isinstance(report.wish(hand.evidence), Play | PlayOn)
        ):
            raise self._too_late(move)
        try:
            entry = report.entry(hand, None if seat is ANY_SEAT else int(seat), self.seat)
        except DominoError:
            if hand_over:
                raise self._too_late(move) from None
            raise
        return self._after(entry, move)

    def reveal(self, seat: int, tiles: Tiles) -> Tracker[M, V]:
        """Return the tracker once all that a seat holds now is known.

        Raises:
            IllegalMove: With the reason `"contradiction"`, the seat cannot hold just those tiles.
            InvalidNotation: They cannot be read.
        """
        seat = whole(seat, "the seat that shows its tiles", 0, self.game.players - 1, DominoError)
        return self._after(Entry("reveal", seat, (self._shown(seat, tiles),)), tiles)

    def _shown(self, seat: int, tiles: Tiles) -> Note:
        """Read all a seat's tiles, and refuse them if that needs no inference."""
        found, size = as_tiles(tiles, "the tiles shown", InvalidNotation), self._hand.evidence.tiles.size(seat)
        for tile in found:
            if found.count(tile) > 1:
                raise contradiction(f"{tile} is named twice", tiles, seat=seat, tile=tile, earlier_move=None)
        if len(found) != size:
            why = f"{seat_name(seat, self.names)} holds {counted(size, 'tile')}, not {len(found)}"
            raise contradiction(why, tiles, seat=seat, found=len(found), expected=size)
        check_tiles(self._hand, seat, mask_of(found), tiles, self.names)
        return Note(seat, None, mask_of(found))

    def _after(self, entry: Entry, offered: object) -> Tracker[M, V]:
        """Take a step if some deal agrees with it."""
        hand = self._hand.after(entry)
        if hand is None:
            raise blame(self._hand, entry, offered, self.names)
        if entry.kind != "move" and sum(past.entry.kind != "move" for past in self._hand.history()) > _MOST_ASIDES:
            why = f"a hand can have at most {_MOST_ASIDES} reveals and passes after a block"
            raise DominoError(why, code="too_large", what="reveals and passes", maximum=_MOST_ASIDES)
        return Tracker(self.game, self.seat, self.names, self._earlier, hand)

    def _after_silence(self, text: str | None, seat: int | None) -> Tracker[M, V]:
        """Make the passes and waivers that a log must have left out before a move, or before it ends."""
        tracker = self
        while not tracker.hand_over:
            evidence = tracker._hand.evidence
            wish = None if text is None else Report(text, self.names).wish(evidence)
            if not is_left_out(evidence, wish, seat is not None):
                break
            tracker = tracker.play("pass")
        return tracker

    def _mover(self, text: str) -> int:
        """Return who would be making a move. It is `to_move`, but for a centre double that has just been drawn."""
        return self._hand.evidence.mover(Report(text, self.names).wish(self._hand.evidence))

    def _too_late(self, move: object) -> IllegalMove:
        why = "the match is over" if self.is_over else "the hand is over"
        return openly(f"{why}, so no move can be made{self._waiting('; ')}", move, "hand_over")

    def _waiting(self, before: str = "") -> str:
        who = listed([seat_name(seat, self.names) for seat in self.needed], "and")
        return f"{before}it cannot be scored without the tiles of {who}" if who else ""

    def next_hand(self, leader: int | None = None, hand: Tiles | None = None) -> Tracker[M, V]:
        """Begin the next hand. The `leader` may be left out where the standing decides it."""
        if not self.hand_over:
            why = f"this hand is not over: {seat_name(self.to_move, self.names)} is to move"
            raise DominoError(why, code="hand_not_over", to_move=self.to_move)
        if self.result is None:
            raise DominoError(self._waiting("this hand is over, but "), code="tiles_needed", seats=self.needed)
        if self.is_over:
            raise DominoError("the match is over, so there is no next hand; start a new match", code="match_over")
        if leader is None and self.standing.leader is None:
            raise InvalidDeal(
                "the standing does not say who leads the next hand; give the leader", code="leader_needed"
            )
        earlier, leader = (*self._earlier, self._hand.summary()), self.standing.leader if leader is None else leader
        return _dealt(self.game, self.seat, self.names, earlier, self.standing, self.ply + 1, leader, hand)

    def undo(self) -> Tracker[M, V]:
        """Return the tracker as it was before the last `play`, `reveal` or `next_hand`."""
        if not self.ply:
            raise DominoError("nothing has been played, so there is nothing to undo", code="nothing_to_undo")
        if self._hand.parent is None or self._hand.entry.kind == "deal":
            return attrs.evolve(self, earlier=self._earlier[:-1], hand=self._earlier[-1].replayed(self.game))
        return attrs.evolve(self, hand=self._hand.parent)

    @property
    def ply(self) -> int:
        """How many steps (`play`, `reveal` and `next_hand`) have been taken."""
        return self._hand.ply

    @property
    def to_move(self) -> int:
        """The seat to move. Reading it raises `DominoError` once the hand is over."""
        if self.hand_over:
            raise nobody_to_move()
        return self._hand.to_move

    @property
    def hand_over(self) -> bool:
        """Whether this hand is over in every deal that agrees."""
        return self._hand.to_move == NOBODY

    @property
    def needed(self) -> tuple[int, ...]:
        """Once the hand is over, the seats whose tiles must be revealed before it can be scored."""
        return self._hand.outcome.needed

    @property
    def result(self) -> HandResult | None:
        """How this hand came out, once no tiles are `needed`. A seat whose tiles are unknown has none `remaining`."""
        return self._hand.outcome.result

    @property
    def results(self) -> tuple[HandResult, ...]:
        """The result of each hand that has been scored, in order."""
        return tuple(filter(None, [*(hand.result for hand in self._earlier), self.result]))

    @property
    def standing(self) -> Standing:
        """The match after the last hand that has been scored."""
        return self._hand.standing if self.result is None else self.result.standing

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total, with the points that are certain so far."""
        if self.result is not None:
            return self.standing.scores
        return totals(self.standing, self._hand.points())

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The seats that won the match, or `None` while it goes on."""
        return self.standing.winners

    @property
    def is_over(self) -> bool:
        """Whether the match is over."""
        return self.winners is not None

    def view(self) -> V:
        """Return the view that `game.view` would give this tracker's seat, for bots, pictures and analysis."""
        view: Any = self.game.view(self._hand.state, self.seat)
        if self.hand_over or self.names:
            view = trusted(attrs.evolve(view, result=self.result, scores=self.scores, names=self.names))
        return cast("V", view)

    def possible_tiles(self) -> tuple[tuple[Tile, ...], ...]:
        """Return the tiles that each seat holds in some deal that agrees, with the reveals too."""
        return tuple(map(tiles_of, possible_by_seat(self._hand.evidence.cases(), self.game.players)))

    def events(self, *, since: int | None = None) -> tuple[Event, ...]:
        """Return the events of the last step, or of every step after the `ply` given, where -1 gives them all."""
        seen = self.ply - 1 if since is None else whole(since, "since", -1, self.ply, DominoError)
        earlier = [hand.replayed(self.game) for hand in self._earlier if hand.ply + len(hand.entries) - 1 > seen]
        events = [event for hand in (*earlier, self._hand) for event in hand.events(seen)]
        return with_names((event.seen_by(self.seat) for event in events), self.names)

    def to_match(self) -> Match[Any, M, V]:
        """Return a match that agrees with all that was seen. The tiles that never were are placed at random.

        Raises:
            DominoError: Tiles are `needed`, so the match's score would be a guess.
        """
        if self.needed:
            raise DominoError(self._waiting("the hand is over, but "), code="tiles_needed", seats=self.needed)
        match: Match[Any, M, V] | None = None
        for hand in self._hands():
            setup, moves = course_of(hand.replayed(self.game).state)
            if match is None:
                tags = {"tracked": "tiles that were never seen are placed at random"}
                match = Match.start(self.game, 0, setup.deal(), hand.standing, names=self.names, tags=tags)
            else:
                match = match.next_hand(setup.deal())
            for move in moves:
                match = match.play(cast("M", move))
        assert match is not None
        return match

    def _hands(self) -> list[HandSummary]:
        return [*self._earlier, self._hand.summary()]

    def to_json(self) -> str:
        """Return all that was seen, which `from_json` reads back. It shows this tracker's own tiles."""
        import json

        data = {
            "format": FORMAT,
            "version": VERSION,
            "game": game_data(self.game),
            "names": self.names,
            "seat": None if self.seat is SPECTATOR else self.seat,
            "standing": attrs.asdict(self._hands()[0].standing),
            "hands": [*map(_hand_data, self._hands())],
        }
        text = json.dumps(data, indent=1) + "\n"
        check_size(text)
        return text

    @staticmethod
    def from_json(text: str | bytes | bytearray, *, max_size: int | None = None) -> Tracker[AnyMove, Any]:
        """Read what `to_json` wrote, within the limits of a record and of `max_size`.

        Raises:
            InvalidRecord: Naming the first thing that is wrong.
        """
        data = read_json(text, max_size=max_size)
        check_format(data, FORMAT, VERSION)
        fields(data, "the record", ("format", "version", "game", "hands"), ("names", "seat", "standing"))
        standing = None if data.get("standing") is None else read_standing(data["standing"])
        seat = SPECTATOR if data.get("seat") is None else made_whole(data["seat"])
        return _replayed(read_game(data["game"]), seat, data.get("names"), standing, data["hands"])

    def _as_value(self) -> tuple[object, ...]:
        return self.game.name, self.seat, self.names, *self._hands()

    @override
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tracker):
            return NotImplemented
        return self.game.options == other.game.options and self._as_value() == other._as_value()

    @override
    def __hash__(self) -> int:
        return hash(self._as_value())

    @override
    def __reduce__(self) -> tuple[object, ...]:
        hands = self._hands()
        return _replayed, (self.game, self.seat, self.names, hands[0].standing, [*map(_hand_data, hands)])

    @override
    def __repr__(self) -> str:
        stage = "over" if self.is_over else "hand over" if self.hand_over else f"seat {self.to_move} to move"
        hand = self._hand.standing.hands_played + 1
        return f"<Tracker of {self.game.name}, hand {hand}, ply {self.ply}, scores {self.scores}, {stage}>"


def tracking_engine(game: Game) -> Engine[Any, Any]:
    """Return a game's engine, unless it has none that can infer the hidden tiles."""
    require_game(game, "a tracker")
    if not isinstance(game, LayoutGame | TrickGame):
        why = f"{shown(game.name)} cannot be tracked; a tracker serves the layout games, 42, Moon and their variants"
        raise InvalidRules(why, code="cannot_track")
    return engine_behind(game)


def _dealt(
    game: Game,
    seat: Viewer,
    names: tuple[str, ...] | None,
    earlier: tuple[HandSummary, ...],
    standing: Standing,
    ply: int,
    leader: object,
    tiles: Tiles | None,
) -> Tracker:
    """Begin a hand. The tracker's own tiles are revealed in the same step."""
    if (seat is SPECTATOR) != (tiles is None):
        why = "give the seat whose hand that is" if seat is SPECTATOR else f"give {seat_name(seat, names)}'s hand"
        raise InvalidDeal(f"a tracker knows one seat's tiles or none; {why}", code="hand_needed")
    first = whole(leader, "the leader", 0, game.players - 1, InvalidDeal)
    tracker: Tracker = Tracker(game, seat, names, earlier, TrackedHand.undealt(game, standing, ply, first))
    try:
        own = () if seat is SPECTATOR or tiles is None else (tracker._shown(seat, tiles),)
        return tracker._after(Entry("deal", first, own), tiles)
    except IllegalMove as error:
        raise InvalidDeal(str(error), code=error.code, **error.details) from None


def _hand_data(hand: HandSummary) -> dict[str, object]:
    def spaced(entry: Entry) -> str:
        return " ".join(map(str, entry.tiles))

    def text(entry: Entry) -> str:
        said = f" holds {spaced(entry)}" if entry.kind == "reveal" else f": {entry.move} {spaced(entry)}"
        return "pass" if entry.kind == "late_pass" else f"seat {entry.seat}{said}".rstrip()

    deal, *steps = hand.entries
    return {"leader": deal.seat, "hand": spaced(deal) if deal.notes else None, "steps": [*map(text, steps)]}


def _replayed(
    game: Game, seat: Viewer, names: Sequence[str] | None, standing: Standing | None, hands: object
) -> Tracker:
    """Take each step of `_hand_data` again, naming the first that is wrong."""
    tracker: Tracker | None = None
    for number, data in enumerate(array(hands, "the hands"), 1):
        hand = fields(data, f"hand {number}", ("leader", "steps"), ("hand",))
        leader = made_whole(hand["leader"])
        with reading(f"hand {number} cannot begin", hand=number):
            if tracker is None:
                tracker = Tracker.start(game, leader, seat, hand.get("hand"), standing, names=names)
            else:
                tracker = tracker.next_hand(leader, hand.get("hand"))
        for count, text in enumerate(array(hand["steps"], f"hand {number}'s steps"), 1):
            step = re.fullmatch(_STEP, text) if isinstance(text, str) else None
            if step is None:
                raise wrong_type(f"hand {number}, step {count}", "text such as 'seat 1: 6-4@0'", text)
            try:
                if step[1] is None:
                    tracker = tracker.play(text)
                else:
                    tracker = tracker.play(step[2], int(step[1])) if step[2] else tracker.reveal(int(step[1]), step[3])
            except DominoError as error:
                raise fault_at(
                    f"hand {number}, step {count} ({shown(text)})", error, hand=number, step=count
                ) from error
    if tracker is None:
        raise wrong_type("the hands", "a list with at least the first hand", hands)
    return tracker
