"""How long the hardest pictures take to draw: full double-twelve tables that branch, at the narrowest width."""

import random
import statistics

from timing import Row, figure, rate

from dominokit import SPECTATOR, Game, Match, View, make_game
from dominokit.render import _branches, _grid, to_svg

NARROWEST = 9
GAMES = [
    make_game("chickenfoot", players=4, max_pip=12, hand_size=15, dead_foot="release"),
    make_game("five-up", players=4, max_pip=12, hand_size=22, target=9999),
]
CACHES = [value for module in (_branches, _grid) for value in vars(module).values() if hasattr(value, "cache_clear")]


def last_table(game: Game, seed: int) -> View:
    match, rng = Match.start(game, seed), random.Random(seed)
    while not match.hand_over:
        match = match.play(rng.choice(match.legal_moves))
    view: View = match.view(SPECTATOR)
    return view


def seconds(view: View, steady: bool) -> float:
    """Draw a table from nothing. A frontend that drew each earlier move pays only for the last."""
    for cached in CACHES:
        cached.cache_clear()
    return 1 / rate(lambda: bool(to_svg(view, width=NARROWEST, steady=steady)))


def rows(quick: bool) -> list[Row]:
    views = [last_table(game, seed) for game in GAMES for seed in range(1 if quick else 6)]
    found = []
    for steady in (False, True):
        times = [seconds(view, steady) for view in views]
        work = f"`to_svg` of a full double-twelve table at width {NARROWEST}" + ", `steady`" * steady
        found.append((work, "", f"{figure(statistics.median(times))} s, and at most {figure(max(times))} s"))
    return found


if __name__ == "__main__":
    for row in rows(quick=False):
        print(*row)
