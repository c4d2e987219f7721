"""Budgets, the bound on the table, Ctrl-C, and positions that are not covered."""

import gc
import math
import pickle
import signal
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import attrs
import pytest

from dominokit import (
    AllFives,
    Bid,
    Block,
    DominoError,
    Match,
    MexicanTrain,
    Muggins,
    Partnership,
    Pass,
    Solitaire,
    Texas42,
)
from dominokit.bots import BudgetExceeded, Solution, move_values, playout, solve
from dominokit.solving import covers
from support.forty_two import declared, partners_42
from support.games import random_hand

both = pytest.mark.parametrize("solver", [solve, move_values])


def dealt(game, seed=1):
    return game, game.start(game.deal(seed))


def forty_two(game, suit, seed=1):
    return game, declared(game, game.deal(seed), suit)


def later(game, seed, moves):
    return game, random_hand(game, seed)[moves]


ONE_OF_EACH_SEARCH = {
    "42": forty_two(Texas42(players=3), 5),
    "nello": forty_two(partners_42(nello=True), "nello"),
    "line": later(Partnership(), 1, 7),
    "layout": later(AllFives(), 1, 4),
    "solitaire": dealt(Solitaire(max_pip=9), 2),
    "solitaire, matches may wait": dealt(Solitaire(must_remove=False)),
}
each_search = pytest.mark.parametrize("position", ONE_OF_EACH_SEARCH.values(), ids=list(ONE_OF_EACH_SEARCH))


@both
@each_search
def test_running_out_of_nodes_raises_and_spoils_nothing(solver, position):
    answer = solver(*position)
    with pytest.raises(BudgetExceeded, match="not solved within nodes=3; allow more"):
        solver(*position, nodes=3)
    assert solver(*position, nodes=10**9, seconds=math.inf) == answer


@both
def test_running_out_of_seconds_raises(solver):
    with pytest.raises(BudgetExceeded, match=r"seconds=0\.01"):
        solver(*dealt(MexicanTrain(players=2)), seconds=0.01)


def test_the_deepest_game_does_not_overflow_the_stack():
    game = Muggins(max_pip=18, hand_size=95, finish="end_of_hand")
    with pytest.raises(BudgetExceeded):
        solve(*dealt(game), nodes=1500)


@both
@pytest.mark.parametrize("name", ["nodes", "seconds", "table_mb"])
@pytest.mark.parametrize("value", [0, -1, True, "5", math.nan, [1]])
def test_a_limit_must_be_a_number_above_0(solver, name, value):
    with pytest.raises(DominoError, match=f"^{name} must be"):
        solver(*dealt(Block()), **{name: value})


def test_limits_may_be_any_kind_of_number():
    assert solve(*dealt(Block()), seconds=Fraction(600), table_mb=10**400) == solve(*dealt(Block()))


@each_search
def test_a_table_with_room_for_next_to_nothing_is_still_exact(position):
    assert move_values(*position, table_mb=0.003) == move_values(*position)


@pytest.mark.once
@pytest.mark.parametrize(
    "position",
    [forty_two(partners_42(), 3, 7), dealt(Partnership(max_pip=9, hand_size=10)), dealt(MexicanTrain(players=2))],
    ids=["42", "line", "layout"],
)
def test_the_table_keeps_within_its_bound(position):
    def bytes_at_the_peak(table_mb):
        gc.collect()  # It empties Python's free lists, and so changes the peak if it comes only now and then.
        tracemalloc.start()
        try:
            with pytest.raises(BudgetExceeded):
                move_values(*position, nodes=12_000, table_mb=table_mb)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    unbounded = bytes_at_the_peak(256)  # This also fills the caches that outlast a search.
    without = bytes_at_the_peak(1e-6)
    assert bytes_at_the_peak(0.02) - without <= 20_000 < unbounded - without < 5_000_000


@both
def test_the_error_does_not_keep_the_table_alive(solver):
    position = dealt(MexicanTrain(players=2))
    tracemalloc.start()
    try:
        with pytest.raises(BudgetExceeded) as caught:
            solver(*position, nodes=3000)
        held = tracemalloc.get_traced_memory()[0]
        del caught
        assert held - tracemalloc.get_traced_memory()[0] < 10_000
    finally:
        tracemalloc.stop()


@pytest.mark.skipif(sys.platform == "win32", reason="it needs an interval timer")
def test_ctrl_c_stops_a_search():
    # The timer counts the process's own CPU time, so the interrupt lands in mid-search however busy the machine.
    program = """
import signal
from dominokit import MexicanTrain
from dominokit.bots import solve

game = MexicanTrain(players=2)
state = game.start(game.deal(1))
signal.signal(signal.SIGVTALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
solve(game, state)
"""
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)
    assert run.returncode == -signal.SIGINT
    assert run.stderr.endswith("KeyboardInterrupt\n")
    assert "solving" in run.stderr


def test_threads_may_solve_one_game_at_once():
    positions = [later(Partnership(), seed, 10) for seed in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda position: solve(*position), positions)) == [solve(*each) for each in positions]


def naming_trumps():
    game, state = dealt(Texas42(players=2))
    return game, game.apply(game.apply(state, Bid(30)), Pass())


@attrs.frozen(kw_only=True)
class DoubleStakes(Block):
    def score(self, state):
        return tuple(2 * points for points in super().score(state))


NOT_COVERED = {
    "only once trumps are named": dealt(Texas42()),
    "name trumps first": naming_trumps(),
    "only with two sides, and this block has 3": dealt(Block(players=3)),
    "the hand is over": (Block(), playout(*dealt(Block()), 1)),
    "takes a game such as Texas42": ("block", dealt(Block())[1]),
    "DoubleStakes overrides score": dealt(DoubleStakes()),
}


@both
@pytest.mark.parametrize(("message", "position"), NOT_COVERED.items(), ids=list(NOT_COVERED))
def test_a_position_that_is_not_covered_is_refused_with_the_reason(solver, message, position):
    assert not covers(*position)
    with pytest.raises(DominoError, match=message) as caught:
        solver(*position)
    assert not isinstance(caught.value, BudgetExceeded)


@both
@pytest.mark.parametrize("state", [None, dealt(Texas42())[1], dealt(AllFives())[1], Match.start(Block(), 1)])
def test_a_state_must_be_the_games_own(solver, state):
    with pytest.raises(DominoError, match="is not a state of this game"):
        solver(Block(), state)


def test_a_solution_is_a_value():
    solution = solve(*dealt(Block()))
    assert {pickle.loads(pickle.dumps(solution))} == {Solution(solution.value, solution.move)}
    with pytest.raises(AttributeError):
        solution.value = 0
