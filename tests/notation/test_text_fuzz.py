"""Whatever is typed, the answer is a right value or a `DominoError`. FUZZ_RUNS=100000 gives a long run."""

import os
import random

import pytest

from dominokit import DominoError, Tile, make_game, parse_tiles
from support.games import random_hand

RUNS = int(os.environ.get("FUZZ_RUNS", "2000"))
PIECES = [
    *"0123456456      ---@:|/[](),;.!'\"&_\n\t\0\x1b\x85\u2028\ud800\ufeff\u0301ßİ²½٦９🁣🀰🂓–",
    *("6-4", "5-5", "3-0", "12", "31", "84", "999999", "9" * 30, "9" * 5000, "-1", "1e3", "{}", "%s"),
    *("six", "trey", "blank", "double", "and", "s", "es", "thirty", "twenty", "tile", "a", "the", "i", "of"),
    *(" on ", " to ", " at end ", "train", "seat", "my", "mexican", "mark", "points", "follow me", "no", "are"),
    *("bid ", "claim ", "muggins ", "trump ", "remove ", "clear ", "play ", "draw", "pass", "waive", "nello"),
    *(" left", " r", " showing ", " with ", "doble", "x", ".0", "discard ", "plays ", "sevens", "widow", "{", "("),
]


def typed(rng, start=""):
    """Put pieces into, or in place of, parts of some text."""
    text = start
    for _ in range(rng.randrange(1, 4 if start else 8)):
        at = rng.randint(0, len(text))
        text = text[:at] + rng.choice(PIECES) + text[at + rng.randrange(2) :] if start else text + rng.choice(PIECES)
    return text


def outcome(parse, *arguments):
    try:
        return parse(*arguments)
    except DominoError as error:
        message = str(error)
    assert message.isprintable(), arguments
    assert len(message) < 2000, arguments
    return None


def test_tiles_and_names():
    rng, read = random.Random(0), 0
    for _ in range(RUNS):
        text = typed(rng, rng.choice(["", "6-4", "(12, 10) [0|6]", "double six", "all fives"]))
        outcome(make_game, text)
        tile, hand = outcome(Tile.parse, text), outcome(parse_tiles, text)
        if tile and hand:
            assert hand == (tile,), text
            read += 1
    assert 0 < read < RUNS


@pytest.mark.parametrize(
    "name", ["muggins", "five-up", "mexican-train", "matador", "texas-42-family", "moon", "solitaire"]
)
def test_moves(name):
    game, rng, read = make_game(name), random.Random(0), 0
    states = random_hand(game, 0)[:-1]
    for _ in range(RUNS):
        state = rng.choice(states)
        legal = game.legal_moves(state)
        move = outcome(game.parse_move, state, typed(rng, rng.choice(["", str(rng.choice(legal)), "6-4 on 6"])))
        assert move is None or move in legal
        read += move is not None
    assert 0 < read < RUNS
