"""However a record or wire data is damaged, nothing but `InvalidRecord` comes out. FUZZ_RUNS sets the length."""

import copy
import json
import os
import random

import pytest

from dominokit import InvalidRecord, Match, from_data, to_data
from support.games import short, steps

RUNS = int(os.environ.get("FUZZ_RUNS", "120"))
GAMES = ["muggins", "chickenfoot-double-nine", "brazilian", "matador", "moon", "texas-42-family", "solitaire"]
STRANGE = [None, True, False, 0, 1, -1, 2, 7, 19, 2**63, 10**150, 0.5, 1e999, "", "x", "6-4", "6-4@9", "18-18", "draw"]
STRANGE += [
    "\ud800\x1b",
    "x" * 20_000,
    "spectator",
    "texas-42",
    "Play",
    "TrickView",
    [],
    [[]],
    [0, 1],
    {},
    {"type": []},
]
KEYS = ["type", "text", "name", "cls", "self", "options", "hands", "leader", "winners", "", "__class__", "_engine"]


def places(data):
    """List every container in the data, with each of its keys."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    return [place for key in keys for place in ((data, key), *places(data[key]))]


def damaged(data, rng):
    """Replace, remove, add or transplant a few values."""
    top = [copy.deepcopy(data)]
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        found = places(top)
        (holder, key), (donor, other) = rng.choice(found), rng.choice(found)
        value, how = copy.deepcopy(rng.choice([rng.choice(STRANGE), donor[other]])), rng.randrange(4)
        if how == 0 and holder is not top:
            del holder[key]
        elif how == 1 and isinstance(holder, dict):
            holder[rng.choice(KEYS)] = value
        else:
            holder[key] = value
    return top[0]


def scrambled(data, rng):
    """Change, cut or repeat a run of bytes."""
    at = rng.randrange(len(data))
    run = rng.choice([b"", rng.randbytes(1), rng.choice(b'[]{}",:\\-0123456').to_bytes(), data[at : at + 30]])
    return data[:at] + run + data[at + rng.choice((0, 1, 1, 8, len(data))) :]


def outcome(read, given):
    try:
        return read(given)
    except InvalidRecord as error:
        message = str(error)
    assert message.isprintable()
    assert len(message) < 2000
    return None


@pytest.mark.parametrize("name", GAMES)
def test_records(name):
    rng, text, loaded = random.Random(0), steps(short(name), most=45)[-1].to_json(), 0
    for _ in range(RUNS):
        for given in (
            json.dumps(damaged(json.loads(text), rng)),
            scrambled(text.encode(rng.choice(["utf-8", "utf-8", "utf-16"])), rng),
        ):
            if match := outcome(Match.from_json, given):
                assert Match.from_json(match.to_json()) == match
                assert match.events(0)
                loaded += 1
    assert 0 < loaded < RUNS


@pytest.mark.parametrize("name", GAMES)
def test_wire_data(name):
    rng, played, read = random.Random(0), steps(short(name), most=45), 0
    samples = [to_data(value) for match in played[::4] for value in (match.view(0), match.events(0), match.legal_moves)]
    for _ in range(RUNS):
        if value := outcome(from_data, damaged(rng.choice(samples), rng)):
            assert from_data(json.loads(json.dumps(to_data(value)))) == value
            read += 1
    assert 0 < read < RUNS
