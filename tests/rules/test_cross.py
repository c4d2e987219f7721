from dominokit import make_game
from support.tables import dealt, ends, moves, play


def test_all_four_arms_are_covered_first_and_later_doubles_do_not_branch():
    match = play(dealt("cross", "6-6 6-2 6-4 1-1 3-0", "6-1 6-3 2-2 2-1 5-5"), "6-6, 6-1@0")
    assert all(move.end != 0 for move in match.legal_moves)
    match = play(match, "6-2@1, 6-3@2, 6-4@3, 2-2@1")
    assert ends(match) == [1, 2, 3, 4]


def test_a_seat_that_cannot_lay_draws_one_tile_and_then_passes():
    match = play(dealt("cross", "6-6 6-2", "2-1 5-5", boneyard="3-0"), "6-6, draw")
    assert moves(match) == "pass"


def test_sebastopol_deals_every_tile():
    assert make_game("sebastopol").deal(0).boneyard == ()
