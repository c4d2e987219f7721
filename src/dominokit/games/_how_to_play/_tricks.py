"""The rules of a game of tricks, part by part."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Final

from dominokit import tricks as parts
from dominokit.core._tiles import TILES, set_size
from dominokit.core.text._language import Words
from dominokit.core.text._narrator import Narrator
from dominokit.core.text._wording import trump_name
from dominokit.games._how_to_play._sentences import dealt, sentences_for

_KNOWN: Final = {
    *(parts.Auction, parts.Contract, parts.Trumps, parts.NoTrumps, parts.NearestTo),
    *(parts.PointStakes, parts.MarkStakes, parts.BidderStakes, parts.TrickGoal),
}


def trick_rules(rules: parts.TrickRules, seating: str, words: Words) -> list[Iterable[str]]:
    """Give the paragraphs: the deal, the auction, the play, the other contracts, and the score."""
    narrator = Narrator(words, marks=rules.stake if rules.stakes.in_marks else None)
    goal = sentences_for(rules.goal, _KNOWN, lambda part, _: _goal(part, narrator), words)
    return [
        [seating, *_deal(rules, words)],
        [*_bids(rules, narrator), *sentences_for(rules.auction, _KNOWN, _auction, words), *_calls(rules, narrator)],
        _play(rules, words),
        _other_contracts(rules, narrator),
        [*sentences_for(rules.stakes, _KNOWN, lambda part, _: _stakes(part, rules, words), words), *goal],
    ]


def _deal(rules: parts.TrickRules, words: Words) -> Iterator[str]:
    highest = rules.tiles[-1].high
    left_out = [tile for tile in TILES[: set_size(highest)] if tile not in rules.tiles]
    yield from dealt(rules.tricks, highest, left_out, words)
    if not rules.counters:
        yield words.say("Each trick is worth 1.")
        return
    yield words.say(
        "Each trick is worth 1, and {tiles} add their pips, so a hand holds {points} points.",
        tiles=words.all_of(rules.counters, most=len(TILES)),
        points=rules.all_points,
    )


def _bids(rules: parts.TrickRules, narrator: Narrator) -> Iterator[str]:
    words, bids = narrator.words, rules.auction.bids
    run = [bid for at, bid in enumerate(bids) if bid == bids[0] + at and narrator.bid(bid) == str(bid)]
    named = [narrator.bid(bid) for bid in bids]
    if len(run) > 2:
        named[: len(run)] = [words.say("{lowest} to {highest}", lowest=run[0], highest=run[-1])]
    yield words.say("In turn, pass or bid higher than the last bid: {bids}.", bids=words.any_of(named, len(bids) + 1))
    yield words.say("A bid is made by taking at least that many points.")
    if bids[-1] > rules.all_points:
        yield words.say("Any bid above {points} needs all {n} tricks.", points=rules.all_points, n=rules.tricks)
    free_up_to = rules.auction.free_up_to
    if free_up_to is not None and free_up_to < bids[-1] and type(rules.auction).may_bid is parts.Auction.may_bid:
        yield words.say("Above {bid}, the bidding goes up one step at a time.", bid=narrator.bid(free_up_to))


def _auction(part: parts.Auction, words: Words) -> Iterator[str]:
    say = words.say
    if part.first_bidder is None:
        yield say("The first to speak is chosen by lot, and moves one seat on with each hand.")
    else:
        yield say("The holder of {tile} speaks first.", tile=part.first_bidder)
    yield say("Each player speaks once.") if part.one_round else say("The bidding goes round, and a pass is final.")
    yield (
        say("If the others all pass, the last player must bid.")
        if part.forced
        else say("If all pass, the hand is thrown in.")
    )


def _calls(rules: parts.TrickRules, narrator: Narrator) -> Iterator[str]:
    words = narrator.words
    for call in rules.auction.calls:
        yield words.say(
            "With {n} doubles or more you may call a {call}, which stands as {bid}.",
            n=call.doubles,
            call=str(call.move),
            bid=words.any_of(map(narrator.bid, call.stands_as)),
        )
    if rules.auction.calls:
        yield words.say("Your partner then names trumps and leads.")


def _is_plain_suit(contract: parts.Contract) -> bool:
    return type(contract) is parts.Trumps and contract == parts.Trumps(contract.name)


def _play(rules: parts.TrickRules, words: Words) -> Iterator[str]:
    say, suits = words.say, [contract.name for contract in rules.contracts if _is_plain_suit(contract)]
    if rules.widow:
        yield say("The winner of the auction takes the widow, the one undealt tile, and discards a tile.")
    numbers = {pip for tile in rules.tiles for pip in (tile.high, tile.low)}
    names = [say("any number")] if numbers <= set(suits) else [trump_name(suit) for suit in suits if suit in numbers]
    names += [trump_name(suit) for suit in suits if suit not in numbers]
    if suits:
        yield say("The bidder names {suits} as trumps, and leads.", suits=words.any_of(names))
    else:
        yield say("The bidder names the contract, and leads.")
    if rules.leads_trump:
        yield say("The first lead must be a trump, if the leader holds one.")
    if suits:
        yield say("A trump belongs to no other suit. Any other tile leads as its higher number, and follows as either.")
    if rules.may_trump:
        yield say("If you hold the suit led or a trump, you must play one of them.")
    else:
        yield say("You must follow the suit led if you can.")
    if suits:
        yield say("The highest trump takes the trick, or else the highest tile of the suit led. A double is highest.")
    yield say("The winner of a trick leads to the next.")
    if not rules.plays_out:
        yield say("The hand stops as soon as the bid is made or set.")


def _other_contracts(rules: parts.TrickRules, narrator: Narrator) -> Iterator[str]:
    words = narrator.words
    for contract in rules.contracts:
        if _is_plain_suit(contract):
            continue
        name = trump_name(contract.name)
        if contract.least_bid:
            yield words.say(
                "With a bid of {bid} or more, the bidder may call {contract}.", bid=contract.least_bid, contract=name
            )
        else:
            yield words.say("The bidder may call {contract}.", contract=name)
        yield from sentences_for(contract, _KNOWN, _ranking, words)
        if contract.partner_sits_out:
            yield words.say("The bidder's partner sits out.")
        if contract.aim == "no_trick":
            yield words.say("The bid is made by taking no trick.")
        elif contract.aim == "every_trick":
            yield words.say("The bid is made by taking every trick.")


def _ranking(part: parts.Contract, words: Words) -> Iterator[str]:
    match part:
        case parts.Trumps():
            yield words.say("Those tiles are trumps.")
        case parts.NearestTo():
            yield words.say(
                "Everybody must play their tile nearest to {pips} pips, and the first of the nearest wins.",
                pips=part.pips,
            )
        case parts.NoTrumps(doubles="apart"):
            yield words.say("Nothing is trumps, and the doubles are a suit of their own.")
        case parts.NoTrumps(doubles="low"):
            yield words.say("Nothing is trumps, and each double is the lowest of its suit.")
        case _:
            yield words.say("Nothing is trumps, and each double is the highest of its suit.")


def _stakes(part: parts.Stakes, rules: parts.TrickRules, words: Words) -> Iterator[str]:
    say = words.say
    match part:
        case parts.MarkStakes():
            yield say("A bid of up to {points} is worth one mark.", points=rules.all_points)
            yield say("The bidders score the marks if the bid is made, and otherwise the others do.")
        case parts.BidderStakes():
            yield say("The bidder's side scores its bid if it is made, and otherwise loses it.")
            yield say("Every other side scores what it took.")
        case parts.PointStakes():
            yield say("If the bid is made, every side scores what it took.")
            yield say(
                "If it is set, the bidder's side scores nothing, and each other side adds the bid to what it took."
            )
            if rules.auction.bids[-1] > rules.all_points:
                yield say("Above {points}, the winning side scores just the bid.", points=rules.all_points)
            if names := [trump_name(contract.name) for contract in rules.contracts if contract.aim != "bid"]:
                yield say("In {contracts}, the winning side scores just the bid.", contracts=words.any_of(names))


def _goal(part: parts.TrickGoal, narrator: Narrator) -> Iterator[str]:
    say = narrator.words.say
    yield say("After a hand, the highest score of {points} or more wins the match.", points=narrator.score(part.target))
    if part.bidder_first:
        yield say("A bidder who gets there by making the bid wins first.")
    if part.bust:
        yield say("A score of -{points} or less is bust: the match ends, and the highest score wins.", points=part.bust)
