"""The one sentence for each event, and the reasons that a player is given with it.

`str(event)` is the sentence in English with nothing known of the game, so that much must stay as it is.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from dominokit.core._events import (
    AuctionWon,
    BidMade,
    BidSettled,
    BuiltInEvent,
    Claimed,
    CoverRequired,
    EndsOpened,
    Event,
    HandEnded,
    HandStarted,
    MatchEnded,
    Passed,
    Resigned,
    Scored,
    ScoresReset,
    TileDiscarded,
    TileDrawn,
    TilePlayed,
    TilesDealt,
    TilesRemoved,
    TileTurned,
    TrainMarked,
    TrainUnmarked,
    TrickWon,
    TrumpNamed,
    Waived,
    sentence,
)
from dominokit.core._results import HandResult
from dominokit.core._tiles import Tile
from dominokit.core.text._language import Words
from dominokit.core.text._narrator import Narrator, labelled
from dominokit.core.text._wording import escaped, message, trump_name

_REASONS: Final = {
    "steal": message("{scored} by calling Muggins"),
    "award": message("{scored} for the hand"),
    "penalty": message("{scored} for the tiles left"),
    "bid_made": message("{scored} for making the bid"),
    "bid_set": message("{scored} for setting the bid"),
    "bid_lost": message("{scored} for failing to make the bid"),
    "tricks": message("{scored} for tricks taken"),
    "capicua": message("{scored} for a capicúa"),
    "chuchazo": message("{scored} for a chuchazo"),
    "premio": message("{scored} as this hand's premio"),
    "pass_bonus": message("{scored} for forcing a pass"),
    "key_tile": message("{scored} for the key tile"),
    "carry": message("{scored} for the carried stake"),
    "galo": message("{scored} for a galo, laying again after everybody passed"),
    "out_on_double": message("{scored} for going out with a double"),
}
_IN_PLAY: Final = ("play", "claim", "steal")
_CAUSES: Final = {
    "double_header": message("double header"),
    "triple_header": message("triple header"),
    "going_out": message("with 1 for going out"),
    "out_on_double": message("going out with a double"),
    "both_ends": message("going out on both ends"),
    "double_on_both_ends": message("going out with a double on both ends"),
    "dead_blank": message("with a dead 0-0"),
    "doubled_by_own": message("doubled for holding a double"),
    "doubled_by_winner": message("doubled as the winner went out with a double"),
    "doubled_twice": message("doubled for holding a double, and again as the winner went out with one"),
}
_CARRIED: Final = "carried_over"  # The sum itself says so.
_MOST_TERMS: Final = 10


def explained(event: Event, narrator: Narrator) -> str:
    """Say what happened and why, to a player."""
    words = narrator.words
    if isinstance(event, Scored) and event.reason == "penalty":  # It counts against the side, in any game.
        narrator = attrs.evolve(narrator, low_wins=True)
    match event:
        case Scored(points=points, reason="penalty", terms=terms, cause=None) if terms == (points,):
            pass  # The sum would only repeat the sentence.
        case HandEnded(HandResult(ending="resigned")):
            return words.say("The hand is given up")
        case HandEnded(result) if len(result.points) == 1:
            return _solitaire_outcome(result.winners, result.points[0], narrator)
        case MatchEnded(winners, (_,)):
            return words.say("The game is won") if winners else words.say("The game is lost")
        case Scored(terms=terms, cause=cause) if terms or cause:
            causes = (
                [words.look_up(_CAUSES.get(cause) or _spelt_out(cause))]
                if cause and not (terms and cause == _CARRIED)
                else []
            )
            why = ", ".join([_sum(event, words), *causes] if terms else causes)
            return f"{sentence(event, narrator)} ({why})"
        case MatchEnded(winners, scores):
            return _with_final_score(match_won(event, words), _side_scores(scores, narrator), words)
    return sentence(event, narrator)


def match_won(event: MatchEnded, words: Words) -> str:
    """Say who has won the match, and why if that is not plain."""
    won = _wins_match(event.winners, words)
    if event.cause != "bust":
        return won
    bust = [seat for seat, score in enumerate(event.scores) if score == min(event.scores)]
    why = words.by_side(bust, "as {name} has gone bust", "as {name} have gone bust", "as you have gone bust")
    return f"{won}, {why}"


@sentence.register
def _built_in_sentence(event: BuiltInEvent, narrator: Narrator) -> str:
    words = narrator.words
    match event:
        case HandStarted(number, ()):
            return words.say("Hand {number} begins", number=number)
        case HandStarted(number, table):
            return words.say("Hand {number} begins with {tiles} on the table", number=number, tiles=words.all_of(table))
        case TilesDealt(seat, count, tiles):
            dealt = narrator.tiles(count) if tiles is None else " ".join(map(str, tiles))
            return words.by(seat, "{name} is dealt {tiles}", "You are dealt {tiles}", tiles=dealt)
        case TilePlayed(seat, tile, end, showing):
            play = narrator.showing(narrator.placed(tile, end, seat), showing)
            return words.by(seat, "{name} plays {play}", "You play {play}", play=play)
        case TileDrawn(seat, tile) if narrator.has_widow:
            return words.by(seat, "{name} takes the widow", "You take the widow") + (f", {tile}" if tile else "")
        case TileDrawn(seat, tile):
            return words.by(seat, "{name} draws {tile}", "You draw {tile}", tile=tile or words.say("a tile"))
        case TileDiscarded(seat, tile):
            return words.by(seat, "{name} discards {tile}", "You discard {tile}", tile=tile or words.say("a tile"))
        case Passed(seat, chosen=True) if narrator.chosen_pass == "ends_turn":
            return words.by(seat, "{name} ends the turn", "You end your turn")
        case Passed(seat, chosen=True) if narrator.chosen_pass == "leaves_opening":
            return words.by(seat, "{name} leaves the opening to a partner", "You leave the opening to your partner")
        case Passed(seat):
            return words.by(seat, "{name} passes", "You pass")
        case EndsOpened() | CoverRequired() | TrainMarked() | TrainUnmarked():
            return _of_the_ends(event, narrator)
        case Claimed(seat, points, correct):
            claims = words.by(seat, "{name} claims {points}", "You claim {points}", points=points)
            return claims if correct else words.say("{claims}, which is wrong", claims=claims)
        case Waived(seat):
            return words.by(seat, "{name} claims nothing", "You claim nothing")
        case BidMade() | AuctionWon() | TrumpNamed() | TrickWon() | BidSettled():
            return _of_tricks(event, narrator)
        case TileTurned(seat, tile):
            return words.by(seat, "{name} turns up {tile}", "You turn up {tile}", tile=tile)
        case TilesRemoved(seat, tiles):
            return words.by(seat, "{name} takes away {tiles}", "You take away {tiles}", tiles=words.all_of(tiles))
        case Scored():
            return _of_points(event, narrator)
        case ScoresReset():
            return words.say("The scores go back to 0")
        case HandEnded(result):
            return _of_the_hand(result, narrator)
        case Resigned(seat):
            return words.by(seat, "{name} resigns", "You resign")
        case MatchEnded(winners, scores):
            named = [f"{words.seat(seat)} {score}" if event.names else str(score) for seat, score in enumerate(scores)]
            return _with_final_score(_wins_match(winners, words), named, words)
    raise NotImplementedError(type(event).__name__)


def _of_the_ends(event: EndsOpened | CoverRequired | TrainMarked | TrainUnmarked, narrator: Narrator) -> str:
    words, by_id = narrator.words, narrator.end_ids and not narrator.owned_trains
    match event:
        case EndsOpened(ends, pip) if by_id:
            return words.say("Ends {ends} open, showing {pip}", ends=words.all_of(ends), pip=pip)
        case EndsOpened(ends, pip):
            return words.count(
                "The {tile} opens {n} more end", "The {tile} opens {n} more ends", len(ends), tile=Tile(pip, pip)
            )
        case CoverRequired(ends, pip) if by_id:
            return words.count(
                "End {ends}, showing {pip}, must be covered first",
                "Ends {ends}, showing {pip}, must be covered first",
                len(ends),
                ends=words.all_of(ends),
                pip=pip,
            )
        case CoverRequired(ends, pip):
            double = narrator.placed(Tile(pip, pip), ends[0])
            if len(ends) == 1:
                return words.say("The {tile} must be covered", tile=double)
            return words.say("The {tile} must be covered by {tiles}", tile=double, tiles=narrator.tiles(len(ends)))
        case TrainMarked(seat) if by_id:
            return words.by(seat, "{name}'s train is marked", "Your train is marked")
        case TrainMarked(seat):
            return words.by(seat, "{name}'s train is open to all", "Your train is open to all")
        case TrainUnmarked(seat) if by_id:
            return words.by(seat, "The mark comes off {name}'s train", "The mark comes off your train")
        case TrainUnmarked(seat):
            return words.by(
                seat, "{name}'s train is closed to the others again", "Your train is closed to the others again"
            )


def _of_tricks(event: BidMade | AuctionWon | TrumpNamed | TrickWon | BidSettled, narrator: Narrator) -> str:
    words, seat = narrator.words, event.seat
    match event:
        case BidMade(_, points, None):
            return words.by(seat, "{name} bids {bid}", "You bid {bid}", bid=narrator.bid(points))
        case BidMade(_, points, call):
            return words.by(
                seat,
                "{name} calls a {call}, which stands as {bid}",
                "You call a {call}, which stands as {bid}",
                call=call,
                bid=narrator.bid(points),
            )
        case AuctionWon(_, points):
            return words.by(
                seat, "{name} wins the auction at {bid}", "You win the auction at {bid}", bid=narrator.bid(points)
            )
        case TrumpNamed(_, suit) if isinstance(suit, int) or suit == "doubles":
            return words.by(seat, "{name} names {suit} as trumps", "You name {suit} as trumps", suit=trump_name(suit))
        case TrumpNamed(_, suit):
            return words.by(seat, "{name} calls {contract}", "You call {contract}", contract=trump_name(suit))
        case TrickWon() if narrator.counts_tricks:
            return words.by(seat, "{name} takes the trick", "You take the trick")
        case TrickWon(_, points):
            return words.by(
                seat, "{name} takes the trick, worth {points}", "You take the trick, worth {points}", points=points
            )
        case BidSettled(_, points, taken, made):
            facts = {"bid": narrator.bid(points), "taken": narrator.taken(taken)}
            if made:
                return words.by(
                    seat,
                    "{name} makes the bid of {bid}, taking {taken}",
                    "You make the bid of {bid}, taking {taken}",
                    **facts,
                )
            return words.by(
                seat,
                "{name} is set on the bid of {bid}, taking {taken}",
                "You are set on the bid of {bid}, taking {taken}",
                **facts,
            )


def points_made(side: Sequence[int], points: int, narrator: Narrator) -> str:
    """Say that a side scores, loses or is charged some points."""
    words, figure = narrator.words, narrator.score(abs(points))
    if points < 0:
        return words.by_side(side, "{name} loses {points}", "{name} lose {points}", "You lose {points}", points=figure)
    if narrator.low_wins:
        return words.by_side(
            side,
            "{name} adds a penalty of {points}",
            "{name} add a penalty of {points}",
            "You add a penalty of {points}",
            points=figure,
        )
    return words.by_side(side, "{name} scores {points}", "{name} score {points}", "You score {points}", points=figure)


def _of_points(event: Scored, narrator: Narrator) -> str:
    scored = points_made(event.side, event.points, narrator)
    if event.reason in ("play", "claim") or (event.reason == "penalty" and narrator.low_wins):
        return scored
    if event.reason in _REASONS:
        return narrator.words.say(_REASONS[event.reason], scored=scored)
    return f"{scored} ({narrator.words.look_up(_spelt_out(event.reason))})"


def _spelt_out(reason: str) -> str:
    return escaped(reason).replace("_", " ")


def _sum(event: Scored, words: Words) -> str:
    """Show the working: "the ends make 6 + 4: 10"."""
    first, *rest = event.terms
    total = sum(event.terms)
    working = " ".join([str(first), *[f"{'-' if term < 0 else '+'} {abs(term)}" for term in rest]])
    figures = f"{working}: {total}" if 0 < len(rest) < _MOST_TERMS else total
    if event.reason in _IN_PLAY:
        said = words.say("the ends make {sum}", sum=figures)
    elif event.cause == _CARRIED:
        said = words.say("the tiles left and what was carried over make {sum}", sum=figures)
    elif event.reason == "bid_set":
        said = words.say("the bid and the points taken make {sum}", sum=figures)
    else:
        said = words.say("the tiles left make {sum}", sum=figures)
    if total == event.points or event.cause:
        return said
    return words.say("{sum}, which is worth {points}", sum=said, points=event.points)


def _of_the_hand(result: HandResult, narrator: Narrator) -> str:
    words, winners = narrator.words, result.winners
    if result.ending == "passed_out":
        return words.say("Everybody passed, so the hand is thrown in")
    least = min(result.points, default=0)
    if narrator.low_wins and result.ending == "blocked" and any(result.points[seat] > least for seat in winners):
        # The fewest pips need not be the smallest penalty.
        return words.by_side(
            [seat for seat, points in enumerate(result.points) if points == least],
            "The hand is blocked, and {name} adds the least, {points}",
            "The hand is blocked, and {name} add the least, {points}",
            "The hand is blocked, and you add the least, {points}",
            points=least,
        )
    won = words.by_side(winners, "{name} wins the hand", "{name} win the hand", "You win the hand")
    match result.ending:
        case "out":
            return words.say("{won} by going out", won=won)
        case "blocked":
            return words.say("{won} in a block", won=won)
        case "target":
            return words.say("{won} by reaching the target", won=won)
    return won


def _solitaire_outcome(winners: Sequence[int], left: int, narrator: Narrator) -> str:
    if winners:
        return narrator.words.say("Won, with {tiles} left", tiles=narrator.tiles(left))
    return narrator.words.say("Lost, with {tiles} left", tiles=narrator.tiles(left))


def _wins_match(winners: Sequence[int], words: Words) -> str:
    return words.by_side(winners, "{name} wins the match", "{name} win the match", "You win the match")


def _side_scores(scores: Sequence[int], narrator: Narrator) -> list[str]:
    """Label each side's total, with the reader's first."""
    words, sides = narrator.words, narrator.sides or [(seat,) for seat in range(len(scores))]
    return [
        labelled(words.seats(side), scores[side[0]]) for side in sorted(sides, key=lambda side: words.you not in side)
    ]


def _with_final_score(won: str, scores: Sequence[str], words: Words) -> str:
    return words.say("{won}; final score: {scores}", won=won, scores=", ".join(scores))
