"""Whatever a log holds, it is read or refused at a line, and what is read can be written and read again."""

import os
import random
import warnings

import pytest

from dominokit import InvalidRecord, Match, make_game, read_logs, to_log

RUNS = int(os.environ.get("FUZZ_RUNS", "2000")) // 60
LINES = [
    *("misdeal", "undo", "blocked", "Hand", "pass", "Bob resigns", "Ann is to move", "Bob goes first", "Game 2", "4/5"),
    *("adjust Bob -5 late", "adjust Ann 500", "correct 1 6-6", "correct 2 pass", "correct 0 x", "comment hm", "{", "}"),
    *("Bob has 10 left", "Ann has 5 pips", "Bob has 2 tiles", "Bob draws 10", "10", "5-5 10", "Ann scores 5", "+5"),
    *("Boneyard in order", "Boneyard 6-6", "Ann holds nothing", "Ann is dealt 6-6 5-5", "names Bob Ann", "tag a b"),
    *('[Viewer "Ann"]', '[Standing "5 5" "leader=1"]', '[Standing "1" "memory=3" "memory.a=1"]', '[Seed "-"]', "[x '"),
    *('[Position "hands 6-6 / ?"]', 'Ann: move "\\ud800"', "{\\ud800}", "names", "\0", "resign", "pips Ann x", "Q"),
]


@pytest.mark.parametrize("name", ["muggins", "draw", "moon"])
def test_a_log_that_is_damaged_at_random(name):
    game = make_game(name) if name == "moon" else make_game(name, hand_size=2, target=40, reserve=20)
    rng, outcomes = random.Random(0), set()
    for seed in range(RUNS):
        match = Match.start(game, seed, names=["Ann", "Bob", "Cy"][: game.players])
        while not match.is_over and match.ply < seed % 14:
            match = match.next_hand() if match.hand_over else match.play(rng.choice(match.legal_moves))
        lines = [line for line in to_log(match).splitlines() if rng.random() > 0.05 or "[" in line]
        for _ in range(rng.randrange(4)):
            lines.insert(rng.choice([len(lines), rng.randrange(2, len(lines) + 1)]), rng.choice(LINES))
        try:
            with warnings.catch_warnings(action="ignore"):
                tables = list(read_logs(lines, game))
        except InvalidRecord as error:
            outcomes.add("refused")
            refusal = error
            assert refusal.details.get("line", 10**9) <= len(lines), "|".join(lines)
            continue
        for table in tables:
            outcomes.add(type(table).__name__)
            assert [again.to_json() for again in read_logs(to_log(table))] == [table.to_json()], "|".join(lines)
    assert outcomes == {"refused", "Match", "Tracker"}
