"""What a picture says in words. The text and the SVG say the same things."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

import attrs

from dominokit.core._errors import DominoError
from dominokit.core._events import ScoresReset
from dominokit.core._game import engine_behind
from dominokit.core._moves import Bid, Claim, Clear, Discard, Draw, Pass, Play, Plunge, Remove, Splash, Trump, Waive
from dominokit.core._protocol import View
from dominokit.core._results import HandResult, totals
from dominokit.core._tiles import Tile
from dominokit.core._view_validation import checked_view
from dominokit.core.text._wording import counted, listed, seats_do, trump_name
from dominokit.layout import AddUp
from dominokit.layout._door import (
    End,
    LayoutView,
    chain_just_ended,
    is_right_claim,
    openers,
    rules_of,
    shows_count,
    tiles_that_fit,
)
from dominokit.render._names import printable, seat_names
from dominokit.solitaire._door import SolitaireView
from dominokit.tricks import TrickRules
from dominokit.tricks._door import Trick, TrickView

OPEN_TO_ALL: Final = "open to all"
_SOLITAIRE_GOALS: Final = {
    "at_most_one": "leave one tile or none",
    "exactly_one": "leave exactly one tile",
    "none_left": "leave no tile",
}
_ENDINGS: Final = {"blocked": "Blocked", "target": "Target reached", "passed_out": "Everybody passed"}
_TASKS: Final = {
    "claiming": "claim",
    "bidding": "bid",
    "drawing": "draw",
    "discarding": "discard",
    "naming_trumps": "name trumps",
}


def captions_for(
    view: View, names: Sequence[str | None] | None, function: str, *, ascii: bool = False, end_ids: bool = True
) -> Captions:
    """Check a public function's view and names."""
    if not isinstance(view, LayoutView | TrickView | SolitaireView | View):
        raise DominoError(
            f"{function} needs a view, such as match.view(seat) or match.view(SPECTATOR), "
            f"not the type {type(view).__name__}",
            code="not_a_view",
        )
    view = checked_view(view)
    given = getattr(view, "names", None) if names is None else names
    return Captions(view, seat_names(given, view.game.players, ascii), ascii, end_ids)


@attrs.frozen
class Captions:
    """The words for one view, given a printable name for each seat."""

    view: View
    names: Sequence[str]
    ascii: bool
    end_ids: bool

    def shortened(self, cut: Callable[[str], str]) -> Captions:
        """Return the same words with every name cut to size."""
        return attrs.evolve(self, names=[cut(name) for name in self.names])

    def title(self) -> str:
        """Name the game: "Fives and Threes"."""
        words = printable(self.view.game.name, self.ascii).replace("-", " ").split()
        return " ".join(word if word == "and" else word[0].upper() + word[1:] for word in words)

    def progress(self) -> list[str]:
        """Say which hand this is, and what wins the match."""
        view = self.view
        hand = f"hand {view.standing.hands_played + 1}"
        if isinstance(view, SolitaireView):
            return [_SOLITAIRE_GOALS[view.game.options["goal"]]]
        if rules := self._trick_rules():
            return [hand, f"to {counted(rules.goal.target, 'mark') if self.in_marks() else rules.goal.target}"]
        terms = engine_behind(view.game).terms if isinstance(view, LayoutView) else None
        if terms and terms.target:
            return [hand, f"to {'exactly ' * terms.exact}{terms.target}"]
        aim = f"{'lowest' if view.game.low_wins else 'highest'} score wins"
        return [f"{hand} of {terms.hands}", aim] if terms and terms.hands else [hand, *[aim] * view.game.low_wins]

    def status(self) -> str:
        """Say whose turn it is, or how the hand and the match came out."""
        view = self.view
        if view.result is None:
            if isinstance(view, SolitaireView) or view.to_move is None:
                return ""
            return f"{self.names[view.to_move]} to {_TASKS.get(getattr(view, 'phase', ''), 'play')}"
        winners = view.result.standing.winners
        if view.result.ending == "resigned":
            return f"{self.do(winners, 'win')} the match by resignation" if winners else "Given up"
        sentences = self.outcome(view.result)
        if winners is not None and not isinstance(view, SolitaireView):
            sentences.append(f"{self.do(winners, 'win')} the match")
        elif not any(view.scores) and any(totals(view.standing, view.result.points)):
            sentences.append(str(ScoresReset()))
        return ". ".join(sentences)

    def outcome(self, result: HandResult) -> list[str]:
        """Say how a hand came out."""
        view = self.view
        if isinstance(view, SolitaireView):
            return [f"{'Won' if result.winners else 'Lost'}, with {counted(result.points[0], 'tile')} left"]
        sentences = [_ENDINGS[result.ending]] if result.ending in _ENDINGS else []
        if isinstance(view, TrickView):
            if view.bidder is not None:
                made = view.bidder in result.winners
                sentences.append(f"{self.names[view.bidder]} {'makes the bid' if made else 'is set'}")
        elif result.ending == "out" and len(result.winners) == 1:
            sentences.append(f"{self.names[result.winners[0]]} goes out")
        elif view.game.low_wins and result.ending != "out":
            # The fewest pips need not be the smallest penalty.
            least = min(result.points)
            sentences.append(f"{self.do(_seats_with(least, result.points), 'add')} the least, {least}")
        else:
            sentences.append(f"{self.do(result.winners, 'win')} the hand")
        if isinstance(view, LayoutView) and (cost := rules_of(view).settlement.cost(Tile(0, 0))):
            holders = [seat for seat, tiles in enumerate(result.remaining) if Tile(0, 0) in tiles]
            sentences += [f"The 0-0 costs {self.names[seat]} {cost}" for seat in holders]
        return sentences

    def best(self) -> Sequence[int]:
        """List the seats that won the match, or else did best in the hand, once it is over."""
        result = self.view.result
        if result is None:
            return ()
        if result.standing.winners is not None:
            return result.standing.winners
        by_penalty = self.view.game.low_wins and result.ending != "out"
        return _seats_with(min(result.points), result.points) if by_penalty else result.winners

    def do(self, seats: Sequence[int], verb: str) -> str:
        """Write "Ada wins" or "Ada and Bo win"."""
        return seats_do(seats, verb, [self.names[seat] for seat in seats])

    def notes(self, seat: int) -> list[str]:
        """List what there is to say of a seat beside its score and its tiles."""
        view = self.view
        if not isinstance(view, TrickView) or view.trump is None:
            return []
        side = self._side(seat)
        took = f"{'side ' * (len(side) > 1)}took {self.taken(sum(view.taken[member] for member in side))}"
        return ["sits out" if seat == view.sitting_out else took]

    def change(self, seat: int) -> str:
        """Say what a finished hand did to a seat's score, if anything."""
        result = self.view.result
        if result is None or not result.points[seat]:
            return ""
        penalty = self.view.game.low_wins and result.points[seat] > 0
        return f"{result.points[seat]:+} {'penalty' if penalty else 'this hand'}"

    def partners(self, seat: int) -> list[str]:
        """Name the other seats of a seat's side."""
        return [self.names[other] for other in self._side(seat) if other != seat]

    def _side(self, seat: int) -> tuple[int, ...]:
        return next(side for side in self.view.game.sides if seat in side)

    def facts(self) -> list[str]:
        """List the count, the face-down tiles and whatever else is true of the whole table."""
        view, down = self.view, self.view.boneyard_size
        if isinstance(view, SolitaireView):
            return [f"{len(view.row)} in the row", f"{down} in the stock"]
        if rules := self._trick_rules():
            taken = any(isinstance(move, Draw) for _, move in view.history)
            where = "discarded" if taken else "in the widow" if rules.widow else "asleep"
            return [f"{counted(down, 'tile')} {where}"] if down else []
        if not isinstance(view, LayoutView):
            return [f"boneyard {down}"]
        facts = [f"count {view.count}"] if view.placements and shows_count(view) else []
        if view.drawable:
            reserve = down - view.drawable
            facts.append(f"boneyard {view.drawable}" + f" (+{reserve} held back)" * bool(reserve))
        elif down:
            facts.append(f"{counted(down, 'tile')} out of play")
        elif view.game.players * rules_of(view).hand_size < len(view.game.tiles):
            facts.append("boneyard empty")
        carried = (view.result.standing if view.result else view.standing).carried
        return facts + [f"{carried} carried over"] * bool(carried)

    def shown_hands(self) -> list[tuple[int, str, tuple[Tile, ...]]]:
        """List each face-up hand with its seat and heading: the viewer's, or at the end all that are left."""
        view = self.view
        if view.result is None:
            return [(view.seat, "Your hand", view.hand)] if view.hand and isinstance(view.seat, int) else []
        # A resignation shows nobody's tiles, but the viewer still has its own.
        hands = [view.hand if seat == view.seat else tiles for seat, tiles in enumerate(view.result.remaining)]
        return [(seat, f"{self.names[seat]} holds", tiles) for seat, tiles in enumerate(hands) if tiles]

    def last_tile(self) -> Tile | None:
        """Return the last tile that a seat laid, or in Solitaire one that has just been turned up."""
        view = self.view
        if isinstance(view, SolitaireView):
            return view.turned[-1] if view.history and isinstance(view.history[-1][1], Draw) else None
        return next((move.tile for _, move in reversed(view.history) if isinstance(move, Play)), None)

    def layer(self) -> int | None:
        """Return the seat that laid the last tile."""
        return next((seat for seat, move in reversed(self.view.history) if isinstance(move, Play)), None)

    def last_play(self) -> str:
        """Tell the last tile laid, any claims for it, and the last move."""
        sentences: list[str] = []
        for back, (seat, move) in enumerate(reversed(self.view.history)):
            if not back and isinstance(self.view, LayoutView) and chain_just_ended(self.view):
                sentences.append(f"{self.names[seat]} ended the turn")
            elif not back or isinstance(move, Play | Claim):
                sentences.insert(0, self._past_move(seat, move))
            if isinstance(move, Play):
                break
        return ". ".join(sentences)

    def _past_move(self, seat: int, move: object) -> str:
        view, name = self.view, self.names[seat]
        match move:
            case Draw() if isinstance(view, SolitaireView):
                return f"Turned up {view.turned[-1]}"
            case Remove(tile):
                return f"Removed {tile}"
            case Clear(tile):
                return f"Cleared {tile} and its neighbours"
            case Play(tile, end, showing):
                return f"{name} played {tile}{self.where(seat, end, showing)}"
            case Draw():
                return f"{name} {'took the widow' if isinstance(view, TrickView) else 'drew a tile'}"
            case Discard(tile):
                return f"{name} discarded {tile or 'a tile'}"
            case Pass():
                return f"{name} passed"
            case Claim(points) if isinstance(view, LayoutView):
                if not is_right_claim(view, points):
                    return f"{name} claimed {points}, which is wrong"
                return f"{name} claimed {points}" if seat == self.layer() else f"Muggins! {name} took {points}"
            case Waive():
                return f"{name} claimed nothing"
            case Bid():
                return f"{name} bid {self.call(move)}"
            case Plunge() | Splash():
                return f"{name} called a {move}"
            case Trump(suit):
                return f"{name} called {trump_name(suit)}"
        return f"{name}: {printable(str(move), self.ascii)}"

    # Layouts

    def empty_table(self, view: LayoutView) -> str:
        """Say that there is no tile yet, or which is awaited."""
        awaited = openers(view)
        return f"The {awaited[0]} must open" if len(awaited) == 1 else "The table is empty"

    def needs(self, view: LayoutView, end: End) -> int | None:
        """Return a number that goes against an end whatever the tile's other half, if there is one."""
        return next(iter(_numbers_taken(view, end)), None)

    def wanted(self, view: LayoutView, end: End) -> str:
        """Say what an end takes: "4", "4 or 0", "a matador"."""
        numbers, fitting, rules = _numbers_taken(view, end), tiles_that_fit(view, end), rules_of(view)
        if numbers:
            return "any tile" if fitting == view.game.tiles else listed(numbers)
        if isinstance(rules.matching, AddUp):
            return "a matador"
        return printable(rules.matching.fit_in_words(end.pip, rules.max_pip) or listed(fitting, most=5), self.ascii)

    def train(self, end: End) -> str:
        """Head a train."""
        return "Mexican train" if end.owner is None else self.names[end.owner]

    def end(self, end: int, speaker: int | None = None, own: str = "their own") -> str:
        """Name an end: "Bo's train", or where there are no trains "@1", if ends are labelled at all."""
        view = self.view
        if not isinstance(view, LayoutView) or view.shape != "trains":
            return f"@{end}" * self.end_ids
        if end >= len(self.names):
            return "the Mexican train"
        return f"{own} train" if end == speaker else f"{self.names[end]}'s train"

    def where(self, seat: int | None, end: int | None, showing: int | None, own: str = "their own") -> str:
        """Finish "played 6-4"."""
        place = "" if end is None else self.end(end, seat, own)
        return f" on {place}" * bool(place) + f", showing {showing}" * (showing is not None)

    # Tricks

    def _trick_rules(self) -> TrickRules | None:
        return engine_behind(self.view.game).rules if isinstance(self.view, TrickView) else None

    def in_marks(self) -> bool:
        """Say whether this is a game of tricks that is scored in marks."""
        return isinstance(self.view, TrickView) and engine_behind(self.view.game).rules.stakes.in_marks

    def in_tricks(self) -> bool:
        """Say whether this is a game of tricks in which no tile counts."""
        return isinstance(self.view, TrickView) and not engine_behind(self.view.game).rules.counters

    def bid(self, points: int) -> str:
        """Write a bid as players say it: "31" or "2 marks"."""
        marks = rules.stake(points) if (rules := self._trick_rules()) and rules.stakes.in_marks else 1
        return f"{marks} marks" if marks > 1 else str(points)

    def call(self, call: object) -> str:
        """Write a bid, a pass, a plunge or a splash."""
        return self.bid(call.points) if isinstance(call, Bid) else str(call)

    def taken(self, points: int) -> str:
        """Write what has been taken in tricks."""
        return counted(points, "trick") if self.in_tricks() else str(points)

    def worth(self, trick: Trick) -> str:
        """Finish "Ada took"."""
        return "the trick" if self.in_tricks() else str(trick.points)

    def auction(self, view: TrickView) -> list[str]:
        """Tell the auction, as phrases to put spaces between."""
        calls = [labelled(self.names[seat], self.call(call)) for seat, call in view.auction]
        return [f"{call}," for call in calls[:-1]] + calls[-1:] or ["nobody has spoken"]

    def contract(self, view: TrickView) -> list[str]:
        """Say who holds the bid, and what is trumps."""
        calls = [call for _, call in view.auction if not isinstance(call, Pass)]
        if view.bid is None or view.bidder is None:
            return []
        name, bid = self.names[view.bidder], self.bid(view.bid)
        sentences = [f"{name} bid {bid}" if isinstance(calls[-1], Bid) else f"{name}'s {calls[-1]}, {bid}"]
        if contract := engine_behind(view.game).rules.contract_named(view.trump):
            is_suit = isinstance(contract.name, int) or contract.name == "doubles"
            sentences.append(trump_name(contract.name) + " are trumps" * is_suit)
        return sentences

    def trick(self, view: TrickView) -> list[str]:
        """Say what was led to the trick in progress, and who is winning it."""
        led = [] if view.led is None else [f"{trump_name(view.led)} led"]
        return led if view.winning is None else [*led, f"{self.names[view.winning]} is winning"]


def labelled(name: str, figure: object) -> str:
    """Write "Ada 31", or "Seat 1: 31" where two numbers would run together."""
    return f"{name}{':' * name[-1].isdigit()} {figure}"


def _seats_with(value: int, points: Sequence[int]) -> list[int]:
    return [seat for seat, own in enumerate(points) if own == value]


def _numbers_taken(view: LayoutView, end: End) -> list[int]:
    """List the numbers all of whose tiles fit an end, its own first."""
    tiles = set(view.game.tiles)
    numbers, refused = (
        {pip for tile in some for pip in (tile.high, tile.low)}
        for some in (tiles, tiles - set(tiles_that_fit(view, end)))
    )
    return sorted(numbers - refused, key=lambda pip: (pip != end.pip, pip))
