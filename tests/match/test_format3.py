"""What format 3 adds to a match, comments and memory, and when a record needs it."""

import copy
import json
import pickle

import attrs
import numpy as np
import pytest

from dominokit import (
    AllFives,
    Block,
    Deal,
    DominoError,
    InvalidDeal,
    InvalidRecord,
    Match,
    Standing,
    Step,
    from_data,
    to_data,
)
from match.test_wire import RECORD, WIRE
from promises.pins import OUTCOMES, read_lines, record_of

DEAL = Deal(["6-6 6-1", "6-2 2-1"])
START = Match.start(Block(hand_size=2, target=50), 7, DEAL, names=["Ann", "Bob"])
HAND_OVER = START.play("6-6").play("6-2@0").play("6-1@1")
MEMORY = {"zeros": (1, 0), "fish": 25}


def comments(match):
    return [step.comment for step in match.steps()]


def saved(match):
    """Return a match's record, having checked that it fits the schema and loads as the same match."""
    data = json.loads(match.to_json())
    RECORD.validate(data)
    assert Match.from_json(match.to_json()) == pickle.loads(pickle.dumps(match)) == match
    return data


def test_a_comment_is_on_the_last_move_and_is_saved_with_it():
    match = START.play("6-6").with_comment('a "good"\nstart }').play("6-2@0").play("6-1@1").with_comment("out")
    assert comments(match) == ['a "good"\nstart }', None, "out"]
    assert (saved(match)["version"], saved(match)["hands"][0]["comments"]["3"]) == (3, "out")
    assert match != HAND_OVER
    assert match.ply == HAND_OVER.ply


def test_a_comment_replaces_the_one_before_and_a_blank_one_removes_it():
    assert comments(HAND_OVER.with_comment("one").with_comment("two")) == [None, None, "two"]
    assert HAND_OVER.with_comment("one").with_comment(" ").to_json() == HAND_OVER.to_json()


def test_a_comment_goes_only_when_its_move_is_undone():
    match = START.play("6-6").with_comment("first").play("6-2@0").with_comment("second")
    assert comments(match.undo()) == ["first"]
    assert comments(match.undo().play("6-2@1")) == ["first", None]
    assert match.at(0) == START


def test_a_deal_and_a_resignation_are_no_moves_to_comment_on():
    later = HAND_OVER.next_hand(DEAL)
    for match in (later, later.resign(0), HAND_OVER.resign(1)):
        assert comments(match.with_comment("out")) == comments(match.with_comment("out").undo()) == [None, None, "out"]
        assert saved(match.with_comment("out"))["hands"][0]["comments"] == {"3": "out"}
    for match in (START, START.resign(0)):
        with pytest.raises(DominoError, match="no move has been made"):
            match.with_comment("early")


@pytest.mark.parametrize("text", [None, 7, "x" * 2001, "\ud800"], ids=["none", "number", "long", "half"])
def test_a_comment_must_be_text_within_the_limit(text):
    with pytest.raises(DominoError, match="a comment"):
        HAND_OVER.with_comment(text)


@pytest.mark.parametrize("wrong", [{"0": "x"}, {"4": "x"}, {"one": "x"}, {"1": 7}, ["x"]], ids=str)
def test_a_record_whose_comments_are_on_no_move_is_refused(wrong):
    data = saved(HAND_OVER)
    data["hands"][0]["comments"] = wrong
    with pytest.raises(InvalidRecord, match="hand 1"):
        Match.from_json(json.dumps(data))


def test_steps_and_deals_cover_every_hand():
    second = Deal(["5-5 6-1", "6-2 2-1"])
    match = HAND_OVER.next_hand(second).play("5-5")
    assert [(step.ply, step.seat, step.hand) for step in match.steps()] == [(0, 0, 1), (1, 1, 1), (2, 0, 1), (4, 0, 2)]
    assert match.deals == (DEAL, second)
    step = match.with_comment("big").steps()[-1]
    WIRE.validate(to_data(step))
    assert attrs.astuple(from_data(to_data(step)), recurse=False) == (4, 0, step.move, 2, "big")
    assert match.steps()[-1] == Step(4, 0, step.move)


def test_other_names_reach_the_past_and_survive_undo():
    match = HAND_OVER.with_names(["Ana", "Beto"])
    assert str(match.events(0, since=0)[0]).startswith("Ana ")
    assert match.undo().view(0).names == ("Ana", "Beto")
    assert (saved(match)["version"], saved(match.with_names(None))["names"]) == (2, None)
    with pytest.raises(DominoError, match="one name for each of the 2 seats"):
        match.with_names(["Ana"])


def test_memory_is_an_immutable_value():
    given = {"zeros": [np.int64(1), 0], "fish": 25}
    standing = Standing((0, 0), memory=given)
    given["zeros"].append(5)
    assert standing.memory == MEMORY
    assert len({standing, Standing((0, 0), memory=dict(reversed(MEMORY.items()))), Standing((0, 0))}) == 2
    assert pickle.loads(pickle.dumps(standing)) == copy.deepcopy(standing) == eval(repr(standing)) == standing
    for change in (
        lambda memory: memory.update(fish=0),
        lambda memory: memory.pop("fish"),
        lambda memory: memory.clear(),
    ):
        with pytest.raises(TypeError, match="cannot be changed"):
            change(standing.memory)
    assert json.loads(json.dumps(attrs.asdict(standing)))["memory"] == {"fish": 25, "zeros": [1, 0]}


@pytest.mark.parametrize(
    "memory",
    [None, [("a", 1)], {1: 1}, {"": 1}, {"a": "1"}, {"a": 1.5}, {"a": True}, {"a": [[1]]}, {"a": {1}}, {"a": 2**53}],
    ids=str,
)
def test_memory_takes_only_names_and_whole_numbers(memory):
    with pytest.raises(InvalidDeal, match="memory"):
        Standing((0, 0), memory=memory)


def test_memory_is_saved_in_format_3_and_goes_over_the_wire():
    match = Match.start(AllFives(), 1, standing=Standing((5, 0), 1, memory=MEMORY))
    assert (saved(match)["version"], saved(match)["standing"]["memory"]) == (3, {"fish": 25, "zeros": [1, 0]})
    data = json.loads(json.dumps(to_data(match.view(0))))
    WIRE.validate(data)
    assert from_data(data).standing.memory == match.resign(0).standing.memory == MEMORY
    assert "memory" not in to_data(Standing((0, 0)))


@pytest.mark.parametrize("path", [record_of(pin) for pin in read_lines(OUTCOMES)], ids=lambda path: path.stem)
def test_a_match_that_needs_nothing_new_is_written_as_it_was(path):
    """Earlier versions refuse a key or an option that they do not know."""
    before, now = json.loads(path.read_bytes()), json.loads(Match.load(path).to_json())
    assert now == before if before["version"] > 1 else now["version"] == 2
