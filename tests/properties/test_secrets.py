"""Hidden tiles and the seed leak through nothing that a player is shown.

`check_game` compares views, events and refusals between deals that differ only in hidden tiles. These tests
show that it finds such deals, and cover what lies outside the `Game` protocol.
"""

import json
import pickle
import re

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from dominokit import SPECTATOR, IllegalMove, Match, Standing, make_game, to_data
from dominokit.testing import games
from dominokit.testing._secrecy import find_twin
from dominokit.testing._trial import Schedule, Trial, chooser, play_hand
from support.games import NAMES
from support.strategies import SEEDS, viewers


def in_mid_hand(game, seed, length):
    """Play up to `length` moves, and stop before the end."""
    match, choose = Match.start(game, seed), chooser(seed)
    assume(not match.hand_over)
    trial = Trial(game, seed, match.standing)
    trial.deal, trial.states = game.deal(seed), [match.state]
    while match.ply < length and not (after := match.play(move := choose(match.legal_moves))).hand_over:
        match = after
        trial.moves.append(move)
        trial.states.append(match.state)
    return match, trial


def everything_shown(match, viewer):
    view, events = match.view(viewer), match.events(viewer, since=-1)
    shown = [view, events, repr(view), repr(events), [*map(str, events)], to_data(view), to_data(events)]
    shown += [repr(match), str(match), repr(match.state), match.scores, match.standing, match.results]
    for move in match.game.all_moves[:: len(match.game.all_moves) // 10]:
        if viewer != match.to_move or move not in match.legal_moves:
            with pytest.raises(IllegalMove) as refusal:
                match.play(move, seat=viewer)
            shown.append((str(refusal.value), repr(refusal.value), refusal.value.reason, refusal.value.public))
    return shown


@settings(max_examples=70)
@given(st.data(), games(), SEEDS, st.integers(0, 40))
def test_a_match_shows_the_same_whatever_the_hidden_tiles_and_the_seed(data, game, seed, length):
    match, trial = in_mid_hand(game, seed, length)
    viewer = data.draw(viewers(game))
    twin = find_twin(trial, viewer)
    assume(twin is not None)
    other = Match.start(game, seed + 1, twin.deal)
    for move in trial.moves:
        other = other.play(move)
    assert everything_shown(other, viewer) == everything_shown(match, viewer)


@settings(max_examples=40)
@given(st.data(), games(), SEEDS, st.integers(0, 40))
def test_no_hidden_tile_is_named_in_anything_shown(data, game, seed, length):
    match, _ = in_mid_hand(game, seed, length)
    viewer, places = data.draw(viewers(game)), game.locate(match.state)
    view, events = match.view(viewer), match.events(viewer, since=-1)
    text = " ".join([json.dumps(to_data([view, events])), repr((view, events, match, match.state))])
    named = set(re.findall(r"\d+-\d+", re.sub(r"Tile\((\d+), (\d+)\)", r"\1-\2", text)))
    assert named == {*map(str, places.played), *map(str, () if viewer is SPECTATOR else places.hands[viewer])}


@pytest.mark.parametrize("name", NAMES)
def test_the_seed_is_in_no_state_view_or_repr(name):
    seed = 0x1234_5678_9ABC_DEF0_1234
    match = Match.start(make_game(name), seed)
    written = pickle.dumps([match.state, match.view(0), match.events(0), repr(match)], protocol=0)
    assert str(seed).encode() in pickle.dumps(match, protocol=0)
    assert str(seed).encode() not in written


@pytest.mark.parametrize("name", NAMES)
def test_another_deal_is_found_for_most_states_so_the_secrecy_invariant_has_something_to_compare(name):
    game, found = make_game(name), []

    def look(trial):
        if not game.is_over(trial.state):
            twin = find_twin(trial, 0)
            found.append(twin is not None and twin.deal != trial.deal)

    play_hand(game, 1, Standing((0,) * game.players), Schedule(every_state=(look,)))
    assert sum(found) > len(found) / 2
