"""The invariants of `check_game`, over every game, player count and generated options."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominokit import SPECTATOR, Match, Scored, Texas42, TrickWon, from_data, to_data
from dominokit.bots import RandomBot, play_match, playout
from dominokit.testing import check_game, deals, games, states
from support.games import NAMES, every_table, label
from support.strategies import SEEDS, first_state, positions, replay


@pytest.mark.parametrize("game", every_table(), ids=label)
def test_every_game_keeps_the_invariants_at_every_player_count(game):
    check_game(game, hands=1)


@pytest.mark.once
@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=5)
@given(data=st.data(), seed=SEEDS)
def test_generated_options_keep_the_invariants(name, data, seed):
    check_game(data.draw(games(name)), hands=1, seed=seed)


@settings(max_examples=40)
@given(st.data(), games("texas-42", "texas-42-tournament", "texas-42-family"))
def test_a_played_hand_of_42_totals_42_when_every_seat_plays_to_the_seventh_trick(data, game):
    view = game.view(data.draw(states(game, over=True)), SPECTATOR)
    if not any(view.hand_sizes):
        assert sum(view.taken) == sum(trick.points for trick in view.tricks) == 42


@pytest.mark.parametrize("players", range(2, 8))
@settings(max_examples=5)
@given(seed=SEEDS)
def test_the_tricks_announced_in_42_total_42_at_every_player_count(players, seed):
    match = play_match(Texas42(players=players, all_pass="forced", target=1), [RandomBot(seed)] * players, seed)
    tricks = [event.points for event in match.events(SPECTATOR, since=-1) if isinstance(event, TrickWon)]
    assert [sum(tricks[at : at + 7]) for at in range(0, len(tricks), 7)] == [42] * len(match.results)


@settings(max_examples=30)
@given(st.data(), games(), SEEDS)
def test_the_scoring_events_of_a_hand_add_up_to_its_points(data, game, seed):
    match, bot = Match.start(game, seed, data.draw(deals(game))), RandomBot(seed)
    while not match.hand_over:
        match = match.play(bot(match.view(match.to_move)))
    scored = [event for event in match.events(SPECTATOR, since=-1) if isinstance(event, Scored)]
    points = [sum(event.points for event in scored if seat in event.side) for seat in range(game.players)]
    assert tuple(points) == match.results[0].points
    assert Match.from_json(match.to_json()) == match


@settings(max_examples=70)
@given(positions(), SEEDS)
def test_the_history_of_a_playout_replays_to_the_same_state(position, seed):
    game, state = position
    end = playout(game, state, seed)
    view, before = game.view(end, SPECTATOR), game.view(state, SPECTATOR).history
    own = [game.view(end, seat).history for seat in range(game.players)]  # only the mover sees a discard
    history = [own[seat][at] for at, (seat, _) in enumerate(view.history)]
    again = replay(game, state, history[len(before) :])
    assert game.is_over(end)
    assert view.history[: len(before)] == before
    assert again == end == playout(game, state, seed)
    # States compare by deal and moves, so what a playout worked out for itself is compared too.
    assert (game.view(again, 0), game.locate(again)) == (game.view(end, 0), game.locate(end))
    assert game.view(replay(game, first_state(game, end), history), SPECTATOR) == view


@settings(max_examples=30)
@given(positions())
def test_views_round_trip_as_plain_data(position):
    game, state = position
    for seat in (0, SPECTATOR):
        assert from_data(to_data(game.view(state, seat))) == game.view(state, seat)
