"""Print the strength tables of docs/bots.md. Run it on the compiled wheel: `python benchmarks/strength.py --help`.

Budgets are in iterations, so the win rates are the same on any machine, and only the times differ.
"""

import argparse
import statistics
import time
from typing import NamedTuple

import strength_peers

import dominokit
from dominokit import Block, Clear, Partnership, Solitaire, make_game
from dominokit.bots import GreedyBot, RandomBot, SearchBot, arena


class Row(NamedTuple):
    name: str
    iterations: int
    matches: int
    players: int | None = None


ROWS = [
    Row("all-fives", 150, 160),
    Row("all-fives-spinner", 150, 160),
    Row("bergen", 250, 1000),
    Row("bergen-15", 250, 300),
    Row("block", 200, 80),
    Row("chickenfoot", 150, 150),
    Row("chickenfoot-double-nine", 80, 80),
    Row("cuban", 140, 400),
    Row("draw", 200, 100),
    Row("five-up", 150, 120),
    Row("fives-and-threes", 200, 200),
    Row("jamaican", 200, 50),
    Row("mexican-train", 20, 30, players=2),
    Row("muggins", 120, 200),
    Row("partnership", 200, 120),
    Row("texas-42", 150, 100, players=2),
    Row("texas-42-tournament", 200, 140),
    Row("all-fives", 120, 200, players=4),
    Row("block", 200, 120, players=3),
    Row("chickenfoot", 120, 300, players=4),
    Row("mexican-train", 20, 24),
    Row("texas-42", 150, 100),
]
GREEDY_MATCHES = 600
SOLITAIRE_DEALS = 1000
PEER_MATCHES = 100
ISMCTS_SIMULATIONS = 25


def timed(bot, times):
    """Note the CPU time of each move that is a real choice. Muggins' claims would only flatter the mean."""

    def play(view):
        started = time.process_time()
        move = bot(view)
        if len(view.legal_moves) > 1 and not getattr(view, "claiming", False):
            times.append(1000 * (time.process_time() - started))
        return move

    return play


def rate(result, bot=0):
    low, high = result.intervals[bot]
    return f"{result.win_rates[bot]:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def pace(times):
    return f"{statistics.fmean(times):.1f} / {sorted(times)[len(times) * 99 // 100]:.1f}"


def show(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells):
    print()
    show(*cells)
    show(*["---"] * len(cells))


def one_against_all(game, bot, others, matches, seed):
    """Seat one bot against the rest, for whole rotations."""
    sides = len(game.sides)
    return arena(game, [bot, *[others] * (sides - 1)], -(-matches // sides) * sides, seed)


def games_table(rows, seed, scaled):
    heading("Game", "Sides", "Greedy over Random", "Search over Greedy", "Matches", "Iterations", "ms a move")
    for row in rows:
        game, times = make_game(row.name, **({"players": row.players} if row.players else {})), []
        greedy = one_against_all(game, GreedyBot(), RandomBot(seed), scaled(min(GREEDY_MATCHES, 4 * row.matches)), seed)
        search = timed(SearchBot(seed, row.iterations), times)
        result = one_against_all(game, search, GreedyBot(), scaled(row.matches), seed)
        show(f"`{row.name}`", len(game.sides), rate(greedy), rate(result), result.matches, row.iterations, pace(times))


def always_clear(view):
    return next((move for move in view.legal_moves if isinstance(move, Clear)), view.legal_moves[0])


def solitaire_table(seed, scaled):
    heading("Solitaire", "Deals won", "Deals", "ms a move")
    players = [
        ("`RandomBot`", RandomBot(seed), 10 * SOLITAIRE_DEALS),
        ("Always clearing three", always_clear, 10 * SOLITAIRE_DEALS),
        ("`GreedyBot`", GreedyBot(), 10 * SOLITAIRE_DEALS),
        ("`SearchBot`, 400 iterations", SearchBot(seed, 400), SOLITAIRE_DEALS),
    ]
    for name, bot, deals in players:
        times = []
        result = arena(Solitaire(), [timed(bot, times)], scaled(deals), seed)
        show(name, rate(result), result.matches, pace(times))


def peers_table(seed, scaled):
    heading("Opponent", "Game", "Search wins", "Matches", "Our ms a move", "Its ms a move")
    peers = [
        ("`dominoes` `probabilistic_alphabeta`", Partnership(award="all"), strength_peers.alphabeta(seed)),
        ("OpenSpiel ISMCTS", Block(), strength_peers.ismcts(Block(), seed, ISMCTS_SIMULATIONS)),
    ]
    for name, game, peer in peers:
        ours, theirs = [], []
        result = one_against_all(
            game, timed(SearchBot(seed, 200), ours), timed(peer, theirs), scaled(PEER_MATCHES), seed
        )
        show(name, f"`{game.name}`", rate(result), result.matches, pace(ours), pace(theirs))


def main():
    names = [*sorted({row.name for row in ROWS}), "solitaire", "peers"]
    parser = argparse.ArgumentParser(description="Measure the bots in the arena. Everything takes about 30 minutes.")
    parser.add_argument("only", nargs="*", help=f"what to measure, of: {', '.join(names)} (default: all)")
    parser.add_argument("--seed", type=int, default=2_000, help="decides the deals and the bots' luck")
    parser.add_argument("--scale", type=float, default=1.0, help="play this many times the usual matches")
    given = parser.parse_args()
    if unknown := set(given.only) - set(names):
        parser.error(f"nothing is called {', '.join(sorted(unknown))}; choose from {', '.join(names)}")
    wanted = given.only or names

    def scaled(matches):
        return max(round(matches * given.scale), 1)

    print(f"dominokit {dominokit.__version__}, {'compiled' if dominokit.COMPILED else 'uncompiled'}, seed {given.seed}")
    print("Win rates have their 95% intervals. Times are the mean / the 99th percentile, in CPU time.")
    if rows := [row for row in ROWS if row.name in wanted]:
        games_table(rows, given.seed, scaled)
    if "solitaire" in wanted:
        solitaire_table(given.seed, scaled)
    if "peers" in wanted:
        peers_table(given.seed, scaled)


if __name__ == "__main__":
    main()
