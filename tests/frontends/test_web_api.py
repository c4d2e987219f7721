"""The web table's server, without a browser."""

import json
import re
import time

import httpx
import pytest
import server
import words

from dominokit import SPECTATOR, from_data, game_names, make_game

SOURCES = {".py": r'Refusal\("(.*?)"', ".js": r'say\("(.*?)"', ".html": r'(?:>|aria-label=")([^<>"]+)'}


@pytest.fixture
def client(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=60) as client:
        yield client


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def open_table(client, **choices):
    body = json.dumps({"game": "all-fives", "options": {}, "bots": "greedy", "name": "Ann", **choices})
    return client.post("/api/tables", content=body, headers={"Content-Type": "application/json"})


@pytest.fixture
def pair(client, site):
    """Seat two people. Return the table's path, its `Table`, and the mover's and the other's headers."""
    opened = open_table(client).json()
    path, table = f"/api/tables/{opened['table']}", site.tables[opened["table"]]
    tokens = [opened["token"], client.post(f"{path}/sit", json={"seat": 1, "name": "Bob"}).json()["token"]]
    return path, table, bearer(tokens[table.match.to_move]), bearer(tokens[1 - table.match.to_move])


def test_every_game_is_offered_with_a_line_and_its_options(client):
    games = {game["name"]: game for game in client.get("/api/games").json()}
    assert tuple(games) == game_names()
    assert all(game["title"] and game["description"] and game["properties"]["players"] for game in games.values())


@pytest.mark.parametrize("name", [name for name in game_names() if make_game(name).name == name])
def test_every_game_is_drawn_and_takes_a_move(client, name):
    opened = open_table(client, game=name).json()
    path, host = f"/api/tables/{opened['table']}", bearer(opened["token"])
    client.post(f"{path}/start", json={}, headers=host)
    seen = client.get(path, headers=host).json()
    while not seen["labels"]:
        if seen["view"]["result"]:
            client.post(f"{path}/next", json={"ply": seen["ply"]}, headers=host)
        time.sleep(0.01)
        seen = client.get(path, headers=host).json()
    assert list(seen["labels"]) == [move["text"] for move in seen["view"]["legal_moves"]]
    move = seen["view"]["legal_moves"][0]
    assert "tile" not in move or re.search(
        f'data-moves="([^"]*,)?{move["text"]}[",]', "".join(seen["pictures"].values())
    )
    client.post(f"{path}/play", json={"ply": seen["ply"], "move": move["text"]}, headers=host)
    assert client.get(path, headers=host).json()["log"][len(seen["log"])]["text"].startswith(("Ann ", "You "))


def test_a_browser_that_is_up_to_date_is_sent_nothing(client, pair):
    version = client.get(pair[0]).json()["version"]
    assert client.get(pair[0], params={"version": version}).json() == {}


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
    assert client.post(f"{path}/next", json=move, headers=mover).status_code == 409
    assert table.match.ply == 0
    assert client.post(f"{path}/play", json=move, headers=mover).status_code == 200
    assert client.post(f"{path}/play", json=move, headers=mover).status_code == 409


def test_no_tile_is_sent_before_the_start_and_no_seat_is_given_after_it(client):
    opened = open_table(client, options={"players": 3}).json()
    path, host = f"/api/tables/{opened['table']}", bearer(opened["token"])
    assert set(client.get(path, headers=host).json()) == {"version", "title", "rules", "sides", "people", "seat"}
    assert client.post(f"{path}/play", json={"ply": 0, "move": "6-6"}, headers=host).status_code == 409
    for seat in (0, -1, 3):
        assert client.post(f"{path}/sit", json={"seat": seat, "name": "Eve"}).status_code == 409
    assert client.post(f"{path}/start", json={}).status_code == 403
    assert client.post(f"{path}/start", json={}, headers=host).status_code == 200
    assert client.post(f"{path}/sit", json={"seat": 1, "name": "Eve"}).status_code == 409


@pytest.mark.parametrize(
    "choices",
    [
        *({"game": game} for game in ("chess", None, "\ud800")),
        *({"options": options} for options in ({"players": 9}, {"players": True}, {"name": "x"}, {"\ud800": 1}, [])),
        *({"options": {"award": award}} for award in ("\ud800", {}, [[]], 1e99)),
        {"bots": "os:system"},
        {"name": 1},
    ],
    ids=ascii,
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
    assert [client.get(f"{pair[0]}?width={width}").status_code for width in ("x", "-2", "8")] == [400] * 3


def test_text_that_is_not_valid_unicode_never_breaks_a_table(client, site):
    opened = open_table(client, name="A\ud800nn\n").json()
    assert client.get(f"/api/tables/{opened['table']}").json()["people"] == ["Ann", None]
    # Such a name is either read as the game's, or refused.
    for game in ("all\ud800fives", "draw\ud800"):
        assert open_table(client, game=game).status_code in (201, 400)
    assert {client.get(f"/api/tables/{key}").status_code for key in list(site.tables)} == {200}


@pytest.mark.parametrize("name", ["Ann", " aNN ", "\uff21nn", "A\u200bnn", "A\u200dnn", "Bot 2"])
def test_a_name_is_taken_only_once(client, name):
    path = f"/api/tables/{open_table(client, options={'players': 3}).json()['table']}"
    answer = client.post(f"{path}/sit", json={"seat": 1, "name": name})
    assert (answer.status_code, "already called" in answer.json()["error"]) == (409, True)
    assert client.get(path).json()["people"] == ["Ann", None, None]


def test_only_a_player_resigns_and_only_once(client, pair):
    path, table, mover, other = pair
    seat = table.match.to_move
    answers = [client.post(f"{path}/resign", json={}, headers=headers) for headers in ({}, other, mover)]
    assert [answer.status_code for answer in answers] == [403, 200, 400]
    assert table.match.winners == (seat,)


def test_asking_for_the_next_hand_is_not_asking_for_a_new_match(client, pair):
    path, table, ann, bob = pair
    match = table.match
    while not match.hand_over:  # The server must not see a forced move on the way, or it would make that too.
        match = match.play(match.legal_moves[0])
    table.match = match
    client.post(f"{path}/next", json={"ply": table.match.ply}, headers=ann)
    client.post(f"{path}/resign", json={}, headers=bob)
    seen, ended = client.get(path, headers=ann).json(), table.match
    assert sorted(seen["awaited"]) == ["Ann", "Bob"]
    assert seen["prompt"].startswith(f"{ended.names[ended.resigned]} resigns. ")
    client.post(f"{path}/next", json={"ply": ended.ply}, headers=bob)
    assert table.match is ended
    client.post(f"{path}/next", json={"ply": ended.ply}, headers=ann)
    assert table.match.ply == 0


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("es-MX,es;q=0.9,en;q=0.8", "es"), ("fr, ES;q=0.5", "es"), ("en-GB,es", "en"), ("../x.mo", "en"), ("", "en")],
)
def test_the_language_is_the_browsers_first_that_is_known(client, accepted, language):
    assert client.get("/api/words", headers={"Accept-Language": accepted}).json()["language"] == language


def test_every_word_of_the_page_has_its_spanish():
    used = {
        text.strip()
        for suffix, pattern in SOURCES.items()
        for path in server.STATIC.parent.rglob(f"*{suffix}")
        for text in re.findall(pattern, path.read_text(encoding="utf-8"))
    } - {""}
    spanish = words.catalogue("es")
    assert len(used) > 50
    assert used <= set(spanish)
    assert all(set(re.findall("{.*?}", text)) == set(re.findall("{.*?}", spanish[text])) for text in spanish)


def test_a_name_keeps_its_joiners(client):
    name = "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"
    assert client.get(f"/api/tables/{open_table(client, name=name).json()['table']}").json()["people"][0] == name


def test_other_sites_cannot_use_the_server(client):
    assert client.post("/api/tables", data={"game": "draw"}).status_code == 415
    assert client.get("/api/games", headers={"Host": "elsewhere.invalid"}).status_code == 400


def test_the_table_idle_longest_makes_room(client, site, monkeypatch):
    monkeypatch.setattr(server, "MAX_TABLES", 2)
    first, _ = (open_table(client).json()["table"] for _ in range(2))
    client.get(f"/api/tables/{first}")
    third = open_table(client).json()["table"]
    assert list(site.tables) == [first, third]
