"""Find endings in which exactly one move wins the match, and print each as a position with its answer.

Run this file, or: python examples/puzzles.py partnership --count 3
Then try one: dominokit solve "POSITION"
"""

import argparse
import random
from collections.abc import Iterator
from itertools import islice
from typing import Any

from dominokit import Game, Position, Standing, make_game
from dominokit.bots import best_line

GAMES = ("block", "draw", "partnership", "cross")
MOST_TILES = 8  # in all the hands together, so that a person can work it out
FEWEST_MOVES = 3  # to choose from


def winning_lines(game: Game, state: Any) -> list[list[Any]]:
    """List best play after each move that wins the match for the mover."""
    lines = []
    for move in game.legal_moves(state):
        end = game.apply(state, move)
        rest = () if game.is_over(end) else best_line(game, end, goal="match")
        for reply in rest:
            end = game.apply(end, reply)
        result = game.result(end)
        if result and game.to_move(state) in (result.standing.winners or ()):
            lines.append([move, *rest])
    return lines


def puzzles(game: Game, rng: random.Random) -> Iterator[tuple[Position, list[Any]]]:
    """Play hands at random with both sides a point from the target, and yield at most one puzzle from each."""
    standing = Standing((game.options["target"] - 1,) * game.players)
    while True:
        state = game.start(game.deal(rng.getrandbits(48), standing), standing)
        while moves := game.legal_moves(state):
            if len(moves) >= FEWEST_MOVES and sum(map(len, game.locate(state).hands)) <= MOST_TILES:
                lines = winning_lines(game, state)
                if len(lines) == 1:
                    yield Position.of(game, state), lines[0]
                    break
            state = game.apply(state, rng.choice(moves))


def main() -> None:
    """Print some puzzles."""
    parser = argparse.ArgumentParser(description="Find endings in which exactly one move wins the match.")
    parser.add_argument("game", nargs="?", default="block", choices=GAMES)
    parser.add_argument("--count", type=int, default=5, help="how many to find (5)")
    parser.add_argument("--seed", type=int, default=0, help="decides the deals (0)")
    given = parser.parse_args()
    found = puzzles(make_game(given.game), random.Random(given.seed))
    for position, (answer, *rest) in islice(found, max(given.count, 0)):
        print(position)
        print(f"  Answer: {answer}")
        print(f"  Then: {', '.join(map(str, rest)) or 'the hand is over'}\n")


if __name__ == "__main__":
    main()
