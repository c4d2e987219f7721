"""The web table's server, without a browser."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

import hosting
import httpx
import pytest
import server

from dominokit import SPECTATOR, AllFives, Match, from_data, game_names, make_game
from dominokit.bots import GreedyBot


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=60) as client:
        yield client


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def open_table(client, **choices):
    return client.post(
        "/api/tables", json={"game": "all-fives", "players": 2, "bots": "greedy", "name": "Ann", **choices}
    )


@pytest.fixture
def pair(client, site):
    """Seat two people. Return the table's path, its `Table`, and the mover's and the other's headers."""
    opened = open_table(client).json()
    path, table = f"/api/tables/{opened['table']}", site.tables[opened["table"]]
    tokens = [opened["token"], client.post(f"{path}/sit", json={"seat": 1, "name": "Bob"}).json()["token"]]
    return path, table, bearer(tokens[table.match.to_move]), bearer(tokens[1 - table.match.to_move])


def test_every_game_is_offered_at_its_player_counts(client):
    games = {game["name"]: game["counts"] for game in client.get("/api/games").json()}
    assert tuple(games) == game_names()
    assert (games["texas-42"], games["partnership"], games["solitaire"]) == ([2, 3, 4, 5, 6, 7], [4], [1])


@pytest.mark.parametrize("name", game_names())
def test_every_game_is_drawn_and_takes_a_move(client, name):
    opened = open_table(client, game=name, players=make_game(name).players).json()
    path, host = f"/api/tables/{opened['table']}", bearer(opened["token"])
    client.post(f"{path}/start", json={}, headers=host)
    seen = client.get(path, headers=host).json()
    while not seen["choosing"]:
        assert not seen["view"]["result"]
        seen = client.get(path, params={"version": seen["version"]}, headers=host).json()
    move = seen["view"]["legal_moves"][0]
    assert "tile" not in move or re.search(f'data-moves="([^"]*,)?{move["text"]}[",]', seen["svg"])
    client.post(f"{path}/play", json={"ply": seen["ply"], "move": move["text"]}, headers=host)
    assert client.get(path, params={"since": seen["ply"]}, headers=host).json()["events"][0]["text"].startswith("Ann ")


def test_each_visitor_gets_their_own_view_and_nobodys_token(client, pair):
    path, table, mover, other = pair
    seat, tokens = table.match.to_move, [person.token for person in table.people.values()]
    for headers, viewer in ((mover, seat), (other, 1 - seat), ({}, SPECTATOR)):
        answer = client.get(path, headers=headers)
        assert from_data(answer.json()["view"]) == table.match.view(viewer)
        assert not any(token in answer.text for token in tokens)
    assert len(set(tokens)) == 2
    assert min(map(len, tokens)) >= 32


@pytest.mark.parametrize("token", ["null", "0", "x" * 32])
def test_a_wrong_token_is_refused(client, pair, token):
    assert client.get(pair[0], headers=bearer(token)).status_code == 403


def test_only_the_mover_can_move_and_only_once(client, pair):
    path, table, mover, other = pair
    move = {"ply": 0, "move": str(table.match.legal_moves[0])}
    assert client.post(f"{path}/play", json=move).status_code == 403
    refusals = [client.post(f"{path}/play", json=tried, headers=other) for tried in (move, {"ply": 0, "move": "9-9"})]
    assert (refusals[0].status_code, refusals[0].text) == (400, refusals[1].text)
    assert client.post(f"{path}/next", json=move, headers=mover).status_code == 400
    assert table.match.ply == 0
    assert client.post(f"{path}/play", json=move, headers=mover).status_code == 200
    assert client.post(f"{path}/play", json=move, headers=mover).status_code == 409


def test_no_tile_is_sent_before_the_start_and_no_seat_is_given_after_it(client):
    opened = open_table(client, players=3).json()
    path, host = f"/api/tables/{opened['table']}", bearer(opened["token"])
    assert set(client.get(path, headers=host).json()) == {"version", "game", "sides", "people", "seat"}
    assert client.post(f"{path}/play", json={"ply": 0, "move": "6-6"}, headers=host).status_code == 409
    for seat in (0, -1, 3):
        assert client.post(f"{path}/sit", json={"seat": seat, "name": "Eve"}).status_code == 409
    assert client.post(f"{path}/start", json={}).status_code == 403
    assert client.post(f"{path}/start", json={}, headers=host).status_code == 200
    assert client.post(f"{path}/sit", json={"seat": 1, "name": "Eve"}).status_code == 409


@pytest.mark.parametrize(
    "choices",
    [{"game": "chess"}, {"game": None}, {"players": 9}, {"players": True}, {"bots": "os:system"}, {"name": 1}],
)
def test_a_bad_choice_is_explained(client, site, choices):
    answer = open_table(client, **choices)
    assert (answer.status_code, list(answer.json())) == (400, ["error"])
    assert not site.tables


@pytest.mark.parametrize(
    ("body", "status"),
    [(b"{", 400), (b"[]", 400), (b"\xff", 400), (b"[" * 4000, 400), (b" " * 5000, 413)],
    ids=range(5),
)
def test_a_bad_body_is_refused(client, body, status):
    assert client.post("/api/tables", content=body, headers={"Content-Type": "application/json"}).status_code == status


def test_bad_addresses_are_refused(client, pair):
    assert client.get("/api/tables/gone").status_code == 404
    assert client.post(f"{pair[0]}/undo", json={}).status_code == 404
    assert [client.get(f"{pair[0]}?since={since}").status_code for since in ("x", "-2", "99")] == [400] * 3


def test_a_name_that_is_not_valid_unicode_does_not_break_the_table(client):
    body = json.dumps({"game": "draw", "players": 2, "bots": "random", "name": "A\ud800\nnn"})
    opened = client.post("/api/tables", content=body, headers={"Content-Type": "application/json"}).json()
    assert client.get(f"/api/tables/{opened['table']}").json()["people"] == ["Ann", None]


def test_other_sites_cannot_use_the_server(client):
    assert client.post("/api/tables", data={"game": "draw"}).status_code == 415
    assert client.get("/api/games", headers={"Host": "elsewhere.invalid"}).status_code == 400


def test_the_table_idle_longest_makes_room(client, site, monkeypatch):
    monkeypatch.setattr(server, "MAX_TABLES", 2)
    first, _ = (open_table(client).json()["table"] for _ in range(2))
    client.get(f"/api/tables/{first}")
    third = open_table(client).json()["table"]
    assert list(site.tables) == [first, third]


def test_a_change_just_after_a_browser_begins_to_wait_is_not_missed():
    async def is_answered():
        table = hosting.Table("all-fives", Match.start(AllFives()), GreedyBot(), pause=0)
        waiting = asyncio.create_task(table.wait_past(table.version))
        asyncio.get_running_loop().call_soon(table.sit, 0, "Ann")
        for _ in range(10):
            await asyncio.sleep(0)
        return waiting.done()

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor(1) as pool:
        assert pool.submit(asyncio.run, is_answered()).result()
