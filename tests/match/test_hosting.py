"""Names, tags, resigning, and walking through a match."""

import json
import pickle
from typing import NamedTuple

import attrs
import pytest

from dominokit import (
    SPECTATOR,
    AllFives,
    Block,
    Chickenfoot,
    Deal,
    DominoError,
    IllegalMove,
    InvalidRecord,
    Match,
    MatchEnded,
    Partnership,
    Play,
    Resigned,
    Scored,
    Solitaire,
    Standing,
    Step,
    Tile,
    TileDrawn,
    from_data,
    to_data,
)
from dominokit.render import to_svg, to_text
from match.tables import VARIED
from support.games import short, steps

GAME, DEAL = AllFives(hand_size=2), Deal.parse(["5-5 6-1", "5-0 2-1"], leader=0)


def start(**given):
    return Match.start(GAME, 0, DEAL, **given)


def saved_forms(match):
    return Match.from_json(match.to_json()), pickle.loads(pickle.dumps(match))


def test_names_reach_sentences_data_and_views_and_survive_saving():
    match = start(names=["Ann", "Bob"]).play("5-5")
    for same in (match, *saved_forms(match)):
        assert same.names == same.view(1).names == ("Ann", "Bob")
        assert [str(event) for event in same.events(1, since=-1)][1:] == [
            "Ann is dealt 2 tiles",
            "Bob is dealt 2-1 5-0",
            "Ann plays 5-5",
            "Ann scores 10",
        ]
    scored = match.events(0)[-1]
    for same in (pickle.loads(pickle.dumps(scored)), from_data(to_data(scored))):
        assert str(same) == to_data(same)["text"] == "Ann scores 10"
    assert scored == Scored(0, 10, "play", (0,))
    assert scored.describe(["Cy", "Di"]) == "Cy scores 10"
    assert to_data(match.view(0))["names"] == ["Ann", "Bob"]
    with pytest.raises(IllegalMove, match="Bob is to move, not Ann"):
        match.play("6-1", seat=0)


def test_a_match_without_names_sends_none():
    match = start().play("5-5")
    assert (match.names, match.tags, match.view(0)) == (None, {}, GAME.view(match.state, 0))
    assert "names" not in json.dumps(to_data([match.view(0), *match.events(0)]))


def test_a_name_stays_text_and_is_saved_as_it_was_given():
    names = ("Seat 1", '\\1 {0} "<b>\n\x1b[2J')
    match = start(names=names).play("5-5").play("5-0")
    assert [str(event) for event in match.events(SPECTATOR, since=0)][1:3] == [
        "Seat 1 scores 10",
        '\\1 {0} "<b>\\n\\x1b[2J plays 5-0 on end 0',
    ]
    assert Match.from_json(match.to_json()).names == names


def test_blanking_a_secret_keeps_the_names():
    assert str(TileDrawn(1, Tile(6, 4), names=("Ann", "Bob")).seen_by(0)) == "Bob draws a tile"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"names": ["Ann"]}, "one name for each of the 2 seats"),
        ({"names": "AB"}, "one name for each"),
        ({"names": {"Ann": 0, "Bob": 1}}, "in order"),
        ({"names": ["Ann", None]}, "seat 1's name must be text"),
        ({"names": ["Ann", " "]}, "seat 1's name is blank"),
        ({"names": ["A" * 65, "Bob"]}, "at most 64 characters"),
        ({"names": ["\ud800", "Bob"]}, "half a character"),
        ({"tags": ["place"]}, "must map text to text"),
        ({"tags": {"round": 3}}, "the tag 'round' must be text"),
        ({"tags": {"": "x"}}, "a tag's name is blank"),
        ({"tags": {"notes": "x" * 2001}}, "at most 2,000 characters"),
        ({"tags": dict.fromkeys(map(str, range(101)), "")}, "101 tags, and the limit is 100"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_wrong_names_and_tags_are_refused_at_the_start_and_in_a_record(given, message):
    with pytest.raises(DominoError, match=message) as caught:
        start(**given)
    assert caught.value.code == f"invalid_{next(iter(given))}"
    with pytest.raises(InvalidRecord, match=message):
        Match.from_json(json.dumps(json.loads(start().to_json()) | given))


def test_the_largest_names_and_tags_are_saved():
    match = start(names=["é" * 64, "🁫" * 64], tags={f"{at:64}": '[{",' * 500 for at in range(100)})
    assert saved_forms(match) == (match, match)


def test_tags_are_added_without_a_step_and_outlast_undo():
    tags = {"place": "porch"}
    plain = start(tags=tags).play("5-5")
    tagged = plain.with_tags(self="x", place="den").play("5-0")
    tags.clear()
    tagged.tags.clear()
    assert (plain.tags, tagged.ply) == ({"place": "porch"}, 2)
    assert tagged.tags == tagged.undo().undo().tags == {"place": "den", "self": "x"}
    assert tagged.undo() != plain != start().play("5-5") != start(names=["Ann", "Bob"]).play("5-5")
    assert start().with_tags(a="1", b="2").to_json() == start(tags={"b": "2", "a": "1"}).to_json()


@pytest.mark.parametrize(
    ("game", "scores", "seat", "winners"),
    [
        (Block(), (90, 0), 0, (1,)),
        (Block(players=4), (50, 10, 30, 30), 0, (2, 3)),
        (Chickenfoot(players=3), (0, 40, 20), 0, (2,)),
        (Partnership(), (0, 80, 0, 80), 3, (0, 2)),
        (Solitaire(), (0,), 0, ()),
    ],
)
def test_of_the_other_sides_the_best_total_wins(game, scores, seat, winners):
    match = Match.start(game, 0, standing=Standing(scores)).resign(seat)
    assert (match.is_over, match.winners, match.scores, match.resigned) == (True, winners, scores, seat)
    assert match.events(SPECTATOR) == (Resigned(seat), MatchEnded(winners, scores))


def test_points_made_in_the_hand_count_when_a_seat_resigns():
    deal = Deal.parse(["5-5 6-1", "5-0 2-1", "4-4 3-3"], leader=0)
    match = Match.start(AllFives(players=3, hand_size=2), 0, deal, Standing((0, 5, 0)), names=["Ann", "Bob", "Cy"])
    assert [*map(str, match.play("5-5").resign(2).events(0))] == [
        "Cy resigns",
        "Ann wins the match; final score: Ann 10, Bob 5, Cy 0",
    ]


@pytest.mark.parametrize("name", VARIED)
def test_resigning_at_any_moment_is_a_step_that_is_saved_and_undone(name):
    played = steps(short(name), most=60)
    pauses = [match for match in played if match.hand_over and not match.is_over]
    for before in (played[0], played[3], *pauses[:1]):
        match = before.resign(0)
        for same in saved_forms(match):
            assert (same, same.winners, same.undo()) == (match, match.winners, before)
        assert (match.ply, match.legal_moves, match.hand_over) == (before.ply + 1, (), True)
        assert (match.results, match.steps(), match.scores) == (before.results, before.steps(), before.scores)
        for seat in (SPECTATOR, *range(match.game.players)):
            view = match.view(seat)
            assert (view.legal_moves, view.to_move, view.result.standing.winners) == ((), None, match.winners)
            assert before.hand_over or not any(view.result.remaining)
        assert from_data(to_data(view)) == view
        assert to_text(view)
        assert to_svg(view)


def test_nothing_follows_a_resignation():
    match = start().resign(1)
    for step, code in (
        (lambda: match.play("5-5"), "hand_over"),
        (lambda: match.to_move, "hand_over"),
        (match.next_hand, "match_over"),
        (lambda: match.resign(0), "match_over"),
    ):
        with pytest.raises(DominoError) as caught:
            step()
        assert caught.value.code == code
    assert match != start().resign(0)


@pytest.mark.parametrize("seat", [None, SPECTATOR, 2, -1, True, "0"], ids=repr)
def test_only_a_seat_can_resign(seat):
    with pytest.raises(DominoError, match="the seat that resigns must be a whole number from 0 to 1"):
        start().resign(seat)


def test_a_record_cannot_resign_a_finished_match():
    record = json.loads(steps(Block())[-1].to_json()) | {"resigned": 0}
    with pytest.raises(InvalidRecord, match="the resignation: the match is over"):
        Match.from_json(json.dumps(record))


class TupleView(NamedTuple):
    hand: tuple
    to_move: int
    legal_moves: tuple
    result: None


@pytest.mark.parametrize("kind", [TupleView, attrs.make_class("Slotted", list(TupleView._fields), frozen=True)])
def test_an_outside_games_view_offers_no_move_after_a_resignation(kind):
    class Outsider:
        def view(self, state, seat):
            return kind(*(getattr(GAME.view(state, seat), name) for name in TupleView._fields))

        def __getattr__(self, member):
            return getattr(GAME, member)

    view = Match.start(Outsider(), 0, DEAL, names=["Ann", "Bob"]).resign(1).view(0)
    assert (view.hand, view.to_move, view.legal_moves) == ((Tile(5, 5), Tile(6, 1)), None, ())


def test_steps_are_the_moves_with_their_seats_and_plies():
    deal = Deal.parse(["6-6 6-1", "6-2 2-1"])
    match = Match.start(Block(hand_size=2), 0, deal).play("6-6").play("6-2").play("6-1").next_hand(deal).play("6-6")
    assert match.steps() == (
        Step(0, 0, Play(Tile(6, 6))),
        Step(1, 1, Play(Tile(6, 2), 0)),
        Step(2, 0, Play(Tile(6, 1), 1)),
        Step(4, 0, Play(Tile(6, 6))),
    )


def test_at_gives_the_match_as_it_was_at_every_ply():
    played = steps(AllFives())
    match = played[-1]
    assert len(match.results) > 2
    for earlier in played:
        found = match.at(earlier.ply)
        assert (found, found.state, found.results) == (earlier, earlier.state, earlier.results)
    for step in match.steps():
        assert match.at(step.ply).play(step.move, seat=step.seat) == played[step.ply + 1]


@pytest.mark.parametrize("ply", [-1, 2, None, 1.0])
def test_at_needs_a_ply_of_this_match(ply):
    with pytest.raises(DominoError, match="ply must be a whole number from 0 to 1"):
        start().play("5-5").at(ply)


def test_a_train_may_be_called_by_its_owners_name():
    position = "mexican-train players=2 max_pip=6 hand_size=5; table 6-6; hands 6-5 0-0 / 4-1 3-1; marked 1"
    match = Match.from_position(position, names=["Ann", "Bo"])
    assert str(match.play("6-5 on Bo's train").steps()[0].move) == "6-5@1"


def test_a_view_says_who_resigned_even_between_hands():
    match = next(match for match in steps(Block(), most=60) if match.hand_over).resign(1)
    assert (match.undo().view(0).resigned, from_data(to_data(match.view(0))).resigned) == (None, 1)
