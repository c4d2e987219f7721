"""A short run of the soak, so that its command stays in working order."""

import pytest

import soak
from dominokit import Block, Whereabouts
from dominokit.testing import BrokenInvariant
from support.games import NAMES


@pytest.mark.once
def test_a_short_soak_reaches_every_game_at_every_depth():
    tally = soak.soak(hands=soak.HANDS_AT_A_TABLE * len(NAMES), seed=0, close=25, thorough=200)
    assert tally["different tables"] == len(NAMES)
    assert all(tally[f"hands with the {depth} checks"] for depth in ("light", "close", "thorough"))


def test_the_lightest_checks_of_the_soak_notice_a_lost_tile(monkeypatch):
    monkeypatch.setattr(soak, "random_table", lambda *_: Block())
    monkeypatch.setattr(Block, "locate", lambda *_: Whereabouts(((), ()), Block().tiles[1:], ()))
    with pytest.raises(BrokenInvariant, match="has 0-0 nowhere"):
        soak.soak(hands=1, seed=0, close=10**9, thorough=10**9)
