"""The record: what is written, what loads the same, and what is refused."""

import codecs
import json
import pickle
import sys

import pytest

from dominokit import Block, Deal, InvalidRecord, Match, Standing, make_game
from support.games import NAMES, short, steps

GAME, DEAL = Block(hand_size=2, target=5), Deal.parse(["6-6 6-1", "6-2 2-1"])
MATCH = Match.start(GAME, 2**100, DEAL).play("6-6").play("6-2").play("6-1").next_hand(DEAL).play("6-6")
TEXT = MATCH.to_json()
GONE = object()


def edited(path, value):
    """Return the record with the value at a dotted path changed."""
    data = place = json.loads(TEXT)
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    for key in parents:
        place = place[key]
    if value is GONE:
        del place[last]
    else:
        place[last] = value
    return json.dumps(data)


def test_a_record_holds_the_game_with_every_option_the_seed_as_text_and_each_hand():
    deal = {"hands": ["6-6 6-1", "6-2 2-1"], "boneyard": None, "leader": None}
    options = GAME.options
    assert options.pop("blank_out") is False  # It is left unwritten, so that version 0.2 can open the record.
    assert json.loads(TEXT) == {
        "format": "dominokit-match",
        "version": 2,
        "names": None,
        "tags": {},
        "resigned": None,
        "game": {"name": "block", "options": options},
        "seed": "1267650600228229401496703205376",
        "standing": {"scores": [0, 0], "hands_played": 0, "leader": None, "winners": None, "carried": 0},
        "hands": [{"deal": deal, "moves": ["6-6", "6-2@0", "6-1@1"]}, {"deal": deal, "moves": ["6-6"]}],
    }


@pytest.mark.parametrize("name", NAMES)
def test_a_record_or_pickle_from_any_point_goes_on_as_the_match_did(name):
    played = steps(short(name), seed=2)
    pause = next(match for match in played if match.hand_over)
    for match in (played[0], played[5], pause, played[-1]):
        for loaded in (Match.from_json(match.to_json()), pickle.loads(pickle.dumps(match))):
            assert (loaded, hash(loaded), loaded.to_json()) == (match, hash(match), match.to_json())
            assert (loaded.state, loaded.view(0), loaded.results) == (match.state, match.view(0), match.results)
            if match.hand_over and not match.is_over:
                assert loaded.next_hand() == match.next_hand()


def test_a_preset_is_saved_as_its_game_and_options():
    saved = json.loads(Match.start(make_game("cuban")).to_json())["game"]
    assert (saved["name"], saved["options"]["max_pip"]) == ("partnership", 9)


class Outsider:
    """A game with no base class and no `__eq__`."""

    def __init__(self, **changes):
        vars(self).update(changes)

    def __getattr__(self, member):
        return getattr(GAME, member)


def test_games_with_one_name_and_the_same_options_make_equal_matches():
    assert len({Match.start(Outsider(), 0), Match.start(Outsider(), 0)}) == 1
    assert Match.start(Outsider(), 0) != Match.start(Outsider(name="other"), 0)


@pytest.mark.parametrize("value", [{1, 2}, float("nan")], ids=repr)
def test_options_that_json_cannot_hold_are_not_saved(value):
    with pytest.raises(InvalidRecord, match="must be plain JSON values"):
        Match.start(Outsider(options={"wild": value}), 0).to_json()


def reordered(text):
    return json.dumps(json.loads(text, object_pairs_hook=lambda pairs: dict(reversed(pairs))))


SAVED_AGAIN = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "two marks": codecs.BOM_UTF8 + TEXT.encode("utf-8-sig"),
    "UTF-16 LE with a mark": codecs.BOM_UTF16_LE + TEXT.encode("utf-16-le"),
    "UTF-16 BE with a mark": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 LE": TEXT.encode("utf-16-le"),
    "UTF-16 BE": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "blank lines": f"\n\n{TEXT}\n\n".encode(),
    "tabs": json.dumps(json.loads(TEXT), indent="\t").encode(),
    "one line": json.dumps(json.loads(TEXT), separators=(",", ":")).encode(),
    "sorted keys": json.dumps(json.loads(TEXT), sort_keys=True).encode(),
    "reversed keys": reordered(TEXT).encode(),
    "numbers with a point": json.dumps(json.loads(TEXT, parse_int=float)).encode(),
    "all at once": reordered(TEXT).replace(", ", ",\r\n").encode("utf-16"),
}


@pytest.mark.parametrize("how", SAVED_AGAIN)
def test_a_record_saved_again_by_another_program_loads_the_same(how, tmp_path):
    path = tmp_path / "match.json"
    path.write_bytes(SAVED_AGAIN[how])
    assert Match.load(path).to_json() == Match.from_json(SAVED_AGAIN[how]).to_json() == TEXT


def test_text_that_still_has_its_byte_order_mark_loads():
    assert Match.from_json("\ufeff" + TEXT) == MATCH


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("game.name", "Block Dominoes"),
        ("game.options", {"hand_size": 2, "target": 5}),
        ("game.options", {"hand_size": 2.0, "target": 5.0}),
        ("standing", GONE),
        ("standing", {"scores": [0.0, 0.0], "hands_played": 0.0}),
        ("hands.0.deal", {"hands": ["[6|6][1|6]", "six-two, 21"]}),
        ("hands.0.moves", ["Double six", "6–2", "1-6 on 6"]),
    ],
)
def test_a_record_written_by_hand_is_read_as_typed_text_is(path, value):
    assert Match.from_json(edited(path, value)) == MATCH


def test_a_bare_tile_is_read_afresh_after_it_has_opened_an_earlier_hand():
    game = Block(hand_size=2, opening="any")
    first = Match.start(game, 0, DEAL, Standing((0, 0), leader=0)).play("6-1").play("6-2").play("pass").play("2-1@0")
    match = first.next_hand(Deal(DEAL.hands, leader=1)).play("2-1").play("6-1")
    assert Match.from_json(match.to_json().replace("6-1@1", "6-1")) == match


def test_a_seed_may_be_a_number_only_if_javascript_cannot_have_rounded_it():
    assert Match.from_json(edited("seed", 2**53 - 1)).seed == 2**53 - 1
    with pytest.raises(InvalidRecord, match="in quotes"):
        Match.from_json(edited("seed", 2**53))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        ("format", "chess", "not a dominokit record"),
        ("format", "dominokit-tracker", "open it with Tracker.from_json"),
        ("version", 0, "version must be a whole number from 1"),
        ("version", 1.5, "version must be a whole number"),
        ("version", True, "version must be a whole number"),
        ("seed", GONE, "has no 'seed'"),
        ("seed", "1e3", "the seed must be a whole number"),
        ("seed", "9" * 160, "at most 512 bits"),
        ("hand", [], r"unknown key 'hand' \(did you mean 'hands'\?\)"),
        ("game", "block", "the game must be an object with name and options"),
        ("game.name", "blok", "did you mean 'block'"),
        ("game.options", [], "options must be an object"),
        ("game.options.players", "2", "players must be a whole number from 2 to 4, not '2'"),
        ("game.options.players", 3, "hand 1 cannot begin"),
        ("game.options.colour", "red", "no option 'colour'"),
        ("game.options.name", "draw", "no option 'name'"),
        ("game.options.target", 3, "hand 2 cannot begin: the match is over"),
        ("standing.scores", [0, "0"], "the standing: a score must be"),
        ("hands", [], "no hands"),
        ("hands", {}, "must be a list"),
        ("hands.1", None, "hand 2 must be an object"),
        ("hands.1.deal.hands.0", "6-6 6-x", "hand 2's deal: cannot read '6-x'"),
        ("hands.1.deal.hands.0", "6-6 6-2", "hand 2 cannot begin: 6-2 is in the deal twice"),
        ("hands.0.moves.1", "2-1@0", r"hand 1, move 2 \('2-1@0'\): 2-1 does not match"),
        ("hands.0.moves.1", 62, "hand 1, move 2 must be text"),
        ("hands.0.moves.2", GONE, "hand 2 cannot begin: this hand is not over"),
        ("hands.0.moves", ["6-6", "6-2", "6-1", "2-1"], "hand 1, move 4 .*the hand is over"),
    ],
)
def test_a_fault_is_named_with_its_place(path, value, message):
    with pytest.raises(InvalidRecord, match=message):
        Match.from_json(edited(path, value))


def test_the_first_of_two_faults_is_named():
    with pytest.raises(InvalidRecord, match="hand 1, move 2"):
        Match.from_json(edited("hands.1.deal", None).replace("6-2@0", "0-0@0"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        (b" \r\n", "is empty"),
        (TEXT[:-40], r"not JSON: .* \(line \d+, column \d+\)"),
        (TEXT + TEXT, "not JSON: Extra data"),
        ("match.json", "not JSON: Expecting value at 'match.json'"),
        (TEXT.rstrip("}\n"), "at the end"),
        ("[]", "not a dominokit record"),
        (b"\x89PNG\r\n\x1a\n", "not UTF-8 or UTF-16"),
        (TEXT.replace('"version": 2,', '"version": 2, "seed": "5",'), "gives 'seed' twice"),
        (json.loads(TEXT), "must be JSON text"),
        (None, "must be JSON text"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_what_is_no_record_is_refused(text, message):
    with pytest.raises(InvalidRecord, match=message):
        Match.from_json(text)


def test_a_record_from_a_newer_format_says_so_whatever_else_it_holds():
    with pytest.raises(InvalidRecord, match=r"format version 4, which is newer .* upgrade dominokit"):
        Match.from_json('{"format": "dominokit-match", "version": 4, "rounds": {}}')


@pytest.mark.parametrize("name", ["planted", "planted:Game", "planted.Game", "__import__('planted')"])
def test_loading_imports_nothing_that_the_file_names(name, tmp_path, monkeypatch):
    (tmp_path / "planted.py").write_text("from dominokit import Block as Game\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(InvalidRecord, match="there is no game called"):
        Match.from_json(edited("game.name", name))
    assert "planted" not in sys.modules
