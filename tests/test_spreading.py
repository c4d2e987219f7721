"""Both ways of spreading unseen tiles are uniform, checked against listing every spread."""

import itertools
import math
import random
from collections import Counter
from functools import partial

import pytest

from dominokit.core._chance import Chance
from dominokit.hidden._places import Places
from dominokit.hidden._uniform_deals import UniformDealer, deal_by_trial

TILES = 0b1111111
CASES = {
    "lopsided": ([0b0000111, 0b0111110, 0b1111100, 0b1110001], [2, 2, 2, 1], 0),
    "one tile has one home": ([0b1111111, 0b0011110, 0b0111000], [3, 2, 2], 0),
    "a wanted tile is held": ([0b0111111, 0b1100110, 0b1111111], [2, 1, 4], 0b0001100),
}


def every_spread(allowed, room, wanted):
    for homes in itertools.product(range(len(room)), repeat=TILES.bit_count()):
        shares = [sum(1 << tile for tile, home in enumerate(homes) if home == place) for place in range(len(room))]
        fits = all(share & ~mask == 0 for share, mask in zip(shares, allowed, strict=True))
        if fits and [share.bit_count() for share in shares] == room and (not wanted or wanted & ~shares[-1]):
            yield tuple(shares)


@pytest.mark.parametrize("by_counting", [True, False])
@pytest.mark.parametrize("case", CASES)
def test_every_spread_is_equally_likely(by_counting, case):
    possible, each = set(every_spread(*CASES[case])), 100
    chance = Chance(random.Random(0))
    allowed, room, wanted = CASES[case]
    places = Places(TILES, allowed, room, [*range(len(room))], wanted)
    spread = UniformDealer(places).choose if by_counting else partial(deal_by_trial, places)
    seen = Counter(tuple(spread(chance)) for _ in range(each * len(possible)))
    assert set(seen) == possible
    chi_squared, freedom = sum((count - each) ** 2 / each for count in seen.values()), len(possible) - 1
    assert chi_squared < freedom + 4 * math.sqrt(2 * freedom)


def test_guessing_gives_up_when_no_spread_exists():
    assert deal_by_trial(Places(0b1111, [0b0001, 0b1111], [2, 2], [0, 1], 0), Chance(random.Random(0))) == []
