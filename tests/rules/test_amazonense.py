from dominokit import Match, Standing
from support.short_hands import short_hand
from support.tables import moves, play, result


def test_the_first_pass_scores_20_and_a_galo_30_more():
    match = short_hand("amazonense", "6-6 6-3 1-0", "3-1 2-1 4-1", "5-1 2-0 4-0", "5-0 5-2 4-2")
    assert play(match, "6-6, pass, pass, pass").scores == (20, 0, 20, 0)
    assert play(match, "6-6, pass, pass, pass, 6-3@0").scores == (20 + 30 + 15, 0, 65, 0)


def test_going_out_with_a_double_scores_20_whatever_is_left():
    match = play(short_hand("amazonense", "6-6 3-3", "6-3 1-0", "2-2 4-0", "2-0 2-1"), "6-6, 6-3@0, pass, pass")
    assert play(match, "3-3@0").scores[0] - match.scores[0] == 20


def test_going_out_against_24_pips_adds_20():
    match = short_hand("amazonense", "6-6 4-1", "6-4 6-5", "2-2 1-0", "5-3 3-2")
    match = play(match, "6-6, 6-4@0, pass, pass")
    assert play(match, "4-1@0").scores[0] - match.scores[0] == 20


def test_the_duty_to_open_with_a_double_goes_round_the_table_and_earns_nothing():
    standing = Standing((0, 0, 0, 0), 1, leader=3)
    match = short_hand("amazonense", "6-5 4-1 1-0", "2-2 4-4 6-4", "6-6 3-0 2-0", "5-3 3-2 2-1", standing=standing)
    assert (match.to_move, moves(match)) == (3, "pass")
    match = play(match, "pass, pass")
    assert (match.to_move, moves(match), match.scores) == (1, "2-2, 4-4", (0, 0, 0, 0))


def test_a_block_is_followed_by_the_double_six():
    blocked = play(short_hand("amazonense", "6-6 1-0", "5-4 3-2", "2-0 3-0", "5-3 4-1"), "6-6")
    assert (result(blocked).points, result(blocked).standing.leader) == ((25, 0, 25, 0), None)


def test_a_last_tile_need_not_name_one_of_two_ends_that_are_alike():
    match = Match.from_position("amazonense; table 6-6; hands 6-1 / 2-1 / 3-1 / 4-1")
    assert match.play("6-1").scores == match.play("6-1@0").scores == match.play("6-1@1").scores
