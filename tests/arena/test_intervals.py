"""The 95% intervals, against SciPy's and against simulations in which the true rate is known."""

import math
import random

import pytest
from scipy.stats import binomtest

from dominokit.bots import ArenaOutcome, ArenaResult


def result_of(groups):
    wins = [(seed, win) for seed, group in enumerate(groups) for win in group]
    return ArenaResult(("bot",), tuple(ArenaOutcome(at, seed, (0,), (0,), (w,)) for at, (seed, w) in enumerate(wins)))


def interval_of(groups):
    return result_of(groups).intervals[0]


def wilson(wins, trials):
    return pytest.approx(tuple(binomtest(wins, trials).proportion_ci(method="wilson")))


@pytest.mark.parametrize(("wins", "matches"), [(81, 263), (1, 29), (0, 20), (20, 20), (1, 1)])
def test_independent_matches_get_wilsons_interval(wins, matches):
    assert interval_of([[1.0]] * wins + [[0.0]] * (matches - wins)) == wilson(wins, matches)


@pytest.mark.parametrize(("won", "deals"), [(81, 263), (0, 10), (10, 10)])
def test_matches_that_always_agree_count_as_one(won, deals):
    assert interval_of([[1.0] * 4] * won + [[0.0] * 4] * (deals - won)) == wilson(won, deals)


def test_luck_that_cancels_narrows_the_interval_but_never_to_nothing():
    low, high = interval_of([[1.0, 0.0]] * 100)
    plain = interval_of([[1.0], [0.0]] * 100)
    assert plain[0] < low < 0.49
    assert 0.51 < high < plain[1]


def test_no_match_says_nothing():
    result = result_of([])
    assert (result.intervals, str(result)) == (((0.0, 1.0),), "No match was finished.")
    assert math.isnan(result.win_rates[0])


def independent(rng, rate):
    return [float(rng.random() < rate) for _ in range(2)]


def mostly_the_deal(rng, rate):
    """Only the deals that do not go one each way tell the bots apart."""
    if rng.random() < abs(2 * rate - 1):
        return [float(rate > 0.5)] * 2
    return [1.0, 0.0] if rng.random() < 0.9 else [float(rng.random() < 0.5)] * 2


def wholly_the_bot(rng, rate):
    return [float(rng.random() < rate)] * 2


def one_good_seat_of_four(rng, rate):
    edge = min(rate, (1 - rate) / 3)
    return [float(rng.random() < chance) for chance in (rate + 3 * edge, *[rate - edge] * 3)]


@pytest.mark.parametrize("deals", [10, 50])
@pytest.mark.parametrize("group", [independent, mostly_the_deal, wholly_the_bot, one_good_seat_of_four])
def test_the_true_rate_is_covered_however_the_matches_of_a_deal_are_linked(group, deals):
    rng, trials, covered = random.Random(0), 1000, 0
    for _ in range(trials):
        rate = rng.uniform(0.05, 0.95)
        low, high = interval_of([group(rng, rate) for _ in range(deals)])
        covered += low <= rate <= high
    assert covered >= 0.93 * trials  # Three standard errors under 95%.
