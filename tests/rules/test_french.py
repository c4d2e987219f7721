from dominokit import SPECTATOR, Tile
from dominokit.analysis import possible_tiles
from support.short_hands import short_hand
from support.tables import moves, outcome, play

CROSS = "0-0, 3-0@0, 5-0@1, 6-0@2, 1-0@3"


def test_a_number_is_locked_until_its_double_is_down():
    match = short_hand("french", "0-0 1-0 4-2 2-2", "3-0 3-3 6-5 3-1", "5-0 3-2 5-5 6-1", "6-0 4-4 6-6 1-1")
    match = play(match, CROSS)
    assert moves(match) == "3-3@0"
    assert moves(play(match, "3-3@0")) == "3-2@0, 5-5@1"


def test_a_pass_on_locked_numbers_shows_only_that_the_seat_lacks_their_doubles():
    match = short_hand("french", "0-0 1-0 4-2", "3-0 6-5 3-1", "5-0 3-2 5-5", "6-0 4-4 6-6")
    view = play(match, f"{CROSS}, pass").view(SPECTATOR)
    unseen = set(view.game.tiles) - {placement.tile for placement in view.placements}
    assert unseen - set(possible_tiles(view)[1]) == {Tile(pip, pip) for pip in (3, 5, 6, 1)}


def test_a_hand_is_blocked_when_every_tile_held_is_locked_out():
    match = play(short_hand("french", "0-0 1-0 4-2", "3-0 6-5 3-1", "5-0 3-2 5-1", "6-0 4-4 6-1"), CROSS)
    assert outcome(match) == ("blocked", (0,), (6, 15, 11, 2 * 15))


def test_a_charge_is_doubled_for_holding_a_double_and_again_for_a_finish_with_one():
    match = short_hand("french", "0-0 6-0 2-2", "2-0 3-3 6-4", "3-0 4-4 2-1", "5-0 5-5 4-1")
    match = play(match, "0-0, 2-0@0, 3-0@1, 5-0@2, 6-0@3, 3-3@1, pass, 5-5@2, 2-2@0")
    assert outcome(match) == ("out", (0,), (0, 20, 44, 10))
