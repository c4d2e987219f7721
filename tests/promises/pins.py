"""Pin a record and some deals of each game that has none yet. What is already pinned is never rewritten.

python tests/promises/pins.py
"""

import json
from functools import partial
from pathlib import Path

from dominokit import Match, Standing, game_names, make_game
from dominokit.bots import GreedyBot, RandomBot

HERE = Path(__file__).parent
OUTCOMES, DEALS = HERE / "outcomes.jsonl", HERE / "deals.jsonl"
PLAYERS = ("Ann", "Zoë", "José", "小明")
SEEDS_AND_HANDS = ((0, 0), (7, 1), (2**128 - 1, 2))


def read_lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def record_of(pinned):
    return HERE / f"format{pinned.get('format', 1)}" / f"{pinned.get('sample', pinned['game'])}.json"


def heading(match):
    """Return what format 2 added."""
    carried = [match.at(0).standing.carried, *(result.standing.carried for result in match.results)]
    return {"names": match.names and [*match.names], "tags": match.tags, "resigned": match.resigned, "carried": carried}


def additions(match):
    """Return what format 3 added."""
    memories = [match.at(0).standing.memory, *(result.standing.memory for result in match.results)]
    return {
        "comments": [[step.ply, step.comment] for step in match.steps() if step.comment],
        "memory": json.loads(json.dumps(memories)),
        "first_moves": [*map(str, match.at(0).legal_moves)],
    }


def found_in(sample, name, match, version):
    """Return all that is pinned of a record of format 2 or later."""
    later = additions(match) if version > 2 else {}
    return {"format": version, "sample": sample, **outcome(name, match), **heading(match), **later}


def outcome(name, match):
    hands = [[result.ending, list(result.winners), list(result.points)] for result in match.results]
    return {"game": name, "ply": match.ply, "scores": [*match.scores], "winners": [*match.winners], "hands": hands}


def dealt(name, seed, hand):
    game = make_game(name)
    deal = game.deal(int(seed), Standing((0,) * game.players, hands_played=hand))
    *hands, boneyard = (" ".join(map(str, tiles)) for tiles in (*deal.hands, deal.boneyard))
    return {"game": name, "seed": str(seed), "hand": hand, "leader": deal.leader, "hands": hands, "boneyard": boneyard}


def played(name, standing=None):
    """Play a whole match, with names and tags."""
    game = make_game(name, rounds=2) if "rounds" in make_game(name).options else make_game(name)
    names, tags = PLAYERS[: game.players], {"place": 'the "porch"'}
    return finished(Match.start(game, 2**64 + 1, standing=standing, names=names, tags=tags))


def finished(match):
    bots = [RandomBot(seat) if seat % 2 else GreedyBot() for seat in range(match.game.players)]
    while not match.is_over:
        match = match.next_hand() if match.hand_over else match.play(bots[match.to_move](match.view(match.to_move)))
    return match


def taken_up(name, ply):
    """Play a match that begins from another's position."""
    return finished(Match.from_position(played(name).at(ply).position, 7))


SAMPLES = {
    "resigned": ("all-fives", lambda name: played(name).at(40).resign(0)),
    "carried": ("brazilian", lambda name: played(name, Standing((1, 2, 1, 2), hands_played=4, carried=1))),
    "commented": (
        "draw",
        lambda name: finished(played(name).at(3).with_comment('¿"Mejor" {6-4}?\nNo')).with_comment("end"),
    ),
    "memory": ("kozel", lambda name: played(name, Standing((0,) * 4, 2, memory={"wins": (1, 0), "Fish": -25}))),
    **{
        f"{name}-position": (name, partial(taken_up, ply=ply))
        for name, ply in {
            "muggins": 33,
            "mexican-train-classic": 40,
            "texas-42-family": 15,
            "moon": 12,
            "solitaire": 9,
        }.items()
    },
}


def add(path, lines):
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(json.dumps(line) + "\n" for line in lines)


def pin(sample, name, play):
    match = play(name)
    pinned = found_in(sample, name, match, json.loads(match.to_json())["version"])
    record_of(pinned).parent.mkdir(exist_ok=True)
    match.save(record_of(pinned))
    add(OUTCOMES, [pinned])
    if sample == name:
        add(DEALS, [dealt(name, *at) for at in SEEDS_AND_HANDS])


if __name__ == "__main__":
    done = {record_of(pinned).stem for pinned in read_lines(OUTCOMES)}
    for sample, (name, play) in ({name: (name, played) for name in game_names()} | SAMPLES).items():
        if sample not in done:
            pin(sample, name, play)
            print(f"pinned {sample}")
