"""A match or a tracker that is written as a log reads back the same."""

import io
import random
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dominokit import (
    SPECTATOR,
    AllFives,
    Deal,
    Match,
    Muggins,
    Position,
    Standing,
    Texas42,
    Tracker,
    make_game,
    read_logs,
    to_log,
)
from support.games import NAMES, short
from support.tracking import as_seen

AWKWARD = [
    *(
        "Ann",
        "ann",
        "Ann holds",
        "Ann: 5-5",
        "seat 0",
        "seat 1",
        "<seat 1>",
        "Hand",
        "Hand 2",
        "5-5",
        "10",
        "draw",
        "I",
    ),
    *(
        'Bob "Ace"',
        "#1",
        "{",
        "}",
        "{6-4}",
        "6-4",
        "[Game",
        '[Game "block"]',
        "Game",
        "names",
        "undo",
        "Q",
        "spectator",
    ),
    *(
        "a\nb",
        "a\r",
        " x ",
        "\\",
        "\\n",
        "\\u0041",
        "\ufeff!",
        "\ufffd",
        "\x1a",
        "\u2028x",
        "“x”",
        "adjust",
        "Boneyard",
    ),
]
TEXTS = st.sampled_from(AWKWARD) | st.text(st.characters(codec="utf-8"), min_size=1, max_size=12).filter(str.strip)


def again(table, game=None):
    (found,) = read_logs(to_log(table), game)
    return found


def played(match, moves, seed=0):
    rng = random.Random(seed)
    for _ in range(moves):
        if not match.is_over:
            match = match.next_hand() if match.hand_over else match.play(rng.choice(match.legal_moves))
    return match


@pytest.mark.parametrize("name", NAMES)
def test_a_match_of_every_game_has_the_same_record(name):
    match = played(Match.start(short(name), seed=len(name)), 70)
    assert again(match).to_json() == match.to_json()


@pytest.mark.parametrize("game", [Muggins(hand_size=2, target=30), make_game("moon"), make_game("solitaire")], ids=str)
def test_a_match_may_stop_or_be_resigned_at_any_moment(game):
    match = played(Match.start(game, seed=5), 16)
    for then in map(match.at, range(match.ply + 1)):
        for last in [then] if then.is_over else [then, then.resign(0)]:
            assert again(last).to_json() == last.to_json()


@pytest.mark.parametrize("boneyard", [None, ""])
@pytest.mark.parametrize("leader", [None, 0])
def test_a_deal_comes_back_as_it_was_given(boneyard, leader):
    tiles = [*map(str, Texas42().tiles)]
    deal = Deal.parse([" ".join(reversed(tiles[at : at + 7])) for at in range(0, 28, 7)], boneyard, leader)
    match = Match.start(Texas42(), 2**200, deal)
    assert again(match).to_json() == match.to_json()


def test_a_standing_is_kept_with_its_memory():
    standing = Standing((85, 5), 3, 1, memory={"fish": 25, 'a=b "c"': (1,), "none": ()})
    match = played(Match.start(AllFives(), -7, standing=standing), 3)
    assert again(match).to_json() == match.to_json()


@pytest.mark.parametrize("moves", [0, 1, 12])
def test_a_match_from_a_position(moves):
    position = "all-fives; table 5-5 5-0 4-0; hands 6-5 0-0 / 4-1 3-1; scores 5 10; turn 0"
    match = played(Match.from_position(position, 3), moves)
    assert again(match).to_json() == match.to_json()


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.tuples(TEXTS, TEXTS), st.dictionaries(TEXTS, TEXTS | st.just(""), max_size=3), TEXTS, TEXTS)
def test_names_tags_comments_and_reasons_may_hold_anything(names, tags, comment, reason):
    game = AllFives(hand_size=2)
    match = Match.start(game, 1, Deal.parse(["5-5 6-5", "4-0 3-1"]), names=names, tags=tags)
    match = match.play("5-5").with_comment(comment).play("draw").with_comment(reason).resign(1)
    assert again(match).to_json() == match.to_json()
    table = Tracker.start(game, 0, 1, "4-0 3-1", names=names, tags=tags).play("5-5").with_comment(comment)
    table = table.adjust(1, -5, reason).play("draw 5-0").reveal_pips(0, 11).reveal(0, "6-5")
    assert again(table).to_json() == table.to_json()
    assert to_log(table).replace("\n", "").replace("\u200c", "").replace("\u200d", "").replace("\xa0", "").isprintable()


def test_the_longest_comment_and_tag_survive():
    worst = "\U000e0001" * 2000
    match = played(Match.start(AllFives(), 1, tags={"Note": worst}), 1).with_comment(worst)
    assert again(match).to_json() == match.to_json()


@pytest.mark.parametrize("name", [name for name in NAMES if name != "solitaire"])
def test_a_tracker_of_every_game_comes_back_knowing_no_more(name):
    game, me = short(name), [SPECTATOR, 1][len(name) % 2]
    match, rng = Match.start(game, len(name)), random.Random(1)
    table = Tracker.start(game, match.to_move, me, None if me is SPECTATOR else match.view(me).hand)
    while not match.hand_over and match.ply < 45:
        move = rng.choice(match.legal_moves)
        table, match = table.play(as_seen(game, match.state, move, me)), match.play(move)
    assert again(table).to_json() == table.to_json()
    while table.needed:
        table = table.reveal(table.needed[0], game.locate(match.state).hands[table.needed[0]])
    assert again(table).to_json() == table.to_json()


def test_every_kind_of_entry_of_a_tracker_at_every_moment():
    table = Tracker.start(Muggins(hand_size=2, reserve=24), 1, 0, "5-0 6-6", Standing((5, 0), 2), names=["Ann", "Bob"])
    table = table.play("4-4").misdeal(0, "5-5 5-0").play("5-5").reveal_pips(1, 5).play("claim 10").adjust(0, -5, "late")
    table = table.play("5-0", 0).with_comment("out").reveal(1, "3-1 1-0").play("waive").play("waive")
    table = table.next_hand(hand="6-6 1-1", leader=table.standing.leader or 0).play("6-6").resign(1)
    for then in map(table.at, range(table.ply + 1)):
        assert again(then).to_json() == then.to_json()


def test_a_tracker_stays_one_though_it_knows_every_tile():
    position = Position.parse("block; table 6-6; hands 6-5 / 1-0; turn 0")
    assert again(Tracker.from_position(position, 0)) == Tracker.from_position(position, 0)


def test_many_matches_are_read_one_at_a_time_in_steady_memory():
    log = to_log(played(Match.start(AllFives(hand_size=2), 1, tags={"Note": "x" * 2000}), 2)).encode()
    source, peaks = io.BytesIO(log * 60), []
    tracemalloc.start()
    try:
        for _ in read_logs(source):
            peaks.append(tracemalloc.get_traced_memory()[0])
            assert source.tell() <= len(peaks) * len(log) + 40_000
    finally:
        tracemalloc.stop()
    assert len(peaks) == 60
    assert min(peaks[45:]) - min(peaks[10:25]) < 50_000
    assert not source.closed
