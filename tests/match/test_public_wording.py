"""Whatever goes wrong with a move, the error has a wording that is safe in a channel."""

import pytest

from dominokit import AllFives, Deal, DominoError, Match


@pytest.mark.parametrize("text", ["gibberish", "6-1", "2-2", "pass"])
def test_the_public_wording_names_no_tile(text):
    deal = Deal.parse(["6-6 1-0 5-5", "6-1 6-2 6-3"])
    match = Match.start(AllFives(players=2, hand_size=3), deal=deal).play("6-6").play("6-2@0").play("draw")
    with pytest.raises(DominoError) as caught:
        match.play(text)
    assert caught.value.public.startswith("That ")
    assert not any(character.isdigit() for character in caught.value.public)
