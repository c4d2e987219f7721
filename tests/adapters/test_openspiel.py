"""The OpenSpiel adapter, against the real package."""

import copy
import pickle
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import perm

import attrs
import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.observation import make_observation

from dominokit import (
    SPECTATOR,
    AllFives,
    Block,
    Chickenfoot,
    DominoError,
    DrawDominoes,
    IllegalMove,
    InvalidDeal,
    InvalidRules,
    Match,
    MexicanTrain,
    Muggins,
    Partnership,
    Solitaire,
    Texas42,
    Tile,
    layout,
    make_game,
    parse_tiles,
)
from dominokit.adapters import encode
from dominokit.adapters.openspiel import load
from dominokit.bots import payoffs
from support.example_games import Kozel
from support.games import NAMES, every_table, label, random_hand


@attrs.frozen(kw_only=True)
class Variant(layout.LayoutGame):
    name = "Our table (v2)"
    players: int = 3
    bonus: int | None = None

    def rules(self):
        return layout.LayoutRules(
            players=self.players,
            hand_size=4,
            opening=layout.HighestDouble(),
            shape=layout.Cross(),
            drawing=layout.DrawOne(),
            settlement=layout.FixedBonus(self.bonus or 1),
        )


ODD_TABLES = [
    Texas42(players=7),
    Texas42(partners=True, nello=True, scoring="marks", all_pass="forced"),
    Muggins(players=4, partners=True, spinner=True),
    MexicanTrain(players=8, max_pip=6, hand_size=3),
    Solitaire(max_pip=3, must_remove=False),
    Texas42(partners=True, scoring="marks", plunge=True, splash=True, sevens=True, play_out=False),
    MexicanTrain(players=3, max_pip=4, hand_size=2, opening="dealt"),
    Kozel(players=4),
    Variant(),
    Variant(bonus=9),
]
GAMES = [pytest.param(make_game(name), id=name) for name in NAMES] + [pytest.param(g, id=label(g)) for g in ODD_TABLES]


def advance(state, rng):
    if state.is_chance_node():
        outcomes, odds = zip(*state.chance_outcomes(), strict=True)
        state.apply_action(rng.choices(outcomes, odds)[0])
    else:
        state.apply_action(rng.choice(state.legal_actions()))


def dealt(loaded, rng):
    state = loaded.new_initial_state()
    while state.is_chance_node():
        advance(state, rng)
    return state


def with_a_choice(loaded, rng):
    while True:
        state = dealt(loaded, rng)
        while not state.is_terminal():
            if not state.is_chance_node() and len(state.legal_actions()) > 1 and len(state.view(0).history) > 2:
                return state
            advance(state, rng)


@pytest.mark.once
@pytest.mark.parametrize("game", GAMES)
def test_random_sim_test_passes_with_serialisation(game):
    pyspiel.random_sim_test(load(game), num_sims=1 if len(game.tiles) > 28 else 2, serialize=True, verbose=False)


@pytest.mark.parametrize("game", GAMES)
def test_ismcts_chooses_a_legal_move_unaided(game):
    loaded, rng = load(game), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(loaded, mcts.RandomRolloutEvaluator(1, rng), 2.0, 6, random_state=rng)
    state = with_a_choice(loaded, random.Random(0))
    assert game.all_moves[bot.step(state)] in state.view(state.current_player()).legal_moves


@pytest.mark.parametrize("game", GAMES)
def test_a_hand_is_the_games_own(game):
    state, rng = dealt(load(game), random.Random(1)), random.Random(2)
    while not state.is_terminal():
        if not state.is_chance_node():
            view = state.view(state.current_player())
            assert tuple(game.all_moves[action] for action in state.legal_actions()) == view.legal_moves
            assert [state.action_to_string(a) for a in state.legal_actions()] == list(map(str, view.legal_moves))
        advance(state, rng)
    assert tuple(state.returns()) == payoffs(game, game.sample(state.view(0), rng))


@pytest.mark.parametrize("game", GAMES)
def test_a_resampled_state_looks_the_same_and_has_a_history_that_leads_to_it(game):
    loaded, rng = load(game), random.Random(3)
    state = with_a_choice(loaded, rng)
    for seat in {0, game.players - 1}:
        other = state.resample_from_infostate(seat, rng.random)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.information_state_tensor(seat) == state.information_state_tensor(seat)
        assert other.observation_tensor(seat) == state.observation_tensor(seat)
        assert other.observation_string(seat) == state.observation_string(seat)
        replay = loaded.new_initial_state()
        for action in other.history():
            replay.apply_action_with_legality_check(action)
        assert str(replay) == str(other)


def test_resampling_changes_the_hidden_tiles_and_follows_the_sampler():
    state = dealt(load(Block()), random.Random(0))

    def hidden(seed):
        return state.resample_from_infostate(0, pyspiel.UniformProbabilitySampler(seed, 0.0, 1.0)).view(1).hand

    assert hidden(1) == hidden(1) != hidden(2)


def test_information_states_tell_apart_all_that_the_views_do():
    loaded, rng, seen = load(DrawDominoes(max_pip=3, hand_size=2, opening="any")), random.Random(0), {}
    for _ in range(150):
        state = dealt(loaded, rng)
        while not state.is_terminal():
            for seat in (0, 1):
                for key in (state.information_state_string(seat), tuple(state.information_state_tensor(seat))):
                    assert seen.setdefault(key, state.view(seat)) == state.view(seat)
            advance(state, rng)


def test_chance_names_the_tile_that_is_drawn():
    game, state = Solitaire(), load(Solitaire()).new_initial_state()
    for tile in parse_tiles("0-0 1-1 2-2"):
        state.apply_action(game.tiles.index(tile))
    state.apply_action(state.string_to_action("draw"))
    assert [odds for _, odds in state.chance_outcomes()] == [1 / 25] * 25
    assert state.resample_from_infostate(0, random.Random(0).random).history() == state.history()
    state.apply_action(state.string_to_action("tile 6-4"))
    assert state.view(0).row == parse_tiles("0-0 1-1 2-2 6-4")


def test_another_seat_can_resample_between_a_draw_and_its_tile():
    loaded, rng = load(DrawDominoes()), random.Random(0)
    state = dealt(loaded, rng)
    while not state.is_chance_node():
        state = dealt(loaded, rng) if state.is_terminal() else state
        drawer = state.current_player()
        advance(state, rng)
    for _ in range(10):
        other = state.resample_from_infostate(1 - drawer, rng.random)
        assert other.is_chance_node()
        assert other.view(drawer).legal_moves == state.view(drawer).legal_moves


def test_chickenfoot_deals_are_uniform_over_those_with_a_double():
    game, odds = Chickenfoot(max_pip=3, hand_size=1, players=3), Counter()

    def walk(state, chance):
        if len(state.history()) == 3:
            odds[frozenset(state.history())] += chance
            return
        for outcome, step in state.chance_outcomes():
            walk(state.child(outcome), chance * step)

    walk(load(game).new_initial_state(), 1.0)
    allowed = [deal for deal in combinations(range(10), 3) if any(game.tiles[tile].is_double for tile in deal)]
    assert odds == pytest.approx({frozenset(deal): 1 / len(allowed) for deal in allowed})


def test_in_42_the_counting_tiles_are_always_dealt_and_the_others_evenly():
    game, counting = Texas42(players=2), set(parse_tiles("5-0 4-1 3-2 6-4 5-5 1-0"))
    state = load(game).new_initial_state()
    for outcome, odds in state.chance_outcomes():
        in_a_hand = Fraction(1) if game.tiles[outcome] in counting else Fraction(8, 22)
        assert odds == pytest.approx(float(in_a_hand / 14))
    for tile in [tile for tile in game.tiles if tile not in counting][:8]:
        state.apply_action(game.tiles.index(tile))
    assert {game.tiles[outcome] for outcome in state.legal_actions()} == counting


def test_the_first_lead_is_by_an_even_lot_only_where_the_tiles_do_not_decide():
    by_lot, by_double = (load(game).new_initial_state() for game in (AllFives(), DrawDominoes()))
    for tile in range(14):
        by_lot.apply_action(tile)
        by_double.apply_action(tile)
    assert [(by_lot.action_to_string(a), p) for a, p in by_lot.chance_outcomes()] == [
        ("seat 0 leads", 0.5),
        ("seat 1 leads", 0.5),
    ]
    assert by_double.view(1).legal_moves[0].tile == Tile(3, 3)


@pytest.mark.once
def test_no_hand_is_longer_or_worth_more_than_the_game_declares():
    for game in [*every_table(), *ODD_TABLES]:
        loaded = load(game)
        for seed in range(10):
            states = random_hand(game, seed)
            assert len(states) - 1 <= loaded.max_game_length()
            assert all(loaded.min_utility() <= p <= loaded.max_utility() for p in payoffs(game, states[-1]))


@pytest.mark.parametrize("game", [AllFives(players=3, target=30), Solitaire(), Variant(bonus=9), Variant()], ids=label)
def test_copies_of_a_state_play_on_by_themselves(game):
    loaded = load(game)
    state = with_a_choice(loaded, random.Random(0))
    before = str(state)
    text = pyspiel.serialize_game_and_state(loaded, state)
    twin_game, twin = pyspiel.deserialize_game_and_state(text)
    assert (str(twin_game), twin_game.max_utility()) == (str(loaded), loaded.max_utility())
    for other in (twin, state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert (other.view(0), other.history()) == (state.view(0), state.history())
        rng = random.Random(1)
        while not other.is_terminal():
            advance(other, rng)
    assert str(state) == before


def test_games_load_by_name_with_their_own_defaults():
    def game_of(text):
        return dealt(pyspiel.load_game(text), random.Random(0)).view(0).game

    assert game_of("dominokit_all_fives(players=3,spinner=True)") == AllFives(players=3, spinner=True)
    assert game_of("dominokit_texas_42_tournament") == make_game("texas-42-tournament")
    assert game_of("dominokit_cuban(target=50)") == make_game("cuban", target=50)


def test_a_state_reaches_a_new_process_which_then_exits_cleanly():
    state = with_a_choice(load(Muggins()), random.Random(0))
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer))"
    done = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(state), capture_output=True, timeout=120)
    assert (done.returncode, done.stdout.decode().splitlines()) == (0, str(state).splitlines())


@pytest.mark.parametrize("name", ["partnership", "chickenfoot-double-nine", "texas-42-tournament", "muggins"])
def test_a_view_from_later_in_a_match_becomes_a_state(name):
    game, rng = make_game(name), random.Random(0)
    match = Match.start(game, 1)
    while match.standing.hands_played < 1 or match.hand_over or len(match.view(0).history) < 5:
        match = match.next_hand() if match.hand_over else match.play(rng.choice(match.legal_moves))
    view = match.view(match.to_move)
    state = load(game).state_from_view(view, rng)
    assert state.view(view.seat) == view == pickle.loads(pickle.dumps(state)).view(view.seat)


def test_the_public_observation_shows_no_hand():
    loaded = load(Block())
    state = dealt(loaded, random.Random(0))
    other = state.resample_from_infostate(SPECTATOR, random.Random(1).random)
    public = make_observation(
        loaded, pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    )
    public.set_from(state, 0)
    assert not public.dict["hand"].any()
    assert state.view(0).hand != other.view(0).hand
    assert public.string_from(state, 0) == public.string_from(other, 0)


def test_the_learning_environment_plays_a_hand():
    env = rl_environment.Environment(load(DrawDominoes()))
    env.seed(0)
    step = env.reset()
    while not step.last():
        step = env.step(step.observations["legal_actions"][step.current_player()][:1])
    assert step.rewards == env.get_state.returns()


def test_a_refused_action_changes_nothing():
    loaded = load(Block())
    state = loaded.new_initial_state()
    state.apply_action(5)
    with pytest.raises(InvalidDeal, match="chance_outcomes"):
        state.apply_action(5)
    with pytest.raises(DominoError, match="still being dealt"):
        state.view(0)
    assert state.history() == [5]
    state = dealt(loaded, random.Random(0))
    before = str(state), state.history()
    for action in (-2, loaded.num_distinct_actions() - 1, loaded.num_distinct_actions()):
        with pytest.raises(IllegalMove):
            state.apply_action(action)
    assert (str(state), state.history()) == before


@pytest.mark.parametrize("game", [Block, "block", None])
def test_only_a_game_is_loaded(game):
    with pytest.raises(InvalidRules, match="needs a game"):
        load(game)


@pytest.mark.once
@pytest.mark.parametrize("name", ["block", "moon", "solitaire(max_pip=3)"])
def test_a_playthrough_is_generated(name):
    text = generate_playthrough.playthrough(f"dominokit_{name}", None, seed=0)
    assert "IsTerminal() = True" in text
    assert "PrivateObservationString(0)" in text


def test_an_observer_is_private_or_else_none_where_it_is_not_offered():
    loaded, kinds = load(Block()), pyspiel.PrivateInfoType
    state = dealt(loaded, random.Random(0))

    def observer(public, private, recall=False):
        kind = pyspiel.IIGObservationType(public_info=public, perfect_recall=recall, private_info=private)
        return make_observation(loaded, kind)

    own = observer(False, kinds.SINGLE_PLAYER)
    own.set_from(state, 1)
    assert tuple(Block().tiles[at] for at in np.flatnonzero(own.tensor)) == state.view(1).hand
    assert parse_tiles(own.string_from(state, 1)) == state.view(1).hand
    assert observer(True, kinds.ALL_PLAYERS) is observer(False, kinds.SINGLE_PLAYER, True) is None


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("block", 2, 4),
        ("partnership", 4, 4),
        ("moon", 3, 4),
        ("solitaire", 1, 1),
        ("texas_42", 2, 7),
        ("texas_42_family", 4, 4),
    ],
)
def test_a_game_declares_the_players_that_it_seats(name, least, most):
    (kind,) = [kind for kind in pyspiel.registered_games() if kind.short_name == f"dominokit_{name}"]
    assert (kind.min_num_players, kind.max_num_players) == (least, most)
    for players in (least, most):
        assert pyspiel.load_game(kind.short_name, {"players": players}).num_players() == players


def test_a_loaded_game_is_within_the_range_that_it_declares():
    kinds = [load(game).get_type() for game in (Chickenfoot(players=8, max_pip=12), Variant())]
    assert [(kind.min_num_players, kind.max_num_players) for kind in kinds] == [(2, 8), (3, 3)]


@pytest.mark.parametrize("game", [Block(), Variant()], ids=label)
def test_evidence_is_in_the_tensors_and_survives_serialisation(game):
    loaded, plain = load(game, evidence=True), load(game)
    state = with_a_choice(loaded, random.Random(0))
    _, twin = pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(loaded, state))
    for each in (state, twin, pickle.loads(pickle.dumps(state))):
        assert each.observation_tensor(0) == encode(state.view(0), evidence=True).tolist()
    assert plain.observation_tensor_size() == len(encode(state.view(0)))


def test_redeals_leave_each_deal_that_stands_equally_likely():
    game = Partnership(max_pip=4, hand_size=3, redeal_doubles=3, opening="any")
    # Deal 12 of 15 tiles in order. No two hands can both be all doubles, since there are 5.
    standing = perm(15, 12) - 4 * perm(5, 3) * perm(12, 9)
    loaded = load(game)
    for seed in range(30):
        state, chance = loaded.new_initial_state(), 1.0
        for tile in (game.tiles.index(tile) for hand in game.deal(seed).hands for tile in hand):
            chance *= dict(state.chance_outcomes())[tile]
            state.apply_action(tile)
        assert chance * standing == pytest.approx(1)
    state = loaded.new_initial_state().child(game.tiles.index(Tile(0, 0))).child(game.tiles.index(Tile(1, 1)))
    assert not any(game.tiles[tile].is_double for tile in state.legal_actions())


def test_only_the_bidder_sees_the_widow_and_the_discard():
    loaded, rng = load(make_game("moon")), random.Random(0)
    state = dealt(loaded, rng)
    bidder = state.current_player()
    for text in ("bid 21", "draw"):
        state.apply_action(state.string_to_action(text))
    ((widow, chance),) = state.chance_outcomes()
    state.apply_action(widow)
    ends = [state.child(action) for action in state.legal_actions()]
    for seat in range(3):
        strings = {end.information_state_string(seat) for end in ends}
        tensors = {tuple(end.information_state_tensor(seat)) for end in ends}
        assert (chance, len(strings), len(tensors)) == ((1, 8, 8) if seat == bidder else (1, 1, 1))
