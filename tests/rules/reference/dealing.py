"""The shuffle, the lot and the deal, as docs/games/index.md gives them."""

from hashlib import blake2b
from itertools import count

from rules.reference.tiles import holder, is_double, weight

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
    pip = list(range(rules.max_pip, -1, -1))[standing.hands_played % (rules.max_pip + 1)]
    return pip, pip


def required_opening(rules, standing, hands):
    """Return the tile that must open the hand, if there is one."""
    tiles = [tile for hand in hands for tile in hand]
    doubles = list(filter(is_double, tiles))
    if rules.opening == "dealt":
        return centre(rules, standing)
    if rules.opening == "listed":
        if standing.leader is not None:
            return None
        if "blocked_on" in standing.memory:
            return (standing.memory["blocked_on"],) * 2
        return next((tile for tile in rules.first_tiles if tile in tiles), max(tiles, key=weight))
    if rules.opening == "lowest_double":
        return min(doubles or tiles, key=weight)
    first_hand_only = rules.opening == "first_double" or rules.name == "partnership"
    if rules.opening in ("highest_double", "first_double") and not (first_hand_only and standing.leader is not None):
        return max(doubles or tiles, key=weight)
    return None


def thrown_back(rules, hands):
    doubles = [sum(map(is_double, hand)) for hand in hands]
    if rules.name in ("chickenfoot", "cross") and rules.opening == "highest_double":
        return not any(doubles)
    return 0 < rules.redeal_doubles <= max(doubles)


def deal(rules, seed, standing):
    """Return the hands, the boneyard and the leader."""
    source, tiles = stream(seed, standing.hands_played), list(rules.tiles)
    if rules.opening == "descending":
        tiles.remove(centre(rules, standing))
    if rules.name == "solitaire":
        return [[]], shuffled(source, tiles), 0
    size, dealt = rules.hand_size, rules.hand_size * rules.players
    asleep = []
    if rules.name == "texas-42" and len(tiles) > dealt:
        asleep = shuffled(source, [tile for tile in tiles if tile not in NEVER_ASLEEP])[: len(tiles) - dealt]
    while True:
        order = shuffled(source, [tile for tile in tiles if tile not in asleep])
        hands = [sorted(order[at : at + size]) for at in range(0, dealt, size)]
        if not thrown_back(rules, hands):
            break
    leader = holder(hands, (1, 0) if rules.first_bidder == "one_blank" else required_opening(rules, standing, hands))
    if leader is None:
        leader = below(source, rules.players) if standing.leader is None else standing.leader
    return hands, order[dealt:] + asleep, leader
