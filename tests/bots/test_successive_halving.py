"""How simulations are shared out, on made-up rivals whose true worth is known."""

import itertools
import random

import pytest

from dominokit.bots._successive_halving import MoveBudget, race


def run(rivals, worth, iterations, deals=None):
    budget, rng = MoveBudget(iterations, None), random.Random(1)

    def counted(state, rival):
        budget.used += 1
        return worth(state, rival)

    ranked = race(dict.fromkeys(rivals, 5.0), deals or (lambda: (rng.random(), 1.0)), counted, budget, 0.5)
    return [(each.move, each.chance) for each in ranked], budget.used


def test_the_best_of_many_noisy_rivals_wins_within_the_budget():
    noise = random.Random(2)
    rivals = [0.3, 0.2, 0.35, 0.1, 0.25, 0.6, 0.4, 0.15]
    ranked, used = run(rivals, lambda _, chance: float(noise.random() < chance), 1000)
    assert ranked[0] == (0.6, pytest.approx(0.6, abs=0.12))
    assert used < 1000 + len(rivals)


def test_a_small_edge_shows_through_the_luck_of_the_deal_and_ends_the_race_early():
    ranked, used = run([0.0, 0.001], lambda luck, edge: 0.9 * luck + edge, 10_000)
    assert ranked[0][0] == 0.001
    assert used < 100


def test_the_favourite_stands_against_a_lead_that_is_within_the_noise():
    gains = itertools.cycle([0.4, -0.39])
    ranked, _ = run(["favourite", "lucky"], lambda _, rival: 0.5 + (next(gains) if rival == "lucky" else 0), 40)
    assert ranked == [("favourite", 0.5), ("lucky", 0.5)]


def test_deals_count_by_their_weight():
    deals = itertools.cycle([("likely", 9.0), ("unlikely", 1.0)])
    ranked, _ = run(["unlikely", "likely"], lambda state, guess: float(state == guess), 24, lambda: next(deals))
    assert ranked == [("likely", pytest.approx(0.9)), ("unlikely", pytest.approx(0.1))]


def test_margins_hold_the_true_chance_about_nineteen_times_in_twenty():
    rng, held = random.Random(3), 0
    for _ in range(300):
        deal = lambda: (rng.random(), rng.choice([1.0, 3.0]))  # noqa: E731
        (found,) = race({0.3: 0}, deal, lambda luck, chance: float(luck < chance), Counting(60), 0.5)
        held += abs(found.chance - 0.3) <= found.margin
    assert 270 <= held <= 297


class Counting(MoveBudget):
    """Spends an iteration each time that it is asked."""

    def __init__(self, iterations):
        super().__init__(iterations, None)

    def spent(self):
        self.used += 1
        return super().spent()
