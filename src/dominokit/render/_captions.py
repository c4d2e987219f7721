"""What a picture says in words. The text and the SVG say the same things."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from typing import Final

import attrs

from dominokit.core._describe import own_score
from dominokit.core._errors import DominoError
from dominokit.core._events import (
    BidMade,
    BidSettled,
    Claimed,
    Event,
    HandEnded,
    MatchEnded,
    Passed,
    ScoresReset,
    TileDiscarded,
    TileDrawn,
    TilePlayed,
    TilesRemoved,
    TileTurned,
    TrumpNamed,
    Waived,
)
from dominokit.core._game import engine_behind
from dominokit.core._moves import Bid, Claim, Clear, Discard, Draw, Pass, Play, Plunge, Remove, Splash, Trump, Waive
from dominokit.core._protocol import View
from dominokit.core._results import HandResult, Standing, totals
from dominokit.core._seats import SPECTATOR
from dominokit.core._sentences import explained, match_won
from dominokit.core._tiles import Tile
from dominokit.core._view_validation import checked_view
from dominokit.core.text._language import Language, Words, capitalised
from dominokit.core.text._narrator import Narrator, labelled
from dominokit.core.text._wording import message, trump_name
from dominokit.games._door import title_of
from dominokit.layout import AddUp
from dominokit.layout._door import (
    End,
    LayoutView,
    allowed_openers,
    chain_just_ended,
    is_right_claim,
    key_of,
    openers,
    rules_of,
    shows_count,
    tiles_that_fit,
)
from dominokit.match._door import Position, moment_in, view_of
from dominokit.render._names import printable, seat_names
from dominokit.solitaire._door import SolitaireView
from dominokit.tricks._door import Trick, TrickView

OPEN_TO_ALL: Final = message("open to all")
_MATADOR_SIGN: Final = "M"
_SOLITAIRE_GOALS: Final = {
    "at_most_one": message("leave one tile or none"),
    "exactly_one": message("leave exactly one tile"),
    "none_left": message("leave no tile"),
}


def captions_for(
    view: View | Position,
    names: Sequence[str | None] | None,
    function: str,
    *,
    ascii: bool = False,
    end_ids: bool = True,
    language: Language = "en",
    you: bool = False,
) -> Captions:
    """Check a public function's view, names and language. A position is shown with its hands face up."""
    face_up = None
    if isinstance(view, Position):
        face_up = [tuple(filter(None, hand)) for hand in moment_in(view).hands]
        view = view_of(view, SPECTATOR)
    if not isinstance(view, LayoutView | TrickView | SolitaireView | View):
        raise DominoError(
            f"{function} needs a view, such as match.view(seat) or match.view(SPECTATOR), "
            f"not the type {type(view).__name__}",
            code="not_a_view",
        )
    view, words = checked_view(view), Words(language, escape_names=False)
    given = getattr(view, "names", None) if names is None else names
    words.names = shown_names = seat_names(given, view.game.players, words, ascii)
    words.you = 0 if isinstance(view, SolitaireView) else view.seat if you and isinstance(view.seat, int) else None
    return Captions(view, shown_names, _narrator_for(view, words, end_ids), ascii, face_up)


def _narrator_for(view: View, words: Words, end_ids: bool) -> Narrator:
    game = view.game
    narrator = Narrator(words, game.sides, low_wins=game.low_wins and game.players > 1, end_ids=end_ids)
    if isinstance(view, TrickView):
        rules = engine_behind(view.game).rules
        marks = rules.stake if rules.stakes.in_marks else None
        return attrs.evolve(narrator, has_widow=rules.widow, counts_tricks=not rules.counters, marks=marks)
    if isinstance(view, LayoutView):
        has_trains = view.shape == "trains"
        left_to_partner = not has_trains and [move for _, move in view.history[:1]] == [Pass()]
        narrator = attrs.evolve(narrator, owned_trains=game.players * has_trains)
        return attrs.evolve(narrator, chosen_pass="leaves_opening" if left_to_partner else "ends_turn")
    return narrator


@attrs.frozen
class Captions:
    """The words for one view, given a printable name for each seat."""

    view: View
    names: Sequence[str]
    narrator: Narrator
    ascii: bool
    face_up: Sequence[tuple[Tile, ...]] | None = None  # the known tiles of each hand of a position

    @property
    def words(self) -> Words:
        """The language, with the names."""
        return self.narrator.words

    def shortened(self, cut: Callable[[str], str]) -> Captions:
        """Return the same words with every name cut to size."""
        words = copy(self.words)
        words.names = names = [cut(name) for name in self.names]
        return attrs.evolve(self, names=names, narrator=attrs.evolve(self.narrator, words=words))

    def speaking_to(self, seat: int | None) -> Captions:
        """Return the same words with a seat as "you"."""
        return attrs.evolve(self, narrator=self.narrator.speaking_to(seat))

    def title(self) -> str:
        """Name the game, or the preset that it is: "Fives and Threes"."""
        return printable(self.words.look_up(title_of(self.view.game)), self.ascii)

    def progress(self) -> list[str]:
        """Say which hand this is, and what wins the match."""
        view, say, number = self.view, self.words.say, self.view.standing.hands_played + 1
        hand = say("hand {number}", number=number)
        if isinstance(view, SolitaireView):
            return [say(_SOLITAIRE_GOALS[view.game.options["goal"]])]
        if isinstance(view, TrickView):
            return [hand, say("to {target}", target=self.narrator.score(engine_behind(view.game).rules.goal.target))]
        aim = say("lowest score wins") if view.game.low_wins else say("highest score wins")
        terms = engine_behind(view.game).terms if isinstance(view, LayoutView) else None
        if terms and terms.target and terms.exact:
            return [hand, say("to exactly {target}", target=terms.target)]
        if terms and terms.target:
            return [hand, say("to {target}", target=terms.target)]
        if terms and terms.hands:
            return [say("hand {number} of {hands}", number=number, hands=terms.hands), aim]
        if terms and terms.limit:
            return [hand, say("until a score reaches {limit}", limit=terms.limit), aim]
        return [hand, *[aim] * view.game.low_wins]

    def event(self, event: Event) -> str:
        """Tell an event of this hand."""
        if isinstance(event, HandEnded):
            return ". ".join(self._outcome(event.result, event))
        return explained(event, self.narrator)

    def status(self) -> str:
        """Say whose turn it is, or how the hand and the match came out."""
        view, words = self.view, self.words
        if view.result is None:
            return "" if isinstance(view, SolitaireView) or view.to_move is None else self._turn_of(view.to_move)
        winners, scores = view.result.standing.winners, view.result.standing.scores
        if view.result.ending == "resigned":
            return self._by_resignation(winners) if winners else words.say("Given up")
        sentences = self._outcome(view.result, self._bid_settled(view.result) or HandEnded(view.result))
        if winners and getattr(view, "resigned", None) is not None:
            sentences.append(self._by_resignation(winners))
        elif winners is not None and not isinstance(view, SolitaireView):
            sentences.append(match_won(MatchEnded(winners, scores, cause=self._cause_of_the_end(view.result)), words))
        elif not any(view.scores) and any(totals(view.standing, view.result.points)):
            sentences.append(self.event(ScoresReset()))
        return ". ".join(sentences)

    def _turn_of(self, seat: int) -> str:
        by = self.words.by
        match getattr(self.view, "phase", None):
            case "claiming":
                return by(seat, "{name} to claim", "Your turn to claim")
            case "bidding":
                return by(seat, "{name} to bid", "Your turn to bid")
            case "drawing":
                return by(seat, "{name} to draw", "Your turn to draw")
            case "discarding":
                return by(seat, "{name} to discard", "Your turn to discard")
            case "naming_trumps":
                return by(seat, "{name} to name trumps", "Your turn to name trumps")
        return by(seat, "{name} to play", "Your turn to play")

    def _cause_of_the_end(self, result: HandResult) -> str | None:
        view = self.view
        goal = engine_behind(view.game).rules.goal if isinstance(view, TrickView) else None
        return "bust" if goal and goal.ended_by_bust(result.standing, view.game.sides) else None

    def _by_resignation(self, winners: tuple[int, ...]) -> str:
        return self.words.say("{won} by resignation", won=match_won(MatchEnded(winners, ()), self.words))

    def _outcome(self, result: HandResult, ending: Event) -> list[str]:
        """Say how a hand came out, beginning with the viewer's own score."""
        view = self.view
        sentences = own_score(result, view.seat if isinstance(view.seat, int) else None, self.narrator)
        sentences.append(explained(ending, self.narrator))
        if isinstance(view, LayoutView) and (cost := rules_of(view).settlement.cost(Tile(0, 0))):
            sentences += [
                self.words.by(seat, "The 0-0 costs {name} {points}", "The 0-0 costs you {points}", points=cost)
                for seat, tiles in enumerate(result.remaining)
                if Tile(0, 0) in tiles
            ]
        if (added := _pot(result.standing) - _pot(view.standing)) > 0:
            sentences.append(self.words.say("The pot grows by {points}", points=added))
        return sentences

    def _bid_settled(self, result: HandResult) -> BidSettled | None:
        view = self.view
        if not isinstance(view, TrickView) or view.bidder is None or view.bid is None:
            return None
        taken = sum(view.taken[seat] for seat in self.side(view.bidder))
        return BidSettled(view.bidder, view.bid, taken, view.bidder in result.winners)

    def best_seats(self) -> Sequence[int]:
        """List the seats that won the match, or else did best in the hand, once it is over."""
        result = self.view.result
        if result is None:
            return ()
        if result.standing.winners is not None:
            return result.standing.winners
        if self.view.game.low_wins and result.ending != "out":
            return [seat for seat, points in enumerate(result.points) if points == min(result.points)]
        return result.winners

    def notes(self, seat: int) -> list[str]:
        """List what there is to say of a seat beside its score and its tiles."""
        view, say = self.view, self.words.say
        if not isinstance(view, TrickView) or view.trump is None:
            pending = self._standing().memory.get("pending")
            owed = pending[seat] if isinstance(pending, tuple) and seat < len(pending) else 0
            return [say("{points} pending", points=owed)] if owed else []
        if seat == view.sitting_out:
            return [say("sits out")]
        side = self.side(seat)
        taken = self.narrator.taken(sum(view.taken[member] for member in side))
        return [say("side took {points}", points=taken) if len(side) > 1 else say("took {points}", points=taken)]

    def _standing(self) -> Standing:
        return self.view.result.standing if self.view.result else self.view.standing

    def score_change(self, seat: int) -> str:
        """Say what a finished hand did to a seat's score, if anything."""
        result = self.view.result
        if result is None or not result.points[seat]:
            return ""
        if self.view.game.low_wins and result.points[seat] > 0:
            return self.words.say("{points} penalty", points=f"{result.points[seat]:+}")
        return self.words.say("{points} this hand", points=f"{result.points[seat]:+}")

    def partners(self, seat: int) -> list[str]:
        """Name the other seats of a seat's side."""
        return [self.names[other] for other in self.side(seat) if other != seat]

    def side(self, seat: int) -> tuple[int, ...]:
        """List the seats of a seat's side."""
        return next(side for side in self.view.game.sides if seat in side)

    def facts(self) -> list[str]:
        """List the count, the face-down tiles and whatever else is true of the whole table."""
        view, down, words = self.view, self.view.boneyard_size, self.words
        if isinstance(view, SolitaireView):
            return [words.say("{n} in the row", n=len(view.row)), words.say("{n} in the stock", n=down)]
        if isinstance(view, LayoutView):
            return self._layout_facts(view) + self._legend(view)
        if not isinstance(view, TrickView):
            return [words.say("boneyard {n}", n=down)]
        if not down:
            return []
        if not self.narrator.has_widow:
            return [words.count("{n} tile asleep", "{n} tiles asleep", down)]
        if view.phase in ("bidding", "drawing") or view.bidder is None:
            return [words.count("{n} tile in the widow", "{n} tiles in the widow", down)]
        return [words.count("{n} tile discarded", "{n} tiles discarded", down)]

    def _layout_facts(self, view: LayoutView) -> list[str]:
        words, down = self.words, view.boneyard_size
        facts = [words.say("count {n}", n=view.count)] if view.placements and shows_count(view) else []
        if view.drawable and down > view.drawable:
            facts.append(words.say("boneyard {n} (+{held} held back)", n=view.drawable, held=down - view.drawable))
        elif view.drawable:
            facts.append(words.say("boneyard {n}", n=view.drawable))
        elif down:
            facts.append(words.count("{n} tile out of play", "{n} tiles out of play", down))
        elif view.game.players * rules_of(view).hand_size < len(view.game.tiles):
            facts.append(words.say("boneyard empty"))
        if carried := self._standing().carried:
            facts.append(words.say("{n} carried over", n=carried))
        if pot := _pot(self._standing()):
            facts.append(words.say("{n} in the pot", n=pot))
        return facts

    def shown_hands(self) -> list[tuple[int, str, tuple[Tile, ...]]]:
        """List each face-up hand with its seat and heading: the viewer's, a position's, or at the end all."""
        view, words, hands = self.view, self.words, self.face_up
        if hands is None and view.result is not None:
            # A resignation shows nobody's tiles, but the viewer still has its own.
            hands = [view.hand if seat == view.seat else tiles for seat, tiles in enumerate(view.result.remaining)]
        if hands is None:
            return [(view.seat, words.say("Your hand"), view.hand)] if view.hand and isinstance(view.seat, int) else []
        return [(seat, words.by(seat, "{name} holds", "You hold"), tiles) for seat, tiles in enumerate(hands) if tiles]

    def last_tile(self) -> Tile | None:
        """Return the last tile that a seat laid, or in Solitaire one that has just been turned up."""
        view = self.view
        if isinstance(view, SolitaireView):
            return view.turned[-1] if view.history and isinstance(view.history[-1][1], Draw) else None
        return next((move.tile for _, move in reversed(view.history) if isinstance(move, Play)), None)

    def last_seat(self) -> int | None:
        """Return the seat that laid the last tile."""
        return next((seat for seat, move in reversed(self.view.history) if isinstance(move, Play)), None)

    def last_play(self) -> str:
        """Tell the last tile laid, any claims for it, and the last move."""
        sentences: list[str] = []
        for back, (seat, move) in enumerate(reversed(self.view.history)):
            if not back or isinstance(move, Play | Claim):
                sentences.insert(0, self._move_made(seat, move))
            if isinstance(move, Play):
                break
        return ". ".join(sentences)

    def _move_made(self, seat: int, move: object) -> str:
        if isinstance(move, Clear):
            return self.words.say("You take away {tile} and its neighbours", tile=move.tile)
        event = self._event_of(seat, move)
        if event is None:
            return f"{self.names[seat]}: {printable(str(move), self.ascii)}"
        if isinstance(event, Claimed) and event.correct and seat != self.last_seat():
            return self.words.say("Muggins! {claim}", claim=self.event(event))
        return self.event(event)

    def _event_of(self, seat: int, move: object) -> Event | None:
        """Return the event of one of the last moves, which a view does not keep."""
        view = self.view
        match move:
            case Play(tile, end, showing):
                return TilePlayed(seat, tile, end, showing)
            case Draw():
                return TileTurned(seat, view.turned[-1]) if isinstance(view, SolitaireView) else TileDrawn(seat, None)
            case Remove(tile):
                return TilesRemoved(seat, (tile,))
            case Discard(tile):
                return TileDiscarded(seat, tile)
            case Pass():
                return Passed(seat, chosen=isinstance(view, LayoutView) and chain_just_ended(view))
            case Claim(points) if isinstance(view, LayoutView):
                return Claimed(seat, points, is_right_claim(view, points))
            case Waive():
                return Waived(seat)
            case Bid(points):
                return BidMade(seat, points)
            case Plunge() | Splash() if isinstance(view, TrickView) and view.bid is not None:
                return BidMade(seat, view.bid, "plunge" if isinstance(move, Plunge) else "splash")
            case Trump(suit):
                return TrumpNamed(seat, suit)
        return None

    # Layouts

    def empty_table(self, view: LayoutView) -> str:
        """Say that there is no tile yet, or which is awaited."""
        awaited, say = openers(view), self.words.say
        if len(awaited) == 1:
            return say("The {tile} must open", tile=awaited[0])
        wanted = self.opener_wanted(view)
        return say("The hand must open with {tiles}", tiles=wanted) if wanted else say("The table is empty")

    def opener_wanted(self, view: LayoutView) -> str:
        """Say what the leader must choose the opening tile from, unless any tile will do."""
        allowed = allowed_openers(view)
        if allowed and list(allowed) == [tile for tile in view.game.tiles if tile.is_double]:
            return self.words.say("a double")
        return self.words.any_of(allowed)

    def wanted(self, view: LayoutView, end: End) -> str:
        """Say what an end takes: "4", "4 or 0", "a matador", "the 4-4"."""
        numbers, fitting, rules = _numbers_taken(view, end), tiles_that_fit(view, end), rules_of(view)
        words = self.words
        if numbers:
            return words.say("any tile") if fitting == view.game.tiles else words.any_of(numbers)
        if len(fitting) == 1:
            return words.say("the {tile}", tile=fitting[0])
        if isinstance(rules.matching, AddUp):
            return words.say("a matador")
        own_words = rules.matching.fit_in_words(end.pip, rules.max_pip)
        return printable(words.look_up(words.of(own_words)), self.ascii) if own_words else words.any_of(fitting, most=5)

    def end_sign(self, view: LayoutView, end: End) -> str:
        """Return the sign on an end's drop place: the number that it takes, or "M" for a matador."""
        if numbers := _numbers_taken(view, end):
            return str(numbers[0])
        return _MATADOR_SIGN if isinstance(rules_of(view).matching, AddUp) else str(end.pip)

    def matadors(self, view: LayoutView) -> str:
        """List the tiles that go on any end, where halves add up."""
        return self.words.any_of(tiles_that_fit(view, End(0, 0, 0)))

    def _legend(self, view: LayoutView) -> list[str]:
        """Explain the signs on the ends: a matador's, and a lock."""
        say, lines = self.words.say, []
        if keys := self.unlocking_tiles(view):
            lines.append(say("locked ends wait for {tiles}", tiles=self.words.all_of(keys)))
        if any(self.end_sign(view, end) == _MATADOR_SIGN for end in view.ends):
            lines.append(say("a matador ({sign}) is {tiles}", sign=_MATADOR_SIGN, tiles=self.matadors(view)))
        return lines

    def unlocking_tiles(self, view: LayoutView) -> list[Tile]:
        """List the tiles that the locked ends are waiting for."""
        return list(dict.fromkeys(filter(None, [key_of(view, end) for end in view.ends])))

    def train(self, end: End) -> str:
        """Head a train."""
        return self.words.say("Mexican train") if end.owner is None else self.names[end.owner]

    # Tricks

    def call(self, call: object) -> str:
        """Write a bid, a pass, a plunge or a splash."""
        if isinstance(call, Bid):
            return self.narrator.bid(call.points)
        return self.words.say_as("call", "pass") if isinstance(call, Pass) else str(call)

    def took(self, trick: Trick) -> str:
        """Say who took a trick: "Ada took 11"."""
        worth = self.words.say("the trick") if self.narrator.counts_tricks else trick.points
        return self.words.say("{name} took {worth}", name=self.names[trick.winner], worth=worth)

    def first_trick(self, view: TrickView) -> int:
        """Return the number of the first trick that a view shows, which is 1 unless it began from a position."""
        if view.trump is None:
            return 1
        # A seat that has yet to play to a trick holds one tile for it, and one for each trick after it.
        to_come = max(size for seat, size in enumerate(view.hand_sizes) if seat != view.sitting_out)
        return engine_behind(view.game).rules.tricks - to_come - len(view.tricks) + 1

    def auction(self, view: TrickView) -> list[str]:
        """Tell the auction, as phrases to put spaces between."""
        calls = [labelled(self.names[seat], self.call(call)) for seat, call in view.auction]
        nothing = self.words.say("nobody has spoken") if view.bid is None else self.contract(view)[0]
        return [f"{call}," for call in calls[:-1]] + calls[-1:] or [nothing]

    def contract(self, view: TrickView) -> list[str]:
        """Say who holds the bid, and what is trumps."""
        if view.bid is None or view.bidder is None:
            return []
        words, bid = self.words, self.narrator.bid(view.bid)
        call = next((call for _, call in reversed(view.auction) if not isinstance(call, Pass)), None)
        if isinstance(call, Plunge | Splash):
            held = words.by(view.bidder, "{name}'s {call}, {bid}", "Your {call}, {bid}", call=str(call), bid=bid)
        else:
            held = words.by(view.bidder, "{name} bid {bid}", "Your bid of {bid}", bid=bid)
        if view.trump is None:
            return [held]
        is_suit = isinstance(view.trump, int) or view.trump == "doubles"
        name = trump_name(view.trump)
        return [held, words.say("{suit} are trumps", suit=name) if is_suit else words.of(name)]

    def trick(self, view: TrickView) -> list[str]:
        """Say what was led to the trick in progress, and who is winning it."""
        words = self.words
        led = [] if view.led is None else [words.say("{suit} led", suit=trump_name(view.led))]
        return led if view.winning is None else [*led, words.by(view.winning, "{name} is winning", "you are winning")]

    def summary(self, between: str) -> str:
        """Put the facts on one line."""
        return capitalised(between.join(self.facts()))


def _pot(standing: Standing) -> int:
    pot = standing.memory.get("pot")
    return pot if isinstance(pot, int) else 0


def _numbers_taken(view: LayoutView, end: End) -> list[int]:
    """List the numbers all of whose tiles fit an end, its own first."""
    tiles = set(view.game.tiles)
    numbers, refused = (
        {pip for tile in some for pip in (tile.high, tile.low)}
        for some in (tiles, tiles - set(tiles_that_fit(view, end)))
    )
    return sorted(numbers - refused, key=lambda pip: (pip != end.pip, pip))
