"""Prompts, buttons and events in players' words, for a frontend where people click and never see an end's id."""

from __future__ import annotations

from collections.abc import Sequence

from dominokit.core._errors import DominoError
from dominokit.core._events import (
    AuctionWon,
    BidMade,
    BidSettled,
    CoverRequired,
    EndsOpened,
    Event,
    HandEnded,
    MatchEnded,
    Passed,
    Scored,
    TileDrawn,
    TilePlayed,
    TrainMarked,
    TrainUnmarked,
    TrickWon,
)
from dominokit.core._game import engine_behind
from dominokit.core._moves import Bid, Claim, Clear, Draw, Pass, Play, Remove, Trump, Waive
from dominokit.core._protocol import View
from dominokit.core.text._wording import counted, listed, suit_name, trump_name
from dominokit.layout._door import LayoutView, is_in_chain
from dominokit.render._captions import OPEN_TO_ALL, Captions, captions_for, labelled
from dominokit.render._names import printable
from dominokit.solitaire._door import SolitaireView
from dominokit.tricks import NearestTo
from dominokit.tricks._door import TrickView, obligation


def describe_turn(view: View, *, names: Sequence[str | None] | None = None) -> str:
    """Tell the viewer what to do: "The 5-5 on Bo's train must be covered first, with a 5".

    Out of turn it says whose turn it is, and at the end how the hand came out. It can name the viewer's tiles.
    """
    captions = captions_for(view, names, "describe_turn", end_ids=False)
    view = captions.view
    if not view.legal_moves:
        return captions.status()
    if isinstance(view, LayoutView):
        return _claim_prompt(captions) if view.phase == "claiming" else _layout_prompt(view, captions)
    if isinstance(view, TrickView):
        return _trick_prompt(view, captions)
    if isinstance(view, SolitaireView):
        tasks = {Remove: "take a tile from between two that match", Draw: "turn up a tile"}
        return ", or ".join(task for kind, task in tasks.items() if _offers(view, kind)).capitalize()
    return "Your move"


def _offers(view: View, kind: type) -> bool:
    return any(isinstance(move, kind) for move in view.legal_moves)


def _claim_prompt(captions: Captions) -> str:
    layer, tile = captions.layer(), captions.last_tile()
    if layer is None or layer == captions.view.seat:
        return f"Add up the ends, and claim what your {tile} scores"
    return f"Did {captions.names[layer]} miss a score with the {tile}? Call Muggins to take it"


def _layout_prompt(view: LayoutView, captions: Captions) -> str:
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    owed = [end for end in view.ends if end.must_cover]
    if owed:
        end = owed[0]
        double, place = view.placements[end.placement].tile, captions.where(view.to_move, end.id, None, "your")
        article = "an" if end.pip in (8, 11, 18) else "a"
        needs = f"{len(owed)} {suit_name(end.pip)}" if len(owed) > 1 else f"{article} {end.pip}"
        needs = needs if (wanted := captions.wanted(view, end)) == str(end.pip) else wanted
        task = f"The {double}{place} must be covered first, with {needs}"
    elif not view.placements:
        task = f"Open with {plays[0].tile if len(plays) == 1 else 'any tile'}" if plays else captions.empty_table(view)
    elif not plays:
        task = "Nothing fits"
    else:
        again = view.history[-1:] and view.history[-1][0] == view.seat and isinstance(view.history[-1][1], Play)
        own = all(play.end is not None and view.ends[play.end].owner == view.seat for play in plays)
        task = f"Lay {'another' if again else 'a'} tile" + " on your train" * own
    others = [describe_move(view, move).lower() for move in view.legal_moves if not isinstance(move, Play)]
    if not others:
        return task
    return f"{task}, or {listed(others)}" if plays else f"{task}. You must {listed(others)}"


def _trick_prompt(view: TrickView, captions: Captions) -> str:
    match view.phase:
        case "bidding" if not _offers(view, Pass):
            return "Nobody has bid, so you must"
        case "bidding":
            return ". ".join([*captions.contract(view), "Bid or pass"])
        case "drawing":
            return "You won the auction. Take the widow"
        case "discarding":
            return "Discard a tile"
        case "naming_trumps":
            return f"{'You' if view.bidder == view.seat else 'Your partner'} won the auction. Name trumps"
    task = f"Play a tile: {', '.join(captions.trick(view))}" if view.trick else "Lead a tile"
    contract = engine_behind(view.game).rules.contract_named(view.trump)
    if isinstance(contract, NearestTo):
        return f"{task}. It must be your nearest to {contract.pips} pips"
    return task + ". The contract says which of your tiles go first" * (obligation(view) == "precedence")


def describe_move(view: View, move: object, *, names: Sequence[str | None] | None = None) -> str:
    """Label the button for one of a view's legal moves: "2 marks", "Muggins! 10", "6-4 on the Mexican train"."""
    captions = captions_for(view, names, "describe_move", end_ids=False)
    match move:
        case Play(tile, end, showing):
            return f"{tile}{captions.where(view.to_move, end, showing, 'your')}"
        case Bid(points):
            return captions.bid(points)
        case Trump(suit):
            return trump_name(suit).capitalize()
        case Draw() if isinstance(view, TrickView):
            return "Take the widow"
        case Pass() if isinstance(view, LayoutView) and is_in_chain(view):
            return "End your turn"
        case Pass() if isinstance(view, LayoutView) and not view.placements and _offers(view, Play):
            return "Let your partner open"
        case Claim(points) if captions.layer() != view.to_move:
            return f"Muggins! {points}"
        case Waive():
            return "No claim"
        case Remove(tile):
            return f"Take {tile}"
        case Clear():
            return "Take all three"
    return printable(str(move)).capitalize()


def describe_event(view: View, event: Event, *, names: Sequence[str | None] | None = None) -> str:
    """Tell an event of the view's hand in that game's own words: "Bo's train is open to all".

    It shows whatever the event does, so pass one that this viewer may see.
    """
    captions = captions_for(view, names, "describe_event", end_ids=False)
    if not isinstance(event, Event):
        raise DominoError(f"describe_event needs an event, not the type {type(event).__name__}", code="not_an_event")
    name = captions.names
    match event:
        case TilePlayed(seat, tile, end, showing):
            return f"{name[seat]} plays {tile}{captions.where(seat, end, showing)}"
        case TileDrawn(seat, tile) if isinstance(view, TrickView):
            return f"{name[seat]} takes the widow" + f", {tile}" * (tile is not None)
        case Passed(seat, chosen=True) if (
            view.history[:1] == ((seat, Pass()),) and getattr(view, "shape", "") != "trains"
        ):
            return f"{name[seat]} leaves the opening to a partner"
        case Passed(seat, chosen=True):
            return f"{name[seat]} ends the turn"
        case EndsOpened(ends, pip):
            return f"The {pip}-{pip} opens {counted(len(ends), 'more end')}"
        case CoverRequired(ends, pip):
            place = captions.where(None, ends[0], None)
            return f"The {pip}-{pip}{place} must be covered" + f" by {len(ends)} tiles" * (len(ends) > 1)
        case TrainMarked(seat):
            return f"{name[seat]}'s train is {OPEN_TO_ALL}"
        case TrainUnmarked(seat):
            return f"{name[seat]}'s train is closed to the others again"
        case BidMade(seat, points, call):
            return f"{name[seat]} {f'calls a {call}, for' if call else 'bids'} {captions.bid(points)}"
        case AuctionWon(seat, points):
            return f"{name[seat]} wins the auction at {captions.bid(points)}"
        case TrickWon(seat, points) if captions.in_tricks():
            return f"{name[seat]} takes the trick"
        case BidSettled(seat, points, taken, made):
            verb = "makes" if made else "is set on"
            return f"{name[seat]} {verb} the bid of {captions.bid(points)}, taking {captions.taken(taken)}"
        case Scored(seat, points, "steal"):
            return f"Muggins! {name[seat]} takes {points}"
        case Scored(_, points, "penalty", side) if points > 0 and not isinstance(view, SolitaireView):
            return f"{captions.do(side, 'add')} a penalty of {points}"
        case Scored(_, points, reason, side) if captions.in_marks() and reason in ("bid_made", "bid_set"):
            why = "making" if reason == "bid_made" else "setting"
            return f"{captions.do(side, 'score')} {counted(points, 'mark')} for {why} the bid"
        case HandEnded(result):
            return ". ".join(captions.outcome(result))
        case MatchEnded(winners, scores):
            sides = [labelled(listed([name[at] for at in side], "and"), scores[side[0]]) for side in view.game.sides]
            return f"{captions.do(winners, 'win')} the match. Final score: {', '.join(sides)}"
    return event.describe(name)
