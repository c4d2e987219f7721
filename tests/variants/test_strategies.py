"""The published strategies give what they promise, and reach the corners."""

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

from dominokit import AllFives, DominoError, InvalidRules, Partnership, Texas42, Tile, register_game
from dominokit.testing import deals, games, states, tiles
from support.example_games import Sebastopol, scratch

SEARCH = settings(max_examples=500)
ANY_EXAMPLE = settings(SEARCH, phases=[Phase.generate])


def test_tiles_cover_their_set_and_no_more():
    seen = set()
    given(tiles(max_pip=2))(lambda tile: seen.add(tile))()
    assert seen == {Tile(0, 0), Tile(1, 0), Tile(1, 1), Tile(2, 0), Tile(2, 1), Tile(2, 2)}


def test_wrong_arguments_are_refused_at_once():
    with pytest.raises(DominoError, match="max_pip"):
        tiles(19)
    with pytest.raises(InvalidRules, match="did you mean 'bergen'"):
        games("bergan")
    for strategy in (deals, states):
        with pytest.raises(DominoError, match=r"such as AllFives\(\)"):
            strategy(AllFives)


@given(st.data(), games() | st.just(scratch.Heavyweight()))
def test_a_generated_deal_is_one_that_the_game_accepts(data, game):
    deal = data.draw(deals(game))
    assert game.locate(game.start(deal)).hands == deal.hands


def test_deals_include_hands_that_a_shuffle_would_almost_never_give():
    def has_every_six(deal):
        return any(all(tile.high == 6 for tile in hand) for hand in deal.hands)

    assert has_every_six(find(deals(Partnership()), has_every_six, settings=ANY_EXAMPLE))


@given(st.data(), games() | st.just(scratch.Heavyweight()), st.booleans())
def test_states_can_be_limited_to_finished_or_unfinished_hands(data, game, over):
    assert game.is_over(data.draw(states(game, over=over))) == over


def test_states_reach_later_hands_and_shrink_toward_the_first_deal():
    game = AllFives()
    later = find(states(game), lambda state: any(game.view(state, 0).standing.scores), settings=ANY_EXAMPLE)
    assert game.view(later, 0).standing.hands_played > 0
    assert len(game.view(find(states(game), lambda state: game.view(state, 0).placements), 0).history) == 1


def test_games_reach_options_that_need_each_other_and_shrink_toward_the_defaults():
    assert find(games("texas-42"), lambda game: game.nello, settings=SEARCH) == Texas42(partners=True, nello=True)
    assert find(games("chickenfoot"), lambda game: game.players == 8, settings=ANY_EXAMPLE).players == 8


def test_games_include_registered_ones():
    register_game(Sebastopol)
    register_game(scratch.Heavyweight)
    assert find(games(), lambda game: game.name == "sebastopol", settings=SEARCH) == Sebastopol()
    assert find(games("heavyweight"), lambda _: True) == scratch.Heavyweight()
