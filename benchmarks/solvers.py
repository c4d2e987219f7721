"""`solve` beside a plain alpha-beta for 42 and the `dominoes` package's, and the time it takes in other games."""

import argparse
import copy
import importlib.util
import math
import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import dominoes
from timing import Row, figure

from dominokit import Bid, Deal, Game, Partnership, Pass, Texas42, Tile, Trump, make_game
from dominokit.bots import BudgetExceeded, Solution, solve

BASELINE = Path(__file__).resolve().parents[2] / "shared" / "baselines" / "plain42.py"
DECLARATIONS = [*map(str, range(7)), "doubles", "none", "doubles_apart"]
NODES = 300_000  # the budget of each deal in the rows that have no peer
SHORTEST_TIMING = 0.05  # seconds

Pair = tuple[Callable[[], Solution[Any]], Callable[[], int]]  # our solver and the peer's, on one deal


def timed(work: Callable[[], Any]) -> tuple[Any, float]:
    start = time.process_time()
    answer = work()
    return answer, time.process_time() - start


def race(pairs: list[Pair]) -> str:
    """Solve each deal with one solver and then the other, check that they agree, and compare the total times."""
    ours = theirs = 0.0
    for our_work, their_work in pairs:
        solution, our_time = timed(our_work)
        value, their_time = timed(their_work)
        if solution.value != value:
            raise SystemExit(f"the solvers disagree: {solution.value} against the peer's {value}")
        ours, theirs = ours + our_time, theirs + their_time
    mine, peer = (figure(1000 * total / len(pairs)) for total in (ours, theirs))
    return f"{figure(theirs / ours)} × ({mine} to {peer} ms a deal, {len(pairs)} deals)"


def declared(game: Texas42, deal: Deal, trump: Trump) -> Any:
    state = game.apply(game.start(deal), Bid(30))
    while Pass() in game.legal_moves(state):
        state = game.apply(state, Pass())
    return game.apply(state, trump)


def race_at_42(deals: int) -> str:
    if not BASELINE.exists():
        return "not measured: ../shared/baselines/plain42.py is absent"
    spec = importlib.util.spec_from_file_location("plain42", BASELINE)
    plain42 = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(plain42)
    pairs: list[Pair] = []
    for seed in range(deals):
        name = DECLARATIONS[seed % len(DECLARATIONS)]
        no_trump = "doubles_apart" if name == "doubles_apart" else "doubles_high"
        game = Texas42(partners=True, first_bidder="rotate", first_lead="any", no_trump=no_trump)
        trump = Trump(int(name) if name.isdigit() else "doubles" if name == "doubles" else "none")
        hands = game.deal(seed).hands
        state = declared(game, Deal(hands, leader=0), trump)
        plain_hands = [[(tile.high, tile.low) for tile in hand] for hand in hands]
        pairs.append((partial(solve, game, state), partial(plain42.solve, plain_hands, name)))
    return race(pairs)


def their_value(game: dominoes.Game) -> int:
    points = dominoes.search.alphabeta(copy.deepcopy(game))[1]
    return -points if game.turn % 2 else points


def race_at_partnership(deals: int) -> str:
    game = Partnership(award="all")
    pairs: list[Pair] = []
    for seed in range(deals):
        random.seed(seed)
        theirs = dominoes.Game.new(starting_domino=dominoes.Domino(6, 6))
        theirs.skinny_board()
        hands = [[Tile(domino.first, domino.second) for domino in hand] for hand in theirs.hands]
        hands[theirs.starting_player].append(Tile(6, 6))
        state = game.start(Deal(hands))
        state = game.apply(state, *game.legal_moves(state))
        while game.to_move(state) != theirs.turn:  # The peer passes silently.
            state = game.apply(state, Pass())
        pairs.append((partial(solve, game, state), partial(their_value, theirs)))
    return race(pairs)


def first_choice(game: Game[Any, Any, Any], seed: int) -> Any:
    """Deal a hand. In 42 the first speaker takes the bid, and names the number it holds most of."""
    deal = game.deal(seed)
    if not isinstance(game, Texas42):
        return game.start(deal)
    numbers = [pip for tile in deal.hands[deal.leader] for pip in {tile.high, tile.low}]
    return declared(game, deal, Trump(max(sorted(numbers), key=numbers.count)))


def solving_time(game: Game[Any, Any, Any], state: Any) -> float:
    """Time one solve, repeating it if it is too quick for the clock. One that runs out of nodes takes forever."""
    start, runs = time.process_time(), 0
    try:
        while (spent := time.process_time() - start) < SHORTEST_TIMING or not runs:
            solve(game, state, nodes=NODES)
            runs += 1
    except BudgetExceeded:
        return math.inf
    return spent / runs


def whole_hands(game: Game[Any, Any, Any], deals: int) -> str:
    times = [solving_time(game, first_choice(game, seed)) for seed in range(deals)]
    solved, median = sum(map(math.isfinite, times)), statistics.median(times)
    typical = f"median {figure(1000 * median)} ms; " if 2 * solved > deals else ""
    return f"{typical}{solved} of {deals} within {NODES:,} nodes"


def rows(quick: bool) -> list[Row]:
    found = [
        ("`solve`, fresh 42 deals", "plain alpha-beta", race_at_42(20 if quick else 100)),
        ("`solve`, partnership deals opened with 6-6", "dominoes", race_at_partnership(2 if quick else 12)),
    ]
    return found if quick else found + other_games(9)


def other_games(deals: int) -> list[Row]:
    games = {name: make_game(name) for name in ("block", "draw", "all-fives", "muggins", "chickenfoot", "solitaire")}
    games |= {f"texas-42, {players} players": Texas42(players=players) for players in (3, 5, 7)}
    return [(f"`solve`, a whole hand of {name}", "", whole_hands(game, deals)) for name, game in games.items()]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="fewer deals, and only the rows that have a peer")
    for row in rows(parser.parse_args().quick):
        print(" | ".join(row))
