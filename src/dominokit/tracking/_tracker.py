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
from dominokit.core._seats import SPECTATOR, Viewer, checked_viewer
from dominokit.core._tiles import Tile, Tiles, as_tiles
from dominokit.core._view_validation import trusted
from dominokit.core.text._notation import PlayOn, is_a_pass
from dominokit.core.text._wording import counted, listed, seat_name, shown
from dominokit.layout import LayoutGame
from dominokit.match._door import (
    _UNSAID,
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
from dominokit.tracking._clues import Clues
from dominokit.tracking._contradictions import blame, check_tiles, contradiction
from dominokit.tracking._hand import Note, Position, TrackedHand, possible_tiles, take_in
from dominokit.tracking._reports import Report
from dominokit.tricks._door import TrickGame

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
    _earlier: tuple[tuple[TrackedHand, HandResult], ...]
    _hand: TrackedHand
    _position: Position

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

    def play(self, move: M | str, seat: int = _UNSAID) -> Tracker[M, V]:
        """Return the tracker after a move, given as a value or as text. Its own draw names its tile: `"draw 6-4"`.

        Args:
            move: What was done.
            seat: Who did it. Naming a later seat means that those before it passed.

        Raises:
            IllegalMove: The rules forbid the move, or with the reason `"contradiction"`, what was seen rules it out.
            InvalidNotation: The text names no move, or several.
        """
        if self.hand_over and self._ending() == "blocked" and is_a_pass(move):
            return self._with((), self._position)
        if seat is not _UNSAID and as_whole(seat) not in range(self.game.players):
            raise openly(f"{shown(seat)} is not a seat", move, "out_of_turn", seat=as_whole(seat))
        clues, report = self._hand.clues(), Report(move, self.names)
        # After a block that was only inferred, a tile is a renege, and is explained as one.
        if self.hand_over and (clues.seat < 0 or not isinstance(report.wish(clues), Play | PlayOn)):
            raise self._too_late(move)
        try:
            step = [] if seat is _UNSAID else report.passes_before(int(seat), clues)
            last = None if clues.seat < 0 else report.note(self._hand, clues, self.seat)
        except DominoError:
            if self.hand_over:
                raise self._too_late(move) from None
            raise
        return self._after(step, last, clues, move)

    def reveal(self, seat: int, tiles: Tiles) -> Tracker[M, V]:
        """Return the tracker once all that a seat holds now is known.

        Raises:
            IllegalMove: With the reason `"contradiction"`, the seat cannot hold just those tiles.
            InvalidNotation: They cannot be read.
        """
        seat = whole(seat, "the seat that shows its tiles", 0, self.game.players - 1, DominoError)
        found, clues = as_tiles(tiles, "the tiles shown", InvalidNotation), self._hand.clues()
        note, who = Note(seat, None, mask_of(found)), seat_name(seat, self.names)
        for tile in found:
            if found.count(tile) > 1:
                raise contradiction(f"{tile} is named twice", tiles, seat=seat, tile=tile, earlier_move=None)
        if len(found) != clues.size(seat):
            why = f"{who} holds {counted(clues.size(seat), 'tile')}, not {len(found)}"
            raise contradiction(why, tiles, seat=seat, found=len(found), expected=clues.size(seat))
        check_tiles(self._hand, note, tiles, self.names)
        return self._after([], note, clues, tiles)

    def _after(self, passes: list[Note], last: Note | None, clues: Clues, offered: object) -> Tracker[M, V]:
        """Take a step if some deal agrees with it. Its `passes` are in the clues already."""
        step = (*passes, *filter(None, [last]))
        try:
            if last is not None:
                take_in(clues, last)
        except DominoError:
            position = None
        else:
            position = self._hand.position(clues)
        if position is None:
            raise blame(self._hand, step, offered, self.names)
        return self._with(step, position)

    def _with(self, step: tuple[Note, ...], position: Position) -> Tracker[M, V]:
        before = self._hand
        if not (step and step[-1].move) and sum(not (old and old[-1].move) for old in before.steps) > _MOST_ASIDES:
            why = f"a hand can have at most {_MOST_ASIDES} reveals and passes after a block"
            raise DominoError(why, code="too_large", what="reveals and passes", maximum=_MOST_ASIDES)
        scored_at = before.scored_at if before.scored_at is not None or position.result is None else self.ply + 1
        hand = TrackedHand(before.game, before.standing, before.leader, before.ply, (*before.steps, step), scored_at)
        return Tracker(self.game, self.seat, self.names, self._earlier, hand, position)

    def _after_silence(self, text: str | None, seat: int | None) -> Tracker[M, V]:
        """Make the passes and waivers that a log must have left out before a move, or before it ends."""
        tracker = self
        while not tracker.hand_over:
            clues = tracker._hand.clues()
            wish = None if text is None else Report(text, self.names).wish(clues)
            if not clues.is_left_out(wish, seat is None):
                break
            tracker = tracker.play("pass")
        return tracker

    def _mover(self, text: str) -> int:
        """Return who would be making a move. It is `to_move`, but for a centre double that has just been drawn."""
        clues = self._hand.clues()
        return clues.mover(Report(text, self.names).wish(clues))

    def _ending(self) -> str:
        result = self.game.result(self._position.state)
        return "" if result is None else result.ending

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
        earlier, leader = (
            (*self._earlier, (self._hand, self.result)),
            self.standing.leader if leader is None else leader,
        )
        return _dealt(self.game, self.seat, self.names, earlier, self.standing, self.ply + 1, leader, hand)

    def undo(self) -> Tracker[M, V]:
        """Return the tracker as it was before the last `play`, `reveal` or `next_hand`."""
        if not self.ply:
            raise DominoError("nothing has been played, so there is nothing to undo", code="nothing_to_undo")
        hand, earlier = self._hand, self._earlier
        if len(hand.steps) == 1:
            hand, earlier = earlier[-1][0], earlier[:-1]
        else:
            scored_at = None if hand.scored_at == self.ply else hand.scored_at
            hand = attrs.evolve(hand, steps=hand.steps[:-1], scored_at=scored_at)
        return Tracker(self.game, self.seat, self.names, earlier, hand, _position_of(hand))

    @property
    def ply(self) -> int:
        """How many steps (`play`, `reveal` and `next_hand`) have been taken."""
        return self._hand.ply + len(self._hand.steps) - 1

    @property
    def to_move(self) -> int:
        """The seat to move. Reading it raises `DominoError` once the hand is over."""
        if self.hand_over:
            raise nobody_to_move()
        return self.game.to_move(self._position.state)

    @property
    def hand_over(self) -> bool:
        """Whether this hand is over in every deal that agrees."""
        return self.game.is_over(self._position.state)

    @property
    def needed(self) -> tuple[int, ...]:
        """Once the hand is over, the seats whose tiles must be revealed before it can be scored."""
        return self._position.needed

    @property
    def result(self) -> HandResult | None:
        """How this hand came out, once no tiles are `needed`. A seat whose tiles are unknown has none `remaining`."""
        return self._position.result

    @property
    def results(self) -> tuple[HandResult, ...]:
        """The result of each hand that has been scored, in order."""
        return (*(result for _, result in self._earlier), *filter(None, [self.result]))

    @property
    def standing(self) -> Standing:
        """The match after the last hand that has been scored."""
        return self._hand.standing if self.result is None else self.result.standing

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total, with the points that are certain so far."""
        if self.result is not None:
            return self.standing.scores
        return totals(self.standing, self._hand.points_in_play(self._position.state))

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
        view: Any = self.game.view(self._position.state, self.seat)
        if self.hand_over or self.names:
            view = trusted(attrs.evolve(view, result=self.result, scores=self.scores, names=self.names))
        return cast("V", view)

    def possible_tiles(self) -> tuple[tuple[Tile, ...], ...]:
        """Return the tiles that each seat holds in some deal that agrees, with the reveals too."""
        return tuple(map(tiles_of, possible_tiles(self._hand.clues())))

    def events(self, *, since: int | None = None) -> tuple[Event, ...]:
        """Return the events of the last step, or of every step after the `ply` given, where -1 gives them all."""
        seen = self.ply - 1 if since is None else whole(since, "since", -1, self.ply, DominoError)
        events = self._hand.events(self._position, seen)
        for hand, _ in reversed(self._earlier):
            if hand.ply + len(hand.steps) - 1 <= seen:
                break
            events[:0] = hand.events(_position_of(hand), seen)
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
            setup, moves = course_of(_position_of(hand).state)
            if match is None:
                tags = {"tracked": "tiles that were never seen are placed at random"}
                match = Match.start(self.game, 0, setup.deal(), hand.standing, names=self.names, tags=tags)
            else:
                match = match.next_hand(setup.deal())
            for move in moves:
                match = match.play(cast("M", move))
        assert match is not None
        return match

    def _hands(self) -> list[TrackedHand]:
        return [*(hand for hand, _ in self._earlier), self._hand]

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
    earlier: tuple[tuple[TrackedHand, HandResult], ...],
    standing: Standing,
    ply: int,
    leader: object,
    tiles: Tiles | None,
) -> Tracker:
    """Begin a hand. The tracker's own tiles are revealed in the same step."""
    if (seat is SPECTATOR) != (tiles is None):
        why = "give the seat whose hand that is" if seat is SPECTATOR else f"give {seat_name(seat, names)}'s hand"
        raise InvalidDeal(f"a tracker knows one seat's tiles or none; {why}", code="hand_needed")
    hand = TrackedHand(game, standing, whole(leader, "the leader", 0, game.players - 1, InvalidDeal), ply)
    tracker: Tracker = Tracker(game, seat, names, earlier, hand, _position_of(hand))
    if seat is SPECTATOR or tiles is None:
        return tracker._with((), tracker._position)
    try:
        return tracker.reveal(seat, tiles)
    except IllegalMove as error:
        raise InvalidDeal(str(error), code=error.code, **error.details) from None


def _position_of(hand: TrackedHand) -> Position:
    position = hand.position()
    if position is None:
        raise InvalidDeal(f"no deal of {hand.game.name} has seat {hand.leader} lead", code="contradiction")
    return position


def _hand_data(hand: TrackedHand) -> dict[str, object]:
    def spaced(tiles: int) -> str:
        return " ".join(map(str, tiles_of(tiles)))

    def text(note: Note) -> str:
        said = f" holds {spaced(note.tiles)}" if note.move is None else f": {note.move} {spaced(note.tiles)}"
        return f"seat {note.seat}{said}".rstrip()

    own, *steps = hand.steps
    told = [text(step[-1]) if step else "pass" for step in steps]
    return {"leader": hand.leader, "hand": spaced(own[0].tiles) if own else None, "steps": told}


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
