"""Every later version must load these records to the same results, and deal these deals from these seeds."""

import json
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

from dominokit import Match, Tile, Tracker
from promises.pins import DEALS, HERE, OUTCOMES, dealt, found_in, outcome, read_lines, record_of
from support.games import NAMES

each_record = pytest.mark.parametrize("pinned", read_lines(OUTCOMES), ids=lambda pinned: record_of(pinned).stem)


@each_record
def test_a_record_replays_to_its_pinned_results(pinned):
    saved, match = json.loads(record_of(pinned).read_bytes()), Match.load(record_of(pinned))
    assert saved["version"] == pinned.get("format", 1)
    found = outcome(pinned["game"], match)
    if saved["version"] == 1:
        assert (match.names, match.tags, match.resigned) == (None, {}, None)
    else:
        found = found_in(pinned["sample"], pinned["game"], match, saved["version"])
    assert found == pinned
    assert saved["game"]["options"].items() <= match.game.options.items()
    assert json.loads(match.to_json())["hands"] == saved["hands"]


@each_record
def test_a_record_fits_the_shipped_schema(pinned):
    schema = json.loads((files("dominokit") / "schemas" / "record.schema.json").read_bytes())
    Draft202012Validator(schema).validate(json.loads(record_of(pinned).read_bytes()))


@each_record
def test_a_saved_seed_still_deals_the_saved_hands(pinned):
    match = Match.load(record_of(pinned))
    while match.ply:
        later, match = match, match.undo()
        if match.hand_over and later.resigned is None:
            assert match.next_hand() == later
    if match.start_position is None:
        assert Match.start(match.game, match.seed, None, match.standing, names=match.names, tags=match.tags) == match


@pytest.mark.parametrize("pinned", read_lines(DEALS), ids=lambda pinned: f"{pinned['game']}-{pinned['hand']}")
def test_a_seed_keeps_its_deal(pinned):
    assert dealt(pinned["game"], pinned["seed"], pinned["hand"]) == pinned


@pytest.mark.parametrize(
    ("version", "scores", "hand", "comments"),
    [
        (1, (15, 10), Tile(5, 5), []),  # 6-4 made 10 for seat 1, and 6-6 with 3-1 made 15.
        (2, (20 + 2 + 10, 5 + 10), Tile(3, 3), ["quick"]),  # Going out on 12 pips, then 6-4; and a ruling.
    ],
)
def test_a_trackers_record_opens_whole(version, scores, hand, comments):
    text = (HERE / "trackers" / f"version{version}.json").read_text(encoding="utf-8")
    tracker = Tracker.from_json(text)
    assert (tracker.scores, tracker.to_move, tracker.names) == (scores, 1, ("Ann", "Zoë"))
    assert (tracker.view().hand, [step.comment for step in tracker.steps() if step.comment]) == ((hand,), comments)
    assert json.loads(tracker.to_json()) == json.loads(text)


@pytest.mark.parametrize("path", [OUTCOMES, DEALS], ids=lambda path: path.name)
def test_every_game_and_preset_is_pinned(path):
    assert {pinned["game"] for pinned in read_lines(path)} == set(NAMES), "run: python tests/promises/pins.py"
