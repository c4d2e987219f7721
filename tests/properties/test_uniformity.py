"""Where nothing is drawn, `sample` is uniform over the deals that agree with the view."""

import math
import random
from collections import Counter
from itertools import chain, combinations

import pytest

from dominokit import SPECTATOR, Deal, DominoError, Play, make_game
from dominokit.core._chance import Chance
from dominokit.hidden._places import Places
from dominokit.hidden._uniform_deals import deal_by_trial
from dominokit.testing._trial import chooser


def sharings(tiles, sizes):
    """List every way to give each seat its number of the tiles."""
    if not sizes:
        yield ()
        return
    for first in combinations(tiles, sizes[0]):
        for rest in sharings([tile for tile in tiles if tile not in first], sizes[1:]):
            yield first, *rest


def hidden_part(game, state, viewer):
    places = game.locate(state)
    hidden = [hand for seat, hand in enumerate(places.hands) if seat != viewer]
    return sorted(chain(*hidden, places.boneyard)), [len(hand) for hand in hidden]


def count_sharings(tiles, sizes):
    return math.perm(len(tiles), sum(sizes)) // math.prod(map(math.factorial, sizes))


def consistent_hands(game, state, viewer):
    """Try every way to share out the hidden tiles, and keep those whose deal replays to the same view."""
    view = game.view(state, viewer)
    laid = [[m.tile for s, m in view.history if s == seat and isinstance(m, Play)] for seat in range(game.players)]
    for sharing in sharings(*hidden_part(game, state, viewer)):
        hands = sharing if viewer is SPECTATOR else (*sharing[:viewer], view.hand, *sharing[viewer:])
        try:
            other = game.start(Deal([[*a, *b] for a, b in zip(hands, laid, strict=True)], leader=view.leader))
            for _, move in view.history:
                other = game.apply(other, move)
        except DominoError:
            continue
        if game.view(other, viewer) == view:
            yield hands


def small_endings(game, most):
    """Yield states with few enough sharings to list, where the play has ruled out some but not nearly all."""
    for seed in range(1000):
        state, choose, viewer = game.start(game.deal(seed)), chooser(seed), [*range(game.players), SPECTATOR][seed % 3]
        while not game.is_over(state) and count_sharings(*hidden_part(game, state, viewer)) > most:
            state = game.apply(state, choose(game.legal_moves(state)))
        for _ in range(seed % 4):
            state = state if game.is_over(state) else game.apply(state, choose(game.legal_moves(state)))
        if not game.is_over(state):
            possible = list(consistent_hands(game, state, viewer))
            if 4 <= len(possible) < count_sharings(*hidden_part(game, state, viewer)):
                yield game.view(state, viewer), possible


def is_even(counts, outcomes):
    """Make a chi-squared test, by the Wilson-Hilferty approximation, that an even source fails 1 time in 30,000."""
    expected, freedom = counts.total() / len(outcomes), len(outcomes) - 1
    statistic = sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)
    spread = 2 / (9 * freedom)
    return (statistic / freedom) ** (1 / 3) < 1 - spread + 4 * math.sqrt(spread)


@pytest.mark.once
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("partnership", {}),
        ("partnership", {"max_pip": 4, "hand_size": 3}),
        ("block", {"max_pip": 4, "hand_size": 4}),
        ("block", {"max_pip": 3, "hand_size": 2}),  # small enough to list before the first move
        ("block", {"max_pip": 3, "hand_size": 2, "players": 3}),
        ("fives-and-threes", {"max_pip": 4, "hand_size": 3, "players": 3}),
        ("fives-and-threes", {"max_pip": 4, "hand_size": 3, "players": 4, "partners": True}),
        ("block", {"max_pip": 3, "hand_size": 2, "players": 3, "opening": "lowest_double"}),
        ("texas-42", {}),
        ("texas-42", {"players": 3, "follow": "suit_or_trump"}),
        ("texas-42", {"players": 5}),
        ("texas-42-tournament", {"no_trump": "doubles_apart"}),
    ],
    ids=str,
)
def test_samples_are_uniform_over_the_consistent_deals_in_games_without_drawing(name, options):
    game, rng = make_game(name, **options), random.Random(0)
    endings = small_endings(game, most=450)
    for _ in range(6):
        view, possible = next(endings)
        counts = Counter(game.locate(game.sample(view, rng)).hands for _ in range(max(20 * len(possible), 600)))
        assert counts.keys() == set(possible)
        assert is_even(counts, possible)


@pytest.mark.parametrize("wanted", [0, 0b1000_0001])
def test_the_method_for_tables_too_large_to_count_is_uniform_too(wanted):
    """No ending that can be listed takes this path, so it is given a small problem directly."""
    allowed, room = [0b0001_1111, 0b1111_0011, 0b0111_1100, 0b1111_1111], [2, 1, 2, 3]
    shares = (tuple(map(sum, sharing)) for sharing in sharings([1 << tile for tile in range(8)], room))
    possible = [
        each for each in shares if all(share & mask == share for share, mask in zip(each, allowed, strict=True))
    ]
    possible = [each for each in possible if not wanted or wanted & ~each[-1]]
    chance = Chance(random.Random(0))
    places = Places(0b1111_1111, allowed, room, [0, 1, 2, 3], wanted)
    counts = Counter(tuple(deal_by_trial(places, chance)) for _ in range(20 * len(possible)))
    assert counts.keys() == set(possible)
    assert is_even(counts, possible)


def test_the_test_of_evenness_notices_a_bias():
    rng, outcomes = random.Random(0), range(30)
    assert is_even(Counter(rng.choices(outcomes, k=1000)), outcomes)
    assert not is_even(Counter(rng.choices(outcomes, [2, 1, 1] * 10, k=1000)), outcomes)


def test_every_order_of_a_solitaire_stock_is_as_likely():
    game, rng = make_game("solitaire"), random.Random(0)
    state = game.start(game.deal(0))
    while len(game.locate(state).boneyard) > 4:
        state = game.apply(state, game.legal_moves(state)[0])
    view = game.view(state, 0)
    counts = Counter(game.locate(game.sample(view, rng)).boneyard for _ in range(1000))
    assert len(counts) == math.factorial(4)
    assert is_even(counts, list(counts))
