"""Past a limit the refusal is clear and small. Below it, nothing recurses and memory is linear."""

import copy
import gc
import os
import pickle
import subprocess
import sys
import tracemalloc

import pytest

from dominokit import (
    SPECTATOR,
    AllFives,
    Block,
    Chickenfoot,
    DominoError,
    InvalidDeal,
    InvalidRecord,
    InvalidRules,
    Match,
    MexicanTrain,
    Standing,
    from_data,
    make_game,
    to_data,
)
from dominokit.core import _checks as _limits
from dominokit.match import _json
from support.games import NAMES, steps
from support.paths import ROOT

HOSTILE = {
    "'[' * 100_000": "nested too deeply",
    "'{\"a\":' * 33 + '0' + '}' * 33": "nested too deeply",
    "'[' * 32 + ']' * 32": "not a dominokit record",
    "'[\"' + '[' * 99 + '\\\\\"[[\"]'": "not a dominokit record",
    "'[' * 10_000_000": "lists and objects, and the limit is 400,000",
    "'[' + '[],' * 500_000 + '0]'": "lists and objects, and the limit is 400,000",
    "'[' + '0,' * 4_000_000 + '0]'": "values, and the limit is 3,000,000",
    "'\"' + '\\\\\\\\' * 2_000_000": "not JSON",
    "'9' * 5_000_000": "5,000,000 digits",
    "' ' * 64_000_001": "characters, and the limit is 64,000,000",
    "b' ' * 64_000_001": "bytes, and the limit is 64,000,000",
}
CAPPED = """
import resource, sys
from dominokit import InvalidRecord, Match
resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))
for given in sys.argv[2:]:
    try:
        Match.load(given) if sys.argv[1] == "load" else Match.from_json(eval(given))
    except InvalidRecord as error:
        print(error)
"""
linux = pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")


@linux
def test_text_past_a_limit_is_refused_within_256_megabytes():
    answers = subprocess.check_output([sys.executable, "-c", CAPPED, "text", *HOSTILE], text=True).splitlines()
    for expected, answer in zip(HOSTILE.values(), answers, strict=True):
        assert expected in answer


@linux
def test_a_huge_file_or_an_endless_pipe_is_refused_within_256_megabytes(tmp_path):
    huge, pipe = tmp_path / "huge.json", tmp_path / "pipe"
    with huge.open("wb") as file:
        file.truncate(10**10)
    os.mkfifo(pipe)
    with subprocess.Popen([sys.executable, "-c", CAPPED, "load", huge, pipe], stdout=subprocess.PIPE) as loader:
        with pytest.raises(BrokenPipeError):
            fill(pipe)
        assert loader.stdout.read().count(b"the file is too large") == 2


def fill(pipe):
    with pipe.open("wb", buffering=0) as file:
        for _ in range(1000):
            file.write(b" " * 2**20)


def test_a_record_that_could_not_be_loaded_is_not_saved(tmp_path, monkeypatch):
    first, *_, last = steps(Block())
    monkeypatch.setattr(_json, "MAX_RECORD_SIZE", len(first.to_json()))
    first.save(tmp_path / "match.json")
    with pytest.raises(InvalidRecord, match="too large"):
        last.save(tmp_path / "match.json")
    assert Match.load(tmp_path / "match.json") == first


def test_wire_data_that_holds_itself_is_refused():
    endless = []
    endless.append(endless)
    for convert in (to_data, from_data):
        with pytest.raises(InvalidRecord, match="nested too deeply; the limit is 32"):
            convert(endless)


def test_a_server_can_set_a_smaller_limit(tmp_path):
    match = Match.start(Block(), 0)
    text, path = match.to_json(), tmp_path / "match.json"
    match.save(path)
    for read, given in ((Match.from_json, text), (Match.from_json, text.encode()), (Match.load, path)):
        assert read(given, max_size=len(text)) == match
        with pytest.raises(InvalidRecord, match=f"too large.* {len(text) - 1}") as caught:
            read(given, max_size=len(text) - 1)
        assert (caught.value.code, caught.value.details["maximum"]) == ("too_large", len(text) - 1)
        for wrong in (0, "1000", 10**9):
            with pytest.raises(DominoError, match="max_size must be a whole number from 1 to 64,000,000"):
                read(given, max_size=wrong)


def test_a_match_from_the_largest_standing_plays_on_past_it():
    match = Match.start(Chickenfoot(rounds=2), 0, standing=Standing((10**12, 10**12)))
    while not match.is_over:
        match = match.next_hand() if match.hand_over else match.play(match.legal_moves[0])
    assert match.scores == tuple(10**12 + sum(result.points[seat] for result in match.results) for seat in (0, 1))
    assert str(max(match.scores)) in repr(Match.from_json(match.to_json()))
    assert from_data(to_data(match.view(0))) == match.view(0)
    with pytest.raises(InvalidDeal, match="to 1,000,000,000,000"):
        Match.start(Chickenfoot(), standing=Standing((10**12 + 1, 0)))


@pytest.mark.parametrize("name", NAMES)
def test_targets_rounds_and_sets_are_accepted_up_to_their_limits(name):
    for option, limit in {"target": 100_000, "rounds": 2_000, "max_pip": 18}.items():
        if option in make_game(name).options:
            assert make_game(name, **{option: limit}).options[option] == limit
            for past in (limit + 1, 10**5000):
                with pytest.raises(InvalidRules, match=f"{option} must be .* to {limit:,}"):
                    make_game(name, **{option: past})


def test_the_manual_states_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    limits = {name: f"{value:,}" for name, value in vars(_limits).items() if name.startswith("MAX_")}
    assert limits
    assert {name: figure for name, figure in limits.items() if f" {figure} " not in page} == {}


@pytest.mark.parametrize("game", [AllFives(target=3_000), MexicanTrain(max_pip=6, hand_size=5, rounds=300)], ids=type)
def test_a_very_long_match_is_saved_compared_and_freed_without_recursion(game):
    match = steps(game)[-1]
    assert match.ply > 3 * sys.getrecursionlimit()
    assert len({match, Match.from_json(match.to_json()), pickle.loads(pickle.dumps(match))}) == 1
    assert len(match.results) == match.standing.hands_played
    assert match.events(SPECTATOR)[-1].winners == match.winners


def bytes_a_step(game, choose, hands=12):
    """Measure what each further step costs, from the start of one hand to the start of a later one."""

    def play():
        match, marks = Match.start(game, 0), []
        while len(match.results) < hands:
            while not match.hand_over:
                match = match.play(choose(match.legal_moves))
            match = match.next_hand()
            if len(match.results) in (1, hands):
                gc.collect(1)
                marks.append((tracemalloc.get_traced_memory()[0], match.ply))
        return (marks[1][0] - marks[0][0]) / (marks[1][1] - marks[0][1])

    play()  # It fills the caches.
    tracemalloc.start()
    try:
        return play()
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", [name for name in NAMES if name != "solitaire"])
def test_a_finished_hand_costs_under_150_bytes_a_step(name):
    longest = {"target": 100_000, "rounds": 2_000, "bust": 0}
    game = make_game(name, **{option: longest[option] for option in make_game(name).options if option in longest})
    assert 8 < bytes_a_step(game, lambda moves: copy.copy(moves[-1])) < 150


def test_so_does_one_that_everybody_passes_out():
    assert 8 < bytes_a_step(make_game("42"), lambda _: "pass", hands=100) < 150
