import pytest

from dominokit import Standing
from support.short_hands import short_hand
from support.tables import moves, outcome, play, result


def seat_1_is_left_with(tile, standing=None, **options):
    return result(play(short_hand("kozel", "1-1", tile, standing=standing, **options), "1-1"))


@pytest.mark.parametrize(
    ("hands", "opener"),
    [(("6-6 0-0", "2-2 6-5"), "2-2"), (("0-0 2-1", "6-5 6-4"), "0-0"), (("5-3 2-1", "6-2 1-0"), "6-2")],
)
def test_the_first_hand_opens_with_doubles_from_one_up_then_the_blank_then_the_heaviest_tile(hands, opener):
    assert moves(short_hand("kozel", *hands)) == opener


def test_a_pending_loss_and_the_pot_are_added_to_the_next_loss():
    first = seat_1_is_left_with("5-4", small_loss="pending")
    assert first.standing.scores == (0, 0)
    eggs = play(short_hand("kozel", "1-1 6-2 4-2", "5-3 4-0 2-0", standing=first.standing, small_loss="pending"), "1-1")
    assert outcome(eggs) == ("blocked", (), (0, 0))
    last = seat_1_is_left_with("4-2", result(eggs).standing, small_loss="pending")
    assert last.points == (0, 9 + 28 + 6)
    assert seat_1_is_left_with("6-6", last.standing, small_loss="pending").points == (0, 0)


@pytest.mark.parametrize(("total", "tile", "added"), [(0, "6-6", 0), (13, "6-6", 12), (0, "0-0", 25)])
def test_a_small_loss_is_dropped_only_on_no_points_and_a_lone_double_blank_is_25(total, tile, added):
    assert seat_1_is_left_with(tile, Standing((0, total))).points == (0, added)


def test_after_a_block_the_last_seat_to_lay_a_plain_tile_leads_though_it_lost():
    match = play(short_hand("kozel", "1-1 2-2 3-0", "2-1 6-5 6-4"), "1-1, 2-1@0, 2-2@0")
    assert (outcome(match), result(match).standing.leader) == (("blocked", (0,), (0, 21)), 1)
