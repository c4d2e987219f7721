import pytest

from dominokit import Standing
from support.short_hands import short_hand
from support.tables import moves, play, points, result, seen


def test_the_first_double_to_be_covered_on_both_sides_is_the_spinner():
    match, counts = short_hand("telefon", "3-2 5-2 5-4 6-6", "3-3 5-5 5-0 6-1"), []
    assert moves(match) == "3-2"
    for move in ("3-2", "3-3@0", "5-2@1", "5-5@1", "5-4@1", "5-0@2"):
        match = play(match, move)
        counts.append(seen(match).count)
    assert counts == [5, 8, 11, 16, 10, 10]
    assert [str(placement.tile) for placement in seen(match).placements if placement.spinner] == ["5-5"]


@pytest.mark.parametrize(("total", "award"), [(295, 20), (300, 0)])
def test_the_award_is_rounded_up_and_stops_at_the_limit(total, award):
    match = short_hand("telefon", "2-1", "6-4", "4-2", standing=Standing((total, 0, 0), 1, leader=0))
    assert points(match, "2-1") == [award]


def test_the_target_is_tested_when_a_seat_goes_out_and_never_after_a_block():
    blocked = play(short_hand("telefon", "5-5 1-0", "6-4 3-2", standing=Standing((360, 0), 1, leader=0)), "5-5")
    after = result(blocked).standing
    assert (result(blocked).ending, after.scores, after.winners) == ("blocked", (370, 0), None)
    assert play(short_hand("telefon", "2-1", "6-4", standing=after), "2-1").winners == (0,)
