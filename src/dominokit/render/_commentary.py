"""Prompts, buttons and events in players' words, for a frontend where people click and never see an end's id."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from dominokit.core._errors import DominoError
from dominokit.core._events import Event
from dominokit.core._game import engine_behind
from dominokit.core._moves import Bid, Claim, Clear, Draw, Pass, Play, Remove, Trump, Waive
from dominokit.core._protocol import View
from dominokit.core._tiles import Tile
from dominokit.core.text._language import Language, Words, capitalised
from dominokit.core.text._wording import suit_name, trump_name
from dominokit.layout import AddUp
from dominokit.layout._door import End, LayoutView, is_in_chain, rules_of
from dominokit.render._arrangement import checked_flag
from dominokit.render._captions import Captions, captions_for
from dominokit.render._names import printable
from dominokit.solitaire._door import SolitaireView
from dominokit.tricks import Contract, NearestTo
from dominokit.tricks._door import TrickView, obligation


def describe_turn(
    view: View, *, names: Sequence[str | None] | None = None, language: Language = "en", you: bool = False
) -> str:
    """Tell the viewer what to do, with the rule that narrows the choice: "Lead a trump".

    Out of turn it says whose turn it is, and at the end how the hand came out. It can name the viewer's tiles,
    so show it to that seat alone.

    Args:
        view: A seat's view, or the spectator's.
        names: A name for each seat, in place of the match's.
        language: As in `describe`.
        you: Call the viewer's seat "you" out of turn as well.

    Raises:
        DominoError: An argument is not what is described here.

    Example:
        >>> match = Match.start(Block(hand_size=2), deal=Deal.parse(["6-6 2-1", "6-3 5-4"]), names=["Ann", "Bo"])
        >>> describe_turn(match.view(0)), describe_turn(match.view(1))
        ('Open with 6-6', 'Ann to play')
    """
    you = checked_flag(you, "you")
    captions = captions_for(view, names, "describe_turn", end_ids=False, language=language, you=you)
    view = captions.view
    if not view.legal_moves:
        return captions.status()
    captions = captions.speaking_to(view.to_move)
    if isinstance(view, LayoutView):
        sentences = [_claim_prompt(captions)] if view.phase == "claiming" else [*_layout_prompt(view, captions)]
    elif isinstance(view, TrickView):
        sentences = [*_trick_prompt(view, captions)]
    elif isinstance(view, SolitaireView):
        sentences = [_solitaire_prompt(view, captions.words)]
    else:
        sentences = [captions.words.say("Your move")]
    return ". ".join([*sentences, *_partners(captions)])


def _offers(view: View, kind: type) -> bool:
    return any(isinstance(move, kind) for move in view.legal_moves)


def _partners(captions: Captions) -> list[str]:
    """Name the mover's partners, at its first move of a hand."""
    view, words = captions.view, captions.words
    if view.to_move is None or any(seat == view.to_move for seat, _ in view.history):
        return []
    others = captions.partners(view.to_move)
    said = words.count("Your partner is {names}", "Your partners are {names}", len(others), names=words.all_of(others))
    return [said] if others else []


def _solitaire_prompt(view: SolitaireView, words: Words) -> str:
    if not _offers(view, Remove):
        return words.say("Turn up a tile")
    take = words.say("Take a tile from between two that match")
    return (
        words.say("{task}, or {others}", task=take, others=words.say("turn up a tile")) if _offers(view, Draw) else take
    )


def _claim_prompt(captions: Captions) -> str:
    seat, tile, say = captions.last_seat(), captions.last_tile(), captions.words.say
    if seat is None or tile is None:
        return say("Add up the ends, and claim what they score")
    if seat == captions.view.seat:
        return say("Add up the ends, and claim what your {tile} scores", tile=tile)
    return say("Did {name} miss a score with the {tile}? Call Muggins to take it", name=captions.names[seat], tile=tile)


def _layout_prompt(view: LayoutView, captions: Captions) -> Iterator[str]:
    words, task = captions.words, _layout_task(view, captions)
    labels = [_label(move, captions) for move in view.legal_moves if not isinstance(move, Play)]
    others = words.any_of(label[:1].lower() + label[1:] for label in labels)
    if not labels:
        yield task
    elif _offers(view, Play):
        yield words.say("{task}, or {others}", task=task, others=others)
    else:
        yield from filter(None, [task, words.say("You must {move}", move=others)])
    rules = rules_of(view)
    if keys := captions.unlocking_tiles(view):
        yield words.say("A locked end takes only the tile that unlocks it: {tiles}", tiles=words.any_of(keys))
    if view.ends and isinstance(rules.matching, AddUp):
        yield words.say(
            "Touching halves add up to {sum}, and a matador (M) goes on any end: {tiles}",
            sum=rules.max_pip + 1,
            tiles=captions.matadors(view),
        )


def _layout_task(view: LayoutView, captions: Captions) -> str:
    """Say what may be laid, or why nothing may."""
    say, plays = captions.words.say, [move for move in view.legal_moves if isinstance(move, Play)]
    if not view.placements:
        return _opening_task(view, plays, captions)
    if owed := [end for end in view.ends if end.must_cover]:
        double = captions.narrator.placed(view.placements[owed[0].placement].tile, owed[0].id)
        return say("The {tile} must be covered first, with {tiles}", tile=double, tiles=_covers(view, owed, captions))
    if not plays:
        return say("Nothing fits")
    again = bool(view.history) and view.history[-1][0] == view.seat and isinstance(view.history[-1][1], Play)
    if all(play.end is not None and view.ends[play.end].owner == view.seat for play in plays):
        return say("Lay another tile on your train") if again else say("Lay a tile on your train")
    return say("Lay another tile") if again else say("Lay a tile")


def _opening_task(view: LayoutView, plays: Sequence[Play], captions: Captions) -> str:
    words = captions.words
    if not plays:
        return captions.empty_table(view)
    if wanted := captions.opener_wanted(view):
        return words.say("Open with {tiles}", tiles=wanted)
    if len(plays) == len(view.hand) > 1:
        return words.say("Open with any tile")
    return words.say("Open with {tiles}", tiles=words.any_of(play.tile for play in plays))


def _covers(view: LayoutView, owed: Sequence[End], captions: Captions) -> str:
    """Say what covers some ends: "a 5", "3 twos"."""
    words, pip, wanted = captions.words, owed[0].pip, captions.wanted(view, owed[0])
    if wanted != str(pip):
        return wanted
    if len(owed) > 1:
        return words.say("{n} {suit}", n=len(owed), suit=suit_name(pip))
    return words.say("an {pip}", pip=pip) if pip in (8, 11, 18) else words.say("a {pip}", pip=pip)


def _trick_prompt(view: TrickView, captions: Captions) -> Iterator[str]:
    words, rules = captions.words, engine_behind(view.game).rules
    if view.phase == "bidding":
        yield from _bidding_prompt(view, captions)
        return
    match view.phase:
        case "drawing":
            yield words.say("You won the auction. Take the widow")
        case "discarding" if len(view.legal_moves) < len(view.hand):
            yield words.say("Discard a tile, but not one that must stay in play")
        case "discarding":
            yield words.say("Discard a tile")
        case "naming_trumps" if view.bidder is not None and view.bidder != view.seat:
            yield words.say("Your partner, {name}, won the auction. Name trumps", name=captions.names[view.bidder])
        case "naming_trumps":
            yield words.say("You won the auction. Name trumps")
        case _:
            yield from _playing_prompt(view, captions)
    # The contract being played, or else those that could be named.
    names = [view.trump, *[move.suit for move in view.legal_moves if isinstance(move, Trump)]]
    special = [contract for contract in rules.contracts if contract.name in names and contract.aim != "bid"]
    yield from (_aim(view, contract, captions) for contract in special)
    if view.bid and rules.points_needed(view.bid) == rules.all_points and not (special and view.phase == "playing"):
        yield _needs_every_trick(view.bid, rules.tricks, captions)


def _bidding_prompt(view: TrickView, captions: Captions) -> Iterator[str]:
    words, rules = captions.words, engine_behind(view.game).rules
    yield from captions.contract(view)
    yield words.say("Bid or pass") if _offers(view, Pass) else words.say("Nobody has bid, so you must")
    for call in rules.auction.calls:
        if call.move in view.legal_moves and (bid := call.bid_over(view.bid or 0)):
            yield words.say(
                "A {call} stakes {bid}, and your partner names trumps and leads",
                call=str(call.move),
                bid=captions.narrator.bid(bid),
            )
    # Where no tile counts, a bid is a number of tricks, so a higher one needs explaining.
    if captions.narrator.counts_tricks:
        for move in view.legal_moves:
            if isinstance(move, Bid) and move.points > rules.all_points:
                yield _needs_every_trick(move.points, rules.tricks, captions)


def _needs_every_trick(bid: int, tricks: int, captions: Captions) -> str:
    words, named = captions.words, captions.narrator.bid(bid)
    if tricks == 7:
        return words.say("A bid of {bid} needs all seven tricks", bid=named)
    return words.say("A bid of {bid} needs every trick", bid=named)


def _playing_prompt(view: TrickView, captions: Captions) -> Iterator[str]:
    say, rule = captions.words.say, obligation(view)
    so_far = ", ".join(captions.trick(view))
    if view.to_move is not None and view.winning in captions.side(view.to_move):
        so_far = say("{trick} (your partner)", trick=so_far)
    if rule == "lead_trump":
        yield say("Lead a trump")
    elif rule == "follow":
        yield say("Follow suit: {trick}", trick=so_far)
    elif rule == "follow_or_trump":
        yield say("Follow suit, or play a trump: {trick}", trick=so_far)
    else:
        yield say("Play a tile: {trick}", trick=so_far) if view.trick else say("Lead a tile")
    contract = engine_behind(view.game).rules.contract_named(view.trump)
    if isinstance(contract, NearestTo):
        yield say("It must be your nearest to {pips} pips", pips=contract.pips)
    elif rule == "precedence":
        yield say("The contract says which of your tiles go first")


def _aim(view: TrickView, contract: Contract, captions: Captions) -> str:
    """Say what the bidders must do in a contract that is not played for points."""
    assert view.bidder is not None
    words, name = captions.words, trump_name(contract.name)
    bidders = (view.bidder,) if contract.partner_sits_out else captions.side(view.bidder)
    if contract.aim == "no_trick":
        return words.by_side(
            bidders,
            "In {contract}, {name} must take no trick",
            "In {contract}, {name} must take no trick",
            "In {contract}, you must take no trick",
            contract=name,
        )
    return words.by_side(
        bidders,
        "In {contract}, {name} must take every trick",
        "In {contract}, {name} must take every trick",
        "In {contract}, you must take every trick",
        contract=name,
    )


def describe_move(
    view: View, move: object, *, names: Sequence[str | None] | None = None, language: Language = "en"
) -> str:
    """Label the button for one of a view's legal moves: "2 marks", "Muggins! 10", "6-4 on the Mexican train".

    The label can be typed back. Two moves share one only if they lay a tile on alike ends of the same double.

    Args:
        view: The mover's view.
        move: One of its `legal_moves`.
        names: A name for each seat, in place of the match's.
        language: As in `describe`.

    Raises:
        DominoError: An argument is not what is described here.

    Example:
        >>> view = Match.from_position("block; table 6-5 5-4; hands 6-4 / 3-3").view(0)
        >>> [describe_move(view, move) for move in view.legal_moves]
        ['6-4 on the 6', '6-4 on the 4']
    """
    captions = captions_for(view, names, "describe_move", end_ids=False, language=language)
    return _label(move, captions.speaking_to(captions.view.to_move))


def _label(move: object, captions: Captions) -> str:
    view, words = captions.view, captions.words
    match move:
        case Play(tile, end, showing):
            return captions.narrator.showing(_placed(tile, end, captions), showing)
        case Bid(points):
            return captions.narrator.bid(points)
        case Trump(suit):
            return capitalised(words.of(trump_name(suit)))
        case Draw() if isinstance(view, TrickView):
            return words.say_as("move", "Take the widow")
        case Pass() if isinstance(view, LayoutView) and is_in_chain(view):
            return words.say_as("move", "End your turn")
        case Pass() if isinstance(view, LayoutView) and not view.placements and _offers(view, Play):
            return words.say_as("move", "Let your partner open")
        case Claim(points) if captions.last_seat() not in (None, view.to_move):
            return words.say_as("move", "Muggins! {points}", points=points)
        case Waive():
            return words.say_as("move", "No claim")
        case Remove(tile):
            return words.say_as("move", "Take {tile}", tile=tile)
        case Clear() if sum(isinstance(other, Clear) for other in view.legal_moves) < 2:
            return words.say_as("move", "Take all three")
    return capitalised(printable(words.move(move)))


def _placed(tile: Tile, end_id: int | None, captions: Captions) -> str:
    """Say where a tile goes, as fully as tells that end from the others that it fits."""
    view, words = captions.view, captions.words
    if not isinstance(view, LayoutView) or captions.narrator.owned_trains:
        return captions.narrator.placed(tile, end_id)
    ids = [move.end for move in view.legal_moves if isinstance(move, Play) and move.tile == tile]
    ends: dict[int | None, End] = {end.id: end for end in view.ends if end.id in ids}
    if end_id not in ends or len({(end.pip, end.placement) for end in ends.values()}) == 1:
        return str(tile)
    end = ends[end_id]
    tip = view.placements[end.placement].tile
    if all(other.pip != end.pip or other.placement == end.placement for other in ends.values()):
        return words.say_as("move", "{tile} on the {end}", tile=tile, end=end.pip)
    if tip.is_double:
        return words.say_as("move", "{tile} on the {end}", tile=tile, end=tip)
    return words.say_as("move", "{tile} on the {pip} of {tip}", tile=tile, pip=end.pip, tip=tip)


def describe_event(
    view: View,
    event: Event,
    *,
    names: Sequence[str | None] | None = None,
    language: Language = "en",
    you: bool = False,
    end_ids: bool = False,
) -> str:
    """Tell an event of the view's hand in that game's own words: "Bo's train is open to all".

    It is `describe` with the game known, so it can speak of trains, marks, tricks and the widow.

    Args:
        view: A view of the hand in which it happened.
        event: The event. All of it is told, so pass one that this viewer may see.
        names: A name for each seat, in place of the match's.
        language: As in `describe`.
        you: Call the viewer's seat "you".
        end_ids: Call an end that is no train by its id, for a player who types moves.

    Raises:
        DominoError: An argument is not what is described here.

    Example:
        >>> view = Match.start(make_game("texas-42-tournament"), seed=7).view(0)
        >>> describe_event(view, BidMade(0, 84), you=True)
        'You bid 2 marks'
    """
    you, end_ids = checked_flag(you, "you"), checked_flag(end_ids, "end_ids")
    captions = captions_for(view, names, "describe_event", end_ids=end_ids, language=language, you=you)
    if not isinstance(event, Event):
        raise DominoError(f"describe_event needs an event, not the type {type(event).__name__}", code="not_an_event")
    return captions.event(event)
