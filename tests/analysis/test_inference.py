"""`possible_tiles` and `tile_odds`, against every deal that gives the same view."""

import contextlib
import random
from collections import Counter
from itertools import permutations

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    Block,
    Deal,
    Discard,
    DominoError,
    Draw,
    Match,
    Moon,
    Partnership,
    Play,
    Plunge,
    Splash,
    Texas42,
    Tile,
    Tracker,
    from_data,
    layout,
    make_game,
    parse_tiles,
    to_data,
)
from dominokit.analysis import possible_tiles, tile_odds
from dominokit.analysis._inference import carried_evidence
from dominokit.core._bits import tiles_of
from dominokit.core._game import engine_behind
from dominokit.core._seats import NOBODY
from support.example_games import Kozel, scratch
from support.games import NAMES, played_out, random_hand, shares, spread
from support.variants import DoublesFirst, variant

TINY = {"max_pip": 3, "hand_size": 3}
TABLES = {
    "block": {},
    "three": {"players": 3, "hand_size": 2, "opening": layout.HighestDouble()},
    "four": {"players": 4, "hand_size": 2, "opening": layout.AnyTile("winning_side"), "drawing": layout.NoDrawing()},
    "lowest": {"opening": layout.LowestDouble(), "drawing": layout.UntilPlayable(2)},
    "until": {"drawing": layout.UntilPlayable()},
    "at-will": {"drawing": layout.DrawAtWill(2)},
    "matador": {"matching": layout.AddUp(), "drawing": layout.DrawOne(2)},
    "feet": {"shape": layout.Feet(), "opening": layout.HighestDouble(redeal=True), "drawing": layout.DrawOne(2)},
    "chain": {"shape": layout.Trains("chain", "free"), "opening": layout.DealtDouble(), "drawing": layout.DrawOne()},
    "trains": {"shape": layout.Trains(), "opening": layout.DescendingDouble(), "drawing": layout.DrawOne(1)},
}


def holders(game, states):
    """Count, for each seat, the states in which it holds each tile."""
    hands = [game.locate(state).hands for state in states]
    return [Counter(tile for each in hands for tile in each[seat]) for seat in range(game.players)]


def check(view, agreeing, exact):
    held, odds = holders(view.game, agreeing), tile_odds(view)
    assert possible_tiles(view) == tuple(tuple(sorted(own)) for own in held) == tuple(map(tuple, odds))
    assert [sum(own.values()) for own in odds] == pytest.approx(view.hand_sizes, abs=0.02)
    for own, counts in zip(odds, held, strict=True):
        assert own == pytest.approx({t: n / len(agreeing) for t, n in counts.items()}, abs=1e-9 if exact else 0.05)


def follow_every_deal(game, seed, seat):
    deal, states = game.deal(seed), random_hand(game, seed)
    moves = [move for _, move in game.view(states[-1], seat).history]
    unseen = [tile for part in (*deal.hands, deal.boneyard) for tile in part if tile not in deal.hands[seat]]
    draws, agreeing = moves.count(Draw()), []
    for *others, undealt in shares(unseen, [len(deal.hands[0])] * (game.players - 1)):
        for top in permutations(undealt, draws):
            hands, boneyard = [*others[:seat], deal.hands[seat], *others[seat:]], {*undealt} - {*top}
            with contextlib.suppress(DominoError):
                agreeing.append(game.start(Deal(hands, [*top, *boneyard], deal.leader)))
    for count, state in enumerate(states):
        view = game.view(state, seat)
        agreeing = [other for other in agreeing if game.view(other, seat) == view]
        check(view, agreeing, exact=Draw() not in moves[:count])
        for move in moves[count : count + 1]:
            agreeing = [game.apply(other, move) for other in agreeing if move in game.legal_moves(other)]


@pytest.mark.once
@pytest.mark.parametrize("table", TABLES)
def test_a_layout_allows_just_the_tiles_of_the_deals_that_agree(table):
    game = variant(**TINY | TABLES[table])
    for seed in range(4 if game.players == 2 else 1):
        follow_every_deal(game, seed, seed % game.players)


def trick_deals(view):
    """Yield a state for each placing of the unseen tiles that gives this view."""
    game, seats = view.game, range(view.game.players)
    laid = [[move.tile for seat, move in view.history if seat == own and isinstance(move, Play)] for own in seats]
    unseen = sorted({*game.tiles} - {*view.hand, *(tile for tiles in laid for tile in tiles)})
    for *held, asleep in shares(unseen, [view.hand_sizes[seat] * (seat != view.seat) for seat in seats]):
        hands = [[*laid[seat], *(view.hand if seat == view.seat else held[seat])] for seat in seats]
        undealt = asleep
        if isinstance(game, Moon):  # Any of the bidder's eight tiles can have been the widow, so one stands for all.
            undealt = view.draws or asleep
            hands[view.bidder] = sorted({*hands[view.bidder], *asleep} - {*undealt})
        with contextlib.suppress(DominoError):
            state = game.start(Deal(hands, undealt, view.leader))
            for _, move in view.history:
                state = game.apply(state, Discard(asleep[0]) if isinstance(move, Discard) else move)
            if game.view(state, view.seat) == view:
                yield state


def hand_with(game, seed, wish):
    """Play a hand at random, making a wished-for move as soon as it is legal."""
    for number in range(seed * 1000, seed * 1000 + 1000):
        states = random_hand(game, number)
        for state in states if wish else ():
            for move in game.legal_moves(state):
                if str(move) == wish:
                    return played_out(game, game.apply(state, move), number)
        if not wish and len(states) > 15:
            return states
    raise AssertionError(wish)


@pytest.mark.parametrize(
    ("game", "wish"),
    [
        (Texas42(), ""),
        (Texas42(follow="suit_or_trump", no_trump="doubles_apart", first_bidder="rotate"), "trump none"),
        (Texas42(partners=True, scoring="marks", plunge=True), str(Plunge())),
        (Texas42(partners=True, scoring="marks", splash=True), str(Splash())),
        (Moon(), ""),
    ],
    ids=["42", "no-trump", "plunge", "splash", "moon"],
)
def test_late_tricks_allow_just_the_tiles_of_the_deals_that_agree(game, wish):
    for seed in range(3):
        for state in hand_with(game, seed, wish)[-10::3]:
            view = game.view(state, seed)
            check(view, list(trick_deals(view)), exact=True)


def test_a_plunge_leaves_the_others_no_double_once_the_rest_are_seen():
    game = Texas42(partners=True, scoring="marks", plunge=True)
    hands = [
        "1-0 6-6 5-5 4-4 3-3 6-5 6-4",
        "2-2 1-1 0-0 6-3 6-2 6-1 6-0",
        "5-4 5-3 5-2 5-1 5-0 4-3 4-2",
        "4-1 4-0 3-2 3-1 3-0 2-1 2-0",
    ]
    odds = tile_odds(Match.start(game, deal=Deal.parse(hands)).play("plunge").view(1))
    assert {tile for tile, chance in odds[0].items() if chance == 1} == set(parse_tiles("1-0 6-6 5-5 4-4 3-3"))
    # Its other two tiles are any of the 16 that are left.
    assert (odds[0][Tile(5, 4)], odds[2][Tile(5, 4)]) == pytest.approx((2 / 16, 7 / 16))


@pytest.mark.parametrize("game", [*map(make_game, NAMES), Kozel(players=4)], ids=lambda game: game.name)
def test_the_true_tiles_are_possible_in_every_game(game):
    for at, state in enumerate(spread(random_hand(game, 1), 5)):
        view = game.view(state, SPECTATOR if at == 2 else at % game.players)
        possible, odds = possible_tiles(view), tile_odds(view)
        assert all({*hand} <= {*own} for hand, own in zip(game.locate(state).hands, possible, strict=True))
        assert tuple(map(tuple, odds)) == possible
        assert [sum(own.values()) for own in odds] == pytest.approx(view.hand_sizes, abs=0.02)
        assert all(0 < chance <= 1 for own in odds for chance in own.values())


def test_a_tracker_a_resigned_match_and_the_wire_give_views_that_work():
    table = Tracker.start(Partnership(), leader=0, seat=0, hand="6-6 5-5 4-4 3-3 2-2 1-1 0-0").play("6-6").play("pass")
    possible = possible_tiles(table.view())
    assert [sum(tile.high == 6 for tile in own) for own in possible] == [0, 0, 6, 6]
    assert tile_odds(table.view())[2][Tile(6, 1)] == 0.5
    match = Match.start(Partnership(), 3)
    assert possible_tiles(match.resign(2).view(1)) == possible_tiles(match.view(1))
    assert tile_odds(from_data(to_data(match.view(1)))) == tile_odds(match.view(1))


def test_a_game_with_rules_outside_an_engine_is_only_sampled(monkeypatch):
    monkeypatch.setattr("dominokit.analysis._inference._SAMPLES", 300)
    for game, why in ((scratch.Heavyweight(), "Heavyweight has none"), (DoublesFirst(), "overrides legal_moves")):
        view = game.view(game.start(game.deal(1)), 0)
        with pytest.raises(DominoError, match=why):
            possible_tiles(view)
        own, other = tile_odds(view)
        assert own == dict.fromkeys(view.hand, 1)
        assert sum(other.values()) == pytest.approx(view.hand_sizes[1])


@pytest.mark.parametrize("infer", [possible_tiles, tile_odds])
def test_what_is_no_true_view_is_refused(infer):
    match = Match.start(Block(), 0)
    for wrong in (match, match.state, None):
        with pytest.raises(DominoError, match="takes a view"):
            infer(wrong)
    with pytest.raises(DominoError, match="no deal agrees"):
        infer(attrs.evolve(match.view(0), hand=match.view(0).hand[1:]))


@pytest.mark.parametrize("name", [name for name in NAMES if name != "solitaire"])
def test_evidence_carried_from_move_to_move_gives_each_views_possible_tiles(name):
    game = make_game(name)
    game = attrs.evolve(game, max_pip=6, hand_size=4, opening="dealt") if len(game.tiles) > 55 else game
    engine, rng, state = engine_behind(game), random.Random(name), game.start(game.deal(len(name)))
    carried = carried_evidence(engine, engine.position_of(state))
    while True:
        seat = rng.randrange(NOBODY, game.players)
        found = carried.seen_by(engine.position_of(state), seat)
        assert tuple(map(tiles_of, found)) == possible_tiles(game.view(state, SPECTATOR if seat == NOBODY else seat))
        if game.is_over(state):
            break
        state = game.apply(state, rng.choice(game.legal_moves(state)))
        carried.follow(engine.position_of(state))
