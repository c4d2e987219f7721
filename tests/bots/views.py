"""Positions to put before a bot."""

from dominokit import Deal, Match, make_game, parse_tiles
from dominokit.bots import GreedyBot, SearchBot
from support.games import NAMES, random_hand

TOURNAMENT = make_game("texas-42-tournament")
SIXES = "6-6 6-5 6-4 6-3 6-2 5-5 4-4"
RAGS = "6-1 5-3 4-2 3-0 2-1 5-0 4-3"


def table_of_four(*hands):
    """Deal the rest of the set to the seats that follow."""
    rest = [str(tile) for tile in TOURNAMENT.tiles if tile not in parse_tiles(" ".join(hands))]
    return [*hands, *[" ".join(rest[at : at + 7]) for at in range(0, len(rest), 7)]]


def after(game, hands, moves=(), leader=0, standing=None, boneyard=None):
    """Return the mover's view after some typed moves."""
    match = Match.start(game, seed=0, deal=Deal.parse(hands, boneyard, leader), standing=standing)
    for move in moves:
        match = match.play(move)
    return match.view(match.to_move)


def choices(game, seed, standing=None):
    """List the views of one random hand in which the mover has a choice."""
    states = random_hand(game, seed, standing)
    return [game.view(state, game.to_move(state)) for state in states if len(game.legal_moves(state)) > 1]


def spread(views, count):
    """Pick views from the first to the last."""
    return views if len(views) <= count else [views[at * (len(views) - 1) // (count - 1)] for at in range(count)]


def opinions():
    """Write out what both bots make of some positions from each game."""
    lines = []
    for name in NAMES:
        bot = SearchBot(seed=5, iterations=24)
        for view in spread(choices(make_game(name), 2), 6):
            lines.append(f"{name} {GreedyBot()(view)} {[(str(move), value) for move, value in bot.rank_moves(view)]}")
    return lines
