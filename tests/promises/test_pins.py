"""Every later version must load these records to the same results, and deal these deals from these seeds."""

import json

import pytest

from dominokit import Match
from promises.pins import DEALS, OUTCOMES, RECORDS, dealt, outcome, read_lines
from support.games import NAMES


@pytest.mark.parametrize("pinned", read_lines(OUTCOMES), ids=lambda pinned: pinned["game"])
def test_a_record_in_format_1_replays_to_its_pinned_results(pinned):
    path = RECORDS / f"{pinned['game']}.json"
    saved, match = json.loads(path.read_bytes()), Match.load(path)
    assert saved["version"] == 1
    assert outcome(pinned["game"], match) == pinned
    assert saved["game"]["options"].items() <= match.game.options.items()
    assert json.loads(match.to_json())["hands"] == saved["hands"]


@pytest.mark.parametrize("pinned", read_lines(OUTCOMES), ids=lambda pinned: pinned["game"])
def test_a_saved_seed_still_deals_the_saved_hands(pinned):
    match = Match.load(RECORDS / f"{pinned['game']}.json")
    while match.ply:
        later, match = match, match.undo()
        if match.hand_over:
            assert match.next_hand() == later
    assert Match.start(match.game, match.seed) == match


@pytest.mark.parametrize("pinned", read_lines(DEALS), ids=lambda pinned: f"{pinned['game']}-{pinned['hand']}")
def test_a_seed_keeps_its_deal(pinned):
    assert dealt(pinned["game"], pinned["seed"], pinned["hand"]) == pinned


@pytest.mark.parametrize("path", [OUTCOMES, DEALS], ids=lambda path: path.name)
def test_every_game_and_preset_is_pinned(path):
    assert {pinned["game"] for pinned in read_lines(path)} == set(NAMES), "run: python tests/promises/pins.py"
