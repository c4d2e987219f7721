"""A match whose tiles are unknown, followed from what is seen of it."""

from __future__ import annotations

import contextlib
from collections.abc import Mapping, Sequence
from typing import Any, Final, Generic, cast

import attrs
from typing_extensions import TypeVar, override

from dominokit.core._bits import mask_of, tiles_of
from dominokit.core._checks import MAX_SCORE, MAX_TARGET, as_whole, checked_comment, checked_names, checked_tags, whole
from dominokit.core._engine import Engine
from dominokit.core._errors import DominoError, IllegalMove, InvalidDeal, InvalidNotation, InvalidRules
from dominokit.core._events import Event, MatchEnded, Resigned, with_names
from dominokit.core._game import engine_behind
from dominokit.core._moves import AnyMove, Play
from dominokit.core._protocol import Game, View
from dominokit.core._refusals import nobody_to_move, openly, require_game
from dominokit.core._results import HandResult, Standing, check_headroom, totals
from dominokit.core._seats import NOBODY, SPECTATOR, Viewer, checked_viewer
from dominokit.core._tiles import Tile, Tiles, as_tiles
from dominokit.core._view_validation import trusted
from dominokit.core.text._notation import PlayOn, is_a_pass
from dominokit.core.text._wording import escaped, listed, phrase, seat_name, shown
from dominokit.hidden._door import possible_by_seat
from dominokit.layout import LayoutGame
from dominokit.match._door import (
    ANY_SEAT,
    Comment,
    Match,
    Position,
    Step,
    as_position,
    comments_before,
    comments_by_ply,
    floats_to_ints,
    moment_in,
    read_standing,
    reading,
    resigned_fields,
    resigned_standing,
)
from dominokit.tracking._contradictions import blame, check_tiles, contradiction, wrong_count
from dominokit.tracking._entries import Entry, Note
from dominokit.tracking._hand import HandSummary, TrackedHand, side_of
from dominokit.tracking._reports import Report, is_left_out, out_of_turn, reworded_move
from dominokit.tracking._saving import GUESSED_TAG, Seen, read_tracker, saved_entries, tracker_data, write_tracker
from dominokit.tricks import TrickGame

M = TypeVar("M", default=Any)
V = TypeVar("V", bound=View, default=Any)
MoveT = TypeVar("MoveT")
ViewT = TypeVar("ViewT", bound=View)

_MOST_NON_MOVES: Final = 100  # steps of one hand that are not moves
_MOST_PIPS: Final = 10_000  # more than any set has


@attrs.frozen(eq=False, repr=False, getstate_setstate=False)
class Tracker(Generic[M, V]):
    """A score keeper for a real table or a log, where you know one seat's tiles or none.

    Make one with `start` or `from_position`, and tell it each move. It is immutable, like `Match`: every step returns
    a new tracker. A move is accepted exactly when some deal agrees with it and with all before it. A hand is scored
    only when every such deal gives the same result; until then `needed` lists whose tiles or pips to ask for.

    Attributes:
        game: The game being played.
        seat: The seat whose tiles are known, or `SPECTATOR`.
        names: Each seat's name, if any were given.

    Example:
        >>> table = Tracker.start(AllFives(hand_size=2), leader=0).play("5-5").play("5-0").play("5-2")
        >>> table.needed, table.scores
        ((1,), (10, 10))
        >>> table.reveal_pips(1, 9).scores
        (12, 10)
    """

    game: Game[Any, M, V]
    seat: Viewer
    names: tuple[str, ...] | None
    _earlier: tuple[HandSummary, ...]
    _hand: TrackedHand
    _tags: tuple[tuple[str, str], ...] = ()
    _comments: Comment | None = None
    _uncorrected: Tracker[M, V] | None = None  # as it was before the last correction

    @staticmethod
    def start(
        game: Game[Any, MoveT, ViewT],
        leader: int,
        seat: Viewer = SPECTATOR,
        hand: Tiles | None = None,
        standing: Standing | None = None,
        *,
        names: Sequence[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Tracker[MoveT, ViewT]:
        """Begin to follow a match.

        Args:
            game: A layout game, 42 or Moon, or a variant of one.
            leader: The seat that moves first.
            seat: The seat whose tiles are known.
            hand: Those tiles, or their text.
            standing: Where a match begun elsewhere stands.
            names: One for each seat. Events, views and refusals use them.
            tags: Notes to save with it, such as where it was played.

        Raises:
            InvalidRules: The game cannot be tracked.
            InvalidDeal: No deal has that leader and hand.
        """
        standing = tracking_engine(game).playable_standing(standing)
        check_headroom(standing, MAX_SCORE)
        viewer, names = checked_viewer(seat, game.players), checked_names(names, game.players)
        first = Entry("deal", whole(leader, "the leader", 0, game.players - 1, InvalidDeal))
        undealt = TrackedHand.undealt(game, standing, 0, first)
        return Tracker(game, viewer, names, (), undealt, checked_tags(tags))._dealt(first, hand)

    @staticmethod
    def from_position(
        position: Position | str,
        seat: Viewer = SPECTATOR,
        *,
        names: Sequence[str] | None = None,
        tags: Mapping[str, str] | None = None,
    ) -> Tracker[AnyMove, Any]:
        """Join a table in mid-hand, from a `Position` or its text. A tile given for another seat counts as revealed.

        Raises:
            InvalidDeal: The position is impossible, or leaves a tile of `seat` unknown.
        """
        position = as_position(position)
        game, moment = position.game, moment_in(position)
        tracking_engine(game)
        check_headroom(moment.standing, MAX_SCORE)
        viewer, names = checked_viewer(seat, game.players), checked_names(names, game.players)
        if viewer is not SPECTATOR and None in moment.hands[viewer]:
            why = f"hands: a tracker knows all of its own seat's tiles, so give those of {seat_name(viewer, names)}"
            raise InvalidDeal(why, code="hand_needed", field="hands")
        shown_tiles = tuple(Note(each, None, moment.known(each)) for each in range(game.players) if moment.known(each))
        first = Entry("position", moment.leader, shown_tiles, position=position)
        hand = TrackedHand.undealt(game, moment.standing, 0, first).after(first)
        if hand is None:
            raise InvalidDeal("hands: no way of sharing the unknown tiles suits the rules", code="contradiction")
        return Tracker(game, viewer, names, (), hand, checked_tags(tags))

    def _dealt(self, first: Entry, tiles: Tiles | None) -> Tracker[M, V]:
        """Take the first step of an undealt hand, which reveals the tracker's own tiles."""
        seat = self.seat
        if (seat is SPECTATOR) != (tiles is None):
            own = "the seat whose hand that is" if seat is SPECTATOR else f"{seat_name(seat, self.names)}'s hand"
            raise InvalidDeal(f"a tracker knows one seat's tiles or none; give {own}", code="hand_needed")
        try:
            notes = () if seat is SPECTATOR or tiles is None else (self._note_of_hand(seat, tiles),)
            return self._after(first._replace(notes=notes), tiles)
        except IllegalMove as error:
            raise InvalidDeal(error.args[0], code=error.code, **error.details) from None

    # Steps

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
        if hand_over and self.resigned is not None:
            raise self._too_late(move)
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
        if (total := as_whole(tiles)) is not None:
            why = f"reveal takes tiles, such as '6-4 3-2'; for their total, use reveal_pips({seat}, {shown(total)})"
            raise InvalidNotation(why, code="wrong_type", what="the tiles shown")
        return self._after(Entry("reveal", seat, (self._note_of_hand(seat, tiles),)), tiles)

    def reveal_pips(self, seat: int, total: int) -> Tracker[M, V]:
        """Return the tracker once the pips of all that a seat holds now are known.

        The seat stays `needed` if the score depends on more than that, as it does on a 0-0 that costs 50.

        Raises:
            IllegalMove: With the reason `"contradiction"`, no deal that agrees gives the seat that total.
        """
        seat = whole(seat, "the seat that calls its pips", 0, self.game.players - 1, DominoError)
        pips = whole(total, "the total of the pips", 0, _MOST_PIPS, DominoError)
        return self._after(Entry("pips", seat, (Note(seat, None, 0, pips),), pips), total)

    def adjust(self, seat: int, points: int, reason: str) -> Tracker[M, V]:
        """Add points to a side's total for a penalty or a ruling, or with a negative number take them away.

        It is a step, with a `Scored` event that has this `reason`, and can end the match as any points can.
        """
        seat = whole(seat, "the seat whose total is adjusted", 0, self.game.players - 1, DominoError)
        points = whole(points, "the points of an adjustment", -MAX_TARGET, MAX_TARGET, DominoError)
        if not isinstance(reason, str) or (text := checked_comment(reason)) is None:
            why = f"an adjustment needs a reason in words, such as 'misplay', not {shown(reason)}"
            raise DominoError(why, code="reason_needed")
        self._require_unfinished(phrase("the match is over, so no total can be adjusted"))
        return self._after(Entry("adjust", seat, points=points, reason=text), points)

    def resign(self, seat: int) -> Tracker[M, V]:
        """End the match, at any moment. Of the other sides, the one with the best total wins, and level ones share."""
        seat = whole(seat, "the seat that resigns", 0, self.game.players - 1, DominoError)
        self._require_unfinished(phrase("the match is over, so nobody can resign"))
        return self._after(Entry("resign", seat), seat)

    def _require_unfinished(self, why: str) -> None:
        if self.is_over:
            raise DominoError(why, code="match_over")

    def _note_of_hand(self, seat: int, tiles: Tiles) -> Note:
        """Read all a seat's tiles, and refuse them if that needs no inference."""
        found, size = as_tiles(tiles, "the tiles shown", InvalidNotation), self._hand.evidence.tiles.size(seat)
        for tile in found:
            if found.count(tile) > 1:
                why = phrase("{tile} is named twice", tile=tile)
                raise contradiction(why, tiles, seat=seat, tile=tile, earlier_move=None)
        if len(found) != size:
            why = wrong_count(seat_name(seat, self.names), size, len(found))
            raise contradiction(why, tiles, seat=seat, found=len(found), expected=size)
        check_tiles(self._hand, seat, mask_of(found), tiles, self.names)
        return Note(seat, None, mask_of(found))

    def _after(self, entry: Entry, offered: object) -> Tracker[M, V]:
        """Take a step if some deal agrees with it."""
        before = self._hand
        if before.entry.kind == "resign":
            self._require_unfinished(phrase("the match is over, so nothing more can be entered"))
        hand = before.after(entry)
        if hand is None:
            raise blame(before, entry, offered, self.names)
        if entry.kind != "move" and sum(past.entry.kind != "move" for past in before.history()) > _MOST_NON_MOVES:
            why = f"a hand can have at most {_MOST_NON_MOVES} reveals, adjustments and passes after a block"
            raise DominoError(why, code="too_large", what="reveals and passes", maximum=_MOST_NON_MOVES)
        game, seat, names, earlier = self.game, self.seat, self.names, self._earlier
        return Tracker(game, seat, names, earlier, hand, self._tags, self._comments, self._uncorrected)

    def _after_implied_passes(self, text: str | None, seat: int | None) -> Tracker[M, V]:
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
        why = phrase("the hand is over, so no move can be made")
        if self.is_over:
            why = phrase("the match is over, so no move can be made")
        elif self.needed:
            why = phrase("{why}; it cannot be scored without the tiles of {names}", why=why, names=self._awaited())
        return openly(why, move, "hand_over")

    def _tiles_needed(self) -> DominoError:
        why = phrase("this hand is over, but it cannot be scored without the tiles of {names}", names=self._awaited())
        return DominoError(why, code="tiles_needed", seats=self._hand.outcome.needed)

    def _awaited(self) -> str:
        return listed([seat_name(seat, self.names) for seat in self._hand.outcome.needed], "and")

    def next_hand(self, leader: int | None = None, hand: Tiles | None = None) -> Tracker[M, V]:
        """Begin the next hand. The `leader` may be left out where the standing decides it."""
        if not self.hand_over:
            why = phrase("this hand is not over: {name} is to move", name=seat_name(self.to_move, self.names))
            raise DominoError(why, code="hand_not_over", to_move=self.to_move)
        self._require_unfinished(phrase("the match is over, so there is no next hand; start a new match"))
        if self.result is None:
            raise self._tiles_needed()
        if leader is None and self.standing.leader is None:
            why = phrase("the standing does not say who leads the next hand; give the leader")
            raise InvalidDeal(why, code="leader_needed")
        return self._begun(Entry("deal"), self.standing.leader if leader is None else leader, hand)

    def misdeal(self, leader: int | None = None, hand: Tiles | None = None) -> Tracker[M, V]:
        """Drop the hand in progress, with its points, and start it again. Earlier hands and adjustments stay.

        Args:
            leader: Who moves first now, if it is not the same seat.
            hand: The new tiles of the tracker's own seat, if it has one.
        """
        self._require_unfinished(phrase("the match is over, so no hand can be dealt again"))
        if self.result is not None:
            why = phrase("this hand has been scored, so it is too late for a misdeal; undo its last step first")
            raise DominoError(why, code="hand_over")
        return self._begun(Entry("misdeal"), self._hand.first().entry.seat if leader is None else leader, hand)

    def _begun(self, entry: Entry, leader: object, tiles: Tiles | None) -> Tracker[M, V]:
        first = entry._replace(seat=whole(leader, "the leader", 0, self.game.players - 1, InvalidDeal))
        hand = TrackedHand.undealt(self.game, self.standing, self.ply + 1, first)
        return attrs.evolve(self, earlier=(*self._earlier, self._hand.summary()), hand=hand)._dealt(first, tiles)

    # Going back

    def undo(self) -> Tracker[M, V]:
        """Return the tracker as it was before the last step, or before the correction if that came last."""
        if self._uncorrected is not None and self._uncorrected.ply == self.ply:
            return attrs.evolve(self._uncorrected, names=self.names, tags=self._tags)
        if not self.ply:
            raise DominoError(phrase("nothing has been played, so there is nothing to undo"), code="nothing_to_undo")
        return self.at(self.ply - 1)

    def at(self, ply: int) -> Tracker[M, V]:
        """Return the tracker as it was at a `ply`, from 0 to this one's, with any corrections."""
        ply, hand, earlier = whole(ply, "ply", 0, self.ply, DominoError), self._hand, self._earlier
        if earlier and ply < earlier[-1].ply + len(earlier[-1].entries):
            *before, then = [summary for summary in earlier if summary.ply <= ply]
            hand, earlier = then.replayed(self.game, ply), tuple(before)
        while hand.ply > ply:
            hand = cast("TrackedHand", hand.parent)
        uncorrected = self._uncorrected if self._uncorrected is not None and self._uncorrected.ply <= ply else None
        comments = comments_before(self._comments, ply)
        return attrs.evolve(self, earlier=earlier, hand=hand, comments=comments, uncorrected=uncorrected)

    def _before_this_hand(self) -> Tracker[M, V] | None:
        """Go back to the end of the last hand that was scored, if there is one, but keep the adjustments since."""
        scored = [hand for hand in self._earlier if hand.result is not None]
        if not scored:
            return None
        tracker = self.at(scored[-1].ply + len(scored[-1].entries) - 1)
        for entry in self._entries()[tracker.ply + 1 :]:
            if entry.kind == "adjust" and not tracker.is_over:
                tracker = tracker.adjust(entry.seat, entry.points, entry.reason)
        return tracker

    def correct(self, ply: int, move: M | str) -> Tracker[M, V]:
        """Replace an earlier move, and keep all that followed.

        Args:
            ply: That of the move in `steps`, which is the tracker's `ply` before it was made.
            move: What its seat really did.

        Raises:
            IllegalMove: The move could not be made there, or a later entry no longer fits. That has the reason
                `"contradiction"`, with the entry's `ply` and its text as `entry` in the details.
        """
        if not self.ply:
            raise DominoError(phrase("no move has been made, so there is none to correct"), code="no_move")
        ply, entries = whole(ply, "the ply of a move", 0, self.ply - 1, DominoError), self._entries()
        wrong, before = entries[ply + 1], self.at(ply)
        if wrong.kind != "move":
            why = f"the step at ply {ply} ({escaped(wrong.text(self.names))}) is not a move; undo it instead"
            raise DominoError(why, code="not_a_move", ply=ply)
        after = before.play(move, wrong.seat) if len(wrong.notes) > 1 else before.play(move)
        after = after if wrong.comment is None else after.with_comment(wrong.comment)
        tables = {hand.ply: hand.evidence.position for hand in self._whole_hand_at(ply).history()}
        for at, entry in enumerate(entries[ply + 2 :], ply + 1):
            try:
                after = after._enter_again(entry, tables.get(at))
            except DominoError as error:
                text = escaped(entry.text(self.names))
                why = phrase(
                    "after that correction, a later entry ({text}) no longer fits: {why}", text=text, why=error.args[0]
                )
                raise contradiction(why, move, ply=at, entry=text, earlier_move=None) from error
        return attrs.evolve(after, uncorrected=self)

    def _enter_again(self, entry: Entry, table: object) -> Tracker[M, V]:
        """Take a step that was first taken on another table, with no more passes before it than it had."""
        said = reworded_move(entry, table, self._hand.evidence.position)
        after = self._enter(entry, said if entry.notes else None)
        if len(after._hand.entry.notes) > max(len(entry.notes), 1):
            raise openly(out_of_turn(self.to_move, entry.seat, self.names), entry.move, "out_of_turn")
        return after

    def _enter(self, entry: Entry, said: Any) -> Tracker[M, V]:
        """Take the step that an entry stands for, given the text of its move or tiles."""
        match entry.kind:
            case "move":
                after = self.play(said, entry.seat)
            case "late_pass":
                after = self.play("pass")
            case "reveal":
                after = self.reveal(entry.seat, said)
            case "pips":
                after = self.reveal_pips(entry.seat, entry.points)
            case "adjust":
                after = self.adjust(entry.seat, entry.points, entry.reason)
            case "resign":
                after = self.resign(entry.seat)
            case _:
                after = (self.misdeal if entry.kind == "misdeal" else self.next_hand)(entry.seat, said)
        return after if entry.comment is None else after.with_comment(entry.comment)

    def steps(self) -> tuple[Step[M], ...]:
        """List the moves in order, but for misdealt hands. Passes that a move implied share its `ply`."""
        comments, steps = comments_by_ply(self._comments), []
        for hand in self._counted_hands():
            number = hand.standing.hands_played + 1
            steps += [
                Step(
                    ply, note.seat, cast("M", note.move), number, comments.get(ply) if note is entry.notes[-1] else None
                )
                for ply, entry in enumerate(hand.entries, hand.ply - 1)
                if entry.kind == "move"
                for note in entry.notes
            ][: hand.moves]
        return tuple(steps)

    # Names, tags and comments

    def with_comment(self, text: str) -> Tracker[M, V]:
        """Return the tracker with a remark on its last move, in place of any that it had. A blank one removes that.

        It is saved with the move, shows in `steps`, and goes when the move is undone.
        """
        comment, ply = checked_comment(text), self.ply - 1
        if self._hand.entry.kind != "move":
            ply = max((at - 1 for at, entry in enumerate(self._entries()) if entry.kind == "move"), default=-1)
        if ply < 0:
            raise DominoError(phrase("no move has been made, so there is none to comment on"), code="no_move")
        earlier = comments_before(self._comments, ply)
        return attrs.evolve(self, comments=earlier if comment is None else Comment(ply, comment, earlier))

    def with_names(self, names: Sequence[str] | None) -> Tracker[M, V]:
        """Return the tracker with other names for its seats, or with none. It is no step, so `undo` keeps them."""
        return attrs.evolve(self, names=checked_names(names, self.game.players))

    def with_tags(self, /, **tags: str) -> Tracker[M, V]:
        """Return the tracker with these tags added or replaced. It is no step, so `undo` keeps them."""
        return attrs.evolve(self, tags=checked_tags(self.tags | tags))

    @property
    def tags(self) -> dict[str, str]:
        """A copy of its tags."""
        return dict(self._tags)

    # How things stand

    @property
    def ply(self) -> int:
        """How many steps have been taken: moves, reveals, adjustments, deals and a resignation."""
        return self._hand.ply

    @property
    def resigned(self) -> int | None:
        """The seat that resigned, if one did."""
        return self._hand.entry.seat if self._hand.entry.kind == "resign" else None

    @property
    def to_move(self) -> int:
        """The seat to move. Reading it raises `DominoError` once the hand is over."""
        if self.hand_over:
            raise nobody_to_move()
        return self._hand.to_move

    @property
    def hand_over(self) -> bool:
        """Whether this hand is over in every deal that agrees."""
        return self._hand.to_move == NOBODY or self._hand.entry.kind == "resign"

    @property
    def needed(self) -> tuple[int, ...]:
        """Once the hand is over, the seats whose tiles must be revealed before it can be scored."""
        return self._hand.outcome.needed if self.resigned is None else ()

    @property
    def result(self) -> HandResult | None:
        """How this hand came out, once no tiles are `needed`. A seat whose tiles are unknown has none `remaining`."""
        return self._hand.result

    @property
    def results(self) -> tuple[HandResult, ...]:
        """The result of each hand that has been scored, in order."""
        return tuple(filter(None, [*(hand.result for hand in self._earlier), self.result]))

    @property
    def standing(self) -> Standing:
        """The match after the last hand that has been scored, with any adjustments, or at a resignation."""
        result = self.result
        standing = self._hand.standing if result is None else result.standing
        return standing if self.resigned is None else resigned_standing(self.game, standing, self.scores, self.resigned)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's total, with the points that are certain so far."""
        result = self.result
        return totals(self._hand.standing, self._hand.points()) if result is None else result.standing.scores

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
        if view.start is not None and self._hand.evidence.adjustments:  # The position stays as it was given.
            engine = tracking_engine(self.game)
            first = engine.with_standing(engine.position_of(self._hand.state).path()[0], self._hand.first().standing)
            view = trusted(
                attrs.evolve(view, start=first.setup.start_seen_by(NOBODY if self.seat is SPECTATOR else self.seat))
            )
        if self.hand_over or self.names:
            view = trusted(attrs.evolve(view, result=self.result, scores=self.scores, names=self.names))
        if self.resigned is not None:
            ended = resigned_fields(self.result, self._hand.points(), self.standing)
            view = trusted(attrs.evolve(view, phase="over", resigned=self.resigned, **ended))
        return cast("V", view)

    def possible_tiles(self) -> tuple[tuple[Tile, ...], ...]:
        """Return the tiles that each seat holds in some deal that agrees, with the reveals too."""
        return tuple(map(tiles_of, possible_by_seat(self._hand.evidence.cases(), self.game.players)))

    def events(self, *, since: int | None = None) -> tuple[Event, ...]:
        """Return the events of the last step, or of every step after the `ply` given, where -1 gives them all."""
        seen = self.ply - 1 if since is None else whole(since, "since", -1, self.ply, DominoError)
        return tuple([event for events in self._events_by_ply(seen) for event in events])

    def _events_by_ply(self, since: int = -1) -> list[tuple[Event, ...]]:
        earlier = [hand.replayed(self.game) for hand in self._earlier if hand.ply + len(hand.entries) - 1 > since]
        steps = [events for hand in (*earlier, self._hand) for events in hand.events(since)]
        if steps and self.resigned is not None:
            steps[-1] = [Resigned(self.resigned), MatchEnded(self.winners or (), self.scores)]
        return [with_names((event.seen_by(self.seat) for event in events), self.names) for events in steps]

    def _first_standing(self) -> Standing:
        return self._earlier[0].standing if self._earlier else self._hand.first().standing

    def _counted_hands(self) -> list[HandSummary]:
        """List the hands that were not misdealt."""
        return [*(hand for hand in self._earlier if hand.result is not None), self._hand.summary()]

    def _whole_hand_at(self, ply: int) -> TrackedHand:
        """Return the hand that was in progress at a ply, as far as it has gone since."""
        then = next((hand for hand in self._earlier if ply < hand.ply + len(hand.entries)), None)
        return self._hand if then is None else then.replayed(self.game)

    def _entries(self) -> list[Entry]:
        """List the entry that led to each ply, from 0, with its comment."""
        entries = [entry for hand in self._earlier for entry in hand.entries]
        entries += [hand.entry for hand in self._hand.history()]
        for ply, text in comments_by_ply(self._comments).items():
            entries[ply + 1] = entries[ply + 1]._replace(comment=text)
        return entries

    # Saving

    def to_match(self) -> Match[Any, M, V]:
        """Return a match that agrees with all that was seen. The tiles that never were are placed at random.

        Misdealt hands are left out, and any adjustments go into its first standing. Its tag `tracked` says whose
        tiles were seen, so that `review` judges no others.

        Raises:
            DominoError: Tiles are `needed`, so the match's score would be a guess; or with the code `"adjusted"`,
                the match would go otherwise if it began with the adjustments.
        """
        if self._hand.outcome.needed:
            raise self._tiles_needed()
        first = self._counted_hands()[0]
        adjustments = [entry for entry in self._entries()[first.ply :] if entry.kind == "adjust"]
        if not adjustments:
            return self._played_from(first.standing)
        sides = [side_of(self.game, seat) for seat in range(self.game.players)]
        points = tuple(sum(entry.points for entry in adjustments if entry.seat in side) for side in sides)
        with contextlib.suppress(DominoError):
            match = self._played_from(attrs.evolve(first.standing, scores=totals(first.standing, points)))
            pairs = zip(self.results, match.results, strict=False)
            is_alike = all(own.points == other.points for own, other in pairs)
            if is_alike and (match.scores, match.winners) == (self.scores, self.winners):
                return match
        why = "a match has no adjustments, and cannot begin with these in its standing; save the tracker with to_json"
        raise DominoError(why, code="adjusted")

    def _seen(self) -> Seen:
        hands = [hand.result.remaining for hand in self._earlier if hand.result is not None]
        sizes = map(self._hand.evidence.tiles.size, range(self.game.players))
        hands.append(
            tuple(each if len(each) == size else () for each, size in zip(self.possible_tiles(), sizes, strict=True))
        )
        return Seen(
            self.seat, [[seat for seat, held in enumerate(hand) if held and seat != self.seat] for hand in hands]
        )

    def _played_from(self, standing: Standing) -> Match[Any, M, V]:
        game, engine, steps = self.game, tracking_engine(self.game), iter(self.steps())
        heading: dict[str, Any] = {"names": self.names, "tags": self.tags | {GUESSED_TAG: self._seen().text()}}
        match: Match | None = None
        for hand in self._counted_hands():
            first, *later = engine.position_of(hand.replayed(game).state).path()
            if match is not None:
                match = match.next_hand(first.setup.deal())
            elif first.setup.start is None:
                match = Match.start(game, 0, first.setup.deal(), standing, **heading)
            else:
                start = attrs.evolve(first.setup.moment(), standing=engine.playable_standing(standing))
                match = Match.from_position(Position.of(game, engine.start_at(start)), 0, **heading)
            for position, step in zip(later, steps, strict=False):
                match = match.play(position.move)
                match = match if step.comment is None else match.with_comment(step.comment)
        assert match is not None
        return match if self.resigned is None else match.resign(self.resigned)

    def to_json(self) -> str:
        """Return all that was seen, which `from_json` reads back. It shows this tracker's own tiles."""
        return write_tracker(self.game, self._data())

    @staticmethod
    def from_json(text: str | bytes | bytearray, *, max_size: int | None = None) -> Tracker[AnyMove, Any]:
        """Read what `to_json` wrote, within the limits of a record and of `max_size`.

        Raises:
            InvalidRecord: Naming the first thing that is wrong.
        """
        return _replayed(*read_tracker(text, max_size))

    def _data(self) -> dict[str, Any]:
        return tracker_data(self.seat, self.names, self.tags, self._first_standing(), self._entries())

    def _as_value(self) -> tuple[object, ...]:
        return self.game.name, self.seat, self.names, self._tags, self._first_standing(), *self._entries()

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
        return _replayed, (self.game, self._data())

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


def _replayed(game: Game, data: Mapping[str, Any]) -> Tracker:
    """Take each step of a record again, naming the first that is wrong."""
    standing = None if data.get("standing") is None else read_standing(data["standing"])
    seat = SPECTATOR if data.get("seat") is None else floats_to_ints(data["seat"])
    heading = {"names": data.get("names"), "tags": data.get("tags")}
    tracker: Tracker | None = None
    for entry, said, where, details in saved_entries(game, data["hands"]):
        with reading(where, **details):
            if tracker is not None:
                tracker = tracker._enter(entry, said)
            elif entry.position is not None:
                tracker = Tracker.from_position(entry.position, seat, **heading)
            else:
                tracker = Tracker.start(game, entry.seat, seat, said, standing, **heading)
    return cast("Tracker", tracker)
