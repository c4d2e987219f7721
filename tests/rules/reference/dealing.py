"""The shuffle, the lot and the deal, as docs/games/index.md gives them."""

from hashlib import blake2b
from itertools import count

from rules.reference.tiles import holder, is_double, opening_tile, whole_set

NEVER_ASLEEP = [(5, 0), (4, 1), (3, 2), (6, 4), (5, 5), (1, 0)]


def stream(seed, number):
    for block in count():
        yield from blake2b(f"dominokit:deal:{seed}:{number}:{block}".encode("ascii")).digest()


def below(source, n):
    return next(byte % n for byte in source if byte < 256 // n * n)


def shuffled(source, tiles):
    tiles = list(tiles)
    for place in reversed(range(1, len(tiles))):
        other = below(source, place + 1)
        tiles[place], tiles[other] = tiles[other], tiles[place]
    return tiles


def centre(rules, standing):
    if rules.opening != "descending":
        return None
    pip = list(range(rules.max_pip, -1, -1))[standing.hands_played % (rules.max_pip + 1)]
    return pip, pip


def opens_by_double(rules, standing):
    return rules.opening == "highest_double" and (rules.name != "partnership" or standing.leader is None)


def deal(rules, seed, standing):
    """Return the hands, the boneyard and the leader."""
    source = stream(seed, standing.hands_played)
    tiles = [tile for tile in whole_set(rules.max_pip) if tile != centre(rules, standing)]
    if rules.name == "solitaire":
        return [[]], shuffled(source, tiles), 0
    size, dealt = rules.hand_size, rules.hand_size * rules.players
    asleep = []
    if rules.name == "texas-42" and len(tiles) > dealt:
        asleep = shuffled(source, [tile for tile in tiles if tile not in NEVER_ASLEEP])[: len(tiles) - dealt]
    order = shuffled(source, [tile for tile in tiles if tile not in asleep])
    by_double = opens_by_double(rules, standing)
    while rules.name == "chickenfoot" and by_double and not any(map(is_double, order[:dealt])):
        order = shuffled(source, tiles)
    hands = [sorted(order[at : at + size]) for at in range(0, dealt, size)]
    if by_double:
        leader = holder(hands, opening_tile(hands))
    elif rules.name == "texas-42" and rules.first_bidder == "one_blank":
        leader = holder(hands, (1, 0))
    else:
        leader = below(source, rules.players) if standing.leader is None else standing.leader
    return hands, order[dealt:] + asleep, leader
