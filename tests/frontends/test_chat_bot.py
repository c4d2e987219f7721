import contextlib
import re
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import chat_bot
import pytest
from chat_bot import DominoChat

from dominokit import Deal, Match, how_to_play, make_game
from support.games import NAMES
from support.paths import ROOT


@pytest.fixture
def chat(tmp_path, monkeypatch):
    start = Match.start
    monkeypatch.setattr(Match, "start", lambda game, seed=11, *rest, **named: start(game, seed, *rest, **named))
    return DominoChat(tmp_path / "chat.db")


def saved(chat, channel="den"):
    with contextlib.closing(sqlite3.connect(chat.database)) as db:
        return Match.from_json(db.execute("SELECT record FROM tables WHERE channel = ?", (channel,)).fetchone()[0])


def text(replies, to=None):
    return "\n".join(reply.text for reply in replies if reply.to == to)


def tiles_in(words):
    return {tuple(sorted(map(int, pair))) for pair in re.findall(r"(\d+) ?[-|│] ?(\d+)", words)}


def pairs(tiles):
    return {(tile.low, tile.high) for tile in tiles}


def named_by_the_rules(match):
    """List the tiles that may be spoken of whoever holds them: matadors, a fixed opener, and a locked end's double."""
    fixed = {"matador": "0-0 6-1 5-2 4-3", "amazonense": "6-6", "gaple": "0-0", "french": "0-0"}
    locks = {(end.pip, end.pip) for end in getattr(match.view(0), "ends", ()) if end.locked}
    return tiles_in(fixed.get(match.game.name, "")) | locks


def seat_two(chat, game="draw"):
    """Seat ann and bob. Return the one to move, the other, and the match."""
    chat.handle("den", "ann", f"!new {game} for 2")
    chat.handle("den", "bob", "!join")
    match = saved(chat)
    return ["ann", "bob"][match.to_move], ["bob", "ann"][match.to_move], match


@pytest.mark.parametrize("name", [name for name in NAMES if make_game(name).name == name])
def test_a_hand_of_every_game_is_played_from_the_replies_and_keeps_its_secrets(chat, name):
    replies = chat.handle("den", "ann", f"!new {name}")
    if name != "solitaire":
        replies = chat.handle("den", "bob", "!join")
    if make_game(name).players > 2:
        replies = chat.handle("den", "ann", "!start")
    while not (match := saved(chat)).results:
        places = match.game.locate(match.state)
        public = pairs(places.played) | named_by_the_rules(match)
        assert tiles_in(text(replies)) <= public
        for user, hand in zip(["ann", "bob"], places.hands, strict=False):
            assert tiles_in(text(replies, user)) <= public | pairs(hand)
        offer = replies[-1]
        replies = chat.handle("den", offer.to, re.search(r"Your move: (![^,]+)", offer.text)[1])
    assert re.search("wins? the hand|thrown in|goes out|Blocked|is set|makes the bid|tiles? left", text(replies))


def test_a_match_ends_and_the_channel_is_free_again(chat):
    chat.handle("den", "ann", "/new Bergen")
    replies = chat.handle("den", "ann", "/start")
    while not (match := saved(chat)).is_over:
        replies = chat.handle("den", "ann", f"!play {match.legal_moves[0]}")
    assert f"{['ann', 'Bot 1'][match.winners[0]]} wins the match" in text(replies)
    assert "match is over" in text(chat.handle("den", "ann", "!6-4"))
    assert "sits down to Tournament 42" in text(chat.handle("den", "bob", "!new 42"))


def test_each_user_is_told_their_own_deal(chat):
    chat.handle("den", "ann", "!new partnership")
    chat.handle("den", "bob", "!join")
    replies = chat.handle("den", "bob", "!start")
    for user, hand in zip(["ann", "bob"], make_game("partnership").deal(11).hands, strict=False):
        assert f"{user} is dealt {' '.join(map(str, sorted(hand)))}" in text(replies, user)


@pytest.mark.parametrize("message", ["!pass", "!18-18", "!nonsense", "!play"])
def test_a_wrong_move_is_explained_in_private(chat, message):
    mover, other, match = seat_two(chat)
    replies = chat.handle("den", mover, message)
    assert str(match.legal_moves[0]) in text(replies, mover)
    assert text(replies)
    assert not tiles_in(text(replies) + text(replies, other))
    assert saved(chat) == match


def test_a_refusal_calls_a_player_by_name(chat):
    mover, other, match = seat_two(chat, "mexican train")
    tile = match.legal_moves[0].tile
    assert f"{other}'s train is not marked" in text(chat.handle("den", mover, f"!{tile} on {other}'s train"), mover)


def test_only_the_mover_can_move_and_nobody_can_test_the_movers_hand(chat):
    mover, other, match = seat_two(chat)
    assert text(chat.handle("den", other, "!pass")) == f"{other}: It is {mover}'s turn."
    assert chat.handle("den", other, f"!{match.legal_moves[0]}") == chat.handle("den", other, "!18-18")
    for message in (f"!{match.legal_moves[0]}", "!hand", "!end"):
        assert text(chat.handle("den", "eve", message)) == "eve: You have no seat at this table."
    assert "begun" in text(chat.handle("den", "eve", "!join"))
    assert "has a table already" in text(chat.handle("den", "eve", "!new block"))
    assert saved(chat) == match


@pytest.mark.parametrize(
    ("message", "said"),
    [("!new", "Name the game"), ("!new drw", "did you mean"), ("!new draw for 9", "2 to 4"), ("!hand", "no table")],
)
def test_a_wrong_command_is_explained(chat, message, said):
    assert said in text(chat.handle("den", "ann", message))


def test_no_tile_is_shown_before_the_start(chat):
    chat.handle("den", "ann", "!new draw")
    for message in ("!hand", "!table", "!6-6"):
        assert "not dealt yet" in text(chat.handle("den", "ann", message))


@pytest.mark.parametrize("message", ["", "6-4", "nice one!", "!!!"])
def test_talk_is_ignored(chat, message):
    assert chat.handle("den", "ann", message) == []


def test_channels_are_apart(chat):
    match = seat_two(chat)[2]
    chat.handle("porch", "ann", "!new 42")
    chat.handle("porch", "ann", "!end")
    assert "no table" in text(chat.handle("porch", "ann", "!table"))
    assert saved(chat) == match


def test_a_player_resigns_by_name_and_the_record_says_so(chat):
    seat_two(chat)
    assert "bob resigns\nann wins the match" in text(chat.handle("den", "bob", "!resign"))
    assert (saved(chat).names, saved(chat).resigned, saved(chat).winners) == (("ann", "bob"), 1, (0,))
    assert "sits down" in text(chat.handle("den", "eve", "!new block"))


@pytest.mark.parametrize("clearing", ["!end", "!new block"])
@pytest.mark.parametrize(
    "damage", ["""record = replace(record, '"moves": [', '"moves": ["waive"')""", "record = NULL", "users = '['"]
)
def test_a_table_that_will_not_load_gives_nothing_away_and_can_be_cleared(chat, damage, clearing, caplog):
    seat_two(chat)
    with chat.transaction() as db:
        db.execute(f"UPDATE tables SET {damage}")
        broken = db.execute("SELECT * FROM tables").fetchall()
    (reply,) = chat.handle("den", "ann", "!table")
    assert reply.text == "ann: This channel's table cannot be loaded. Anybody can clear it with !end or !new."
    assert "will not load" in caplog.text
    said = text(chat.handle("den", "eve", clearing) + chat.handle("den", "eve", "!new block"))
    assert "eve sits down to Block" in said
    assert not tiles_in(said)
    assert chat.connection.execute("SELECT * FROM damaged").fetchall() == broken


def test_a_database_in_memory_lasts_between_messages_and_threads():
    chat = DominoChat(":memory:")
    chat.handle("den", "ann", "!new draw")
    with ThreadPoolExecutor(1) as pool:
        assert "bob sits down to Draw" in text(pool.submit(chat.handle, "den", "bob", "!join").result())


@pytest.mark.parametrize("name", ["", " ", "\x1b", "x" * 100, "\ud800"], ids=ascii)
def test_any_user_can_be_given_a_name(chat, name):
    chat.handle("den", name, "!new draw")
    assert "Hand 1 begins" in text(chat.handle("den", name, "!start"))


def test_moons_discard_is_made_by_a_letter_and_reaches_nobody_else(chat):
    users = ["ann", "bob", "cy"]
    for user, message in zip(users, ["!new moon", "!join", "!join"], strict=True):
        chat.handle("den", user, message)
    bidder = users[saved(chat).to_move]
    letters = dict(re.findall(r"(!discard \w) is (\S+)", text(chat.handle("den", bidder, "!bid 21"), bidder)))
    hand = [*map(str, saved(chat).view(users.index(bidder)).hand)]
    assert sorted(letters.values()) == sorted(hand)
    assert list(letters.values()) != hand
    replies = chat.handle("den", bidder, "!Discard  C") + chat.handle("den", bidder, "!table")
    assert str(saved(chat).steps()[-1].move) == f"discard {letters['!discard c']}"
    assert f"{bidder} discards a tile" in text(replies)
    assert not tiles_in("".join(reply.text for reply in replies if reply.to != bidder))


@pytest.mark.parametrize(
    ("typed", "game"),
    [
        ("42", make_game("texas-42-tournament")),
        ("Texas 42 for 4", make_game("texas-42-tournament")),
        ("forty-two for 6", make_game("texas-42-tournament", players=6)),
        ("42 for 3", make_game("texas-42", players=3)),
        ("texas-42", make_game("texas-42")),
    ],
    ids=range(5),
)
def test_42_means_the_tournament_game_where_it_can_be_played(chat, typed, game):
    chat.handle("den", "ann", f"!new {typed}")
    assert saved(chat).game == game
    assert text(chat.handle("den", "eve", "!rules")) == how_to_play(game)


def test_a_user_called_like_a_bot_is_not_confused_with_one(chat):
    chat.handle("den", "bot 2", "!new partnership")
    chat.handle("den", "bot 2", "!start")
    assert saved(chat).names == ("bot 2", "Bot 1", "Bot 3", "Bot 4")


@pytest.mark.parametrize("name", ["\u0639\u0644\u06cc\u200c\u0631\u0636\u0627", "👩\u200d👩\u200d👧"], ids=ascii)
def test_a_name_keeps_its_joiners(chat, name):
    assert name in text(chat.handle("den", name, "!new draw"))
    assert name in text(chat.handle("den", name, "!start"))
    assert saved(chat).names[0] == name


def test_points_come_with_their_reason(chat, monkeypatch):
    deal, start = Deal.parse(["6-4 1-1 2-2 3-3 4-4 5-5 6-6", "1-0 2-0 3-0 4-0 5-0 6-0 0-0"], leader=0), Match.start
    monkeypatch.setattr(Match, "start", lambda game, seed=1, *_, **named: start(game, seed, deal, **named))
    seat_two(chat, "all fives")
    assert "6 + 4" in text(chat.handle("den", "ann", "!6-4"))


def test_a_name_cannot_forge_a_line(chat):
    assert text(chat.handle("den", "ann\n\x1b[2Jbob", "!new draw")).isprintable()


def test_two_messages_at_once_cannot_lose_a_move(chat, monkeypatch):
    mover, _, match = seat_two(chat, "all fives")
    both_have_read, play = threading.Barrier(2), chat_bot.Table.play

    def play_after_the_other_has_read(table, user, move):
        with contextlib.suppress(threading.BrokenBarrierError):
            both_have_read.wait(0.5)  # With the lock, the other cannot read until this one is saved.
        play(table, user, move)

    monkeypatch.setattr(chat_bot.Table, "play", play_after_the_other_has_read)
    with ThreadPoolExecutor(2) as pool:
        sent = [pool.submit(DominoChat(chat.database).handle, "den", mover, f"!{m}") for m in match.legal_moves[:2]]
    announced = re.findall(rf"{mover} plays (\S+)", text(sent[0].result() + sent[1].result()))
    assert set(announced) == {str(saved(chat).view(0).history[0][1])}


@pytest.mark.once
def test_it_runs_from_standard_input_and_a_match_survives_a_restart(tmp_path):
    def session(*lines):
        command = [sys.executable, ROOT / "examples" / "chat_bot.py"]
        ran = subprocess.run(command, input="\n".join(lines), cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert (ran.returncode, ran.stderr) == (0, "")
        return ran.stdout

    before = session("den ann !new all fives", "", "den bob !join", "den ann !hand").splitlines()
    after = session("den ann !hand").splitlines()
    assert after[0].startswith("@ann | Your tiles: ")
    assert after == before[-len(after) :]
