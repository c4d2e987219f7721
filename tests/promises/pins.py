"""Pin a record and some deals of each game that has none yet. What is already pinned is never rewritten.

python tests/promises/pins.py
"""

import json
from pathlib import Path

from dominokit import Standing, game_names, make_game
from dominokit.bots import GreedyBot, RandomBot, play_match

HERE = Path(__file__).parent
RECORDS, OUTCOMES, DEALS = HERE / "format1", HERE / "outcomes.jsonl", HERE / "deals.jsonl"
SEEDS_AND_HANDS = ((0, 0), (7, 1), (2**128 - 1, 2))


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def outcome(name, match):
    hands = [[result.ending, list(result.winners), list(result.points)] for result in match.results]
    return {"game": name, "ply": match.ply, "scores": [*match.scores], "winners": [*match.winners], "hands": hands}


def dealt(name, seed, hand):
    game = make_game(name)
    deal = game.deal(int(seed), Standing((0,) * game.players, hands_played=hand))
    *hands, boneyard = (" ".join(map(str, tiles)) for tiles in (*deal.hands, deal.boneyard))
    return {"game": name, "seed": str(seed), "hand": hand, "leader": deal.leader, "hands": hands, "boneyard": boneyard}


def pin(name):
    game = make_game(name, rounds=2) if "rounds" in make_game(name).options else make_game(name)
    match = play_match(game, [RandomBot(seat) if seat % 2 else GreedyBot() for seat in range(game.players)], 2**64 + 1)
    match.save(RECORDS / f"{name}.json")
    for path, lines in ((OUTCOMES, [outcome(name, match)]), (DEALS, [dealt(name, *at) for at in SEEDS_AND_HANDS])):
        with path.open("a", encoding="utf-8", newline="\n") as file:
            file.writelines(json.dumps(line) + "\n" for line in lines)


if __name__ == "__main__":
    for name in game_names():
        if not (RECORDS / f"{name}.json").exists():
            pin(name)
            print(f"pinned {name}")
