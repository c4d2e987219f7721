import pytest

from dominokit import SPECTATOR, Gaple, Standing, Tile
from support.games import random_hand
from support.short_hands import short_hand
from support.tables import outcome, play, result

SEAT_1_LEADS = Standing((0, 0, 0, 0), 1, leader=1)


def seat_1_goes_out(left_to_seat_2, standing=SEAT_1_LEADS):
    match = short_hand("gaple", "0-0 4-2", "5-3 3-3", f"5-5 {left_to_seat_2}", "4-4 2-1", standing=standing)
    return play(match, "5-3, 5-5@0, pass, pass, 3-3@1")


@pytest.mark.parametrize(("left", "charges"), [("6-4", (31, 0, 10, 11)), ("6-0", (6, 0, 6, 11))])
def test_the_double_blank_costs_25_only_when_no_other_blank_is_held(left, charges):
    assert outcome(seat_1_goes_out(left)) == ("out", (1,), charges)


def test_level_lowest_totals_share_the_win_once_any_total_reaches_the_limit():
    after = result(seat_1_goes_out("6-4", Standing((69, 20, 10, 30), 3, leader=1))).standing
    assert (after.scores, after.winners) == ((100, 20, 20, 41), (1, 2))


def test_the_number_that_blocked_a_hand_opens_the_next_as_a_double():
    game, blocks = Gaple(target=1000), 0
    for seed in range(30):
        end = game.view(random_hand(game, seed)[-1], SPECTATOR)
        if end.result.ending == "blocked":
            blocks += 1
            (pip,) = {each.pip for each in end.ends}
            first = random_hand(game, seed, end.result.standing)[0]
            assert [move.tile for move in game.legal_moves(first)] == [Tile(pip, pip)]
    assert blocks
