"""The mistakes that a newcomer makes first get a message that says what would do."""

import pytest

from dominokit import Block, Draw, IllegalMove, InvalidRules, Match, Passed, Texas42, Tile
from dominokit.bots import payoffs, playout


@pytest.mark.parametrize(("move", "hint"), [(Tile(5, 0), "laid with Play"), (Draw, "call it")])
def test_what_is_nearly_a_move(move, hint):
    with pytest.raises(IllegalMove, match=hint):
        Match.start(Block(), seed=1).play(move)


@pytest.mark.parametrize(("scoring", "bids"), [("points", "30 to 42"), ("marks", "30 to 42 or 84")])
def test_a_wrong_bid_is_told_the_range(scoring, bids):
    with pytest.raises(IllegalMove, match=f"you may pass, or bid {bids}$"):
        Match.start(Texas42(scoring=scoring, partners=True), seed=1).play("bid 29")


@pytest.mark.parametrize("game", [None, "block", Block])
def test_what_is_not_a_game(game):
    state = Match.start(Block(), seed=1).state
    with pytest.raises(InvalidRules, match="playout needs a game"):
        playout(game, state, 1)
    with pytest.raises(InvalidRules, match="payoffs needs a game"):
        payoffs(game, state)


def test_a_name_in_an_event_cannot_command_the_terminal():
    assert Passed(0).describe(["\x1b[2J\nZoë"]) == "\\x1b[2J\\nZoë passes"
