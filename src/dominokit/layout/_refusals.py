"""Saying why a layout move is illegal."""

from collections.abc import Sequence

from dominokit.core._bits import bit_of, tiles_of
from dominokit.core._errors import IllegalMove
from dominokit.core._moves import DRAW, Claim, Draw, LayoutMove, Pass, Play, Waive
from dominokit.core._refusals import Cause, hand_over, not_a_move, openly, refused
from dominokit.core._tiles import Tile
from dominokit.core.text._wording import listed, phrase, phrase_count, seat_name
from dominokit.layout._claims import CLAIMING
from dominokit.layout._position import DRAWING_FOR_OPENER, IN_CHAIN, REPLACING, LayoutPosition
from dominokit.layout._rules import LayoutRules
from dominokit.layout._table import Arm
from dominokit.layout._trains import as_trains
from dominokit.layout._turn import Turns


def refusal(
    rules: LayoutRules, turns: Turns, position: LayoutPosition, move: object, legal: Sequence[LayoutMove]
) -> IllegalMove:
    """Build the error for a move that is not among the legal ones."""
    if not legal:
        return hand_over(move)
    if type(move) not in (Play, Draw, Pass, Claim, Waive):
        return not_a_move(move, legal)
    if position.phase.name == CLAIMING:
        return _claim_refusal(position, move)
    if position.phase is REPLACING:
        return openly(phrase("a replacement must be drawn for the last tile; you must draw"), move, "must_draw")
    cause = _why_not_lay(rules, turns, position, move) if isinstance(move, Play) else _why_not(position, move)
    return refused(move, cause[0], cause[1], legal, **cause[2])


def _claim_refusal(position: LayoutPosition, move: object) -> IllegalMove:
    counts = [call.points for call in position.phase.calls if isinstance(call, Claim)]
    highest = counts[-1]
    claims = (
        phrase("5 to {highest} in fives", highest=highest)
        if counts == list(range(5, highest + 1, 5))
        else listed(counts)
    )
    if isinstance(move, Claim):
        why = phrase("{points} cannot be claimed; claim {claims}, or waive", points=move.points, claims=claims)
        return openly(why, move, "bad_claim", points=move.points, highest=highest)
    why = phrase("the last tile must be claimed for first; claim {claims}, or waive", claims=claims)
    return openly(why, move, "must_claim", highest=highest)


def _why_not(position: LayoutPosition, move: object) -> Cause:
    calls = position.phase.calls
    if isinstance(move, Claim | Waive):
        return "nothing_to_claim", phrase("there is nothing to claim now"), {}
    if position.playable and (not calls or isinstance(move, Pass)):
        return "must_play", phrase("you can lay a tile, so you cannot {move}", move=move), {}
    if DRAW in calls:
        return "must_draw", phrase("you cannot pass while you may draw"), {}
    if position.phase is IN_CHAIN or not position.played:
        return (
            "cannot_draw",
            phrase("there is no drawing in a chain")
            if position.played
            else phrase("there is no drawing before the first tile"),
            {},
        )
    if position.turn_draws:
        why = phrase_count("you have had your one draw", "you have had your {n} draws", position.turn_draws)
        return "cannot_draw", why, {}
    return (
        "cannot_draw",
        phrase("you may not draw in this turn") if position.drawable else phrase("there is nothing to draw"),
        {},
    )


def _why_not_lay(rules: LayoutRules, turns: Turns, position: LayoutPosition, move: Play) -> Cause:
    table, tile, bit = position.table, move.tile, bit_of(move.tile)
    if not position.held(position.seat) & bit:
        return "not_in_hand", phrase("you do not hold {tile}", tile=tile), {"tile": tile}
    if move.showing is not None and not (position.played and turns.builder.either_way & bit):
        return _one_way_round(move)
    if not position.played:
        return _why_not_open(rules, turns, position, move)
    if move.end is None:
        arms = [arm for arm in table.arms if turns.builder.fitting[arm.pip] & bit]
        if not arms:
            pips = sorted({arm.pip for arm in table.arms})
            why = phrase("{tile} matches no end: they show {pips}", tile=tile, pips=listed(pips, "and"))
            return "does_not_match", why, {"tile": tile, "showing": pips}
        if position.playable & bit:
            return "needs_end", phrase("{tile} needs an end to go on", tile=tile), {"tile": tile}
        return _why_not_there(rules, turns, position, move, arms[0])
    if not 0 <= move.end < len(table.arms):
        why = phrase("there is no end {end}: the ends are 0 to {last}", end=move.end, last=len(table.arms) - 1)
        return "no_such_end", why, {"end": move.end, "ends": range(len(table.arms))}
    return _why_not_there(rules, turns, position, move, table.arms[move.end])


def _one_way_round(move: Play) -> Cause:
    return (
        "no_way_round",
        phrase("{tile} can lie only one way round, so it takes no 'showing'", tile=move.tile),
        {"tile": move.tile},
    )


def _why_not_open(rules: LayoutRules, turns: Turns, position: LayoutPosition, move: Play) -> Cause:
    if move.end is not None:
        return (
            "no_such_end",
            phrase("the table is empty, so the opening tile takes no end"),
            {"end": move.end, "ends": ()},
        )
    if position.phase is DRAWING_FOR_OPENER:
        openers = tiles_of(turns.layable(position))
        return (
            "must_open",
            phrase("the hand opens with {tiles}, which is still to be drawn", tiles=listed(openers)),
            {"tiles": openers},
        )
    openers = tiles_of(position.playable if turns.opener_is_prescribed(position) else turns.layable(position))
    why = phrase("the hand opens with {tiles}", tiles=rules.opening.opener_in_words(openers) or listed(openers))
    return "must_open", why, {"tiles": openers}


def _why_not_there(rules: LayoutRules, turns: Turns, position: LayoutPosition, move: Play, arm: Arm) -> Cause:
    table, tile = position.table, move.tile
    if table.owed and arm not in table.open:
        pip, owed = table.open[0].pip, table.owed_ends()
        return (
            "must_cover",
            phrase("{tile} must be covered first, at end {ends}", tile=Tile(pip, pip), ends=listed(owed)),
            {"pip": pip, "ends": owed},
        )
    if arm not in table.open:
        if as_trains(table).turn.confined >> position.seat & 1:
            return "first_turn", phrase("in your first turn you may lay only on your own train"), {"end": arm.id}
        return (
            "train_closed",
            phrase("{name}'s train is not marked, so only that seat may lay on it", name=seat_name(arm.id, None)),
            {"end": arm.id},
        )
    if arm.tiles & bit_of(tile):
        return _one_way_round(move)
    if arm.takes & bit_of(tile):
        why = phrase(
            "{tile} may lie either way round, so say whether it shows {high} or {low}",
            tile=tile,
            high=tile.high,
            low=tile.low,
        )
        return "needs_showing", why, {"tile": tile}
    if turns.builder.fitting[arm.pip] & bit_of(tile):
        (key,) = tiles_of(turns.builder.keys[arm.pip])
        why = phrase(
            "end {end} shows {pip}, which is locked until {key} is on the table", end=arm.id, pip=arm.pip, key=key
        )
        return "end_locked", why, {"tile": tile, "end": arm.id, "key": key}
    why = phrase("{tile} does not match end {end}, which shows {pip}", tile=tile, end=arm.id, pip=arm.pip)
    if takes := rules.matching.fit_in_words(arm.pip, rules.max_pip):
        why = phrase("{why} and takes {takes}", why=why, takes=takes)
    return "does_not_match", why, {"tile": tile, "end": arm.id, "showing": [arm.pip]}
