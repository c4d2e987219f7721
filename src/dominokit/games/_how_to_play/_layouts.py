"""The rules of a layout game, part by part."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from dominokit import layout as parts
from dominokit.core._tiles import Tile
from dominokit.core.text._language import Words
from dominokit.games import _amazonense, _french, _gaple, _kozel, _telefon
from dominokit.games._how_to_play._sentences import dealt, sentences_for

_KNOWN: Final = {
    *(parts.HighestDouble, parts.LowestDouble, parts.FromOneOne, parts.AnyDouble, parts.AnyTile),
    *(parts.DescendingDouble, parts.DealtDouble, _gaple.BlockedDouble, _kozel.FisherLeads),
    *(parts.Alike, parts.DoubleUnlocks, parts.AddUp),
    *(parts.Line, parts.Spinners, parts.Cross, parts.Feet, parts.Trains),
    *(parts.NoDrawing, parts.UntilPlayable, parts.DrawOne, parts.DrawAtWill),
    *(parts.NoPoints, parts.Fives, parts.FivesAndThreesCount, parts.MatchingEnds, parts.PassBonus),
    *(parts.Award, parts.BonusAward, parts.FixedBonus, parts.Stake, parts.NoAward, parts.Penalties),
    *(_amazonense.FivesAndPasses, _amazonense.AwardOrDouble, _telefon.AwardBelowLimit),
    *(_gaple.DeadBlank, _kozel.LosersPay, _french.DoublesCostTwice),
    *(parts.Target, parts.SixLove, parts.Limit, parts.Rounds, _telefon.TargetOnGoingOut),
}


def layout_rules(rules: parts.LayoutRules, tiles: Sequence[Tile], seating: str, words: Words) -> list[Iterable[str]]:
    """Give the paragraphs: the deal, a turn, the points in play, the end of a hand, and the end of the match."""
    matching = sentences_for(rules.matching, _KNOWN, lambda part, _: _matching(part, rules.max_pip, words), words)
    drawing = rules.drawing if len(tiles) > rules.players * rules.hand_size else parts.NoDrawing()
    goal = sentences_for(rules.goal, _KNOWN, lambda part, _: _goal(part, rules.settlement.low_wins, words), words)
    return [
        [seating, *_deal(rules, words), *sentences_for(rules.opening, _KNOWN, _opening, words)],
        [
            *matching,
            *sentences_for(rules.shape, _KNOWN, _shape, words),
            *sentences_for(drawing, _KNOWN, _drawing, words),
        ],
        sentences_for(rules.scoring, _KNOWN, _scoring, words),
        [*_ending(rules, words), *sentences_for(rules.settlement, _KNOWN, _settlement, words)],
        goal,
    ]


def _deal(rules: parts.LayoutRules, words: Words) -> Iterator[str]:
    yield from dealt(rules.hand_size, rules.max_pip, rules.left_out, words)
    if rules.redeal_doubles:
        yield words.say("The tiles are dealt again if anybody has {n} doubles or more.", n=rules.redeal_doubles)


def _opening(part: parts.Opening, words: Words) -> Iterator[str]:
    say = words.say
    match part:
        case _gaple.BlockedDouble():
            yield say("The first hand opens with 0-0. After that whoever went out opens with any tile.")
            yield say("After a block, the double of the number that was left at the ends must open.")
        case parts.AnyDouble():
            yield say("The first hand opens with {tile}.", tile=part.first)
            yield say("After that the last winner opens with any double, or with none passes the duty on.")
            if part.after_block == "first":
                yield say("After a block, {tile} opens again.", tile=part.first)
            else:
                yield say("After a hand that nobody won, {tile} opens again.", tile=part.first)
        case parts.DescendingDouble():
            yield say("A double is set out before the deal: the highest in the first hand, then one lower each hand.")
            yield from _who_leads(part.next_leader, words)
        case parts.DealtDouble():
            yield say("The highest double of the set opens the first hand, and one lower opens each hand after it.")
            yield say("If nobody holds it, the players draw in turn until it comes up.")
        case parts.AnyTile():
            yield say("Any tile may open.")
            yield from _who_leads(part.next_leader, words)
        case parts.HighestDouble() | parts.LowestDouble() | parts.FromOneOne():
            yield from _ranked_opening(part, words)


def _ranked_opening(part: parts.HighestDouble | parts.LowestDouble | parts.FromOneOne, words: Words) -> Iterator[str]:
    say = words.say
    if isinstance(part, parts.FromOneOne):
        first = ", ".join(map(str, filter(None, [part.first, Tile(1, 1), Tile(2, 2)])))
        opener = say("the first dealt of {tiles} and so on, then 0-0, then the heaviest tile", tiles=first)
    elif isinstance(part, parts.LowestDouble):
        opener = say("the lowest double, or the lightest tile if no double was dealt")
    elif part.redeal:
        opener = say("the highest double, and a deal with no double is shuffled again")
    else:
        opener = say("the highest double, or the heaviest tile if no double was dealt")
    if part.next_leader is None:
        yield say("Every hand opens with {opener}.", opener=opener)
        return
    yield say("The first hand opens with {opener}.", opener=opener)
    if isinstance(part, _kozel.FisherLeads):
        yield say("Later hands open with any tile, from whoever went out.")
        yield say("After a block the fisher opens: the last to have laid a tile that is not a double.")
        return
    yield say("Later hands open with any tile.")
    yield from _later_leaders(part.next_leader, words)
    if part.next_leader != "rotate":
        yield say("After a hand that nobody won, the first hand's rule applies again.")


def _who_leads(next_leader: str, words: Words) -> Iterator[str]:
    yield words.say("The first leader is chosen by lot.")
    yield from _later_leaders(next_leader, words)


def _later_leaders(next_leader: str, words: Words) -> Iterator[str]:
    if next_leader == "rotate":
        yield words.say("The lead moves one seat on with each hand.")
    elif next_leader == "winner":
        yield words.say("The winner of a hand leads the next.")
    else:
        yield words.say("The winner of a hand leads the next, or may leave that to a partner.")


def _matching(part: parts.Matching, max_pip: int, words: Words) -> Iterator[str]:
    if isinstance(part, parts.AddUp):
        yield words.say("In turn, lay a tile so that the touching halves add up to {sum}.", sum=max_pip + 1)
        yield words.say(
            "The matadors, 0-0 and the tiles whose pips make {sum}, go on any end and either way round.",
            sum=max_pip + 1,
        )
        yield words.say("Only a matador goes on a blank, so that end is marked M.")
        return
    yield words.say("In turn, lay a tile against an open end that shows one of its numbers.")
    if isinstance(part, parts.DoubleUnlocks):
        yield words.say(
            "Each number is locked until its double is on the table: until then its ends take only that double."
        )


def _shape(part: parts.Shape, words: Words) -> Iterator[str]:
    say = words.say
    match part:
        case parts.Line():
            yield say("The line has two ends.")
        case parts.Spinners():
            if part.every:
                yield say("Every double is a spinner.")
            elif part.first_covered:
                yield say("The first double to be covered on both sides is the spinner.")
            else:
                yield say("The first double laid is the spinner.")
            yield say("Once both its long sides are covered, its two tips open as new ends.")
        case parts.Cross() | parts.Feet():
            yield say("The opening double makes {n} ends, which must all be covered first.", n=part.arms)
            if isinstance(part, parts.Cross):
                yield say("Later doubles do not branch.")
                return
            yield say("Each later double makes a foot of three toes, which must all be covered first.")
            if part.release:
                yield say("A foot stops holding up play once every tile with its number is on the table.")
        case parts.Trains():
            yield from _trains(part, words)


def _trains(part: parts.Trains, words: Words) -> Iterator[str]:
    say = words.say
    yield say("Each player has a train, and the Mexican train is open to all.")
    yield say("Passing opens your train to all, until you lay a tile on it.")
    if part.first_turn == "own_train":
        yield say("Your first turn must be on your own train.")
    elif part.first_turn == "chain":
        yield say("In your first turn you lay as long a chain as you like, on your own train.")
    if part.doubles == "cover":
        yield say("A double earns another move, and must be covered before anything else is laid.")
    else:
        yield say("A double earns another move on any train open to you. After your turn it must be covered first.")


def _drawing(part: parts.Drawing, words: Words) -> Iterator[str]:
    say = words.say
    if not isinstance(part, parts.UntilPlayable | parts.DrawOne | parts.DrawAtWill):
        yield say("You must lay a tile if you can, and otherwise pass. There is no drawing.")
        return
    if isinstance(part, parts.DrawOne):
        yield say("You must lay a tile if you can. Otherwise draw one, and lay it or else pass.")
    elif isinstance(part, parts.DrawAtWill):
        yield say("You may draw even when you could lay. You pass only when you can do neither.")
    else:
        yield say("You must lay a tile if you can. Otherwise draw until you can, and pass if nothing is left to draw.")
    if part.reserve:
        yield words.count(
            "The last tile of the boneyard is never drawn.",
            "The last {n} tiles of the boneyard are never drawn.",
            part.reserve,
        )


def _scoring(part: parts.Scoring, words: Words) -> Iterator[str]:
    say = words.say
    if isinstance(part, parts.Fives | parts.FivesAndThreesCount):
        yield say("After each tile the open ends are added up, and a double at an end counts both halves.")
    match part:
        case parts.Fives():
            yield from _fives(part, words)
        case parts.FivesAndThreesCount():
            yield say(
                "A total that divides by five scores 1 for each five, and one that divides by three 1 for each three."
            )
            yield say("So 15 scores 8. Going out adds 1.")
        case parts.MatchingEnds():
            yield say("Making the ends show the same number is a double header, and scores 2.")
            if part.triple_header == "either":
                yield say("If a double lies at an end it is a triple header, and scores 3. An opening double scores 2.")
            else:
                yield say("Doing it by laying a double is a triple header, and scores 3. An opening double scores 2.")
        case parts.PassBonus():
            yield say(
                "If the next player passes on the opening tile, "
                "the opener scores {unit} for a double and otherwise {twice}.",
                unit=part.unit,
                twice=2 * part.unit,
            )
            yield say("Laying again after everybody else has passed scores {points}.", points=part.unit)


def _fives(part: parts.Fives, words: Words) -> Iterator[str]:
    say = words.say
    if part.divisor == 1:
        yield say("A total that is a multiple of five scores that many points.")
    else:
        yield say("A total that is a multiple of five scores 1 for each five.")
    if part.claims:
        yield say("You must claim the points. If you miss them, an opponent may call Muggins and take them.")
    if part.first_score:
        yield say("While your score is 0, a play must be worth {points} or more to score.", points=part.first_score)
    if isinstance(part, _amazonense.FivesAndPasses):
        yield say("The first pass after a tile gives {points} to the side that laid it.", points=_amazonense.PASS_BONUS)
        yield say(
            "Laying again after everybody else has passed is a galo, and scores {points} more.", points=_amazonense.GALO
        )


def _ending(rules: parts.LayoutRules, words: Words) -> Iterator[str]:
    say = words.say
    if rules.partners_play_on:
        yield say("A hand ends when both partners of a side are out, or in a block when nobody can play.")
    else:
        yield say("A hand is won by going out with your last tile, or ends in a block when nobody can play.")
    if type(rules.settlement) in (parts.NoAward, parts.Penalties):
        return  # Who wins a block changes no score.
    if rules.block_winner == "blocker":
        yield say("A block is won by whoever laid the last tile or by the next player, whichever holds fewer pips.")
    elif rules.block_winner == "lowest_hand" and rules.partners:
        yield say("A block is won by the side of the player whose tiles count least.")
    else:
        yield say("A block is won by the side whose tiles count least.")
    match rules.block_tie:
        case "nobody":
            yield say("If that is level, nobody wins.")
        case "lightest_tile":
            yield say("If that is level, the lightest single tile wins.")
        case "leader":
            yield say("If that is level, the side that opened wins.")
        case "blocker":
            yield say("If that is level, the side that laid the last tile wins.")
        case "against_blocker":
            yield say("If that is level, the side that laid the last tile loses.")


def _settlement(part: parts.Settlement, words: Words) -> Iterator[str]:
    say = words.say
    match part:
        case parts.Award():
            yield from _award(part, words)
        case parts.FixedBonus():
            yield say("Winning a hand scores {points}.", points=part.bonus)
        case parts.Stake():
            yield from _stake(part, words)
        case parts.NoAward():
            yield say("The tiles that are left score nothing.")
        case _kozel.LosersPay():
            yield from _losers_pay(part, words)
        case _gaple.DeadBlank():
            yield say("Everybody adds the pips left in their own hand to their score.")
            yield say("The 0-0 costs {points} if no other blank is left in any hand.", points=part.charge)
        case parts.Penalties():
            yield say("Everybody adds the pips left in their own hand to their score.")
            if isinstance(part, _french.DoublesCostTwice):
                yield say("They count twice if you hold a double, and twice again if the winner went out with one.")
            elif part.double_blank:
                yield say("The 0-0 costs {points}.", points=part.double_blank)


def _award(part: parts.Award, words: Words) -> Iterator[str]:
    say = words.say
    if part.pips == "difference":
        yield say("The winner scores the pips left in the opponents' hands, less its own.")
    elif part.pips == "opponents":
        yield say("The winner scores the pips left in the opponents' hands.")
    else:
        yield say("The winner scores the pips left in all the hands.")
    if part.round_to > 1 and part.rounding == "nearest":
        yield say("That is rounded to the nearest {step}.", step=part.round_to)
    elif part.round_to > 1 and part.rounding == "up":
        yield say("That is rounded up to a multiple of {step}.", step=part.round_to)
    elif part.round_to > 1:
        yield say("That is rounded down to a multiple of {step}.", step=part.round_to)
    if part.divisor > 1:
        yield say("It is then divided by {divisor}.", divisor=part.divisor)
    match part:
        case _telefon.AwardBelowLimit():
            yield say("A side that has {points} or more gets none of it.", points=part.limit)
        case _amazonense.AwardOrDouble():
            yield say("Going out with a double scores {points} instead.", points=_amazonense.OUT_ON_A_DOUBLE)
        case parts.BonusAward():
            if part.capicua:
                yield say(
                    "A capicúa, going out with the tile that fits two different ends, adds {points}.",
                    points=part.capicua,
                )
            if part.chuchazo:
                yield say("A chuchazo, going out with the 0-0, adds {points}.", points=part.chuchazo)
            if part.premios:
                yield say("The winners of the first four hands add premios of 100, 75, 50 and 25.")


def _stake(part: parts.Stake, words: Words) -> Iterator[str]:
    say = words.say
    yield say("Winning a hand scores {points}.", points=1)
    if part.by_finish:
        yield say(
            "Going out with a double scores 2, with the tile that fits two different ends 3, "
            "and with a double that fits both ends 4."
        )
    if part.key_tile:
        yield say("Going out on two different ends with the last tile of both numbers, the key tile, adds 1.")
    if part.carry:
        yield say("After a hand that nobody won, the next win is worth 1 more.")


def _losers_pay(part: _kozel.LosersPay, words: Words) -> Iterator[str]:
    say, least = words.say, _kozel.LEAST_FIGURE
    yield say("Each losing side adds the pips that it has left to its score.")
    yield say("A hand of the 0-0 alone counts {points}.", points=_kozel.LONE_BLANK)
    yield say("In a level block, called eggs, all the pips go into a pot, which the next losers add as well.")
    if part.small_loss == "dropped":
        yield say("While a side is on 0, a loss of less than {points} is dropped.", points=least)
    else:
        yield say("A loss of less than {points} stays pending, and is added to that side's next loss.", points=least)


def _goal(part: parts.Goal, low_wins: bool, words: Words) -> Iterator[str]:
    say = words.say
    match part:
        case _telefon.TargetOnGoingOut():
            yield say(
                "When somebody goes out, the highest score of {points} or more wins the match.", points=part.points
            )
            yield say("A block never ends it.")
        case parts.Target():
            yield from _target(part, words)
        case parts.Limit():
            yield say("The match ends after a hand that leaves any score at {points} or more.", points=part.points)
        case parts.Rounds():
            yield words.count("The match lasts {n} hand.", "The match lasts {n} hands.", part.hands)
    if not isinstance(part, parts.Target):
        yield say("The lowest score wins.") if low_wins else say("The highest score wins.")


def _target(part: parts.Target, words: Words) -> Iterator[str]:
    say = words.say
    if part.exact:
        yield say(
            "The first to exactly {points} wins the match. Points that would pass it are not added.", points=part.points
        )
    elif part.finish == "at_once":
        yield say("The first to {points} wins the match.", points=part.points)
    else:
        yield say("After a hand, the highest score of {points} or more wins the match.", points=part.points)
    if isinstance(part, parts.SixLove):
        yield say("If a win leaves every side with points, all the scores go back to 0.")
    elif part.love:
        yield say("If a side on 0 scores while another has points, all the scores go back to 0.")
