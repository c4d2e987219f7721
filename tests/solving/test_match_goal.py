"""`goal="match"` and `best_line`, against a plain search through the public API."""

import functools
import subprocess
import sys

import pytest

from dominokit import Block, DominoError, Position, Solitaire, Standing, TrickGame, make_game
from dominokit.bots import BudgetExceeded, best_line, move_values, solve
from dominokit.solving import covers
from support.games import random_hand
from support.minimax import Oracle, TooLarge, best_for_match
from support.paths import ROOT

NEAR_THE_END = [
    ("fives-and-threes", {}, (55, 57)),
    ("all-fives", {"hand_size": 4, "max_pip": 4}, (90, 85)),
    ("muggins", {"hand_size": 3, "max_pip": 4, "finish": "end_of_hand"}, (90, 95)),
    ("bergen", {}, (1, 2)),
    ("block", {}, (90, 85)),
    ("jamaican", {}, (5, 0, 5, 0)),
    ("chickenfoot", {"max_pip": 4, "rounds": 1}, (3, 0)),
    ("kozel", {}, (85, 90, 85, 90)),
    ("telefon", {"max_pip": 4, "hand_size": 5}, (350, 345)),
    ("amazonense", {}, (120, 130, 120, 130)),
    ("texas-42-tournament", {"all_pass": "forced"}, (6, 6, 6, 6)),
    ("texas-42", {"players": 3, "all_pass": "forced"}, (150, 60, 70)),
    ("moon", {}, (16, 0, 0)),
    ("moon", {}, (19, 18, 17)),
    ("solitaire", {"max_pip": 4}, (0,)),
]


def endings(game, scores, hands, nodes=60):
    """Yield the last states of some hands, each with the oracle's verdict on every move."""
    for seed in range(hands):
        for state in reversed(random_hand(game, seed, Standing(scores))[:-1]):
            try:
                if not covers(game, state):
                    break
                yield state, best_for_match(game, state, nodes)
            except TooLarge:
                break


@pytest.mark.parametrize(("name", "options", "scores"), NEAR_THE_END, ids=[name for name, *_ in NEAR_THE_END])
def test_the_match_comes_before_the_points(name, options, scores):
    game, checked = make_game(name, **options), 0
    for state, expected in endings(game, scores, 4):
        solution, line = solve(game, state, goal="match"), best_line(game, state, goal="match")
        end = functools.reduce(game.apply, line, state)
        winners = game.result(end).standing.winners
        assert (line[0], solution.value) == (solution.move, Oracle(game, state, 0).worth(end))
        assert solution.wins_match == (None if winners is None else game.to_move(state) in winners)
        assert expected[solution.move] == max(expected.values())
        assert solution.value == expected[solution.move][1]
        assert move_values(game, state, "match") == {move: value for move, (_, value) in expected.items()}
        checked += 1
    assert checked


def test_it_gives_up_points_to_keep_the_match():
    game, differing = make_game("fives-and-threes"), 0
    for state, expected in endings(game, (54, 50), 12, nodes=150):
        by_hand, by_match = solve(game, state), solve(game, state, "match")
        assert by_hand.wins_match is None
        assert expected[by_match.move] == max(expected.values())
        differing += by_match.value < by_hand.value and expected[by_match.move][0] > expected[by_hand.move][0]
    assert differing


@pytest.mark.parametrize("name", ["block", "all-fives", "texas-42-tournament", "moon", "solitaire"])
def test_the_best_line_ends_the_hand_on_the_value(name):
    game = make_game(name, **({"all_pass": "forced"} if "42" in name else {}))
    for state in [state for state in random_hand(game, 3)[-10:] if covers(game, state)][:2]:
        solution, line = solve(game, state), best_line(game, state)
        end = functools.reduce(game.apply, line, state)
        assert game.is_over(end)
        assert (line[0], Oracle(game, state, 0).worth(end)) == (solution.move, solution.value)
        if not isinstance(game, Solitaire | TrickGame):
            assert solve(game, state, "match") == solution


def test_another_goal_is_refused_and_a_line_keeps_to_its_budget():
    game = Block()
    state = game.start(game.deal(1))
    for ask in (solve, best_line, move_values):
        with pytest.raises(DominoError, match="goal must be 'hand' or 'match'"):
            ask(game, state, "game")
        with pytest.raises(BudgetExceeded):
            ask(game, state, "match", nodes=1)


@pytest.mark.once
def test_each_puzzle_of_the_example_has_its_answer_as_its_only_winning_move():
    printed = subprocess.check_output([sys.executable, ROOT / "examples" / "puzzles.py", "--count", "3"], text=True)
    puzzles = [text.splitlines() for text in printed.strip().split("\n\n")]
    assert len(puzzles) == 3
    for text, answer, _ in puzzles:
        position = Position.parse(text)
        verdicts = best_for_match(position.game, position.state(), 100_000)
        assert [str(move) for move, (outcome, _) in verdicts.items() if outcome > 0] == [answer.split(": ")[1]]
