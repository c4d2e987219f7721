"""Check the bots' bidding by self-play: `python benchmarks/strength_bids.py --help`."""

import argparse
import statistics
from collections import Counter

from strength import game_of, with_margin

from dominokit import Bid, Pass
from dominokit.bots import GreedyBot, SearchBot, payoffs
from dominokit.bots._tricks._bidding import chance_from
from dominokit.bots._tricks._laying import TrickPolicy
from dominokit.core._game import engine_behind

SEEDS = 5


def chance_of(policy, position, seat, bid):
    bidder, hand = policy.bidder, position.held(seat)
    return chance_from(bidder.odds(hand, bidder.best_named(hand, bid), bid)) / 256


def check(words, deals, searched):
    """Print how `GreedyBot`'s bids turn out, what its closer passes give up, and how steady `SearchBot`'s are."""
    game = game_of(words)
    engine, starts = engine_behind(game), [game.start(game.deal(2_000_000 + deal)) for deal in range(deals)]
    policy = TrickPolicy(engine)

    def finish(state):
        return engine.state_of(policy.finish(engine.position_of(state)))

    predicted, made, gains = [], [], {0.2: [], 0.3: [], 0.4: []}
    for start in starts:
        end, seat, first = finish(start), game.to_move(start), engine.position_of(start)
        if (last := game.view(end, seat)).trump is not None:
            predicted.append(100 * chance_of(policy, first, last.bidder, last.bid))
            made.append(100 * (last.bidder in game.result(end).winners))
        least = next(move for move in game.legal_moves(start) if isinstance(move, Bid))
        band = int(10 * chance_of(policy, first, seat, least.points)) / 10
        if band in gains and GreedyBot()(game.view(start, seat)) == Pass():
            gains[band].append(payoffs(game, finish(game.apply(start, least)))[seat] - payoffs(game, end)[seat])
    print(f"{words}: {1 - len(made) / deals:.0%} of {deals} hands thrown in")
    print(f"  bids made: {with_margin(made, '.1f')}%, against {statistics.fmean(predicted):.1f}% predicted")
    for band, gained in gains.items():
        if len(gained) > 1:
            print(f"  opening at {band:.0%} to {band + 0.1:.0%}, against a pass: {with_margin(gained, '+.1f')} points")
    views = [game.view(start, game.to_move(start)) for start in starts[:searched]]
    calls = [Counter(SearchBot(seed)(view) for seed in range(SEEDS)) for view in views]
    usual = statistics.fmean(max(counts.values()) / SEEDS for counts in calls)
    ladder = [Pass(), *[move for move in game.all_moves if isinstance(move, Bid)]]
    steps = [[ladder.index(move) for move in counts if move in ladder] for counts in calls]
    wide = sum(max(each, default=0) - min(each, default=0) > 2 for each in steps)
    print(f"  over {SEEDS} seeds, {usual:.0%} of openings are the usual one; {wide} of {searched} span over 2 steps")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Check the bots' bidding by self-play.")
    parser.add_argument("games", nargs="+", help="names, each with any options, such as 'texas-42 players=6'")
    parser.add_argument("--deals", type=int, default=10_000, help="how many to play (default: 10,000)")
    parser.add_argument("--searched", type=int, default=40, help="how many openings to search (default: 40)")
    given = parser.parse_args()
    for game in given.games:
        check(game, given.deals, given.searched)
