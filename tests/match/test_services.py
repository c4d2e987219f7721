"""Values as the fields of pydantic models, and so as the bodies of a FastAPI service."""

import dataclasses
import json
import subprocess
import sys
from typing import Annotated

import pytest
from fastapi import Body, FastAPI
from fastapi.testclient import TestClient
from jsonschema import Draft202012Validator
from pydantic import BaseModel, PydanticSchemaGenerationError, TypeAdapter, ValidationError

from dominokit import (
    AllFives,
    AnyEvent,
    AnyMove,
    Event,
    Game,
    HandResult,
    LayoutView,
    Match,
    Play,
    Position,
    SolitaireView,
    Standing,
    Step,
    Texas42,
    Tile,
    TrickView,
    View,
    make_game,
    to_data,
)
from support.games import steps

PUZZLE = "all-fives; table 5-5 5-0 4-0; hands 6-5 0-0 / 4-1 3-1; scores 85 90; turn 0"
OVER = next(match for match in steps(AllFives(), most=80) if match.hand_over)
VALUES = [
    (Tile, Tile(6, 4)),
    (Play, Play(Tile(6, 4), 1)),
    (list[AnyMove], list(Texas42().all_moves[27:31])),
    (list[AnyEvent], list(OVER.events(0))),
    (Event, OVER.events(0)[0]),
    (LayoutView, OVER.view(0)),
    (TrickView, Match.start(Texas42(), 1).view(0)),
    (SolitaireView, Match.start(make_game("solitaire"), 1).view(0)),
    (View, OVER.view(1)),
    (HandResult | None, OVER.results[0]),
    (Standing, Standing((1, 2), memory={"zeros": (1, 0)})),
    (Step, OVER.steps()[0]),
    (AllFives, AllFives(target=50)),
    (Game, Texas42(partners=True)),
]


@pytest.mark.parametrize(("hint", "value"), VALUES, ids=lambda each: type(each).__name__)
def test_a_value_goes_through_the_wire_format_and_fits_its_schema(hint, value):
    adapter = TypeAdapter(hint)
    text = adapter.dump_json(adapter.validate_python(value))
    assert json.loads(text) == to_data(value)
    assert adapter.validate_json(text) == value
    for mode in ("validation", "serialization"):
        Draft202012Validator(adapter.json_schema(mode=mode)).validate(json.loads(text))


@pytest.mark.parametrize(
    ("hint", "data", "message"),
    [
        (Tile, "6-19", "6-19 is not a tile"),
        (Play, {"type": "Draw"}, "is no Play"),
        (AllFives, {"name": "block"}, "is no AllFives"),
        (Game, {"name": "block", "options": {"players": 9}}, "players must be"),
        (Position, "block; hands 6-6 / 6-6", "hands: 6-6 is there twice"),
    ],
)
def test_wrong_data_is_a_validation_error_with_its_cause(hint, data, message):
    with pytest.raises(ValidationError, match=message):
        TypeAdapter(hint).validate_python(data)


def test_a_match_stays_out():
    with pytest.raises(PydanticSchemaGenerationError):
        TypeAdapter(Match)


def test_a_programs_own_event_is_still_pydantics_to_read():
    @dataclasses.dataclass
    class Cheered(Event):
        seat: int

    assert TypeAdapter(Cheered).validate_python({"seat": 1}) == Cheered(1)
    assert TypeAdapter(Cheered).json_schema()["required"] == ["seat"]


def test_dominokit_does_not_import_pydantic():
    subprocess.run([sys.executable, "-c", "import sys, dominokit; assert 'pydantic' not in sys.modules"], check=True)


class Turn(BaseModel):
    position: Position
    move: AnyMove


class Answer(BaseModel):
    view: LayoutView
    events: list[AnyEvent]
    position: Position


def service():
    app = FastAPI()

    @app.post("/play")
    def play(turn: Turn) -> Answer:
        match = Match.from_position(turn.position).play(turn.move)
        return Answer(view=match.view(0), events=match.events(0), position=Position.of_view(match.view(0)))

    @app.get("/view")
    def view() -> View:
        return OVER.view(0)

    @app.post("/tiles")
    def tiles(game: Annotated[Game, Body()], heavier_than: Tile) -> list[Tile]:
        return [tile for tile in game.tiles if tile.pips > heavier_than.pips]

    return TestClient(app)


def test_a_service_takes_and_gives_the_values_and_documents_them():
    client = service()
    answer = client.post("/play", json={"position": PUZZLE, "move": {"type": "Play", "tile": "6-5", "end": 1}}).json()
    assert (answer["view"]["hand"], answer["view"]["scores"]) == (["0-0"], [95, 90])  # The ends make 6 + 4.
    assert [event["type"] for event in answer["events"]] == ["TilePlayed", "Scored"]
    assert "hands 0-0 / ? ?" in answer["position"]
    assert client.get("/view").json() == to_data(OVER.view(0))
    assert client.post("/tiles?heavier_than=6-4", json={"name": "block"}).json() == ["6-5", "6-6"]

    refused = client.post("/play", json={"position": "all-fives; hands 9-9 / ?", "move": {"type": "Draw"}})
    assert refused.status_code == 422
    assert "hands: 9-9 is not in the set" in refused.json()["detail"][0]["msg"]

    page = client.get("/openapi.json").json()
    Draft202012Validator({**page, "$ref": "#/components/schemas/Answer"}).validate(answer)
    assert "LayoutView" in page["components"]["schemas"]
    assert client.get("/docs").status_code == 200
