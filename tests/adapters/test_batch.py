"""`BatchEnv`, against the views and the rules of the game itself."""

import copy
import pickle
import random

import attrs
import numpy as np
import pytest

from dominokit import Block, DominoError, IllegalMove, InvalidRules, Partnership, Texas42, make_game
from dominokit.adapters import encode
from dominokit.adapters.batch import BatchEnv
from dominokit.adapters.pettingzoo import env
from dominokit.bots import GreedyBot, payoffs
from dominokit.testing._strategies import nearest_game, option_choices
from support.example_games import Kozel, scratch
from support.games import NAMES
from support.variants import DoublesFirst


def any_legal(batch, rng):
    return (batch.masks + rng.random(batch.masks.shape)).argmax(axis=1)


def check_rows(game, steps, **flags):
    tables, rng = BatchEnv(game, 2, **flags), np.random.default_rng(0)
    batch = tables.reset()
    for _ in range(steps):
        for table in range(2):
            view = tables.view(table)
            assert batch.observations[table].tobytes() == encode(view, flags.get("evidence", False)).tobytes()
            assert tuple(game.all_moves[action] for action in np.flatnonzero(batch.masks[table])) == view.legal_moves
            assert batch.seats[table] == view.seat == view.to_move
            assert len(view.legal_moves) > flags.get("skip_forced", True)
        batch = tables.step(any_legal(batch, rng))


@pytest.mark.parametrize(
    "game", [*map(make_game, NAMES), Kozel(), scratch.Heavyweight(), DoublesFirst()], ids=lambda game: game.name
)
def test_each_row_is_the_encoding_of_that_tables_view(game):
    check_rows(game, 45, skip_forced=False, whole_matches=True)


def test_a_game_from_scratch_may_give_lists():
    class Listed(scratch.Heavyweight):
        tiles, all_moves = list(scratch.Heavyweight.tiles), list(scratch.Heavyweight.all_moves)

        def legal_moves(self, state):
            return list(super().legal_moves(state))

    plain, listed = (BatchEnv(kind(), 2).reset() for kind in (scratch.Heavyweight, Listed))
    assert all(map(np.array_equal, plain, listed))


@pytest.mark.parametrize("name", NAMES)
def test_rows_agree_with_views_under_house_rules_and_with_evidence(name):
    rng = random.Random(name)
    options = {key: rng.choice(values) for key, values in option_choices(name).items() if rng.random() < 0.5}
    check_rows(nearest_game(name, options | {"max_pip": 6, "hand_size": 5}), 15, evidence=True)


@pytest.mark.parametrize("name", ["moon", "texas-42-family", "muggins", "mexican-train-classic"])
def test_a_seat_that_is_not_to_move_observes_its_own_view_too(name):
    table, rng = env(make_game(name)), random.Random(0)
    table.reset(seed=1)
    for _ in table.agent_iter(30):
        for agent in table.possible_agents:
            assert np.array_equal(table.observe(agent)["observation"], encode(table.view(agent)))
        table.step(rng.choice(np.flatnonzero(table.last()[0]["action_mask"]).tolist() or [None]))


def test_a_hand_that_ends_pays_its_payoffs_and_is_dealt_again():
    game, rng, paid = Partnership(), np.random.default_rng(0), 0
    tables = BatchEnv(game, 1, skip_forced=False)
    batch = tables.reset()
    for _ in range(100):
        state, (action,) = tables._state(0), any_legal(batch, rng)
        after, batch = game.apply(state, game.all_moves[action]), tables.step([action])
        assert batch.done[0] == game.is_over(after) == (not tables.view(0).history)
        assert tuple(batch.rewards[0]) == (payoffs(game, after) if batch.done[0] else (0,) * 4)
        paid += batch.rewards.any()
    assert paid > 1


@pytest.mark.parametrize(("game", "learners"), [(Partnership(), {0, 2}), (Block(players=3), {0})])
def test_opponents_play_every_side_but_seat_0s(game, learners):
    asked, rng, seats = [], np.random.default_rng(0), set()

    def opponent(view):
        asked.append(view.seat)
        return GreedyBot()(view)

    tables = BatchEnv(game, 4, skip_forced=False, opponents=opponent)
    batch, episodes = tables.reset(), 0
    for _ in range(30):
        seats.update(batch.seats.tolist())
        batch = tables.step(any_legal(batch, rng))
        episodes += batch.done.sum()
    assert (seats, set(asked)) == (learners, set(range(game.players)) - learners)
    assert episodes > 4


def test_an_opponents_illegal_move_leaves_every_table_as_it_was():
    answers = []
    tables = BatchEnv(Partnership(), 8, opponents=lambda view: answers.pop() if answers else view.legal_moves[0])
    batch, before = tables.reset(), [*map(tables.view, range(8))]
    answers.append("nonsense")
    with pytest.raises(IllegalMove, match="nonsense"):
        tables.step(batch.masks.argmax(axis=1))
    assert [*map(tables.view, range(8))] == before


def test_a_step_that_fails_part_of_the_way_needs_a_new_deal():
    class Faulty(scratch.Heavyweight):
        faults = iter([False, True])

        def apply(self, state, move):
            if next(self.faults, False):
                raise KeyboardInterrupt
            return super().apply(state, move)

    tables = BatchEnv(Faulty(), 3, skip_forced=False)
    actions = tables.reset().masks.argmax(axis=1)
    with pytest.raises(KeyboardInterrupt):
        tables.step(actions)
    with pytest.raises(DominoError, match=r"reset\(\)"):
        tables.step(actions)
    tables.step(tables.reset().masks.argmax(axis=1))


@pytest.mark.parametrize("name", ["texas-42-family", "moon"])
def test_asking_for_views_changes_no_table(name):
    watched, left = (BatchEnv(make_game(name), 3, whole_matches=True) for _ in range(2))
    batch, _, rng = watched.reset(), left.reset(), np.random.default_rng(0)
    for step in range(1, 100):
        actions = any_legal(batch, rng)
        batch = watched.step(actions)
        assert all(map(np.array_equal, batch, left.step(actions)))
        views = [*map(watched.view, range(3))]
        if step % 11 == 0:
            assert views == [*map(left.view, range(3))]


def test_opponents_must_be_a_bot():
    with pytest.raises(DominoError, match="bot"):
        BatchEnv(Partnership(), 1, opponents="greedy")


def test_a_whole_match_pays_its_winners_once():
    tables, rng = BatchEnv(Block(players=3, target=40), 8, whole_matches=True), np.random.default_rng(0)
    batch, rewards, later_hands = tables.reset(), [], 0
    for _ in range(60):
        batch = tables.step(any_legal(batch, rng))
        assert not batch.rewards[~batch.done].any()
        rewards += batch.rewards[batch.done].tolist()
        later_hands += tables.view(0).standing.hands_played
    assert later_hands
    assert {tuple(sorted(each)) for each in rewards} == {(-0.5, -0.5, 1)}


def test_a_tables_deals_depend_only_on_the_seed_and_its_number():
    small, large = BatchEnv(Texas42(), 2, seed=5), BatchEnv(Texas42(), 4, seed=np.int64(5))
    first, second = small.reset().observations, small.reset().observations
    assert np.array_equal(large.reset().observations[:2], first)
    assert np.array_equal(small.reset(seed=5).observations, first)
    assert len({row.tobytes() for row in (*first, *second, *small.reset(seed=6).observations)}) == 6


def test_copies_play_on_alike_and_by_themselves():
    tables = BatchEnv(Texas42(), 3, seed=2)
    batch = tables.step(tables.reset().masks.argmax(axis=1))
    twins = [copy.copy(tables), copy.deepcopy(tables), pickle.loads(pickle.dumps(tables))]
    for _ in range(30):
        actions = batch.masks.argmax(axis=1)
        batch = tables.step(actions)
        assert all(all(map(np.array_equal, twin.step(actions), batch)) for twin in twins)


def test_a_refused_step_names_the_table_and_moves_none():
    tables = BatchEnv(Block(), 3)
    batch = tables.reset()
    legal, before = batch.masks.argmax(axis=1), [tables.view(table) for table in range(3)]
    for actions, why in [
        ([*legal[:2], batch.masks[2].argmin()], "at table 2"),
        ([legal[0], -1, legal[2]], "at table 1, an action is an index"),
        *[(wrong, "3 whole numbers") for wrong in (legal[:2], legal / 1, [legal], None, [[1], 2, 3], [True] * 3)],
    ]:
        with pytest.raises(IllegalMove, match=why):
            tables.step(actions)
    assert [tables.view(table) for table in range(3)] == before


def test_mistakes_say_what_would_do():
    for call, why in [
        (lambda: BatchEnv("block", 1), "needs a game"),
        (lambda: BatchEnv(Block(), 0), "size"),
        (lambda: BatchEnv(Block(), 1, seed=0.5), "seed"),
        (lambda: BatchEnv(Block(), 1, skip_forced="no"), "skip_forced"),
        (lambda: BatchEnv(DoublesFirst(), 1, evidence=True), "overrides legal_moves"),
        (lambda: BatchEnv(Block(), 1).step([0]), r"reset\(\)"),
    ]:
        with pytest.raises(DominoError, match=why):
            call()
    with pytest.raises(InvalidRules, match="skip_forced=False"):
        BatchEnv(Block(hand_size=1, opening="any"), 1).reset()


@attrs.frozen(kw_only=True)
class SameDeal(Block):
    def deal(self, seed, standing=None):
        return super().deal(0, standing)


def test_a_game_that_deals_for_itself_is_asked_to():
    tables = BatchEnv(SameDeal(), 3)
    assert len({row.tobytes() for row in tables.reset().observations}) == 1
