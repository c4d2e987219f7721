"""`to_data` and `from_data`, and the JSON Schemas against real output from every game."""

import functools
import json
import typing
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

import dominokit
from dominokit import (
    SPECTATOR,
    AllFives,
    Bid,
    Deal,
    Event,
    InvalidRecord,
    Match,
    Play,
    Solitaire,
    Tile,
    TileDrawn,
    Trump,
    from_data,
    make_game,
    to_data,
)
from match.tables import VARIED
from support.games import short, steps

VIEW = to_data(Match.start(AllFives(), 0).view(0))


def validator(name):
    schema = json.loads((files("dominokit") / "schemas" / f"{name}.schema.json").read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


WIRE, RECORD = validator("wire"), validator("record")


@functools.cache
def output(name):
    """Return a match, and values of every kind and shape that it gives."""
    played = steps(make_game(name) if name == "jamaican" else short(name), seed=1)
    match = played[-1]
    views = [played[0].view(0), played[9].view(SPECTATOR), match.undo().view(match.undo().to_move), match.view(0)]
    others = [*match.events(0, since=-1), *played[9].resign(0).events(0), *match.game.all_moves, *match.results]
    shapes = {(type(value), *map(type, to_data(value).values())): value for value in others}
    return match, [*views, *shapes.values()]


@pytest.mark.parametrize("name", VARIED)
def test_real_output_fits_the_schemas_and_is_read_back(name):
    match, values = output(name)
    RECORD.validate(json.loads(match.to_json()))
    for value in values:
        data = json.loads(json.dumps(to_data(value)))
        assert data == to_data(value)
        WIRE.validate(data)
        assert from_data(data) == value


def test_that_output_holds_every_kind_of_event():
    exported = [getattr(dominokit, name) for name in dominokit.__all__]
    public = {kind for kind in exported if isinstance(kind, type) and Event in kind.__mro__[1:]}
    assert public == set(typing.get_args(dominokit.AnyEvent))
    assert public - {type(value) for name in VARIED for value in output(name)[1]} == set()


def test_a_record_of_a_chosen_deal_fits_the_schema():
    RECORD.validate(json.loads(Match.start(Solitaire(), -5, Deal([[]])).to_json()))


def test_the_data_is_as_documented():
    assert to_data([Play(Tile(4, 6), 1), Trump("doubles"), TileDrawn(1, None), None]) == [
        {"type": "Play", "tile": "6-4", "end": 1, "text": "6-4@1"},
        {"type": "Trump", "suit": "doubles", "text": "trump doubles"},
        {"type": "TileDrawn", "seat": 1, "tile": None, "text": "Seat 1 draws a tile"},
        None,
    ]


def test_lists_and_the_parts_of_a_view_are_read_back():
    view = steps(AllFives(), most=6)[-1].view(SPECTATOR)
    for part in (view.history, view.ends, view.standing, view.result, view.seat, view.placements[0].tile, ()):
        assert from_data(to_data(part)) == part
    WIRE.validate(to_data([*view.ends, view.standing, view]))


def test_a_client_may_leave_out_the_text_and_what_has_a_default():
    assert from_data({"type": "Play", "tile": "4|6"}) == Play(Tile(6, 4))
    assert from_data({"type": "Bid", "points": 31, "text": "anything"}) == Bid(31)


def test_what_holds_secrets_is_not_converted():
    match = Match.start(AllFives(), 0)
    for secret in (match, match.state, match.game.locate(match.state), match.game.deal(0), [match.state]):
        with pytest.raises(InvalidRecord, match="to_data takes dominokit's views, moves, events, results and errors"):
            to_data(secret)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (7, 'must be an object with a "type"'),
        ({"tile": "6-4"}, 'must be an object with a "type"'),
        ('{"type": "Draw"}', "json.loads reads JSON text"),
        ({"type": "play"}, "did you mean 'Play'"),
        ({"type": "Match"}, "unknown type 'Match'"),
        ({"type": "Play"}, "Play has no 'tile'"),
        ({"type": "Play", "tile": "6-4", "ends": 1}, "did you mean 'end'"),
        ({"type": "Play", "tile": "6-19"}, "Play.tile: 6-19 is not a tile"),
        ({"type": "Play", "tile": "6-4", "end": "1"}, "Play.end must be a whole number or null, not '1'"),
        ({"type": "Bid", "points": True}, "Bid.points must be a whole number"),
        ({"type": "Passed", "seat": 2**53}, "Passed.seat must be a whole number"),
        ({"type": "Trump", "suit": ["hearts"]}, "'doubles', 'none', 'nello'"),
        ([{"type": "Draw"}, {"type": "Claim"}], r"data\[1\] has no 'points'"),
        ({**VIEW, "hand": ["6-4", 55]}, r"LayoutView.hand\[1\] must be a tile"),
        ({**VIEW, "history": [[0]]}, "a list of 2"),
        ({**VIEW, "legal_moves": [{"type": "Bid", "points": 30}]}, r"legal_moves\[0\] must be an object of type Play"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_wrong_data_is_refused_by_from_data_and_by_the_schema(data, message):
    with pytest.raises(InvalidRecord, match=message):
        from_data(data)
    assert not WIRE.is_valid(data)


def test_a_view_must_be_of_its_own_kind_of_game():
    with pytest.raises(InvalidRecord, match=r"LayoutView\.game cannot be 'solitaire'"):
        from_data({**VIEW, "game": {"name": "solitaire", "options": {}}})


@pytest.mark.parametrize("change", [{"version": 4}, {"seed": 7}, {"hands": []}, {"game": {}}, {"notes": ""}], ids=str)
def test_the_record_schema_refuses_what_is_never_written(change):
    assert not RECORD.is_valid({**json.loads(Match.start(AllFives(), 0).to_json()), **change})
